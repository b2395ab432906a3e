apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=611fe8f8dd66
data:
  index.json: |
    {
      "version": 1,
      "revision": "f00e02954482",
      "parts": 1,
      "digest": "9af7bc0e7994",
      "program": "a96265e843c5",
      "workloads": {
        "garage-storage-0": "db16a775b7ec",
        "garage-storage-1": "602b53a4adf0",
        "garage-storage-2": "ae0e6c5db171"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
