rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data:
    made_by: social-norms record
  duration:
    nanoseconds: 18800000000
  files:
  - duration:
      nanoseconds: 18800000000
    message_count: 95
    path: demo_queue.db3
    starting_time:
      nanoseconds_since_epoch: 1700000000000000000
  message_count: 95
  relative_file_paths:
  - demo_queue.db3
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1700000000000000000
  storage_identifier: sqlite3
  topics_with_message_count:
  - message_count: 95
    topic_metadata:
      name: /people
      offered_qos_profiles: ''
      serialization_format: cdr
      type: geometry_msgs/msg/PoseArray
      type_description_hash: 
        RIHS01_af0cc36d190e104d546d168d6b39df04fa4b4ccecf59cb4c9ed328d3d5004aa0
  version: 8
