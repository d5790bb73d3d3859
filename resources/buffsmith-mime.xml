<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-buffsmith-design">
    <comment>Buffsmith design</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.buff.json"/>
  </mime-type>
</mime-info>
