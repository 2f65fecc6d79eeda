"""The benchmarks behind `./dev bench`: whole processes, each figure beside its goal."""
