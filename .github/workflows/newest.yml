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

  # No other test meets the CDN, or its builds of Matplotlib and Pillow. The pins stay, as they do
  # on the published site.
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Draw a plot on the site, with Python from the real CDN
        run: python start.py test tests/browser/test_site.py -k real_cdn
        env:
          DOMINO_REAL_CDN: "1"
