scenarios_include = include_directories('include')
subdir('model')
subdir('import')
