core_sources += files(
  'command_line.c', 'cpu_spec.c', 'files.c', 'host_file.c', 'host_list.c', 'host_option.c',
  'launcher.c', 'parameters.c', 'policy.c', 'policy_words.c', 'rank_order.c', 'request.c',
  'scanner.c', 'settings.c', 'values.c', 'vocabulary.c',
)

foreach name : ['command_line', 'host_lists', 'request']
  core_tests += {name.replace('_', '-'): files('tests' / name + '.c', 'tests/support.c')}
endforeach
