words:
  plan_told: $Hub is at the front, between $room1 and $post. A passage runs behind them, with $scene, $room2, $room3 and $store on its far side. $Yard and $outbuilding are outside, at the back.
case:
  plan:
    $outbuilding: {at: [0, 0], size: [5, 3]}
    $yard: {at: [6, 0], size: [10, 3], kind: outside}
    $scene: {at: [0, 4], size: [4, 4]}
    $room2: {at: [4, 4], size: [4, 4]}
    $room3: {at: [8, 4], size: [4, 4]}
    $store: {at: [12, 4], size: [4, 4]}
    the passage: {at: [0, 8], size: [16, 1], kind: passage}
    $room1: {at: [0, 9], size: [4, 4]}
    $hub: {at: [4, 9], size: [8, 5]}
    $post: {at: [12, 9], size: [4, 4]}
