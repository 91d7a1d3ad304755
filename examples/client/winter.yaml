system: bfg
title: Winter league
rules:
  - id: veteran-gunners
    title: Veteran gunners
    modify:
      - { roll: battery-hit, bonus: 1 }
