<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marginalia+json">
    <comment>Marginalia document</comment>
    <comment xml:lang="zh_CN">Marginalia 文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="marginalia"/>
    <glob pattern="*.marginalia"/>
  </mime-type>
</mime-info>
