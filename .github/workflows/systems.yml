# Builds and tests the command and the Python package on Windows and macOS, without the optional
# libraries. The release workflow takes its packages for those systems from here.
name: Other systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      pythons:
        description: The wheels to build, as cibuildwheel selects them
        type: string
        required: true

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-2022, wheels: win_amd64 }
          - { runner: macos-15, wheels: macosx_arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - if: runner.os == 'Windows'
        id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p nlohmann-json:p utf8cpp:p cli11:p fmt:p
      - if: runner.os == 'Windows'
        name: Use MSYS2's compiler
        env:
          TOOLS: ${{ steps.msys2.outputs.msys2-location }}\ucrt64
        run: |
          printf '%s\n' "$TOOLS/bin" >>"$GITHUB_PATH"
          printf '%s\n' CC=gcc CXX=g++ "CMAKE_PREFIX_PATH=$TOOLS" "PYTHON=$pythonLocation\\python.exe" >>"$GITHUB_ENV"
      - if: runner.os == 'macOS'
        run: brew install nlohmann-json utf8cpp cli11 fmt
      - uses: actions/checkout@v4
        with:
          repository: google/googletest
          ref: v1.15.2
          path: build/googletest

      - name: Build
        run: |
          "${PYTHON:-python}" -m pip install ninja pytest cibuildwheel==4.4.0
          cmake --preset release -DHEDGEROW_ARCHIVE=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
            -DHEDGEROW_BUILD_TESTS=ON -DHEDGEROW_GTEST_SOURCE="$GITHUB_WORKSPACE/build/googletest"
          cmake --build --preset release
      - name: Test
        run: |
          ctest --test-dir build/release --output-on-failure --no-tests=error
          PATH=$PWD/build/release/bin:$PATH "${PYTHON:-python}" -m pytest tests/systems \
            ${{ runner.os != 'Windows' && '--ignore tests/systems/test_windows.py' || '' }}
      - name: Package the command, and build and test the wheels
        env:
          CIBW_BUILD: ${{ inputs.pythons || 'cp312' }}-${{ matrix.wheels }}
        run: |
          cpack --config build/release/CPackConfig.cmake -B build/packages
          "${PYTHON:-python}" -m cibuildwheel --output-dir build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: |
            build/packages/*.zip
            build/packages/*.whl
