- insert:
    - id: dsh-agents-toml
      name: dsh-agents-core
