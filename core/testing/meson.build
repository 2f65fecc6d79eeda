wrapped = []
foreach function : ['malloc', 'calloc', 'realloc', 'reallocarray', 'strdup', 'strndup',
                    'hwloc_bitmap_alloc', 'hwloc_bitmap_dup']
  wrapped += '-Wl,--wrap=' + function
endforeach

testing_include = include_directories('include')
faults_dep = declare_dependency(
  sources: files('faults.c'),
  include_directories: testing_include,
  link_args: wrapped,
  dependencies: base_dep,
)
