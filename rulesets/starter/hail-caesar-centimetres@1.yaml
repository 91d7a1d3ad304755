system: hail-caesar
title: { en: Inches read as centimetres, ru: Дюймы читаются как сантиметры }
description:
  en: For small figures. The board is still given in inches, and bases in millimetres.
  ru: Для мелких миниатюр. Стол по-прежнему задаётся в дюймах, а базы в миллиметрах.
rules:
  - id: centimetres
    title:
      en: Every distance in the rules is in centimetres
      ru: Все расстояния в правилах даны в сантиметрах
    set: { distance-scale: 0.39370078740157477 } # 1 / 2.54
