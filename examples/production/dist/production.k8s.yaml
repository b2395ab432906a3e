apiVersion: v1
kind: Service
metadata:
  annotations:
    service.kubernetes.io/topology-mode: Auto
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
  minAvailable: 2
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
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-a-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 10b764b770f5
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
        cdk8s-garage.io/pod-hash: 942a88f68246
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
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
            storage: 1Ti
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
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-b-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 9e24dc7ac82d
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
        cdk8s-garage.io/pod-hash: a90d9d8f1333
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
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
            storage: 1Ti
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
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-c-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 8150e3c24549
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
        cdk8s-garage.io/pod-hash: fd2a4975f8e8
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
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
            storage: 1Ti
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
      - garage-metrics-token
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
      - garage-key-media-from
      - garage-key-partner
      - garage-key-standby-from
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage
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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W33MNhtRwcYBAKj9xWky3Vx0tw1gWFq+DcuRHmGMqw1mt4kAA/6151LroYRqxlE5xMSetoXBrSSYR6I2Tu5sQ86dAy+M3plS1NX3cWXhr3hQMTTRoIVVOI650KhVzuR+eVZEM0QoTdJ8YA77XX9gvDi5Q9VhVkqMuy5OLO19Ss7iwUbzo/ej2jH+H+w6LgwbzwEsxu1/VxVQurQ0GcwSFs0mzpPkUm70EV/xc+evOsXrjaxdO6+dZBSCtTJQHXj+95P1W9JhW9kUBgq2J6bwJz8kk/XB9z/fypwkuvPHUdvVfBkLaiEfxOve0ZNxMeEsgqjmStmuUUmehGaQOdgDgvbL11Vf3/1mQ9dQXlv2wLE6hJbNbIhc7AsSYWdUDDaHzaUe+eVP+/7rW34suKxiU1DpcG7Mu5kX3ONET0B+CK5rChp6S/ar2g2Sb8BhdvNwrcSkSoY/c+vv/3IKD2uwNGtWTEuxb7UNHiRkmuK7e9lS3+XzWm2YROvgFbh3jvPx6V9SCxgfyiE8CJu2WwpftkdF9GhJEbYUHPI9XSvS9Xm1M+ef0ze1/9+fr4H3vRcRSyu43kVj4R5Jt0GbpLn2NhJaQ6mqySF3ZiRZwdqce3xlj6oFsnBNk7xXClPiwz5jUDdha6ZaVi3szDGP/glJHURCwUeFJ6C/9JotGo9LZ/lVpvXedTk9lxdWzk8Uw9B4S7oNU1sPtEEjUrOxK4ZoIiVWEEMolMV2wG7YMtu6Fq0upH9ZxPaRFzomZBAbRKH/0jSjlBtCxwVfZ+7IsVnex2XbGBeohgf4YkHS5UJlJ8z2kAQIdt9rgfT4/+/7pVV3j0oAJMFRQhhma2GN0N4YFv45e99d+O+LZvz4Ec0QmauQmcAUgGStBQLFUqy659z7A19EYiJ+IqsyA2Q3gJZgK1BML7KqLa0Nqx1fWmP2GK50TIyQjjd+/75VlWe16mW0B5RqUKQeECYxiQoSBGXimd130ekkMJVBDiozK2d3q3pAhoASu2bv/XD/7pkb6ZHVk0V6ljCmgRFRh6BA1AuEShAhwq9f2apWJXsN914SBUr1roq0dP8/U3PXHtckXBNF4hZh3nP9UYkD40DiHVrjR2v12u/W+gBKN9017zOrEMjYrnoF/25uN8BohJhNVKKiOkS1P3AeoJWW2Pa+THsfZHArl982IEvyxHjIxvl9DNV/IyJXwbZbknUZS8LP9m5a7TaBECA8Ir4V1NuGaP9N3qZtr262M9fYIECAkBAGbGe/7+/n47mgHYD6FXkkzNBNgRgjNencgAvJd0xP+xja1+/evVZ+mcSC2BA1k4CzhjZFCy3ioUjqJzemb/mWnbA/THt6memRbZPp7jY2CG5zCCEw/n9DVf6cjjRp6/xhDUCMJQRvoa7DstR97qp2H0nqJAEChNfYBgzrf2Pm87Mpryf5JYq0oki7B9avYW9WTuxJ1s4fV9VYB7cAIcTR8FoLUdIVlJcjHH5ZSc/vHXtRyPqRmuyGrR3+7wLLGQDdSbgUgJMpbbKSbjCHUgipQL5hgTY3bbD0Iyngg1Mt9PwRAyv1hI2em2+vlY3WB3W4rbvKRb1AFeDzZQRPNUl8ogCiZmBQf/LbBQGvT+yQkXBvVzBS0R18cYXRDLKvz0EYZ4r+amNJxKVtthttnvrJqRrPS6GqAd8HBQ/zZUJnstoakPf/KGvPF5Eod77eGNJvWn/9GCbgGz3DDvBKaU0dlJGBsX1/dtTqjKJhSvPwpknHZx7NIMy/M9rga15HFfR0zfSXby4C68iXn9ToX4M3FDdhRmqt20ktSPCgvaEszTrAYBwbDg9wDde5q8V7UbuGOy0Kfi9M4TqoYK0ZqRc3zMvRdo0MmLd53aHm1LWmDth5A2UPlg1yLSg+A5MZz2XUrq0M/AeFXn4NBPb7g1iSR6GeOix8pv9O+OUBMDPVdU4PuVFJv6EbshMSBrJhjf5w/ws3BS3bPaP5g5ShAqWkLvZ/lr9cTZxpvkkITx8GXPY3jfNjfIQ/Bzt97B6AZi7+pkftVmOBpgp4Faz8vtahDjXA92dy/qQIOdmrOSiZD/8JuGb4jU/GopqfrPq44hWDM7YGx0+G7yjAVPkiecu3a4Geq0Ajwl9PFQVmTr4lRSbCeG2519iUw5oHAXdwpghk9GN0TZ4J/iEyP9vkYTlmc8hffFuthh3K8Azz3PNVQF80/uxSDxfolq7K5Kw00NmpN8aO3xda0yadBSBFBawJf0I4Xl8ts9Gm3CgwORvYByuqvkamugFMKrb3AyC9n319OfjtmsT5ARuNW9t7vPcrP8jKcAEKA60l3/zvkRiPH1d/W/GNG5bpxSYKbiyW/fvD9NFG2ibLObe+Ca5bMC93oUPaSUQkfG4ZjCKMSkISD3tDb8GpJYrQshNNcTrC3SugvFzxQqzApi4SWyILl9reH9KXf1c7NMRQYsB1EJG8TBVUfGGn2yZFqCLe9WC/keC/e5kV4kIXjDhlh+rWS9aorDoXn8qbhNignTZmY4MVs71IpSrnb4fFyTlQ8Dv3qtzqwBHFY42D3PFfRm3fjw8+1haRPwi3oBLB79TZ2U+VrvwQcH3GL81edCHvo/KOHnQh/y5v955tNBffc6p/avbcVyoMOZxPQDD8GEgeSSmCQi0Z+qGmrWDsspffLR2r2JBVL/Jw681LahMljYtC+csNldCv0NC7GstPfAchzuAw0PVt7T1btPIKhwI7DW35DbYKdU9xnZz8mMOVNzL/KANZHHISzxVl6aqODoxBmq5DNfkopeUN2krQOK/RRFGsHkekBPNLSHhtGAiYJ76/3r7yjnr5Vj5ibvjNaFNXJ3zItYwj4GToeUQeXSSKjU2qiioLyQSbtXkrQOpGKcCOuR90waq1lOvlgXS24oukWkazk6Bof+b4RGAbRcVMFEWLK55nEPkqoqXuYD0b0czN6pu2sPJ9FNa7U3eceFkOfBlk5OZODpaVdpsxWsTWlpOa1Q8xta5266MouQRb4obwXqc8AazieO6fJvN5hn40tZjTJw2H7vQRB2NlvjY143X7tJJJR+OehHH5xRBSut3e158gm+zHc9NP48cIXWXsUO0LHDZySuPxME3CrCt+3cZO33wMJ0ADUGBc9SMYESm6KHPLA2bwJ0sHLJBb6QcDyjZ6cuFvhsTXgI8uyxSQ+/omVbS5KXb4b3oyDNt+/AXftssqC512I+rq6Rbku2Le0ms9mS4QFotAz9jXx1AJkEUhjNKKkRXvbHLM4VMzssUWuwR5Nmn9mcuYLfuiCf6Mky+IjnMANXlkrtgg6nJCzd0v/UQdZidwnBuMrbf05zmI+NR7wl2eAMRGq6H6oVWGJ86rKMLr189AtRc1SFuNqsWjThkJsFVwQ4jhuanbuo3f7mLx+BWHF0t0rm2ZRkNwIV9qenjuZJkEfDbXs3iQkzjrthSrqRx1JZ4gz7b4JYaUBlhIMb5IDGafpZ5OLLlME6C2FYpVAURfswMZgTsrZPypy6Yfro4lI7QFpitBrMSfbGIVlZl5dhpzLZ0oraAHLm6ZdFSgQLNMQE4d0K9KOzFfuJn124jEnqjVMUqhTXZV7gjayFLi3nXMTYSpWmiRpsbyy7YdCdnq3Ufex2fdyIj5PKCIXqshKhSkziB965HnpoeQAfP/ny7Gveoi+1pWEdcJupivtj0xcS/Ff64C5IqTAVclQocYDNZbgoWvs+PxPQ9msTIYA4tZM5ybFYwfqqiUk4/W7PgAgD6M/nWmuL3XpbaJT8xwpqhuU06SHiM/N/4o9YfBmtrTz6spN/DCoCmw/mTY6+u/H2pd61SyB614DV6xI0Fwkb74RyH7t9EDbuD3q/fb5vzrux6H+8GkoArPfZL+VNrY72RHkhW/cs9FT2+7JvVuf2GrODJiUzdTy5dCfZtK1zm0OqBfsL3nB1sxQy1arhoEW3WDUSLzeRrQljbX5BU3lJxwkvv/4Iqho1EbpyIE2GsxExcffovNGMp2arBbn/9dnu5Z+t9jEfa20SXHh02cHgplfXorw23nG85kV634tFB1p2ZcCc6vNoljY4XxCtE5l3XqO3VeEkar1nU0C51lycvVBnMsfp60+A0ME7to8nDbAEtrYSWlpzIVmw/3128bw/QHDuQlAX2/gRm4d2rmrcY6aPK9hs+/vGmBHUNYAR49p8c2WQurjYuO7gkfb24kkekU+AImGqgReg1Ar+F1Q1STrV1urZJ/DJzcCMEVMk42enBdAVgXHuovrotfn6J/lfdSzLzkgh5sJt1EtKNBylb574NQiOWZchZtMI9L/2MzVlTa58SoYfPGMvEtRIm9NmgJBCeafVyIbsXViVd9p9JhsWFDQPk7dexFvz/ysjDCQpP32ao85QEKS+VMbvrySJrxftBLOKtR9YfPlfqNyLQAcWgMzV0EKSpg6rA2WATaG+hMPjr88WtdvWjg1Nk2Yd1F1pRkoNjHiJxqG7mgRfGSEcKawxbFCD/2ToQEN3kK2Io8OJH1Py9PNNtzcv6F+vXp0fucNl5Wflo/pNnk6qV2si/HRGJUfPSVZoxQzUjv4CSmpzHojJl9kFojGYbMzVx7IE5aY9v3sizm0lx0TU/5qvLpducjoMYjK0ba5Ca0bMMvgfq0hUk1hjGKVO1SD+vVeW5W9/0m46nxSlrlVd9P8Y1Mt7wSFuJXnyuH7BTYOX2V2tnkXVB160+bh70MrYeealLxVXgYW+19G4M6f3XR322gA3+fYT6rykgVF5sVJztU6STPL1ts/HoyUFbtYLP2eCPB4d/On3KfFm9YAxnCffWLv9nquKiJdqcMj2DxO2APpv+KPAAs5JARHl5n/bBt65/TTpZ2R/jS8Br2LcNTDWzmffSKB7nMb9U74ALNRqM00g64ewYsmB394PgpbiUyL5dkvmzCglzI+sWQRdO8tzi5Hj/G+PCzyXsEv7aNgLFLit2UfeJZnvJO7OpyGMB/xAZetwvb16J/tqEwOXZ+tB9Wy1nFNKmaF9DRHb60dHaHT6KhnwDOtIJ0Khq39c9FaOQLX4uqpkK/ZUMgnU42fSLjQsNJh/LZHLVKF6kldeLnNv8IKPzR22d9wnE36PNIZ8+t4l47sI62vK/eca7l+ickv0VzlAO7/IYBQFniV+5syBbZj8VHg/X6/aE30gdhakfLHs1NvqlRuAQeNnCiyw20Oh6Kqe8kmz/9x60wi+9HAwxEQWh+/IbT/fH6P8W8gPeLPfc7fuxf6Lfsd92jr8XTMTyMcU+7PiYbA/0PwfEHDxL2zcphu2fdEL2hSFo9pwdvdWXyaAxi9lGhbp8K2wF4G6nGyh+ZWwVfk0H9TdvzBfWs42nc+mEOrlIJngqIB2P6jRuW7F0sBMCiGyYr896WKa1qf1wguOdHJGXt8K5OzrapSpJ8tPG21uZSC4M/S//Qls1OizqZsW2q5JMqMhToO7xy50JL20gysa9DIJdc20sqo8Nt/AEg0AUCGtputgDZIli0hz0uImdCPilaW50dCslgFeQrkWpzWh3VDrttGWaGK+9SkGLsKmHDiab0KbusZGxnG2N9n1q9+pqKwbp29U/+MrLuByfnph+3+1zcQRbme7vgyp2Jqyjb/DbpVgypo6Kdi4uSdnQIcp5/60N4Mw09/lTcqlNf/8+8RVXOyqyBZ/lP7xMYPe/N4FMEO7lFO8qowbxuvI+rhzLQgvCLwJHA9ElGTNwxSk4r7O7ahk8qre2CF+x+NVtiBzlkixWcQoFIv9/Ci/2F4eX+3uB0P8fKR+7f15BKjWPam3l/RRK5oSzXWRvOHQL0PB75Qu9q4amzF71bYDngGNxgnCHSsutPhNQ/wfeyJqyMMcVt+is5Cjk+x89PLwk2e3I2XAtmizc9PR+s5ZyOPGYWVk9w0frbkifnLV+0qIQ2r5YLaxbId0q8khpz/Eoz1i+N9yIF+rYX+MqRNpx8r9WLZWQTfAiWoB+GizJCgBMWFcR+jSfpVdu0huMZh7ojSx3ejcY+DVWfR+nq6BqrBczv7oezl71KDbzBPSue/IK4qvVOgxaptSmhBYX9fPhqnJQgGnkOR+aFpnlpZ0Wn3GVJeKW+MrcLZAaibXAlxt7I3CcoyNSFMf+iC6qOSFkj7ofr6Ko0c7ZAMq1MmqFqJ+Tv2g3uZChgotVrNKgbKavvMTw7Nppck2MR14HOKvyil1/huLels5S7asV1bNqJmy2Zdt2uCu43fXVfU42z8AE/4oYu258AgRYxFJA3pgNGOcYxXzu66EJYG1dZiAVMAU9s7cJv2Dl7pLd4y7PvOYJboOsgt/dv2g/WbPa87R58Z5jVbuYigxBbVNKP7ZbPcVMgeQ13SPsv8ZQlSIxBCWdEpyETkXquE+nmk4p7f90h1xuz7RvkLbfFLjEMMM9ZKAB8//nw0/KOhXduFBTwWo59L7dDW8ycuG1RMP+uJYENfUVfVKXEjDxws21oZuFba+wMaczcQnwLvkQyyJMXwGTJNc/QDiQsrihDnD9/JrFtwYR+FEHk+7kqsdsq1/pTw43x1S+fl5I7IhWPqlhr7cCQp+loCyf6uDJhhCSAnDAi2iOjK0gpKqreHsYJnScQePt7dWG8RyHcqy3OrElX3anHDhpoel1oyQpCem0gUtii7DF6R0zsYWKOeTYnp2vR1IkOV0C974vWRzvQwx8WbLUI5mjyVky1CTYV9krIJjIq0/Ieybu+f33MWt/H4qFOZrDu+1GeYojAgLlQXpse612asbVBccj3vMapaVfx2Y/9gp0loyYfWHeFRmO2MT5KpuuY6M3VW4WQC81Oyqj/W4WYPIDvxLjnkt0FSJNpJUbcRGE9JXf40YZM5s6I3Tty3vOGXL0E78GBvgEvLb8RkERFjeG6LmrsZL4e3v5RXBqnN6JlJzTK3r2xrQpgVtdRAcLVdKqtCZi2J7egCKn+8vI7DTi68JIAVsdapafuRJYqkLNKZS8WN0kjsb8Uxvb06/P3u/9YXn68n8bLJ/F+izlZP6d+UsmK7+O+UYjhiAw1HVID0flnNobG05JbLZyX9W+ZX/UndHuCZHZQ2uBP2vN2DsETtBKaTQND7gdU2sr+h3mMMJX8rGp3aTx4vqk42AdgIuMqLi5OVcW/2nLxVR2xBpCia+T8ciX7lSN2CaC6RxtpIwCxUP05I7YbDtGC385TO8rCCX3wpvURQfsAhFVmU7VRO+5aBrdZtXH1srt+UZXC3uqcb1TZzzdt+5/pc4SuNEUEq9cpqHYnI1v1YzjczmO6PhQ/YF3J0Klx3P11eZxVBvBYK1kUAI2nXmYwaFbsp2gKE8oc6ak12fO7ru0/DMW8aaTgrxXbG2AS2LTWE1L+hqv88qcMSB7l+VHW+6jvoP79q79i068+DdlXjonTR9M9Il051BG/4Phuu554/jWCzjZZo4dhU+lyalwZu2wrFHGDy68Lt49Mzq226yC/TPvaYHh889BoJNJr/K3kuNWi51IDq6XLtb/7TdykvZ3mtusEWq7H9zqpwofJBcVxdYDMDUProuL84jLpEkvZ6D5cjF7DkFMOrAyxy7rLiWpjai/yjD1eLS1l44mQpbGhK7mdtcu9QE+snZf2ID5Py+eWRXV6lD9Zmoer8XDlK+2vA16uNam0EaxIJFVZxAAAb+tCEktTAJeAz2+oL5VyFDlIYV7NJQNmoGJxjdlPhsiEl14Cm0x9+9scdgMtR/rr0u9RPklwEOuFJuvaOpdYcHo3ZX8delB8Se924/mrGXdH5c1oXBazTbuuTL7NyXpQ2rZtMzAl96asvaa0Rof1nTI5ABEPJGBvwzprcLdefy6ZPlQdPee0VuHhRZ8Tgy97HUD2qgFV9ZAXC71l5qYEtpOIIAv28GvoVHQXF25vN6QgNpptb6j/skvTeutFVbZQbqHxW0TDBp5hBsXv5bBAAmhQRcBvLYrIOSjQC+zf31/6Y5wtN1bTakL4I4FZH0leTtyLgaSwHuFyF4SWTY9QYrESwqsr384N7NBxXettQBdxz8qWa646TumhjaaD1R2FiIlfrddAMKs8asbxy52UlOTrhh3tE3erAk60iMBS3BbioZs7xrXpDM/8pZkiPX96eyluQ3eRjISzML2WLTJEjYwph6m/25qp0ySTH21p/ERG5uKmW9UsXlNCMrS29VJe3+S5ETGpfifn/5LyIZa8tT7ss1lWlJaY5kee3/l9O8oUrD0Cd/t9rnc/J0HAnizK/TTqkxwoCEbIKdwcdUx++tuA+eptcLCTd8RYtt8hAHhZJBcVaSZvvQlSAnnCsENra4gNvZmXyBX//3yXGRuM2EbLG4xQey+VCJxcafyrbOaOxqxGZlU51Ve1nIxGIuO1urdQ3FzIQgvVgnXNJZq5sIX1fQ1PeQFc/z3vYJ+0Jrh7z7t/mQEVBdCI2M40ne33TZK08oPWj1mhPvb5Une86hWqQV8I03vzATzT3Jff2wz6jzuaI5v5MIvNS+mz//JjPMk+1Hh2Yp7WpO16RGpKHyzn1HlmmFVgMlZvPGRGybbO4JWSnBR+2qPbE51UC3IzBjsoe0qzk0flvx2cbsERF4yBbSgrfjhXeaSuMu5r6LnCxDxGHj8H5uxwZUOTukEaQmrGkmjE9KZC2CE2ixANP0nud9RUivTzp/aEQvmdiYa4svNJuerB3nP54399+GJAsk8j93Pn+DEZHblbrZfx0sqbqXNyAcVQTK27gITFFnhXCKf2sWGb5Y2gsR6Dfa0k12BqiW9l6Gb5Ac/XEcirmb5Yz0Gmfn3tZ+h6KIuiNqw60AfpF7/weXkp/Czi5yB/tr6XVquzhpSo/8rGxB1zX2s/fXNtdoZ6Xe+s+DRF/g2ujPnihNewbncD9avGr7j9dliDMpCx9KtuOGFa2JrmzZAw7n5vQdgLWIFfVUJh7c1mJqocnAg1NzmknT6kgkNW2Wk0VQ2zNZAk9DYSEAZgSgy0Mc70RprHXTAGPPJnKGRS6ujuvwKTUEu4RuMkyIMQUezx8T4z/kDV8vdpjsedAIsitHbeNaY0WxsAB5gakzJBmg6W5cAZjJ/ywm/hakx592hkO+yQtcavJrMY7usNNJWOWbDT7wp7ZfnG5K6biOTef9vLtztO3vcTZTNvLoHUXrOd/Wg6Cww3VjmfUA27v8fsxgQyH6chMaAHw4UPm8l/3VKTT5VfRE7lLa8jS80wbpMRBerec+lE2THuoDd6cuWdMTxamFfpPPkBG+9b//JCI+1a9bbNDZtWYXA+F61IYdVWUXsR1BDzrEv/ogt5X2Xjnm3YTq9Kqbx0qkla9HB/NoIhEvU2zra9Wpn2glaXcgpmG34FFnZKoV4IQoik5tGk5IJBmoSAs7RHLWBLRwAy7laNfKPQi9n04e6VyVBD6+bxjZPjk7cMHk/iTFcc9rN2B560KcX9K43XZYqSpy7CqW5MFI7eaHx93FHCQdCuDNcsa+1SQxPb9vGrdIuCfN5V73yyyTiBP9RkOtHhy9c3W7ffwd4Woq/73y2UiX+hqLUh3zaXDj/UEgBNLmJ+atHveqlT8mJpmDThf8ESbEtEeajkJz0JOXeAgQcZvIKh1XKh5lSaWxUOD63kWlzH5Pa1Qq6r4ZTcsXhKUgthPa2G7mO+gOT4Cohs9NbPgz1UUUgIBLwlBgElFuTYbwdZStWN/hVLy6LTxLjYck9QXda9T8su0GabIQs2sXMkp4zlLo1IkBdrv0t+OrviI6+X3ASwk3I3jqoQF87ZbDmkNiZC/kYIVI01WtuSi/usxchRjr82Hbr2lBbJkDzWqIs1PDo8+aSbc/XIDPVG/EaCLcLRuh+Mm5xKNAxjzJuvtMeZvUJBUI6D2Ml79f2vxbm/Do+vn7vP3b8ft/n7OGHzcKZn7kHejf8YIl6bx2d2yBOkL4v3av7br/zjjMiDM8oWd+eTe+L8d57mhbwxrYRrK2z1v1lfRvfg/0BjEgSHnv5O3m9A8XPdUmMoVlHZxv/Hnd3EuB76+t/ub6XLLLh0XMw9bls272QSrRygSi9fX3fx9jMMax8SWxvkvMNovZR++SQ2Ln2BDcUWvuJrLsafvUu12YvX32Cub3ZCp3v26VtRVrwX11cnlt62Rgi2i5Jb4Lehl4P0kWeK2SdemOZLKoP0l2L1kpiecJi8JW+k3lqyfmXHOBpIgmfAGDZ5INqHsqneRsGpoYYN73vbyREcJW52nFR5/ztfAqPuPT3RzQbY6beCA+/5Pn97/ZMb1IaMJDHDfRP0lLm00AMGMOpy6fKjqa8M0HrezN1kc+bWFDqSaV9+wgRj2th+VfzYyT5OHLvxoyYCkV8dzyuwzfnGN2J2hqGWat63LhW04fLbBG/CbAf8GBjaDWVBL60vzYj9NMDVrr4abE4ufbztdkEfheuluv0krf4U0Y9qMO/h9/1ljKGNbMN7f5kaqtpM6zHA7YYFwzM90lgNmsnOgb9l0MzafR2DLN9U4dFKX8/bIpRH1Zqg5uOa4HehfAie+hTuBX/xkbnqUrHzx2vwrG11CgtytXi3cvvVXsLdHmcZ6XZdGYw+Cs8XM5PROfyE4Ujpx/Gzu/hVd9dojwN6RNlABptrqXnlg9DHF94h3gZoab9egZzgo/PvUrXX29FRWugzly2/annd2F7cx6V3Aec4KRb8c4ukfcXIu92NvNG909TpDlwrVgaRSU9+JJL5vyQvUP+xcPmdnaDrc+XrSfWU5P8sv0KKtzfA4krMmZSonLfK2MkahtkfotelScNEF/v7ymNXuQkZ9yoKmQp1Ega1Mj6w1oD56xtp+qLn8O0KeNkIzPOuacC8dF1Gm5n0iM2Ey7GZYd/L3cpedn7NJoNIPqX8NqxPZTxngH4kkTc9h19XwI8NfDyE7P6l6ZHFntGxdA+YxDULjXHzhol2jPkmBG1j6uTmReEh5QHLfI0U2FhlhOYwHJGvIXgy74JER8QAIfXiJXgTWHvmue+5oIhdD/R9Dyydtk8T83xIXnk5zFIHWeowS3W5jXmJ1GdWsgK8pLyR9wr0YP5Op8wkqx6M0mVEHFUeweAXgbcvwfs5TU8bo6LYunGhP8tO8IoZqvwIONJJSjwMvt+iRCUjxgZSh5KsigOhzV3xjz8rHbk0843CPdn2cevZUJFe0wBbTBgxfYcxD7aZQIlXMX8NmYwYSA3oBplmYBhTGvYoWoMlBLeuvO4qER2vr1Ll5Nx2UatTpMbuGdZArmiOHLaoPyVnqYsBVJsg5oiY9aQSj+pj2yqkKlExHy0bb4cb53h1oq8/Mn0XF2x1FjnZZmJ/Wldtlrb0PB03qVQXbew7FPJvbrXwLHmb/5GR+98eqnMmhz2gEzph77eEtfen9jW3jvRj6HfJqJnY35MZ4mw9sb84q2Tm71pSEeNPPpOnHC8u2h0VZXl6uaiPmS4shvb3NEnPByKWwc3jiEhq5/pKT2H5yXcB5mP92ecWL/RX1+fGUN/Q8L76lSCVa21UMyBRf4mJYbgfi0j1d80oIVI9w6MfS1q5KB/SRsOXQYuheQ9f0fbE0l63jikpxVidNJ43WxDaDtRQWwTphz6AxunmFTTGRyJ1kGipOTc9KLQ7kBbpImiEv0pFw2zUBLyv9g3UzYrq9HVVBaQDagaFSlC19IugB+nAqwyBQlFopATqUqN01w2RXF3qmBGRa7WiZB9lTm/iMF1wrr6SvcPzNtLAehVQgKln+bfhPxklnmiIzFPw5euVvtlzCgd+fh57Ag3KzQx0Kzp7+XrRbLlNYH8V1xFdDSVaAK87OcE7hYPzLKJAlkewRQG+w3RdYJ/pCC5oPMm3R80CPLpOzLovTZr5FvvJZtFpZmkr3TF6hiP4krBYWn9S1+z5BT3rvHsKLpWiq0UE6gtDOJxAwiZtC65XJHJPJvrA5QVNO5aMjyFrW8ulntQSl36HthVvuZrYGMNMph9udgMyvgHO9AYwqzfwlXpe/HzSo/dN/N3SANMOoKdl0NMiKLRfQc+ylX0D8dODdLGbZpG5rYs/ePC2QE8D/ShhzDZ6UDda9u7JpZgiRitZt280UM17xgvZDFLpi0Tci8da6NRRF05ecom4FdE7of0XnHYLKcFFT2vpmXs66rneRf4RUD0Ow7xJsbL2C1M761GQOPx0bnXuqTVcSysF6hg3jdLRHFsHZuNDXcA6X+Kfn+DdbTA6tf4QE5k0HZGn3dXWhzIqjBmM2NGZ9ofrcJ53IGN1V/lHAEonHV3lmW54Qa3lGuaeNGzSvu3N2/WXMNSxauuZTv3Q1tqknn7A4xiUsDWOrQ1mHZO5XdavepZKbb14DKIa4YUuUjUc2diaWANQVL/lTmi62cuAw0TBKG4wJBD2i5NVpuIzGhRS+m2Aetleii4oY0ipoRjnqkP8uVDYkJhML5tr/bhqZrB2eHISRnbHaSUcVe57XwalHM7AtdavX14MR5x50eErgIo8rztWBffhfEkLXxJkeHf1UkrJShSg7Mv6PT8FPcG+OZaYNTmZopK1DMjGd/w/NX+Z8fL9ctTwF46/8b+om/ehbjQ7eYSq7SWPuOD39OSFuoh5wv+0qiGr1MmQVNfCrw0TfSjFu1LxXpFvlTuOEEV5EHcZm7P4Nh5bXp6uz9GURZtt4WL++cdMUW2yid/EtnbQ6BpNUfYuAEPI8ZIhIRGZvinnIysUxx/0lqjAB2bbBfXyWkxUy3b5fuv6+s9fNDykGGAXv1A6orXx1rdFs42t8NBlYaUDwE/+eoldei9X+Uh5xWhOiRgPN61UWo6vN/X233a10XtBvT/rnljTQLrqQKfW9mjASzshtlgV7ikGiFBNHKx00DklTEP39h6UckMMqjb99f74O8kdJyyUvD55zuIdD/pI/Oyd7JdlMxMcKf9Jk9w1Mw+Z169u1Tx+qc2op3jUdA/lWsQbXNrUwHYCbeT9AXiONPCR8nAC8OoDQ8kmkWU7w4pkl15yGSW29bIOV5ufS6K4lFg1Fn1FZsC2zQXTDgRA3VFU7fYBrFAvqugWaSvv58BdvKYiEn6Md1zjvl+qzN0OwxdgG/44XKW71gUCsHGajwSIQmb4uGnveW4GKqpzgl4BhYp0uUCm4x3fGw6iVRVPBkrQvufXPXpt47XB8kxlguHs7gB18pyturqkXqU+6yRRVNW7g591rKTONBN65SFsQzrWbgo/azM9HAl467jmjaPvZL9HaVX+5MOINrenpee6QK3wm/TVFglSdQc4rdO5uk/oF18nk4p1UduuLqOverAogC7gZBfNVQgJL9a1tu1LU7t2FCH34XpONyMcK0kblPusXfCr8HsQ5wVZsfVwThoXwIW/22utuIc0no7XiCKtEjk6Ij4o5XMvYOX2PwT67dtUcUjoUeGWUvlV27xWBYrDmm4BcHOCaqTNfu8CdOC3U87WbGfS0Te/C5Oh5tTwC/7tdW6+bXlt1AzL13ZLQ0kkfjrVzkjE+P8a3VMJzQW2iyAbg6oGmXvLYh1lYABol7/XBBEqEMHDKs82WAxsHCT/QQ9c50Ak4esE8s6sh+vzFEYv9i0480j1p7HvaIsIEqDCNYfUpXFMMZ2xTFnFJS2UOA4qq25c2QXMBMO5kfiTivOF79ei+aqffagy7u6qcpkkE9VOIDqRKqpEcxARIyCbeW1p3gKPxfDpjSM57XiMhjVddc4ECNtj6aAH691PGqBGuhDZ90GaDQQpytr8jOKxu1xLkGAMN+0+sowHY/DxdwgIPggfquIk9+iXKbzEj5o7THtl1lKckXDPDUBBJF+tUjExlh7L0bWzgC5yOMsPafHZ6J4R/Uovv9v5w37ACo2+eyy9iyvDw+TXoqNMF/6Maf9tHW35/426vPWjLSC+rgc04d/Da9X18QnTGWJXf6AWw5ARInKRqqPCgAwMYDm1GfIJRygQFcjHYx5dMuaS7c8pIS3uwUgBF4AjLsV2ECIrS9blgp+bGjtJN2IP/KHtFil3F5zzziJz94W8+3gQ6dp5CNeTfYivB/GNBBml/PHcxMsGMM8IKFKts0yAKbro75cHToBMAFiYPQzJmWKoCeQzFASW0b7w+zQu3GkcdikWEtgp2vRR9jHcho0c3EHbaEA5phDr9aSMk7HXln5vZYdstBCnFX1iiun47pXv7uxn9fJPqCeQ/MZHu/XpDSeXMN5QHmlobBhGb1+ejE5GuvXEXtLLI4Av2fDNMN7z/Je040Y30ElLXzaUy2Mi4tmMmVsA0wnNLYhZ2RJG+6IYtjMwORFEiy+nojdnO84PnVJYLtggaVif3f+yXiUVIzHgjpwwUAx5cohjsE4TCanjnvIJSd+6BbFGd6BBQKxPfITLVKkiUODDpeZizFrxKg7YopLTe3pZFWS9+/9hFeyzMQdQj4j4tUZfuLVG99kinBHNj9LcWNKJABXZdvfJU/LSe/ehdJ38dpxCLAPJjiu3oSEcDmzwNUvYu2DTrbPvX0AYYWqalObn8CiOOccBA/YoDcA8ikdDAd/pSTcP8c85aEPf8Y6NEOu3K3XfztQLP5LOeM0QCINWz+EFs45fUxisoIXHYcSpl3jhD3vuGuB1F06CI0J65mq/ps26/UY+guTHf3J9RU8XJJ2ZcbKtS0TdhPhYJFIN57YHAQnHfTyJ8gDjY/3dX4PPNz7Rabk256u6xyNWIzeCCVb72z6VdH1aAKjjnOSJxYVNWjk9zhxVJXiq6cKXcT/CuuzCFHo/YLzPuopQmMz6G4ZHXrz9QUuROezGY/f4nRPF+LSfgLdjEZ5xv7cL4SEzyJ8ebyayl5+IBHNlPW2BdTuR2g0P/bkFCeB8ehlfG80ZhGoTKkY5d/rPLMe1BZ4TLDAfb3PNVocMA8GxWFuhGGpXS3SBdCKb/BXX6v9oCWysVzgjH2EUaZl1lFG7TLrUCp/xjCbdc1uaccrYKqT7GQubB8nmNvw5jXMj3UYf5MxmSHQHVvbYZksLc0/eJ4RnBq9omP/gfkjr5hlkcJFgaA3c4S/HZoou85qo+P9IOIIPbYM/sAlxxWASNmzw6Sr6VBXBTG9EuaC24U/T5089bnK03myEHiP2MXCYYzD+IcyUUUWK9YdpNLaKq9W98nOD/lzgz+SjFaOgal72WU9vzXXnhwZ5xE2NSvO5hsuZvHOLCJCmbHhbnv3gBtN79N75fi/0JL9d4uXeM9BVy+RFQ7R11cGg0TH5NHZvvJEodGHW6su+Kspjw/tToR52pnuwjzzEcOguoIjGu1Ueo4HPrxu+fXr4+AxjfzjqPv7WOH3m9t9yfI0II981GWvDPlat1x8ivMv/fjBu3m/bcw/C9vZNv7fIVM+/ddFS9SPWLNK9hcdot0a0m5a17R6Qt6je5VZOLt9rioqjNRzQNOYpsrLg91XChjVbVfcPooSOgG9iqeTQhLtzsv4VBohdDMsmTdGdy/I+tmmrKzFwbB/1ebzSiK/yajXIT7PNV2Wgv4QRf9AuVRzEyk2z10oXoRCh8QPNgSCygEVPPvchhKEJQ+Il/X/+ok21dvq8jsn90p/aqFIglW3qCJDfCtSNMHpJ0eslzMZQ12rjRKY2jNvMcUxzie/L/RTeDFSWiJ/+IZ13zHDeU/0Xngxi2lwLY6u0ZhAysDkRwYyUFXLoUzPnnrV5cmr9bAbArEv42iYgT2mz62jKBydUciQ/fEd72fRvspTNauFijb0/3P6DNQ0G9xxb4uo+ovV3FziwTaHy8Kl+NNfo1FQDfG4raQtZyIqtGPy9BJCgrrK28uPJNebbG3AF7/j88EQ0xLOrDoa4EGvOn5bT4jkunvPScqA/J8ZzpE6z4dV491f6tGgYj42mx/xpe481kNFcV0tjNOFZd9lg1mCqt0TWLZ+Bi8cMZ+wm/b8hq6A+3pI6XBFmcJqRv+2VNBzSaNszoU9DWh40RvgH8mAQrWM/vHhQ7MSTVNCjO5O+SWeQ7qSXkHZ0R5HBJMBr9yWMlSGCR7wBeygIOtisCVTPvWdGQYvjsQ4JyMNeBDwUEXTe7PW+zIhCM5tMenPfbeOyCycGE/ik2IaCsRjj1YtH2fi4PqX41WtBtx8KA70TO29qlhmKWo9fXn+JR6L6Gjn+waVITFvofEXID3sMYjHCcABZdAmLnY+EGkeWF6yScVIp7srgRHmOgRybXeYjw8eLhsJvZFF6sx9XPOnrnchm36RDcOe3zNkDSShMJkpEBx0umT+IMEBqbW/n9zo+bYYnEkI+9urOwqX/SKyfjDwozotpp2ll1mVcijA4qww904dJYJ7gtLPBTmCysu7NN3IIoAV8lr/VjozXvbWyV/NPTarUw35XRpIkqPgjnjT9BBY3iVCJ4/hft8i36O1Tavx4QTblOB9nj6jpvzAg8RRhBa6G3vCydvMRS4T2dGYIhUn3Wbx8sEOA8V0yko85Dgf1BWbmEh7bui4eriNsiCMoH/7AkzPiBW+1cS+QOexrt4VtP5vwecadbcFxg4pbOlbNx/S9Lc142AffTMMABv3EOd7YdcM4d6VM5Ooyel+fstsEbCqvTAt9Q5t7fIQq5BCa8xr+xo3yn086Hy42b/s5jcbttl4UWvy540S+q9dbyp44AxdW4Tjh5xQpmNcZMpO5/Bk6pHqlzzYpK+INJuvkIfKbpADqn8TAixAZHlel0tause3NuIvU2ASs8tPo6yr07grV7nHxTDzdvN1B3NjcWbgiyxjzhbeQdWqoKEGiNGyBFa8+aak36rbD5FvyO3bW8WzK6ju/Z9/5veiOe8l9t8YkdTJGODcyP8ZlJ7tI6F7sBO3dRD1r7yRu/BbMsNFE8BF+FBsD+M49CrR7xaPg0r+LEu/GvtQFu6RUn0ASdyPaasvcxd7ckOVzH1Vd9pE4tLIMPE5CN7aZasg666oy7mnzQ6dFlTk27X+i+ufU6/P2SmLtWiP1Jqg5SgySIMx55uuJa/DKx2tgLqJkVmY+VM94l0XnJMyy/WmK1GST+V2Y9DRHHxkjGOtzcF91IqnxJb7EFyz53oi7/aaiyv8ADYL5/IAv39+hBWFDnV1MYmIUX4ESCHkJ96ZoTChN8vkHEOQDPPklL/hiNJ2c5iSjdQpya6JcVHq2IOztLxSR53NvOng1ace2YUWDcL9NQiaLebFr7Ifdm50XmXc/EyPHd6poDHOyBzn97W4fr816zvtv3BxfwmbcXmpsAVio6dfGMnLtcOcq/xT3htVFu3gVTx4A+8VO+Bkf2zzPdaU8JID8GAQBda4FDHp96y7eLUm1RV7ihLj2IXVnHmKSJteIhX85lXmJ4r7Zdrtx111/LMObx3fQyd89dz3i+TfmImEI++A260PI1TjpfCGOnzBAIVi2jMdkSY9a3uObAOIdMd51ydb6KGLtTsS/1O0e9FK47Gd0UPu8yhhJYUY1MpMzgwvJ902saRLtjSvhlbcd0dUrW/WFFLtUc+ilREKIUZq0Y5urO49OZ5TXV47hvazw+7qwucRrysTLHsfjIDzPP65vdGcjq2AYR5Hsj/3s/YM5zPALDDgHV3mbVAZp95j/WR6v2EEYT2U3uhK03pDkv3QUkqzDg/0L5vQM1HrCMyaXMTmY4pxwr/8xo3qLS18My1WE28iu1Oe3sbj/vTn6btgkR6F0RwqpjlHa8XpyWHJ2EPmpg2tM4XZbfL4kTdAKP+IOpa7iNPRT6pRKIrKsLzrFYYxGua7DlcRAuD5925+HcLjZRp0hqv5fURAeAc8BXhqVERNJOG28xvSvPs8CbAwLNYlrTf8BG/6cxjPw81qgF9cKkoqryTdGzVj8iJbzOcROVvF8SEf6+LT+EfeP9/8KqVSvx2u5i32F8qVM7U2VxybEXpOap7g/l7xBCxXvHfzI0eUUTmbSojWtfrEsKNKQBnWSbRxppjc18pUqrM8whNuTAzXpa82343OnqLvGiggV7eMwQvpiP/8N7lC43alroIP9XGTxBg8w0UV9ogB/ra+MMD9rAcKpLc0eIEkVHKfllGUgsKeJngjAP2k99dbblh2ecLwMRkDPiODIzXkW7IPmteh/TNhWOTGNN3tnKHRPqzki6eildsmcFxmKRGAM8rWpS6PZ6Cb5yahZxa9c1+3ntjT+bVCeazYfYC8Nz4TX8RzdDl2dzcULXwgBPGMmz0NNrdbf8myUxg43ZVK0LGsuD+7DBz7ZZtzNVN3jMU90xl40yFv+NVPTZUfY2DDEqre18c7YH80zB0HJd8g3pxYLBQhteV/r9bfztAncAjgFivfgnIqdVVQHzHpQFa1KGufMHdH6TY8xHgnoR0Yq+dx75VG6su+vU6DI20qdQbWe7dvf7pQx+ld18x0LyM/r6AZ6PbEP/dhIkP1kV2/+GLpWtUWnS04APsZE1rHVxg8cQ6unqgGa1hLlrvZ3nTgu/bJdY3WZw8s0t4+OQE3GJZPH/7vj4n/Y4FD7hWkywcnNgfaIQuJCm/+AZUFhBzfrjNAZfY9R/6s7hp7vz1AKCWQ52xMj7oJStBxdMv/3+Azbh0MSoC8aE9xqrSW0LNH0MzEA8rchBTftQio6CH0qTCsfoEhBkcK8KxmQU2drSAmV1XcOFalP1dsrOK89DKZ1NvDRsHaRXJB0QzU9k76q6/DFaRLZ9E/WcHZrLnKxaTGvbqLwC6cec9BVnb2FKKktKwUwTSOnp3uUr6Fh7GyuUF+WdNduOUDaaK9oy1sWZCoet90wdqq1NtzEv08imwicVR4kL98RIRX17280e+VFS79bbu7g9gCLgGqtSjZkUoT8McoioYD7ivHS3Gsnj8xt8FSv6IwVb9EwrP58+76bD0U5JT1+T08h17NTGEHO8Oc4q57arucDOjDxLWdva6bG+0/fnbyArh+lvZ4WbeYzNciT19+aMf7Bgn4YYIu2i8xf+nXK82SO1gZ31WtbuB3Riusg8M8PYnUySOGMemWiBIZjnfoYbNrQLFpEP2Lf5GBNedRCiDkGbpFzTZOUESFM9F8WcAgGjoS/1SdW/7h0VXpjAJNUB8XTG97tWcXXKNbCZP7X3HMgmWcVghiUiBZrk56CunWuIxJO2Pavs95rUm4j6KOngqpiKNmzavsmd5yGCflFOlU6t4m7xySPxLdzm0styOxW6w/blB5MrT8w0pwrCOqSj9zQakss+EhN0vEQfUfHq6mTV460bTHFBceSY4usVRg8/VXdS8HtqD4DFKbUCd/DHylwTMXyIwKzmuH7h+xdhSsQl4+k7uwWsgLNJxDOVtkBdep3bqoEWKBZmG0MZBzVdpz9NkvYH5vhwayWTkLJL1TuWe1vHAoSynDfp96CUR3d9nIXue6dwl3yIg7PL8ukZ8dWH0cvNg7YMvXu4xu3L+WBlV2lg0tSrtRZNwL+k/09MJ4/lZbleegRwT9fUxOy/u4DXb2W375Dbjj/qQR/kzcOxMvH6xWBE2M0xyq4x+y3vHgQGXS2TXNPf7InHjFfWrtjXfzXJXEDjv/B3z8fwOR8+PdV7MJtpzXfxxtpn/ZWfr+bt3vsfICUwyZ75aUIkH/BQnK3+sC6BTYwkeuMjNMH+sGjvojdBmSgwlnd/klx5bbwQdhD6HqijgqnlPr1n/1NewEfBcZJ4SwaUkHW2RxZjdm2WqgESb3KJ6n+rZclwwbCXaEUyf22UJsKRkUcKmJk8U5faTuf84IiN926nozssDxiLdVb/46G/GkdFh2Wo4sC1FkHNYhKe3xde7cfm/CpZbtX5/cna4RayrN1WNbAlo8DGi0vOwDJMLumLKmkvLb2nvLTYvReZrObzDrs58vCZi+gl6qJm0WoWhfaeENDHiP0I8U+so+53I4qGa/iI8LGDRaU+t5xUoUzlyXeBYtydGTD1w7A7Iaj7MzWGdq2J7syvYADK+odizYvFSCF6FEsv4kTjRkZ8UawPGI8GtuvRbZKgJyz/eYASiBXPHBaJ7O3GJeFL9XAcQIKT76JmY6LZhgRZJXmmw/UeUF+vzxcz7xpDiirZeYqhNjhsnN3sBjhk8JNyohDk0xvMAx8hMWYD6busgKpDIbKMLupbkU+8ZryRa1xS4TH17vsA926vYUOBds23imFhjuTu8GHjMG3ciB0PZhkBT2OFDqvrvYKb8hyFvTM1fxXLGTNppCdHAgQCLLeFspTVDgJ6Vgyr3FbXt56X3tZshkxwdZVc7Rvtgvw2Z96SEG/RhreYwHJBpGNfE6APrr+L7Gag5ElVgtPWGod1qBbdiu+O0lTN1iAnMuEATWN71Oo7Ao+fQq7kG4mdtLQkSRqPy1yKV1MiUE9X7lEKud18RPO8S7TX0Fvgyqzfhd4fqzOogg3A8ilXvby4Vp+0J7m+FBWsNtCrJFVYc2uUPPku1zKjDEFU9hVYMumXmK0hKV5Uog3f1EkTwwK4uug3A+MTrMLLVfOgK25rfGDOmMtvYrZRB9k5IatpZG9iQileL11pabKw56d7bnR+/NE9lzgsdlGQvIynwPLPOZ8GYYLY4GnTiaMrILS3hyRecTN//yDIAOF2k0Ztyw7Q+OATVAUO7CFOsTf12nndTzhpOyLpkiwfjjpm9SMVsJNdr39NL3rcGFpZV3J54YH0KPmddhRby7dEsRB4+bP+w6tni19Jb3ttnRFbWDXFXM8AXFBA47nGjB2rvkW5iYx5G5ZPAQIDzcwvcRw1Y9PgXLuzTkOol1F06Aq/NHXtUq9am8giaozW4mEJRrSI9Ov5fHnH93ktd6EnKSMlq9Z2pWK4c3UczW2JTg1IiZdJncjJ3G503Qfnb6LCgdZ1nKwVKnROGTABW/ZL7OxhzdMSbvn+zLA1qaKOKQlpDiZkMuiy0Y2WnDUlA1ggu/mJoTdEWt6cx8+go5CexsHyAoe0IqEdPezn9DM3O4w8og+2ZqmhoWfCiE2CU+4EFcX1Kwt1LalACb+om7tYLavrfJRVYVpw+saDJnzrNajAyB2UPeiAp3datKZdxVHWhtfvDOU25YYeP4a8OYt126RStROFVy2roS+BG+1dQZFQxByCwgwv81Z8JUtvLa+hCaoXc4zC8YHVILta6aoSL1/rgj3OPBodQp8R4dkKXcgGboCGI0L+3uxWLioKIj4JtJUW0n4nuicnVrlWEUI0lZvesVluAAxaHn8js7DJafqEPInS+CoGFC4jiA4AO6Tb0V2gWWUtm4Ie1yKuhvy6PemXm2n5gAgOEFjrBusbgHdoRVUbpDWN2g4w8UnHfZOKAVxU0xHV4sA4D7BPJAvWVCAvDu305dLuZtaxzGxrN7tnbZ/V0h8T93ex7c6ZB4Y1DIxT9ueX+sGJDZmhVDKuoNi1pagMcpDSBH3rJARZc4lXSVC7IfcuVjmmcVxcWMb9+ZQsnc/c3HzRzY3EnpsKNW+yVyFuHyncGwp1TPKrhtjXApKJWkzqrGqKL1Y56iJ4mXsaXMY+TVTg8Qv8cmri6GRc8CNejesLAHno7DkvsF30t9ROAX/dG7DDU9EOfgWyYOSJaFby3GQD37fO+eI0GmhvasixVDDqJnwJl0vLraxtxIGWMRSbjNgJ3Ujbor4OP5dCA0vRwpxNZuN/3MfGHj1FSvlpzTj8WGZMDRbOsRpx2QNU1H+dfEedJeD2hbOrI5RNzOulXvV1TgHbXt4M8bBJ1PR9u9LCoYFQbPPw2+yJR6vjeojTdJnb3awMh5G0McCbu3ihlLhO3xY+8+1i1Lcc8l0jrHke8/+Tv28SJIvvdYE0Y86xs67oDzSnZlmEuLjHTmbVA2XU//SH4qncTdEgXH+FsVHhWD8Nh38ImwUMfXR1qTCOQWdhrSnX0bWtjVW1n3Qfz0UMHKuUs/fQaLE7DPP/iueM4he81ok/2CN/Od9ZiYp0Armkvsb6qw5gPDXX4ohchr1m+O94vHshBNMxI8uD8XhOdn5RfA4Wzz1n3nldNhFvvC3JyvDFdB6dD7ME8R/32qf/yrqffYLTmjiTL5r0EiMF8sZxFSiJAEhHh82p1561RIIaTJNPSbC2+mWDVgCxgtglOPN6MySen7liwrg+9+pM7mdT1ks6783DfYNkYXb+9phuF6eqlo+susvko5Un0AxKPaN5SL/2qBMY2cBh72iDdsJP2KsjNCIbt0RWnQ3HCkXxK3yrpEllDOvhHDNLh7Je0U/UAmzMiwR11XixM9EG85cwYpaA1Qr7jXzWVGlWtPFa1vEVuodVSa+XvH8oWZLc9gLMgrOHPH4gYGbTzW3TevFhVlzj8FD3T10JOFh6jogNgIK14gojh7xRC3iqdDKMN0V50Ymtzig9pSekQ6bG/B5opehSQ2zGU4g2rvkxxb2bgeTlY/pCP4qwiSwaopXkaJNZ1FmJDW40rOu8qlUq+3vsf/IqtAH2Bz1jiQRMPmV+8rd0nhjqahjxkSzuRjn9vMJ9vYF1otHXwwqAR1fhzb9kGjNrlTjNDIBo1QlmEhBWTK784gZDzIao2Eu9JhERJhTPS6eXiMJpryCnioKiIF2xPEkTUVggJBQc//ete/ZCmRT+5WlaJt4Kq/b1Stpt30kckm2QB0xQ7qBWcANzCuUKh1D0zkjU72VDFdLssE34Y9D4wtx16J144g4uukl/6aFUmOAiawb16W2e9aDPN2nFF6SEQWlPbTjF97womTj6ZO89BRP8YhJO4DxoaAoz0Y5vP2DV/sM/V0mQth2Y0lEt2doSBz6NnB3jq1virrE/vbWb+pxFDEAs+ZQ99ADJT+stXVxp9hl+1NXbBtqHpptOD4t7K9TsPrI49DORtZA+3u40b6AN3QDtVDZeQJw+yEWFLY7XJjV9T/waQl4We1EUxsv9Y4iQ7u2DOskwSaT1fbyYhf2KCuf2lAREud9UFi/4X9FACxGVLAC2QoBlzjzVFw9GYqETvzHNgyQToneoAn2Emt2ZpHQJ0m96pHYTKXoZJlBWVijrOLjbqKUT5i6MSn/6vWsj02CSeV8tzIWlO/o/JaaG+nEmOU26I5jo3XxigQJ/DPKV5ecGLUsUdy6/VjmliCsm/qdzjQbkLGobIavJXM3lVd0moBXacAj7v1tBFY5LG0j4EY+KDgdeOH8vTotn5K0aLOSeJkpYgYVPGKJ5Sd0HVsPJodongtISIEv3WVGvJieQbl4XqiITIg71cowEOlKby+Zckbkhm/EK67P6WLfFUt+FZDVRM276XdSiL6TgrOIItwZpsTvchV2N2issAxPI93XXcHUiLWsc3C01k5amdmRk+BrKiadnLq2ZFm6pTJwMzGvC9Bs+vXxFXVgWf8e+NopD6EkjuoO9wToY7KA/nvwjCuKZwN1lnI75dYZ42BDpc+klRDVPxiNwkzYGpp9ytv9yRg2mglYI+YTtGa+hIjPG530N9BafAWLeB3Fu+n9s5hulP1upxNOYs0Nbq4wjiIseu9RoJIrqd/QEBkwlv/RhUWe/nSuuMqw1plUnHD98KKO0K9mSyMdnhnO+MGaR3A0OidYP8mkOO5F46MUcGhVnBZby9Ihqm54x24osZT6g12ZK7oU4s5LUgWKyrNF6ASqtUWtZH79+j2I+EOOJci9VZ3K0a5MnRdZQMYwIemylrUXbQ4AgoLPt2Kex6p1IhqB0/r/TC0FhxdSIeaBovmK/i/bRJaHnIAMD+/f9gwhsOHCYelOeYLeU3EOyRNgWnD02r5PAfRqDX+NX0Z4hVuidaXskqFFluXjXmYpYMub4OtoBaz7goF1hDVeggiIRi5TfuplSGRDB/iHuGXu6+Tfc09U/Hy7lB9KUOfubJoVSRM7GPiayTA0pEF856GtrubW4sJcTb47yrft8rTucXF5q0sMpWqz5w269zSXSU4Qb1xjopOkP9fsS3unzp8FBNV6V/rWMnAk98oie9JtnyVi+ShP/XNf6X7L4VrlyeynXsq07b/q9HF5+2dmzxGSmyP69uv7oe7fX/k42z/8n03TmbiYetHgPjD5nFzRf0lgHARWCwo2jNUhqyACa6K7vPv4+a+ybDNVPN81EPtb1p8O5wKErL15U/1kogbL5OFWmLwUPGa4YR4qACrg76JnDpKBYKcxXt1HmzmknhZ8nUUO0qZ8ebnTOKmxdE2OpfZDKwKxWll/SHu2vrJHGcRbBPkfhan0+Lkr1MmI40OOBB4mCO1I3jlPL5gWSNnnFbYJCN5f0UoJ6yb3ODkMmQyP8YSlpWWTWiqNTIRhS01RUC4tJfqJNqTbzlQ8BrhvMrDBevv9Rjo89omEZfiDzLMV+7+Yaz3BxOKCVbwLmZDATdPurNdSjwA6ny6CVR/cJrDRwp4xTFZDtmmZdjxh+RokRU3hEbXta+fliXUugNx0UJ5ilAm7+hWNYU1KPFlNshgHk5OK0lPO02NoLAh1F/WWCvLPXnvYq54LQSg8YQNOed1ARvoixdJmMmhi814FEXPt6pLjsmTICIlOUUzXc6RgJd6JsJlLUrab9HiwFI08PJNEOmWenoRSdiNsyRkkLmbgO8D2i0X7nNIDh84zE3WJecYBSecqxcpdHCckORpFsXAnLC4Kd2Cj7oTfwOx37hhkmNcQ4HlkNzl3onRPAmS1nBOl7DmXeQZyFx/TywQxqYqNbXKd0wC5FvPfexBZsn+R9CqAgK9TwHPYFRF8wOFVB3iZ1mUVGXTHRZRd6Mf+2E3/mVSk0V+5mmPSr6pX14Gx4ThUHlbFlhemLrchH3eBaZtuGAbD2IvwG5va25vS8KGe/PT1RetL/IEVkZ1q4O//opqDqgmzz735qTvmN5mzhbtiSAlmtb3wxr/Vn9iepI3jeCIL2jTj0hp0tPqIGnOAB4KI42dceuEEIxs7RH6aKxYBLaq7Bi0nxVuTUIHRZmoMDqLIaYNzkVEuCePi/9dQBwA24ETVRb/0eCbBlNOTJ6dYpb10TqfiCF9H1OIU3yMrREbXKFVLOK+9pwb7jDNoR/FJQfotsQIE2g6i2MFMEUO7Sxx5QZGqm6fO5/M1ZOAVkkt8OLK/IelhBzCGl3VJo0UtuCOcE+1S/XoCtJFb1nQq/8BQzJYJJmd1w8FQwHG3zYilYYHyCayXPUOJa6h1shUz8WQ7lj4ipxlxEUmchbjimCCJBRj+hY7MkLqE7pXQbHU/gVocsuKE24bUpcLNmZXVesWBtGYAfSNIVNac1PljQnA8XorL+Bnq3aYbp2PgsH3crCWfc8gciASd+6CzXhFGJSGec2b+KAegvEbhRA21DzNAcITHZsc5J4if08FXYgExCXuGntN/JgE6Cd9sCrNz9+9kk6qzfvszgbZ9s6cYSY1LMXOef2ufxxJIvv5nCVpe7BTmVs5CMthRFLBciEPZ86IuHUekdIWSpruEcZOFXGuWi7nbReTKvRbJQk4bBEJm3h0fhmNu4wgGdrcPSsjuE1FMCQW7OdEtEakrgpyNevdGFwpT/j+I3DlteT1lOIACtWSk+oqJcyNtaejuELR82/p+K8mYmns9B0MMZ42mynLgwoVkZ8lG8K4I35slEZqjjKUqrxFnZZOhxgulUflgOk8vZwBfSEenzRy7JW+9HPazaKLx0MlGKv42O8ECTG2o0D6IQn77YhEW6Jli9Eiw8i+R1t2WLoY7UyibuGu6K2D7P3GOmfgO6aE7PC2ESwzTzSrWuVEeDae4rkZ5qNsxr11ryrTgX1cyxLJPu+p5DouasmWgQ9vdoCvulDtA9rha8J6yO6vag+vruX4njwKDE7n+IJcVZS7UnumsWhkXzjLymUXXID7503LTn8qTVUihP7FVYKMhC5s+uCkL/eemDmfQWx0UkSeRChmevjLZiUs/Sc5R2umF0l2nbGtufyiCughiGScBUnIMXPWnkjLoSNnSjNuTK44sw0qDWhcdZElAFFJuyvEMmBNYFr3x0B1LIfL+qwmNtVEc1qZX70U3ZkQVuSpAnaI0Ndx55qS6zerV/+COLO+gMaELbIBPwTbvGPpl45yUBpe2Zru3D7HVesoPnGUzZPjzjbzyGmK+HFhljiXQcSoFKxPZ3jXtMDGk63iAwZvmopHT2dNOny4T//6D37x2WJNPW3zKnB3vOljG7H6JXtvQB4JUs74yV8q6VKZLph5mLpjacoJVOA7FOYt6VhpvUX3S5N70+X7c+vUNNTo9Tf/yZWz1WPr5bTPPVvvwGIu94wXiX7II6uXv5vqHBrYx9NyQVVLAUr2Z9RKHt1KU3B6Mj2+WjAIDLswih48bSaahCuCi1i5cQGriw8LR7lVqBFlvw2R+XIpo4Zzv44mfXEcGCKatr4/SkNfBDN4oBL89H1WRbzVd3N0PRzatjNAz/sCP+hPb+PnEj3DvmRT3VDqBhp7dfGZ6bVYmnvv2bEPbducFMuy5p+xjyg8GuLWY8gP+3mtPcRWiB22/2xxw7pxb2L6JB4Q0kOFhuktflizM0PhrTcNPmwqG/ad/ihB9yMepbeT8dxp+38URLJ0HRjDRgWzWKm0G5RasD80+S2K++0z8VULtLc/M9emaip4ze/06IX1rGSGMosFfmnoNcHOeI6KEcuuCbgOiZUxi1aborF3yLoI10t7asHYjnJKr/5gTPcvVTmleBPWjTlcG3/PTPREIKg2U6l69VqGb+iyd+kr3FyT1k+dzXBzAcCQqCKUei36Nuuw7UHCVQufGg2RqELIwshHGG8Kb3qNXmEP1k2DHsIIiYouHj7Me2MdxL3DbP/yHp6V365MQIabDec/+4MK4VRGMYkPkyO8j2rcIrOvMkvAb9lNWDxC8nBpUObOjP4pgiSKYHn74ZKRxH0KGv6Ur/mjN3hthx3C22tO5j0RFG8T+ZC5H+K27NtvZjRpZqwsIigLcUxwOZmcOvjKtg7YKlXH7R7hFrmNI0eh3HAoSwI9pS/4Dj0+Gh2gZU7oLjT0kYdjGX9J5Pfl1AcNBampv49MhCIZ/CXH97Meh39lLWyQvAy4a6mvm2y2mH0vW0LPD/2VfDuVQCB3+O/7tT1LvyGxAah2xJlWdfOUoEB8k/A1rQWOjMoIujIkWjV1pfzHRhHDty+0lKw8d8LqQjcyH3lQojKW2u3FVLyisv4Vt4/j3n3rOqJRLvjDmOoCWHmIk33kDIOCIU8v5u12HyvwxrfMPwsh23dtGdQHIQS0xhbGtjqkTp6XtggIlAD4hoC5E681Y04MImGfuTfOFbdFuBGMRZLeeO5AGGrskpNf2TT5OPYrQqQSELR+/fpc8fFKTPXpeZds+FgYcWt5EF7c6Pc+kfFdAos1JIZjwwI24pyuHJJGrHCZxNsoBA2aN5BaMXTHBdv+KuCdvkvDdtoSMShYFD0QoG6iX/yAIuUdg3PrCp8WmdxwlxVmLmQo/0wJn38HZWkKDDg2k+mbXCvkB7WgwjC9+mFz74Jtz6/Ebe6yp6aremqeRHN09gzqpf+ha3wjrdCC5qppG3QO5uc+0gprBuryVcL9T7z9JyrobQgVAbivX0s3MKqzGoHLVBAQ6iarO8NfVzi4o966Bje6GE0b4oOa+jNjle9Y8oHCtjc03seN84ktPquM1WAD/ZACgOBKJ31ecUSL11oJaXS3MlVAaWzvmNX/whHI4ezEoK+Dg9OLw7OaIsV/7v0+L20ZPpwcB0nYgOHI/Y00DY+sTVdJIGODxYuzNlRQ6JkY5mOKx5eaZqFqgYf9PItbzC7+Go9kE3JIAJ/nLIw7ppoPRnLKR6xSFkOZcZc9+MZDofUvD3WY+m+mVOM0rsJWfFOgRIGlovH68+caa3vzmHlp9QOTpL7kGc8QhxWE6WG6GsWkhAuOgtKnw2SaBg3QYezL4NW/zOt8yioliCX6PsRxgcOg45t+Wsb9/9vINHuUMk7occvXxcaZpIMmhNMVLEgfr6DNIBxROtpLA+exNe/VhP+5oQBV5RIfbedhQiejY07m8nWUJEAewG+y5HFGPb7wPFvPxiJTwftO14kDyMevUtednuBSDaVEVB7soVjUOqFSGiN0Qf97bGnsi2AGBF7hwFxGaPgfYKOjHhmBafOx5fE/XE8xLuTjoGk/Mhdnd6hOok7B+2U/gjOtRX3cNwMPw0ewQaAP87Nhdctc44BCYM4NQA8L475M7mLb7CTV7Svo7hu+GLerSOIEuS6gV9oNu9G8xq+7C4OAII+ei7oGzy+OItUMSGp3ibtX+o36uVPbgi3JibVXXr7EU47/NROE39DX1EZ0nYePjuiNBHQpnabDS2EiE9XUcMORpx2irafx+JHYC/cd6I9mNYKxPrInN1+zs4UsM8VMTpKtSi4+L7UV6B3rguy8H7XvoTSykcps9jZe6DG0Y+9SUChftm41c63khchHrXbH+jtOOf62E9BA6/y2qRaWdjZmHiNaALw7WbHIg30LuQ2p4CHVPhguOo6Q7GEe78dCHNMCRNDw2AqvqJAg82AieKqJlp4koO17b8wIq91YGVgHpUgMLawhiUrmugpKPazoZCw4MoB4DLSosfJWrsUYH5L75HjU2X7QvJ2kJlL0rB0LGoObvR8DoNM7/UDLkZCmYveJVz2qySBH44IKqT0qacuLTIlszohpbW+KdR7ESEjiOjgPoNYYtmAGw+At/9KpY6RosI097/2JgXTdUce9c8DyaHXsCO/JRwJ2duHfSeEo0NfuWxLvj1BjfM6tzYn7UH+SvraYkkL/Y5yLHctH9OZJaApSMDfpC9uPenrZlURXGVv1kl7AxsgWdshp5qsXHut325rDxMj+YbHhEQmLwalN0smwl9NYCeljlShN9yNZyDFNWYX/vTho1bugqwukOH7O2iO1lGsvq6wXusj7NJMtg0kG2kEI54Q+LrKFiLmPRJ5g1L2wk7iGQQPIwBroJnrO/Q0yoFeMfV0pjyszXgrcymF0yBKwzqmJsgSW23ALOwVTXYX9DhxmYgtQdLD0ddi3Qxm/6fenjy3uk7F9NQB/nf116rn30Je+EniuN8FGYpcHeDTo1z/YjBihLl2k2BgZ1NHyYH/OHP0lH8aSqpsxjN/X9WNT9GaahFahiBwDbfzt9VL1TYG9zJJWLnnl0CKjMcJJ6tSFlqQhgONBuOG5Z8VAKoRFwkgrMw47SDFWckyoiFcMMH1YCppKzDZj7S4PHLytxIfQyKSpIbPvcuibj2hv50CAckK29OUk8w4QOlSU5xqvPoFJgY21Kl4YprJGyqusFlWKDibY47Zc13YJ0+W5eQE8MHXfdE6oC+eE7m/LtYCA0KlUI5eevdYtv/R5mker6kdYAZ4wffL7czoLoW98CckJu2Fj7a+c3d8fsz5xnpwZ4/9V+9lVHE8Kbf989Ju1vjAZbs39LCSUWysqmsRtnOU7oizH9axOnQoKOqEgzZVsJPuGjverB5wvhZFkp2Ibfv+UmYO4XZgMN1dyHaiavNoIQ2BN8IfFEnE3VljJECpDG4fqRniTdz6TeXFRdgn8LvdP60Ust1LaaRq60VTYjS8uKcdqP2tiLM/AGlX4Tqac/+DWk490jCao8L5GVgYey7u0FZ9VdTz3hx2gCkMMval5jJ9MrwmFX6HD6VjHeZ1in1XQiAotF5jVSyVQQqtAZhSC2wRKu28cy5rXOcilV8bQL1d5qOULuRF3yDyWG17u3rVVep1hpZTbYGP60HWIykd7yMM4nThyYw1jxIIi77oyLu3OV+eOH38LiNXDmbO7cxHggNkUVApLB1Q8VBvifizmQFbXlJ5wpczDAVjFeEGo5MYf31MhXYTqT3IbJKiAq88wpZfez/uJPAgoyQW9eX3r6Wq4suqxZhY+Zg3i88HHmPkH5qbdm8A4whTRwdXcqhh0a2P51FBaiE2e7ZhyBZCfwNZHIt7EvmWsqXxOqxzeRreKbGBF07oSX2vnxrc1WjMVzdt0dldazLyE+L61w9EFN0mTEnpBSanox1/eCjTNOCwix7h/Wz8sXE0z6nVjxYeifV9N/fZ9P7JcvHUMCUtfnYXe3jVu1zoSosx7PTh6abaW1Dgc1CP+iQP62b7OcpwfRj3Hj1cv7z2YpL3cyOCSReVxF3FRb4DLV7ZR2ZXDigBCbj9rimuFcvtaCQXmdMJ58Yl7wfYikd7KDf+71+2+oqA/jjg363/DGX0jTmXvNC3owvPnVxo+aAC/O5NlQ5Owt51jsnNpbs7j80utXfg8bPZkv7OYr4mSfAzBJXfmVEvCmf7dBzONSW0G/Is3eU+dEClu1K1vjU60KNGKWBw96fDY9KYdDxaGjQ0iBNffMw2SEuGjVcNUH+Y8Vtw0b51ZApyjpuibPXMk6WGw3qeIAkfftYOuSU7iL7YmGA5nIZj7z7wSgbyliN97rg3cSfdRN0HNGU6mowc5lVQ9uBV1WleoHveqL4KHN6FFs45IUywejQ1jo1c3OEZXhvdZdm2XccXjQH8VLL/rK+rCInAmYPUwcUOyEJWuz+4hv2I32old5KTA/tin/+9LnZjZkC4PKWrafSpitxCtETNlWDREvLl72lPzgQKzn8MfLIFIJc+tmvA+m9FjBOfBTmY53ptkaD8t8culmm3+3eJFzeAGreJZ+Ly2NgVib1hg+5NDLi1gQL9OGBt+t93z/X7H0gtDDuCsfcBeYoEQUxrnZJDU/oyJxnb7jnkqWxYTYSf7p/0SSx4IOqg37DsG9kGehz180OXgyHQaFo1pEsIWBVI9kamFYGt64t4xZH9R6vLxS92/tTPsmld6LmB63Wbztz8QZUa2sgLjpiGA3eQrSBnGDNm2Co8iqclk/0NLwlWfj1YiZ5M/QdeIqwKKH3C+N5rLcDapcBlHvakcxgZ5d6ysUe6UX8WPYIHrL+O+/4raAwSG996kdMU6aApjJDFUuZ9BsPn6+NRgXRP3v8as9fssW1aFh7Rng90bN1Os3zE1ZVrmENWf1KvLr14P7MiIsE2s+KMCw8k5NfIq9WrF4VkJH0A3nvDOAzhuNEFjLXZufuQv8Y6kxHEggXed1uzhjbgC3Dnh+Vw9Q01+jUhE3+9/KPAptI7r92skYu8WC/xoaheq6OvoY1tZICagr6ldfSSS1uQajENsDSw3XrBwdopXHna6Ex3i02a+bQbb3v+iHbpL0XR5ZS9jThcA1PyxjLddXPtVyB48XWJW0UDsiv0pIhNwYHtQAIWBM/WoUoaUGUVUSKYW/+aQfIxi+KiBVY1O4ix8AzVDYVk0jozX3jW87zvz87gyEHEv7+Pil3ip796CLbmsFTyqXh//S+F6gq5L36mzJCIs0HOCUeJGQACaH/RsnNYxvTPQ726VcvyepeglW6MM8D5qqL/eCTIfAcoLwbkLhpaZRNV9n0d/URSjXwzOg3PQSLM7d/k6HmtUn9JanYdCXBK7TFlGkmac0ti6MykUbCcAT8IjWQMMIbxgXSpoTY90rUSGM8J/Sm/eH7lcf86J9MY9VP1Priv9UYOGvuqlEGUokU9sbJL9SdNJGaMhsddwbW4Uwi4z1zR+rgPje7lsrc4Gzz7bEItoVXn6dgpfRPcLznZdujDqz2AutF/tuNZEg+4au0NU2cpdo5eHyCBb5e42oGXkSL/+kK8xjQVC4iV5wA2Ev/YqbJ6woO7Xjhmar2mxc/7o5cENFHtdYq7NDeZQwKMcBoTiIFQiKeADZI7qJTEiAeBqFSjuFHL6nR60nDmGNKF+zm1+KxnZi2BA5W2hZpklmNNnsV4x2/9cyjJsEQ8ZN65sbQ+uvI8b3ktvakBRPjQ81LmxUFiDU8Z5fKskBPfsUyuJwEVF4GmhZIWPM3RvqB0jIFGPuZHVHdmV1zAqLB9wthLx28ZDFlbnNc7F7K+8GjMGlfw6MwvXLSFRr2YnqAwzvwQvXxWr3IxxGN0O7Os1yT9yzaOidiPJ52/p+m9giYb1Ar5p0EaJu5rAPO90XnQgxDIHNkwXSZH1MtWM3lQ5AjTcEs9XGnTvAiY5EK5UID5N0udGWNNt75bgIv0NO1wODICzSp/F3cO1kYt0X9lux3CZFnlefXuRX92t2XVGUkDne7LS0GQGou83wbtJbi9hyuAi3As+axj+6FXgbb+J/8285xauWOIWjhxXvc0vxTWcsR8igUT9Qw2J/TA/hnU3eVh/PRaGNCxRDfyUM44j+57Oms3jIs2bTiAXy1MJLu/pKN7DvQX41ehg/HsYYQp5eVYwWjmKw4Hh6turZL2qGIxhPg0UuvCtprR4Mcv6VXJ6kqHelRgeWGrvuzCpvCC2tDJJMnjiBsNGZZnMNyuf4Nxz9VhD8TL24+fiHHXzPYF3msbiJ//6EJ9EGiv8gKljWAOR+750vXKW4FUrIZDUuPH1xAKfammc3eT065fRlW/TS6esNHb6qe+m1M66Ituyd/J0vZ8hxbq746OT9yEq+2P2EerWjJ65xfQztVBBrP9+yP47K2YTvEZB9Eaf2GzdaXsieXuGvq8ymmMQVxsf129cFeD0VEhJeQXzsMAWMuhIRO2VPr3emLDLIyMjeUfhTrkrsxCWSZP31RXDrJ+koPc7xYh/HJHIw/tpG/JtMjWJOlf64uGlPNkXVS2IYyFASkLeoXcPXFoDtMFnYDnhibBK2kZvTir8xBjjOB3MbfVFRo9pr49VgozL/BJDS5DYCDiI6XcIYR4Qhz8HVT4XLRRQ25uWQFCcXq+7D+xGvXBPowYdOm4/v70SbEwMo7z4oW5ieE5O/Ut3t6VPHUITrnQewAMy9yU3RTnVnPSXzrdseG8UfBsxRykaH8fQ2lG1oB5PDCz6McInDngqe+lg1hoYHfSvZVj1AlurNqmtDQa1i7yVeeIPA6n4ED6gkYVVpyBX5hM72HRw62+mtxmJHNfZq9Y3wkOW7epz4OS1b/Uk8ZPkete7kjybHBGBE8BmnGWolUkHezIqV/KlwgbncTPiH6SuxTSyqzZfJmnbr5fRQCmd6AMG32xordR3u+bMhlC3z1MjQdN6rXqo2VoJ8erQOq+aOS1hL0KY/I9Tx5ZxWeioJzVFXp1kkU1tdvU76si9/LVd/L9xqF8mnsReUHS6B1jt+mg0viAXu0sBPgCsCNXCYOJtDLNA+cptlU7qDZRg6T8cgS1avG9b+Sjnvf4dparZkp1vDeeZ3fODg+1EaJ/kMcu3/uqsQ3CkSAWfXtF1hYKXO/sf/mObHpoEYOaUcAZKjhtoGu0cwFuErom2Ci5z7ZVBYsohpTZCSDqdkax+xs67ItsithYdIjBnSX8Sc2kAD8JHkjAuAT2E+Q6pvOrdrPZUn3+mZNceTNAD7tvZwysjMuf0ySEOHSKn174hM1Q5hVYrKC64dpu6lvuWlOOofX7+7LLdNX1JEU9k3RbDMB1NJXja7foRKcYuyb1Ibi30Plx3U6KbTw/ujILUGSdCuHEll2to7hDdPkVK3+6JwhtjjsUWW5C4ux5QO5pVg5kD8WRVd1SzRUSx/ltTcFA6wjJ5CAlRKVMBgfPxzHQVUd2+Tix1ClTCeuakQ3XX2dAR4YWbo/ZB/tCSb+C1LJBTZcy6kLmoWxA9bbW18t7/NN+0mIyGrGSC2n6MhGOcUy7LMl4+gfLPNRM+wuL/rp9vJT2SboQIbquMWA8YopHy189pu4STpqZsMsK2aqPI1KPeqgocokNH3oY4Oo24YcL6rb+bx8/IcF/pxxhuu1xDcnpmkJaNUPBYx+ymwfRsKlmMHf1M9R+eIXquzPsht1Sk5BIlixesuoNikiw840BgBjDr4pcuzOpg5Rjp/ykQBRVgd8p+tc6WWFTn7qUe0zX7TMopaWQkcOpoyUk3wwhPgVHfKt2kQp6YtEci/Tn1HyXjzojll/DwKQW4N83VEHbfqJAxEH2n+IBYZQ9E5dY1Id0OVFLMlj3QqUmdOn3MrqaeqS+r08wXFujUcW862zZxy96IS79QI8jt8xohBuqTu8hmY0EfUjO1QwDWitXeL15wgnOCaBsJa6Kr0XIUNPimn2tUPkQFpnxPt/aJCFdKkS0TB3U8Ex/pWwqfOJURd0Ks/avPdatu9Vr4ncVwVffD8vO5AldFktdcWxhLOvDH9CyqjWJRRBPdfkVTAmXSdQSnWc4p7CusPSIjrWKklFdowoJTKTmwg9ZRGbWerKqoRl7ytJT2WrOMlkTnUlUp4jLtf3p2wj5Tn3o4qFFDQo5GcvnU8WHHsSZdUiYwU5Z5ePavg5uI1S3KIJGfXp+nHdyqbaiuNP33VPA6veipK8U0tpUXd+pPxUwHVz6xujT8qwrt423b51BVr1motltcQmagMd3qbjQxQbV2wDvRhVKLISKpVR5x37tJfiVNDp45YgxNsYr5/7Ti80S1O+jAuQbJabVERS4USQBauTx448Uth1XuL7JWKfJscS2yW7+VQtLmCe5dC520ffiFJj9IdnGDaYF83xNoUzQRBePLQHMp9dXgN23l07K85ixF/O5reVPzC2F/QwJOV5KeGd7shKvSiJsRaTsN5uepr9VrYrrpLNgXP9Q5v1ahqLTrxujLpgim4uteTvGcUmZ1rxJooUPtx4qxG7lM2aMqF+Rdx+UvSof8wKKsPQZwwqblXbKSI2FUsauzrON0McQZFiI5dpBit0CxhKTr8nGxEDtFCSv8Iw0aDn7Bo0CgpAiGZ3eSejIfz3H+hh6HokXQOZgeIEE7W7SR+HMEyugdBOxjIPYEtLPcN1opUE6hwUPHQ6DjNuj6WOer0t5Ap227vwTMe4iUkVk15BegVZ8PuJGw3wm7lSFjaSjHuYfw6R5hrv1iKifgnQ4a7gthuSYr7yahe6Y37S1FEpZPJBvpaRK2TT6xZnGIDmRdM6HaKnaO5P5mgN1pBpKD9MfuKs5uzdd2zBU1sy36k6dNK7dd5zSf5Gau6hxBIVcy5obsj+MWT+3r+KYtVBn0NbvJk4KB9ppjjlafnyUN9pAp1AiQxbNgUqRJUrSSqm+VnrTIzsZqr+NxrVClIzq1KTUfi3Do/M3uhU9nYaewW6W3Qq19gIrudVm33/xq4lVoblREF8X4qX1XGQkulliPP4zW4+UyZElOu1kklYQOdxyYtm98FjsWS9sfzNZNgms6fzt4qN0xzNIbPD2yCYoAMSbjVEiu/noqUc5bURmqEQPlBRK3KYMJit/kI0wDCA72ZrxZFAtfRP/PhD7jfVV++XVzFKUV4LhAjtYtvWbghTc5G/SMIti+MnaLp2W5RpvZ9qpTDKfcdtObzktKuT13viWQmKHgw4glt+/5Rjf2sS0z5FuooFsOURUWSzIbf8h2/MBCpfjmcDK6z02wpwP3dBSoylY6vVBJqYYDx/oyuGplQg+sBdjuo0V4j3ZBD0euBtexj2k24Al0VAxrmq6kExO/TPvTMXWbuvwqfFqyTQCKKdavD7MwEsyv392UodypXldsXlW9i1b3uPO5WwxjpwtVtdXcXFWnoY6vcJeusyHaytHDZ0/cIDsGv/MN1mOOYeRaG3nWGBJH1OyeRCYrcFHwGlL6xInNuY0lA9x68uAYuXhnUtlUOj2lzbOKFfgVEn+LsO2xOydczytXbw9UqQuw7sprOWlU/qyUD1p96aT/J04pV129yWfXcSuTMNG8xF5FkepgSLTWYk3zmFNIz/kOxoHfwn7iSBfOy4Aoq0eZV7zYeoD2K9xvrs4yp7arpo3g9/WqAGaNwLhohykpdSVmPdmaBPlJ0klqQ77ATe2IqSaecjgZytUPZMGZqJDPG9gA8/8m6e38h2Louy+3xQiij4A1XJ/72fVax1el0zcChQXxd6EnF7kP05RbRwHUYLS8M3AVLj2SpWNXpG+hlSLICybs3xZ286Ga32Sia1m72mTC+PaRZYqR8OQTEFuSihetPasMVRCC1nc0vCf1D070oVzsFgYikfrMg0uW8oTy35fOJuq+/fInzQIMaIlRbev9SttOx76qLcAcU9k0w3UEGJKEac43RaZFk1ROnEspW/Uwi+Erf1g9KGEMKJcy4Knsb4eek8n0/E1+xx3zBDpDEg042L/5SQ8l3XVEeIEF42AjVELBRB4vIGobEy3kgwMFNdG74UMaAPPO/+y52MARe7oW5Av7haSc26wbAW1ohbn/wayYRF7v/GRgN+AJ59NMAcxtwWk/PBnICrCg9ljc2a/DnpH/nSp3mqr5ciekuX8HwxINGAofYzLarwHxVzrWvxbW5FUbma6JFRRTq+RotuuIHmtsS1wUWdDwNh4dN0UIJUROpEwYCLPGcBwqvMe/mNyXDwgR8fkitT+rhDno3LehcHuIMLlUUyq4bRwTmWRdCAUBFlvLuGIVzxrybhqqRcajAaLNBIFGJkuDUL/k6ZO3O8jvnG2n9aSzTJFJcnYTQPCwVGplVbAmFSej0kO0i9LbZ+NyHcnoze8XJHb9eBLTxVNArxiL1KWUcx9ZWfYJabMVMGFTeshklM8MzLkjwyu/0tLRCnq93sYEEYVthuXjdfnRmit9BcgrLIPwnDcLW0bDW6IArPgWqphTeui3Dc020PJkr6vsnDK1COmdQ8h0iY4Sxcrgc+ubLkEmeQWqwXtyLfiLgIZmrVMMfoXx43JbbjarX/7OIgyaMfJEUNSEQBr3hmo4KMenm/INvjeoQgs2VokhGHQLxWZE5lWgfjempG2ki44JgGEVOY7QdiVCIiRFw9xMIN5nj5X8oV5jqazCK76x6X9uNVAmRr0caFT0EXfFyG7vCjiZe3nfZo6Sc2sDr1Ku5WcndYjDJIy/MncdYhLdKe1fY0pci5aVUjJef6GdO1hzMxSN7va3+66mPgoXpgoSilqbRbjm3IaWHJ7/ZcFeXrNLZ7bWZO0dtXuBk+pfYYE6Ae+bcSsTuYQLrNu+hlT4hAA8Uqlflzw5uQBRGgGRqRAXreb4F/jnbs7nhXhIGKopeqnZjF4kWs8EYHtv57lnYU5+ux7v0xb7iGQihTTaiKtC18EnlMexavFp+MaHMRSZiNrFSbiqwWzm49qdSax0MAMgJQKmfwmUcMQpJu3zfKIgKb7U6IOv9JA3KVGfGpz8BPLm2ulOxSDRB5LrTriMAL+7ahc41LxUuC3es7QKvzDqxV9CzHI4sAxkFZlQe34sDxGiImswtI2KAtqmhyGf4+TX3xa9VeTJi3MsneRzLnfRsa1Lm8H0nmZcaikF6PVOftoVtOo64bFZS2A2jtXzPQ1QWaymoe19hQSL4NXrBqZ3I0LffyiESgmgmeRoAgAY9vrCWOokGkJDoK44tqOIs328xAzIbqdMLe6bk8pJWMAkmJkRff2yh4ITPvJgk8VYHrZbZ8jo8a5UW1OGanqZfg9FkOPz2RCyxx0FfyEw34hyxLcqxD+uCBkcQOso/7/yI6zCzQzw/cQ78FyBuUrktF4PDEg9XbdXbTiLg/KpMEiOwUro4DXoISYGzQ/a2yq9q0xFVGLk7XD8vNMM+txKWWZrbDqYtp7Z/5t7zSN4iZ4X+FA78h71enj69EDkiaW2Qs/rysatXg3hJfdDT2Ejuh2tW7JKEx3VHNK65B2GiIBwNlvwRRhA7kJ6v/++ta/OR3ADHGgvSxkFg9SDdZO6vVq7SJFUtBpnJ71ITm+K3Dhw6vhKQ6Rk6102m1UPxIzMAxWqo7U6O1k7bqIM1UMGKeDZfqQxESyP0HI2zwfz3GbJFDMRKIEVk7hMWJR4eQokF8/Wiljj16AA5BNVDFEBVhlsbzSlLnX6EEqPFs3AGdW6boPh92qoWbs76qdk6sIF+cwG9yKn3uBqt5NaYq0qEvMZpxFjKZ5AbSqNZi6XOyPNdzuBgHfcZzGat3vboZCUarCQ+pLb2TVlvZuNrdKu9UtGaNBTZrItZRuTJyeud9IOsdfqlgUds2Np2WO1ir5GaRWW0h4zdwIitmfO6f2zawDeOSVRAVJgRyu6f2Xt9GIxB981Lvlq1pCvaRjAQCiFAiCswPoCTzvlMWxfijDBNXSIkA/N8ReuIY8Io96vtYBGl1HVjLZmLnLOVzCiibnt221NeeMO4si4JCHrWDlP5WO2Yk5Y8RjWpWgftKu5f6bldfYaSoiYrvXlnn7PfQ+4dBdb+FaMIL7g2cWbkfkZIcGJy7dF5HRPW3VG+Nvgf875PzwGWlsc2ieWwAv6Pz6xwKkV2vSRk2RCIX/iPE9KXgsJWh+1pHjmZVrFIXBJdkpvEWCdJOG16kuoVPO8W1i+Jl5HAtXlduSkWdZyEJOylDKNHIpmf1GZNDY0i64jaRbU5wCqKx6aM9DUOfDU462aooATIcE3LSMMihQUbApuu+5u6rW4XDXukkHCs4r8m/XE+pFOl2bv9mDeKLY9JOgF/xfKRPhy5UCiEzBg47TWgcqaiKQFi9+SgfAj7qLrSiH5Q4CVEeTBn6NNv/sIFqzAO3bE6egor99BmqNSIqumo7gtMxBeSDTjr84vaa8zjAoGMGgAo4Fib9etsOfo0BoEV2GhfSXs+BGxHoD+7Y651LC2vi12qbTcxJ7XFZnlerNkmcWgpg4z5rakfUGjWW9o7Q12Spak1oTsdqMuj+e+xZNr4AOA5yQMKgFsNgfFhhZZgii8rMnw0Xsh3qjzOZVyr0XAdqExcwcjY2b/ZTN3XURySKLEFPHzJK6B/njV6kz2OsstOKwln6qaHuTVuhd/vOqfwCPY8fGnVn91RPQ2hwneHYqjD6e1cm9gO2q72sOnPF8Y+rtX7lBlg6adiSmE/jhURLqVO+79QtLoC5cyV2msS4z9CbSRWQoTcapiIRs1P3Mg9UTCW9V+syI7wT/tQIXEX8T1pDbImZKqvCt/DPWqsnDClV0cpGoLdO0ioZ0LSMk+v5G4vaDiHZi/3QMcV4iNTeReBg0J7vHgMMioVjRZtqB2Gyo0UrqCkb0H4gMpyIIgNQKtFxLWhpCoujmSDGEWP9O7bDqeoiN58vqBowXijBM6ZgSsa7H1yTCDp39jAXeYUbNhl/+Nm9swf+FPrUer0f9tYVedfQmx70NV1tCb+dy/go8PbtqpfSUpHqSkrT7K2v6HAIfwJTLGhqVrSgKZZHrjAxFIcHe3iN6TxO6DblUmg9gVuonik2nVbKC0glRPaSMEWPmdtrhLCPXjXmKgV8x5nhqyQCYpmFzYzA3F1Ov9xKcWM1CPW5BCHwDNR5yu8wY5iVk3/8TohK3byYBPJRdiyZe92uJRIvVJej8b5+Hdix31ET/RrjWdN6BcjMzlYrfiUr2kGZZFbHDBI/nroX8Cfkqiw3uSCoUbdvq2s7+LSLFTVuQYTdjrOB1q2vD0ttSxC208fPNWtZpWvVbq3yEX59QNxqUNU4EfdYnouv5tO28l4ce95N1hILaoOZg63V5WErpV9QlSsxxIu7JdUD71qbi00El/dKdUMK+iOWBIHsRhLbe7lDWop28Az2xWnmbPm+Qb+EquW//0FidIAMalwUM5ru31Hjaz4TKDjE7Z995ApvnTi202uTgaof7isvcri8ilX0yzREDFy9oWHg9j3zaWAru/LFYS8wp2AJpyseVYH2j8bOGm0cWoJJWvHcsXB25FCkBPDg0ebdLER3KHibXYMoH2lu4jL5de1xxFLtZGnXEV7N04vqm+Ih+BmNu+PbBhSKFMAT2zi9Jcl/jmoJlvDTprw1+7yBNFCaVZCzLS1pWnXhB2ermB2nQ/hadvk392lfIG0UE8pRfqik/uhgwRWFxVLJEKqWm6pTsjC9SOHiwP/gWfcEI0bDPTscsj3AQerZBWy7n3x8pd2zXfHQQ6evMzUvOnA+ZNwnUe9ml4Tvf3RemwpV/0EMWmt1OhOM6ndMupaX0oKvuSI7qESfGyyVAYrWC+pZDZOA5fL9UfR5Fp1eChjPvsaPYFK9y+t+AZ8g1hlsQ4Pxgq11Ea7m876kfXFZY6Ka1I/4Pb9gZEz4zKNWP8QXroOi7iYDvF4FKNlXMwWU2+I08mMz3XTuCCLETjMhAOSjhRmYrU24b0ytHs9NKIGsUmNSkwECBu2a1gttQK2vD4+LD4qjwDKr0cqnUu2d7ljuF7iEKJimcMwr/pHi1NgSPJ3ja5wxtqKeilp/tiM7urwfIXBsJDFdhGoDBlqUKx9qRj2rRFXjTzoEAl4ufzU4o8WTKgcAYwFKVI08OMIRNfJcnG17WJeHNtsHUXHVkm5HwU4PBQwKnUebblPIfZvyjfi3NiBwvArLZVdOg289EwTu8uQS7BW8hKPlnNPagVEkh0CBfiUc2c0N1MDh2enQ9FaMBlssxXwqPeJuqCBPCbIafbLYQs3MlMuwCG8FDZlaifCNvP1jNkqd8HebUQ5SnlLrn2CwPjMDy49Wtnfm8sua91t6tWlNWSZfR6qaM1RjxNdy6u1uQUdyiiTyZsC5rYn9FA4VEvp0/7ilQWsSJ+c2qy1aXr5kAG4RIyLuZG824+KbPxZjHmaHnPFD3NY0OZ4YsES5cFoLm6Qc+cush/vFdQ0yG9ZTQBjqPBox2w8NmB95E0sjgvZiK8Ld6nJkdV6VXg+VE39VxrQmA01Zysd5MMa8yFu1OQtqKyPjXryN6e+n//etu+KB8RD8PPwOPgEyipeJzLOrQJOlIV70gMrQhC/u35Vy0PiL8o4se+63chFz9RZH8tgYvy9bOP+e5GudKC+bqU9GNtFtkr7YlCUBBoY04Toso1c/nvlfTGa0+NMiwhHqvb7ZyXwAfqwCNs63cTjsSfz7UfJgmw9wY27DbrJ/qrgc+Xe+Ho3tTATbtqIVgmy7lp0mK2rF6zrMWYALiqW7eRIXG4yq/y8r2dKoF2xJWxOXK9trRf8weOVe3zXyVxsGYllLkQKrSQcs/0FhFVv6MDFBeD1HKz/Ks8TWuKBlVb/3it9tHj9badn2Vwcf0Yrvfj+aQdJxZ0dm3YYC8p/0T2tOGUWBvVci4yuRh9EwPyo/H5nAjDUnivWs+A3iybW1xNIf8j5JJ+u7RRjXpxWrWqLWFRTFsqRk9Q93Paz5cR13NfKWh6q15/NEtD9id+fIySb5bZ2lXYiw3/znaKYs4CeeuXrjoOxMfByIfFF137yuf31LtfolMPXWbCESvaUoVeTss2pG6XaXpr1fsZnnaqVaSDIPO6lvKWpJ3McsietZos2kvAdPW0jAmv3yTg/Z3VjmiiFiVcJZXEvz2ZnWn6wNg5H1BIyuXXBmgnG4kpJaeh0TA+5plkhKsMcDi3MmH6T3oRoukqelTW1+vqQ+VQL4dvPNB+mfumRly7JPj0zDZH+ygIZ1OvG6ows1M2zie7Bo5E9NQ5GphM5+FGXxqnXqLcNF8PWXoSR3nBl/Rina2y2XcSQWDW+p8FO2kSfQSFCleHcEkpuCLWi80ThszRLiok/KfP0O3lQt1H+YqHIlPWf170qxtgBD2dyd5F/ygwqTnlmc2FoZj6/7k1+mY6cMKJ/vqZFvEsBvbK60OQNC2sDAeJA8WWrKiJh9IKx7pTKzTwFtP+hia9He8irCa5cUaJDAftkwA7UA9GCBSDCsPAEkn07qWzEGAU6d53gx6vfzK241VVaiglJRvlXgcgf7gs5+ZBe1M5/J+y2R575Ji8Uco4Y5eBHhwXLUWWlAxSPU2JApIBs0JDOlK9pSjQIyouhHQZQSoyoHwaUEAvqN6wOATySqmdxCe1owiXBXFVl9wXZPtOvtLPLGNtntWJXwFr24Dg3A2AV4KMOSqgPm+WdVfhO6KH9yBYW16rssmrgXc5bGfmJiUWdAPlumMcSA9szeKTJPkP5Wb4EQkOgYFFx6F+W4Pzwotet3IWSCBQWfEm1ihbXUNLohs6LxCg982KLF2glrZGRalc3XBfipTv9FzW54RS8xYPMG+61M+MKgtxJ+Krpz6KsxhjGdHhvp+7rgUt65sPwuY/zIiiMiJrRfly8TmxtOUkWp5Bi0rAnbRzo9N6hXKoUV8EXH6J/V64oFq+WlRy3vVSBkFLO8qmtl6mr6Npzca7YdoUC+OAGf1SJzwKk1Yuu9qKggFuIe1AAtm6mSJF+bVMiX1ObwYhcyVGeDC++9AqsgOMsiRM0MeVQZIZKUhcIOol7WD9vIq82BqGn7uwsB4JpKsMgbNpDZ25F9Y1oxQ0nhfQmWUtZA4WVJPpZho9FaarL31QmAC57lxWPDpoSt8W01qCU1vLoVvVDW1HNVAxe9lQ4PWWj2004HN6yEBHIVauuVqzQ4O/GUaCNYVOgO9aZDocT2hHTMd92MGpUsQ9axzGgupSp42xZNbcz0eq831bwqqXSMoO0eDCRis8HAdA4BipARTcWc0+Nv2ETp66jlpmPg9zJFWiitmAfErwILvzRwH7riKTSXkgJol/p/biKP2kgjq2MchDqLhGrm8/xaJgn8/f1Gg+q8FTvd0jdpdpGrp9FQ2NPjUiRg1m+Wnek0cyv6yxe5yWC6geO8hT++WjdgDpBoPhOMQ5Wb4hEK6RaSIkUM20+TBrT0olpabUN5maAUk0RVTWr5lGg7MUOjbo/jgu83CHMkngE09i4fZt5o6NiLeVs+ZmJnqSIqt0PnmVX8XYIwkX9mw/am/BvFsXZSKg+G9V2g7Ea5iAi5k3MwjFjUfkVQxuOJRwt7q/6SShMmWpswsUG7Vv5/0g82CjEaJ7Nq2Jkr9pMG0Jj22FTTdOwd/52AwPzBBdB3HxV3Ibzrcw9WqJOAFD4oj5dw2PBxOlDwVKIO6gYK+BzWdtEUQHfpOixtodRdZhjpDWk9zg9A4jheGyScHKUVMmDoxXRQ3KfUKgBrbqGQJtaedD7nzy06q9KGsEmkgczgqgZSJYsoT2LirnNhDxrsLDlb6kcYEihaiHHJFKLB5yK6yeR2tidVVk5Oyr28AnMh7yt+Ig3JUhuZZYOmOo9FQ1wbphZH5i7miMdUGYnTK5Q/ez47Ue6mP1f4l4eDu8bMs1KNdYtmcBh/UiFEwZbzDLQoh5sGUiK4U9aMkKX2NWs4xEJyB/1VKErPVmU+GSa2Kur4ETeVM4wwCb1hbTR9U7ND+5hrr1r5nTfyXEo5zICEao1XlMMacd3F/FS2cQJmwqYs56h2B/wGsuTVFx8wjOu0utzjjt5mLeXxYtDKS8wFL7yiXv2gqtH33OnLGG/W+sbNb6cbu+xTfNRVSR6J9iDvZmF8wDI897d65J0m51ObXJHPOJ+zTuOcirNkNT4LLQIyyof3O9Je/X1ttt19ereqp1LpR8bzcaz0MVyXqNseBu9T0cJKdbWMcXRKzEDixtTLlMFAPFiw/+MnNsYV3YVtNNu5d9TBbFhKevlAjn68tqmpILOj7MkwqTRrpaQqCmkT5he+i/gh8V7ZWwHDbVlWCrJSn5lU644ZSicBwKZciJrK2I0O/IDdKvQJ05hgnvSFEoYBFSbMyxrJQXv7l61NI4MFy4I8hyEpjjqvz9EbIHcw0ybCtbx1tSngmYAQSPcf8WR91mrRr2nGgvWY9RQs9joxyvLMd2DU0tEPGnucPU5bKjmU+UGwqkEMPn+b+vCMLekD1y2PoOkG5uQAEyijeWOoadzR1o58Ldx/WbJHHsrDaoyf3ZGmuowrNFZ1m5OIZEvfrHTJd0r3eoQvRCWK+uwxYXtJ4StG2TRts/M2Q5U86n0Vb6MYRseJq7fCG+IfpsLoBfM89XYAy6ugUfaTJVWBNWkADE5bUVcTbAtxgeNr1M3ht853ewIRZ1NT9TDMkdBuRp0AgsOIoQCv+9hqNSsWMXC2phaH0LSmZDZP375ftNzV+1nLeGtujUr6mv0RrsWxq9rpsbpBJgLNUx6cmuNktKzlXw0dVhHT1T6PH6MuijVQaPdUG3K/MoXts3HPjzayGNoJw2iZZPBZ+Mgc24aYm1ZHmq/mxUqNJfMe7GIH2HoXjRaVliJXWDivL+P2qjlgfexMMaBbFYnc0mRc6azUZbhFRRz/rxU8NR1R0IN2WHTCp7BNB8IhvKsvMU7+hJhZzXb8xGMHZGDeK+qYeaW2itmeiG3YUNbaUur0gJVwYqPZIgf7UFzFwAr192XxiVNR4aht5/U2P4su3IwVziUD2M856KSkzKCWy7VdDVDi4NLNad6wRZoqxzpZR4j18Vj/IrIXqSExF3LGlMDUkh58hzZo1ZMKFF5PiVLFtkQBTOm5Fv9Z14QK73aM9TVLjLHil6GPln8fG7wpUe7BHju0DXwZzOhNmYFZAZk3xQGts2lJtmacsoZ2LNGvwaet/nkmlC8tLVAKF7B+ocOqYVs5m8SVlSmPQ6stQD0vdQWhoUwsNtQ9q0qdmcPUz24b3QKECKAMLtLgl1iKhPF2+TybdFTxL7KwC244A7AVDvpQ/pP5UdBaz+QzgP1snDbHPQgv0zKkMZdqD8RDEzlc7hm9mit9RrCtfVLSWXGo/vsY6xiIb1duKHTYNmNbMAAac/p7bygchy1QoqSLF3Dfjr4r4vPlHV3v4E7pZ0BAM3EPZyXI4zG2qFKUUngIauUNgAzZr7WCKEoNTr4RvKEpoHDQ6Z9wtCSoTLX6N7LhN3cVZAVJgL+xdj43Kc/Jq+a6qaX5Gp9poGHVRx4WlDcVnY06GMsGcHORNIVMxqNpaVf6L9Dr1xOBKTdUzPpcU09PYMmfFxotzZj3/0jDKh1nbtvgWtpq7XZkrMVclh13zR5Pd9W68fw2kIM/pPP3B9xl2aUKRwOdGS5ugo/fs1sTKNqHhoObdnp8FNeuDqe6aLMlPiuXccgBTl6WkraCLBu5ysUmK48p4Fxmrr+Ii+aAjzpWeQOLowrKAPGVUwPHYG322P8edUPTW6E2oGJ+msfoknjlmLEPoNEfGMdLPT2liV5izu4Vm0zs8NW/XtJVjbbunSntxZzTfy49bsToZjtGj0DmfzUUA/2Q0VcqpttNoyDG1b7T1Mr3FVPGGoI1yS4q3edg2eImAaL7q+m8G9rwFXnVRITV8WzEpIMVlrTIU1do7Aub4fkqsRYQhOJX6RwsWFYT5TfNk457nBC9srWOeNuQmIqysisbarHqJVstK3Piox8d9xG6lliRPpP4/gZPdqUZ2OFbItnIrieuuM1aE6TtCdz1WomG8kLPsZO2nqM5bGMoVJ6ULkatWUOPxeVJM1M0+mTaOM2IqyhAcoRDO69tjfnBBXyV+h90Ld0dHOMfbwCbuKRposyhNU9CnFKA1GptNvbjp1IcDBZKMPKLqG0iV+TTqDvhOYGlg8AEReKvhiAkXrHxUVooaOjg4MOTNnUl0cCb6YjBMKmMqQHWCVW7vR30si+crRKhy5YGCzh1MEMzfV7Isjos/LGJmVlJPGo4Rco5QSnZOkUrQPOi//yXO254S0roHMdjV5ggc4VWtULzzk+J0qTNqE+SX3rJKpVn9sLCz9dvueC9Xr2xYw6Qa43myixnfHt+Vt6Al8g8fmvrDqdHq4Kji/stVj2yevFdcCax8dpeP1fcOsUU3Z2inE7OMWI7Z1GvRcT9Uo8VithXH0SJtULx9xEKNHWTLZSbDnr/A3rYfet655aHvnitTrc7YfkVTqE+6+zaXfaX5958HVU8sdtTVqbZdV/f2u2qHTY8voHe3b5LeGFw/awuHQaJy0Am7K8QWl5Z/aUC409QVxa/QTVnL89p0+U7M5hCCMQiwDh5+Xpr39cjWOqJzY+vRjZkTi2VfQc2IeRcxpHXyX701OzSnBF98RWpD5rXRfDmL+6H+1KsO5VWKJV+SIaZafmm+5SG73OBr8GlTZ+a/8P6xCGHCUe6E7MF3S/F4F/NqvM3hiv+FUfzl6y/3Y9Ypnv1zNNVVhOQZrc2QZZkQL3gzwkoO4LjcHwShMr5WuFKdQv+bZD+HfbhqbDsklYFrPjMZngQtcyNQLKcJWAY46/mhmMFcJjA5j0ud4WOqVp9TgDU4Fv7i2jmvNN98QTdbSCX0WHnv7Q+i6ehyYomBxMJcfcqLxYSzothPdSr5UnSpmRLgusKcn45JBvEN90dxtH9q5FeyRZJO8ShlXptRWWUgAiALgnqhamnATMGPjUwqpvdIlJ4h/ZVHBXopwe5zNIj8NdCrxJrwNXKrqc0J1PsXoqSXDSyUTqsit94n41BNXLI9Bnlrcyt9089+oSB1/VeUztIC170Fpn/aKaW8LvpqPoJep3niCb0GVEqcpFlVCa5JWGzLzye9WOz9dUzoH1f804Xtm20VDerAHqRjseS8hgOL1CZDhxjZ7tu0ahrcnG4rYZ0cLTwU8yF8B7yx6ZCqmsz0PGrMRjiQ5BXbhqSCMGzUET6xvTuzBpAxt44aqcd4rSpMf1GoIsjw4nPFKTJGOwdswcFZxtHB9wznm1vbQZ46WZnjTta9v/VRgsCNmU9yHCZX8RP9qo3NJOJYDKS+ak8UmC2Yt/MdIK6z0XrXZQe1l11kVFBRcShSkm7Y/MoLaHDZ0YMz1UzpIc8eLpWBNRxUbXg9CL1yLg1QNEMKLozdVnUvuTGbUBiH8wDWdZ2OZxeRtVQ/op5kx7j9na1JAEe5WHZH6wuTHbZjEqETEFabkIo07Llu4nCQ0Gl5ITyaxCQ4t0gdo+13/oJ6jFzP5fXqFVU0fp7hQJwF0xoQPAwehmhLLg6SJliAhzMY2RAdMukJKzGj+//zHDt//3n6qO0V/VOmVupiK9ARiMZtWwi4vjJG/U8WpeKi46sRGVqDCbrJZRyQe8GsbQlUznviK0rqvOSk5buzuaBGbqpS5IN0tbdG2PCY8YWXL48kcBHCbFmdOswFbmgRl5eXqjMPn0LNjj0TZwXGI0VPRPCKjqarDRnQyRpcwWx4gygrgjn6/UcN3ZoMX1/ePQUfz8VL3ywf+Coh/B2xdPvAEie7wqrF9WvDaBa1cATPfUxq8osra31enK6Z6EFDffm0tLBlJRh0Aw7QyyJv1KeNTIYFRcE/mMqBk+HpIZsvnK434T01KVsEEOk/lDfAU/m1J9xo95hKccWJw92qQf3hp+VbER54jhcOhb+d4f3UFnuokPw+knPaXFPlgQXoyRtU1wsiH4tf1OoBhAlGisQ8FUuqZmjZ95vCD9itESe6WqFpM8RDtRB40Xm9oA6BMP7Ysa+ui1x7gWspHjcvArL5bQwKBOIw7jEw/ldYNHnhUjU2sBi1+ynUQ5a/jTNu+/2/Hnd+ZT8oxE9gKW/PxufBiJtJYawO5yWv/+7PBBBVQP5IdjmTMl9/9E9ZJeb1tWHRmAs1GEd4Hai8F7pClHDVS0O2OAXrxNkll+/BlKx3L2sYYkhMkaPITPnRaRUjrgOyzbrKMm1T3LBs7NIYvcxOohC80kktdC77WGkfm1PtQKXYwTFrnxDYI0Xasa4yjMVS872JSFvpfTDz8XlkD7uW+56T9IZ6fsr2ww4ZF8qZJKBBwYXqJ+C8LTSsU0AF/Ox/OHitmtEy7lZKK3KTO7nbaxOgDK88oLOmzuFOTLaxjtHUD2rcs0eJ6ZBoTlmVG6s6OpecUE38pLNRFUrcw2hxByIAhUEw42XsCS4GjLeC0ADIaZ8bouj7SVhLkdhlJipyTEqxgsCx90ekvzv2qnxXHMfW655sqfZxajCfH3KZgzGPiI0o8R3/dgo4G+njsOVMo4nGM6x8KOdr5coqikvou6Vyor2bHCk8cUJYxTvD3UvRRhCAqIL7G07Yip/0k/owWwQljhN3IjjgIsSurUohyY9SyNXU9F+H/LKQkjqU2Fctgw61iFYi4XLbDKhuuLLVtJaaKjO+ffU6xNZF6Cq/IJp+v8urXi/+DaRAAVEdLWs5ODjEzhXnjpxtZVl5Twh9qF6K2IMRXFFH82ELE3ZABIHMOi9WMuWa1I+Vu5OSvk3S+fDTyAo8aaATu9Jlp8IyoEufjYqCfizbgQlKCLEawa/RrX934Ts5CCGmwj/yYUWZjwQ1sqCczJS59SZtL3Ouk2EHk1Q+tvEwhYho2cU2jKkU684vuX40baN439vWIvHg52q9T+U7EeNJTc6ebW5WvSiMwhASkfyPbaWeGCNfuMo/4dAkpdaMXh5vubKNiCjq57CE83AMYXPqBTlwBDG5cQJhvFQ1yynJBaytQ+/tFr+E3RFgHptGWin+rCI8o+QET8u5gmipL/XhQfqr+ykvA5a9sgPdvC+9fcVBhcumOg8AXC/tLJmgrTY8uYulVMnIxE/wq3gVEtkTGfP2UzMZNKNintKmXmrwrtmTXCCrPAXBylYlYhbc0Fmnid2K1PNOruF4PCWntpJuLnsCeC9+I91qAKIvQ0upC45pCYqpyzmZXzd/bTOxOFON9Tt4XdHtK/nYOmnGdz0+FWWaHl9ZSK6g3d+I6QfrUrorNraR0/8qBgJcEPSXD16oGyGFtgE6U/rVLDn29wVyvrS303y5z5XbXciviP8jQlGKzcwusdle0eRJaWqJRLbH45ql+mlZz0QvFhxXL7kJUuY0jq/x6M16EwsUzFQWrXf/e+YzWrGoFRFMyVBFeWbDJLEtkKPQ6jv/uQXYgU6LDtV+hG6DHhZufChOUSpBWNRSEk+iErxWLLOCJ5goyk4pYIDKkBFxDRKiMqZCqvRWbEVW2SowEL0gh0F0I21KJfGrW8f9c0YTYcEyE7x1a8pmpG4saAq7a8GddD1RwaytqsxpJmyayT9DqCV26SV2+M0dh6TSNmvLLi0TCwa/UTHlhhaDOrLC/dTXDnqi1HuMI1wvpWAQcllVKysLjIbJ3GMnw0Okg/VO4/wKWKWeXEywZ/T4eB7Qgvtrpi9P3JdTKH6F0E1gcp7MZ68YBQDvM7u2H2Zuxlqi5wviD2RlEcvaEFs1FIkVdYi/2HS0KfRs1ctCsLQ9uBqXefKmI/XA+Xvim7FZkuOg/xpYAX+hi5gmophF7HWdStkOoGis8zdcN2O8M22aajD1YL/NiFSsQ1bkYhFYhtNMVIcnY5YDuGEQQ03BdfNu0wKZcsqmXjraILMSaxTysRhnlpRu4J6gaNYA3MpIpWNFcnbkqL7joZmZa8i5Jt1aRcGmxOSwZdhiARknQyQsQlrqHor0DFiOGt1oFB3nGBXw564lvKtyS0k4OyZQ/VCnM219sgG6tBLgyGNifc3DiO+YK2zFDplUlfB7G2Jk59lW5sJ/UfjcvfhqylLzlp5p8kO2QXY+vJldqSV1A82ymESFeptNDx12qa000SUhb1IdfIXk1RlLlA8j1Mw+QtYAjZlhnqzLnvGCRrQ1qP5UrpU5Vy737JjIC/ZAPM7cSk5tgeKqPqxjrP2cZ0i1idPgz97epf49TfiMrOKYaj/bSaB9U0Nim5atYGl+xq95MT3PwHrtEJXOOdL9zt1o9QwhYm8PZAvloNP6rB1HPvpD/U6LZFobhaAHU4fDQsXY2xIWH6zmALnqmA0Si6MYOOIa+QEzFnc9QVWn6yXUuK1Ugl0obH7eY4Mn5WxNlupiP+hhRIWWDjPpha6KSgzDjGn52NXqLfYz9za9Bpu926gFd1RIXJ0ZqsZWwe2N0cEBJakzhDeRosX91hOwE0+u3HLv+ioA7iqEnKpKv5ExRodRonWt5Z73H4TMjMTo/nS9UJ6f3mZx5aa+pfpIbLZZ241PQPd10dIqWrQGJ8Skfucr84XWByrgzDY22LfqO2Vu8Rcanl2OTOObbJZNQcD1AlCa8R24MnM18HfI+v3DIzHSxIFbqxCldvlWn6MFOIo/KLNBmdtQ088XJb1K7yjVSo3TLO/r79bU1PLpHP8jF5b5jmjfQOnoe39d6E5qY/9yAX0fZ0zvQoVKXsR+zcjExNm/pj/SOilZX+dG8V47S7FtPay7TcgDfHXbybRwhMoewpwox1PndolL6cgPpsAVhbH9FOkAbP4ZuOQ0wrlnFUZ0Mx+FaeDIJEGc1pVPmlJGh5QXNnMxTiv25fzFnoOja4AFjA5aXzERgTPTnngrEn3MpKvPRPFXBIUpYRzaZzNFcj9IEbZCXMZ10VzOmMA8u0FRl1pBgA8O6+xR7Oi6FOZfj+D9mZNbsP/1a6J3M0blc3NWoSEnrg8N11wzGzab8obTnEv5sS7xS+fF9OycGcta9MW7/slfDbeqk0tk0q0ILAzSXvzqvZh6kUV2nDQU4Fq1InybeHxUFKTlC4bmCjSbh5CAogs8aFAFhPcOa6w0PopuakIxjRNxseQTY+9NBGsdbyVfzDzRaYpIGJx0+VcHo3AHaQNqaXhfyWzHEN5t5TqTD/6Cog59CBe1Jjq0ytbeVfnOXme4/qs1aLhUtwfRyj7d4GOO4RZqpMimsqg469Jm4hi55JZEL/W2koINm37SjXmJu87VWKRlWiQTd48GsrKtHY5wZa3HVQTA+PraD5sDZm+B91hmOwTqWk51JhM/2mtJxAUZa+dWs7s5fUSPSSrtJQBKxqfiOV5noUbDIEy6ISlWA9I4GZHveVMB3AtJDwtEhq+tyr7p9udqUF1PAXUUg90V6MwlrWnFZ6R481k1K7fVG8avPuBovaW11Y5/mRdatZOrP7GaqX7cKa73nPXCRAz7fkhqnajBRBU8do2n/pXtFtinROWZIpFnohsfOTN+YWTAdXYlnQyNxd6Lsmm6xAfEAqYjWzfit70IC0Qu/JVCOmf9m3yvVRTItq7som1u3dh+NAx3l1XnlPXTCDBMrtB0cTX82v5nm13ECWTl84nc9NnzOsf5p88SqFLV24I/GxTd6nDCp0bMyNBQDWc7MvYdWdtTpRi3mOr/2IKf9SjnhG59qhjGS0Cnhjnvbies1gvluAY12PynP113uFUj8yn6KIOHGII8cgWb6rMId9WhS4mgI/zWBnsV2GatsMrpa7qq0WuuY8SR+N7LcXxAdteowPkWTjhrozsaDt9SZEJ/UwKq8uCCNwm3YP3Oq3vhJ5iSoqUAOJWjQDgLpaQprXeAVONcmxsPxBuRx8fO+Iefq9u3nSSejoFZr2Gj1nXxCNWdVYRKAOhIMf/m3Ym5P2uHvxPeyicBBJTgHC38tW/d4G7oqhK7P7FunjRn4sRuZQPOvLFVQCM5P9t3K0PCjYUawdn2xzYPqod5uq1FvTQ+LKMuuZBTfxz0Pi4BOdghd4IMHVkKpRxZVG7ep07+IGL4xJQSxGRaxCa8+KGdoJ5jPGDMJP3VA8E7Z4dqn6PC3ThLcquHrVes2vveA5rLdnQ/qlMfwviaIKoAI/GedspdRUMUAps8N/33PWIYKTnes+bhRyRi2HYwEsPc1kOG4RayXYbViu9rPRlMsRz+FQfmYSRetxbtqEekkK3DIXYy4EPXHo1mnuWrjKEOQ87lwiLjMcocA1S2VcldeI46T61/RIRK9WlQfJoNr7a9aWlmj68sPvUYzCibNLRMTiX+x1QDD9p/sKLaCWaAQtOPniT3F2FZNPipCsN10XpIHiQHN88QLzxX3ZvExPSiQr6Rn1IA6wD5xTqTCwnKl/zwEtmQnQYgTkdRcB8w6gnaDu2OvgUCF3Jvdmitkm/wKImCKhX2PsUS01S3ufNTedjSan6LZVa0IN7Egqz/kXQVlVcNd8aRHEcb0xtcsImiomcqXwqLZV+ckCcVoTngH34r5SbZHux7OSO9Frfx+Cjb0p4X/StE6hB0Y7+6LJCYu70RWMoEUFUN3xCZO/11Mew7Okd0lh0L19B/Mx7H8KfXY5/pwODVqNRvcR9Q1ZT3ZNVq7rZWfKbAVA1K2rCKce3m7geBuGSYPqDaqoSv3YxeZrwNnn3YuJvDlymic9ZotrYQLPuoXSe7KTnkavLYwSTzKYpmQ7Rbezfc2PvCv1Gs1OvK/Rml6mMxiWLqodacIx+NRwTm9fGTLWs69KqVNQANPbOsXeENK4JrgsU/qqSqetIYO6wTzbBnbaaJh28YoYgSPQ6PvDTYOEhdBlvbY1SUI+JiWHvKfdkEPV6sU9tzQOZj99SCtZvTRlnddOnTVbaCCaKTk1MrgGQw+wNKu46Ag2eEoYwCZi/92V90ZUvSlvyyKnoILh2pNtXGMdSX/BmGeGvEUct3oyqjy+7re0KzmYikLfiPBSW70faZWmU1+LT+3qq/Ciypwmf4PFwfF2ezs6Eqx0nhvtyriXwYPUktVC0HLsCJ/UDwxVtpA5WxfikvQW39nnJD1xqZLd2mi7J3XQXkKGsn8zmoeVnqO3aqSK1btibY8EIb7J+i+SJq7BksYAwZIWjbMkU4cH/se0tks9JFY3Ig1qiwVjKkaySDqPLqEnZEn1PdD7BUShW0hpvtHLxJEj8bjt5qjiOTmat91wtknWnKhxg6Usc1VGnFNZWFFCYJqnGz4dGshMvJHcBx72TARpZsSUfPKq1KvjoPEmgB+SJQowt0L43FHlbQwM3fLLK+VtqZ5IkTbtJyr2v2Q40BJozTCM0kycGia3WrlH8noEclHN2VtdRAI4bsbKbzz0521So4qpYlurxu1ZSs1+lPaeye89DVnVgnlN2nRTUr8FMj1XaZkQ8I+vbYx5t/T2NH9wr21ez3OGJS2sSMuPedFqR04NjoA9JDcADKyNmLjBMUDwbGoQ0JyW7Ky9K3Uf2s1CacwOxSyPpFE5/RHlQtYPf3TBsY1pw3bx8uReCScgLNpIOnHbK0mpvzGw8GgRrbKOaa25kkCEvEj/erLqzHwpVuz1D9wqx4N8bjqcQ6LyOLCN2CY/aNVsw0TR9yRa43smha+Kloofm9yEtYBJq89vT3chvZgNQEvs55+6xwX+AvWCQ1Pj/NP83hJsJFXr5gQrysYnzJkYfrhpRBnIokX8R4fUqUDdI0Ccd1jEkzySSH6w7sPUvcuf+HasNUOyqFoHvIR0ZWQ3iwm1nYhNIBfULxj8s52Kum4Lidhxt2A0RJghEoeyzDL0FcnlOldlP9eJ6fTSKpL5xm7jCwiXobbp1ZEYNBfnwbKhMlei+uoWTpu4SJeCc8DyQtPrhml8D0ttd7m4mHASW2clP2fvA4zguN5us86e1e9irKm/+g+i/tr2KMxQlYvqLXWtctekeLXYO4tjWkVpG24YAcTH6DVAPurxPZSRPCwAz8tf+IKNfzcxlAgj04M6zr9Yi+GbjEOTQT5okI23FwFvtoPn5R+yZ9w7Yj6YkwazKCazquDYLYVBn9KAVaqKNDZUehosjs3uhtUFzD0V7g01OwN37lwLyCZU6bV47P4EzxJaMnoey3MrAFutpjvsXceGF6GsAA+sVhBxz7DudTQCvd8RYhNcpKbKRSSa+wXsjkUQXKkuznyOFoaedboubzgQaw6ZDhsY/vREj7mUNXueZHp8z05bbGnKIjduJ4C7U1WX8jKkjg8sSsGTQs9XhLwdv/GXTz75JHpo/KFXjo9BPDrvtZbmT0x+QPr8vIkw6idkAu1kctE52aboCaqz3b3wjJu0kBhqFBcil2F2PN3C5pR2cssNywhgdL0EPZmv9K+d9vawogcKDl8M6+HJrVRdtui381/T+4jZdguVrp61NF8Zql7vg+/5ehO/62f9bYWdmf5u1Ph8NhUp2lZ/ldFN02tM+y0nWTGJj3KTHQTgGcCy6pupKDfwS8/6C0OxHkSAv9pi59igfG8tc0+cUjVEEhBmTSX5aNPf92F5JMoYBAwuvVUb4vgWt8i5UayQIz475J+HR3lbxGCpUddk97J0zfLLp76QcNjVEy3myQ6dReZQqSWK53JYRXoIffDS9huJJa/3Dp57syvxcvpxDOZ/zV+f8jNrZJVq4TVBl2eQgbU6j7dh9xKqUlbcXFmD5cFCFT2V+YqVPBtqK6KXgOubiOUMTeMh+fkDa3H77Dqsund6T3n+stIh5hmudqPTM7a1igqq2Lmes7xsDBlrnkWz+miQMM5dZh1U2xT/zbpUOlKqYjG+nlSi3giJYYQZvB4kHEy9xm85hRklcgc+o/O8jkFO3CcrDZkmOB0HUhAgB4NCBAmBu5sEsTCrAB3FeLDRjFScCaxHw/xMVE+xOTbJRitp+JJXSg3Gm0DiCTj8ppU8dcd8Fy/8IaHCffK+T6zQtNhM6sjbN4eXJN66ZbgK4Hus92dlwLUzwJQwU7cDuBj9M/Zq/6IFBrvrtfTSskPPwwTdYIV/gwlpRBf6vNsLFpFEoBmoXDNsxIG6TzRcp/VRMV7gFzhk1AlNACpSzNtTtJqsc5Vw3edtC9EucjwqFMROStGUKKlLEn/LxhO0lp21fzdnHAjqrJrvazU0IDHIR5FBw2RtzhwYykV/qLbNt0l7BD6ORbhN97sirHrrZ7kkxjXR7wVbCdmQKo+2H7DoOq/B08/QaBxH99K9gnmNVC07WAsOVBXoLOU+8XsDCQaMxwY3ucngt6OyUDfqAOrM4nxTDGRDEken7Jac1srR5KrL0iAvg1lVYVXnCzEIspbFyAFCWqzUUVBG2dLyKfS2zYHtqOcRADJ+zBKGVRnttmr1TOcajMITxzMpPb7ADJQ8sjnYDm5e797CuHMJaqpqL2J/R0FR+4Tj5Kv2lMs41FARDIUGk9WezB/tZQzhIsJcIDl4jv7UfVmy3BMhYiIfSAWa0/0pT+b67K+ZR8VBediJZ0ZqGIe1BzfuUHj5B0yXvOm9NUbElARyEWMa3zEeyOmGaf9ZEPR0jYlEgN1JXgkDr1RdCDo1boZaSaMSLfSw1MZ1DY2UW+jIJgL6yK3i01vH9hupLBTmVvXGErGujphsbYriK3lNL4sd0dgrrVCq/VsCHOAx8Np9UnF6n5TT4Flp3K2+hFip5sp3dVgVoixRXl+vOh3rx8yElaHj410Gx8g94ApM3JXazHpiMTx9KxzHC0RJEvcoEQcOle2LybslutSe+mzCDzKyxT2Cqg1ZQKnG7rcRYelBG49cUhETSQtfDbF/Ud9qllD8N57cEDB+WsQluoKgRKfF2Xn/WYVkzcWQVK0/WI6+ByhRh6tTm60Cddb4xkJ1vJoHI9CCCbrZCD5PwMxRljdzRcK1dguzgMRBwpbrlM2Gi2OsXV8ceuVHx/tsqcuXC3QQzajoQKo0hvUTznTBeddwttivkkmv9RINn4aR6Pnj+KJpddKA76zY3Ts5ZKYVHN/lVVintdYc5x+KRJ/4tuAARUZMdfooicLNXQnPLaH1VhZHF7EafKQ5bxzT/uHWSXkvd3NbDVeN9XS6mSwO5Ey9/4JLWYfjHP6vnUWIl9H+j2PoSVEoIsvVXCz6dxLaNvN77+MWcoKujbUkAb0eH8UYwcy/IFvr1vV4JowTBBuUHJB5ywCv2XG6PFdH3M8Yv4BqsEMSmF3s5pAp6CWigU4vmBgZE0pzwdY/CWxzFV/dbqwdOBohJAMPMUYHv30pVbqmz+z1hgETvkgytY1We5pbqm3mxTT6v8Wa+bVn7IDGlhD0vbVtexnu3UGSugnW4gC7F3bRCa+kYWUDcva+uHGb8OydAZ4I9IQGMsm8DvX5iJPeBOcv0Vfnp1+16z4qfZ56fzXYdbf0UurjqN5fbf/s8telV3+wiRF9IS68MtlWmp6GmVIDEcck0QKyeKy3aFlTp4mu4+w2eECNg69l0uhPUQ5yIoCZT//qbo3q/59ND001TyYQ1nHFS+3LBCrd5ZxBgz9SQ1HvjTyw1VqYU9dtznUO1atYOJ8bF3px990f6ND1uIWBajRrewnxqB7S71Vs4xT8rxfdSjgkrmBNw/flfzQpgxmwNN+E75wHxeUFsw0OM02qa07Gc9Wbpa8/nSLxj1PgS4SCrkbmKSon81WlfAhu6WbzF/VqB/ir29kclL9weP9pDNNBH7hEqiP5pGHLYMu0HeMHHclHaVSzduGE1OJ6gPlQLsGNNGkeHThfekMxAnrVp/sVOTfHsExvScnC21aAv7xGyEo1OI4ufbRrfIOpoOxwVsG8xwV0GkCyo+wibXAZV/JjDm2gkG7tVPUYNVSnsfhgdC8fSMkzFsIRdQrDYvxBIc/RQk2JrUjU+C7bsmA+B78jGuKJWzYO1WE3Q0vcusX6oW5ks/A4tizfWB6B4gX2HizfHvNiNdjl2C6R7oV9zCxwYv2WdRjT4SJSmIqeuar33Z2fA4S5Ws/ivLbVCLSs85OQw0Hq+dB9PzgUGSUM/1iB9EVKL4fSVmQPNpv1AhgwMF3lWXnsEAt0iVZgTuuKj7qEj8GpXiSw0UdXA6iusFZDf1rFBNBHD8+4F55r8CrbJ1hoFdHo3No8QH/JPMXDwSeMuAfLKXPh+VqkT/p9AQhIlRV8Xy3ScGrekYSqpZKMvm5KxB7dmWWUjafKc2PEOJX4Ef01ZPJr6mH7gcMpQKk8S+O2Sg+NUCMTulTDasGmHGcIKEShSMHfmgd+r017iGqtT5CdwJAiF88rjMRTSnRxGSEa76hreiltSkm2KKla3+YMCVdN2UFAkz7Po/wQ9ZwOQsxfb2bLDBviVckkrWf5hr4Wkn+HlR4Gzj8edMzmCq3hbOX/DiPO5kMCI9e/qroERRfEXYwEebae2vmVZxPvsscsrrBYAcx3osHO7dQFFq0WPBrcR5jXmGNbQ0omu0ZRwDGNhMklIX0AbfLOggtpc3MgXbdgAfQTvyPLwFGsR94WuSTC2ujUGDVa6u+AScQE+3HhpsDoiLW19IZom6mtPAGRK9kJylCRU2G3qOtQPkk6aPuBEdFsp2a/Ra1TU3Sw7120ILrYAPFmNpSadCs0I2JuEOJPUacR2Nsb6e8tbJnu+bpDg3FNFMy2PgKYdVXBw3nkNGiuOUZbD6vr4cmvcIua5xL35YwKQYhsrzRv4zUhcX5YRl1GIkzeA4Dy/N/myXfdGSUb0xV52k+Zv28fBbzZiMw3sV9jtk6+oKlAze5DvGu1Uc5Iu5V++YL8R9P9olCjDrHqVCBll6YHX9dUkCMy7kUAN5rBCz+L0XSDBUfSbuLxmGLCkTfzQagpqdPNiuWcIDanaacB1+6p7rVEb36Lx2nwWSTopslh7Ge+qPCd87KJgpvAIUZ4V+YUipWijFNhHWf8UHniJfpu2hXScVlcgJIQ1QlDuktjqPYt77Upy0eoXliq2VPGuX4QPWWo4C+jEk4ZglscTbChfWFghvSgnpHBQdx0kIzKOQU6uube/K/PBOLUPRUDvkkfUdMjs0il49LCl9BBML01D2jXxEI/4Rzqj8bqxsw3meSMtwDzC9UEl3BcZBnlcJQ+9iScUCES0ohUkkNckcVhTNWBMG5i+2gFuRFRWesgZZWVeZmxn1V1nzkUyN7VR/LmNYKwmoNt8oaiA1hQ8NqaFrIm6xBZ3ehAiW5qG0Z4ljm+Zi7TO63oiNhV14KuSEMe9FsHwnJmfH67SgbGOr6rGK5DhCEOq47n6lpFCBW2GDPapr9IBiTWCUCX9Q+qvoMPlEHxlq0xIygIvgVetKKyj6qVfAb3WgMkOoZqapfBG+4QZmfatZaMFdKFbQbEDm4HZu88kkb4fGBdn0j/Hpx58HLp7pt28iv7TpEzc+BiFT1/VdzOhSU/q2L1Li5r62qWpfYA09NFr+WFdmvCHfcIhhoeLqi6Id0+Ns1xCMA3rjChEAOaGIjHnMfs5XfGo35Q5GS7ALEOEreNWczZy+/dI9DVjcrgF8cLs5yid/jZONArj0xvneRdNTnbxeJ5I4puzlwmdh5Gnn+RvJEx5PpVnIRLWqkt/v6d4R1jnWH5vF+0aDSAEWR5pbZDbC/IibUSEHq4aIVW83gyoklAmNJtSRFHfPFIT7QWczYYqWNfiDV65YUfjpcmvxkREd8bzeOvhKMsHbMxDO0fD8EpUXyJksJBNyGrlbs2Ch8iKubcfOHkG0IUR0PxSPETJMd/fJVxKawlfxB7ihvpNbr8H3PgWSRmTwhED764GDlj2ulPuvaR2Ougmmedd4FK+nRVyBdn7YZn9cUSOSIPa0lc/6eX+CIRkoRqeJieOqwrzDWEEMWNGHXk9L4mKvk7Tw0QpW3OZ5Cx+BuwbpuuKnaVsO3rpd5OVW6Y6hyPPS4RmYcCqQ8ibjb9K3xcwAP0b/MGadyYOnbdNUw9cT958rrsxYsCw+6v3jtho9XM4NcWHYpo9h3ygilnLz6+ngNBVHce+169NlZpoiFUWqtPMIxJ3AUNRSfVAdQB3LEr+MrZ94/T0+O6kxGhXCAH/sQwagyG+3oyhNhBVUrEOjP78Ay47kyYkclpnPpxwVX2oU1bqn8e/KOH0lb8nOmnNHFBB8a+GqWNR8LKX3apSCbUwtMvKHpV0JU8PpiMYNkI4YOEClFFUIfKdV4Lq7sha8pE9ZEt6vUAEUivy1r2CJTcT+vGPDADv0PTMF1cadljFDYyd+OV72m2MY+KGNvXraLmfdFw/jSj1iZgb61glTw4wGHT9pVHSksEt8UXXbUetn27n1jfM1+xr7rzszj2bSmIzZcEVMWY/+NXGHolQ64w7ImsJJ81wtJYuwubTwPD4EDNOsXwenMEe912mQZ/ElAU9iFi1dUf1ZsDp0GnjH6as2u43RM8mxzqaxDb1PG25JOUyHZh6kxdKGKjg6msxLVN424IVzZYafVVYnX/ac5Mr/5GnugmR6Q2/qTP/cwqzCCpOJsvnK5V9wJHRerj+/HZYqSRQpdnN6ND/DZ0HLnlYSt+YoKKvf9m9udoUeFlD6Fg89v0SFzePurXEJkYMWC0TUkPO0XL6OEY9KhSSgFgZOvWd7BYYQo9BxTUVT9qeiXKMFEdf7Fpmf4D7C+5ofk02Eds0FoUF6dSIG/9N71z/EKZKsVJf1a+I+KQR5dudHJJStmr8N2hjCMEedieTUZ0B3big/rRqQbnBHgQnSxL2a9wh91Dj1AXuxVDYsG7nlqzCoeBElb1bJ6Kl7/NcpZmC54KoE3w3zjEbwpWuNzMlmVfuG0kN5e5CT+c53GRWLgyfrDAldBuFSwh57LWkKe4s9q5G4bh29K1AVny5hbiT04kF16l4ZyMLRd3nNho0BZbafSe07svJ+Z6ZQ2pAJ4T3VzoTAHh9sUeonBFDojf0dg4u0yt2vEZCJXTeGxc7ptHvGKbitzAnlmBER828+kx4i+B6WhUL+xmjJea+dysrrG/MC1tYUI3mwuoulhYgztVqPcF3crMjG4gccZdreOrcP4dqUJRkxyrT8ohuXEAZzkFfmxYR3U1Xn45ppf19p2xRWyH85nGYl8FHDbqvJcK+1W2xDQGS/C8arjwmTiNtKxo667loNTpxqOd7F+wxSCZiuexKOwat15rdKiHUHmDxs62A8BY35glBhiqxYk/C0dRyJ/4TVtwxyRUjuSb6GdttV11Ll4/CYlr53++NepsSxuUBbiTwxa9FJH8+kdZpZ2AZAOM8Dtta/Pq+LCt/r+31ZXbBaqsJgHnXGvkVf+uWgYMiURVt3E9MQQoo+WxrNYE9dqPB7zF8KDgw2o90h0eE+lwboRV6rWmYdvkXpJXY0bWjAEDeiU1HUN0Ca+uIkQFAMDQkIMhhTx2SEIaBtvk9qKV5wFAuyrsfdKGioZBvppJfXUwDtaVUBq9wO657MS3bf4qnwAfkNTKJ4Jpt9fkVMxJ0Q6wHza1mwTlcFXwklobFFlF/pDrYjlJMlOUXBWjL4ct2AXGc2nEzrg37UYOsN5THachHobUiirVWaOUmoby+zxFk9M0q6neCyxAvPbVTOdkUTDQ8wonp0Fwa9fNXojAAcipyJe1xRFFa59w/F/e1YXYLXqFxT7/gU5hFY3C4gaJlQpToxjYYmBYHcegDQXrccvfswRk9NsxYgP9T3FCT3jnzteUylwnPXBiIvo90l2ERMvOaJGSa8YKLrUafd4CrdcoHt/luTUIPSEeyWdCQqgIFO1f3PmyMpwD1c9Tbt0ZUczstgC4bbUoZEuYGMXw3rcB56BbOzZJYkyqDW6QaY7BC01MJhnuMam/arsQ7qCOdcPrMJD4BneC+2IZnr1nkHXb+XZL5+6jpuATBpR1AgH23AZ3jDsmmPFiR4buHrFkTt6o6OoUQraD4dOe392orKp1nRnKFJIpoINwD+hJgkX57j5CME78BRXecEIzkbSRfWcuRCVy6rTFTW1LkWx8G9vJVZ/ZV1/UVcquPmNXUfkgVtGsjYaKHMiCj9qNqwL2kcnaI9UkcLG5r1Fiyi1isctQ8mAZIEjItM+Vr/eZnrF2LLYd5iOA5KCGMJG0uBPokBHwzs1xTIANrjgMJnq4daPu2eGhDp3ZLTlPTzkNWNSKLPlzLQmDRiOxZoa6e4wmZS3xOqc7Hvykm5Y7tq8jLHZfX6Z5dfr0UAlS028bGI1VPtEz05wGLyR1yUsWvjnmmIishWsxFrvWCLwJ6+iSrMPzeyHaRLxuaUaumjLN7hFNfWsItFD23dL5npfWFIr0qnZJeUCXl5hsMquTlbF1SZXK+LQ9onLkUF50Y2o1n94nZBxL0qqlsm5cFwiNwjzvojTPS9tHealik3g5D5ANzOjQOJzXS0kmyHOH4dUiDzwvNM/5LWd5i3cUXyELYOpi8cgDR9sIq7qg23UsEQW9C9+XRKOyH3+++p5BISnUHrEV5pjnQ8tO5EKRGcn1nhMaPoY3tn8WVVR0GJ2UaldPHdbFsfEMbLII2CtbbT++ai5Rsh7W0ZQTEqqb8BZyoJQapa5YD6WuTJiUucjX4hPJwbFuZli83fA7FLJwDvB9Q5E9yv5pjwcpIvsf3WMfmLn0vqDThpu19+vbcEduOM1rtgZZ4x7OJyqccOhuiYXmSl5jbXVeg6IFcLuCZq9dgmiYdtLtj7xiG2fceSmdxpw1Pgq2iupa5AGllX9fQcU696yOsGswG8IK9W3m5ynN3AOfbYTVJZTHnAIgd1tgPl5SQwvNgkGel1kVFWYynFVwMRkhGwgz+KPUS2hx7TayEGWDxUsNfUe9vVReNaXqr1Qsaq5zMDofkdveCYxjDf64TRYtSuRfOW/34l/9rXVWn4tQyxet2t0kRjDST4qGNgf4dtLo44K6hvSjGweye8pKGPU3C2chWwo893rdH6XIuW3FRb9A9UjW7PcurDxvB7dgrocJlv9N/ci7LwajJomyPvyYFN+NP3w2J6YYFx+YrKnof/DfOW2NP6d3VnX/WlEpv1tsSZqCdWWD7wT/H4qRt0G9g8D83gl+pyI4avdo8wke4qAMfmLRTPAjeIYaU7OJE6Rb19a0hEuUZ/T4f9cKC5w5e/5i5vlvVtw1UwujfsN4p9WR0++iqStk7vexIy3Gh4QJHA7MrxaHC+GsyeVMRnE9HfUqOsQH4R3Vr7pIEFXFWOYrv8CtU6VoUpvDJ7PGJGiy9d4wc788vUPlA4oXVXAgvMCYQ9WFkc9nNY9dk6vtzVUNYS0EWsWD8ZszOXdRcF/lugf/g8e5hXgGpBPHhKrJmdMQ7364cgwJ2lW0afhU7ay6Oddl+GKHsidOySG2+J2tq7Xbj+v1imbX8TohPqsp96PEVrrAoWpbMvJRa7cNIrakYy9XTAXMbO+lh3ogaJhyw3oacUyXayDuc7T2thdTcyDpHp3nNrxxssISg1SdS+6Wp0T1KvsnmF5NhLwh4WISfH8zsopCQO61EO+pfMJUFdKLSGeLznfUjSUtaJxo5WFvlO6c2wyZURatpmDZ5CkOktkHNHMBS03ZmhuDZC9yMiFsLwZXYlsjk7pM9JjKhPvcCigVQggRxZWPLOAG/09MI6geBRDwCHM9FbGj9w6ND5MF+VglSPaF4zKohvsM0DY63THlHbNq+NIWwG12aAtKu733gyREw9ogHARvTGMVbmzlK83kmX2xR0fBY6lBB01feKbxgkd4YSjLH/w92nzSomr61T1gS8XKlC42jv8iASxDNiOOpVmYV61Vq7qi/l3IULW5yTgzRYAtHnRzrSMw2qZwsols24Cm16i3n9CTclRPRBnBiVah0+wbyEF1EqjprjNCrRmHfq9RhLHTNV4oQbeoaf3VWTJomK7zXLVSInAVy2qBe5g+m5XusPbApu1gofZhAFHU6XTKv00mZU2awrEPlwveVUjQuroRnCQmiAg6GUsp06UZbDtu/94+TiW7rqIb967i6VEayj2fH8EEaml6bnCmTtq3R9zK/X0oJbXzMjcLHakpkxj730SwUVYX+ZlgcvLbWdudW6gJJN1DyxwByliwjY78/QDdG9mHcW9j/JQXYtjD9p58LKjywf6QPkEAh6nHdTqu3VzpVHYk79+oXkfqgRHiW9AqcmbT0wVko/m7ioECXl+ns95c4DT5u2gHwNFDyRK9Bxg5ekY+74p+KUGRg5JPrzmD5XAxEBz5UG+L8X2N2X0MAmgBRbgPhVw2unWtHD+hrDbGdjyuRT+2Uetf5VFVwt+aZttMiYQIsnmrdFnEhSlqiqOlwQHzL5HgS2yB9u1A6OkNcfcUkzvE6ZMOWXL3InfCDKn7vwWNVLvM4Uw6aMOGrlNcLd4STxLGN9/VYCXltStTbInzAwe2B/P9dD+IAaGYG6u6UIOWu/elEGe64qyI10L3sfkkXK53h8ApJ05AwofifTVkmgtJlJUg+devrgv1UVwg0oevTRkUEXw1ZVSESN3fsr/8w0OHyNdPKtx9z8u3owrd8nuYPvkLvaK+T21N1r3ZHKx61bvzaskDmp/CplJ22RbhZXmCby/dQe3miNtGJYxvafNuxsolGMYhpKzQe6ImKPWSNOVaHediAHTjlQFvbqESM9YnRCrZNQ76VeVMy7v7/RJBRKUKQr6mZFFqpZkwTRkP44zSgOII6Tif623990Kjc6LfCv4dkhSpo+HlhDx8tF1K5iyr0qIA7DKIJWpm34AHssEZmPRF793L4ojD0TUapoIBoK3foj8NwvL8+KbrEq5k7kJwi//AcQL/kLGp04vhnMlQLv8LwUYTelbsNRcgdv9xMnOIlPpTA5nTG9uJ4S+x1xd+8rtoqBmXgRajoCcA+nXgLtvqJshIyIXd9MvgDjXJBg5SnoN5ynpEBugqa3R0feSF5t5tZDS7gMh0wZQIuLbuRwLeLF+uS8Poyh8T2jl1ZbjMp9T1LHo7SYGIeudeGYfBcMH7nzJlzzzHbq14KpH/7xD9s8HJXv0cs4Zj2X2cHv5S8uWp+SqL5Njp2RxO3QRrRLA33EjcUfzwUCAc4mEvWVuvXpOgOZO3Zp7XR411l+vv2m6+DSu/pZyacB4cGgPbrqWl2pQ+zyTslU+SlSg98+Z534CiBJBmSok+pqjGG6Dl0/DBlq8aWM3rdtwLztfS4seLM0ZD6pQzpvHlaK6yhC4ZGB0O2TX4yctd/SwT236MCa4L/n++RbAcDosKbf9aAwhBcTpCzhwExjkhBOZFQArB2bAs/8sS5HPXK2PBImGbsud2Dd5jEeR4URWO9osVFfFgiRbHu3dedfECJ2P62S1t1Jd2sbMc0SHluQbZA/7WDNN0xul+B11cNz+VdKayijW7Uc7+uu1PRvQiPx65q653btele7rqPqfvpCThUSxQYU7MyXKwS3/VZ4OkF2mgu7/epsKIeZUhzgInen2+7uNlG9OqMZilZpTOCFt0hml6SkLjpSYnS+RQ62hPb07FMTGUesr2rXaK4kSH/26vKiK7rTlagUysPe7Q+GSkOe+dt9bPMZ5iWOgdAHC4ER81lKh+yWuEaYAWhI3UeSv2WW75I1MoLKaHxf5wD0Jcj9JWodCZC98PytfV3AcBTv0lQyCzW9tna/aqErXURu/jqvlYLdYVU7XXmN2EecLLzjq7cjTZYsVjoCNO7sCUolFQ9fcNOF0uFV/iyvIzV4Syunam296O7inlh4HSflU0i+pRsWEPtxfPKuw+Vjn+iCxU0WmCB0LNg1BbbOmh1wmn/to77VFRG17Ma5YDjVTU+Wqq3bLKFoj8PJS0WuSRDLtxMpNgpKN7tbOATctkwIEPCpdT+YSmo3N2RVxQ5i17EZD4Dyavz/oo3nYRkbJF+sYZeFkMoqwOpMcWC01hPvkR55S/6ZiMz4SX0LVR54NXJUrp3d5Kogfn5Ouf0kQ7tcxTx+ZRELKkpOAHLZyE+ORxG9FCoo2gccoqFB0nusRQUMEASneAPINHyZ8ROOY9PboiqjLh5RoIDJB7AwLnFItYITKFJCcECl+i8jv2UTMYrObmZE2qYeHcmeXXuiMrcyehdHyQkU6Knu9d/w/uzX22Vyen6SkEjaVC+AwNkUslS3guvl5mj+YBfe1Dq9Y1vje+fi7bhoVnkBHUfm/VbsRiB0rnmdtu7hifdvp9WiDSKFY5NUKkomA/AOgIGxxgrFQXZSHJhA20ZC/C4GBY1tGNX3eRQDwDzz9ssCJuzWIsDq4DF7DJBz/puQ3HTcFssN6PEreITDOlMooYYNRuaZyvkt0ztONaCdmxCeq64lhQwuYznekPxSV416r4zrFwj8EgxTLpIYTUCL1dWYHJONqsWiKFRmsD5yFiwBPKXslE32bCV2Y+g2qS56z7caZlKzEZKCgq5BGkbbPpKxredt306IJ24SwBMAdt4G8cTKiPScXwCRXQljs7uz918KEe/CNbj4UsSIZa4vy9CX2ZzWAKCr8tExSGqVWezZoH2IAPlb3dno+e16OImP37yBENwD9Zw3IkVegIQwkudcWFckYisgfZ0WSvA0kXvcDqWVNv/G5sUNtdLikCnzCAHBfE2HoCVZsKe8VGQQBRkg5qQAWgerEMK45NuloSaqZiv/6iYFeEewCCpYYewfN6+BGExks6j0QyHYdgmP4BC+FIMcZIHtXyjDtDcBbl6LY10zZhOMYX9QD4uDKXOiPP2JGHB5pH6hiTDkadwmILJpVugMojNVwwKCgGV1N3uzGt0BAQyhEuU6mKwQ4NsaOSZedgtDzbzKnazuSbYCBjmzCl63AirofgHzEotAnszQcduDKF/0Bc9Gkvv75sET78brnZTjKuhdlnHPjpZZn41+GGsmTauT7Lj3cnJrJj5lTRpzCvNJt2PoUZGv4JGdllRgU4BfASxTgc07Qk8PBs1rvmLDHD2hyHiZu+G5o8HgnY0SJlDJNvWYd9ksJwJCwr+szKeDND9+s3IQzIaFiqDVVfMRLh3A5PgDGPBMJRZT0/TS7jg84W93sLo//61aZFoM9ko+dQw9yfUVWbpNHrOakcGMfahe+3dbCcyG0rA2TdDKonZF5d/7+ov5E7JNCkYeCNu9lSDWq0qMPVaX32CcJUelX2FYdD+2IlGlwp07GQpnYbjv9V4SV9hex07pV0RSDDT27QidvJRBaBNEcf3E7DXCI5FmbMPfiPZXF1fjfhPxftSMZ8X63M73mtpvCiSFPZ3mWhz0coqDc7sAB2PmNPt2AZ/DCQz2R5UcPXO+t0bltdYensEF/FmwQGkNXsbIkCc+RJ1Ori6l9sAZ/HRDM7edji5cLwV4UPcJ780kqEKLihGWpzfbB7rsmHrV0ZfxFJ6NtdPuDGfNAhXWu71cLa/B/5lh1iM5U36kGc1LXArGJyf2diSUdQImT8VeEDC+WJmw5zDwphf1eAHoAp2PiMcrTTdpbWYsxVuoErxtzZezW1N25YmBWjfc58qvFVO7hI6FH6TZKgKnvzW4Ia2oCpHR+ZGNjYGiWD+Dtx6h+R0ENOUnL0doHvbBfmcqvpOVT8x+2KtZZ12PRUrd2zE2zlzm/CM6SObl+IH1qRxIUiPDO2dFNuRtwCwrc+rSkPeXHPP7yU1zoPrdvYyCx5NoHqkVLE/YSvKNUbgQNIxbsj2PlH2bT/xKnmVioHxt5zgjCI7QRKuJ+8GJ8gA7KpnUVp+de4/F9C11D+qf+4LPzjluv9dC8OuZGE1q1Xr2PHrQt/+cJQs5xxrsaURKMVEfmwwFt84KcRfUf+hQDQfk8F2Y0Wz+yN7fjXL90RucImHtcseMov6FyQo/iVaC5+i2fM/s6YtIW1xR5tagnxjgh6aTWLYmvI7C3g9XVFNisx2H/wv82MzsszCu30jSejBoP5ZRz/lqeu3dl8vcDudvZsh1IvRvO9W2bBuallH9hIeeZA23DmltDNNzqwdzTB9sm3kxKhQdzuYn9KU0VfTANaIe6OO9w5VFyuL0GkmxunLKvdHHFNL1h+YkXDpLTu1TUJ1Vn6sAvzp7yGKfp13tE6yIq63l1prHmc/uen/xG/Lk6ZifEs2tarbBi9ioNZ6tLeLqV/f/T/GodKiVz5HYLlixt5dYTR+TqEWGfa9mKVKC0GJcsDDSeq2SdIWVj6A2nN4Dph1m3K8ilLU91Z0tDzLRmFzw3xjxRq3YrmYFXWSB6Cd67lu7nSMrllwf83+mhaesNGxTCUXAB45Eu0/nyHmutfQKGmcvkVPfJi4uqbcInC5ZfURGFfU58295EWzmbbDbsnVuZrBxsGf7IJan+y7HdecQWRfGKscrSTfLerkH4h7YYI5mNAi79NkxQUp2VahajQuWSdhvcNyOmPu+ams/YBJDzfFen7qhRwRnoyQrZhGm0MoaonkemkFyRJdFhDimo9uGrVmOjKUFKIvfiIiS9th7M9g0G11HLj8jAbOgIT7/C2MfwsS6x5y5Z+5cDj5XTA9QX1wxT8CJAYhXipuWMrjs+aQEW/k5eS1AhrVruy2W3LNikXUwv8nX+ouJ1Yvugw+VvhGyv9bwURrp4fijptX9nehpnQgjSyZQ6qtiumyDOjFsVX08AEdUYDJfRcNFs+uC8HTgBL01G1BPO0n0EwHMIgJQLqQGeC1bAE+UGl0T66h0hpwUUx7V+ND+vH/eWIc9lwg2q0+X6HrmG7lmEBmV5PhIUdZ+g3vrSSm+ssTKirhLTCULe7/azURzEscOMvT1rW/08xqltbRbBHTFx8XowrRWNRsSziRQiwHlBeacJclxVdjjdoEtUzAMjuFflYqw7y0VNOmEf4zPu3vu0c118q7/1vkgw+gRRh+xrBzIVMBv6JuVEfacp4HBCHqoDNRabiSbnlZLooEY0N3aCthZ8z77zqQvCGuyoDWWly1ObuPtgGZxYciOkMQxFrnHJzu0CaIF8TBGTBMGCwG3vkjPjHPL9lnUx+Pyzm8CVBubj4yUwLZrLoh3SQL5PP6QAVtGCG1KayCXQiMLlOeKpQLEMHT92TMSJ/IaYJJmQCWai8TeN2vdPx5xXSrEbxpTBWWb60D0rjzafb2bsWwsSBV7gAifDcL8Pb717sl6saHKIYKTCVLkNEg2K+L/Eed4K3VgYv+k6VTDUnXldvcG9ovqwk6Nz0GWy18yfGGPKNWX7QCv+umrqGfh8GWuM0HHtLtLpywYh06Z+tWU8JCTCGRnHNBDEw5rA5N68vuNuxdpKkPrHDbsDpzyjqHG3lIes6lYmxSwYSvBhTPlqe26/Vg9ve2PZ9UMAPJytpS0Bi5uv/IrRpuk0BqglL3MkFsNHTVUwDxDyU8fUOVTCAr2m0s3tULubUvNPlba+bYvXSz2wQ5O7Hi13ltufiJG5dRHzjhpl63tSNbIefu+G9Q4yg7hQJCznmfU5FAgyo351ck1dwMijo5skkYWO4NddQUJCDPn6gxkVoyDJBZPEYlMgtYR4ThQbyobpfSzlTvQSZn+RzW2F5tIZ9sF4F+9iP4cBCutvZirg+UEm4fxUtFgBe+UElEDSAk4d77/aQpZTfKHSAizqgp5+j361/M3VGDTf/pHhqhJuyRecIh9nQQd/uDAnPca62fdz+0BRwc/z5XVriY9+C2JPnzZ/b86rOXNDpdukObvTkHmUbOJzkpUIPePw1iLJHj3t/j1sPerLpZotkDmXeSx3gwlTsd78mdG2GVs8lOu+sR359AXt80hyeCtWi0KZ4o4/935qciNQcc/52Lp2Fo3lBUfHz0kGAn6IFpxe+iJw/DMa/pLkTZGD3ot8B+2Ej2DyyAB2t7v3Y3U63FWd+U0Z5jWe2WDXDcyFEgX6DGF5eYjTrlPo783eDFK7djEZg/g3Ae6y0x1NFSpkWhqS+0zXiqiD8SOzP+RXCdNZEDt3w0GSQZ7qNt32YEC4T0mKqH/3lgRwvV8upukhZj02KSOUHmxfrbm1sKyz3iSIVBKgSZSc9wQf5NGJF8LJioUg5sV3JiANOJL1Z+7Jv3BCyudzhxs985tntMMM/OoiGlknXZxB3xZUpgGdAV+wrN1ix2a9zoXXnbpzPe2xBWt44qcZ5kAqE0YZuF70vbtBVtmm1mTXivoGPmtdHKmrnH9icx8xJxAdXBduMT6hsxh0o1GdB8UZxo0IFLXq0UQ6tZMkmpRfYiA6/wQRoXmvDUy9/NSBFyhAjtdMRUFAgaMl+8H6DM3lWYeWiOf6DuVgl/5o5x8eb66EurqzyWRgMBz02T4hTqvQXwmnkOVUpsv7ymzbrk9Agwlv+7HWq1wqG9DfdT7THMhOCl4/XdVIsdByfmFZrW2ytc1bjkvhJMVw7Phv0xGowjp7ob8daJgm80FiJRK7DKbhNehCt6J+5VUoCN2PmHUKgwo+5uqxSiLFCdwvbb028rPb9nrVrTW9pSH3MAYenN6PQgxKF8+iCbjGOrrAXTAgNuoSSEjhII/pIp2tTP4oDz8llzK4B8FPpHLOrDnPOo7dyAVLXdfmRWwC/VVFE67Ag7CgKbe1DHOcVxXaPB7JaHmbMQyIvDowZuNwtVV/uECQumWn9yZXXLi8PRB5Ao/+6Lq5UNvcZI4FmEBEIpabg3uzGQE0voMf0HCA3WtQHZtn5AKFmDZguMj8SJH9yndmEz27f9k2TFXLFVDpOE4N1i/Jo3BhkUUK+gzwGU3rvSix/STxEV56R+4tcrBAM33PBIh8xNC5+01y9adsOHFZJxMWZSX/v6nsob9ugzWMMavp84O2CL8B+F7Cyl393sFuMtBW9TUVFUbjoMbZJ+lvq2FKl14DwXeYq/LxH8t00XE7deSreOS9l7v8HNfUKaGeAoTOPAb9TxRhe0sc4L4LXOBP3jR32cvLQILNo/GC5pg4qChXj9lGh7nWgxX0Sh8cJ7bt/Ivc9bj1L9uJ+3auLKkxb9lNAQHZ/jIQdr6rLEQA6WRL/kFBQkfn+xIzSjPNAQx00rRal2KRuVMGbA0pWk/Jjoqq0iEmDDvJoMrmHLePn1vZObv6sndvk9yvFOlwwG9i8XUiuXjIY1YXlIF4RTTvvq2bJLQ99F8Gf0bGNy353QjoNFKxT1zoItVYxT6jK9a4jv9esfoR6EbMRvNtvDrpZ/VKaIyj1YPSS5H7Ip1+iKF2Ci1RW5+gZ0CR6PlPA3BvQWJ3KfKizo0Vtu9YuqzIT1dkC5iAYW6MarYe/wwsfY+wsxmskvuxo6hciHrwIaO4YwXTJMiMcnVKqGtvugNTwXJ/O9pbDYl1BoyXf6LCUsFYhfBWGFH2D8agEKN05hz5PtWVPIdwOd7I50J986yx+Rhi/hOYEftCcGUHndyyCa65IX5oCRm4g0mG6bZXMeQ1yFUEF2TY6jdlXKoSeuT04cFlgrwz4/1fcyKJjPZaiDVcLABuja4RfeCrKbLofkiyVH9nKvoSIAi+HabgGAFg4UzteuLEbCHTgdcXqI9e7ELvKWW+5Lwy48iycd3L4YkxFDjcN9qD+SVFc7XV9DKOZLhGdZr5b0rmfQvR3a7Cl+4AJevFhZqgbCjIjj+zrnKrJItDy8LwzvaC4WfMDUKVW6HMhTCZTvBRMTHWzo4/Aa2zhvPC6jy90w4OrNnC8ZiTvMfN1UPgI8KV1z9C8Fcmz9rjiH5mZly8ih0HKwzAbFF8Nzl94uJgKOA+pH3TVEPRyRuthFEGPLs3jba8MmupGu+Bfg25IPDInGpm8ZGB6+iOOZb08/JYDtRw99+4kh+Hxlmr4iz1DXw/ohzSleHmDqde6nOOoAD9B/1VNULoHUrUOz9yCdpTPDzlaNuZu2Rr3ME6fxfNtjxHt6+pjVoeWOgR+T4VoXmauHoYPFgwd0RGK/ic7wcFqsKci5SsJ/udSinxvdoxRfVWYDoKryU7P+iPdAm1idL2abBVwvceWivmR6y8W+AnRVoPsStpFB7NxTRErJsR/qM2umlQ3EqRJUvpDT0WYDuFPf5XqP3PvjaF/DFGGEYWvTrlPdET94SXxNWcZoMiGES+8m4z1osHu1nQ7Sjd5ZHxTzy5kwT/jjRPWCzlAauzAC2J36oT02JSjtyTVlJakS0N5bQclnFO/FrNEUWPMOg4SiKj7e7oOGGvU8VoSsjG9oIS6vX+XJPtE+RxG86fReJGmK85nm9cA7zKIc6/rt3MEeQlXbYBXudfCll+ledydkgl4hqoL1xGsXQFmiYf+fPbKXKD5tEZYwYr73DevJuUw6fS8SlBoJD8SAsZxd0bF9sgP9O9z5XUgCUOmci88aiNdSGGB84qvZK3ODaOZLcfzGd+0+btwgmE1fElBrnm92hmSeObuPN44pC0+rn6rQ0fDdarfz8uSqVGky6FW/G/IUGjmb4GNsIQHZ5F582DYlfPTqzRCrp9Jqnc30hGlGSmdQmLEzV7hiE8vyh+6Q07LAu3GMVC01e6oddGSgm5c7Zhap5Qx5MQLGrarmRg49Yi4go85/34UczS0PkKDzIJT/g3x8LKZWRzMouGQS+vQSzfYgGABW2w4hop3zsCA2mPTiPgcp3JW/tMqfmaIidhOCXHumNTRs2HABdOKYN5tlSmLwXcYQ01UkftVpEN+6hmUjCpEZPJm6zxrUugbKrYzo6EcYlSzr3pU35spb9eMQQV3q4cSB7qxRoYM6VimCLMb2HK0OTvOw4NYcOzlH+I05+xp9Gd0QZyHnR5TaG3VcSDQjQIxKp6G8nfNHXIRddTQxt8fUPJx8GhlGElbXSTPFS3y3nwfDJ2k2HkggAtsASbmxnSN7qmDDbcp+vtf+J42N0cBfhRZkkjzvQcLh12IB6+U7B3q7t2TVWZ3WhoD9IIbcWvFaGwvT48Qhi1oqA4vJlsxikaMReM8B+6NOVvOe6dcVupUF0wBnUMAlMbnevg8V9sBQzCwG83pA3+70dysxT5JQ+W+e4lBWFtcVNN4G0P1L91/IhfgeQrNkakboVNHP9hpJ5el3hn1HK0SuxdO3CE36lZ9/6MHevs6sN+KhVoLkzSOMN0kxAWX7nELo9q6GblOIhlQ+beUSaOzsUJRchfL/AHjsFP8a2appilquvIDzgkchYT9bE0bO8b0SZM+K0DXD48o8gJDFF97equNdGDqVux6iDAwjqqAhVun5JlFJxOG+h5usmwYx/8qcsonPUfTLtZpBUPYwVdGPPtTkUc8zAk20q++j2cfpIhozfSMdDvxLhKVDE3vvRMc56rTxJ+b7+ok3HQ+QTNPEF4NRcBrSmC8RwsFXMuizhY8EbUwgBjEYdSg0M64yrYRX1mTnNHFLExLxBQzcTeVPaej+Gkjl1uoGkuzcGSEgFSfebkL1U+a62aeNErJ698IxZmDzM0xl11kDnPqkw7jiVBM8123NbacvR/IMvwjaYIUvg7wOkXPyaCchYtwpE41ocUPvfTym2ZPKZqGYApQ1HMGUT/ilJReEmzja+HEy34aVqAKVoyRpkPUMiQ/w7n/JFU6T1JvDbFjiRcNAre93b8YsQOQ3+Jd/OzeZmq3oTJ+DEBsrMiHZHK+ajnt3n9Woc66vA/FxqnDLYhX1YS4ezcSOBOgXA8y+PxdWWLXM5PD0YzeVUrqHRw4kx5TIkoG7l0ppb8gAD9OuJs/JWh00c3W5xJwR+fADGbe7QgmvYx13VhjHm2Dmu9FQuCmzxiVV7SCh7tiEjgXIGnJfDisQbxCdPyOgTIPiOr16ibNMTGgEF/CzjwCSXLgYkPrt1djbFmq/vbD8hVqYKXmlLIfKXjJTs5gPn8b0xK3KRg8uBiMymuD9wXRa9DmHn8krv3nQtl07p7ei7b3zMV/z/FC9WpMtzTdfO4e7TwhQi08AnJ+GxN9uQKgZzms+jYlasBZPbVLcI026Yd1RytjHp9AAziZZUBx/vO9rgl7LXD/JPfJRgTd/wctVG2crz7uz3pzcD8TVb7e7Bd2/cUmn8AWKG8LKQxj825HQe4EG7eUXfwIvrs+UaHtVoO7vdjLqRkYOrlpQoaO39me9V6E1UipZjfhZ6bHMWa2lZrUHkT8203XmUokmcs2J0UC2fBDXaYvsC6GE3u4Gsp7fQNkjdh/lzqPezEMx7Q9RlOTcR2tNB8N8FEtBoqEbfd32w+xEC1tTVzrirm18YtPxkmrwZYyz6u+BGXFIz4N3xia2dqMnr1kg67tvYvna7Xu55xUzO1IHsfIeuxWA42fqSleUMEBt3+D6Hi7Lsl3+RNa/3b+VNzHzLOrNdKBqPMpkmJbNwDNjT5nx2L+fp5qRqNv/WTINHU3XVMzI+AkBPHRpCZXtzNOmvynQcZ9kU5Gj61DTOdJLtx4Y9CydYKILsr1elqfGVmvFuQp+878GSGNolL03XQdKp3QJv3z02n6nbr9DsNsvMsWZ/9eH+nt+TgXyLqAG3KN3sgtzn7vdrNbfl2sYVZbfeBwyzn4YyOUyF7PwguVWWpZY4tfpdNouLtyfvZs1jtp8rAKdZcdb5jncD03PouF0MsTbJYhwpa3TMsmqfHZKjFbfysNYE3Mec9hwvGBe6gYP41hcadKRqfFQRm297fgD4zPBsbJmrtsBtMXwgoyeIfz6wv3ffU0Pb3Z4J5Fh8Cr0PEpahZi5tdPAbtsHMoyJi+A/gqtUa4xd6VscFKQBujhUnowvYydXu2JEwLld8XWicQpXbYJZvg20yW/rvEEe0AQdKSvRG/L3h3uUbDHHZoA4moq68LCqKDbsq3LgOu9WTZyj7k1pjRn+4n33tmV0pOPpI33QEfyHODkLXiMPb9hBaxgaOjjLEMhZG1dyBXgRSPhHQpkhdADpibYlTSE84HL7VEHVInA6DjF2qnXO95m1Or6be+aK6MS4fvsFh/iyxHn+Mmyo2Xe84zoY6kJ7qOrago2dySMKPedfLtpD51VOxdCsoA5idEBSIaIDRzNgPEtNUjkunOW6Pn7AWCSwbdwhOTJZS1Mmzmod0EWTF/4NLOpQ+3xZeWSZ8FZ28Ncllx3ZMRECUgh0bv99shHPG/WC9mc/v9DOc1fVlRYniipnriAsy7Hd5D4x5n/xZeKYqYHoMzvILLmlKXL6eb3A247/2wm9M+bAT8tMXtW1kU6KParTkjQYw4Ed0vwZYJf7+UpsNg8BInBMH5yVtN4iseaPt+3YXmttisexoJOur0NLfRDq9fLPBnyviiYdRGe68WJsbys7+gTEcuHWAeogimkWnbOLMymZ59j5YC4NYIseKw4q7lK9kwR0Lir6VCX3yuornd2wJNU1KGJkXYr1NbCvYTkyqYh2xHadLEqYGzKSbhnV/ZZoFgVw6hCUiHEMymqNMxLVxqIaTGUAWd93cbbWhsJRO5G0OwuFIay4TeMSpI/UttklI15PI2Yvh64cWs0vSTPx3TuIs5aVOc1mI8vOhJwCA1lgbykXBz6RuvDa/+2aDHkoLJEk6ZrP5UvxkReBRWAwdvD51AYHymro9pOwM9sXPLaPTZ2BEltINuSjd3dkBHAGLoQmbslFf4yTPMK5JXRL++Y1abJgLu+OFJXHbJifW8VvnT5HYab4iZII1ojRBoDaNp6H5FbRdcdUXHHcxcQUPPHq4W7etKgqp3Q0IXrYXzsPIGnKSj0GtrmPejAjUqxTpinjFqEoPdMuXELGD2lIAY1YmsJd6FLjq32Npk1wVWmuS+FNUp3HBlQ7X4Hhn2le90Wfahx6VCeVg6W7w9D/KWYCYWXdYmG/DGvame2NSPBryKQf5zgAyK24YQBjTiPFkdBanVGAbZ5CLsUdJU60Jc75YaWgkc8PPjOISO2kJONFzKd//+Yz8ORrnafSJWbWBokV1sK+W/UxDNhjTiwhGS9jQDrPpG5G6Y5X7dgE4ARepb9kInTC3XzdZktkk/Ef5kr05zUO9Ss1E/fm+a6DfGeZTMx8tZYmmYiygWZrUVvPHFjlC8kVEYRHjFLb3YX5bA6mEnM+dP3WOnKJju4cKKNRN/orCN5RZu36bUe9LKfzQLXPfvkrEtJY05l7Nuov2X400bAZr1YMErW4ogfMZpsWAORfzg9Y0psEIhcJ8ax+SmuArMh8QOr2sf0R9g15/3UEwI3613YNg30ySALDpPGKT+zRuLFp0dj4bsUaYCDwpT33/kQRzCiVyP2kE1LmMBJ6ujlLCzaHzqqY/kMXji54k3Ng2mkWK9OJDFBrGUXfTiKIRYOqsyJ84jIf2YfmSZKr528WdruKNbF+G1ESAqXZBoqTPe9bHVep+VKhoHHa8zeWmLUZ2Ak/UJGKw0jpzqTmkM7aneuc8oeoJLDFsCKNHnp7udXHTmuSIZhjn+RsQfMlfXcg39U2ykDhDleG3V2SChaRfgaYBrJR9MgYHhuWzTL8GFPsnpy5XvAnKOMOIcZ0vEdAw374CrMXrmOJ71v27jx9Z17PwjH5Ax+vxJTRwtNVbr8q9eLNq8WPvP5mUP3CK7wak1eG1fXRDu6VTYsR4/8vgjUA3W4PXerYMHwJZh2Zcf2irAtJ8wbecJ8hoScUSwhYAQXd+9s1M6/Q2Ai57rjaoccno2YzxkqHr54pWBFFJWOjgMakbhZfCzcIjT62EdtKSgLMLKf9yyGAiJpi4JfCQgVklIdNSvqzpUDN457NkuOXc7Y/p2xuXw41GhA+UgFudnjPSWcO56+mARL4Ufoyt5NDrGjC1GAoHT3NZioKgTDvLgZwY74kp1gQfNDBeFf6s3aLbVnNqb2CuNLrl+4elZN7sP4pdY5IjAbzNtFCP+Eb8lsipPxWE2v82N3ZoOuW8yeVYNdlJDErT5IOOk1cSyyJiy60C1ZvfVVaDhZL4MAMwKbMZUPMhh5SEZ6JTPgojk9plbkn2+1PD2FIMk+Lf/Z9Kcd3c/OekcoHQV6jD50EZu4YhLJdchI0xNWS3GlnWdXCcAy/Umh9w6nEF7GYpujTYs1vNaAJRyUclA4aq6x6W0TLINhyMF4Tohya+Jq3FCrdxBaojSaugMvkDbSJ6Sw1xBeo9sNX5mVvcwi5RJI0LrtEmW99omdOGSG4Wj2fB8KvVazVd1g77L475WhGuE9bz1xSUz4blsGuU379/acCZer83M/sfey/5ZmmM+3rUsXOwPohT969XFRz3iPXx7SG5QmX04zX+x6DLHqFOap3EN7ccd+Ht1ZXvRMFZBZ1iII5naVHW3v9ej9PydxOe9bhzzwECeeRa9tr/o1dav+Hy7PXAuf7KGYp6XeL/s4TBwJotBFIjpID2OHNbGVx8aFClPr+WQ2oS4wESyQV0+ypf8exChoPEhWaYZe4dXKLx+OawGlEPGwXWm9iFFVhpYUGNHXupvsyxmSXmUPoojSuBJHMn5xwxTWyjpbpXhEuV4/hyYMsiPvoHJgWn2fzpjFkc9MSLCmK4GNMoA/6HKauZUm01u0O1+U4jAVZOMa7R2JptwkU3gPzqLNJRbHPpoo/6V3E4/tXl3szwX4rNq6NE1LQrLsfqahl/9o1m18q5TYevUVb7SIMPkgkL4+j5g9+CQ0DlbYMvfMEe0at19BNjgX3atHsQEfHOFpFwcXhppkPpPz9fc28jM57OZeGBE4f9wM/Z8gvShUQWs/4xZVPdCxKZ3/y1nUhbTmxZXqHeyrt8OpilHvnCO7FF4GWcoXzxkFQos3ydWeqXVYCRT0Shrx5s8gS9fParrghgI6zHAlw1gpEYveE4erBYg27dILgQgbLzRr2SxNNw03GP3z+EVIMK7LdeOS3iAgahPcSuwCy6tmhydrVLkF2kqvrWfcBw/9MstaUn9tqT/vuh01PiAR8zIamX08LyC9ih/3SPQn4zU5oep1KL5q/et0nKoj0XRY+janzaSmF+ajUzLFVFjgUUhHAFd83JohFsgtTSXomhvgkF5d/l3pSgWmQQwGsZU6DLRN/fkitSSwkCasVNuHjl8/8PJXDLYgNKqn1xvPgTKmOyf7gY5RaCw1I8h0yC/Mw8nwHozT9HhzJHYx/+4UNKkMTZi1UnLQj3zSVRuSE17qS+z3GgZ75nXEPEE6PQUb22nUS+kQsTnoi+Mw0ngN7x7ph+gb5+xKtLYcKqULOQw1bTSaKL9dX81tu/U0SOVoIuKBqXl6OEzd8OKSyi8TGuuQKLft/ONWvb65hM+2BUAV8A060EzhYgCVzebB0PJoWM1v50iey+QZ5xKDZRwqZZX0s4PSQuDTuPay34rfKTDFDhR2s4wTEm3mgf3ipRnmKDqixVShxhOALpHdGnOuZM4XdGaGSaBWWuyEJkkdDfMT6Hs5lXWfChUPm7btFOkHU60yfg+hGfF0iWrE/BNEIZarJjWZGzSFqwND16H2ekjfRIRvM5ps7pK64HZv1rq0WlHZ1DR1hwqA8fYawPodGkucQwZoujM8kU5qt4LlAHUGl0rCc1AuYhCVdRdpN9/3h6Ud16gcZDUri/4dzv0jiHnewdujdtbslq49cMIFf2Vs0HStAR83SensI5qxHykx5ZxKcRkYGDNtxAk1W+1v7BzTZdYvoVSZ1eyt4CIXbTTjWetVi/NuhuD7HHuvCcLZaeYnpceyGBij3IApWJi9Eb6JmiGlIgPCsHLgbo65i1rVvGorQ/GBV+h2VfHKeKOVuTDvQZLwHFmusxSlTVGSdYYEVxL1hLnaNh0RC2l9zPgtu76nHcYbN/VJQqjAmhWWvTZMJQrMHLU2I6V5rAl+g3jTWp7H4hkSENrwvTdEuX0deGNxJaQCygWlFTEKZJ9HsXil+Clw2rtgjItVfNtLWdubSGhBu1WRmhzHNLoWLHjSQlnR39+0dp8WJ/exSMnHg6YUsC7+zcemnrTZXVlCqwCeto67zwEUL3QYA4oPVknVrmmstxiCQ7VDgPEJgpbURuSZL9JdpLCLMDJ6u0ZXrQeupQP9V3SlfkfFPLMsrk7/XX9x0ogpHUPaGS+Tzijg+/InPeJ9KbR7r3s8MvID61c88BgI6GXwXCuZWCmvV9Fb63CD1EonUZvshiLP170SGeZz/171DWVqga2gmIjAjfAlnAVv3aM718m80+k4NEYUBZKxlwiKd1+buF/bXv4ktZE3JMS5pCLxe8QZPQon2JUribpGTg1mvO6PetdXJbyoLq1VMhT72oydurljNQ7fqp6qUbFjr5oKkV/dFoHuwAGYU2M4aIqaglJnX+mjiOGlCrp+4ZkByJp/ht7wtcWNwWlVE8gN4WKEeAtUqVPpY9gWiNMAeIt7zr7FTdNp+a6zKb7icVkRwoLJp2Sh8r5dSIzBQflJbOPe4aMvbNJLlgje/9Jrh7hVb4+elTDtlEJtu4DhE7MX5GsO50pMbC5C/0UvEdEhornQJiwUQ8GwDGsnH33lWry1WYUMVmtC5NDIdDpYNX/BoWZzps2JstWef71ShL9EwtgL7ervss7x4ur3gbG7uK3Xk8d6lhoydF0FNS5s1KVeiwzc2Y2QMRkh3CLm8KWSrLvYDMvoEPIeZ4APurXXPBidFh9NN2mZuyfH5wiob4+vacS83A5lTwZ9uFnKhDs2i8V88UrGeHST+11f9aFYuJs8xAj44uJaqUec8KrX3s6OTgnCxs7eKsxere9AXJmj+FhWB0KINpMeLI4FqrOMEWLl/S2i4S3+FjBMlzNGk10G+F0+xNY9mgXVFKM7viYeuOj7iYxSBRPLU7hMLp+W5JFBWa86dtG8nHP+WmQOFISQj/zwFFi5IJM7THbhj7jTEy/TVPa8pjfLIZkuIbHl+bmFjnHYhydMvNaMsEqbw5mLfwhjDwaiFPNEm+vwczYkFoNY2dwhdBf2BUtv2LuWygA4L+uKsw43U90jsZp1N6PQrcuBYPXaXOFQmvt+BlVJuY7xnpvIldF0VffLXPEHnmdAa/VvWTloDMXJMZum61a1H3Fa534DZErO5BzSmhTGYDiUwapqcikW5nrSZGPoQMHEBpNvHh20vTePUPTjPWMUc0IVxnkc52cSUS6TqyGrgn7W2yYb7VQMyHFOpXjIEtO9aahjl1FJr5has/11xaX/v7lyOoa2EJIeIHzF0joWezMXitzY6p5VNDrLkdIVnmu32rVj1E55bmKHgj7eedVJ6TGy4XDat8fPNnq9wjJkNRY0OmRrvkCFbGl0jwQHnCWMXc4Ft4RrRHW5RvZW/VRHX7qkW9OLEfLey0rz61qrY1rQaq91Fl9cB9XK1OqD1EF2SgNi2mCCEEUyNk8DqFYmAp477REH063A2jNte+4Fhn1bSKlqga/u4iM0TvlFH3YpogBH30gDOslt7ktr/mpZ0faz2qnUyaQ/OdP4aOXXIwpNG1uIk0xwoKxvbPByZ5XvJqFd8ZKOMZ6QfBAhreMqRuonNLbLwnT7fZz9fhi2pjE9LWNPjk6kOQhVD7C87HK3MkfGsQIVKtLXLtDbS46coZZuOWh24ZI4EIS8/NXPW6wMoOXZPocsTrl5oqCRXwmvmX3Y/AJUTUMvd3TAuwDQw0+wplIBCtAnd4w9KUabqfM/MwnZf0mzj9iHpMazXfersS8bi3GfdRiwP/S0qUQb3JSx2hacjXG1GGs1/snynZLv9cWDq9fG9rorwj9vWstpGiePhUR2LT1i/cUtPv59LKc8Ub6zw+b9W9jx7WBl+P0KZEoxd5FsxfBFnavTR1o+beEplsVRFGDcvPMOjH8F0KhLLEKjicOHDGrn7isCaSuw4+mL6qxUkTJ85xdeo8p/pmhfsbP64Ul6oKw81Jo+KDJyMXc+CDppNu5nhXDaYlPVZeIow+YJjbVTCnVgCcp3cs4nWHqFDc26UBLJ+96CHsWos+AUGU/hB2sZ5HLSfL1grlZFGZMPa9nHAoCV9AKxBGvql5PefHzoK3e8aB6sQi177WP5VcPFU/luWi62e8gnFUqfBFMAfwiOYlZrkVXVhml6k/OcscZMnkExwzH+peZepfSCaaHO3lxdg1tWULJkylXYIBpDgtMMMAHJuaJWKVmt5w+BGjLBrvFx2ZPiVbjNKOVOoNIU4gSuSKFI41cKAYtXWvllGRrhszMUgLb2ucZgHmLJkEIOQY30r4nmbHrVZkF/MBC41G36wMdh5QWcesIbDO6fzTq8iUF8pvkAsfCmbYAxMtRygsN2qBeghfuFroPJO1uK9OxB3ZkC3xNX6qDFv0SqhsTQqDuVQwdL0N8DCSUIenpW2FerfUXECvwCXHGpNC1X99KTITXoOnp2wn/njViweXHGgvFR32oG5ifEIj3H47fN0x3u7aeWjSFt8+A1ybx4yZA4kGdKmNpAi8u95TR7TQ6dHCIFVtsI/pdyLgTGZnym3HZXmBHK1IHte2uWxbMJITYcQjEYWwA4DTnjnNhifgL8d3dpxPn3uqsMt0c/4d4znJfwMeoPBVsRPVnwdcqV44m446O7i52duoreVTOp4aTQlUQpVDYumwQ1rkwJFQwcOI2yXDUvW1sbgVRmJybDSfSrtthbToKK5yNOFNAqpRyIpqxJqQ1JykIb/Os0rgdq/zKAnrgtvAM9eJV6GjN1mWT6Fv5NM0RDxm9va7IrQsq1J+zqOf4clQOTpmLNxcUTjEWJrR5B9nUyuvWfsWu3d8zpTAvUa/8wxiRtrPGtL2KyL6sAoMw1jAX4qWwkOAE0p9yZjekpFEwdLNi3vx/4Wb8nDIhfXI5LIUzQUMykzgtL+/b/ZmKbg7mX37OdgaW9b97rX1l2gnCg7WbPF1yNMa8iB8t89wCGNJqhm9z28goLt0rSt/NE5HPOsZRftUNaxtd7gesBZGoGcQqbKgyDo5jcZv0BTv5fqW+ech393F1uYhHH3IuvEHcVXD+uJj/9lX5OzXuQ7aoK3LM6rJfIsdfikAGE5+kGxo7igjEukIS1FxuxrUjhfMcmv3xjWrFGHVglPDVqVU65ctFCgE2eh0gRt5O5GU0J503E7g/Ecv2L0eGEUMnOyhyOzP5Rf8ix1g1g7CKZdUQ/1ei4vy8IJL3Gs+EwRfXBd45Vdqh4iO47mxgidahcaGtStffETJvSJ8mzbW6rFnvPFEvQPrR0IgKcZBk5JnUwnh1MlfozmqVNowZGsFXcLIxt2iug0vSw8tdu87Bi4F6aLEnUlqHeIhHDutYau27BcucZRIj3VyPsM2Vbp1bRzJF3T4kpwBpR38LdRWIwoiJH9khYgs4O5Ksvl1beYYEOlGsesywrKfnsUzoJov1pZxI1hAg5mZrnccWfpwVh8lgYEeX0K4r9mJnRfSHwr9Vnuvfgb7oEdR6P7dmOCnSLzDtkfP5TsVhMRbvy36kb3ojcKg/ECiSaLQRYXukKxRpT1Wl8M0rQYfAdkWtadtUwqMNdc2kW0oZwRzUC1b8AE76rWpwLtbUTjespGbq5h0vJO5f37t7PGjVgXl6Hkjq4Y8e1veLSuHRWHwnFUo89iDaKLwU9LA/5eK+vJ+I2+pCJf9jaLPlhv+uAj3RK/+y85awBASUyiqCJk9pKOuyKjQoyiiEFRB5TqguH4bsb1HMl8y/IBCoUcduKXR8R9PcGQEqZ4oNst3oZ0kWA2sRUky8azE+2Qp5ilhrH+UshpwHxFetALhVj0o1TvTkUSHJMaORpdxfkefyeC+QhzHw/zShaTjZRLHsMwWoa02riLfL+/44QLmv0WErOVy2WZVkm0lVW4iEqhjr4q+JmBlygdcDymFwLkY6oXK+cp7UyueMpQpFVlG4daT5mPhRBb56olc8vzGdV6gK705xJJ5juUEJ99RJTsIM/JKCYhnrYwRFsw3s1c+Y3mf9+JgVboC160jbsiN8q2wa1D028NrNSrM4iYJ1urYOOCUTyofvR7UWW2tCHntO14BHsGiTSU8A8Ot5bBYiIuer84G/xDRs0xx0bhF4EQHfHZesC9ID3d0om/e9KIe0cwZtIH3TxvuL39R4BxtZww/61byJg+chNQDOOMSwtL3IxLRObKB0gpfoIm2lP0/kUpbyg5mQv3leOKJ43WXMJlnMqpSiGtQ8N0rWafsoQ1gzsvdg5S81uQjLTnPKuDMzV1zYFgw4qGzFr8OV5fmpoxDnun80k8b2ge2ObccGDoA0Lr2Yt7DoKsZpwFbmhL5sD6fw1fXDYYKVb6xfflm72vWd4Xpgi2yOTDYoXi8yKXCH+B6pcQcJvvczHNuwmUBRgUTP7jb3X4VkP543IGQi5+UmFsEU9c2xUqgxbKLItSiGU8tdRWDsafSc4Fy0AmWShKktTVdh3Awh6yp0+29vAEmhQmt7em2Zg165rV7NZvd0NUlLNJBUPPnokf2aeCHqu+cgtwbUQTch7cq/Et8LqzOjNDOOV0wKLpyiM70raQ9Z/FRCgqv4boVICHZUDs/+FAjx6rdLFuDvNoK+Y8ju5Fz9v6xcGLz5k3ej/oEwFWzQmbBbU+odnUQw/DwZRl8z7QzBSvSJ3lheHVgXYS9vX8g0t2RPgpRgXS3pR3HxC1i1jciDGD/5tr7L3wWTciS0SKyHRqBlglurzgn+yyuZrHomr8r0W3AwigFopHXFSTgAYWbysY6gQJGTJbDEBVT2LgeM4wwadudmhPh/vhZGno4qfX9i6OsfXm8gNjXH40BPL8T6kDF2HnnkFZhiVnZZgqHocRlLFsobVI9ZT1hXAbJzBBJq4mP+DTKZqUPVPnUsGwhV/QN63hGZZNWeraX2CjnSx7bESx+jTTsaNcl6DxBEHk7v9oVCTPVtRituswzFM1W+n1+MUt8HAP5DlaE9/mVa7Z3fW8YU+YK3ZT8O7gb7AhnhtPzzRAXWMhDzOwAXCKH12D1v+yXPiSM0i93BQHYeKhHMST9XoKobAaeadsqqjQ39u/0HryxmtIoopvy1/K2t5iF5KxtnfJywQu+O1Qo9iezfhyIZ9zWx9Dj0q6GDSUhqoybLD2VhRD8jJBzXxB1qqLd1h0d0vP9bLeV9hnTwtYx/Lerdxsq/svHZvJKSdhvpqw3VzzEHXGfo2k8MQ/itB8IwL1siAiTjoFK1iaMZ00MyOxVuGQ6x5CH0heRO9Pb+K8NMDNxTBuQX265DseI1biuE9Z0QUZSJ4iZEHWaTzk4mXuGKbcz5JVgOITnMuSw+SS84gpQjoZbc7qSf83a1o7Pt4Fafd1yRFMU2R+HXTxMWYeB4jHeiW1z9Higb3zmhIZGtSqsb6eK38abf+QRyFec5quA7pH7f00CMtk+oyJV7gIqT99YCmbBANxoyge0AadL2aj6AZX/8qEEC4twnM3ZpP6FSqBj05Hl/xjef2vvGkiKD+vNmdHz4GPD1A9aM3Nl7axYNK7cj4Eun6tQa1aVTYVaPedPcuh8R5lWAbUpHoqLRVUpmIhpTzNlzRn1U8RTTNWcVHDSiTYqnAhRwDlzEywj/2z13g/7xghPGLKxP2NIF+P9ynISFjKVfXYhnYoghURCwADEYDJ7kM3oJb/VWyjImEeUWKKLEMywR8BYE2izUGG/XkpNvmG/oWWE391MXIqOUk1ObrYmviaP/ExOswMVR4iHRl/E4WqRfJRwdiVo47dkDZZN/YcWAXnNYDmpKJehztTPQYjt24h6AYk1VIDEQ61LWC5lcNIscHhiFHgdD7tHJYhrLkJDdZWhEyg86IXOKlkWyBFx3P5sLSqe4khb3unRzUeZa5AY1i2UBproEag4CBhFTVgrey7u+4TG8lSU2emSQd8f9eObz/ZbYoye8AvqRCAzHqVF7D4E8Ygvu8bqmGJTPrLN9q9udUVftbssN4lDUbqw2U0dcts2cZv3SN92pGZTYTud36OfD7q/AWqp0Eh66nE2CQTTkb2gH4xPgkqfq5/uZKia7CZuOceeaZrGPK/uxqI/p/IlGVvizp/95idMLzydLxMkZRsuptx3gpXjbZOQ9ZsK/qaFH7N36xcmiq+D9TJqzLLj/8iBQD8rY9qn47Vj3vC4b6kPFuuaxJp/muAz4Qj7XuAZevN0k7GMvOxcL5+FspMpa2XXblY7Ct8VbegH0t0UISaJ+0Nxqu/hgm1E8UZHX/OtwkZb2GXn5KaiiG1JNnl9gShi2uzmrZczxaeZdTgZjLduHc8k1H8so20QGfEPhAXUFJQPxSoCcLz9UNMnNdH+Okfq5jW71AiMXWxxi1XE7rBcn6QA58D8MLA65HCcruwoJ+7pkYhJYcIN7zXL0beYx22kN7YbEh1wUGhzoK7Iru+Oob0vjbfFjyNtqWe4cH6S8xMocd2kaFlvoXjhuh/dDU33zJylT8hqEx+10Ur8x/cMz5oCdbVnUHiChTovPVe3l3iGc7Kxg6NniMPhqngdeV6HnFH9UMycGg7I9gk+6VhTj2vdH/kp+aLddEpiGeXy0BkDc88rUa58jHwM3WMeP87FjSZCxjKtRjs9j7lKoRlMjQkuUYIttWdZRFm2g45/uxAvwAagUauYFmVEbELqKqP2drb5upA3gucgCeEbnHGeYgoWvWNdbd9SnM7Wr/gTSanQFXnWTTygyDSEwdTbCA1hjvdMB15Oqj/CaNFn7RaAtQ+krd6zKQOkVMh22O59tNB3q+xhwBX/tOQMhqSldu3KQvBuN0o/Ixp7Pr3AI1YPAjaQX8Tl1a15nPPZ7Bc1bycasj48DrQNfwDLKMuxi5n9M8FDGExc+ZBoAl6G+ihhWCF/4azRyOnEkVhb7ltfR+PTasOXcXVaXcA/NCKiVh0xV0TjDw+tf4rM6mVV1Ly5GLwRtlfdVeOGt12gwCL+PKIaoJE4EhoBuVeUIK70ZRv4iUrSmeSnhW1MvPP6ZEK1clgLLkrai5NPfkHKq7gdaI/e1LAVUqUKX5mV4whiDcFQ0mFYV7W0yrR8ETazdapCSUa/ce7RQpigCrW0Yu6dDiKc2hn1/7jgtiEQfkv4KgQnkOHjZ04Luup0baKup127BLChPDoJXudnm/pj/r9uhkAPqa5kvzm/m0MffIl5aeT6B5nfMbDzPyfOCCKXIGGxN/6uT3sNF6ITaplabp8i9S4CNC+joiMU04ZD4UCkWXjBTS6Sii1aQXN1MNjuqLIA3BXt5kslDyYATec0Qjq5rx8gKd3hMIjNSTd/28adRGFS9ZJVw3/38lv38MI9yXVszS2VObMrv3jgVeNE5Wm7W7iT6o4bH1dPBB4WipCv8kiZ3hB7QGhNWiK211gkRg5PskG8APgN8Iu+FFtIODBIA5ryR9OZ0VEM42v10AuRqjVuHSGDW94k9didqUGMGUrYRd3sT3hqKG0aUVE2k2w6tvKUXKb9AfwHRHDjZJHzTYnkO8QCCiHIdVCuolxGBOG4FexYMPBh41LJSKz0F+MI5bFjDitHZtLkEhBxvAEEZT4KrsuadBny/5MjCDa/sNbsofHMg7BeQrA2sL3KsGrNAwtHa1c5N7yeG44tuqYHD3ADCSwsWEzeBFoiv0MD2AaPFecOgNuMMSeQciWDkoHQCgukt0q8A/Eb1S0cyMfsI1R8L2XsOF5ZePMoNOVVhFKW79K8kfOvocymMe9Quvy3nXj7Q0CFRnL4QT3uM7oGlTRfxcIkonUZDAUBgnlm84+n/lRYnDeHDEB3hh2tpMw6b0oB3iTycn6iV1VyREv8sTu/tCmnDVKVPufckISEfaAPboq8qMt4OCgwRHRjk3mC6FodkBa7IXOcKabM2FUqLu9VHsIcTQFPN2E11kulQkXa7LAeAuCVaNcmyTNHmNlA97arV1wWqb4vvTt7pbIrtTlse68/ua4Et5mpgEfKRRxuAbGcLGtCKJ87t5/OHxU5XW/aB+BGp+L4tUjIapF1XDdv62tFMqU31EGQh0y8C1DtmTIPzJQkgZcqb78yrat0I/qX4njREGEGyVyejDBJoDGERWBl2i1DL4a5yCQd/BOT7ogqIIJL07DIKq3fDBV3XmMTJaMRRn+nxUZJlQoDA94TnWTHjmyXgAXk1eHCB5BewMY08dnHuSWswgAaAhHw095OdCDAZdbu+eHVFrnnwaPDFKDCSYE+eBHSUe7diHijUXpbhDOZVBl9UL4WiitvznQciCdODq9KogFLuK4WIRljuycITj5mEEKXhKp0XB19qYePN//OZFmSOjW8CykN7H4ZQY4wUUvGXB0s1xWo0CdThJC1LvKFRb80+WN+Shko3C6n5ZnuIm539FnlgVj+cOwGlQF//kFVV+duhz+WalQbOKR4VZqpY9NqVKVYw+KAlzHbYhCh8uJYojzFap10iiO4zaQXIMGi+2+XjxtlFg57pGlD5odtMS491ukoJBMYv0RGKYwnQvxzHEtrQC44XGQoZpOZZUPmmUPCfoh4oPjTZFHXnaBxYpEeJVzkwQm7HxPJ0QMkmT+3jc2YbpEiaGj5e+koppPd156eCo4PB1XpLR6FSSgNWSM9Ga+a+CLGsTnKUYezUzmtKC0EnMdswGMcZ0v1TH2PCzo4xhazKmWgf1fmYmRb/d57VAQZH14NPYFj4yt0Sri6krYhyhgYPeWQ22lYIMIGc8+/yTUdksy3xsXTGGCn5WzUN6DXGh19StYvycnOvjPKMmMggq9JB/j5oMW+KxFjhOIvYQB54lH8s6HJgWxzLZYVO0GwzvlWLzPK3mIVpOPkhQ36DNoBfMn/bkpTJAGRMV5/l47UfS5DH4LutAxntoDHPz1b23jhScfmgkScbpUe9IB3ttmhZyPdoj6li1AfUP8TgRHRkQfV4zEsvRtooUj2Nt3KOSqph3+qML991BIfTmBpuzuWmQlXB814tU9gWbdzLQNnHUMTn2M/tl9IL0pe+12TImN2ERJ+ALqw7h1MXt8M0OfN6WVB6v7KUwcED4wj6xh97fwhtlu7xKIf/uDxEDzevNvVozM8YuUKb0TxSFvISI+Pdc4Hryh6/V6KMyi3fvKM+yvHzQX2bDbf1FffIwWyVnnloMETgpBuoruv2zYIU+QynNOKuLFhOwlJrM+a+4KJ+soxtHS0JAOui7gNsq8nkcGx6xl/lBXyFJdLw0FMJQSwbvTbSgmN5P9Qh2FLZmNB2v0NpYjDKMoysu0ekX03TAaLwvcX6SCJU/kxNbTUaVf0SoMjSdFwPV3Lwsx+Iv7kVWxUcPJ/vK+NAmzGPzEeh68m/CArBrRAtR+aPtwFc5zafc/6ZVrrPVrWMtADblSchPzg1ljgy2ULs6W2+wtRJ2KSdZP+9W1Od5tww80UKwYfWkD/Wx+SbIQQYw5umUg5wc1+HCadKPSTYDmiorX93GgZO9nHS6DVz755vj4WDTOBY9Oq49Q2DaLJb285s5q1v/QyU/MuVKUtLjyTgM9BFy9uuaubY8+3p75XWAzDH5yBsMcI/+4S2VYOKivT9/DnmV3U16v+8sqQktvjS/idddIu03W2vgcxnQquEeGkOS7kD7/x8EtAf+mkxcqCvUWsMKGHWmgQdt+8Ca0PgpZrk5pMgfoiOl4i+uEF8oODgAE4O4Uis8qTXtolaN3jGMo58a4fEyGYX/8moEIcR94ACza5gfBy4DnOT1ba1cmD+b/tLxdcLuCSAEaEJEL4Sus9EItHeOzHM03nmUJ1Dtq08fRfyD+HnohirYeg0j1wdLH5+gIdxDY6mN2r12e30Fs9kPrOcgCE3Dn7zEwAz7YINJpKPtGyIPBGhFDKGNZOYGOrIKd5Qj85FAF5z+peS86tFZypuI5LlZTgX+UM8R78N5rRrtyPOg/04IBSK7uI2dizZH6oE7wDlPwP9EmlceyMEIIPYGXGXqzELPSihkwsjXHMCmWdjE2ygzm7mZ2DJQ0HiiJCxiXrqfg81XNgpQfjWHWKPl8Em1aFDd45KS3dMtzuutDLsqBy7Jx8uOuNh9KbEVC3ClxRavHOy3fe9D7icZLSsZ/LOdLt0UqCrx2McTbdgplDBIfYe2GmqQas2wtdTRyBTPX3v8zKwlvCHokGnLWMdMb07NY4YVGfgAw7QQtFIjkb3kAfUERNdf/F2tkZwCxcFQJ2Uul6jJH8um83TEElICkQ5zW45cAp2LDaphUtT1Zn06n+3yeZ1vbht8ZeJnyXJDohgChKJiHCpjTqbroudAmJFnrameYtN2E39VCRxUwgZImsWBIECLzB1E+v7wSSPlcsuWR9J8GYEJM9NwWWSCjmAxJAUHpC2r2wYtc7jEMtGwGM7bD1upZGXOJbXwYxEnLK9Pe4/LXqYJzvCEeTH8CT/MR/I0vigoxFO4FZp1jLAqAr7RApn8icFV+DUe/hF1aZU31ICmziVqxsm/QF5s1bXXXToHS30WyX/WHxzus27GbWfX2cVWNqAEbpeEwxArdl27zB0grjzyzN84ur6IY/Nh0KJ5XgYh/Tu4pHhI4PCd3rFg3FUX/BuvyMMN006VvJKPOZiNGY19xxnE62mNHEnVHLz+XgywiX+zWaoYK5ZBlWKwrJHeZa/NebOnYb48g3djKMCJZzbq1EX6B7vm2U2vKZy/RmOYHU5XqJqXCBKn9Lki5r1cbx+UcHdVotUMinkxF6AADCTbClrE/Zm9oDsRUPKEjGssUYjZTa61FCo3UYzVrzEk+gchfSjJQm4UNA3jy2DLOecNRGVglfuZ9M6eMERhkExLVdqYeH6kaakVZaVJ5N+uTcGPDwHFLJYlyxR/f8keas6QfW4/IYV4fhjCnTpR3sekdnDmTiYBQqPtiJ26vUKYgeZso4HizqbJo3N4MUvUpuTNLs1oPRiif+g6OHJI43zrdxVKJjxCd678TwSojjQ49nHc1L0IOgX+5LnEGqtaU1X/1N9dENSG0enLddSDhlp5LvcbVCu/2BnZfUP7yJMNtAwdPobaTp5CUQ+P9TqagRoOMdadQV6Cq7WZQMDU+5i6/0aGHKRCZ4/LYqsZiajQ+dpxTNTpXCX6rNynhMcX9QYlimApVirHmoTFprif8eHrkEEGGR6hkbokfhbNDGxhwQGWOFY/53Xi1VPY5Wu8v//sHjIqTF0zuUEFBxjcWMzoOfrxU4x2/FjQdtXwcaWU5ObZEUExOC2P/mZJu6cXnRo1Vzh8k7ScUceVPsV8P8hDt2DYWf4aYg0v5UQm5wVHCmarigctM5kfp7cQaeVT4px1xZvz6yndW57gaAbXyFtFR0KUHx7VlaF7G7JoSbvEwZhAPi12mgnaaa06tmRNmuvmzN3H6QA36mlQRjHpevCSfV89uayAd9XavTrL/8sdpavyrurY8O31t9pjW3JUqOsLHJgntDxN5rfEI3ek0QU4+ulgO1WJ8iHYxGmYIFXTPDQ9UJBJz2FxUPc9WKCdPzK+wgtrP5lBkMl0BMOT8GPedke+oDtyDlEPzQOkTKLHbNg0YUHtLKiOHj6SYwY/p9NhS8z6rFW8j51Z44exdQmj1EXdtW+VFmOeR2aT0qyR0IqeibFtoRknQVrZBdq3v8rQ1vkznFt0fea5RD+5oY1kSzJBo4XyuW00gTjeo8WLA3OM2t2+KcSL5vD/pPnT8UynaAi49rk3DaeEdOvuJE5CdUA5ZHSUNOTplw4dyqJV7CsZfW/BUMMccDUByLdwLYe11Y8j3JbkJzIltunecBcoj1Dfb/n4XG62reFJqpKBfUUmyoe6lLpE73ZZbGmuPELEly0SeBpO110DNXrpwo+MU73kSbmCv6ypWwo/0QtRusTcEJ467841RtdsDUMiU0LncZQXYw+EUEaoblhwDDC3ZMi4/jQgrYUvOfeXLl7sdDwYjFdMsBy/vP6c1kTVJ6k4kKnFrrg5y301qPD58dpfUirPgL4HswBnhdvj/LXN4dywI7yIbTfQeYoCvIU5JhMBMc2qav53U2yBbD1zjWtDPOTYpGnXOLIsMF+yC1SdJzbE+FSjRSiokww5Zbhpz/T4LuU23axHr9UQylm0zQ7eZ06tmLTsOWneYRtQKeOEhzt8WHmCml3j3lXzfZKO9kN90fxBQn1NPQW7VVEV+m+sO33u2PzjHQ7vYwdI6Oh4lJXGtrljD0O2ISjfmsmwqnaiR+ByXS6VVBzzhsNulpQZT8Hx7RKDY+iGrLSjwSqpP1BiiEucdQkkzJdmWPZhQU2zXst31nmwikFFaknjCf2DVbJkAuGVNX5j/QhjoiREJh7opDUGTS+/BOFRp/uvVgLbCVUYRJe64MhUHhreBOEQ0sPBzeH+pWC27p0p9X3+PsYhdZOEck9SXBUlozDlbDj9zousOHVbYM7+aeCS/Mtw0DK4V0E9Cea1au8HWDPihaCvHXGGN8gA1jZhNxUsAe0EgIrcLHmwyt8ks05bs2BugDXlSafXrslmo3uSKUAnZzBOSFJ8JyTJZTamSXWFycQNkmDr0/f+dPINhwHMxVjf34XxgnYfB5snxme8CJqRbuNQdDS0r328wwyXw6TIDI5h+d4+6/f6vUZMoB7V1NHK6d198p1Yrq1jdW/T4ypFtMeYO+NSZtbc38xpOg8sG9Sz76PcRh8soC3fU8NmVG306a482Pgkx46Q2TqoPoBURE0MJITBcv/8sm3fho+p8jmH3kYswsoYxq1lptusLMcB8p9Jb9Qxm62EU6baIP/aQ+Ghd3qilGc+J6kFhWXWNaALlmypMDaXGiLTxyNxbHDQxi431+E6r5LEa8ZR3XWoAp3oRxEelUPZS097jgvzkcnHLZ/PBoey4E8ymJU+ksaTvj7LltvngtnNnwfuncWmvThJCKwAnLQ474qLqhHWtD6Xio62Seb9aCHgsxeBKVDD+WK7ajK3TpDkrk7zccqYawk66vgP2zcUmSgn/+TFQ4xR+WTTBrL7+t442qyjNfX6DBR6RLfOuMRV5835u8VAGR3p50ma2mDxogI44xazs2vR7DDiBfs4dV8g32+KOPxvm7jO0PWJtfNgEFTD8xPtM+0RvmvX0hahc9r/v0RcHHtp7HUwBGji3X5C/P7BMSF+YZFSoOQAHk/fPWHz6P+mh0aH6VT1mZ1zJ0dzkCsf1dvr50KD9eO2wH6SHKo75io2iRBCPjBgek1JZk5xKiF8d5fJ85flyfpA/7HdnFwM6l6x2R3caI5K/qqo2KrF3jKTsGWSNSBYlQAKq8mJPz8KBJRiwI2hwOBBcZpQA7Lh/EqoooSIreNyTdvK4ku41B5yQV0ZTdFb1EzRh9yfIJHwMuxlHMT/wgSAI7lpIdx/L0teoUsnVIdsR+yxhxSFceC5epI07DZu+F64X/41Lj4shNgeRr8Cu/ISjZ+gqeJ9AjUDszcjJMXrCx7WSD+ZhMDYO3cqShJJMbMROKsLsu27O3PjCnFA57fv7BZBSYBTwB/gfy40xn1YlAR82gXLNOlkfuEEi/EmZ6GsEvHAlOh253hoAvw2slAIKDvY1i1bboPBx4PZ2lFQDdf6F0jF+i5Kw9CPQZD3RjYdHEJjHx3+IoQjGtLc/zm9DapZ7VwY6RHNmEqLKaaPXk/TOIhq7bq6tkf6p8T5kbFyxBdRvfJwLXFtJxIbaZmas+egvXe0tewUK8KrYy8I5wEpMItBAaSBaogGrBPB8+6P/CCvjiYK30Jb1KQErCJ9nAvXddCJ9sohY7JjexUFxsortQNE22FjSXPSV+noyk0IH577wwQvkdF9I6BiVD01VMtKsvYZiwIzeJ1jUXXfTJU35TGWbAcyWObAr8a+UG9S1pCN8puvVl9fCYSCBqPmHzYLrUACeAhR4NKR6F0GeSciUPZ7pFaO3n/hK+ZmIVN2E5eamlTIbZsJ/5RvGLGdyWUh5fV4TY2DSExzMP01J2NHANugoYp5psQVgpxgTZpqbucJdRH+8YP4IbB9JkxSlrP9txMnpgajB1q/hulScILkgbLixl5yJk2TEshjRW3uWqcUpZXnyJBlun/AoxKlQmUWO+W4Z4PfvBD6d6j+lDexleXd7RhrcnOafjioJ9kXpTtCTu8uDaA6vDV5VSsIAEqYADkSqLLtzMr+YMcGnIdxIfc752zdcv3pDOW7cIYa6VDgt12b58DC2aIc4s1ndUJJJ7DQrlj/o4RADt/Pw0sJ6gSya+MIH57GSBNYW3CnbgaGnNzpmrr/1+D729KNusVzfUB12N9c2p79l2Pj19fTMIDWxKVmX1nVu+L2LgVBWO4K9oMdPgQY1G7Mjp2ekeE+VYTFoin30ZjRYvDG75SHiP/LSUDqi05y3gaCwAmrrNVtr2dv7bOzRTTvHmd0KN8sQRTYWsWrhn/r3veOQ0tHNmfIPYa2W2bJHWvkkb2+uEtfgBj2jhOVVU1WzgD97QRUJkf17c3bUjpAn2Ssmv4H5cx1yOTiWR1dV5fsyovJ1j4hJvK5urgmSqduqx239vlsmC/jWluo+2AupZJOAtdssibgiAMHamG/8Gv8s5AO90tMAjiU9/yGR9ILRLHD9uszLJ0mohZIY4/78W5HjfCEI4WBSeQG5f+mKO6hvPjhj7bOjb3VlqR5PY/90bONAb3zMX1fbKE9psd3f+sa1o6/RjGMsnoEcORhxUqZ/mw0t0GVtUOLgVfK9K6MdEuEDlLIowgLKnnkhtotKAy38Y9HryQYLQUOn4TZS06VTj0vP24kg80NNZqQBQfgAFTcZ5eB5JRl6xuuLrrepjcbytIAgfZl8r5lRSM/HgSDUGGogYuxw7ti1L01FV0+qPcEt+rll5X2jm//Pt3kZnehaA3HoS1kMb+ZUg0q00CZ2XNGGvUk32Af9lE2TnvJzQ1Ezs1APbgCqN6tjRlS2bHATCUMSAr80iY4fje4e38OtE0dTI6HpK/CfA5ufafdHx59rjGRvDr51NvgblosbBiuji3BqIjxSiXJWsTdmW8TlcMvPKwOgREs8Te0TMNO+Q2hk+TcRR7Yq6XLP/0lYkJPidNmoU/fubylVf5QDHaCj0ikBywcWqh0kX6hS6nvMfsyqCDvo6BcdKvOPyX0ZrmD8tv46mqkG7+p8jokXAu6wrL5YLYCrCtctpPC+wmNhfSlh2ZsForkwUbYj+/hhxUAomT4/AhMG4/FwROu4bPJ+CrST9lJVfl/hMNTcX/co1Gv4KatjSyTyRFQX4W2WwlEnn5qV6fdDW7FWmERPNgNOt7yPFm86gtBpqwq5oHBE65jW5uoLXU3J6C/SHvy27zUXSm5ncOSOrgZoCfG7fP68DYCwFaXb260KJpisHXlS+Yb23DUnc6Htrfgmq14CuqCAzRgtS0zlHYtUGrpoMa/+It+Ry9N7+smc9k8dNiE6/FT7hZa44Nx9DoQuicBTPJRe9UOCLLgJmWIEyP305KvDCI7oRoEFxwnVCPdrfmtXfwuX+4THVpZdA1U+b0gmYY4uNTZMGtyxVA02rowzgbb+jQrWI1rpVFtN16KPCNmgCrJD/1HhznG5sCwPk9xyYMr9tjU8Bq6LOR3N4S9e6CORziLV512wb/u+s7mjlk7Mw72V03QYM8+bX6loPlgKXumUO9N59MjM2cSBrXu2JazMMzSeVg1HeIb+PUwdPEUAXwJOzT0SXuzCMwfEiPfTvcIH5MkX2xjOeiLs/7Op+S0GeKjV0UiVQPiz1PHrHdK/JYDC86n3oUXoIS3oeTkyj+Ydyph+n3fLHBx+5nZm1KwvlMFm3rp2wFBCZfmUjvBtsZNgnvcyYVH34sTZH6dLfqnspht4qq32kIWkJ4geoT50sN5f0fHlPS1edk1M+B+CyvV/ZScOTshk0erPuVjqkGKSb3LVwC6vc7KixTrZW1JoUI/36RK/ZJOQrssY0EuL5ZDfCrMW/XkYxuRQKufQsxpbt+FSB+hagrOS1vyrNTtQjo2wzR2HC2aVSjAVgs41xq+tQFdILdvnDmP+ioLtJfOeYOlrai9Oub5jazoHEfj3tZQX4/2rgfZrf95DLKKl/OTvqK07z2rgMuw4VQlyt6v2Qk2mfWoUthOpzh5tllRG7Qsmin3qV/VVQLYloWRf+6caPWUrk9e6Xd1GYFnNDvBsPNrCZX+1MV8YFFc9kWXT+3l6cyanJyBrif+gH4FPnXYzVRjCal0As8snKSGyEtZGubUgSJJzAHa1MC12KuY3ZemDAJ2jP2N0U0Ew/npSTqkHsyJEwy2oQt2U3os/ZVfBmxjGOR1U9GXiLnXLCZckX92L36o2Xs5qwBR/0it8FE24Zrea2uaibgprWCNdtKzjqDS89nCb5dn0D2EtnQZEqe7L3Pyynd2crRvp0zBz4Ldi6Drbkp0zyo1tfHDagEyhWQQ9KBhxjdYD8YlxMik2n0T4m5JaxIccrRW/kHWe6xphF3H/E2RcY4QHn62E23GydTX5heAde5tsiP9HgISkp2rg3DULcQgvZSlse9SnZDiwQRXTuqKnP6yvqlkMAqgY3F5dZlrdVhZsUhuTZHA6cKGorVdNDNU+vOsexRPVSpipJ+S7Yw09nOZRDZoF53Sbxz+sbFPVjTz9Q70S10I8OV/Mla665xkZ/EhYP9nMtiHw4i/qrLQQXJOyn1i23bSsQ99GgYC4PmRCjZfb8He+8LyCCkALRmC7MQITX3deIob303H7I9pQGHx7gR4Dbb5DswmdvnIv5iwnI8O1cAnrWlIPQxUhGl0Imi0Ed2TzvDTNoAtFvh6XwhQ3zR8lY504E886hxvRjsW0cUKoHA6qIIW97uTYjEJCRNilkBvF/H7Iit42jYx/ihh/dJca9XwjAQbVgjGLxjL5nLpfpCv9KwduYEYAYysnqm/qOz+qsLbjHIXdUCvdXyw7NZT6IwnVjGlNDdV139g9k1ApYEl2U6xHsGfiPvyChvxTnBS+UuOUYivimL4Br+vwoRqfsnIN/HfRk6KYwdvFeEl6X7Euq6+YsJBMoMTt9BruqXElyu0HcHGAocvUZb48WltFUj1Dvj7FkWPGr1iHv6TaORA9Y/pfw3mY9nmXXEb+SGZ8Irree+BuxpfhQgiVYCAZ/KMenYGnbKOoUGUPHbIq1c/Z/cT0G1Ax4OreFzQI05X5aeItz8fLcnRyUja4genMnl9ur3LSslLvsRFp0KilSGzVwq7joJAt6lQY+NW1HH6+z9Cgjslo4gRDKWmPPvqoMbuRCpXpzq7tzhzfJRFeJYNX75c67EWfT/3SQdj+fz+K2QZPxYfGQeJN8A9aVNXkFwCTwhf/Hv6GfYR9m1qTlvA2/rhNQRmN/1GNs3IdVH6OhlSbiHl5mqxiiMuXFQHoHEmy89T2VBr3LQUUNOBo2VtNy+9DJ+5RP1CK2gM28Q8tOAHVlDLujG3dpsJZWq3wbaGzfDxvl0n4l4TGcyPsO9+SLtCJgNdzdmBGbSZVwM8mYPGIJmSdRKbJYi7TlUdpDbGHP4l6mEb9I9fLuzUA9RbZSwuocCI+IqjiPer3LXlwOLVO1IIZJ46usOn8iTQNTCtF61GlprXRq1wf1hvLHttSuxxGtOx9c01zbDTN9Uso5j0D1U1fi9NGMbuobtq1gmmsqgaIYxRSoKfGZhrE3Uj7TUbRG/nNtEUA9e+Bl41ATMfQdZhOuUNR87pW9ntD1Pk+Lb7XCuF5OI3GrlsPXO0fwvPSnXr0drZU8SinyF8mfm6okRfG1pOscYyHBs12/+iH5SLtpiSRjFuDDXN8mvkM9YEhj+v4ruZ2mUhiQroqoNyqTT3HK1VNInsDihaH8o9mmRTP4pnm0qbqwmSHE16vn4q3mZV1LfZDGofDMuzW1ccgtU95P40kSvblRQtxXoOcaC3QZzcU+uakFJ70bzOUSCN+WlqX2pVCUQycM/7gProVbwQ9nJFB8Itdpk8p33Z1mOVyD7X76QvSjv7XmcurJK5pVALZ6R3NVXK0r9Os5i7xDhlxIk7+hmhCJ3DmFqQGDkei+ZcVEJW4b23Pbk2DBGocUNfdqfIJyfhytWq2gbPK70dijn3f2b7aOfHO1Cg8GLojmpHMVJTUUGn9JyW7Xlop02HmG341bOs70lkdtWSrKGhmxdC64J8NWPMu6YYvsparLLcfQgCbTNRKzmEQI0ahJ2uG9FMb7MDJlWu9rEQbr3jtTWBbAoHVWMlCOart1hjbiNAFyaQa8O7Ium0fUWKbLyJS/mGW8glqIAYikoAlXkoBrzYnq4P/raiMADSa9//w6+X7uv39H+fVP/e/tfGPpMeJJJN8CMf9DhGdsFT8Fn9MDyG8nq+4jE5SM4PbEUMBSZj5Y70VTIu9rRvxvXAGuaIHlJYaE2AXOqkooVQYh5aQi9OWNSwwgZAqbwCXjvzkBACRS9zXJHeesnKI4D4dirfy6fG/ke7XMvr6B80AEvoeRr6UyHj8/Xc2MpoCglwtbDA2ss2FmJs6jdtNaNcR8KuRoQ1SeFiNxONt4476yZd2UgchpRjFgtytix11pW2rQnEHWmj6rCa692HM0vRMWKDmYvqtUAZuYA/PNDRPapdBZLbtdqv9zDllexeL6jZ9J/ew1kHgtpxDiWi6kDhBSTnGNoVuM/75aSjpVBrRn4zHFeLNAORXOkk6C8E1mfLw49QXykgzsH+hSU2PPI+HL2hrx4OwZncdnEx/gm2KbF43ObKTZJ6YqQ0z9mxGmWcphh9bxnLoXml5vCLua8A2aAUhETDUA0iGZPrDy3CoF/C/J26ClbE6YINCg7vgG/qIkYkO6EijakFdDw4BkwpHoNoEbWUgkZQlIsnB2blK4BBjgm3HPlDY1HAbzfKkrSSvUXw9mOo+pkqQaZfZFPCFWGS5tqkfEf5BUlQEWsm7HwMhRwgdxRufHdCkKC0gMclv4hZJrhtWdNHd2a98mmL1sC2lI0IAGbCympnHs5yYU5cwNv8uTalp8erQIixk9vkEklQ8ain1SSZATVLoDTOxTm+CJc3tIWi0HMtgrfrlZ7ShbqX+CcWoCQtqqJdqPLCpZpH3UCRNy65na9qWyyPeCwjAlfnfUGVRqlXtYFAMmMfY5EAksOoF5EARjLyGNhYh5ZDBqL1ALCE+cSbXvH+2hDrQkxYEONFMKPVxoFgSIOQ8fPDLuJitrlS8niftRmHXzTCVAsCKqAeHV234GQSF5gZDBhLm9S37OewnbaQCNZWM3D6te7C8NR4ypv3M/3bXMXB2vVNNxZo00ITvdNZrXatBS6xb4WVFKIcf52obB6tmHMSM1FTOqmF2YzV7KQ+s0+/lPcHBFuIsScicekxJZyaPxhEPdjHabtcZMb0FkrUOuOi1FH1/xlpDGTDRxrLzcVleqEA1mmKYxQcjQc2ZF1Lva0gLYOPjeBubDs0h6afR81y8eRpvBqWFzq/eLFP+UKNYUwgNnXbyyUwftnJWYdT337Qq0D5WSN6q6vS1WWnJ4yX11wtR86klmqviBMcxNi57trKiP5Nn/PWGPi4pJRzFhb0xSpAATS/WwLOLfD4rk3g1ZYp2FeL2f2a6BXuR/Spu5vkw4fT7HqNgz2L6YcCS9Reu1qUtuuV49cN2ZU/ZPkG2J8Hjzv0mn4JEjSOA+YzIV0+TqIsVbOqq6URmKUYizWcrUexUcP9drPkMpJnoYWpb+QZkbjWaiLyG5df5TTeS+Zj8d39ipbKN1A9sQt4K7raparYzuGdPII3sHvTnFOBoZwnPEMC/byeANe0G75fWnxf7ukQ69uZ9QJVTnBLN9eh1zZRAG1Rf5XQkIOAByDtVBRTed+WANTPG55axwgILug8QsedSwcrKHFqOrTdNDq5nfOaNmpJ/m13R03/yVkgT8wi3rZPp30ePlTNr9vm5Wj9z0sP5wNmMeVIdXSBx08WkjzpDBxZ3H4dAPKjwQAVRnGKeVmVYy/rK4IML0u1QpcPTngj8d6Od80HuYqNeSYlKVj89/Q+krOpv3OX/B2vA5+HC3FMU6Ra1keEKcd0hfgvMdoHfJgw9ElG891KrS1HukmUmqA4Yhc0YKvCTtgROnQEXW3HJfaWXtSgEUSy5WAnljbb/wIFQukWk4t8pO/behDiGe3XeRI53JSsChDytnuTWcJg1vaiqVvMvkltm4CncpPRIAmtQZPOlyTsr903nIHd/GFWr0zYpl1HNLCqASP3+I47Y/z9pp8OkwshjgqKlYBgBdlJ4Wz7yw2XYl3Oh+J9Xv7xRzTEeeutox3mLcsUpGdBrPxY6rhDHwUnpnJx+aBZHSvS1MBDu0Wa3YVHpJZiabxmuTOHaKFS4eWwxobxwE/Hj+g7+xu7VvA1YwajL+W+As6H+BX+rRRndXg6eCaHdCHKrS0YjMdUQw6tF29kYGlBqRwWrXmYCmkOr2AFlDC8GynKWUwejwiNPesM0xZaXMnJApNiGo08Qg3rD9GSQyKJU5WjjaGOKIVmvU1amE6hI9FmnjS0aO63UzsC5XX2sB45B2+jpjdQ0vBULPyAv58gkC/cojMYUSJ1gtqVVT0HDmxvDuH7D/OAbeQPJ2AsIfVY2PRiunWGLicXnfrURvdBXID9qJiZ0+nMmh4vAe7gobLbgeQYfYgwTqiNhY+PkPNcE3GIoohnp0ajQ8bhZkuuqO1lbgsmHOhs0gJxnMHeVPRBOitbEIc9xeRGn2Id+SMQcNBHbL5MOektFoJfKfKTTzuyFbsNblEJy04m07p+AJkb2c8N64WDC/20oe2umKEEySd3iCFg9zqFC8glYG/rPmqzpm20fprFd9h5Q3ZNa6ogparKpN7YXedEsqDzyod/aLWY+DwPR+Rlo80PEUzeA2f8lBZHjHaaXnvmTZqc0W3URriKuzOLNayEmjJXCRpI1hO+ivCfDR3v85OjAQ+vHBDmzrhhRhgDGmZJUD9Lxtw4ptxAzn5zPnVgZzjrcMv0mE9ScT1LCQXmKcPnD6j3CjsJIFY0HPwjEtRfpsd1OQJ3BuYnc516eI55dTZ5Xr3VmMyOAkyWUbGOyDTUesYZWAxPdTi1XV2to3rmrubzuWBqSg6YOY/ZEPVlF5+/RXWOMadibhL5r/PRxFf+x23k0RQln4zPXvb6KiGEiorTr2hz/YNyK+BymKQNhEhZlynuo6em85ACzqw3ZupBD+VKpmqO0P5HM+HRz1GFAGHnPYOTyFSrEDzLA3e+tsyh9H2kLkEkxpEEb9XxkyFPWpQnOQsFk/QlGkSKu+IBLD2vHhSOoIT5xQmw7AsKfsTKXm7lL9a+O/99Es+tG1+XbG3klKzN3XLFw/KibIrUy427soO8p7574JuF+ZTwd4878G/Nax+GXxo/O/CIdLZvaw5qf5s7dC+Ff4Ns3VP4pkPkQPPdEfoxN2Ttkt18sp26kDcy4igVVScYPYq5oYOXdj1nU2wqFdGNQqJ6ZexvMEYl0yJHQJaTyNP+dJF9hgB1HFT3Zl+cjMsFfJ1aVZMOiOVPqtSmWLQfz7HxGrvXZHdVUwq2hwKmjKdlZ4k6jnm6XLaYNRI5zW4TknBeRJbx9abd1zhijA2MiSRsM/ivmWBgPKcmERbFNFkY8twb9Sf5EOYArXoxajsxRlzyd813HmisndZQiUIoAKqpk/d7ZtoOKKXDkXZqgt2RecNyNlvkMF3MwDh9+YED8+zngKGn9k9YSJ1mJQgfpdQ00dC+Vaf1lNpbl3zmP+OnADV/U1vYXjYOfIkqr1hL16s8PK1IKbMzHXmX3Xx8pH2xTPN2tp5IgfudNNf/LwOY5wg2fAdqFG/tcpVhv4lFtsIab8uPwuQfUVJqDE1wCVv/HU5lFASm4acvsk9/5XtbgHAzTcI/XvLpxFP6jggGbCblF95OrKrmtl23nSNSON5u/9sfGP5pNqy1TEXFPU/mj5M2onU8toT9f7xAw/XibiLYDNf4/uqDbKgwLPMmSBVNLYRsQZXfShQ2bRHfvuJnNmSsh9nVR03GauuRV15A4Z4xK/BXsIj+9aMOJLNIBTsQOBr/v7hGXq1M+jvDkdZeA0e0R7uFg9P+lLYKvtwV5+y/7n4VTyhBn9A1SfxIzTdF2GoVXoVXKt3QuVG38lcKSv5cjUP0qU8ppsGG2uUP2JmbO5R2KGtbJ5eNC7iOkINqu0coH1Yxx+YoNh9kDmACtvpLGT15lMzsJXAh9Wh7XWM0/FjvFDkA7e262HjqnXkUm8zIzbIWmHvbYbtFqF/JCpZ1sIanXewelFS0Ujfc1kvb1M+CesaLNsYOlQPBTEARXt2L8QVHfGVSW5AieVd3EtRuCZ7m86/3bytL1hxPDEtuGKpv8bqOQq8xl+LRoaYFS+wTz8PAZrDIEroDtoim8y2kLGPdycCR3SIt220cBMmqM8vQsT04bcQCpRvqTqFI4Jvkp0XwRqXuN1gjDfbs0Ui/4PuC+VXxevqfWy3DTrmLQ+N4TEhWIQ4fpXDX27Yf4zVgSXr5OnuCoY6KCqcmEM1wJZHZj0GYHZYGu8ZvarUtOHcNnq95WaY3FTHf8iruXo5w+5ZSdOQ047iWF7el/91m6GMh2Bv0L0Gl5O6039o/Y5+akVZ4IX4vB13pnjkrzfkEDCydi+JR4loWDolFjqopigy3PH61j/j/903xwKmhjxlm32RHpnw6CMD4nVUSNlI1dZPZb/SWxCTzFTM7psdmv82Zj4tx4B0LvgDeox7nG/vNoP/ISGV0dG+LpoWHTW4BKneCEptkv7C322GFOyi0vFnbrX7hN2GV8fADBZrmCNyUQLjn06M36HKgXpxGTbSy80GTxLI7zhqHwrupJY1rn7L9Le3YX+U6jBAc4gVU8i/X3D8RtfCvgCO6EzeoEGftnmsAO1WeqSCGK7b9tfj+ROmuHnYQ1wt7xeW1OJxjfzpJyMhiYS2RbBU97WLU52rXzORhdC45LHmT/BKz9BWkJ2VZtO9+ioTKh0eG7YTDKihRkbkqXHgUSwCa3FwWn86Mz6Aq5ApHN0osKw+99wJzh10llaxOAxNb3enAWj/ZuIo0uKuR/RcI8/IY67kpI8DGOkcBSU9/BoYlQTHIjaPaeLXfQkl1ZpJcR7OVvi8+xbXnWDuOI7fEhyZci3231gko3WaQCxwyAaWxdzptSXKxxjIVpmeYJMp8aD7eStOSwM7v8uHktUg1T1AETMJ9tbEvujQ9i7RdL2JxFpt2otpQsl0o+v8f48JxCRI7nd9cYYZIvqspq03G+4sWENiu2DfzzrXqAoFr5gmRb+XD7NeQY6G2T8xaQgxkrrAY6Qjrg9HETn4hBrSVDxar61GO70T/XjtCbfQcdQnsd+hcoNmMf79ZsxHupWIZX7MeveZniYw5y0X1WVekQ/aEQuMkBaOCk3QFqxH2rh+aIVIaOAwTGWwWF9qSntDRRDHjQIQbTkcFKisW8qoN7BlimpzRxwvVZFC9qkYjdgKbUxXvGuMj/kgHckWo7Juan5sFGgWsS3xEX0Brey28amFnXvNLgDxqQoN0EkJbmkPlS7hY6zlX4l45lZY2rFIshqgvmtbnVfDcM/lKVWAKnbHCFXQAz2Fi8evB8dv/qQ1P5xcGV+HhuwmbaX1hpyo4zJPyC3Z3HUzE98K/1z5OvzTE7O2bgsMSZzw2+SpzblSxuAarxhtbXhUQM9vPwPIW+ERcsYngW6tdwVbjhflfDl/Y7xzmkf1fWBru6Wf78aiGuBk7PnVbbSBTCO8lzw0Rm4Ss6JywM4NLRUfHQoFfepLLrIcLP2dD0ToTr/IfOBLKfcmU3Sk7Qk8e0fmTzAIvyPZ8OxHG4+GVfYRX4Kdkp9EKfEMvpCVyzTswyzHBH0OGmeyWFHGEBZgETgZc9Bp0YkvqMIrPTvb9BDeuVzPlI5tArUPKfYkvFfh1JCl1sAh6205cJZSiD1NWF9YYs44D483fw5ggaHJag77OWtE5eETtdY1dZYkIyTylTIi/YVqugPHyLEHhZBalwjS+y6zwh2aFEJxZ68j9e3kXPpAF38TlJPGyyCADjzrHUtsLZgwsiEWFth6uFd0+VKJTlfKiDBWFIkbN/VZpz93DiDCM4kI3K1nW7iTqw5r1sSKAXVPiT71AkoxKdbwgkY0I4NQlF30ro/ntLJbssCfNQy5HA7CArrrU9S7jlzJweJwBgVolupoISz5McYOjCQaPR0cSqc1MJzIVahR75XUFrU4eB82ECZMqvGOp8M6BhcP2eQ04PRDwzR3GoCn6LyhxJq0Ys37ixyh5Fety/wQPuAVAMtjV8jN2JJPxGzn3znTTI4mJKhTzB8eErhzCz3KmHfs5+j1PgWjcPljHp1OrPxvTU2ECYi4N2JOpIEr4zHuo0ffhpEe8CCoBx/uJLfMJWwPN6S8GQxMVKNEJrsbIZfPyT3ZM7JW2TiF0ry8loYExHrO81aTkYwja/fF5vImaL3oxFolRZgZtH9XqHaEKv8K8XYnnQ+0wJ86bu+1xzJybTBOhuFdvQRvVOJap4yhqC5+ZMzJ4bOSHtQCyF2gAk6ajtsuXQgWX3phnPbKqHmd8eTrXVrCDVkw34H1V4f2WqrYj+6AcaqvZNwkiVZinqErXKoXB6vQM5EjvHFj4UwcjePRIg0qLQTq6//LNeCamOoecdpHSVNLkXbF5TQc2zs9AV0kTZQYaP6U7kjlL8bfezEcFlRheMniIsGXWW4L9GpraVfj/F9aeGmdjrq5urMWaATSTmzK5Klq+eWavK59t6vWxvDdaWpqtU//VpmQrwTmKqLSIFkjpasyvaCH1LLOOpXucjcgNpcD99f0PpNag5oG6f2bMTpdbbEFmaEcZoVHgQfw+1SzQKGHh8K4Il+hw1LwswurZrzyIQga2D1GxCLBLlwGja5Fn+frWNEd6TeXzYEzrz4oYiI7X+9iB3Wx5TBIHUy/02jAmnWPF2DlLB4asHDo/jHTexE5bcnLLCJ0yNZct6DrdTWzjLAlhpDCEc419zZx716rYMAkj0nN4WFnDUR5ONI/W787W3+MzJ+ZURHGcN7uCoSr9NWpgRdjHa7SKc4GyVBksiviNJ5XFtpO/yjuqH6LoeTXbIkbhuIuOwXLBNGR4ZxK5mkH2ErnPvqU9FQTm5x+IzUd5tZgDGW9f/Qi0uaypXJU3VGICF5zOVuK6lxpbxrR6zfdS2GXtwBerZ6mnDo30gjFV2K0YKOOYGAX78he21v9u7tTWqTWEJfslUsg6xYj2Rgi7rHWnb+gYUC+lIJXoV2LvGxTuE8EbkSlzkOJ07+HhK6ez5lJQJhMhSEblweguKwsUqZFWVa85koqo8f0Xd84qs3uEhX83y9w+bype1AhryajnDLSUl7t9zxfbBh29Is7/QEu374X3lobw2PnLy8h0+86IcWqb++QrgkmFiGbixY5lQTq/Eehckh4zM0nPGReZevwLjxpLtu7d2IVZ2fbpPMGLnO/qcGXgdAULDKXDosGJWxRzA+d7nU2bcFygp9EGfUfSvqg85U40h8q5lULLHmtnLwVU82xZ+aqgA5IoVrWALlEV5evVDQk2eHIrY0zZlErPZOy47A7Hk9NBCpTXuHt+WZyRqv6qIEMG9FFSLrCm39Jgo/qapktqqWPsNz9Jk/dogdmJ5ZIH/LnAHjfzRZ0y9sPW+XhUVFXziGaEN6MxsBMILpVViF+8RB2hNPPrb2hliSf4JiITSIj6LoCkxBDJFcbDsF9IU6Ay6avY1VN94U1ascJ8iW+fMm05Ylfkn4puUU4ER6n6WhZhfIJinFU1+iFUuOO7Mku1pi9BIqYFzeWcVBElDdc1lJyi9FZKTLdhaqFHTd6Q8t7jLDcU1USJxVnpdySvzykZ67crf1STvUlx1654QFeSp2u1+qT6Cg0Ax/93/XLc9gKP8g4Dd/IS5eRAfmEAluJlpY5hnlRWszdgBs0v0JFuBJDnm9KthFg3ZGzlMzcdQzHmggRLspoMZbdFYEvOOW2n1VXj7GFTD1XBn6zxRk0N832v3p9k056pUUKmLDOc8nxFyzhnVl+8bOGMMbPUySxwnRCLfQm+TVyTXB+Qt4asaOuqp2FgwJLyMU30If9EVRa/AChvajgsYyBziHkouWRAoDIsZsyc8P1X2Q+Xkf41kV7NgaSNHmw4BRtHND9qVAf6EXIoFylFI1aOQz5VqhMRP1hRMSdZiDDZwzRK8MLn983VidsCvnU284Z2xCx9XuHbF+5Tovk7/MDoo6EA07La0T0YIFG0irVvPe2G6rAxRq/XpaHMTpOToKgWH0Qzb3EIo+YkYK3xCKcbcaTucYeaZwRfzjFAhVRamfuYsr7Rq8OWIZIJUydNO1DSlHxNFYjcgCMyO+IHWjY3LxLRmreKfZkZPJ/BWOlUT7PPPLaCA8hMx8parZ9oM+0KwZYxDEa6V/FgmUD80/IPo3MjCyHCVR8XZZKH5+Ui9Jp+5D8ZGdd5BTBX5uobugw/TEbDFiPGCTNEyh5Fvi1HfRON9urQCvMKW+fLYEv4wccDJpufYXsE1BFaW9/Vae+EnHhqGqRP5SVTsilz6cXFGdSRIiijYIlvworuv7uhlAO9mqXJ9+cW9VFmHHfJWawjaH2Qk4pcTr0CY/B/77PI6Fo+FFP7LpHbN6ZJX8974jzfBJd798BLl3VIVGMoIN+TMxvgc2NN9Rlkp+JKi4v8q7HqTE92hSoMq8ilCcT4+cUYMNEkxw0KalqXJKj+yPM9DazD95wA1awkZw+LXXE14lnk7kHombggTX11NntBf5dNUWblQyDd8G2YZCgV3gBogXYtPsDHxGm1i4KFa8MSm4L/NI83AJkgeeZAc2sCBMWjQsOxEhGpjss8zkF5SU8r0xfC6Ieb8bbK/eZ2YZNWDKeCODfSWQpyW+ks9/qVsDpzabQ0SrNFpTNJN/xDlh0zlQZJaZxTYpk2kPbyNUPi4OW+yzH9z548x3m+Z5zOwX/tOCmFTNRuerZsqm2eowbxa3lSDi/7Ph+TzEUFw/TbWuodL70ZBsxvv7kuowqmmC1tyJMi/E0PL7UMzikh/Za56zBdh4Mqb0YVWFACuDjZ+uqDl2lPYUQbY7HAaJ0PwlrsLaVG8lQQ/uABoYvx5JlvkbW75jITRrTfaL4V+Bx6PY0vFYSy+GTuk4ebQDF9xUN8qHCdrJ/OvsydL1qovfZ2MR01wb4w32wbOT+9HJgGbk+1eNxAVPRjzVMlhIEYkr2hvIDDVZ0+EnN1lx3BmiXNZwNQLS+splGQDacEN3fi/hRcMAHjjKOENED9mi03SuhiVpuVsMQdipmgTTqiZOHeXE2/B/yeasWSt+56Nzx8o8n4e2/arWtbqG8nc+VP4HH2ReW++QtAfqI44Ve12pIk+O4vA1SE+3jZ9OrskVruA7rqqPb6QRe7lf0TzgN/5XHFIpLVVPMbRsWSfxlPYsqkj7NwBKcs8Sroja3xGQ5m/rLBGnBmMPXoxKkWB1D1Vy6IkRqL4LBbYQKsTxCd76myMGpV0CdmbpEiySE8GR7MniBLAFS6Tz6UxzU6rkAr13CzOS6ZZDr1peAde+P4D+dUYklo3jZPvrKtSik1ed6Egs1idblWjb4xXgrpN79MHhSXrnZCRY9JKZqdUIhJiYo0IHsJQ2EoUXmZ4ymlBJW4xc+LjtoDCjSftx/3O2fhT8StCWc9Dg0lxHjv34k/I0N5MVbuGJ0B+gy3pKDi6Z/hWM9NG6d/MRrL/EsOTR6lOD+bvwWasIe/xz54OHZYQORJ2u6nLBmexPqr6O/x5Szm32Q5tjmL/VExtjCyZ0WOya1wHXl37qQiuOFxI3T4l5WLBK6Q+TY50DahA51fHB7EkGyhp+gZeosUBg4W8ibNVFTCAzZt5Bra2x1n02rVPdhiWJTUQ6C1kUpgioVoeHaUA9ztU0fxBxv9O8iBpDf8qzND270AgPYaruocpFmGvipHrL63bo37E5dn09+GhE9hXRDgP8BbQQ5mzCZ61vhHp4Ti048URhLDA5hGPzOAWySWKdRROPvIsaMsTAbnJ2/r2ZtGYn+wYR4sN90AJUhXIpVRR9jD4SyqvrsX/lIa9uOjNR5oxGfE0DCERYXgq0XJJcnXxRHPv8zWqj3D6gqEFCbzr907wgwldbUY8bt9+6V8UD4WOvA/0V6vxR8f8QhBDmdgR5VcJ6nK6IKqOqbUYikhmqwXFmBWzDj/HYBVOynwp2Ibp0oq4lBqnLB53UvxvfBgdW0Wq2RGOma6znACZu7+xQoVrK0j6jzaQO/QeLmQ8jWk/cOSDM3DOdnephJvL/NC+zLNISZtYKL74CitaAN/9Pjh35ZRTE2E9+cUkYbBFLdSyrh9u1JLZ7s/8r7t7H+5mtHyQYUwdu2UfGVFjJBJqIGhiOgWQCpyBRKN0Tuf7632/E3nPbTfLTH08R7rRT9XdeB9ECpoaaEVmewgvIUCu9PipYDYJqfetxyyHLZXyuNOywx8r0swS0aTCJcTZoicFp8pEoqMZf2ryY1RN9Jh81M7kh24FdUSi1D1eHyc5p66vVXb57m1r34uyqgVeKZda5ardJOUU40it7nIxKGYHxpDzgfzx4TZc48/uKzLioAf1ycXDlIs1aBAL6vIaJ5E6rLoKX/neyozhmU2VB02kZCbzv7j4ycXj3MSw4vOFkzih7mjSq4p/WFCH7F22dIp60CDZburpM9AETCJ84mGY7CO4+qy9Lh+K6vYag3mqT/qI1rq6KfXjyf1mScTydtNdUNwkTsnpPoCqM0q0yGJNG7HSZujupjWzyWh2biZag+yjJKSwy5xN2gpUmRXIG0CidBqaSqTB3PohjsRAoV9QC0ehk5hUfa06tOzqyHpC6v3wgsziRahmSEWLXeDsgVZRLpATW7zmPLS9Z+5/kI035/NBTUDVXiT8w8lOpFgR3V9WoWjy9Sj7H1Cs6wrLdwLlDf6bqsmnR2X9b+kVIM3woNi1fe2WvqR1AwyOzUcHomCf1dpv0k4u+DM+60zAA4eGWkjkshXVECUksyN85F2OcdBSYfxrRM6B8mwCWTI/o86zeQ9leaoX83BwDClBpQvWA69h7V2Uon4TfzrJ8Jx1RHNvQdMTLcUO0KeQzSrC+0FOkJEplYgR/PMJHrGpaOFstW1YuUD0GPxdiKDvoZnsBCQZVJAHco9cTWx5MXaMV03Kf3P+QQbWVEOIa0wJXVCPBiG1ISa8avZ4RKd6jifLmBGBTCdgQ7b4AlRH038uABPLvgtYQcsbhjIzG2es+YhncVr8M1Gj7YvbARU1e85LzzVMsF9CAqcK6VH8oabKQGstwBdZ/c95p4Us+oVeEff80d+dY53L/NOdHrMIWELqzW/fgC+H7XTAxDKQhfYLWdgcHfzlHpqLSk+y1eMXFat6tmcUqCMzOk89Ncz8vMF+gxepHAo+lSnOi8pVMjK274dta/2w0jhGU14GPpg+XR+yfERq5RNvUv8PJq5ZLfAPQrdboViFNVVeZJUt7gVak9Q82TkeK28wcHa43ZESUasRTwnUKollvSl84NdZc5qg/2FUMX0riMJPgh1eOBkDbrCE+pBVPIAqPKUarUV4UFadNL7I+/jQSYLM5WU0bSfPIYljqPWNbfp8angSFIBmanfv2xGOLDSh3ATzdlPonU7ML4TKfyaGi8RdmyaML69GCicjywO5Kbu2iSj46o9ChoKM3hfFIl1D6I0KwQf/ic5HOA3hWzSF8iScbPrziXlrKd1Y9SpCYBLBsn/qRb9IEd0iGJUEx5mv4V7QEBrTlRbfIOplA8MQ0kylE9WuIp25nqFh9CO/Aoez840PvxpdwezpE6iJiqPsq3sTygzEosK4R92E4JAYx6b0+bZQmse/VsrSc6Teu8bfc4IxThJV5tIJ1bPwDqo99UE9WAHIBYeEcCA1cCikw4UVTrHF/+Jx/IpxMaZ6zbFhj/VcV46U3GISL49X7OU8pNV1LwqoVkUXJyEP+9MBEGyvPt7wXb8kcVp8wOOiiwbpfpzU3ZIzXGsiul2cPKsP8MQgPA7Mr4YZAkoFvKsMtb7DO9pgw1yBz1OCg6e6x0SGVCgSUqi+UyA8O5uwozxz6y9sHJAWF945mSmjL5tJPgVv3W+mRz4PwID+UNz7DDA+P5vfD7u2k5M7jUOkz5UGRszMaieqEry/SJ5SkU9d7X8DV3H8LlaLFtFjYL8At62Qk9AwxyMgtfpAspAMWars3uKnc5XCchKOBR4Yz9YO3N+OqOyKHm7BJAT1xroS+F+Q3heEkrzsyP5bV7vU2yqirIf8n4qXyULkuklOCKhFHhF7IXTprnI81JOVA/d18YXoU/EaaLdoqV+LwpaMzow63aK49zPzKYha86dQsN1csFBgY7+j0aT80wVSCAlp9V8FrifK+vZSsCgwINW7iWQ4h/l1IClxH9knM+ADw8jBlIIVDCmQsygfJYqJiwyeU8zz5ogTU6Z3luTbDBfsWzvHLDaaOFEXejLKzzqT4mVT5HwroHdddBIV0s1HKf+GJKyozV8NGE8lfahpF37Z3x1NRIBOBzjZ42Jyz7gpDDUD5Yi1PFE0Qh9jeH97xaBgNEdsPl7COv1UtjX5ZWG0kiUQBzkbhKk8Z4M5VgXSRZ8MRSED29FnMuEQ5PKREVup3Yhhnculy/65JGLMrelDrb7tecIlizLYdzeXZJ7G5xEKK5u0lY5cN2vdE121GGIJDdZfsg4/NCKo0LsycHxr2KwcdCeUTEa5uhFss7ETx+Y32c8hPalolmB4gyPeG3Xw8q0gzJPGKm3F7D9RwVKASvEr8bYvCjLJ7EanW3j4d0xMks0xqc3Vz1duFz2nL1btiWr8CbUF8Y2UHKjdpTj/EiFEleG5qiy58+6FmThaXK+LXoBp1nNXzA0bKECJzB/+vecPAUjgAF27lPkGv6eHvpQoEFtEusI/2WUPYUasDN0oTeG12w5lGuQxPUhOSoBIYwgyk/N3JXpuebBgVj8msFeUPvINnnPa4sJVPB+W7+6+8bKHYy1giaw1kQYMHoq4KwGP0zFYO5cDD6SSUrVTAFLYubjnz4O0Yv/+YEIpzr6E/UrSMahNu+oa1dwf1Rr6tWAkcJqb7FYMd5T4YP35cgb9Js1o16P/sqmaS0nv/99cOQJx+CCnMJTUJdhFtjOvd4LDCLP84vvc/6YibRdEptPQhtu75LveigoGpXAIofVoAv4CPeI+t0gzc65BlULWbBLihIkoE0BXC/roLcXCrzf00d/xo3uGu+rz+9NP/jrHzN/MTV64VwJ20nxOpoFLac/swghpmrivl3Siu9OkX57qSuNLQRV5fwZOZZC025q1ddxZA9rGNEcR5uLpFgtacKaWHMayz3N3k8XAbItO/jVKFKVISIDfNXKjYbVJ/Zbn+mxGVTtlrAUeqThQvkWiucPXc5rksHh7Kt/jeR5H50d7C5ZqUDAQ6p6NuOTTPKcJqBhMsbDq4ddxbhrm6Xw8NiJj8FRENgUO+CP3kQhDoLFCnorkyXJCRfhlISgZ4onB4x+eJ/hadeS07d5O/tCU0SfXeH66fd9S2LeZGIJWDCl3e3AVa7EM2Red2YvCv6EsKMjIZFTUnkdYU7j99yaobgBe0IOOZQZTsJ24vcjQ+cGMoHhy3Xto69HwaBmfrJdphEGiX4YBRADwjC2Jv/CcrRNU3jxa9BJ5LtLM/7O53lvj1j3Y/tcHsQCB48u9Qaz2e46FJP9SXHAcSAzaQymVi8RLlslUeYNkhx8OjuEqyu4w2ejtf3b8PHqWXbv/n34a4oMH67mndkKRhJ2gsfZbRG87ZddGJ+MO9yioEm/Gp//EEn2Kv7hD61G7IAhEpac6FD5tKQGEOFMS4bFZKBAMGBbhru0MACpGEiyDIG/hEciiNDeYY/SqH85q4jsUceSdXrddW2iZAs8LpM9PusHyU7XdVRbF+FaVkzBvox9/RlLRjZRWvCKwJg9YQCIl3VzHbfnv3lsLnMQIpP+LIyHxzpL6TRY5oqMYE4gjsl0CzFsn0s+/j1MyUwkIDJXZpz9hdpYRAJagbeQBZ0awYht1sAWcPfDLaZD+vSZIMw/26VT2bcFlr8gees6f9/diRoVzgEngpvMy5UHQHEokjhxTnYfLnASPfU9Bmbo/rawR+AKHXLyhIAQXULlJNlN5sptczckmbrEh3cqOYqd1dJ8b9Wn94+DXptrOU0aB2BrL19pzDX9BU/GHukojzd51pT0h3EqHnvcLP1gBugLOZKXs3XgRNKyjhrvuzSpVnfhmNgO/dlFxdYt+reONO3CyVdavzypedfVab0Ev9O0iJds3+hZGNPMrRR753FzhFBIS6Qhh+uDHkJnFs1VJqlDmd7A6MqQk9H2ecskd6jWzY+hYR9Hl+bOliWqZkPqjG4sS0Ch8ZSm6rcanZ6l3qrQCXaQ4YZ3x7BR1DbRrm3YjqrlJMVgvR+yLhSuEGPSUheJZE+st2sPNJA8I6sOw303U3/IXK6zabwdfM8PFK41ZZ8VS+LNO9P9p7zaYMpnoIyof2G3py6I8/Dvd4oqO6MkxOihVt9ER5NyuSqp1b7SJb8PzKV2uwhpYIsIwkmr2tyDisD1rSVMd6Jx25j/hDT4Vf+kRaTF1KE++M4/N6OW6dLoRNQxuXlXMtzzZM6Ff3OePhIdFqNYHiyfsXaTvkP1LHFxQ5rwfXd3FU5UP/lz3iK2CDahLrR0sIEUIFbIdSx99wim2xVEvad5txqM3Krn9Z2A+drnVttSr/OBAVgi03hmq7k1uwBx7ANdXHlga/bAm1jdfADXWTU1beasF3mUPELUaB2X0/V7jU46N7WH95G8lwhY8aY5LSxOJohcczS82fNDi24+I930aCJcGZR452tLsavYfPUs6aIFZnAeEjtxQ9htYslfzqgxRhYD+yLqV0vKX65nFz3IxftNuf60iXK7JJtLtUy+UINuIyMowhmMy9GeUzf67PvBv8Yyo/5QWcdKwdrXRmnPO/Y23vpvLXbluSsAur2AW8csu7T1yNr4aG0oc/Nb5mT9FaobrIeaMCFWTedkitt8fneknhxOSx88bnLQEDGPk6hpWMN29tLZQEEXULsvEEib6d3ndyipLxSVeM9yzVXt+jK3F5rzs09Y21IDYZxMPTLXMenlCQ0ffT9mOOg7yHxMtiB/53fEkrHictGDposl2GHMO1pVwE9thowNcI4yxwC6imXiAHwVqPhGAiYO+OsuQp8Et9ufz+O7omcCwhl0Mp59WTGUtUbDTM+5oeli3iwfM0zsXKKdCBk9wwoYijSAcNu/hE6iHlmVqgp72wEX9pJkwcbKcXcrgOCzXAMnBKyPVLgXwnZCqEyCMuAQhiHJ997kxnLZu1Yk5eryb/9R7nlqPiud8sgReQKKjI14seMy8+9wezaPDxOtcvfEC2w97XSVpApWSgOmb109B3UP6iuL9Xg0mzI4c3h9iWSQPQgg22DXW+JzXKylcXzEJ7JulY5ZAc+3WhTykuSqeiOeCWJK96KyOTlwkkNk3PuRxp7QYSYHnBIoBN5L3cUhJoUFUOc0FFxSQ2y8T8UCDvJImDYzWKm5fPJS+3lSFAIg0zkEHC9lIGYRImsaqciOnnu6PyQyOH3k7ZpzGwhJBqIOvO9QTI/9HFEFad9pegTUeUyGkLeKqAAwi7Zcna6GtSwP9zgqQWLB+ziHHDrHr1liJn3+7g5WfQhAX1A82moPWwUtDfY0AI92k+PkfbB/0I1fxPGGG0J36GB3cN+HOkBppMSasqWF98Y+Ly+Kn847WMBaEvIKw0nhpIu+u+cSzU9PHYrPNwnzUMLFQWcREct2s4K9i4ZE19fzgUp0tNj/VI9mJag3fC8TWAn5pk1vK2KLZvUoNl2LdsprZJOOeKKED+ls5ySgZ+EitXQU/tLiotAG0qn2U0+VSPIGKVikntB63Cn7JV4bArY7ABEW/UWQ2KDWjc5m9YsMBHrP2M0MxFNUTX4e+4XhGfENIw5hbrE7mzc20jrs7K4CWJosHpg4eEnrLTEKZo1gMs92QgeFsx5uTIJ7aQx4p5oNEzV8N6XznKfAv9I9UCG3lPI0BGypnlDCZTp5RZCzm/hWYE5uxiMymD8IfxQyTUFNR9F0vH0LtSPcQZByRYgbtD4lMdvCoLGO8MOfs9gsSTD0Ilg/bCT6IKgxdhZzsG3Ofoedgofp8dhzcWQhH5cZXmyjrE3EO3vR9RnP+WBP+gCOE2Y77rC/03PeS0vNbx7zwx5eg073gN9gvN1JCIXospwDR5vHJA74HXUkh3Ua/TR1Gqth/zZMwf27iUCmhIdmQmA6X34qnrbB9nLYkOjUwvbvGhJ59jUEtzztPT2VPD49GqpaQxQrDIeui/nl5ooRBn6xl+vffmoE6FVs6jwjeUt9EdsMEW14Jmx9xBy72FUtNIovBw93+g471k9UpKnL7vaSbplDVrNtix1SA1tuDTbp4GprvLfr131H11EIjiLsAsJaz51tP4uYeYmwyXIUXZp9Ed4byRe6RS7bpzi12NDDuQrfZMMrvo6wZkWd8kv8UtHFuJHBU02nZBU2KOa2wbBluwChjA8ItBOR/e4N8BqJPehxjUaYbQe6rt4mP7wAegGLFRlfvogxDnt4jrIkFnuoly4XQwzF0il+9heeaSgttJdV4SkUNtyI+8tlrLh3DvA9/d/B9wqgXMrjJRAsfiqjqtBps763uYCx3vJEf8XJl+y+1THBlx6mdG44Js2G7G+xXzysKZwMBbbdy+iD6BSlJmyBOjdfJy4tazzY+Cdc66cGqCnxBqWf2f49TDeQiOtwCD05SbO1pgHs6GHjsmqQsqUbiGNP7aasMqxQEfU/VrLHprf38d8XPS4dMDRbXolnKsT9MvN6VeMa2rJb77qcR57YlXKhNMo4ZQviBBZ1Kk3UvUenhrrPcg2N7WmStE1f5FF/KrGvSGcZPAJ88c5AbB6eHLp74wCxYdZcW3WvPK7MdH/Gp4FhRqA9w+PSthhp8ZqW6XOxhQPvafoXJxPiugiv4BPaenYM61ZgfuFUshCVyHmnNxpKoa0Rw+2TeyXPSXcYW7EITXilM7oUvOe3EpRBK7/rOMCAvwLDyyOk896OpYJgDs56IDvoAcENkIgOuHaM2cCY+kJ/r7eA609s6jAtvSQmKfa4mUGZwq9Bkq7us0aHSOiFO8QKR/WEIG3WFiU8RY9RD+qMsjD8N/P69laouoNute+INCAHxKWUzF4RlIDmwv/W1+RCuL5Fe4Orxlb4T3HSBfCDcGmgcSAZwiX7DeZfZ+gsSed7RjmIqvVoCMFCfmJvyoi5qQ0eVQImP7qPJv0Wqz2VZuhl/IYuYE3GCUj3ARKNJ6Q/NHuWY8ZZ+CTs4z7o0PCEzp5D7RKYOFbOx8EaAAQ5obUyhuA0hKbDjCqsfpY/hzya6fnFRYjZZN1DZN/WlIJUXQX+Is0ipEuNrzVmDvTY9y/3n8z2J88SLMH+0/F0azMpeb7v/c6jFvhKm5Ylp0alz+5QbfGrTPTRnYgLo2Q9hC/jv4MHDgF61HHX/ByX8wGIKuC2n9FqZ7TaeqKrnVED3500c0jiA5gPXC7ydpLhSkZUuXkOe4LBGzVD3EA9/2fxpBVtY6LZVpHmcGbmpTbY7EhGJ595bKrt1BXl/7WPwZuhTwE7aoiarltb02R0mte6zfWztabsZvQ9nIxASvmNl3H3Kq0+c/rXnk9Ghz3STPPRyRj47t7g6zqRqV3E/fJLzinErGA0zZzkHAS5x5qLEGo7+OIXyYt8X+XdtjkjF0G9WrM10rIICGlv8/N/r5e7t64nsISTgCkh+mFTk3lkr0zJ5F3oz/L8/zlGAi8gBxkHz2i49oz3W7EF4qQ5eNdULHB79LMgYEW1lA7GfsH++HgadgRl+dLUWkRYRMiIh/G+Ycj/uCP+yIMMq1gh/FD50rIyaCxY6xuIZY4+CslZinecN2dPp26otyc2pXBG9tsBeKmY8eBo0pmLXEvIWkPcnlfq0p/+P4MSZndrwXV5cpDPqXgczTXksLPBrNyUR8K0HB0HLu8Dsw2K0uwHJrjUoEe4e9ZJ9WQVTaGugQ6+5gXq0KTfB883sDyHND4r1cVkO6kuYSApSL004kUZJLGp1F1vtw3MPaavUjr4wFmyk5DQwNECiv4AqPXdk3sujijGbhm+gRE38vDZ3fpdmuSzeIb7J8PxhC6GV/WIkY4jOVD68+VqmR+PFR+8UAQCWW19KTlOGPj3X2aQqhXEaM8dLacglFZx5VSj4P4jHT6OBZbjko5Yb2NOsIzUecayeZ4s05qnqGORp9tnBXpZKG0sWveg9Kn4v9aWGBUS9NOwNhxk3X6zsMqRH+ts+ra9nc8+h1tmZAhpgbc3LPMcYlWhgZXXQUsF1FPj7q4OtRFqFTHSIZ5/cyUXxLPBrBJVF6TccHXkLEhXuyLtRkZJI42sk0RtvqI/RM/do/aqv6OYKy09+BPwxAmp8UUsTw78tm+1UwtXkmjhx60sRogfYhSa2He3ZMF6Zi/vaUGuceqOZCzK80Bgm7SulIUwBqRglm2By9P/IGkfZkAAJa8XwfNE7y3olhHoPu2Ech+nI6xon2/Q6XJU+lVT5TVUOM/06hOuqlYxjDqZWEZQJ70yKn6F/8TcmybPPmzyG7wQgy2Kje9Tzt6txjMSmygecS2z/u02721AgSC4bGdi/ZwnUlnQnrJm/Z5Cs0ASFgj2fFHd9eBXUV0Hz5tl/2TQ9GyB2QTN3pCambRteXFsKZMV2jBKCEgDVovErCv12ErC3Blw52/Mb98UzdyvWM2KIYaCXgAznji/g37MV04y6xx4GtRTdSmRikZGlWScdaPUMxbADM5dO/IuzcEqw+3+WnI3iCFfW2F9Tp2zfRxNiPqHM717FJZozAeYKPoTS0y8Ggf4LBehjrlXYvJgdNWHSx8E0wvbkmCW2H9c56auYwy+ukZnu2ObqsjtSfhsVkeONw3lFYqMzmT8Tp8xkjSZ7bOxZVkTazLq6wWnMTREo/WA789mSAoN3IDa6jFkHe/UmnANgGqQWfMkKg23lqd20vKoGaOqPNIgURa/V3oNx1CypNhfjZ0H23uKypan2sitDM4L/1mQVEhPJSEe98hCPjwFXAom3lImvctfxe0DiJax8b5i56UYmjOghbhhtUR686u3gtZFij3UgReCWysVpKxnE8lVmibjeU8A/hf6loyYhwv7yaFR0r6kd6O/fgubkJaqW3JvCCR+KTghsSK8YSHeVspwGrOaJr1N9U06utU9LKISzsHh7ws6XZxADnFF2u4Ksh5ENUSdxXIEHROrCq8PjBvREgvzvF2hlm3tKfQoODe534MNXfq+ehOIwJULa7enQYqZEK0Z3n9sGnoHfmUp2C7K9RSc425YaCtrSmzw8RK8tqSvQvFY7ZaQAnYigEu1oV6Sdv+z51wdaR+0bZXOrb5nezHSiOi+beQWQK7fZRMl7jBiFWhXI5DXZm700KWp+QHvrt0RE8S34Quf2zq4zW1Pa7r9nsh8o7q7hRh11y8uiTCByuALiiAQcrq1aUR9/aA52hTSrZ0Ix4MYjfbuztbjjQ2f2aCrvOw7ug+n5H121uvBWqKP45001AwsdFz9mE6MziZdlLIC5LH5TdW9u0pod7qzGKSs++NldgKtbD4jCmOmlaOjrKNvpIaF9ne3jFrRmjS7uVJUwB6bLbipW0Ac7D6knzu9VNwayg22EfwLLwUeg6911pPwcrVfIvfIUqbXQynr4H+N4QOap/S9sLLUqu9owaOUD+ingpwYDr4Gd20N9bCfisnGHUblZWdZT322yQc0cZkDJoDInHoZlD+i83ge81M1RlUymPtCvLpR+HMoJvbcG0XlR6S5TIa/5Wl8R23gdzExO8E9W6ZglRFJ8pPUT6lxEswsKJRxMRpncr/B73myXVCo9HuQThhUaAajJYrW3m6s+ZtSA0NcYe7B82uuSxzauPTvlAVGp+bB2maHVbo2Tm2BnExOCQljz1L3JwTH0dZf1GUTqDtpMlxnxKpuelzy5tTF33LAR2Uu3rR2QDYqlqahWgZ5A4oOE4XIHy5HJxfaeLMIdCdm2Ai9AG/TsJ7JNv5HWhgivvgDTWIIV9uQMXNTlgtLFPEt1XkrDRnUr8ve3/1sFzL8DVcUytuQGWyScptPL0lSEEU0Gb2MokdsdtAPQOk54l6ta9IUvW66ClMPqnddUGxzKhFmfeZq9HVgnpGxHnQHM8GTUY7O0clmbb8baXT/ztVhmtLTljSKKYj939MU3MjWWUbqXyv6ngOIX07FbOw7CEJke2qWEKQyRNnW5KTYEJOElEPgm2Id9SUhgFPIt5VAnGKg0xVS31rG9Upp2f0bDVOT7KD078T7LwloA4jYUBUUdXASc5P4p3iYaIacnBSExR151vkmYY1nKnfds9znjTAN3+P4CRrnejFwMOSvCWAvEHW/lsRb11/HAT0jfOY3cY72nKu+rqTmy44IjKZTxAZHhPHD38886D8UypDStSlEgIc6bh9F5/xaaHehp4BslUBLh3s5sAKRp50bQ4GSAaRT+et8v3/b8RxUR7hGlAfwkuUWl4CG0HQaG+5BUa9FEIL4IAxN9YlEuHE1iPGvcv/hKy0jLfOQyk4TY4XLGmtcRiWvEkhBu+muBtBHKsUGxVXa1DtsbNzRCwWTkeEvitI6DiSu8M1RQNMpzLSiEIrXJe6/FPwh7FoAQdeM+uGrL6rphBfjO6phZNxZfHon3Ha5aX+QrEseiVXCjgUhblJl5WdzwpYgOMcXs81J/oh4emS2hWDOnJ7AGS10Ay8obATwNp3P53NkGpo5aRwNxvZom4jxzSou+XHaEf5DpDpBXd0+oqaxlV4YT+jTPvzYG5yxyZN2zdHNJ4zrPrdvQieoxYiN7O6AbJty2PezTV1s4RkTiP8vdaf7ZpaQnPeq7i0TOY+Ubp5SnO+YGzidV99FqANxQ6AKMGN9aLUli45OpTlN5f/CYMi4UdWECtdNWTeCsKZEYVZ15XjGsdVzf+41BSXJhZHCcW33dgk0Ss5MBY3lCQaSjloX3seJB2JblejPyILUeVxMeLO/Et+A5x6NJ387nqe//9yRyCjm6JvLVdEPmq9zSZmRJh931m+DjmrusKFdDBufOCMwicGvYFzwZ/ibyuERlvfv0VU5PHmZPCrQVZc3P5fxiOIEHZGWemild2q9JJfNezpK2ic5VC4YbpzH+TzF6N85sxHhNdlIDMIKR2xZsVkyN+hLeLDVnJ6CL7tVme1FjKs+qgbAbz0GY0QYdaj6anfSmlSBlRV4AEPrAZe3OxRNQqIQGOchEpA5aWx8KVV+pTbn9iJ141IzsQ6dtEWzUmldeft0f+wH7eJpzY9+ExftofWlQ8upRPKfOjECPWBJ2+qN9fgt1Cu42Kx+OV/t8jAJV0rfPUtqKSCshncWsmIKe0bX0IHf2+oijbdimaScOmMkNVPf+a3ZF68zZVc4czqcNPurJj1JhoMpFLGBQj9P5IVRjNA6sfWixDRpdHcz8gno2MIexvEjtfUWIbMekGsT4+q2CEULZ2hxgRdXAcRuHgONacJf3SW8vEqdNtAQwj97aFuBpFGkqLHSaEu86CcYovi7LnOoPrExJhG6IzFYqGAcizZ5rJW3Gb9wOlp9Et6wTjak3ZXpvEqRpTEr5CE+gxQ5xQHO3cZKGMaCHLOkPTwK5Orm1dUHxxv7rglwhFanrhDOQ7RmnoxYI9YHdSxnYzR5iLYQjoxoUCy8oyhhoIur1zpHKvStPbRHFV+Awh6IgLvoMUO1L+ta3IutKAW0xr0tF+O6nrAq3N4FxSsFTHUz7DAuaKAlNki1SWH5b/tAG2lP+/Sg1TYy7Uov/KZswYyhNsZfzRpW4JsoyFANbK+o2E88KjAHe6KZ/Cb7iBoAciNvdplsetjthFlU62EC+tC8C6K/GqnKeUluCvC7JX+1Uj5jbQh55QGmeiJDEZPSQYyf4zTAiy3Nk29vmzJXLz2uWagxQHp7xYI0hTBdUkAln4uc71U6bv+PiUiy5oN7iFINUz/UUV6x6LK5k8e23HcE/ZtuCnErFtVpnmLKwSe24SOfVG7J3gBRf+BkGdfuTrf6EodursjzT4RWKAPica/wb/kx0LGfClHm5qYarmMNAPTnxL6Ngel/ilmPIdShRvrz3/nHy7PU0P2u+kSKT0YFEfoAgNB5iaSASluO4OHRwLK24gqy3mVsgqkSKYgqs9Yx82aQBLfcV53tw0giRaITw65LztUvaARFYbGeS9Rs6WVQQ/CsHGpc5Wo3GKWXGjvfCiDJQ/IrBikXl7GaB0ZmNze0/pi+yHl5UMeSHivk+WylNRNo8phv+QiKrrwZINnF0QhrPPJqmTxzuOmkFG58y/L5eypemYJXIeX5wM65qRFuzMI1x6h0kDFo9dSRHm4LE+792r9Oym7purg27FJ/Ot16G3w1CE5I9ElZUzW1Ws5+MOiE14ObXo/AofFaMA7dEL4T8t8FIz97Qwa8XQl2u7GkRWKAbNFcIYz0ZD70ey15/ac+AzvqRmRvaT88ox5cV1g/H1b4knkBphiiPfygSVwcQW9mAEiaTu8oFOe4/I+OBFoVRqybuWBeTy3wdVGGpSrqf3AeFquKI+xqiwj4N4CPiRJxdLw7Nxysc2fN42cT7j8vGIGU0VRCEvaFUjhb13NzMUMVZ9DvkuLc3z9q3QNRkzHN0HaFdQ+HA2+ZcP/gpq4T3gtlMmITaFvwvXFvvamh5YEDGyowFRqUbPTlTMc/RlF+1t7u7Kegxy1zysdH0zjA4DQ8y0JIIPASan5hU09H4iJeOSYKbzl8rwW2brjZ50QBzFdxxQeGhQPWSplgms+T8uJ5Wxjllvu9IQdPKGymTRwgMrg71LmvBTrR9ucGgRfv7cLcVzlgWHS/jth9tfR5KOJ51USyueSJdoBR0HV98zQsmKUi5zBSZ2dDRHMLYXqz2dsQlqR53SP8qmBDbfKzF8RdxUn1WiPIGEaaBJoU9OKQOdN8FSJB5ogW2A7wZMl/9o7HRtQr+ZbqUoQY9o6SyYucrupTrKVWbID4ajqjdYjaZdsBf0kl8ZiT9pn8Y1lV9/SRqpBHYrNOVRyVxVuJLXuqW3qipn/beE0EKC0ARZVXhrmS0IWqhkkCLt4D2dCw4IZ/LCsZT9PpApuM+LayZzNWAzgKc/xJa670zd/PPEOyBtgI1WfRFXphID4ALnLuKoA1JqflCbovqAgY3FtAaumrI+CB/lTHIPoUrM+ccJmxWVFVSbc93+4Zsk8NyV37NigzW1QOKzngYaoEsrKfTSOv25GGL+/5u8j8Sn8OumetU8sBdJDezkXxxJAF8+Kq78w129Hbbxvxk0n1f3eX2tZVG33joJiB0KoW7CYh6CF+hqHX2zrtHd8BqhCht52GXmFPPwyzLWAU3LBqRqwZkxavCq3mCBKtEceK8trti8EwlgMrr1qiqlnS0J3Q7lh7fnctnzma0Qkxr0MuTQbClQdgWjxZ6cfH+jcII3gh+eFgICVhk/S1MK2RYzJtIm9xA55pJOWEp2IRp5YJhsi/h2hWNqrf+PflRkr8+7wtDq8YpMdANTza1BINJpCInksX1V0+Z708wYX1ZbZR6Suuy8DLmWScBZ1YZanHLUwzgSKqrlJU1KdeUz28TbZZY/jh7ruNlM+VXtppMmc+FTH1MUTwVkhqvAZeZT5kkqI2OyXzNW7y7Kp68EpFIgK0Ki1sm0WvjkNB7NpkJXe2xe9/Xgmk8TKTpGyVrmvXU/+qp+qWCYV+UWfOgrjYb87jZb62VbutxkUJGzZg6zTQGZ7w9Sl7KN9VTT05IHEvKOi7e2gdorgVfQ7rOGTp3TBCwPODygeqZ/FnzPhUFwhtod9snAOvqUBaMqk+6t7yptUNPqkD7KXPahgfqLopBjPTif3pqivg/z14agQ2xlHlPBtCSd4BWcRIvcS19yPxMDT6pTWQET4A5Umvq7Q0Aac6SnliBl+JXlyXYoFkcx6Nfc+FGoUS/PBz9xqHQrHLBqLoBiMTLWxgjiQVhvFpC6oazSnlIXiBrFpYUuITUPxFvxTtbzksg1ccRokl9WLsvGAwwiF+QIh8l/7A513ia9Fk2cEw1JfvhD6erIcsrTSriD7fP/Ad84rJBOmL8/F1U8mQbCc1XMgHbBbsIIAfsnmhwYsB4pay2UOgws3RVD9Z5I97NdEaylGRKqmoPUdBDte6v5na1Ge6nyDyah17GCdnm4mY2+4KbU4PJMjWAFNIMg8CSG0shcBiu4PwZP439qJWafgMiAedA27usQFMGYo9uek9v7eEgEk0TWwD8bAfJWIJXl//UMCPyRgSDOrrAjUHx1aF/EO6s3lHtKpZXoqOrSFSl1qM+HiB9KsmIzeTI1MhT1wRwTuXw+OMuWJ+Jcuh67iomlRgjfeicPBX93K08Ccs6cjr2cBRJp3lEzYYa5DQkATREuWpp7GZJ4nkKaZjvkyGJCgqgMjWh+iball6XtLekacSuPzhhBPOGYISzkb5tBHJNnoEjAZBBQRlOvMiYn+N7XWXnMJAv4n2ySv6/XWratW8jRB4jQjqRhwn0Xs9EvYemEl5TSn0rq5s8Deq9NF5NLRniW0DcekSoOyqfgLL2NWXY4GcDbHA7hkYlCoz0Pk+5Ns15H74pKZP5aqBV72h1F1gT3xlc99qt5o0JAVOManBfyORMZ13SEGk57acLRsb98gvUdRoBlH9pGDNJwQQnfcn+Z89VO6qrinWWZK9kPAtfp1l5OoqgNp5helgb63baoElC6i4/SDJoOGLxQkAijMu7/GLn0Yd44unqIOIu0uCHyti9QmJp0x2VvozBbdd3glge/a+59tT6qgNtv3UAPd1I5XHNJPOxjYL8rIW+mD8LVjEK/P1+xSgiK2IafLacoFNjElFm8qNWHoQZErtVO5ZyC9fkaSpjK8zYl4Tn6tH2GP29rSvAtXodIwSbTdNnfn6CHU+C7a9ePzGW0ksoO6k98AuUEpLA66aAomtYhsT5wMSo6asSSy1Pg2oK+ZtSkTV63QmowSz3e8zw+I+ZRRr+FcVn6JpUVy83lgISHguDXGc4psQ8y/3XIsQNYjSNRtmZBt850499cD45ng01n7DZc63NN5SiXWEbZxIiTlWaf8/Jv4GLS0vJjddZ2eNtQvUQp43v76DWkvYL6v91isBuiqqqPEz/N44EMW2cTUFcWQC9rP3IlN0OmIeh9PsDGK3bK4UzWwlOu01216Dc6cadXSCpl/fIIvzKQfTo7D/fB72HVkRuY/T6TI/R/FF5FaeCNX7wyJjW5hewHjxP2fOdvOFa7+rmjMlZkfxW5f3AywPZMY/cfBA7iu9rLbuR2kEa/SCFqXvYt8dW/y0LHNBgbVY5KsYSy5OGfAC4eIc9bK37MJ+8hIjN93sXLqNndAQrNkD5ENfpFzkrLrg6pQSMim0r7PNrr9SzZE9s/Qx8/T55riX4dNwqZp5SYR1CyxJTvvwY386GhxE2Ig/x7ewX8vCLOpsGUO3NRORc9tIKixn7d9+JMjZB9dCYg3yJQc1LKAAFDm2Lq7kfOppsUqd035SrvZQEaHi7TTJbs/XhZLE+3uE/fcbQb9cU1PywP657be/KmlwRfaSK2WrGSsbmhoDJpCf7sBkFr3SDE8o+U06UxYX7g85bD1v3izx9yu2E8T/YpvyFh+wFHiqVHdBRQnttum4H9kiYvAf81tXWiqDAATf3+kRzNMrsyaW+3i89wmyr+o0vWoEvshDqO5lkHiVmEtVdzp2KlvoMH8/31hJmGUakPv9j4EwQM06GXm2f8dPxm6595j1a0P6HixtuE53M7MgU2lUdvShFCE50FieNjIDsX0ErFkL8JTKKFPKhj/4DdbQ2Xj6GSF6YW+vHCTLHLq0ogpy5J76winUNpYKD1VUpyQwNffApB52/ymq0hMdpAJ8mNy7Ciu1J0YJw7+l3j6KCk4Z/FsgL6+fFVLCdQbtUABfHklz63jzOHYzGoRwCByF4yo4tvt+p1vaHBfNg06poR5+IiMreUA67q99k23TifR8eP1BOgS7M/lZzFbwiHwmVNLq7WyAJYRUPujqsK/riJAhuOC39Xb+gHPmBv9Cw4tLCoQ9LtrbI4ALqEJfVx6UIPAmrJJNkz72f8fVaZMhcVFIeiGFoMSYp1z5rBCgXlaX2E4HSvhtK5KpcDc1yWZ37n8et7NInDsEabz4rhkIPGy4tfuOVgtX7WVasF33duC02HEHW7Op/9rwYWZG9KxZW/SlgynwIknD9T71afV4vR0Pj2NhhmuD11xTCFvDwaRrlKaUB9dMgQBSsD/1afTU27j2CNInx7AxjNHxpbTt+W0ljj3FRwh1CSCVvQ53SlzrxR0JmzYpQDRuGgcvdfSaLLb1zwFMQpGAml0R282f3QH5XZn5IJbABnRgDOCK45cvAxCxMxBfMwuEyHeImZIqnYryaJoS9d/2BOk/Sn9PMjoMHa/6JtB/13z/fqTdpYd/PDbfQbNjRa86ttuoOdKkuY0iVG91I2tkIF+F+JrsdE/KySpHpS7nUUZZQO83vSKUwRDc3tzTtGLMUsNDRPSYxbmA+qPZuyxJSsnTOo8bk7JKbc7irc0pyckapfZatW+C/mZa2DRWD48PV/QpSu+xLqXKRdxWfzf3Ou1nvjuDP3TN2Qq59IcA89KGpoPp2+IrxScnxLhzeHFTEpCtLFHxChfRS9IVtd9EselLul3fQKOdd8hBudusP6h9Qn3ZbhtWJpNsckRo+E59WYfi+HPWTqS5hTZy8n0bvfwGwLUcbnBTyFMMAwvO0FGPOQvW7ME/T1JAupjMyle8f1dgePWFfFXuxhMqBeK5qHX1ZYOClDe/pg2fzfTBLvbob/O+CiVh/bX/NaS5VVXqe/eX4id6b+89OJFeT/iPBHE/lgV3FGJsJmoRO9OhHhnkeAm4RHgm1JSmubUaOvG0Tf5TQXlQUo5EvxuUJtiZ5880SBcUoQdqC76S+4pmOQhRvC7lpqnNQWlaj3Bi7wXEjfWYYBLDJJuOVPjyJtQp62K2Nme6kjijbUIJ42HkVhvez/+qNqCSk3RRjdPnYHSOMZAngLjP+jhDgFu05Hb6EViY9wiODrcaKuiM72RBFQ1PnJfqicr9IwUSCf6aA3gTz71EN/0JLqUfvY9SvIBN6nBHNvAqj/Fsb32VheylrnRW5Hw0lbv3yjn6ykTO3CR5d14RybMYCFw3hTo/bXJoTULz8mXE2OqHgV9D1nmO/7SpuLEJtkTV0gAXnHI45UWDkrY9UU7h/N1yuazq2J0/zwk7unvFsFTcX0RGLJ+LI7s+OTevpfKV9KHklU00ipWlM6gvm5BUmCIIqA5NFA5iunrZ0k3SpnaiJcGedBqvd0C6Kzam5ZW1wknrcTazrdr/Qan48p5VKPFT+2VLITtVY2Q9Gl83tXNUbFQNAz9+V9c//cLuXfLm/jIRChW78FiOP7Vy4hAn+B4T7Gl2E662f2l4OK2ICAfAYs04OrompcJE53eWyIBARMH2ZrZY+5ksyFed/nX2aqDmZAg+mGvb9L5i09Cj+QuXSz8/439oLf7XrZA6chFG8tNBEUSrh68AmWefTGXDhpULSK0ssulZfIhX+e+Bsm4M9BLWSS4DhYs7XQAYeQb0t9ogJjwJ/JRjkWnyyAL3VpDi7GNqDX3buiob7rhyqkEQq1ESq4gyXfj7zT4786NMvVAc2zmK7A6LLm3Pi7bksM15oljnQN8MCu7ZlX6BjZgzH94D9axvwAwnzeOfl0fhQN7r9Vg5EuZIpBpAjQ9LAB8JTMYS48y+p9C6Ui7tqiUrUB7mkQPSbQAZ+/DxUEzM75WP6fKW16T6eAzxRroU+kbWIRDrM0TB/PIjLPVO6elcdm5f452L7g1Vup8EpBnR+S2iStNrH25ttyhqP3m0wm1WMNu3DWGx7sbb1UXt/nOcNh8HJtysNmQNTRwl+VZAFuHVDnR0+IS6h6X+CdDad+gYgilbpZIaU9v3o11kLniyMK3h81KFqR3erbjoEHs+A5NRrm5kALYqIctTbX5+a9g8NDUYO1vr7QLFsNoH1lawgng2tAyzNGNX2mfCZiE6NeUXijAb9Iv5w0y8PTeQy+yFcRDQMHUctz7kddTpdkmTMvIO+xVRV8TPadCpZ8gnr3J6CaXLANHvRFX4FQAYQs89dxwJvHYTuN5wv4OYujx0Yg9rBoo8pX3sA1ZGlOkUwpHvevAiA9Odud0A1aBY+ojWaBJpyNvla457Cxwc/7B3mVkzW2LU64okT63zgu5+4thrZCrzOrkqwS+4PfEjVcFUlYccaUF+Vr5YH35/lXg9gt52qUw7OBqE1JnBb054Z0YZ6khE2sD7Rq4MiWuIB7Yx5Y1tG/wgbdqvn30CuM2j+EVkD7c/C+xbzAn8U9KEu888s/v9htNLB7eZHEVzsyXyIF0R6R8czQMb29H+6YpGd0F0OMeUMrJ5utsrdLBd/dnEIAiGiThnfJTuU52mG5QF8F+e7wo1dEdE6JmGF7IW58IsNbHvdRNwX2d5el3raxYUpkS6cPnFVsp1A1iv0ckgXOgpkFU9h65Y+CsFBJkyR55vvh5DOjVURdOsJcl0S15xUKe3QBHMOg4iLNPxm4DclUtE9Ei2+8xXOdpW2sU2tIMLjv1QdhuIE7L62C+fez+VVOM/By9x4aiXZYkvGam4Dpr2FMSUe3+EKkGXUi0xndEnQ6g5LCegTVq61O3vekMgpxXj1uhWfjf15PInloh/KZLGAm7ZHSLw7YhtmSG0354rWPohHKVlsdTxFwsAvh4a/K9KgWFIWi9XkIkpVShpNp+g6VD0RXCZ8dSZ5KxHlu09zhtkN3Z0r4r4reLMD0f4ICvgne5Cj1asO37P19PdPFahojXGwsVoo56mnxMzoJwWNdCKw2JENoO2J3raUO0lbcXTkxedlftxxH7+fAXUkkU31bTUSLvxnBVXr1OjT3cKBEh6geVT8j2kS0eOKLvki4FtwLLfOqmvgMMV/ri9exVIt3jpkRUQOZsNnnBO/mn64Tp0sX+bqDztchRMn5o1LG7eO2cftaNryrlYrttY6jJ5lAvGK0boiHLVSMg2DNo+1SDZfqQGQ05/7Fd3tfhc5zfHf5ed7/rbP+l5dSs+CnV/MbXsTLMwnHAL6ebRgcrvSXGZ2xt/PMhQivLxZDoV26KEnZv94mZwmkIM19TZmHgbtdoxax1H1ldvrwynVHgk8sIbXEtdQ67C1Cj6rToX8jSpoox5TubrR8YYCP8I5vSlIxKKGrLOmI3Mgr8o54uvOE0DMcmtTS/GdhqAtMCIpjzHY/A6Fi6gf4dYKoB5SHR9bBejIDIAtTpmg90HjDfKIXHR9A2taaDaeyjOcGQvx9jqDza9bD/2seLGYsZvM7bE0QyzsYXblv99U13R82WCvt65QCbxqLF5Fp1MfYeVo3tSoNC2DlSbEB0kLxv4mQnd74DTRANwxMCnZDCV7eUYiaXV+XxkkDYfWOhCYm8i9KDx1sljIburoyph/2ZHl/xIJwa0Oqx52Ukba+mFRm5aQKuNSKvqZRLqVe+ntR+D1sR+EoRgcyqwzTOkD7s3WpQerDvCPOjnPGg8G36PRob5pI5OlEyfJuxob5u2Jw2dGtK6YAemQReBcBvofNbACsS3b/ZrbHI9qXfeJHt84uDEd/EhUaif+mnpPzTSjjRna0ed2Oe8wngcHmr/OkzV8LZpTJgk9hmnFGabLyf3dvfOEOHVFYU8HSQFh5zhiVBS+Heb4gIO/ekkYuEBSnnhZF11vjUKMgWWtxO+N0ejen9GYx01JnoCax43lxC3uch2uBJZfZM41cz0h/rvpSYXlPyBD02A6H6i99Hu6ervpOH7t+aH3rVmA/Ld3cCn0BwIhbKOEN+plnUxaPILB0olNlG5/kqEg9hr0hWJf3sVeRi7TMA9mmYPhG7IEK0Q104OtCCvroyQs7nMNbQ6onX8ReP4yk6YsIUtGTnnhHqjLq+T3Hy4svI3uyj9TaxE9HRizaO70p8CX9hlQx6T+VeEY+I0njZe4vHS/GFeIq+ZRUVKSuzZpWyGZoV1/cjNsVOlo42odYaO8PeyaFl9aOQ3xtG1oRM8NcwSjg9hbKN2qdlW5aw7ZoKOU4B9X07xA3LAJEaWpDcxqJ5A4SDxKyVi4VaPmGMNbJmhaIWaSns2n1aTyakUjmu2FjLbmSSA1ORJRiU5ylugwkKCojQ8jkeEZTDHaW2iIzlSW1kiz9SMUJnpwq/N0DwMoNE+2+tarw7oHMIpG877WY5WvkYR3u0BHeyHBF6F30zezQdPQCujDUL+y5syzEgPibUpd3wtvmX18AyhpXy4/3n+U9LVt5zRkfLuu0FWRsobZ0oxUSdFyscXcLMf9HXHjhohK3rjjdwl5S0JSuF55DXVtR3GLhoVbX+6Lqm5KlwJI2M6M8yO5jeV9cEPe663wQF1oZ6UiNjgetYSXSaUonLr6H0ZfnjNWyoU6/46Hz5lXQ1dxa8MM5lSfgDiLaE+faoeerZaJyapAUMZ/Wf/bjW+1x3ny9iVVWAOkINYam7MmEdgbd3cTrSCpSZQ1qoMMl7U7BYlqM4muq9gSt7E9HMHVzNPjkbIwQj7rkvQ6zudWKCE3JTwKSwczECfe6i47Nv9h9/tEaM6O5c47snd206092l1F4j+FS02b8v/WjlCCseWt+zTGhgOOEZu0I6eA09+k9dnFdsg8D7O/fbRrtH3PeHn+6dW0n/RuH8+sRl8T5EJF+vIXHFFn29Gu8NjxW/44fV/fScbFS5eCsXO2RB6CeldvmlR4PkKZ9C4dKxIWhYRW480mW/v17v8GTZ7oI0n5KO67QcdrP0w6ym8+2DBHBu6qZE6OuBUMpVe595AVV3eyjYHXtKfn3U8iq30LnKtLqY3DKuFGzHfyxpnwfF9pKFGdpE1vvVohY66RjrGcopI9RPUVKLts8h4q3XFplEM6siuHDP5QdqVSKeWg7idWGFfle51sqm2gyWSNTGjlOpyGM17xz+lkasBlWqX1hrp/IPthqGde6rHjaMeog06CVW0jq1IKt5pd+lpZuDrrDLUsXk/8WwFwM86G9bU8O/XBemWGaWmx01qyVxQT4N10fJalNbQP17nTd8OIul1Zwo5mGui5iMlZdsCXLixSWGAqguHyjmrB48ufVfTL6YQXF6ju0tbdrAtb/lHBo34c6sPSpgMveTol49a1ssU+wzX2h44qDc9j30PUvYNhD7EfWe72YRCGZ7Gwy2Y4RlIiTmgFma6TLG2fz+WypwWXCqng3jT7BeyClobJQmVDkP9+FTQiuOqJmMbOdwNf2jNvMWk/QBI0iloPItf61aaNWh/N8kNrbRRfFp0BHXiyXmVxGO7zTReUG+y8GqvfcZnptdou38W64ijVCh870vPRdrzlBL5toNEpKoZd4BsU+NePy8DXgUq+uSEoOMPUSsCjdSYrxyjxQHNt+rUietPFVveZliRgdDd6CCPvFk4WNHJw0ApqvBE6JNXhw+5rzrfBpSx10BVFFWIKIofblfh9cXIkZLRtaQNSTGzDrbjofh4i1KC0GUu0LABv4Vd1px/qpzq2DBz66zjxp/3abpJOdzzED4fjU1Vy/u9i3ckDBfUngCU/Cln2oFBLSdDMUujJu4qYV5TLZIdizmWmFqsfn4qX99RXx7f+/liYUyap8QWltWHx4wpXUVI0dK5LsFq15cbwDsyt5OvhcVE2Rh1DzSzbCjTzOOteRyOemmL+4lV7Q3sS0tJsohF8lmNV+GuAZMYD46hIpk2uLCerNHbkUhjA0d60KTb+Uohh8KVnXb7cyEGFEH10aC7MJTlXNeoTJ29AEyCjQ2tDAag7rRu9+W88FmjLXM7GT8hmI/D5JSEr3miDo142QrFxcZQlv/Y2BYkNQgWsaZ6XqBxj/QykV8fou6GGVZPdaTOgsF6/PIWnVQoqGusI3Zl0JQOe8xsfnqaceJK8ugzCZO+1JgR0tfiTSmeVYF/jQO+PQXHbn0Lw3Djb3MS5xfq+H83et9Vfe9UdivR4C1Dyo0sNEjXu3xwO0JdCZ0GGKnG8SqyIuemVQyS0QTJfrDdYOK4pTe3jmhXTJtSaQk8vwLOdgnVWfoRk3/KNmJq/zhzkeu/BmUr+taZv5hK8qCfWZpL+jvEwLsLnZcykaY+yUHDNwdschuGX7m/7tWceQI3XfYl7MYrv3eLnZCPKS0KdixNy3fFkeVwC876lKojlFc3MciF4UBaJ25vsxR2MHU6TX1VU1SllU32dKyN8CtP5534Rwz5gM2v7ibpeOvFi6OG7F7ElZ03NK42k3nV5qn1GZ6Yh1wZMAe2UoO/YSs8VhmAFpk3mAAVqMjIJsoOSRmp8WpAcw/x/6JYUKx01Pj2vsF4XZqNHXTErW+w96mVN69u7KezBu3QsiEB4jUM8x+5oLp+iNUcQCBfZBcbigsh6UgclkKF9q2WYjTnVO6rAwrFTxxmWdsrd7P+D7ivrgc8MkH5r9DUfJ/ZTX+yYs2inKtGlHcK+66XxpSjn/f5tKtJubHP1p5hcXVTJXl9A2dIi3KiprzQ7smuNag2jlmRZ9BMhBihGgoXYLK0577WE8s8fEV8luFvsFkYVfqcBFP/5qKG+zayw6nHCRrWXxwDKM7WyaYXGemElmQkq10sJyJNH3yJLWmLNDJSRVu7wVe93f3K5dnRKtE3W2ESk63mglQFgGJ3AFkjGX6V007mUe/NkOER2/cDccLB5C0xi0dZjCpD5KGnYsiknZJscxSiljDy/PE/Fk4DQkzY9QgzIovb1sxN9tWt3cNl8LSxaSvKnY29EJ139jbPBa6UVWSgAYhQiWUswI/DBQ9cTtIgSOzoL2X1VjaG/ewbgDcQsiWa4++UyV/kRjniqMWkxoyYGq9p55TwQislmhPdM6B6Bla8exLmFJKtjHZYMLarwMeu+ADhWcn0uuW122k1uj8me1z4Tqmt86bE+xnLkYHK6ZcE5547txmfHM4v5dS1tK+mqa1VdjKDWnKh390pVYw8PRPrliBejwldf6J/EXvYFc6+KV4ngxdRY/zeZSXjFCr501I+IciEz5QWmjEis9M1L/fIKU3tLdZZDpfU2iG5rhsvg4s0rzV/ItjP67akaFn0Jj6I6TcYQKo8r5wENtZPJQQz3Cl9v0yEM1ybzMCTIZ9kdICn6Csu6zYf1NTpmpZ1RLxdpf4aHdIqmlhhbyZq/AIDQ+rLQLNCe9/3tIyy0KCp7mSDWaOQ3vNZ4v4pFrVW2RKd/pLevZlM5uv7fQhL+v3cJPHn7Dt1GpFxmNRUo2KLHVM/syQn1Vnuw90mD0s6xOQghN/6P5uBwFp+0Kgy06g/5WQyprvQFN7+YqikgnDuNoTST1xbfdX8vaP3oOmYnVg/CGfx/RB24j7pIfvzku8bHbaBgFBNienhmSLBn9xxUPkPExUY5/WQS9hiykZyx2MAcMU0jsIzEM/sCwzFpWx/qEP9W8MNeHHO9wcV0xcFUvT2Bqo11J5zZ0BbzbQU/Ba6a2rNQfktdOMMDRA/5sFrJJBBok2Kp7M0tcaTL7eeU36XBlaRB90QNVXnDbiOw0m8DYvoeNweIEE5fxSaWjXr/jxdfnByYbVrvzgf262ciFKOqeLzunfokBDMAnkcBeR5eB5bpazf9qjhkePKZPKGB6ZCMYbVPvDXK4O0hy/hcISshAtt6RE9H2nHrAvxA4fnfmBEYYW5vUEd4RDCQox0eaj+9PpUVA4Y6obNkwuAWJtggBA8n2luJycDHtd+fMQr/3N508AzecCNUd1Pr9IC9oopM8+SieRAZNKkXIqqn9Ju/qdA/Xlsco/B/mFPPLTFXfSUS/j8jYvf5VGXoJVmg/i/GUh/LvjFHT6eN9PBsKiFDA9rDp0Qu7gMEHIsYlGtYoUYsw5EwMowDndpgouY1+VbtHXDoEzlTRwbNXWMG7xk8FKJf0Tlh0h0ik+/EB3jBwW1cgUw4/qR1fWFszhbFum+Jw922qllNjO5AyrXRZSdGUrfQnfvcmCJGwADpkZDCluL+12SFTdXr4/Fecc4V+Np8eZwz8qciwxePP6PmNtOILjFJUWKmrpNLUMaLKlGfbz9OA0STWTq4xMueqqb39fpu5bQm7ntDDOJ3g2JL69YLPf4UtxZNy0eLVpPfapZegfD6yqybPOC7Ecff/EgThHueHrSjmq7jWpg2BKr1WWtdqJfntjXncinQ9JDmoYrUhYC2cUbFx5Xg/bfbwMbZjyRvv8TlUrneuZid7w9i/n1gHxQ/Qt6OoA431vhY3G/On055ucI+xSn3BC8CFopU4IC3yET1O2UIfNmajrQrtyYjkrZ6hhYDfnjm36racKXucOxnaj1IZ5oOwH/5CNS3lFl+ZXI+ewOHYkkqrjCeEZVCg1j8ECZc70qv0A7AciOg3+c6YDQKObjYnMnRMq7pEz9iM3ROvsk+LjRBKj2vGK1xxv6eqHpXn28h1gOG74u2ZSEI2qiWdG8kz4fQzIKsq94tKafPaYMyMhZh62fC4Gs1JNIs82F50kNpEiag+gk6T5G7RD/h2P80DaXBxSZ4Kz3KsmJSTJMRYF7PNj/7MaN5SD3HlV5wsN8UhIeMnIQvum9CClt2RBUk5pmRci4ds4VNulRLP7E5+2OOCCOsJnjEDw3s7IWG1v+P7a2GxHcxLTQ+jIRfoXrYdeF2marmUPdpD8sajg4yfUMAhZepfqEjX5/Z1vB0zd1vSJbyGpqB+9JmGXzPRJkH2O/HPkfGO/b3sKX420f0m5ALUNPGZ+fWmUlrnY8eIvukxdsWuUocHYyfpHEzW6vaURi2ZtfgDPW7z/428P49wQ/b3aXtn+pmki2/V8FKbKF+l80l9uR5uB2O2IDdCkPB3vqO05uPU9XXtlILcelYfVKsBANrmJaV2Sjl2Pa6/usx0lhxWLBQVa9eY+PUMw8UvgD/YNOBuO4FGVseqoJTucmqIeaGcq7Z6t18xHjtKL1DniRULSsSU7nO+IYUYwJx3/ZvB9kYj87Z8N5vStnck7GE7ck+lLBK1G7CZ8V8uyeHYtnWuhed1de6UXXXYKYrnqkAmVMWuwCJbbAEgY0FaJdotjmb51hYjddARBHG1ENKTz4JNIQZS3DHJh8Mq/dctQXYTag5tD551eFAenorYX1gVGkH1R4tBO9r+7Qhf0TwIPCts3B+z5CylCG4qst5YKqikO2bi0vR/sxbW1hjC0lmUdDRzn4wNFtG4hgS+mh6tWHZqJ3B9N03HywHT+/y3cHWJpkF9cDnPm2pqBhpDB1MzoqUteiN7G8UemR0ZvBrb7cfs2ALgR9QK7Ico1OEFtDZsBwKcWbLFP4BR+EgCwzUhFvND6w8mLCpQfFRhy7r9i6ZykSHgzvjarYYuuBH+PIoIzLThDrYqz9i5DAyn6myYd3peVygfFYJnT+fmCwwjOepHz6s1qvB74eqPtQ+FW8Pwliuhzkpiqcbv8XPDp5hr/5xJZbnyD1yVGfIPVJUv9rVv8rV58M9YlRnwT1CVKfINWrLL5l3OOLe1bZ6Xu2o65fVjiVGTx+4Rsrrfz58qIbJdlUOBzFTOVHwBd0vJF/ZhXnBcUGx7w1VNNGn6cBksthzDLIyScDW2Nxw3PcNhjHVs4EcrNtpJNvNdTLOJlvWK/ygNsiiRMMZGfPNtkOqk/Pntq5rUH7XZDR9QytGODmz/Vw5CiQ1VXsGnz53oGNc49Mf3ENNhTLkcDE0xhqsIA8DXN7h+hOfzLkZdqrx2nG8GGWQiHMVBPxEespUoW5nDiIsV6+Iaozt9mv3poAEvuC8vqRpoESbBlm+sX9wKsadwIk2n4VAqqGvJuSn4XQmJtAaHyjprs5nKs1T09mPB7Mn6d/dDeZZKPmWdxmst2IvGN64GiTuqRDc3o2q6/f2s6nkP2OM2TO4RRqG46z2cbLu8OLiT0rAU/mgFkLbJRmTBwrPaFEMc7FRoTLF6Yp/cBX0zYI78V6Fr85IicSXx8JT4smlSTYB2fGvD4RNMqclIVuxzDe3U2E70qK920zG5veYNtRbYO7FMeUOFaPIfVb9f4dnSEePpQ9/3+BKqVRpBe3FxODcu01RCVDlGOTv2nnj/OXwfnHX1hUlZtrH+QDNxW7NyCmqCQL7IU3Bt25bC9Ia8eJ78ymgYwtS+ROKuCFuh1cQ+VsFOfbfLSUR6Qpn7gYPNGp0IsGx9Ft8zTwh2wIsUOs14WYcHno70tTBKvn4mkTxjlEyHD9Gx7eiwWBwv6vGVrY")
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
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"s3RootDomain":"s3.example.com","webRootDomain":"web.example.com","tuning":{},"metricsToken":{"name":"garage-metrics-token","key":"metrics-token","generated":true}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{"annotations":{"service.kubernetes.io/topology-mode":"Auto"}},"adminService":{}},"exposures":[{"kind":"Ingress","className":"traefik","name":"garage-s3","api":"s3","hosts":["s3.example.com","*.s3.example.com"],"tls":{"secretName":"garage-s3-tls","clusterIssuer":"letsencrypt-dns"}},{"kind":"HTTPRoute","gateway":{"name":"public","namespace":"ingress"},"name":"garage-web","api":"web","hosts":["*.web.example.com"]}],"tasks":[{"name":"first-snapshot","call":"CreateMetadataSnapshot"}],"workers":{"resync-worker-count":2},"groups":{"storage":{"zones":["a","b","c"]}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"buckets":{"name":"media"}}
    {"buckets":{"name":"site","website":{"indexDocument":"index.html"}}}
    {"keys":{"name":"media-from","secretName":"garage-key-media-from","grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"partner","secretName":"garage-key-partner","secret":{"endpoint":"https://s3.example.com"},"grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"standby-from","secretName":"garage-key-standby-from","grants":[{"bucket":"media","rights":["read"]}]}}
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
      "revision": "1bebe72ed145",
      "parts": 1,
      "digest": "f3b8edf94f20",
      "program": "7d43bce9da1e",
      "workloads": {
        "garage-storage-a-0": "10b764b770f5",
        "garage-storage-b-0": "9e24dc7ac82d",
        "garage-storage-c-0": "8150e3c24549"
      },
      "templates": {
        "garage-storage-a-0": "942a88f68246",
        "garage-storage-b-0": "a90d9d8f1333",
        "garage-storage-c-0": "fd2a4975f8e8"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 1bebe72ed145
  name: garage-provision-1bebe72ed145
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
        cdk8s-garage.io/revision: 1bebe72ed145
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
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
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
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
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
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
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
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt-dns
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-s3
  namespace: garage
spec:
  ingressClassName: traefik
  rules:
    - host: s3.example.com
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
    - host: "*.s3.example.com"
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
  tls:
    - hosts:
        - s3.example.com
        - "*.s3.example.com"
      secretName: garage-s3-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-web
  namespace: garage
spec:
  hostnames:
    - "*.web.example.com"
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: public
      namespace: ingress
  rules:
    - backendRefs:
        - group: ""
          kind: Service
          name: garage
          port: 3902
          weight: 1
      matches:
        - path:
            type: PathPrefix
            value: /
      timeouts:
        request: 0s
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ingress:
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: member
      ports:
        - port: rpc
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: transfer
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - port: admin
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: transfer
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: ingress
      ports:
        - port: s3
          protocol: TCP
        - port: web
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
  policyTypes:
    - Ingress
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-viewer
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-operator
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - create
      - delete
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - pods/exec
      - pods/portforward
    verbs:
      - get
      - create
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/component: transfer
  name: media-transfer
  namespace: garage
data:
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("Wwj3NCqCjQMAKI13ZiRCvVkSSVNY94QDzLM+AFoneOC3zVVRINSE48YY9KJZXf4wCI6w6MgxbT0T+1DHQnBwxYDTHOzCK+jzjwTbrUmJNJkMNXdDBxG7EsM5OmetbFQXyY4X7NKP97Z9ReytREKWpKcAOm59BZQQLGnCLNmEHJkrPvT3y1T9uy83vLSFGZoAKcn6G0FIrydcAJVYGEskZ0T/toFf/bT8+u3CQTPlAZeli1yQQ1onOSXqFugBUxoa3K8lxNUStSDGmCmbqxqRMKznETt8wMD/5/xKboLO/HW278jc2o6rAvCibKvy8gMkhjvy09T805mGJBskCKXcCD5OSulOsB73SWzRX+UbC2mgNHFV7RyChXyixzIfcxlisvX/q852lulLcYIE8ndKNeekr9ea5CIQxTTzkEn79u3D+bVa/ulKTZRaZxM/MdDsUmGA0BCx98X03p9p38nP11gpHVyurivx8ux1YxspfUBCjC1pOBWvyTs/e1/1//vzdbB9eKcZjmDKTtwlUoJ+pWxiM7iS+qKJcmNOLMKMGHioXOhCvDyxn6xfSY/PwkBFFFm7Yel+ZclqSFpNJftvqh1VWs+JXw44CadUhdi9cab7zjXhAl97g1m124pVZSea0CdZRoT18dmZuwt8lekvSi+Ux7nIBgmktoUadurMg90dVPf18wh3IJ6vFvG/9/3K+v4fGgAKBTT/hDBx1NGKZGEIpYII33vtswqPWoU/d//tER5hPyORaYbMAswSmahm+HXW3ue+eO+5R5aTSHREZKINbMYAVPUYijTjVUOJNOJIShNphssjjyTU76GCOOoI2vhfy1oV6tLskLdqCEmBUr2nFung/+7pqukJxczF2Yu7xD3Focj/EbuJyagD4VFonEfrk1j/y+8VIJ2FgmI8ZIj+DVMKKTLb1PR2V1f33519zyFHxAwgmWchGVlN1m6wVtyHuiYpbsO0Jt2k7TXbZuYaI4QQIF6bJ979sax/0drOerT/KIYQIBwCau2sDVFz+b/dv2JjhKZH4CSSdhuzau6Vd8vMKYYQQhWxrAv8IjprQdIrcPPBS7YkyyOyaH8dqurOy46khoD5Bgw5tdk6LFW7a7f+knYJGGOegMGGC+kqvetT3wLLAQVJ25l8P47tpBluE82iyru2Z87x7r9bFEMSxQCCAKT1n0Ot7S23ZtgRUZH4eO6vjQSlrr/07eSGq21ujrFsCKcdDv40gHPnrliJN/ChNUJqkO+a2qpHFKz8iBriOy79Qc/vGFWrF2yM3Fy913Z0fbuNJ72zXdTpScAXMwFPd+HhEwmglgGj/if//lkAjc7sBBNu9wVHqvAHX+000oFjX18AMs40/c3GlECHZnuurfnAb8+78bw+bQL4AmR/ma8LpKXYt8B4/6VtvchCodzFYuyNjnGjbxbgO1rzPeDppqXMPxsBM7t/tsb2GUXHlBbgzZKOzwKaQVh4j2SDb3kHLYx0zeyXK7cD1gVdPqnRvwVLG/55RZZzu1HHJDzM3mOOZgNgMIoNhwtcw3VhrLQ3vTv406bhr8EEbmwBWc2M+kLNvNnEvpMBmzbPE6rjfGvugZ02mOxi2SBTeaJ5hVQeV1TUei8YfkfNF5+DAPe9g2Xfwzp1WB0y+SenpzXwZkpdKwqQgfPohKwl8SBBXPRefwH1Cu+6ldG8QxViCJk6lH/o0/Iv1/PmNN/D4OlqwGV9GuctPqQ72OXj4AHoyIu/5xE2mhI0XYTHvMpvtigLVQB+5mOcnxSSJ/tSZ6PYw58B1wpHfDIr0vjFTMa1UDF3nq2w8YvyGAcwp5wpdsevO0LPdSJPhN5TSYF5J59JkbFQ/1jea6aOEzrvB7j735kCOTqMrsUbgv8wLN5opzGPsyPKP75tviYEyvwNzKfeXCfIotlukHq2QHfiGk8epgZ0tQ+NKvh9oxlt3DkmZFEBa8xfRDbefbHNYpt2ZcLk4ag+sULtO+RU94CJyva4D2TvV3cuc3/dkTiv2Chutnq8XzzxKwyGC1CIaC3zHa8eidnxRxW3DXc9YVnem6LgXrbtP7HWkCymLa2c29an4HpA2+UJ7HCdhEXE5z4jUhFGJSCBh9LQTXBqA4WY7EQHOx3h5S+AcnWmF1RDGLVNbAkvnGu3ftC//O6tCza0NOAuiEj+LhmU/g2hW5NCVIp3T/yvEPx78pCIG13wxKl1wrn5NzOUvjpnH9VLQizSTg2zuMGUwzylkprzn01p/wwU/DOTqUYbtUHxodJ8x6uMWn/MfsJYzSL/JG5CJYy/1MAecqqJ8g0Q9CP9UkrR480xVT4gQY8339Vr6Vmj2b7kpHwqJfc1pyHnlx0I5q8TkqdIFoFJLXr0jRADjD0hHFtatViU1W/y5NZ737mul97SRaL+ZsKQfiYNXdRY/sQXCHGFOtDdle5bWhi8woZr0dBO7mJWqLccJ+QYjiO6ckPWH3lAH4c8iecV6dOpPQTYPjFlD20Mo8EtN9AGQeN2VS8KZUockiLeLyHhH25TUi8p+uJisvBKvfxGXqHVJyOOso4IkdkyK+ERac/TxaNTqsKwhdNINclNhLFWcAVIXpkHuGQUhM5ZmpZa+2SHo038IVtbdGYssxXN8aLA+qOzjfKislacNYhhWlnINT1c5GcvCrrJfSkNkx/qWs+n9yh62YwK6kgu8GGDE0dDZtHmbrU70Vi+0Y3r7ot9JCdXYFHcC3bvN3oErbPxOu8Wj5KGcTK9M6cjE0QP9kojcsuxlD7jesd8JXMdpnx0jKtniUiLeEeXd3vdFsto/jftj9A6AakJ6DyaanTFXUdpnbAaDS+T29eGmdD8y7DhTMm/y96Tz8VV1inoKsk0Adh48W2Gg51R/g6CADZH+aJK9vrZ6/Q/An3tHBX8ZZR5FywqbBvvtphb/3daZ/dZ1QDBesv4VK07Uf0zhN9fhmu3w2ClWZZhVrivvjBBxrhAnn/Hw9f2Oe/fLMGEna6yXeVkVTtRoSrqiT5JQld4qacMs7a0rVfrPtLAv3Fv5nj4Ws7pJLSrPLvSv77AMnWwvkyynsZd3MoIrej15SnqqnxXkApfVL14MQbBzB2Daqo5770kM/GUve7HC18LR045sMJSLyHNDeXK1F8YGEeC2i3IVopvqbUm6temrmNWbIuBmNEgc5LeLdNc+4EsCl5cBqmlx+vphOJb6b8Bb+ftrgw5WivHZjZNERBsvWi9NSC7AkJ+ob9VLKKMq8D5Es8T4AY4OlAJ/hG6rMrrClhl+uvJBLsgG9eHfeXPSL5NILLrrmGeZ7DS3//bmQc4fWJ1u4k9ItM7ut54/mbm2Ul548urojO4dObyJSe7Smvt2+ZgFh1dmrL2hspamQZDe1fTg6fH+RWs/BAALmvtgWcSK3lEu4lDULNmmp36RdDy43UsNae9Do8vxkQMoewdgCrvCqzuvKp4RLDMZIpol5IhqD/Z/MhORT3EhfvbK/oIH83WF/q/rozVV0+ssyJ5gJzfMhp2uTIraP4oCSMRoTAVEb+1Q6U4MNLr2bdK0Vt2FtPRWc2qicFWGbd3b+TVpH2cpO7ulIskCPvDnqKFKYnB07UfJgOXKFw3aozolHarPb9hTDhph5rMAKuXDIZYpV2vguo8BtSM4zd3P70Z+Y4BS5qo2+lMpdQjhCVdJ/nQ/YFxrrrAs5d9ztNjGH0poRcw9EzI3mi8fC4qMEKXj7Rx97Nthy1jtcvJnWuKWRnZZ5lmNZWt/WopAfnFrENV3eB7fPaSqo8vzfxfkX/Iku/jhTQbZ2xpnhis8n5x1m3v+2iOcQRe7tNcP2hpQiDOf0T5SeyKWkLDQOLOBivvyhXh+KYNZOp6108W2OWd5id1riYBT4toIj3N9O0mKyWUFzRW31lQTJFmNHTr8v+fOThaMmKHuugyQjmaV7tflhGPXKk+GczcUA1qkVllSHWlykhF0YzXdLaQ3GxlCg3dBLVyUpytTVEfVjDlCXD/vLjGm2gtcPP62r/OyMoBoMK3aQyDTPmWIi3hgeozNmgs+3ylc171mvCkt5LpffVpcJnmsfBeZ9D/qCMhsgyHmW9eSc7+S+2nPbaTgxOTOYr2fWMPkng6IacOM+NZBYqxsPF0A0q2doq7cktOEj8tBTzQtdyJlfGIJnJl6Zo3OepU4vN5jJEzUnk+uKo3Sk2jn6fUawL+NYiZETXfkK4hYip7tHzqtlJYxHKmomQ8VneVMBuHj1R/w65T2srcdSMSyu+U7Ae0XZ20qx3A1YM/a93wpivuwV/JHpK4a38t7NvsbuFGYcgFD6WIKS9DJkNaSreFAsUKfSxmY3NK+Gb72oDt+PI/LPsGLiXxtS2bcJHuYpwU6cE/ZmTwz9vW7OuqP24PVG20w595luxzchT3MSG7uib8NPVn0F7Tnytr1VVnFE3/d1r6Y3udqp9ub/TMkN6XF6xMM/4ZZs5860K3Tm3ZYn2mfLr77eENwkDK0mdaQsCWvWm6GxIH8nsCwj2DY9M6LDDobLGAkDoHgVjTAJj+YVMZrWoTA1YxTC15ZETv7cajuX6C8J/cu2bmt9YupiwZ+Q0SFpUu3n0bri62bD2OEysPUoxkj8vz7PURRcoX9kubKEGwSkJr4+87N6Qlbo0QOb8UTdKE16VDD9pXpgODdYJPDv7k3Mz7HBX7e9HKu9p9Vcx6e69ratwq1oSdvCvtA4eB4p6toiOj9fHDTyad6vVc1exbbHnUrL2Jc8BOLcOVVcgnVXfd750dtpZMW/UlCPrR6fBA4Q+ByTDf5vnECKmEvGwsxaHfJu3P6ppWGlFWog6y0cSVN/rwaGJeyXnyiuw71s6k0v67RfNB55yxdSNweig6YAyruopSi676YXrWhWMzoZEg8XFmjdrlL1KpPHWqo7Se4fZuxIUYqdu22uJace35HU3llMxC/jdcYSkx1INAOYhI86goYcMgFSFxs27fpnAtbS/uuVtF+VhCwE0XmFeKodq2x1+GM6lkjSIniTjlijuJ1uYEk34Cirdbb5gYJZcu0iFUQgHn7dEPj1ukcLGBXSHXWdbaJCPTvhTAtb6VZmUb8LJby2SxyXICP2xb9vI8Qt183f8/srfFpi/4h4ZS+Lfktb6D0PzK4Kc1dYQmToI/adK5nmpJ3poMM07425jAWuHJ0xK/M5Zb5A5iNzVar8jQarpQ51RMVvscXneCFsvY2Xb7oXq7rqZT5o6FKWs9dgYc5y3CBbYc3wIRVtruRcfwB9uNLQS02iNS4kFOvX2Wpq9v1RljTC4tz04HxeOT7wmpq5r6VH6BPXyMmPjEpaM4Zfb4+jX/8C+RoDkyWuEH7m4DWDmhnU8rcw2e8Ygu66xm1K6g0y+bszuyn+2JeLx5sn/hUZvNdjTdmbUSyYh8qMgP2011Pqsf3c/1oxLUd/k6EhyYcLQ7vnTD3BR1DGPMd3a05es1o5jcPM5/XzX3uZlP/u/YHtzmR+8/5T7l/m7l3N+1PJxbl8dZmHT1wq08qeZzQ11mO8Zs1eKob8y82+fo1HI+X9T2UFvjjrvWWdMdsO5C+6G9r1xTI6tdayRz6/7QjHxuoDuAA0v3C3vz6Xd5tJhuTiF84z93b7CM28WOu/dky2Ua8mHuOeB+7GVb6Jm32UoH+zCa9+9/c0OP9x4VtsIojPPTC4ya9O//Qsyv/IIamit87BLJ+CePUmuO0vWvI/3X663Vw1t/fC12/x6l9c054nB4y0BSlFL9qJRm+0e/TlmtNvFGNL/gxOrN6K3ySR4dN+1Bs8ZPNGHHPXiLFzYOktCZ44pnPRIdI1nqt2umzfXEUdp8T3tFR0ubS651+dnafAcK+wg4nOxybH8ZXOozfV8fvP9zW50NAZZMwPt1mPdBlxX2HJe7ezXb/2LxAgbRyK+OZLLsYm2KrcbU/Z+16PK8mbDX/KFt/TkXfG0oXxKg8dPpvCU6eIhf288KF+Zb3g++01Dj5cMCv7KfAfwZMHQ5aBO7VCM75H5ydB6Eibv3J/0Yb5d/R70L6tENf47zZTLwkR3mI6iPfoYDYQzg+9GVC10101zmYniF4Dgw3Vm1HhxUIUf+DQMHzevxDPLHr6uotfi+O8RYnlUrUS3ElehPwPoyehrTeCv8fPh1HA/puPTwJoG11se4INeL323RuN4riOHDtGju0C2i0btw3pubHI3NIS5ebZzGa21+490tOiJAd9SIKT5X6XlLAByN+H0i5ajtYOeM5Iiv4j+k61YHW0dpY89WRxQup58I+XVfttPFfYt2+hkmxHPB+CXdMfVoyqgH9E2bUHZHLGM8HCaZnvQWkOddiV+h+o8FqcJEP4HvMMY2mRpU4aVVEKjGi+FgXJUDH0JUvTMxklTTJmtuym6dtmZSV37ncr0+weFxuiRQQUCjSgbq1bn41zRL+1Uzmn7UU/B3tOC7NyDtPHXDIO1SVgb54DyqVHSqSVj1c2FC9OqmRvVDmiUfXN5Yn6dltD6yqjnyq56C/6MF/3ptjk8my880u8QiYC9dN0KVDUZhfJciWqLhPq2ToYwRSC5LdAqfEKG0oWtljAySfUf1SZHyZXipOOqKLSjzF9+M58poX3auyBTJYkkgp4pAuk5BNKWdO863XTqsOmLVHVZdsoz5Zqlio9Ro8M3lXLjzQJ+Gn42F1akpU9eXiVI36ELyX12b7YfxaqTpqzeokm36mlu+hSVYe0dV/jE4dOcw4MnZpy+0gpQl0LHDaJScjAcuIvt0tIcKIHVpSj4+JXPbmnrfoHbgpI1bkBKjY8xg/adV2VlCcjw2+j9NyhJah81ybEMZQc5Dq9ZPkrVcupB80oG6auvU5bIZct6x9xvVbBfCwtQeBFuT0HQ7fAoYUo5Bp46hPiDmkCXbAC5uko/3a0fKrKq0R+E7v+O2rmK748eLqj7FWT7bQw5eTPiwcNTJiY9URvFmHH0CdpJraX5epcL90jxHZWn6TatWytIhBJQBAKY/B/K9n3ULdxNOH3W4Cy6ZMeE9uCiOzz75XekTmfa9iqoAwzO0dgIbr0yVQZW8bC+HRollkc5QfKEJ6bxWlG4wt+4RIdlpZjzBPLrEYQBpj60rtI1c5FRfp6ec3Y2afNafCCDJJRllC6h0c0w5t8seRfC/hrQLQdLTrjH1kCpb94HUqJ330cs5PwU/aNMBuW3cGwqJovHOwDGQBojPCw0gqIUESB8qBRBP578B4nijCAHE9CDOOQHMxR1AKlIagBi+tqkmreEcyGf9EADBzHqnnyUbANIA5wHmLEDWqc9GukEaWOsyw2wdDRIBN/goPF2rCKMb/BjBgE3VUpddxmgZE01bk7P/lP3O++IKEWutJAEMm8ufV6Oy5HgiamTMgo9+X91t32N9k/oHplqASDmfQI5jd0H0C+SWCws41abF6NQBUQtyWQhn8EshuvRzLMToQiMZuEWq10qn2F2YQnySXkw7z/JFhxV15JqQ87VXH8/okLPk46KyeswuzAM5S4EDBM3Kr4DXFicSNYZO6BxYgLDQqosSCCTS/PEcCAKP2zYeog4rINtBRy7lOV4+8xcNIIkjTKqT4vcaERsaqVeGzc0yQazD4GMfBhnnMPQQ8oz+YGPvOfO2hwimSACvwgO8CgkwFz3Aa9ShKCDBhSA6Nir30nA+iipPcuLjuTLAVsJQjUGAYDQikIwhs4imV+XiByKqQWVepDFtyPGu0nxzGw7qEFBXWJBzleaL69qj5d+aNDVDIrhC0vXwGqBo1Z5lJnELKNMR5kGrWVXNTEpqR0ii4FgX52aPJpCGJoQrBGtIDneQx6aImc2BIMCBL2j5BF4LDauD9GtMaUiuFTHbnTWTdiPbcScRSzeEq9mpobdaWXp3xlsApN4fUU5XTyAtjdX0YIEz7e/37db8VFEdJm2VV4dwyEdmpgk2eDwPQJiF470fw0qvjHLp3qaz4Gpbf5AVkka5go5prG/x8RkUNUhW9Rzfm4l3t2kKBVU65ruJZXqhJX0kS/V0bJIVHeY1UUz/rD1uOoYLvS4VXhFv3t/gR85iDpTF7UVid5LIL9h72J5PEYQFe8ljIxwa9Tn+Kq/hFKk5f/f2wvwrz1x1+Bpgjfy6bjUBd+fvUuXLIJnfTa6llMyEAuXYVb8XB9twLNesMfvqDZwNjnp/HxZbOPZlIKH/Fo24iT+N8dv/ePz3fPC7ZPqd0F3X2HTWfh03+Ti6fa3UBc4L+tJMQ6bYZADw+lH/VuW1GxVQtHgnqfcy+ErvWCna6oq9vaMhvv8PTWc2f394HI99egCRyuQV15+bnvK1dkrxV7FdHhRAmm215wASIedLgYIJgxl7zOXIlOLiN7B1G70IWyvq5VZMlOS4NcP56NPY+ESIQnt8H7UjqoX3/lRh1tyaDGMZ1vDiX/xzTgNAaBNrJKuiplMC3+GplaLk+Hxb3762yXy9g92fgdmXCTJk+5xm291AlfaAvF4n2ZpysKp9SBVYxmDwMREasbd7LCYWaFO1bz+/NT5dh252mFAfMYMqho8d6FEXrQfzF7qZCY9U/l3B9/l9Tn+zULSrzi2OHXLOBgRWloc2NViDK3vLaw+gZj7egOdMRY5UhnOCS3YDOPagJ4eZlkEOxSXHJgGcWcVrWJ4rQl2KopqIPiNLYFtmnj7OiQCxw8xQHVZitnrJGmzOHxi/b8hvB2ylnHhI1hQa4Ru8X0v7cTSZJ7uFU2Cz0V4AXUGfZm4xBoXKbwIugz+vKrU+lY0KbU6AISuGdDkQ09l+X4sCUZniMUGDdOztV93LYrpJ2BjXkiTO5TuiQZmzWdenjCvXzyB1da3RDfyqEyUtphnYlbewBSrW5dR+9mm6qT/QWzdnBsFXFiWiVJ0Z+2aBlstT7bkhUlN+Y7xqKJCu89jUpnN6TRiHrWNKqS1qXeqy8GkHCwV0Eieb6JiFlnC7pbXOLz7W1lFBeRtMPxsrxWMSyiDLZ1+Cv4RPYowitRPr2RwKF8jJf7RqTd1Cmkxna+0iTdk5OiW+B7rnrYSZh/8B8rutajBI6H/nQLr6dasv04DiWz124L0lrBKsOcyYy62Elgq2E0YegI5ctgadZoEBNi2kP4rz1K1R2iIq1K4dxEBJcD4t0ME9iNl/0bzF9VEToRt6jVF1t0fagZEXzYeMyMi/Zq4IBkTgjtd8WMEcvIum4hV9Na/BKPqjJZF3fCTTZywSnuJbW+Z71J/GbTv7xgCDoOO1Jqgr44BiOXJZ8hpX1CbizAZQ94ab1CcJHH9K6kgn+PHP3ILmm36Tc3NxK1RdqYxQdNUFYT6rdGtoTjLBa7DYM5SO90Nh5X22LiHoQ0RrZcbaOY+g8CsVGh0zP/zGm1Klq6mx9WFieLkWFxR/zleMEjCLUaDDx5R6C4bq/t4CtB1EDmMyyWv5q4tcxG/zNGj6Jdc+cWPCazYIJ6P5s5sTk2QZ+zfWLgvsFG22Icsbs/jR430uwDtXg+92Jv+QGVSXIZ8PBWW4uen14kHuGjJj4H9HO9v//yLv3/7OdkR+qBuAiNft1nO9IOFi4VbJX+vuZDHYIdWguvqLq75AIM/UTwsowAFU9Xtc4hh6MPcCjdOIrJIHp+ZbMxK+pRBZNXKsGOJS1KoS3Sk7iIV+XKTK3SmjD9aWX7uNtfvXqcgZcLUjUZmG3gMdNa6vUxKvFiAyI7+Bs7w2sI7Yq71+JWlPwH8E1EkTuQIAl1h7A3wGASgZw5O3Nus7GBuOIJ58b7Cx9jwnxtqkP7zvDtmCExgaAZLnEUq7nn9R3tUYtXz26mI85uWaHdSbjshw3gvjJtCcp8ifMExk8DcfD49+9rF9mc776vGrS2i4i2co19ZJeWNccSdK5ls3/wL4FXWuhvNB57+i/1cbB4OdjMuVpY0vtOc8QSze2rJIFm51gRo9p+NmBLS3BfxflEqMQqGu2S/xF25MNdyMAWJ4HyP5836DKA4u4AQiWFjF/I8bjDz1nGIe+cJSGQsZj55AktB7sOId3gd2uRqd3QEmeLmi3E2UpfdmwBdtKH0fYVV3Df3+y13wzxYVQIchytdbXuHdtfqPZuCMX/446c6TRQL0WLv6kXu1+f1bz7qReZ+cjX8IXuudp9AaDdfq/Noa1Ocg112b91+BVNhOJTPEc7NGiLmQAQf+MgzIeVSMzkj7YCfDPVp7wVUZxhF2uEB4jPvdOrmD2Is0Eq27HgSQyWqFOp104kOCYk8sEg4nwQGIL31Ug3Yz7UYMnbcDn/n4Xh+2eu8gugYpnP/J3RMDLwieuWVyqkGi4WKmeDZAbTjvOQCIWvY6inKAsR9fvzVEe2eDVnLrLtZHf54XHXBrMGL/vp/SidcvEIAfOWd50+NOhSvP1ssJMoS3Q1r4dE63eK+7sLLqD6mPYayAwpXTv+n0VQzv75gSssHu3M5O2jlTxEIAsurjp+ukfSQmvPWvj+o0LKJdvlVAXnEmIlJlPW+Bdx9J/RmGcWoBArzoH9tvCmumdrQb6PcPzGTAk+dW49YDJwQvmJ+s+gw7QJaF3kihHbEB6ndEjLbobJVeM91p9W9ofS19Cc+NFzl/bGt1bZ2O1uhe3+7UiWzq4PaGv6lQa3I8LlT48ke2pBGnMi6JDB9jBTNfGLFaqvyFy/Yyd599eC/wX46c6Lj/4U2O97236gozxTdM+R3h7zdzEUPuLUOJv084xJv1wW/IuM2hAxvMyCc36PuLRZwRpG884W+l40/bzzyMxOnfAJVs+R1j9hlg+R6cfwdmwykLxYY7RaTiklXV9KR8LuznQD+FJhZBN4fss9nhUU0n5/zhJe71w6bPcYlvxJy1de6pCDBcWVjb/usPTdica85Z7K+hbvHXnK5KrYFOrY+PZx8mtNI+wIiMKVUdxnvPK1y4tX9X3R8Q19n1D2C1RNYTOMYeFA6eZGI2bM1Y/JUN+O+bVudPF1+EYeYXz7ofnZg37+3x75+fpdYfP7uwneIfd+3Ge2T4UPrdPkNXzvapX5jbh7fKbUFUnzkY4qVUFlbW5z6R46hXy9Uth3trNccHmAq5yejylRuW5MUbbFyDjTFTG33fJGzFsqnD/GBK0Pb7KpZrDi7BnrP1j1lS1CNMn+Eq4rlqVqQdvsaQQZQSfyhkNVemtFvIp5zX1TkYr2AoHtSVigcxefr1zum3JQLAuOlRaIMcwzNtPV8Eg2UH43/y4quLedOq2HmD9ptU6dSJk1VIOm+OAfKqgcIJS5cMvb6wiz8RFjgBUZEt1mTmGqV5Y+/luo9nDyrD4btf+6TjjnNt9B96tG2hTZtF7P3VBCELNuchYeeAhtzpzUwD2GcKcnq9Motb4gBewXOfCFkYu+bF5C88aLmR+YVtzon1fnoXOnUWMbLc+1O7Lz86l4PPY22oMsQfrm/gm4XK4bO6Mo8YVfuH4HNnQnuZBVLsteA/6gly+d5qjx6fHmF+dzuYenf975ufF4NOrhaMGYM2ZT+J0nSK0ykvkQLjlKhTpMVZ+W5s8f6eXgyrtUyj5J8NJ202jBW6Oo5RxPNO8wG389KcEyW3fPlNLxku1zX6vykxUJ9oSguXIgu2zPr9yKPFyN1x9EF7ApnYSYnwHTQoZuuqaxc3mjs6SokJPZv8bSp8DKNeAu5YZZAiCvCOfcBYBxESEgXs4cihRLMGqEG9z1Wg6flYlwmg4WgGPBxbUNAcTf60dsIKm6zxFj75zudhmlgw4KfFthyMlRjvXbzNNsX1mBIfWRPjfjiOoYE4+GosyFi5tfmMpgsJ0YZIpkWce5GZduhiVcgfd1jEaoTlAdqie1zt/FjwRLKfiUrO0wz6eBTTC9fUVpcExWbX+SB4vWoovIJE6at/e82BX9+Nd+F5Kv0OXqc9HkAhmU2UNB0sXNM2kCkAmXvH9L5vqPuHkYgEyFfN7Qwu+z5L/Wl2oXlezDtdL9tQxisRFmCdy8uMpRBoIr6trZKXLmRlnXpqplG4BXJWfMLOXIv7ZMmrp6cGK+2S3pWFNBFKv+moGWaweEWBoozFn+Em36493hLj12/RybT8dEuIMe2FBaJjhAtcDb+hde3VkYaEvqkyhMOkp0yvH3wIsIZLBvq4a22Y0H2rW2TWBXGdiw16AOXVH2AKSryArVbuRWAB/DrvBnYcTNC8Bx3HYB2hdEyH2T0u7Z3o68NR+WYiBkKwnxziq6911TgnpczAzau61zfZ/QRcnUTztJA2LLrrNVQhhCi5KOJffZfhT086ry6uDi6zG43jbX1W2OxPrifSSb0eUy6EGHhmFdYTcUjRBIsSQ2ZjLr+HDk290ouflAPBFkRZwKBoi4LTeCcGrkikWK9OTye7yE63xV1UjD2DTftUvR2i3EOi2jUjz6jNzXevMZkfvWUu8lIBvvKMvM7skCjlLSjiw3ctjYXbzphxS76hstaHKas3vmVvfCvasJVs51WStN0Y8mhkvsTld7tM7l6Mgn41UZ+07yYUbSEPe5xgH/KtOBuQ7txWoG/xjnGXfinqvFvtpFPNTarvILE4IhdtGV5czBlDPvdzUjd8NBGtbACPR2EX1MzNZDt0VSh7+umhr7tscKyFPxx+Nfb6sb0aqd0CUp+DJkWJLAkKm7d0fXoDX1O8dcwVkmzevBte2ytFwCEnPMun0xTNyG7iz+H70wL2L0ohlo/gfs0RUvVd3/Udez4ZcdzvPqroB8GAzeczvny6wyrBnj93mkQjFJ/CDIS8jntX/SW8JlH+NdT2IJz8mRd8d5ZHTkNJ9ZCC3ANRXhYenYV955mCPH8bywMfpu/YzyyZhYdLEtpY3Hf/YH0Z3/yxyLztufhaIjyTLHjZzGEaRD/K4+uxZ0HxzdPzJ5KplktNKSAUmvu1UkZuGX7tOf+Jk2H91C5yhCdnwHGNE/GEr+ua52Ip5wRQHQMWUIctSGCUWs9xWEhmvfESFOLgQ+HO9qTD+hftwr+ch2N5iefxsI+7OnbXt2X4EviBePKr5wEjfv0Xw0hkwkXgZjmHPAxK56ts/ClDEAfL1uiYrNfRanfcQf2475kfgX9cEVGvRPS9rnqwe+F+meKgpbxKiaRwoBqDyZnsAkPUaUeaqJa2krTy9SGGf1OqMU5xToGDJRIJHKO0a8fP1/AYnR0orz84hltSIVNdPF/0I2X0uce6DMLH/HW4YbJG1sQwHkQyHceT9zmmmRHXF/ACneYXznbRa4+3z5ftFZ+F8V52x1yg43KS/6WNkxyDwL4AY38GjnrCL10lo86mxJT4pP+TrrGzrnhRVqkI3Eg+qC9eYjr9vt2rP5Eeqz66E6XXkcetHydn95wKIr938Ig93OGCz1eiibjkm44odQdOA55SVCoRZJm9OcU8xgZ5rOZKIhOu79+OjyHcbKVRl4nGxivqhAvgOTxAvNd0xCYSTvfg2/61PhRgoQxqokfNvkOM+DWNzyHP1wMjtDaUFK4mPxmtYPoRLZdz2Ts5xNvD2uzxaf0fvT4+8D5Qqb6Rb2AXxwxTS9m6b4vv+wp7o2/ftvIXghv0WPGRv68SvdNH4HB4YbXZX24qJJzcHEF2zwLb3dzx1WJ2hm7Us1ZA3fBt5PvxeRDprosyEUWHZ15knPXbfXpseIfPriEcbOeUb9HmASm6K5wA+Pc6Y8naIwFHUg5kD5IkA8f27Zl5giCfWngT+/5pG4W3Xbbv+Mj7ZUgC6u3ArZMPBZcQeaD+49Euq3xkEe/5TlnY0VRzRgPEzpZkLst0ThUcNbmufOluNoZA/nQTWSPvFyGrcye6/+2EvFk2X6ORGD4XLuvX6A7q6qu5uPLFDABvWsrzVtOsK/cuGw/jjFudFItjzfHgfvRU97mpl5mqV33PEwOtRwRZ777u2fS5IexiOIjqfa4+0Prb6RUINN8BbU4zFiugteXjqLe/gi4RhPE3JxUfpTlFnVVfQu04681skRlpOKPd21Fh3EkYK0aGeu5eksYw9f1ySqSyTRrwqY1a3+7v7xnGUPXqqz4iMrwY90iYfi0IifkG/ueySn0Z+2g6fcwTy+Reh9rgVYvfKAzVaFSFOrJFYVfHh0es38ahXdVcZtPvS3t3hNCYXEx5/G9Opfzzmgd7K0xPE5zfhmwRycQxm//bNhXiJv7wYyz2/bE6ir8yLFbDWRlLMgGUs73BBzto0Ya/4f55dqEd40EA6G3HozHBr/ZWQqcSZZhRAeQLU4sbo5DOHEifDtPkDAo1tIMwX9YIoFePjpASU6ZHDp1RP+YPhzjvAwwuu8TwI/Mukew40oVuBqb46q7zcgpEdvlHo7iGLadU7AfM0zmKsPDAYTNd3cwsaBK7saKAKVkege4uZ9JQB5RL1Fcl29UdB9Aa9Yb6cMuETA+PW3eAnVqthlv4lXPdh3DO24OwfYdCMuk/uXfs8Q9+jPvlMoK7BSBr6ky3ltvGOIxym8EUHt2sX9dedZEmRvWWtPDmq3KKVX+WdrGz23d1/3mETrlQ9/Ym5lbPBIvRq81gq+nVodY/eOMvS3wBIJlYFvUrWCDimJTb7F3vA8CSZkDC73t2SzPloUab/WccWu09T/jSDIclFLMuOMId8U7q+o7GMaPIdMg8fI+JB5JAjpenBSYH4eG5g1ucux7fbfWhHT6dppdttjIS4WdJ608dvPv7bRN82BxMnHRcAKjJQxUjeHXLBRn39lD3ouyWHQW2sy+1pjP3603PYE/ocGznT7HQGrrkbU7WMZDTiTpE17/eB6pvinjItlDVr/zK2nMMMAX3YKK5c7eFGejiSHLdMSF3sK67NrwGYdy9r/o8hPuBzONA7+agOSA6+jPsuUnKMMpHvfwx/OTsBxtcGoYP2TyfIWYOsh/OE8Ti89QFgi90rMoB+oa2ittgglHE/CRxYeFQx+IRysDwBgjJfvATipM17xn0zCt3LLeMOwDM99LWAQHqRdYI1Aa9SvvEnO7NND+C2T16BV9wUGpdqHcEHJlL3LdtdLUwiwmMNBjmX7g/AjJdfPgy3hMjHmCOmN8P2GioZRQlCmlg4Hcemp7BBJj/P73b5ql36ud9yoQoA3WD79ReGnaYpcsRcuYE8LWaQB5DAHsV0fCrbOrh6zTCYqOAIYnZJzj3HY4/XFll6utkMdY5AdB3svNAt33jOMfWPbGGxNlwsRgsg7BIz82+1vpHwErct9imj4t/egmBK2YX8mdpd9Erplkb7EuKnWpX26TiHxS2T5EAB/gt9edf7bJfsd/psFx/yIjklKQw/Xi43mZdL7+9N/z1OLePZ8+KEE5ObWbTaw+1N7BkmE4MoFOtYIvjYpzIKE8tWs2X3PU1M+idcBpR/Q0wagW/iqmMYnsn1joYB7lM8oLLmCN0pfi/zcPRjv/bJXWNreYlQ0TgO9ZkOtTpG/r3TBUeDlXnHb1MJhOdwvg0o+OrFnExHezZCtGFpvviIvdhiRyVfnkCFt8tLHcK5lkw88WGFRwO7mJS2Y8M0LSUjfmAgV8pbcAwibz7Zq01fGUWVki9x9ynDQrbMFdq7y3Bv7x/UjtLWxpiQ/RgF0dtstk2haG3yPnFQZI8HS3f0ChAz9AbAHsNrwNFrcDOlWrn/dVyNEOsS2bcVpu+9ns+9Lpjm379mP2bnJCMa0zJ0ZbMDDPh7Jjy90Hp+3YEQ/OKGYtZ7p9W+oNBifGagBo2n4643sRJvMJe7iJwFPbDgnPTrc5r00eaO2w6LAYk3YlhaAg3m1xFQ12PkRLlFpJ7Z0wOfXV4Tb3eJ8hZrlvq/XfBjcIxTSDOWyBvBJE4BaA2Z7M7UfsUyBdfG/yj19x9yai+s4awn6klJcMmofWF3CuQLd3pLpkg7FPYlBjyoH/Lx8fnqgiDa3r7H60zg+mvI9vK8oHiJt746cONPCe1/npc7OFV5z3a/OBCZxBJTZV3MBILgLuyN8yXTZczlMAdofY+nLZC7Ss4wZyfU9P4NP7dTgyb8+0QnjRDUtnkELwfghaVPnlmsh6nBQZi8VO0JO89UeafHLPjiXemvZAroWtS5B785edkm03vWTvP+xEr7+N+c0NYvESsBWKefSUfZpq8XxQIl09uDuJJ5MCFZz0ZJ40u9usml1joROJPlnx5Ac5HmUy7b9ovPg37+WPjz6ke75i6OPIQTtW/+92m86IX2oN5eFgr/gr3AB1D1vgBZBwVH2Y8REzMpr6QnRHbneJjwxvwLeNTj2zlKHrLgSzw2/XZnaXjVfkPkNriTgySYHZ+2egnUyuaeLkip8sWnJGToN+ALJnm63FE0/Vjxre5IHgE+LUG0amBhkFp8ileR39fJqQ+Hgbyf1WNv97p92+TFTCaJ5AzF0bHcaXG5i69eNI4UM2Jf7wP+5OSGujPAmcZVTJKwW2FjxRbpAvflqn1kX6l4zNjfzdbpeqHbDjXtm0Xv8YoyytNPE0SXLz9H05xyXvH+lqbCZ9r1WLT2aVea67jZAn40nuvZft+310gg5POO0u39dxOxPidOXtBhfol+qiSXr+V5AfsDu67g2Z35jLdVEQukoaVlOhJjXUdmCeLi5wof/rxU3UyoJMaB5xAFnjgXa/Hl+t/k2O6fjHZ6dCX0O2ZlSGyeZItLz+3RjCa5gx9o3J32jfxcHJQNpMLKCgZdKTpIV3IGgrkCoZs9mniLz9W1xZ4elJj+kdmVuPX4lv5TU18Y/3Sg+WXcZxzV6gEooTxSJj+2hl635wrELHIDdOVkbd2smrwY4voPjNUlNX2nS7ODlmVxPzRXlFqc6UM8KfFZzZudlk0mBg7xGI+VkVKhH6Jr9zZamyrIhOrySDiMraOiko1uOYfEIJdEKDS+KBCZItcEfqwpg1MmUg6SbRNTw6JN5jCfHpSKqfFUbXdbe3tVji32RpT7HnnsWFEmfuk3ihkrIONPfuaInL3maLBvnT1b0o8w/TLoHG3bg03NuxYR1y5Mbop8ja/ImPqcXWU6tmek9TOQcx5+I3DLRtBH35Js3rfN/7gjKuLpMwO0iz/uXvbofpM9iOdQtzJRfUwoBJeLnFdzrrd+2PBwCOiGcsZhedWJ3ngdBbEaP5tldbhwBcscMWq4A5CyH7IOGlOKGi/p49vPwCf3H4CXN6uYv2dt+9LSFmNY+StPF37VCQomvugDeM2hHoed3yyd5p9+uAV5DZcjlitK+BhI94v+8SQ/iHUUxu5MkON2/KnOJIQn/PnJ4aEmyMhG6YJbCPT/fP9Nd7p1OvEwnQPp9qfSpjsZudRSQkqTwyFTAL5q75xrW/h4isNWP/eeFinSJ92hC+76f1ytl11zSOb4jNwDvpZOCoLDG1IJDs8DmRDk5ZwfMKg7AjzRSvBPg0Wn2vu6vQGrQ3Nn+9fphpbRQm+RcYccf6H0mKWDQJaotZqQhsLx9Ph01JSxGjs2dTxVH57fZKL69fvLyuPHItzh1BmKGrASQl7Y/NYRoFQW0v8Uy6wOCJLGsVCBzq7bgAjrQktiw7U7Wfxs0NHnXgxBCxXCClwpOzT/bblkrom1/RYwnWhJrh2TPgVhntbOiu56zbchP2OKlsx7S5vEvNLqt40pMZZp5kY/MCimOkOGcohYd6MTsmPSUMdJ6/UxkRG8vPi65w2tDM3Ayzd8snDnMEV6oltk3Nt1jzvsEc/aGe2m9mqFUzv5DH1qJKIvMKckP1X+ClINGG8bw6+RAiVnrskuuNJP7LktyM6tv9/PzEvdMX4WA0wD1mIAGYj6UJM9WHyzkEhAW9kSD3N1raY+dhREpy/e0pwg19KRRdLrIiAV9u5mYWr9tzhmJvjJlTCGxReF3x4BqcB60gkRHtFGdz8M4vEtU1M8EEHinR/bEr0VvHauG945b6//bySqaOQ4loVa9926h2l/ugAe3rdmCSEmAHBuDt7bOO5FEZVTyXhFLMhDuR1sml6ZnykQni0tpjasrrqwXpsqYEO0smWLCIM0uYkCivJrs5728LDV2KazcUpI5M7dO7IHynTC9ra0vN/NPjkEO/4k62YeohoKuyFkCUzOmiSF+Kdf79bCjZXnwXw+Qo2v/0iTz1GYNFsNa0dhI3eS9faIzeM97zEqdRL9xznfuPOhqrJR2y7bscIZGI44uPDDP+GanBiQP3bFWNyC34Q2TXP2W0hN5kWYqhSZNZTcYcHFbI8dybsPpDFNW/INSrw5rthYsard3cEJE7Rc7gvi5qVOt+R4pJx8vG9G2flNbwN7oVaZ8GsrKNDhPOVr9dGZFRPLlIR0v3ECc43x+u32TzAdK519dSDzGIBclao7NHiXt5IzOZlcHRhvov/q745X2/i50FyCkyYI/vX63r5sj8ahRgOTVCHQWwgut5NxgR4GnOzhfNJ+T/O7wZJfS9nnt0lrdDZ9B1KM64OLdJsGhxyGlBoS/3fyWGZqIzPrnQ3wIX4suLgNoATWapie27KIv5p9+0XdWgJYGRdNeWXV7KfuWaXgFbdQ8XQIUhMqn/qWNsNi7N0Y/MEDYl88Kb1yqDbAIZ1sGm1UT1uPga33LVx+thdf+YuhcnunG+e6+OCpUGzxRGVjvfzvXeS3SxxrwKM2Vn+y/ehG1gOzTdZclvXwCO1hZ4rO+hP4EOyZ2z25/sm3D5p3/MvxFRvpJ3kx75r65Ea8ShPS5sxsD4HiS3NBZiDgcdws0TmIQDww39PNi3/dR9V1hO/r4H7iLe3ux7HrywMWlD/05nbO4WgONbzswnjF1QcGCAbjxAduC++0l+N2s8J/JzI9rn6cd8uUe1/3NOjY/P42Dz5trn3cDl7CNfcki3uyMBAbm18wJB544f8J6XsnwexSeuvz58B4aAivDGjRv60l6spqJ2O/geFarPKCr9G6MBNkLXB3RrsMoEcXdyrHGpkRJ9v9sWlCj7H6JT2bKvHq290bcaGo/rFtgHQHyGJeghwf+X4AoTpOegPTvZ/Y0IYd1uuH9+e3Rbrj1ftJr5o45RPvv66XJ7ygcIh+uC6+dH+2dEK0/ylibbXQaC3DHJVfasfLvIWWAGniztfKi5cWFK4z6SicIJzz3Iqv94wtvFOtgpUAjPWBkASaB9Lf/3zDvqSAP8tKLzP8Mp8sLj2ubyIpx89IqHw9nldNm/+jgfpMAxFxMFAbxBZbbzoVTnjvHyDRsn5HpCGh/Mrvd42V5D5QVHHg01tsMX8MvrtBj8mCFdq8GwLI5pwWRuPSN5d7/XgZx+fNydXqjXW8/0mBgk7Q/32hzjrUE7//UgicFk7EISNQZ9kgUUBgAbjXcnHWuM47+mwTCIKGU9sYkCN0e58v7gUf8Bxweom5ZmZOiRY/S2vj88Ju2cIi8biW/tyZrcTyPkqsdsLbw+eOdrR5e0D2kycCT/vdbb6dfRMsoNvEG5U4+rjAWHWTyKT3yGT+96ULCf+IPEMkCaE/eylS/54HGUNtJD7BUPGNjt/r35AglvHzxrOo9NvC0gY5qYlx7gXWxqmPgFhNtssy6DEeR26iovgw68d7CMU7wXTFZbfPZPJhfZd6D9X4vefkN/N8BEa8xDn1bDc9oRPdQS17PBdzLArzG6cr4MWtgfWsOU+Z02mcHhI+Sx0sQv9xNcR9C7ALvQnAscDO7j9FXnsq8Tg2vNsy5gkb9xu/od4lZbLLaBCp5PrI9OeQmRWW/2OKHMYCB5MXo7BHCdvkXwaxsC1sZvw2LHTIN21IU8AenyJLEBFm3JWhy10ErLOnZc5KkZ2Nd079CivvS+OfU0VZnx04qwzLRAd9K/Ik8e23enQ1Gc0+2ziQQJt3P5IgPjwBWAzcWC4KQGiXJRqHaOPxkatsCtjdpLDMZEFZ1C7wpeRPB5Jtpy8ac1o04wx1kRmDwp4JvAfR3fQ8658qUH45XiRL/u5eLP5UEIQTZHDyz8GgTsvmiahX3fkD1DHI/jRGPb7kuICIYzOU2DId8dLEECIiPhHx3W7tfsHJDaggCgmhGNyqwE9raMtJ4+0/Bf8ssojtaS2CC/eIqIrFxYl/jCyu9S9Hrs1S/QMHWoxV3oofH8lqPpp/ddpaZE4aIfxjit+o17oyyywZXHfYswd2I9uYXnOyo3JWN48wMIqmP3m5R3Wr5NmO0saTwSugnrG993qnk9UP1A6TYPPnbaaOO2X6abRDGEonq1uZLMVri3gXmqub1cjvqbDL1WxauUtvhCf7giLOqyEnIwA+2spa8wjm253dsQ1OmbBeMnutuOy2boZ63yQ9p7BWnPWH7p5+2BLf0e7proSDUcq2xjyIgkhCVoMjH8bS1m4o3wcd5y0hio0XE+WwBWrvPiGIw/DTAqC77qG/OzATPWca5pIvseZAuiF2iBcDeMsYvtyRiPf57LPmPRmSbnVrnrkp0llM0LZQiQhCIEy02FCMkc7GOnmD/1AGdFfLVEYXlkCIKPlyP8s2jAL8iAjXmSeGEMkSxnHmA6XW+jOhkgYTJOKZcKkp0yscYGtmivwKu+LJjW+sh+i445w2T0sAgbpN0FUSQ9fOGQ8sf6Yi8JMkfuqDK0NPR4R+x+IV4i6hX7Mlv0WDt89hVmXuBKQFt7m4PJbnOe7yzkCeIdQtDpxJEsF0h9t7ZxGWcnSr6hLWYHmzekTOLOkvEaYeC7TBI3md3U5l7kNQM0Go1mwz7W/CBr/MaukNdld0MMhsXT2cn/DdMNIEbPrRrEpOTDfzjRUeeCezsJnJzE/CAxMMtmEVEGMYdheAz/u3GfLtAcEyqperKnrq220wYwYsm38zV73Na5ZrWa9eKZjA2fHG/0QmLhhWG10Wxo+zZG24jdNVGw577uoe8a6sNibmA5VH1ISLnPWIAFvAuAJ6anOd8wcUq3IKhEjLmUMNATgvxwWcwUKbT2yLAJwUTuLkbdsIsIwNA7ot29jwgG2GypNGvwv5ekqKFObFXlz5XuwZtZEIVruw2yTpdOqR0bh2rFCxVr9lALbjUpR3Uvy96QhNngSgPMDwnt/KDmYJRe39FdWt68rT7bFOwBPqbVP10zd1ZQRQVd5wk5FhS/0bXyP2Oy5l6/5WbvGqlsS9PvuJbiKN1+cdpEE7mBObDS7g3fYOKJ03ggPMUI1oQMTl/sk57yIAWn5l+cOIf5uzJUq4vkCsNJvhpETADy9AJ6UfUf72+ZOun85xvT8KSv93se5AxMnans++sU/H+/ji8D0V0hPqnGR0yidpsNTxGhYHGJryYwtDaXcpIROCkOVNDzOvjqmzeWBEmE1G7WD01Ykccb/usE8qQzwKC64cAVdylQ4Tzhd2R1q8gCkIj5Yw+GF6cahgkMNnskTZmNoXZZCg2O+Y14dX54AwPrPmOYiRjx3itkzikhi4EfbL3UQHZotyJxpNjH13ZnIut9aE1N45ZeeX3HmI8PiwXu8/y3uFaz7eoEEnJABVRIsQTbBhJnqElTHuc2BrAPC4TbebjiHqqMb89K/w1kDO9/XZhDtm0b3yWxvxfkiIDOPZ+uIRcYwzZm48r6qmAWPh+Ws4mxOBLcJVGa+g8qXbtGTQ0TCVuDb91K6euco8MKvqPPGJQyrh13YbNjnZcjTFe79GEv63syrpq+YFZ87mK9N70A7H23/eG+4p5fGB2nwwcdBkO1RIgYn/mIhJl6318LEDbHvyxCZ8+/5rIxFrom97aGBD5HcMa3x/EQfH5hzhiHKqAXzrdv4Jyvk7CYAnId18u4QPATFGDvVPxiLm0u6/DsIcqc9KTKxVfxw/sVFaRk6OflhAwnqIyb3yb+q6xrVwKyNDXd7G0Aeit6DtEGNi6VK6z9hB3/C9UsyZvc4Hvb0kwmPNxi+rtxsnr3VjHA02e/fmfVvG1LGjRaD+AeT/V8GD2Zze9Fuzww6MwOMV2jZfQ7cmWOivPgOfsCP5V7T9M58uB+eYWA8WNvSmRzH9OXQu/HSKDIQblmaGPdIZe6sasexOVxnEU2KxiDlmCCJXyfwLgInObhnVuaXL/DJFZFeaMbDWYs4tUl8YuySj23aH2EgXQca3785CEhEMxikXJs+QDYWwHUVL065Y5VQVPV+JF84Xxdu/FHJkt5FODcbHoQ0z94XwO95wyRlENq+kUEPJshufkIyEusxJMHQj+W6LE0UiO/MPynV63EiE1+ib+kvkr0vz7s9YqoONAyDWGPR/qXsW5Tj0F9T6Wem8VKgk9TMGsSqEd3Jb3a88Hr8tqKJ+X9a7x7vGKfwWPkot6HgfR/5ybhZlMPHwgF+8Bj0sMIIEIy1l0PmR0FAtN0Z5gvryI7E+w3tH4y8f3IUBMsaEzFDoofBYsz/futsn9VEgH0vBxpysrgNkudsRn3nJZBXmZqMUc2r845l+BAlSrNHsi1uRwX3+43IHR4h/YbililKggzvcKTH99KRHro5hnEKb3k/Tc6jXQTfjIObDHng3tnHgm14LUWGTTVr3tBBMUFbzUgEUYD7TKWToAf/JX4cFhLsYN5GUnf2MR7aVwIvSoNUGTdF6Fuu86N08i4yOoTVCefLitC8Zx5xzPngGecG+yJiSBsWZ63lWRSvc1YDQ7MW184i2dU2gZtgG0/WSWsVbFi1RjgqrW6RxPth9i6NJT9BCxxxmu7uPEiNEzIiLlCyIqtd4aP7V1M7boKlrgDwPh2DNw2okApWyIglkNOZ4liV4+2x0LbFpceYjyqBnTwdIYxEhj1Mh/Wvm23jw1NO+/jVGCRs1eEtJWQwUfLfOpTXgqhCqWg+Y9sJoGkouZ5ynCft4JRVd/GtDWazz4M6NJYtX56NKwsEYedddgKTpWP00LqzPx8Q7jdfEbugz3ftSTezTVItmhEaJn2vtihlLdgUozr87C+zQaL0M8iV/s3UKqaR1gV0wzQ8svm7vFFK49MEcQBx1PlAHa0umZZzwD1tZgTuwH3ZaEA2BGBq6FimsYHZgIe5Zb5lph5sHc1efdo9bGH8RnBByDdzyIr72M5sbdnz4joUXQpVCp3Oi6oFFrN+0nmQakzKnjMVFFVO8AIVydhMlCG7CsDJM7/vQNRan0EODYdHrJXgwq/uoUdoN71EgAw4CINl0Xfa9zYH3uxpnCdZFizFtPuCrjsAUHaXh4+8+/nE52JLbH1d0NGbmq1FB3wonhEIKKz2Ck6FrRJDIYSX14GeGVQ0ZyatmrBkvYyM3ahR7Pfs4M/GeHkhHw0HxKBP7hh0L5xv1un2kafL+ZAbyQ0zUX1QyRkKL8UJziT5mk50Ci+NCtXw92mbPNmX36h7pnPQsOu3U7fGdHOK9KBWgHoSbigyl8cuYh2gYxWOcEGCBmRyTOpTapM2jEj0xfyxyRneLSMcH4Jdj7FmH0YegvzhA/b2SKLxGJ4R7GI1u5TbnO7krJZP9H5DDUfCLzvD0wY+BniaY1PLqp8Y1vSeXme11FyaJPJoCa568SX6b/zXoJRFoX+HZKy9+qDnQnJ6IiK4gNOB05ch3XGF5T6esHJjfUpKVG8hIJ6y9o9nQYPM26BtuOYGHL04x8Oer+kR9g7JD9uDrSJcLS1BZ53n9W9FMSaDdQumdO2HEAducWlPC9s6qIeNfJ/+C8hec3XkEtH+6jZpaycR5ZqyhD9DGh6HqOgrGNOfH+nzvW+YZsHUkjt5tLMuGjAFsLcq1sZHb8HEDdr2xJvMjW5tFvdyOFv+hmED4tKlWSHklIHRRDVawF8u0YLWg56RFnRpLBG1ucClUcakQNe38TaTWO8EhiMIuuEP0fppQZK11dJmt6vg/JLGp+2nyU71LuiTVemvm0ueEogLtGbklt4TAd2mEqM16EI5KGnzG0n3CuKMZR0e8at7oBsybcZpVGUrDQ+X4X5deW06NM7z2yMir1wfbRKyH7wBNpPXsFpYdU1JuxawEC2uwRJqyn+N9OAD1FDEKnbyNAq7QmfmR8QP+2PXffplQS/3RnNlE97VFch5NiIUT1aIY8n5RWTxuy7F1h0fj4xZ1rFk0RBRDkY3LrJ770ap6QBDKHdYbFYcE5oRX/B9husHEpWmWo4noiofNg9gSv9G6BI+UKa5hZn6VhiL9lmMZvepAXHzVT8SqTGJtzpFtr9xbx4PeXF8iflfq8CoVsvS3dQd+HeHasPopjM8oIMXZ9gjaBwcf2BgloE7I8hRgwddCmWqiVcyuJcLLa+zexYfUHDg1xKF863cO2+Of/A4Y+fB8OywJZgUq+VHkavZYRJGrmM64zDpSf9s1/ftc6xdNbZhz05hQK0kp9bjlpXubeTsWCmfHGQunoWoQvTVJaE1fuDZV+nhdwiDoKV/uH28CcfjQpnO1HYPaRKNemAlZZGnWG4a68pXFtMhT8THWRNN0JLXLa1M8FV1h9UmiVE55ysD2gHMi/7jijOYmbGychEP6ObWrBzinMu9qZzDzD4uj7xaUZ/PfN9xO5eKQEQCaHhEAmFJFLWbCDSXW6W0DZ9taBKJZWpaj0mx09WoR/FB7Uy9amqMShUQSDob2jXWmcvL19nny1azqcNwjIGSFB3TPhVj55iIDtj4pTksCw0kxjksmUKV1vvjoiuIQS9CnVt0qi3tvxobM0EaXfv9tVnsPCC6JyV20hZwsXkN62aRvIsjsd8HdWu67Y7PaM37ahbikr7Gx2qBtToo+/v+nVZraYFfWn0UpVl2eHwNM3djU4SDvjAHqVc3SL2LS2Q7svcwQg7uh1ZHxZV/7FLoFkZkusxwSNiDSvoVTOX9h/tJ7sooY8oW3Qa5V+nTf+69wwDcF1pm1JosyOziVXTpQuj+rhPag/pmRfR9TFNcMLYgRJ4IvOvKsxQ646UXyeXDaIwOfcoRPEFG7RbS3RtZXiC4n75810hjL4/kgGQrGoWbibIDP+LFOiZiO8IyGSLOLKJQ/y7PSvLrgVPC0+vvEK3NbYC9uOduGOiByv2r+LLvoVnNMLbtRQiwpfBCOPbGlHZHoSdWLoO3Ymufr/Zrl83qnN6RBuB6pTior/IEmpCU1uvojthDA+StJXP43a2fcbyRs8cr7plAAnhwsM0wY4nkOslLbKcNtP1ZUgyR26jUS91jC5K0tfOJXfHJg/WaFb5/FYnhUsfbAYJofXXGNeaEqdWXAVPXfkkiXMHcr4QWRfV0HiiBu9/FrnbIT4fbgsjoQqsF144Da+HfXb+IHI8cfYhbyb2kc5NY6QrOLwputf0zNZfyPJUSvPRJ8JxwOyWO62Xp1gnO0uS5ZXdyA5BYJIkZk405iWWfdLU/HmT6Kh82Ytq/nRyaeTchndnS15aJo/O7vGrdfGrtNAtD6pv7bab3ILKDOHlba7A/HLCNO7iLu7AN3qlPxPIT/DXr9W9vsdXLq2ifJ21kfuA03CzAJvhsIz/2Z33GBcXcftp2b5o8FVongLs9VdKD3/0bpQhja9tqB7ZY2clTwcXfyrZuxx2O/3G/akd/v7qfbb3pBqC5mcuwbhc38at3k36J18C87JUqpHdrT5V9M/rz4YNdfXQcj4e7GbudS1UK/qpoEWCJC9q4DcvCfa4mbV7R/tFLWLqIIk6cEumLd5pTCTuDIUtwD3vvEOzLpUcxf4tzRNSBscHOi0mfnzXuf6ubbNrm7/+rm9yn25kEAYCyGu/1ObKgrtI3E3wj9IC8mSPcvCdg4n9N4hIiOL9mzem1hczhtS4k6E/bX4N3MBTn2FFFQixCqy9Njy+xD9al1VKTiaLxBHdafjeVvE+lCSj3Bqihwpofxht93LWYfM+skUK09dnNaIv50o0BJL8gK4zt/mn6N7De3Dg+rMr6gqi75vh4h6rVPg4spH6/Uz1V8V2ndS2GIGRQgJf6wUYvlFczMQFEgjMn9CEadb7TSvS82PwyowSQumMmX7F6HUsiXAas+MUI6g/0Fg8ZClg8IRS0MNNBbJwTtn510/0mz3lKWgvBO9jjwCgscaBmYd3hRBVFZePYfb4LgofX4KLTG7QMNJGzGux+i1Mdcl5DPVA8CIWDpv0rqTyboe9cBSPEoR+z/u0cHuPHdT9gibTY0zVgMvex0MIeW+zvEAXqscfcHylovj4i1R/jKrbVy7sONO9KsY/WaJqSRwQ66s6V6qzmKiNljifAcCO+LPaT1APm4sLCks3qKXVA6nEPruhrTM0iHv3+3P+WXAQ6c7bMbl8eNvCO6LQLnbfQi9j5MZzcAE5IlMLxt21ckhnmE6YSMQBwNpU2WzqCdUsNIJElaiEULA27GIao3aCgU9zmvF7iJlol1+QhpHNao4nfXOgo32+OSrILtw+002Hf0ufnsWXB4KhlzjYkSkVTSrq4GsL2iqGr93EkfnJSDU7fk9lko2Hea3qK73Hkj8wl9v1ZLk/kNwR4LVj8ZjLcPMYd1aFmxyzgE0HE+abG9ymIbHO3yQLDqSx2bGerRzfwjzO4zcINCNw8hIhYcs1fN49yYnPULQD23JvwkuFMB7mIWHDT64mJjycTlFxLD3nK8ISbMa+PZbbhyzExcbvnIvzhkZkf7w8B21LrS8jdKWXGO7P2xwlFjBwYJAeTs1ut8HnOfVvc19sQRwnnppsvNhM9LlrGVevMfkeYlsp7as5kKqvpigfFcVD5E0A9v1wOpbffPR/j4n3GnotrWGN5dzHAelTJnUXvddphJnbbxLp6oWfJuLvv5IQckzPn55fzK1/x+1buRxoiO/Qfard3DXcEAR45+Z5XIXNloL2DPIqRAssxNxM6ydzkwvkx/LWqMaKKVPyiIyT1Uyp1MkbQR5t7kzLZZy1MrJDawFuDOOO5R+FnUt1XM08UEAZ13Ji/9yRg+NGggfgOBLECjT0h5eMtGE0w8HoRErQd8IRZR6rWr4EbCXYaSFsLucPgGzUtKcpXb71+M+k2xK9OJWogDKa3vPvcOTZo7X7tRletLUBdx4izJnDRcjNDTBa+WB2dCNdZtFOCb5wp751ft4nXYkAOXIyWMwmW+yrKbS2dbJ+h6O7BJpQmgzXnO1FKwQ/i8DHTsEKQXWA+OGgO8UuolNNcXfjqCArQZYmtYbCBhaiYwOYJ3F7i5cVe3n/L0TKq3S5H596hFARSjHWEiPN2/noRgoHr0B5zLeq2y/NvT3OT0oZ5/60/ACYsKTrcHe9SJKfAJ9wyDQtdHzwFZH2O8avDkObLe1o0Hs/fnSv1MW0/atK84v6lj3czpQD/QOM768emsqwinWctpzv6d2ptGAV+FM2ik+QcSHgekKlea82yvtM1nRywyN785SgBmYcac2dY2JO4jlQ5oNpydz89hx9BjX+5nL8GzNAnvXIDEXGWDthgh82EJ4HwbM6+Ydv1ai/k7wfaY8KCOFPsysPH1oeA//d8+3CCKmIoyvEvLfJLr3Wy01JzTmU0Ex0ct0SO3rqr3EIFHCjNxedeEoxtHh/2JkOXS7SDxr0QrnnP2+k+RNmgrzmuScPrRrL0Qyx6gdkW7N0IID6KV+HB+/rghO9LovCsJUq1gR70EBOIhrninebEcjQMv502tK+An3cTVbvnCesSM8OtCR5ph6swKM9+WXVFCGm8CO0pDPEWod3JJyGbyDyhJqpDFKMJ9alFmRUUSdytGshrTMOQUOUlaiNaV8yXAMVDRK+DngD4uWuqCn3cKSsBsVXixA4hb7PRMKPkTThYggkRiQOLgJU1k0jO1ucAc050Am+XnVd3n3E2H7duuuUhoV1/Jfk/Uy+VOv8nf5/6xm7DT3HUG/u44uOXXKjRWHs4COw1HtySATgFTgj8gV3Ttv268/3q9ry2F0Hl1WsbGkdwSc5X15Pdjo5mOq4M7iWuOPFo6p+1CldyVGzXLK2JM60/m/ryNxK0IvuHCaF8//GElpfUolhS9vvTpz/VL9Pa3p33FF4LdWQW78CkB0a4LB6HeSyUYsP/MnqJ4yiWvysaW/zcLjqqHhv8arRFgfetYoZrv8BQIDIPZc0LNbZ37OVZ7eWX6+Yjg/GBQH0bOL9j0KAbGvW8f4fRUYvnWEPux3c7DC6z5B7xZ1uh4OXwKirs6dxFAjAWrmOGl76Y2q1bl5Qfy9PlfRIsNXLOQrd9qB+ngOwbTexxWZK/tXPNkuQc5eHdD2Wp/1qcEi9GtsfFDg7uGWBCPtV2gL1D0EglgZfM+NLcH7JfbQ9VV1homzD+Z3MwvwiutUUPDcp+iVG9sAgIkV6/RaLl4sxw6d68OG91zaImj7SZt3wsh/CNeaGXDDvgMH/fDYaGZmdiSDphA8TNzcmIYCGZp8Mb5CWJWwXGib/sGP7d0mEEiIKK1QxZIwoz9h4HnbhbXLbVVoz3KI1EvAqxdEmJeiH57F7Ykjl7fNlqLDwGst8s2rKk369MT02B5juMSlkQAo2xfbe1ZFDAZuGRsJwNzShmOAhYQiELO+YajpPng0RyOeGdq3QvxGRa0tGTkb4UAdKdABfbllcxYmEyjkPhDJ8CZ9HKdwdlfj7a7tUQuU5YsRrHnSERv5id3bQnlzG3IlsnNrUeIj9ycf4hzdTCXUItSHnSx72u2Wx1SF3xJocpNnMU4rs4JxdumK0ymQoGLfBN04wEZQO2Nlj6+Bk8Uktx/pPSd+xpT1/99MaU61x7GbwPme01E1J/87zFM7Xgocj7x8IuLDn2cbPNUJr3IUUSyNCgGLVpGPprrk57zRden1TaKyB0KVCgv7v+ad3mvC7bVk4NbFqY9LPKuvI9nJcIO6iGd5HWWm9n/wXA/b5OQKjXABd6I79Pms7KU+K+wdFtleDo8T+beCWx6XSvpzrrbk0xfB0afzmulkWU9CLLw03qsEqAMNSmJPN5f4/f3a1oMsDTJyZfP7n79mY2nelkrzwI0Ve7Hy12bKdhb1U6otWhwET6p1KgeeZpzeYgr6d3iaCp8zN51uNq/8ywPes4ChbqOw3zs18vUsh9j8Du3EvU9/XRwFxrIE6LcvMhn6EVpn/fVBVaYHoiUfNjbJ4fPgjUunNY6qYpZrDXdxjlhRAMj5pLmq2zNQYYRGioTlQubD2YbMCcq376W/8ZeXEOTIevygGinQUlkU9N1OGxztdxxyhnTSmUSg76ktkE3ohA8RHKnLlwt+zUZ7pvLbviHJXjPxRP+wEKD5DH0muEy0G1btpAwJer642kFGMPs/LdNL2cdeqGSPWEge5SLtU/NA20YAxEO1Qa1BLhjqRIvBLDRtgtu49mMrZLL7QdLBQ6nbEkSIEgtEgiKZJ1Pnnfofc6uUPL2vL4zc1+1/hg5kBvUH14Cp29Kq/QYgjlTYrkfQXW5yuHgVJwLF5SYYdxsQURKSlicXHInsluWRgH5nvmDzeGoBl5HrB8sdGqDb3xWIIfKR4++DMuGiHhRnglk686qpn0wtsKaog80NKm7Sg/ztmChhNWMOdDge8JZik6kkzcD+y3UOXA08OJmU/cmfwMrCUQYuEMIqL1GMf8eJdMeIs//I53SVBIzW5UMc6wps5c+w25ko+jNel7ibOzEfXlZawNfg9zSSWMqHqSgkQvJrpRhBoJ1yykWx5WSCkCfeEfIbZ55kh1V0e9rzW/EfNkGbvnyCsyUC9ycrETzc7zjHo7Vgu8LQzssUQmAG0BD0+gqNWtfUo4DxFgk6Dh8XB2Omyc5AvWy8O7+dyoI0KzWpPoEZrK0EwbJD3Bn1SK/sLzueAZapzDkT2smgGpbXacm6yedyQllwyrD8aGJiR9lcbwNU6CsHd8cNdJtKvSkwMrvLJnFvso4M6/vCQLAH7N63OF34Fsb96Bbcpu1FpKYWy9L4HEZrqq1Yhm8QzANtOJcaEEoHndIuzGR/5Fb+4BAxprAn29602iXoccXEtLFLoWZ6+D6n33wkrk4qzJJ8dty6Tq+5tzlbce9ROG14nrcTPWVz1UrPaHAPRZSzRuYzNjb/XXF96MqNQN6KnEej9Enps+LNKcvg0oID04kylrw9+UAHBbrXwmAKU9Ux2enfva/8+vK1FJTVxAUbdJBmULgRQI/UHrL+vYoZ9uzVpmmYFO+3muCCN6BOQDQiFzGROBBJ+GOVAnIqvBcsIkL3s5R7clh6hQs1w2iNV2hJVJe5XcKyVdEwo6BxZFuaa//A4LxVoTV7qbT0TFDZXw6uMxbZDwkW/tgO0EMPk5OQ43w84yv/IrvZqd9eJYEeArB0rJcfzStixn+rSWggxF4pT0MUHKgeMqDJ+l3AdDmvEb5LKpPX6CPoM9X37KzoAPXEJcExGv76U2sFanA7hWLFbrWpUoYNL0wIrbWBv1T3qcT74yoGpVSUMyPTLclWMNz8fLXzs6zbMgUFnNqmFXFTP7tftJ3WlIOQH1EKiCHAYZj00M3Co4gyYK8uBDdKVRD3oPMp3NVqF3fU+enqKXH9fmDOWcyC8l4GMwS9+VPLFqoqLjqQ6g1WHqJjI8STp0HkcU0/YFxI2txqRJ9UrmwCcbllwHKPBYGE5HjGQ5r6+dSI+Sy438ASaPx6rSzI8aQZeDFKZVvPau9u17t+kqAXiUKQmFY2NaDnL1Bul5wHssMe8kOdzsdcgu6ioohNGu5BiXEbRAikhTkF5HPCpixpBPkmwNppcrzmbq6kykt5GLH678hAdkEic+k2SuCXI876gCNGOu7PABbSll+oJ1/uE9Gx8q6V5ZDO2+m3VRvcGfDJ2rEOKst1fw9jLsgOqSGq+nortxdK/tg8HrlMxfOeSrNUa59j75SAY4Mq3nNm2CF3v18yRzhZ3PMJNTTv2wuh4Vzu11xmEXezuRMZtuVkvlttda9SnweOazfd9Hp8F4ZlfN2E1ZG8eLvS7xv5PUnkLFlYvV4WC+lJ27gbkXxg/VyH6tpATlcjxryt/EMR+z7JC13EhP19hpW00S0cs8mKVsw/yErAYvdvMYCn2uFlEHwV1ln6eFqBb+oX13oNbF6X2i7/qZYFRql+/XbA37HK9GffSUITX8wwL7SEE9VYvigEQuyDEwvwDSlv1xnPIXGO1RczCEgziTDRm3YB+TDUsamfqWVWyuemXPfybR8i6ek0wt4vd6qYNesV5MNIOD4Ppn+pX0rjs/hy725WJ1mZInLkRL3qer7Vz5/lznD9eYELJPYHZtjN8dg5B/yb389klzyRWd7WtGa/KdfZJSwS4NmBJLGjoMV+LYpqWxoQaijxOxQCSskF+kbSFR11k7eFU8oWCY/5dHl1T7MvCKiBqgz0BrghLdV2LfSpRGz9nD7nm2ggXUpmA0TCvkdzwhsO8mtOofHkW1H7B8ipkIh4ghcWvGtWPsnh1xw5D2FR0HkrMKBW0WIZPlUjnSxxJrNycBK08fseyqTrHJPMI6BPlpSv27bavEJL6yrXEQRyc6gaK+rVbw3uwYNaYbXXo6UA9aMwCkU3V0qsCuzFRcg/5TdTiCnn6D+m8sjtff0bOGXIXfzubcpnPMT6n2flvysenXt9nKCkwOcd9aq4yry8KXiomSE7HiMvAKdi9ltWCGPRkARcXXiXg9yff4/LpEdns+oAD7BByg/hWeB2FtL/o5IwOZQlN6ThrYNZf3eLX9GBMozgFpTmgVpzfLZMtu2YSaBBrM5R4axjR1r45ff9eoYckvWOLXTDm9Z9apVfJKccgKy47qI5vMkxlEMBJ/AJhhvaVsm1nbnEFkkPKGPQyFNf/7MCQSDJ7ZUr7CmSOEXQXvDZAJSrGtx3OarQoWSP+R+w4f2oNvwKLzW7NeoKzM0nT8uiXwbTlf8Zb7sIbC6PksYjJnyT8YCED+pIrVzp+Vl4CT3T92uO39R4jrhYNZBooCulUA23JXSWRrYlbz/QPu7Jrc3lQcKwshCMsFGP2E3OFwRG6d6a//n0u7VQbseV5Al0wBuyDis8oPm0tzLtOdBQ9Da655zwPC/UQqRG4zENoJTkLf6rzr+IrtjwmP2yn5yzyMTIZFNAdnbB2Dl+mRCdHDvG5SP64oTIx6YKRcFTadX+LVYz2x5Z1VcP+zJeFGggfdrErME+1Dt6/4hVyaCIl145P4raVLoSwDeIvEptV3Hv4/b7QrQIZEdBsDuAe/b12Js41j8uAcYOeUNENsCWf5dAI98tK63ZbUEBvVUWXEOGtwU4SZ+datfmG54hSeUkrnduFd4S2nTgQBB8+RmnWa8KjHOixim0utTgmCsLLTuGQ0ZIFGGhfRBANmDiE/lIkM5Bz03aBv3H6J3DeLKYmZiG2OUSUSnZI+7bNeB4F5Y1x9acUyXZs4ZXS+wv0W6Sin2XZNY/Oah8DA6jxFPsuekWElGn3PwiOgqYFK+MDKPKTlQFssNlkyHDj7kJWBB4BH+8r1pZL4Vc7EQwmT6CYIhieBQNlCI9t+yaIelLjmTB+zSznCVYK1CcU8OPGlDaxT/LV43KBlxGCmeqkcED+bAyegKK8HILY0c2YgNYcr9GwE8GBmuboWpxcfto3TWFWDIVKwMtczAMLVJcfI2OQgYQ3E9COsN/k4KWHQff2uz/jDQRsloxrFfGunRQxbqFyfdIHRjzaoGhw5FKsVBGaQ3jfyyV24IyYFLVFlgymPm1mhqCnVtg3n+P57aU5WzDP+JCcj7NcEwiIU3TJK0U645YabG1STZY48RMSwKbu+I9LtB9IY/W5xpRMx0paEnbLJArj7mx6mT7xLL09yEIVCz1gbEK+Ic0SePssLouKXvNDEoBwLuxa6TEoMTPRz3Qd3ltbjh11BkyJw0S80x/y+qCvIC1lO1hiv0fHykHpzFxzdjCFN1G0zsitwkmH+yMa5iEirfF+4ww8uuwtffKYuF4yiC+5xmTS+tulkjYmkjiivUTs0V0M9x3VqtsKlcPxKmBdavIGhXc+bkQmbveAvVqP7fQI/bj+DCFH47SaQF7nEVuCX9MhE1IE9xhPYNhfkx4WMi4fBCsAuCtdOTJBiET1yx8p/cY91StNT9j6Jv/Cq6S1JWbflsQDprkFu49EmTamrnRzSSRmKcT74drDDNmwkBzqciKdDCeemDPFnp8xUvd9+6aP12r9f7uZhdls9Dxu3N8SFl0z2AdDqh2uFsy1k6EmROO0GuzJvFBBjD0uJ/n8+d3B8f7cFmFzwqq7kL1Ilym5x95L2VtOAg1q2C3by5GJhtHDXkgoi1R4zyVhAZm3jIY6VLs+LVC2kOMEBpEFnecXIyDvKtMW86jpuEV/0JYfGnL3alctimBo8xn6Pc+EbjjiDEU4Q68Kxyuu0sDlqHJMYfS5oRbOp/ioEZ8h0knFJv19o/OZUPYKEySGnM4qDnAUa/nH8Sf4mgeVlH5gbzPY4eR7AIhTk5ywqwt0h9aXw2wZ4gfG5bJaQF9/Kh4n77xSC44JQMbqFEOVf4VTb4tlCmELSuWckJR0KqQ1IJwHSkz2QeUzgejD7eXYw74SxmkcyPdYckDhn88snziFwl4s0Aw1EPgBNvDY4jaIZ43/qwak7PkgpAXZ282wo3GrZUQsamOV7e+dXQag0taxkJK6lhmtHJQQbTOzn2mHo1eh7FePYiSWr+O0m5LtILOYy0pJoDhM56Yt6fRibArqFh12+14cFIerVFpWavt8BSBC/VNmnOqgcCkeeV0hVSVvRejhL0Dw7hspMc26SDDt98h6WUgElNCKmnStoxCNL15/pI5DwcoeyGY7h5QElrwGiIjnHwVwi+V6HXxqdwwewU7lPIkSMDxmUuZEBFq+W9RCOX43EJtBSjMsCeNIXGC4xjxJijWI4nataFxjrfm0lO0aevO/hGna0S6caRce4vdR4ME16XzesTytZcc/HnjGe55iPQCmUSGZCTEbgkUrhTjI4XCjuXASyIYK3XptyuPt28SkjWoF367fuUAXn867i+ZCUfVIJDpEff9GkqQY0Dez6w+1CuFZ1qN6XFmGHr2XfccudNKLF6jJ9IEhgZyh3Wbjcwyoy5nXD4aBrP00+U3/6TQUVw1GZ7n1ci3v+BEMW//Ee7PhORXbBomSZB/0/HuT4JctJ122N45Roicwz8y4f8yXNH8jOYjVTD6ELU5rB1NxQh05ZgxRTn17OMrixZBP3G2d2NNwZ434y3QfmGLeRR5twNDkIywjAgXiEKFxP0xHSyQlAJXdcEhDCbuQJ1jgjKjladOGQkR+YZ2XnycflyCWXwTo9GgtoKg/cCme5zibJwpqeW2o6yXNIsvfrrBLFJBBEeXaEkbOiu2mVv6ChI5J+JsTbkWpB9Umb+KYDLTdh0dtCksPXOjnRxfaqpSxP+0YnsQUDUcYX7u9TQV8rXGxNm3VjU3AD+7JmJsFMtAmQixTB3DiMWZHJFeaGD8D4KQSzw7pENT5gZkEOs5i2xl4FJnGZ0Kh5W3hPcKCUd/YXcRa9pGBHvkb6gjBri8NsIca5Nw5GyA7W/ezapot3st81ph6VaTLE/4WZFUdC6HpA2aP19TcYPEl+Z8zYr9JwcnTqg4qwM/mpS2W43D/trmJbYLvMp54f3bsPEzip0DLO1bmSxYpsaL09KixsvewC9DFGIKD2RfkFm+yiLJVHRIZyEphn5sKNXU7DjyTbsd0/+Y1Tl0ynXG10x43YDq/nDG9rFdA1uDXvx2ZMAXgAi+DZJqQ3yAWq2eogY9/fPX4hW9q839C3to3uE+eg4Rj4xQV7UNjpBjuTeaaInF+gQSp27CXp/lrkeUsmw/WpkkshOwyVMAbUBaCvs11xCEvnweApqJgJZL4ZWXz2QbpmPzEmWgrZYyc/RPoXvsdlfvsCr84v9HjYTSKGtbPqJ8cHnQdXPX1C8nk/Sj75+Ljsr6SW80rt2io0IMIZ8/cJ86pMqE/FngPKzgwuBEnnM1zfhK/l7IIp8ms1O4dd8bWaXaYYNQYHhTOM9uEjDf7bX/VfX3Km34LGA5hIWpbY4IJR93aspWXt9rpyiBHy7hyxTIWqLp7ULoqH9XXipPAwAhrdF0w26RFk2k/fV2R8s+Su+aOGcr/at/vKnqO8spfbZfPxLUb66u4u674CizrIY0s0/8jWLgZeYhrI4upoJNWH0ch5mEU1U2PA4ppQJIwkxTJM1J6GBZZS1BpxcSX8mhNjsGcTiGuU2riU1Zk8pMGY+XGrIWuQpLC4RmSvKVf0okOn33ab5ylzL2G//rDdKlfTpmIS6ZTU7/sYwyJhjQdQ/Whzr2DPnDBmS19TCioFTW6QuJ8YC24KBGBfJWtdXPkLFFVtiM8wO3FikrcIrDBhBwPpAKQ5YTVfsrXI8zRuUnaVhGn2j0GlOczrxfo7eydjElBMIS2/fOjP28u+m1Ok9MXR7WYRtyrUihmixiWSc3IPgoPeDErQVyVhdGIOKpAfW/JEhN/qjkgbUkTzuAbbROhx0iuZtAIExQz/53QKG1RC0G5EnIldUK0UE+xRHkRrZZDuJ2psJ6NFj+0Vs2OL+Jb7nE6PkSfRed+WDXYFI4PMOvmqZ7wTfzgfpfvt5Rx1JKSDnE5qnhM8R7oXFtPoMabMc3CUIrvYzfbp11ZiMr2zO2B7lfvFfTjHRZT+InQT6uUo9xyGmxazvZtOA3HnNXRzUlpa5wRPq/ZrcPQbG6JszUZR/sVb9DjQalHo9ssjQV0PKyt5CqJPtm73Zo4tV2hy6GtPMNhaW3GfhRUJRQHoYRl1bMoHEktXb0E5w0A0PQCwtTPms9G9r0OmFZHbZn9WW7l9x4w9bEw+vA/AtHqZ7Pd9PahjnI1k+6aSjYMx8sxPdyVdc0JiRWlvR8poi+3f/EYSZFOc9G6yIWKkgpfB+8zlL583TIb4DM33IZ3sFHm6bYSO4xswMzoC/HkvSOj/FRVxqDM6UTAjJlJsi0kooluHDEWp8p4ATFQRl/CEBlzDkrjTmtD/HSv5bn7+ayrl9l7E0HMOZzxRux8A5bdP8ibrBGSFoN9A2p0ewU9MGGmnQhr5QEL2YU7qM4kjI9nq/hUZ0EultQmfvkPymj6SEtXg5MYe5FDoVqWDvIcEYXBMvk8gJRg/C2aicRKQjBuZtVLK/BTimRMElajpQthpT3tGGofT5QUxcyWQu2qEwb5OWj/+3VAtYAlul8td9VX8D+LKB9Lgmk7pAAGj9l2o+IAVTpJvb7OgpPRnN3JPWnpYSuyCXKqNuK2u/M271qlWiwnymZcuHoxRUH+foMH/+1U8DTN2KZDYZagoC3yUxwCNm7P+a2c1ru1G5DNqVj7mdsFj16dADAkdG9ZNmlgEerMhXSN1j9zUjzvc3qcfTLAAxwOJNz2iaNzW+fdUU5ogw+thYN5w5+/7HYlc1gOmx5mvdfkSmvCY5nQmPoFHPfslTjtoXR5JYD9hGW7RudJMTW3Ts2JJi3IsXBJpYgtTWNH3idGtNtO68wehLvF6zFkrjl2qKobiY4h7Z0EFDM5ENWwvT8Ue2mXUzzuzlssVd2DYizbUabMfDdOquSCIpKxF7uAXe48JkRKWYmRqJLtHOjx3BazYPzxZDaycslGEhI2P3s03dB0c9tJO4nX9DkI27bGlBEi01/r1DnJ6x6IsY09MtOximE5WP5E1MoOL0PD3sMLBYUKK1XBfYwBlusB22z6te0LztNy9eJxvk6MyDN4DYdNpTZP+GB4AIK1mzlwcG81Pc9wbj+z1cRqcTZlcWjl05asNNGfg1JVW8L4PMG/m+8esBKkTmaH2Bn/C9mV2fwwK1vVK7j5MkAe6rWfkg+mm8ytqYPr5aO0HimK4TyHQrVPic+ozcaDO2b0YI7LSJBIpS8VoDHs2mcFbV+Vr9QUPI4wNGlFVMrbkgV9l4dnE/riNsn/MzwPVYn5Ze0KvmBgRmT15SREBYhD6ClqIz2kkNptIFzOC0IlMXKuY8GOz18XztP63qZT0ruYBw0iGoQ6Q3y6UJE1bnMvBgh7HRMR13GU0xE+MG4UE7Q/GwI37nZW4YBq1KCLlD8tKqXLYk83JxJvwpLtJvaJ5M35pBFtNPMyflugsYhB8hI/9DctDeQjeqXUNofNaYrPHo7yokkeAiBfD2pc0Pwl8I+bAwua0zM5EIVN8d9HZNtDDLpQ4PmcryHDm5sbmB9XChP5DrYPoiD+pqS/srXPlaA4JrcxSvIggaP8rE6limq87NBEr9Y0wEjw93VjjIRLYFwgM2sJnHfJsE6p1cUmX0LA7/hXGaI8KioeiOEd8jL1YMuqG9vs4ybZxTrGjY8UURS15ZrbDGdEBbiU3sAN+Afude200n0hDH3lDN1DwrAQP+4JOewBbwNFmjjicQTsxUHHPbrtO0tqY54hDlzSYq39HjHve/y0Em8ENzlGhcvTaWC0yLRCFwC5SbAjS60h08XiTo+wWOcSZqEidaC+U3CiIxIxkSBT1gEzGYN5M7QvX2tMnhZmY3b2dxW7+tIU3Nl9iMkygkmiSCAvy4C0vPFoEn6kWC419zvJWi0VyRrrFicj18N91qDGIlT8KrrlRWtnEBZbYkTjzSy5SF5YYtC/f66AnsES3Wrj5vw5pL88X//OpNPZa0PThTqY+JQ7RbLhGk/VmMqdxk7abQFfYCaGGvm1x0BUEBO2ux6+qXmi4SnAc18kyMN80o6avV3588+kHzdsXLp+2iOEzQkAeYnxbiCb6knPZo+ki7Czb+aXPNM/GUeA5v46c3oqtjr5lig7WY32Thqrt22G/kpog1LItoRaEkvOm5BnINC/+chJQyXPWsbIwOuCeNnGvmyKOHwyXJHH2JR64O0WrzNGIP37CjPdo2ZB/d3BT8WCdTYXHpcd/dNY3u2Dd+BamJRMK9K0xsxoTPN3+xJdKuy1x7VOFsXX2WcbjdEZabpR8dlkhOD/lEppvHunOVnt+62dxuUvhDQ/961/u1SY/pOBP2DVmvrJQzT6/uSuV8C60SKpuzQawO3j8xBFwnGxev9rFcKsmDH6Wfxh0LCfF5nZ6+myDP2M4Xjzsdv/gzCu9ftBufVTvDf+xmI4ttxOC6j8w8OxO6LSRVeNj2HNcjLDnvEZ88QOwK/XYn/l038oYTF5FjP3bpZ8Z5Yl7B8FcepBLxkiWQqf0TCiffVh/2ikZqzpH0ay/17AiPFgzbamMWUHnIy+wmYH5wBvHQJ8F/FkJ7hw/dwxrkWUScoOsSwl3FaMNEA7AUVFbibYL5nYEaI5DUfFg2UNPsBIS4KnxxC3a6NqXabocvb1TPZdYNpXFDtcJPVN6IDgTB8hnIxRVcC6FonJzqf55+S4AM96+03rpYLTnR8+tQmYtACexxS8EBJgu6cGiedPfFAlLnG072nXos5teEeN1kGI8g/9BLJDNOk0pI61j4yp2619Q8zl1Uc8KCEKM0QeyP4weX+6GbwlczOCpb/Yr4a+vbnQuOKiKlJm+TjbA8vLS5cP2jJjo24PEFhrad5y5kCTlf8ELxdAa0hc2xwUNRio25qo9GoN53g0V1hlTYPwLFGEGTKEK7gqHPmkQ52B/VkZB5o3jdYCAm1Zpx7kDBHnLFwxzR7g46QXG5QKQ4b50BajDNz3HjsZvhr2EM4uIMnHe3rXQy9nrQ47E7cyVQxYHUtRF2Pf78rKX59snxT2kwbUYr/WENJBF+sUaUZb0JBQF/pGXKM+B9woz0tpKghq6rf6Rfz6o+dYdKgT19WLov/TgmD7wPI4GqOaIbbX6OnUyVF7GGaSD+zN/Qr6ef8nSaaqhoSdMY8VwNYO2iVLcKyJd8sLHhmzfrK04fa8NTmUkJ7QaO+Nl2ZesSBPsrgZpdpSeAIJvEE3IDId/wMOo7RRqrCqzY8oeGc98QrP9HvOo0XGlf83j0X1nlxgYZEWSzvdjA2n38k/+AWJFjq0CdkrmmJHNPMOFNv7U+lNPeqdulzd0zNf0IuJpz6+GKzKJFmK5nsBXhgv3ds9HMt5bTqRIpyQ+gnlNnIujHt6uA1vaAmMQPS6w+UOVODPBai4TpAMdy3VQPaWPwidw/g87aTZlyK7VQOfRZjiNEMF+DFmrtbmaYIhOiEaFaSoyETFKseLnEUJQUjCuhcHprMvB/zqPjk5hhtKES28Gk2Ahnxx2Qa0yRGfTp6MZasPVgcuVx3fX9NZLljwjt8uhlZKS/Zbdh3wjB7b4jh0W4Hmw8m57UoRj2eEp/r756DE70y3k7srwbUId3u07IIN9iM4Z+kbyJqWZCFixZ/vi+sYyIwEvmbFp1nTGDb9gI8FgaOZks4XVvOWe7XBS3WO0JhXRR7PA9ryDTg9/E8LT1Whi5ncbBiThzDJpu5SYgVrd5cKuVxKttJl3XTA4MtlR6miJj86yKHz1WoRQ4Y+8/XVEzPtITTFiOsSXia3Lq5h83teULnAa3ZLYlKM1WYVnSkPwxsIUOTzV3TY611hcGRYPMEJ7I0wG0uPb4aEmda6wk94yghoG9vpGk3SvdTeu2OFXu04IytL+/A5arfwiAKO9d32p7EGHbatA1Y+q+68ULW4Ntbjj+WVU9RdzSGDpAJEkZvV7L88KLZ5ctt9x/MKAqwJPfhCEM2AA542OYwfVpausqw2fhRsSpk1RC5zhg8E5CMrIAFwabFbaKIrjhugIB2BmhP207DPwCWX6imFjNr6JXIU51E7SGVuj0PX4JL0zNWs3Mk76mAttiIyMXTsBOuNnQUk+1qjc/s3McB1NCLeiFj7i4eV5wEG9dp5LJ9NXVIQtQw20wzsY9e50jWUKlyVFwKbDA3oFQb19WjNtHr0GagVqi3wQnFIVTPz7RBQJeT6Y2PRAheDWQA+QcKJKXNrAdOaX6NWvrtHBRG+oEV7UjEJL5z0R5nFJA06eM1epyeuAEJT2nYlXCRTmBBNC3qFRGnCFvJwPkLQ7drihquR3O7DJeV5mHO2c1cX1XpcM7jR1J9dOC0U8ymIRyd3EuzHx1EAy45vfN4U/+9M5rLLgSeH2kYPhcXB3khsxIdwZOTbNhv305vTw8MNxnvnRBLZZVVUfoORhmzDfAPJjd5Qwhlm36VE+PEN3DtYaQhjUwgC9RSjR4m3bXCiJRN622EKYpOAjZkr6m5cYtTPJtE2MUFpobzyqJI+NQpTcyAM++Zc3pMMJUneJeqyol11hfqt7zuMEy/na+3OyqPFJEAzEgVNE0J5MXbUDXg4N0fIq4rqMzgI/ngCVix1/kyOLvCRouS1MyWAuADQLTGFJRF81j2e+O6hp+0jvBDxR5YumSTvFJThPzb4FRX94lkfwZuNQtSFI9ltyBkCOs50QiWBmi8VLvLD/z+XNNByqsigeZzJtVWYspG6r7z+GuUNRpA5Ytu3qvVOKz3yY4fTfPQ2SNchU9pFHd9LslHlwmGzrcYEdLTZnihbM2HZyDuletYMjc3Ny0MhboiNg0GmFHQt8xSEM+IL7p4OLA0BhwMtUjMd9j0xx0HKY5iwBOyzFZr231Z0DLoCKMXrPs/MAiKtwSAzVErG8E4JoBqLzkXVNl3A732R/mCwpSvFeIS2bDGv6h0Ghm0IPWgQALuoM7OlgxscVzBval2HoLDrJI3dXXNth4kGGkbb0EsEvlgCFrRqsPec30mCwN6sugkRqEusAEOINT25OaSFn5FhWQ12is6L/K1zK+XzvtJya7Up2U1OX49zeoWTGTJ+XSltnJjgAx3ckOTrHEYoam1+WtUqkae/Gw08fP2U0/ZxQNvIzWE7CP2kuzM/y9Bb/oOk+YEzP2JnRLhF4BBaeGy1qTEvXvHZJtdvxhg3rOZ6w8+fyySD6Tuefv5f/01otphuBXMvFm7qxN4zdDWp137Tku7yvC090GKMPPm4MuP+OyR3TuJ8llDQvHm5feDCDBbzi9/0HHsdwMePj2EFeQ5MY1taNSBcfNDiTFtMYpmREl/i26X63YfAqtaU5Ig9PDDlBoTlnawQ3F4Efz31ASYSYGD/oDzYfe5QCbiS68xogd6a+2d5M5kAB++pPKfo72oTky1SfFntTFkjDiP3nvXaMJ6jn9E+i5mt7Vk/RCjAf/PSdiLy012seArAvGcYy310YqyMXX28KF5gi5uq4ckyr44bCmD8sbvrya6mRFsd1iPh6sbLFHHvNtsQ4ybe7FWOV2G1Nk3xui0lq70C3/QBEjLN7P4PtH/j1bdbwaW8DAygX/GMKAep57KF++HaTBJyuzwcvwEEERqcLDUezAuPvYbPtygz8FVSaXAUC4q6mcGZOeGa7/K7OD/IdNr1qiDSl/Quo3UBRiOpX6/HiEoD1ja5LKbNiUogi3rcwu2VWXt6YH/YKoOD3altFGBr++1JF2HCxEcqd1eueoYlxaN00t/qtv/H7H35kKnaiosl4/en6cf/wre/yg2+n++kxEzvXA0sjkGEacd+e+GBGnuYzxXpQEEdei5rwQDRBTo5t73s/1+eNeFmTBZo5cKy8zHuqdlJLSEETINDKNPMSVw+fwxb/7LvwdeOpPKwAMS9x+e7FW/AdekBxMHv6ea8g3HWud4fzz4jdJdawC8CDfirIyod73cXb0ovw0L1Cjqj1zjFYgYlqCzf5M5XxFFGm+0Bqzuwv4S5KHGvfG0NkZmwRLCyU3Ahta8XcqnQcYs6FvmtHArvSzUG211mukAIqJ2dCtYXjFNWmm/LQfghgHXZ5MUg3fZOwI7lkGfYhikudpuOeoMZCX/VoUlkDg+y+WTW+hvD6QMRKJlnH1SpEOuVXtokgGA3HKXgbuWJpmzNlEvcKZz71ajyrjH3EuJmwAhCx5tx1jHHWEfNxUQY7FB99CNknctAxCRgyhTlQsrn0GReqNZci2roSWUQjZYJkcWf8bqicS49+1qw27/j4Sd1CoQ4kJ3EtxU3fkOBGO4a7yuaIZkMp1R/tN6oGZaXhEBhT//gKPta1ewLcEiYYb0DDZqg6dIOIdDJzEkjs+VHy+7SUpBhDNKhZHiLjniDPWvyBBhuoW5i3QzC+PMqolyBs2Bz4hIzzMRltGQvkw3tnDbvvspG7zfOc4O5/pDv9+KI7up6RSTRMsatmfBojs7l8rUR0A1UtjG0HnEuExzn2zKUBH7qfyY9oO5oOiki9++V3GNKFmn5YTlUir8uLnyX27no0uv5FBmpOd9jQsshoyvqXDTuT+HYSGfB7PCNWVjN+NWh0S9llebNj87JtLldlFBSDvtKxwtwzR/FVV4jVsmtj6oRsKhX1CJGysu2d5LMnjmYuMTFAGU5xv28rlpOc2Q1arI7Yngie4F/q6gF+lswpSf0gkK6OpwOOsvqNCht/OSoFzmRRdpkSnyQHoXh5ywjm1LLqeA0xuAmRorB35XcZ/+QIGi82OEfGL3iNJO1uPERBziIX/GbxgR0/OThnI4ZMpPO5AIM6DHgYsbJxjoW+WhaJoITwBYqDng4V5yvpWdxjklLPXH47md62GKqJ9Mt7bSS6cG5yEgNpI9limqkQEMuT23pMCkmJConkz0yg87fOi8bUSFz/u2f6u0xpmT+xGQ1L3N01QhHePplit0sjPQbxoqfWnvNImhbNNWL++Ha7OPOZXFdU5+gOayOc7GJgjifmZQ1vQ3Zl1VtEXbw/7Q3b9uzJmj457bUtL1Ezx9jHrtPTHMJtdbpz5lk3iU3nDZPHm03dDUPW/q1hTIzJQSZbxO0Tio4HdDhzfHqHO33Xtm59sTBM66LfxB3uv7swmI/vnNPPGB0AFqDKWWd4tvwwGTTmnslkFcMOkGRIuwsP/9UrFx6KmDNd9vZZSXecxYAg4D6fnlZOQ9Pjy/xX3nPFOIdm08mB6fzQCW3xzwEAmVDJT5lwxnPONWrsAqmPmkFGL+zLGLG4xixG3wVBliTVC/Jse6aRPaWtJWKrxpGNv6fWj21xU/9di4Um9qBczRvi05EN+r0VpjMh/b4dz6srOxy6t+mRQYIBcQwECO2lLyAPqdzo/Zg6J11xc1vwoYToswoawQ1h48rBJ4Ikutz4ihJSw6BmnISOec+0LhUCVwkh6dJjJ1VTh8Gj845Y1axO28v9uDeaMJK4WwHvS4AzOxbXdo3B4tMHSqaZsVn5gBhp3UTHhRScwZHckSMLneOOPCliXVpAVAqBHHUhNeYHRqaIJCK9lb6Wa7W3jEW0XOfXspmOWEvDkDQ6jyHDkRuW4T9Tc0m+D3QiSfToY4IadclHMkgNjUmXCZywcrrTZtrUizlIkVMPHW0p+tu8sF2p4n6CxDwVdA4yangGpyHmHwTJTEx712B8Kcz54CqR6zESJkB3ptOpILbRk2sugkelnBO6FviwFCTFQtkwLfTvINpwDB+3fAIjy3A1AETaBrs6X+Nzl3Tt5XTniWysH0blzLw/PEd8ZPeikzDKEOszPO8MTtC6QpOU1XlybxCah3G/RboSAh8tPVNSb8o+G4ND+eXmFtu+NC2+fFEasD7U1whLmae5kdQZyr86glByE9O1l/FGE+9573qSKCZrLY24+AqsEdWPFdbXmGsri2ViOY8rnKh6zJv4bY3sYfdElH0/sDlI8sX2Yb9TQJ1ZcYTiUJ5xxrf3Uy8MWvl23dIRPvP1QRYE1wuDLEmVQ2HCv7Ow6R7bB4H9/WS9196ZK4/I0bL+BgU7gkbzvGANw3S4rnDa8y9IYYZaBwYH76fVuS6AFj5A8eisKGZYBL3i87HX0xCdr3pkhtAXSU79/cG25rDhytfT80EqwzVvibCKrygXFyE57J/XMuIbH5tTvyfhGnaXMHOFquKaVVWNhB93i/Aaz1voRSzaQxlh6IqcJFKtjZdjYCiLMYUsItT1FBm6hRaMheLmn9EQGLKiwjM2vuDNatklmcudsdWL3qgeuRTzspdOHS6CnP0LN70e/prA4xvG49QNc5PDhacwLrEmFZtYG0LeuEW9Tn1AiGYhSi8g2SVQYxETWlPSJLRjq/AatrLITDtK6zVEfQfmgAFGnrHUsVPE1TbyrtgEDZau7D0LLb3m0VpWN2nQZUMcoJ6Wlq4wRV2SDcybR7AvWtEYFdnLEcqKc4YLx2ccKKIpPAof4Tl4HKqONgsYi6VDpB6f8i3zgBT+0AaQBYIGFMPLM+GZqXwtJq+hSB8yDoUiF1kCCavdr3tMD8eJIqWzo26ZcLId0C9+b1tJDROR45cSUWurY1x3RG8jHQiW+i9UHRp9WHN9yGY8rpToXo52peS4NBoSDLx/aapcRbiFp58dMe3rJBMMMSA7BvfP3h8T+a/RrGD1CknoHoBVrvw1VzjUU7hmumvnKc3w3WnTgdwQ7yWyWkWn2IOanGpscy/eJ7g1PQbqev2e90l4cDCqhN7lisg9dyl05pomu1D/KBDLdgTUmZBJVIAC9l670UCoXKpKR8tavYTTFc7xrg2bV154DkxB/SaOQAqr7CGhH8y+fWZAqzwdPokN/2NccKOc5VIPQQZ01lyFH6CRMWIwZZykJry/Vk4mOPcgrjrmA97DoV9QsMfDpqOTkDzkAxRKnDVyMm8rCzWO13dzPwiUtUJa/zOAKwpd1ZG39e1+gFSds+wFozmDbepCx3Afk0Q/s6kH4GShGL6VzMmellTKgV0IpYaQMF5xjnHTpjMmhutG6MYBb/fKMkPKGU0R2GpXECV6dZGfGxQR1uIYvkxtC77dsp4nh7OvGyPkbQweGUJhMbs0V2oc3tYHrRAb1DF7pWPSbBgB00qK/dF15SOVFjiYIO/vQgJTh153uirfzaulUdt7ijWeXFU3XSMbQ6DvQnuIiHCeKtQc1G7uWe1PNn4sbUcIhaVUMxT/stZ2jXC1lRZLkUMg/DBNyrhChvswfpRDXb+yV3MnoRCcfI9gM+q04x53DRKydpnEnGxHI8DjdKkMsvxIHbM0PebPFqVTDsLH8S5IcglooSZgX4SaA+T4uPUjsnKRMDSZCYEBStKztHFwAdlTuYJypLAFg3VJGYyR1IF4WK0aegw6yXguaj6cV4GTWaMdWL5aym6QgfQ9pd8vkJAfAhtNX7QzvzreUKDabh5qpsi53YhRooaJHFNrm2mv+Zuy4hQxefVikqt92mLl3z0QeVlZtTe9cm6jQMCENuaT4axfwkkfi2NijoXbnmre2SP20nrNMDnxCEYOijFynckcykLB0E17nocXPIyPEzKPdCqdedhjHGN0YiP428Es3ChC/MrNmQ+eTDMhLRDpzH27OjdqKFHKJbIOvKCZAISkiECqN1SCSSoADF4VmGUmcsSRqnUgMYeWpo66z8PBe2JfDM4v1tBcE3UGZTcsZT85g+nlj6udB9jplxGSZ5DcGIGEYC6ZHxu0W4bCZ1T1jOtup/iWAd3nJT8zVhS+YW0FXHIsxV3QjHmi3UBtwl/VYdJ21ouklbdGEiSMr7fICfNlLOAsAl+2qC0WK/VCI0RPE6ddPwLsdnuRp1v53sKSGcoFIZJnu7HvW4Baq6DmE8eSc5do5lp00Yq1Hqq460PpecmqPOe/d6O1lZ452UtOY35Nwz7hIvnknYHxoYICJvWGOeT0R6bSHc5XYicY6hATkVpa97lhEXs/REcFQOd6C6kohqCkY92NvomJFWaegcxPWgjis0GkrDeo+uGLAo0Hc7SgzYLuP1qnpTNEyazAevebexGeyJwc05geXtNsUDSA20TzZ6fbp0i5lTuGD9/GUsaWL9TffH9anqb+f2FBZ8N8eA+bPJtSceaU9ZKCw2f2MohPL/QTVQoVYJ1ZQnONu6Sun+2q15w9i7FG6OCuYtRM10JY+8w/L5uEOGoEJoYLHUU4ngzvn2Aa7cMEBMFHAVpnT2KCjlY64hO+ydoCZPTNMK159lSVPJwkc3n4W+WWBtUzm3BDkkF4qOokCNgtzDzgQmGAZje6m6lPM/fC6eZczLgch/jlOTPUAJVZ/IycRuuwlyYmpjwEGt8jeiwnmMV3Z9ilj0oOxNUvfrJqltdWK3vvYmU+zcMf5AazgEcz1sRqKML6rTjj/eFa/PLEm6gQpVeBT0LS9SlfvKpDVb5j3Q8+5CVxie7Jn3wKjpYrPFpJGZTo30wMmzSkBJS6oOL0/UoC1IZKY46siUPXcgBhTuc2oVsrxWsp2PmJVZ3IdmkddHg2i2GLPsc3Brt2DM/GYzm4NHeW9pujiq18t4SWdXCkKVA2DxJJEDNPGpltpC3oBfFZZeMsKdMQfalgaVJ5FA77/IpI7j/hqnEOjgIq7g9d9J4nVG72CdjfPWkGSW9SUkya3nPScCQVO6EP99ex6rHmQ08uoA5akxkD7wO+Y7iekBEI/NVo/fcSNnLEtvECsZfivVTR0TobX8EvisY+TmMDSmur4ecEImqwjmvp2SKomC049vcGW+BnC+2c6hm9I6N9llMXRlXWYNxQUPvT+pBHHBWzCeUgiJo2QtpeDN/O1otKDZ0QQUlpC4bRs87rCGB95nO3dFWunIaCjKMLFVtKmVLy5XzZYW6YvyEwmtN8Sc0apWWtOEf+KvOyFwM/Lt2xRnvza1kKFEMDvJQMdUhlzlKNekKvGsUK5KBNC/BZuB9G9IIe6HVrbhPWXpKnx9CTI28x0LK6AY6VKag7EEpiYVEu+yM+TWF0CBghmTW0/dlpEecoFwuf3DcYMlzzzq4RAToIgRGSw9d4/BYyeLZzZScpA/tvn47SiDOS64ZHPGIxHVvLC5DM+7R0zi45X9pYALeTYUUek1COTjtSe449DqQgvRAVtbTMrp7ZI7UguNdk++/5vvnVUXe6bXsuHkgKQn2RenhKHQUqG5Uc+O2/NsW2SgS9nFKVqGyWT/HXyvlLZWBDN4qhafABet/x+qTZ+Fa9M7NoysHpBWmegvEOBWR1CH/xW0e5c3PHRgSr2OMhdqVY9Ld+kcoC64SZUPR8J6yEhiRP1vjjB8L0IwScydu4TdUx1XU/Q05GXkFM4lYMAAdhsG13L9C99JuRMHy5HgZUl0T28Blrt4JyK4A8OIBiiBezWNXWmq2PvUcce1S8emwT7C3HJM+YNwkW/JMm8KRX+RPoh4fKwnJkkp7w7CEX5fMplHZKm6Wjy17q4I8AB9kJU2t1vdNxpqYqVPi4lLHIqJ+Ws7ZUss3JDy8lRgoF4adI5Hb0zXg4jZrtRJW6VlEdYBJyllwUAi8JS/H5ZXN+Uqr0y6tZXsdZpigRg9c0keu1IKm5T9ClVwmvKIkp194khcXjku1i9wjU2qjmq+7xnH1coRUah6qZaTVnEmb2QA6aZ1FGw/EqjWXR+5nFX1jqrZPk6Y7Kt4A8H7T41eX9AQpW3GJz+ULaT2ijSw2iK7NCf0sqNkxcpYubTPP1o74LDgaMhwy6g/jq94jL4HDd6Ks3JPC9zPlsUjndfQhCXQSeeeNV/3DstDR2yFNNiKCnJ8xHkw2EWyRCWfY3QbbNqyzvx5mWy7agOmcHlxwWmhZfZWUghkCdQMdK4msAIAWiR7pTPA/7CTCL5+dYbQw9LrUQMgbdspIAOC6YgP0wctHwkR6TN4chyXjn9tdKVk6aItg9QJp/EK3frIJCRMqO979dr/4TYSkQ02bLz5Ky/kBsn4wEk6DYycQ9uYYIZN3QhvUJLeEyDEbE46FrNIeWhPGigvkZczKlDZZGU/fiPlYtkpA4khSdaNl9SNJg388uyeDSPuFnUZTf2plV9mPBUrF7uWmqfS20BVaptGAwhhncXYyDJmFWQVcTaspK00QYxrZjr0K07D/DKPOhnhNqdtVMZfQwAqqmcBq8WnJ2AmiqEFBQFdRWK6Z8gs8gDmtPiFsIoGKZRbyOtinCXMJ8WMqGnnVJJdGKZqgrAX1Rs5sCi1uNoPFT0X4XO7N7LXwRAWvS7gaJuER8RFkEh2woTijXx3CmKqwqnCsOSyeqkU785Isz4SngVKCrANDp6TQkPYyx5W1pwN+sKy+9PMdeT7Kvqe1AIlDF84ukQ474UW13eCeX67Gfg89FCigybBvzCVcDvTLthHkUeDRlwAAVjyq89WKxSM/Yd2tkdY0lCXnerMeyyKAWygI4diWbWUM/glsiKwpOWiAQzloN8U1bF8KwlWlCH8Kr4uzoAF/V8cFLXPPvSbXKfVarzJsXyvgyDnjroNB98HKFQS8VgqLlUmomj6ZRc7fePqcMKLmuHOex1Cxaiq/+ihOKNrR+dipykAGsuA6cYkW0wt8EsjbVsKkITc3CprAnLGp1rRW9msZAcdAEvRFWyY5mKUM5aZXjOMtfNJs9mNJklBJHYPJd5/bNtqBbSScisrScCZdIaXfyiuQktlw8Oin4ZkKNmwGr7gAZ7zl7VCIT4Zi9m6NuzbFl19obgSoStQWh4zCxT5zqNX5UatW1X40lDHU/ETvvkxRzXUxa9VjI9lBi6AVutuIumF37YY1QoAP37rbeH/AAgC1FNL6eFCG1URqH+U8RTtbN4bn+7nOAC+jAijRsrdni1bC8KsvToY/PLNTeKSz23TaFkZ/SjKh5GhiZJ41Qee9sF5p4Y3nPcshMipuk7JZFlqUg9XQec+Z3WU9cy7R7WN+eW91WzhG/EMr2CgYgzd7X0vlDX+awoSxrm5wH5Ek+czOsfihueFgOycgHsDL+6JgdP5FoIUNBbEzcW8spjHK8Lb0duxin/WCnsBFzMThVVS/rAkNZJhzCZARZg5wnTK82a6kg0iMbHSOD2UY157V0YszThWUOA4R7TBlAgS+oOFSXj26dshJ0SfGH0naaXvz1C76ZC9By/5K6+fU/PnX2qfW9+c4EB0SaBo7BelBY9pc5er4aDsQ1FBgQgZHxR28a+lTZhw0WhFowpgcyRwjzF3tSQvOezjbL6leZ7LmlJx7HtcSSnzzH+p2aBZlDafCPn9lXzhWDvj0WSYVwMAIk+TV/aSq5/bVKZxHMijy9X7OW4mGlr2J+3OGbxR8JJMmPZ9HA5ZFAiR8Ym7IIr/lZyKgSsG/dZvzk2aQ5b0Jxylpicilt/UTf1EdDXgBoJEiOcY173gWNUAggoCPd8ZldnFvlmossRFrRrrQXwRJ+VEwtzSPGzc3h5II1WbF3zVFCG4ZjJtxnqFz4sa1XdIFvmTIsApQmSDset7KSrgYgp8sa6egnbSL8MzjyagcI62nIzDp58SnOBwxlr/Hfcxab+tK8BKNjR/lZTCNtHfAK8Iwu0H1zVucY8IYoNZqufx+IyXtPCHbhzHRM/krBUVyjm5YtFkiAozg9D0qZ7gmF7Qd5i/Ku6SV2U1ReicIXF4MlhUmBqZZyxkV1fN31u2f0pnmH4xjqQAsT+VkVSpTUhHuku+G+oLCOhCgxobIY0lSM4kbb1rjHZ5zSYsT/F99XjUADtUxj5iauShLw6hpGGZZK+AlyRRxosoX8vqLCE1Y+3DaMgQ7P79BXtxzIHhU/H9dayW10yl5r3eatuxJ8PuTQwL7OqXR+y5j0HnDP7Ae/a9WULRC5FsJ8GqZSFzi7MMXbb8Urbig7jTXJU7HZ4qhkvfTtxvmIZRWiBiNlrEiKwfSDKq8fFaQbcOgBKbNKnb2eLIsH3Sa/nznLM6tUEcbRBCdtOTaqzQkoh4buDuM8UhnMoJycx+32Spl14kJzDSQyeTLBmVqL+UPV4ibG2CkWga5uUYkURk50mvRqqE6x7tU3iamnk21hFkvf+SXB9tKxaX1mCQ1/FCbHkwnY7dudySq93bLkVrsKcLzzgen2H/GMnIsuA+H3um+Sfy7kIzI3LNQmtGLvWgYcRMah8T1KSfknL7sC0NBkCcdzYOY9cdMS0RDF7S03y1/CjQcYJ9nn+C3RntlB0nxPfeSUVc5QRVInxvzp/PsokBF3teMHgFw6DgTyvcit1eNyg0QId/PorLnbAZqj/SyXW/v0Ta4ThNi+uLtO0BLBiZbOfoeFYajdwdzvz3HGskbGk+1RFIqzU3x8ikH2g96maB2tmewmWGrue1fdKZdPp+beKTGJEi4CZOgj8wWMCPuPWNc5drEl8tgoPNxLAncZNWcJIUHqoCQZzNWVyVq1mu1QJJN1lhGK4apPjOqb2Harw7nDDTDFA9z60eCqB3k9TLrETqituJJFgRF5OX9+MoWLmilJ9Vaaa4QFSdENG1jyECarUs83o6S5TaONMoLcXIV31Hi89wRNj70Vg5fRmnVgRJ+Ex8zoMmaqXpVCLwETSYczJaU0PCWGpeimmWcf164rhgidWWJPj4nI1hIdOkQcI0+l+Gc3oSIKgbNQSoNyWoYlTeZQZ+rSsZD0AYb2YZitJ6SzDxe67gZMVWhFuE3vygjuUVYI79J6hYrp5cqqrW2UMx0tDrSTtxQhejNzKAb1HEmgSxQskNzQQik3BTk18LBVx3dxvaCKuaLOg8zYiiiysNDCTcw24SMC4Sr/GNoaAr5CE8xlODyYtgviyVPNR81qQfDKVw5dzIfN3kuaMOYUH9IhGlqQ9P3mGro2F1QP1vqZS/IbhsZeE65OioeJjnUc7mfTtnSOPh6CQx+W5p8EQFHkkmOAOn4ebl4hbuTjbGo0co5Ng3uGafYkKNLEIcG/ytM44kAR4w1Q2u50j3DrVVBPg26OWu9qJV8MLo5V4r0CWklyVoVaguIRjvEwwnL82G0W/n4xx91wFINg/cebI6TNFO2AvY6QleKTXwZh6SlIiMC2Cv9Wv2rH6U8DKDXLtI8JBSJ+yVcKW6OLPoacbwL7cbVyhoPywlAN3ZXrQRNxWqcs1ac4x4d5IFl4WONMUqheMLE7zh8KP0yZ7um1282WWBVqe6WjTEmFWXcehpuYmj6jAYiRzD6Y5/LBOgX+zzpxuZiQkUPhUIS6d+LAIDLGzMMgiB872NnFPcRZ10u9uF9mAeqI/G4HRgtkQnZWKXbtBpTBQo/jpW8Pc8xRN4roakpZVf4irVcy5c7wwKO8Tld80RJeYUrU7YXjYz62N6eJeDBwwxzn1YS5uP/zsq0NbrTyuCu1vAjb8K7Alb5n7lF0DUgfyvWviB5EK8rWtNFcchm1uqIfIMvpjQxUJ01v7JaV9fgTrwtlhnt0RGHp1sEakPEmzjgyNxEkZvIBXQrEXpHqbXAg5uavz5h74puDwHDCg+iUlYLVZ+qp47JbDWqR7mdaLRgDUEPB7OLWlF8xcNfwNtEM+2QcEdg3f1X94jrAiNaPpZaSeaFz88AuhI9n7cZmcTbH4LyOgiMBXtR3ql18SfjymhAdcUXKspxA2P841O/hZaCQuqHEvKVJJL3trfgKjS2bGgS6kV28rx7aNIClyiMWy8PeeQGsloQA80ZCU7hv+LtfTVHAWhdaIhBEnWTXy5YgIC5HVM8prHL8DbVRuRbTxHN/862Rd53JQI32gcQuqY74NEJ3xgYnk5O2L93AQmfP3fAxj5r8nmjnYpTDfysJwhYz5ibztNUeXdMFK2UmYT5hb/d+aUKYfuzK5wqkhTJCWOtSV5zurlC95FdYy31yOV+VBNGy/HmeDmnZCpr1ODh5FMWSZa0cJPzynB/ptZy7rDBpOdT0WkPrJJGLV4panKuAp6fzukOGXUp93dAv3EZKzwgcFDmFwyZVggpmXbQoNeUb8QSSi16WsoJHwD90gmp1T1LSxcztLqb4geDhkGR+raQdDdc3G1dQz6uiBxwFYwj+LCXmqTJZ4KsbCCpW664Yjd9DNT7E34SOL1bN9YAwrUJvTAf7LIJzdZ3zcWqsruEhOGOJqPBrZcTnWakm7HfcYCg8It6EVwWBMlrAT25eSQmIPfha+w5uWMVAVSXH9Bi1rRAcNcLpfOu4CmmtK+cirIgutwngQB73gASkzI2L//I16mayNGWp8if6HH0tpWmHFut1iboZErfhB2OEJzu+A0bXUiLxqIG/pR8NEbSoIq6bflI5625TIAAxUcf6SyJyibM/hGQjzYnze3gwAyEYR3DSTCZs3KLWwJogv8Zl2rF5yZloZV8z1+D2Ci9X+z15Apenr4NLynP19DU3/1XOZYgd6iWAulL6Wi8HQYwvIJ3FFoLKph4sK/1YP/KXzpIduyCVvHglTublqeL0/7gKEuevXa/UZCAA3JrwZh0tIgxr8qILVat1iZQcGLSdwZtbfc56HfCsSpBH8Pm+lFCuScCwC5342XinAhfEBFe16XlIO9tLM64lwWu23EBNXCbYw+j++TI41Uftp8rCUPAhwarPIKn4ySR+Q501ptnWKlxcWTbRZudVF8VXRYFrHxMiJWkJAoa+dZVjy/HBo1kITGcsiXbD5kgZfdS6wVA5Hi8JDWeTJ/8H+6KvgNDIX4eZIpwqKDUXwCFxAyZTvWsNupItUNYPOmmSFsV9+dVqN+zKtVZCmOcyfbGxIw9FVhyPm+ltYR6fKvF4gtaK1XZe4NWwn8+vhObWuVbWYYnmcedTecIIj1NTltmBjWQUZae754kjowQ9aijfa1tB/9bYPNO3nPBZSXWGTFC7i4HH52KlEurK04F8lDPDUIx0fGmqv8EycBpNtdKbYNSjbjQAB4QftMUswroCbUAsSS5ynBn7w4dX2nw6x/xPCbHMZObps6whQwa3XD61ZlSlXiyVkD9Go3yuldGbHKJ3SK8Uk02dKjAATHPPemohUz1kZCl6TgXK+q1M3HWZrAqtv+0KjrO59MOYiGXoBpNQ1G6JpW0yf5wcCMW36xXvoNny5JNmD5t+LKU44JCpYtHpc1aD4xRC/wncEaJ50pCLaeKOMOE0m/wfneittOKljDkdiCYxuxai/q50d6hDAcnJMobASbxfwDGStTRJJ7RLI6ZsNnRTAEddQg2foRrydrm2imucXaSihFWrLvzq3PdCoDPOUf3nWeV5+vQ317damAo/lS6Lw8KSXkltMtpfKItwkjkbQMi7BfS0BNmx3J4JdFWJ75pS+ookjk5g2QiDpVMiQRlb5BIFSZN8SF7CzR+sM5riTK+ZZD/RCh2M9yCGInmoeCZDTIpJPupsHnHWakP5lwlpORhimmXKRIIpWTOc1F6kYKErbAITNsnQYKj3Vzt061mO3wIKcjpRGj5LE2y7xoLd7lMWJatov1xJ2H5t+uBMgpnkXl7mB9S73e+Eps1TilGxj2Pz7j/ngeSnV+xGWQatMj3nvhRn0UGO3l4iPVsgEhDgjgfXT5LRKdRk4+qTXeWwMr1qAmdzAUFKRi43NJo6XwiqdyfNob9DVHFDZ3ysecA7Cdv3ak+j2Tsn3vmCavEAa7/ULcw5RIN3EaF0Dr+xnTmcosINSfOwxXCQwm4z60S6vmGieMdj/IYy6UJAiYskJGW3oWZDDZLTg3ON0zp24jADgIll/n5Vwm/NIjV1sowEhofGyYiu+LbN7hk2M/DQy2GkVPcEudsgJ1wuIJvcnk3KdNTST612PoQGd8igNbuxeS4gg7rrhVZ+p25Fyq0J4KNEcyQROR4kbGDsFYQQR0JOyhdibtJQ4D+Ytd8QM4RFGUlztYkJbmIOeG0AqRdaVMu9cCze28jXoNdHE6gIWlJIYfM2DWo0Qb7feIq+KIYPlSIEUcHeTipGSiipPtS/Jo3PiKpKCt7Fp06xmMbrxDP1CAcOGFWD6Vl9MRGfptFnHzlTJcz489Th4hU64qBf1sNpGVjLsWpSPUVaNwTPmY16pjKdTNgDH3goQ1m1tH65oNHPVeUSB7TlFIEmMRY6cN8zaeYlgLFRyNywL03X5Ord9B18I1eZhdFnWdRgVULCNqNBCcGy/dllvOuXYP10HVg6ZVfEvRWHNobrrAAYSPG1q9s/fVTtg8SpxfN++cu0DUFgul+mipTDsVJh9ayYiEu0TI0TH0te6EVNRRoPEiJkpAWLHMIIf8zsNYbRSBAyYWIRLc55pZAFjdOsVW3DtWvMOUP0F3EG9iUsWYhf7jiXB7gSLnGCsJLFLDTOl+6Bhj3G8ZgcxgxTxmM2Q7y7SjzsEzSopbDKofwng5hMTZ+ZSC8WnjKLSToqvy22fyAveXP7ADE/gwWJTIz+eI6j6bR2HT61iwmvZ4tkPhxqve9YbDseuDGIoU1qfvVRxA2IuL5KzyuRo1Wrf8GjH8imIXTRNk8oBvknfsg0GLfxvkvzTKI5mAI3nfSCJRGmdNVCMBwhiwL2E8cTEPyMCDpTsdTHYi/Rj+ihkemegQg94yXEZlR513ORVBvebBluoid7UTXYy0EaJowp7+lyV3poRG4snXP0WMhs+JTnmTyNuAQ2RfIc5z4s0aiU/cgwssnkjI2eE54yyYJplj91Fej9CAkV9NsdihxuE3jLRDX/w9xV/Ablk5j9rrinDHOy39oxsbS9nGfKLBsJyRFmQyUNqFeCVcdvgd6cmuFHScw7JeJP9A6sDzHOL1u9FVNv/hAimz3LcmlgnTdL6JA1pHy+hs8uY8qAY4sNqh2M2XaVwsS5OM+TWZo5UNI+SJiTQiEqxX9BL+9zaWY8OGnvQxPd/c6KowTlWAUBoKC6DBGQY6egf6+CS2qG57WI29pL0Pm2suHLxPIicBdxfdXVf3XnFT2Ll6izsTR7GzBR55H9lkB4HAgHNoDNAKgaBJW2Hr2ptZwMkxMLkmWCil0hlMHACBSKyyPXFThBQElPRCChIcRE5JHx6lMHQTjlphbs/5D8nzc5NByNsxbNw6wdd1GCgbkdahwRPjH5P71rkkGKGF6r27A4+UeNIiqTXD066lzP4XijOa85mqv42cPr/XmbJJuq1Q9fWwUS8k4F6MaVuU5nW1Rxt/BkkCd4tNfm+qpPK4VRGUJyMkLzbiHv55ZJclzv/ziwH4EK5saUtsqBOhkwL2JcC6T7CHWybaKiiI8BQsiwqa7qbfcCcpyid2Z7jNeM5iRGjUyddbgwhJgeQOwdbSg8RDpEylLrdtjB5tJxpsDUKo2N34ilmSshfeWa1zbEORPF/v4wJZGD/G3X7Nl2rFB/106rmS7xDSqaYQqZFS83v4pxN5GuSJykIvoSpPVE6GDAJd3GU63ZoeYVT9o24Rmo71rOgJemmEHS2kBr6TRAbSjjErCRriQqPvSDmoTPDE5dQTWtCvIyMSvMlEksmJuFlY2XFXEQytku4BYudvwVyr6vimPK35Zi8UEQCC1G0wnHh/37oniVp4TBHxJZLFaYOWUaAbEZ3fUMo6cdsZvIYZQq1r39ayjdZi/k8OTxjrXuf8f51m2tkYwXQp8D6jwiZ3YlEqbWx6VR1tNT+okAaOiIdx92TWtGsS2KEMDb05GKzKGD179jRJ7dSHXX+WVKAtNdTc9sdjpp6EdgZTYnsjR0J5TyLCwz8yERavKxxjyyDA3BLuwj1IHTqlIEzMqZxlHWipVGHrcFU/6xodKVCz7GsOw+oCNfinfFP/yPUbXsPvBezTc0EB6MJW5To1l9oxwyMYliXbEssqvaqKvXmKsu7J+j88/VG/aDvtJZz/RBdzqEmIEO95+jsw/8tYVfyzJHKXxT6X0lGEVbVO/g99N257SicDICm0iQn2AOsiXF/je2wkx6VWqbUnchqsdcnO2HWTBlyQuzL52CGYtywAB3pvg0d8b/fwqa19SqxMi6zens6IWLqL9yrRiXG5NtFmeX5DT+pxnCFj/ZiaHuWYQBcpeB/u13wZOHhZRD29DI9FWS2YvLTsg8Ha6bzoKcw8s34umiPwmCwoCzYs28QekFRuPSGI2j09rZu+1hL9ik8zwPpW8f/q5RdOVnJyuJ/7G5ZLcAycUTXvIUXbQlH7xE9uqYdkuLq5VJZ6P4rAc1Kj7d0T1ttMNkzjEPdrsq43vem31rLi8sAtmVrbCjf34o3XpYEEe4xOY9TwYMGs8+WUkk6IKV65NSb8XzbbVRpBNsbiqBMSdkRQs1yv2U2F3pDgvb9WiI/0VRxkSxduP4GmgpbtxszZcoE9sLewxD335zbXtcOunn0JVg7Tev0jJvve4vwmnaaSq+AGjz2i73s+V9XYA7fk+E04XeaJP7JZpyz8YAQWT7yN7NOQcOY7FLPqiKmuEuR3pdYHWGbC/3bBmR+eFJqzDiF5x0mDrk6dNnatCXkSFnz2Qxj4Z5Q0mRJPbP839PtAY84VUN/1DkGKidN3x7mflooSn0G7b1tZd28Oin85PNb2/HkCxFamo5cGqSqXGh1uZ/NVsaRxJxC751uX81v8s03CkmT6FP4RhRnZdU0S2OD1eQoo+uEp2q5onsBWaSsRimTD8b6NCMey/E/x16W3zHEg//3GEwc/fJWbTWGNLAXUTi0XBytOdxIC1H/ZEGTqEPNPXD1WGPZsCqH8gRi0/vzHa7IXuiCzeeB344QmjeZ3runhPiFPZYKnjdUxiFJ7DlPEL7D4R9iqd3rJ0KZMGkn5CtjcIfL7KeFIk6C9LtWzyWWqpz9WhMHaN9065EujcYw1UNYKQXk5chI93PC69jkEcBesQpN41lxV1TJXbsB4e7qHu/dLpZDpS8fpAyPBC18yUsQ55C/V2n8TLojhp7R6w5GFT/jqW/2F704mXQmojSQOKpuKXsosnY9BS9SWmFbokob56aJSYCvrsHb+6Me+9cgWMu5FbvjqSd5xveMe+kDyS/NOJhB2uxjcNzlTUFI26kviPxAfsnZpk6cMpPVpnly+DNdDzyXWvz651PKGPCjrCmaam3ax3A6i7iktQKpdq0GMR3ybIxt1UiKK2xu8cDPOw0l7gLLYfr/lpHwnr9Mz+DM9/JrzDKCevCi7oV6YAs/4SCp13tx0MVwDCF5n2tnyJTVKLfxkpAYSbTCCgw53hBB2XrrYxSNfQptP/XsURy9UsKpRyY6SJKLTOypczn9w9uJnloZ70daN0r0Q6n05n3Moj++E84SyJEd0p39wz1E5YaEZT541MwtyOBKD0zWng5Og+k+PxPehTgud5BwcY28LBNsd3/QkeDr4LdWfA4lospQouyuiSpETa00D+yYdFI7MY+wvmiLqDTZkrL1z0Xm7oTcvPsACM2J5ogx3txYtanGPs+txecqp8VwCYjXZppcMZllhuqQdf1a/s6HCjg52bCTM5qnrWzkyuuewgjUEM4R8EzwecfBELF8G5lJuLm/w7SK8NS0l6wVNvJoVSD5Nhtqmd2r/C0UGbGQHZZeLbfqJ8ahvbBfjTTqM68UK5ZKfU518+jPLTSX1r5RMBpjOvSILCln6k4XPJPG+ITS1wY7/26710uNNkNAIVd7sk1l+4wnyEI3cAblUnRE2a45lOo32SR/ddZNH1TRgOEtjZSQmk1+iZLQfAig4gAJpKEFSWOsHuOq/3IUgBrTC5YhZhb5XGw7R2mlhQbvnuGMVTh5joE8++1Ni2LDKbChEW41bHemG5cRLyrovZBT25jjpLoixftgNn6wWryz6z6D0pbrI5qkYvth+gI+g455IbuTdVl3vLqkmdKeGaUk93j9371PnEN6lidFPXrYWHFwbFmz1nu10geOUy1Uhsk19xTYhdSZTYtT2RVsDggq+dHTKnRfAiN7ZbnpQNkhJ0ckNCXUb9Zgh0bslV46t/wvauEjJnLHihJDhtGNU+p99+O51vaEn679c0MhkQ8l4U061dHVzUFyWgfbYj83Pnn6PXn/OI1naOqd3FzOzixyyqjnnW88ILvzAnUf//rzctFYjut9J4L5zc+de8ue20HXn19HnwzMJ1/WGL03SdVU5Oo3fkpjdanP312oMEm8Vcrx7fBXabMlqgDjaH/xtfinGu4vu01XmhruSn7Ibx23YyZw5N4ocP/PCnJ8fuPjqlyy90AOfWGG+rO0Xoo/8q+PXBxleAUy31KNtWE9n2rZTKZ0cf9hiakX17V+/UiBoXRm5MsUYy5T+ak6rgMTw4gZ/HBdY6EMR7PkSGtr5G34lZMPHZLkINJ++YE0oBC7ejr6dzKvVJ1adB2ysfZDJGz6Cno/R153WQN2+nLkXID8wXv5H1uCrnnHAbNbPzuWDNx8VJ2DTU/CAZr/u2M1V/0CJIGq7RwYUFYU9y1tnKRpxguCPOVyRxfWL2ID7/j7SuUvDGTaQIQBU+ZnFVRwfPgcNbmOmxmMlKTYSGIcNiPAgLxNYvlZ7MLArS3aPH4DfzDECzdAYcj0wiqG4/2cj1OwmCcZfndBSDI9SaYmqTej2XR449sewGFZenQyt0XfymHoBDv5gY0LyHOiY3X4xeCWT+V8bgDcH95jfUP9rWcD/AW+HjXEV3r+aod5tl6uHD0RZaxFG6Ew2bcw28J4aHpAkasEXfKNTW8qpWe/nGiM+feAt9u1QV6mZbsUm+GDltJMUcXJO5YA/P9OKO1YLQk9Yods56Ade6w3Q0LqdtDcD+tUYuAxDe9zurT+SQuhA7YNW5DtLYv1tjhlYL111DDerUPNBHaU+j1aObwvYHBUI9pjXYIXt6cHcHJqYrxBfVy15ykqafjrke4/Of0jT2daWKiqr3oCc3kkwSYr+Xg/ravG4xtikPxxIuolVkH0IK5vSSC1YqhDRFzbfp8ycDefMX3Tia0MB38Nz0SRskX5wHMa70hp/FaEVdBzUacLg8oR64ksvMEkPEhPz1km4M/041aYqE6nv0lpASlfpLmWHcjObkWWFt2HXaezh+KuXmnpizhSmlc+sYovVykpqG5n5pJ2kvSZhrh1XnByTk9uD7b4Auidyb5RTV7un02ufnOuRLDc8izDJG6aT+71zmbDk3//Mw25S7UgEut61KH76CH2I4Djbvx5Bi366lbiqBu/05Z6Fzzm1OQgfP/tzKVoUYgrQbImW1V8wuAI5P53OvLdWWVefQRiuDN3l9L2/YD5yjkCt+5XoSEx8Oekzf29b0JrjkX8+OWgBq0EoeuX38tI521yq/fquZQ5sUIO04tNbFmL19bqHBPfYABfM/yS91brvGrXudBt4/wurX12wS281/8sOnaHRjq3Y6UMG2GK54QpxywMIYHiGe2Gpfn/qoPa/FNDL/+IGOQa9M1Vmw29fdDSfeO9Z8x9HQdsVZml3IGvths6OxM42ZJ6KVOaPmM2DO3qBZgO4mG31AjrMta+nsoRdZDg7VIEGJHe5wKW7f1LkwTS/V5Guwd45foRah9Dx1Ubb5tX4t5PV18kkgLsTdha3OHiBR8qslhFOn0CR32F9b0/R44o0zqLqk36FNA4RX1yxv9VFuJOJ3RAHwexicC44x/bPMrzc+OwgGkSH7YyXXnZVQTGaY/UzIz6cZMjMNdTtoTfva3gVo17CtcLX7XwYfr55PmZ01SiYJ2rLe0F9CziYBIfO0ah1zfIwMUL50ofYTVz65cqt1N2/NkwsdNvI1TJWpiTOv4zGaKJBEFbhEzQyyTenx1Q/J9RZZFBXi/894KBwBd6I7sVA3CD6X7ebkyQrM7LPo+Nyr1zZ2vNMI8zt3SdPB87/pOm7CKWRcYe0Y8m01lgasY51t/Jqk3XGo/kdDlEBlb93GrNdaebXYaUqyq337ez0s8qfOLJvzmZdnjYr0FDVm8S/rihLosp7ehNCiS0rhnuKd4yrCPomH2ghL3n07qEHYqa9+7c1f/KieR6H7MLq1wgSGJ81z96M9+R7Hq1LAXhsVFS7ajHHUk7ZHidgPxQGI+OUAikZeGHTxpJkQ1Cq+8C60E8EYIXnKI14zsue+2vzl48BHVHgZAnZtiFpuFdXvEQlDVJI5mCYVd3M98Cxt+Bnd6Mli2nFN+020Pc2coYpkll+/8mZzDU4F3igFb5WV43zGPY9G2mryLT1ZiHp+N60NqcU9VGZmGMXbtzQHzteFeJINyLafjK9qtBQlhz+n25OKof60aWnsJG4YyEvi4xKMHdLRdS3mieL+HvbFoKpaA/u2QiDnBjQiu07RfrIx3msNtMSpEgaLkboZXNDv/KzbLcA0w4B7la9qzDQ8dl7gmQlXXlMrikeHq1fhl/rCAWq6rcijUce1NOSKtobpn/7dvYa7gekdGkJ/DKNMu5Bu+ZJtWUjs5tyRgMtf+aGFmW7zlciYhhlm1/Q3aDfR08Rh0dnil7MMIa5Xz4n0I+KQiOkCZsmCIxhUt9+DZhjAFJ+rzFXKY+xydKWunhGN1cZIFXOQ+Y1uGZzOeiidm7BRb2+fdHD6KpzsfWKlQDTLeiec//ealw/AAu8bR90BJEVTOFtD720Ff+FiPfTWYlYMMoy7K8LpZE9IkxHOxVI6uzTrblp98cW1fXup7sjd3Sm+WfUYWX1yiVz7t8AlBj35b0+yMoG9J7RGMakztwswjxcT2NA1g+ENtnvX49cZ9Qgw+sTAeLgOyX1NALyxi9cr+zw7lh8H62tQbIxuZxz55d8bc13PHhbGMUFDZRWHtC7b4xdmAdp1WsvMXL8oS7wSLrmJf7XjGRnLRhhecqPBFlYCRobqysyVDuhvwdvo1WFvP3Uovb5rdgH4Qg1/+my3XjCs1i0WaaYjYGVTLvPeABUdOAKawlfcsC9MjT4YWh11jbjdyfIX9GVaeUUjD2pHysnxZrdSQ9aYTosZafDPGINPsPJIc24NPJXihbDWbfXRVphyw4coOxVkdBhcuLD18m+/H8b1NZmysbus37oy4g7KIY6x/WKNzTwh/3EFb2gTL5AIObuAtiP8h14iLinD6bSdYF9Cuq3tTdGEN0QNc3XI16PJnYxmVgr1SxZh37HKCjcdw5D3XkYW4qbCnSf5uF7HxA2G8mJ/bxvc89agPIq9aWiyi4csrl2RRZe5Old0RC0oUG9UBY+7W8RwtT2EndXRakcQ1ZHj9q5QZtFlQRiDN2cJ/0rr7iMARPsPZAC2rcbH3R9wHznc0xTchn5L4Wa7ksTt4tUNIl5X1e++Gh7v5mji7I+WB8nAXWd5YrWy4Z7Sf5WstlZ6d9IqUvzEqLP3ClrJvZVxqHekb/hE22nxQ6dsHl77xBPAbfqopSr/nerKUrzZvPFydgcZuVkGPlYjcqiBo+vcTDjq+P9v1uPV5mX0wL8T1SnE8kcNU67m/9YLl6auQAlwnXb+3U61YViF2WQ4MV7PZysx+7uP3Tfjp5vLu2uMZGpP2CzYiBhcol58XLHGZ23fXmthHZfTbT/lublV2RIXC0aYvGrbLIim29c/EFfMRl5NHxJ5FiHHQQlhdEw0tpqMDGiDPqNAulQPZZU64MGKFgOk/3mLZsXYGKMG8UFGgatUckeERP2UkTmwhO3EezebhR50Rn1M5jROKwVG4b7vhGnjSj8/es8+wr6ZPfD9YnxOOYB7arkr/nsUzsWRF9I3IuZXzOPcALUBrOpdG2qweFWl/ZQtxkhRHuD6j9iavZ5qPhzXxBC27Lh/0ZCp4n9GNSV/f2k5m/usQVWciEluFsfrBvZreU9OgDY/ocAxa3MhfYGtmHy5zj6byuF7HscBPgiFKVt/Qg05ZDyTcvTdAFaLm5xFxiRvDziMBEE7AY5DdVovCjIw7N5FJ8W9UpJ3FQHgvakR4ldzC0TBcaeEzZegMPWDfLjGIrfKeB5XrrFvp+w7n7KOJkDiaE9lV87aPpFJXuA92ASIQwbOaBd/CbQO8qpFO/wHHpuytMqRRu4zUhliVs4vriWfrBP7i0BDKCz2o73HHlJ5CmzHdtVmNxjiNk+7zyywr7hoKK1AHHs7QJrqvf3IIMUHa1T9PhE26C7aDHKNr64WbCY/vIRayyQidvgIfQGxhP9sM/Bl3fD3AVRKoTBMJFm2Z2qsVAmN+ja/2/NO7IcJXtemPHwyA/vVK8nxHoMRF6s29t/tktTgX7o8cC4/PKu1dMIJHjqwfKd0SgTV6MbP2HWqqOl1zN2ZpMS3rf9wiswDOzTCFT4aqNK0EB6jxDmnXTzWvtKEMtz/2Oj/dV7zCyXfsGnIV3T0hdWdOoUuLFFfz3kf7LudhNdqHual62l3otMvRU+MzNJsJuCzKdgBn8e8psQNpvDcP2jv6C4jo8w6bfDAzv4/6rjYkXdniZBYH5ApWNyjbFc6hDEHS6SIG+YOU913MQZr9hueSauqcvo7OI5RTvxRcfiVfrvjR2Cm4cOvM8Uh3a5qUty6EPXpDFzcsMIzRqNthUlLoJW0PmDp0Mxz/HW6F8v2HeOBbZkJMQEyKF8Em+R5NNGO+LrAjHU/3hY/oUfq+kSpnVzzwL3wayrjQUDhVfHdwQvfGKAbV5KXR023Ln3Km3vKPGexliYO4WX+9x7Nm0unO/Rxlnj1/vnqp7B38PNqEQHnjyOoNPsouBrnFt7QfW2L6lU/R+lFcDpTHvNQsF6wDt1Ql3hAKiUvaRV/VUgRJQenXEHSQJsSRrZ9OJzy5oxKt7arlLaJN9n9rNlapu4x9UR4eC9myW87BraskyGFPX6kpJrtanostHpfj38bU4G5rIvnOKQoCdAU1ysVyoe01z9snO3NSu2pXta89Cuvr9Es8ehleThBT6HGFUX2H7Yc/+ltqOKgsRzEEA76YTcDnb9oc+C/+XmfmG/w5dsT2BHK7Bhl5cUXeJCsTkRd/R2rlR3O8Q6ulxrT1QvFBSglXDHF/QTXotEbc78EgHRvsmqL2krZR2CLEQ6EV/0bSdmjfAbxcBzKR7z/iK1f0jEkk+QWKrD5w/11Ibl5Vkc2aFN6T+HD1zPxiuso0HEeaRSX2wXHN9S7znpO7aVFqBMncEFqWHMBVuNguajxKrYATiN2vEO44Tf455AD9saQSLu5iRo/Al1T9umH1htNkXaJ8IT842FwLQ46DpUFCXrSmZtuK6OOY8xZrgEHdJGPv0bZfxUsvixm9qFtIhcUbUaQkjvyYZxr41xKXcarF4D/8vPc1so316g3wk/LLCfv4bp1yiZ0nvhuu+7zImifcM7Bl3VnVYiausy1AbcZHHlNFXA8v8cl6Cqm3jK4qzS0rKVDtkmIkXzqJz91GntT63bpKe5jT186uvA3WrOdpq2MFu+TVYHhTBZHbd1YjZg8CYGkhwFPgkewUYjbWy2GPByvaj6vAcxOAzbC6qxbL75aZIa3OjTZ8qSJsdFHfeZVhdeo5RFgOOI6twu8Uk+5WWvyxRXiovRq9AZJTX1nLOMxCI7FfHVVZr51NaWl8kUsnyV4ugCZqQhh+yD7CzjuOWSMdex1tWBSyekHXQQ7YEzAgkwGH2ECbt+u0yoC0o0EfhegRaypUheU9xxKzDgUTLKLzKDM2a39vnVadX2LRynd7YiDvg1qekI+yV3pB/47DlFbesqyITeQ9POo1ldM7XR1RZCvo4+btoFXnf6a9wSjMkq1Qclzis2X8hhnJ4EPN79NAC23Dd0s+4Vg9O4q7VcOcE2bzjOwi6DrPpBq284s2Euw1pMpoXKRqxC/PvcacYQCSeDr+0y7KJenmpx5wOfnVTTsdy+NP02+dD7pwf2CdRVNSjZiMSbHcgDlLYjt3CFNqrtdw3WsPGQ43b0nEL6wrIC6QMmCRcVu+WXFLp6WnRMmxigXGhDbK99KvWB+NWGzRgasS3TLIxgkfVDPlaiIBfqPRnicCc2cJB+tds0L1VvL/3Ml6Dy/YBRGyZAAHIth5m+hvQSIRih/zxBUsJSi0jJnj7ulF2BMdFCxAgHx2RZiggLPISzYbN+0Zrf/uzDKMbe0CAFAjWb4VoZOYBxy0v+lJLCfupV67BgTTHQxxwazgeFL7EceBTbI1emBO/vUXrB9c6+6CXdlTxZX4BvF4eeskJSrbPhaEvSrtxDHv4w9v2Rpu7gDcuiLlCEJzZg11aTAgFwc7pvKM/ZvF2Th5CWlWgOilXYC4hItmVhN0kVFwv9QzL0FRhslJAkXMpBrRD4Wq3oP7ww1RZwV5B/RjQr2caLdYUzwou0Nj0zM9gyGWQC5Bxq2EMbbnQiABwMCUURM+0G17F3CLZfP2/5hR6zDW/JuwbXBbbq/kfn7VyUj/X4bpli4djFzz5nMIXEcqeweaN9ilWrM48BLC9tcST9LEDzLLsERdeLWpAKR9OaPNdA0uw76LnVeua/Y9KCaAawQGi5YT6vNes3UGz3NT4is8mCbbvoPV0+oeEceLocM1gYP/VGb0Ot+MlANHGvwS0dGTaFhRUyj/ZNX8ZpEO/wFdrqqa3gudvTisZeWMzkguFnCIIxoQivSvXWaj617wjIMIIzmJrRSNUyS4QA4IuQTS3C+uyCCb6vgdPWyOtCCJ7xxj6WEhTBDvrM74wok+aeI/zRaStOPSeeO6bWF8YOEQp1iokPXeyBzNSVWsafK/+/MQ68SvLlrn3asIszdrlMew0c+Ysupcq7jv3WGNqIFNkUc8PPbMoTvXkfoNOz2H1gxZeuL4uKEWgD0arpsoeLftYjYf7SrUZkvawWHy84c45sPSQkHs8omfDhS5a6IEwAQvqJOkJYGs0j6qIdfgOT+emDXGjXE/tldmbLwlmy0IeWEL/2TR52H7oq9FTUQuJTWFKhnc0pE/AfsGzN14rAbfV6cVbORCuIKNqv3+JjZFVgLoNZkZv2PgvTiMyrhpg6Y+gc3Z7Nku48KP426NCaxHbbEEEE2aUuO4KSKsV3P89EW7cJ1WeJZx97Ra3GyNcoFW0eXYbtWR5lUR2ASs4uCkoVv1Xa1qK/0yg897bbpswU3NPJ/rjNtKHX5jHhp9kwA29qX1WK8yxLv/ODZoQd7q1dQhjFIjz+uPYWz1yfynD6e6zMx76w8UHiDYItF4EhdZuOQqNHRsHBw97w2J4SKdNBHHq4fD4qa4WGcjq042AB4Be8e3Hql9ybP6pLDtkYVJZjAoNeAIJpL7hC0qTbfhH1FOrSSg5tY5iOYifYaFwYdKmZQQucZFGN4R46n6AINd84UQc+8PgkiJRMohJROgD8FQ+2ALN7e45OCqhSxgvsZHNzcnqlPB4Fj98qf5ZZtaX97tx3+EZRdoHQGAJH6sb54sxt/VI7D+WwOA+I3c6XdD/0kN8f/fCmGnCkp9WCjbG8dnoPVdcx2Yt0MUKoHdSS/pzXsFi29RBDndC2NI8NdX7KXEziILoXEexnlA4oY9c3qdhiVxgaGEvyt8X/YWqVPZcLrpkGtrGl0pwC5rGTgW3HEX2k+faTVv4Zst0XmJ+FGlyqV+P1OhzBNrvLjpMOBUfa8ZimuPGDEd+ATWIGf51BzEvWClICQ7BtB9OjnxvDSpWd7ps0z1Fe28+M3BRvqSTLvLh2EfUay0wrolsAm3isQ95eBLs4kJrJHtMFt01tPHiZN02GgHxP9/zI4OAri6KWIbD0pIuE8/6L/Idr5UVf//ggbI+Zu3C9ZBTqBodVhk3slujmK0S8YWEDs8VfS4YW59ORlPyih9o4rz2baO2RNH0AUZq6yWasZMtfpKzZ6vEr3K0hkt/JJu4/UwxWtS2Ja/4M6jF5cJVIP9zYzPr0kzjUvCchoZG1eP9OUgO3HhRzIZIYezM/7aNhxY47EVX12JNCu/N4dmoWx+G/TliQQ4K9tuzMb7bWWE4kfxwlHgY9/DhmX2GBRlVDBOgjd9M6rE5fOVKEkdblt3yujGGpjpQzVdoy54omG7mCMZelu/lD+HQyTUepu+17hUFd0N5fDa8hn1G0AhtO4KqPoI5sC2tVEuPTTM+exOtPboQ1KNDKUMVvYgau0m9nJ9zV0JNO9jtDwU6LqixuoVoUHUerq1iCGFOwL+6tv2Siq3rTzqkPFneiBHrJ8a0kyEfQc7RSHTzSqZu0Cyd/XsUSwuKx3yOScYBEUugNyEGOGrEQfju12ljUxB51EjF48gtM4wqoxhNYtnc48biQA6JtLdOP6uqt0U3+IefDGNiqFZP/v0hJT6LcEJv+kVOAL0VzmbAfSa3zXXWSxP+NPChl98cnaJbhnFOHuWq+MaczILtTm5bmYt/YWvD+YQx4VWuD8m54x0XlsDEBHljxxaBHVFp5wt0ZEsHFT3LSj6DHCXuu9AutTixf2c49NpTpbUzC9q7fDr4iP/8sRAmvsuHgJZDxz7ESrqNOqW8VQ/rBZ1v8zInhLZyuo2YShMDiZVd4o1XKfXLfYZfgcU3MyyCDEFR8X+IDIVe3SgH6TvTdSSNBbdHNJzyWFAAdXuV9U6nphxwDw+uY5ysEoPjd5/tgtPg1RPY34+GWQGkKnrC4JztuKalP1YldmFsIZn6m9JajESWSwOryPYtV4ST/y7hgc9nTS8RGC+PrzCLLZSGmGL5J+T7DCU25+sbPGyzuoupdr5FSZa/McyQdfSUoKzMD27j7E/IGPEQCjUcDW6qHL21mFiaARIgj4FwjSXPbOajcslY8Tpcu6nPdQiWkepITLFDoTzM1q70v9NS8kWo32c0Uvl0Yp/Pno2+aCzGCcZN0UNrEHCKNcI2JMrJOw7/dwqOtDwW0B8TMoQWKu6Ne/2Up/hS4GvL+zptM0clL1WAZiw+mCz5PcBTACy32w3dbUVUbnhPOnwXV1xciEJVwE70K1odAy0VOeQktB1lGlgW8fntMWaiyczXgiIUjCjOwb6BzME1k+e1MEUKXONYzXFXcfa17/+Wi8Zzr1ida06Q8ESCjEy3duq29/6yucIla2+qJ2WygJvVYJJWLHCztGb1DelHVfn6PEM+dwLdGOIXFr628aKWVHRQjdihHyiw42txzCQ6Ia9zpeStB6lzW4XeMVfgpHjWj5uFUdRXzL7LewGQXOtXsP2QPZI8v1WGlbxn4Mfy1BfvofnZpjGDjFzl4VoXAS+DymrmBs3bJ2ThivV8QcPUIZ1u7+mqL9GYtLLHzVzHnEFlp788fir5tWuRvj5Ig7tUSxp6WQU2k8bE2q9yvo6px3rhJNeOhosGJE4I7mHXfkYGrisNd+8qEBJGMW98OzybCRtsxPW/cJc2wTuIrW66UA77FanmzU8yy45BbG5W98SLT8qnkLSwqIAVBm86HnFISmAD8LGUtG7AbINO0SHIVGE/oVi7GGDS5kGzT4BiO4Bspjz689PRJ/QeE/Gn1wVVtP4gCcjwNOVH0i3fLg8nxYfcQyxSmYgi04mJQVs8CiqWms6W96xF4AP2ZYTQUNTYdgeXBsE4Capuchs6zjaTyS7OSkWSf6V+5ZiykZ+8iWfEpEWkSn1J82EOH0m/cCQYNo0+SrnMGEf0hQlmYt4ZJ7+RZJfwC6MQ6eQSJbb7ZjBkXsxwgAqUjzB/hZAdzrf5jq/uuWE6clKTy6HUbOulfyJztn1TF7MGmOWkEEawyBwQmV0DcjmdsTmpluY3PUEoNIkczZNd44IK7WSwUh2vN/qFMhA3l3kwyvcXcDyRJRG13ZE9FiKh2GTdT6asEGwbEpoKnty5bMO9nz93RWG9Pr7B1JsJL6ONh9ixnVSlSuBvUzZ/yL1tKFG+shM0bSz94lJ6btfboVdD52ot09xcoS8nfyQNBw9RXjsmX4SXV7pQl3lrwdpAurY0x6cG7+FZIWtsiZuL49WlFNje7drVWOK8IESxrfPJh7P8BvEL42s05YnHx5Cqs85ia0CN4oKuYNdxTzVo04EGwM1vZAOz/JeIZ7ol8iJznnlpMVyAPELHJOhVT1TYHOnO6ubuig2WXobfzSjXruLByPLwTLqmrwMMXE3OWX8Umj3LPyaTLTKUzjoGkh6zgrR1PSSxsNxEF3a9cN1/x5qMXeKXwOk9CdoVB33TxPkouHDAzTNStHJ/v+U1POhvV2nY4Mt/pPBaXCjc6+dZ+80yhukR2iYm5K6KLJEPMd0T2xFdJUmWtfLg09Yj8yCiNQYTzDhJHGiJIEgftgJtm8k0gIJ6UrxCi/b/t5g2wtEvFw4ZWFyOeO8lkdK8Bk049O6cxcdNCGtsCTW5nMT1+JMl6oGVzj0gg/GQ43HZXT/ssn+0sWTvji/V1NjXv5iLngv9MSg3qYfFg1vqLRw4ZN698bj7646IRXqSxRcXMOkoICmjQF9H4WUs2BEn3Q6GsJ7Pm274otO9JEQ+/qHRGgE+p2a6pcIr1frwV7SfO94cAUyHAdoH/lSG7Tb+SsZ1JU99sTbsxNSvG4FeO5bc3zar2035Q+L3/oe4qy4q1t7rwV2PrKn7Vxy8UfU2TJ3m7R3UMuf1r/U/35AUYBj2FV1UBhs0u0jkqCiki9jmh8CDrte00BspfxdXUhvI8o1EpdCFfPk5fBh41JME+30NAtKiCt4b2uxwB60UPaWItqEdIWVEkG07Hl41wctaL+qWRaV7hBaMdCeW5HfRKNC9KiNHrNr6lgLG1XSE+I6BRgFrsvAFGW3MdRVYgz2yz/HuQCLCyCUvSsnNqHS3mrPhSxg4Y8nwM5GfE+leUalojVf5s2P9OPxPYseksJcavcSv3LLF6vLL27Rngyo59QBl6/XY/K5OWvAYZ6lcqfV2lpbOMGb0WUqLHW8VckCeqN7STxkP6pcej3C6mT+RqutJJMpMr42LPsDO/Tm5PRzQvoGD/uavgTbUM7rKl1h6KNyShAfSqw6ahHbue4zOIf+WI7ViPOeDQNHV5lBLGTLF899nBEt7O23mt38i9gZ6hgvAd7fsM5R2kH1s4whOK4/XYm4kTgv7qU/O2w6HMC4RmVBQ4cri+kYkCN6dERWEPmCtojlWV02DC6bPKDOYepmsjJfTPXm2MbBHWsomeKZw8LfcguRkABCH5+J8oc6ahDEt5LioVcOmR63cnpGb9vUQWYa/z9cinYpr905NpBHIf5669u0yHlJYSxt8rrxPOVLg4TYXwDVxpi1AaK1n7ihP533RY9S+LnlV0dLdJ1AKIV3FCCzZ7DGPCWfGezR/vx4FsXNKzUGfg9E9Bm7EItzdKMV6rSKZtxXB3FW1Qp11wPhKG/CtGeOAuotFLkGAxTqgRquFGtQjwtyMYXwYRfq8SQNwhRqHbrSWbULj65KI0eScdcN5QG025QMCut6Ed0OM0lnbKQ+8Ox5vijPbt9VDl5z9whK7/yeCXCBlR1ZBshS7kjinoP4BmmTzsy45sEkfz2pjtf22vXPupIj6/J50DLXO0+LMttbGKSel4zwQ3Kq/JJDzRyeQ+iLrlUDHfKGCsRUHgWQlmL6zlp3hswXTZtng7PNycRBI65G8DlulQ/IeeyGicciJURe9M52GBO556jO6q/k4lgcrtU3/8BBnKUiv0S+zXvxY0CgMk5Rv1CJ1XZNNmeXMeOa/If1ccHXedE+cpuSCPX1CbalAOhZlN8k0HKOFKJrk5505Cc60d6v53cZlynmU2WL5qQuzfVz9a1N8H5z+HwxQjdX+HOtJN9hK1LTJRPguUobe7DGuigx7WEcWfqZH6PdVY4/JvWMO6i3LztK4w6bNt2jeP5UwFF6Lj0RGoIQBw1o1OFiV2o6WHqZrveQDoPQfE+6AxBHkjN2NRJRU1DSgXGMbIxasQCkzuLCa8f11/flYoYamFupWTVWuLqfVlJlWoJ2j2tJycjKNRldGNahnwylqt+QpflJFYHaD+qNLHbxM/2s1/n2mpZKnYWw4H6C4+3sTXuAMS8T14IZHA5k/GhBPfA7XoZVvsmWB6Lv0oMaA4ZChAGEBvT1lNc0UNFhVh4ABCV1FQ51+ig9rXHDgX4lgDMfhIN60VOo+/GThE94YQky5/+PYa2sGxiOiOBxF/Vt7xFVgAn5OXsW2t82jDWfb4ddDK6CQHk7+9+FpEXy4WLBeqTccNDPx2UdKK9x1D8B8ddofy5tDNIjpsSM3ibedrDEL/cyr8e1avfJB1fzoejC435vV6igCGqHxSAWmWDW4xevNK//3sXK6fnkBnDOni7r/T+LIexcwy9YLL9MA3EBywJKNgx9/6qnjyDfJvhSPlyN81VcvSUiUI9f4Yx86pfZRMMnSEQnyBo6hcwba37i+IOk5ofCVj8oNiB+nWvGBc7ufkllRFA9foALSO5H6M8lM5Mwl4uLUxQ8yY2iri0i4qjf/NIZlDc/pq4bJSF4ZO7WQQLdPOHEMas32O0WnfV0De5bQrdqbVxqF98mfBQxiV3WBmS1+xPUCBEewTPcouvDBkzg4dsIGhcfYUROM+TwrQiXrWOM3Je1KWOu3gCYNqWzRvYvPMh0ietHxwjY8vOP6Q5FzFKcn0Mw2/x5dHIVckQsEreiUgGPlX4FPCoCh+V3uLM1PeOsiKSS6Vd359XeeVP1vT/lQhFOfvWrOsnvNHechN7m2/t0alWQTfBvZDb6jaN+R5leb/hj7wQ+mL2pUqftmvtdp4G8nB+vByM0F/lnmB1ldZg5Cd+J1nHHvT0+/MECFBo2URlYleL6VloNozoe32lmIzB+CfDKvP4RKWRLI5mDi++QlumOFNw3tRk3SeM9rAtMZEdAAzczwb6Guwh8ICz2z53OE2GQbdjNZCZLxH3bs+Nyjm84Ok+C5mVLKE25TqnszW0/vN7mLxJqB54Sic5h8Ezzs3XzSlgbRQ2MUE4VkMLIJaVqtx1HmSZUt1vCREawBwz0DcQdQBRFxJhGK8/viDlBSoMvuvd/5XW0lEhoPZqL7MAjK4zP+GVSJ0+lS5S3j0o8QLkwgmQMzQNFWO4IKACoCL5va2VWltZLYJ1ljDfM7dGeC+ULQQNB5aIzoQlftVk70T/0v0GIuN+8OJHtBf4t6s9xNUm7tNjTUNw+KGFob8c7Kjbkt4BrAQ/sR1wcCobqXRR+90YqxOciHl8LTiLmNuHcB+z1MBV+0rhd7qdVHADDm9MGHNdAjnXoPXb+bRCzX8+uxP+AtLv5v3qbb5SNqPq47L/tcb9RAxYu0RrNN5ALKOe2vId5H4dl4jenXS7rf9xRwK0NPZSPioz4XWNnlnFQo/gdnXJwxqHJCaeUnhEZBvi387Plgivv+hk+CgtlClcvqLOnMhWC5ClCZ3tyOHHAnTzc9Qpu+ulwfFiPz3Er4SBobaiDW8iKi9YRmpLcAT0l1dJg5DuuedfyNZThJ30BxsZiu/GSg8tr+j3XrxSXLz2B2DpZMiY6oFINbkQIvsfc0CfOZHotHln5OLPvTLnH2XpHbNoKH67GjkmiFfcoZML8FyWuqr7nxLK8UUhICi67zjDunFiPiXn+UNWMxEnb2RvwaVsE5Ghy08ylOYhtjbBBMS7stde9pU26WMihK74Qiii0LTqlHieZoDr09flkt06kKDTKoEtdlGbxU/TbGsI/nwIHRi2J0stcQsZYeSoOTinXo2segIXCb2TbprjH4Z4A3MRJddK1AArkgDt0h8ykfHvEUrPbbF7CeA4lSnDZB1pZ3vYT5e9fD9mil3TjVfWpdL2VhsfRSl2MO3OyvE6OFgayW1FY2qEyIJ6JA7rVTn7yKFzrV/Z1V95nRGWX98kk71wH0+5SJt0MeA32dSoaDstjzYFTkoMDHmYepHvEUwoaSFfim46f6IaAEX6eqXT0hP4XlgItMHWRfEtSBICitpTW7UxYUnf3WxkJy9mxcu8a6+K2dvvkJBMhZbITCAmSzGICy4RXpwRmW5QAREJB2V+UMeWexsaEi51pX/dq9e16VnYQeVnYvcaexIZZHkjBMYGhiKEgylcFso3ddekG9viInNO1QIbpj7oOsfbglgEUm8w2vtJntjMjwac0d6A7nqfSjlSU7s1jlCzFI+feOg84oXKf67UX00/tqZEfsMa1OJki2r8L0i3Fhp4V8cHJdeD4HibvijCsGkM0wCdjxXf49doDRCd1XmihbQ+KpryhHHj5zBtR/GzMsb+IaPmiKz+x3Jmz+Gh9RSGjJV2Fl6R4DY7c3NARGK7NbwfYq9U0Ww/alA5VYQ2yWjFd99CkAlVN6r0hZi2yF/1Z+td5PJ8GdmuSGZWv0WgMQ7Qlbd0Jl5ZshvthaOS5MS0bz1NdymtD/CpLCwmBVgbR5mzIoKfUQxyDgU7KHNAvSLJQa7igbk3s2D6Rb+Exzqof3wpsfVSx1TaVe8mgzIg6r4+KK28QY15m8px2iuexliV4h3hEu+w1y7VUwuiiyTK8IyJWfJStxmtMgO8QoHpKQ9u90odjt9Mj+rMXuroyRsHKReS9scMw6XDL78jgxBJ+4SscDTogDjzhJ/gOHfyNanNqjSduBTu1sqfzFmQaZdxvul+FPH5N7GTb2y0lHsQDcOYTXznp5xSFbAGP2oERWtox89IkzPxAk2aeEcyfPud1oRRNqvvtcwYvPotYWmEqdyNaY9fY46ECIW4wmx5ICeE+KnBNIgMGRl62hP8hz/A2Ra3M9Aun/xS3U1csSReV5gWYXGGjfmxs8694WKw57XJ6S5BSVqNIeuRq+XN7ywXyJb7rluYyDTXGLDagYe4XqzlyuKUxu7Xb4/osaydBLRZ/1HMTsiM1a3zHOg3H+vW8Kg3JIfmFhyaNeakrMvpBwEBsTSs02vZicC/ny9kAu/ZbRD7e+HXkvE6FptM+Qg7JkwRSaol1ZxddzJu5Mme6ui7oADSzzMKqUxMVJxEaASmbfIaWVEac0TuzBfo0j6daZA/VOC8xsczP2ujMK032Xmbuow3L2ZKSnrqJbfUQHrjbxwdCib3CTryu5+kH0+gS6/uuQowttvkAZaoiTWNlmykUVW9ZSIWyJj1WGW5ZjER0jqi7fYDHbpIp5AW8en7Ag7lL0k6oJxHQ3tUFYhT1r7FHoNvgT5hicIaP+cPT2rlftElqO2Fow9tXlL4TZF8/pWJXN5gG4rXnuch6/7bcI8BvVjlcwVa/UM2JCkqfiFN2vrSa1upU/dqJp58cBpYPosztIWZYGCBPBdCE2C1SU6Pm/q25YQOFZFoMQcNlxUePAw+fdv9jhMcJOqme0y8DKfbZLfYulgDq7HHQ5562zxtWhBPv3z6Kp6TVY14jrruEopCDX5XgO2SWPs7uXqRqaKYElqPdBpZk2htTkpHp8fLWJEnvBRSh36SjNfk+yNtPgklFBylKPANX4PlS4xs9Q79bm9J2o2XjKRqiVnlPNfJyLVqrdl92iVhSg9af2K6MOpXdyLZcvqLpe59Zsm82R43PX7fqLH7f5EE4K4PEi8wBP2Mt0piASEtleb3mqxrcDNgy7lqbmcsK7tGCCUiIWK3DEduWK1Ygdzk8SCa6MEhFJ1AyW0YBxTy3AI8Rh6zxo0incbfQETyNBg5oMshYqL2ILNi3ly+GtcpJXDyNMWDolCcwL76NVzOmQd0IgtOsXY3n34L7X+dHXxZpw4zrlYg5KDT9jr60eCzHL6E9dSPWBsWzvD9+GEX5uf2bwufxL6wZxYGTd+rVKol9q1LWgzFqINnU4EdkHgECh7dYLml9sEjcwVXZ6OL9Yn0uvUt8IMKsKL48TpeRFBBWtlcrEF9j2AxQ09NKNufBp+3ykPCSH7kI+5bTbDFc+qrRdXBlVlsKxaSSTdUnmarof+o7UbErJY2Fckz4iPs23RIqeZT3rLqLGjSvezZeyTxJjxnL4okO4Z9OreMoEBjjEQsfx7+HgfBzHujikmW10BL7LUQxbYLdA0qc/HJD/s3fgzSiiDcDHs17YsFjVGFm47nQ/u7VLEusKV53Vaf9fGXKox9Ns0fpW0xntpJ6/zPn9aeg96ADdgNkxoyHVA4T/8kVoy7G0RRYhuhnDgmLYJy9Jy7bTOdkDun7/7eTwP2d1jLbWNNlxpTz0Lf6zEjKU8yAAzXstBSTJt77Y88NNP7784DDCbPOjkA8WQS4UelY8zwgHYsQakAEHjoT2Ffz4sKTahjybeDBIV8dBup7+ymQXCmeiMGf7pzhadl7ENkdOigqhjCAjv1sbiVgmQAYsVwIBpHm4tYgzjhgY45uyKzvcqPKw5qKb0yMNbnjmQTlX+7moDOSCsO4+oG5EMZqOSChbboS95rAwoNwzhXE+UQs/WaBuFUDd53g0OOdzoLKD4dD0i2HyG40J3UTeI93GqIxVjORPQE+GW29JBfhWrOQlEn7aPZEQ3/aucetlPbK6nuDsRTX6zXA2HTpvIS/BWfT9eS0L27YQs7edTS3qeZPowufOai2ndeZTDstkLWyWgW1xrK1Ywf3iCjuw6aGLkGV+9tivFChNanmvcxoLMGWZu110GhovqKUQ7QRTvC+g2Oa793IvFAp9h/LAyUvxy7NELZds6PPOpws7YSreHluF4sSD8VDBMs8Fl+z2eHfsDeCbU1vC62o8/dmJCNltzXO5/g3maIgSHx0AnBHkXmKT+VgvThiXm+AwMLSqibAF1RNwk+6kcShYT2Za+JleFqMrXlWA4vD0zvLwoaYVnJdzd2lHr8XnqiKneoYqDuY/yMcDOkiBiLvy4BzGg8PgWcbJc8MuK2c/yzhg6G4942FqMFrVoCI/38KIfCKFAcj+ok0e/bK10T0U+6XDVDEOaCQ0CsSUFLv5z7zmO0q+EJhtyd9vfqWZL0bHp6CDvlazOs77/hv01xUoSuBYW88XDwtQoEX3U/6EO3UD9ncLudiHLkrGaSUS/SY87FRxD2aRugZ/gR9kikIJvf9czR3ZzronBBPigfgJbwhnqBXrcODM5Cjs5OGSSTpR9+CilogXhZvF3h317qjGT6RHtwLCxPMALhGdOrVaKEn6n5Y+siWPEitdHmDilU+Uzrsq0yhiPK7wFr7kse66uje8/VOkgP6Dgk45zWRHUJWd6juWscOB5XBD7H7SwBgx933aDEWA5NDRl9a/3mBt6gIbprbPJOe7HRa4qSqbJqoJwKhpqG0AMkY1e8CXk5CSnetQ5mcRoBp8IO5LKwXyx3qdBedhL8B2V63EBH/iukgCduUqmy7IbKk9K0Xi+wG09d6Ip7GmahZhDlDK3zzkASyynW6GtOPHjiSNJVdAKjsY7OtqKWu/U5C8KbYWwkExe9Dqcj1UtamOTYBpCx8kAwUGbPPqwQeQd5COX4jmCdF4pJW/wSYCy9te5/YI4HWKcbQ70oKWb6RUBL/L9khX4Fv5OKpRvkKjvbSA0zruBMvRqMKw/VbmCo2jy7SeZRNyihsGuT69bXFO2wT9xrWIhwqtgmMe3vHrSSfjIMDvDkjY7NdB3Tw4mC7Iu8BKAl1vP3Vob0cGjyumdDUw+/XkQ1IZdITnzO/d34pJELAhpEGesbM0Khqnt+JTUwfsTRyBVHMP3nuxEiXeaS2xpFsiEZs37p31isHb410MJ+0Q0wS7ysUpmgbLYiCDmzFSlPJMvK+51BY8BRwjo+mPQ5SJwW/EUgZYqNADGzb9nzrDBOFNO7vddJEiWxiVBkzl1f9t4Hfp5Ratxjrpsc2ZYazwQ79I1LLlq5Bf19Ie5HQJi+LBWHWBYGBxveOPVsrf4NubQ5eef/Tj4Z9FHyWrBztoG8GFtvwjTrNzI4kTNo/T4tsVHdqy2d+DRfatkxyUUaT8isoXoA2WeOGq2MvJqqtUZXz/pSK9HcRsBOZkvNc2YlY8nz3As6iQvPbYX0fV5bG03opIYbUSws6x5ejKTzTpd0Fd6jTy9+TCCAhL94ThwTxAkuHkdmK1w/baUCtlVP4/rDT/7bJpHOd/ZHQk32l1rjwzNC07Hye+OPOAtpwjLu//L8CyKF3FtuURV2D7nBKE0pvcbt4ganWjO60odQct/+eIPBvj2YSM9F7X47N9SIJ8A9UEobFD8zoP/FcfL4wZt56McBbumt/3SfcAME+e7VU8alvn2yxt2O1SsUebdu2iHKiIJ5tqryd8Y1un1Yu+vk4f7WFxWPj2tz26xhgHEdRPJeb+GXb9zAgn9UuPh/c0mwHvvfWf4eXc2yFTfiB3L0MI+x04UnWBIAIk9ZdtPj5Dq8b17iQA6p/Hlk/9dypCOxfKG5XJDtBe33hdUQ6LFxnBFHwF6ru3HiY9es+JHJuyx1uiyU47roGkVq0gXS73Um6Rj0owVWjnC63hSJ6cxwdmNBypZDIr+g0bNTmzlXLYuDc/DA19H9A9pasHFcxt6AAYQp6T+DaXg4E3H4+o3T5sxEuhf0hpBJsAVMY7w5aGuFyEmerWwHgMRuzh/0xbwEeo9xv9+grdfF2kEeI1GdymSZ41HdSW7JG7vljMEgPiF13GcKyP7B7u0kwwcil2iqH3TweRJcMzAQi0GJbuMxf2tylp0c0Pj8P0EiYm8ivyorj0Zya4FtWEnyZp7lXn0FQnItA6u+QH8Zeml56wCgkvlcCG/IwAVHXeWw77lb59VcenegCNBfuxN4R0znukt7le8cneoOMpNdjHGsYN2SFvbc9oubvL0Fp/Wp6yfJaSp3j3mB5I0y7x2EGBd3DduWYQa11W95PNmHJr+nVm8bB4YyG6kohHkQiDqNvSiDSuoPif9yjRmNZHemUxKWnRKRRd91W1/csP3SL95mswlIejYX0sXTvYb9ybinHS4D61Rc78DG8xOVHTR/zW/0HLzf4ttJTt0A5Ay2sdyqQRA+VNEfdlPD8F7f8BRWquJxbXt0tlcedgnv9wgsBrgpooL7f3dSbNsSY8j2qmkc9mFPh5p8DnobCbYtIb28DL/u6H1w64bimovXrT8rd3beT954vsV09eAac6bXwrnjWC9LdIjvmg7d5UQgq3HFH3Mvlj+ES6s3txJ5VEbCnp+PJpR3rkCDe0hP9PkCth/0ezZnhrlN8+i5iHdt68wN5iKOYhEdffqvfJQcgm2FWwYaHmVmGozMbZwsZXjp1PN6UPB0Tb8cJA/p0OJKnNoLJB+KMXzQJhD1GjzxVauf8yXr8Cd22w59vHmqKY0+se6kdoNbwyXIXefoRdH79Sh8XamhxYRyjK3AKSydBNej+/rBzmcj3bpCOn4EWFvHBkfsqQv/fHPEP+1R3ofmHsHHaa0x9H66yA8BB74JgZjbHlXEXiOda64ymdjv185LFkf/QYEh5TA/fWQ5aH98/0vOIsYcNvgy3lD6YX8mSNgHOof4KaZ/oOPWlkjRiuD4c0XHLa67ZzgiMWc/cgH5ch3Pn/ydpSPqxHr5muROiPRu4fEo/bA03P4WK38couDQHku/JTx2JyURSd9ew9A16EuD8CVDydRkxLBpebCQfJtiXN399D+d+KlAkDDG/UOkJ8H0ezCrwz9UA1CrZZajgWkyrbgDs+w9lH+qeSqQjkIs77eYMrf4QIAhG+q2U/d25KpbeVgAEj1Eoa0XUAVFOmqqSMNjFFAgFlISf4sK2IBGVRJv/O6hMovh9YMnFGWMgF+Tz+dkgK8bfgIxiStqMWTf78Bat8iNGKto6vUErdWjWEVXCNV09ToRvKmptAvUJsbF5t2C7aDbX92AA+BNUrbhZ8Ht1pC5r5Ixzu5j7y0Wy5pMcdJFYfk0TRASsn+sABspHOcNBbeFPlsub+rVAJQM+Z4C43rfnDx3RY3vYmr1IB2e64YrXWJP02a8x7v5y94etaOOL+bbNGjHuvODu/guZQCAklUvktJP1W735OEJ31+Z3jIURrl0+yLEauBWu7PkwVU2s8e36sO6ewBkSSNd95GMoGA3OhECXJzO9VCfHLyEz/TxuLD6XC2fsdl9jRV85e0W8q4v3uyQg5Dt+OHhajEkNGn4zxJyhYTu6z4JkZskNbBJ6T7+451uGmXXTPSm5PwDMAHsVyZvPBTlEmqF3WZ/oFo7vEunC762kKibErlHqeHhwv1zRtqlTqha1IL4sXe08ZDpgPZwWaWs/LEPqYjvf6saNdWqYGznoiIx9m045hgey+JZNu9C3GuBUfo2GgTMX+94XQHGTlBp+TSlLPYO6f6S2ve+Qa6jhVYjOg00De+BFhXH01QoyB2YK10RYPRL47oRD286+yvPqMHQ4KAj4L/aIB9VvzLRyVOLf4+8IX7psLn6IsWHhbFOxLaCsC8PVik0BZppRrw040cTa3aYhUzmFnxDJCBqmO0IsmW1E/EtsN5sxT3T8Nw6lC6lrLCAmrmLMrSo3vJueOjZShRaVd+Drw7WG9WmL5MGFw70nh9Amm4zwBlVtIAm6Ip6iPmjk++EnU8v74BVTbphLH57NXeH+bkYapVPxczkJ2EG2AqevSk+ZL+1tj9t1b9SjmeizpEoUGnLJvuVJnUHa6/fHWU7TWBZQBtfVXO8/jqx1umnGSLgBaZuiXhx9m+3HrSUDEcPfYKqfyxiys5mVN5BNuM0RAd6I2YZnWe7+zueoc5VMTYkrcRKdx5nSthRcXuwKS7l1+2NF/BT5PayJtlEJWXLzYPln5/6MxiKCEskj0iB2LXicvqCpNe8tlOaqsMjRSpfwDy28J0U8LDH9MZBm5VCZz/1Vds4PNekyZEKXPrdryGC+vPD6iud67ALxz2nAcERBHfzOadUL8UL5u5Cn8NW9VN7oPATbf1JJKfYSCGTRcf1ojnnbBREObeX8e4ElUXJ6Oe7uBggn1j29+J8Nhtn46iT2M+mDw7nvJrp5QJihGSKARJ3zSDdrsgBYC1qW+dCl3vc6VOxiFAGf6W5vM7ZJ045n7cCqaxUP0DFJIZ/xvOFgkZgOUy0vxVstgSkQewB0URxrpX/zSZOno//yD1YbzBb+3emWElOsprfeWIrutNoJvhNhF7NRR/Rxd8TDKsFk6aRns3pLIW0GbhUKBtmAvRe1guUcnzISASYe6DV481Iq5royZLwBHYBa1ItPKj04qBE3QgwOjae+zO+xQLhtFBBtlk3zssiBwvDzCITw7IhRMbdom9Dt5kNZkvxG8rZtd4WS0zYMGTiVeXspTMlCegYFKWZXvRF7XcVGP8SUow8kv7Mc2BEnEVCJNQURpmRPFLvFUvb4fPs6FxFKlVaVUFALYMpkyVXhOMWsJn92GUyHBUU+Y4R/PHdT+ci+s+Pltbd0gdybOY9egFtdnQ+Ic9cNWWCzSnaJaVcHWV0MKvxEDI+TL/xbnc3oMbc/8brkPJEh11VHxOiEZzh8HV4Tie+nlPo8ubWbq8NLwK49k6R5pd5Kh0+m6cEznWSjR3Iv68YDpBQ5ibltzt/C4vqrzNsL3SaSlWcolJRgQkSY+RNxYvEwd1tNnqAPR6FHk8YCniZn391XHSNyII4FbweU0dpH1Bz3lqj224V76CNfZfbluHJhXFb1agBpN2UHISs+biHZyGCjhGTdyrezdKeb6+r9GxXpy5zpj/CoKk7sSapbKowMyEuVTRaNCGWVGPbkKXSWpUDBU+1lDUovaw/rdsF/x/NeRI6NFuvhQxwwtt9JmeeUraM+slFHNbgVFAM8NxGcsOF6fBgHQnReBp0TRkCFMcnz0ku6FjC1bAxMGgLX2Yg6BuxNh9MymB7xvIB7fyo9t0kvGqBXObo8t59pzTW2M/o01C/8Z+oVdUV+pue4m6XK22K5zW87UZkAueFb5PfssBIut19hr6NNEqIMbGwffrT2wtB+oMnWVwCeU447bTQuvjrtorQPus0n3FLoL6Z5RJFSU67D8ki0x5vNQgVp5ksbU8YBI42IxnNvB1yKEINngT/Zcy0U32CrSfxPw5sdFl+2no0QiKma/CI/4TyLMdKXIzU3B7IXNMPAYYBxJbNvhsX0ByI74Ss6EaeEUcS/k+Td2NXti9Qba2yXb8FdMqJqRxVIih2waJCtUYrum0u0LUQHrUZUkn8OumbGJwquBbc8vFUYBhBlyJio0m9CGEEJj1gvmnmODzvoDvtGCb+1nau9bhjOP/IdHX4psO4TfkDeRMo6bpky8Pcpui28RnPWsOZdbC5GNYIJKCOfP1eQSXL+s3kUZxvoBThJ0K+9p4bHTrp8lq1IbUue1MYR1xT/aZmDPF1Hj/pd0UybfuhyIRvSedfTkiN2GRSGpf5SxR+Z4WwxouTbx/kPINWRWz4MlPYTU8QqNoCVa1PwjJeQ6KIwqSAGBWuRdu6ebr0cNvVyVCSysfRxfDjxG0nDb9zwkZ952D5EKs6t+bXWCrUp5BP8JVGyjMrulxSnBZugQv9YgqYcfgN12hgi/gVyWm5QKJZuBB77atLIGVNitasR01JEq3KmAzhBDdRsLFKm/sP+dzQ1fG8t2F/mkq7nHtGeND35R7ZokFwOa3QykFiyacgX0sXKIqP1csAMNeFULgG3SZBS5Hr0AupuRjMcTLGrJo5/MLEXX5csOWBONOuXllL5Pw/HL+rtuMD0Fk7Votgsge3W4FD1wbBiBzL7vNN8YlizD6YRhe+UwEHq0WwMWMqxYRuSbjNs5csEQJc7YCTN3oC6Jq9YYRgw9CL2DqGwWZLCyM1Y3E8ahEuwI+IIarTDBhrgXBjrUGwal5om32sHnq8yBhT2OcBHtT3p0fAKJt14j8206CFZJKzmQ9shhjZ1bMuw/UAkqQimyEhIvMYAb+/dMA4Ryh/WXagcSPGUOdOgz1NZPRxbra8JOAFNVjMhnYWdu03WYixnr7J21/v4xk2WabkYvdtmTUtoqCbZWls1O+IGWNnb8MdM188+mKkwAWuWJbpejfCNvj4SMVr21Uw4kzbfqpCtdZO06iMMP9Cs7CBlY/s4OBfTVd29bmoJurhBbVvcYAKnbdRh2DPSfTzjuzfKg/mx4Wr6Uh8zToNpX9roz0NfnJKaTNAnVAhC0nTqxXuqV+C6bwim9JuacWeAyb2CZgXr20P5JJM55RCWi1WjaC8EuIbX5aR7yFhurE3hovF1cnGer5lyrFP+qcCsgSH0RFUb96q4nb7t4KLB2hQayFwcorhGUHvJpnUUaIs9U3m2y0qvsc9NupZ1Ogt3OzEB0oiwyyGfEdbBsMcpX2/SPgzgjUpeod/vZYZsITKLXQJMYtiNSnt7elc1+bHff+oCgEZOfg85b9JJng8STGfD6wTD+/HZH22Mu/JsV8d3oEm1QruLWKTA+0FLsjafc6ypA8AW7SUU/4P9ziAd2n0FT5rX6aEZlzIOxT3ueiiZMqSCO1aJLfu8P98Z1sSOvaux1pKFlpjjdx4m3XefvCMJ6IwDlBeS5kQ/QgkuIXGXq/3rbI7EMCTq4TjS4iY9GIr94g9Ntv3z9ez1eNMkUI6Q693yxxx7W6bM438krcS5z/9Tg3JJiifiPWSDQnralaLLlomJS+AXpg6USEFZYEj6mQz08g+T1IszfGcXMc/TRKe926dzAv5mxLg+Fu5zoFqq9cKsCikVtitWvoGFeAZhF3tkrB1QvJbzZvG65IO+iiLKbT2NLLNByt6frYm0HotMNauBPKlu6Rw9pZU/wHfeYK/0CuNUvjxnZymepwFbq+2R2AJL4T8+PtCsKsa6aYelLKsnIES2f1/zmAz93tqwFfznmi/cCpW5YiXtnYZVR/Buy2McdwaL7HYXMSpixa5m/ltJsnEKfrJ3rll7WHV7YXgq9hc5ZS2J41p7dkoJVxe2kMZxsU5ynmjJVf5d5FtUlSzWaRXtdMO+rX+ZHKr4Pv7ZLIWui17JfV49khlLY4h2OtXT6dJrSJxweuC+F+04PFuaMT0V1smLp4aTkplnt72WaeVb17nATegqPWHzYpCSKq8rSDPfmK5Ljjy6QQjBEq6eYp2SJUI7NLlepTA5/XbIc9zAgRyG9+uFW+E45DFo5Hw4kIFYChOzReABser+4HJ8Pn3weGSanh9oDWxWZGPwpoEgANcGE1YLXHqMKCgPaRoy6OA24iJmH7cDWYkY1L4RcO0JxiHurS0/ddWF6NtCro2wwEIU/xWJQUpdhdjuNPTp+tselLaovFE1T6OhoqeShvfmT879ho9tSdFW3dHheBWtJnVHooznGLQmTlYY0IFQfNcYq50fsxx5Qh9JZks5q8moPqde5KikYKm0HbFKFqg3Eyf4cGdTkOQhI3y3ogWVIpEp4zEkkB5p41XQdpC9EpLpnGWvrdd16CJp/5nyHEV5D6F8R/GN05mP0oKC1iGPUdB2nAhRV02KS8SuSdFohDMU9Z5S8kXEgQT19/ApcfN6r3YlKzsAGQVmhJrQqsXGPYxSkgiH92nJ44MeLruW5omSDDrGQNQHd/rCrSmTOFsszxIanjffouUB9yEEBkT9i/03qEUqnxyw+Kbq2xE+leypxyBlSCf1HThK1Vl5f09iYTTk6iNVTj0mc6dtjNs8iZwFfXCV5DWNt4DlP0noPauPh/Bhfl6Q4ZbQ7ynP7yQyW8pDUGvf0wXiQmJWHUrpSLk7lsir5C05aE5ozzwzrcQ4a3AVKOOi7SZFjecDWsV4IGdlg5a1VeCG8+Is7JtJp/FHExGDS9IT/zxPf1ZGWtXnUHV5JzlXOgZtpwHNUf7Vn7FpEVqOmJknFodOdpHfnU5gBoXmTc5FuzuDxSlYCiDFke+0p4elhu2Q6pWhjjTOiVFbbPJaBDtoyxfyx+17FgeTbqsux/cdNoiCsVSWsevjWGspY1xdmiMHDl/4KBeElB0tfAjW5DxM+t50R5Js9JXbR8U2J9I7LJZKF0566C7cnx81B4VjpPQitmA0wln2+Mqj6IzvrXGHhdGTFkhEwARe3sxtQQdmZmdbw7ZPS8RLsuLhno2qLqW3pBDpkyliXKJhMb3MpHLwFBGhLETofpO9AYPm0X+RHFRwbYIcWiZk+EghYS0wuO90I+gHPeWogvx3wlGpB2fbOzygvYDJCqTc300riad064WQqyxrl14sfuNnedGm+HR5MvZk7SWxGx+MAQ7/HNXajO+6BNObtvONCmApqmn/nKssABkndTcWqsKP4VVJ59ylHecO8XWvVyoNxTQyZ6mtDjlU0iG34RwFcxnbxr66wRxzp7KSDZyvMsJU5BWPWm0TJIOqoVYtRPJ7SUMkUGRzwk84wcedXIUj28Up+CciB7xueCO6sXtOgZYanmi8Fz+DnoxZTw2j0hoZI1YauyjIiW/s2HiH8ytxMaGs+c5cEifHF+nfRimSWpueb6OKXSrJD7cV8dSc7Kvj3Yz6nW9jFKqriWSnlF39u7op5kIKAVCAKbmYamYVXNELL8RD2LNXN6Rj3XVI6TPK5yltGBH8YTYcTyM3tCaymuLYH2YGHn32/PVMOSjtLuVPSi7XfEoctY6OKINeeY12o7Q6VHDwYzpHJDTqEZ1qm2+UxKHMG5KxJaHNMVoa9aZV7j0mzhvimsD/DcWScJSMhxMNt8ojyHyUGzwzm/8Yv5I5iLGTGebSdteZD2U+5DDFxrHF0cn0BXc7181Ciews9kh4/MIjNALEvT2b6ROqe8FUCau3rKwzpM2qJww4HItX2HggBJt0rIJNHKOm1rrfzlxOjS1ALCA/1qlDN5wJAg3pemcf99LN324gHQ7XX1xUELiXYMyZzL6OHUyYM66Tmd17CxW3On1ItoT40JBiobqJIq0zaX0KXJcC35VY7CY3jE9wxMm9v6F2FiokyK7g9/JVjTf8YbjSyHSqxAMC3FCWjZoPVuUj9kjIFxihBSVdaURB2NZiiRHZ1NIIdeGOWrS7wfo8ePC7gFADXVbkHJTUxB8R6TOGhIanhpT0JmeNZZFsTexomIWo6HqcqUi24HGZLwuz2R89L3Tw+jQHK7o5WFnDKA3jB7iy/D2BIL5F84DWWJLjqVLOznqH3lKpIETfeBMaOd1uSM9JSeleF1deiegzcuiWT3LIunsQxUDhjvn+mI87bqcW95DrDWvnNNH2B7tick5FdcohYWkBejydOni8oqYpNgpmL1WHlPuydFvbVJbcLltHqMdHkMkIsbZ1sLqGtuykDPnOQIOPEJI64pjQYD2ZUPp193vZE3rJrqCyZNs/vYmJI7SXB/XU9Nsb9eNBaSANN0rQkzDwGZeSmll5nmlh8wbTbABOHZz2nDKvMl9GRlPYSgyMMjdzx1aiUCFTTLengVVFNlc3i8ZQyDrlKm7QIktWv8PQUZAdTGYglfptxd5VOEXw1GgLipuW76dBVPLOZio30OPQEIkXp7CTqkdw10fi3+U7iQr6Tg7RqgjSS9xK6VRWQdBuxVqtaIpoWRJLHBvJrD7ujv+glAi+iQ1oBsKnaXLc2nUMrrA7juerZQ1KpasFfeYysH+LA107MBTT2MEySEWcdmiL6K+Y6Ra1BPHoIJFbnTm/325YfD58mOBf7XF/MuIVpmF2fSTwAgy1gRA2OBXq4+a3gV2WrCoRm0mA9Q7/O0BOrBn37y5qvngl9pPmQiMJG3pCvPdIwBwkjwaPDOmiVxCgr/s19FckAaokHSa/UnO9o8E7QOI3+rEPU8W7pPL7UTb95qX4hORcto1A/Cs+YKA74s252k6mh6hCQhFbq58EWR4zaCTYDtz9YklpctLE3Kuoz+dPydmc/f+gkACqwb8QrpYIwbqbq3ySEh8x8uEW6CBlKH5sgifMO1ZR4dsMbSssbv/pybZ4qpyahSjurxOhtSYGEXQQPReIUoPRxgFatnExx1rEPMPCjwUvnCwVdNa5xTbcNCCDotwTYeQhub1+rQyj4Vxe2QdASYeZNqNgvor6wtmiLxwdJEPIAXHP58J3pbQMWZIDMI/v+b0KKayOxrGyaFBujSQUVaW4q4ULyv4I6VWeENtMSv/6b4h+fBf8LnbZvYF/1MLzMikQTbUtMA+qMcDnBp5o9JiLz+3xrNOnYxzyLAFiupyl3SWDyQ4zgc10rPDfqVM0MDGaDBa+hdJNbNQ9rVt3AtsdDTzDIVrqPv9pHQDNg7rTs/WWdPgDzftP3TMPbXd8vf6po8Rnrm3gh1UN6OlMFtCpvJtCAmTuJs85pWZTCmYg/c1PW6Oe23XpdwoEeXdge4rHSFRwWxGuGyscPH9S6VUSsOFzID0aecwyYO9lSAR7Er+F3Z7UkV2Yz150rzSBJyJNHNClXW9rmvkK0NtzDds/M3vJdutcYJyai4uaqw3lkwRi5WBfF26TRULzXmvC8sf32SHnk9mL/OnwyzjP0CQN9kNylLhtEyjJGx3BcI+tDobxoCn9H5a2HZoJXguHDY+c+tDN3PvzMbWVhIJlTl3NS635ugWHUMK0aPCEspN5Bu1lgNkzHmknW7KNyfpDPViqej7j2t3Z+mmtAhLaav7oXMIIU3S6pqkM1VA7Cc6UUC2dSxaODxNLcgzBehgu6+EvD4r7/jzjmV2D3aXq7pwXlW3T+nUTfhurJzolj4iZdRDrB6vimDkoejIDqzf99Mv10htHWjxDEY5UFT9qpBZPimeh1xVwTpqa1L0Qr5fluyQU6xCzrzr0sKwcuH+z773+p0y6SIoNnfLLxyVjjYYtS5lRQM4Sn3ptbolf8rjY83IxKf4ElxCJUUMhncx13WjeBZsPlLxHTL4TKAaPPw+zHtfYU+VBPeNBaSw1ePSt13cvd3vyhnxSkwP+khDpyqbDvEExuZO0UKJjcJkjWZkvQMKKmdV9oqvUxWLE6pBy7IYhNnHA07ymcPOCl07a71UuUpTIn4CLdpL3lBWXZKEPeq7DH0wPzGI4cY+4vBlSLPZ/wgOTUXDg2L0x69OxLwfjNB5clIUzmE+43Mao2SaLhRrR4CCxCB9OgjUxg103Xf7bmMM7Q1vydMQioxpKTV+98PqO+CssNJGhnZSXnYyPnQ2UVTtxPHIUs0Zg9Iy118Jr+smIOI1381KVllqlZlMzwbVagIINdUZSNFHNehYN7D8YQHxxqdbf+Eb4/4IVpt/SRkcXRy9Wm8cLhxMB0x6qyC+iCHs4PI1q3W1g2KtrdJ1LVbsP35sw8aKONx14HwPoNVABex5OdqI7J+0OmzkmIWI8o8OvrqPmr51KTMGXoiBeLgmh7Y6S0DrIr3RRpCZ751eToi3LgX1eX/Mo3att/0Qnythqhp+VJcWmYpeSWenxXAf5xUhu08I1g3Rdm9ts/SZc+lcTQHntZ7WiqDA325UPvw3ypfQSI6QKQJwfEXf/9KgZZsRABDwB8ni2TtlCeP9sLPbmpPQvL20sAwW9qs1pHDLE5vWZninSvP2sUzY1jvYdbLpZZHSg9uo/S4/c5ogB7NzfZkb31Gn1qHLfk7XNoZ22jv2aZ0GjZooCfBPgR9DVhzzPiAv8ioMKDdRKLtL4n4e1dJIpGI2DNBu+2YxoeionJv+uvRfplnM5C5W8RpX6s1mcsk9KJ36DiXrzs1Fs+yP/NZjwx7Xy4O6iVuk3K15in6vSR98H3wDqBa3XA2TbwSnCdOsx0A4pB7aEdnVszJ1X/xZRcE00gPpljCm1UM5js3L7B0/eZNxyqYadrS6QAAXL+7T+/3J43oA8zkfUjwaON2Ol4mX2wKWJtvkyryAEYqHOOK4k0hEpdpPxSbKpFpdIZjejA51P8eoHu8wwuuRZqHm8OQRDAV4I/cEslrNLiTKUArzjDClNQ34Ojq7Czvwu28gR65hHwRqGGLsPjmCCFaeCIA1QbR7JPswdUP4YPUWC4CcxhWE63D8JFSScdCITmFf9pAcIJB3s0UcqPEfuM8Ag+nEea8Z8Ba4R5BUmcQor9uYoWoddvrKXHu63di6+tAKlMl24Q2sw1QRqey3lTaLvnzSeFCi3sWo+IbEsqEfNWgju4UrbGiXUxP+vLfFXLHcl2psRRUaCQaeCBURVsiLQ5uGrH4HnMq4OP8Uw5bAyBxRHOMfAM4TxLvFf9tuSoS5shuis710+nbU8QtM23KNguVY9kHFFe/6xCmzB2u8B0DsQaiDUBqD8dOT9TbGop6DuN+EoJeF9Y60GcxmMuD1gRdmpDIPVsb05o2B3RtZgtcJyithbyb07HCnK4rWKb9hjVcRGz+6p827KkrSGpOfHkjXtkH4ysLlIp0+K1ZzX8m+OECp+js25PgRoQW5g5GPt1SNyxl4UgneDZ5bLMHLlfYGpZy4GpT9AJzHkSWfMLsSnMkEBLOIN1wGX8SEE/TbCmi8SmOHVUedJALoCHFpGqdY1/h7W5oU/JOftpVxbQsWWhnWvgrTepOJ/qsO+h/80PRTOL200iEr+4Kkm9EyKxGZzY/kTLc70AU3dpcx7UHwz5MWA8Ve3YUQxgCsHK6wzRT2HwhE78Zmz/FQjjtzbbRBd4v4h9sLJ3QWcsN82FKjr7hmcdOLcskvFdGsKi0Fw5cBoT0/ecR5pFN+yeD1+pUyUQpCoKwfQkdcCB5CxKAU3z4Ch7c3HqYLrBn54+Bk8jLvgd7mK7J7SzQjwgsaYLBas7dqPGEh4Br6XA9Yw8/UZaCeyyQOGo1WhdfLsh34Lg8R2kwVmkqLUJGZqmHseN7L/LvmtmorNnenI7CruH5GjNQNXG1hbUr9DWUDS+i9ZNqTQUvCZb1fL55gguB1mlr94QMcPzs82cITqBdWwWTCXbdfmcjm++COCxw996oHvoUEcIdDRtR3Ct8Ta35qrv9or3F9hgjbXjHE/MGd64oE95NE9sOChYq7SVNQFMzA37ZE3uWUawWkq/yiCIK3eVKbQgEQyIXufznLx6cWkDwtljwrHWFpuKJ21rsvNGjd2YwT76doWQeZBFdfE25rhcEzBX6Txfp1ho6AdzmhKvTiIveuIVdN65qwIy8Uj+4Vqy0a5txghczFB10S1tGrXjJUysICbbG1eoXJNZjays+SGDLI+AoYdY+TFlUmgE5k33RCKQohhvx289QtHYGEQALt1GbAHZeWfkPqGl1ZrflFlhCJa64rbLsscLHY8Qeabyl73w0kkj323hddffbKLoszvLYBG7iZjKqbGNcK9HfURWaMvXV1apHf8aol8xXquADSMncaYncLJXVmpcdM7Rg48IlRd4VeXI4jKcwuuJ3Xbqc8jQrPChEQlJbYbft2ql+JuROOmog2pvwP1XG/dDxwFuPSVvtu58YuEy/U2ffNPESie9VLy9iL13Dd95mMI8BYm8/aIjiL7cr4KccfljiyUAzpseqr1SAc0Mj5nPNhqbh8TRfsRT8bhvfQPnviI1Zt9o0R7mbxPjpjDF4WZVWb8yO/jr7/y36uuNKME8ZUDXSVCxLoAUhVZOUGII3ZYUy+RfpFh5aJyfvKZTF0Azfo5/OXt6k4DjJNeSnIATnzhrOyDdUgJV22AuQ5nwuI+yu2z9PdqKkmoUIshAH7ySJbh9QM2sFsNma6S/0DRVQsttNEuamllh64OsQs5ce8UmFzSvjmhg67Kt+NOs9Jzwa+9jQ3f5bFuVOBtTxkG6rXQOiJbRRHLn4OcL/qGgfJsNh6S4yOEVdJNM3pva4Vud+Qd1tbE7ZctzgX0VxfrK2MU8J8xIHiPLs8FfwJhnnoIR6OTics/SVhBB3tVcDeFpEjDGMnUYziOf3LSkgsqoxqJIdbzMlF83JgLzmE+PhGunDhetQF2OJJlcscxOJx8WIAudsuHqz2gkP7ZHqWU0PvWSoNCeeSo8PXpb6yzRzPZTY7QcQv/4TCofsHBxaBH+FYaGw94I/glzPMbjhI5I5C6ynXKYbbf+7ay0dVtxGt9IkdpuchZXeUhG3lS82TRsvlp7d5WCFo3i3Ev35pJT0h6qFvmKl1QZkzJCiI3V90Xo9qx0w/mUs6j2xNIJ8PyO0elY0H3rdbEOz/t88SO04FWLMSzrZu2ndrr79bYqETH5k05009d+0p0Yr2s4NcPkM7+dLACiW+0xiDw96ZKTr6r025VqqfStecrLGMsW2fH1WmyNoWmqJAu1efLNaRjj2/wvW2cA7f1bsr56p2t5I6SyhPdJAvUbH5PmaXUa3lgBtXKoBovT9aFMT1A3yUw6OBW6AG7PXWoBOCKlS4cYpT3k7XJKNDUXGRP5GweOOgDE6xyRXA06NlpVfvIkJrZQgYaxedutyZ7SlM/jh0/0bZzM/oiwrbJg9NNhD/EUicgucb6ixc625q5JbORyvjxJfrT0Gop/rsefBC8PjRPV0SBY8amT6lMzNc6QQUMp4F+ojpIIHQy9qajDApGDNWdmTkaiMAeUNddwHkQfNo1ytbAHsjABx0UojxZmYJ+e6tUIcjUiZF3+wM7dEAHsv9a7MeKuJFG08E1OmyHBATNyILeA3e7RYr/Zl0rOYxe8WFkw7/jJ0MsJw9CvtymtOJ9Q04LvgZ2fDpk7TulRLmXy8BLw8ols/VMWvJ59iwlZjFMimeGJm/McRvSKRoVN63u8RUzMpxzkkLg0gYkydCNLqoJkfWFlDITJ45X9PUwmSFPBzOqPb5PWJO6aCbfIkXeXna0luGJKLndEOoM4/AJcj1R2CNZM0z8QhUxbMS88tCTUkYPzx/2qeWAhS303G0GcZYN0Q+7HhcQVQY3BsRJDhSGEfaXkJnSvwR7klgmCXCezlEwoeaK7Y5bCSOCmu7A9siaJLbvruHQRPzenhOkkWoCxmKMffJbL4vxdHfFObBJ5ZBc9yl6YTck0nEEg8wiJYHCLXKh4NTFju27xksaA6l697iwa/rLF2e/FENI77AzBLZxcfuJQiC0GgTxjk3XMbvtM0XGJc99rtZAJDwYPPOpMzSPEnewYpkIm/w2jSh0NtIKZ7oUpHyr1Dz3yg5rJLJpmkklS4cCVaYl8Yee+Qh+Yn9FZNOdsgaGzhmrhl/9MswFU7OLOW7DWAaQR4yPXB+tk9MZXqEJi0GT/RxDV+ovYVcP/WAqykxGRpdpuXNQ99MfGglgC/OFpNeSjt/Il24XrdGYqCrLOs+JO8jXXqDu1HgnbWEUrnoqgikvnlr2HGTv76oZlh8/uUQZIJvVNgneOiLW/M9qdmduVWMGMR3COOwGhJfsgJYCu789urwAoFbll5Rb/OZy+WtCLhrTxtO31WvTbUDkSdvR+c07bKzOuIJDtY+jJnfD+sQ9HpuUbuajpdNpKt59VNSy3oYdQTwjpSZZt3nAWQ3rU6uxtVRdmTDTEhdFutr9+aSnD+V7IVeMLQvIPuj9SXA2L7Oga6Sn4yRlRrEw4t7yAGvbxirTLq5TzU/HfmFbcT5rvJGpC/J+EAcBtybFsV3hjc041j91kU11Ziob7gPI5fad1cOFxRIBVrRZJGxcbbpVL/W4mNSKj4JWbfYLAvlRVVFEVrJQNg2GLk0bqqhqL9pZHO1YIdRW2I9eiXzWqXoYCmuO7V03ANmsWcb9sa+EmQYM7ru9fubGdnw6TTKn1dhWa5/1jyBbNh7ZM6zv7vV59LuyA8NPW+9SZJhXXUNAGi3oOH+Neb5/8UNT0hSer6Fa0T/C9phPbEjGe7TioPMtxvQwJesZrOHbPHMdjz9Z9Unp23XEHPGCY6KNHYp3uuQ2Lzo3RO8gAAMmw9cTMBRTxnOFNuxMj2Inud/9Vsr1KsWNt4y7m5Ku2Xt4vDWGyUM5ABM0Y7hIbTOs3bJKNr6ng+7/KENXAkZM6oAj1iERN0nXoJItydwyW1jyCpHXygoBCo7zKizPvMznut7W73fHOoWJKDzizuXZKUeQK7fWg4jHtWpY7p1ilkxMMLRETPGeyOw0if7VHnPcpWnvY9UmJ/jQFmGjdgaVQC3xXKdsFLdnhT3JAnqbdL35dGsZ7EoF3X0Z6rRV4oR/rOM+t4vAuZBJaOPE+/bLv5eXY4ef4PYsSd/JlctcQ7ec35WCChk3R+zeuRRHTahAVhmzbWqbpsNQbjkCm9dh12TuEw+CwdUEM5h2ZCKFKQKUQFiPm9UC2jeb6BYbeHG1ijAvaS8UpCzwJPNbzJHHeYrNoOli56Tzl16ydKy7ry2a21AprLrLMs8fESnEdr06sVjuJkU0S7Tv2tyR1H4KAxuN9V1mwLb8ge3pmznWiOcTMPZtoa5kguBVyIhA8Ihp+nh4hTr0msWXQ1WeLebRsMFkAjB+OIaCJAG9iwChPEk/gyDMuLTqYXhkk6CZUadp4VOL0EsKVSltHlIAS+O+I6aOvtDVW8pccuB2zQefx0gYGzrRELgoJpU8lvJnWn+qZTh2w8oNfp60MMuylTEi4/XTNGDDia1jc0v7z50V/z2pNvfdaFVA1cvpHBgLr05lnzJYXMpV9ILpvci0Z8YzUmFHWp8sSbGlRGoXl6hVAi2WEBxYxaUtkCg7t4Wb/TcQGPW9huMFn8tsskS3nkFQiM3KBIhIqDSNyNY5DEdCXaRM9wzOTMBZf1xxWxN0Pm/aMimxnbxQWpuVoCZbKFKNHgl14FG2pUVQ6G+WQd3IxTrbuv1PhGcfOTHxtm+uaK2U9CCsCYSC//8YTE3d7bHTgGysHBr6ruemKMB4KzfwpVdNfL6KQcpiG9FOTBnCiUJAU+GdP9uJPqk846999gmLJxUqU+RpEvvspXZx+KonymTs0fVv/9SY6G6na6q4hDFv0n6XMejIcsZphle6NnCuCdxUSn78Sf7UxzrZr168OAyuvurjFA5iafccTf0NzpbcuwYmYVqpiS35qzUXoUV63h9bwuEZ3buTZLe/pF5iusz0NkvIEKKmqkkPT4v6WmKsUk66evGedRDwMs65xVwYR9aJWDkvcacIDji1nUTpcJwEoeaRYvDj4bKJSXHdcEaPN4/8e9a9WIdr1CsNryEf6HQd9dwcilZ3ykXgakqO4LcxY9g4Q427rB7X2ROJsEs6dqXCha8qPJOT734gKxz2CIClMgEvGRSSnTVNJoJfFnCxiSOVcowpt8bmUNeOaxKWU2nv+ugqQDYcjUdyUULJiDQdf4WgI4EJlHIGqDUjZfgcxLh3iad0GSfjg1++tcWuKTwrheUasm3w+zXzy5jhsqcYiRrpXbVFssnrUBDNcnxPnshU5y3u42hmahnXNsK9Cq7V3VCDtqxvUzaLNsBEaKKwa2QD9eiuxNxKwkA5LdVWhvoNj/GWaBKn0g8bSO9fSavEvdF63rvm0K+gbq4WlqKOl+ZwVncVHavcPLdxYhld+rJP4bOwdoqXkUzVrGUxjS7s4LHHH5B7v6n5KNSP8503NSAVCo3eA5GArSE5bLHQMbGAXVpXZM4DQ6PYHpdXqoRWFbNQvXZXaA3rN9o5alt2fE77PD+LvuZ9nVu21SLR6VbHCu0EvR59gCtAywd2Uh4AEinxOkBsj9app+px+eO5Ai3TX0c81xk6QjUf7aGUL5WgkUFRxuhcqqRzGS8nCjiJRvbHMGYMpZAg8RSkEE7QUXtnZjU/JRwd75PavB/S4ztztvxRsSGdBeBbmvjR9Jnka1654jkZm3Izi1wvIgkdrBSt4rM1B+HQhXcwKBxQJYOUabJPj7IHJouH6SHRpqK2WVm+6bTBqeVZICOG1fWy0T6gX1gz9g0/bW+v7Q1odvLPXCO16rCVw97L71+9zNqRynoF53bb7XarnIdeNYlTuXLmVcay2wBhgilQ396MwJbHVbMccQjoFeD41ESW+PQb10wE1NV+mDSws4aSkldiWHOAxOhGH99Untu2f45pzma29Qcy/rIuARls3a9NQ9FD/spHRzXdn3S2AplgqoMLezA1x5esN0oV1XgnchWdLPSzpP8miNz+l4ftG2xglRy+FZ6azusniPzP7xNRaEWDYTmMnqTJz+cgBKuZAFR89+4aZ5dWo3kw0xr6+ZzMA7MFxLD1FsnbEZkD12OJXwyknKVlk/1dBPOBP5S2i4e3XhHXublm4lsfBNfwRvfJxMaW9L5br4agR6Lf9wNm8b+Ci7M8paS3LPxhViFRmOvHct2DjWU38e+asGngktDgWLE2zV1BILtyzmaNRnS/rIK049TlWLToXd82jLKlELcvOUHFg69jI8uJ+QjOj6BTxk7S1rmWNmE1Uh7uijaRmZSKLMDhFGMifKRVBDSr8t7B5HtIaoGH1vyqnl57dAmAa7M5d6CJKv7ImtcLJSIhfeXA6StSpYQWCjmpM+Wms7c+JKRoK4KC0TmK/Fhe+cKe1D1BY5n1v1VUYWP/OiRREVuVfCqE5DDH9jMAaJ6R4KHnCrCc9Fw4HNg63xIxR/8zsqaIG9cQ4afBZWyzBE0FPauzAYwnFUIFnqRx/1aLgMD2cVCNUf9DDO3NXifnFthLDhTskLGd/IB+RlAhub+p6EOPSwNBBTAYu/9/w7OpEOD8y4ME6tfwfT/IXJYIWAiqu+TX3Qn3GsvF4F/wk5JtoUNorW75wuQYhoeU+ZDZkAQwaRMGw4ML7l4FGIYK/6oOUJTzLdna7kMMlS3DhFK/7WzdiDOMj/2/F0tskBLhGOI56KDTCoioD9MG6frcgKWa+nAFbQvMUqLEghu3xlL/c+y4SpucbqQ77qyBmm63Cpn9mWgxtBnCNUndn8A+yhhOnW5tbYVTg3Z3t/9Uq2NuJLGFJIyNh2ZLNXUyaWxDQ6gNsQUt5xTY1JOstkM/954z5KrxZKGFiQIox+Po1XVrmY69GgrUZAutbW2PheTIZB1GuvZctmJx6O6wCGNnTVtFq53MJqDcOaUd2hlzn1HSB3q/sk6vvVkEbxLDPWZHVRphm9N6FbDbti9yI2klTFYsRUstj4lMTGvP8oyXO0zA4wgawPTN/bDxC0SUPr8TLLZ0Qh3oKUcv1xNYnOeD46mqGU47Nl54W2ddv7U57GxLRVYjfvExapP+lr/Fjbw7B48lXrdokWyJHY9jLoeXxy40kvBoN1r/ARbxliobb3j5mSAwWvdYx1loO910qGaV0KSzhgP9qHpbb0iPCF2lr0BpS0UVGDiT3sw9Qkb6n7fbABlof9c6kbYogDHWf7TdyPqqaRNb4OjfK2sYmSY3rcrLVT5rstdMPNdQmonNpjF+TSoabbO2zGZIapMVEstINY3WyiCV9qLPC5kbb9c5CdIM6btXAW5BPdIzSGz7pWZ1hQ8t17+u8d/uYsXwn98mf+g3/Bn5c4mscOz4Pgte1tp1mmc8gTyL+j85hO1CkzjMHfvefkCNl3fGw4s2Kn1hjpo9fzxnFzf236apjhEaoaL84hK9nypRn1r62/fYjgJaOJ11DiPOWT3dbknx9O4E6BA+02L9bawYPir5zp3UNItHGbNXHg7INfyfeBYywucwuTliVzhHHztun+Mc1Ap1bH3ugUxePxjgqzw1Im+fHBP83zyIaxTrQ/uOPKmVbEf8TttSyQCz+4aJpBP3MC8rosijQIc+l+fnJKwNsU2H3pO/bW3Mv2zDf1UdKIJA3dB/OEWur7+dm6czIENtzKwMdsB3z3XqpbwKkBV/vzs3LbviQU1bWperHfIbfiI9U3SZYT/vbqputIQqSlR4NBolE4bnfH3zQbd7W7bU3mq8ajmNLfrUjk/izdOYzs5jUq2Twdc6TTpSNKjXG8ZKZW3C4qyaw2Ivx6XLZWpqFE4E7eOuI78iOMcYMLYFbX+aEzhgZG7q6dNPp7TD2i9JgTZ37HinV21/1ubx6ahfA/iWzvLMEJs0wNY8nC78ytG2UDYw4rb9iewLiUhSfEvhmUnThnTJMbAZoAI4PEnkhnU3/b6Ceot9sjV+f9G17ogFdGeS9Sw/ZnkEUBpWOdJmoCTHmUmS0yaIJu5z3paBJ/Ib4XQH2jXm0dSsjaRYpV6EXziKpwOp0KWbe1LuKwRM7ZivpAGoa5LzddJ1rBFQnX2x2HHTmDuT8Muw1Rvx8in5SJnGob1w9DiURFq0m3S7wz6jzNpw7Klp11HiLiIcbpoUbwRR45IwP1n4m8Wq4uP0HJ1OgeVSNkGWWk+fvf0KgX8VrWyRL5GxspDS7xRVIUiF6HHnh50F34z1SDCfWsrlxZMbeyPa6xDQJi3U6KXYNLIaiE+U0L7JuBjX9pBDf3qt9JNj52hRf4OzpY9SWqM1IMXKvrDkv5Y55DAS2j1BbAxWgivSfrX9crU8kk7pQDc8ixWtWc5VheMqZLw2G8e5mRicOj6d5HRgEPUyxrSY433yj8965GuD7LuD3EoKlbs5cZCkk/jkoYrXJ85bnCtscvCJnUng5pKuQOPEazg0UNWaTHYwTkRX417ytKm4wQqw5kJVpqgmquTn6J94Etq0fk0ZWTgoVYBX4asV6qC2jfu5XGmk8/AojkF/Qi7XX0sUD9KxSFrSrHsAQVn4fYI8Df80PWsuXWaDRnTZg+yAY07HwIdkNqEm8EVG8uScMlMVyiHXJ2hXBcf1kfmKneqaOd1iC1pUCbOHJN4LPXqBVb7vQduE3D+mksvctGdnsJG6bTrwIKGe2rwGTUL5bfjE3cJCFEkqo3hxcAO0T2MbVOxqYSWpU72Itdzruv0bDStIPQ2/v+H1QzGsUYKVu1olpmz7+TrJNC68fHINN1NIyNlLa/DjBdnXx59A/igjqnKyTF1+NzTCSKNC9BHA8wH7LRlpx3Q2Omqw/oqjDFZ3aGMJoauGpgRLxoPZfs3f/6slyuRz34OcuxFoPDRNELVp1vi0bwovK8RlTo8WPBkQ03hW8KikjpLcHwcCIcUa8s42mSQQ9oo9FSYQp6ZQ6x2m+7rX9knXoaHZ7JkR9awevq2Z6/D8mActX+3XzPCkDpHvvm8raF+AoYNs8aWLCqzii3HR1Yvm6fQaVK6zbFA3tUjd0SoUZd7PDTX1MrKKtnxqEWS4oXCbH1neGld+VhvU+LEIyjirtveVslSWcyKTTVzthmW0kf5K0Z3YTbfoaiYT5+p0xHg0wCzSsaghilziuRhureR9Qco0do8IRcdopsEkGfbQonsATOoJ20OS6zE74wk+ikBx3Mfjrm0HehVjyxClRwZOjuBYW00YhFrvrCBcY0xbxe829TDUVJQ4pJBXHJRJGTxMdL6yDFvTDEFMYoY5NBcSR7mleIhio4g6pZEEKoH15B70veHf3fNTB6LlFA1I1akwyMwjBgafEwnihXIxnrTIL62mJc2t61oPAtyhB6W0xEE9ePVxSuTf1XZchRXCuiHxfMUPqw5L8Iiw0d99XJuG7dGeI2UTtOc81Z1O/ceqQtpcZl77hQWH00jVti0ataH1Q6D9bCnd19M+QZC2L3AtIlNbAzyKuresBIrjVRbA3lRJAnm7M/IdHmi0SislIysIKlsLyKm446vlahbPkHUWyJ1FARR8FaUtOVq82RfugEoBK55kp6oS6aEue6TvqHZTJvjOqGsR2fkUXaRgML4Cx8FQk32861+MTC+aOOrWMmkGr7+92kXrpNlP79os1M5NFei2jaM60MN42A3urnOO1ymaOWaZ7ligyG2skQfiFLtm43mqbSrL0oekaXYL67Kl6sJLtZGyf4VSyaPpXmj9LQPis5PcWixa67ayXWf4tEMUkmmhsQPB6eXB4GLvA+Kg26sKQ4L6pTUqlJGxMK8rqFSTSQxDmeWQtqw9056qZa6KJ8Um73546qWec5u20oCBih5/eZSj4OnytJ9F602/7T4nwaHbC4TGUktjbWrDERsaM6fI924gx8WlNRUN9Qj7nQBnWGCINE5xsJsnwkNt2E1TJN07Jx/ONq+YkgHm/uwh5/veRGcT/kQ/X4WEcEjTizCx3w73IrGzlag6LBl47alOT9AvMbtdEGsC2bwRs7f2k37a5hX4dsr/mlj4e4zWurjCGuGjVpswNQGFdqltIS914pqoN3wnvVpRjHXw0UhuL9K8/91vlnHHympYZVK131VPvulUm7Qquy+2rfKJzfWNn1F2i4+kTeI12pYUq3h3uESNbe9u+1i0Zmvfhvr0DUBYRtbdY4bz0DKNJnaLfSW/vwcL+S2K2MIlEC1se3Er6LLRR+/xpDvmhmo8FzVD6Is5kuvV+4znBeCRzeem29OOwYDRULI9p7MNsS+8CCtuczdKrUJuYqXVkvoSNofqjnVCArznURWiVVenz6RN3ANEdZrHgd0UYEzCrFruXqKA2Ie/Fn4w7aVGycB9cxOgSv7rsZqt/lvzsMtlBUP1Xaw20ib7FgvWHkxaA27MojKDTLY2x7OJEXpxQDlek5H9mx2fx1fipd9OKEyP7NyO7iJ5gebqO3+XQm8PjTwTbaJvJcjinp7Qar+CmoOhOQ3OmHkxlnOaIix5Bn1E8Ky60v2eI5yzq9gN8h7V7fZrau63inpb8D6JNErCXF4PINe3pAOEaLOJKR2lBRhW/d8Ytvcha5x3lW3LUg1MLsL9w2lGwZMVTlaKPWGA1zK9qBfLmzhBbdBaeruG83HvPUeN8PL8i9+R9f8WGX4/0TPS6y32lWz70+HlIOKqv+hVMwKLvbWMgcD/VM9gajkSVBZQp4hu/tkjyrFhdRfXwLWwg1c5hek7pIj0Vf5TELCAOVeq90qjAULMUwUTcOUqw4XDFFUD+dyDiSIGCotziKB8mKy8+GgQEn4QqK7FwOfVHlQUnYRBYcUeNfBH5PwFgo3ZonIWcN5kKROXTSRlw0kE6Ly19qCvgSD0wy49uSNd667KawEUZUzQTq6npkmzyc26D0gQ4iyBkprwBGjb+Kuj6eWrGgOe+B2hhhQafBF4wQ0wQ9w66mSdqeX0nMZVjB4S+X9/VzB02tm40XEk+qsWHeu1SE7oeP2/UVSM+4L3U0EY/85DEOqXY4j67SBx2aWNs+3U8Wg2uFuOf6ozDF0MySR2LO4yNnXEQPZ7rqM9OOFzH13LuuwDA9bPzSLsI0eGww+zKWgYY1wfPKodaCzP1wf4/lUs+lKEgJUp6Br08XgKQ9yxc3QwWzZkBgyVxkh7bAqf6LgUNi21kTbp29ZVqeOcVIxghrYU3jUboxPJPAnVwdyyGz6jtaMG1YQ+aEzCtv+cPFrksMkf2gWX203hxq1Neu96VnGzsYk4/tN/9HKzZUUivYIVa58CHHTnZ8Lt4jm9f8RLAnqYaQ7rbx2IHYcdiB2JXTK7cHYMdhh2BHYgdiAWZS2+1YSfftJ86r1TPT4DgKzrOYFv5HL58o5Qvz95sodq7p2jPaUQwEOwv8GYYCDxo1zOIig1mIeGetzLRZK4gIi7mGUwJ5+zD70nGTgxgQvHvTKRIO8xuva9B5i7Vjc3kJ7+wcORtAtex5nMY4pMjpm0Wos1yt2jXj7b0MHRoL/0DUqZmKrYwSjmmyPJC+caWX1Wzdc6IkgAnnnV1CBBQLudy9s3GTdD3or3f8bbnWnDFxIz45KoPVmSlph5U+I8CAv/za06U5t98r3Ewrv3E50npyfoZZm/4E8IurxOUScw7d0vYlA93hDS+ZkPjS1bJfBtzORRO+mLuyfTXuwgZc3VrmcyA6ZfH+IEka1NnFf3EBRROnF3wenVwfL6/c2UFOMd5OU5yG8Ft3k+m+1da/dbyl9tet7MXmAdoMD0edjECYHOf7RxBbpbu/W4Y98I5bH8aoRvfG/33A+nr+JI/CBo3C2a1BiUIKLRmD3GMfDF56Ct6XLMx/sn5GDPp3hJauxPV5Dt7Qxg9uIBVbjTFo/i+q3zAlX2cAMqfs//r6Ap50bhXlzeaJ2u9ujx/FSsPIAyNfBfsv1RlH+2VF5Vu715wzoAHWpecc93XlMyC9xKVwI9ft17DfqBuJZtsYGi/sSRO2hWH5PDwT2+8R1p/jQeXRyB139qmTmIUsEXAY5TE5qG+2x1axRZSOwG8C7MTf8WXi+YZVdcjQQpdDgrxM33nr1+/RoM7f5fM4SwAQ==")
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":3,"keepSeconds":2592000},"deadlineSeconds":82800,"name":"media","schedule":"0 3 * * *","from":{"isInStore":true},"to":{"prefix":"backups/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-media-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-media-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-media-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-media-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-media-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media-rehearsal
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"rehearse","deadlineSeconds":82800,"from":{"isInStore":true},"to":{"prefix":"backups/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-media-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-media-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-media-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-media-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-media-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 12 * * 0
  suspend: false
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - standby-record
    resources:
      - configmaps
    verbs:
      - get
      - patch
  - apiGroups:
      - rbac.authorization.k8s.io
    resourceNames:
      - standby-record
    resources:
      - roles
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: standby-record
subjects:
  - kind: ServiceAccount
    name: standby-record
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
data:
  version: "1"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: true
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"sync","deadlineSeconds":82800,"record":{"name":"standby-record","asks":"a6da7583b059"},"from":{"isInStore":true},"to":{"prefix":"standby/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-standby-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-standby-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-standby-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-standby-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-standby-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: standby-record
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: "@hourly"
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: metadata
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      cdk8s-garage.io/store: garage
                      cdk8s-garage.io/workload: garage-storage-a-0
                  topologyKey: kubernetes.io/hostname
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":7,"keepSeconds":0,"keepDays":7},"deadlineSeconds":82800,"name":"metadata","schedule":"0 3 * * *","to":{"prefix":"backups/metadata"},"snapshotDir":"/mnt/source/snapshots","address":"garage/garage-storage-a-0"}'
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
              volumeMounts:
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
                - mountPath: /mnt/source
                  name: source
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
            - name: source
              persistentVolumeClaim:
                claimName: data-garage-storage-a-0-0
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/component: metrics
    cdk8s-garage.io/store: garage
  name: garage-metrics
  namespace: garage
spec:
  clusterIP: None
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  endpoints:
    - authorization:
        credentials:
          key: metrics-token
          name: garage-metrics-token
      metricRelabelings:
        - action: drop
          regex: rpc_duration_bucket
          sourceLabels:
            - __name__
      path: /metrics
      port: admin
  selector:
    matchLabels:
      cdk8s-garage.io/component: metrics
      cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  groups:
    - name: garage-garage
      rules:
        - alert: GarageUnreachable
          annotations:
            summary: No member answers Prometheus.
          expr: absent(up{namespace="garage",service="garage-metrics"} == 1)
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageQuorumLost
          annotations:
            summary: Some partitions have no write quorum.
          expr: max(cluster_available{namespace="garage",service="garage-metrics"}) == 0
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageMemberDown
          annotations:
            summary: A member does not answer Prometheus.
          expr: up{namespace="garage",service="garage-metrics"} == 0
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageDegraded
          annotations:
            summary: A storage node is missing, so some objects lack a copy.
          expr: min(cluster_healthy{namespace="garage",service="garage-metrics"}) == 0
          for: 600s
          labels:
            severity: warning
            store: garage
        - alert: GarageDiskLow
          annotations:
            summary: A volume has under a tenth free.
          expr: garage_local_disk_avail{namespace="garage",service="garage-metrics"} / garage_local_disk_total{namespace="garage",service="garage-metrics"} < 0.1
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageResyncErrors
          annotations:
            summary: Some blocks cannot be fetched or handed over.
          expr: block_resync_errored_blocks{namespace="garage",service="garage-metrics"} > 0
          for: 900s
          labels:
            severity: warning
            store: garage
        - alert: GarageJobFailing
          annotations:
            summary: The Job's latest run failed; its last line says why.
          expr: max(kube_job_status_start_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"}) or vector(0))
          for: 1200s
          labels:
            severity: warning
            store: garage
        - alert: GarageStatusStale
          annotations:
            summary: No scheduled run has succeeded in time, so the status may be untrue.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="garage-provisioner"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="garage-provisioner"}) > 5400
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageRehearsalFailed
          annotations:
            summary: A backup did not read back as its manifest says.
          expr: label_replace(max(kube_job_status_start_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"}) or vector(0)), "cronjob", "media-rehearsal", "", "")
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageBackupOverdue
          annotations:
            summary: A backup has not succeeded in time.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="media"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="media"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="standby"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="standby"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="metadata"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="metadata"}) > 93600
          for: 300s
          labels:
            severity: critical
            store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/store: garage
    grafana_dashboard: "1"
  name: garage-dashboard
  namespace: garage
data:
  garage-garage-garage.json: |-
    {
     "uid": "garage-8b3f20173e97",
     "title": "Garage garage/garage",
     "schemaVersion": 39,
     "time": {
      "from": "now-6h",
      "to": "now"
     },
     "templating": {
      "list": [
       {
        "name": "datasource",
        "type": "datasource",
        "query": "prometheus"
       }
      ]
     },
     "panels": [
      {
       "type": "stat",
       "title": "Storage nodes up",
       "gridPos": {
        "x": 0,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_storage_nodes_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_storage_nodes{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with quorum",
       "gridPos": {
        "x": 6,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_quorum{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with all copies",
       "gridPos": {
        "x": 12,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_all_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Blocks in error",
       "gridPos": {
        "x": 18,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum(block_resync_errored_blocks{namespace=\"garage\",service=\"garage-metrics\"})"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 requests",
       "gridPos": {
        "x": 0,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (api_endpoint) (rate(api_s3_request_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 errors",
       "gridPos": {
        "x": 12,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (status_code) (rate(api_s3_error_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{status_code}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 latency, 95th percentile",
       "gridPos": {
        "x": 0,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "s"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "histogram_quantile(0.95, sum by (le, api_endpoint) (rate(api_s3_request_duration_bucket{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval])))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Disk in use",
       "gridPos": {
        "x": 12,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "1 - garage_local_disk_avail{namespace=\"garage\",service=\"garage-metrics\"} / garage_local_disk_total{namespace=\"garage\",service=\"garage-metrics\"}",
         "legendFormat": "\u007b{pod}} \u007b{volume}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks written",
       "gridPos": {
        "x": 0,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_written{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks read",
       "gridPos": {
        "x": 12,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_read{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Resync queue",
       "gridPos": {
        "x": 0,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "block_resync_queue_length{namespace=\"garage\",service=\"garage-metrics\"}",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Metadata items",
       "gridPos": {
        "x": 12,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "max by (table_name) (table_size{namespace=\"garage\",service=\"garage-metrics\"})",
         "legendFormat": "\u007b{table_name}}"
        }
       ]
      }
     ]
    }
