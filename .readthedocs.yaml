version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.13"
    nodejs: "22" # npm fetches Pyodide and the editor
  # Ubuntu's Chromium is a snap, which cannot run in the build's container. So the handout is
  # printed by Playwright's own Chromium, which needs these fonts and libraries.
  apt_packages:
    - fonts-liberation
    - fonts-noto-cjk
    - libasound2t64
    - libatk-bridge2.0-0t64
    - libatk1.0-0t64
    - libatspi2.0-0t64
    - libcairo2
    - libcups2t64
    - libdbus-1-3
    - libdrm2
    - libgbm1
    - libglib2.0-0t64
    - libnspr4
    - libnss3
    - libpango-1.0-0
    - libx11-6
    - libxcb1
    - libxcomposite1
    - libxdamage1
    - libxext6
    - libxfixes3
    - libxkbcommon0
    - libxrandr2
  jobs:
    install:
      - python -m pip install nox
      - python -m nox -s pdf --install-only
      - .nox/pdf/bin/playwright install --only-shell chromium
    build:
      html:
        - python -m nox -s site
        - mkdir -p "$READTHEDOCS_OUTPUT/html"
        - cp -R docs/_build/site/. "$READTHEDOCS_OUTPUT/html"
