<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.brolly_arcade.brolly</id>
  <name>Brolly Arcade</name>
  <summary>Three small games for five spare minutes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Brolly Arcade opens at once, works offline and saves after every move. It has a daily challenge, records and
      achievements, and is played with keys, a mouse, touch or a controller.
    </p>
    <ul>
      <li>2048: boards from 3×3 to 8×8, unlimited undo, and a coach that reviews your games</li>
      <li>Zoo Swap: match three animals in 90 levels, against a rival, in an endless run or in a one-minute blitz</li>
      <li>Rooftop Rush: jump and glide across Victorian rooftops, on courses that can always be cleared</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.brolly_arcade.brolly.desktop</launchable>
  <provides>
    <binary>brolly</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">de</lang>
    <lang percentage="100">es</lang>
    <lang percentage="100">fr</lang>
    <lang percentage="100">pt_BR</lang>
    <lang percentage="100">ru</lang>
    <lang percentage="100">zh_CN</lang>
    <lang percentage="100">zh_TW</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-08"/>
    <release version="1.0.0" date="2027-01-05"/>
  </releases>
</component>
