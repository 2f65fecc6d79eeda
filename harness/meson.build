# Each subfolder makes a static library and a dependency of its own, in the order of their needs.
harness_include = include_directories('.')
foreach part : ['stage', 'check', 'run', 'sweep', 'replay', 'exec', 'live', 'serve', 'cli']
  subdir(part)
endforeach
