# Home control. Each key under `sentences` is an intent, and each $rule is reported as a slot.
sentences:
  switch:
    - please? (turn | switch) $state the? $room? $device please?
    - please? (turn | switch) the? $room? $device $state please?
    - please? (turn | switch) $state the $device in the $room please?
  dim:
    - please? (set | dim) the? $room? (light | lights) to $level percent
  heat:
    - please? set the? $room? (temperature | thermostat) to $degrees degrees?
  blinds:
    - please? $action the? $room? (blinds | curtains)
  timer:
    - please? (set | start) a timer for $count $unit
  cancel:
    - (cancel | stop) the timer

rules:
  state: on | off
  action: open | close
  room:
    - kitchen
    - bedroom
    - bathroom
    - office
    - garage
    - say: hall | hallway
      value: hall
    - say: living room | lounge
      value: living_room
      weight: 2
  device:
    - say: light | lights | lamp
      value: light
      weight: 3
    - fan
    - heating
    - say: television | tv
      value: television
  level:
    range: [0, 100]
  degrees:
    range: [10, 90]
  count:
    range: [1, 120]
  unit:
    - say: second | seconds
      value: seconds
    - say: minute | minutes
      value: minutes
    - say: hour | hours
      value: hours

words:
  close: K L OW Z     # the verb, never the adjective
  minute: M IH N AH T
