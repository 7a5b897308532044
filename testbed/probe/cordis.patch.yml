- insert:
    - id: test-probe
      name: dsh-test-probe
