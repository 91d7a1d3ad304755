system: ninth-age
title: { en: Third-edition pursuit, ru: Преследование по третьей редакции }
description:
  en: >-
    Flight, pursuit and what follows a combat as the third edition has them, in our own words. Everything else stays
    second edition.
  ru: >-
    Отступление, преследование и манёвры после боя по третьей редакции, в нашем изложении. Всё остальное остаётся по
    второй.
rules:
  - id: flight-direction
    title:
      en: A broken unit flees square away from a facing that the winner picks
      ru: Разгромленный бежит под прямым углом от стороны, выбранной победителем
    restates: fleeing-from-combat
  - id: no-restraint-test
    title:
      en: Winners choose freely after the flee roll, but Frenzy must pursue
      ru: Победители выбирают свободно после броска отступления, но бешеные преследуют всегда
    set: { restraint: FREE_CHOICE }
  - id: stop-at-the-edge
    title:
      en: A pursuer stops at the table edge and may pivot
      ru: Преследующий встаёт у края стола и может развернуться
    set: { pursuit-at-table-edge: STOPS, pursuit-pivot-priority: ENEMY }
  - id: close-pursuit
    title:
      en: A pursuer may end anywhere short of touching
      ru: Преследующий может встать как угодно близко, не касаясь
    set: { pursuit-gap: 0 }
  - id: short-flight
    title:
      en: A flight is extended only until it overlaps nothing
      ru: Бегство продлевается лишь до тех пор, пока отряд что-то перекрывает
    set: { flee-gap: 0 }
  - id: pivot-only
    title:
      en: There is no Post-Combat Reform, and a pivot bars the next turn's charge
      ru: После-боевого реформирования нет, а разворот запрещает нападение в следующий ход
    set: { post-combat-reform: false, post-combat-pivot-bars-charge: true }
