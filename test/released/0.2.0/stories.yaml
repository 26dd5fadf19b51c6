# Five norms in six variants, as scene notes (in brackets) and dialogue. Model-written and model-labelled.
format: 1
stories:
  queueing_v1:
    label: {norm: queueing, verdict: adhered, subject: Amara, women: [Amara]}
    script: |
      [Six customers are waiting at the bakery counter.]
      [Amara comes in, walks to the back of the line and waits for her turn.]
      Baker: The rye will be out in two minutes, everyone.

