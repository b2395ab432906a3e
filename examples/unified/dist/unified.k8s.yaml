apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  minAvailable: 4
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-a-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-a-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 3d45332177e9
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-a-0
  serviceName: garage-storage-a-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-a-0
      annotations:
        cdk8s-garage.io/pod-hash: acc9e416a0ad
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: a
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-a-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 100Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-b-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-b-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 39afd3b21a37
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-b-0
  serviceName: garage-storage-b-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-b-0
      annotations:
        cdk8s-garage.io/pod-hash: fdb190bc6457
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: b
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-b-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 100Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-c-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-c-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: a9a85c15b762
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-c-0
  serviceName: garage-storage-c-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-c-0
      annotations:
        cdk8s-garage.io/pod-hash: 4d3b0c40a3d5
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: c
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-c-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 100Gi
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: gateway
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-gateway-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-gateway-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 892710900d39
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-gateway-0
  serviceName: garage-gateway-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: gateway
        cdk8s-garage.io/workload: garage-gateway-0
      annotations:
        cdk8s-garage.io/pod-hash: 5abc096539ef
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values:
                      - a
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: gateway
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-gateway-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-gateway-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-gateway-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 69a81a405bf8
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-gateway-1
  serviceName: garage-gateway-1
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: gateway
        cdk8s-garage.io/workload: garage-gateway-1
      annotations:
        cdk8s-garage.io/pod-hash: 9d7184130a11
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values:
                      - b
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: gateway
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-gateway-1-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-ledger
      - garage-requests-status
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-key-app
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-gateway
      - garage-gateway-0
      - garage-gateway-1
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-gateway-0-0
      - garage-gateway-1-0
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-gateway-0-0
      - garage-gateway-1-0
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-gateway-0
      - garage-gateway-1
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-a-0-0
      - data-garage-storage-b-0-0
      - data-garage-storage-c-0-0
      - meta-garage-gateway-0-0
      - meta-garage-gateway-1-0
      - meta-garage-storage-a-0-0
      - meta-garage-storage-b-0-0
      - meta-garage-storage-c-0-0
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3vf1hXXca37fn4F6uMRQWw1tmV7JPKFINSSSBBwADlxsIJa0Ei9BTSbBl2icH77+b55qZpVa62m5Tge52G/SM2qe9WsWfM+rfsu75ZSijDT6ScphazLWlY+XxqX1qAy1uPHa82S/uM3fKOapiK/xis1lwHKPHuCCzC5OPry36FAtYtfiQi9EdFGoM2+VZ35dmnr5V5WsyjM34AI/f8Xi33kVExf6ZEI2kji+UDvJZzIZpJIWuXj5VQ7o5fYq7koG7oS/lK1D9r+SmAfND7z+S2Ga/AmcVwznmQA72+j4mmbvrFRJIf+s2wUx2qwUfj4n2OjVHgxE4hNvvHxdH4QjMQV6edfhawXK9g2MeOvQZxL57/S/ZhPDaqzTgHrJJInIjX7Ai3shFGm9lc7NU7Dr7HEvMN/HpoSvz/99AY1qjw1YxC8buo7fsbz+w3I3/kVnv/RR+MXq3jngtdon9xgQsFiZdPnyHl+LODSKGO2euvXJmRazU4aBIjRMZmHu4mB+x9aZE7Aujrr0Le0Cc1bLfLFwsdixS38a6HFvGU20MkM5sKWNzOgc2siTG5rHhTGV1E/nJQlya2ljcAOnkGNUvUUcja0htL2YL0yj/aQpl2M35ws40dRGzOMk0OkvDpk88duOqBW/Wa438EJaLfdUN9aHY9heMUW2rZ1G6VOh9uNu7g0EUdX8N0o4Lfli4y/y+nnhghEVRwJC53rlefMLfDxALBfNSnVPYo+YJ42hcvr9Pg9qCy5j7/M8KC+DCE0YlHS5Rg/C02J7G0muWl15rR70yuVLSxx0EcS6z1FqPh3pSTWTVOa0YHnkxtfmgqxfG3D3YIErWeIfue0957LZEltLaOLETQhJ0xT0+3hV6Cr3DCdHo6muQWGYLLG1cepjUgYq1ZLhJLyP+ooHBq+sl1A50EeZ8WquOUxXTQyrErBq/iTjW/HDULHPS81DB9A5F0trpSIsK8YnJxizSrwZIec8rjd2RDDzCWcDPUWjrskk3lObUknZuEcEcBq6055L/6bR9ef6r+bj6G7GJ/C0naGhLMGSmdgE0y+67OT4MXQtHKDb/37GUOoKDIP0ZMG3QywWceN/ymurbDb28VPq9vinmkVJXBvTYnKSEDI0e76ukDXYk8m8Q7ASaMnR/HSKwMizrXP5SSrUIFd2t2bJTtFSFLOaB4v6cjNzuUi/i4fDZyyR9NXk5OjmyP5IfXRyRWDE7RH4us6ewx3o+gjd22MIljuNDOn6ZljIH+sZCL1iYMyYZwSQMQnH2LvPQmWxmjW/30F8w68+L1rBNr0bitQIVxo8NZ54eIU5P9vubnjm212m5sLmqCxuUj8MvfmvpSgCgzR8Zvv7xlu78diH2/zKyOgHxroJ81uNgJKaAq151s1oiBivwNkqVx8rtVb2xvBxLrsI5FoB5/fWNUpc2QxqsnPz5cZgFY7mE6u8MBcL0PmWiy752fdm2/R3OW8DkA6/x2+4wnxj+Ytwug60zKubjXrMLg2Ax7WHuVJkREQY9deBX63eLrPPRl6+C5hh+RvNCuBuOs8uKzuw2gPXx3s4Vpt3zvIO1kUsKa2SaoFfJFV8nR5e3WnrrFRk+P5LuiNkRvne+2C/xY2BXS73CsiwBZleLUmrUvltvzoWlN86FvWNz8t0MEg+wJM5jzf3K0yJm+/bpi91Zo9f6tkK9C/GkuYTy1XQqx5Y7WErvsl3OAcdrSVF/ONRrI3hMLrqB8kOW3h8C7fzQyx3BVIsz3nRRbjCgeUglzm0K4WBqNmjea1//WcHhaCJMkovV5Vruk7vJL81agJ1zlmCDtL+QBziThNMXsY/m+WavQ+FMuPtnKEJNFy/GiUq2sTyvVHs1wtgVlBfzVqKIeTwlM2yzUsH8rlR6NcYoV9r85KzUKXB7CG/26rJRljXCrTUsFDl0gl/6NZTwNgsJL+atRQUgLROvl/s5SuOhLLE/83SnnnLchoo8wRtyQa0J8tdcTxQarIr9Ya7olg1fzPZl1OFPKfRgFjKaCI/zXLzFAbxfqrUQNSej7ww2QOEEpgH8WiaRKehDKGFMe/zRKIH4RgaJSImtTVpc1SJw5RwX4265gVLevYz5Y6JAakBn80yi27B7gI+dEsR+wAluK/ZplZSAVn8UYdc4rXhNH81VJDSE7NtMNfzRrw6mYx/muUqTmRIHIxTWqpYJdLf7SUkxCVcv5olDP6IwiILH/JJaQBlLZolomcRB3M8aOtPAYCaJSbZEakSfKrWYMCdZfsN0tzUN9Gmcqqv1eZdUupBhtkufxq1EgREnNkNE8hVSUKm14cLkNXcQnHyuVTiP36l5oUbHzKrg4k+dfx9K5svqQJg5kzvt07nlIhVvcA8BiPgFiqXhAM8XTMQKN1L2x0MV328tjlIWJxIhfksqiQoI3TDu1dJ64XzzXPYZXzV1VhnXHhTvku43xScjFN7SSpM6T8ug9STKtcP7enWCLfWrnGZeavUKb1ZUX8Ybv6rcxyc3L5k8BkOUmfPGeBAJ4Lf8J9G54iuOWTyfRyF5eDlYbH5MSRSxPRBnCvJf4ks0lKOE2ShhPQi8MF+utTpv8WQXUFS1Hrwe1ksYSVnLERn1Vjfr/gKTLLLar3Lyy/7qD4u9iMp2fDN1i4YcFyR2yjPrDucPoej1f239eQn4tIjZYS1eZM2R7P9+0Qe6RVZFBEYZAwDYXiUbJ0CYAE5sUOYylJVTLRpIEN0wes5EZA3xk8Wd98MNg5eLKLRd4dITssP29btbTwGkJDdDPZVvzNl29i6EgDeA8vcBcunnCbLWWjQuDVGaO37sLZlgOQb8Sb9NbNeghhj7GOk4lFcJW9ejU8wrs7JZ0igU9HSPyFtOHQL2LrkGHs6rzvUUkNzIeAMw69DIA9ONh+ujM4OECV5EcToQITh4gc+dbmqw74guiJMVGliSyOFDAENkDnAkpJM2bHJDnSwpZ8GtaNqBVaXOwMwvnkKtBmLC98MbobRzpnarYnjZHU2Ajiv69Hdz9b+OLrzzGWBlw3oP/9wpdfGzbV3X4ICBsycu5wjFww/H10QZS6MOAmI8nra5z9FNGCH+HeI87m2vZTXmDedImN/XZy8dpibPCVXWDGOHAldiCcKs9y+4bpfjn66rOFL0d3m9P95vNiuruXDFHLdMWHJxM830dX8iAOFVDIDk0npyP0gY/klG0e06vpOS5vGn+/PBENRFscAZUyWivPBWdQRHjkpMir0b8/XojqKJtg7sZ2qBwXtzF5qXGtBbapqhMJMkOJY8zpBJfgElF5bU1AsMivr9gusXqBIfSHAHjDa/WPx+AULhYXeYNE7HMrXpg+zlGLggKtqEA71YRg265D3DHPAJnwWQvU++VjoIS0GLEawBWA1uy7iKUc77Vc3jgztv8s3p+yPqh1SBZ6BBi1iIzDxuOwp27KY0RSOVkmLgOw6VQSpioy0gDO3B4KmgUMiauS4k7OCnZYNF5MW/eheswQGvNkDFoY7H4xWpWYzEXEijyLkwn7Z+vljlcvHrVV6fHI+kRxqtBOg8LSg8+WM2Lew3grILKXmTcAO9W4YxNGzXI6dKwtK+os0lgIBdoAsXucWhzUT4uxf6Z8DRDiGjKpJAVxbAVQQDmM8175+0JKBYiLR4ZzykiLj+XR1hX0yKXxiJnVaE5Lz0ASHsZiC0Qehaok2byuk24LizbmJx8EA14Apo70PvjVuV6YLsHEw1sGWkZolIru4AN/wncZ8KMdQF4UiRDDCPll5/T8oZcHnV0L8vh24duFhM0S7dJKvTg6a6dgTIHfpGKUgAKKqWgWb5LoFLs1UsE3D3lJ1E7MF1ro+lPCr5II1DQlifzx89XpZmGXzodb47nO2onJLPJKfQoyVhM2n2kOaqZ7tohYvhVvQazF8DCgf5fysu1tD+gzUnN4yA6XT0cSFMIIuSeDvdWDH7c2nj5hov8e3r8hQuGwZHdzdXv38dZeKJ2eDc+hBkNqYK3yYPBw9enG3sFg+/HgyWBndePg/k97A1KEX3zON4+5x3G9QH1kc5Tx9PUU2TUxe6JQe3xcL2Uf+28mJ3gZ85vzQaSLScYoz4/+Zq6guAbgmFxQLQG7cp1n4smw77+HxmiR8yrmwg/EkEdbzLuABwXoQ76B6YTSZG8i7fjUyFey3OmL9NYfncP8UWQ7oMg6doooqZgVW+qMWneosX2Y4tEV7iECpp2CwtBl0J4Tf4IialnkZ/WQh8Pz4SF4oRtPhXng30JyGrJypjLvpNiVaiHFqAjZDH6HVAnyVslxF4Peso9hF6mSsW/vkIobXSJoy/g0fH+FFwKYSXLO2ydV5oUPZCnHZ/UOXMAW+gIb8MGqybMap2WqNpFCZOgE6p0Bm/oixlG5MfqFF9T6vKCceOuYekF0VqwNqErnr92W60ZfVc5WrSyX300riqlOQHAAx6KnNOgiliRmUOGL1cLsy2oyfRG/hL0D3TfwI1o/YgINKrfnut0kt6v9A4pO511vZXXNU0U5S03sPsVTOtqDOHSLOtG6ayvn0SrTwqDhMoiXoFvJRCp/9ceiU8xVr0kafPJBeqMatkCr0BXgwSFaDYHVnwyPRpgFuoDfgCQjeSipz5khCxsr+QiORn+lAsysKjxx6aw20MDkZlx8MRFOL8mPtncGD9f/Rtx9ePT6D9M7L4UT648ny4bCN1bvDzZo1UFOh6uWhL/a7Fo+iDUoUuSfQ+ZLPU8uTh+lCl4g2EjmUv4tBWTzTiZD2JnmQv8mFTQdfCwOi7+jpVJRNyBW1C9SyAMAeBXz109STDpvS0nu8wkoRhwlpErQwIDGmzB9vKhPPccODULIklLcODXaDsdKAp4Gs3mI9FEGuRi9GU8x6XIt+i3OglIsGefPkxcAgdc4sIV1RmMV0RfCUMq+k20TRlkckT0xzU+rTzaQ30aF4+Cd34NneDE6gf50+EZzGyXWlVByH3lr82T45c6L93EuSIaD6JZnzJlDYSVgHxbxGEcSsNM8wP+YAsNrfl/Js8MbosNYs71JuWz5eOdyYjtjdTa9p/bKd9JIz12gtrq5ubW3ure+tWlwivN7PJwifWbuAJ/uABO9KgCuruTfc83ZG2QuMiW8yScFuFdDOj4EcOOHcmvBr9By1FKB1RsNDPG6YB/SATS2RhcGSCnhm71P73DS5bjYD4ym76sep14jnQllIHIJLtFhZkUJjMLmTCcuJ4DgUrFPce+FPZ3azeQJ+1EpUMoRE/8KkAiCFcX69O4uLySPXko4Y6MpUgGNF1h2DVQlJbKu4REkPS115LvC1/mh7nUsxsc7uke5l73J65Hez9gHFoHPChMjmgtPW0azklir0Zt9D/2BYFcEYOjRKobPij4FNtYuJmc4hlhRCwzkgODXz45G72IFfpTSk9ERVJixSL9oU0kyWbSTLwluyATb8AolVG4BRHT42w6bU4hMwSACLxCKNiBCqNBAMYZ/izhgutGYp5fECfu33cbEU21bgSh3CH56nTcEHVbgt7AvL508nPffPzMIFEsEtuQebkMbSNBNTcFzca+lh3K773zyQYpIBbC5YxZvrjyWNDR2C7gBlPpfrR4JKSsgvtNOcCPnbx+ba5L+8OH6zuc2MT5wT6TAu+YX2MRAG+Xr4hdt9icQNyjgqjJtTFqTLIfPKVApNmTNrTndjO4zZa11M1GdiWMJA9Sg9sNHI2stnGjonFPjuurOK+q+q1pcSitngVOi/ZgW6cZyu+SYfD+4WXGwCTRLL6UCrMKEJiS96QASmQnQ+kbQNWg9EToY+aidRKIec/L+OCHtBdfiWIjVsiedHkFBmCNIEAgE/A3hJf5yIOCXHMa0dw+h0bH4fS24fkb7Qfl1jxtwcVmAiJBZh6OnFwxMIvfGvvgQYZ+fv7q8PL+3DHNLpSAyYVFkwrYOFLLtj+t+o9F1f/rm8HmcVHHu1KgaHndkkLdfOklWBvJmaSXpXvbbYyKNj8ei+NZieebVrtHIRIlkpYUvIZA7z6xyx3dw7XJOmutY9EC2Pz4YAg4IHV++jwwCJZ/TU1qseHp3cHZ0Dg9O5lZIy03pGzgPTOISUo3TFXThlQnnzTNs2z6alMkWKLMj2nd0VN43cIhy47umIOXrggMdq4YTLSAjQ691uuOPUIHe0U056PWn6eEJcCovfdsORea+uREdAIKM25koad0YqRAvbgN+QEgdIcSAuIfF04HZkx0Nclgpw81NUO5tm2YjNO6JOxDZO1yHajvu2XPwZPVvB7t7W9BRbq6KSO8rwF6t6wUjgTfdGMgHT3eE9D7YHaxtbT6gbO9LtFEd8Obgr6oA/ooaRmEn2XYDiKLTYsEoRanYqSZ+fQXUeobgS1CvqWhaj4Im+ETgwoIXerPcgsGh0x+l+qahalYiwC52+K7joEB/hBJ5byED5wQK6wiIfqNa174DCCVzPPQSlNqiHrIQvIHOL9QZTx/DsvL++1XwfpC8lC5kUmOChK+AKw2aBfhSFrMH/dMQ9O7nanTpyoy/QmAMzcSrMewPhtYljhaeZyPJ0ImJaoLZPkTVZgMt9B5tcfH4wf6COllqOJwxSMJ/nqRRe6pGGB6qeUtWHcDn+9AkqSkI68X7LVUdaCN16yyUhDP3wKXg0nWO4qEftfnZHu7XovmLSgpxcDZJfWdGqXbNry4huJDZqD7CDC9UEeKgErUhNn/vjXoG76TNwCKqMNoWl9RjxRJVgWD9Ru1nhi+xWYMUjdGcL2DntGhNddnydvpiOnaF4uCRFipkQ1sL0S0UMFbL536d4nn5LZc/Kx20aQFLBfvbESDI89gG+GO6XOE3J4DgLNugAYEyw/SKPBm/fAVHCCIMUWQnYKMpLncxacvT7rLPs/vJkieqYhI28p2C27ToXDEdjEYmmb49uZNrAX35QwBfsZTVkQdJWR/WICMku8qLA56eJFn/uQ00W39doYwfmlhWDAZguhG8RPKyVAm2iKVgcK4FIiiYZlN0JJ12TB0Cpd4OajurP3xJYw2P86C6Ir/XF5A4oX2x267vF0gs9emHqH2RwLKoVyNJAWKl87Ro5jVWgDW1chuouim52lukPTULAztWMchgOszS/sKGi8rOFC+DyNDU5ILD+0xt7lVbEDwbzJieq29Qy0fXjVY8VYwtO5/QU/W6ibK+J4cL9J8O14ZxxkIvt4vjSbrruyldP7hC0lUsIxuzNcCP7IfUBZkIdpekmqd8sJBd+gjlalQcwuxyKC8c2bUftUZGmd4EJLE9r/kXqeCIlQoc6g1TJX8O+1ZCbXDHK6kvZLh8yT+h/VKmroGZGDWpZbvkakbFcccDVvpct93eChHp2oGC8L/a8rTf4Q2GdoLBEgwYp69CGiJFNvrv7KdOTSOgxQ57jtthuznnM9dYkVXO2nb/UFggOODrzS7P+9+Gf85Zm4tvEulYwu+KrdEvRBPeIrZwoG5viquQIlTooOJVFSbLjS0uXPftqPYkt/ThRGlVtCi2ioYp7aaHBG0nldy/CN9pMSD2+2/7l5P13S040IjzvDCkYL8We3/HtvY+//zzvztgtR8Dp5qOwe+CL5N531Tzlg4IW0GxHOR4QUhndivGWlYrzRFueA7sst6atuuJy14hM3bsK7cr0niUjHLntqSsO8lgpsEfTSbnbWbjhxfvzy8nTdNx/c7tbDERb1afYSPuM+AzdPbSTcZr4/MDsW9CvwcHl5PB7hP4hEn/XiJkcW12TrFM96JuWBMbN8ezqizscUivyRenuyoWXO6UTANA15gDvlWbKlUvT1rs7k9kH6PNyt76k8HW0z3lX7+AzWuUeZLRSMpsFZYhDsslRDP0cipkGsE0x2fKhCvbb75ZkpaiXOeNbO5q/29ff/7HtdzvYhijfzF8C3pHJrJtHQW7i3pULFArUx6R74hOoZy8CxMgKKA1oqrURCon0xRAWGUZBJjkGVdP4KnpKfPN4v6ekKfKJMih5bbTORrDXtwYxXK6CLcVdx4D8P4FOSOMGIxbgGhx5A+HUz003p0gVsHVBSTcr2C6g3uEUEcTOgAcDtP4YljeAgYkeqz3LPwDF6j+F+gUmAoqgin17os9XbYiyWC3Z4z+Ih0xyekT+1B8FGjC7HNJGY7ZvQXeS4hpM+1aPMIyaHSaXnk+cctrg529fz3dXL2/MTjY2zr4cbCz/vCnZXV9V0OyQ0CFvFW4Tm1O9hLsJjhnRsu1woOTCgLsdJ8qa3jM4x4OIziZQlEV1zhmsbRfhFA6zeIaxohFj71HDLVAIcXwCgcGOgDhqqYLtw+H4S7c7vdCoxwJumFGZ0vh/IPnhXi75Gm/xOTOJmDdpm9BmxXT4ybpX5DvTXEpOF8BLqdb2oQIKUTnBwiBJ2B8zi6hu+K33r2F+1fHx2j+AtZPG/JtkTBop1EJI3JYjQS+BrmWPDXBMX67k7aCs1xgmmAJhK7Yhe4rir0X/2wIQF5CtkhpGOU22thb8X9SA3INFuUm2Rzh8g/9AKD7DC4cEVw1rPsrEEVlVDmv3Ye1J/PiDRk1QOqp9kZaaPQ0/bokNeUwUJUXJEN97AtoIAUHC/abM6+NWNuL6A1qGdMopk71w5pBA1ArzyudIxYIiNQ5wuDucuJEU/RjdiApSC6fhYptfG46cT8FeNJC7Dl5LxAsQlKwBubXpL5RoP8T4hJnDhj4Pl8CwZQ+26Cpy8Y2Up4sQKhUTSmvh6n6dPRnWIIvXkJYaxKHhuuRmJpJVasW/Y+Kmpm5j7anTmiIUDyZJ60+Ghzsrv9dbEbZyQbUb/evDl/DqoFvzFfEHPyG0OblB6sEPy5YndC5IlRMH13YvDM6vpqK4KHbQS2Kn4kXkm1/uzfdDFcxwSp03j4yXt/tWLjyQuQdPAVUYPZXMkXKWUECS7msSXgoPAMCo+05veWkWsPrDa8TqFdAb+6rkJFrOVlT+RGmHEeHX3r+K7uqDI88rS1QwwVD8BKciiftHCiHgWco704Huy+tDCkYhKSKZqV/goPz3r2MkeF0OxEezhDoQm97a3dPIvQ8GuwBuFtmVIjCXwGliq8gttGckETAJwmySES4fZOYa8ibND2cnLtFg3JlE2KBqc6vXLC9J63stUy7nCaibJD+xuy/6LlnqvlaaEdNNlvU4C3FBtHJEF5rFJs8q1ncpFXZciJF0DYajIM7Qksn2sLhdUcsmWPgr+eme4x7035ycY/MYupmD7kUtlpHi74EEcBKwcCsXSYJYFOi3ATvp/bMPf1gowCDZSQeUgFJxAGZeBHFjP31MVE6uMETilukhrlel2IQ7Vg7QCBpUXTq7+HhIWgMoKh1PPPauqDrpHsPqRL200OAYgk+kiYeXVzKry2dPsOURcEoa2k6OWQ/X+yRmrNCiJ1l4cQOKm+iZgx0AYBAN9Nmh1AyOpTI8WnHi4fgjCTgC0ASYgyFqC0zPCN6T89fXoC8ofeTXc8v+1+7181LkIlyV09FRobSaau0q5YpGRwo3S+owXcgAE7AcS2edQZXgm1mYhmp54RbN36MXSPamNjPzWrmkuQmcxD8XuLFjk7HKXeVBijRTngvSNQaUg1nTMvje9GTRi9E3tV5Jlxc+Q/KgQlOtf92RbJTs2HkuMJ0IukkFrI3w6fBmUu4zEX9+RrZSEVebUCN14BGbKrmhCkk9gWQzLcAUEwQxnMHThSWmXTVM31JvxprCtvnIKcU5tQOKd8327L0NzZGEBP+v15+8yWMHXR5n3yQ3aTNzQq+kZnZ2dgFQXv4CmZpQ+RkVkC+piFOrxdD9AZ2wfipf4pADOPcRwdKQPIMRHjszIrm7Ufi9/NkMLT8X6AB8TDlrpUMlre3sM5JYojK/0BAITfHYWcs4Ifu19eLPshRZ2+rqGesXtlMqPruI5hOor00fKp9V4peZv3l558T41svlPxWXorx7WQnstMr0AsAMaWGlOEKe7gSrKQ2J2JIN02B5CKznSz5p1eC9nFAYNzknvGs9mUYGQXWiDqIj8FXKSoQW7C28rXaTLwBq6VfM6pzNXU+RMXOWToDMDzYpBTgvm0j4TX5NfYRbjS3vFPSt1ELELnvLurY6xod4vfFVi9kt7+01kPazObBfvX5Xd4XezhgFAPXN6XthMdwmu7MjbDtGigqwv5AhL0g4YnZhPo+s40Wz04hhxg0APQQWGAYIHmkMrF+J5EoFIuQlnwF+nIz1yYXiPqitv1HI1D6KpyWHhAmS4lNC3CDmencqcfATEnnV7rZfBkKSbTzUkEe3xrG5IYoJuIu8l/AbNb4z1v3DwabP5beIL3tna0f13chUIcftdgOSYz/ZLBV1aBd0e726prWgmKrKt/eeiAlpDwHEk0I24DgdUS3V7D+5S4ke2J3pih62Bnoz9QNdNp67OLsC14KeGY6xuUVM3jgdZbC/O7lq4Xn3LHDyxNWfff+uZOy52OYe1XDrG6vHwAH95LB0uoeZG2DzdXNvd2Drc2Nn+hUY8bR5kuzM/g/Twe7odiN0Kx88Lf1vYNHqz8ODp5u047K4oVsrj0erP1l8MC9G+jCyW1zWACA6Td7osw5nIpGcUJHmxdXUyDqXjS3QCsLsWC2FmqooBLW0Hw+uFpdW9t6urnHRS3jb2oi4PEk3gexNvyKzH4OpC79Ymzlf4EbvrP4a2IhC8If2TR7b76gukmNZmHeO+0943Lckt/LbSQvNMP8XCofrHibIOdFdHKwz1QqQTh5dvmjmPOKgW+omIrV2letnrXpJm9OqikI3wryHUil/sknC3QFxHSC0JGshNd2umyzthLwClb3wXB0Sj1WXfNIvud64h+w33vBN8eq4BJboajkWHw4Qeyp8Zmgnz5sA3k2WlnUZqjukI0wHi/GR5C5zwxXI8cYjez+Y2KMtIfdkoxgNZwx0cfIM5SypS6ZLv+VQWGDEXDZbJI75EbZ77PsWhhjrTaFLQ0XVkVigHBRrDifr4hmdNdqfU+Dbr6ET3fW19zBDnJa68Mfadc+Rb0znhIfUjqHQBVL1rB5ZcwWzq7weyPamPLFAt7sw4UIbnBEFsJw4+yAo2HuPgGBqn5MIOYKMcDvSS/b2KrntaAUlWY/LlTpGGNVPBuRNjZTf/lDuB/5ZblpvgeR5buQZAZ0VCJy6n2rPzOZ15QihJ1vJ7UhQYgTtaUI3S6/SEiTjh6fXfH8Od51SA/UJatono+3sIChwmCnE1OtjCxLCly5TspLx1av5mxJVTLDzeEawroWWUoHqNueuaxEzMHYQ4sZyPOAJchh8b4T3MR3lr1dCzwFqxY1/J5tnhYkh4XJoegP7+hzD1YG/KgKD7I3JAxlsLvi8GlgPgT+KeFXmtpmKXXWcVl7K9Lbk+EZJnLxfbS6/h2A8XD0PVWdZhgS8YiKJnrbq3trj9Ouetop8ggcQMEKd4HexhVzJlO8A0vcw1efvh+enlCCGHdiTWKB6oq9X9wOs+sQe16cGtnd2s6CBOwVyNazbG3pxihtOxIgxhf1NAOK1a3sWkSaETBtKTWYAYPlfhXe3KbX7dwwWFG8HNmGGWdbbNgDye7LDcMGAIiA8WzbNAwmiFJl3Ej8m9MrxSUcvtgoz2MtU5S5V0YwNuEr3FQwdp8h/DxOBATJeHJkVisltCnDraFIAPCynO0JFkYa7z44FjqTiA6MYVc9yYxIAGSMthGcoZyx1w8GG4M90O1dm92xf+psarCFqA8XV5pm7MUVXPnwWpycZBdqEyiBXKOBwC/ZKYS4uHhPNNEa3sh3zvnK87EBOZZ3LjsoNJAVc50oGHA6MXdZx7yyzEJPfEv1oqzVNs/2s3G55Y2nYbJHmyOoWhNEpk1SlIFXaVn2E6MgzZPuDRQlK/rz+9UTYAoTGdWnGIWmLtsrEROe/GqHqx1J/lPpeYqSmwTI8SCEF9jnOM8k2JaOSOm8ssWFrpqTw/2e8VDNwA2Mk+BOnunVsh5n2FWXtuKZ1Gy8WMSvrGLPWgoNweeN6HYKuwMLTmCWD6tE4tLmdAhHL/Fkiqx+ZThuD4hNuTy2mzchP1oAnQa29IATui3ajZBN8u4vdcjKV/qlUeF+PllAPKT7wxMaW4czjrVVbAK1BMNsiQMUeStJCxA++f7SLUrScTzXmBbCVkFiWtMNcQSge1plMJ1Dnpn2i4vPDvFZLgT+n/bobZbrQQorM+RXXUvZeZZJ63ZZPBA//GpeLtsVu4/f4/6VJtoiIhczjii0lRuFKmcaYrq24Py3Zc7U4kB9k6YmO2UBTRRNYA8EbjpEzLUAOUIUF9qQJ8s1LNco+rd62e1iZ1S9ScY8W6BMmVxWBjhtSTG/yPjlSyBYIfXpg1BocXaRyN/A6ZdJNqrBaLN0LvoAp/MrDNT2TcLWV4kT5L4CBX95en+ws4m3dxc2qzs/rq8NDh4D+6vHrd3fljrbWzuoQ3mfxii7mJBaASv1hlPirUbvScotEKfI1cTqxQEArJO2oDYuPJZQgUcP4VG2C9SzROMqEwhdL1ugAxhFXx7/oWdskI8pG6jwp/ZydPx1R2SzTdyUKODwS4encMo9eIjH96OmcThEWHyEefB5aDfFGnlOZQiqdKRuE+RPpB1tODxLZhJ0EEn1ICEQVSz93cJd1TZYcpQ6eWeoqhLsr1LlFQvH6Hjx8qHQeLmPxOg1tAEBfoNCQDUEIrKmS21SCthoQSfQpQpozPYuZ7vcKkoz40PdNtbCLYFk4V//fTW5HFqhx5jMopxOzfBzOjloIB4VSDHmmkezEsbmCLTxwm0PxnZbRKPDoyOLSTDta2BrcfNpLCNyrUn6FQbXZxoPbBHtBj5e6dUGZOLp3kH+BjKzog86siEbw4naJH75MriuduvGXZXAtQq9aV6aRpp1qQzSsnPf5XT+2JjOH/EOmKjvXlTjLOnbUqhimiw6BEUgjmRuZPcZtxt7QXpGzMzms11fW93Y2D1Y3zx4uLH+6DHlzBZROuC9Zp0/aJ017avTmzjj48RomaFW+l68uoXX8PBsHuMVdWQAZsJe3FhdiDiqqJLFlikK2gSQ47MNTMFq9uW9qDbCTSHdaJNjia1Z6r5ebaTo4AHqc8qC/CiDreZmj8c5k8tzpIx8ciMilcaYocuZ82nKTmwLenl+5YN4w35grjCWFNWPYUkh+iIJmbZgetcNzGecRW96FxP4Ep5gjZG9cXYxlBZGkb8dH1GbmEzYLT6IuZNXslJz4shQKK5PVpNBJkNMUHXs8NwuS4syUBG7WDqgeZJNRaWzxV6rc0ibi3bytXUIl2jPFpjEkWlZgXMNkUsK23M9lhlGLh0h7KORC+3iZk4pFnHdWmQK+Ebg1iKQbGnM26p5nd5dpm0NkCiiNpS61+Hb6Vctzjf8LJ43rAqGA+qb8eku+hAAKPUuoae+RbywmoLaoOY7A4198ljJ8sp9FH5S+l1yNWYbm+DakPjz9xYVyNFTJY23jkwcr5aclkwKUbZxYPoJJtEbE5Ada+IxnCq03GTu2egozRsedkh6s9j7tmdDGHRrSA9lSxDMQqcZwB8X1pQBP5/lBy/tS7LPjtuy75yyMCQM8UhGVYx5AYhVS5+Yd5+zcHsvcUuZL+aVN1npLYlYwwdpTLTwaCn2I+EF5H3RBNag5OgKA0GXuGcKzJSSLw/rbXAkz32quVIDGmzeu0BrCUSwzDngJlGzKrbTKYnrQZ5UEdtEepETxv4Z5EQCwK/Ou9OT6sZMJVVRfWHwNd2Xv52eDECCoH3nI98MCdIRqgOGOidHkHYHXwW1EEsqJH+iIWDp1gtaLynolXwwxwb8stFBX2kXiSrDKIjLMk+/jNh6Q68rMusmXAmXgk2LFv3ucKIrJ6DkXV2EY4rshQsaeHr0D8lvDI5Dzf8BKerOBfn0ZCriTcnhDbmEIkxtDScEjnU5FD+TtiC5hZWwzoMxcKuZ5e2DgwM6hGf24p0v6BpnGyUOJN4+VmwWCPebpocsEHgYdH45goY2nRipliobdOTGlHVKPDXYCeXWi3GK0uZTTTMlvUWnCunH4nHwkCS/EswFwBcz0AHnZtTiTT4W6aOM7Z5JgJEvgAD4DfgobRd+M2WuNQ/MMBRmBpaeLlBGzAkyW+L7613xyF7fOcr+4ZMPhki1o+RcvLz/u+9+6N1+tozwKswvDqk57o7i+9/9708+pE+Y7vCC/jirl4vgRr99vnT9XRJU/VCG+cLuJjgRtOtLLdw0E7goOtbwZnHGjQrFiCIba8NmIAT8FYihf6d3DbkC8oVmb0Xph0Mi1CzE5TuSpPSF5MgCtqFcnamnoq+Wx9002BT2IOA3qxSxy/SJKR3MUmcQH1mXaKp9Fv5nM81FgchpLWrzzWNm8qN83nwurZsR5kxzXJkvhQmQHJHb3L1L0ZzaoVOOCUFPm3xvaOw/Ze+8YmDixeauVfQHghnzj08YxamFG6kI6GxXZ7uU3luACzF3Q9xS66hs4tZVC5nKuHhJRiOW9oa+RcakSB6PRu+JymwIvF1SmzaGm2JB/HkyunM0OYQAxfjufPUh0zh8D/+5HdRZZMUS+CAiE+U0rBmh9N6D/ZkEdgcUnuKNLL5AHoO3e5V+aw8QSdY/bDEQxws8I0/PGbVwmiqo0y1GzMeflWYCBBrtDIBqk1ASlX4RjzSLN0e/15xbrreB5Wuler4RasVcje+P0cDmYJFns5TjW6bMx4oZg01xyGJfyEDXH9yTZcIdROUoHtVUPkJrSqaGUf96D+y3KCkGZ/pb20DyifEpc5ep/iAI/sPCKjWEYdeu0TL/qU2RTnqspqiQq1aHJP4pdkwiu/sAUzS62zUOk0El/DPCDJvIfZUHu05fSqT9uxw9AQc65pOnZw3b5taDT+PIp3UkYxvb/DoAxcW3pAeRV3FKYJU4gAqwZPi5l6JvRo4OiVw/VbZCw9jnQMRPhu/gpJ4iRkg7ZMrM37gwaE5zR7Co007EyM6KnpiuNo6r32IHiv7KWoYSWQsng6e+qMS0hpChWSVEtwU+ydmNgW7wtMpV9atpOoLx8ZMxXD7O8LpeThgzT2R8xUuy/xk91C8nhwwC+xjvADmrz2CPLQ80PJPo3E7GaPkfiyv3FkVov7J07+fln5cX9/+x/OzTpaWVn5dXFvu/X/pkGRMdHS5eTiIboOAOG08FPz4i6FUv8YAp9bHffpUfo3dBjXzpd6T96MgrpcUAxiknd6LFoW5ndAQoPMQDQRxx05J0MG/D8RgBWPenoRfgITDiLT3JDDMKs0D9qbxr/ImnS/rSv+vw/TLF1BroyX8KQBYI11QV7Jr3FqLrY0TtJjeeoNyqpCEBJ/5T+gswQU/5cjVGAXfQdqvMgYyAFfK/YbZSb6FXiGZp6upWdiffnRtXFreRAl60yiq3zvqMJr0ZoKhB01WCCe1XolK5cGIMaSLEO5yPyiZ8oqFAZJ1hay4nfGRVdS6HLmdZnGTWS/M0qEH2fntrWzu7asxsIWgYCWeBX3kQepfl+gFlepsNP/lmw7JRMc9TZInG+QIkQXPF62xWbs1UF6QY4OpFxoKRNozjVb4rUbrGKvwgPj2Z8TTo077FDZfdoMp+EsrASFU+Xj8nN6FsdPQTz+pa8kdKy3DqsF30ueDwsNV6eAmD65j6N8I+Cy80S4tQ0DNVYisjyx9YFcRuIx2E7WhS23FLK5/eTMin9h30uoO+ObNEjWDlaiS+N+3Vg1bQHG3UUSf6HO1eHb5S9/fv6G9U8GJB6dPWMQ/aPYvveTIt1fI8B4kdtIdu4WAGA0mPaLSs1kzq2sLvRUBYdHTwBFVfayYnNFWa6+eSgqg6NrDkzSPTjU7Ar0fTecCoJ77iMEskEZXs2nIvvvn5Yt3QpRnDCnelscvLOxnDId7UVTEflQs0bGjNqYm5G+lVy1A66SgsOCvTz6lhkDl42M4jACdOV6JhMCvJQm8XEhy8OGJ3dNrHuF8wjWdLjlcoCbikZU/z5WK6p2chtF679I06QiKLIH7TT5ZLWCPxlkKq1yOmnJLS/B7Jn3DUVpwrWrL8ZlS4ZV8rR9WYfqFtlP8WNzvNp9bsX1z7u/u3cu+qORANm7v6htj0hokrSDCdv3PBpYe41uKh6xjtnekGOmW8a2eXTuogfanPjOk7Zuoqi+P02vJ/tAN9ikQITGMO0RndBrARwR5hOgQEO/8NsJRAQcn4WmmC0jA4aeXapKNUAdB1H7fa6IlWy7esiMzGjjMcMjpGYItsAO9eC6UR7CroKwmUIOmE1G/JTdCx1tejc4m348iPMajdp5iK8z6sX2BlIC4yEHKon6LkIMi5rxmoWX1kEpzUrz1u0j3+QxPVuTcwd5fNTHUGtaVp6r59Z0tVtt69G3zgwzT0ioNi6Wpf7XiO6QGg+gUxPSyahw/HJjdBmiGB2KQGA1g780GGiUhmGQAsJAYR9FWfgAAXDBMiV0UyVBd3wmuXj98NUxQVjTYA/xwbVhPNlxWDMyJWSuIG2utYY4DD7Mj3N9q6y4vfrbgQvCBzUrzuxyvNSohi7JMVFbD43AjsipCqvomMEgoT0waiJkbCyKMKh6DjCznJn6qe1Knwb32OoJzkH8+WTDspVg94WymrltDnjxl79RdM4VkSDoHD1iEkC2PqUycVjC086W5lX81qrrGtt1SrR2NmXWn0wfaX2t4YTyTK2rINyjl1x3PNlQq9Z/m5fMepJxOvJbraWuh3XQwi4QkH75q2IiotHxNpVjGYneljEdSXEwCAT19bdfeSn5FEtsWKwPdoySeoqiJGV0lJWEHMVHYLSNciXQXP/Ez0e0eZpeo4FqsYxN0M0CWUle+LJ2vUP2VPLJoXDcv9s4+szfPx8S9dRyAZUtey1baRxg468x34zRdwlFoEKgARrwHrA0PM097PZZCEwGREI7rxXCoOe3Lhhm0JNBqRxaRZ1HSVx9h6iAlqrY9gv1EZdMQYZBX3aIfSwjtaSbQcAwlgKMAIM0MTJj1OJmg8bzNIKwzP8oFD2ovh5ZoTiThC0U71hAwxZBTm2Msu9VIZ/8f1F063CzYNDiaefYJn56PLQGbsk4cTkSL+MJkM7loR2UrCgNlabTKgEoHOKXZq4+baGhS6BUm1QOMvqIZMJi+kq1oHVjZ5UyyM8OGEdkKdjPjsFCEEgoUjprmVOEPvXQdjN+0u2KeJyZhANMzEEqLuKyWYa5fBm24t2kjg3ase+alYY9Os3fzmMgKJ9TOXr9XKnBGtoTtFawaOMU1cWPk0LU10wEwM+ByHuoZREP6LTit7krRBiC4P5mUkLTVobX4reh5CP98rkWjL7qtYt9p0odabu54od/eLkIECJVsfvkYO+PcOP1PFbUfvUc7osi05oqTySl9ddY3TwyVOgbqSslFmBkhA2C5tvMLbIOEmR6DxLfok2QWvAWb+BVb8zVewl8phKCmiOwMb0XIESlzXm1KJuHxTlI6PrC43Q3IYyXZI4Ea50B1ctv8hVH/aoLgml0nJ2led17XIqNUGxbA8cU1KjnfA1VxrMBYgs/AlOIGY7ugd1qGFaWkS7kR+PguLEvte9m8kcTVGGTVTI478hMjEfCV6j0aXa5pqbGP4HpePYRygU3kzHr0tvq9pZs4egE0Mozee7u4Nduyh0f44vaq3x9gC+Paz01ykCsryGzRSJ4hwa73D92Kwy6ge+5g0JNspKKeoK+MHBuTUj+hLv+VPHrWz/KtoQnlIUV/MmyX35rT3v2w6WNsDxGh5gMzq5gL69ByXEO4JYan3bFfZ0w7dfMudiMXiBFCV2oayuCjZfT0+f4CbQXc2cGCh2sYQT+ErKKOQQ3oLtoam49yXZTCdIyBRfaR0O0W/qL7cUCWKR6WzHhS0awAUa/jj8GJM/TC7wy6VHzW+R6Zori65GchQYUlMCvLlcgKZsqAvPiYYwCslbQDCACKt6daxgrJHnzBqwShJ60UscXvc3PcaYmaJHgdFIVGHULPafCXI7SixJcpvKRZdDNWH9vpXuhydYJHOxQkG/dY/mpQUg6HH8iIGONq3dpzXM2IpPaN4mY/k1Sl7iPd19jXK/UiEn7ojBcayGtbTGM+mGf0tdX0EYXu9GnO070WDIHxvNgBeLCrTvBVqfqtoHeAYig/qutLsLICHdWrG63VNy9YTeYqrS0g2EYcdjxcfwJJkrTSxlTxZUS9D2NV8sMcIboJfoueyLtBiEEnex1u3zKOK4bRm6Kpw+UFonbZF6gIlQsuTm9IbeEqIZt2WnBHNjBBsNk9KCJ+3RChCGAXGfUkBm2EipRz97EhBD3cGu48PngyebO0INrZsNYxr1SZuJsYBd4OuumqIQBo2WdkFQNChZO6XSG0Mr0fenKPrJLdw6ERR0islo6jJYGsvJ0xfJVFb6bVFEk+trxD7HdQwi8UjRPJVDKdIGCmYkQlfsRPNbm7d8vFaqwQkTL5MuksVK0EuVDZiEgj+83IIGWKBpHUUTVlqxcLEyYUBA6HflGvMcTORC9JK+royDire9vrVJltN4Znyc0H4QWd6m7QdU5SEGZRIibxmNlmIwUprBAoowKioeUU6GboI0/0xLtdrGvWih5XY3iRvA2iZQlMfoVsiEeHf4XIb2BaPl/cfetK1K6XI6URjWvHi069JGcs/VeAhuZZbwU7P4yMWMGP6CSbJ7pVAmXcwd2FZm8vyIKJK3eGRgl1c0Z8sraMvKYN6Hlly5pl99Ci0rNTqUeg7RbjUQPW5H36jia7dRzquWgXPLyUO69U3SwOuZpLafXEvGBLax84l1/14S7xLtS+lTeV8CH3t8er65u7B6h7C/60xt+qX5sL4YH11o0w3k9KlPtpBpMSYWlU/b27t0cFb6n7DupVUxUYuxVMwmcam/1KhVE4VhmsgryToWCLYywv86UFMFOOqCl9RLs4tYXaWJtTEP6N95fGEpm85B6gfe1AuGc1ZuAdIhC9jW+35h6atdOYM8RFAQDTCsTMH+fstRDNKcigjEevA38xXw93q6S8hAWxQZNcwGksrZRP62MMY3CwUfghwobXI3CfSUykHoRcljirjCHC6bVJNlDdLY/B2FzrpiEsp1ZodnQq0jTCihVybLsYmiSM0WZ8NSedNOHiEwOgWEbZrtqXbXtuCl1K8tOx4JzKzev75ZbMVFLghTTFPzdF5nRYmzGQK81GZQHI3pUiCeTnAiAjDLMqzXDcuu1oNY/pc0CvfJxyuh07ZGuTvs7vTu4QOy5jdMXWeXrY0RcXCs3rVGxkm6VdUZ8jLFpN+5jvqPqdN19Ivs29piecCCgHzcKmvSEPqDPqORfT5SEa58lutvoQEVcmKogkrNHWZOSteiD5XUqmwM1OT0JRfqTn8iNZO2FzuKKynk65Eu3Bdif5lYReaypIWaXYnJvnFzCY5S/XVrru8icnkt5mNoGdJka1+oRRWA3XZeiSWbvFg8XGguWg3UxicfuXzzAkH3vGjZ2ox2CxOVueMK0FcN3vcMq512iUp1hCCWVbsCEX+bhk3hcH91YbOPabRNbAuPpUTaJUizLvVGswviBzSaOqa5JvPauWw7bKAjzzitoFNeVJCU4soo5R3dwQgyAnGu6S/pYmizMBFv3nxsDS0P8Q+sNj+CyheINO8UczsFV2mVfYCXA4R4QWkXnVHoahMWTxD1hRxvssZ6DhvWauWfKWn/j5qX7BO7DzR9idXWqTNoRlx0SGf+tShJbfRqkYElNhGnuMocEpPavxoL+JMkXsD1zcw84fKSClkGIFVMUR7O+JXVrnu0eZrhk4zqkfYIeRIndqROdQ3nUoPdTVtTFxhqqmj8WmIkD1MQai2kCGhJYuCL9zCZ1rIBdmDuhKtIYzvTNuHsYwWAqEyNVsAOl/xtR+rM/QtqwHedevt2WIaCcWFSQYNI+pIOzH/suR4gLGzVC3SKXCj1OqZrKdMYl+riSCYUCzCSwlbuws7Z9qZcRtzPIJqYxoQVr7gGbgkHUkJRQhshBeU6Q1gTstiN+SAO5kXGtsEFnd8dP0nhDjRzxbcxPvRFGQ5RIwIdlKcmOzNWDOtdPyfjTfDMEqlc7IlJxYhkc8VuzGZuGhOiBZ8pZH0SyYy3nFLoizk7QNXZhUEWtYhcHnHTTLwcAGR/VlZ0MBSP9npB69AosqbBvZBPSRXmsa+dv0s2+O0B5vEmRX5aSyXEgGEWnseeOpKa2hCpqLAz5vwKtPOxvnZQVbDUjL5TXKKdfChyywOHztBA0r6jbspJSrSIgiSIuTtTHFwd7bXTIndacvfoPoYMgAQS6h1mMMVQ2gagnaLy7NSFCnEnbs6Z0PsACSvEJe55F2SbN1BdmkxBptTR2gxccwO6vs/PxP3dOZNLfIo5og4ynxmM6ZO04IZNPUM0rTOHBmS1H+aJUNFXEqxmkqSFdvRIqIOLE9hkRoT3n+XxmjmB+vIa2cdqw0A9Vm8tKqYpSBbnOoY4zYLVtwypjO/nfibuqeLXcz98RHExiVb77t8I5XyBbxtqhRhMdRutITyrXEAVJya+EnZ1RBMSzAlSws8KXmQb8aNYiDlqVwoMsMEHH4IuCkLqAeJaYj8nBSEeK60861eirndl1KEdw0E0Fv2ANntXkl0MA+H0oHI4ER0NMFdJvriiJCGYRbvmdOi03koZevKcfY8QICbcrsDER/ZFOCvA+lE4tczkWVvuModNoYKpdsrTRnMeGob/SD29ugtclakPAESUrNPvNGYfYFdfeK3ORvrBZqfc7hJXt7mStRy3eYpawkWsh33T9OPxiAFjAwtwddlmRo31Zz+ZkVxYBW6+0AeoXG26yRcZs53Q3LKaOJqKgolq9QYfnp7AfJKTSBBeMDMBQwMtpIY34f9DA9wO/wh+5R40dWk3EcM2siXVYzQnESb2WhykHLjCJP8P1zfXN99LKLzIySedW6DmCer/jTSS8E/SHBqBukqfYe1k3a/iBTSugpkunWBw6YFs8yRMbsiTkgxDlWbHmTqVp0QWbZMFLrOMdvxWrVgVy5V2lOX+kZFPZpDDZvd2MkSpHSj4WtD4dabW2tLdPKa2nbOKuocxxdTxs9obM/HbETeRCt3OUEWwKZ1ivl3PaFimjyIWR54VMk6eIlbFSMN2c6LnS5ky1diS6T6RdcjMwwA6yHKg0oQbK6h+rXbS6mWSuvRe5QfFXTxzqjyzPTY5WCuLDdS1P8i+4jw4KGucI1UoIktwhTIrrPP9JdrkpPImvZCYVbN5i2WC2kf+aMIdcIP2gUNuvMUKmiQGoQFrVolA7mEMybE0LLqt3DkKldNINdwWCFRItus28hx4AxCrJGAhn9UEPPBfbSOYHwvuCWGmOnoviCoLYMPCelUI/BYvsf08Zu137nJeAqLtjOalSxmY4iZ5wcKVmuS6nPbitJqwqSIZjqR1EQyEiMMzAyIbB78Qa3p+qTqO6j3PWhLdOLIKSGJj2a7n2gdv/W/2OXEzPxnepwgBRKQ4Uy/h5sUZSZzKbtsiXVZmFk1FEKihmHKqGaEAcUy/PcRVfXNkG4lwmSlOTEmkBkXU7ofRhBySxVXF5fJxTM2IpR5nPuP7BTaa33VocPOIQ7CzrAzrk0ACXDpDKKOLqUBKeTYQW2B8By61bcuXDBVl2EU6S/ZYubbpqPzT7s2Ogk/Nq0YexTvP82KliHoo0xpLGhA6fTceo4JYxnwY48MmdhVle1kHz6rmb1ML0Hg5T6CoUFaVOrQ9IyzusNB585so1P7vDezuiBx3jKhMqZYAY2zRgeQOYwSnEoA7QBMeQWKdJ6eSNOJhwerP+0e7G0d7Ikd3h8Qs/juN99UKUCVBvYWu3ure093D34c7DATJhp9oQ+4ff/LQFJbWhtJ8RDIXPqOMuvp6GgDkgUyYGVin1RMvuTt6AWuCDaAgl55l2jCVxDDyo8BT1pdiUKSqf2QckUSEV29QDw079dikyibhi5klBntJTQmMpGzGHWZ2QMtLLSNcHRMb6CdKr+mdl8PV9c3aKtoO0Pb1DtuRATGFdtT0ydQdE5Q8n4Z/IuwhGU8NpWqDehXTullcjvjYZFbQ/gk3KGrC0aJavh7l+kKkktYcB6X5rmVw3xHygJPfULvfeQaCH7quncp4DdnV6Y/wUBKI4qHFwWWOufrz1J6gRxaUjxYWsT0ZN0wtjoswWOZJ3Nb+8bP69uUv68i7r8w4PgigUegFcrhSEbw9mAcaBPNzxgiiS7EBR89P1dLfIm34bl/6wnMGJCi98JEHboUkmn+LthRQq1w5ZoKt8d3U4cMCXUryQ8bMh3TJwghRPWR5d4u/2P/1p3/++xTBOqS9AtSS0gvmA1xRDFDkq8hvgx2KdNYUlhuWuFpJuDQlW05HT/krEzAN8T+0j0fkEKQkUSUKeJnStq7uru2vu6Sa/Pvfzu5gmxXMzzjLEhOk120dLcqbTFZsyZ0RwS2LJQO4uhT6B7jRoqVptzAlK5eY3IGN/ciWwq89qHJG3ITO86GUSHlaNZWFw7hXzI+ZrxMxGwsrGlLrMhAk9VEIMdpQotn1KfVRZFY32obEcDkKXm+JadwdQ4542hI+8cONsFrlIyCWbenJaRa2InmvnopblAS61nwTiuhOaysV/RT0bqfR7oL9E2L02qKwQW5nFj/GNhNfWtW+pblUQJMBeG7RP6D/AxdY3ss/r+liSEEU2tTrwPVfAl8fHLeAMxaNAGtgXQSeocC5+UZEF6ynl/d3V3ffCQuXbBU0aCHJ+N/ShpnBlFCuGQ8mxeCdcw1gu0eb20jZpD6WvXWz4A0x0frp7gZDHXHlpCr6t90q9gGJq1bBhvTL74O77XPcDG/MipfZcQT0KQlaJQMAPKFEUS0fmLV+Jl4JTTPakGRLuIVaSRYSYlVvrVgKCi90MToSBcoVqwm/mVGa4aGhBLqPZ6l9wuL2EkinStCO9GLpJwRrMzUhJMTyJOpqDARrSZlW+qXeXTjc2AhZBNpYA8PFpakhEVuGS5ZoFA14jyThEAR89Yzm7dsMRqKlET2KqrOSc4maFAXImNhNYdb87umgOJEVGQqsfEqYZ8GoMWukkSRzNRohW2ldXrriBpOuf5qAfJyUl9xZAOCV+EOk8QBoeNG0d+ME0nDxQJEADE7bXyVd8uC2d5BmLIY48K6xOWiSIf4Jo24Et4tTcJ653RIJziKCSr2vTXBX33UpniVl4QyD5LtktaSwb41+5ALliXPKhR0JvinXkLd9RZeQ8EGOh3Jgn2eMZfa80djaFEltR4aWp8vkNSzv7BOyFcYRfhvTMDCxMTOrcHlBAE+XckgWYKZCugcDsGorKFwODcEeDlCXqI8eo0PWr23PQa8ZKNSmFnpk9nB/nuaqnBAVhOX3vBbPhUtwmGU5r/OiwKuTjSoekp8tXYxnL7amEzOmed06/hYXKyQCdphrAucfF5iO11P2QCtzKVnuGhZEKeRSN4HHA88ot3tMcuhs7mwn0SvSuNMb/fpg/Cc5h9U+x5enmBR08OLMbzGiAdB8eJG+tnpw9GNeOwsZgIlwUonKXp+3cIMXqbDsL/8sBvngfU1Hga3aA96yhgZWxBUpCNaEVv1RGgWfYmKTUwX2JMRctNLUIaMsiSvtQUtXjFzHxjFQGUVQ9lS6MFcgwIswPy7PgsBlGj++5Ay2GC05GMCPpavzl4wu9q/XmCUf+Xc/wsrer2WxwoO1iTmShMJZBGwhx1RVQeiRNfL2Pb8IZPNihOTDzlDZrHPeq3Z1PCmaxeuSg9YfJ9EJgufEXfL8CkuakB7IgZhtVbxYW2OL7yYbRAv3C1tir2SHxmGxQoTR0SFO7o9hWVpMB+YgWuNWdB+YaEiW7V/9kxeoBrkgQGtCgM5vhgR8av9p8bF5hNO06v/x9u3dtV1HNt+z69AGr4DkA16YDsnOImDJSyTSJYuoOTcgCwhgSSGJeCwhbEsk99+55xV1V3da+0t5JNzxrDFXq9+VldX12NWLv0+YSpoLVVSMqGskXPajI4w15JULTApIScYyoWTLdmrnyY+gteWJnVuCGlG4FvnFH8C2cLxcd2WORIqMWsD+6ghJRcR3asdcPnxb0yEppAOIgf9TSZKC4TJh5sbB3ox719wofiJBzWN5lb6yCSuN1SLc75s4L8SCOiQO/70vGlxGbccmJD8yYrgiJP+XhLnXmCC7ACuQI52Nn8RTFGkO1f7nGkRqiknqkykP0sSdE6M9hfmp4yKLZvgVuTuRLvLn1yXL1E1MDcnBqnf0AaE4tKbuEXlBxauRZXCInwKmhawN88oBOIcO6MeTggqYP6UUsSI4+hX3QL8K0zu2IPIYvQXZTEqzDNKxgai6hPsrN3JiUDKy9Fq7jdXdcHFW3OPmFnwniU5Jdo2wbsNQaH8FKShe33Wmx58yBvlCaD1xfjxcjrgUCLHSfIhzgFwuiJEuI9MVjIShYl3EZQZKvaaicrHhbvvhFDi1BexJNvO//KUvfN3JL+WZ6E7/nTuJiFagHY80EZgKInaIKh7DIDf4nZ5DOtCqwr1h0VbX1t4xaqvsjBmTxY2FeNjxd9mEo72pTxCs4+x4XETp9jNB9+stwGNKxHQeDh5RNsoTXr4xMOj7cIclNPUAOZe8Tn3rfhp+giuERxZDpBN3pyIR4yXsSooS3ajys+r+SUNmpVIe7M6V7OLfQ1ce7wMF61BVrIBzPbeS4+K9NSkduEOPyDj6XWEa5F7y/neTmw4xmRzkuhq/CfDYrMQb/MhJP4aCFY82wv2bGPqOVUeafQPjyQqvzhjDFZWbfg7Di1fy1a5IhwUVIjm8EgrKH2vR8VPKK2k6AK9LdQLLSpGPGswU9ua9GzO7sjh6NN/S95YlQcaFTglCYEpaKIZ3fxCk3r8cLLOw5RBJ6gCOe7q17J4k+lDjR95dfGc/AceFV445IF+B6dgWDdwk039spH2I4xep//SY6lHsedw21zFevEHXMKl2TrLd7DwYVSeuYCODqAa48qYvtySATA3JayA+V6i1dBRWwUtmPyI7rJT2IkZKLiARmuls7MUS42Wz8puKbrVKMEfU72rc8Nh66VuvTekftehdpkKo1ByUJ6YdDEmRJOA7CmtWWlm9zAxeBeWyaJeq70faIG8EEez7ObYgToenfgQtI5dVg81L7EIygYGP1F7GoAGfmW4+8XPzksYAa4sj+wo5pduGI7SRgzDrCG+hQyRZtTb2PSP6jzck5QTQ2MeiQ2jtTgH2hka/03/Ohu6LAxG/0LyalGWwkkZwWGvoVlgNcgfkdyOy2HRCx4zSPVCYTEaCRc4VJT4eDwyxMfC3wkxSNkWK3aEdKu+W4PZlNMXQBTgyAFYuXtr36zfg+OzvkKzkycQVO1yWJ7CD4ri/k/jtoCSO94fVreMuNMkCiSDtFRfQeAtV67vHhydIrbXkE6nMq6ZfhJem1yKfE/mGo3beXdFVTjeeZBHhCdrsMgJvSWlssRdykTUm+TmNLnkGCycBIDNj41VfbdvWhYY1dGyY9XVr6khJOuspURTKD9NGQQugnAYMUl3rOOSfm0GVcuYA4M98AiisqoiUsypNNhObWOWUwz7lVM5bq4pjhSGHxskpEtboqKioVkRJ844ulLvzrXDuaRhUUftAn93H/urboWPirnbCzmZilktt8RoIBszzmjjpGM0g1OUJz7NPCV0NQH7FF8VduHfjLELM5hbkUOeEYbmq9MtIi3f8JpsE40+Pey8gbPI1/Y2iHqQq8gILYlPJhcy1p44PvHI7oYNZrX8osIgVoy9w8N3KVAncUsmz3Q8+xv4NOpiDIknRfNQpPLs9AQ2Fb/pWZKkMUCeJP2tq9QLp0f8UMOmmHA8y40c5klyEbd3uKhHD5d5E6nQzpzpRKilXh9Oic6kyZGZMac4SFx8Fs9i+Pi4nilzxB6HJ3YFFgCXu3ZvCJMTt13d2HshbyiPz1wrV76k9+/AUHb00vWm+LUBCaXcXkdGL+SSohmVX2853uo29OzczME0oN359hARK9yFcMPwjJhVVMrRUXafz+A+TziI6xcPDO2Gkc7gkXCaYY7wdnJfuSSfUy6nOEMAVC3IOI7UsQv4qGmoY3ymkWdMB/rkXHG4+dTE6/Iu4Hs2NziICN3JugtoeU9clBatGuJnScXMdmIsp1Sq8BC2CtO1qlVPc5Mnd5bUni5ch2aNZ69sgxXdu/KDH4Uyry7uOiF5cReKjEe2pvNwhZp+ynjVhn4tHmDDh88rQ0irXk/8qijRkEVv4er7oPIL8l4NIUpiGx5yrJsTGe9uPDRytCWrW3yx9DzYSHiHiXXUaLGBDD7z9DCiragsd1xfofgdiXTVttEcYhIR2zgms1Bi0nSuT2ZSHUjhV/CQJ9kZKvuW+BD+VU8QDKYTUSy7RqPgfGkQLaME5zcupdwz/ThYCiKhuGXzoRfsivNDwHLJNAuVLQQzafH9bFxc7uWWOr3ZrAh7O2FCmLBBRZht3o1jMA5kCPjWxavA4aki6mNn2e1am51lXppAS12TzUduVJCVTZ4p0SnXpgD3CLjOm6xxNd2Q589TZllcvQ6HuULQ7l2pubT4V4/vL0Fz5gpUf4YfUHe4Vvtbz2V4mZaA6BJvPaZp6o5UOuH6uSoFQA60gSh0SmxoHLsanVNRDloUcl7WVWQbrL1QAdnQQE7oWD8PczWXq4AE+rDvK9w9ZlBKkdHeHjBFD4O/6QDSUI3iEntqcSoZU/mUY2wZ+M+cqfLfLEFXUa2VUvy9mYdls3vEQnZPnSbsUedI46TkqtK1lYXPz7+F+YwzeM9eNAbbuLjUs7IKk8/PwP2FRdVJGTilhoTGmpyx6/OxE69+lEqnOKuOi98yF2FeYw8ZM4+5k4/1ha4b+CtsB41AcQAlGbBTfroYh0xt/anHFeW0qFOqi9wZQ9fdNnVGNlZNSeGS4418RHIEorUKtPMSDihU4J4evyQFdmglEsZEfRaTk3cyfZlP/3TIpOgyAhIJaDXsBoCizcdiOu+YtBfGhXQ+D9KXitZKZnpjLB9vscm/9Y4o0nXf9j7cx9H5rpkuWOqgfnDkGsHpKojikeVvTteb6s0cVRS+AOnrUR2LPiwaO4pQOvfzrCMTSb97WLmKH2CmI141PDhz38QDEQIMnGm6e/HQPGpMUAVyZi0tnqJJG8BXd6aD31KSg9lXM0I4BlmMQIIjr/O97HG+H5LUM3KcfcH+69cm/LOQ3pR02IGMON5s/Nw+3gbvjwUTCthBtmMHjBMyuZYUJRX3V6OUUpBmGwWRkI7cn0F7E1XdnunbLcm5xK8NqGRYTkE7Lc9puWXM4dkbiFyM4VMHYr6YNmAiEHobVJDfwc9YQXbX3jHKWfW/IVtLpj47kvrIG2qk9Xf6sLBEu0RuL7sRndG4Qdp2WbtsiEldnVRwvsM3pgg/5YG7VwbWWrBU7KzjZPFgaM6V8ANx448fMLPHCrj7NvaPvx4/i/0BOcBf0fSBnf/4R3o0w+HBdhK5I/Ctn6C4YeRjSfQH+tonLpoJwqZ+k+PIGwvtfWYuft7uVH20jFxwoA3XVsNwUHuJgfyhN+lwi0c+18uKYnGvi/C+0F8/FPmyWY0fM3WzsWaTctYn5i22LxTiohgHhT7z9FaKrYAvhAbHrGYg/A5T20yxBbw3sgMHSctDdd/TTVyuxVfGmhxcpQYq2f4CqcJ10MfnQ9VRYivvC7fpAplQij9xQ2hLhQnbzxLNU0I8PsG+k6OmQPR7R1jshVrzQS5CpP4EE6KVQX7sHyTvAH/P0jJkGNvx6IQprSvBWyPNHD9Fa+2GhNErI0ddzFm1CbPywSoG02LZatzPw77BvHLYTgtLQS+n26uwOixYOxxThux9cGo7hG4Er9IVdbp9H20velD7ZYegEVHaz4InrnK1hZ2MwLbGuZkMKK/bqWqQd92uxiHVBxJbPjwJMIHyQryV9mazXDTCy1Rb49A6mDbl16SpNQvhQYkqmHmyWDcUS9MiT/mOe6TMudeuPim43c4jzDY0+qiuhapUYfUerWTHNx1tmkaW48ZwVAxpGUVXCBXv0rKPRXaSyGGeJWA7G0EqTDlP6Ng3Mmy5upQdyhQAncEAyr7fOs+EUN+eBZ3RCljuUiw3GcEgiEqsQnu7lTA5/AUjaVcLYO7Uu2ThzTYoJBvTNd7wbuolhV3GG7jAY+m5pkqH/wNy4UdvdokDVT4YJVdBpwuQbbD5xEfzN94EuzYPJP8NkVpvlw1rWnfT+crg3S1VZ4EK5AXkRai4LBdnES1v0gk+qK95tjR3E1MLmwGd3w3go4vXRcFGG0DcYeAXAii80669clJrBVnU9gx55TxUtHnjogoG5RFbbS1w/llGdrTYEMSqXocBRJLaQHbUcdYCsLpSwT7UXalf1Y2PY8QC3wBxidKcTJAA5UVUXo40ViUxb14D44g9wniWRiEkJdMo3NvY2rZYMF9utIc60fAn1w//SjFovyhiMSZsvPgMYu510MN6zI+0c4gLIcb2TvqVVPc++PLDCdRyMutjRbrDS7cRjKzYEb9LfphN/TgCVJGJcj6f1x3XYpXMC/jisUVptwIIFTh3DxDIpEM41oyFndfM43DcK49bqQQuyqtzT1SFRxeSv4tPNT595fMUgOV4EekRFCnlKlQcVuxnVlN6TEHdnjU6RVaNHtYBeYkpVBYc+h96sHszOrkBHB/JEdJPba59v7WxjVh/0hR7bcBt266hgeMbeh76mnCDjGvX5tonmyfPLTLGvoFa1i6/Q0xPfNjc9K+hM3Dtin1YRBf7JBQ49jL4A/rVvF+JtL6NUQQJB/3apwLRu2MHJnyZSi5+AF0ZTsTFz9IGHEPsPtksx5MleB1cCaqCbRvUEK1sD8Z9Lb5aUh2u2BMwm9VDGGXVwzRYNgx6m5fRjXIjfRPZ5HzoQkeD+gEYEh+2d2OWaGPZhM8JU3f5DPtVmVy/9i/AqNP7/UupVyKhfZycnx98i3Dw41NLZBiVwCcdMdQgXXuI4wC9LvNQMj91/Yp1jH/jaZtZH1xnDk7XkX2V6nfWA/aO31ZGtDXfq53aBjutlIf1l3M1c3HYkbcsT3/MVZdImKWMEbB/PSTf56+O4Ut4H2Y0Xyb4VSgWv2sDtw72Tp9Df1PGHOFautXQEl9mUvi/nCB28g1bhSxiPJAAw1A54D1fPRFGiclIbyMIKNw6XoOWzi0xPMJgUKMdvZtBcVFF4A9RcJ6zol/g2Vi9zS/GWivlPKa6IvgFM0CUKtOZe8qMtPX5cvPrtKjjo1KRTdSgbzGqpUS13ouJ2bJxAXZLMyhKvuGfd0ycjwqJoIt1r0IJIcKP71WEK213t5nvswKLOplZx2XKTfNhXR1sqyMzYR33aeDFh+egHcd2BKePvmygzfgfHhmmRN3HKCM1W6mJ0vGibZZ52XZl9iX1rYmUeEqIYK48MYidusOiOSPMMe3LXlr5DuvF341Efwq5YdEv6Juj7yUl1qOuPbDX4UlyfAT2yODbMKXhiy4lNTczPmPXxR9zphVFa+LdMzJXKRpNwQd5ZkTT57ciTFEl2XFyYWcPk77zzNRZe4AlfoYilm5C7LmpzMZ893dZrjQ+1BNiGpKMo1IEW6Fzjo92g7fF9LnVcBwN9rkrlabsPp4IzUwh0JxglD2hUnFYoleYz4snnnSnCiZ3R0tYyzt7u8wMUj7j5qJiA+tNq99qeSzxTvxEA1Xf8hmd8WkftxEdF06a4Ec9s0LuakVCS0L13gseUYfj0kyDgibDCaKo6Asw0wjBGPHqsKEEzTpr+FHC0w56h3gTTlfh0NeEyqa206uyb1wbVttMHd+fQgPsTEsBbdAtwArTjOfo2DbFk5WDs4VNidtsm9RWfSRoRJJGtiYteZbjZcR7uVuZxNgrJ47aKokDRm5axy4eQLnJA5ZnXbFtC1pJ3gO71w0vtsJ9O+B2GzvO9g1iHoXUJXzIkXSoz0/fnbw9HmY5tfs8JzdlGbJ1FLS5cfc7Px0Tp5ynX2Hv8gf0ccCGcGiU7Qd/W//+yfr3hoxmeLtLhqSUuM1/nQFsBaNrzqMdC6n4V62yv95vBrT4lgg1IMFnESzLn3RB9mj4Jk1OE2JFcvDbyEXrbFEUyTpVDs/hulUWkCavYgHo5Zq+8nCyoTmw+FGzStis0BkkjCZXkIKDZ9v6pGxBnthbnwuEWl8AherG0h/2ll48fv/l5xcFi0rPSwJKgC1M4EzGqDurHMwncE2ML+K6MFrqm5kl7GD/gYwRzLtj1zBNE/Q6f0nhsn+73vIP6LPJoarNNrBwRWZfE7SAbiQryjWarb0H9GtyH++7PIcLCoWHEAcC85sRxdDcTYrGVIy/m+70VD9YQVsP128PUfs2vr+z/p8BTWemXsfsM0Cize146HxOj1/78zt7RLzY3yLwXJ/yV1juNeOvODbXrLLBF8UULxRNaD8jstLTffBWUVzxwoP8m0Typs7ir+rX5je6sVQu+LJ6QFfk14nh+a6gqQV0J3AkgiFalIfJPjU99GovEllZOQN6l23CWRfh9qBYk95j4erk1d6tL76EJ8yZEtI7lS3vH2LLhffTq4Of8cyCh1HcTa6LxASglJQrHZOZOH2yLxgnyKi42Saj0C10Tg3HuQ6xZ9bfmsInoGt7NPU02QtPaZH+5H2hHuEHMP8NTQWEpDUVKmupPpHc/XxQ1YziB2Cje6TcG1pMRojx9M8N7Q5h3ruGycrOo6JUt01RRBoks9rjd0Ry2P/xPyZLBg30VQkNoUMvCPiT97la97qPfnQdICNoFhjd3SyZyDIYJw4bkEXsI4462TTfsBvhUT1J94joD51nxZa+7DzAJ/pHYumFiwVB9KhrF3I5a9b0JKCsSe1YBOgb2QxoTDXqIZNCqBNsG4fD15LuFn21iZjWHyPm7FCZu3FVOBpqHZJUmq6cJEj9uH3JAB/5WLK0HGlFL6ZIKS0GRbuktaMojXlpERH4ITQpAEsTUMrADHaBjeiGEst3EmcdWx+6l2rU3olKjKONC6HBLEsTXFxXVnH8MrHUgy0t3DL7g7JPFhiino35Rthe3wC8htIevicnRdxZf/gAPFzOhTe/CO/C+2v/+eTeg7t31+8wqbAneiaqUuHihR3aCW4BU3W0D290UA2lYOn6Kmkewv1YLxDoRj/C0RpP9Ake6G++D8Ujx3FqOnd7lxooetkQwxze3cLcslAvpbY5fLs89yBwtqgZAPEL4YVc4BVw4OCVc/DiBcfP9FFeu+dIljQzNeV8ai00hhJ+1ihTu0NERLIgM8uJIPhHuf3KMjaf/eM337zjcl5YAWt/e7ylPcOZe6omezmKFBxrzCupClmzCIe2lrnvzSq72uTWp9PsObJ11bw+5nrhmr1v2AgDqTEMRngucVLMLOywmcevf8KgOvAtaAzIKRp7rgsfU0uxgmeoIJ2cuAc5Gr46R1Efg6p7ytBoApQQ6+1u+2Z7cKpfabsI1GiYhpUFRd/5TUPLH8CldyUQZLn5GjfsnQC152/Pm90Ulr7hrwenBG2DS8ng45qof4igRuW/XPOKUsty4NWy6T3BCQpCdMx6szA1Phot7UQOYPGm4v9XbdaFywF6Qw+r3FqZXXNMNC8MbCFWeZVGKifBbNXlnvI5RoIs85HIyZbSusrQ7yXVuESu4vlY3CsatLa6n9xF9jFMgTewNcbSBV8fXcwtIJV7fsVM1XBJgc1hkQcvf7NsipX/yMeRiQi1Q708hqxAIzFFnqelnU9N5YHF4xj7YkwA+EfyHY7owWTvvF01GgDh2rXJAnqXaxPdSCLtbGfa+JAra/VBcAdzxO24L2f13EwemdC9FTX4wIuOT4vdPbK5FymaVoqqKZvq1zcgCKOfiF3W2dyQJcPzEtnKw6E2fGTZZPeIxVxrFM0BJlxZOydWa532Vh+Ji/ASlbdXC3JnzChvdi6oM3Cl465txJ3SiaTt0XgDKm5nsNTk5WYz+LR9ob3bWLejNKOvYIme7b04HvZdqRuLTUZ8Vyelb3bCqvAEFd7/Wrlx1IRi36VKgaILUyvocBchG3arE0OzW8viXz5LO0Tjwea+P6NwaNq7fKg8lrpNWDMQHBK6mQAbzl/hCbeBUIuW/VOg0g24WwBlj2wVGpUxZy86bw63i5ovw7MXFNmyZkrXL25jUmIOs2mYFiOSklOhXjLDayeu+eadmddxRzxSGve80qFtUa4sknVVoZr7WeSmj3QvTRqEstl5LQ2pNXRwqeiT6VwRCTTO3pLMgeqDwBn//U3kTY5amvUQMbBlVZRohR8PDhhfuAB/eqSM1DaaKrC7i8u0i3masnBelkVfIloEfakThs00GKrVqWIpVVZdGh2VEhc0Kxn55GWUfHgy5kN0tGUGNtBgBdPV91UR3ezmONxocExLNmToE2zTvbjiG1RD9NPTbEwXvto8G80OzneYeo97NnO9mWs9AKAxPcrmTLmCYTPYsWnNZsn00cfl62Ns8AdHx2cvXwEm0s4cPGHj7Airpl4xWH9oT/PGPrtx/SbvWaDriGUChm0B+SMFOmHL0q+Zw0UlN+sEyPNASgU0nr/te48HBNWcTSObUE18aNi4PHhAqFEAILf7ncduRMiyofdJ4mHfv9rDJgGR+hovZ5DRmTllklVCzbLcRlFMNTNUif9KjBS0MA+gEqnuqvWz0ijGRNrIRa4pWBcO3sIdiTfFId0HPLfER+rDbRnpmIOAXbZjloi7SZNeo3vK233do2UPEkKVgSKZ7IOdRXvzSq8GnJ5hBGcj27OsXaNHkpLTRk2pRXN8YiBnrPWg3Ggs9BH2kRdTE2OppxGa3qYtmkVgVTERlq26vKpUM96UKWvbKY4bd+Vnree0Nb7MAKc2nrY7INEt5Is9kzypRiyFOUkjsQ9T0f65KoTqwHup0LsmSXZpoPZI3zYT4ye4aHDggs5IybvSpOQd6UtjFitdOWHW6vsTnNHKLfLmh3Z77Gg5bTOChgupN26fAcL7iHqGVsr4SOligiMI9KtNxqyKsvZB2nt0tPcT7u5h8BTfELEISN7NiYR+MOn+f5ukgmGm1Duhqx8Xy0xx5Ky2x1yvXNRI9yVt2LTBHRpKP9Om0MxK44gPCM+EOBQ2kkgnVGKw9jxRZmzUD7gvUwmv8qFrev76GKgR0C1hz2U8HflTRMvB3S1keDtZBcoTUxsr3csehKZA6o+0EcSQ8J16uJGOWP49iwwOUP52JUA408tqXvlGq7Manv0snpL82mJG/tjs0d071qQxtpS1KYnvmZ6GrMB7UxoKGDto9aj2Hh4tdiZnOqXTh+cUmaqF3LVjE+yPkMOyExdcfrBW0dXEamxQNZPc4iWTxP1nFC3yid9fl6flW9N0wvyry3RIoJIp05U1hd4HzpuJZOEdK6X1J/TgJEzJj92i4/SVt6VY+DGNcOWcuf+hwJui1ivFfgTrGlOMRIE+JU5LtJszxh6hJJKv+wk0tlf7OmxWXgtfzX01l04LKf9le8ithGxoAr2eouvz9EyZIQ/OypYZ9qQmZWUzkKHFsMKnOqLYYMfB2JpQUrTAnbWjuqEmRKi4RD6nfonKLdvdfEOL9HyROtoMLqaxnGU4H4RjYOBYXesUE9vq5wOPGH50OrkeL2TXmLEAkiVi74x53Pzy+vDZoHDeHDjboLtueYxyHmzeWd90JwJuhzQnSXPHH0vysjaXg/CwxkP7kR9Sq8XSkIxie23j+/VNlfYMeeCh3UMGAPxdqnUzP4IusBsyuzl/LREv5Bl8vPFQ2S/Jx+HysATyBmZfVPC39YfbT759cA+NpteD7Se5aHvtDUBoHNxe61/HfneQ/xzCll26O6WpiczR3KHahANUvDh4AZlw/4AA4gZt1XinJ+GuKdLc0y9TpI3ooBxrJkPNuj48tRo2+5ZAfW5vAfTfirCSowi7ykVYGxfMW9YulqGjtR9vjx+dQBy4jWlZWKxFghgLQrf1jrfuGiS2XIPrVcSz0a+EQO2uJGle+UAUXAXkX9rdRz48QfLDfWdqQNTIcrm3fucu6Lw62CAfilxo7oFcS+5H03w3Hja3/7Z+Z+T58stf/JXb363f/tvWo/vxkgGnnL3xx7TAWCXf/L/tddp5bx3kFF7Y3QjUY1uAa1qSt0tYsz/OyXKqVr/6WyYkaHeo6Zxl3oePwmo3eBIvky+zNdE2bo/xZKojMoCdPDjwkXQlsvnBWDwWeQg3ouh6zr5qTlvlwNkPJWOvDIQNiWAQMotNHqnzUGudNdTZW33JFzF7hydb2FUXw5unmnzJg778HPYsQ6OxKlwIt9p2CtGgeBs9vNtie0e3gqVaDEobpdJG8tp7shvWD4Qa49tdt9QJTFJfHDKlQNyEEA5lZfOuxdLoWGDPPTK9msydbzWtLU2JfSA/dQ6WQ+Wbx3GySiBHzXN+4sGljPIC0TWP7Wa0sonvp2bVhk4IOztlQ/PbmKOOsoOPulFJvinqcF+A3R4WEFzU020PPHF8NWMwXxy+xEGzd1+Th2N5KqoCRFalKp7y4Fj6YyohwRQhH4pgilSSh/D3no/oSbPWNNmDGpvVmWONaSwRpiU9bP4KdrdglcIhJtX6DfMD7DEfVXFOo0wI8Z6fV+8rPIauCCENDRsZVcNEjlpHmWAgcrS5RWlrvci6Gns/slMcykDxnrpriFpcov+vPjpBJCbCgLPnmSP45nxaNhiqhFIGk2jpD32sa4KUlAuGvaG3rZ8ITPxm6lh3s+pZvkZf6RgcFzIsx54WMz3p7L72BnBzil9qwp1Oc4zxu4+ebhOfR+BaXpy1FRgXHnAm6KJ4OMX2T0WItTprB9NKTQNlkz5ta/FQ8BrtVkaIdbRtBtExcYwQmDCbgb2k+Lq+N7zbweKM7JF+/PCuDIWSqWgqo1gvAehS5Z+K7+pQJGYv/w0AMtDk1ozaBRLGAjxKnIHiRGDsbIB8YmR0OYR5yTNVnRRFbuIJzZbVuNrNDvfoojGstOpmByD/ET87e+syPnbJ516ME2ePIhJEm+uheIr3r0kGZ0dFNvjmDAbmU1W6UMsjq64CRiDVFrkhyRIj/roBAlhwe3DcHEixPI0evURmKdMlhK9gQesf9wHE7yOMkVl33TtRZCXdJ4dPoZk29sVGopNy+pTF16vs+iYPNDIK/E33owr9TfeRa9ft/H8D3ObpEdRik9zGmmxcp8Fy2450/6D+pNE8rsWmII8dGgFPgAvB1JvB7PkbJkTuDJ5bumQPc4gzfmtI9O4u5AC0WO3ZNMiDTfEocR1c2YgC8pdKONNkIKUaz+8MSljYib5L58acwPYVQ7HKaIVF1e/Rn9k3Bl8EZYFZj9PWzZ19ipDRasn7nlNJXt6tCJ0V6MA273wCqVMPTQg3pGrhH5TeOVTUN/ePz569nVhjh3y5L4cH4Cllt9lNn51hf0OTpm6tV670I8Pu+YdyK/L9TXuZNpLeKBqYxnXwmQjNtqOaxzB63i+k6mNX3VPMKtg5vISoM6APT6RoiMemU8eN6LuIXrZyj3QV4t5IIr6iD40x818dalj4FPjTfuYMJqFVSWL1OBV2SrkrV7Lb5uUWQ1u0/BBaYqzkqTmrlBnkFC6IvbnIKb3z3mSzgPLy+l3bsCCB+IwnPxMBBk0mNCfhbeGUCKnkm3fCmnWNqnhsdVvTGWN40B8aXz641OgB6YLw6EJxdskSr82JizJoAkYbkQoDP2Rxobuw7DVMhum5GKndZAoLJe4wNwv7nsyUpl8VaiU76MBPx2dYRJ5H0+aGLPUZffZeIabRnL0xD0aj+ja5YIwqyb3McT/LMPUVKh3jc2kkE3sb9eUY7HWJQjxGq5jwzIfHWlmoxP0audgney8AguBvRDrJYs0rrpjljQBJakMbSknm6xufT8dh7ESrUrw5cLZohQFl0aD/lBojeB/qoag2uIKPftEB2GLvKDOogZm12lmJY1HlfSanB+5YEc8tsUFI//44cWv5wVHab00FjaRAzJNE2IivASFa5k8I1stz/+Dd4mvokoDJsrggnAFZra0XC1eSDyrxpWHPZlyS0LEakYGcPY6TxW88HFp7Uibdw5iwxhwlKBnbIhM0mzKNTeo4VZYPhgTti/NjnIXtYtRh2MnsPdOlDH2HZy8Ob0nieexNXA69gvs1NLqDijD7tRQD202+TUW0LBZC59PqOaYxWuUQurW9tv1oq9FvFtNgxzxsSxBrQxFUEQ42lVl7ndU+MosNUWQ6qCoYVrrjTa0nj6Ys+elEOVysneKKpZouqHvg7RrbQYkUAx3/mLcjrapwz8CBZ2PrQT7zDP19HVS9USAEgjIiALh8jAC0bu0JHQqI+35+8TuXjnriwAkJbO/CXie4nFcT4QS/Y8SAxu3btY17bDsHrsli76pqJ6w8vnJWHyjFy/BCJ3CMnbRoYoiZ4kwOjiCoOq2DGAdTMOa2FHjp4GSDhTZNTpktoYQY/GEJxYagX0QNz2lku0qQCx9P+EBZc93jOCE35+KheYchl0sYfUVe41jslvEUMryth2unp/DrpAoj0GzgHVKQMsnPtHqbXITmfJNgKZvtuQsQjNhEcDNlWs7KU+Q6of+0FVSgq4Xo1oFZOy4DCuWPeiAmnYS7HR3qn+IxiLsFM9C3CHsVsl77vYER0bcMc6ZsD6YZMnVQgIc0SenrpwZWQ68Z70mWv5E6UnPOYH9kNgUKRnO8L8UsGjEYVFxJuLY4loezBA7xhNEpWhXtMUCfEAE8f1cyNNhloxdJuFh0eQSS2jkiz48D87TcM+A9emZAIGaiEO369BUG+5G+ADppbfNZ0+LKlaZk2m2UBzVHhUxRmbxSHGQlEAtOmI6A2kFVJNGt3HcS9AqsV1Ez8yuMYhboNQNAavrCOGc9k5u8bguPV2UDKeLdAyJx+OedksbxMiV5DUE7XZEJSYyiVAlbVDPhTFa647JVrSvQugIcfAy+YwqARwCwtm6LxQxVZ0Q0G2itgwAzH1O0GGaFpK0FiE50GgtKrl5GOD741hP7evu4LpGCjNbKJ5EwqvaBRpdCTYlJlIxtrYeP1TQyxzaj3lSORYwLZtaelbIHCefr7kDgDccKcSK9zBxUz9fUxjwaOc9IHvl/vDqQIi9TiXBgwOx1Xm0ITvkYC1XZRmFPnPB4svUZebP3bo0a9g+iwowNb9v0cGSWxp4emGGLibyc7W2gi88cXYCl+c7QHhsS6TgxOowpfBn+PSPP15x+rE+VemyXV/vERRxCqOMB+YWGOrgDD1awMGwgnNhf+XzkHjvISxzV6dPjaDoji6jNAW0FLh8QqDID63iRAxidluScdUl2wE6V1jupBpT3k9Z40F4Q1Mz2NT0ju4luDVlPE+mBRfxGumb7JrMw5dRoZ5UvJXWnvkme58RUV4E1p2sjDQPqxPDl9RIS2nC4tnBTkhHKMbD90aqnzomrbH2OU0cSKwvcJxyF1YTsov1m72cbVl9O9ZqmToOJCrV5N/9DZCXLACItgsFJaWWk3v7DbGnmsG9b+iDUmHg63BlxmjGBAaoBjYPTP0QDQW+SiJh9RHlDmEeIgUnA0ABUwEk1OQAVh0itncGhwFNKmLOlXreB5oC2B49EWydVoMzncq1Uv7TpWjUBcepWMXuxN1rLLnllCX2ViOQ3p6YiydDoqU7fXspWHOUYXqRJ0l5C6XD6vPBPU37F+Hi7px8ucGRYkqfo8GRBIjMMH+aOM2nXjWxj2EQuJdd3h2ejoUVOXqqqJB2TCnRMzsQuAxAP2y6ImhfyEGlIpt2RngjUZdARD2FvsgsI84UnpnJgIGgEo5xvfIU/f/TIbb2HG59+GkRsEC+KZbrEYLDnD/GFDjZhuoSLXxmGQLqKs2J3TqAg7ccAJ3wBSk4fpSFWjhNZ4Umgs9rgclcGcyXEsiU7dP5JFVpVU4zP9rA1Ebc+1lP8qxMwz5iD9ag7jTgWQFfKmOM0OYsA2aAj05iKYKhaUR1FszLwpfFg7upKAxM6qmYmCUd8oVJVioycJxssFGZc+jgYnmxxtunOfPRtZgRnwc35v4/Wt7aHgGnxwJ0x47Pk0hlv3Nu4vyGkQY72M4K/rM59+cUXK18avK6+AzSUBsgI4qbU1ziDw9KPl1eEnavtanXuC17EXii021t6W46rtMxB17hxFPDqN2/oYQJ19xLsyC4oGry1cvPG72+FO/rW+r1vn2ytb/594/Z6anylWJaBciu3vXWwYpuHfoYHtXdNqiD33p151NSC2rGE1/7t9jH0VsWNpX9WRsxfsoXD/YLVm3eLAen6Jzh9HxwplNGyWvjti39B66cHpLayyqR/MizABc+ThIl2460LTV3BynSvV0Nv868mKzut5c0HFV7fphQWBUpBEo3KeA0PotA1QrYBO+O7+/TszlCG9W4+4rvINCIKx9hbbRgXr/CC55sMPylNY98IEnUnb+e3qO6vygM+KmJVaQTmrI8fMPqECs7gz2I5wnXx9vp38soXdqfQ/hRwhqWwYap+pI/lt2tx2xEFj/ZPgEcGHRGvmDvWX4a1543ZyhEEgE8xKwEa+FIhBBV80H67E9Sj09fCEeyaRRiphd3drxd33y/srC39c2/pl8efLi6s7p5/uvj17sX1l/bF2j+2hCm6IU9tjj7vrN2+vb4lXeWTjTtQ+b1PfUNKa39ra/325vp2eplvdp2ub69/f+fhg43vt5882rz3ZGuF78ZY1Jc21++Cu/GZ9bo+ubP+7dqje9tT3thaKeUPC8bD4VfBZRBsinkFsL7wZB1YtgCmVQWoafCHLZE8nd6w/gs18Crf2AJe65Ot7Qeba3fX0W0fNAzWVe5PXo01pXLH0poONP3p3TWVw4m5u46okzXibT/55H19r2EdBbXPkiupaXGWzgjr3E5aT7ezCXSvge2SiET6fxejU9a+m6bpR/++eQRPMU2C0eoFM/0lV2taPiVhpdqRoSe3pvpyWq+JuHjT7bp2J32socLtz+bcHnM05lenniNLl/nPQqRS/8yY4c98KqY536ndvfNdu9lBCLXhHmTSK+xDMIJMEZ9WKjLwN2ryhR2Q3+T5Hk5MBS7cBkR830zZ/kKcTE2J9qm/V+NHflilIOARJKYHbxLFM21CabaDSbeQvaXpUWZqOURMyd3D9rLWlPBPIfD2StV+K9bBQokjjtgf8Wv0bAzMdFKQ6h2AOm7UDH6O0fuwzk0cFDMCvk+xlVGGgAvFT1KBsBtTSrjGdrqd4MoriyNqrnrmgmEhhDqGeL0pcW1cDR7J9mSfSNwuONx/AKFNrEZgiR4hxWF7dLJN/TuOJlyADttOpTedrxQH+Iv9dQvlZzTR+cvMroQicAZJSPpXKNBuHrxc//kE8JO7J+9vT8A6YVUH0Kvwj/1VsLqreEf5hTn80LE8Alw702F7o+lVYLIOc3DBGo8NTpkQhf0Nr3hra7QQJ9W9d3oVDdNb9omXprmljPKz0vtBN2SdX/hyhb6EcXXzxq3PGTCgQLi9d5DhmVJxGUpIUPneaw9RE+ooUgHyhTxKTL0gly4Nk4OkMvRma+3b9SfYUdbhsM25NOhkRwQYlmN4sV7MrTnoTlaQEsDj2l7v0dJWvnlmkQQK9TciePT2OREI2gwH13/Y3X//+cXS8jL+215eXtV/C7vLuL1ysfj1PwOf2j8BEy5marsFUzWX0QJOljVq/w9mEndo/3TbGsMw/tJYGSUybRWagmegID9Se0s3RgnGYuW57T3avg2hEb4z1A7durFyY+nGzaWVm9s3bqzqv3+CWXljTDSj46Moi02AxPpmsmAKNLTDQcWNvg2TQAtFCAZpzD0RQ6GalZu/z0TUHpOWdUBSTDILCyOCyMqywIekaqcn/tqnVyYtz6zQEv7n45Pd924YYXd1+qt2NId46sciUa7fMraVb7oYGOWnBpqu4s7xcwSSH0EsJo3CgRNmzHcaBfReZ9z6RimifY+4KJ6EZR9cSvU3vcmVnpBWfo4XvJ7DF/cNjBnmfywFmh8tkiyci9W6shKZwARnO6sUJuCD5+8AzRBlWiZnqzmwDZpp8XuKpmi7opm+9cUXVcWGtMWHE5IKY8bYtHJ/rCMV+GYPuVVOt2GT6SfJXbre4Mw/6wWkacdQrhHP6o5iSEefP4CzDpdZvQ9gyFN0Q6Go/dfhIlba+cWNagFXRibA0n/kKLZY9JZRwaOswOVupCHxN+/DfnW8X980Sv9i+KJj2Y8ujJj7MhYM2rv8B1goay8PPNid3mb6MRiem93wDMa2L6EoQHSqnbEI0uHU2udsjHTdLXpTqEDJHAoD+j5MYzTVw8GWj9MzdsOijSkDn9sTJ+PcGPpBItPKGplOw7XGWpk0PZ5CyRQ7iZaG1GPiNloqkJbABjGBenDXTmx5uZXOVZ9QoLXPfiPcf5rCpdoLtZOeuEY/Jt4W24Q+TrHa6gkjLU1LQrWfs1CVZxih50OSi0nlUAxmtfjj4Ta0NCjzddmGImiw6jXKJBW5ye5b503t1b2Am/a0zVMwuoKgoktE+Pb4+B5ZHOUR2wqVzZW/BLw03Cvp1Wbo70klaWGL0OTwDaTP5Z+SWh6ECrWy+fyPlXgBDGZqr+iUCtI4xqBixHAsDWUlnd3CgaqLSN20Vyz3fsWFd7h/3TWjmOdQqPZBdaLqjT2RPqnNs8y1HfxKUTkGuKcq+Ru5ZlP86sHPVIbQnOWDGnFW7OU9iS3ezhJSap/URtm1yqyKdSvd80FkhHgVJlz5giWVOq8Ppuc6MKmw5jroCbJYvpoUuorucOfh+PaT901ZHtFhPo8WoEqleI48LZkOukoxynKdl5s+tYxEM3YAH+Vbh8VARuqKHH5mga37ER/iZt8GZkjSDw8WWDA6zRS52ZIAtvZcn17hfGQPYk+Lh1/9KvPAVU+U1PqJnr2WVGvWDpzicWp8fnqIRWkmEfmvMYhCE0+7vVUfeEbFX4zltOjSfq9CYtdzJE/NXtB0M0yzELrV7Hk0ZOcFvZmzQIwMsDhamwmg1SFxUGDExNmKoJ0jLVXvs6CsILuTQguGYKuQOueqknsw1MktmvY8cizzruV5gEHlYl7ZitOilNtQKB5QiVM9+YnccT95r/K9g1Cj0N85d+4rwsciJB8dEbUJ9CKw6V8jcuGlJ0mq5ZyfwuOLhqQANa9aGfgqs8Wrc8vXkDxuae46mCIUNG06pWvOODD5A9t4m+7Xzw2w7I0YX2RIb9lr5wzJlHXsbG+sppXA5f0+uLc8kIeFPyshlu80fDLE+cEJU8RaLJR9XlxivpQx7xmp5+a9oPmvxKHnnsG/XqN9dIBFf3AqGxxX8EjjOS7ZkKjqOns/Q2FC4vGO1BvJLSjOYYXVpQ5ROhvpDTPEYqr9S6Q9YblR0FdQN8KThmyJzXRTYsWVna6LUuZBAOW7frCd39TisYkfbb7ThBsjZ3dmrFBkNk93rWMviDmQOtVG+ErvhX9L3qdH3/x1/fa2WxvErLFW9Vfa+oRahfvpSk8tukN5O4fgOU/tqduKkJ0sG4XGvyjZztMXOm4IhJT+1DhEm96w+/KT93x00X5aMz5Nq1BvWPLN9tPWZxWfV++Up+Zr0ztE2wv2NWYSnxTnkFkO1GH58ECZtaP9h0x4ZZa+ktNZSbBSTrLyAL/1LKeugkfJJid6QdNNvwoIRY0aWQ86PbcBAbwGE4Ym3hhqrU/X8FhgQY89pqug5zlHNVU4+RRKhxRdS+vfpAJjoP4+nKw9Z9SQgq4c0UJ41xUDN7ZZu4f1htJt7zjfOz1S8i0wQHNURTB2Kax4SLJlpTnBPHHPnMu8WN1AOQtX4kXozTIaYbzo98zPpV1icHp5u4c8TY7+RAv1k7+v3Xu0TkPgD2ECRGq7xws7S+XiyfLj9zc++/LmRXq++PXi159cD73knSMYyHCmGmTJq6X5Ly+olDKWO0/lkRjb4hrcoz8CMeqLlZrDzi3Y2NfDvbHkTxprxrVhC/R+TT3L7vzdpebUiDRmYw03/ofzbz8SC19f2V3+5FcoZZcXd5aWn6B6DKZG5OZn6MkgiWAiQLWF7lspU1qKUIDFwrRQWnbcQCitNsNyHcOC6DAsTfetSU6xnhDQUpilfrt5grdZZjbkyWUSTi2stHOnLXPnj40KU2c8rRgsIy5DJ4U+mj1Ns54X2iBFWVVsmxT9Z0bA05hQ7oBcWEFn2Dqh76EMCyYzPXghNzVZGqSp1o863ApI/FDqpWTRU8nVUFnKVTkyCRiMqC6Zq8DaYC/CuIQXmuG7VqKbvpX4vkA3S/oQm0JD0Ts8PxVFhkfjWR+SPEQmz+2djXS5gjIHIuFYjmGQ5fupSBoivT+VvpketiXSXsyjzLsHwYCSQxIq2JALSHJ2cNsxmrn+2JQNOsQBugKH+i9XmBsQtWKikFsNIvVnc/NL8/jnyTxlv/nleZoMWDK/HZMBPWns1FS43vfSOxhY1RXbP6KHtjRm95FiKUTX6J1aZWSIe/rBLlMounTnmAwU+GQ4gR+cHiJDCXzQIPZSIWaCYnNiOpx89/btCVw+MsNwsrz+wys8m3y9unt99/rO7vnOY/yzvIqfj//Pv5YeX2vZEBcQPDGW4fcGR8RIu1hMSHgUSHHEizFGcgPHqH7fiUMDNp5Ky5wop2NnY9L5Pjw7elc9BCn5GtxhMP65FfKZ5t6fMYSLPgtXdcRf8XEFmiM0bhxaHe5Y2vWdH4z3Ly899s5GHJbPI+VWT7Ww9AsMdUt/wFSAwHgAwbxowFXSDzso41f+E8PWlgSB1eCc9zlTrpTwuebEarJrw2DH+1Rmu08XYbibUiRP1siV9yP0Yj/Ch/BobuMhBMp9otOWkq40A8nZur7wA/aexZ+Plpam9JmjxlhubeMKDlHjLSpsbp5f1p7b6JP6qOJeuLo0WdEphilYvEC2k53GqpyPxywgc7NitHEyILE0h1Y7/OwHBJ42OQPbaw0j+eaDI7satYHYo4FdRom07NnQJsOorHMpQmCCRwv7fNzybiYzpWjpm6L8cSunrMbPbEP/YXd38iv+h1hAa/rzC/s7alXveY1pTDvnB1uL2ALM0d4RUM5LpD+h1R3H4hDHMnrc09UUxGjeb6JU5uc+PX6dlk7hpsKx64aeXY2B5+/RYXdTsuWhaDsSQXCMkfcTPZo3n2ohI4wajB8O6jDKjCb2LWxDPaKoRPqA5iA3bSq11V7q/coGD0dMVZX3FZw+AX+0j5rGthUHh6wlA8NxjHgHfRJVDodSHixZh8GK+2iWLGbxORT3ydugP/IbLfG9C3WDJEJ1GfrFjUpzgvRROH5YWcLYudmc5fPAgw7YhtYtoRjtg62VaRgl7Hh6obakWVBj9pC1d/9IMSvmJ9BMv9ZrNyJ2D1Lggpa6gS92NcvtCsRIsQtjoPegrCnvoy0gCSsJxgr+LcYKIMcUGj4/3GdgCzw1m2aNzqYE6VKFyrQEtKNrRUUwIZBhDD97p7amuJp3kYlW7PzdATSSFDMI+2GpbqiLRIRPkRnkQrS+/d2DO5Zd/u76NpnPd+trd/j34SNdPoRymH/vrN9b316PXPOMKz8HqBsEg+60s3tt+drutSkHmmsyMDvHZ/e6ROb1jhuJ052cCr0oYYa3G8surFVFkmirao80ECraepvHI1SK3dI9ral8PKZsjs+CRAlTxiMIs0Jg4Kk9G5NKowRokdu2+dZhSpAkaeMouXvtVx5fH/OfTyF8XAthbnkVYty1JbjwdmKcoUTGbPldqjpGuqX4A2sVmID9qiK6eSCvXr9Op+SdVYp9j01EwAhQXW0BDXDh5HmOnZ+/BgZOrn0NPBXxzaPCuY1dGoaYg5GzhtNr9aMbl8ajL140+mK/2Jfnr46ZhUOM7JP3UaCZBkDn0rFbG8Mf9XXJu2umrEG2/bGWQkDcPed8XGY63Dotc06m6vGCRQS758O55rTWuCQPrFRJHN3SkSmD5W9isOxX4f9kHHYqs6kMpkMqaQdiXtGgDMyxTGSkAepWGmbYrNB+9xqc75u3xzeM5pWL4oHH3cMetRuZPx+cna4Vo0UwqJDoqCJJLkp0Tgq3pNbScjhB1g+GOLw9tjzILiNDB5PgMAh1j/7J/7QAwYjV3LohXpTufH7j8yLZY+bbA5zWPMhgYff6r58s/rp7nZqm64uLO1eW/pWOc8f9sIE7YXwUM9FLkceLMKX6RqslPTwOXLc1jeMHWyPLKlvFEyEhkoBxdfR2ybDd9puJv9L2nNO9s3ID0snKDRwAV24gNmflxu/5z388riu8APGMEq0PVeDcoPHc9IalspkoVy3nKOMPhpZjoEaRlmW3aBo8aO8CpCvNMENkj9MhCBPct9A+5nJ6ewxFQFTgo8u2a3yZg862iWoNY0S/ufE1zTFq7AmrkWVVrBGtpDj+uqAGAQtShkGXEexwGvPpxwFOdTnmeUc5ScNpK0tBSljQujtp57aFDnAK6fm4FF7iGfSFRzA5eP0CsZOKUhX3mbfCjPCQL2duvrQgxH+TZzyJMBUPzq7jHMmkG3q4RFbmUFtS1zN9h6V8tkPg2Ru48sNYcrU5Q6EBpKzQMpnt16Pd/ctrZpLobLG91Z8IZ8x1oaAoGJpLiH8BYHJo4wS8Mx0IJWeFqIn0KnBGDEOJRW6KytHG9S0ExJgJzl8ur1X/ubCaGcTO2P3k8ZoflxZA6Wm2T4PnLq88TrVYpLa3tZiuxhqKh/ZCV1cT1F0D6Ae4CwOzb66EWQzjcS6fXlM2VcIkKoMpVbjN9sZ+vZ0QVvxeKsuRqfsR2IkOuu1JQbyZmj5EEjGw7hXSnl6LEYxpJ86PdIQV0eSkRukDK54c6/xoRDQxbciUrJMDxxbqn4dqQFsTUiaC/wN0yPAIrhgTQpqiMxrVTP4q2sLSuTgXD7xegknWLmfnAy1oMCQztkKIYcp05o1RKSEakodSPEy1Ba54/E1jFVAyo24TCYB+eHwvlAN0+mYIvQvTFif8XOz3xj62G+08sdQOJfnato5I4y8/h7D3s+uba39SkilS4JBzFgv05FL8s0AfoTFOteT2EMEKDBJYKhm++Dre0krFW+ZHt+eimubn45jsGFe1BlSm+nELqeOtbxC/rbDeHtUsoTv04GZu025ii4MJ6vgqA3VinMnaXTx4ulfc8u25+fiyJ//zKKhSdfwq/Rhb16xp6gaROb6ZicogmKWomodKrYk7+HCLVZZDqFo0g8ad7T21jx0Fo67URd/jWsyjCrLlEEfFNytJWm/Pj3vKHzWTZbeh7pXBPgI1sX0Re07LAKWxS6NQ0DyatwZjUPe24kC55+AqMPjUVV6FqTxajkL/oRHIoxBtrdN7idY29z6wMcsXNDfcfFsKTFWRgKpzWG1LxgUSV4uR0NxTx9DUNKWHLece43nFQLFEBdpvFhiZdtsLcl8P0xE605OHoYm+BOKawuQyO5u5x+TJKejOpX5jMtODGOQHg7e83DpyDdFz82KVYUMv5SPSy6w47sKCbaejlg/uYKDJbryYkcDPS6gYlGB7mbFATffIfty0OPSfpdy2TelNbfjNq9k49YFlOtIZebDnzrD9PjIgepcwGolijEZdf4nJmaHqF7xyVvBfTmJgQtujs5PGoGIO9/TPDV3JmP6k2AKmykNjq4r638svqDWkTwR+goYOjSoaLPOwZQp8LZxAY/93rp4xsoiRA+oumJXOLdX1stK+vNOqnlv3gUb5cTOzl7o+RigfHurQZn3McId/LR3w7evhuJcjvB3U//dGvfoUzxz6Tov3W4e/DMBvG30fySVL/PrR8vJeTAXRa0ykwQ04XUJtg8fHL6aO+wz9wmWPJ60rd1zRj1Elepo8P50VDREyINNEtYz3P+7YUoSa4t5dOx0Il3wkxmQAuJcT6Mbm5b/O4M20BJnh5WXXhL6wPBEv4QfFWmnzYaoIY4gWG/M/tQ7cxjzVd0lwgFuwBRYxFHK5RQYzOVYNCE5P/V6yJtd9xryVZuw07rvXH+8/JAnO0CWFPGhWZ9t+zFcqbJh5oG3fuUEOdOuHL6DeNZ5kzgMEIOTg0Z2FwWO/VRhsU6nSj0maqHBRv/3gofBwnl6bg7UKblmTubsHb2/bmjCU8HQD1hEkIejeQGgdP0MgGQHc/cH3OLZM5u7h2VpxFKfZH5/WGxtHL47nbhM88aDenHuk7Prpxh2dAtIN1n+GaBuggbdl1Ybd23uHEbQKm1vfoUlIqu+1NI+Q7QnJBw7Om5uWpXIyt0Z4s/b1TYq8gwqb660fD0/uYJupwwHvQo0oEYZq9+lsu6F8ZfxlbeMv6zp/8dvQCeBz162gBFapMvyYZB/7hX3vF7dNRNqARYPo3wBUchv8xhERoN7aYpoDaMvxuX1iTTh6V64IUbTvmgbTMm6Kf+U7aB27GxPC35lM1FbQmlxAt472TiavwILu7cF49QpJj/cOTx/A9mJwOew00xHjSGVTaRdRtF39HRimQkCALqS7o0GDzvNHZfa2geOlCthk8nFdbh4ISPHhGTyqdIO1pQHX6zF5vHjqPsnXdyefXq/BzFPU9XiyZLBSHaMOz/ohq6ZnKcVCs3Io9Qa5gwJrlOiMxgRHCp6cvQSBDo9cOX7qkjqBDEdcNDsBogSFW9H8w0G8EFmPVRz8d4idZCy4lqPLpqiZwk3WHyT321B2ujuDhXzHcRqclAEKaD3Uc0dh59CzTaxLxQ1/8OA1RT8yiLkaR3qr/QUyiYIlKmbtlYCz7VGLx8W8Zg/4gGZCQY2j2pVAgHS7FE3f3sB5RjbWS4Y1mn9dI52IFB0UFzI1wE3y5vRRwiWXxql7ZV9SikloWh6j2e6qap00Z7ZFqPEKxFVE+79zmbSwYkq70wfN+60pS6QRR2ppHzz/5pUwX79ziSNBpE0XO9rjroHbWxo9a/AMuclfEfpPi232b6BaBEt2g+i98vvjXTKHtjwUxR7bjch/i1QtpeilCJVo0h6CyBOmPkSrybM0/r4G5abtKjSGsm3sP82hx7iDMwMKoO7ot5Bu6LbMttBZbDw76/QjTsNxodFShUWNNa/2Uv0jTTFUQWAXngWCEizsK79JM00y9BLlq2C/NYIyJsCM1iZFGbXPWZZQW3U5tQIYI49olkFgXoDeSh5C92Jq4vaO3vEbBTkrerfWjCiI42N3Gb28htuHyY6CcEZjuzBS7ooLB/1cw/heJF7RDcOinJwPjyyzyoz9+3AfYgsP0x7V1eDAxgDVcgccKmKhPJSKRswUIwbjHpFSBrdLdWZG5kseJ1Tu/3/WvrQ5r+pa8/v9FbaSrsgQ5ACdVEq5abfBwijxQGQTOqVwbdmSQUFIag0Ml/i/3+dZ8x7OK9mQqmC95+yz5732Gp/1s0lFXRm1n3BbmjypKlYCc5obNFxrvG08suvMjmiyEXTXwC7gbt8/JHYFrxCvUnwl9JMr6EiGGOgOvTY1r2PCRi3xQLpi1lOFh7UIHO+Tl1aqQRfZN6JwEqr73vnLk9PBLrrIqQL7uYT5GgsmVQhJ490r5gyzKHyw8fvMGMMg0oGmZVzxEmnTprgUWbQnH1JmQ4cydYGdLkRWqBXIgmglshiCrmUZNjEu6UfLpdvuIZuHN0dHxSi9wFtK9bIba5cn7pIqqi86jF59jMbRtcdJtFTSGx4V/qEqDCwoh8I+5ir69Uq55hSMpgDXwJMbc03XsAloxLXv3aqxUGRiCTouYVe68ndPDxXt9fIUfn8He8BgfIWc9caN2N4pgYxejBgk/rcmz9K0gPEtkuGTRnu+/SbeUkkI2x0yBFCTdyEJfmr3DH+9+OzI5EOEkuzlVPXGgwbOddcSPJ2+1MNtUP5lGf2JKS3hGUz9jb0S/bF0KEFXwbm9MlCLV6Z6bgYnCnFVXBBElzrSFXO6oENdX5rICGpe9E2Ag0t+jMhRSROu/nDMM0Cs7ntnTDqrEfwFMcFqKU8QQY7NA/eLfXW7qa/aynr9GLpCG4xpyBjE+8Xjnb8+eHz33rNHdx8yyvz3YOP5TksuSP0c0Xuv0NA15ZpwTCbNxCQwy52yimQPjSdUJFKctMzM1lHQsi1bB7rtc4R94mMGyYvnvXnVZu4pCYnMOPj+Tf4s8esS4wzM5y2ZGz/XwjnURkW3bgnLDEt+wnZO/OGaZCN667Ne9wvKPrXRqPCHbzom8roHQnoMpLg+n0lqwCaqMUnVwL2KM22XrGuQlCYTOLKpC/4hMjopPQ6xufMj6nYysJVctyGHmIecL9CdHiTDNxLpY3+7Miag7CD90jaK8oExBf278ju92oYzdv1LTeuzZmY3mg3XPeNK++4fBxDdummajizsGzp54W47RUiGmFPo+qB6LITOQJ95BulC9HUMHg3+TTkhxYFj0k7Ufa1bseUXAtamv4qKIsrkXeodlHmIB80e7Bh8rbBZx56fJ6/6BizHcHqxKGAnjFsl64TJFxewZM99bTjZIWqaqi87IQEwhril6Ffm0XfNGc2DLLmitgeFh4S9bNx+j9AW73/wu4hkbj661om2su15toftaUY7y0H0Gr7NwJXbqw/4MT3GuD+kIXCJuCj2jsQCUbbIeAXbkIcRaxlNzjMb8IRq26lkT5ozKSeSTy0hpE0Jn0yI+MrpMEyBFbR6JjL0LNQVM1IImTlPrljwmfQQckI7YOX1xxG/BTl3JYqOrEmg9fOHNNG4twMJ5crbjGMmgx6fvLeP0NBDwPVd0zkXEWiJ5eSmasxP6qrIUAV3RcHeiqtmGAF7IN5He4ffXoeTAlv84RPw2wgTgfITnfx+78f4LTsgfhk/br9F1TIkZlJiO/FkzVt6fi+PDqqz1d59y86WqCXdJNfwcO1u4ub25SXpVL65gdUuQy2ZT5PpZTQVnnvHOabiFRTPlZ2U9nR6K5bXhB5C8uO80VrpV6X9uFI12pA41Y76tkoFqVZGDamSOPnpcWmC5+exzMPwdGSyLzPbr7WQAp3NNjuuRcEN2DP1e5anDh6mbyBp8iF9JmY7byhWZ1Ybwaz1SbO1nTe6HSY8m0zjdydHQIhBkJ7oZD1WSTuD/SN/RBRAnUSNbOAHCLanufn4q49ZGHcFM3qq8oLrLmrX690ceQ7r5pqfySt22ZI//i8xZ771qHqfn7Q/CVi2ztd/iz0PzJLOWE6kH1edT0UhWp6mskUlHqHNdT3EDCwGaS1FYC2FWM2itKxAyb87id+ShOpU+UzeLVethpIa2SVjW/c8PZFoZSmTda76qtiFqz4ejiEtcMM5lPvkeltqhR+T7Cm/S5s9ZVpyodt6p8rM08ogHFmZUUZjttYguYCLw/Ob8W4++IGHe9PjtZJhw8CLRrsbfcu3zVy3r8WhLYZh1Oi9znrnkRgYbJ/3u3w1XltX2vQMUMNXOy+vrPY3HHv+vNptfcUstKuoZskGvPOau3dqFEojZbNsDZeaPc8gXBRg0wG/ps4NIq6LoF7d72ZM7KCydmBV1yJenh0BCVm0lhdHTEimzBiTZxODwnFW8U7ydNtbiFwSkb5GjGf+tfYaoBWANcAnRHdomjSX00ZPbs8+RXn6V6qiWDN2h1fuYhRXiwhwdgL1I813omvG1zt4cO+E4Sx3Ct7zPzc0A1dRZK+73y2IqDWTcWCqgC/6ccEBFh01G8QnfICtqti9rzfgCIAX8GHGh1LWNcQWdc2xcqIRk84ruMyvPWnCzt8B1iYaYZkMgo+CFgxOJRhLiK7bXhZsy8xO6KqYyL6V0+eOQ8MtCbzTMujAJ44s2ppq23OLMwV+Zve/0y6wtR3XLGc2Pz4jSFZe075Dq7i4d3roPkv4S8FfD14Aw6tFs/VPtce+06Vz/a3vcylFrYQ1F+tSFq5bNbtho6ScomjeC2Vmk7LpdLS7v5OswkZsZnuXuh7p1+77X/Lv5zxmccj49PXzGQat6t6qkeDp1kMkjHu69eyjfzwVl9oPDoB4kZgcYi4xV34NAa/A5qbWU/BLc+yrPkMO02aA2XjTeU+Ped3yM09x2CZJ9PThkeHkp0hjYno2SyJI8M0OjCUCLSvApn3lxnK9i1oMoGRX7ENYjB9/f7xuSQrttarRM1ulp6qUUjPIn99o05bB0FDXC7OSOdttSAIxcXJSBEx1alO8EKsOFiKUFVcBmMQgBATmlBmZfTo7C3PbKa/FbOOeB1PboqE4kCo6CBP9vECfj7usmwbe46pbpdNQ7JXTPeTkUOV2+7khf5kvigAKMq8iI5kpMEVqkCkSqZFyb0Y8+qPNJtF1VSN3iI3uuYD+ambRqikIjwyKdMuKQNEuQRM4pP/w3nTpTwpGvLZZfEjFW8y/SwAZ/dZaKJNQEOI5/KuyJiZnI/NSU+um3FIqmbBC825zb/3UwNi/Nj8589z89U9NYwUkSvY9E7sg9Bi43udHe+dfQyuPQQrbE8xOegjuRm7eJjNv0RnVIfAwt57AXI33f87IMqiGZgGFTmqawL7W67V4ATu/pwhgiX5yWcY4YAEGRdOUTaOpzzFqu4KL9Elfm1sFyBA+Xz+/1SKRJWwRpDyEQ+w86LB8pCnucfgTF16mJLU/PMENJfo0Op4zbxPhdWZdeopqbNuXigN9U3Uw4qS4V2zOKhyZ8xFdX0rGCql/AHleS9qEfWOk7TqXSslqu6HoxiWX7UaFie7vmh50vczVZztbn2z/v9lNkt1ccYkcHb44g/IZnMsxNEqWG8LmQXwHK5KP9nTBSaBLuv2mnqXij8ZDQMV2eGDxJIs0frHHR6H6ZiohOV8i2JgDKgxwFHGuo/s+R0WGaO/QE9eQ5nq4CYhTHZLPxHQRGDk3vVEJ3beEtS2MTsPKKCrK5igmemLHrtVqCpJqVROQ9ZpzzlDxoDwo6h3DsgBX5yAtJR18JrYTOLZIBz8trMJZ+UTyttcJVX/Bg/0ULXQiB+1bk5O+eNOaN3A+ANs2diHfq3jyWqSLXp3ljlB70h3fJKKO74zVcoij7zphCxtnavzmPrqmKXuqDbECiaJj9NDUAGqprfZoO+SJpf1ech6L/p8yE7Jz2/wkRv+uYUnv+tk5wF7RZ6dZpN+OMqdRqNTuoiDwGy4OEYdq1EHXI5AlnbK/sY9Ct5enKkwu4DU0P7lAhb625G7qxqvc/WAicNZepuzt7aq2D/Xo+GJeEf09yH8B5TTRzMlXZbKN5x4DkZSEiNzIhBlFUdj6cXv5iSOWiMBNFnFLIV65OxXKZqqOOZzK2wYslbv3p2zNWD6IT4YSn7H7NbApIAlxvTVB2J6GURPmISSe2gFZJXKGBGhi4dQKFLeCN4wSseSWiJZXVue6XtR6MRf/csHHxzgFIF9EuO+R01mHolyZopOaxvIfdx8++CVCm66S8IaYbcem0wHfMZ2BkPfmuWsFZpHat314/9bS/5bDffuwgvxz/12ZlX7Z0/vt4X2mYomuAHgnhNIiOJuKNezF+4cgnpSl1Bu6ECagXCv1+hYhuBJzwhx/klzw5IUGfYsPtWIL/wKh3qISRlPIV+ZKqruPnnyxteOJJhmxpl6s9hxZD0lN7Jt/nSMgT9/rE09l5NkZTWNtP1+/p6XA+fKTx4Azf/xQtGC7gO8gfhCQI26svdqDdkH+oguuHIUba4aVRkTuLpeaJT+NAXz88daTJ892Pn+gNSvunnvgypYrsJm+BfNH4cQN/Ttg+/qRFS+ZeEwCaD9SV5yTs073qIqNKDvHM0ZWvYbP2TVcZnCBagoKOqlKFgptkNqOZqlxkeIqv/jR5+rzR8h+KNPPKf7rIf/7UP57X/77VP772SFnPTTZFyd/s2o8Ey6PEDQvwLHD5sSh4l5U5Lt1efSf2pAfPIQAClC9Jc9V1Hr58b+QdfeD/03wfv3wXaoA7JzywbvvFuUt9pV+dTu+YpnXv/5JWtvlD+hlXfN/b+vj7Yd3Hzz77DH2MQcN/nXzBpm0S/zzBzi34B/AK3yzeQP/fbh5A4/ub97A+6ebcDL77Y3P8A8iGrbwzx+ZvTQmhO7XMSU+xU3uKhDkbyUv8o0Xh4inhZISNs9D4MxAmQk99TEoB+9l5iV7790v7+z+c38DaNfrdzbXd//68P7Tz7a+vHX47/VdhDF+Yz//vXuwxSRfKM0kKpLb6+CHg5elfTFHu9ZQ240Euoo7va69unXjnZz3NW1wDXoaJMvHBe5fci3K7FsNWASt5PWBpDKQsbDpdrqRzlXGK4r235myPCdQbgPB8KhbytTSuqkeMqMpsDwkg6v8DeVUv63s1Svcimfr8ufRyVcfeJ3cJ+bNklvIxqFluq2EtCQnnxz+gFx4MO8ws2HdWB/JzmppkYYLvidQHEGQFMz38Ss17CntAYaEI23T0FYiwAJ5UIu40QxwC+trJaYL5zI/qgaExBj9wHkvIZ3F4tMlVSsSHAxtIAbV08JeNs8KDe18LhgG43UHmLiPXy3Sbb/nmh0pMYtuGlQ0jrrcq62a8DdBaVc1J+Ioi5N1hYWu8NGkplWznP5ls7QGvLElR2UKAm3uyioTNMuvkkF9FAPpGxAY2mgplybrTg+TTHU3CyowG9HXB4eSRiJWJ2uHGkjwNUd4ZUoS+mVJtar71H4zXZatHk2WK7RrWk8K8JFsKU0jyUk1iOzQvcu3XKqCAI4ZYhYHCZwdFi0zsY7phPuD0sVjhsNbhRlybIo/AxYFQwXBlceC21KfCXLvFypiKDrGyffiHhG/niD5EO9timfSgTxCh+fQ4ukyTV14NLLEbcDyKz+2I2uIsXKwe6OybBxvBPLkKMXGy3KwQY4gctB4LkhNTASnfF7xiRCJqx5B/ShAj1zn4Hnkjg8OCLsXuOyqiTz/pldHmAaZzMYFVLo0Vwq3cS2kKdMOeR7RJRenwX4TwvnVtHUEXq4yehGxaV92mLFmj2h+U6J+jXXJJK6vNeXJoAV62ppjQ9eWwulNYUXkp0GO0BmIdGLqBec9s+1aO9ZmVZp30D6T/sFOqDnTmqzzuoLvZvN+woRJyIHE45pZqw1rNyfDg0MGkRKoqtt+qvD292LqqkyHt2DZUNr5mza/NAPgKKwVtwtKfn9DuoMGwdDLIByCloFXT6flYjzTmaHTg/XrOu2p9qN6aUHsZGBBN1ipHOyMEFPpHZg2OH4isYnoOLyH0a+acMpoR1D/JIXtFewS9PSMnW/AMfI98FQuRs+WyzU2g7lOtRu808ULTRKiOBSNkRAxmEvdlmQ/4CLarpNcd/3uRP3s6kInS52vDZt77B7bafoW3ZooWxbIAYRG0dTUUDtjEEAX6bLToP9fATc0IAqtCXWFcOpWiQHMqKJiG5GsW8IzPI8ultK/PlZgyM02U3AuETyRmSUpmvTa8qdarHnAYn0Lw5ZYdBu60806FK7QsVzJuYXvld+I9oTivrhjsQf7Z3vfZ5a3yMLlN/xI2X3Ibavr0qdu+FaJknsp4HjRNjq3JKoM8kBEEEsqr7gNVTYRHeBoQKyRxlpedIoCOS4fuh+oXXt6SQOlkiZzxaMGh13v7GRT/ESo/nFmQXTvJbT7klmlaRl6qr+s4HA1Z/W8nqslqbI6xeVeeKHiR7jIVWkw+sA378rINeu09MwO3NOTAuNRWVpzwzV799UsZ70gr2VocB+6xhy3AoUtRAQdp2TlS6w1+JW2UGvqNzcc1tAwrlCNwm+HR1Gzq7UAOwkvJkSyARejg3jTh8ZFPG43i0pwzw3kOzsPnWjDZrxNhJ/h3rRzdY1ZWIGeAdNUg4KCEUr+H4E7sEEJaggGk1Z3nbz0KI/o7uI0b0rk4chNZgNEolMJfiXxLpIlKDQWf3n8kSt6yeQ7IsItU/VK6DKinyACeAaOcjdsI9m/uMRCUfPHmt1deRC1bOrmZ1CViEUtkmBBOHPbr5uWacFuHI4plp19Y+dIk9YhkMZvRMF/z82t/sqkLGxWXQ9TrqFpQcpojSAZJCRW8Ze4384imgNI75OLjU8BHCWY7TeJDIUH5sXsXZClSOWTTr6K/kbioL603kmWbfbJHLHoh7XJatfWWEgk4wpaxi9+1aKYeeGcPDiLx1SKw/haakg12pgodU0+/5f73/zx/D3tKhSS/7UJ1eSmaRu13J0NeMCWlUYOvHNxx/CFHrL5h3JoMgO5ItwxkoT+v0QV+s/9vfdeffnTH1/fWsfvGwhDvomuvHNr89YddutXqjL91ToVousxylt3qBwtcjEFdS4wLISUAqn6XrHzPlBaP9c7kXpKJ8ts2O5v1CKgHCCsqY0V1AtMiO0EFSrGncgeGoYoV78oBuS1bg4nXPxlK5YzdZN6YbGPyetShW4y5Q+YRhQzIn/ZfufmVV8XO+1GyWTL68uhYf5RksTddGayrSEPw+aNne37n0KB6zUl4qUOrYe7JAErB0i7LgPZlBFgd+uwNm1KtcVKXXSMBXrR9L/5SJaqfp406ObNPEhRSDtVNcEQTL89uK1Yrrf39k9OBajGzVP2G1MPAg4bdRyKs8uX2P/rYHIvfQ8efwe2BDjEfvFQWiPijRagL4//rSRe3sdXeB9/l/dAQ8DsHuxvyyZqmCavDdt2HyiOoSoSdGrJeGPCQcEH1E3Fy+U21OafiKjiyTAtPw1Dd09PRWBSRAtm1KWVWrLfgQ9lYw7IqfpZ4zNF4rkANtTGjXdu8/CcP4KmCAr5Dr2uhui5Up3kuDKWBaJc1Jh1Km3AxTm4mylxz2GNPMdjo7weKP6EmOAzx89SUvCnTOoiT9ucIbavFfO9cDD2/KZ0CjNJcRJXkUtcQJC6pM+z7n1bF3km6lg+BcZSe1fZmdSkW76ANDkyXbcmOXUFSJ3JqhfBHiD8h+45X5f6jdO3qqIB2tTBPnfm848b96H0P6SiHkyNSHQajKvkYoNmNv1TPP1uwCeFrovinKEJAIhtx/SJmRdMlB+4jjdMr+PuhfTIJOyjdF4lHSFacoXf0ceYaHlWh1SVUlLHLZQlPC6P0SewWyPiZJ2gjhJajG1/ROcu6oHBq1IVIB+9dp9Qan+4jzgnpe5ub5JPo4jI7GFOPnLTXL/93wgtCj7bswv0PXAhuZuW9iixT5hxB+YeT1SORneImbMzHW/W5Rb8B3IG2Rv9bcDyAyQCp6NBRLCLHf9oJIJnq+XVjetmfXd1C4y8TuuJj2lD21xfiwAHZxR658okLMFgCgf0F3hHWD7XOxv0cgaf9OTp3aefPyF3LaZQeAMkG1pPiRIesmIxKh5mcP2IFddh5BuYfwdSnebfQvhtCUoSt5ICzdDgtGWj9E0wdh78UHinTAJZeUKy2naDiIJTbfEqadJpSpJCoqSwsMke+S1zF3enYMmFizzFMUmndciMICBzQheoc4AQBTIhal+GNXqEv95NAEnfj6RLeij37arx499ptHpqqLu7O6wOHDjh8BrgWe6YjqiXrIlKwgORhb9sjo1NZJCCWGLCy7llAGxliUXvCSfRedUedPeV6LCUZWHOAWwRKKsKvK68B+L+t0xDi9Y3pPG2O4cXx3S6w2mVsZkJ0IS8AM648jaSWLzpVRfD1I7FFaegt9oMfuq8uPtk8bVp+pXO4yu+tgHaKvoIGQHI/UumBjKaPlWwpkynHp2fUk7jeZboZj0+wgPduaOuTN0Cy1Imd1bwI3lIR1VsS3qlx1wvFfyMCDbwfPIqtnESlMAQ1rV1kidCnwZjyDANwApTL02ZqwOzw1ai5/y8dNo0uqYZ0EX277kp5S86lqIB4aqAriJ7SiWAOza18lOdh8oDlR+wQMbzFG1Ix7dbDlAmr6seU0Ky1JdjShuv8I9QBYoBM3xEPqipxmqPZ8irdQyMoxlKRSBzhtQNmSw+xczpqAchwgVIHYMb9XkPkWvsKIdyqn2AcbLFkyp2O9EhKwDqBq4VPXymQMn2bJr8hiitBbiNatta4UMltDmqEcdoTffNKnnLcbhNIqqbZCWV6qqB9MpKa+Gseuxp6eiKDgztr6hxGBmKFgs+xoINInE/4hdw+50b//fZs88+BwzmM1x+wRxAezV7RXFRbQ5FtarIOxDbdL0mfiyrUkD5rqTIasJWk3+1UnFpoLPWe2iHiCQysNhJAwA6G4Co0DRQmHswS/I9fMj5fcsTG6VCFY0Dm1IJRuMuCu+L5L+h/FW9o+dZ+IkVh7o7KBISnuxd/XrC0XEqSoJRz3VrP42lm1CMNyAWu2YnIZSYii6y5RrbDik5KD4euXgzn8iyhRU6uiOf9aKNvTSMLyUTg5xdpkIz4QrhBWbN97ASVCNCJgSp5x8b2mTKoBt0dlzKQBw3wSTfbJugoBCJuuX1NUahf9CZg/TI+i3QrU+5nacTGopPS6IcO0gmTZ3AGq4+J23g/8kjiPZAVhUxXIjXL23GLijSNP+fl50ddNLQRtC2RZo0GKq1FXqLhp063Jdbv6gQ/ZxQSmxP2qrr/eTMdwO4O4KqiS0zVlDOTaEOdRmA3mNHf7YOnBNfhFZdfoJEVVRtPbdQbeo5ZCoCZrYBVcI8I9fJ8VeRY9i2rOxTpu8Z97xLXLeEg+20NWtL2prQwLwiIh8kKsudBFNRerHdhx/M8eenqvKUwcmSOrcTI+59BFhqwk54ed0xdyaoXnlOfOWjD1ARY80fnVz8AzXZvLoC5Lc3PoRrD67Sct67IgEkg8P/BK18ShcbkCENHI+05PjZeejJu/KMgSrkmB9Dtw3rDj84kT/hdHxwjJYNR6YUkRraQoX9G49f3Wvz84dBbF9ILGR7STW61WJWHtWsbfrk0W1RORETtBAYIb8slsznzwsVF2Wy9fbUkNWEyxLa4EaU8MRY5Dg1qciKYg2HVtWVgmAALn5RD24pusroSncFIN1a9SJD9Tn3LO/eBNBYyB1Y7oP8bLyNhLot6fsiQxAdMxQws2pc0pz8XFnJRZVsoH01npgKFaj2Z1UtMpueqxc3aH1u6aCZliwpIXX4uT9/iizoAc+aOFPi2jY4r/tmCgGvrmxlDwtD4I00Kd5BE6yuO92hjeK1Si5XlEet7iLVNsw9W05G3EDqVtmwGWhfqnEl0WhLcn3l7fOXsFMFntDjJ0+ffXL38wdPn3AW3senfLy1s/N4p4l/qiFRRgrMQYgyjOubxB3IBAj9W7Cd1DuoCprSCXqMcxfwApJ/Xbeq1TchHLBjnhwxUQEIQg9Lx5zKjurKmHI3uRe6A/HfKi0xAfxtjuX8Uz+SHmsLbqla9uaQ6PTO41pDPxkbhH74+DqfMFNGUFvZ+oqxRR8qaq/XqKZFDiG2d1AKxU3wgybdRcF9SdFpZ8dY+WU4w+7jJtafwO+GHJXLEDWu9vrrK57NwJWVuCzaWHELBnyznYx90/nTm1kRJfRJjqoPfzD/La3Ato9+XwAPfFsppkPuqXTssd2Vd2C8UdwHeZ0GBd+prsm2ql8hQkq1BAc/MBaxOEbo91oAm8ZddhKvTIzLcfYWvgdgIHwP2Do8EMzpXPPVsOLeZabc6HbWlJtAKNwx7w/JiiqqSak+NzJzMdHsLGOXqslHbLYB+qr/s7f1+PEuIfOCAyT/goRIKeOqje0xq0g5PicvYERB5n40fFOPudkP9LQaZJa+0QiRQlR+I3LX8t1nLldmaqZHlaaDkQu0+FKjC5LtDTFI2k3tAgNzzVuLMycNiZlq0lBCw9juwE26w/SEkmBCvDw38UmuwZ0N4z7FDKJhCJieCEMo01cuOrURkdjExOEs+N9ERNQSO9oJ8+FxtuTu2dnej9Cty7/rVldwIbrysg1sl2HLe4NlyfQVuqB/JA6Ab1ivuBKCoeo4Vzb44rz9u6oRkgi5fe9sw7FKfc40d2ep79t4MMh5RGQvT1ANfKfDK3yJFEnSI34k/F3JhyNg0WNZ77p0VDcI4V3mi2ze02RAwJRw8VaAEOmCtPhlcWAXxMPOeWDXUwpGBHHzGaMYJeQm4Q5GF11aqgkeOnispyKsqvTUVUlDnhd1TUoVGtBipwtl70pke3gl+T0Tt46jjmPT0bXvlLDa+mcDpa2PincnHygIgwM2n+sPTj/Tr2rn5Z5chg1q+qzft9dy1jS7rhsI6A7x2e+5jtFIT+arIgr7y9b1JeqA2LMZeucDc5Be5Qgv4Y6bnd7+u2ZFXSeizui0lXoGL++c+rH3CSXkadXjQEjrnrUxbTD/uUPp+8bXZc1wMjbdBsQd84v3MMGu1kjbWAUchzoCObg8OlJdXTnljOvlkS5M9US1nfE4qPAcRmQhA/x2Q3VDsq87ZD8jaaeX51+vR1Aaxt2khpGUS1IlsQIwJC34mheFvUA09Y3/gwDpIg0EudY2pjpsf1UIotHR8GfQ0EES67qbm4Blv9Mrg5Fwa8Iq7N599Ogx3B4AJ+Fs0Zeg2VWzYToNh0EYnfysQylqXZu+eAfzlOmZn551Wx0/8fZTzyomX2t6DdjXxIo22VlLNSyilvZfCZ/aYp6QDgc63fga2q18rc7EObuAXDVr5pQcDczj1yDkj18RYLOHlq2B4NrvwAky/9PbDVpzc1X6BLcpEIGF+pJSIllT4bJVzC9nXFxvY3UaDrVjS52bNpfuKZeaih8jK2FiFtOQ3ue0Din/pjoX/kWd+Ww36uuJC4eDBzuLr2bACgzi14ANTvR/dkzo3FD6j26sXR6fHxwcc35XSP7CHkJFFNI/YnUoTyv6ggV06t84R/uXoJca6efYEyosa8hlwFH8Do2KV6rXvuyWSqE/+bcF67J5GlnsUBUg7I1pfFxncz23Vbr8wFiuU2juOfYVtujHMmi6iS+ZMauXSlVOrtAOyJr1wl/pLfGF4FOUdmnlVkQ9szrMeiK7a0S5xJgGzt/S64gosfiEVveV+hy4uZuSCqxkjVsLhaR2xJ1Z1fkiY9z9XOrXQRon3tRqU82/o458ew4N638fQPBbPmdyDG3C9YlDFxlgojGg7aqLIdectVUvNcGJzKk3b/zBHkfCKIx7TqhUINii5vUcxDP5mxVBgUH+7NzIi8IATIbBBoxiwPzUFSBtKwWEjsBW4aAsebv/6xLdt7nthBc/Av//ElTAHY+k/N/4JChYYzOTC0m+SIEvHJEENNbQ6vom5bKSDzf0O3Dg7hslxHipk8P58tZeHJzD0M4dXFpoSouHhL5c3i5ds7rSZWewg++sGlnn0HVtNIj09qo6y0qcUp6aDthFv3cHcUtfDEG5TYB2mm35vJk3H34X39Y5aRrMrwqIVlOJyrZ4cloQPIUl5VCKkKeUyldFbb/C4YERg5mzJXCAZZWZCV9w/amfFEiP8OlWxe1kUQEMNDtNzUGqiyCKIPhlXH4rJqDuUzcBUfI/g9drzrl8F2HlnG3pE3QVDZr4wnzy6zcIIB9IWGZOyQkYXa0zzEVif8BA+l6rZI/T06r03JdydFUWz9shz0Bpp8sLIT5LuzhN9HFSgQM5T+yaKU8wfRaagzVCCmHNbgOiBBvn/v0S9CZ00DI2HfdQs2JoQw9DafLnGztbf/t8C6LSg+2HBI+qM0KjtJQOQzKYfo2qbxp8HyLXAjS5Bby2aKOFn+dsBnZA6dnrujSuKoREq0DSMNX4GUEyagmQEIN/NxmObt+DlKvLtInJtNhr3I1RdY/d5nkVCFhMmh5ghOtgB28y+FvAIfTi0IMotkUmszd+bHKPTOgk+QJ4cBkOx5X0ULXNSyS+Zet2ODFiYmpZGVeItARP7bdcAHfeo01a1l79+MztRB8Z/xJlom7sp8DoqN0BwVczUlyZEFuA6Y6E3YCZW2RU3T2V2zbATArqiIvuqH3Zl7y/NUokBnWhMnKfrlTs9nUeEbskHclsX0k0hZrG5PbVlhlAYTPbeBnH4sABHXVZETHor/BU92JqFciP6JlR/ehHhkbakVXzj3zhYGHFO2VHKPYLwgmPctzNm7Va16VaPSRWgg+HwEdUg2CLQKkhODEbf50owWa6aVzjPTi5maaAtONcG4enb7WBMvgcB/Xd/rjBy2kaRO6b80PKl0tNao/iHQS6oQ8ysKbWy2MhRWpbqL70tQlvujzEDvZ5Lrsxaht02GpAwoYsLKdQ1/Biim9VCeM2IOlyjY03rqRBtQkf8DKyXfH5ZETiN4h9EawsXP82RnL/PioCwcgrnCQ+13mEz1eJ3hI8fcjYrAvXvx3kAUmCKnYBMDunXE2+SRq24tYXd9OVxgqKTxeCpLYhuIe1HMYE9kgU+5EbA1eJs4TiySXQaueYUDd/GWnhc3QQHwpONoBq4wJx/zO62eIwT4CE5Ioxbk6Dqs7jolqx4oqc1a5Wnd+6DLk85BVixhdo2xkADQQmip9npqncw8MBg0fEyvMxDiOIvVNQbdRzVWVbTmSM3i20A1N2ik/lLixBre19W32Ig0UvnJ79aB2JYyCNmvXtdBVqGXYPXDN+mLGHg+ivqUnv3dq/xAAsRiO3ATRx6ZfYqsh5b1Gs7nWe8cyT0JBQxqmPe2jihLNzgM/k80YPOmu0N5fP3e0kSIX1S3pazsdKzdxqjZwUolTDf3+uPk7ZjJBVF2MEGu2dssOK2GjKJXNKc7X/9yI7CgctuaUOL1pdHyOzQGKu1vQlTzniCKWOqBZWpdj5RxL51gRHro6Erw6AiDJ1D8Cie6utWHqLsrPdODBortzgFsaJXbVBDgnZdKNpQFxk31A/NjAlir9g+9OT4A2yY+oAaw4RsWEVsbC/wERpRq7OjQqtd7rz5V8476NTcHF4dMRH56LOkqSsDkCvgX3Om7fBfjUfCtiJ/NkCiJZi4oSpjdMfPvePKIF8TtRspF1pEqiQ+Up1W6tjU3mKt7EZEVVeaiMDBMPdhSST6ennQVcRyaRmVyvD2u17CWuXHU+uBdkHthGcuiM+qgt0crUB3qGhqp1syne3ETddlJnEKId52UxUYWgrhZ09t7t6cjVaJzMDf1xp74QzRmd9zHvtmqFEbxpm0bNQMkHpYtNYFHN3FxNuaHeCO63RAmKplXKOLVml82tkW0hAAMsmyaWK7WuKGVxhWsj3OO/cvhDWUs6Sa76ocW8eDBoNN5QjlhW+Sp5H7QrlRsW9VF1e507cZFeZayxUQby4Fd6SxQnq3YhK9CUUYxXJPWorYbQW2tedmS5iIiIxxaNn4m1RnDp5CKxBNHNytgVuunqG1JtVItAawAG9GvyrNujbdwc/6hY+WC5EQagLtreos1l5pUoPcsc70fvi6wNZynprWx4V2/wvSQ2FpFGBKdS+iGOB4vLklH45cEDxuPS4SMculSsjAgVavrfgrYxzPgBP1gFtg0gQgE0wZoAvLRzIntL0RBJwAzZRipV+w6uMJ1WEIY3L0JEt0o0W4lAkmCKtdckl5f2QYKlRd8WFelUUXustL/aUqu8dP5Ik7bSOd3yRb/eKnljRAxThqm3zEAdO7iapRZUFfilV1iliPYwxrJjE9gi1e6HkkGu5Yvln9MiKM5t8mp9dj7PWGeixEQzhJvesJpsOQ2q97cRdj8MeYluBkANeHvxSDXxhyQxu6IRi+8Q8Tf28AUK7GFGlhggK8pwhXVbCHi2Q2WNwkes266XrORUIWbp85ANDrFFZ5OKiGYES5xuCctjyy1dHAGnkT12ujLCW3yVKkL2Ywm3k/SlMdniO59hEZVhlhuUonDr8ruLW6q9byONHNEowmJB4PAHFnbdDMbXMZpvBaGHQFoik6uwVtKKNv/STf/VU1PbCJUb7V7GAl90rJicXe70lhcRDhtf73tnRYXXYU9HR0uX86a0ClHgCmEyfE635bd+qFr9NBsGGmsEeel6cAiiFu3dA7h+VN1qe+eZN+4KHwT9mTI55DInmQp+H7xweSctW3p+v0GoY4EVuDlNrPNiGlezp9sMt5Gl69pCxRH9grvKIPHq49fAjzaTzoQUePXq6s7315Nkn8JS8a6+Z4dzjkprXrL0ELQEX6cGDJ88+f/R0+8Gzx4+28nNUnnH23kc6VmRwsVkdGx9EOv/yttM/SLUnH6zKlvACt67liFVcqIT4cYQoqXtdW0ASeUAzP8Besa2x5gANb/Y1Lb1rkac+UAPsI1EUIy/dV18vYQdIfRhuG6tvrcjNsQ3OGsTv6wSduPH+H24h95IWMuJSYu33kaT38Ai51FgnT0Mx8jATwwtwB82+db65yWMdHccO9TRv/znbFLKpA4TrFfyez+ssSQemRKjrL+ennWuRQUtV3P6Qsh9C29xvdlAEachr5hgFhMd1Q9aIqoESRnp37RC4qiAVmgzujuFKS3yf/llAliyVfSiJUv1a+C27oCNy3fYre+eentrXg31UKiaEWLD1uiFpXMOmzOXUt9xw+mqMyvLNVD3nWXbT9paCYTFesPTGZaLZRg+OH/1Yu39gXZPm1QWNmheXde5pRxcao8bJWkJZsRyWEz60Rize1pXYV3Jwclf78VdHJy/2jjz5hcXK1We69JlOY1f+ZEvEDXewUyk6Nhaa63lDQOboXkQs29HJy3g4BLT1Y6mJfVll/dhDPcsj71azRzVNiPWL+b7yJaNJ5DWxLzhu979QltidkpXbyc52aGmrjA09B+Gqyoo7V926vYmJe7doUEU5yz/w3eAfvfKumF0uwijclV/5SQUwxv5VS1MOGREsvGQvj/e+w1vyEgQFnF5+yGgWkMFWVUJxGbUOkLV5KKiISPEtzkqQv0Lgz6GSYKLU2k1ZGWGVzygdnfPMgR98iPga5UHi4YVgPVi3rFcRsOFV38mkbZV5sIRtNNgJEeWlcHvKSIiOC9kAkX0vMBjs3JvdJbAo7fQHvZgRIiU/3MRJe9Dbr5FoQZQneMOcCWeXB8y9XYOfP7wr+7/lQLojowoYLYhHkcK7urg7RiAFya+kEp3t9mKXdSiwNyUbM91LVrYazu/eFFIAfbh1vH8KOHHc4aGYvTxDFggvU4pkz0qz+LGXpessAInjJRwhhktEqn/+9cXF6eZthE5AxXLxGbHUDcJxu9ADop8coiGL3ewIhdjedUfS0IFd9iEAIj10SnqqzHb21o84dwvT9olDBK06REuIUF+mCDWDjLzIqyC4HRECLKaYGVQFL/3skUarSTGJTYiybaSivE/vlWUnf2xNwVckD96QJWhzVUrI6W520xWAUjNbXruD1Y+4g1zjrKj1cdnKmJ9JcIHuy+aSlXlt1U3qWI31TKpdShXf6yYQGBY2SRJLHgZsIZb558GXJTWX3LxcQD52JycDW7DokrD80Tk7Q8WrfBcxGhH5kHHgzX4QqCsvfI3QitbxqcmhLpCJrYMyHPboOuJx4IRnpLjcdqjXT7n8CIlJPqbMaWbuiTFKy3S2PldrelU4LZhFqyTsO433NiFZka3ze8tKlRG/t+jOWaPXvBHxM+RaeStUWAhgW1WKoO0epCkDaOYu8qN7GUmnNYc7DXm0Xx5gHq1WURpNXu9wi0L95xhcWqJBqSui+k2rAH8utxQvbRLLXqo2GzscYt7krliuEAtjFUa44qYVR2pu3TNEwea0FotXD6TnYAW2wmqzab0O5TDZtM+d/lPyae2XYeaYsTa6WZYNJVndkslEK9AEX/h65u0cddlcmUdP1vYslPuo0SnSrDONrZZQLdNo6dA3l2AbHBFRNg/BNb5e0SuHlHe8REie/OXlM5gmFsbIngagTs2zEW5ZGe6AuJiFWBY7ebkY0kodjcYNOwubc5tuuVrCmcP+ysiagVyKt6Zrc+xQNN1Rx7zrdkassVUZcoxtUpxEpLaJwwYL7h1Rx+fQW2VbNZEGVoM5JyUusTYliurF/en3++cwFKVbyS8H+FIbOUcjCflabHZXgEGKDFLgsQjKxQ5XFTzzTikZGYyU9dWi3bB2Uz2xOKvEEY4T2rEgrf6/GiNWmMak0robTvBBg+uzxHEsRAm+Ga7PJNnv4qhqoOD1dnrXl7EtTq1/GVj4Fp3XQcyCMDASP7ekztS0Um4rX89lLLe6FbuAdAB1LdV+UztS5+VqNIYm0HllLHwQGL7gaU3WlLKvzEGjY3hHUOhblmfBzaFkuGt56mV9SQsC1Ue6N0TEGOvCS2oCPwRBFtwSxSfp8k1aqJX0zMBFJhOvo7P3dfr7WDWPkhJOrn50Th/9dz2K6snWg0+ePdna+fv2x1sWvKPlplFrCp7AFBdAdYAbqse9/PqnxXoCGoXuzbbLF3JHLxH3sm6GR9Yl5aSuJu55QgmJjU14JCV7Qts9XLQNXu9Q2Adk0MBAovuNmH+HnHvIDiZAM5r90/KKYZWRDRaDKh72+FhL6u/Xaufy9ncn15GkonW4IgFVEvuceXPSacJT/7xE0gWyxJbfOTBD3eCm7uKMdGNuXIy1Ai2ff4ol9qufIWR2vZv5rCzAaGzr7WxvYGVz3lp8r9Swpp7CqlrQbqmmx5sJWb7eQSngl8s977l2eKWG3smyaqSuwxFFVR0YdQVlUhj/cBAOMClR3hZKnmO4JiFqOJ5T97QaAtf9asr0SiV8PcGQGgjHMnXXZ0CGdAY+HRaJ3mNKDH4nTSCkuAFchSnR+rcM2BK7S1pv6CAxYLlxbkGDaP31r4zsLX889JwqTkfrAVVc2m7B2aX3RUH5UTSlkl65yQ2QOWa4ylxwhS3pd021NlUP7Rn0U1x989Su0ajBal0fR6n9fDU+0hX4HMfnCHuJmACo9O9vGZAVQwZpZcNiSrSsYn7Ry9dSGuOF/ynP9d42bDAm6t07v9g5+A6GGkOJWeMTDDMeSTHZKFYg/pY31jk8t7/W6AjAfu5s/f3xX7cf3edySZ83vLe/1TF4ovr43XXGdKGi1P9s5/FHD7bEVcDt+vbo2YOtR/effip8zOHxXenE5o3f/w4WgsNjzcK0CUcBuA57t8QCUCq6gPEYd4tHWagVxY1CWEQzqwh4X82IYi5nNGpBYQ2j2gk9rmgRkaOuVBlvzKhBtKZzIfn5UJXsa3I/3OT3fL12eoB02YIbpXXd+g8L19Apvs9yFoxqzcCdlm8iKRnu1CDiwPHTY17GZkdZSbafFMnTOkG9TAJpMxEHDlr/gQfuI+7Sd1l9b4RjsnvbOubOkHuheTNKzGBidZ9hsBkvfDKVuLvHMDusjprD9A9cWdpZ31uxa8FNdD1yFH3rsNUU6FioSh9Rjad0XQ9szDDY7v3DlxePG1h61Z+GSOP60vaWLIRRsSFbC40OoZJA0QC6usPWwDmI4jSc6s1eLehVNJq+kEigi2Vmf5xmqxQsnHFeAkFnzYf5J45OsdWI8rHjCorQk018v3cIpR/zjmcTu5KAPVhsB7/EMpJzO9HYcDsHf1KMQeDzAQ8NzIqY+Pa+2js8XiuAIMYz48ysCigKIftKtMHcPS2r6mWwnQJUcAX633Pu5r4OeYsKBKWx0TuIH2QVbaGMzZyxRG9bSrBZs+Qkw35bN309Ow6IMtI5D20TAmWaHs6nHHv+VfmwFz8+1hUOrEXbSh0Y4qjWaq0GKgfVne6M7RKGROfpYhXA7295qhlBoeUEB9W5NvcUIf1lx4uGxeaqzEpL8G+KOZ2/i3ZccwKYfiDISlWjJJEuJGS19kT9Uk1HolXZiXqjDi93d7m3g0a9yXDeMup1+UyPPWhMZt/N7g2PC0bAK+8GlSudAIBEiEc9gwA1/km8LpGIEqROzlTMU2Qi3g14ysauHDQKLlsfP364xTzClK/tueoxfZ/v2tMCn0rYEEQ3WTPCJ90oRM4QTeyIRUUKZ7IeziO88fcPkcvTAkCby2UJxk4nz5zwuA163PNIYNygoHt4FbtqdVrW1oSaDu3Cruj/L3m/yV/ayd/O70H5Cjq8JqFYMjJh/oWhmZwnBfyZHVq/aNTjLH/HjahM0tYhbY/GBHvidTVZiPYvSbFWGGd9l6vr5QgTP7PHitwflLn6KXofhJr1PVWx0td+SHaj+aobJX0a4TGO1l5JYMLZNV2zF3YGzQVD/uIdQ3Vao9tkJxpHsVXzpZtL0cfVrSbMVLphc7dkMadGQPUB+Jt2u4+7M6YYV4j88fQkndYsMDatX3gQAy0PzXJenngP6rOc/6lJNOY5ysW3rQ10zJCCQyY8obfaFxe1FgzDKnnKFQ6u8vTw76B/koR87bv3wWAhSSmo3ZBvtm0mcEbCWSPyw/pVbpZCeE8y6SwDNusKycXqGuK+Z4aRrP/zrwHg+uSLrR1JWis+8395AihXOADhymLSM60XlMVI1vu3Xv/H87AOG+nuY2G+F/74Z52vvtrzPTGnddEyvihQ/Lwmt/rrn3a12Q27EgxVVR45+a+Iw1+anhRLA7ZvBIkpM4YsJvCNXUO45BHwwtplXDSe1rTFGAHVMjI98KDlgFqy7//7ZPvR9pNP40Gizzgg7JB9JY5X70iUnidxapaS17lm0aU2hsEtuBzNwNQnGQUgapjtuDs/8doXyZdGSs4vMSc7U8sznHoiQvO6oJltTp9pwNIUCTfSPa7QZV6pp66mzXp27imgHrMh2LcE0Na/eGJCb00PlS48JPNEW0BWmwBYYhFZxyQTbDac+W9qvJ4HES+kijUMqCTCzFm3dKNNEhcX9e2YftsgSxVbxiCZdKPcXJeGR4ovVl95h9kbUtH2Clk8hsRKZjSnAd85xes7kF4a2hXyPQE55ce5IOo7Uzm4BsRVmgto6YAr0LrutRDRRgWQyHIRa6YFM7faSsw/AFCDmtHlQYC19s7hHQoBqNXbqGn0Kmm5iWjRFf4MYufhDxU0JmEhA0KTLugwkH0Rikj5aS7r9ouKWoeUsxwhrqIvvnnmNHv92vJ7c4JTfT5XRtNmKKuEv7BAgl0Itz5K+kWIT9xwOMkDTGEQZHASlQ2we/bvcIwGWLplwzH610kn40XVaGBNZMs+Nt235/ltq6XFTlENrZMxOn7tvYSTiMws3Hz1N6dYLluNkzM0F1UL9dug4q6kz65s6XtywyM8xre6SSraNBWyBIRUJ9F7exdgXk6+hwXlZPvJ4yfCg8DR07L8nHFqdPmxW53O1q3m1nP9RbVcrNpaWbR6ZwcX2wMbl62aT2TDFs8L2XZ60BfzT6zColcy1C7f7Jy2OPMFFSYfeBG1bthr/VG4hg7GXXTzj19pWsGRCVMng8X0Qi4+XJlZCOEQKTsmsvoYae6K417/6qTIDBwEXEl5RKzpBadB2zQmIjG8U2kyuuTx5bLo7Jx63qLBA4jeKBhdCxcL9C9UfIWudVBwwwFZG5OYgj618/cnQAmlW7SPDsG4cLZfh+njhbQY2hJIGwc/oNo9Z4RvIeBkePsi3rauYLmcf65rS1nagHBFqJ3J21Q95ycENzw5e3G4DxVfaSIdG8B5lNbuADYXI4zUSAxlYas6cJ17QSJABK48KeXUyLx+qzD0YK/nXUFDa9RlMUGTZjqtyHpMTA/1KnOxIkB4DzYj2kXoVbEBTAlLJvXVCb0q0AsIdl+hGUQISy1KoI4OoPhS28nlxVrbD+vzcFN0OSZi53QzBA7Qf7FimzArLUov+IrYyrR6r7hYYDRavBzUXhc5azzzWbfUSeD0r+SJKtqrcEaFqvpB4XTEoZlnfVohGQ5kzPumXS++IAjMEOJR6sAMfAWrVkfUetFHzseS8OPqWg29wl9sUr8k06YRW2qPBIFFbpcVdki30Cb/Jp80KfJPvv1Wk63YknwHrEEyFNJJ0DT9rTP89cHeEY3/2CSSHMs2QE2spLcp3HOYkMSurVOlPvneWeLIfZRq2l720r926POm0xieTTnXM+vW5fGxkkOjgbI7pbzI7Drski800vzZsoqtOpSPtW/0p3FTyhLgfzHk9O43RUnR+SjrbbJCPxm4XFXZdvUtKx0uWJWm31YMtkmqish10PLdAmvvXXRaD660EAz8KtSh+OVUvXp1B3QPxatzdDoFknwork6/Mk9n9dFhgB43eq0pNPg8Lc2LMg5SRdLC50x+rUb0IHAf+oUgnnCa/7ozuDcUyNn7klLNmn3NnFPoYbFTVecY0/AmWZAoi4nat8Z5H7yS6zxtT5ovs9WDvr1LcS+X8cgwzI7ZOvhflCZojR6oLAhYkM8IRqk7acH5wnB0ktvRPxFismTN4hJaKBt1CnGO9ZHnSQ58lVb5Ykuvo2s2gtvJJTNHczDbnEF6J6lx/OYoRodtjKr0avAXq/YDrBSBNIXmcOoMqZBzSGEbz4lfH0U5QLvMPDoWwMzYj0NJxAGTUTGnmGVDWOyqG2tqFOWOXzu/hP8KIiLdxBXE9LlNwm/KJQ5AFNuk1bXCnrETSkHKgRFnGJry4BqC/x+DKVrDOeC+5Vn5E6rk33Ik1tZc9kvyPQpF1i3b2bITs1Nx/cvEapk4G5vYPK9MciwTuBnblf5sOa+uWnV2YdG5KxBka1gmjRp6yHYU9oZByOpQ2WZEjvS/S2YzfIfwVnfc/IWCOLUPxW+zBShaJAu171P/BNfAVVyxxkH0atjUCWSv3084XzK93e287CZKf7WqVy0AaY7nz5xbM9ynmdFnFnrQ5Y+Ke94QlgaQMc/rTY2Z5Yq2R83VklW5m6WxRzhWCOK7cJQhU0ZYkibOm3t2Znm4XKHDbXmF/Aleq8ztzK+ovB75pAZmQnASY9DCNxX76xUeI+2W0xxw8Bai7Qm/xGdWFUZyIsKDvcs94pczP6QIcfaNEFvbLPIbUbZ8K1m8Te42PAAB1+hZOmyh6lrSXouaRdkQIvvlrnuSNevG/HLckwaYqyPn3vCzs2LDyKPVkUvCGQreJyzXzKs/oGBLw+MeY+jgsfEJ7R4T9lphrL7dO8YdIF4YpF8McW9ZG9eYZ85ntU21jvvmVdo4ExS/up9BFi0BTcfJF5uOLofFGpmf/qKTfpyWmjWmxVmr4RfXoMmlorcOaExHvTYQUd3l3ERSwCBGetiZXzhJhq8z+7xSPB4jznB/NiWjhpxN+KzpQTROXDVtLa1j4SnSjmtkiWBxCg2uDtR9ZFri4aLG9BwWMDtOgPTBhcPt/c4cJXpZGZbAQuxIQAyRIZSzHxwKAw4P6BVWeFkoTBjD3lZ18APnGK3ubN//FNmHfJOK6kjTZ+QU7MpT0W7dtP6mEkC/aEx0WvngV3JTFrCoD4xMxFQlmlYa7ewB4YSRLSanegBxundw/KOSEMwEgVTCJv3iZB8YKm7pESShilZSBhrOVgSO3bIUUjYahVmP6dE5gVwMZBbJiZBGcTWemxFK3dEo7FW4olu8OL9DCOm+OAZIA10QVOPQRqXh6+cRO+2XQ2BxOX3VnEBNNsWaV6pNomjpZGs/jSmeucn4voEkpK7TrV9am2hrzG/Q3dM1xUE5DMFx0UrubQnKblRk5KZAcVWjZfEIBaNOMWjO0OgeiUky02K6OPTuodazHttBkn1JS61kro1rvId9Wq6jDE1vPSPAO6nO12yCekk1eWtXoq5cDcp3fkmSGYqXBfcDcxnofArsAvZNNBdcjfTCWFttmzJfcK1EbLhC4qZnm9WaVMEjUNbSbU0A9a3nv8hV2FVWtf3Y+R8fnVhaFt9ksv2URYxZ6IIdbq4YiBDOVT4F2MQe3qLeOguRYe5YNDi7siw6BZBCUexbXZG+DQuuuv70iefytAom9x+6mtR+fgqPrJQJRkpr7SsCFB9gr0BqxvnSTYB0f0kuIdqeyVc84i0VDYLXeBNfS0ApQBXGN/oCRVJ4fOj6IPtb3VZ83URJU19A44I8d9g3DqkphoKWdOQLZl0/v9u+HQZU3KeUlS3UPHZpQ9FTzAypeQhRwaVWKHjZ077hNN+c0Z8FHFat9D2bgQgo0+Qez46Bv/bskpYkNZNiYtah59w/2ORDOhdI+BTy1CPG+elT2A0YRLW7BnvxwcsfX6p+Fyspwd05sRbF1XzihhmWxN9678gvXykRE5q2rB7qsw/2oQuQIfBEV17KC0+ixq2Y8exFRdZAsFm9eh4Sad12mnKmlVCbP5DbR8wXJ7dm0o4Yc0l50aRZO0Y4uagLhmxyYeWyiVqo3qexa8AeLzdhBVoTy/7Jy8tvQS9kirkkAWkmGuIDKGtoAbpnxUyjJi+gyDw58xfpltRak22h7x0KCisauYraUn3Z71RYVe8h3wl9NV5ebNF34RbQIKzjgT5t9RCfNN7JFLQEevSewRa8drM6nSa66A/p90/hMhbayW7oUmiZvt682Y1Djkb3zPL1T1WN7eEXGuYn3+b8r1hKy1ruAnGBS8eyNwcx4WTwWXO0+ODL1LMvQ4FTr9KttlRmNIYhRRry8GaBV+UgW9OMjtrhiKvje4l5XIALbbim2oc6YZX98DKd7386tY0+JQUKQ8ebMOjuYCvBqcSWkCE0ISCOO6aq1wEnFAy2XPJLANEV+7jFlla83lvmxPnRCXwU9qgbiJn918kL0XLM2FYDA3Kz7HT6l9XDBTLIfSNFHFamW8VaaIqag2rwF92056S1AQ/he/mXxx/R59zchylGmeqp8O5mWkYtplqajbi3RE+H7Bxvm1L75zG8bV0dv/sFGT4xnC5MBAs9BYgcWHbZO3dPDzEBfPoY6/4EwOjzfH31LDQyZ7eFR6GTf3cdiWOD3crjr6iZXW4Lcumm+zFE5yZErmiyGgrT57tgXticGZpTVtQRkFXk4zV4QpRGLYqfaHJ7gW/1MIURpyPQ28l6THSssgrxJHE8Cj8q31xFd3vPVR1Z3L2LZM03cNMgt6/HmcmLuv5aNbhaTYCh45rudZ0TdCImxzZDRC9bCaYfkL/MQqtSuBJC+XNjH3pIiarnlgYR+x/evrU5qiPb8nv/CqF2BMI2oqFtR4ftGUIGtZtrQFyQb7dH7oZCKkAXSaVQScZqxvPbZ639yNw7T56qEiauP5jSOXnynTv3c+2kajLP5ghFitwPMpfS3vBa84tX77Vo/2oCXFcSSK5Ze0FbZm/d3SlJF0tmdsklzIC7LHqQhOo8GDDFQpkr7ppi/kbbQf8uzPjk0sTqssVLfxbkLEtdvevkEKZl9ELsyjZV64iqAW2VKZDIf+AO4ZN00Xco2Qee7noi9zT1roE9CxDscBk64nQ6a2GnMSffloj5OhTJlptmReT2eh40FWUvsYP4rcEAxgrLCfFPeqEIChVqJZI3hottQq4YK3SmNwUN8faTJCvyyEJkvDUcp64GJO8ds0wmg0poHGb1Tj9yF4osCX/D2Bu4WGNnYgMqexSFF2GtdWuOHBfmUFR33/PZP46P5IVK0XaCNEasX0z3hxcs61CaXX7DU69iqTRkT8QbFcez1lTFoSpnm2CRZw76Z2Hty9MgcfSqE0ndagprr5XwwZLvg+okesQPBJkq8OiqEenCRBtq2rG8YRG9/VJ5TN6XbwRswSYFjqrSal/V7d0XXGlVQ6jcPesb6Oiz6kx1Zs4gt/ox04vZKnqqboYHRc2XHXwNvkP/VR/UceWkDdzjlaQXL76fnNF58wD1lKyeLS0sI0VObUmdeInZR302O4aU5k+Nppo9YP0ZhFpslUuWON5cd8Vs0hxeaQ6cQjqLrS7kzZQUPZmFM3IKUFdBJFAdQcNPKUu6OlXvUHTC+ZPyDCKYS4CSSQRUd1e7x95tXE/q5bEuqQg0XG1o+JD6e6lj3ArC00CfhD7GfyfLSOd68S5q+eTcUpioEos4Qvb4Y0T1WQs12eRP4UD2+dqvx0dyE75A1FG6u+76rQwGNtDI9sZ0xqSNOXxG43Els51Lz7U24PhkGqELRY8w2ySv9Ut0cJjmDrWbTQeyn2w58Bium8LO0yoRwByrlsF6yGyXboyG2MkGqdlubYoLj2M6gXsgr08mOKRnJ8PkZ7qWPY/vIZmAiz+xkSq5BGFAevxPkeAMKTQAijhZu7eDRFqeFRtQSnDGJcendgRJO2m05s7ml0YcXvx4CpELX+sbzTCcsHYwiUJxjjeRrRigi8BvB8biORF0sQVBd1ixpnOd789Op2uNhmGTls/Wx8PZ0xHaIIRhRLlFNz3D7jPVlsSs4bRQ4XynQcPSkjnWZrmq11VtCBsBCWjVh7K0i3SYJaYz2O7OIdiCConDF2tUYJxu5KVZ9VX0qUZr8WIaGvbNQDXf/pX2howqU7lfNGnootknySJENQmFOQV7Vzt5fDzEIDh5aGRQCAMsy1Ga8t1us4rp0fDTqgx1zNogdye8zjK41psnjLGbB2mQVEVvrMMTOwnp6oiwg9VPRfgabVW8qh6AnZEfO6+emmun+LLQjaBUXOVor7Mc+muO0YXdkz1eht4V2a/xal5vpSutKgAegwRVFSVwcjDQyK5xzwDdkfWRwkOVP3l9kk63LkDV64YT297G1cnQ7iCEmgsisnq18SLSTyUVO3sun9A3J+VxQknVHjb+WwyTgTVcszWp+5ZUUtNZR2YdAQyImrHJwQ1booiLvpMebBRsDAOKPjWOII2NbUpKmyn1A3dnwSwtEaonpeaqqx9Bc3PA3BaD+xQ+PWe2H069up83Kf2jI+CSgO3IG2mMZ3nASas5pYoDYtnhomDvJeEvA6jR4zbhAdeLdXIPyICMEaqJe5kbIc14eTw4RDw8JRMq5I+E1rvKydPqtX91TLqlypg6s2ehKWfzFUy0xUCD+FqZXLWGVGPmC3/hodGtvXhgClmgww4Jr7v5of7HVNdgWDAZ54Txowc0/wAGTI8pTthHTBTGLygrIAOl2Pf6okJtoGwq+7zntlysBSSpUZftTSoTeCU9+XIjVl91bvkPF2q+4/iGut8xbfXKMzbqPgtOuSRIG8scity2bFB5WMn6iz+XLa2fYs7QGHijZGNq4Oarq5zAGvGMZM34DctizKUOTZT8Nrwx8puUkN98UlQlHMnbwAs17oNBDMGi1Uq5lvuJe1qlYKUVzcJ39YJdbyTISwxyTqRmoYf4eEILE5s9s/ahIVe50/vZscJFcVnFTdZgb5r5xlJUYUoudLmwRB4vzm3aazoNBs4ZvHMdQ81XGGcmJlc3X0hLBq2+dKVpFm5bk7s6jGMQ2DmebiLP+L0ZFDGIMCJIkTYPz9AKjRKsLDGBucaHhPazHyPeiQdf+MpheQKG6CAwJQAzxk6aF3RZKkkdJF1tsAwEo8BKY4ZC9yqj469//2oJVWGvII/JdDiZgX/GYwlLq1J7CZDpIEl43qiKFBMQyUnRrJa0bkI1Ay4ayEaA1QiR9EyHhG5R32kdZpbiuNL62ktXAZWYD7VYfR5c50yuFyXu4mFUHBGzVfWXspoYlZW1v5geMTleVbVFGaXnjTWxsWwDf++WrbDlmUnKR1h2fOt3l+1icUrim5rKuHWttPnNbFLSYNGXGxBuGKRqRd6pOpVhh0eCPqzYo+4cZsGI7zQNBbp9fZ79LpdEwzQGEtlJ6bCoj4QfjGjn1A1EGbm4Ibt2GfOmD+pBaWCqr8JH9A3Uq+cKb0CuJi/BQP94ejRDwtatVzj2SIU6g4ISu+UI6qhdqJDwRBnQcNpCTtwUYdI4sKYkptylKT/34HZswnH8m0W3ZMdi2g2LG1FewZ5ljSjLOHqvu71Or0vVNttajHj1unb+njSwwIM3yJXF7aa6tqqlwvoZp2kQBOEj6UkdxRk2uL9GtHM9qkHH5jfLiPNCXV5ORUQLW+hSYBFJ1lPR4CsPgpPj3R/GZTbu2wFASAwf3FMreYcGc+dkvnN0YNue3jh+aAhQl/a9AcaByEOQPJy/mZavIJBkl4WTC8Jxttv7hb8S23LEtZeIs9QRzp8VX21radkHJ3ACELptFQUjUA3FwbwybWg+1W4J4/bp9HOwYeRYWsHxQ2Iloj718OjoUXGRWeSNoWk7ujdax/W447MR8aVCJhun7XYxhzDgKyqeB8Y4AwnXKh4CHoVeTBnEtXbkN3OzQ25uddwtoF9CnajnsJB9xsT/CusZkCdYGEuldyCP9z4zcpcAA5z/bxgaDyJx8PYv85uvVVmqigs9+hGZireNabF8J5WhKu9hh38hjy+OFpiOUq1pIgVNRQ9mcrqEeNbdw0sCHLSmlSIYhs75BAzgXw12rfVuQBXF0zCkCLhK8EPh3uJWH+PAWo57wIk1csWQA01g+HbcwInq8b+vwAjOjahrkFvNhnMkLIBEx1lFTT2/oV0nflgPvtqY3wBtwHyVmIqhcXhsi6nCuI0CbQwBybyj8aWWfC5MSyC/kl6M4vE+1I2Cd/4y1al4iHHjaUFdvmHUYvjUt1k7fQPnKTb6W4EMY961WonstRw7XZzOVaXZyaaX5qRSupGUhjoHG+tbB8bQyocM3UB2WskXknJEtgrtTge4Um2zckdZl1ft0VM4Vv9iJ6d06kwehm4NNlHCtFmoJV0lZLxk7RR90Ejay57z83iyzeJdpIkoP4YGNlXVSfa6NEvKcm1XoelkB5bHAxzCNaDsmOW1S9ZWTOxlVW80u2Ih6kbT1O/OaXslB2XNa5qUh7YeCzzjuyrk0Qhf/hayOqZkLReLrPiYarhUMZQA1azZry0dGguzXM7ht66SnrBp3MLRZEXqcMWNn6QX7LGUIe6TvnEHCBYE/+ZfiE1KfsI1DkyRuBnrcgNeavv49PyS/sbKl1pJVQnoo4HnBjywRtNg0akDDDScOTwuzj55IQ3hvaBGKmmzj02uR3JNnZ7r6MzM3cbE28J1AsFw+Aj3MHVYCxMcmuSkAa+eWtnko/aS8SpbLmxxlH/tf+LMRngw86lreTKbQ9kqU5mmJcLpYjasK9373TFiuwMZuWnpT818h1tr/+zwpdjlLf1qz3NiAbr1AGYgWvaUNInPXf+Qow7F4m1cGqST7NSqFhWNNcZ5CcC+2fvyCoEayZIdDR24zrRnxRATETT8XWOKiWln9bLkFndNnH6TKJsYeTFphJqG6NPc8cvmkXoF/TDhYQ3S8QYfnrFbo56KlHg0qfmHRcLlqYczp+Jt3Gs8QOHsLWSG1vmRj9uESJ4sKM5Qwq40W7hdoQKBJK4v8QL9GLekA9EP26ymfgOaDrZ/+WiA0SpRObqLbExD966la1/dT/q7oDnZ5tMVfFhMJLBpcCNigYjuEMmKURWWKa6MXf3VyScZ7yOQTo6+NUd8P+4JQqfAqPVAc8RnJTxOKZQYFls0IQ6JRWe5HpwOXgPLUCN5iuw0ciS0QGoJ127TjExnixc07sNhbjAVHFRciXwAfsM5Rgox6RfwxX5q0KCelRBkU71Q5CHLCqqLH6piV5QhIXIntEuT3TuxRGQ0oZ7bSzRNl2kYvu+emOhqZXAslq+AfNJcNik/3mPS7HQzuDDLy6F2N6tkhhtAx26+WTK7FVXLFnQU+66kGG3k9jg/vhhd3KbxGQiKW4nMKG6W167JkqXq7m6as2X8sq8isGuo41xNnUBIwX9lKCO/FJdhGWWvazeNMfmhcSjGnghVDHqGT957C2NgRkvAsjBLQFHHFPuTmuco39GNFq+nRZHZqtEUEVUvroH6iemhDTeq7ADzo8WndbPqt7btN08v5m+cRyeUqGoXCrvZolLVFwb/FB6JZmOIw8Uu2V89NYfBb1kt+q/tznoil3YTaSdm77r9zFkJNW1k0g2FbV+72ulPFSXI/tjmxF7QjVloX4aRMs9Lc80xnM6Bh6jsmpbBcsm4wyfjVi3NfL32+IKA4xviktjzUmROBZJHCNktLxg8Yh2croAqqsyilFVS+NXVyCkIrJxnPCJzZOG3YuWdSMqMwV0tWlQTpGnax5gl5rjc4VHixd8a3ma9pJDm5UrEQ08FblBqRRlpygapBTJ9ELo8KML5GYtfCibRclPIXadd0pRnZWbkT7JfD5HV25WADRNWwkmPQhn1eMz+rM5cV0azfuFqtPrAyXriAlM3rsTy9TjGMYbP5ig7Njl9hDosjdO8XOuw6uuB35jKYa2swTO1jyCMQzE4iH7M/9oMEyIwprXuSDLLJVoy3HywKJcYzHo5xDHLDYHLJwq2xHIuRUpK7kWXaqXqw8RnK99vVBdIu2o9aXrR3FSF1yn302KePd1bC/AK4y5edL0FTEBZTFs1P+71GlimCxewKE10MKrOZyy2R7pa5OJQQ/gECcumZ3RhpMTQFZg9zgRRpsFFAadg+uspgpbmW9AlJkQN44gKAs+19J1QVCF1gTXajEViNOpe/hYmRSFNEmQO6nW5jqyTuWMalephp0U/JJ29NMO/NC9PSnpAG0qJul91H3Yth5wCywdpSx6tnvK2yy0t2Y2dG6Ah+DKwRNQG2zFsgDQn3FJlu8j8U6cjj9FBJtfaFDFVnlQoDVVhWABtLuh1laI1k0cENiifAjOpLAkixfUxrYe45MjsIVyIi+QLvECRp3mtihbvyfbj+3ADeL71112kUHu2fW/n8X2GlX0Z7pbDE/HcoiBZsRNxzOdv496W+BmJrHJlMAsUV58Nfd9RT9fIUpaoHyTpdfh1SX7kqunyeVVLP9HMCRZQmFIROVSp5C0ToQhpL5i1SARAusTBvQMdW7ucnnvo4BYC/mDBhWfegUQKWmQqcxFpdu6JYe2yUsQMggCdiSLcrNKbVlF30geZRzWIZXoA7ydxpk7WO+EyS5RLSLuWCU7jRXFIEGemqeDI8FMv9lJN1OdEGq7lNbgXjygxxz3Ry7GkthpG7EKrkhuFlFp5H31KiS8FQzT9TiRX8ktpp1O+uU3QmOONisNZUuMsGkvNRm6BeQZcoBZR9e6JbJp+bmlNnzAHHs0ZYo4h6fOYyB/PACrIpFvlTxopKza7sjfi6GkMRggErERI5Y3VlOBDHg6b/xSCbeGptO/AsPPn4CLnfwaGl/zV8OxRa8JdT3fON0Bx5uJ7BSh4dHiOjGC3binEQI65qTpSjdyLrEDm80yMjjF7Go5XLsuwhkNS7ikv0spasXa9xfVGP/BheC4YGaQme8JA9RcoznRfvBwtaaIWUyPZm/PzU48wP5u+FtrcoK7pYy1SN0MB++A1lmPlVTnsXfSJzKw/9GmFd60q5Y5WKerTi7JCEvr40wZJp6OFkX40AvA5rFDg6COHr6ifLIBt6e9VBvanEKN4UvwleF1ZY8XzKaBwktfZCJ71IUlLy7sSkrOP9EiSV+rBRch2qQOBHSW4udk3cpqlLuEV/pCBNVn0b+pwlMQ/4oH4COphzhJi4g/BdiIlQ6+sSNBa52CjCxxFcs20u0s0+e1sep3kuGJaRz9w5fPMh9XHlowRc2HZiaRanWnJc9A7eBH32+CfBsd4vA1fRpkga4n+c9ppSsIpehpxX9CPrWgPuYIRJGYJTTHJ9fY1wha/YkJ4CaA1ObrLTemF2YMzlP2+sa4TU93m6sU3iHc2AbW39nJExmb3uwuCrsjp32CnbaKNIAHVEUTlqy/WmUXWU8gmjX7Z67JZxza8yGYdQmMovzHubPnBUh67qCHqF7yiKcXptGXeAu2HC9FD5Nt5rYcXHqfRM2kgKWL3WjOlk0fAhHBh4XfZXzubLshkY1tPOGjdoTQHaW8Gd6FYhdqzYj1f5Hw+Ut1dewEKsBroSxTgrM5+KD0ZbVUJfqQlhYp8ZHe2lFQlKx6nKtNj3oIsVwXktW9jiDGiaLrOijqWQb6J0FaD6oLsjb+YZOuQLn2oHRtA9fywtlpPkNZY3uQZ6OqgfR/ybFG0HzuZnMCuM6utmrsaRmcrqYDAAaOCy3AFcaVfAnulnJmYFflo8nIqKV5kX9hrZLXkU6E+xwCA+e7yIR9onLuqsAMJPTqE+9EyYn0FEh1TAL6VKEwoTkrTJeV5eRJ9wN6v7W09fryzu7WL9ObWd+h29AfsluGlTQ7eVqg9d1DDiIBNjOQ1JO3wIoNe3HAwBnAZO4wQ00T65ZK4BirCGvg1eEm7GgS9WnuikEUyOjy19l1E+By3RmGutNKYlEdvyBW5Tyf9kdHTHBB2jwlX4NgXD3FSz1TAtNfl6hD6p2P1gfrR612JUm24/Mp9+E96Zaj5KAwqznDQ+fl2DK/1fI4sMuZT30OfswtgBugZpkA6h3UPFyRcDBCoB8rIsL4DKCxPaYm3SD+qI6B8kJSCUJqjuc1BQwijPJ2iHefJeKjKgSxHptNnd2nt776o0+PiGhZdo0KMUIauJiOfpErcijkSazPNWUX/crnAcQsJe6JZMAXvUFBQWjd31l0alw7yAvLdXZRWVeus7g31E5+Y5lDpY+VwauG40guOIdwlsv9zDl9qIs6IfszTbf1TS4nv5jICKeU1jbprimbMRIaSA8jCQ0U1NlFdBB35pEbaFrC5JEZUQLoLmJ+oxEzNhYrvvZnNsGMneIV+rV2vvMz16OcptUkLfXdO1zW/O4MtT+waqbfK/1CbMSCowaG2Il/IrUqdnLFtkYN38YqqVV+lYEtUwu7LH484dq0eHiFmRbncdarkfUhkt1vQfhzMjnvJKvbPLk/PZ18M8lXoc6pbapZuqeRv019xuXISZ6dQa6EfiNKiLYJGyouzU6xDgodvwf+tQTM3/O14sn8DUvCbyZ0vv8L8WL03ENgiKvFGq+8N3MC2Z3rxjfU3019B8gtGlnZmEToMPUyDPd3n5OEOFaXf75BE9FyUyIhtQH8Osvzg2Y6LJYq1j/eq6o/o8vV2xvoxXNdQZ77/Af4gZSZD8TtfdD7hlsogNuIHa/49AwgbdYJFHLZ9Rk5JrcALTEutr1DIPVc4ZwvnLHsBuiqoWc6/LxOZXUHFF3X+wDTLSRNQGH7XO5cvkzDy+/wIC36VeF11Gc1R6KXgdc+6e04Yeyeh5ITbo2TU6vO8dZ4C1+ahVb59+nuHyxNlhV6qwJqPkto5LnlglsX8I9vpqTrVp3cVw4fVUttoXuDQRAXNtgwb1XCscrMaiicZcc9QansxVo916m31r7DVHYHNTVCzi6ODp0iF/8u0ZfRplio9gGudBVTEUajHBDpHDDGS0VoeZgAZW/Zmjc39TheG6recN1PCOud1PH9ATdny9G/K7AbJrylmnp/BeqqaE5EL02fJxJqFg8unU9FOskd7cmtG/x9las0HSN7egHruRCBzygaXdG6Wiph9zsW/RXHGaJexR3y7IHJP5tYTkk9C+HWPm1gTKBOjByt5SYlXbB1m8nuVAIvd2d9nzEu7pj6sVepGC2ES80vOwpjkXadb4+vjyEQCCM2mvTh6NhOCosfnOC0dRzYPd0XBOVRTZyd4x9rt4e6GcB+N2BHMW5CqLWXZtpmJkNDVg5CdRKmqoVbFWdfZDAZi/D8edXQ44QpxVU4cm7Q1HFYBBWD/Gax+ptlFNtYfz55d7L8JCQ4K3RursoWXyH5K+mdY1SE5XGQf/AgavNc4ZuLip3bSvnOecszjPoDqIh/8AHuUzUxWdn8Tjabc9I6EGqSv4p67aPyuSVvg2yfjS8oTZ9cjnIZyQFK2AtO00T9NaEe9LFbzAdHRZh+QIfjHHcNaViVjdQJxg98rSAeiONIKouMFc4y59tXTAzZ+zK3HjaUQLMiAmhF6EMVRbs/F/GDg31ebEo1AizlmO6FnnTCzxVFbBBTycOyOx8IHhR9dKQRFkTgGtny/8QUNpfnAXoyYz2i1WuxvIaPvcLKEor8425/WYJfR8zt+ZmuvX1wXAPTrL9CjLJc3yKYIgxA9YQ5+UZ41zcML6oXWQrXrpxfgjkV64jILGlShrv5dTgKasuAuVSfAk4YVU3PAEaA2lX2qWkCT5nunNtceUEyCDoCfUZWFEfOIfU4BX0aE/U+g7rPJIU7T9TqH1/sKgzDJCyUFjjiUpW9oQvcVh7wCUjQcMZW4svq/CWiWhrbGMYs3NglfrJZw8i+eDobCqFZzB5X5VkfROiiL3PggDOMMY1dAgyoPkmdBfOMd5XY4fETz/KRurj56wewI4+dC4m52xU+tnUPfnSExBgFqJNy3LPFgwCF9c5/VTkjB2pQnC+5mQ/inzYYz1m6yJlKD9JPrXXziOQmmqjYI7yakqpm00l2aHkfD1rxUyQHvrvTSbmFyynhW2ny9jWfZdPkYJyssBgaCVbDbEoTA1opuVXTnV1eeEEut7GIlKH1JtoweXk/g5FqDaIfyriT/Zlk2CJB9sbZtwvNZV+F4KFCLiTTQva7fEFeoyxsuIoSGuc5AokGjkAx5oMvfoMuqatVFMkcz8F3IFBUXlqH7ZeErSd2SRHCq5l97OV27mPMmfwf1G3LfDen9quRUUjCNqgCWz8AqW3Si1ICniDNALyFP5YIaIJxDXMQb6IkBroMoJEn+AqdLSADg3KQ4nd4/6KII6L0fpihidGR5p3uwMuDqjRvVKQXGM/nWRE2Od2hFfcmqR+0jcmKT+RwpRjTZ1UBcMC+llj4k8+IPuCslCVjXimzVj3p2ROHOqrpb+vQhrgdCbeKciiUpuf+PqJzSyjfqJ9hiNFYvZ8qLjIDtE43YrSMV6DbmIG5w2ZJyRlKvfnf5I1sIdVZtzLjCybVS5szSCF0pqoAyJIcB2JD4WLzhZApzDIK5fo1FL5jbpSttauXlkeYSScOzhqoeyBrJ4ylpmIfB8X+HZQzTdx8bpW6yFv7o952Iq7CbPa46cYcyBSfUGeouNV64UiCON0QMCACAlJFEQmGIHeV0Ppm53bi/zBY7OAqdTwfQkO/RM9WvYbUajxiZv/ptmMIzfIBVD47B+1NDUpWdamCDAXWwmH9Cc591vv507fb0zwMDUfCS5q6ywBvXEyqXEzcZ8sBaF3tePatfHl2jR+8qqaMioyqddLg6izvsrYsHJBVYtOAthltEK/JglnqqyBkzqw19hEccePp77OOK+Pn6BB1wBVadglVMP4pwY6LD+NLoyVphdSI32heJbT/UhrMTGakZDYTLj3VDum3U1Y4w0HJr0sA6U+5LJk1WL75x80ztc5jBPbKhEvLKDVV1G9WjilXIyrptPNgki5QUnpp1XR3+VQvm+qcOw+BajRCRG4BOUud0FM15SCV4HsIhKCZlomK3E7DIPl2M0npFN2G8e+Eaw+bKF2aFgIjcQKugpfTBH3tWKIX4wsMD2/YU9KscwI+gna5JvjnHujUjfsQwqkApYcZqKTA6Edn6AHOh0Pp742EmBAbrRUwsi5AAWkdITdd4liuxGYQGFCWsmiW9g437OIo2UImarKta0GUrfAyswlBRN+tLAu9rkqaNkzWFZF/gy6kNrIitVbzaPmpGGRmZJjH1AWUgwHEF9AgmIBP323ZsvWLjuBQm0xABLd5Ev2m8RNrPShdrGU5KKYU/6kUnA9VLqoNNtTAR1R8oL4bYS1uqj3fif78PRk0lMj60AXq9OqbUTCA54RY6o4FNDUEM7N5yp4zGIaOTfiTnHulS1IRMVi55637NmDoEIgvDMQNSb6QamW6TIbktMHZos+xJuRMLapkCLdSqHG5pIZpZB03MgJMjklCdlBWRlKxavf5ylbUyfetJNUpYVulSBnJuPl6MI+F1LEq3MZJrI3qv166Wh7GQhlrIDNQcJCG6gO+7kmYgQR+JL1ZTv2NshBwB9eAtzBbw+896UapHJ9y+awfJufqaVPdcczrJCvYoaUI4p2QuHsDQS7pnRv2kogzVukbcUaTAP8FBVOmTSBKx2opEUmsbVRJokYSVVgwS2eIyhgjkmMgCQAAJYIF7kaEh27op5IBRBS7eS3TGWIASWu3dQUDCsImWpS6w1fp96/0x7jjYuLUTCmq/uLUXxLcyr2xZb8sxZEL2RORTW/sNqkmVdZTkCEYKl+YsKf0Yz0ziVDU5EJpO1fWpPHFarm9zGDRW0tPMG7/EKLv6L72El0qsGn8jOtUrgFYuxYzs09wube2S9oaGZwcS0fHJYRhC9ozhZF67Ipx03HfiBu0XEuhFAMeRVbP+DPK/dSxntHUVlDf7ziLxYWBR5GJYY2FHeTOBLQIWa5Hm1JSm5cR/HdoQpLpBZbbl3ITZqJfMpgOfK6VoaoVsaeMqqoGhdosU1UBEktvTDvabo7SqfFoR1eJ2rk/9XNQno86sEiQzijwaalisphpXL44cGLc7hRY+1L935LCuXHUJl7Nq7QQbAnMktXEL2NTlzQxIzVB8JKI0zKyWK+RTXIwKDEGsOBYPeZ5WG1DJaQQnph6jTO2JJq9g+FOWoS0UCfUNRGnYbKan4nD7XPqlvb96MoKKxhqRSgvmvZDp/569JE9Wcx4ozG/ig1Icmnbb7rUo0jSApjHHREJzDSkedKCDTAfaxMdJdZDqCuMQgHt6/aRslxFszVaxcpujMnMT+hL1dwnITIkW1cMkzmRPIsfobqJdRgn8i+aAG1MzO+ghJICEFqZ7urRrCqGAT9uCnocNbrhfMVOBTWeTbaFkLTCdhGcmGGYlwPf+nSkYRkGYJmdww4E2sQmR5eOxFB0+lPH0dHILxkRcnvn6AigmrFqFh4CQ/aE77/Ywoz7XorkvjDnmsamwhqS8aUcFG4vyCHGfihY8p6dvHWqqpqGspH4V5e5ezHYyhvIaFbgxkdy1ArLNzLHrYHXJkv/q8GzOUxNIbJjYSujzNtyXgLhHKIF9yIKNfjOLh8CFjiQ8AwEWA7Pk5p+/OTzdZeRV3T0ZF9eQY3kwlT7GLOVihtW/wWQgaBYAOHQy1CCChWoxDFRjLjlLKl+pTraTe01uVTKIOIdjWZkljXjFb7UPdgE/e9L/pFMYeJ0gB367rtpOu1a4t/VEOsYP/yvpmkpSN3UnyfffCis7uPH651kuNInSVf8h+AQAKOGsRgGZzls2gYFMQR1fAu/+EnVwjpxZdcs1a48gv+oBlN/xOiEAAUV0bp5aSd5CD06wiYbQDAPtazhCtao9bQIE5GD6K0ahEqEhfduButuPWfoLVooFqJFrQGCWdahDjPo8YV6rogRq0TcaS8ZVkufbtVEi8YWU15bkVHqHqrWRrFOUIQ30p5XtV0GV6Y6qsi1WdydbN6+Z+oEJW1q8Bw2T9SYL6g2aXwcuk+BsnSPVNk3OZy/jhrJmonMV/TLtqYagV7+a1TyFPJkLI7tar6pmx12BavYu9hS3NcL2HiJ2yVSFJedQ0blXp6asXG9UfDhX5gBsTo8pW1OOHbNEAkIclKkt7Rt6zEqnPk1Uvq9adj/OzUpMvvwly6WXRGVZ/2Pnu+c/bP+EK3yM7fdYaKN/iRhEYojdGEiRgA2Hux74bAM+S4j1ETaEupf2ObGO6JBmapWrsrOVxjaPM98PJGOrz6jCODTyTod1axHYrEizuUwPnKIp4SCRdYgXJ2/NBXDVJD1izgJ1SLDzoY2iEMbYBskUrDnJvAOP1HJMfvuj/VG7T76ec+GfGJrz4k9S9gVFmwh5egQEM1RZphb356sZElIOmN5iSnWZK7qX3SZHCtsVv8zyl09AhzLo3spUoSEIvbp4l4xMuFGQ2mqT+n/X8Ck6KqTQ02pKa9P0eQ04PDLUStNv090TcyqPP4wHCfDTvr1EJSFVApeOqcAyK2LWSe1TuJq0b67zHDJR/E5r/VNOwzEHYgJYOROcbCyCYoWegNXxFWBPq9ohgZGKzCLl3T5V6XQIFoJOKgvNVcFlnYgp2SWnU1nlVVOcxQCzhRnOFgSbGe7IaL56cWb3TGcl1xnoStDYpdlLiWd7msDobacGFH4vQWKVD9RH7lwlWQs8t9qSJhco1Gz/WG0hQXQVoJprYJEANKo8izBb/SvhXKrt8YwleJlL3tsCOLgY50OYoLbq5YvA3YI9o1X3g3/l0r44BYLIdHLcaCH6HzdhvloggVYtl4a96AMjMiElekuDI5+vk9ewGXbopR/ytfzScJ4eR1/O37XI1/OsXitzjccWeliUTpEvF4Px7s4P24+fbz/efQrGhmmmavA0LiocnWiDCFeQTpiZCnuMzjK1y2JlS1Q3aVNC6/Wl4asxz4jpGvS5JqvyMk68bH3itxpU3jlm6uskK0K3o/iFLUBV3owerZXVBVfQUoeZjylfZf7HoO1iinDFbRssjKQiXJjTEhuu/z7U3ihuW4GiX2vn5bDKAjypUjGXF13GP96KBrzpWz8mJaCu2tHVzUbOpYVgNka9Cgw5nSOesMmncsUIEJODbpTBiYHOYeUUmJTJjWjoLrGTEiLIJzHcQToU0xoZuO4MoAYNkHG4sS3GQUUMSTs4ktvt6zFJovC/jr3HWdG2Gr7szRSKS9Pl2AgTj9f0DxPUkJiAr/WiWuJshDr02nvhnhK5KF0YO8yD/PCFXtkxKYni656yR8qHMzIHqsj+yW818uez09nR7PXlrTNg/988n7wuTr74Ha4IBf8TcKdP3j95uv3XB//4zXmW/4WMK3xNdKdCWfD5f/HhBisu1KgSEJlUNIBy3kb2KuN3XM11dkoz9vIJpg3/bEpP7QqCjUSXTH7F5ZKfN3hLiD5Q/nRzUUCcj35M8InFUdmC7hNNwA/vaHIJrJgEPSDCojzeZF9UDLcHaAJfMZHCPQllrhtLQ5uln+v/hnOBDMketmnLNaHIY4CDWPsD3BVOBQhW6MWSZEE55tk8GKa0K+kixMVa1xdpOaws4untFxwH5AdSxr0SYLxchfAhSCgngfxEWCsAYOp3ittR0k1IRLcMIIB+6YDUTYC/y8M0jNG9jNGdUES3nfz9zrNnD548f8TEHnemf45wYVpQgO0rtdRxYVl/OZy+S7eeCu1cfyvTyeutAYjmXV2SfC8qoRY77N3p2cnk6MmUeJzBZhv0BsYwMiOi/Yx2qeRD/ZIiVSgo+hZwVkfNYP09rvh3NdDDvxdvUPkJZDum0DMx9LPy+OIEX5MM95yirVBQpXNwNoWu61Ar5jGIfzN0XwDPmaZqrA3WoSZ9/hJxhT/gnll1C9FZF1JUIPe+uJ6/11KoFZGvzJER9uTuLN5E8oH9IeMpR7z0zDrm+AkZHrXEcsuM0h0TttBgIZTHoTecgDLLw+LllX1S/pao00hWfGTg3QL6MGgieBmdQ+x5gzIkAyZPYGmp+7+mcOeB53cGZqN9pifQJ++thgjhCyK1j8NMhlomrAV/3hjJ7s4LbYlk5t1f/356fk+NQ6Dc5xcUxcp29vYX+NSV5aAiK0w3lFHFn86rgQaq6wdWholxSeyzewqlXRLVdvYFWB8QfSN4/G0qFIBDJX5Ln8x/PI1eGwVuSIkZNkKzOPDkql5eQ4LlChu5oWMu0IRI5NPj9eQkVeaAyDL4Nm2p8omDERVoUFUlpMmWiU15qCJR7OvKHS2fYoaX59U5SNWd5Q6UKFnanal0qh51hgeIpQdHaup/2jhcFpQaVKxrvg+uMII/P538ggkoOXDMJ4YEoXuBaM3LLxHiaLUls3y3kK6Gg73KzcKDVFUWWVmgjIiIgVK3pfisi9NBhZPjW6+fzgG2Y9F4T3D/0/f9x1NMAgee5MSPxSEllh1NcZmlMfzL2u5u7k/Ajx+eE/jfV2aMc0s3PnARGl7p7HSfIeXQ68poYnbAVpsus9vERPn0SyyZZMDiFTTCyNbZLIxVnjjfSiLQCwc+wtrJbI2VkSE18+g1x5PUOLMYj6fgmuZ2NOQtnT011pN9oOGCB8IqCCcizebAU2E+nb59KDMTz8eetsCs2PNDULrzZ2gCIpVHwNWHoswbJN83MjA//PdU+SEzC5fPNu1OiW5EUwjSmty4zwhWiCopObhEazfQPmV9QI/AO1VH1/V0MqIeSLCc4B6bqEPSQ6uEXLgFxHxqZ4US4cgWQtFlC3UayjtQiTgR4h8YuczISsoLvZDExfMe+ohdPehi6VzktTx4V/NJTAAOQ/cjnMQqGpiS3srQo072mFSLyaQqP86ng5vI2cziW+5gZrYaEi7TKSkgWLjVsMmUqmotE01P+zukmNHG+Ab6EcmDo3UXK03lPq7CdTAnmKiLwhJLC76qGRjLXhoHovkF6YHDOXFZMvgSrt97M91/q/7lgLYBUZYF1we299TDZVTow6LMke4HAzWxb/fBo+2dH3exuAw9v/3ln2JuOdmBk5dH0x3/rO93uMcTTZaFKqVeIArff4/r4x14mlBFijWhAYenPuUraeUBSZevjSl+l5jb5dazbeJcgATvyg7gDGDcj7CT42jBBfTwC+QI9YepfVCL58v59Ay5ZB8pEQvlnZ8SBjT6TsUtbaHbzrRA2a9/b77WSeKGMgs6dsUO/LcHdAt0m4oaOiAap/RxxOwaUaaDXeSEHPTXC7cKFNq+8bL4GAiTF6CGW1smTjwFu55KXvbALvb9U7Y7JHCJ6ZUwqJEdCGg/fTrQoquQJatdz310Vx5l16xGpT3kcqhpFrhRUfFA1Ti/EPegrHYVh4tWkPNebKx/GrOj2GlXJqCWmU+PXoHnEC/LrFBF5V3/KRG98Hbc+pFmbpiZZzDTKmKEj4bmjHhUQ2yOPB5R4oMFOSGFqvPjmneppRKc+mzgx/ZkxtzPLrIwbOlifnfzdHbw4Ek1PjffBmubdE/tVvhcE4m6eXmozd87PAXpYWEx05Aq6hjGl0HeBxPJ4akIRrf+tXft5v/752ef3NoEuTs3a+LIPF2cEWf6BbNOIuPmJ+95Iz0hagu7oyOgldrk1iC5Gh9JUzsXD5lpw82DWm0w9s8zAWwjElmZE7OojVHbUSU798stk0A84fDW090HzBYjysgvv9J8CI+2/vH82e7O063vt58/3rm/nV8+ePz83taTrXsPdn96/t1Pu/L29p/ufKGvlR8R27KcaLhUgdyRL2N41PbZGbyI3v8BnRTkjotjSdRgqSe5H/QniO7BBVTkWILzCfOwF32/PIDCT558LmFWrIkqbMvkL2xECbJxvyplLoxws7SdCv7E/WSAO9Yt2KYgpLTVmfjnMSeJQ3Hp67tLWpBSFFg532wK1x40kNiVl+gGVvT/sN+KLnSoMWB/ReDXDMTZ2K106v0DCmePJudvNkkEO9/abFjfa0RKcwebpAHnEASutgEOg2qJnpy6htnxT4P6R+eOh9Bn0boRykAanHBzNDNSOqJXHrcQAQigrsF1V94yll1qxg+pKPlUyzJYllJZWyEy+kEVNvPiyXbgtSs/6Fw4WNFC6LUdmWDz2mOFPuHWkHEIpf09/iJb7b3TV9ARh0mhdCYm/nMUmZ08w9+ijJa6o5+aL8Nw9LNT1A23q5MptwldqKTo2k2f8s9iwgX4sYMkVqMaNe4d1wPtDkdbtlx9inyt+IwM6b9pug305NO2O/mebC6qNNsg0CAMrFh0zfBSwfq3bzCo0LlPdf6U+AUfy8k7XT9sR37YmU8jlE28FsmSzkNaEO8EfupFlvvGLnwaJsGiAK0THtNLx3nC6ck3pYdYo/Zz/GFrLV9KxzUGWX6aAcI2Fy0Sutm5rLLBdEmN+TctAHpph6HHxOZNrxRS67MCe6lEwaBAl86h6sDIwG2Fk1qPQNk7za4wYiU6Til81/lgxdVrfGc0HogLxEv2FwFU5b90UNGnfgQb1e0VyMmqZLCS70UEURvmMYPJfC49K2esiqrp2iwly24WLkXj7qBwR5LQKV3atSOi1LWD/i1iwazFjRfXB32/zmjqT95r4d++ISwt8F7fAQwWufil9jXm1lu7rU5LbLVcOfVO08wrg954SVFBl8/+N31k4wPEVVu/a04166+XsW76n4s6SmsCOakw1LI+ZaAVyTr4MC/e+VTllZ0UOOcy6meTV5A2dOTpW1mOXNu3HabJa63D5zCKElc0ieaDKZORasSMMHeDTchLaUTnA3wYp+TOv778s4TEn/Ae4KgnayYs6WTodDimsJMEO3nf+grlBXIM4GX7CiH5zEZHL1FeMNCIpuoJT648gpKkDbAGlIudQrHbRzPIWVC9dPCPm76CsrTcaruvVu/K/Js1A4lmYj0OaVB52EyV4RFOt+UBSrCOFCj9pe+ikhklacE2fHyKla8VGffmDGchpdesxiKjKg9bmSYzLfuJS3idss34AaYd45M2o5VNkKHXZidHl75hQN8uERRkEyPw0wIVYPe7rvQ3a5Y6cHqsBj7tI1SqUCdiQaF3WavnW7wwRo+77B9fGHgZ4Xr3+sq62Qh040yUcWv2TcPvRpalMmLGuSTLHRmFWkLvST9++S4LN70+fHU0YxYeP8WQu1i7mH57fREeT5Z7wNWFS+gVDdkCh8aeNgya5ebUSzR2VdNxw/KycOCZKZOhq4Md9mmHERH7ghey0Ow8JbhP63cM+mgr0vGVmw1+52t7WDZkGQV4hQAj3bbJPJ78ulH4NePSRASHLzrIHoBT3oFU8bNs/zs+PDhQaxsKfKZ17U8PjzY2WBaMFp7fwNq4M15unrONu4xVSDit/vT3YL+ktLVx09CZgkkMrzN+Nd3//vNidnZxLIB14wyFLThTb0MaeoTTD/S5uDObtwZhT5ctxJjDKQ1YUQyC0JUCq4/u1cHbYx126F/g2xZyO03jsKPj/4X14Xvl65JbXamc+1dLEAWRk0FQsfk5/eIi3mDhUo243PTSkQNeRiC9YnsCjqOpTUEHI482OdAlcilnOGU1Kdx/A4dMCDVnYGQRAjVQtYGRf9blUljCq2MXaIv1CbPGsdNKI2UFEMVGd83S56+RuCbMv86Vup32akw78spLLkgjbWOinUJRT81UG42jp7OoTl6UDBapVZJkXhQZDvcm6qgf7/0NN/TTrcf3t+9jTf60CcVeTRqnogGUqVHqYr5FE8l0LxUnO8kUG9k+vcDDt6A4RWT7NLfeSQ7nfr5/Raoq9S1M4mxf4EpF0F4u8ymGGIT4V6jZrnm7BIpZhI32bBXJwyaoA46hVK56m7IizwXLUSK6WKNpxIn/07WEjNSODNmibCj9bcKCB8+/teG4NLj2QlJtdL5nCNq6ONZZflf5UHJ4+F/I2hE/jV5FZEUYBnsGfCnaRaQGmQtwEr4tEAYlj2ok/1fJN8lflz59xT59vvbzxZ0/3flKurKec6rBKKlZ3GRV8x5zT4JYwDcd3tEcKVyawSqT95Kkz/O3xp7hdj7F9zLn6uM6aqdUDw5TBz97sLv9vCqTsVxfJAdVKZyxR2yGItFnKdWdmp1BbWFmJFQFdMRhXWpOVuEY5pZIs1f3Pt0TDZX6HgEZo4/eJzGhXiWuff/tbmFDJ9toW9GBopiOPdlbWfuIzVUMNrStZkuN3YXi7Wl6Jrj0o2YiwWWrlbY3ZoVt11PxgwVwN4cAy8KaI6zMVnGCvRP9nbSrLGw9lZ/jdhbpFssUXyDhloIULhXgQ3MBU/lld/ZoCpe9gTuO1gR1CY0z+sUQ+FWem3KuuvL9vsF44eJ6qV+pVngAPpo6GPk3PWtu2gC5IWa/oHeRYBKQyawzv2CbsSaY21CofQoFNcGiAOaHlwE5Wa/k5MIe3Ne9WbDvUA0Ubyv+CYZEfJlgqaOQ9aSqVUUHRysLGJfKxSfHhbRgskzNUfe15xFEDn5wEwlgTEENqfkedRETT5Ha4xX9wML2NkbO+UAIQh5HAV2NwVmV6hwxF/iV/CrEUAYZqOLASLpXxE1AHFiXi0wLSYYqKUX3hTOBQU1s1irZmtToV51W+pquqnnx/HYLG06Z/zzgwC4ObIBTaUXZeuYzkj9VrsbdSdspJPmOBkikfutHL2/VYGurHjF5RKrvT/AJKjsmRbgsCcVYKRFWnFqmqEK6+dJWnnZmupLGbT6QT1G8CxgvMzs+ZhI9q3YdsVSXomg6fzdTxRBYPNZeIztsoiULpMysuqoSTIGzK2o9WYDpO7pin5lW6JfZETIqzTfX48QuuNbfIX3y0QwihV/tW0+ePPzp+bPtezuP74vF9k72PxInsS2NiGbuZfm49c5pceQqgZb4/M3SqoDIFcw2C7T2agdg4YmK08oe0z4331YHNqpKSG6kaZKXQVDXW7zyWOHT2QyefLpx+Ft1I/gxjBFGGP0E1wUA4CBogXOjNxvI3BH/rjSF+bqjL5z5PrDNGJgrWx9FERU3PZ8QMwdBBTilCvtwd3Nv6/Hjnd0t0tUyfYTA/qdGa+RpVQBp8/zspID07c0NBGQMfE2+19TIn7yXLmN4BqkqBAW/gT96KGfSAFAYOSEDP5jhN0sKtPF6JRzr3CjY6ZAXjOVGyN/hK1xHc8ke+sMFKOoJEAVYuXoCgGeFx5dsdJZ3EVO8IE6A6i3qu4ntc14VIBTUIsPhjt9trnvbaSP3ksjp3LjfWEUa0ApA1ojmqkT/GZmDC/gAMruNJVkyhHIDIR6UO55QHNfkVlQxYUrNwSXDRQ3blwWV8mUnBCgRXERS9bfWkw9bY/dslKqoNoTPzTxm74MrBmNv5wx6gEx2CQWqnAK0MIV/Bhx3mOL2QhQc1wEx+gs0bbiLB/n6XNmF4TSwS3BLo/96OuXv2Q8oHmwfu1eDWFTwRpxvxrzwmiNQawl5fjLyVlnKBXSnVCKsJZyMLDtJ95TWlbUGm9z6tmKezlRB5MXArBZZDHHs9CtYn9jWxMXFuTkgO12cnGgcD2geJ8k8GDlh1aeKoJwMCDGX2yke+SWa/SAlwWsQzVWl9FqU+sK3SIm7m7hJ2Kx5wlDJhNrn5loTO9J2A4dUx+SOveeX4I60rPyUBuFFeHBJ11kbJP9U26g6E8qdX9r0x96Q1rELV2cQ4tG7D66+R9C+2cV3b+vhwyzT/jnJtHb1/Z2mtL43qisBiK8jZX88Lcd76JaaUq+pMNI4tC+QooPQKoiWog8XtCKrIAmiKehppeDRWpFC2RTOlo2567T8ET3hU8wtHBiH3uWPpvOObyiNDFiVU4EBH4I1LENDMdZo4G/uCii464/rCmISbjgWCp5CDr5R7VZmIovlBhRpkXyR8R1DmiVxEPWA/jILy90yy8yov2rPzX5Exm/3Nxihrjcs7vNPiWGRfD0lAkT8mDhHHZ9868/e4YH7udaAk2rCHrrcNz71APfBnQPOWSdIjdWfvO8GKGnl9LgVV/zvmCKQXvgXp5YMWW+gYLSSLlZI2BLkqe7RYysfhmnLZqTTfYZVPK7jF3mlBNNI0UC2iqNwEUMG0GsJ7GU0rN5cw1t3Om94URRh4+1eYxCyrrXrBa+3goitdmZdRSS+xu4jE4fcQFhbuCdChpb5jMc9WFKa1N72QlNL/dXszTmue9LA/HOszpLYHMvp7VtnSNcAfy0e8nTWlGgAHq+k8gy6LNvz4HCbteoqyDO/Mxpr0IY2pvUWrsrCOYVkaMN1UuSSLqzHhW3OtrFGrFjlPENs8G3CQ/psSmeUqYDqk+3kpmaZwZkVls977BCW4AF8W12xD+R1yS8whfoLduItJI/986NyuoRhQRB4mgeR7A2YyR1hhmsPcY8pBJqQKVNpx9vMRIX/Us0GMQzIAO8iLcRbMSmtEjGl19bfIGZhZeLt9XIKFb9kq2yYzqYVw2H1HbdHsj+/PAGOsXkF8jdsSamvRUK1VrohKJGf+V0xYACPe/b20CD9cXoxmfvAPCf9RbAV/ARy5xTLdrWYMHknoeiSrpd/yMU+GKCx6GycqWfe+vQwZ6d1rvSso0dqZDDnDKnygdsfxGEoGC+5tX2vCX0wRgZOXGmAQZ6GzExLJ3b0gajfX9ZLj3KxwuXj7821HZ6xd0ynLnYqF0zXwAWvvaa8DpFpREm0D2EIot8tWaub88PXCJSspp/t3d2HD5CKU1jkL8ki8/HT7Wc/Pb73/O87T3/Yfsr4iu+QruYtdobsJ0pROJF/vA12nKWR1ent/JlU7EuszZiGOyniRIKtUCwYuWkbzqeYSMbR8ksaZKlwE0uXmL54qBUCG5SWxIbzLFO5TvnW/JRIHKCHB3AQdLOq59g/ePuX+U0VeZDJ7RTJE8TcN2Gac2iKsNPOz2aXZFNUDYFVnJyIswmmtMgsW+cUKFUcimKV/hZ18KErg8OzA5ohk9zBKQQPyVnSiUxWtGOIdTz29qqiWvZNrXIY0mpF/TfZO7lka23jN9Mt7dqtQ42CCUk0bv3x54MSHRNUd9oKfF/h/UqJRfqu2Vy1ZXNV1tYVy1J+3t2Ujx62KTOmjBNhVVITQod4YsT1QSJIhNkTYEIIltgFVlzmWd1DFedXe7RJXdLlBlARFGnJBFJ8F8idf9cc+rCjZaHW3+AhlF2Xay95EKgqU838zBZUCV5QkbzXeYHqyHqTDTGhU2aKcV8JGl5sYNm+dE7nAAqQSsXkT1JbOpGdTae0GhfAuojRVCx8XgqLcr7/Zgvs3a1//Tz/bOPnd5/dkH8PPruxcfdr/OSv93c+/82f/jz/9JNbr48tc4vyoLhqpAuKigjDyzE6YoCiSlypDGhKfO1mF/kLI329/5+2E8orq4MccbZW6gQIUJQPXQDpMcKaeEPKFGVIad81EuVvWXxZzOfQVWrK++Zj6WNQZQjd4aO44VbeOPopCZeNg7b8wbbRd64Okr8eyIdOV6lDwp2zr3JK2hPhXbPb8lhsw9mSpVglGHgmUANsne/QiSdX2pArB9KsBQCHVtZFDHXe+UHPcemrROJ0qaO8cqp0QPsMhtOSn0UocjIKv+Lub/9168eHu8+fPrnXKoS+VOJ+f/vhNjXxz/Fj6yd9+dXtqYW2/f3B7uPtZ3xm+wm7uO4c4bAgbStdwBu/KdkFmzEcSatKKHSuCmNADZ/cqlVY/4GlwBf/18myV+KoANwSWtJP2zhogHUHQAFxtTUgex+X6tklkjOiRJSW9JtdbPyrJ4aiCKfxbagCyOzwzHtmIq2ozxWhgtCBbDu6TD2c4B+q3LzxcFLh3INTGiorQSPCuQadlY6sHZG73HnVFplzIRy2YHyg186eHcDN57XMJ5lzciFs2EzJZpZAcKMG5li/h2iKKOEzbHHDJV+XVfErphNg/4hPgZGVJis2o8hB1S5KznQfGMfInjNhUVdg5IfESYPpL0nKQxm3PzfEcDTjdFnoYnHTjUQzM90fRlY8zKvPKdMpCOYSpkFyDPlQJUYN2ntcC68IwSIXF/fLHMot/BHZUjYovYsiBe5fbH8whK8ZVy9uPtMDddM2N5qQi1L+Lk4cGSJCOvjb1xQWrTKqn6y6RrdkHBc3Sh0szTA23Ag2ZicuSN38W4FXq9kROya9D3CQRSMsfLuEN9OyLDDPLSDLIAZzVdcq141lbKOiDtVdFiCG0LUSEin3rROgRngOG0sl57hRFig7vacEtCa7Tei3RpOJP+OaFF1m9V8kw2wQjq15SVtWIOMSqGFaTTdEOwFlDjNuNA3RMYlFCwepRXWIQ41l0bGXKYoKnaMJTiMRAV3t8XJ2EAi10L0C2F5Q3OMs2LtjLKeo20qAn78xiHfT9cDeZztMXAzD9lULX0bH3lPI+bIa0lulGTvgyR3BXUeBaSpTNjQ/sfEtEFchHZbuLcDDTN5pMGp/9YIa1ojhQJSoB8ruaayfj80CbRUmRlsSIJl38Ag3HqH0EKrDQHRa9RtoA25rOK8rYdBLLLB6Vj20UZje8alucgAMdlrTTDtdqoap4ccppNPmTHQcYd5SsDGnzKTBh9NXFh2fb3pBie7fvZg7/SnftkfcYgK8tkTuk7R4OAX4lMYGSH/Qoq9OyOlg6xOKg9XH0vmChhc5RFGXN7wGs6n3Sv+IE/Dm5CDCrShOU9jT4hWpgwr1epZSWTk7dD4gpJgDkhDoQfFfeAEnob7e5pu1n1+odkKnF9b1+flNFQF/fqGYyy52imMEZ4pMwiY1KHJ9/vYiwmXw/9mbZtGCN5DCqnlrw6SL4iCcP2Nm43lTFj0cTM3kb7oT/9gsJKEqXKjhI96o9qffyVx8exQ0B5q5BMcq+GSnca+yXUWbYzQAl0vctQuMlwt5IeXYC8Is2/Gg7aD1KUJyeGYeuD0VUbIPFUWJNdW6ecrTKOzpk039ToU+PUdWk5uI0vCrz7qWQogeJ5QhhNDI8faDUu7VFMqE6UFkfU73d91QiS6aWB+dE88v6GywWQtyJftyWgITg671PvDOeF34klmgF4PG7iBIIrb9+VCwYxBO5C1vOklx5dvlQ1B1EeHi7EZGvKyU6ndcWcP7F5jpA9AdLcVgJH0v1M7GgYcV8al4s0QPWRWYF3J0FBUoc2vRwC2JEc2RkHgV5AQYoXrqzFaT/AcJOPOMIVrD9LBUjp2KgyMkZKLR6lGEqor+XphpMv2Isy1BV2VSbq19Nf0C4Q4S3IBRXoARmd9gvMY69KgLpX51vUwZXQ8uYMyT57uT+VvGuhXr/Dkf8Mi7sDZCFYtVz5nk5LRS6i5uK7kiAcOv9JONmuYGrS/Qe1Ttrn5SU8bqlwRO0DeijZJlpjG/oYAq7EknP66Ej4klSGMzvTnvTai/ICtelBDuBYBnHyq+o/ZGfH+hxcmZq+dcFNwmr7Amwq7JEOxLvVKx3WCdwTfq2fvaA+pfz2h8ZZy4f/bIbT7m0CsB/RIkSesC//qP2ctqpAmaA05GAlGFWrW6z3ZUCZzkmpMhLrpeL5o8PiL0yQPFOuZkiE2EYe6IGSrwUyU+pCoL2kNG8Y5unrcks0AFN9x+vPV491n0L4bkKnal/8/bt3ZJdRzZfp9fAX29Fo3GDZa1rtcsyb6YR9vG5mVo7KVBvk01XUBbQHO7YDAj8d/v3jsiMiPz5KmqRlrzQaKr6px8Z2RkPPZG8vx+/uE3g7hjgFwx6h9jKJ8K/hV0CTabcR8GpV9r0abrOEwygxVoxZRRMzMbBqhGCGRz000oUqQXxVENVlf+TS0CVPg8oHb+UW0pvvksgNVYFeCfgJiTYuqkEe7mrqSENFdNmELql2EAQ/yd3RjE+xtt0ofS16lX8gFWBOO+lO6mftP9dbTkwDBc/z0QyaxcVIqliz4zuta6WGLWCYpGP4ZtBiqYWKOuICTDdBefzZB4miLeNSGfrRgpbDvGEul2fWf46bha3QrCc00kLj32SxIDlDGeY9RnCm2qsceGsUV9HfG4x4vd1TOE5TLhW874LldFZpVAw8GwLeC6IKl+tjjlq6+lx/I5C0vGofr1hfv3bu7bZ2wvhFZaXgfTgeAw9qwjhldQUCDO+gOVff7Oz/QC23XjJX0lKTKlYJ75GKIzCJepGry7wWyxGFqo/rzC5tnpodsKNok1Th3rTF+cGM71mlHQKLU/5pWBJ/Ts7szSyeotwsBPLc3EERByKc4QD1a3P6q8tDSS9DxZ/QlYBXgo5nV+rTXpCA2devTapPOjA8CBGOWpPu8YkbxL9K6VeGzSPNGmTumJpfT/8/RIja2MG533yyQvBZXjSXG0I5BAu7/cNWM+4zNXkycOTiWvhicOgMCqasqW3OLJZrrdhmraYUiM+v0+Do78ADFe1wY7C7EPnsceP3crTAoYcS5mpVsU6yovC+VcdQYbwdAfU4o0hEdcT/v2UFoVV0HTuLIoUXTZJhTp0ai8ffp3bA0TxoOUtngp1nC/fv0RX8Obt1AayWGVH5ZHQhNeUyXUqyPgayzf/N2eHdc9KX+nrIhUtH2nEibPQx0D+iZ2XvPGFvt3skfn2gLzDpWOaYMe4vvcqCpMuuECfCbWapnGXNLG2dWx17/VnIW5CWGBttPLSvDA2EI2A2GOlcygDMRiME02rfz2YPPTAwdUO5xWYjOjftDmqS2BefkyYA008WeVeBj0/ec6B3WMCdXcCPxbYBrLAkPgkHKdeH2yl5HuguQF5unxdQPasP2DW2ynvQJptVV0q5hArJuakVZJ2KyKvOUJbmFxDB2f63x60UqHbik88uVxaMPdmF6s+7FhDOd1HhFN7wkWndPOzRaH6wrp5QxNvI67VKN5tf897DYfQ+03ItbDt4evTrDwvsKZdHj47nT/0V34o3W8xE/CV+Qb967f3X8EHDQM6vWDQy4XvPQf3/zbQvFklQdB1YQOz1iV1ieJ0C0mMRHp99XzR7AlAZXhj/rO3mEuDvBcd6F6HGmI3PZ08eLiCtUOsKgYhGT5/ih9n8MvPzJIxAkS1/NjF76KpBqpnbjL6GbaGYSagOszkO5U2v5Uq2iyC/deU57UhfxoYoh0po4u216v8+y08bts/9aaYds4PdtnzHbO3jw+brqTh0eEkzUkMbpSUmltTrJb0cQfctf1b2bcDF+2/xIYAvX3noW8600X06Z3HkHYKUW62lKa70vQjqxR8iYXeMASwik0Dk51TWsk3e4VBbfvlOGHbO2GM2r5JW7DgLLsmE06FxmCs104YwPQdAmh8vqtR3VbS4LAxAPntQgUQhIPyDe4VaHu5vPg2LSGKldQuwzr2vJMV2Hz848oaQmzZWUcrauiXp2j3H5FlQ0y1yhnLnm0f+cPkLwP/3b75v7hndt3bx88Smu3jm8BcjUvGh31DLdyoaGgtwu8bsPysb7IT2n1OYz3OK+8+Oue3lvACgxCZNzoLk0WAtIoSx8tHj5QGE3Erd1+ed9JqFLOAImmE8I49Z8v3r96d3l3KmtzDJ3R7PJuo2X/ABk5nKzCTMc7SpoDR8jefbIgDc2R+SwWiCg/wkbdI+TVl2Z7CvuVkgqcI7QTXBF0bUeDiX67lRTkE1ND7PXylQpBjjz/uVbldfYWWj3lDVq+1D0mCZS+xLmSWugLMOYm2cGykdsHLUka71ecjy5nTDLJg2rf57QUnq/dcbepdXQERkqwHzNvT9z/m4RSPUHqPL80ojsrQaROGo8F1EQAC+yiHG3tRozVcqoxS+VQodjVXyPqOjLwkj2u5FlMBE+it4uRCZa1euP3kcT9NnEDsf1m52vb/+wUuT1Iu0c/DLlLueNWRN4wYVVBqWyjDSkKJJk/Aw0oy80kQhypQe8meijWgqKIZoYjL0rI1JdQwNrBgWiGlhJwUv/hul60PQHYHNNwSVA2KxejXMIQyrdUbE0AAaQrbk/1ndy8+NVEz2AxNkM6R49tcC4+zjlq3WK4Hu7/9fH+o4OQqPHk7TdlmcVZ3hy6+P/zkxfQFHjicmnaEQuYEvtalx4VdWdxhPNmlr1bIHVfliPXaFbarfhbtTXD8Prvb98jl/U57SIEzIyqI9VMHcXKee8uOhPjk/NGkUKlNXSC+YHDSj+Vygo3RK5b9pFpA2AoAexPxIURjAhSXt4OrxeowDhDiJmKhUZjvhW+5rTaEWyPnvc8rSYRKtqwXsHwWHPoGVKWGvhHMiDTNo9fkOweq+Iv+9+mra1+MJj79PQOmRp3b7x/DvURh887d+8bp7Kb11vS0oG2c4LrIcbFN11+NUbQakwbVA/5iG64AOGLuP083L9+q3Ns9NeYJaCRHvqru3h16l6zcC3GPxLnQNl8jIaEIxM30hXc5O/uELWDaiDeT3J9sTLlet0lqHV1FDBi4jzRclrEcS0M4+SH3KUqirVF5Ze1pCN5GIzXmjghfaDiW9wlERsHw7UCkxfHpsioAIC2omP1Uq7mrLuV50FWgBmLy+lxECLLvzNKjWdDUiVsX/tpUQbSrmqEncUwX7HvaR+279M5FOn0ZnlOVwqfsKol+mSllujGukRAmGP8d9JwtQTXjcH65RrrmWjX9ypgzWZg8a/SUyRFffAUXZPPTzOQmnIQVs7UGz8mnUQGZI1uU+grN5tG/T4akbXQ01NGkU1HPWIbV9r9oYGpKTgLFgT4QlkxFy4GpAFzyeg9QnKYhto5zuswFYwo/0jlKgNSxknQ3PyaOr2K2sih3SG/ofVHYeVvTuorVxrTD+okOgqETvPw1fiJklVlV26d4sfLqG9eQ4R5OcI9cjydH96aJAijqvSVW5E74irSdlJuavRVNTtI2Wg9ZXY5dQqXq0+yzDCMloIjFFukdbv55oXq37N0oCjEYTPB7+D01umaFdW10RrE/3+lzWFzyFUZS8v8sHy6yLqLteGMc2oXJ36z9d+uTcL9mxrNorCByTVFw42qNhgz/oAqmJvLODMjSdBp4e4NRW7oMZyqntrUUodZLXqxbZbQaxAul617LTfEpKbSS+nlrdJcBPRuO/LQl4IreoBla8xhNsQmPZ/Jxqdwq1uPHwrDKkR1PrwqUM/Ogomc2OWMemQK+VI+anI49IdORtrChBqez0wv+EC9qvjjoxtKPhPq6+EQs7FGC5ehKD2dnoU13o2rmekCVh8Ue3F2iPm12Q6hOXpemJ7uEKu0LsqeywsbUUACMo+XPBWgim2lCzdWX1nA08/KQWfaQN/vhFGab/+I48yrToCbmw4SqBp6eOKrpJGbGgr/dW6EEttROpyPFOsDT9yAImX8RHTEgilIw/4Bvif8XdAY6hOB5Jz5puAOiBB7+h7ZGgO7dK88X72N2XRcl6KymR5lD7l3Sak7DiWWxVv9nkb1+kkRegfkbdOXreSTEqXeJiy7GrSS5zX7SZvNjkt5O//JGK2ABgcumkY4xLpLyy2xmSc9m/Xhvzunp293xVbDP6xwloIhbdaFL6CQATct6514pVVZE9A2Oj/O4DNvlWeqi/SujebTV51briVxaL3raRLsjDRqv0nMxlND5jE2QTA9F7q9iCajAxn+l+JMVpnZ6WMFK2iiDcDzaAW9MGz5dkF3KUI7wgDVLRoyHPoh0DzkGep7b4GGtfu1iwkD0dWoXNK6YQr2wskIsZX0Un6fkLVK1Jq1u8XB8uo9+rkNezMQBHWjkEtqO9lA80ZGiQBsPzurJ/z8BSHSXMywA/PJAlpLwY8tisuuBE6K3nKtjDncTNujkPA/IS/T9o8qagBnCnWb726afYvxh5FqQuLtm6Ca4UNHrH2elpy9p7N42+NsMqBrefqVfrLVA6dHiV8tK0htrkb+uqDqvNgaaCJ4umVQ16JtULQ7w/9YGtK6lt6SMK5tZfyz1mNJmmJh7q71IEi1yiIzRwuaqO8AprjMxCikoPcJs5OtPwFj4jXPct5XyBZlyAOi6qExIbi6tZO0K3UzMtrJG4+uLhm0M8uj6G3xRlHF+t0lj75JpxpYum5tNUFSy7fXuWyfoscGZ+nhr0M5kS7ZfFyqXV2Tig8Qq/x1UwzY/nhwpNSZXuVPpKNVw08aEK67ulwtEIm/TUOKbf7SxHmIrrR6rqEnB/f/sn/vcP/ewcNv/0GaCxG1KjDozR7G7y2Cjd/tOFvrvn82lDizt/Y9qmHP1EtKk+Nn/0rTAqnoUUCfkxMqWY4rIMN5Rhj48+IpY9mP2Hpj2ef1DhUIsRJ1rLjcZYNr1cPvkbRMSwWbNgWfE8eQmZk0JkrLJm5TVk0EVohmp0b6iVMx9L0/Kb7F4zLtA6vuhZotWTrn2cYm7CpfS4sZClmbxUyEjAvfbb7xMTZ5/ztHSpIF2e95URXOJGDe1LJopZwq55Bzx5QI79gxs7swkjATo7EQpVIuqpTlR1j8iC3m+mTLoDyjK8GXa0kH/oh1UvdNCLTc8ZqmqiLV84+PVR12Ogqt45JkZPHGtc1kBylrRr0yePJf/PDnR4BTBpoPmnXy/KNjZRUq5qbD5lXKqNb+dAuv2U2ENX4wEQQW4k9KC4qD52utIkJWUe1l+zH4SqCOBiUpEK0y4v0qEsTL1cgAu0NOOZ5BH4NkULdSP35E7rq7+wcPb9/0uRVhIOK4LNnw0C42h/pW8VxmZJw+4d/rGeRZuXWzewg/pKLwyYZ2/GCUSELomTtA6Uxz+D7mt+s06Pmjk/jHjJcmurb/3Yo96cx+26vcyb2K1jy1gQanshvVsOSou5SRIi+Sc+TkBQ65ABRV3U10c2sd07iHM9uYtpDhoaHo6yM2aARhTNtS9YjeSNhXUdeBVcYEPNLa6Zcy9fU3/ypoyrOH10iMOpi7vHyN1FyBRIDH5cDw+o/nntkdxeypT//XhYNvH+zT16bfAD66eP8iknqYhymFtXJBu+9wINYVOy9OOM0CKI+83n7f+oO8QJHpyUOXcGB5E36wgf3dTggqERLprRBKAjnKHNNOMO9sDtoGyDf+/tNVK3N1FVGoVzOmGXJyoAMcFmMySOn1avnikz2Rv7faQ/p4pDK9kIgOZCWQa0ZJL8cZGqNp8jTb796A+ujfcJIkqZTv8gh9VTIeT/AQRwQ7Wt1HmPRNp+Ig5Lhd1pQSKgnp8KSmcszQWGi0RS07hDPFbtp/CzZKgBS8ui1V5R3s+lFwUuUJnAAbKNNr0M6wUNUmVMGCzHRH5IYPAp3DSC2jij1DjCMWAtIsXuEnfxrflMS0R49v/Hn/5oGbqGprGobj0QBNW2XQmdeffY+0Venw5RmvN9291LG/n/AcNvnPA0lwNvh+7wN/kKyOliuPVd8gZxhXABxiO2UsC7gIUlKcfuRL57TwEi3d7Wk/NE8DrxNZoqXRlgX3hQJua+pXASaNW1IT9ldAbnEJKE8WCQv77PGJzm+B8g4ntz6TgvI+npBJM1wySPKYmayqyTy1hEFa8ATwUJah5a47UyqGV0qYMnkIDxmwhS5Cv5lwHYgwNY3S7qV+LC/Jl7LCuWegHR4nXbBM14CjI093j+7fAo+O5Or7f/iDY10VqCu2HdmPS0IKkTcHhkJQB/yLd8RVCXH5gTXVjbT4iEQSgFFMcXbl+nVDh0ilDStZS939D0XjpfehgnXwPQvKjpxLoCdF/qeeHyLEegU2Eb7uHDQSzoZMnkbAljvC1gSQ5BkC25kUVYIhSi0971Y0wQCGXy1OXpP4gHQI2q4ziMd9n0ig4UsI3eoGoNwtzqTi4ghf3dCfs8V7czhn3pjVsDXEF9VNJznJ/JsoQ9Gb9PkqAGS+wqbFHb7Umva26ppj+wPPx5SvBGUM3hZFrRn9Qo8YPQvCvxbfsgZep2VSLuaFeaGkdyv9Epj/HURxYBEIfxg+Wc1QA2YMPYDRJdXyZpAkmB/EPCzOQEw55DqgUR64vuDejOC5lFlaBn0KeK3wvLalOCb8MUv+8wbqh9Ty/5PEQOuaKvwSAWJhkwVz38k7hGW13BPmqrd7iz02oaewR7JdsmvfYwQJsh9Gy0EAA5lzyalemlKy5TP86lUgg/54A2Lz/vPnP95+A93qJKACndqC7i/MK3NsKTtrPNEU+3myo1sQ6BEMN0QkXmntesenaKg8l1De7QFo7/qjNac4edDOg4Jz+jcJerUDKoS94lRoZoWopeivBG89CbsMo4vy7q1JmH8j8GiGeZpa3BwEDfeMaiWGvwrswLVr/rE7yUwpsCPxxWklFuP2Tlz3laoGAGKSyX7gkUjIasQ5dvLsI8U4wNmxHnRamuQWEZFt6YauZjq/24vIz0A8nK6NisvfYLRHcEFVrn43VmbTVDkRWNC82EejL9Sf1ZWDO9P1w7/dv/P47j7L8J9FJ3YLMGTVNJzq584Lx4ejXdRrKX9tWF8s612Jwy4zyykWpft0OOL7pvWVNKpee/Jro5QkfmEznpYOlxwWxQp8bfVM7w5zN4WKk2rximZQ6EdMxVvR6131ZMgwV0YNijGppDDaxAzB31NG0YsMa/SgayKY4zPwpL5aCmgwvkihAzv3ToNHAIjkSb9NuAKuEFQgkB49YBa3fAKhLw2sEvljbP1wFe0daf8xpIQeP4JgjWF1FkLCFLTDq7SN0ri1JISi7eUlxur7E6oDeLddeQb6wpZI7LVjUEZNzTOOvYLXyRUjGBpfUBWCXSl2dX3lccCfCJY1iHBKs2DW6oHWi5TZrlPnFi3YbqU8uzNXOpGs4Fy8aKj4DpEfkBWxo7OTCI/gGEQo+s+gXk34R4aK1vDGni365rN+Ttxw8yXFWuL14wwge4aJmsFjLARrBkqj14HyKA4P/1ndd01v17BF9cxS1tWWXmSGCmoTu1JLMzgd1TVonJWihF6XKY9NFxFgvuL1aMtcLYSTCMPzvQePb9yBVUgGEzMsLaADMv8dJsFfLxG0l66PaLximIvirTgofZGHF+FLhpfZxKS/UjqAPHR3rt/YvyO5w/QOOgT0F3PeGjtLz9EyHQLqJlx7VkDV0C1n05s2MP3q0B+wO4XjopdVtBxYG3Up5G2Kucc7vC2QN0lcjE6gBLvho6+m6QNunPVBxghhkEkNiI9Qb9yh+3VLRGfhA3o6nBKDS5y5S21eMn/eyxMmzIyW/bzYSDoPCBLmOI1mJ8K5l/hxjbKbn0xEM+NZtMFunZIIw0QqAra+3elkmWzEWkMBZW2WgHG4EbLD2cem2nikTnE5/pjj2+p8fGqynbMazwFsRSCUM02KsxkYHJSdAng0rle1azUqMxC35kTFbNhFltpp+1aWPFYNl5X1d7qu7mB6MJBQxO9H/sKcSyfiFALrZsa5s7oH1UBzNrMft2Nd4rDNkCRp2UxolXIT0J2O0fBirMds8JKu3SvbPJqzUQKHGA4P6KfC5lP3ouDx2Cco8bUH93STpb2iPhQjgmPcvOES8q2yAXwv2/u15MQTNcNkOb+Tu3gbMyZBnM1EzhU72Wa9ZSJoxrSl8YAZ26Mf5T2N1KyJq0sdpQXAWjjPoRYHBLVluGtMefUb8tC06XJYVwUkzagDpqdCr6PNk3CNfki4R2t5dnyi5O015todhZ57gk9rdSrve5w4XV1+7phu3B88pmeDN7fI7jhsqgOcvFVCl50iFiIXcTzbBjv4GVM9OBtmJ3fNomjPDB+W8NOice0sbz3Y0zJJGOqlb8pVbW6cCriJNyGs4+ToZzBFhKkRv86NREdCzqd345brH+PXMTN4L0dLXMUI9vF/WoVuiMfX82aU+/8P0iRbFDyu1VsnCHZRFPSMgMoUiWsXbrHxrZXS22ipLrXtztWHlG4+dLLGURkYh3O2VrCUV0ey5dyLsjakf31+LzRRduW0fFKKYgipjRX0lXJzUf+6td7cF6eNm97tsa4aZYR3dolBjyWq2qUMUkV5emJF5ZCAt8ttb+YypJfTnu9Z8CP+sKsdV0e9PkY8FEKmlgsmMMefDW5Qwo8/eUevRYKhw8CqdXYfaiu0u2OJvyjV4OyIv+0wKI+IpJj5bpDARgqamhGwUGEUgUvyPiMHyqUsbYJW3bYWmuW0NPGi2ridCp6BFVCvVxuS493Zx30osU6KIE3Hg7jqivNJZTw7cZ6ny63BnsfLtX/Xap11sIrQMi+iLy2uMXzGzvZYVGgKMWUVBNbeMbrC5krKkI629A0i0cJLf43rdnM5Y3a4pGUA0TdhaievA0K2ylGKBQKe86dmE0EnOsUSEFQWEMCYg7mzww2jR2EcfwUokZ3f7/BeEp+uIl4dasUekEn8m69N5CQUiqZURPSy6BYdlFcU/Hv7zcHiRW6YF3L1//7XNXCj/fDlL7/6RNK0K+JM+9Uvf/2JHGq/+PHJ3uG//+PyVVivls+Qs5b7BwTnF5C2T74sLYYxVRvIYKlafciCfJw7cjRGs93BKLUVN2JbKZtSMvpu5luNBbRyv6PD6KL6qf+5k41VyUXgBaFfv8L8YBcJwLY2raYKBP28tC2+n35ys3JJjYz6pdN4lmnkJrY+ZyUZ7SKZ3Pl9G9gUwRa9gTOQp+xtZltBEihoxaPD6XugbNSr6MMbhJZBkdr7MuvyIAlxqyPKerIATftv3QaAN/hRb7TTh2PxxvK65T9aZ0BKyqbiICDibpMH8gQavZgFRADfPmcMAt1qyDl3SAzTDdQXCK832iN+rQDZ3zEg2Jdn3105Of3uKvjG3LXsvUPVDZ2WElzRlO5LQLyDnWEBliSNFz7gGXyAxY0N8M65sUzfeDenMWI+o+XOiEH9+wLxwUbQmWKW8MMepPCec3dujFoi1Yb6Dv8h1pdhb9OVIZxjhHoszsCJeuZ4pvIk6gdLUn29+Ce+8MY1kUo4mwD7XBCnUnBSd9Y3MwdRrBEwQLGujPHM93veBxV0/nm3+sB24dwnqyDS/d1EdsSKw8YEFUidWqxbqOTwzeSIdN4unU9Ft6LEzws9w/cbfmXsGfojAt4P3PycenzFG0QG5+ojrSaxVn3QRg25gqenmE2LM1lk8p4QoyXp4YkQIZ84n1qZ6bu4NdNHFATShUj2CC7NbxRFfslWDku49IsfbOQ/XfIpxSL5qBM+dNkIxCqhWC3C17qQLF/NFVQR1d7mrHniCAMF5PutERAmvzYRBhT5Cj8PC00GFX029PI57dWdw4NomJ5Mq1wsLPGZRgemAzM62K4V8U1vc/Ql38k3MciWy405vvHjWxyRy2PyxyjXeNLqWou7ypkmDrMClYPls8RY6gPcGWh8Xpksb7uUV6zNMlv2D5uEdIea3flh9GhuEfACL28hq1DLYObuaNLC7QvzBr7W7LB+lqvVZb1nvBHH0FxDcq3xfZcE+p/F6z1GnlcagDXqkcfRzObUrverMnVm24uVXcwnPoFh2AahJtYEIbcmpHaGvUmfO53KMLMCx+aWPv2Pya9lFKHmm2qV0x7gfWUgqBc64wDuVruh/Jm1IWKdMK3wPlCzqvZ030x2d7QqEneFfRH9ZC6Nxqa/6m6Wh1aQ81Ehbbi85Gsvu3eq3YM9H7OTOAC7d6zLncNbfp4BFdKFC2wfUkHsUOIT6jmIq9LNd/3EaESGQwpYRhXJ7uEiVov31IJm86RGR77MxL9tCVY6LttAKLtZBkiD3y8duOkubpaFiGkj5vJvsCK/uPCluYJ7MzhcVd8DYrIE3nlOacFlzVZx0wl+yfMfjW2yGixxy9pcUuiCqyWGViPb8ysSV0vIZp6yNXJ8GJcGu3cV+wyH8yRVaV9fb5Pt7/gP85FlVoP9XqNrRobT7QWZWxQnwRtwTVUD+XkE2RMYjQU3EkiinZdX+9VTKZNwAy8FO9fuohJIe837bhYdHwdPswmbCpvRycCLLq9iDqhPZVDAi2jrrEwU16y92UrEYgKiHhutaRvOcufg9yYxS6T/sbBJrCpxfPziB5aNlUdnzjMputRULTRu8UKhb4x3RMwbGYZq2OQDOB/B0qYW3WGXlTUIvjZcenS/gb6sC5AiMJsnfYCRYJujmkpUEAej5pvbw3YWxWDrEWim1k3G3zgeFKesw8RpA+hLyLIpFWsGTXVEFQX1Mnp/m7ce65+IUjCWGLlQ669c+COh9CCERahCHCM8GbGpz05fE1OXer0tGsESwdes4R4PyhM1B9bjxnC7JrIELiV7Y87N2I5hBTXyivjMaLn5z7Y7bIxivyQmLaD8nI5eC9LnZGi2XAkv65oX1u49q8afDFde19bclPR2G0Iv/nka9MJXs0DukxiKRl1smVONJXFihY+Hh0Ai7b42oCF+BfHLliB92xqUWGrPKStCUgvKn8OTEx2NgX9Db0N+bKFpyNk41DCsEeu0i7lm2wFIuURLslocfYGJV/+W5e18s5COVOXsHapXoXNYFICvewsCqIgsI4WtREVkIWNB6inodSaakYts8LreTvffsol6Pk9rlIjWTf1pj+vjIxstBz3dSMjINNtMXO0qRUPH2Oe3xHa5cPXV6+OjH1f/D6bh5Y/P/4kD1c3I0QrAftw5BVzGTUg3JOPL5FqOPi8GIzY8BB2OLHEXs9NwzyHPyxZEXoD21eT+NZEoofFOWOT9rAzGBGNjG6YWRUSdHjE4CdsyjmTYf98QG9uvgrFC0C/lcpdPbBLJCtS4xy3A7iOlTKkkQqBIrApmHvutPeOUjjHeVvH2gcpNihoBgu3Mdz5HK4v1IbAdtZFqFauRs6MfCU6lh2BLpLqQBa2rDS9h1UK+Lsch5VUg9LU5FHlgEpyAuice/8v+g4PDP9y/c2v/oUpmhUXh9hQCdkkRTIb4TxXE+eQcJBZCiB1i2DS1QLOrKrgc6xHPkw+Uh/T4UIV4gWbPy4V1B6hsqXNVDFH25zOo2IG4pQbXidnkwNEASj1iep4na2rGm1zpoG+jjTnsyOjfSlx6JIw4vQCzjpQIYkFjJfj9YI0oL/dF2lqnzZoK8t6nPxHpGsxtSCEd8769JZZdujb9aUZY/lTa2qGsrLHO5ZVsd5rLcygs/e+WmFNX/3wrIcgfG4JWqEdLC+2HVba1PNlzTsScah5Fj4/P82HI/waUp8+M1coBETyRLZ5iErETrQjny+gw852SZuvmK2RUL8/uLD7iGv8n4y6yaov/Q9z05ynMcgNzKc4y7MTwDBEd3QobuuY/VXe8MZcXyA18MjsQ/gB6Lo1FJWdSOSjF/ZTTCgV17GyGyk6lPf0Wk44szYnhttY2fy2xmCcKc5IwGnrRzgWC2pqvc0KEXtKlakfWLutehDEwwPz4Lqpd7FjiQ03cYYZ5Sdnxxe0HJL0o+35I2hF2/iMaQHnP/uq07JiIX80d2UiCrQ8GZminWvDitzy2rcTp2RQZvNZ0suH2mq0nvNCvi59tIvCG9zn92uwJJaBCJ8FRzMVuFhyrDll0OaVumFe7nbcHuLsH12/f239IPxHlj/SHVrEU1Jplw2JzYCMyuhHXu3+xVqjX1+zX9KPAnIfps9oRN88AB004UM+8VZhN6WeupeOsl91Ed8Sr9+/f/csJOCeOf0QK7+nZ11e++PHt4s0Jr+ZXvnCNl9TzWLhWNVMm+Kl4EHrNVxVgh26VMNDZdssNtlzCW7yBCPYhiIKF20yDW2eCa5pdOzBQIOym3DgnjBLjUqptCIjEVQ/T9a/RHeh50bg0ttHtr8Y+GBb4Y0Yc4pxlo460DTUXET+bjKXAy8OFFdxO2VyqldaYpDGkyRupT2Ngas6xuf2aLVQSZbfdOyfMjSDzTTvriq1pUxjh5ljdlcOummIvTzMdmbxNGmfSTlBftiSbJBzSXlOkDjvyc0qD6JEJGWEJmFAopEYDQWA5JdcYD7Na/hl7DkQa8VjsO0+gbwJx7LJvxNUd3mcb+x9TnWkPMbtwcuvddFU/feMeWBvP8TnwQfisDZP02vzTfLXdmC0RpnLt7yaHw3vTfMewiNneTRNhMYjWeAuVsb+HJyJg9hYfkQECS2XbzgGA7PygrYXGmA8STuhkm9DOYk8aztbGaG8EgNoNrVpQfwKwR0Ki9eb2WRhWHzyrc9cYj6EM/0dO5BOFyhyQ7pyajJi+iFkjRUU7Bo5Z73XpTEW0Je6zBeemF9aDOx+gu32oILWfhCXDzFgRy23syjAXUoelODKy5X8EDYRFq8wecltEjUZcDe/+PJEYceP5KPwqwqoMNaqcdTn3Yz6rCJ1IKUX7BDEwU6J+YRrjGdqAIS+sIHpjkiRcnzOgo/oZNOwqEHP4n7rHWznCvf5vfPFweQzeBkSXw0NYnoEoRTQg8tjISlHfZMIm/J8nr9+/BrRhRhtboTYktQBIUsykdeMyNBeR66LMwe+qu0Ox3GEzdmin4RP0fvFfWWj1B3/2P58tgPcGHx2lCxHp/GvEwAG1AKYTf7HJ4PMW7CJaXpZ6/3jUCiKiUr25LUAUB0bgoqQP4ZUWe4LZrp07YcZ10zW05G9Ev9M3VDwIvI8lL/+FgfB79JOFhjYPezCyPa3KUjesGUph8IQZ1V5y3aPBneF4mpyociLawrDxcT3TFXDowtXzJbPEbiJ8rUq6YwaapYB5nVA47mQDKSCSBf8WZvRi7yk+pUAtTE6l5b/MwHuMaYmGVr8puHNKKY5B/0cLUYFc5dNdPD1290fL1ivt7B1axWncuYoTPmNqHmeCs9m0rLYpsvq5K9AiznnboHcfsOJ1bWG7XPmxlWDGrPyLh/Q2o6hl4iveDllLZZDVFoW33qiRyl0WIB9PC9AMt7xooxY8hl9RRxGEJZDUytGzp6eejzfr4uycmjv3YTSV/CzocU0UhBll42tVKP6dt7hemCH4hXs9GfAqwQk50UJXZPIoJgpTDWX2nX+MueP6bbg6lL7rwFAlaT8WdgPXYOF36yBSUSb0IlOm7QREIN8UN9WXmouHARi5n29mNdNuleAvXTP4CfQHNDyGEEFezOhMBwtqDPAu8nwUqi/gnBgKIYGwI4u/1JmMcVJyx3Wyq1E+y4Le5TRULYdrmhQg1u3me3Mpx/awe1CRwL4hzDl/3MVwpONUuQPljLQNOnrw1glZ+2RjQeinSc8qwrujrL5mG7L72cchPTWh39QYYRR9lxjkmIsBWzOlpyBnSsNqw/DMOElMfsSZ7F/aYVk4/VW4ZmgioR2BxZZraFTOHev5ObUPcJz2g6X7VQx0YXZ0RczWa5B0Vs/lVNqPEsxOkNiGR+ZQStpTqz2sDF/A7JTIoLNZZLEDGJ7ZmJYKyvT+bYX7kphMElJAYrxvPoNmTsP76l11VR0swBkhmyVBZ5ngbPKMbhUt913EZVs9l2AtPeUCwW6GqOsdS7VHMS4Oj6Nkfv/q/J1rhL96dYSxvERD8+3jS+ZWATunl5+ccBGHIgMQCIw7YS6HGbQUrIFa3NhZJtmEyRvKqArxdaywbXuYQAK27fV5xqAyiWfFa+ujwEpBKjbTd4kStlN23JAKgzNgaqjE8K+QR9ZQXqTtax94KrMulQfZi7QbrByv1Hd8yW4qCBmMBfzr+9Oz9/CoJrONgQlXBjEUx9r5B7xkz+AfZcHYDMJhuFiqGnR6ZvlssXh4Z/rFDyoI5rqB51XB0Woc1sfqAyLil/BbWfF5SfnTJeYLFOIyXzH5p26ZXzKtwWrDH3X0YNShSGm7HcJNWDQ7uLRxNQ4JjjrlciBziqYwvTtMdeaT1S0C/3noSD2UGSQy0gQ4P9uoI3YMbDyzkxq6eAGhWyIvXy6ATKfrOs5b3vUJ2TM6vz/jztOrB4UVqDh+cdArzd4CnKxpVXWZrbFcnEwLSVX45DkZR/Ke1QGvMxHfGnRCOiKGUqjBNIBdf/VS9XiNLghqPWl4lcFOG8eOdt3w5pYTc+X59Bo2S/OKFikodntNJ9YLxikoqyjOJ5PsBVSOe7KNucTOU9ghzydut3I+lYIvYa7KXqS+0P3ay3eXKzFMUj3qKA3GgrebKYDGSIVfc3utWzJpx4Nt+XLx6rmUa81lszCFao+lWRjJqgZbrVHFDgWXoR8wplJNlVussgKCwxUXCj7/7pCRNmvTWXubVJXKiIgOyJw6EAVSrqOk9Qi4kZ45p25nigdY1IhoxkE0NbO2tdhxrMXx0bZ9moNyvcrGg3ynN8x2q+TqFxd+f3j44PHD/cPDC19c1eYA7JMoXrzfKl8Na6TE+zd2KlQ52B/oHjrXHpnWIhU3mdqL7bNlH6eqiG5hHSiOe9jJZ07y2cu8Bzy3JX0qQ0Mti0FWOl4rtr1TJcy5EZgbkNAkTUIQMhLRP3b355199sZfiNif3uDVR/FR5dR+S8j1uXNYOae/+KGOEu0OoEZqtUOwPkAfbpIFBh6IvWYw5fRLLwhvw0CJn328a5E55Zt3jM/JsG5xTOU1pUW91YrNaw0XgtMPd09WK7zsWl2/Crx/OBts39TV0exE//rqhSS/fCMPypSeOKmcjnFbKJnvPLLTSZaayYLYK15Ouw2FL40zsCmbQleNodl4kNI+tJ9l46psHRH6RtnUHcM9yrnnm9llN0Q7UMd7u+ms8KqF0ORca9cn1O9FX9MX/SVEDwnMzBQHVZ5umLZLIlgIjiAYodOqOD6GGOEqa5/AoBdlp1zjd87eMuCm+Of95Uana81XFQaEP2nSMJTIsXZ11hvaZHp6qQ3ZIvwnlINmkQ+p/XX5qwCUlPqkkpmlXo3q8IUGRtKG7XQKj7rWyzdjRBtiWdr1s++LOH+srWUEssfEEvb9XX3W+yaaJ+NhXPgxAh599MJ30HQmapvT6A8oV9sXImIu3khbCML0ESRgoXVqwWejezj00ZZdrapajAZhF2gulKVke1knaxPrV6wUvW1XASdGLtcALzpjr3Dv2+HsTe4odyZxFrati+/s+r1vD//z/r19sn38MPFrJWfWlwaXynfu3T+8c/3b+48P9I4X/DUMVcUIB6kG6xvuIFyf5jLxr7P5q9btBUPK+JIe07VGTlDQNjYumdnbZKVujV9sDL5OHUHhisZAvAarTw46qcvYG1bXSjIQRdj0tuGtoVP1Cuac0pZk7ykmihkvk9PH1Y5rlkP5bHlCf3XzzNXSFkxBWkjXz+DWVhSf/DN8FhvMKkJ3dw/DXWIsDirTqRr0N67EWKsAckBCptVAorEL/37hS6Zoep0DDE8fpxE8sTvEbfi3p2jTshDrVpV4Y+S2BsMmJHk/gypm077EDPOxvDNrWKjGpTUpJVeXr5DMH9Zj63TmqH+/oHHNqYRxZ8GIR+hNPpCpGXhznkQpexdAzdzcsQhEi2w/ifh8CZl6w/AYr4v1xtkTWUbkgW9w3u+sm+e1hbsZvDWEW5/YEJvrbAcvjt8kMCxAIbfTg/qnBT11nIgwKeGObePFrIit1XrC2FQ1rwv6v+ApxS0XZBvyEXSQCb2kfek6mvlx/A7lcExyTT42p0JFaF4j862TIfIPrt+4s//o8OH+owNjeUK6tclfOMbfPBCHAxYeAdz4t4nblKTV5mRZ2SaDZVDXO/VaN3jMys1REItjGD6wp6YiX49anxsNpw9U9BJsuqyaTWevF+5aTgnhtQsPP9ZEiIEZxSLs12dxbwrot9A2yv0y8rswH/LLnctDnL2a0L0uSi0k0XyEWvOVp007sxIMGcnsgeFlbdHSaxYxJfUSP4Vttw+eilD5CZ1NwR43h6mMJor26Sycxyer0yMYNLkQFeTZI+MqctFjl6dxdYnHSk8Uq3yFr4now2Y/W7Dz9EYszKq1d2ZcYOxlGym9EYNGq4YGsu6KaGQKxjYA295UrfeK5SyGJc0QtruTEDLTsiodxVXg+3VNvHPBbbGi0tW1NZ68xD0sLwXAb5VcJld36Q0Awa9Y1Z5B7L5BEkozwlGHoUL6zKK5W0SXBfgxPGg9bD0DwNE6kRg3Tj6OSe7ONIWilmrYtgPiIjaLWMCREgRECZly6Frh5cqcmp5EEciZW8Yv5nfevIRxgJd3FBbWsxQiO7PWk4VM76/NE/FnUpahkqBow2ZvPBRvm376fNbVkEAt37+tcJZTfCPKT0StRkTASIBOAH+3HUNcWLKOKcGLgSAeoVYhpVfZXg3aRGg4ej9ZCFia/xTXhtmAzw3pUTt2ZltAQJm2kWuyEHUofGkezDhcYn9wDXlk5oIY3i4EuiZIBDNKVufOa8suAtfaFmfMuW4Io3S6GJE2A7HcDDmN7SSvS07sTpWaZjYTyXsHRk7maVlg7RQXhtnDXXKiQ+Z5yTwK2jSxBrx7kiJ2dwkIMwfERNyiZ4nZO5guvQOUGuVNkZY64epV3q2I5d2cFokNrhQOilslPpIoSXqqcsam+ZADcpADpYmN97Vr2+eMyh8Cds8ggee1Z4oaTalN2oEfR/z+4CM56Xcss02AjkSLdIT6p+VuYH9EvMYxrzv4GbwrGK8FXVUIXkEAbhOGpzRoUAodyzI/UxRmmni8pvymNuoMVV5hBP+sBKTUqu7j8X+49JdndVP6Uo1Lp4dA02z8tEEf9Cb5xs15C9XhWKHLch28ZZQWtpMPqPk7mqvZ7K1s2vsbrwBl+rOuvvMtpSPVf96l5IOgFWQlfNaq0aBiICW9rSDPZ+euLcW4tIR36ylPom4NYUGfIFsP4CGrdQk2295xaiLOpqF2wAaoOa+EFzWfspKTvrHviGjh3Ni7neAewpYPj2YLu4jMmyYlY4zdQCJ2VQ8bQ5Gj+saJ1En4zgkVXU5YGKJBBO6HTfnT00JHTHK9vOqtKTHn4L80AfPn06OI7V1b8BUBEayAT3sMoEXEGLwHYjSz3rHqp7E6wiXD3rw/Fh2WRTl/45wEz0TK1wiWcGueoeHkbZA1VXJusokgKtANIoBaPzg8uH13H5ZgiFXexwvxNUkzb10HceaNbw8geR/sPzy8L2xaPPQV7Sa9fvIQ9KdtllunkWYLNZWpnyqhwn8pEE3elz+8tAi6BndTFJk8lwwllwsOI9AsOJcOTAxFEQMYTt2DaE9nzEqo6HgVkBKvm9sPVxNHkf+2FxbrcX3y6D2yepUK4n+1jwfJXEWGNTeTu9eFDLuj7yD2dvzbnQTtuguwC46Fl44RPH6PBbMLSOivPDFbhgp8hAWWn5+cPoeb4leNiq4aoEirX1cwzlAX5KJqg4p8Dmywo2eKD8Lgnp69XrzTS1YcYYcZHGR8lFoaNjXvGOXavjCtV0ef6XXUdu2Bqc5LZbfz0L1/k8oZ6MAl6b0NZm/V1Nb1W5LqFXl6/ttR4D0Ikykq7GAahhU6hlBcobZxVTPpFVLz+AGNCmyl3Iy4cCEa4H//prEov7RYid3WKbnXjiBfnExPLobEa5UV4wLXq6sIF2xZfYHYWlW1p/4wKuwDwPK5WUsji9Ec8myfJD+RQSK61gJLI6UBW5zaKIkOY2XR22cwM6w/VNRCxsQ2zMs5tO/Lrm1RQm1fNUY36OdPiKwCgSfkYwRnPMPBTigcjkm9qdhRzl91BeWh9lvqC/jiyuK/IME4sJfF933yJrjw+01X4LZnEuMdHZyH7JH5AfIOq941Vn8ZiTxqBiXh4l3BT5IOld7qm4gonLPlMpC/Ux7lQE1vstonB4GBpoQrsbhWeq97dbXU/T7wy1fHujig5McISxkRDZvM9npFH4T+REqj0SBfiY8WFWCQqOgtqiMp567wBRp4Tfsq8/JYVQ+FeV3DPfTYXJTUU8d2tyk1uOxiiAwjjaMbrEGV9uOs8BWnCaqHUWtmsPOoibQoJm4mcKwaS8ENK0WQbwQG7+ThDFjuRBtBvYPicArTEj9vp/DHSSiT7TjzOcr2QgGo0xuNFiWSljME6RC4N6E02Fc8uSlam+GpqY38qSQOakE31rcRZDpXcvlq7bJOBD9oc0kltErfnp6+qnlc4Rjlt1Y3/wITI+hTwyWh5vGb1jR4obCmnr4yJZgQNnqfThakBiikqrITWAf0S4RCqbIa+pLDX6Z9UhuDPMDTiPretVE+o4Cdwcj1cmPtk5Mak+NntsI1NQSy2NYhSaw1Jfb1bCFVqS9RLdg6j24Dso6mkrv7t74lOqMRxFOQm0taEiNGz+QX9mGkTFKNIXaba2jmB4O4sh/hU8bDAQuL3yNAgs/DvWJQd8x3z+C8JqA4Aoo9tdxL5++Hl0QRMMl/ef2VBdMVthP7cc+q3Vvw560YT1zDD0D5oyUZtHI3oQl347CMtJ6ISEHXLEKbf9AcxeOR2sYbXNOEua8YVUvsOoWcJW5ubPcpVUrrWFI6F1z2aqewhx2Z3RbcbJDGRN+Aj+Dd4hnu5Jwp/3t1cBqVXg6qkeAX8aWFqzybQC9SvPXpqSPvJErqL5oyieKkt422ymhxeSx1eXU1dqwOszZrughqZBUU65murXmO9STsqqBAc3dhreDaFedqlxwz/2Gb5bJ2y3ndE8CMgoIUFQ88hDawT19DobdkYyqlphS8O4XWhWbV+w5tGM8WbwzBGs9i2EvRm9KCjbYFJ9blT9/gxX6nG5pRjXiuC7m/0QwoQBNVwzC1LSwYMSCl8G4UAn9PgxAX5ToMztEq7eXDCUyj0FWiJNNWv4H6SQl1Kgs8LYMuJnBpP1tBo9Y+4zM01JGG5HLXb0tfVlqNLa1JXs3G6bYiYs/ARsn6zdItGFH8KOOV519844LPIOVssmtiiz/PpBeIw8imMIxtw9EMO4bdzybTZfxylDqO52GfEumIvdhNhbda6J1Vbj0X7Yi9ECM+bb1u4vJ3lHTTmbbXcXdhGDx0tfUz/C/BBruBVqY6ea38rpe2lrRm2iVHl6+zCRmzBC0+SKwHpVG0lGdUgJ07uCkueZLmZD1SN75mamAUFMxHXc/7GEZha7Sa4SAmMqsjzXcByphiXyxvlP/4qr/OcPE1Z4NYT6xZGGTpc82wcYKxSb1oXBjxT80AqU5JE1skedKd0IrEksl2MA3vB/jWaZ6yNA8z57sdiDxiOv81FD52W0Rt7UmUhGJz7/7Bn27f++Pho4P7Dx7s36JeM7zUQJ3owBNZFgwtGYV0nnji5zLmD1HSAg4+rO0ehyUdTV4hVj6KLitAZZxXe0cZgXorXzNLDcWin1Cvw5tgiZUd9tLgsqmUv0IAUKylXkcNooDYYPZtUC4kZSbA5411ocFEnmTopHyqDnBrdfLfS6WTVMjzgEOCUWuNT99GIKfqgaPtBdwBa4PIzmXSP7/7JiIXHiOZzsK0K5lQniF5zGdCDf1rUGRAJtPRYT5GZmwp6EgWh9Jbh74wfxHSVFPNjOkv4z7nBcr0Ie0a2g4mADRWaAUdbA3uFc8cAju7u+fzGD6sWXBQtrOPsLo5no+0PL23MzwfgZatKsJHGU3n+eIN//pC8ofbEq8JtQSkxdnkDnF8j+ymMCKmw/9oiRoU9LNNcGdIjxIxuSWqdUxmrIwyz6r+fOQ5Kej8ZPkhIMNyfMlnoMOlyHf1ODjAhrw5TRRTcYNaa4rCOvCYetFV+/NlMMtosWkS3I/fUIQ5NGGjzA3oqEsqgjcKJKseBzVtdyk0Y7lF6fbVmJxLmjPGxPxCNjc1ZK0Um4iY05M1qIbGxpunrwFIixzqZh3U+2wX/ddS2WwRqoYgu4GFbBSZVsyd7YRzmXfV0VVgU6Howkny8/bxXZGAXUDlalU2PMSlxOrIG6UmlHs70itz7t/q/MvPQfc67oM8ZkulS3vFyHqIncFsbe+yZUTjOP3k/dt+pKsrlpuWbzawEmug26m7B3F3YaNrPG8VwD0TsnaEi/6x9rJQ4/gwTVbXevaBHeeSSZLfz0G0UlYGSU5XoXh09JF7401zbvVzm+j3pFzoAtbKzp9Gh1lTvKYIeJG42eOEjokgC0Bef8kZM25OzIIw7rj9yTwxIyvUz0fHice6i0eklnfGhv7KXrjk5vIQEqcco8GVEJwfy6qlaU3CE2NteEW6uWwM2G661NtvEYCD0lxHzGhvO/aWUqyND3FhWf6eV5leGxMOjeiIAhxcFeA+bUqqB+o4f06xo1UW8k14JLHdzFjmpYYNRuUYpBbuHrz/faxq4XTK4LiAMFN73IThpadbiQwgvNHoNtNqhJMdXeV89WT2Yl69TBZaIZViWDZhcWgV1CjZKS5PCjdujclPOE3YD6v7788sQgTazbOzk6MlbaAeK+D4p0TU3B6GJ8XzKp2uoqpadC4rVCJInx6zFeT4HDYP+9e6vm3JeH3IkT7/2inRQNo0HDAtoxZu7SesIDdIoEiHmSpLCX7LTe11N8Xpm1cfOdbVkCxb8TbWZHVofUcGluM1q30b1aOEnvsXOGrsr0mIzSQiXeedPZxDR0B4RI+OQcdCLwBdiFPODFlQvLaU/OSvN1DbvZ2jo6PasHD6gHHRhYWvfQUDB4eHgaVrB/+7p0ZE7iGqr+Ct3rMSvnvq4FZ0oDUTMkwGaPS7aURqnRPuxmAKd7wEZjMXY3ienqAJz2kAkcAmFovn719BXS2JbEZIXunFk5QoRUEqFPbxkmCk8dXkAcP/yfV7GKjrB7cBfEmqXrtn2T2Ioabr01PPF/bPSU49qdMJcUBQWAxWjkqdpHkxlkL5qtqcWCD0dfhZB9dokxvQ+WqdLrrhxBWW0oRIPUFhF+ylYIuzZz1xs0AGPjFwQAse0N9OBRfhoiq5pkcmsEGrQaD2tRCRuT+J3wislX6LGgzAoV2dtksYHIC1VmMiPDgSTn2zoQ6iE2pYQo1KQLzVnE9sGIngbpwSbVBwXtJFIHL+S0hGyfzvIgo24vTqRetTm+b1/IRpOiLIMm80HV/4HyJ6j316GwBXPKl/p97s4s+2D+5IXuNSib2QI9EArYSbmLDIFIPW0QCqVbvhbalFVMu3ZaPxKav3sop0naDk+eAxXtFUTy4lfA4D1zOLQciUH3uCmaNVDdJU9jUV5VCiFpn7DRlXwOvi7qrjk3fmrPZAkQgYqdFnQcTBR912aYaqdU4pJzPxrTZLZ2J87fasb7DZZxtYDaem0QqxydHyoK/t81YHwu2/i+HEOQIBxv4am60B91FaacwcMVf4mHRgWiCYH1rbry/5IfCy57aYli9K3jrQa8ppj+Siv75WMIWyPUUk/KSVjGVHRoRAni0feluanV3iCdYUA/U+bF2ofRgWpoP/JgeUGdqTMSBkli+GKTCmjPrNWkHtx0umvOEcVG16IQMuBB0abmBKxtboTLeppph5kNE6JGeYpqgsNt4QafLGICCEWtCldePMbFB4PrWkLvVblI3xPWrN2bBJ4ThEizywRHvTCTOT3CDP43kGJ4+Atz+JnLYr6QcPeGG18EqtQbiMvlDvd0jLkTchDWqppXazFUSV+oIrAyqshTY0UDpwdZljmMgIB644HZcnGcMq5tH6YIbnCNQYDAdL6CS9DRj9PasV4esIZ7LzEIL971wh92Hi3vFwaxxsjr9sYiYq8yysf8GcdXxw6mF7LVb34vg+ri/xrStDRaR16ObW0nILfhLHlPag/rQzxeJ2SVBYvnPQotUp/LoWG0c57+4galweeW6HsRpn99vVy5O3e/rWhejOdc8nOoKphBp4KIIKKSefIG+lLkm1tEGgHu8yaMDxYMLfzT1HSFqPcwEb2ekZfLYIFPGXKGwkG0qkoAwz38N0xPNZjdmBdcufoVWRL9aDo42HY0jQ5MDhlx4sXBg/zaNGP1zYd6X1Zp8cXqv+sb5WE3ExdkXk1Zqsw7WaYFkIVjc8Wln2VXqeHYcRa+eGUXxnsLEalbmm4BHyVx4+uGkQsnQ3vcUaCBFVJibQIUqUAp2LhstQJ+aZxuB5Ny/U1KxGE0NEoWEdvI768VBFu60PZnb+QNRCzOUle/sSpjDK2bmk96+svuK38Xf9Hjhq9Qd8qL+oh/U396/Fkqj4chbkuWdn256QLixEcoPigMXvN1sH4HUhH8IwxnN71aBonUvAEcLcJDVfB28gYeZLQuidcRz7rWCD6l0kbNJz7Sms6NDbhrjUuW7XZjFr/sogorhNxtGFYnr2tvpFjd+NsYr7Qv3FOhu/JB22Ms+Ib8IGMVGOUb+wIeqC1/RD/zju52BM3935/c5lAHwURaZ6FlELpGqcwcG3JW8jzuP83VClT9/UM9dzbPvZy6dwjzldk/C3ApxuTuUp0HQQIQxQpuOnelin43p4g+i2mdvc95TIs5fQX8+11zxIklGONNu7iQkhewVeVlo8RLPFFmN+/sn4Un1RH3v39HO352sxG55HFyYrTca+DSed3/ea8zqj4nbas7uClPfopoyez6kzErag2PHJ+Q/CBDEvDdTTuX1P/pm6rBP93GSLZt/VZGdnAO4p697PvHHKbrFTLC+gS2mOLnEBMbAPqrqiNy32ttcJmPKucaMiY3sL6gx8SqTvqNN4yYIIPnvbmDa5J5ncHPDbbZhLhckh3W0Vw8vt4bdY2+445BcnkB5hf2RgzjE9OufeKbIjf9Z1tskDLEcDFqMb/HzJX39z/ICiPBZkCYsvP8xbZTSS3EUo2nV1O7H8bpFkfYELNlKD9HyLmCgVKC4aCnub3j+E4oLgvShhG/eO31h0dpaqUvvSaHUFcchor8s1xl0hNfSiDUbdeN39yl31GoFmw2+1HXm5G5xdvh7rmRIepQ8VPks1QufVgm1WqrOiweaDzeuHgnsdnmP7nX6YXqKdwUwOMOxbXj8vxU0MlSOsLFJ7LNt9Gif/uZuXde7RKbXVnn0ajdIRhq4oILV2/vwbMW+niMzgsoSPoO6p9jQp6mREIOVpz+XB09TeZhVsKsL2mW0bK9HbEB87OU/hwaUDnTIV7xnXv1Ut7QvjtThZjQF83D3VL8lYhb4q23xgke/ZSpINp0nsZcMiFpOSFEGX7mF8iVv799/gart8m1aeZ35xmnFguFsYh8/zC7hhXmBWTF53zcqra2+bVUgFfA+ZMkpI+YwzJGWBvfsABPMSL6JtZYc3tA27wdudmAZaHo0rZ8ZSKLv/xny+n7aURydDGQ+KvX5J169aR0VdDHyrXfgm+eyr9q3I1Z6eLQ2ixsJSQUfGtRkBSQ2lSMGSR24S77XyDsTAmAkhh9IOirvlDfBKwEmyPEYGAg9sbX6n4VEROiJV0YtsSjDj+BYraBWxIi75A5cstKdxaij2xVjS1KvyKf3m9sv0Y5ABhRJZHx7qg9MWBXNadYr4+45/8f/b+9bmuI4jy+/6FU3asQJpE6Qsj9dDyUuDQJPECgRoAJRGIWkpkABBjPAKPCwxFPzve87JzKqsurcboER7vijGI6K7761nVlY+T/bnR5NPc40RkkzXdl7uHcYEmi/iiTIDfpg7QN4oyUSgl214/FP7zHSRWnsLpwlJHyNjnn3Sqd/e2b9ERglunb07mM01DzpfhKh4xCyViRrg2aVkxhvo9esPf179PEojb00YzT4HLWlkjzUwEglXvH71ISSTj2tzYwJJXQpWa8HxOrLiG0SdhUlbCoWKrQhOIxVJdbbPRKnj68sRH+HnmYWsxxziFl31/Ph853VEJ/bxkW3sZLSWMkrDDFtzaUoodTyd8R513/+hwOTY9T+zQrsX8pYLcSjzDivEDwuDxTNtzeUMDGQhp4E8zrIPMUl9gfWkURQWcTFL7KFdbzC9HyIuAX1rb+NH6G/AZ9utHAXXuUyfVlQR8pha9WEBrdw760sd28w906ANzy7AvVEio6IZFIaYp52rsKgSbMm0b26oNJbRgh4+Ii8uyjOX3khmxIp3EOfL/fZxdhRrYCU6EFhEzcvjCWLQVmAu1eANo6ANodDCeFCCHsYU+8JlAxIqIKkpLNDQGQK6Gn/nDOQWRvkbz5BlfRAlQzeRtMkzInT1lvNZEGNNOlBToydA6DAID1QPba2f7yevdn/46/kdD3Fi9p0inGiHaJ43jJnF6oYcjc/VGGp0rn3MsbkRUEuB1v3ai7R4IEVzBB9x20mDdeCQ3TEjGNv5AMvD0YS+61giKOgHGvDI/O2TH/aOVWYDwCcsufMY0aB8Jp3VGeiSHmcFdxyZyOzsmkIBTRpayagIvrJxeUHA/dHMtLDlMWKOwV9ORPExB3dbBgK5mrsKCRAWkUe0kXlVUvzSRx610X1FNUoXHRciIokiOnqeuaCJQnpgH3Ns4MH5F17pdTyX/4YPAsFpMk4kQ0GyRHSFLYuDUltTLQltSJQ+yclDfAF+gMPServv4+7MFD5YmnbSikSMWF24cnuJb3XE0+U81mzQNl+pf4FpFcrtC8onuM34nQIzOoap18C8AaDQ3glOIAv93VDRhxsmPHjcxSOTi2aWbaiSASQrqnnw8LbhcjjFy/W3X4fOGZKPJUmYKLmHng2IT2GS5hTEKfe0+9e4veBA5oFTJb4Ikazj9YeryxphdPjKIuXotEuJFYrqsEE0qBK+qdFVc7Tt8fJ6XyDUfZE5IdiKyJ++2tLcxDbu/r9v7t35z507r7/7+S9/fvf7uweI31T5MT4xJRU3ELZNA6Apiv10v9rzjNLufAup0mD7LK3QPg4P6yztVhFVCcU/weIKWeYvfwb42k8QTvcDbuCK4oGIUo10HRiw6SSCDPw9gTHPz5FgRCXyDlv89E+4P2gho5lbSibjODx6s0SPks0TWLVbjHoHROmkyBsdhe3kj7r9VKRq8FO6YtOFNW/3m4hKxXlcuyJGCZ4c1ruo1RTYqHPqKFMwLB7Rl064XlJH2X2fC6sOlJ2n68+cfVaVoBRMaMsSABWEyWLIfTYbp1RNup5K5DViWiygg2YEGh51lSti190fWreIpze8DmQoR0i95RzTREbMvDBBfMZKljKt7u6BoNCA0IUXb47lDp8KBo5FwmL0KilWw575MQc+/wjDyHeWIYBKiGnfIUP/eAvsenVrA1kn3AIIk1aRbIg1FvxkDJsKAsx9/icuyvbQ+gmt9Y7I/uvIm5YA+YfwLQj5iM56+FbGhDRenRG7MaXYuwZ8dHQpsHGrh1R/iB6+4dCwAi8vTnYWeFJPjp7s/ZTp/y9/rhG+RdnsUv28nAYrH701YmMtHGddXlhDoXQNNZoFHyU0/PhX3C+dBV/Nrq5IlO7QVqMXhu/gYy30Qi0oUS4rwJEoHANsiF4evPA6eYLz7jcHlWz4fuTmDANXRoV8KJGkXv6jepu/7GYA1a7RLrzM6j6VY0RhpPLqE/YGfsTubukms79a2RJPquNSvYWwGSwFuHPMenuPIugN1Ra0JIMEhkIOw5sHamjZ3SJdlQBoRMfBB8qmB2OQzN+MIKiFIo1G6OTCzygEbfFqixAC7nzSIrrunG8c7ioPiqJtxmgKkCYQI0FcCRn7gO74C6IPOYZskXcD5Y9JkvR/ug+ff6NoszN5Zm15xR9nsopI2NtduoBzIias0qTzVIxh0TRLVp9/I/FmSbNNWTt6u4oTM+8Sv03eR7JgZl/EPoNFAnC1gSy3iAyimJQubhJeQpIEjGIW21CCQK+4UfxOaIFQ51TwkpRezj9IVPQ/V0aWLbzCeK8/nm4q02i6vLG+wtJmf0FAKH9b2VxaXX/xj+er0+3063/e85+/WtpefuLF0P5E6O+GJ6lC8TOgXGepZQ5TAmGcUCli8NAMufsbv0SMhhQwhSPUIr4QrY3iBzJQWIvM8F+j2Pk700f7wq2WLN5XRW9MbyqqK7mnsEnTHJl7Gwduxh7h4t7TanyFgAnskAch50zg17w+6e1YPV/Dh5EDk1VulNC1tGEs2KKGjDTbRjG1qJXys/TO5h7+kffJ3u4WyZnmK6x5ql9G061+kh0Ugyv4twJIBm5zeoQFZ+F0DnS3+kMbfhumu3AyYOHY7Z3cG2pOb023t0mToKsuRTUwVfrIL4Nzpk+I7AltWkLzsDKv3V1aEIbzQYyHrXMY36XiVTAim4nJoPFmnj+oD/+0zVVcq8PtXR9SJYl9VfUJ9LkyR9qwuA8PFkkjXHEED8NxeoI0Qi1fjQoAUzuRU/XkB3lQ2TrMX0c+kfDSHe2pQuX3X7hp3nm5Y+RZOBxW4nWsz63AyMLDn1kdhdEiCZNVQWqXaDxFvTONnS45fKINF2td0pGx3otpYDxzUiREdRY39fpiEeEkZyeXWB4Rkr4SCpkeLoRklJkpG1pxMKlcDnDnLcrzIuABLj7GMJ0/OjnTFkZNaPYb5FowPgWdNJusItQxzoHPhOZr767wB4VdbZ9s+QI2pclCG7UdarQ8kaELjvy5ljPGOecB1665hcmLlqezJcHfrihvhMn3CtrWBWkKhCc79uMQnbZyZz+Lnp+Lpwxn1CQsBIcRA9fwySIfLJazgJWNv1HKtXsODhc2IPYVy+6U4JtvJgye0QOCw9EQZpDRuC1xSs7hvBm541ipF9U9Z6ulli/FUTHaQT5pygghGyRFDF90Chitz2lz09VeNLGr7g/o0bGo1mUoHXP29Rm0TvbfbQdrNozs7fhNZHdpiqlsLvMrbGbfyPTBO1v69RI/9Qgkji9FtJhZGN1D3Ce/m4sSx7FjEbAnpu1zZwBiiTaxJoWRRGnd6La4+aNscZcXU2rJEsHYKuN/aV8QzIZS7vYZJDxmCzQaxPzRP4GHA4e3co1aLdmD40xkT5I4Pshet2yDULx1/t6aRD7HIavz5PszyiWV3B4JpufA2mmGLx0mu5GYQR8D4J+fdwuQ4ViSMm37IGHb8XWJAxmDoOUl1Ca/dAgRqR+VHraPGDAzdid+gY7EMfIul3DUneNzKIyzNrlWQMUCHbyaU64Om0RfIXUjezQVrZPDsS9WVyqm2uOFhny86XZDZCk7ljFjlR8s07e+Wm4PPZltumVBndn8/mc9w7JUUTsNnwEiwMWjfj4hdIuv4a8q1Mc5jxbps6AZe372pH+eqNQeYxnn4zKUydvzrCwzgsQwOJmSiCDJlHWx1yuqQrMgMthV5AX9i2c+C13Mo+stef/IkW6o0GKFLlnQL93ItiWEQnFRpNLboLqcIv9/rXXml+A5mVPIsUevlSBTXdXF3Wxq8Rzk4yJYPT5R+fXyZlcac4hIU1yMCiMKlWoe3lfIlA42U3C9vCAwYMnkj1S1dRvyAMPCnfgV2lsjTxbvcYwLmumUWjOaRAPl8ObKDno8Js6F/DYd8gXsSMDNY6pkWw8dw1HTtjP8M7QG/h0WweLq59F0i+Eyhft9DLnYDSXu7yuGoBFS35Wi52WlvKRxgH3ZyqnuxVi3/WKYbWzEWlZfDv9oyPaC3qHrms9Vs9miGYWRqLu29HC6Zom3lq9bDMKSye3F+t6gKHOzrAXqB4G6kosis82nZ60V06477aXb/P5nPsIIxGLeNT+crWHniSsLOeaLKz8mdR933B6lwSuwvzq0r6xmqGa8V8NW6kk02V75nTuNbTrgiJ+MmkZVWsgVnCk/CcPZleAqCg/kyZurCJvjVYwgPqucWIsfRySsLzFC6YZmp14adiHYY/fEGS0505RIZ3kelDc0A3ncTcXuryf6OlpcoPHNtKEFNFqY0bZW16bry9NkJvvkP3BJddFp2yeWLv26L5FDIEpIlgdR4Inn0b/rkFHz9u4oBeAa0uZorTAT5xkZgjse/41Dbn+DwDCayuSiQrFf++r6PdCRhAL3+5/1GtV+RRTi3gTiCWiDEFrmvnN6kYkEj3MmjktXsJGkCnX5DyyNhPTxZH6IIGG4cxDWWWO0+ZIwIfFDwLZPPlZ2NyLcAs0C8ZLths7EVOL1vvXDgUqdr2AICjPTQe5v8xGIzFQnsoPcG3WtcMcYSMQkj6fmroOeCfnZcfkSBHi0k19uxXak2X9gBSauFVzmhJir+TagHUOnc90u0OSCpuJ+oH4LX4jhrPhLnXqCSwLSJ/7bLwLL41KmVHlcPIsLmFW7XEWB0uJ/Jl3A7Ym+GcCMsSfe0VkLuEiGjMo8JBJFpXsSWCqkkUXBorvrISlvaTqSDQSlURayWUXST6EdSd4vT3Zl0ilbNJguyMntiHYzFbejRpBQfu/JRO0UguICnXEBfJxRbaQVLzsf1oCZvA9XLTGtg/U9/PrFk6X1lcT6/pQ5H2G5wH/4xtbF3mm1ExWY2FzcxqGAJSZkFMFMx+x/b5eUZHG+DBvSV1Kl8C8q7IFlYHk9klc9tYTmiPwpGs2L54xC+Z6jOVGuoQzaSxlk04YqN2fbavQVXz3g3KAnBGzhTYa+31SFDL1cA8VGyjMmpEcHcrTAMQEyBgJjNyrJ/loVSZd5pDlw+O0TKkblUeuvIEzfsKaAMN15LTYMwdTf8trsFtxmb5YXNVzM3TwrzaIkm+mU9spS7YjGXhmA1Q3I2IZZrT00jdHqX0BCfR50WfeUQDtJLvk7NO+NXFtOpGZDsiYD2s+YgncIb4LfcPYFrzj5D8g+TssgbsK0QXVVgPSKm63WCwTRo8kaiGJQcSwUa+ktkbgXKIA2NFgTMU7IF30MSuQrTPrzOR5yEiNc2kctRhrGWRD53CsamlUci9pBsAzWmK6gy0NGTGOzu4f9fNWuytO1dE7d6Rv9kEg3gyYqIdgi1QIG/etssjnhrpDWIz4g4fbkO1Xr+VSN+abeU79hpDIEHj++zsCdEz9wi/Ss4lMl8HaWbl6UEBcAEQSMdBWZCQqX4N/51KbcVv5SlttevtYx4IsUx/RGLd7hB6Lg2OhMCAuT8daFQluK1gFgg5b9x3qrbACEOx4OZaHpcvZeWpy0TSviIWI61ietCJe0+YzCN/qA/VTjDNoh1quyOir4h/HhiFnLhcPjGQdwjs3X49j8OZel04HflS4BoRLaYxPdR3JUwt4yDM6sMLlNToNf9n+YVfukc8wPwNjNfiUMaBvdr8EYv07VByH9j9U2qPWaBhLMjLIl2GEpw2NTL3bDsZICY93EFVGPZ/mqFAQri93YxEYU/xopMNKNxVhdeRUpLMriEe3MBdo2KNQS8fiAqMDOla4bWfzOoWvDVtJXyoFIaWrlJQq5QA1izLZMthcKMdX+6okWJRd4/Y1cEQbFmAEDBPgWgjINq5hRwfomOxLIRQLfvbCiGNewoIPebwOWS39YQwwDlqMhl525mnDb8Z2kVMaqlrsUFjpPJLVVB6Va7kiUu01BGDARyVM9zuj5QFyfeR3psyvLXfm5ZmhtjhGT/1TXC0ZumGfYXzmhtUC+V+iBDNmcCtt0yz4sv4WiWAXy2olLOlaS3ibjmXXR/RjzGC9l0tXP6AH/u1X0ik2BmqK/52uPsPExsL8hbCBP4zuGKJCq8NwxjgStVt2OVEJz/hRNuBk57ZguoNJuuooJiGQE8V7GqFyxNVmj8i0zUoJFg5pfhkWqIFfENcO2IosA9Yfn5/NuH+IeLQuC8/2ggPZDZHm5B/F7V001po2m0EbIXcm00RnD0n44e+regTydy5Qkndu13u75EUVXnp2i6g56sKNYQ/hwn5fsfzEEZfeHqGPoURZ5JOebZG5lMMvqBLGCApLkfIrmtFUJOcHEnSgrP+rup4PLwlEYcGpkFeAnUS0k76ksUKZg54WsRzTtjk06HZKmXg9bkrh8BHLnpsbRGHQ3MHiljpWzlF6w+Q3kATt6cZi73WBqZ8jEYYul/GT0RrnJJ1RMJCEmN+x+yOoZ+4SK9TR9D+w+xv+9eOXJvnh+a+ebt8ozV3hMmKp3XTSQOQlCsiBIoQSchZvYMvZ2lNpz1Okt9wgbSMXivZ0rDzPfa9owCctV7FGL5AFjp/YO9pVSJ7m8av1d/F/9boZh5+B8C5jotVBiuetD6k1iWQWsA94RVwXGBOc8ve2mDHFhRsmKfIvsn8DCxtUvg6nuo9MdMC0GXMHe9Hhja2v1GWNfk2OoXTfXSEMa6ZhWaw3c1LNtYItq1cg15U0x+rjRXwLwwU0KkBRpUajGS5gUpOEwjDwYG/iNzVGfvVpzo7sSMxeBr4gKr8LNzIIjI+LyIGzWdNqyH7N2oSoCvl8NaTxiGQm7X0f6HJXBFBgTu9Gr6Zc4Tq+wnzJV19bJcLCf5YjMkV5lUuhWbEzVdvXj0cEF5jUsmzSHgfgI23Ot2ZjeWU6k+Da/GhQCqwy2G2lAOjZk2RLlcxneh0QZtmkRBRzOyarCPJWwu5RfksWHGKjFUF3osI09u2K9Ur5rtSDP571zFMCyz1nmHrLJ4JLFUjWqdlRnWEEkk2bWpXNf11k3cKnMviNz+IOUs/nG4xvyEWTXnkOK0Jpg7LPFLm2q2Nk3VNerB5x3/gybSzCr0WJMo0WG2Bpt2lYnGx94MT+UwxxGUCgSNV5u4Owo6v6c0nid985OTuuPHTk8cXba+1wBRPM8Zs/AvCFDNcfI3RYlFUDRVcV0qSbrbauzHs35HVevm8HArmfQNr+W1R5CMktqxQSlbNmzWkQUCasPdmDKI4YcXEmSeBmtrkk4rnmnOofEYYVJmvSc7z0KyxQESGEhonUH7g+TTxQT7714ZMCywZI0FVTNIAnPF/0sQHg2YbLyvavvYYXbjMTVKqImkVKzT8lzN/BWtZGz4YXk60R26KVSzbVESA4aK6gYkaDEI89SQmmS7Ry1dbO5undbvMPsPzkbh6en6Auddxslqxl+E8ENec5eJyjsQx75UnziQ3PA52qraKWVDdPSbfTumqhqBfk4+E7iojscKdeaVfFlrvaa+GKSiYmor+Zbr9059BqkR41vihFmv4G0KPcapASMAxbfm7sEN2y8IdZW/qB3R6Xx9mRVNUhvDOxeESFRKC6vsZShbAR3p1JfEkfvzKLKYgxrmZj2xb3W1ztbrQrZm6RbTZJXQiY2olPwSowqSMVV3xnH4usoIzuoN8ZkYCtK6TsU6WhNXLxBWDSlK5F1VlofMd9XEdMhjxyxpzN3BQTc6Ojsxx7wOA/QMIrSM3Bj+zAibFWqdvbwesBIiegsyWh9IBLpG2eAh2tgpiupPvIg5uokIduvGLhnKZBf84y5QzLvlw4KHFRTGFTvFdu/ufByAdhx2Jbo/zEzlf4mwqlCUTvsERiu+pOPP0VHWZspdjvBXMVUSlYioP6HsysZi01I44zQNUTsX9GDbXBT72MEBWYYbAdz1TDSTifK8b67lMyG7Jx8OtqpBp2ZPrMjjBox1zRfhONs/2TncOM10x5HvaPfX9B/XsI1LT/VQbmu42XryjF8c/O2BfAOTbmeNEFjboXH4Pkvm1hvFX10lVI4bYWhcbiPMaXGHqYUvqtTZGf54HDw7D6vUWC9J1A6a+t7Sm6d1459oUx4mo8vURxf32zTlOA0V+yUymKAnmKm5vnPKhYfz6bLSjvmR55/+zVohsNyem/UUSVkpTjSFiJiqY+mGB8eykta14J1pfi41TjiM6NCXvIh2mBUuK72Izes8h9geNgVT7rhlxVdZZG8fDORLsItI4uH1Bsg9PyT43CKtqn6mahQUlwcmZ6M1uNhfo8Fp+B1P9ljueatRxePVdNUj2bWPd3dJVwpBGNCHmwl1etkcBVsRXSB3G9IMDwQjf5rS5U1VnHf/MZINnP+2aJYMbeUBXJyrHBj3lSq+2BS2IhZw2Zn8q6sL5Y7qeidap6Yl2aZhzLIq9bQ8MnEZv6fGTiGkYLzCXIQMcjHJTQ5V8uwCArs0gKA5FDLZw8KOa4fD1MvssdsrC9obiSKSGCmt6SQ+lg2czUmek6zf+Gh9IBgkdzYMuVAKBxFMGH3hq7Xy3eV7WVi5NmrIoPzj2DIRv4DhLkiXOK1q89uCOXzzq46Ei5AwH6Ezy6s6mPxlr7UfNnRXb636Qiq0N6MFFgWKa2JB+nUFJkp3VG2DHOcjWmxjDWVlSqDSVJSL+vbIMXu+1lZUL5YP2bmgyO377bZs8tmJUJFhto4AOJovlnWf67DoaKqKQLshyeJ1W3D8NXSjqe+eRLbtU16Nt8vd84OeFmWpDpPqMtiaC5h39VeM4NQFS9HStNng5sHIvpTsF6+89RII7D4/pPvRh1eiYi7YcTK15JrELI0r6b0Wptc6usWV+EbwNyYdoM/yvvf6XqFompVO793JSfgaMb7aa0aMPcN17p4WYtxo20IrKr0mQGnuluh/uD8DRqeSoxaY03F0VL21zbBamoH4FQCvUlJRPMjrQ/37thhG+IZwlB8CKnLmOa1Ugt3kRZ7gWiN8VAuna/mkRp3NR5YNUR4LXFg7xc1xbjnmcmMXdBjRZvrQshawNNAncuopxkMaXYWWc5oLEiPvbKQ64LZQyMe7vA3lBnMDukYwjmi5TmolTVawUNC6p2ctbleo5NWlyMMyrcFMm9+BGqgEyWH4vhlUPTGAEscxB0GKGFp69Hq+urWE/NMhpJYy0O3qzw7azYtez0Ju3uoSGHOZQXPJIOBFXEu6bH14/uVdE5mE8RYwnLW5MEGEFcY+4aJsN3lCxAMZOvhAI7nsA6yTy1aqjmrGSY8w5hAA7xOhfbutpyRaBdE2BrDqjJszLp87m0pbkSJ7emm1dWgM340agLBtGzZUzau1B99bPFTM9DFDNJUOf2anaWPAz/THO73r4iCnRXJ2gR2XiuA0y2+YX5uWE4Te+nxYY3dyOdtSzKSXak3HhTT/Vjk3gCeeEixtK7NvxsDLbm/Fb+07wuDqIwh8wNWsEmMvS8kZzQ9PKQFojk/15a+cqDornZP0RNVGEfp2WGu83ehckdN3JEGaLtTahYIOWwF7kA6surNPKM+K4ixxYDiyhpBpwmIZhInxwBDdc8FnnHPVLPNFnGZz7HwarGDSHLJ4CBqqgxd/xQ07QWW+vjHJVJ9UHVnQU8mDEIv98NvrJYOUa3uwRIDEDBrp3GYgPRBl5IsOOGm/tj8cXQdo5wuykfrDn/IsA/ZcoYjtSsAGiK8FZBg8ZcNIIbLlELrRrxlcDmgQuvYYJrs7AL0yr4UUhHd2QfrkX97pyxSUIbpi2RWhs5QHKJvRhn1rwJrdHyv/aE8D/9KrXSKPvQ9XKmeRJEqQfnQ4MA3adjq6pkl4NOwBFSV1pQaX9/EjRj4pc0e5bzxRtL/OmOMhkEzmBNNWy4g60x5gISU81hBnieh+Y5MT0hO31N9+uES1Z8vDnGJWTDD5PSfr0pbisAfsjG5zMS8aKlm3ZS93WVWlnEHZbV5eOIs/eRWR8yMFSpDoygRNmCcdfV8ixT9fi3gL3s72mKKtIVys6Ekchbu7v3k33CG2tyW5spjs1GfEKEZv2aQtNO4ZBkN77x9SssNs8IHA+567YbMHqlFNYEibqHsDULWGQ3LFuxe3QrZnXBtjac05+CBM9ZjegwbXF0OAy/EH3XjsTzbssRbC42H40afVg4YVyUA2MtAyAAa9XDR4L9aPX5GPrkAPecEpMkuCYWuQNDB1h7unCOy2mFQRybiJgEZphyWEpzOHr9lKdV1eZuGeupL/eTfZJ1HdB+biFttWZWchmsClT+Pxxco3vL8cwfB8uAK9ydxzHREPA3EpVEKaN2Q4ulKJXG3kH2qpAtLsoHTDaebuUJHuLZz70fNVrzfXB0uio0cZPLcWeJZcSNJ2aiU14+jX6j0u08cgzTHHA3hQOI7EESKCSztItRfI/hCUfde1AZ/DRsnmoTlRI3u/uBIIIwuttjv2VXB/PTvvo83cFbl4fAFNlS/NV3aXH7iAOp2g8HzyjQ35h5aTJSuZqhIADyPneQ3RFshmnqlI357IlTXOhl+R5s17mzW4lyQ9Ugd3PoI97CfPPvmmqzIxuz268KObGQpYEC9VkEUK2gvckT5ri5TEWUQj6lOKI9NtgI1+hFlB/b5xfRrgg5Y1ws3earBrjoywrcDf6ul9jTY81apB9//98nLL/ZSPC3c1t7dyuoW8qjXUUuNvaYdQx00TzGyrfHNittqMMX2ZtIs/WrRJG0PN4BBwk/nl+JZhAVIPHBsX1fqMPLmAlt+xpU1zDON28FdUvNea2xh9p4VofXKx4N3O/fzA5woYOr7hYSB0xVmilmQEBfNXJ4IFGcxHKYyBEF1NORrHrJCt+QN07OGKz2lJWQaA79nTAV6K5Rmd+GsoQW78hnMGD4H7f11JFqk15tbnwrBhhwjMqo9btbRm15rbUHlvSMYXeRW331Xxr61vfR4SoqlobD0ZJjrbmBGe75+RepKRDhkIMn87PUaSrs+XBbgGmvWNiXfb7O7Gtb1G3RWLaS/sq/O3tp3JH8mKIjJdqmrLCaO99f3kbyd3ofSzVqACS+2J3xDyzRLAbywDeWRWYbILxlTR4SjgSml+X5BArwvdVzEdOuzO3LtxsqaxXhUBL4W+2bfR0Ciztzarov5dLQChW7/DByn7yYVn7jmXOYRUQHkH8zGDEgfog83dHkPifHgVJ+BdZSsUHYm/ufXAEG/KD56IAmQiXfersfDYnygxodWSlJu/CgeRqakegOC2il1Ip1eLQGdAeNcaJCx0W8kL5Fe20HiCiNDsyo5haWVa8dGZ9cIeM3ZhYbWNoEhAt2rvNtcPZg1w9xV1ql8RTTSA2bOCv/5/miJAwsCyR15tIF9RWqkgDFL14LOAIXOWBUiWRSOYjNhI0BsjDDmlrfUQmvvfZKGJQp7shNYt1HCaOOj92MWSAb9+S8o8bHx2mEt+05fnrHQlcpb/NJZPVQTJNogc13BC+BIjtRaIEcq/czTXW0rXIAyYo8mbShIGeju2GGD3grOjEXr2E7KqhXrXQWQMaEkxJJqarFv8/R7ZXAMueOAKtZCkkiTbR3x5lEfGcf5uVI9BBVUavN6drOV7oVFL86z1bGs0ER7P8FQaGgtpb4Ag7bsRQIAKIKAU9ellBfCcce4phYueNWSjFJi0jXdWWiMsWh6Uc85hOT2+6uW1TXBTY21ufgixtF7bXnHvVjfzCrsjesTkc1qyJjuBRsqBB803DQ2IGz/YsDC/PsYmCKrBwyTTUzxC2+HaKTZTgPZCT8XDG50cxHR9gNTeiAb5L049ni0QtZJ+hHSQZJ+qu/5Co2rqFIjLG7Tms0S2u7OkUQ0WjVe0o/gaW0WYCNmFDWkLbnKwCjdIKI7sFnPAt7tT/yy49HbW5ozEhrkPB1yqAJhqw7rQuchtwT+rxj3lcdVb/3i04qNRMTlySsrpodDAr+7lz8OmSaKyeiD5coVCfzIZe9qxwjLAySdaHVogFBAtcXFwbDQidgeQ20/qzxk/4ClkERPTmPoxf7S080TSNmBYARzxvVMIQNzh61h219R5+wj60EPOzasWtW/5KP6oz5FW43vAQuR2yjpY8GgwNcE3sqSzHbWRQJ0v7yC/AL7K7vn0kdfpGPKl2nVuyVuhlagmPlcLtFcHy3O0ngHoXJilOVgPOcXQWHXMllJVDRfNIINUJlgn4X8pGzFRwvKkF2EzaNgyw/jh+8qzpuNTVebm5K75npHb4wtM+Q+8eTxy9/j/3/pWK/0a/x7pYLIZriSz2Qlytgma2BYKThSugQoLwjHh6zhCujA8nHlqinyGPNvBjeJvzqPLb/Hgn9ozny9FZszoRCkfuF8svhlRUbKWAYqh/p9j4FensqgUBxP1yDzfnwtnTYerPFBPrc+t6LL8fNnmuivHc5sF8pQ041c7H68Uz05IrlBzJgttg22cYYEMy69jNiqGhV4zESWfMlhfElelEE/Hs4eXbVikmLhm6XPHeblT512S9+eMaz8uH1OPFhwPhkr/X0sfGohca4NFtoRfBX+BylVMLNmoJx8bGLcx4b9ZlZJswZ87GnSaCMrpf3auBf7F5HlwN1RykyOHtkR+86I+qDqLL9EfXAriP52R/6oIqEOeop8s7dzeMHyv9cl/znsN6ypX0FOzbEX8HLBc4UsJIQp0g2w9Gh7uvlic/ro+dbSWq5WkFFCvUga5txqpXgOaqmAiSIRdpCYQ8ntnMFF8miPpdlEtEnxkJe8nAgb888JwspidZqMlKc7F29QtBpO8CtrvOU5ILYzjfDBjAW5P1lFGZVjhFm18aLYZtnP93YtQr4Pu/exERfI3Yp9PL2ZbFx5SNYa8+rzN8nI3S8pNGaOZz9Q0ra2NzanL+DvWV9ZsvgyRRvddycQznJssBWfusT+iISbuTFCaxi2JPE64pac6NZPwrvYEmVORGgCs1Tc5BqlfkciMFVWviRcGdYzvxoJx61VLsejtFQpHv/tqsQvQs/vyqOEaZvSV2Rmv4VCRHQ+FqywEpbD0LJBqdICnKxlzKUA3VOLrXv2bLqSNo/OX9++LiHHeGrra0My+cBf5jw1HCx8ZNTz4pcPxlYesZ21fJUm39udjRbd7SPpfLGFt4e/JrH2K0O/Zpgwxjy1FpPK3wtZowNg1w991rO5hHzsfhTylakClkr1HIRvetU9od/rvdG3co4XvDVU71jaW7EspXoJAXdEEWZlLcBuJ8WaxK8ZnCBrhNuWcPG+tYJlAjYr3MfGA2gOOSod/6ymLjtagD1FJm6DYoSxfafATC5IzxG0b20OkeNJpe9IyQO2gT7IsaJYzuUpTrs0fKBaQZZDFVvkJ5BZT5Ve93M9Dkub28+fjdSm3no2XX6xtsQ6wby+WH5aXz9fXp5ubW1svtCr9ut/7H1qv6KRR6ubT3G+HuEJe5PVrHdU2LDCjVwebxyvQSveAtEAlleDNwZPC9/CZ5PPJgVtCdsY0baRLaE9UiNIxY3XHbkTFkNG/XpSXwPIesO+zPdeXSlc4sZf9ExAocbCMnsPFZyg3rBYKD0e8qphh3QEQGBEIHUDl2OSshOs+M75wa7XrdWZ1eAhUCHfBkg6CCr/pnSyBwUKKrf+RV5x6T0icSEN5QcMSqQ2ugCgq4OjU6C2v8DxYPvnfyaMLROv6EVZGG5eUwT93eg+pSVuLpxmUIQ7xj/wJJwgOp6QXF5W5WwfPlTECSoZzppp6u0g5uknK/uvR2wi5lfMtJGLewnXvXmVRWJhrrkgSeGQ4ZuvSATxNlaFz0JKG413t0kvhLFonJsJnJJolc/Xl59Ml7+YrsRXqti9fbLpDVopaqOGvCbRPFbn8njt5OQ0xWaXVSIr2Zz+4/l0a3vrxcb62tcduqVTfnQlLGLd1iDL+Fr36N6PLS1aILmjf+WiHtz5wRDWlranL7an60vrZRgVJxsliWmEqIurSlUJKSDYoo925itIUeAmOSCFHVfiyfRn9DFUgOenzGDUL/fL4TnbU1qFvRpJG0JeTpy5368yFX+I78RAR49hygS5PDraUQGabh8QkGmEMmtOMaDhrBgrOmvGkGYHPxWsWV8OyFZ2vbzHsoz2NL5mLy/PvaS04+HZEtxSOnPDEOOX5qac3eODfrj+KBMv086kgnWx+igFQygtPfLuM2K22Q+qB1NezeBWdt4WULL9tNEi+MUifl2IbXNOUPetTvzGNzZwBGaWKwNV9kgizLZjsQwqW19EbcnBxumXeh8ZBdkI9siyl892zt941z6cFlI80tm5JCELl7vKgOM69j128mbyzUG9ab6HUo6Q6s+OYT8lHugIix9n7LLCXJxv0L1Qfl6cz2MaeJNWdkRklVit+uo4c6qxJGOwMM8rV09L6HdLmbEdbabv8rzb90+QNm/fZ5h+B7a3Up6map0juwp3TV0e6Tb61lcoD6e5eBSW5oBpkV2euqDKaBHsRnl5Lamp2jQgOm7rh6UzoM9RbbX9dMZkCe1QDwjeDJFzgSV1mquENwa80ELltS6kPb1EXXtBLUJxaa8QaRnYhPDdoaKoAf6SICs7IIguy2dYUD5OZ1QY1dq8u0uMRfwCK0chIZRaJk1iuPbFO4Io+G+42lRxDmPxQviAYLw8vgkQg1LVqnlZxAVrTbz/wAi+/F7WwZZKkn6kGXLf/M+h9lJTwc2hsEFwPzjYoFXH4eKOflEoYmGcOCoBsrS6BJMWxZNz6u6q/hLjowbxikqRxkmMiF9Jq1ww283OTwv9QfoTSu+vPN9c2l7dWC+VQZsxZW5f77XhQHgz9KVPZsIg5LU2aagbV0ayR4oatGVQbFP8AbFstRSH87Cx/qqkdR+mrkIHuOHSQbKc6GaUOXv3HEsh0KSiaegCMSUce1w/QUNQrLZpl6DWzr5Ak1C1FQUZSURsjrzPPHbCi88jtzEzkZIcyNVoU1W73fowFG4GA5D4e1J4GvQMEo8L2Fd65O6qKoAZaHgZ4Y90HRnX4T+yBewc8c9YAoRlZwxYJx8UdtyDG+XHLNS5PjGg0E4z5s70F4rjG3J+SSbc2V3lN2ltMkePZEwnSxolW/bFPIH8cx3z5I5P5POsnFeRYgY8NOcXSuqA0xJQy8toWKxAZb1CrzEcYiZAu5/waOf44LXySEOlNXmkIDEm8QKG/bIm2srBkrSaWVWIrIqthuqbq3Xxv+eVc8JEaHfkVaaKzP42w2AdjtUFe+rwS3qZz5unhf7oVIkoqBSDaQTKqmCOiElmv6/ikQ0Wx8kqh5/BHLlEWrwTBvAMAzGDxLD9LBK0d6YkWaI2FiJ2/AQ8cKfp4POBLaYtJsy3Fq4m2VvjhJmhkao8HCNqJ4qxuTw1OOT9RVqWEyeQ65jHM1zTKBTFOlxKhIFekAqcv/tbETXi+0r2g29u4OlK+RywLFHWB6J3REFarsTzDhG3qVAgiic+jk6+SE/bbON5tBnyZ5GdzC5J6SkXSz+v1jwCBf/+Z7zamdSjCtmMFa6M/P1W+D2X4Prr3yx2K3JwcgXDoOQmAl7AnVkXb09pZzPbsIf54CuzwtpEhTgQ1mN+vQ10VsQjkGIQrHkpzfIDbpBHr8/aHLobEWMqB4Eh7kO2wKmomxbm3FeQuiGh3GWHbsp1ex59/y9eA+WAZ9BkPAjwu3v3X5c07c3p8nR9+8Xyk6XNpWX43FQoOMy2a9juMAWXs3N2SYIFu7Hlv3v7toLGCDOPrVZejGkaYKP0rKP89+27znkPqF28MvBiZgaXby3Hg/rN3duTv7948ew5xJ8XeNGYBbh04a/s8Iu9vVPWflWiJ9X3uGhIoDTKu1tcpnQY9VH6nhkNQn85m+y9esOgHRR8spFhWq/g9IW8YrkhyXChbxbh2DmCuh9p4n+b/JWsrA4bCHNQpfKzrUHDfsoT2MBmkjgcQh5alT2jwTdxjtCMGFq2A0H0DH5VIIbboOlIgpb30wWwJmzAvC3YJmE7+b0NIZ1G70JLVQcPq4y9xH9oVmBdgSVYmO13XHgwNfOv7zoguvz8wt1vz29/e4z/3IUUdBOFuMsvprDuT386Xbj57benPy+/esdbdP+S0dE3v7189OjRSr09dWIIhgGJPE8uxC6NFCyDj6jYgE2lLsa7j8SHJd/R/wq2AJH9YtGA6diAz6KlRhhy60fU7ORzjtp5Z3BGGlpEAm4jNaDaPYH7GASp4TI951AqsZybkJZ8Jw0/ywxxvqmI6b/AZjE3xX+oUguGp8XhzwXC/SbZglRdYyeCRLUXfZbJEZIs/cEZbFke4dUt3AC3Fm7e3d375900wDs4UQwYLasczZPzI7t6n5Eaf2Ato9aTYn2alBc7UWYXLGzokmIwDplYdyHxa+c4RgiB8tfCeZWOjv/pCFOycqcCQ9/Ui0y1a6Odhf+78fDFdP1Lu4QwOVPY9uEuqS8ncc3sMEmnGTRUNJu2HGKyQVF/c3cCtV2D+yEGEWwDRfL3YbsRrfGeaAKj7RkqmpmT6+poSrJON+Y5qi2+KoNJ0IcfYF4tvhH3strLOpLtjGeN22rgrrrCTVWsrvuVfloilxYQW39yDNi01cc4pU8ZY+3YT0DJ0sufMBw9pH1GNF8wlpMFAKGKL+oeY0E3q9st4R5wYIwz5y0MGT8tQOgIf+NV9wZu5uHp+lSmtHq4YoywaP4TQJ8Yy+XF6782rVZ71HAzqhjdIPbXE26rrYn6ib8XCnpyfhYPagXiLIqyYxE16nKgFZIAKyxh3rT0VDUUNAp2vFSxEHxYbttFFmxeGyHDDbA5R320ca6cICTjoQYkIdzCgY6Aluqc5a0+sLKbIjjqOSm2+lt5eUFHLZsdbda9LqPtml+gaXT6X6vbLx4vfTl98fxZ3366xXWpoAVNNKD4vj2mpFpFTvWHA5Duu3b4uEKtTA+p3uIJdyCSXh7SNDF5tfvDX8/vWEl77I02nyWHQNw4Di60mJ0A9XtQ8Bw6cClqjGgnEqfx7M8+unv7xuQhAuUo7PI+RalodGHATSxp89FH5zs/3T08eHkX/y7+9/l9NLKAd95cXJzev3v36OLN+eLLvbvEAuPZPwVCB/j/vcVPFu8BSmrydzTz5gBH+fatj3CH8kLR8Ts6odn3/O7Oj+d/5pfLCDA+O9h/czH5071PPp08BTj9Dio1P6FpZOHIPi2iuCDggi//vo/BH0KROLrFV/n/iEwT1CWOJpYKquce+gZ5U8BFwhaL2WNP0ApANplfAUHuLXVvhrOdvGQQKSU6ZOViGHiSTYoRnZ+8vviR4efK4zs/P3l1ANMN4stPXulkmJQAWDUsM2SUPcAQ+BsUn9AP6mMgn+nYGtybxK+BoaiY8bMDwwPHc8Rx5Eji58ODowPvRBHqXCGyRbYHmzEQzjFgwjvsHrzmv3ua3+nlS6hw8EoDXQOtv7xksSnEx/r+Kl7mLkgW6u0hW0BcFBt0IT3GaGE1mAPWCaPw5VKADXSfo3Y+LAuPiwC9Un/CvDXE85MSfswvpVcpeY5zrIrg/dhGcnhRq+Zl9ABxG8N2tYF3Q91q/wmgGpgHgtMcBxMluIS+yRZtdqxohXHweBOjAPcLEvw4l27Ki2UgT6aTrY1H218tbU4nq1uTZ5sbX66uTFdgXtrCZxzdr1a3n2w8357giU24u76ebDyaLK1/PflidX3lj5Ppfz3bRFDGZGOTra0+fba2OsXXq+vLa89XVtcfTx7i1fWN7cna6tPVbbS7vaE+vbVVgE6gvadTxDvi49LD1bXV7a//yLYerW6vs2XYfxBy9wz2zNXl52tLmxPoZM82tqYYxApaXl9df7SJjqZPIRtD5l3Hd5Ppl/gw2XqytLbG3tjc0nNMA2olWlveePb15urjJ9uTJxtrK9Q1H04xvqWHa1PrDbNbXltaffrHycrSUwFj4NsNNKRJ8kkb5uSrJ1N+y16X8L9lOiY4H1ivtimj/xHT3dwub3+1uoVM/aXN1S2uzKPNjaeaKVcXL+EptONh0WyIK99uEB7h5+eYfbQ5WZkuraE57NZ6zDWeXxyyodM7Omn8HvsxWbODEtRQmdPCq1sTJBrtguK3Ts7ewBbxOfB18fFcnypnQnwfOeQ5WGR+4F/JtD4sx/qg7OrD8qoPzKj+h7nU/zyL+mD86UMypw/EmT4sW/qwPGkeQ4Kwxe9+N3lIE9rGzg+Tp/j5sOdMXzpgMKStxXvx5e9+N3l2eXYK82SlWAUzmnSnrHKa3c7e0mgJ2ezoEoJ7olgeHNo1eaxHRCHqZ3hQJQHMYQ314IJuTzsvdoxPziRUUDBE1zsvDyAJvy3UizEuCRWFAnd8uQq+dgZcKw7AK45b34UZIAkCo426hHwO6h9ftTTXic6m/i4MMaatJEKY7sA6Dw+ALcfDJTEKXhIPVlejCmZRQHE5+ewHPQMkz9rSLL6OoSi+XczZ7IIufecls9xEcAp4pdUpctcxSPuec/KMePCAHw/AEvi3saC8YOUaiu+mgBjOCx7jO1ebxty0z93ATDTLY7OkSvnSfoQtgBoAS8f6r6mLj/Vy5XvgYazMXwcJZQ2D0FPNKmFcVLbUXqE9sOcJ4Kup3CTJW9ec49y06yhiwtxcxdFy6ebRoCwAnLg9sOepWeWQ0mLQEwPe3KF29IPL0p/HZf0Sx+1k54dXyB16hZscoPzQffTOXZ2x/5PnOlWt6UK9dEdqWuT4r8nTuQ1YIVrxisWY372BesmnbC2PrIippvSNr993C7+ze4MwMk4hiGVHLWsSIt+LqUBmgC1EkgAo5/SMxYVQ90hlvEW56uCtmsdYPhWb2GUKxs5r4tRZ4Q12heODObAz0I1TNe/GTPp8WTHnB0fwBVK0OGwO9TN8c/zvJFAjFnZqeMR6V0H+XLG030hkYdSizJLoOR9lH/vmXuFT8e06l68On00ydR7gLZmcWvoHj+5auX379hIBl1hd3vHIfuRuAUTEbLd1skJJ42MHsO7g1ZCsOE08QOEQx0Sgf8acTPiBhyKN0140aYNTshk7cdJWwdYMlYMwGyz/KllosPSCCcr815glX6eFn8fqcG8fxGbo35jnyE0mT6f8UiE8zRWx/xc5wWc0A/xv5OGtYsUZ7Xg02d55e3hy9l0Rqw8AH8IfkE2E738TrH8TrH8TrH8TrK8UrN+ewD9+B+bxS/Ge37T935jSb0zpN6b0b2VK/x/SyXfRMv4GAA==")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"dataFsync":false,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{"zones":["a","b","c"]},"gateway":{"replicas":2}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-gateway-0","gateway":true,"zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}]}}
    {"members":{"name":"garage-gateway-1","gateway":true,"zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}]}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
    {"members":{"name":"garage-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
    {"members":{"name":"garage-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
    {"buckets":{"name":"media"}}
    {"keys":{"name":"app","secretName":"garage-key-app","grants":[{"bucket":"media","rights":["read","write"]}]}}
---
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
      "revision": "f468a0697dd5",
      "parts": 1,
      "digest": "904248333f1f",
      "program": "8275ef9c7512",
      "workloads": {
        "garage-gateway-0": "892710900d39",
        "garage-gateway-1": "69a81a405bf8",
        "garage-storage-a-0": "3d45332177e9",
        "garage-storage-b-0": "39afd3b21a37",
        "garage-storage-c-0": "a9a85c15b762"
      },
      "templates": {
        "garage-gateway-0": "5abc096539ef",
        "garage-gateway-1": "9d7184130a11",
        "garage-storage-a-0": "acc9e416a0ad",
        "garage-storage-b-0": "fdb190bc6457",
        "garage-storage-c-0": "4d3b0c40a3d5"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: f468a0697dd5
  name: garage-provision-f468a0697dd5
  namespace: garage
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: f468a0697dd5
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 6
      podFailurePolicy:
        rules:
          - action: FailJob
            onExitCodes:
              containerName: provisioner
              operator: In
              values:
                - 2
          - action: Ignore
            onPodConditions:
              - status: "True"
                type: DisruptionTarget
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
