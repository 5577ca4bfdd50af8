words:
  plan_told: One passage runs between $hub, $post and $room1 on one side, and $room2, $room3, $store and $scene on the other. $Yard and $outbuilding are outside.
case:
  plan:
    $hub: {at: [0, 0], size: [7, 4]}
    $post: {at: [7, 0], size: [4, 4]}
    $room1: {at: [11, 0], size: [5, 4]}
    the passage: {at: [0, 4], size: [16, 1], kind: passage}
    $room2: {at: [0, 5], size: [4, 4]}
    $room3: {at: [4, 5], size: [4, 4]}
    $store: {at: [8, 5], size: [4, 4]}
    $scene: {at: [12, 5], size: [4, 4]}
    $yard: {at: [0, 10], size: [10, 3], kind: outside}
    $outbuilding: {at: [11, 10], size: [5, 3]}
