core_sources += files('builder.c')
