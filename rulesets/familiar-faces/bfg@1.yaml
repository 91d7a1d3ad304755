system: bfg
title: { en: Familiar Faces, ru: Знакомые лица }
description:
  en: >-
    The club's 46 rulings and sub-steps, in our own words. The club plays on the 2007 FAQ, and the base rules are the
    Remastered edition. The differences between the two that we know of are unverified, so this ruleset leaves them at
    the base: suppression-cap, hit-and-run-against-escorts and torpedo-marker-width.
  ru: >-
    46 решений и подпунктов клуба в нашем изложении. Клуб играет по FAQ 2007, а базовые правила — это издание
    Remastered. Известные нам различия между ними не проверены, поэтому здесь оставлены базовые значения:
    suppression-cap, hit-and-run-against-escorts и torpedo-marker-width.
rules:
  - id: contact
    reference: General 1
    title:
      en: Touching, overlapping and standing on are all contact
      ru: Касание, перекрытие и стояние на объекте — это контакт
    restates: contact
  - id: measuring
    reference: General 2
    title:
      en: Measure anything at any time
      ru: Измерять можно что угодно и когда угодно
    restates: pre-measuring
  - id: orders-first
    reference: Orders 1
    title:
      en: All orders come before any movement
      ru: Все приказы отдаются до движения
    set: { order-timing: BEFORE_ALL_MOVES }
  - id: separate-reloads
    reference: Orders 2
    title:
      en: Torpedoes and craft empty separately and reload together
      ru: Торпеды и авиация тратятся раздельно, а перезаряжаются вместе
    restates: reload-ordnance
  - id: shorter-brace
    reference: Orders 3
    title:
      en: Brace ends with the next own Shooting Phase
      ru: Готовность к удару истекает с концом своей следующей фазы стрельбы
    description:
      en: "OUR_READING: A Brace taken in one's own Movement Phase ends in that same turn."
      ru: 'OUR_READING: Приказ, взятый в своей фазе движения, истекает в тот же ход.'
    set: { brace-ends: NEXT_SHOOTING_PHASE }
  - id: brace-in-any-phase
    reference: Orders 4
    title:
      en: Brace whenever damage threatens
      ru: Приготовиться можно при любой угрозе урона
    restates: brace
  - id: one-at-a-time
    reference: Movement 1
    title:
      en: Ships move singly, even in squadrons
      ru: Корабли ходят по одному, даже в отряде
    restates: speed
  - id: fixed-minimum-move
    reference: Movement 2
    title:
      en: Nothing lowers the minimum move
      ru: Ничто не снижает минимальный ход
    set: { minimum-move: HALF_PROFILE_SPEED }
  - id: gunnery-together
    reference: Shooting 1
    title:
      en: The firer picks which hits strip shields
      ru: Стреляющий выбирает, какие попадания снимают щиты
    restates: order-of-hits
  - id: markers-all-round
    reference: Shooting 2
    title:
      en: A marker in contact counts on every side
      ru: Маркер в контакте действует со всех сторон
    restates: blast-markers
  - id: shared-markers
    reference: Shooting 3
    title:
      en: Touching a ship shares its markers
      ru: Касание корабля передаёт его маркеры
    set: { blast-marker-sharing: CONTACT }
  - id: nova-centred
    reference: Nova 1
    title:
      en: The nova template is centred on its target
      ru: Шаблон нова-пушки кладётся по центру цели
    set: { nova-aim: CENTRED }
  - id: nova-late-brace
    reference: Nova 2
    title:
      en: A ship scattered onto braces after the scatter
      ru: Корабль, на который снесло шаблон, готовится после сноса
    set: { nova-brace: BYSTANDERS_AFTER }
  - id: nova-arc-and-sight
    reference: Nova 3
    title:
      en: A nova shot harms nothing out of sight or arc
      ru: Нова-пушка не поражает вне видимости и сектора
    description:
      en: 'OUR_READING: A template that scatters out of arc only leaves a blast marker.'
      ru: 'OUR_READING: Шаблон, снесённый за сектор, лишь оставляет бласт-маркер.'
    set: { nova-confined-to-arc-and-sight: true }
  - id: nova-rim-unsaved
    reference: Nova 4
    title:
      en: Fields never save the template's own hit
      ru: Поля не спасают от попадания самого шаблона
    description:
      en: 'OUR_READING: A failed save under the hole is D6 hits, not D6 + 1.'
      ru: 'OUR_READING: Провал спасброска под отверстием даёт D6 попаданий, а не D6 + 1.'
    set: { fields-against-nova: SAVE_HOLE_ONLY }
  - id: necrons-lock-on
    reference: Area 1
    title:
      en: Star Pulse and Sepulchre work on Lock On
      ru: Звёздный импульс и Сепулькра работают на «Захвате цели»
    set: { necron-weapons-on-lock-on: true }
  - id: areas-unblocked
    reference: Area 2
    title:
      en: Nothing blocks an explosion or the Mark of Slaanesh
      ru: Ничто не закрывает от взрыва и метки Слаанеш
    restates: area-effects
  - id: explosion-to-stem
    reference: Area 3
    title:
      en: Explosions are measured stem to stem
      ru: Взрыв меряется от пина до пина
    set: { explosion-reach: STEM }
  - id: hulk-rolls-per-damage
    reference: Area 4
    title:
      en: A hulk rolls for each point of damage, keeping the highest
      ru: Остов бросает за каждое очко урона, действует наибольший результат
    set: { hulk-rolls: PER_DAMAGE }
  - id: compact-waves
    reference: Ordnance 1
    title:
      en: Waves are as compact as can be
      ru: Волны строятся как можно плотнее
    restates: ordnance-markers
  - id: own-speed
    reference: Ordnance 2
    title:
      en: No marker outruns its own speed
      ru: Ни один маркер не превышает свою скорость
    restates: attack-craft
  - id: wave-contact
    reference: Ordnance 3
    title:
      en: One marker touching is the whole wave touching
      ru: Касание одного маркера — это касание всей волны
    restates: ordnance-markers
  - id: salvo-to-edge
    reference: Ordnance 4
    title:
      en: A salvo that ends on a base goes to its edge
      ru: Залп, остановившийся на базе, кладётся к её краю
    description:
      en: "OUR_READING: A stem at exactly the salvo's speed means the near edge."
      ru: 'OUR_READING: Если до пина ровно скорость залпа, он кладётся к ближнему краю.'
    set: { salvo-ending-on-base: TO_EDGE }
  - id: no-second-attack
    reference: Ordnance 5
    title:
      en: A salvo does not attack again as its target moves off
      ru: Залп не атакует повторно уходящую с него цель
    restates: one-torpedo-attack
  - id: stem-in-arc
    reference: Ordnance 6
    title:
      en: Torpedoes need the target's stem in arc
      ru: Торпедам нужен пин цели в секторе
    description:
      en: 'OUR_READING: This binds the launch move only.'
      ru: 'OUR_READING: Это действует только в первое движение залпа.'
    set: { torpedo-arc: STEM_AT_LAUNCH }
  - id: all-salvoes-collide
    reference: Ordnance 7
    title:
      en: Any two salvoes destroy each other
      ru: Любые два залпа уничтожают друг друга
    set: { friendly-boarding-torpedoes-collide: true }
  - id: one-fighter-a-salvo
    reference: Ordnance 8
    title:
      en: A salvo takes one fighter of a wave with it
      ru: Залп забирает с собой один истребитель волны
    restates: ordnance-clashes
  - id: rammed-defences
    reference: Ram/board 1
    title:
      en: A rammed defence rolls all its starting hits
      ru: Протараненная станция бросает всю начальную прочность
    restates: ramming
  - id: no-field-for-boarders
    reference: Ram/board 2
    title:
      en: Fields do not protect a ship that boards
      ru: Поля не защищают идущего на абордаж
    set: { fields-save-the-boarder: false }
  - id: no-field-for-rammers
    reference: Ram/board 3
    title:
      en: Fields do not protect a ship that rams
      ru: Поля не защищают идущего на таран
    set: { fields-save-the-rammer: false }
  - id: rammer-goes-on
    reference: Ram/board 4
    title:
      en: A rammer finishes its whole move
      ru: Таранящий проходит всю дистанцию
    restates: ramming
  - id: boarding-markers
    reference: Ram/board 5
    title:
      en: Only a marker on its own base hinders a ship in boarding
      ru: В абордаже мешает только маркер у собственной базы
    restates: boarding-modifiers
  - id: no-turrets-after-a-draw
    reference: Ram/board 6
    title:
      en: Turrets do not count after a draw
      ru: После ничьей турели не учитываются
    set: { turrets-count-after-a-draw: false }
  - id: boarding-modifiers-add
    reference: Ram/board 7
    title:
      en: Boarding modifiers add up
      ru: Модификаторы абордажа складываются
    restates: boarding-modifiers
  - id: teleports-on-orders
    reference: Misc 1
    title:
      en: Teleports work on Lock On and Reload Ordnance
      ru: Телепорт работает на «Захвате цели» и «Перезарядке»
    restates: teleport-attacks
  - id: escorts-count-hits
    reference: Squadrons 1.1
    title:
      en: 'Escorts: count the hits'
      ru: 'Эскорты: подсчёт попаданий'
    restates: hits-on-escorts
  - id: escorts-first-shields
    reference: Squadrons 1.2
    title:
      en: "Escorts: the first ship's shields"
      ru: 'Эскорты: щиты первого корабля'
    restates: hits-on-escorts
  - id: escorts-save-singly
    reference: Squadrons 1.3
    title:
      en: 'Escorts: saves one at a time until one fails'
      ru: 'Эскорты: спасброски по одному до первой неудачи'
    restates: hits-on-escorts
  - id: escorts-next-shields
    reference: Squadrons 1.4
    title:
      en: "Escorts: the next ship's shields, and so on"
      ru: 'Эскорты: щиты следующего корабля, и так далее'
    restates: hits-on-escorts
  - id: capitals-count-hits
    reference: Squadrons 2.1
    title:
      en: 'Capital ships: count the hits'
      ru: 'Крупные корабли: подсчёт попаданий'
    restates: hits-on-capital-squadrons
  - id: capitals-first-shields
    reference: Squadrons 2.2
    title:
      en: "Capital ships: the first ship's shields"
      ru: 'Крупные корабли: щиты первого корабля'
    restates: hits-on-capital-squadrons
  - id: capitals-save-together
    reference: Squadrons 2.3
    title:
      en: 'Capital ships: all the rest are saved at once'
      ru: 'Крупные корабли: остальные попадания спасаются разом'
    set: { squadron-saves: ALL_AT_ONCE }
  - id: capitals-criticals-together
    reference: Squadrons 2.4
    title:
      en: "Capital ships: criticals at once, then the second ship's shields"
      ru: 'Крупные корабли: критические разом, затем щиты второго'
    description:
      en: "OUR_READING: In the cases left open, the next ship's shields take what passes on, plain hits first."
      ru: 'OUR_READING: В неоговорённых случаях перешедшие попадания принимают щиты следующего корабля, сначала некритические.'
    set: { squadron-criticals: ALL_AT_ONCE }
  - id: capitals-owner-assigns
    reference: Squadrons 2.5
    title:
      en: 'Capital ships: the owner shares out the hits'
      ru: 'Крупные корабли: попадания распределяет владелец'
    set: { owner-assigns-squadron-hits: true }
  - id: capitals-no-overkill
    reference: Squadrons 2.6
    title:
      en: 'Capital ships: the first takes no more than it has left'
      ru: 'Крупные корабли: первый получает не больше своей прочности'
    description:
      en: 'OUR_READING: Critical damage beyond a kill passes to the next ship.'
      ru: 'OUR_READING: Критический урон сверх гибели переходит на следующий корабль.'
    set: { spare-critical-damage: PASSES_ON }
  - id: nearest-ship-only
    reference: Squadrons 2.7
    title:
      en: Fire always goes at a squadron's nearest ship
      ru: Огонь всегда идёт по ближайшему кораблю отряда
    description:
      en: 'OUR_READING: A weapon that cannot reach the very nearest ship cannot fire at the squadron.'
      ru: 'OUR_READING: Оружие, не достающее до самого ближнего корабля, не может стрелять по отряду.'
    set: { squadron-targeting: NEAREST_SHIP }
