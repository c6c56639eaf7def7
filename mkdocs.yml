site_name: ipyray
site_description: Live Jupyter widgets that show what a Ray cluster is doing
use_directory_urls: false # so that the pages also open from disk
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
hooks: [scripts/manual/pages.py]
watch: [README.md, CHANGELOG.md]

theme:
  name: material
  font: false # web fonts would come from another host
  icon:
    logo: material/view-dashboard-outline
  favicon: assets/icon.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: blue
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: blue
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }
extra_css: [assets/site.css]
extra:
  generator: false

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions: [scripts/manual/docstrings.py]
            docstring_options: { warn_missing_types: false }
            docstring_section_style: list
            filters: ["!^_"]
            heading_level: 3
            line_length: 320 # one line, which the page wraps, and not one for each keyword
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

nav:
  - Guides:
      - Five-minute start: README.md
      - Why is it waiting?: guides/waiting.md
      - Why did it fail?: guides/failed.md
      - Is it stuck?: guides/stuck.md
      - Why is it slow?: guides/slow.md
      - What did it cost?: guides/cost.md
      - Cookbook: cookbook.md
      - Glossary: glossary.md
  - Reference:
      - Watching:
          - Views: views.md
          - Connecting: connecting.md
          - Recipes: recipes.md
          - Notifications: notifications.md
          - Record, replay and share: recording.md
          - Limits: limits.md
      - Work:
          - Jobs: jobs.md
          - Tasks: tasks.md
          - Progress: progress.md
          - Actors: actors.md
          - Failures: failures.md
          - Logs: logs.md
          - Stacks: stacks.md
      - Resources:
          - Why work waits: waiting.md
          - Pools and ranks: pools.md
          - Cluster specs: specs.md
          - Memory: memory.md
          - Costs: costs.md
      - Ray's libraries:
          - Train: train.md
          - Data: data.md
          - Batch LLM: batch-llm.md
          - Tune: tune.md
  - API:
      - Python: api.md
      - Frames: frames.md
      - Command line: commands.md
  - About:
      - Overview: overview.md
      - Changelog: changelog.md
      - Benchmarks: benchmarks.md
      - Architecture: architecture.md
      - Contributing: contributing.md
