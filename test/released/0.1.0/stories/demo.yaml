# The demo's bag: frames, scene notes and dialogue, with a violation that nobody reacts to.
format: 1
folder: .
stories:
  demo:
    script: |
      [Three people are waiting in line at the café counter.]
      Nina: I think I'll have the soup today.
      [Ray walks past the people who are waiting and cuts in at the front of the line.]
      Ray: A large coffee, please.
      Barista: Coming right up.
    strip:
      cast:
        barista: {x: 92, faces: left, colour: white, skin: sienna}
        counter: {kind: counter, x: 89, text: CAFÉ}
        first: {x: 56, colour: seagreen, hair: bald}
        nina: {x: 42, colour: orchid, hair: long, skin: peru}
        third: {x: 28, colour: goldenrod}
        ray: {colour: crimson, skin: peachpuff}
      panels:
        - {}
        - {nina: {says: I think I'll have the soup today.}, ray: {x: 8, legs: walk}}
        - {ray: {x: 67, lean: 10}, first: {lean: -10}}
        - {ray: {x: 72, lean: 0, legs: stand, arms: offer, says: "A large coffee, please."}, first: {lean: 0}}
        - {barista: {says: Coming right up.}}
