# The demo's second bag: positions alone, with no ids, words or pictures. Its setting is examples/reception.yaml.
format: 1
folder: .
stories:
  demo_queue:
    people:
      at the desk: [[0, 0.5, 0], [19, 0.5, 0]]
      second: [[0, 1.5, 0.05], [8, 1.5, 0.05], [9.5, 2.3, 0.05], [19, 2.3, 0.05]]
      third: [[0, 2.4, -0.05], [8.5, 2.4, -0.05], [10, 3.2, -0.05], [19, 3.2, -0.05]]
      joins the back: [[0, 6.5, -1.5], [3.5, 3.5, 0], [9, 3.5, 0], [10, 4.1, 0], [19, 4.1, 0]]
      jumps the queue: [[3, 3.6, 2.6], [6, 1.1, 0.9], [7, 1.0, 0.1], [8.5, 1.0, 0.1], [9.5, 1.4, 0], [19, 1.4, 0]]
      chats: [[0, 5.0, 1.9], [19, 5.0, 1.9]]
      chats too: [[0, 5.8, 1.5], [19, 5.8, 1.5]]
      walks by: [[8, 7, -1.6], [19, -1, -1.8]]
      walks along: [[8, 7.1, -2.2], [19, -0.9, -2.4]]
