packages:
  - packages/*
  - apps/*

# Both ship prebuilt binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - classic-level
  - esbuild
