<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-animeditor-project">
    <comment>AnimEditor project</comment>
    <comment xml:lang="de">AnimEditor-Projekt</comment>
    <sub-class-of type="text/plain"/>
    <icon name="com.example.AnimEditor"/>
    <glob pattern="*.animproj"/>
  </mime-type>
</mime-info>
