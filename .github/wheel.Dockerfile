# Wheels are built on Debian, which packages every library that they need.
ARG MINOR=11
FROM python:3.${MINOR}-bookworm
ARG MINOR
# cibuildwheel looks here for the Python to build with, and for one to run its own helpers.
RUN mkdir -p /opt/python \
 && ln -s /usr/local /opt/python/cp3${MINOR}-cp3${MINOR} \
 && ln -s /usr/local /opt/python/cp39-cp39 \
 && pip install --no-cache-dir auditwheel==6.8.2 build patchelf virtualenv wheel
