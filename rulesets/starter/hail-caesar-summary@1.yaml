system: hail-caesar
title: { en: 'The Russian summary, read literally', ru: Русский пересказ в буквальном прочтении }
description:
  en: >-
    Every playable place where the popular Russian summary of the game differs from the base rules, or is garbled. Where
    the summary is only silent, the base rules stand.
  ru: >-
    Все пригодные для игры места, где известный русский пересказ расходится с базовыми правилами или искажает их. Там,
    где пересказ просто молчит, действуют базовые правила.
rules:
  - id: heavy-infantry-save
    title:
      en: Heavy infantry shot in front save at +1, and are no harder to hit
      ru: Тяжёлая пехота под обстрелом во фронт получает +1 к спасброску вместо штрафа на попадание
    set: { heavy-infantry-front: BETTER_SAVE }
  - id: square-save
    title:
      en: A square saves at +1 against missiles only
      ru: Каре получает +1 к спасброску только от стрельбы
    set: { square-save-in-melee: false }
  - id: infantry-countercharge
    title:
      en: Infantry may countercharge mounted troops, and are disordered for it
      ru: Пехота может контратаковать конницу и приходит от этого в беспорядок
    set: { countercharge-disorders: INFANTRY_COUNTERCHARGING }
  - id: sixes
    title:
      en: It takes two sixes to force a test, unless more than 6 is needed to hit
      ru: Для теста нужны две шестёрки, если только для попадания не нужно больше 6
    set: { two-sixes-needed: WHEN_6_OR_LESS_TO_HIT }
  - id: melee-test
    title:
      en: A melee break test loses the casualties taken, not the difference
      ru: Из брейк-теста в рукопашной вычитаются понесённые потери, а не разница
    set: { melee-test-subtracts: CASUALTIES_TAKEN }
  - id: eager
    title:
      en: Eager units get an extra move on any order to charge
      ru: Порывистость даёт дополнительное движение при любом приказе атаковать
    set: { eager-move: EXTRA_MOVE }
  - id: frenzied-charge
    title:
      en: Frenzied Charge compels a charge, and gives no extra moves
      ru: Безумная атака обязывает атаковать, но не даёт лишних движений
    set: { frenzied-charge-moves: 1 }
  - id: kontos
    title:
      en: A charging kontos cancels all the enemy's bonuses to hit
      ru: Атакующий контос снимает все бонусы врага на попадание
    set: { kontos-cancels: ALL_BONUSES }
  - id: militia
    title:
      en: Militia roll for no orders, and always make one move
      ru: Милиция не бросает на приказ и всегда делает одно движение
    set: { militia-orders: ALWAYS_ONE_MOVE }
  - id: phalanx
    title:
      en: A phalanx takes two fewer casualties in a draw
      ru: При ничьей фаланга несёт на две потери меньше
    set: { phalanx-effect: FEWER_CASUALTIES_IN_DRAW }
  - id: stubborn
    title:
      en: Stubborn units re-roll a break test that would break them
      ru: Упорство позволяет перебросить проваленный брейк-тест
    set: { stubborn-reroll: BREAK_TEST }
  - id: wedge-bonus
    title:
      en: All attacks on a wedge are at +1 to hit
      ru: Все атаки по клину получают +1 на попадание
    set: { wedge-bonus: ENEMY_TO_HIT }
  - id: wedge-point
    title:
      en: An enemy at a wedge's point gives ground even if it was not beaten
      ru: Враг перед остриём клина сдаёт позицию, даже если не побеждён
    set: { wedge-pushes: ANY_ENEMY }
  - id: wild-fighters
    title:
      en: Wild Fighters re-roll every miss
      ru: Безумные бойцы перебрасывают все промахи
    set: { wild-fighters-rerolls: 100 }
