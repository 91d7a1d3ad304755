system: hail-caesar
title: { en: Half distances, ru: Половинные расстояния }
description:
  en: For a small table. Positions and bases are given as they are.
  ru: Для небольшого стола. Координаты и базы задаются как есть.
rules:
  - id: half-scale
    title:
      en: Every distance in the rules is halved
      ru: Все расстояния в правилах уменьшены вдвое
    set: { distance-scale: 0.5 }
