apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
data:
  index.json: |
    {
      "version": 1,
      "revision": "9c88e14cb6e7",
      "parts": 1,
      "digest": "4c854f3ca33b",
      "program": "8275ef9c7512",
      "workloads": {
        "garage-storage-0": "29c335d2e642",
        "garage-storage-1": "573a85d85f4a",
        "garage-storage-2": "def3e4e51146"
      },
      "templates": {
        "garage-storage-0": "eb46b795f747",
        "garage-storage-1": "6e931b5b2e1e",
        "garage-storage-2": "31a196a0b1ff"
      }
    }
