name: "<b>*bold*</b>"
holds:
  - optimal
