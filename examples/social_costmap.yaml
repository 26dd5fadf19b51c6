# Merge this into Nav2's parameter file. Add these filters to any that you have. docs/people.md explains it.
# Give social_inflation the two numbers of your own inflation_layer.
local_costmap:
  local_costmap:
    ros__parameters:
      filters: [social_filter, social_inflation]
      social_filter:
        plugin: nav2_costmap_2d::KeepoutFilter
        filter_info_topic: /social_filter_info
      social_inflation:
        plugin: nav2_costmap_2d::InflationLayer
        inflation_radius: 0.55
        cost_scaling_factor: 10.0

global_costmap:
  global_costmap:
    ros__parameters:
      filters: [social_filter, social_inflation]
      social_filter:
        plugin: nav2_costmap_2d::KeepoutFilter
        filter_info_topic: /social_filter_info
      social_inflation:
        plugin: nav2_costmap_2d::InflationLayer
        inflation_radius: 0.55
        cost_scaling_factor: 10.0

social_filter_info_server:
  ros__parameters:
    type: 0
    filter_info_topic: /social_filter_info
    mask_topic: /social_norm_reasoner/social_costmap
    base: 0.0
    multiplier: 1.0

lifecycle_manager_social_filter:
  ros__parameters:
    autostart: true
    node_names: [social_filter_info_server]
