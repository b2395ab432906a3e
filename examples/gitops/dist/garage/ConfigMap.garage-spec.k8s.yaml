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
      "revision": "cda6701ab30f",
      "parts": 1,
      "digest": "9af7bc0e7994",
      "program": "c1e5a1979c4e",
      "workloads": {
        "garage-storage-0": "17a017d8b0ec",
        "garage-storage-1": "ee575bd88ee1",
        "garage-storage-2": "5671069277fc"
      },
      "templates": {
        "garage-storage-0": "15de180e752c",
        "garage-storage-1": "bbca8b53e04a",
        "garage-storage-2": "67010d1c8635"
      }
    }
