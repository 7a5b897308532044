- insert:
    - id: context-clip
      name: dsh-context-clip
