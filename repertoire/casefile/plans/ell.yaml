words:
  plan_told: A passage leads from $hub past $post, $room1 and $store, and turns for $room2, $room3 and $scene. $Yard and $outbuilding are outside.
case:
  plan:
    $hub: {at: [0, 0], size: [7, 4]}
    $post: {at: [7, 0], size: [4, 4]}
    $room2: {at: [12, 0], size: [4, 4]}
    the passage: {at: [0, 4], size: [11, 1], kind: passage}
    the back passage: {at: [11, 0], size: [1, 13], kind: passage}
    $room1: {at: [0, 5], size: [5, 4]}
    $store: {at: [5, 5], size: [6, 4]}
    $room3: {at: [12, 4], size: [4, 4]}
    $scene: {at: [12, 8], size: [4, 5]}
    $yard: {at: [5, 10], size: [5, 3], kind: outside}
    $outbuilding: {at: [0, 10], size: [4, 3]}
