scenarios_include = include_directories('include')
subdir('model')
subdir('import')

scenario_data = get_option('datadir') / 'rankplan'
install_data('scenario.schema.json', install_dir: scenario_data)
install_subdir('suite', install_dir: scenario_data)
install_subdir('topologies', install_dir: scenario_data, exclude_files: 'generate.py')
