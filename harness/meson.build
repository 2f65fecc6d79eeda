# Each subfolder makes a static library and a dependency of its own, in the order of their needs.
harness_include = include_directories('.')
foreach part : [
  'cli', 'stage', 'check', 'diff', 'run', 'sweep', 'replay', 'exec', 'live', 'serve',
  'bench',
]
  subdir(part)
endforeach

rankplan = executable('rankplan',
  'cli/check.c', 'cli/diff.c', 'cli/exec.c', 'cli/explain.c', 'cli/import.c', 'cli/inputs.c',
  'cli/main.c', 'cli/map.c', 'cli/replay.c', 'cli/run.c', 'cli/sweep.c',
  dependencies: [
    check_dep, cli_dep, diff_dep, exec_dep, import_dep, replay_dep, run_dep, sweep_dep,
  ],
  install: true,
)

rankplan_tm = executable('rankplan-tm',
  'cli/live_main.c', 'cli/live_map.c', 'cli/probe.c', 'cli/record.c', 'cli/release.c',
  'cli/serve.c', 'cli/status.c', 'run/launch.c',
  dependencies: serve_dep,
  install: true,
  install_rpath: real_tm.found() ? '' : '$ORIGIN' / mocktm_from_bindir,
)

# Tests of the whole programs.
subdir('exec/tests')
subdir('tests')
