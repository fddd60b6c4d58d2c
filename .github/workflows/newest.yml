# Library updates are what break notebook courses: meet them before a learner does.
name: Newest dependencies

on:
  schedule:
    - cron: "17 4 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - name: Drop the pins
        run: |
          echo "-e ." > requirements.txt
          echo "-e .[site,test]" > requirements-dev.txt
      - run: python start.py test
      - name: List what was tested
        if: always()
        run: .venv/bin/python -m pip freeze
