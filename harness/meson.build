# Each subfolder makes a static library and a dependency of its own, in the order of their needs.
harness_include = include_directories('.')
rankplan_needs = [get_variable('import_dep', [])]
foreach part : [
  'cli', 'stage', 'check', 'diff', 'explain', 'run', 'sweep', 'replay', 'exec', 'serve', 'live',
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

# Tests of the whole programs.
if fs.exists('tests/meson.build')
  subdir('tests')
endif
