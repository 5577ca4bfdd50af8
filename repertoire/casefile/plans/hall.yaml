words:
  plan_told: $Hub is at the front. A passage runs back from it, with $post, $room1 and $store on one side, and $room2, $room3 and $scene on the other. $Yard and $outbuilding are outside.
case:
  plan:
    $hub: {at: [0, 10], size: [11, 4]}
    the passage: {at: [5, 0], size: [1, 10], kind: passage}
    $post: {at: [0, 7], size: [5, 3]}
    $room1: {at: [0, 4], size: [5, 3]}
    $store: {at: [0, 0], size: [5, 4]}
    $room2: {at: [6, 7], size: [5, 3]}
    $room3: {at: [6, 4], size: [5, 3]}
    $scene: {at: [6, 0], size: [5, 4]}
    $yard: {at: [12, 5], size: [4, 9], kind: outside}
    $outbuilding: {at: [12, 0], size: [4, 4]}
