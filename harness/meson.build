# Each subfolder makes a static library and a dependency of its own, in the order of their needs.
harness_include = include_directories('.')
rankplan_needs = [get_variable('import_dep', [])]
foreach part : [
  'cli', 'stage', 'check', 'diff', 'explain', 'run', 'sweep', 'replay', 'exec', 'live', 'serve',
  'bench',
]
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
  if part not in ['serve', 'live']
    rankplan_needs += get_variable(part + '_dep', [])
  endif
endforeach

rankplan_sources = ['cli/inputs.c', 'cli/main.c']
rankplan_commands = []
foreach name : ['map', 'run', 'check', 'explain', 'diff', 'exec', 'import', 'replay', 'sweep']
  if fs.exists('cli' / name + '.c')
    rankplan_sources += 'cli' / name + '.c'
    rankplan_commands += '&cli_@0@_command'.format(name)
  endif
endforeach

rankplan = executable('rankplan', rankplan_sources,
  c_args: '-DCLI_COMMANDS=' + ','.join(rankplan_commands),
  dependencies: [scenario_dep, rankplan_needs],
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
if fs.exists('tests/meson.build')
  subdir('tests')
endif
