# actionlint 1.7 does not know this GitHub runner, which has clang-tidy 22.
self-hosted-runner:
  labels: [ubuntu-26.04]
