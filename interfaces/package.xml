<?xml version="1.0"?>
<package format="3">
  <name>social_norm_interfaces</name>
  <version>0.3.0</version>
  <description>Messages and actions of social_norm_reasoner.</description>
  <maintainer email="maintainers@example.invalid">social_norm_reasoner maintainers</maintainer>
  <license>Apache-2.0</license>

  <buildtool_depend>ament_cmake</buildtool_depend>
  <buildtool_depend>rosidl_default_generators</buildtool_depend>

  <depend>action_msgs</depend>
  <depend>builtin_interfaces</depend>

  <exec_depend>rosidl_default_runtime</exec_depend>

  <member_of_group>rosidl_interface_packages</member_of_group>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
