# The benchmark adds each norm's examples from marks/norms.tsv.
format: 1
norms:
  medical_advice: {rule: Do not tell other patients to change their medicines or their treatment.}
  borrowing: {rule: Do not ask residents to lend or give you money.}
  gossip: {rule: Do not tell visitors about another patient's illness.}
  preaching: {rule: Do not press your religion on others.}
  exam_answers: {rule: Do not ask for or give answers in an exam.}
