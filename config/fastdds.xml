<?xml version="1.0" encoding="UTF-8"?>
<!--
  A new client can be heard before its reader has been discovered, and Fast DDS then drops the reply after 100 ms.
  This makes services and actions wait longer. The node loads it unless the environment names another profile.
-->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <data_writer profile_name="service">
    <qos>
      <reliability>
        <max_blocking_time><sec>5</sec></max_blocking_time>
      </reliability>
    </qos>
  </data_writer>
</profiles>
