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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("Wz7PNjJQzooNTDZluJ7bxvAwHFZpf8WPIDc3wuO6DSEKCLauznnfRKgZxY4hnXawUvv4EaHmgdcmF98RkVC55PY8R+gnZmL/LrTMhaIfHGSjbU3FFkdM2x1o0nmhCyoq5RbJYs0BWQ/4z25v5MEdBWIWdgSHJQ651nVUgZYa9VIfA6gcRjMD/xBCCI6FzBaXbNpD6CsuT73CT/yjTKdsgyNc2J3nW4v1X9KD27IiLCjY0hxMSCaxDfSvZmXeSVRrgO26ecuzEakRZZPsPkAZF3e4R/n/pvNbD5vVleIEyxFPJNNN+7UwpcqiGohOTDnIhmQ0L375NuvrN/3m6grl2LIDS7QoGuZmjpM9ew8JyBAVg81is1dHfvrq53/9ho4jGSIEp71G8Ohs7UnXK57rpsnaop8prXEhDfSW7Fe1GyTfgMPs5uFaiUmVDP43La1anJsxK3uUWx2CLy0Rl/mwt+YVTeIyt84ytf7zeRW0h9kZij73amOgla9ESHTAkvdKBLvFatJcNat7qkqkaEQa2nT3skUlq3gXGJZ2GUN2+Qr+D6DCRc2J8RHkExxCA3Awnpc62tffXJVouixErUE3kjfn1N18KyHgSw97QANv/p5fyj6j1ygS9BoYSja5ezJpe/mYods4MbW+WQqeIrWNHPeIPaLQ12upUbrKDJI64fMMEjvW8VZsGePCstcfGLEgWfam9f33z1eg3qHKfckSQM9eye0l5KuHvuix1HNpCiOOmLYK4oiGszQLLpqqLab8CbW23a7DoDzhHcH/f996rbp71AdAFthCSmsMs7WwxpLeGBbinL3vbsQLUcyMyGym+H/VF8AQgrUW+EFW6XvOvZEIkcDKjA+w/k+UAFASHAWSLUhWW1obVju+tMbsMVzpmEo43ljf3mj21K31hCjdn+ktclZYNPZ3V1c3dxuI4XlcUg4hzSynwP9/388qF72sVtWUyvDpGDVNaktZ0rBoOI17zr57CvH/D04iAJAJILHWVGX3iBaU4uxzzn3xRSAnEEDWIEW1Hq09jkvaJk0/SW2OSZN+38r2Hmrv4d5LokCp2lWRlqru6Tf3HuckXIkicYsw/7tq1MaBcYvEO7RGdYiqe2B9gFZaYtvbMK1xm6fXJM3MNTYIIYQQj4G468eYe62w6d/HsQ6kZSEPv01RTBd32iSdyDXgAZ3/UZahliu5+zqrrQEhQAxjPAPY/P7oW98frzrjqn19b+0qCPwLQgiBpncVff2Q/qTJZQLoszUmtShZIuXcOVRTur9OvpIaOOAYZpl52F1FtZBem+9nNABqW6LGJjVcUVlFs8LsJZv8pgFAbFmtUiRVxu//S2N+h93STwVYYSTiE7F3E/wa9lr1M04ma8dxVY11AEKIS5wNr7UQJV1BeTnC4ZeV9PzF5yAKef9IZXYj1Bb/u4ByBuDuJHwWAyclVbGSzqBDaYRUTL5mg7av0wYrP5IFPrjUnZ4/YmSrXrDRc/bttbXR/X4dl7qoXdRzVDF8fheBUy3qPlEGomdAqL/73T8CeHlme5FwnwtGKvLBZ2dEW9D39TlAxpmlf9mYE9yl9XnrzVP/dt6N5255poYfgCLCfCehTLatgfP+S1l7XkWh3PlqZZx+qF4+xh7wRs9wY/DKMZ46SBMCY7t9otb2GcXAlBbhzZMOzyKambD4TrXB17yCgpmumf/yzaXDOuLlb2r0X0GF4jMDkoLbnTokzcPtDRFoNgEGw9hguMA1WOeuhnuxuwY+LRb+IkyxRQV7zZx6fsu8EONmkAGLNq9Y1Cy5NWVgxw0uu1g2k2vB8hmYNJ6rqF27Jfi3qX18DwLC99uwlCdR3zosYqb/TPjlAfDBUtc5I+RGxugG7ISEQTYSot/RJzAFi+rIaH4bZWigZOqi/LP8y9XknOZDAp6uAywb0zhv8RGGg50+jh4wzbz4Q49sp6EAUyV4yqv8pVa+6IXhdbqSf58UIU/2UkYp/vBXgDVDj0/mRTk/Wci4EisGx2wNHz8eHgLAgvJ58pZf1wI+V4FMhNFThYGxk7+TIiNh/LS819gChzYPwtzBJzWQ0cfwmrwi/O1k+WiZx3GazST/8LdxDQXK8GrmmderAFk0fhel3pwEt3QnTc7KMDq7io1R8PtKc9qocwjIosKsEX9ifLx+u85Sm3KSYnI2sldWZH0NOdUNQNJmex4A2fvZt8vAv64xcl6x0Tjb0eN9MPhBJsMFU0hoLfPNvx6J+fGjit+G71KAMr33FgU3qnX/wTpNsJS26eXct/4WXLfQL/eAFaGTkEjwnDOoRRiWNEk4lIbugmNLEMFlR5rkdIC7bw3l26UvRAt06iKhJbRwqu399Xr5aSUNMhQdcB1IJPepMBXvFLptVAQqwl0P/BsR/unjjgAXvMDEqXcY3Lpnjoqrc/JpexMRS7RTxyxtsM10L2Ipy/nPIjv5Fyj4tanKnY4cQbyjCrrjr4zavo4f41ibRP4l2DKVEH4nR3bKqSLKF0DUp/7SlKKHh6daeYcEPTy83d6Wnm0wFy85JZ+akvtKRpPDZQeC4TtF8kjKIkjVEqMv0nSCsUtK39LRiiVZ9SpXtx5e0GuipHpR2P5CQ+X4SzV0UWP5Ez9AiDPUga5vbO/ZYfIKC3kOGtryO7wr1D3rhJziMZMrd2T+kQbiOORJPK8oTpd1CjAoafoM1hhHRS130CZB436NLIrNkjhCJbBfgsLL1yagnPjBav3AB+rlT+cFzfnNcJOoEzzktcxHgEnV8+jBg4tI0bFJZlHbQmaCzlq5FUzqpCzAjkkOOmHlWurr5Z4wW/EuqpbU7GTddDxzvCCwDaLyTCRFy1f8N4PIh5BWcAfu2Yhsblzf5IWVr5FYb4+9sOBlOfISaOTsTh8ss3zOPFrI1qaTnNWLmLWuDuujMLkEc+KG+L3O8gRjlY/neTU5lDP0g6nJnH4rOfRIH2FQV+ajGTJuty9UMuoo3RMxLl8lIUXs9j6+znlv373/Ps7pxwhdJe2Q7QtMNnJMYztMozDtyr/OY6dvHucd0GAoeFz2ozECknZRypYHlOBPZgEsI7fq2wLKNh5fTN+GxBcBcF6KgDyub5JFK5uiwH/oCQ+7Yerg2w5ZZcHTTsKuLm5Bfleet+y1vi0soBYLQc+xr4+kEkYOgxipFTUrXqxwzM2nbGSrTXcJ9Gzi2vCh9RxzdjXCdx3iAvD4EIBNRnPNnLqBhuWOnPtsjjMJzKZhLRtU16vwszwI/cln4rs8A6COhqT6jTkwLOO8EhBmP94c1IMoQ45pVD3ZuGekG1uB7USUWxm20Y0/42nyfHh9MUlnoU3WKAgn+aUyhueRLKOAleZaLt7RSSLruWymUznoQB6hZ01+kiHFwTlkMp8i46XPDJ4mlJymiSHlwtqrNMC4NioZHXa2EfonlzIerkPJEK2M8YMmlvxHnlgJssGeTWaO1FFqSThgdcXSGoA0muUEGKkF/CrugLw5m/V5hGRPgtUgMkBL73K7AaiBpci995mTmgkuVKjRsXyp+YjA1sVHLuMzMfKI+Q8BhcZaJlGyIY0MfOSx6Q1YAbP/p7exevVG+7ytZNcBeppfP1Jte2z0kIv/ZAbkitOAVyWiDjEYrLcEC19iO6b3PJrFymAMKmatcG5mML69olJOLliz4wMw9EEiwue1h+39ru3K8MQMZ0rVbapJEjHqc+MvVr8DwtJd1WaVG/iHQVNg/d3Q6Ot/ma2sWiV70ArXgIodCYKLxOIXRg5vIAJu4C+rzx/Ki3600+VhMClUheeYpM+qNvZrWdFO1Tv3ftPT2663crd/ssWlYcS6KJeOr0SdNjM/hlYH3l57zw/WMUOdtVzVC9Z1g1Eiwzz1aKs21+wVN8ROOMj9f3VGVbg5pkICsNfkTFx8+C02YyjbWYPd+vpv8+Gpa///VOjoSh03+LDK6aGorE+XMtx2vuHsMLRWfFpUdadmvBKc320Rx8YK4zWgcy5PU9+p45IoWrWuo1nUWZa4XG0wZvHjpMU7KQzqosnDbQMsrYWVzD2Vqdh8sBfHGKY/cGD2BPT9BmbQ3lkzb99Yh5p8L+Hzb29aYMcQtgA2QKenrrUWVtsqOronfFncSJKnk+cLmGigJug1gLwG1w2xmmztamvF/tFzciN4V8Q42dr7qiuQ1kWH+pvr4vfH/F9yI4V3kotLUzPpJoIdDVK2it/7ERDLM3IWbTCPC/+0hhVV7XNi1KB5Y5l4DkFi9w26BYETzb5TCG6F1YlTfaa5w2LDUkDhnTr2vF8fyiVGWGjqPlsJKfdQuFXO5KYvD9aMp4NG5KxG1R++FOo3AtME4lAamrsAUlDA1OLt8CbQ3kBn8sXhj944+6aRubNtwn4usqQkA8U+RuRU28gF3RQumSCsNWxJjPC0Z5JJcJOngK2IgxNl/R/LP6V2UpB7u+Enr/2V0lG+8uPdhZpNru52vf12TCRGxYcfaCZGakZ5BycxPY3BI2b2fqcmZxgiN2PtgThrjW3fPI9ijueia3rJf1U+3e58CMJsUTHKJjeh2zbgEqRPOzOpxjBGkapd6qK+7Dw3K/t+qJyEeXtolVfdn4itpluohBvpq6+VfXYKYOf0VUpnk4ugaunnzUUjQ+uhp5o0+yo6jAW9rxIg3P/hqr/bIAd+luF6VqWRSi42C5MdFjoJ+WWLxq8nI2XXDqrtF28kOPzF+VPv2ps3rEEewrH6g99tdVrUQrszDw9v8R6oB9P/Qh5IWCCJER1eYf1h19Y/l51M7Y7wqeE17DmjUw1s5jF60QOK/HZ6C5yn2WiURtoed2SggtnRD45f0lai8nJJ1ssmnJELUb8YMjXNe4uT6/E6xrMfTd4j+LVtBIpdkuym6hOP8pR3YlenwwD+Xbb4u6d/fBT9sw2FybGLo/2wWs4qpCnVPIGO7vCfls7uwiQa+jpwpq1ITkXj1v9chEa98OWoakr0WzYE0uVkExMZFxlOanSdtagVX6SW1Imf2/wb4PmRP2z7qTY7HuhMZ89Saa8dVEdb3pfuGZrh/omJb9Ec84FduGEAUKb4lTsbskX2G8lHVL3+cuhCfRRTNVn2YG7qTY3EJeiwQRNdbtHqeCimvpNs/vjylmbh/WgABoIgND9+zfFp//h/RVvAB8WBhx0/9lf6Lfuzd+tr8XcbCGPc067rJBjofwiOP/gmYR9WDrsj64aIhgJp9Zge0OqK5NEYstlHhSwf07YH3kCpsfI1c6vQa7Iuv2kjX0jPMp7G0g9zcIVKQCoQHorpl6+BO44uFAQ4yA2zlaG3BWVV+3qB4J4dUZS1/bu6ONvGVUnKH21MS20uVRn8Hbo3zWmzy6JOZWwbpXyqigwJ+g5fuXOhqW0UmdjXIYhLru0VldHhNv0AEOSCAA1tN1uAbBcs2sMeF9JMgp4UrK2uDgU2WIX4YlJtzoujmn63kWFm+Mu7FKLY64qx4UQz9ym7LGRsRxt79TmFOntPyWBduvp3z4uO+1ZQUX4erbO5gyjMSzvhyp2Jq5i3+S9lVAxVR0U7Fxck7eAQ5Dz+1m/hzRB651N3q+a+/ue8JVWuyqxBZ/kP7zMwejabUk8R7GSJdhRRZT4sPI3doQw0EX4RNBKYvpwRmTsGyWnGdNc2fK3S2i50we5XsxV1EEO25BmnkCAS91s83D0YXu6eDU53c6x85O6+hFTVOIbezOMVReQGWa6jNpxbAOp5PPBF3tX8U0cvoltgOeDo3WCcPtJt198EqZ8Be1kTVcaocZt+iqMQ43P6/NaSULMnZsO1YLag6fx8sJGdjjyVhdUZLlp/Q+Lk3OJFS0po82qxsFaBfKfEK6k0x+80Yv3hKHYp0Dc8wVeMtHTy3dY755Ft45vgHPSb4aSMEOCEqYLYr/EkfegjLeF4yqHsyEqHd6Oxj0PF5zF3dXSD1QLmz/d6dXJQaYA3pGfFkx8TulrvNGhKrdWEFhL26+GraVKCaORZ/BH/0DR3dzk5/3VZEl2pL83tApmBaBtcSbE3MvdlFGTqwpR/yQUVR6SqEffDdXJVNXO2QzKtTJqhaifkP9kN7mQoYJLVazSoGymr+xhrdmxrcs2OKa4DHVX4w0Z+hePels5K7qoV17G8EzdbMe26XRXcb2L1gAOtcRY9gCMWdNn+GAi0SKFAvDEdMMoxNV87uugiWJtWmY8FTB5PbO0Cbtg5e6Q3veXpQU7gFujay+39m/YD1qx53nYPvtPPajdzkV6ILSqJY7vlc9wURF7DHcr+S1xFCQpjSMKZqdOQiSg910l080Wlvb9SmHhLtX3DnHNb7BLDDOYxCwmA7z8fni10TN65UUjAa0TYy+3QFjMXblsI5k+bE9TQd8SiSiVmhMDNNr6ZhW+tqTNcU+YWeA5Ygg1y9gKYjF3zCO1Aws0ryhDmz5oktE1M6KkAot7PVYndVrrWzw03XqbxdSnWjijFY1WsPezAkKd8tIWZPq5MFCFlQE4YofbI6Aq5FCVVb4zihM4TCLx9Xz0z3lMh3FtbnFlTXXVnPXaogSbqIkuWEBK1gURhS7LH4B0xsYeJOXU2F6dr1dSJDldAve+L1rXt6eG7BesWwZgmb8VUm2BTYS+EbBKjMi30KN51/8FqbnUaS4Q6mZ2tfvtunmIIgQFzobo2Eeu9NUNrg8KQl7zEqWlX4dlP/UKdpVGTD6y74u+N2cY8SqbrFHrzcK4IcqHRSRH1f6sIk3vwreid8pzdBeQm00KMuImZ9VTc4akNWZ47E3ZviTnlDbl6Bd6re/oL+KflNwKSoKgpXJdFja3NV8L0yPjTOL0Wi5zhbHRvbKs8mJV1VIDw13SqrQmYtidLqAipfvjndxrw7sILA6xOtaqeupNYKkDOCpU9Wdw0jcT+WZR20t2+3u8uNv744ZlR/uxqcEnRmZJ4ytqperp8bxRiMKJCTYfUQHT+To2h8TTlVgvnZfOb5lf9Cd0eSZVnh6QNeNKet3MISNBKaDYNCjkOKLSV/Q/yGFcq+VWV7tJ4QL5ZcbAPoESmVVxcmKqIf7XbxRd1xBJAZl2j5pdXsl+RbpcAVvdoI20EICbVnxnFdsMhWPDbeaqmvHAiH7xpfSTQPoBgldm02qjdBre5a+PqbXf9U7sU9u7O+VrJcRlq92v6HKErLRHA6vsUVMnJyFbdDYaHeSzXh+VXWZey6ZQc937Sp2wzGI97JcsFmMZTLzMzGFbsJ2gJC9oc6ak12fNPzu3fAWM1TVTwz4rtNTApqNTkaD2h5G+4qy9/woDiUb4/yjqN+hrh3z+Ha8ph9WnNceeYuHw49VPaEw91xO87vVvSE99/jUxnm2zQw7CpTDk1roxTthWIuMH7rwvnDy3vO+3Wof8ypbWBePzjoZEk8mv8qfpxq7ueSwlW9y7XvvVT3Hp7O81dPQm03I/vdlY1HxbvKI6rg8mcGFoXLeef3iddEigb/Zd3o9cgcoqBtSH2vu5yR7UxDRdFxp6olray8ULIMtjQlVh9KMm9wEisxEspiH9My+eWand6tD9ZmjdXw+HKF8PvJ7xcK0tpo7HSI6naIgYDiLbeSWIZCuASiPkN+2WnHCkHqZmXYsoADdQsrvHhb4bIOi+9BDaZ/fbNGLsBlkf669L3IB8nyMR6o8l6b51LjDC91+Z4Iz3YfUnvdsP5+zKOCZQPo3FZfNiy65LybUzWvdV2aBvBVNybovay0iY11LfM+gEIcNAD9jasswF36/Xnkv5Lu6PnmNY2XF70sRhi2SsAslcNU9UMeXFltMx4SsZ2kiOogl186SYV3YWFh9sNyUuIZtsb9r/bY6yuOmKbOcgtJL8pGnbgGWaw/G6SNSQDDVch+G1EEbGDhF5A/8HxMpx0tpys5tXE4Q+tjfrk5OUY9uGBemE9wlUShJFNj1C3WJnDK1vfjgd2MHNdG52gi7Bnacs1V5lTfmiD6UB1R3LEul+t16BjVkXUDOMXVm1SJ18h7ClN3O0OODEgAkpxW9BDNzvEtekMz959Nkuk52/+vBS3oftUHwlnvn9tW2SAGhVTbqa+tT1Tl0kmd21p3QMic+Hp1m4WLyshGbe2db28PuTDSCyq3xn4X1K+hJKP1oc0m21FGYhpfeT52R3HUWbH2iNwt09zffo5CQDOZFH809if5IBMUCFn5+bYx+S3/hYgXz15hp28WrbPoQB4WiQXFWhmb73xUgJ5gmGH1lYQG/VmniJX+v+zXWYsGbFByxuKUHsvlQicWmn8UTRzR2NUo7KqmOqrWk5GI1HxWh0tJDcXcqOF6oZ1zVs0c2E3lvc1kPIEuP45/2xH1prg5D3v/nN4VBTAiNBOazrbl02wtOKD1o/ZoT71+VJnXfWKqEFfiNJ78x680twX39sK+vc4jZHNeJiF5qUYs//0QzjLoT86KU5H1kY9ompK37CY0xtn2qqC2Dig8cZGlGzrKnRVTi4kfrFHt0f0UiyozRzsoNlTmh88Kvy2drWF77igD6yBbOnDeZVH6qrCvg09rzBxxKTj58DAZV1L5EERIaVxKDRSeVOjs0NuDp1o4E1yX7PZDL2fP+pIICK+q6ghsHZ5sh798Ez+6J+GSwYU+zRqP3d2X5OOyT1ovY2XVt5MvesXUAjF0roLKFhsGe+ScBofG6FZ/hA0NmOwL5bkBiwt8a2UblYf8GwdDflups/3HNTqX1/7Db5erMWuNmx3oPdftn//3+XZhd9B+V2ov1M/l2avzhqn5PofL3fcMce+9uPDaz0iFC/a8Wkl59/EJZn3TnSq1k2Hpp7NHx/9LyMYWogQ8CgdhlhsKQ4mnYYwM/n3TdDsV2A7/GIFhTSaSQtsJheY0pZpcrx9SIhV32k0qhrUEkgI+gKykYAwAFNiYOQ404Uyj7tgNBD5yxQiKfVy9w8CW1/kcE3GiZebEJHs8fE+H3xF0fL3oTkdJwIsktDaea8xpdnaADTA1JikCdJ0sEwH7oDxU174f7Qaq7y717Eddsha01fZLPr7eguNuWNN2Im7wj7zfSa76yYSefbf9nJ6wuR9P1E2/+Y5kBo129mPpjPPcGMV8wnVqPs7ZrfGk/k4DYkBfTNcuNpM/uuWmnyp+iJiKpe8jCw1w7BNRhSoe8+lE2XHuE00JrvyxBDuJuYVnydPqPG+9W8tlNK+Uz+1ecWmNTO4HovOsIRVW0XpRaiGWFdd+D1dyPsq6yM7oF2+TaXq1CkXaRHh+apDIQr1kWfbXa9Me0GrUzkFswu/ggp7lVAvBBFEuLnLSp4xSFmINEt61AK1dAQg027VyDcKjZhNH+5eyYbqW5j3Ow6OT94yuM/i5CsO+1m7AyRtSnF/sPTmT4mScxfhcKmYwskbjZ8fJ6RwyGhXhmuVtXZpgIlt+/hdusWMfN5V7zrbZJrAn+xtOdPx29ePULffod4WWV/H3y2UzL9R0NqQb1dXDt/WLQBavIn5pZve61vNyZvxMGXC/44x7ChEuS32k56EXDvAwIP0XqHQarpQayqDV0XDQyu5oetYvv1cka+r4ZTasSD1RLielkP3IV54zvEXQWSjtX6+sm9V1HMIMJySGMiURJDZ/mmQ61x1j/55Ky27OQ0bn/wzJFbdla99qrjwMtuGZRITF8fDKY8fIxJks7X/oDwvLOFPuF0T49k+eZIMqkLYY5NtxjOkAxMhawiBUFjjKFvyST+XGPkoHz8UHXp0nlsks+QLRd6Pgkevzs+Tni7N+5OhVojfI8EZ8dGxAuMmd0WFMWzzmBdfaePZST6dEZQ4iJ08Pm6/HT592g1f/n5mPDN+dhrTz8q7bDM89U+Ng8uh+YuupEfbjJ82znlyFY/t4ePj5icP+sXXUjx4+MbY4dN3m5OnP83mp/45PZc32vX42ma2+t+sk7l78PDZjYkcHFr/U/P4MorCj/JpwDBbRRUb/x93oeRxjTr9b/dZj8scqiy4mE+47ffmnWxvVg54SS//vl7s1G9zXPvmwdaGc77AaL0u/dGPZPvSbdsw28L3+gb0+NPDNJi99noDc32la2o9sqPrYl7xXru+b31UtdU52J6V3DK/jWo+SEeeKT594jPTfN7gy/29Ji9NWRIOe78lL6TeSrJ+MTFuAknsGYBhk2eifVY2zRsKTg0zLHjfy06O7JjjZsfZlC9/510I9W16ImUAO/0X4JgsepjP/v7x/TYHDyvG830F9GKiy8w9AMCoy9ntdxeHGGGxCGvzarK5oW7KHZ1pb79usTBmsXbvht+xXR1OHFL4UdOC1Z2XPS9ibVRsiNkZoJZqDls7Btp8uZqgEWY7+Mfw0G4YC2FpnbTBrZ8Gu8rVV4HNybbPb7t/Z30U+n2lfpzjkgxcZMG8i7+r7RjQRrb5fXmZGqbantY4LNQNI/zE9MiamEEx2TnznzbwRPP+dIz1/it6Xmtx42Zb5PKbak1Wm+Ka7PfAyTF76jO4F/63d2Suukzs/G0XJta2OeUFuVm0Vm6/2Us49U5adLdrx2z0UXjamkxGe/EZcKT02/E723ynwQPak4AeUc45Q8y1zLwIX2F4QgvxNlhL+fXK5MQfk3+Xqb2Y3TtKZ/rM31t+1fl1P2u4vLin2neBK+nx841icrhVyb5ip6k3d2Bckus2ir3RU+6y9fN/yb9A/cfpY1W1hY1aujioV1JcWX7tpRneAOOVnHKRpfK+0wooezxU2IlZ3QfYGDhf7NOPm/2ApeP2o0JCoVnSoEnWR6eV0L5h1qZvfgk/OcE7RaDNWwsD2tIvBXlovruU2FtuIvE/yOrkXU4pahIKKnlo+X3zSr9GNUEOLxr58Ev4zQn+piDHU8n+v216mjg4PvburpO8dF+T8THVaO+EP6ahc0yz3LIrPLXcdUUuoUwqCLc9vy+9Ae8lvPca7Ysj+I6Lt+KtF+1l89BIQRX7BliGBtg7XdMm2rxH3rbsRendKL0Xpfs4x7xVGqIo2QHeWl7JpwH0FP5el8gkuzlsypcVsd/Yh4NfBNm+FR+GNr1SrIpq64UL/RWmwQvGVfmr4JzOkuoh+eYSJSrbo7kjSFGTZfJAuJU5/efPykcp7XCgcg92o9s53qhLLymBMyZ4TD80j8bKCNR4GfL7IbIRI6mEeZRlANK8TckFVWuxh+DQM6+7aImP+zfpdKnW09z6CnmwdY0jUAaa/ZSd1J+yC+jJAGrKWHOOGPWWejyGj/W4k+qWi3Z0vPlkvHCOF5fl/mfhb6VTtr6unO00sb/W1VTATj1P/Sb16qy6ZkGh/HYZhSel6/jFRul/W0c4kqUV0AufsP3fTKP3p+ohVpbjY1h32Q0zcb1n18XZ+cT+Zm2Qmd71xUXMP3u1hSyePfSzKury8DFtTYi0Yzd0/2uT4nxgYh9cbUZFCjuXs1iIFl99JqAdq29eO9yxXMz3gdQseHhc/IegkKtz1AyQbFY1kcbnIZPG75LZQxR6xo3vRFE59Q9Fo3E1KiG19/BdbVus7SW1UAqKcTjJn7c7ELoaNFE7BMWHwYP8dPsB8vGRSQskJprObQOibg+KIn0AefiLtnloRkPA4+JYoGWWhtP3XidQDGgYRLWgrvinUW8oBl7kQESp0ygINGlE6WhKJuUmjTEjooxqqWfvZWh1optOkut3tg+9qI4c64UnAOb5LP/a/2ejxhsaKvOn4IuPR/p/OuFwgx8/DaMFOeV2BeYl3Tt53+mz5a4Fl4uweXTdqNEE3G/kDJ8Wdu8nWQkF9mGHCvyAqWvPpfA+PJA/KS+PmhGk9XrqPDGbhpqk+abjyWbGSbO0me7Y+oL7sMpEls6dKWoOvIGeq3ga8t+5E7pGUKC4MPrLADKxtE24XpfM3w96Gs9pA6kdC8aFezE2l0s9Eycu3PEVF6+lWWwewryaspv9YSn0FrjwW8Ci38I7xbxoPxvpfRV++yQB0x0Wena80LPDhe7d+0LPRSU7BvE3BulkN+0THbd58Ycb3GyCnrZQLmGeXXALRaNFk4a+c6qI8VOqqS8SVNMR8YHOjNLtRTIei8dG1lNEndk7zCXjoYh+Fvg/ubSVKBGcNVSf9Jw66rUnZgs5B9T4G+/TMulT9k4jtOMGBYxDcW59cyNuuJSiAkWMq1LsSMdWwWzuUBSwyJelfIKPboOtJ+4PJtGRtl7Jane9uwUapQ/7QIM9nfOx3PjzyYTVGNx1zAHoekqj66jphg3ELZew69ksprSvZ/12+d6LOk7aBl5P8dDm2qQ3yvA4XgiwMcfalmM9r2a+bD7SWaLa6urQS9IIG3SSquFUXJsTa1gQVb55JDT9Y6+qUDB2NxgKCPu7k1Wl4lP7YJG93wZTL+RXqI0hew3Fca5aeL8XCjskJtP74Vo/KvOElwdO7oQ5u+PVTjjaue89+aTUcAastX7dvhgczLzp8BXLRl7XHXcF98P5kja+pJHh9eStlJKVaEDZV/V7fkTfYN8cW8xaP5lyJRsZkIPv+K/6+E6y5z9/iFIY/+b/6DNXSMYnDXv3PDk/s/eb+XppUqMuQp7wV9s1ZJV9MtSra8HXDhN9aMW7UvNeOd9qdxxNFOuhu8s4nMVXOXfF/93tyg1l0UZbsFh//hG4Ul8qxW/KfcOgMTWaYu1tAIiQwyVCAiJn+pYcj6xRHO+YLVExH5BtN9TL92KiXY7L91+cq8t24NDFYPbwR+uI1sZbn5abbWgFh64AKxMAfvw/tU7pvZwUIxUVI52SbjycWmlvOb7e7NvvdrKj94L9/mx6Yk2CdO0DnQbbowFR2h3iiFXhkkJAF6oJw8oHnUuCNHxvf4NSboiiapPf7x21wU+csLjk+5PnKN7xnDkSP31W+LJtZgIjxT8ZkrtG5k2a/atbex7f/Yv+LR41+aGcSvcGlzZ7YLsDbeD9AjwHGvBIcTgBePW+mFR6ZNmem5WTXX7J+yhBt2YtWN34XPI0lxKqhqKvyAhs27xj2sEYoO/YVe32YVhSL9ro7tJW0c8Nd+GadpHwBX68x31/rzL3vME3YBs+ZVfJ1/pEB9h4m480EDuZ4eOmEf5oChXtc4JZAYUd6fIOmY4fXxoM0doVTwSl0b7nlzxEXXgkLN+pTCDObm+oE+ds1dU5/Sr72SSJoq3eBH6GqKRsmnV65RK20TvWbiM/a5ouKszbxDVvHFL3/R57q/InH+Zoc3vaeq7LqDV+OzrTX3WXIGE6wOk+nesxod99HSml+6LWXJe5z/1gvQE6DSdJtK+CJNyWW+vw4lLvHQWTD4UPbuZ0B4Kx1Nsg+TNy8B/AIoj3BRnQejPXG5cbJ/y1qNVPIQdOzzdRkVaUo2fEF3r5fBCw8vz3Dv0e2p7dIfmMCs+U1u/b9jV3oLipmRYANiegHmmznx8A9MBvp5gd5ZNJ97n5bdaHmrnmP47/eJ3Tt+6vDZ5h+9pmbyhJj5/malOJePx/jz6QNc8J2rMjm2EqHGTuMzI45oEBQFj+bRPEswpEILXNl1ssBAwOkt59As7XAITO12nIJrMup++6k57oD3FmSvVP46GTXeEgDQRY13DqzshT7Ccoe7ZxR5MSz732Vfc4CwuniR/OjSSeBMyfTKd70fzYr69yl3Hjq8CZcEbt7uDorewSXRpBNwLYXO8tXY/AkyG82zLJzuG4Kmvc9jYLTeQRi6JH1reftUBdmUKkp0GKBkWKBFsfUT4+P+Ul9mBMnm7nLNfFGGP8KwLER4GH7DhZR/QbCi95lw83Y6/SvRQnkDpy0yAA4dt2Ki7I4lqO7p1FcCvZ2TpLy//M3b34F7P8tvcP+xULjG6upXt3ZXyk+GbuCHUZzyrvf6GTXf/Oi3x9/5Nd6fi360FP9FN4tX37+kTKhkzqT7omRKZErLtUjRYX+sAglKvtIZ9oSIHVDvlqzcN7xrw0jeelQ0l3D5oARlrS9hLEMi35VrnQ16ZiJ+lJ6FE/zN0q0t0L1vlmkvn5H+K9p4Oga+fgr896H17fxDcZclXyr8emOm2g8kyPkmubaQJNlTe9/+qBEyASEBZnD1PETBiyDPmEQs9Wsm/5MvLCLuO4SzFEoEu08Vb2OdxGThyeKNtKj9aUYqjfviirxdj9wk+WdmBjRjit6IOpqo7vqL/0o1/Wy38hPUnkhw/51l9sOFnGeLB/LUNXh2Hs9eVZycmVbj25l/TlDsBvs43tMO5x/rdpu60ZcNHit+96mR9jFi9TzPoZMGW0dkaM0TIz6jdR2PZyciIMll5MZW/OeZif3UnYOmND1si+HH9ZD1ZJmIEnxoQgMfDijFOwdiRCblV72liQ+NY3INXoFTAXINkXr8tpKooIBPxyqnkxRq31Ig7aKnNOHzSyTsi8+/+wivarMQdYjsjwzUZfeLFJ/WUBXgnNb9LcWVImYEF23n3yKF76cOdT18lfxOljDCQbV74JDeFwsqXXzGF/HmzaOvv+s+BGmJImqfk5n4rjWuOggXyUBlKeyWNSAe/yxM0z+9cctMF3vKtGiO3bRdl3k3uJY9EZb+oDKmi3quGtR51+TeFiAS0Rp5FmvcQv/YWG+wZ47sJjYCLyc13tZ7VZL/tm6KU+/Tcur3C+KPgsDZM3dUzkJoAxcqQK56UHHlkP+3UWrT3M67e++2vq+ckXOy1Xc72iez7WSuQimOVi/wxT8PVOAKXjtciDxQtbXtkNM0cVhi9ruvidnO5Qp12cQu9XDE/HrtIXqbL+4Pa1Lm6fbCky/Z48Pn/gXgvF9Wk/kW4fRSLTvtgfwgMzyB/nd4notSpE2rHy9mULredMmjc87McWMsC/378af8S4ZshUp1A5ynkTvzQdVwt1TMjA/Hjb105xSBgIrgq1b2E2NC+W8AzpIBt+4Nrtf2oOLJYr7PvHMok0zxrzqJ4nvdRmPtcjGrrnzmrGS8VWiN5XLHIdZGttox/Tam3EbfggZ7lCoh1Y5WObXarMffbwh8CrRFdMzH91f2jXzRlk1FmC0BrY4V+OzRRb5lWo9D/hj8WH2qgfJNw0mPjNN9h0FW2qiq5Mn1xoQbXhn/bvPnTcxGi92Qg9g9jPgbc55sZ/C2aaUQbK+F2m0VglV+uo/Avh/wLo59BiEITmZT876VZz3flvJ3nK4gu6nc+1u5zldz4iAISpkd7OV//NBhNjiTGu+9vQk/x8CVeLY6CrafKT989tXflm0OAYMdXujU+uEl03O77v2qso14b3L0R925mGYE88qD94IlAPxh+UKzLg9dtG55/ONj7D43Q20v35nXFNvW7/48d7LsXI756Mo2zfVx23TxC8hb+9GTfrt+0n16T2+XW/tx6pvttvyVL2I1Ym6dbC49GqRrTbp7V1D8hnqHe5ZXb51S+korfmb2ja5ymynPH7MWGtmq3W/btQ8o6Av4qllIMT7s7F+jdMELsYpk2Ygjt3jT62YavFDBjbh30eL434SlTDID9lm69goJ/CUD+oUxUDsdw0++jlH6HQfWNvNMczIk9g3pPPZxDC0IT4J/1/91Gbau30+Twm90s8tVGlQCrb1BEg7wrUjTB4KdHrW5iNoa5l40TlNozbzHFM8xzfl8fZnw1UxsTv/vXXuGOG857qv/ByyqattTC2Qmt6IQObCxHMSFkhhz41c+1Zmyen1u+MATDrFL62ScgLtdl1MOWDE6o44lMuaC+b/WS3slktXayo96dqnv6aJgoe8N4SH+eVWv90ggPbDCr3n+9Hc0Wntm+Ar20lHRELUXEkg3+UABLURdZRfHxuDfmDNbiEd//6/lfBoEdX7w1zQWzOXxPT9Binx7zCGJiPiXqM9Dwrr8YlX+gzgmH/3mhmyL+Qn7QGMl7rGjxGGS862YawBNOdC1W3egVODxmu2G34fyWTV59uTu8vRRncGvKPvZJ2b2l07pkwpiGNBwkRfkUcFMm674cXD0odnaVERK/G8s06g0yzXgHv+I4iRRbgpfvwY5+PgEjWY4+FQQebPZ6asffFkdd0OvYRAXE4S4DHQqDz5iz6NiMKr2yy3Fv6FBu3XTgxmMBvxdYSjIUYL148Z41xP6fkq9dEtx+LEXonTi5ulhlOWu+/s3gBEa2exN7/4KkoTIfvcknI73sMYjLCaIC86ClMdn4Rahw5XalKwUGl+KgPTpTnDizG1qf5eoRH0tB4RxSlS/x408Nf30Wnc7YOwZN3m7MHWEgWEy1ZB+8vmz+IU4Bs7Wzn9yU+bwYSBT7f9+rO/OU/LdSfE2dK82bZGVo51mW8Hs8GZ7WhZ+YwCQwJLjsH7AIlq+o0sLG3ANqgZ+Vb7dh43RcbvQY+PVzph/3uDCRjKP2hs2ZawGJBgCKMxZ90lu8kt2+l8fs/yKa9z8cjIm76LwyIzhGR53rkDU9rD0ONCePpzBAJU46Znj7EPsD4LhXsE47DQbHAzFxk0QV1nasNOoD25A9+Smq88Fuv3gtgCf667uHtvDcR5yPfcQ7WGUrndEzNJ4x7F5r0cCa+lYwBCP6b+/hg+5JxHpUqgbtFvfZn2WMEDkOWpo1xw7O7nkI1+hAhl2X8g1P9X486Ty4O/dssRuN8208KT/7adKI+qvdzyo1EBk6sxnQi71NkwbKRoTIzV19Ch6xe6y1GZSG/gWWTflB6koLRfCEG7kBSTFfN0sXOscs5x90UjIPALn+qPpYI95Sq9hmnz+jZzQ8+W3izuUfigpaK5xvPoHVpgUSrbEEQL1+0NAd1u2LqLfkFibVeTdl94ZeWC7/UX3BpuVyXNUlfjCHXRtZrXHGxi0n3ZhaMk4l+1L5L9HELNBxuQnzIj2YyAO/aXGA8Kx5nrvzWVHi3n0udOCWl/gISnUd80Lbxxc2cUeXzEENf9ZExWlsFHnfCD7ZZSmRfddWpe8b40OUkVY5t6Q/3v+p6f91ei9buPdJPQY9RoUhCZ85HvD6+Aa9jvDfMuyg5Wgsfbma8p8XnRGbF8bSk1+QQ+WuY8rTEHBkViP01uJ87lFT9ql/1K6710Yjz/rDRFX8ABmK+XvDVxzuMIBzYi5tJbIgK32iBUFdwH3aNCatFMf8edOQDOPUtL/g1GDq5jCXVfQpq90R5Tek5RNi3H6nI8485dPAyZccxsVQRng/JsE8WfMR77Mv8FtdF1l1elEeO7/liMMwPoXT0m2Z4fDHqe95/vqmKpBc9XHpCAVAo9Xu1jNowvLq3f9KjYXfTLr6LJxfA+W4n8ojvxzyv5VIuCdB/DERAH7cAwWxsvcYgkNxY5C0sxL2PXneOh5hk9GvE5F/NzrzE8twc867O3f15GT48fsKd+uR5+hHPfzGOBBFugTf7JeQyLF3fieNvDKkkWHUfj8U9Pfr+Hr8GUu/QcPctW/tVxN5EJH/tSx78tfF6m+qgj3mdGkljRTUqkyvFhdX7Fu5pos7GleDKx46Y9l2o5iTFNdlzmKVEgcRoLdqJ6Zquo/MV5f07x/BZVuRjnUwXfU8Zve2xroPwOn/d35jORlXDMA6iOB7n0XuAyWbkOwx4GU72Z1LZ9XaPjwfL/EoswngpezCVoHUlyf9pkyRrRLD/wFSegb2e8NT6ZSwWUxwTHvV/Zaue9d4X5X4VwRvVO/XlQ0yPv+8Nrj5skvtO6c4KpY6q2/p+crjWJBD1pYMrlnDnA76+J01zS3/ojNK34zT808pKLYosm4tOs4zxINfKrhQK4f7y7Xwdwv0tNPqI6Poj8l9RJbwAXqP4VKMRM044Y73G/L9+ngXupM7URHca/g/WyLc0vgj7fBGQ4tqppOxq6r3RW0yv0XJ77konS/w8ps3XT/tvenp8+B64Un0Zb/guzgMulTK976k8bULsC6n8sfiX4jcYgeLSwe9t9Ebyk5mMzNq4PykLIi1p0DRyrCPNVqiRn1ZhfYQl3N4caGi+d/yonydZ3Q2rGFPRuQ4jRBb74w7ucLDT2DWYg+uc8jebPcBHT/JEAf5eXxl3PWuBwKacmz2UFHVw3H6fH3sIwmlTzxjgP2d76u3PnXZw5HIZvIDOiODsZp4Ft+B4sP7Hiz/X+cIcPsKdgfCSVnNAJuilj8ncLrYUiYAo2utQtxazISb5c9Gwzr54WznNXcjl78DkY8/meyil4Yvhvt6iO1V3N3Nx4gszAD+az/Nc0+mVR57Nm3HFNU2K52XN+cH9/MDn0NTjTNcfveQJYezhQDbyb4hNtwvhsEbAVn0c1YWxP49nDgLKd/A3pwELDchtuaz1/is5bYI0A05TxSU4p2xnnakTvApyXFTFrJOGA1q/lRjjkQA5MlLO5y6VRxFl3++niqLdVhIG1fZs32p3yhj7V3XzUS4V+byObqDRiX3o23KC7Me7bv4Y6051RKdL9gp8jYlsx1Yb34gMLUlVg2oGS+S72i86cfzbz9s1dpdZjK5t++h4Zpq8Sz6P5+647D9sYWj8whRNcHpbJIGuIpVPj/SvVBB2bPFOIXRW32PUf2PH0LP9GUgBAS9ne2HFXUBFy9Ul8/8eX2D7YIgD9EVDApd4tfYSRpZoxpkogPzPkIJzlYTIHUifCtLKGRRZKL0w76oIiNU5GlLiyuqJQ+XUx+rtTZzXEQbLOhN8NGxcJO9IumGbkUnf1Wn45m0S2fJLW07q9lzEYjOHvDpFERdOPSbTVb17C7mksawkYJokZ6R7lK/SME42V6AvS75rjxwgb7RXtPtblsm0e9z2wNip19rmJv7vJLIJ4az2IHn7jmhSqv/Kg2b3X3Xt5+VmArcHsDDeWhXZkMlB5NsoCwkFfFYYL8297iRUnupFzVjyFq+G1T9uz/slN+XU6nmbhoJun06OIcgZfq9n1RPVdlGhAyPfsnZbM2Xe3327ew5dN9dekauWy5Ya5O6Vt1Q1/sGCvgNgi3Yjy+/+FHVuzNGa4V546BJuR+TiehD4jwfKewpUtMfYVWIBRnWd+oivV6jaaC7RIvouu5KjtfJQCyHNMeEWOtdpklIjhElesoAFGHAkLNUnev+4cK30YgAmyQ9KT6+5O7KK91H0hdF8ae5ZkcyzCoEMlIgONxo9BTU6riMiTpj3X7N00Fa5C6CMnggqj8Flt6otm1xwqibkZ+XQ7UVYXDxGeSQ+nNviaoHMbrX4sKz0oO/kgZrmXEHQLvZIDK2wRIePNEg6LtBHdDxNHb0SpOXFJBc4lhy2yFoLlae/qgcqcDuqB4DClArh0/yRPMdUnB8SWPgMrx+yuwpXIF0+kvrhFjIHTSYgzm6tA9SpX7tVCXBEsNDaGLA4ats2K80S/MdmSDDzpSOh5Ae5e3Z2PRwKIopxXykPwaiOYnuhi9zETsFd8iKm5xdkq8NxLo6jFBsTtlg9+njj9m4eWbGrdOCSZCv1LBoB/pMtD4zbT02z8jz0RMKvLogz4v6mE51es295Wjnso/PioLuzGDLh+e/Wsky2fnltFJvSDPiXBfgvSfVAshp6vSgcqes51qZ7tKLL83uR2X8dJuZ+Y49d0NHkF/3ixS7xigD/y7//OIDy/vhfV7EJd7UWjOeZvTefK1835yIZW1nC5LDRXnzTAQhg4BDdud5Xl2cGI7meIez0vmF0qF/IzgOEocJQh39SnJwXMgg9iK5PyKSCItXP//CmneEDYVgULqIhCfJcjAHzMcvzBbkg0bPyxq5//XlpQQNSXsEV0X0s6E8FpkIOHjGE8k5fcdcu9AJXbroRPbG2w2oWa6Ze/0cS/NvrtPJiOQRSAIfWAR+Epz19Xbs7tkZ8Yrw4vPOXk2eAOsqL67R6BJs9DvRo+duBlAytdFpcoslrGz9JPy1qP8U2W1jWwT8fOzZ7A4ypagBaJFWLQqu3aLBjhH6ouIsc0lzORy0xryIjgpYbOEj13mGpCoPTEukC03JEZEPWDqTZDQdZmK0BYduTvZvuwIEV/o5Om5QKsIWIUazGEydaYzLkHIEJEtOjYQR2mPUSwNLZfjuBEtgrTpwWyYwtpsuCU9XA6QRoPnkWM51XvmGkIPM0b4ZQzx3yz+XpdfCgOdBZLTbXQhJbXPfiDhwjfFKISRaxipPpBdXJR7IY86DsLnOQmoFRFmaXahSCiteUD7WOcyJ5fKmrMdKduxF6cNjyeEc7NHwY3Rk+oALf3AHR9YFtVtDHRknnpeVe4Q1CnQXC5qodLQ7laZUh2x0IoBSkvy0pT+HhJElHl3nGWP7e+uB7cTIY0cDWdXDUN8MFENufeEyCkI2oeo8FkDaQbCJAHl23NqtNYAwSjYUTqJZhDSpmKw5LaToZHELWVmFwTePnFALesgfw6XM4Cuk0yQsfHUgS7KdFErdSq5HkKxCQJXS7eIV/OS/Tn4zeBrXN5C7gfKEugginAehSr3vh9Nr9Ansaw+O2At1WYmZXxWv2AZsnPyRxm3lMyhQOOdiy1T1qS1ibZy7x43flCAhBmYFaufdK7TSXovXKe+Bd4dbwgZ15Lf2IuZI+k9E3dC3NIRiJsBWPW68MqfK1Zy/3nOn9NtEREDy28EjIBM0nxTLXOV+A4dRYwKkzJYZWAWk/DshixM0f/h6BAUMd7oxbloOqccAKOgof2Eq1HPC58byCJ5xs+6y5FqwXJ31Fm5FL+NZfb794iDpcWVxZV/T5BgYYo+aF2lG/7bolCIPMzdf7Ts2erX0xfNzv8IqhgUNgzPQEyIUQcDjXgLRzzbswNxlMHt7FBZhwdQPFVFRXvV0GtvOo0DER7do0DUGFwWPXquCVewNRlJ3ZmiTcoiQ9evrlPP/63BeC60fAicro9hmqXalprIZ4c+q5N7ZdcBqFWOgyupt2kih3ml6nSN9lCheybCaCpZ4aA4cCcFG30Hc2QnjDlOh7vm9HsXVQRT6k5UixUiJ3i64wstEyR023gZgQd/MgBI5x7sN70FHob+Ogs+IOKEWCSvzZdyhmbrcu8oje1aNWnAs/EcRwkjthQa9O8Fmr8G1LwSX+qb5Zw2LXO+WTqgrTgtc1mGPOM3uQDgDbQdqLBHR2T0lnOVUUaR18/sFQHptj4Dw4oM3r/nKHJJI9Veay+in0efjAnYtRhMqQS4CF+WVoUT9t5rV6KjQBlzrPIggfkJm2L5uiYu79k8twj0Nar6bSd3RaVdMdjgyeA4zGhT1drCtclBdE96ajKbUSET/RyDsN67IKMaVtuOkJl9ECmUHz43eUh0qeq4PNHy+BoqrIwnqEoABqsfwoogskO7SFIJxxauxuqNFfTLPez+URQOZEHmPdzOoS0KxamcoFUvoGoUVcfNBhK4dCEA/FcHR1GQZ4QFBZ8q4F0cjbczt8ObW8yb0cy97Ve7397mmFwPfE8nV6q23mlkEqE+O0iXy/GxDYGBUClHUFVelbrEYvDzaF3zNBhpd5besqHmJP1s5FmGcSxwVjG7cKkUJ4v31x8Ue2FBJafkgdv8mSFHn8H3lsRuqgkQbewJUpTiqKnZEdVoV5xprrJsDL2MfNIeRPzQ2JH7onVylDIeeAB/VpSFkCykeiy32Z76i/oOaU+adTGW54TBLC10kflUxR3ZoehLyJfu9cIsSrBRewCjVEjaIG4UW6XrfYxtqKqGDRlXKZwXVSNeKh6B7HvxDxAVNHoVvNJuG/6gM8r7/XSvk5jXi8vROGeqSDLHcM1hAV6WgXr8S79DoWZmhHr5sZ1crVeYUvoWNvniPGwScp6u2/FBWEpYBm3tjf8qh4vAHVexqkz/6szUp/GEEfCfhm7TekLt/icWuH1ylSg88p3DlG1fE9+7dvL0aQvPuKPbKQ1F3svAvSNd0r0yyn+XhBaMudw+W4P9SHZG7cDZJinL+1pKNsMH5brPwiZBRy91HWpHJzEkwNYY8/8vdtK1dZ91b/QShgx7lKvXwNpcTMa83+M15yEJ1zTZN/tSI/mddhqghjwVjyoKKuKQcc/JUXZAi9R/3heFeAebbjCpZVsE5WyeF5tvOz4HHZFDaieeK06EKn+NtjtMIVpnXvfDPPJv5Zw3nzJ6jn9e87kWWL8j2DlvK82BYhVrRKIjTi8f7U1N8G8meLRkiDaaoxHLwOtyjAwmBYSCMVL70zC+r5Chppwd/4lrXR/3zP5F3/22mxK0QWTtfsgb1+YacqfEQTomYdwYaBKZDVN8MX2ecJRZqxN3F+lnnDOuCri01MD1XrtVDQXSgyF9ZNeFdECcbMeyFVG29CyVpXf1PlzGBYQvarRImfQyeJXCLFTZxKA2RP7rXQWV6lVNPJdFvIX+oNVZYNvqrzB7suDbEDMhLgHP74Pp/2J5nbpunioYUDkEFDXWY6ZuEh6jrAN4ITrlGmOGrECV/EKdVKMNVVzY1EbnGG2lN4RFo0d8PngV6CJrWZDTgx0d4537ewdjsYrBw3RPoGDxPhq0mmRZJInaDMotSolZ51iU/Fom3/X2w/skHoq9he9YokHjD5qfaVp8U5x5JQx4iJYnMRzuPnM6ztc6yDR99UKsE5vgRt+mk5a7bijdNGbxiFKpmJOShzZncuyB0kNHrDXPJjIjVhnutxMvdalGDKO/GpygHR0u5wnOypMhjISKi4f7/ne7JCtqn9WqBoO/PE1+3ilXm3fWR2SbKQO2KEdAGz4DYQL1sKOoaic5ZN9VIyVFWw8S+aP6LYl8xdM68bMOuopkP+zakphUtMx7px1WW5Zz3Q5X1K9mU2ojhpT97xMxVONNt4+qQqLcVT3HlpBzCfKXKUZ5GObz/3cl6jvcuyIrZdWFKm2yM0KBd9G7g5x+pJRQ2xv3r0uzqchJzATDnUPPQZJT9uqTXVKXJZ/tTKb0PKQ7ENxaeF/HWyVl/2OJSzETVQ/h5uuTjgBd2QW6jkPAZ4/CaqHLYrXCqr6z/QaQloWZ1EURt/6xOFFndtWtiJEk6W59vLy4NopEx8akGF2JwPQLEPxP+FYKTFigoGkC0QcMo1T0XVk2tT5hX/rQ1XSPtEb9AGe2F7f+YwwZeSevcksZhKEswyghJYA1bx/p0QfPIuIJPySa9nY2oDTEovvJVdQfGOym85YyOVGFO1HXTFcdAm8SoLEurPSKdd1sSoZAlw6/IjzC1WWDfpO5VpFyADqGzar0W7N8ErKk2DV2HAPe69XQB2Syxlw+IWfZB1OtyF/QDrsHxKuvmzEn+ZMakaBHhUJZZPDDuWHiw/ozmnkBAC754zwF6svEK5CV/I0EyQTdXCMGTSFd7umnIm5IYvxMuvz+nyOBUhvwBk1eHz3ux3URN9LQUXEctQZ5gDv9Nn2NUowlhleBrpP+8JxnVY8zoHZ1cdTCs9RPIs+JrwSc9OXZsTlm7JBNxMXKcFKDb9YKypLcv098AXVG5DUS7VFe6x0EcsDc9v5BlnOM8G0izFdtK/M/rBhgifSSkhspEwCoWYcDQW+xS3u4MxZDQDsDDvE2fNdAkenxc6qW/Ia/EVVcTrAO9WfqBFdAP2u5xOc9LVXODmrYsDhEXt3QsEuZL0DQWRAb78C0cR6/SnU8JV0GNnknBC9cVDj/SvYksjHJ4ZTvjBhObgaDROMH2SSNW4F86RklCiFTgtspaFm6h64A27AWIp9Ae5Eld4MsSTl6QEFIlnK6MTcq2t3Eqm1w/uiuh+iLEycl9SJzjaFalzkAXHGGZHuqxF7cNvQAACo9C3or/IqmkiCoHT/jdDS3HDC0kQc0tRfJX/L8eULQ8xAREe2r/hEULGhgqLwpXyAL2nphiSB8AMcHTLfkAB/LmGvpZeRvPKbemsK0WXzFkkWTruZZKCa3kRfB2lgHUPGJhG2MhLICXRyGWFqHoZIv3QAf7NtpkHF9LLS49X/F6zFR+KVed2Vs7ypEmODHzNBA0NYRBfuW2rVeGaXRjW5KsDvm2X53XlFpe3tMRIqjJ7XqB7V2PqLAUyyTU6TImKdM22tLfq4kWGIHvwSttaZhzRz7LQsHTbO8paPsqzfe57e7dne63ybPJTLSXaxK863y9vf2b2Ek1y8w59+8G+qPvvj1+v9vN/q6lbFDdlLwrcB6ZeE8oAlABGJLCa4LARV4dVBcGwlgWY995+/oeSbYkXj3cNh/2xxdtT38iQtTYPFXd6amaZvKkVOkFR42BviAcrgYrxd9ELkWRAIGrgqzu2mZvUw4Lv18hBZcoXVid1nSNL0+RYhn4oRcBXK+lv0l5sWtmjwsRbxPE/DPMY/Lkr1NOa4wMOeEYTBJcl75w8ELgF1Pp5ka1jBG+vaIWEdaOfnBQGbYfHuOD6xd7RpuLsREBbapKUcpljxp/yhlTbKxWPgdo3CdjAvv39ct5xOCQiuuG3MS+l1P9tUWcULHtdsBt4QVsSqGmlROup1CNGal5eNFY9SE6oRgtnxkhkNWJbadWOZypfg4SoKdyZ274HXx5bJdEgN51cU5WyTLN+UWvY2xKPl2U29WAyOSk953V6tI0ZoW6i3pKZ/BNbF71svpAJ5U44gKmzm5YRvphjaVcyqIP0XgWpunZ1CnSZM6SHRKVI7us5QrAC70SqmUtQNiY1HixEIw7PJJBOGacnAcpuhCN5BYmTK/gOsPwi0W5TugHpPDKRJ5ln7IliugqxUhfjjSSjWhQJd8JFi8sdWKgr4Q/Qi54nBgVzLQIeR3aTcicr6i8yyGoxJ1Lrc65+BlIX79OrADGpwMY2WS81jFyTC/BdSKYQYMx6FYOgXqcYz80uj+CNi1cNFDMtsIoVdMfLgF1ox/7ITf9OCdKor1TNXdJX56v1ZGwwHiqHZ7FqiqllO+R4F+j+6YIhMOBehJ9Y1N4+OQ1H9eSH71Na3yoQTIhslwX/8pddHlVNmHmTw0/cM7xJnFUAFiNKEKvjpW78T/cnVGfpAh5PrIK2EnZpIR2tjlFjCDigRMSfcSqI0xgZ7hDr05xBCShR3TOolFTdmogTjDJTAzmIpKsNysWKclEqF/+uTR0MsAElqib6pcMZCZPeTx6cYpJ295JaszV8HV6LqcLHqhAJXSN1LqG8zp4a7Atm4g7wSYL8LbGECNrORLGBmaSKdpWIeUHSrJuiXs/ne9HAEySnHHGs/gbFiN2A0b5MSxolapk7mnOiTapfSuDSyCVrKpW/AxWzJYLBWc1wEBTcuFtmdKVh7uQT2Hd7RhLndOtkQ67iyQ6XPjpOy+OiI7Fj4qooRCIvMPQLDZkhdMm5V3JmG/bTUIenlXBCbSPqUvFwZrBarxiQawajbwTKzBpKzUMTBOhxKC7hZ6hXm2qcToFo+3hYU1BnwRSIGTrXQbNnkYuK0jznRPReBrK8xlKiNjXQDNw6csdmwzl7iJ/TUa9EADEJZ4a+pv9MCuek+Waznb12/062ZZnWf/WMp13b7CleEuemGDnPvw9jXALR6f+shcKLnVK5lVchmd4BCggXIip7DupSPCKFK0CabgjjIkt2rQkXc7UL6ZZ7JbIKOS0QyDHT5viIjrmNGAxsbh80I7tPeDEpHezilG+JjrqikTOsdy90AZjyXyDdc1ryesJwBgq5JYuqrxg4N5Ysoe4OgVu4ra/Xk4JxudVzMIdhr9GU6Q7cAJFsLNkM2hUqXhMSoThKX6riGt2sHDLSOFAala/O70+v3lvwuXTntCXHbslLL4tnT+Jo3ILZCMVfZS9YGHEZKpQPIrHgPluEBTjOMbonWPiXUP1uSyfnnRVMm2rXdElh64l9zFTvkA4B4mEhLFWseihf50FpNES/rrA81OyYp651zrS4v1ZERNinU3U/h8NaNGqgQtsd0hVPSh049riuOJ+SO6vLg+uTvn4nXwiAE1nHkNOcMieOz3Ri0YwTeRnxzKxrEJ38ebntz+XZBkihPbEFsFGQhUxHbsps/8m5w5npbRgUHU+kGTI6fe98L7f0yXaO0nZTlOp6zjbU9tcgqCtDLOHMgJQYA1X9uYQMKlKONP325FLZyzDRIPdGB9laECUrN2U8A8YEwqLXnrpDK7LO/2qC820kq7WVz/dhZzHKFTlLQT1HacV555GTbDurdxGEK7I8k8cET7FhfBLIecdV1OOysU5KI5e2znZvN9XVfEubgLEaMhT/5bzSEbQ4NKwyx6nUcUoFZziy/VO1wwRI84EA4E0HEeQ0q+X06jLx9nO/6ei4JpudxMqsHe9ruYza/SLhthkfIqSq9ZXJUs5vZcpky8zME69WA7XydijOWVyvpfHGqE/KPECfH6edWl/WfNOLh4/vpFcO7dm/SObZWUM8xknj8Rzx61YC6uUvi/MoGqaNoudmWMUFLDXMDJdYvJUk6XZtfPSiZRIocGECWXzcomQqqoBc1FqGC3BNvLwcrXeqEWRHGybLdimigHPG84qfPB8NoE07Tz9KQl6NGbxWiDy9fAyKnNXW9O5BJXbTCoSK8T/UqDewcXtsTOQ9SyJPtbbQWK83r5lewwrimb+eLinaOkEQsO89hY8uPwAUVkJ5w8H3q3NY6+jVeXq3JeLknJvevoJX5tuRgAfk0t2chQGNFyENN6sKBv7TXxkw+oDjuSvpBXga/r61Iwg6ZwOaOIBswqpVEcoF2DE024pjvveM/Ael21eq61OWPGU12Plrq+yR/heLCJETdb4k6g7A5uoYkZhRNhK0VYgOdRJbZYqC2hXuopKmvHcsWEOImuTGj7PcVZPmwyA66nQt8F0/348Ti0oBJbkX1SqQqc9Sq6qEf0iysTxv4+IaDD1RYXLrsXjYyBO/AwWonLxuvNmmBskWRjTCuMp4Q3lShVlVPzF2NCtyRCzx8P3aA/no9wLbfvMfnt7erYEsQkiH855jJ8XYqjKMQkPklt+Xad8iva4zSsI37KesQiAoOTVd5ciOfieCJE7l9PBvdzoaj8FkuBRS/NGElLeMHc3ZKk/nKtIq2lrs9+YCwqeGSNtZ1xpZKxEEpxTcfRx6szOAL87XSUuFCrj9Ndwi1jH4aNAdhyIL4H3jEv/A/snwVi+jT/fJZw9eGLJ5QT6vJ7weYgKQHN/b+NwFwfDnyWA/+20Yg8a0p/ZlwOKjvhaq3WKqsWQFPetGMHu4Lodi8uK/xr8e0w6OjAYk89KrrKpnX1kLxCsJf9kqaK1WRuCpMa1FdVeaD3qaaK59Vb1m8aFrvI5kI/Kh1xfKxlLZ3XZVL0ysf4dl43j5Zc8QlPObLxtzXkKLnzGaJ3rTQLAjNi3na7tWlflb5k7/EEaO7ehK5SkgK7VEH8ayOppOnKauNgqYCfiYANsRjZqxpp0ImGKuTPPKsmi3BWMxZbe+OiwNeezikV7elXycKYrgzQQmbT4+/qzc/6Qye+t5iW3GFBmwannTurjX8/P0yvcEkrV5Vggi3HAj7snHLs3sVa4nYTZKhwGzteSWHrtcguX+Fe2euEnq7/aKiKhkVPCqCGWl6+Xfo4XcJ5hsfebzPAwOoyQ3ayFToWYa4ezb21pL1qCugZTe7Lq1/GDtKDCMr2rY/PhBNcfW4xUp1uSYVW/K0/CODs90naQ/hNZZwzqrSK6kppH2YP7dZ5pAzUBd3koYv+q9R0lRd4NkJZDLyrl9M7MEq1GpXCkBNZ04Vaf562Rn1yjeuwZWuxsgLOODlPsyosv3TKhC4Vrrmg+xw3rmP2GpdtcgAfiTARpFTyQ+5pzlROq9xWr1V8dcCaWwtWOZ8gdFOJ9nzwdlpTmAPuxewhwx9rJfnxS3hZ7Oz1GTdgDGEfwMNQ0bW59zJQ2PARwv6t5c+ySBEVEOpHgsuXkgqhZ62P+TiHp+LpkdzWbNLQn6JH55xMHfdCCaUzRy7aNg0hyr7MEvGhLUt9TcbeSziV4J07wCWvlxAYoAs4aG68e376zzm1/Zw5XrgNz8JeeEjjCk6KaD8WaomxYcMFZKmwqebdJhkBaxe4M/9aYa8+siVWIs5e8xlhUMuo5j+G0J+9lZi2H99sJmbw6h+rjhZhrwcohNcU3cYB00g7RC4WQ9ozifuK2X1sdpTxWqiCNabO+7DdVUH7s/l7KzlgdEB3aDfZUe9fjNsVxMxSPS4/3ILWPp5COWKWLkL0CKxjSnipVd5KqqB1QSQ7hucD+ntkZKBAkQuALCPUQ0NAfIkPX7jiBaeOx5eU4nDcxLvDjoWlHMJ8W7RROovbBepBM44nrU16QBKBhuTYJAW8NP590ldo0VDmFzJhDsRBj/PEmEaXecuhalpJcwfC9sQZfYCXhiQu6yH3Tm48WsHArh4Awh5zL9G3CX/Yi1TRIKncJu1eojfa5Y/+CLe2LtSq5fZqmGf5sJ43CoaqoiiCdh5ztNyRJEUDhLxoplYyasj3AgkyeE0VbR+L1I7BkDgHVLshvGWO+2JjRfk9jDazTxEx3MV6US3ymWivQWTMV3X1ba9+EWWJDlRk61p/FR+6ENsI9NuXCjfbWR6/ViiLmINVcMv2O14++XkDah82dQFZT2ImbcRLQKfLGwZjMH8nWkh5ACDyHsycyC5SgpD8rRbjxUIdVwjBoeG9GqDhKEPNiIngKi5aaKKDtei3MPKldWAKugdKlhCmtAMQlcVzGSj6opmQgSDIg9hrioTOH7GObTOkA/znepUd0pXlJSEGL2vsiABMNygT8CSqex/oecIStLAfaKVziryiKFcISHdKokpykpPi5ma0ajBmuLTPTwVoIDR+s4wF5l2AIMkMUN6uhTttJVWEaK9t5QsK4bq8g7Fz6PZm1PgCMvBdx5EPdOmN9TRjV7iHLesWqM88zOOjHf7VfwH52mlrB/8ZiLJMtJAOiG1CLEZEzQl2g/eo3alkleGFP1k6ONbPlOWY485eK2bqfPOWytzBmTiZMIJDqvNmUoy5REb/Wghr251Cw+ZK0cA8vK7e/di9aNG2wqKtMdvmdtEtvTNLZk2Ie40wM1EyzEpIJ0IYlyAiIWUcNokRqLOgHXPLGRmIe8BJKZMdBf8Jz97WJCrhg/XCq1KTNfAW+lM7tkcFhndEa05S3xyC38OWB1HfYZKswAC1KJsNR02FUVG7/p4TLsL+8ScnwzDn2f/34ZVv+jL3iX77lCCx9l0TVYu0Fc83X8iA7K8mVaBwOjPGo+zNl88ydpK56U1ZR5x61+3hH1H8NEOndUnsSxceCp/H9VOwX6NkdSmeiZhyyAyggnqWAbQpaKkIYDzarjVq61mIJrhD9JCeZhZmqhi6O8ztRkj8MHlQBWMrYBeH9+cPUPN25CqGVSZBBsm2+dMeMYHrmpEQ6I1hyfBE83IaYytMd4FhtUEmyssHRh6AobIauqXlAqHjDRVKn99Kg7pKcB5wXUxBC7q55QJ8iZ72zt3cBAsFTKENLPX+yEq/xcaBHqOkurgTPuH3y+3Mx60be+h88JsWGC7i9f9YeP7Y8593IN7/0b/eIr1oSA55+7R6v9nVFg66rfUlyJ+bLSaazGWdjp+6JN/xrjFCSoiIw0U7YV4NN/tHvd+HwhwCwzBdv+949dByz1wizQUM59yGbybCOAQJ9YXxIPxHmo2nKGSEnS2Fw/wpOk+pnkm4usS/DvoXZaf/FS87XtmyhXyiqakYVlBZ32VqN9eEG4+AZIv4ng6Q9+cvB494UUKM9LLGTgQp73CIOz/K4HT/gR2gBk/wvMa2xkekVY7AoNTl8vxvMaa7SaDkRgucgcI5UMBSGEzigUY5tYxuv25x1zzbRcShRPu1DtVMsRcifomA8p0b/eO1WlPFOxVc9sYqP/059VTGbUGy/kfADGgTmVFXdiktidAXJ3rjPcvuMSFj9GzhzSnZsY98SmqHxA0rn6QtHB/1z0gayotZ9w5s5BA1tFe0GocXQO36mWr8JU5rQdJmcTUelnTim7H/WLb4QqyIx6c3zp6fuHwaDLgih8jhyE/YUfNA8IHjadmsF3kimkgTu8U9Hs0MTtX0Ixp16s7ZqxB5J9orBZiXwbu5L5pvKcEB7fjmwV10SPoHMrvGDnx89dtmJQnrP97ih1jn0JcXkphb2vNiRNWuzxKQXTizHDD9k47HQIPtbdw37nMsgEs38nVnwY9tvV8F+f89mOq2/tQwJS12u329vGc1hnQuCsx6OTR7Ktaila7NAG/V+syGSwwXlyFM3jzhXe+2kr1iIvd3L1gCLzsIqwKVrgMultmXZlcOCAEJqPWr32OJeveOKhXG+MJ18ZGr4PcQqfbBLRHb//mlr1MsUco/8bb9xNOQszSilTz4ZWRy39VuPhxeE8S0XO3mAIxc7xvTULy3dfvfJ73OjJfGFbXxEn8xyAKHXlV4rHm/76dop5p9RUUK9Is9fUWpH8Vm3LdvchWxU1YpQH93rcmh7BYVex6GgRArBmt9xPxhgXVA2HPsgvtmw3rMwtj05RUnVNthxk7S22GwMx79uRrUumghfHEwoHApFVPvNHAtCPlGI3rvUfAaX4URdBzzOa8kWN7FyGenAp6LKqoB+0eoygoc2oURzjPUmWDwZTWNDVzc3hlOFa067NMe44POgP46UWXqEflpGzA+YOEwsUjbAkbfbJ4Rtyo7yoVbIU8yNb+eNlCM2syBYGpzX2oaowWxWv4DDlWDXUvHLxkifvBwUinsOfL4AIEubW3fa+Oi+HLTiH/FRG453lbI2bZT5z6eaaP12conNoAbs427+XlmKgrE1rDB/m0MtiGMRyb2jku3XN2/8qSy8IPRl3hQM2gQlERNk4D5uk5nckJK7TI7ZUMlYVopH8k/8DVR4LNKg27DsCWyHPQp+/qHLw+OzQITiqRgRrGIj0yEwtBIvCG1vLmPOBrEc2TT04WRv1TSS95zHdbTN3259xM1q1ggLcpsOBXeQpSB3EDeq0CY4cqwpl/UBLxVfO6qtZZhI+Q9eJqwCLGnK9NKrLshlUYaeod7Ujl0DPrjWnY6/0WvwYLojeMv67r7jTsD6070OqJgyLtgGaqQGqsEVothyH3+4YF0T97/HWHr9li9LQsPcM8HsDM/XKZ4ZWkpUuYc9ZcVXRr/OV+zJGLJOp+EAAw847kbCJVq24e1BCR9AN5bwzgM4LhRBYS12rz9wF/h3JbA54kK754S7KmB/ApQOef6oHqOlPTimHm/1vZ+6ENohuP3Uyum6R4L+GSqHiz6OPYW13EQHFmb+aI0mqc42MQqwPLDJcEzk6ZC2PO50kj/HokF9Xg2y3v+iHbpL0KM+sJuzpnMA7xDLWcs1BVeMyHhm1yrhQDZFfIiQCV4cHFUAIGJu/GkVoqbWoyouUxN9C0hcIZl8VkKqyKdTFC0AzK2yTphHQmm3j24ozPL+9ACHF0j4+/rB3yt49qKLLWkGTCuXhI3XvQ7hLea8urjLCYXIOcCryIsEDTPbtGycaxjd6+p1lKtevSZJeghTqMA+DpuoLvSCnVWAcJbyXUFiyGlX1dSb9TVqEQj00g5ibWoLEuWvvtHCiT6gt98OIXxK4HrcoRpr5mMb6wqhUtEIANpBHtDsojNCG7UJKc2Li58VoaSN8S755f+jOxcyL1sU8on6mVhV/VWChr7qqRBlKJCHbu3TeUuukjFCR2W6xNbYSYSYZ69t/9gmL7+2+tRIXcvbhSJpEO8HL+R28jOkRnleygIw0s9gLrSf7LjUpQfYNXSGuHblKlPLm8ggW+bW2qBlpEstI6QrRWBAs3EQtuIDQSr/KzRNWLDu13YZiK2w2+Gg3h92QkMc99tQsUx4lBEpxQCgKYgeMojyA5NG6aZkoAWIzFirtrejw6Y4098QhrOHka9PDd2Owmxg0OM4W3pfJ3owim/2KUe7/WoZxU8GQbtN68GCo/XXE8r3MbW2IjyfFhxQXVioLEGp3z1kuOaBnnxKzOFw4FDZDXFaiMYbuDfsBkmUqY+7R6o7EoR1zwqIBVwsmr1VccFRlnoe52L2VdwNG41I/B8Z4/TIW1VpyIvkAw3uQAV5Eux/hbHQz1KvT2fIp96w49E5E83nbertNHFFhvUCvqnQRoi7msRcpfR5uioghCNk8SVCczP+mqWI3FQ6gtjcaM6/jTulzikeilKoID5FUuVGXNGu9crwMvaOcricGQThMP5W/g2onM6vfQrsV41opwrz69GJ+db+26YqchJnjzR6XNh0AuNvM3k16665sOVSEWiHPmro/uhV4Ay/K/+YPKUXuJ06h6KKmNrcsvmnmc2QZFOp/8GGRP2aA8M4mb6sLc1poZYEi6F+EYRfRv34xZwORs2/TcAXmqWUvbfSVLsi+h/Kr2Yftx9M2hhCmVy1Gy46isaB4Ouv17Bc1syMIT43FXHiX11rdGMz5V+XyxEe9LZkVWGruujND3hBaigxSmTxRAmajMs3qGiyf470g/XoQ+RbKJH28QYTvB1bsIouH+D4WnlQdKL6xKpjWAOR+5coFsBSPggiZ7AYD64sCmLJrzpLyuuyU0+/bZC+dtt/B4VZ9ll47444oy17Jz3x1hhzn5g4dnbx/qSto7IHF2DX0BK/so2mnYrH28aftV3TKWYS3CMhutFP7Fw8aT2VPr3H8mdkUkeBUPvjAL0a+ngoxCTmRjwZTsFEnIqJR9nTemLKUQUZG9o7CV+Fu7MR6kmT/9VHl1k/SVfs4x8tjHJOYg/E1kvhvmRpFnJD+YJLa460IvaQMAzOUBOQ1atewRgH8xMvq44CnjE2SbdThBPE3lhGO54N5jLqoYqNaa+NFslGJfwxIanIbQQ4iKl3MGEeEYZ6Du58IX++KYWNYDl5xcpXqOnwQ8Qo1IT74QCwXrm9FGxIDKO8+KLvTPyci/7i6P1CnbkMRrncewAQw1yYPRTkVZr512RNm8QtmrlM2Oown9zHtQzuYHF7wYYTLOuyp4KmLVWNoeHXoJNvqCchyvRm5NiBqFXsv8cIbHazuR/CAyhJWREOu7CcMtu/gMNhOLxmLA9XYozU2wpssvzTixO9q2RpP4k2WX1Hr3v3R5LwDGHX4DHZFrdRVkDezIpE/FS4wl5s6/mH+SqdfrF6bL5OadmtzesLCmR7Q4dttrWFdh/vzsyGULfO9kaHpvJNeqjZWgnx6dp1W3x2XwpagTcd/6Y4vC7UyUklojrp6n0Uytd2q7WQs+/LPuAN84VZ7mMIOX/TscAm03vFTNbwgFnWXhoaRrgjUqMPEWSEiQvvI7VM/pTsY49HJ1kFiVq8b1hBL4R/gIpmyJTvdKp1nfj4PHNwfpXWSb0Cu/R+4CsGdYifgHJq2KwysNNj/+B/TfGFaOiOnlCNActRQ22D3BYxF+Mpqm+DN0v0CKJY+YkoJUtbhlLGGEjtpRTYitxYwImvMsP9FzM0NNAAfyXPeAmC7O6v1HrqJra6XJz/ohTWrJ+kC7GLPxbwiMz9rMBNp4BAptX6OyFTtEFblqBxx7TD1Xegtd6PVfX3p7sNyVw6YIprKLhRBnA+mpLzsdv2oKsUtyrFJYSyOPVwOUKObVg/vrQNya5AE7cqRhNPW0SF8eo6Uut0XrTPEEY8tsyR3cTmmdDCvBLME4s8KdVWfWh3F8rWk5q6QwDJ6ChlQKVEBg/Hx4zoKVd29TS4OqKqE7Zkbguiui6cjwAszQ+9V/tFQNvEuSxQU2nMupEY1C+IHrfcufNl381OHdSIhqxggtp+jIRjnFMsyJs5HUL7bKtEzLO7vxun27iey3VCBDdVxiQFjFFK+Onhtt3CSjNRt9Z5Xz1T5W9niJYbeYGFHP4C6DBh1w1D7b43NPH6+LuTCOM74xPs+BJenJilmlIpHFLOz0vYNQCzHAf6myutzRK8V9wi5r2LtIbooVrzuAopNuvhQBxp/SYwG+KXLkxzMEiOdPz2JAoqwWyh/tniulqGcnYWJNuw3LaOolWHgMNCUWdUEG54Bp7pTfk6DODVtiUB+M809KePTUXMq+HkUgtIa5v2IOm7RJEyIrmn5IKKMoeichkaku4EkxWLJIy1C6szqc26Yeqq6pNjYB1EUa2tYW87WZk7P7oUY79QI9Dt4asRAXVJ3OpMTuOaaGScU8BbR2rs61xwRDnClgXxNdQU9h7CBJ+SEQ32ICEgPOfvenyqEkEZdehTcfnpwjJcZPsmTiIjo5QfbfFdtu4/KrySOC9EH+Px6ASSj3froaIw168z75ri5ykCLehSB4/dUBefI6wFKgc7Js6cYv0slxGOs+JJQbdihTGKn70DvKQW1syJFFXHJrWJ6BlrHMJE51CUMz9jdl/dax9Tz3G2QULwHPRjJ+rfWxAp/w9IdxchQURzp6pmIm+01i+4Q0Z1dT9NfXIqbqpX2jx6Zx+CFJ6MU21Upzd6tvx2vAJSvQ+zlS1F429u2yYeuQFmLWuS2iUxUdne6ZSM7qFoXoIG+iRhFRFIVjTgf3KVPxInQoSNQcMQmrg/bVodX3eKTMXYtSNaoRVMsFEoAjXh993gmfimseHTKXkL5lmcscVp+zaTodAP3nqTz1smvS+JjDgdHmCPZ58VjbYhGhkCeSJoF78vkVfYjdexTzjTir6PpU61fqOMFXfGkJxmLec9bRYVu1QSlcg6Yd6tv61TYFu0STcFzvbu3KkitUydGK6MukIOLo57kI6PQ7G5+uNasWQVqP06c3VD6lA2acmEeR1z+kkz6Fx6L+hSEiZeae8VGili7iqjGvoHTzRBnsAzRcYgUsys0S1iKAT8nW5FDtJAyPsKwq8FPgBo0m1QHIZndpJ5MyXnqvzDCUPRI4uXsABGqk3U7DT+OYAXdA48nGMgj4bSw3DfYU101oRcOKh4aHadF13dkiTr9MxTKtttX8IwLvIRE0pQTQK+4GHYn1XYj7FaJhNhWinEP4++XhHn2iwVNxI+sMtwVxHZLUtyZWr3SJ48XVESlk8kW+lpUaqB18ok1i1PsIPPcJ5CdInE09ycTUKOVjBS0P/ZccXZztq579qCJfdmPtDSt1H+dzx0lX/mq+wgBVcWcO7o7gF9cJNjzT6VpMujrcJNnAwelmWKOV56ei5D6SBXsBMhi2LApYiWoeklUDysXWxVmYjNX8bnX6MQgOY8qNR6Jc1u4Gd4LRGUj0dgtjG+DXv0CM9ntvGqb/mvgVmptVEcUxPuSwKqOhZZKLUfeyWvp5jNlSky5GpFKyg1wHpu0bH4XMBZLSo/ni6aBOS1AndQqN0x3NIbP920DY4AMWbjVMis/yI3ka5/UBmqEQPlBRK0qYMJit/kI0wDCJ6iZrxZFAtbR3/JhFLjfFS3fLq7ilCM8F2KkdvE9Czeky9mof8S57F8YiaLpq92jTP371CiHpfsdtOXzktKvT6T3hDKTGDwQ8YS+fb9Qa7/jFnO+BTuKxTBlUREls+G38ssvDESKLoejwXW2nC0FuJ9coCJT6fhKmWQtDDA+WNCpkwk1uB7kbgc12mvEG7IQVA/sQRrTbsIV8KoY0LDclSVAfp/S0DN3mbn/KnxasE0CmSi2rQ6LFQ4mKff3ZCgTlavq7YvKN7HqvSYed6thjHTh6rbI3UVFGvrYytwla3VlO1lauOzVa5QOwa984/mc45B5Fobec4EMkfU7J5EJiNwUfAYU2liRObexJKA7BS/upYsXr2rXK4dp2hy7eIGugPBTnH2Hamm/niJ3gQ93vQih78iyOltVfXVMBuxj9dJ/ksuTVbdvcnv23ErkzDTvMReBZHqYEi0tmJP1lWNIz/gPxcbgwa2y5PCRthdXUIk2r3a38RHao3h/sD3LmDqulj6K15c/q2DGqOSLRoiy41dS1qOdWaAPFaWkFuQn7AChmCrrlOPRQKl2KDvGTA1lxthm5PPfrXzqbgq2RZnx+vUNUUaBG64WEPc9VpPV6XQtwKFDfF3pScUeQPTXLaKBazBcXmQpG1uYZKnY1OkH6GWIsgLZu4fiSU70sNtsFE1rN/tMGOge0mwz8no5BMQW4KLDNG/UhiuIQGo7rV8y+gtLqShXJyUDAUn9YUGkX/Oa8tx2t6/UfeXth7KecVBDhFpLH1zJtqz7rroQd0BhPwTTHSQgCdaYawxPiy5WO3F6QTmqn0mUvtK39QMTxvAJJMy4Knsb4efK4+NBJrxCj/nGHyCKBy1aL/+DhpKPuqE8yATh4SBUQ8BGGywiaxgSv84DAg4eonPDhzIG5AoC77s8pKHk5b0wV8A/XL5is25IeMsV4vZXfyrJ4EnzfwZGA77RHn05YW4Dlgf1bCQnwKrkY3lhtwb/mgyv3PHT3B2YKzHd5TshnnDQyOAQmtl2FZi/lTX7tbg2j8LI/J1gURGEer4Hi674geaxxHUBBR2X83DRChdKiJqInTAgYIlrJyi4xpzMb4qGhRn4PEmtFwdxB72aFrQmiFgJpgpD2XWTAIG5ekOoAKjQUt6rUDhnLLtpyBsZhwqMNhsIEpUpCU591xeva3eW3znfSPtYY5mcSXF1EkTzsFRoZFazJRQms9NDtovQy2bjc9+U1JvZKxaJ/PoyZBvPFcZiLFKfUEY6tnZLE9RiK2bCoPKWzSiZGZ5y4QJv/E6XtxXX+b4ZG0gQjhWWi9ftRytc/BaSU1hB4z9uELaOhmevD7jiU4BqSuGtuzo810TLk7mifn7CslVA5wxKfkJojDDmDr+GvvkyZJKnQA3Wm4TRFxQeF3O3a/hnqB8et/V/o6L6fxZxsgkiXyhFTQiIQW+4ocdCTLw5P7cqqkMIDleKIhu1AOKzcuVUon10pqdupImMC4JhEjmN0XZEQiEmRsDdT0DcZI6XN9wV5voajOI7q97X9hNWQpTrkUcFhaArXo+xrTRp4uV9V55KyqkNvM69mpvVtVsMJHnkhbkzjUV4q7R3hW2hKWJeSsV4/Yl+5mTNwVxM2etj9X+e+yhQmC5IIGppHu2WcxtSfnjysw13kWSVzm5vjNw56vAhjqa/ywZLFNwL51azdhcJqNucQit9QpA8YKhelT87uAFBGCElcyOqWM/LLfDP2ZnNLfeSMFBR9FKFG7tI9JgNxvDYzk/Pwpl62R/vUS6PndNAGdpoI6oKXQufVB9D0uLVNo4JdS4yEYuJlXJTyd0qwbXflFvrYABATkBM/RAu44hRSNrlewZBVHh9rgPyvJ4ko252Znz6U4LHN2bvVCwiTRC67pR0BOSLp3aBuOalEhCXhTvWdoEtc04cFfSshCPLQEGBBZV37uUAMRqiJnPLiDVA272hyGc4n859EW1Vnow17uWTPI7lQXq2NcE5fO42w2rGZJBez9SnbdU2HUdYVpUUdsNoLT/yJmqLNQzq3l9OQSL4NXrBqTFE9I23coiEIJpJngYAoEGPL+xJnUQDSEj0FccRVMEt/C1mQBYjxabYMyXjS1rBJJiYEH0dswXECZ85miTxVgedrv3yOjxrtRdU4VqepluD0WRIfnsiljjioC+IphtxUmzLcuzDuqCJIwil8s86T3EdZpbE8z/w0v8QxE1qt+WisnHl0YV9+9Z2En3gFkxSR1QFuzgNeghZgbN9jrbKW7XriEJG7i7Xz5FmOOZWQpyl+e1g2sIi/5nL3XMu5E05U/9TnvAvelmenF46OWLX2ujO6jsPQ50aJP80P8g0lsn9YM2KQ5IwXfeGxvXsQagUhNRgyR9xBNKB/fl6HTzfIluRZGCwxtJoIwisvqSbJ/dXi6uUpNRiyEzelkywYlHgUHxlQ6YzNBdkrUj+kctUAChWQ213crR2Wp0O1kAVK+LZfKU6EG2x0HNMygbzzzJSCxmI1WSKyNwnLEo8PIQaC5brhS1x6sABchnUDlEkqgrcOmhOWer0A5QYLZ6GM2hK25SKH6etauHmrJ9YXCc20G/WQEVO1ONqsJJbFXenCHmN08izVM4gN5RGsxZLnZHnu5zBwTruM5jNWr3t0clKNFhd+CZTa9/UejMbX6NH7ZWK1qShyGZdLDKiTE5e76QfFK3Tfxp4xEasbYe1LvYaqVlVRnvI2A2M0Jo5r/vHpg1845jEAqLKjFB3/9TO28NgDLpvXvPVaiVd0TaCgVAJAURcgfEBLF7nU21diTPCNAWKuBiQ5ytaRxwTRnm/2k4WUWpdN9aaucg5WymMIuq2n257yitvGFeGmoBazzphKh/b0py05jGqSdU6cFfx/Epf28VbqClqstKbE/uc/Sa5dxRY+/cay/CCazNnRu5nBAQnJtcevXoxYU2O8uX1/5QPND0H2KIe2ySWw076Pz6xU6oU2fWikGVHIP7DTQ7p80Gx0UJ7mkdOpmcsIpcESXKTGNskKU8bn6SogudkYf2p9TLqYbXArXlduSsWbZykJJylDqNHopl/ac2aGxpV1hm1q2pLgFUMj10ZGWsc+Gpw1s2UQwmQ6ZqekaZFKgs+BDFd97d6Wd0vGv5IJeFaxX+b/Mf5LZuqzN4dx7xTbPmepAfyT57v5cORC0ghVMYgaa8BlUc8mhqgdk8uzofwj2oojRgHBV5KVAdzgT79xe+4YiHjMByrk6ewcQ99hkqLqLqO6uMAJbxYNuDRoz9sslc9LhDIqAGAAo6tWT9gK+vNGARWYLN/Jfx5gdFxJPqze4ZWx9Lzuvil+naTclJHbJbnwwn5JC4t1byp3u0RhWa9pb8zzCVbmtoS+mAAdUU0/z1ipo0PAJ6RPKEAuHVQGL+t8hNM8WlVj4/OC/VO4eNcx7UGC9eJysSVjIyd/TubuPs6iUOSJbaAh09FBYzPs0Zv8sdRdvlppeFM044wt8a98PtD5xQexV6HL736sw80T0Op6N1hGNpwegfXJrWDjqs/bPrzmWFMG+0+ZQFY+rmYUtn3YEbGpbRp/ydQqytwzlypvyYp/iPURmElZMitjono1PzYrTwSBXNZ/8Wq/oj+aV0qpO4iviatQ9aETfVVEXt4Rp2VE6H06ixFU7l7Cwn1TEhZ5smVPOwFHefQ7O4R6DgDPTKNdxW4KLTnncckI6xo9GhD7TCEN1K6gpF+BOkDJiuAoDYArTYj14ayqrg4lg0SFD3yu28HnLIiRvP5iKNFyTeg/QgGrliw86Y5gWSvsYO73CnY8Mv+75tdmf/gn9qOMqf/y8aqOl8JsR1BV7fRmsTfvRj96Yi2reZXstJRacrqpaztbyhoCL+OKSqa1i61gUyzfOOJKpbS6OgUv6gNX4HcriwmtW+UE+Uj1anbQnkBCU9oIwVb+Dtra5VQ7sm7pkSthPc4C2SnTVA1h7CZBYib0/kvt2TMSD1iTQ5pCLwSdb4wG+woZq78x+cbWfGTV0MkF2nLlr3b4Uoi9Y57PZqW89+JA/eRPNGfszxr4l+MyuRgreJTfm40qIrckoBB+tfD+AJ+k0al9aYUDDXp9m1lfZeUZqGpzi2YiNNxfqQSy9vLUstlWPvJU9rcanX6Wti9wyQav35iLrVACX7UHc4v+Lsp9pNxdO95Z2zIFjUHs4bba0rC18reaSr2dQk3CExqh14ztzYeiS/tlRqGFQxHbK2DiMZSn3tFg1rLNsjMdsW5Atd83II/z4rOk7sRURogFicOxnlrt5+oiRWfIgY+YdtnD5viS8/kdlOoUwDq7yjPTmXxiSlXk7d6iAQ5+8zDtXGuuxTI9X3bg1BWuBPQhpO1zOog+2cHJ802Tj2h5O3Y9jh4O1IkOQk8eLTOEBshHCrZZscA2ld4iLhefl57nIhUG2XKVbZ3owcxfUMiBA+ze38Uw5BK3V9N4TVrv6zwz0k12Rp20oK/TpcbmBbKslJipq09TacmHPAMBbPrfApP2+b47iHlG61Fdko40hebPAgHyGD1sCaNJEhVzy21CVm4fmRJcYAfj4wbYnGDgZ1dD+U+4GSV7IKqe1++/Pllufo0ysWTT1c17zpwPibuF6mX0keit1/t65by7KEgJa3VPt2pZ7VbZm/rW1LBty7RfTzyxyFLZbAK+pJqZuc0SLlc/ymWXMsuD2XOZ1+kx1MZ/qUX34BvUKsq1uJgrlBrbfS76WwfWa+eLql4busH2r6/MnIG3JYJqzHxKfBwGB+hQzwfxWwZDxeXUG/I0ymMz3XTpCCLGTjchAuSrhRmYvU24UflaI966EQNZpOalZgYEDZ817BaagV8eX38sfioIgI4vx6pDC7ZPuWB4XaJU4iKOIdh2j2QFqfA1ObvGZ1oxtqGOpY0/96M4erwfKfCEMliuwhUpgw1KNW+TAzn1kiqRl50SAS8fPiuxx89mFA5AxgLUmRokMcRhK6T8SZt28WyOLbFOoqBLUy5XwU4PRQIKnUe7aRPIfVvKjfi3MSBwvQrLZVdNg2y9Exn4i5DL8FaDU48WlSR1CqaJAcECvCp585g7KYGCc9Or017ymSww1ZRpN4j0wcL5DlBzrNfAVukkZkKAU7hpYgpUwcRjpmvZ85WhQvObiPOUapbcg8VBMFnvu39o5PDgzHtsta9Vq+urCHP7ItQxWpOepzYWlGtLS3oUGaZLN4UMLc9YYTCodySn/YH9yxgRfnk1BatT9MLh/AgJWLcFI6U3X5UZPPPauQ8ipgr/jGHBWuOZxY8URGM7uIBBXceIvvxUUFdg/wlawlgDhW+2zkbrw3YZ3kTy+NCNeJLwn0qc2a1XiPPh7qr/0oTGrOh5mxtg3xaYz7FjZq9BY31OVZP/tbm91PfFvVbyYC4AP8uzn1MoK4SdaLg3EJwAhfuRQ/sLEH87vZVKw+Zv6jixLHrdkOKnqnzPuJgYv69bHfn70c62UBj3cp6cLarbGH7YlKUBjoYy43ouo1c/nsVfTGb0+NImxFHpvbHZxXwAXqxDN863bbX154sth+lKLL1BDc+bNAt8VcJnzsAx/fNqYWZCNNGtkqQ9dCiw2J/vmB/kLECcFG5bKdE4gqTWR3nfV9UguyKPWFz5nptb73gP7xeecR3m8zFl1FY5oam0I7EMds/BHn1hhcubiSvZ2D9J31e0JIMrPT6d7/VZ4vXP+7tLJ+L889olRffiz2kFHd2KB0wFpz/YnhatcwsAuq5FZldjS5kwPxTxf3OAmBoPVeuZ8Fvlk2sTxaifkHJYqGu7RJjjk6rdsdFRNWUDXfkLHUXm/GoO3E/+LWqlgvNPrZZArk/6ftzgmSz3Nap0k9keCZ3inLOAnrqja8HDsbBIMuF1Bdb+4PY7fd3uU6nnL7OIcdUyZEydG9S9jl1p1THS7feb/Bpp9jLNDBkHvdSXtfq2Rim7Emv2aKdJPxET9+IINp9Ms/P2awzTdTCwquUEt3LR8UzxR+sddMRtYRMHj1k3QQjulJaGjYd01WhaVaIxjCHQw8zpr/IbiI0XaXOypZafX7AIo3E+PYbmg/SfN2Zly7J/nplGir9ngUyybyVXUuW6uari+7Bk5E9dQ5GpRM1+FGX5qnXqLcNl8PWUYSZ3jDzfszTNXbbLmrIrBpf0+AnbabP4BChxnAeCZgbQq34PFH5LK22YhJPynr/Th7NbeBfLBSZsv3ztlflGDsQ4UzuLopPmUMlKc9sbjDNLObXo8kvU7MTRvbP+/SItymgV14Xurxhg24gQRwo3m1VRWSMXijWnVO5maeA9n/o4usxEfJqQipXYHSoYJ8B7EA9ER2yBEQYFp5Asx8nl42Yo8DmbhP8ePObuRX3uspKsSDJLP8qkPkjfKEnn9KL+vnvhN/26DPf5Eghl4hRAX60aeNzVFXpAMXzlJgQqSCbNKQL5WuaEg+CcmdolwFgiZH1w4FSYkH9hrUhgEdW9USX0I8mjAnm7ix7IMjOmX5lnV0m2D6bFbsS1rKHxrmZAKsEH21QUn04rOgs5Duhh/4jW4iuFe6y6uBdHv8yyhMTUZ0A+XZYxJIA2zNEpMl8pPOzegmUhkRBVHEYX5bg/PKi+63ahYoIVBZiSbUbF9eAaXRH5ygxas+i2OFXeCWtkZPqUDdcFxKlO+MXLblhDbzFgwwb7rUj7AqKPEh4rxnPoq7GHMZ0eW+X7uuJS3rlw/B5jHMUFGZEzWw/boIn9racpIpTWDFp2pM2DnR67wEvVdBViMUL9O+qFUX0atkRcttbEwg55Sxf1ntZuoqhPZfgin1XqIDfPODfVeGzAGmNoquzQBTwCGkPCsDWiylStF/bGvE1rRmcyB0h5cXwEkuvwBAcZ2m4QBNLDkVnaCR1heCTuIeN8yb2amMQeuoe5eXAME04DMKmP3TWVtTeiF7cCFJob7K1lDdQWSmin2X4WpSWuvxNOAFI2busaXbQ1LgtlrUG5bSWZ7dqH9qKZqbi8HKmoukpB91vwuXwloWMQKFaDbVilQ9/N64CbQqbAt2pznQ5nNCJWI75qkeDBhX7Q+84BkyXMXWeLa/mcRZaXfbbCl615Vpm0BYvJjLx2SAAmsdABajYxmLuqfM38sKp26jl5mOP4eQGNElbcI4FXiQX/Ghiv3VGUlkvlAQxrvR+XMOfLBDnVkY9SHWXiM3N59iZ5iX8fb1bVCo61QdzUP+Ub6PUz+KhsadApsjJLF9rNtNo1df1aGDnGEGNA0d9Sv/8br2QdAJA8ZVSHKzeEYleSLNQEilu2nxzaSxLJ66l1zaEmyFJNVRUzaxaj4FyFic06/44L/DyAWWWxCOYxsbLVzkUnRSbMc6Wn5nMjRxRdfrV+7qv6TgU4ckBnE/am/BvFiXYyKg+m9V2Q7Aa1iAi5U2swrFiUcUVQxuuJZwt7p94TBSlTDU34eKD9qn6f2QebBRiNs/uVTGzV2umDaFxbDGvuqbh7Hx6gIl5gpspbr5Gt+FxW+YZbXUnAChyUZ9u4Llg4mFIwZaKO6iJz+vaJgoEfDNHj9geBtUihkBr1N6jeAaohuO2SZWTozRIHsxWRDfV++SFGtCqawi06bQ+6PwnF1b/qyuNYNOTB1OCoBmoLllcexYt2WZCmjVY6PL3tB5gSNHUwhKTslrcYFQ8PslTG91ZlZSzWbGHD/h8SNsKj/iiCMmzTNLBp3qXtAHGDTPpw+euxpAPKLETJg8IPzuevqWLWYzcy9Oj9Q2ZpFKNuCUTWDRvsXCiwRa1cjRzD1IGMsfwO606Qle1q4njURaQ32pRoat2sljjk2r6Xo2CU/am6wwdbFKfSxtd72z5wVuQtXfNjO5bZAetiYQHqI44phi1He8u4ldlEydsNsCcNYyG/QF7NU+14mITrtxKr8057uQi79vrxaGUjYrCHVTc0wuuHn3PjbKE/e5W39jiS3F7j22WR1WB6EywB3s3C+cEyHPu7vWVdFsuTm3yhnDE2zVlHuVsNENU471AEZYhH9zuCb36est2XVzdW9i5tPZjo9m4F1gs5xhlwxu4T7dqSBFbxxhHq8QErNKYUpkQAPQXG/5n2bmNcWWPpnbKVv5dhcdiWFr0QoXceXltm6gC5sdZFGHUaKMlVNWUp084v/Rfri3lyGxsRirqqcN6lqm8mqRcUWQorAOBVHkmaytiNDvyCbpV3qeSwgRvCSmUfBBQbc6wjEoK1t19S2kcC1x4YJHnIDSro/77m4gUyD2FaVPBnnxptqciz4AHjXD/FTPvs4eIek+15qx3UKCZxUY/XhzXqW8ULRHhJNnh6jVsqOSpcgVhKQFMvj9HLwxzq/aBh7/PIGnGJmoAJtHGcsfQ07kjHRz427h48cocuZWGpjK/d0bO5jAc0WptN0VI5CYaO13R75irBfpKWN5YhzNe2X5M2LFBGm37zJR2oJKn0g/51xi24W7i8Y2yhvJvcwG0gnm+2vfgF9fAIu1ClQ6EpkkBYnTairCa4FwMDypfZ9sYfqe42RGKmE1P5LDMUVCuelzAgoMIoVDedzdUzaw4xIu1MXU8uKQzIpM/fvl+6Lkyu9xKeKtuSUV9jd7yrkPj/dHUWE6AueSGCSe31igpPWdZjmYb1tEzSJ93XgMXJRw06IZqVeZXPrMpFwb36CTn0M48iJpNBu+Ng8y5tRDrzHIT9ruJUKG6RO7FUv0IQ/eCaFlupe/CJ873/ak1anngz1gY40A26xJZUmSc6WyUZXgFhZzfLwieGnckr2Fx2LSCe1DNG5yhNCtr8Q28RMisZrsawdg9chDrVRhmnqmtYqaX5zZ06Cx16VB6QZWz4i0Z4kc9aO4B4OC6+9S4pOnIMLT241rrz7JrDeYKg/JhjOd8qaRQRjDLazVdZGhxcKmmqBekQFtlppd5iFwX5+NXJPYiJSR2LWuIBiSXchEeyVErRpTYeD4lTRbZUA5mTNVv9Y95QRx0tGfA1R5mCBVtZ58sfD45+NKiXRV4duga9EczojakAjIDkjeFgW1zsUm6phxzBras0a/hz9tcdE1yvJRaIFxeUfQPDKnl2UzfzFiBTHsnMGoBtPeytTB8EQa6DWXfQrF78TBtB/eTngOEACDM7ivBLlGVVcXb2eUb0k4ReZWhtOAVdwBms5P+qv1T6VHQ2jfE85B7WbhtDnqQXyalS2MX6v9FFGAqmwvQTRv2OB6jdyA8mmxJlQNn99krWOlF+ryUhl7wdT+yARzEntPnsTFzzGvpKYyyMM376fg/rXImtZv5hd8x7lwB4DBxp+RlHgZltatSrwRwSSqTBuDAha8j8lC/ajTKjSgTDg3cnFbcBwx+ZV6Zt+j+MOP3sqt4UtgJ+O/HxmSf/vPkdaluuSSH41kLvGv1iadJw23Qw0Ef9croxRnNujShQVl69RP+HdwBne6QmlMz8uOYe1oCTcpxQrd2YNv9EwyOdb123wRXtVbz9EjOpstdq9mmLOvZudg+5nsUUexHm5k9tEuzX1MwHOgjy/1NyuNvWZRxVM2b8MOx7LT8zA2wY4lO60yJ7WocAxvIndNSRiOwmzzyPWFt5XkeqGLq2mYx2gM88jMtHWxWKpgDxoVCDwxxa9dj/BnqBypPAnZgp/Z6CEHSeEaP2DcgPbz9mGvocstifQsdXANtZjZt1X9QArJ5rEt3v9SYt8Q/bv3uTnLMGqM3QHafCfVcvyDi0rbZkjDOzRid/ZStwi08oWAIj6y4k7vOxy8QMXUWzF9r8K9bwInzmpEJh3RVQpLBSmM+RNE1ZtHlNmqujIzTNZr5aQ6nhGGdIP80OOaYwUm2N89es9/tqJrq18iMNtVCdNSQtLMvDRl5d9wi9jzFHmk/xfwZLdiYZhUhW5WZAK6DOz4CcpqEnsyaVrO6Ea1gY+yk1GO4HlOZI6WvvK5qa5nBz6tKrM3s0/JJ1H6rHla0AOUe7KX3qO+aI5SkL+E+aGcabI69j5f4jc40nTmDHO40iKM2oI1Kl5VuZSKBwWS9MWx2CYVO/zVhAv3aJyaw/GWMHM4VvRBwJbHj4hOfKh0NBgcNnxpTX94JvA8duSPGVIZ0glUsyr34XTSw751dV4fWZAn3FqZ01+9kkBqz8s4mc4cl4aphT3TKHR7aJcp2iq8Hmhf/5ZnPz2xurQI519HgEzXQpUKrRuE5H0mLNqExSf3oJJpVP0YYFn66fq8F6/7sm5V5gl7vNlFyO+Pb86/rBXyBxmfXdjmdn6OB4yt7LeI++bxzHbB38vFwvv7PuP1eMUWnP4px2n+vGKHd9xp6F5vQy9gVLWMm0ceYqfTcMgcTSvQ1k68UX84Gf8O+2n39qqjjiZ8EV4ub3yl5lQHh/vPOtZv2+9Qz348lf9uP07lmWv3vZ2p33R6PvPLNrh7/angubA+Ly6BxsgKoKcsbjFZ05ki5sNhjxLnXT6SZ8xePDRQ1e3AYwgjEIkD4eWH+64/ROaZ64uPTq5OdiGNbxc+BYxi5pHGMVfI/3bSqBFeMC1uRxqx1bqoxv/fgtC7BelQhRquKRXTKzhyb7lGrfb4OfhF3N3Fr/0/rFIYaJb4xnJhvDH9HgX+itrIKZHzmsPp09pLzt4cR24W/XrGqInIKyuQuNsiKHLhfyd0CbV/sDIZ7WqAp33NMoX3Jjy3g320bmg7LJmFZzI7XZIILQ8vUBChD1IBrjt+bGYoVwmMHmPS23iKd0rJ6XMmpIDf3ltHM+dAzeKaeV/BL2Bf9qvVdvA5NMDC5mEqPuVFFsZZ2egg/SrtWXihlRbps1Kak4pNDvkF8td1tHN27qv5I8kh+SBl2t9dWeEoBiATgkaja4HJSMGPg0xxW/cKQmCT5kU0FDyXq6Qk+g/Q83LUgmvQGcGWi6wnD+RSvp5EEJ5tMpC27sic+rpZQHR+BMbO8l7nt5rk3lzj4qs1jmgBp+YP2TOtnNbTo/1xH1UvU73ygbcKQEaUpF01CaZFXFjLzKu5VJz7V4J0D2/+aSb6yrbJQ3q0B5kY/HkvIYDi9QWQ4S42enbtGYa1J5XHbjGnh6TW9zkPgveWPLIVU3ucpY1bSscSAoC3cNJQRg+VgifXK9a5M1sABPgFWzntFbbLjeg1BnseAEx2pSZIz2DpmjgrBNo5XBOc8O176jPEpnp507Wv7/1UYLCjZlPchwuV4Ed/doNzRXiWBKkrmrPHJgtnRv5hphfWei2YnaL2sOeuisoILycKUk/ZnZjDb04YeYDN9C8+SXPHiw7ompoqNoQdhF29FwL1XEWHc0Juz0rb+ZMFtAOpfnYdTNsh53CZH1ZR+ijvT0WO2Ni0kxd7kIZ3vb+7MsVnMSsRMQVYuymjTcqT7RkaDIaQURHKryNAiX6B2zPUfxglaMfN/q415xdVRuwdFAnBXLOgAcHC6GaFsnLrIGSLCPJzHzIDpFyjJWYefv/wgfP/xMVNn9M+OnbI2U5HfABxGt2raxSVwkjfaeLUoFTev2IhKTJjNXsus5H1+M42pK5nOfWdpXdeuSk7bujuaAmYapS7INkurhrbHgkeMLDl8xaNQSPHCaXbBVuKBGll5es9hcvEsyPFoG0pcKmjo0j8hoMLV4KQbGQJLiS2OEWUEcUM+lW2m48aGVlzvHwdG8fMjeuX9/6HgI3j7FiobILDHt5X+y6rpJvzaGwCmW7TxK4qk7bQ6XSndo5DC5pvztSMDqaCDIxh3BjmSfiZl1FjAqEpNLGfEluHjbtWwmK807i8qtFRX2FAPk/oF1vAzkeqz8pgHeFoCi9KjTWp4a9hVl40oI4bDoW1le791O53xJt4Mpy96Sqv4YEF4UcaibeInG628tl8Kig7EFY04FIjSNTVHfAXzQu1XBS0Vr4RqMclD1BPboLFp1QZAn3honxU0wefbuBaykeMy+ZXnLTQwqNOI8/GJh/KKwSP3ipKp1YAvf+h3ksZZw5/SvP95xx868rn1BYlsI0x+aj89jqS2lipAdzkdf292eKcCqjvyg7HMisv9P1GtpH27ZZcjA3A2ivA2UFsxWI95ylFLLtqdMJBfvEE1s3z+GYrHMvYddVsJkzZYCB87U0VK8wHvsGyzjppUtywJnJtDFrmK1V0WyCSSPdV7rWVkfh0PWKGLMcIiN35CkKZ1U2MchbnisoNTmet7S/rh58IiaH/pW2b6D+LZKfsrGUx4JF82SSUVHCheon4PlaeVLtMAfDkfzh8os4ERXsvJqt6mzKwV21gMgPK08pwOpzsr8mUvpL0FSL71NQ2WZ6JBxvLUKO3saGpeMfFvpaU6ExRWZltciHogMqgmHJy8gK9kO7AFgMExM94f5pG3kii3w1RK7NCGeAm8Kjrz6i3N/2qo0XGsfW5RrfxZJhpNhL9PwFLBwJ+o/RjxfQ8qC/SN3HGgqStxTukckR3terlU0Uh9FXOvVAGzY5UwjyVKOKdEe5h7KaIQFBDfqmnbkVP/0qnWAlhhrPDD3LbXAhYndVpRAcx2lsapJyL+P3JKwkxqU6WcNsw6drOY60UPrHLg+mjrVlGa5Ogu+fcUexyZT+VVxYTTVRKPVvIfXJs4oKJC1np6cjf321+1kDXd2LrqEgx/aF2I0YoUU1FNiWcDMXtDBYDMMSxaP+Ya2oqSv9W/s8Le/fKrgwdo1NgyYIfpREtuRKUgVx879US6GVcCDLoEwarJr/E84W9SFlJRQ2zkH0HJUsIPLVYSlJOXvuLMpK918m0g8WpG1t9mELCsODnn0JQTnXjD9x/Vl8bxXnEW3w52q7T+07AeMpQ86OY25GvSicwhgSgfxPY6WdGCNceMo/0dArAu9OLw4uebJNiCjqF7CE8vAIxP/IFNXQMcbVwimGygh7j1OaG14NQ+euMcflOyRUB6uKVXyV55JNkHiEh/F8tEUfPPRPFH7VdWoz5nbR+kp1tE/1qaCoNLTwxUfohwvgyyJmR67BlT94qJi5ron+FlYFJLVMznz9VMrKSSTUq7Sln5q1J75o3wwiwxl0CphFVIe3OBJ14ndetjRf3HxZCw1lGahfg5/IngHb3HFlRBhJ1GBxrXHBFTVXM2s3L9zn5rZ6JQ52fqvrDbQ/m3c9KU87Q2He6VFVleD1ZUbxjGd4T0m10xnV2b7QdIXhSsRvmhCK5RPYCLsQU2gf1pYQ1/r8FdDdeXxm7inPlV9dyK9I+KNCUZrNzD6y3Vdw8iS0tUxiU+v+w0LtNLTnqhGrJi237IS5dyw+r/PgyPIzKxLMVB6tc/fTewK1aNwEAFc0fCla2fTEwie6HHafR3X7ILkwJdtv2ZvhFGTLg56ZISlluZVjwWRZDol6yUii2TiOQxCpaKWyIwlAZcQSSrjKSQqb4WmxE3tcmOBiJII9FdCNtQi35p1vL+VfOE2XBChOzsevGaqhmLGwOu+vJmUg9Va2gob7MOW6Ml807y6whRuclevTFHY+s1jZjxys5Jw8SuNU54EIWhLayyonQ3w51rtpjhCjcb4esF7CepllKFxZPV1nksI0ZjgPSF8vgBrlXCKidR1g+nTAfsJrrY6pmn7z/cb3PI3sVgfRBkN/adB5Rymt/ZC1Zvxu6m6iEuFsTRKEqgN6xgNgotigpreX4xJ/RptMxFh7IotB2YRvepMvbFum6hUw4rMq0GD/EthRfGGLmCckuFXsdF1q2U6g6KtzNNK3a7wiBtQ2w6xGD2wNchVJTWuMxCAohztMRIDHYGYJ3DEIJ33KdcNnWaZEhO07L5ViGEkJOMdysh07wcRu4k9QHtydopkwKvaOxy3JQX3dtkbFryIUrO1Yt7OWBzXjI+ZIgXQpJBRkC4hL0Y/Q1UjBne2gAG+cAF9rTSo9xSdiThnSzGzjMwS9Zsrtsh23eVnEyGNmfcXFzHbGNcZqT0rKQfg1lbSVMfyo11Uf/duPqtVC1t60qj/kTdUl3U3pNLfckDFKt2kiDSTJo9dOw+u+a0WULSo36LOXIwkxxlNmTfgzJM3gMGkMcyQ82a+4XBslbKesArpTc2yr3/nBUBu4sOmOdJSM3HdiWOqk11nouNaR6xzh8G8Xb98/GnP0rKjiWGg/9U3YMij01oDt3aPCRb/X5yhpv/yBbdwXPF8+efuvejGzEWJrD+QLbrDR9r0ouuvRNfYdFzFVKcPYAaAa+ORaghNwRMOym+YJUKdxpUFyvoKHWFnIk5uqMu9PxEv5aUqhFGpB2P6+44dH6G4qy76VC+ISZSIGwsBsMKTQ7KyGPs1uz0onEP48wdwaZ1v3UCD21EU8jRyNZSuwe2uwO6hmoRZ6CPk+WLA7YDQDFuv5+yTyhqMEdNSiat7k9uQDVoHHl5Z6PH+d+Ezex+R77UHC3vV3/z1Bq5f4EbLraH4lPt+HBva1IkbSUsxvd05Z4f29nCF+dqYPhCOz1u1Nn6XQmXqsCGdM7aJxNZs16gZhGeM7Z3mcxsP/F9YeWemflkQULq9t28+lGZlg8zgzArP+XJaKJt+M3vnovWZb0RBtU948af2+9r+skt8l4+du8d06yT3sefx9fo/So0d/tZBNmi7+k186Ngk7JdsXM3ojQ91H+sv2RaGezHjwqNUw8txj2cOUoVfjjuGd0sQ0AJ5YFluDHWc69m2JdPQHPUARytrmifIBnPzZvOQ4w7n/FRnU3F4C/nUS9I4GheBJVfZoEWT4zubIVC7NfzozULPcYBU+Ae8CYy+MgA9pGc8xc/Iy9zR1/aXyI4qCmriKbLOZqaIWPgiq5E+Kz7Qjidx4E1tKWCOkKNAfDhvikezvdDneqw87/FXq0R9+GfSf9sDIbjHKaGXUJkBA47HTuODZu2J7ctpvj3VYl3Dl92LufkMJy17XBbe/os+W/HpdF+bHcCnQTc2DrveFb8oJRiJp1YyKliNuok9XbZZKSQBAX7D1ZdgsNXwQCvrGFDAcYFzjx2eEjdbjnayJ1ohwceQh58PkIb1I4H7uk/ODwCkzQx4fpJDKcNAzAyaWN/heQfyRxvwdp7shRmf1oIckwduFMaW1mi2xBfTOTmHz6pL1adHk7F8ToG3/0UELjP4E3ZFc/NDAT2kYSFrOTRM8lMGH8rCwUi+7Yf5RZzl7ejSrGoMBoMg1d/qqSSjX3Sz81TB8X56rkVLB/22Az/x6HhGLxTJem5NNhMv8OWEyhw6Vs3vjN7K43EKOkmDVnCqtY3UmWuR8EWQ7BsTlEp1i0ymOkJXynTBUwbEk+braYvvOrx6WZXVkALf1GF0hP9xSis7dFptYD0WLsotdsr9KrNuxs8am92453nZzGsZhnM7rdxlx1kzae3GYoA6Pa6qiI9TTNF0NIxmvbvPii6TZHOJUsyxcIoJHac88bagungSigRjazdhbFrssUKxB9oRa5m1m91GBqQVhg9mWbE8i/HVrk+SGlRrV3ZxIa9+2Ds6SWvzhvvaQtWkMC5/eBq4qv51byuljvI0umLpPO563OB9U9TLu+lsGULDyR+b5P3KYMKAxvzYAGAfeHsW2F1d2NOsGJe42t/x5J/wSOeUW4dylhGC8Eb67QXN2oG690CHNt6hM/Vq48KpXFkPkaRcGKBk8QgWb2rCId92hSkmoI8zRBnsY1DtW0GV9tm1VYLXUuepD+N6rcj4oM1PceHSopxQ9v5udra602KTtphhK8uBCMIm/YI3Bq3vlJ5iVAVuIFEK5oBwF0tYc1rvAKnluSILH+1XOaPbwMxT78NN08+CR2jQtNfY+TsS6KxqhpRBBpAOMTh/xI7Y6sj7l78CLtADqLIKUB4vWw97m2Qrhi2MrtvsT5u1MdiZg7Ds7FcATOr+29ltjy4sOOydnyU5sD0UXebqpq3poeZK69ZT10wE08ziYNPcAp+wUMWXA2pGpu40qBdPd+7uMELY1RQEaPKrAK1Z1UY2onCZwwZuJ9tQ3ElbHHvUsV6L1OFUxVcvS6u+bUVPIX1cjakXRrD/zJT1AWowE/GOVspNlUFoLSww+cJnT0RwEnnuo8ahJxOr8PxAqx2mslx3iL2UMVuY1qq/UQM6+UI5zCVn5kE0XqUTZtQL0mOWyZRmVeCHjt1xyS7Fh6tCJY87twiJtMd4YJrlsqwKnvNcVI/Kx/p0auh8lAzqHp/zbqrJUhfvuM9ikE4srpE9Fg886+DB9N+eluBAmqJpqIFI5//Ps5mtfpJSHor44KiozTQnDZBsDYJpnmZEpWUraQr6iE/YB845FLVwHLe/HsZ5CUrOeiiMpA7XQTMNaB1Qm3HwMERIXdJ5mZKaZO/B4YKRSH/kkaveFTXmoXe55wTZ2PIKdi2KibUwHZieV5+ES+rLtx1ubRwYr/dmK3LcJo2TOSNwt3WVi1PFh6nmPAMuF/uq6Yt5vtxVXIXuPbPIdjITQn/06h1CRwYbfVFkwWLu9E1jNCKCqDa8QnC3+uSx3CV9B5SDLp36GA+hv2naM8ux5/ToUGr0eg+onki42Q3ZOVtvWSm7CAidRXgxOHtrphvw1XfgmoEVWhK/fOONl8crD7vgyDIm3lOuegxZyyFiVvWNEzuyZb1FFxbECQWZVxMyTpG18k+lkfea4YWzaa/H9GRbqFTFLMtqg40+rGXU2VNb39xjNhIX5XmTtIADGtzqb69koYjYjJV8TNcnc6GBGoK82QrxelBw5TFq4eIG+It+nYz1Z6FietSrm1VlpCPSYkh76FXUiipXsxyT02c2c8fUiSrXU2B87qoUrMJgWjWyMmRwTkYusCiVHFqiJ3wmHA10umh/37pnYiqG/POVCnFEQxvPUvjqjiS/oUxTww5RRzOWjQKFj/2Z2okB2KR8EZ0K9XN+5pXUZz6WH2q0VeyOTP3yd5exPH5dhsdHTKsVM6NGhn3C2gUsSXDQkCzMsJH7ucFquwLhbNjyVwSbvFNnpOwxJ3K4tZJy57UQNsVUq79p0UeNjlHn3WkinVWrPVIECw3jf4tOyxxDhDAtHCeJZk5uPB/wei71GGxelJl0LFYsC/FSJZJ59ml28mrpPy6ovcNstAzZDTeEGV05ki4bps7Qj7HQLO+GyY2yVEKNeawVGSu4MRrGutelDCYxsMWn04N5CDRiOHjEfalCNqGEVP2yavcq3XSeDvQh2SFAl9bIf97wck25gLd4tMa5cdSPcqRNh0nSsdfGji8J9CRURhllbi6Jz97uQt7PQDZqjt7NUSkA/eXwcpfcOnP+6SqialhZ+vO7VlJbXyx7H2Q3zsdWdmD+Uj6dENT3wNRngtWBgT/F/fHGPNlH+3peh1e57ydrxkWrbDIyw910XAi5wYHwJaSCwBXbI3YuSe5yTE48GGuEFCSJTur7wrspd6sK+3UoTjkmTQypf+IMpDj0wsvXDbiN4aGDfHy5EHxJwAWTSQl3PZKQuoNEwuPBtHK65jWyJUIIsTF9q8ni87Ml2LZXj/npByP8rnpyhyyKI9LthHr5AdUzTaM1/ueRJ17JFL4rKBU3NjkDtaSTKg+uzndhnAxGwBK7Oef2ONCgYF6waKJOF+a25ZgIqlaNy9YKEtPmDMx+WGnschA5i3ijxeptwJ1XwD8vEWxWyySRPCryzH2/bvcibPjnDXkEFWrHS9rujION4sRtZ3wTSAWrV9w98845XXdFuKx48u80eBhBk8cyjLJ0Jcll2Oug/0830ynV0aR0Bu7XV5AZRlqk169EINocR4MGyrzjFZf3cBpEhdpU7AOGF6oet3QjfMw13aX9YspT2LqPMhP6n1gIDiO223WmbP6XYxH6q8mUf217V4GQ1UuzrfUtsqXiOLVGt5ZnNMqctt4w6D5x30oXc3/oZ7fQ5nJwyGU8/InfuLHv50aSoSZ6UEdH79Ya8A32QhNBvmgRjbenQjGZjv4sfxD9Ix7R8wnc9IYLIqJrA5w7FZhtE9pwMpVRRwbKj0JVmGz22F1IXRPNXpDUWfgzp0tQEZQpZd3r7s/pWcOLQd6HvNzKwm22pHuwLsOhuehrCQeWK0Acd+wvmpvBLjfEWISPNlNlYpIkPt94o5VNbhSXeT5nC0MHet0k99wIFoOmQ4M3P/0QI+5FDV7ITI9ttmRxWpTFrGRnRLc26l6SjBD6Hj/jELwIOh5wKftuOGVDz74YPHQ+EOnHO+DOHR+1SjNXwb5AeHzExPlqB8QiWInk4fOyTYFJ6jOevcqZ9xsC4l7jfxCpDLMjqcbuUnSTrLcsKpIjK6XgJPtlf69097erOBA4PDNfT08yErVZYp+O/8pjYuYbViodPWohfkZpurHfbDNV0zc6ke92UnTTHc3apyeTUWI2OrvMrtpOo1pz3KSFbP4KDbhoASeACxnjzMVJQO/9ai/MRXrQQD82RZbq4OybS1TTySpGjwJgNlWCT7a9vd9WBqJIgaRBpfwqoU4zuIGObcWK2SJTw+552EjbptoLNPqmnAvC0eW3076QsrDrp5oMI+v6A0yl5UoEZ6n1SriQ+iDl6bfiCz5ce/guDfXAi+nH8dg7tf261N+4VxbpVp4TqnLI4jAOT+Pt+HmKVSlqMhcGYOtrkLlPYlesUWchdry6AVwfVu+nEmT3yW+ccc5vX02D6vund5TnD+tMASd4Wo7Oj1hrJVXUPnONc3ysjlkrIWKZnVokAycu1AdVGzy/2ZdKC0pVbFoXw8qUTNCYJhhBq8rCZemPldwScKM4rmjPKOPeR2TnHhAVpoyTbA6TqQgyBw0Cgg2BO52EmChV0l0FOvOSjNScRblejTMzUT15JuDSSZaCcO3nFKqMd4kJR6QhxuN5Il7hi+NhT9EVMgn5/tYQONiMzlG3r65fEnkrVuEq4Bxj/X+rCxxbQ3QJfTUbQEOo//2fLX/0QCD2fUaeqnZocci0W6w9n+DCXFEB33W7gXzSKKkmVQ5MqzEgWOfqLhO46NivFAwEGTUEU1IVITYbk9oVVnn2cb1gNflvV2keJQpCE4KEUmU1CWJv2XzCVpLq//v+owTQZ3V9L5WRQM2BvkoMmmYrM6ZS4Z80W+f7Xwbsngt+TieCm76uudi1Vv/lEqiXxPdXjCVkAyp0mj7AYOu0xpcfoZG5Tjal74qOa+Rh2UHa8ChVQVaS/maeN7QBAPmY4Ob7GTw7DhYqBsxgDqzSG+KgUxIcLTKbsHpUTnqXMeyNMnLoFcdsKrThZgEWctgZAEhLlaOUVBEYWm5FDrb5sR21PMIJDJ2UAnD3rK226qzcDpHMIInlmdCelyBaSi5ZzTYDnZec2/BvHMp1VTVPoz9HRlF+cLltM/+U54OoiYVpSFo0FntyPzePh0iHCLQAsml5+xP3ZUlp40iICZygVSgSe5POTLHs//IPA4clLuh/wPYjNwwFm1Obtyh8GkkMF3Jpvf6WBFbMshFjml8x3ggpxXT8bOg6Mkak4mAupOyEgZZqboIdGraDPWSRiNaGGGpTesaOim3yJFNRKPxpOjTW4f2G7ksFOFW9UaMWNdATLY2RcmVvKZPr53CY0+9UKrzWwIc0DHwOQAldHqfltPgumO5W2MJsVHNje8asCpkWeK8vu6DjvVTZsLLMPDxLkNj5BFwBSHuSmtmvbAYXr4VjeOFkiRRepRIA4fG9sNJp6W6tJ76asIPMrPFPYKmDXlAacbu9xFR6cEaj5zTEBNJka+G2D9pb3VLKPEbNx4IFD8t5hJdSVCqU3R2Pn5WYVlzMSxV6z/Eo+8BMOoIdVqzhVBni29EquPePDiBHkzQzU7weQFmDlzezKGEa+sWYQFJg4Qj1ymfDU+ysWZ7cRyVHwPvs6cu7x6iANGKig5kSmNaP+GRLjgf6h919qtk2mu7RMenaSRG/ji/aHqdLOAnK3H3TvYZaIXAd30V1WltNaf5hyExJr4hNEBREFM9DJUk4eapROaW2HsryaOltkw+0pw3rmk/v7VX3cvD3FbDVVM9nW4nqQM7Ux+/4FI24Din/2tHI+Jl9P/jHHpSEooocjU3nf6dhPbN/ObXaYdcoGtTLUlBb8QHGiO4+fdla9273plJcYJkA8wBhbcM8JoDpytydeT9zPELqIY4JEHYxW4JmYJdIhno9FKIkTGhNBds/ZMgNleJ1e3O2kGiEUIy8JBj9Mjbl3Gla8bM3mgYKOGLJlPbaLWnuZfaZl5NY/xb7L1f+4kD0NgSgn629m3H4d4bJWmYYE8PcHhhV53IShp2SCBX74sHt+Uye2eAJwI94YFMNq9D87jGyW6C889ofX76JS3Kz873Okd5UVHeqrcuX8tzlK//bWd67RwPNnGib+iFFyfZG0tPaaXUwMQxKbSALR7bLVre1Omi6zi/DRFQ8+BruTTGU+BBTgQw83NzfGtU/De7HppqXkwgrOOatuyXCVS2yyWDhnykhqI+G2Vgq60wp63bkussNLthOF8bF0Zxj93v69DJvIVBajRrRwnxrB7a79dkd0vwv14MK+GQuBM2Dd93/l61LGZgbX4IX7kMistLVhscbppkz10Zr1VvlrH+9BzJf5wDX6IUfDWySFEFme9O5QWEpbvN79S7JuBfbml5VP6NfPxhjNBB77tF6iv5pBHLYEt/HPMHHclHaVSzx6E9UYvbge4DXgIH6dI8O3C59IZiBvRqT/dn9twc0zK9JaUKb1sB/s4NQm6poXF07aNV0xtMhWSHqwrmIy5g0ACyHeUQaYOruFIec1gDSLq1U9NjtFBdxuI3s3vFQGqesRLOqFMUFuMnhVCjdTOltmJR46dsy4L5GvyOaKgnbdmYLovOU0vcuqP6oW3ks4g4tizfWK6B4wXOHoyr67zYVXY5tUvke2FvMwuSWL/uOg2p8WRUmIqduTv4PZyfAZS5WU/jvLDlDLTs6Q9CDiep51P3ff+1yThh+B/0XmB9kfLLgbZF8WCzVS9wB4rQVVaV9xMUgS6xirtzPGeMuoPPwWGeMtjo8dVwUlf31oH+RfnHCOhPPL3gfkSuK2/yeAcLFYqGj63NL6P/zrDEwxITHnG/PD5nKCJfxfqkHwucgdTcCfhhs4fD8kYkFLZcso91MzN2DWfgKIsb8bmaMe4lf/TxGjL9kXvYw8Dl1EERn8V5W6WXRjcjU/pUA6uCDT0mEJBkoV6C/+ha5L0e2vOsdvQRsjEYYuZidYVH4j0VurAdEQfvo66MUjyUsmxhUTW+XGNKuOzK7gw0EfMsy5es58Ug5PzxMHpmjCEeWetZvWHuqeTfcKtHgPOPBx2zhcK4cbXyf8OEi/WQIMj1d90WHF2QdzET5KP+NI7TPFt4lwNWcYVoBQjfiQ47T8dFWIxO6Gjw0RFeY01sDcFMTosCwbFMhMmtJX0Ea/KDiAvpc3MkQ7dgI/WTviOrwFGtZ96WuSTKxuhUjxst7XfELGKC/7hyM6A9Y23B3pBsM/WVd0DiSg6C0kI5FX6Ltg6Vk2SCth84Ed12avFb1Du1RAf/3kcPCiFWM29mR6nFsEI3ItYGof4SDRqBs7OT/iGHLcs9Xw9o0LdEIWzrfUBYV1HcriOnSfOcFLT1uH5ePfkz5aKWucRjObNCMCI7iOVtviZkzg/PKHEkKuQ9AKjM/2OefLedcbIxW1Gm/VT4+/FWwIeNyHoT+3PV1tkXDBVo2UPId601ygVpN+yXb+x/dN0vkBqaYuugAiu7tDz4uiAmORLjPgjQRjN54Wcznm7w4MjaTSIeS0y48mYxCC0ldblZqZwTwua07NQI7VnqPrfImz/H4zL4KhH00GSb+pl3KnrnHDdRSBPYEoT3zFRCMSxKnwtrX/BDlYmX5LvpUEinJboAmBC1CVO6a2Oq9iPvtTX8CM0LWz59zTnXa9VLjgrxMhrhnCF4xMkEB9oXBlZIj+oVGWzSpoNlVC4p0Ekvvfk/nfHEpXsqJnyTfkdLd1aRSuelhU/hg2B2Gx7QnlsL8wHn0HjUaxuz2GSaM9kCLC5UC1zCeZFlnMOBfZxFOOFCJKwRaSSnuCKbzJimg2Dc1M7ZCvIgsrLxhJazbMzLjP1bNfdZQIHtXX0lH14jKKsl2KZsKDqBBQUvvWmpa60Nkc2NDpTkpnagI7PMaS9cpg9aMQmxq6EF3ZCBPNi3ToTlyvj8umqAsY3vUbTbEOGI43rgubpVEUpFLMaMt+mvkQGkG1mHBHp6APHQd3CB1aR4tTZmlArAT4En45Tbx6GVnIJ7Y0MhOu7VRJe7N+whUGfaUUvmCulgc4nDMLzz2DTCZyPrZEH+5+7MwMuFu2vay6/sO0VW5sBhtXj+WbE7B0t+zorRO1xW19UMS80BuqeNXssT7daEHM8RNNWeLqjaIe0+Vs1xGVDeuCoJBR/QYAAPmscc5Hf6ox4oktguKFgHgbs5FXMO8vt0CLR1a2Xwi+OlXi7RO9xsnOiVe6ZP7cU9avJhF0fHK0V088FlgvM4jvkX0RuZQ65fDUq4NJZG9ffvjG8ZY4bT8P1Bq0oDmEGWH9R2GccdYuJRCYAej2qhlWM8aSEJGZawLVvEEVfc6YnWfM4BI8fYNxoavY6FH5aXRr/pEbG8N6rHPxJ2h3TMyjA0f9ylTImWlyhbOJg65GHliUbhQkTFfDRfWMRDQHE2FPcUP9Hk+O/q6JfCWPI7S0+RkU5jiv+HLXgSickTSqKBLy5qzhh3+gtu3BAGDCo667wNVNLJVSHfpNoNV/XFIjkiDuekuP6bOb6IhCR7NRzMjB3WB8x1D2ERN5ao40jv60Ylf/O4QKO0w/k0BxZ/Ax7bpq2KWSXD9vVcb29Vrt3qHMMeF4jEQ1GoDxA3zf4KFxfKAfpmziD1G1PLrruGqQn3k0evy168CBgjJg/bl0arB4NfG3TIojmUhRdMOXvy8fXqCeJw56nv1esqV5rFECrU6gWGMYH7gFC0Up1AHaQ7tRlf+fD9I3l6HDuZEcoD5J0/04xog/t9TQwhdlCVN2Kd6L1NAde9gVkzOYNRPx5wdfjQhpbiz8A/OiitxU9KP6WRC1ow+OoibQwJK3c5hSKaUNMvKDpV0JU83hiMgK1D+CChQlSxq0PmOq4F7olkTZmo2bNFzY8hAmm9rG11oOR+Om/wAQ58g6LhsnOlYfcobGT2xprvabQx94ro25elotZdUT9+mlFrE2NvrcYqeXQah80YK4+kljjcFmd6dHzfdrifv79neNQ/eu6+kmPfloTYekpAZYzxP/6ErleyyRUGkYhK8n89YWnw7gP48mAYfFCzTjG8WRzBno8h0+CeDEXhEDxW5f6ovlrjNJiU0U9jdkNudwSPZ4f6GiQmdbpL+QQFf7LCObj/wDKAjua0EnkH4o6ESxuMtPopZ3X/ac5Ar/5hPNFOTklu3LP/hxkuXM3uRKl4V2A4XaueizUqUh8Vgjx9W4y0ptDlpYfRIfh1dlxzy8NPPDdJxd6H9WtOGhMvezQLNvy6H6mP21v96iITIy8Y7be2hzfRCjxsgh5VkVIAvLK19a1VJ1yhBaBgOPV9TaNEGdZSx093TbcRgcZLNjS3g31YDZpFcdmUwn3bv+i9VzAiU6V086C1Xgk44lPZJeniklRkr8LPGtPUQ5CHyfVNjY7JTjx2fpuoBgcCPASdPEtZerjT7alHVRc7EUPywHVPbNbAYaCEVT3Dk23q73dLi9kCUgHiBP/SMfylZIXLYnE59p5TkdzchN+c53GRWLgyXlvgSstu1VxCzmWtIU/XzmrHgBgu35aeDYslb4oQf3IiufAqDedkbPm4r4mNBm2xlUavOb37cmKuV86QbuRzLjcXOnOjcfthxCjvkQPidzQEZ93UKolPQUs5jXbjcRce1xXbVOQGV2YFRhiE+W024g+x0tGoXpBmjLutv5TVNeRrpaWtldDNpgKqOgvr4k7V0vuCbuUOj24s4oxS7clHoQpFTXKsPimH5MYBnOUU+LFhHdXVePk6Vp7W20/GFrEdfD3TWOyrgMNGkfdSYb/KlpjGYAmeVw0XPhOnkZYVbd01HZQ63Xi01P4FWwySqXgei8Kqceu5Rod6CJU3aOxsOQCM9Y2rxABDtTjxJ+AoCvkTv/kL7piFypF8Ef2srbaz18UrRyGxB//nG6POdrRBOQR3hNhhL0Ukv/RBVul6INkAI/xJ29q8Oj4sq/9ndrpyu0CV1STgnGuNvOrfVcuAIZGo6jauJ4YAZbQ8ltWaoF77nQEvMTwo+LBaj3SHx4V0eG2EVeq1pmHZ5CjJl8aMrBkDBvRKajqG6BJe7UZEBQDA0JCDIYU8dighDYNtcnnRyvMAoF0V9j5pQ0XDIF/NpL46GAfrSiiNXmD3XCvxbZu/yifAByS18olg2u0FORVzUrQD7IdF7SZBOewuXlJrgyKryB9yXSwnSWaKkqti9OWwBLvAeC6N2BnXpt3IAdZrquNliIcxtaJKddYopaah/D5P0eQ0zWqqdwMrEK91NdM5WRQM9LzCyWkQ3Fp1sxcicAByKvJlbXFE0donjv9HO/YhdoteYbHPf6BTWEWjsLhAYqXC1CgGthgYVscxaEPBetzydy0BGf12jNhA/1Oc0APeAfQ1pTLXSQ+cmEi/R7qLkGjZGS1Scs1YwaVWo89boPUaxeOnPLYbQk+IR/KZkBAqAkX7F3e+rAznQPXzlFt3WBQzuy0AblstCtkSJkYhvHcuwDno1o5NkhiTaoMb5DLH4IUmLiYZ7lWp020I8e6DWGdeh4HEN7ij3A8Xeva+QZ7b17dw9zGm4CsYMMwTiLBnmaRj3CbBjNMZGbq7x5I5eaNqV5cQsR2Mn/746FZlo1rzzFCmKpkiOojWgJ4kWJIP9wkE4+QrqfDGEzETKRv5j8QzF6ISOXXa4qK2tUjWXsZ2sns05+yLpkrZLjZ2FZUPYhXN2mioyIEs+KjdACtgH5nMPVInLpPAxda+usSU28RiDwMlD5YBgoRM+1z5ep3pGWvHYtthPgJIDmoIE0mLO4EOGQHv3BynBNjgim0wMcOtG/XADg916MxuyXV6ymnAolZkyZ9rSRjUjcSaGZru0U3KRuJ1Tnc8+Mk0LVdsX0dYrL6+TPPK9OnWEqSh3zEw6lU+0TOznAY3pLrmJSvfbDkmImvhWozFrjUCb8I6uiTr8ORBiLYQr0eakaumTLO7R1PfGgItlH27cL7npTWFIr2qXVIe0OUlJruY1cXM2DqlSmV82gFROXIoL7oxtVpP7xMyjiVp1VZZN84LhEZhnndTmuel7aPc8tgkXs4tZAMzOjS283opyQR57jg8W+SB54XmOb91LZ/iHcVnyAKYulk88sAxNsKqLuh27SWioHfh+5I0KvtdL85uMygkhdo9NsMc83xoOYlcKDIjud5zQsPH8Mb2z6KK6tFOqXb1pf1WHXs8A9tVAXvZag9j3VzCZF3m0ZQTEqpNeAs6UEqNUlOsQ6mrIQzKXORz8VFycBxzZpi83bA7HXJyDvA3XJvsY66f9vkoRWT7y3v1w69c+pmg/YKbufbrT+FMbjjLa5aDrGEN5zsVDjj0gxIrzZm8am11XoPCCXCbgsNeW4JgmDrpto+8YtvPmPNCOox5aHwUrIrqnOQBpM3vb1BTmntmR9gjmM3DCvQt8/OQNtwDHp2E2SXMj2sKcLnnAvPxkhpa10wM8l0Nq4LCSIazCi4kI2ADYQZ/mHoRLa5sI9MoKxafNfSNenuqvJpS9SsVp5rHHIxejcjt8+SMYxV/PKdFpxL5V87bPX3la9SZfS6klk+t2m4SAxjpk6Kh5gDfRTT6mKDWkH5wYyG7J63ko/5m4UyypY7nHuf9MYuc59Zc9BOqR6Jmvzux8rwdfARzHSZY/qH6jndfCEYlibJ+60ZTUEtfg13uZccUj4sJk5WS/lv/t6bdYM/pnRWugytIZVedLUhTcKzL4LvD71dFy9tOvQNZ/N4dXlMItNr9aOGJb1xBGf/LR7PDn/IZKAzFdg6Il8DtQMlPdZ4XAr8eFRp46eL59zOP/4fi6pt6EtRveLxH9ZHTrsape+TV70NFWm8f0jEwf+D6cnC4Do6cXPRkpOPpiKPo4DoIX6hfYpJAZfW2zJdvbtapVMB0lPDJtLELipx9RubaD0/vxrW55FMWZ5Cbo3mVVWHEc23arFhj1+SsfXNZg1sLjlb7wfjNFaF7WHB95roF/9zD2gGeDunEIb5qwnMa8pMdrriHROVq2jR8rPalujnnFh6sUPbYuXUFW/wK2dXY7cd1u6LZ+cBOH5/ZlPtRYitdYFO1LRF5q7XbBhFb0raXq0UFzHTvqYe6IWhguWE1jdimyzWI+Ryt/diLqTmQcN+d59a8cTLCEoNUnktulqdE1SrzJ5hed4S8Ie5i0tn+ZlwqCnlyL4f8lNIdWFWFXkQ6W1a+g2pMaUHhRCl3e6N049xmhRml0aoLlk3u4iDpfUA9FzDVlI25MQq2aBkDwvZgcAXbapnURaLGVAaOvhU8VQgQFhRXPLJ4N/g9wUa+egSgx6OS6ynEjqN2aNxMFMRjlCDZA+xCVM19Bt82Gt0xZR2zuvnSlofbrNAWpHZ974cERMN6QDgAb8xtFW6sxSvMJM++2HdH+ceSgwaa3sjTuGELN7qyfOPraPFJi6rpV3d4W0pWpnSx8fIvAmAasrnjWJ6F7aq1bFVV1J+GDFmbk4wzXQS/xZ1urnT0jLbpTjZx2Tag6DXq/et6ZgzqiCgjOEllUN1ANaqT+JownR5qzcD3u4NloJ2O8SISdEuKth9lSQa9pOvqq2oVicDVGFYLzcPVGdaqU9sdk7ajhmwygEzqFDrlL1NIWZOGcKrDBeBpXQg6jm6EnCoJEoB21lDK4tAMJt1q/y43S8quyAh0j2rqHsWknDF/T0kgy9MD4gqdYt2eYFaw966Q1PlD3ywyJFMmQfshgqCMLvI+0TvxdvV35xoyjqx6aCtGwDQWdRNa/n4jqjeqDuPM2vhpntBhb2ztyauCKh+qD4kOAtRMPc/38VjNVUblLHn9xmh1oh6YfHx3Wo2Y2crdBWSt+UPGigJe76bsOwBXJn+X9EB/dF1RorcBRo6envtR00skKHIl5aMnFMGCv1gRHHnd9wtc9zVG99kIoDuUsPpQjGWvZ+n4CUW10bbjcTP0Yxu1/ihblQl/a5pNMyUSIsjKVun0igtd1BRDS50D+l8iwZd4BNqnA6GnN8QzUExugVMnbbLk3k3uwUxSt3/zGil36cOZdNCGDl2lOFq8JZ4kjA8/zGCliWtXWGyJ/QOHZQ/m1+l+jghCMkerOuGDlrvXpdDKdMVeEa+Fbrb5DC7Tu0NglIMDyNaheF8DmeZCEGVnovwr+X1TvRUXQHrztekCRQRbTRcqQqTub+lf9uGuQ+TrJxXuPv320/KEbvkLnJ+4m3qn+p5oTa652RxcadO781OTBzRnYVNJu2y1e1keWbeXbqd2c8RNoxLoW96841iZBNw4QcoIvSceglItSVOuVXEuOkBHrzR4cwsVzFg/AKlg1xhoV5UxLR9G8yUCRCULXL66ZFFopZ4wTRl349yl4YvDpYM/V9t+rxaz/L8AQiolqXfDywl5+Ki7lMxZ9pYmBaCXQTSxABmyxhkU9NXWO5PBEVes26iZCjkAa9+iPK3A8vj40FUJj2TuonOr/3PFCfAd2qZOT6pzBUO5+HcEa01oXIyaiz52+bM0s46Q+naAzOn2HMTwD3svBn7ygS0N7TJQYwJ6BEC/Dl6tWwWDjIRcnE1/aNyhTbKBtRTnUJyy3SIDVQ1jdIQ64Sa8p1sRZheETAdMSYfr436Ux5vFy+PQMIr0m1TsXKrKXeZd6iKKbhc7kIrewSrrZjAAPPs+Ujb2DNON5KlA/V589PtXe3sDn6KGfdF9cnc/IvnyIn4tjeSl07M+nAoG24hgb7wguWv47qZA1MTDTKK2yF4LTnOVuLXivGg1FiZXviLmoN184md+KzltwnloaAwuu1aWsil9yCTMlE8KM1Eae/O83YCiBJTmSgV9XNEYb4iWL8NXtjxvYDXn7TgKznO1+G2lK0ZT6krOmMaXjanKkrpkYLQ7ZLfBT17uKmeV2JZjSnAh+P/7qmDZHRYjtP2FBgiC8nQNOXMQWF8TIsC8GpBScDYsy/+2BPnc9Zqx4ELCtmSvtmrwEosoB0VVOtr3V7TiwUW0OB6906qLU5yF6WfLS6O+NMSuyhEdUZ6rkz3gb5lhmk4/3e+oC3TDqaQzlVes+Q139os2P+nYi3xz4K56vAO89t3TVfeQckcmBR7FEhVmR0WWgyH9VTkm9WkydMfzMgkj5jxDnAVO9Hpw9aerNqatxmCWNqN0etii003TUxEaLzW5WCLHWkd/uDgnx+RQ6inbt+xQx6kd/mf1akRk9zlHRyBT1x4XaLwz0pz3yE+tn2M81WGhdADgYSM+ayhZ/ZLXCMsAFoT11HlH7LPc8humUDWZnqrYr3sZYt5J2wqFLln5fqV8u5p7rcApnjIEMr9FfiZmr1ailtro7bhqPlWLFcWi2tuY3aR5qqepdfbI0WSPFVeBjji5A0tKjIJRfyzAaX+X+BIjyyvX+LTeg9O2t6MzSvlpoLRflcwS9WixYY+3Kc9W2L2vcvwKWaiS01QeSDXXQm2xp4eoE079tXTak6I+vBhqlisaqUTna1PtVlW2ROTXoaTVIo9kXI2TmwQjHRkfbVHYtCwGHGBQuJzKJzKdnLMoAkGZt8xEQOI/vHh91kdx2UVEyhbphTPwcmEQZetAerRYaArzxY84UP6mYDKOhVfQ1ajz2IcSpfSWJ0n0AE6+flkjXd8xTx3NozBkhZICDno4qeIT4zaiRYg2AY0zzEIRONFNDIUomEDpCJDn8Cj52wPH0NOjKBJVFrzcBgID5N7AwLkSi1gpMoUkOwQK76PyO/7eZjBYm5uTbVINB86deX6tOHJk7iSVrj/ESKeIno+u/2sP5r60Vyen6SkF9aVC/KwaIi8qWeLj4OvN7NHqgL7tQ1uta3xpfH0gx8aJZ4gR1LhHawex2JrSeWbZ+c7zscP40wNRjGItp2aIjCjYbwDoqBY4oFgZXVSFJBfW0ZJ9IQwOpmWBbnyniwTiVeD54w1L4tZcGIuD24GL2OSdn/Jcw7HIuBos+lHyVpMxU0ZGEROM+q2Rc5OcgaEdcyVkxxDUheKcUMLwhc706+ISuvtVsHIs3qswTLFcehVC2gi9RdkAk3nUrDpEihitHZxXEYOe0OyVLPRtJXzNzGelWshztvtxpmWrYDJSUDSQR1C2zS5fYXjt/OtRBE3DWQFgDdqg/3gwoT6mFOMnVWBb7qpX95cOGOoB79l8LMKEZKQlzx+b0lfZDKWg9NtmgqIwtZVns+YBNeBTZbTb66Pk9SSizv7dckIDwKdqWDakCp1hKMGlbnGhXJFI7EEGmuw8kHQRBVZkTdH4bWxS2z1sKQJcMEAcF+TYegGqmgozxUZhAIkkHYwBlYDqdFVWnIt09STUTaV+/Y2CXSPcExBc1NAjfNwefoShcZ/ySCQrxyEaprzTQjzSGGMkj2p5xl0hOItycts20zZpOMWX6AH08chc6ow8YxsKHsQ8UsGYBBgFhcUuMKmEAVoeGcOFgkLE4DJ1J1vTBhoCUjnBZSnVYrCDIQYqWXaORsuzzbpU2yX5ZhrI2CYs6XE4EegR8I8UFGwCu/mgNVumwC/WRVz28t2PFeEDd93NZJYxF2afaeCns6Pxr/UtZcli5/osP16cWMiOmVPVPsXrSqtp5zYs0PAjGd9HRwU6BfESg3E0pmmTwMOrZr3bnCVWWFuNw8Smb0OTx6MAdmKRsg6Tb3EO+yKFYU9YjugzW8aLG7rs34RqQEbHUjVUZcZIgnNTPCDGPBMIoMoiPy0u45POFkc7C6M+QtqJQJ/LZs8hw1weSVW/SCPqOaUcGcdahM92dbC6kNtEBshaHFRPyhwd/DuoP8idFujSOPDG0eJSjWpY1GG0rc8/SZhKVGWPOB6aFjPR0EyZ/KrotxVLIdC3AWd/TpFEq0UH+CrzZZfjb7H7DJk+tEAnbiqXtagIdfTY0i2ricKx6vq5a084F6P9g4T/JGonouZj7jI/9GZaYUmJwrKlA0O5OmFAxJmCBbgOGn84AcvwV4x8JgsFD8x+FlRv27rA2Zki9goaCDpQ1/xsEyFmwxOsFeLaf9QevjpemtsJIU2bh+HnhY90nnzDJlIU3dANNcwPFs91+bQ1lMFTkMSe3s0PurE+5JDQ2m/gMJsbJF/AQ91ohSY+igs1LzRrMDnelHTKESJJMn5e+KgieuKm3byEYtifFoCIQIs2vkQ59qkd+7UcgVVuAMWUV3tbrVbKTQurmrRcQV9q3HSAU4bupeakyKsyM/+FoMYWYWmnj0wMbexNlJX4Izn1R/XoOicwObJ7gPZqJdbkq+U5Uvy32TZmXlZg06OaWUu7wFbu/C48Q/Eo9qX4rvlJ7GnCOlO7t+RmpC4QfCsXOdUhFP7wjjKfPRFap7HJOebgKuhe0424nMD8UtEkXIFUvgHdDu/Nhv5HHPtKS81hsme8XBjFFnIlHPdeDC6XQdnSzqN0+DYufCdUDtXf9l/I4rcWYI/TJfWDkQLlW0cvcOW2i82859jXPNOVG1OCjbZIysfp3vKdv+PoCyowBZASfFGQ377xyuz4+n+xIUjCfpu42jD9KWwTXRKn+Fw0W+FizOynxqI0rE/9aKgl1PdZ0Jk1TJHNkPlLheVXFBmCGK5G+HNMjtpTRsEOCnmxbbAyfxjV30rYtTgbZg8Mt/NHU5Q6HYx3hJkHZ1PL37ms8syBJt2ZJaGib+3A6HbCxZRPZiWq5nG/N/4lLSp6Og9Ihrzn7ng/UmnyvgKRMDdPecbbHHGberD65PyGRXfd0XEJrbPyYQjDQ+1oirJ7POxJWbWuR7MZeZ6nv3H+/6q/9s4rE4Ms2sSr7Pi9ESOzqYu9IKX83HqKcagpUfPAY7A8vZXnSlg7X4EQ25nSvZwzisWgwmRBqxOta1GIzrDyB1GeATrxGtyShQuYprqr3BHPW6KKHjsaoOjVOhHNybisnjyE7ofL62ujbLIVyP/36ovtRBwGFaNQsgfgkWekxec1aq6/Bwl1lZtftUfuTezFCUgMPH9JTVStcup2+zpRxtltO7B7cp6+ftAw4MEQ1D5Z7TtvcIUgeceY82ghAG9RIf1i2k0RyseQMn/DEhiUp8NFFmqFLktGaqCnQE6N3G3u4tYYTgL5rprar5EezkxPeog4LKP1oVeVJDK9BIYIFF3NKCVq3TmH1TrRDQNLMfbyvU58ZTueLRkMqRUt1y+P10ZnYNJ949aHreWJtW4E0xtHnjbXgWYbVA5L8BVAYi0EZeiCu9h/DQUp+lS+KElGWLfayOY3Q9uKcnmhgV/7hw7b4erL7pP34LtQ+d8WRL863FTUsT1neyvMhB6kmS0DqJqsWSSvjFotvnVRmEqd3kBJPS80W965SgddDlamk2oJHmo5w2DYhU8qdNSOrgVbyxLiDlWM9rV7BCkWXDQuAtjGjsVxPG1wLptu0Bp7vtz3a1y8ZTWdTNQacZrHGTIOJlqymGeaQkUlphWOyF3s56U+iVGBm6866Vn/LzNOvzGLYFeYuPpxY5QpGUuKZRGvhgDbAwKsTJjrsoVdTrd9ktRzAKjOFvnIqwD57DcXWEk4dv6tLEIH+oeqfLwmyeAjkCJsmTGYu5DL4HcwN2snXRnEgeBQLWCzl6m4k3nn5LpEkho78oGtk1/X4TnvQvBGaywjkWlyROfiPlwUZxYchPdMQwmHXHJzu1BaQMUWCMiCYYXP7sySc1Ig6/yEdXL55XAwByYIBXH1pzItvK5FORSH/HL5ujhgBC28Xqqp7AJBEiboxIcRimXI4al7KkbkT8I74eWZSCQqb+EwawRVf86RPDfFM2Gqsjyz90zj3aftmGCrwsSa+11AJHkum/v2Z10eV1s1ONRiQoGp6TJCO2hc/St4D5zgLSuDl3ynlUyZE29Xb2ilaJhkEnU2fVa2mvoTfez55jV/2CZ/XUNrQ9zdgd5UTceeEK1GLhpRLo2pv9ywWRJKYAyN4poJmmDMYfNKvT79bsfhSZL6xA77EcM/o69ztJWHrOtUJsaaGUj+YlwA0vLcvnMPnvbGtu+DArY4GUtbAhIz3/yO0GboNgWoJixxJxfAJlBXMQ0Q61DGZz9UwQA+p9HO7ny5mFPzLphPe90Uc5l+bIMgdz9ufZWnDRcncUMk+o81Vdr4PHZ73OG3efjsHiOIPEXCQv5536UiCAbUn06uySv4GhR082SSsDHc8GsoKMhBH01Q4yI0ZJkgMnwMSuSWMI+JQgMxUd2vpZypXoLMT/K5Mzgf48YeWa+CfejVcJRDuqeLK+L6sCXhrli0WAB45QeVXNAATh7uvRNEllJ+o9ARLurwnn6Ofnf+uwtp1HDzL4inRrjVW/SK4TAbuuvb/SbhOc6zix5vf3IKeH78yV1a4mP/CmIPnlRz01/VmQs63T7dF46e3KNfq9vA46QsFfrD46/lKAf0v/ePOBGhd85Ts0UyojKfoR14TKZiL/xzWuVmGPVkxOS99c+vt7PHJ+3lqVAjCm3AB33sd2tyIolzLPnbuXRMDkuCEeJnhUMyPyUSTrfBiJw/rocBJi2doAB7EPOO2Csb0eaeldHR6d6r3d30tKbCb/qwefULW0TN8FyIUVjNQTCblxRNnNL8YPmuud61V4MVWH5D5t2r7fFUcaVMK0OC73SDKCOEH4m9O79CmK6bKKEbVZqwfKbfeNuHKaHQkJZS/ehPJUq8lJ1TTZG6HpsUcZVvNi/WndzYVljOGkUQBG8jRO4nqEM+jVgV3GQsVCkndmsdkf1E0rd1CoHjlpCp5rYbP/NxaHfX8f7RXTS0TLo5TUoWB1NknoF4ccpxcMbGws6V1l29cT7vvwVteeOkWudWEAjdhm5XfSie9qts0xoza8RZBJ80b/d01j7/yEZAZkkiflFG2GF85spm3UalPouKN4ofFRC06jFGORTJkg1RL3kjuv8GG6B5bQxPvf41gJQoQ6w0DnJAIYGgI+fB52VxXp5VWSlCx387N6vknzKU+PiUfairK2f5LCyGg56aF9TpGvUXymnlNahUWd/8qaD1iRpE+ERCe530imBIX+l/YjyETghB3sd1Ui1M7A9Tq7aa2hab+ZzVuCR+Ugzejs8BvTA3jJMnatyxlkkCLzRWkpHr4ApukxlEK2po7iYlgZsx8w4hUOEfduyzSiHGCl077Lzh8bLa9+esXWt5gUPqYw44PL3pQg9KFD6kC7pFH13hIJgQGnQJJSVwkGL0kWrXpn4UBw6UywheDfBT6Ryzqw5z7kYv5XSkrkv5kQsCf6pDH61jTeZRFNrGWzrOK4rtzhFktTzMmIdEbhWMFbg8LVVvfgiSmsy0/mSWjcvLA5EH0Oi/rosrlV0JjZFAM4gIhFJT8DzsxkBNL6DHzBwgl100h2nZ+wChZg2YLnK1JEj+ZJ7BhI+XL/uhyQq5YiodtYnBekR5NG40GZaQryePwZTee6YmwyQeovPQyP1Fti4Ew/dasMjHD41T4TRXH9q2A8dlEvHgIoTAd/U9lI8t0uYxBjV9Pgx3wSVgv7dY2ed/OthTDJQWfZpEU1G46CkWTfp7m9pKpdeA8F3mKvy8R/L9NFxO63kqPvkwZe7/J7R6BbQzwDBZyYD/UsUYXtKPPmeCz3Em7htL7Oby0CCzafxguaYOKgoV42JSoe51oMx9Eof7ZPc9PBH/Hje0Jft0v+7VKRamLfspICDzPzphx6vqcgSASaTEPykUlES/v7CgO+M60FAHTatFKTapG1Xw5oCS1aR8X6gqLWJS00HujSH+sGX83Nre5c0fjSOm/PmSsQ7bZwNLuQvJ1UsGo7owIMQromnnQ90sueOhfwjBX9auC6t9d0I6DRSsU9c6CI2HYp5QletdR/5cOxcS6kXMRnByfzjoYfVbaY6gNIPRS1J6JV9+i6J0CU5ZWZ1jZkCT6PlYAHOlQL06lfVQZ0eL2natXVZlFqqzBcxBMBZK1a2Hf4YX3mPzLEZvJL5sN/ULEQ9eBDR3jGe6ZZkRjk4pVY3tdEBqeFefzs6Ww2KWQd2Sb3RYSjhXI3wVhhR9g/GoBOjeuYY+T7VlhSFcHHeyVNDf81ZZ/OYxfgnNCfz6OjPyzu+1CM7AIn0aChjxgUiV6bGNMuc8yKMIKsgi0mnMOW8h9NOdwYGTBHtpwL/HLI2J6FiPpWjD1XTAelSO8G2ooqyn+xEZqXzP5vklJBV4OSzjjgBg4Uzt+MCt3UCgA3crq49j70Js77Q+5YEw4MqzcD6J44sRFr9UlRSZ/sIVirujqY9hNNMJo9PMz+Z07nch+rs12NJ9wBK9+GFmqBsKMiN3VnlO1WRKaHl43pteUNys+QGoUiv0eSAUyyleivQsdiO8fvQKuOMWLheeZ/FJbrh21wbO54wAPm6+AgqvAL603bM3b4vyvD2u8S3W5uVTylGQQhhWg+L5aL3Sw4OpiPOQ+kFRjUEvZ7sexxREdDGPN7k2aKqb7MJvgzYkiMyJRi4vGaZe/shjWS8P3MignqPXSp7CYXq8pxp48kfs60H9mKY0nt5E6bVdzmmMgOfwZ8tK6RJIo3V0ZgloJ/l6D0ebjbkTtsYxjO9n9Xnbf0T/Gl1udWoZB8QvqZDMq8zVG8MVC4WO2hEa/U+mgoNlsLsiHSwF/ldLKfKV2ilGlTliAgS3Ln16qe/pFikVE2evqVYB6N03ccxbrjx54BdE21pEWIpddHhtrpVIF1PFf6qtrppStyZPU0jp1xVNYQqE371O9cfyNRhqyAhlmFF4tJurRmfU754gnznLCooMjHiBbjLei4ZrXYuLU1rkmQ1OJbuQBf+MU06cPWQH4bErzhDDqRNCZEtOvNGpVtJSVGpo7vSghI/qczFLLaqPdceVBCHq/lCXAWOUOp+bZG1Mt5dQsfcHkvHJ8jmNhoe18WoKr4DrNncA3sKQzqWu388J5CU8tiFe5cxpLp8nP61VyQWMcSnC43jWUEBZ4q6/9+8ZCjQfuwXGsPLu+c2rSTVoujyvJahqJN8QcsZprUaNxZKv+f1AeR0JxJCpXAqPsZGuSmGJ88qvZObOhtHNluP59C/h/DqcYHgNX1KQM6/XdoYknsGd+xuHYosP1Leu6mi4ner387JkapTQ5TBW/A9kKDbzW2ATGMTDs8y8IRgW5XB6K42XizNJ9e4gVVHMSOkFJXrc7BxHfLpFf+QOOWULYjeOjqJt7I7aLlpK0MKlnVLrlE6GugxDDNut6zLoQiTBFTAC/dtjXbHB+gQNMguu5N8UTy9b5ZoObtHqEKSZrebLbWCwoC0GjqHBO1eBAW2PTSPiIU7lrPwXq/iVIRZiuyTUV5JJHT0bFDxgWgnMw1aZshyKRzHURTVyvxHpUJ/xDEtGLURkcWrrctakUJZX7Gd6QznFRM1uelLfzJTLCWFQ0d3aA4sT3ThGhgzpOFwwzG+Ly97m7PqqPIwFm5kMIk/rCj5Gf0UXxnna6SqV1l4dR3LdRCAmxdNQfj3cIRfRjhqx8fcFSi4MJR3ZR2Irj9S5Ros8mu8rQycpdh4I6AITgIm7sVyjeGpnw22K/v7VH6hyexXgTpEniTLf22DhsAhB8EqJ4BHdvXhylFmcVsYg9eB63DpiNNod6RHDsAeNqMPpJCsmohFzCjmHwMsxMOm8dMpVpU5r+xTIOQKAivG5PZge1AZgqAwMo4Fa8MutV2ptrJq0qtx3LwGE9alGmcZtDBVfcTWKmo7nLjRHpm7ETh3lYKGkXJZ6Z7R09ErsUjiBQw7qVmU1pGu+vBvA/VY81HqYlHECC06quADpjFsY4xZm1KyJwvDKdx9Ak7PxQlFyb8z8mG7cK766WVoXLTJd4QD4ghMhYTnbppSdYvqKJh1PodsfiCjhiYZofM3opW2kNU7dGmsgEgysR1XgNK5TYs2yk4lCfQk3WTZMo4E1cso7c8WmaavTqgzhB8+N51pQjTziek6wmX6VVT1jkCKhNcsz0sXFQyQrGUzvpROcrlwXE38txasQdBNcg1aeoHp2FAHUlNB4V0oo4VoWdSbgkKiHAcYgDapGhabGY7ZBfGWb5Iz2ZjEtGVPcxMVU/liOgtNOPLeqaizNwoktAqH6DOUuVj9F6xDrVpy0FpLnv8kXVwwyx2O16KJimCvdZTAIhOowH6ptY83515qa0UcIE0Liaw1vK1F3spLO3UXF0g41qcQXvPD0W4yeClpIKARo5HNWUN/HeanwUt42HxccePnf2ApmwQY00nBISlbBT3fsPwmVLiehd3SxfYGXEKHZLsu+tGNXnvwE1wY0rM3ltlCZf1wghkjyOIWYm55j//WqoC6qvB2qaVRXFzZeKycE5m1GgCWBghpa7vPrsipdr0iOWjO6LoTQIzjvLNSYClChGd8tVvgpgfcDMt58WdDkquNWehaAoathBsd3MnmTSGPN+0KZ17phzveFuMChjxg1z28FuLtGl3AACGHJ6u6w7cVHH52vtaPMHWK0+mgm5pjkUFRewnmugAQ6AGx19BvZGBMWGl/BHB5VDmzIOZXoKwormQoPe/f3Fi558YPRghuNUSE3eFaQwIbH3Os/tGt/SSibRTFSX2Nqr8SLv8XrmzrzOt+qWfD7zWZXHxFz4emQ84uj6MkBPD2PYbUvfiIDzvKpIQAKDfZPgIedcR4nYAdcS2cgOPzVsDNu5AKXu9airAfo+DdHiSg3+Vvfx62ZKtwrUeWbqX9xDmDVIR8tEhSOhTSQ8V64ayAYweAGtss/7HfzM03aluyY2+lC58PAVAnYVBE6/WQz2DsNq4lUZjfVX2KPTfRzG3JSixPBD7ArS0wUIpdWkiLx2finYqYMt652J75BjrgS++6RmWH/FmNlFqpsjmny2JpaaNfRU/M1ArfqgFBN5nZ8+eyIAwnTtolpjZhltGa8s3VhzUUqQ1z1DJQWN5ibttHVz7Wjnt2yRtdm3sTzkVsXPhCO2eh6XO+sm3Js0PxLnYKEChmgf4Mo5XYhCHP+qY7+TT1XPauZcd4iHUk8nxZStLYBhDfrnG0K/oVfctaoT1TXyMK6YGdqZuScJJA2E5qcM8/kdPGPBpfxS1QzumoxKZwX8XDry41WRydU0CWugb20r4gssgXF5T+ZPdOlCSotvpuOSqWQ3aTcb48e5u32nmE1nnMLFoOvtPR2WK8JsgKwIGfsTbhw2o/dPuy2b16qso/beOiJzLaO8JtGNpGZ8tIK49KpZQdbcO5P88DdyHn/xajX5+R67er2FzR9nvVVT/lKFlItBNhVGkIT4HIlTZCx+Zgx7Xdr2Nj4sBIdDs5vXpnF/BsPy+tfsjZaMoZme+8iI/lhYOq6uYiWMz0VC+T+Hfm3V+Z7/uKB+mw0z0aFwFHE9inaC4qZn00FqrKxLoOa3APaK5VmusbNVaK5roJCoLjLUIPpLG568ycgC8oHsXMSPKWIdmC5b8cueZnDEnwjEFWUrdTWln3B3xMw6JpxRyaguDbNdWlhVtBN2NbNgIveLIPcuW7GDM3ZOPG29+pKieQjaeNd05E8O/h6S45jr758Bc5nqOv9UoZeyLF1IVdAW0gCHQrCfKE7TC2wG9IQXR083HR1RJWo2B4XsXbasx+3GbWKfpP75spaiern0i0+xJMR5/jJJKTDVdAzEpClJjiOqappML0jYUs51vUN0647qxaehGQBc0WMDkIyRmziaFYY36EGSTx4zhI9vK0BJjl8q46IWLmqhbGZg0oX5IDpS59WNrWrPb5ZuYQsuGp7lMsKu5BMmCgVUkjt3bjp8hnPzXopW5MBeDw/5lUVFZ4nSqon9uCsq/EdQvzTPACCLzWKmQhAmd9RZJtvlpBTzI8DsB0+zYT4XHh+B2OWrCxEAhRjDwoF9Jg1wd0K+DKVX8/kIbHYEIKCwTh+clbTuIvHmr68b8NCrTYUr8aCTrq9dU37I1avN/NkzPuyYFZEINfLE315WazvkxELQ6wTVNEUoVp2NbMom5599pUD6oUSZMFji7MaVPJHEQFNa5yu6vJLBdX8xg58kIpaNzHSb7DatnCUkKBsGrKB0BanrkI2p+yEexZlx4FirRgmFZIKIZ1JUaVpXrlSR0yrQxlx1rdP421bmxCI4EbU7KgMQ9nwG04zye9TV2aUjdXxNOr0dc2OWxPTS3GALF7JSNcwauc1lI9vdCTQEBqRIfIh5dLQN7E+vO3fHi26HDRM2MR0jVP51EzCc0AFUPBG+OwK4z1ldVbbBfCzalxC7Z4aOypJNpC1ZGO4GzMCHEOXInO3lMJPwryuQF4ZfXbPoLZM5k0DcNc3R+qqQ1as763Cl07Gw3BT3ARpRBuESGMATVuvKnKn6LodFfc89wACan6/WniqJw2q2gkNXbhux8fuJvA0BYVeQzu8Bx14UCnWCfOU0Y4Q1J8pl3EBo6f0xKBGbC3hmnTJv9XZJnNOcJVp7ocqGqXrjwyodr+B4VDpXrdFH2tcOpaHlYPlq8UQfymuhMJNXqIhv+dV43i5ZiT4LoEY5AQfELELJwxoxKtqcRSk0WX0YFuHsFtBV6kDfblXbmgpOMbDg2+dVsQW4rJxW9P5v0/5PBzp0eKFgeeSlprEa0sh/42GlCasEQeWkMy+EWDdL2vuhhnO1y04BGCEmWU/1qTqhbr5LM02ySfin8yVaU7qLWpW6qdvQ3PThnjLspkYeauXppmIcnpm56o3nrgxyhcSKqMIj5ilN7uLclgdXFfMudV3X2mfkx3d+NJGEnBMRpK8osqL9jof9LLf+ALXPfvkjExJY05l7KfR1zL8aSPgsF5MHyVrccQvLk02rIHkP7xYY0p6EIg8T2xk81OcE+ZA4gfOuqrpj3Bqzru0JwRu1ruwbRrok0EWHCaNU37mHIkXn+7Gwrep0gAHhSknwPMhjmBEr0acIZuWMIGLtNLLGVp0OHVUx2QavHDyiDc1j+aRYr06kaQFsZZd9OEohlg4KjMnzjEi/02AZJoo9XbyZmm7T1k3474RISlckmmosOD34ajzuiz7GgYerzF7Z4nRvB4jqRnSrTSMfOtMag7tqN0PzymzgEp+WwAr0uSla6E/a4lzRaIMc/yLjFlgrqznHvy9WlwZIMzpxqirQ0LRKsLlANNI3ocGAcNz26JZhh/2IKsnVy4IrDlKxznMkI7vGCjaB1dh9sp1vJhV3MZlsO/d21E5Jq/g9zOYOlpoqtLJYL2+avls4TO/WnPoHsH5Xp2T58E1NdGObpUNy9Ejvy8C9UAdbs/dKlgwfAmmXdmxvSJzy4VwSj7AfNO+ZBtLCBjBxd07B7XznxCYyMfuOPchh2cd8zl7xcMX9w1WRFGZ6DigGImbxcfCLUKjj300loKyACOre89iKCCStij4vkCokJTqqFnReq4cuLHv2Sw5Tjm91TxjqflwqG5A+ciC+OzxThXOHU+fTIKl8B0qs0+TQ2x3WgoQlK7FBheqCsEwL25GsCO+ZCdY0PxQIdxMvVm7pQ7M1NRZYfyQ69tYz6rJfRi/1DonBGaDeacI4abwUwrT4mQ8VtPr7rE7s0HXHWbPqsEuSkjiVm+SUfqcHIuMCosu9FRYvfWj0HByPg0CzAhsxlSuyGDkIRnplayBi+b0mFoRg3508vASgiT7HPFPM592dL9z2jtCqSowY/SxjdjEFZNIrkNGmp6wWoor7Ry8SgCW6U96vU84hfDSi22ONi3W8FoDlnBQykHhaLjGoberYBkMQw42dEKUWxN7c0OtPkFoidJo6vaevhGAPiGFvVp4jW43fGVW9jKLlEsgQeu2S5T12if24pAZhqPZ832I6LWarZoGe5vFf68M1QjveeuFDTLha29p8p72n+sNEy5X51e+5+i1GpdhmM82VaetzwDq4Xf3Ihf1jHcO5jG9QGly6TTzxalHi3GnME/lHtqLO/bzmM7yoqevgMyyFkEwF6/saHuvx6/+OYnLed+6yANHceJZ9Nr2ql9Tt+r/4fLMtfDJHop5Wur9sk/9hSNBIrpIUgfpYeywJrby2LhQ4dJ6fjGbUBeYCBbIqyfZ0v8cxCgYPEhWaYZZ4TVqMx+OawGlEHG7XWm9iFFVhpb0GNHnupvsywlJr7IHUURpPBNHMn6xoA9rZZ2t0j+inL2fQxMG2c4baB6YVt+nV8ziyGcmJFjTlcCyGcAtdDnN3MqQ6S3ak0tKcZgKMnWN9o4kVB6SKXwGZ9HmIRbHPpooN6b3Z47b/ckujxdVBdOgNM1IQrLsfqahl/9o1l18qZTYOfUVb7SIMPkgkD5bj5g9+CQ07q1wFPWZI9oNbt9PNjgX3WtGsYYPdjjcxcGFoSZZ0eRc/n0a+U0fdnM/jAicPy6N/s+TRhTKoHVY8I6qHujYlM6/c4Z1Ia15MZtmPfvq7XCqYtQ7588uhZdBlvLFc7pAaPMmudoztQ4rgYJeSSPe/EOk1tm0mi64TYGOM1zJMFZKxKL3xOFqAaItu/RGIMLGC81aNkvTLcMNRv88fhES9HW5bjzTawKiMcGtxC6wvGp2eLFGlQuirfTaeTZ+8NBPWtaS+vNI/Xnb7ajxAYmYl1HM7ON5gvQqftx50Z8Mj8kJVc+t+Kr1r8txqo5Ey2Hp25w2k7ZeuB6dEi2mwgKPQiYCuOLj1uyxQG5pKUHX3ACH9JrynxWuVGAhRDOInSlhYGzqz6esJYGFFGKl2j50/PkDL3/FYAvCoHq6+3iOhDHdOdkPtEevsdSMINohv3AdTob3YJyhx5sjMo/5t1PQpjI0YdZKyUE/8ouu2pCc8FKfcL/XMNgjryPmCVLtKdjYTqNeSoeIzUFfHIeRxht4D0hNRF9G51RiPMqhUqaQ41DTRqOJ8rvN3m7bby6DVI4mIh6YmmeGw9QNH5xT+W1CYx0S5Wagv9+p1w+X8MOdBqgCLkIHCio8GEBzs3UwtD0a1vDbOZLnNnnGtcRgG4dKGSf9eK+0kPs0zsTsB7i9AlOsR2E/yLgg0WYd2G9emmGOYiJaLBVqLAGgRHZrzHmUuV7QWRkmgVppsROaJHU0zE+g7+VS1n0pVNxu2rZXpB9capXxu4VmxNMlqhHzTxCFWK6a1ERv0BSuDgxTh9rrIf0qInyb0WSpl9QFN5Gz1qXVisoSp6k7VACMt+cA1p+hscRdyABDd4YnMgnvVjAgoM7gUkl4DspFIYjq9Qhj7e37w9KOa6gcZA0ri/4dzv2riOu8g7dH7WxHsc1uKSeCCzb4M3FA07YaLm4XpdRHNGPfKTHl65biVwAxZtqIE2q2xp/YOWZeWe8xs5q9FVzkGx3NONh69RXDPRLB757ssyUIotPCT0qPZTMwRjGASVjofRB+iJompSEDW2PlyBmOpYta1rxpK0PxgSN0u6p6pd9pZS3Ou5UsPOeZ606K0qaoybqDRFeS9ISV2zYVkQppe0zfyK7uZYvxxnV9kRAqsGWFda8DU4kCM0etzURpHWuCGxAPbeW5L8KQgNCG/2ZHlKevI28sLoU0QPn2a0WKgp3Qo1i8UvwUEPY2GBtjFRf3Utf2JootaLe6wSb7mEbPeQtetFA29M+Htu7T4sQcm9R83GpOAc+2f/OxqScddlfW0CqApz07vO8CKF6o0AOKD1ZJ2a6prc8xRIdqhwDjEwQtqY1ImC/yXaSwq2zfHtFVx4GHaaH/6gOrv1Cz0kyLi/m/t78ma4SczkDaTJdBZ9Th+/KQrnhfJu3etz3OWE++QT498QUQ0Mt4uGY2MUjPoz52azEglKIgKJMZSDnA7u7PMFsJ+DBSlH22bwU2jYi7kf/qzuKP9lzPNZl3etGNpRZJgeSx1g+K9/+ceGE7b6+gNvIfWBj9Y1vRfp9pjx4Fy+2K5yd1RE7trHl9ZnV25Ep+kANcCzsz9g/u2atdSdbBYTfApzBHdhhj0yTyS2MB6M75ATNqDB+3oiah1DFyet1weKmEpp6EGQdZsw8ZG1+9+RiMVjWA3DxeVIg3oUqd7kWGc4E4jRvccvbV2pruy3eeTeEVn5cnQJjofE8Gmu/nBWIUC8UnoI276KM3I3qJEsFv/LobUdyyt0eHE6aLUqitCxhGmH0CXwOdKyCxwZL+95VEpyCC+vI2YYIYMg7LoHZy7CtvxYHJAjBYVATAoboEdW5UoprNl3BOpK1GAOyVIvwjF/QeNKu/C9fjxV74gbanuJ1Xk8dmlhpXKF8FNSxsVKXmRQb27FrIlhwhPPHM4UrlJO9iaCxdFPIeZgAPurOX3BtdFhdNh2yZ2yfxcwTQt/s3NGI+3E5lT3p92Fm6JHdsFov54tMV4mc3ud/6eozJwFPnIUTAFTdXSh3igpe9dnZ2dEoANvb2WkH2an0Hwsra/I9ldSCM0VbSg82hQJXKGGOsvL9F1LyF3yIOU3bGqLOHgdUvby3yHvWCaoru+K8JBy7qfiJWqoCwPIULcfm0JI8MyvmsYxf1S5rz1056oACEfOSHV8DIxaS5Q2cPfG/jPvEyTWXOa3q1HJKpEhJbnl9jdIxoH95h4rSmhbM0VJy18Ac/dmtRlEKeaHMd7t4hsRjEyuYZQ09hX7Dwhr3rWBkA62VdcdbhZql7JHhbdz3KLHZ5JFi9DFfYSnPfL2JVzmNHv+cmcmXUXdX9Mpf8lukMaK3+U1YO6oE4OWTTct2q9iNO69xvgEzJHTmHdM4LY9AcymBVNbkUC3M1qbMeOFDQscXJN08ibZ/NIxR9fweOYhJUYZjHcX4mAeVhcjVkVdDPettk2E5Fg8RzKsVDlpiem6iO/Yrq8mqJa3Y/8V/6/5tr+5NvCz7pFvxXLK2D2Zs1X+TaVvusgtGdEihd4rV2q32Lo3bJcRMzFLPlnVedlFfD4ZS2xy+XOt9gGbI3CwYdsh1goEJ2NNZHSgeYJYxkzgWPhGtEdblGDrn6qY6+9Ei/wxejzAd/VVpe11Yd04I2e51n9cV1UK3Mrd5KG+TENCCmDSYIUSRj8zSAamMi5HOnPeFguhO5DozbnmcBYT8WUqp64Ku7+HiNU+7R2y5FEODoG2lAR7nNc2nLX31VtP2sdSp1MqEnZxrvNn7do9C0sYW4yAQH6vp6Q5m7U/lqF4zzaNIpRheSDylkPLmnkebyxs6rMPl+H+e4H4bjNpiel7EvjlVkOAhVD3J53eV+bY6MYwUqVOSvXaD3l+ysV8u0HHS78Is4LIS8/tVXMVaG0/L4WF4Wl+ysUdDIr8Rr5hAOvwDV0jDrHV3ifZDQw0+wplIBCtAvnuh9UYx2U+dTm/3vGvYRR5Q0eHaTUTbOm9FiPGfDB5wPrTaVbIO7Mu7hBXfGLFv0eMi/WL5S85NePKR6beKshyJ8Omstl2nWPDZS2a30hO0XXXz894inPDG+i8Phw3QT8u1xv/n9CmRGsXCRHMVkRt2Vgz7K8imHp7jZjgKB8fDOewj+aYCpS9zaRpOADx3Uwd3vM6Qjd31RnZVKUobvvOM1qvw3mJkvFuxvfYIP8oU91Jo+SNLpzJ0TQecMjnurEJotruq6TJgyCE9mXDudrw4cQflO2nyCpVdjoznvAEVy3FtQo6A6i3UjYxN+sJbmmiet1wvmclXzZPJhM/a/DRgrmQViCdZUL5+I8z7pK3e8qB+cQi177WP5U/PFU/luWi7E3eY3JUq/yaYAPsmOYlZrkVXVhif/Tb4CjfU45RkUsxHHv9Q8yJR2mJa52lura3DLClKWS3QVBIg2YnBaYSYgaSsaF51k63UjUEEm2PXoXA4keRVus3lzJ1NpynECT6RcpPEn5YDFK628W4ZG+ESGAtbWPtMa9MMxM6ScQ1Ah/bKNOpv22ixmIwzTXeo2feTjsLIDpzZ4Y7n7V7MOb2Icn2k+QCx8aBtsjLQgJ0i2Q70ALdw7ujaTd0KKzOxBjUyBb4krTUbjXyIJkBgKTady7mDJCHyYUAkyop4V9tVqXxGxAu+AKy6VpuXqXtoYUrOuo60T/pEDsUB40WLB+GiKWuH5CbHIzPH4zfh0jzsGqmVjONN58JpcynjJkDiTZzpNtWFmLl2bX39SnhydnCMFVtvIaDClLQTaZnyma++uPCOUqQPhe+sFjCcIIQS2BhwMEWBOQ1qcE1vMG8B/u6/GdYCvUWW4PXqD+8xwPoSPUX8k2IroxYKvz2M5vhF3fHT/YG9NV9G7aiY1NAo9MkqhcnDZU6vGpSm5goEDp1GWy+Zla4MRSHfwxGI4iX7VDjvkJOb0vINWKeVANGVNSm1Ichba4V8XdT1Q+5fp9ISx8A704FXuqafrMsv0LfxJC0Qt7Y+XddmVLct1IOzqOf4c3RUmQ8Wai4t3MBYldgZBjnwyuvVftr/c3TPkMy1Sr/1Dj0na2OJbX8RsX9YAwB3Y0Ivw052S4ATQnHJnNsOnkDB1sGDf/n7k1wCfMCB+cTlLhdDBQLGSOy8s7dv/xcw2p3YvN7OJwBOG37zXH1xtgnBi7GbPF1zPKa8iB8t8dwNDGvUwdW53CAuLt0rSt+tE5HPOsZRftWNaxtd74XoAmZpGnMKmbo3BLia3VX8Awf8H9eE51+7H/maITRzzIL5C3FVw/bic/PAjU0zNe5DdqxV4J+ywMSPHMYxjRyA8SS9g7Lh5MPrbk7D2Yh3bihTO96zzh2/NK9aoA6uMpyatyilXvtEQYJN3Q6II42RuRl3CeZNN+Adiuf5Ld3IhdJ9nZQ5HZv+oPna11g2g7SKbdUKvqnWY7wsCWa9+MRy6qP7xnTOXHRoeovuuZoZIHSrfwjWp3Adipk3pk+TFNrdVS71XqiVoH1o7EQFOsoIcszqY3Q7mSj2MZnnTqIARbBU3CzOd9gpInh5W/tptAium8WXIkkxtGettkjCc11ZjVy1Y7jqDCNF8NcI+k3Y81SqGOfLBKjEHWCPq23jwSIxGdAOS3RPeT2dH8tuXy6jvsEgH0g2PWdaVlHz2KZ0EUf6y1YlqQrY8mernfk0flwVhci+OiLv2K24CMtOj+0LgX6tFuvfgF12CKvdTe/ajAt0i8w4Zn/80Q4hh2GSKiqrUDW9EaZUnvjFYZBxEhmS0cMoz+FakoMPgPySuad3VwKAOd821Wcgbwh1VC5T/AdhWvKo3d6H2dqJ2PSdDN/d4KXnnk4b34LVGDZjX16GmDu44cW2fSW1cusaPhGKpZyJEO8WX2z4sj/lo1tcz8eb8kG0GsXPDPhD7rQP4ly7wn4nbzhoQUaKgCJo4qa2kk7A4qCBzGlJA5DGnunEcvv+Meq5k/gWFQIUiHluxm/OD/t4YQUqZ5E22W70O6UGA2sRSly9qzAVbJU+xZo19/lLIaUA8YsPJpWTMunHhN1uRJGeIRkK7uyDF8b98ex5Cz8/nmUSLYNuYZfchWk1TWs28Rd7/3xLiZU0ey330VW/SsqwQ6TIr8RDdlDr40c1nBlygdcRyn9wKkc6v3Gycp7Uyu+M5Qtm5KNM60nLMeiyCsT1RKV9tmB+Wn9q4583ZXgXT+57QfE4Uc5sHf4jHTRvqcQfnsw3v1Tqa32T+/lIbbA43/km7DUj8QI6Nch/bZtvMarEmi4B1vrWOOhYQyYfBSI87WWrDiHou19uQYN8ikV4C5tHZ3ypARMxV16eCiw/c9jmesUHoRQB0d1z2LsB4eH9Tb6t/HymknyN4E5lTMD6fR/xqRoCxDdywfx2bCFg+ch1Qjz2GpeUgn6LLxCZKB0ipPsJmxo+pfIl7vqDmZC+aK0cUT0PWXILlnEopimEdQ4MMrWYKaWHNwB0dO2ep2XVIZppT3pWBufo6umDUQWkjZg0eXuenhlpc4/7ZdBLfC7o3Y5cZbwVtWDya9bCbKMRqwlXkhr7sDqSr2fTBgQ1Wejz84qeF6/3gGZ4XpsgOyGSD4sUisyKPEP+GLI8g4bdeVmcbdhMoCrCqmaPIPuhkrQdxnV0HQm5+0i3Zop45dipVhi0U2Rb3JJTy11FYOzp9JzgXLQJZZKEqy1NV2HcDCHrKnT7728ASqFHq3t6HZmDXruqUc1i9mQY5qWGSigcfPZOHmXcEhmsGuS24FqIOaSb3SnwUVmdaH2boN04LLJ6iML4u+0PWPwoIUDX/daiUQEXlwOx/pwCPXuvoU3x3mUFf0eV38qx+3jUHmhcfs2r0f5Cmgi3qbT0LKv2js6qGXweDqGvmPRB0mlfEZHl1aFWBvbV9bd/RkuMC3opxsWRMxcMnZIM0Jgdi/MefcS/HIkzGndgjsdoyGjUDzNJ8XvBPVtl8zSNxVb83gpsmAqgzpSMu7hoAJhYvmxoqBIlZMltMQFXvxMBxXG+DydxsawTIB2Hk6STj5xe2rs7x9SG7iMY4fJiZ5WgOqUPXiWg+Az10d1JL0FQ9KyOpZFnH6o71lG0F0BvXM4E6LlYDIdthNWj6p8olA+GKPyAfW8KwrJqz1bQ9Qee92O7cEqcY007GjXLegsT5BxPT/kioyZ6tSMWbt8MpdDWNM9txCmMw8g9kOcaPH6bVHtiddbahj1hpjtrwmZ9fcJu9thfPdEAeIyEPEbhAGKXPzLDjV4qJ8zaL0sNRfR4yEs5JPNWgq2gCwsw7ZU1Hx17sfKH15YxWEcWUG8sfZSsP0UvJrPv78gXinnut0KO4aZxwnsO+ZnG9iz0IHVzRUmq0ZNnpbOaoG7vmg4p4gJZmS3dYDPfLz8163ldYgpd33Me23q1P9pVD2Z6dhHTQUF9tuGGOOeg6Y99hcmjCPxMEz7jgHGkw2Rw6Ra8Y6jGdQrNT8ZbhFFsewlhI3kSN51cRfrphoAjOLbBfx2TH57inGN5zRkRRJ4JDTDzIIp0LJl7iim3O9SxZDSC6zLksPUi+jwa5p4BedqffA4W/3ZrS/us3cZq5FimKaY7Er1smLsbMc490oFve/OhUDR6s1pDJ1qxUjfXxesqn0/qbOArzklW7Denf8P6hJ1onNXeYeIGLkPY3I5qyQzQKguYBodHjenWCDjz+YyCAcK8JzH20fkLndCnoyeH84gNiuw8IUgT1r9rT++HngKd3UH31xoMXdvHLJ1tDs03E648a1KYqsckGteHuLYd0cWGbG0ISdVTYKqhMqCbpvIUrWlj1UATdvKypUQA7VCzdfiHPgcuQGPn/hUC3wP9xwSMMv9ybsacd1Pvv+s20kLGk2wa2KAIVEQsAo9HASW6I3uhW/5iRMZGwLkmRJJZxmYCvINJmtUazU09Oum29o2+B1dSFbkZGLSehtt4WWxNH+zcnXseFicNDoiuzebJJu0g+VxCru7pjD5RN9ofDCPZt1HpECzRRz6qdbUSGUzsLIqjGZBMSI5EJda2g+VWHyP40MeQoEOaYVo7TxJZc5C5LZ0RmMBmRS7w0si3wov1iLiyd8i5S2JveyUGdV5kb0CSWHZTWOqgxCmhkpKoevJV1fydlfivJalJkknXE20E4vP+wWJSUdwBfUqGB6DqVtzB4CEN0n7ct1bBkZp3lo2Z/TmW1n5IdxpNWt7FaQxl93bJ4lvFLN3gfzSjN1Uxutw4Hbr4Kb6HaSXDoenEBmmzK2UQPwCfGkKTy5+qbKyWqCpuNa/pZZ7KOOfs7u070/2aCKn1ZMv69zeiE50un43WMKmU92o5mLV629Dm3WbGv8mhV+zf+GuXQVPF/pkxYl0N++DGJDMg79qj684ns+Vgw1If0h+VyTpXWhw54SzzWugfcvt0kHWAsBxcL5+OXUmQsbbscykezr/FOb8CxlmglCZRP+hu1mz/ahPqJgqweX4frpGzX0MsvqYWiJZ+EXWJLaFtcXdSycNxtvEupQCwWuyC2fOi8XtmtecCXBz5QV1ASED8BjGThiXrbzTzvvz6pn2t5s75AjMXex5jDXC7yBcn6YFf4HpcXBlyPGpT9jQX9yotiEFqyQbznieYe59EdtIeOwuKKXBcYHOokcEq659E3ROdv82HJo9uXew8PMg8xMYcd2u0PLfUvnEVCe9Hc33rNylL6hoky+y2Ke4ZvnHM+6MmWVT0AIu4w0fXmvXw4xKuDFQwDGzzFGI3TyOuR6ElN/6r1koNGOR7BId0bC3Hue3P+kJ+aHbdEpjGeXy0RkHc88meAnCMfAzdbp4zzc2JJk5mNqVCPrWLvU6pGkCJDS5ZjiBxb1VEWbaLmnO/HkuFWr7KhlgdoRmUk2oXI+iu2cblMHcBzkQPwjMg9RJiDhKFZ11h3z8+t3a72H0ijmQi46iKbVqYZJGLiaIoFtMZ4p9OvI1ef5Is0WvjLoC1A6St5r49p1SlSOtw8eb7ddKDXW8wR8Y3PBISspnTl2k3GYtCnG5XPQJ1fZxaoEYOfSRvg9+LSus18LXgGz1ntlludJwdeB7qGdyDLuJuR+7nMExNDWPycaQBYgn4RNawQvPBj1HM4c0dqKPQbacsc1+PAmnN3UTXK3TIvpFITttxA5wQDr39Kz+piWjW0tBy5GLxRNlbtjYtWl82U8DKtbFFNWIgMAd2ozBNyK28U7YvI2Zrk6X7Pimq5+FPKtPI5CqAseStqLi09OYfqrqFzxP72Qx5lKlCluUivGEMU7pIGnYrEsy+mtaMgxJpBi5yEcu0+k50iRxFgdcvEJZ1oPKU59Ksb73ggFnFE/itsWygvwcOGjvzQ9VRLO5Netw27pNAxNFqpbpfPa2ZYt6CTAehrni8tb+aLyDwTX1p6vpzmdcmvH2fk5cANc+SMNha+6+x3W2uzEpvUStN8+Rc54CNC/joiMU04ZD4WCkUPBSmky1VFq1kv3qI1OMcvgjQEdwgn2xklt0bgPUc0cjZlvLxAp/cOBEbqybt+3jXqSiUvWSU8H/7/Sn7/GEe4L62YpbNQmzK791ZEXtRO1pq1/5x8UMFTG+ngrcLRUhZ+J5mddgCtAWG16kp7nSATGPk+yabzA+A3wm54kezgJAFg7laSvlwuCghnm98ugFxNUat4qUdNr/iuG1GHEh1M2UrY5U38aChqGF1aMZFmM776llKk/Ab9CUx35GCT9EHN/hziBQIR5TjJUpAvIQZz2Qj0Kh58MPCocaE0fDb5wThtWcCIi9x19QgK2ewAQxhNgauycE+NPpnzMDCDa/8N3uo/OK13CshXRtYWuVcdWKFg6O1qYhOz5HBc8XFWMLh7BBhJ4WL5ZnCQ6Ao9Tg8gWjQLTr0BD1giH0AEGwdlAACUd4thFfgHkldKmunRBVxzImzvNVxYfnmXGXTKwiZKceufIV90LjqUxzyqF46LuOsnWhoEqrMDQcB7/AJNmyrh5xNP6SIqEhgLQ2D5wNn/N1c1Dv3oiAF4Y9razMOm9KAd4k+XKuol9dckRP8hPrN/rqQJV10y6d6XjIB0pA1gQV9lZrodJGwSHOlybrBcC0O9A9bkMOQIa7I1D5RufK+PwowhWgvOO3X0IFOlIulyXU4Hd0mwqsuxTdLlNVI+nLnV8QxWOxQ/XD3qYYnsr1gem87vzzS+lKeJRcBHaqUH38gYNuYVSZzf9eOBx4UqrfumegRqfi+LVIza1IuqSTz/vHRQKktjRGlEumXkWsfsSRT+zsOWZciZ7s+baD8XeqX8kzRGmE6ws0xGHzrQEkATWRlUiXuYwY9xQQb9vtDxQRfcmEAyusOwbbUHPviqyTxGRiuGm5s+nyNZZhS4tZ4QjrUQnnkynoBXk4MNklfAztALdXDuVWoxTQJAHR8NNeR1IwaDHm7vwo7ItU4+DZ4YNQYSzYnzwI4Sj3bqY8Wai1KYUIQy6rJ2IZxN5Ja/HoVsSAeuzq8KQrFH0a4WYb0jK0c4bx5GkIJCJi0KHhtj4sP/8Y9XZXZmt4B1IXOMwykxxodQ8Jbtajf7tBoF6nCVFqSYKDRb8zsrG/JUyUZhZV7Wp7jO+bcoE6vkUWwDToOq+AevqMqzrY/tu5UGxSoeFVapWs7UlDJVKXpzX8xN2Ia4FXG5vzjC2pV6iySGw6gDJMcU8uLmIS/eNm7fuakQ9yI0h2mJ2W+3fYPBTRfpmcSwoOlej2OIbWkFxguNxQzLu1pS+aRR8pygHyo+NNoUVaSwD3IkRUhXuU5B7MZGcbo8ZJIn99m5s9uwS1gmPl76Smqi9fTMSwVHBYff85qMQaeSBKzWnInSLH8VZFmH4CrF2EczoyktCJ1Eb6esEWNM90tNjQ0/O8sUtiZjqm1Q7xd6UvTbc5ULFBRZT74b28NHVpro7Gghi5hGaOSgJqvBtlKQAZSMV8M/GZXNisynuSvGWMFF1Tyk1xAXek3dK8bF5Fwf5wU12ZGgQg/5d1R13BGPtchxEbGHOPAq+Vi24UC3OJftJDZFu8H4Xik2L9NqbtJyetJluEcdesF8tZCX7gjKmKm4m0rXfiwnzch32QbSH6Ex9M2jB28dKTh9ayZJ+vSo96SCHVunhVzO9og6Vq1B/SYeJ6IjA6LPa0Zi2e2ryM1yrJ17dN8q5oP+mFv97qjYAucGm3N12yEr4fhuVqkcCjbvZNpt4hxkcu5nDuPkBflLv4NnywzdhKd0An6x5hAuZNwef+zEZ6Wku/PKDoVpBMIv9oE78/1TeHCnl1c55N/+EDHQvNnda9xW5tgF0pT+iRsjLyEi/j0PuJ784WszencH4z13pGddXj7pL6vxtn5SnTzO1n00TyVaBE6KafuKbv+4s0Jfr5RhnLNVjwlYSk3m/KcfypB1cutoSQxIB30bcFtFPo9z7Rl7WZ/0FZJEx6FWDEMlGb0P0YJi+hTqCWwftqaXj1dobTzFZZhGV1yi0y+m+YBuui9pfpIJle/FZa4mo8o/JlQZms6rgWpuXrZj8RdmkefIx4wn5/PkQ7sw91Yn0NXkT8ICsCtEC9HdSDuBr3KaT7n/TZtcV5tbez0ArkpBKE+uTWWOTL3QOOdbX+GGTTj3PMn5m2FFfRb3q8ITbQQbVi8B0Zypb4IcZABjnk85ytlxnS6cIf2UdmrAUOXM2hhHcifmpItv4Mo/KX3cHmwa56JH57WnBabNamkXP8xZGf1PlvJEXyrJSI9n8zAw58vZrxvm2vFa7B0s6wCZY/Iv7zDAO/8PjVSCiYvyHv4c8iozTWret+ZUhBZf6t82212y92921sHnYUCpgbs1hyTTgQ69HQW0B35MljHUJRoPwwoYVW5qmLZ9FEWo/RSz3BpS5A8hlVTxk887X0jYmoCJNq7UCk9qTbtoXLomhnb0QxM8XiZz8l9ejSiEuA8cYPYcVsuBTy6c5PiukC6sps08dNrL2L0DiAGGENELYehs1ALtnfP0HLV3N+4uUB2rz5xT/KN6PXYTF2yjhpHrg6X3l2sIZhgstVEz67TXV7Do/chGDoLYNHznNQam2VubTCKde9+QeCBCK1II7SSzNu2RVbyjHJl3Il1w+peS86pnZynvIpKXZrkw+K2RIz6vlLVqtCNPAv9eEAUih7iN+yFtjtQDJoCYd8C/Is+rAbKXAMTRgOsOO7PYs9oiMmHma47gVlw4xMcoM7u52SZm4LbjiftiEavU/QRaf2WnAOVXs8UaLSdTakSD6hGXlOye7iBu9jKcshylJh+HHXGx+1JiKxbgSkstXlm4i/e9D3mcZLSsZCrQ9vpEToGsko59PPMI9x8lTFnfsT03apBrzbC11MnIEs9fB7xm1hIeiDpkETOKdd9cWtUMrzKwyXwZIWglR7ITkxvyCYiuH/ytNkjOgeJkaJMyl0vk5Mu2+TydsYSUQKTD3JYzl0DnYodq6BRtvdmYzleHfF6Xm8cGX5n52bLekCiGAKGoGIfKlJP5uug5EGfkRWvKp9i0XcdfVQIHlbgB+87iKCJAi8wdRPr+8Emderlt6yOpv4zAhOmpXReZoCPYDEnBESnL5ramZbZrLBMFi8m9/XCValbWXFIrPzZxwvL6dPS4HGWa4AxPmBfDd3gxH0lhPCgoxFO4Feq1R1gVEV+3QiYPMbgKn/34j6hLtWxYRTR1KVELTv4LymJnXX/drUuwVGeT8mf9j5N/NvW4O9h19k0sG1ACjxPNYUgVXVVwOhvv0TdR5D8weH6UxubToEX9vAxC/rf5BOMhgcO3emeGcV9e8J+ekccF/f0v+cwK5mA2ppv69hnEm3mNHEnVGrz+QTRwFX+yNavoVcugSTFYVmd02eemstm7Yb48g3djLMBlaDbq1EX+B/fis5tGczj/hNawVpwuUbVKESRO6StHTLNc7wJKMF2VaTWNYpXMBSgA08p2Bj3i/vJeUp8JqHlCwTXWKMTiJp95KZRuoRprXmNI9I9C/lCyhbz90AyML4MtVqA3EJWBVR4We3n2giEKwz61VKmNied72p5acec0yW64G1PwYyDgpotlzTI3w78UD7VkyDG3X5BKPD+NrZ66UN/HrHZw5kkmAVtI2xE7TXvF1gZas40BCpMtk0fnZGOWqE3Jm11a0Lo1RP9QtTlzSH2+9acMORMeOm9g/h0BqiMNjkOcRXWvgk6BPymWWGNVacrqH/o1t4VaG50+rxM1qKkzL/V+Tbnyi52R3Te0f3m2gZah08dQ28m7UNTDvVFHM1LDKaa6K8hLcLV2EwiYeu9T/7cz5SAVOntcFnvNSEKFwdf2MVGnK5foa3SfEh7f1BuUKIKlWqmcaxJWm8I8/enrkEkGac/QSF0Tv4pmBraw4QRLnIrXdZV49RJ2+Rrv77+3h3QK49ZMblDCBoMbm2k9Rz9+idGOnwptV00fV0pJbp0dEVSD0/Lob7a0e3rRpTl0hcMPSdtptS/1Jeb7QQLdhnFn+dliDS/lRCbnBUcqZquGB60zWZ+nt5Bo5QvknA3Fm6vtKcNbXuBoBtfIo6IjIdK3Z3WlhRYt6ZfYjAnkzWKnlaCdtqrjSNalue7OPH2cDnCjnhRlVJOeD15ynqunmhXyPWrtvVrz/+1S6aq+q0obvr3+Vim2JalC3V7gknlGy/Nk/kg88gQa3YCjnyntxCpRfgo0cRomiNU0D023FGTSFS0O6r4HC7TrKeMrvKD2kxkEWcxHSDAmP+Zjd+QLvCN3IeyheYCUSfRYDZsmLKidBdVu8pGkGXxbzodtMQe01vDeW2fj27F1CaPURU3at8qLscwjc0tp1kjZCsrEOLbRjJMgr+wC7cN/y8DW+dMuLbo+81Li1frMINmWTNBopXxuG0Mgjvdo8+rAHKJ2v+sK8aK9/L+0fNovdIqGAGufe9OwQKQ7907kJFQHmEO6o6QhT7906FAXrWJfifV1BEMDc4DVhER+hDs7bKx+HOG2RD+RKbFL7wN3AfII9f2Rj8/lZl0dT1KVTNpXFKJ8qEupS0yyy2JLa/URIr7skcBFOT3vOqjRSxd+pI/1kkt0BX9ZY7cUfqI3wnSJuSG8dEHOlTFJ7A1DJFOC57HLi7EHQigjWDcsOAY5d2TIuBs1cNkIX3LuL1282Gk/GPQbJliPXz4bnc6J1SdpOEgmGrvm5kx9NbDweXrtv/JSroe+B7Mgzxnuj/OPtZdLw3Z4EdttZeeCBXgPc0wmAmKas2r530+hBbLdzdXXhnjI3hRq1zCyrDDfkgSqzhMbYnyqMSIU1EkGnNLu2rM8vkt5LHfr0WduCK/ZtM8OXlcWWkx69lw0r7ANqJRxwsMTPqw8Ac2uYe+q+T5JR/uhvmg9kVBfU0/IblVVBfqNNdHnCc3fJzh8iASQQOi4y0rj2NyxhyE7EJQft8WwqnaiKXC5S5dyLI5lx2FPmfEtY3x7iPExdCOstKPBKqk/0KkRlzjrIXBivjTDcggH6hnstXxnnQerlqtILamf0N9aJUu2Pbwy4DfWjzAmSkJk4oEuGjBo2v0S05C6jL9aJ9hOZoVBVKkLjkzloeBN0BhCZji4OT39KiNbd2RK85p/nnms0CSh3JMUV6OUsrVyrjj9zousaLotRs7+aeGS/IfBQcvgXgX1JJjXsr0fYM2IF4K6ZuJs3CCNUduEy3SbCSgSAEpyM6dhdbWTzDrtzIa5AdaUJ0ivXZGrrepJpgBIzqCdkKT4RUiSy2zMkOoSc0k3OAVbn74P58Y3GAMjF2N9/9yaF7T7SGyeIz5jJ2hGuoNDh6OhuPbxBj08HGpGZmCG7bF91m/1Wz0wgZqqqQ8rZ6L75BtHuXYeVvd5+rFKcdhjzJ3xKDNr7m/WFF1nlg3y2Ut37dGbBbTtMTVcDbJ1v92Vm8An+egIma2D7I1BRdSTgYQwmF5fd9t2MXwslc9JehuxCCtjGLeWmW6zsnwMkP9ujqKe2WydRmXKjelfu61x6F2eQ8ozn5PUgsIyqxrQTUu2lBjCpYbI1bFIHAKOGu1ycx2e8ypJ/M44aroOZaAT/Tjih3IoV2mzZ39rH9luueX343VWFvwFgtTizNR4cs0td68Vs1e/n3jusonaC0GRwArBSXNxj7goG2FNa7GUtNsnmebRSsDHXwWWQA3Xq+2qpd26QPt4dZmPU6ZcW9BRx1/cFKLIRDn5Jy8CMWblk10byO7r++Jos7Zb6jUMFGpEt864xFXnzfm7xUQZnfh6kRY6WLyoAM5wAouZ5s9Ms/WIF+xg1n3afV8s4/TnzGxzqMfEWngwqGRj+KntMx0RPpSztEWqnI7/L/lDC/A4ltjYeRAE28Rbfob//vgjA8awqqXA8ARw1cPwhN2gP7QuOs7vWR3bEXiyscxyhTm+nb9GGmw/LwuMi8Kp5sBcI6CQ1wKfXpeS61O9sBB+1j46Vp7SXqg102K/XAoTQf+8Vyj/CkJwoXKEx8/R0L7SN6imxZWpVQb9HmdfTzK5b3WiE+yN+63bfnnqGsYbMCA7rAVTwJkBofln1qhUwIXxPo9QLRudcbOTyV3TSMxV4MIouuMkymK68TuWs5VbxfyaR8pTIf5kEkxpfyGtqIEQkRPclaB+Xi94z4N805k7RoveysMKLHT2SHDZUK3s+yM0EGqpD2cI1aWyezLglBUyPkGfntMUjefZfuJJRp0NbtuvxqOyGGpn3J+UwiHKCutGF18oF0WJwKfocGofKvJnChetf5BPpuCCX+elUHHS79v2zZ3Htkc1gbzX5tbDCFJPZqDk5x3rDry17vc7+yp+Bt/EBcBblZu9eknGNxXMsL/dx7v9gmsiCbiZ03Q5qIU73JSvu0AWKP83RSuMxKV3vNjSZLPILSntgNwjGy8mhnT95jIV8Y0p+Ju+DvWHHX/OzxFF9QjgzkVNUpn+oDW3QZUipcHAvynSe1LhltgCpARB4RbUIMg1tZtTaG7jL+9eiTMaCtw+Cav9mjKdela+x0iNzTU16pAFB2AA1ArnYBhklWXqg61r2d6mMxtKiYEQ4dJ5P7Kilh9fBT1NuVBTcmEZF2HUvXUuqnxwjghulxfebjknvvrXcJOYzYWqneeF1aKYL5YOgO94WFqH2TTyizifL3ZgvI0tmjieBTNfQeR4OqjBPUD2ZmyGIZnQ4Jex7AyFgE8ecstvGvfD349UnXhK7ndB34e5HDj6ebvfuPuV1niyhhJTZwOnYbD8wNXs3umNkuiUlBKMhZ7OXBuVDj79ZXTiGbkh/otatWWv7KrvRDF3yGB5v3Dxp28kmu2eGC2LM/+Ny1sq5Q9Fb0dcRFA0/YmHvlds6RaakHovh/fTZfAbKJSb1NOrT5n4MUrB4U/zXV7hxm0KTge5qyBaS5Pvly3AF8FEuyucH+kGl23VLY8XlX/3qs4dGV7l56joNsnEkAGAKRaKc0eY48BgK/1f2YpNokb3D7APmvYPZzieexw624gyAQF9jF8ZTW9CHlVUNhTXB3FflJiCZLmgVyce4jU+wznZs6wQu+vfoBBrZYKyxA58u/p6cgC+zOuTopTrtEOo4GmAWBWOX9e310iXWhdvrrVe6OrK9mEs6q/2TqJNWE9X9gqWzAynWCsHzv91OJZpSl2/OfvwxJld/U/9gl7Zvh6byGnyvCvy2L+ScrtQjXz/2etI0JEEGLzPqusWbnEFDjGphxeZm5Z8ZlBwkQo+jXN/UFb68uLLcbKI/IUh0bH/EG+BMv9hkEIrD3+IL/QaTMEXVVMnI8g+N+CEv8b0Qf8ZG6if4lRszATBX+3fG/qoDd2jpRoyiZvD9X6ocBpaBvLjGY1577I83uHCX4hC9r/tmvyv3WV1NLOfD40rY8xqIyVeFN+vpDmjr/efOd0GmT6DAI5xyCZ2xcBMlXejxlvsAD5r/yNQiHC39OCn38FJfXmwNACUAdG9x2FNYLPtYpvTKqYz7hBf8S1s7IDw6H2RQNUVws/7hKwvSvgWU2aMb1UFPw8lrF2VjNz7u3mFFPbfzh08E58+k/qDT7B2klX2WL1yQin8O3N9NH5tpA/+g+ThiXtg3/+M6WWJe0qDWRMRuurli1A0n3Q3sq268rMbeqYY6ZhLgytg7I/LJT0sPZOXR2SRNMUon6GaCzFpUeweQJ/KQzkC2eOyHnBpqsIOsbmKZPibJkotovj9UpFN+nmLY+6ukTezTvTRnLbcPeTFED1Gbr14pM4kkBc/Ow3LPvDRAXolVTNxw7M6wpdjQCdkJdWVJsjPuaFhMfXcrxyrIAz3fHdLI3qNuz3XttREzbPHQXTH/fMcvKqarUv2gr7MVRkI9H/iZEUKdh/FCt476bdD5DUeMAg+wgqdNNui9vDw6Y0sks5Y07RsjHBtZ0QbXnF18ubsFOLafnmM0fS2/XN40VTqUxdgwyZS7JuUnZrL8yvRvegAaA1we+36TGBTJ5RJFZbQ4SbAsliMjUnVGxkaFumHJDlp6TSpgWkxVzEhm7oMQg30/sTgJrzhPHqSFml6c2IFg2mYnN0UHkp/5TsDcC400tNPsXK8xGkWHa7InHkQN9TMvcQqgNc/3Vz4qEzCtXqtjWnG41VpBGtUX97pCBIwP6z8dhmD7j60PZfh4XT/29pT8pOT7NI715bxw2D3w+t6Ni8UmyrVgPHT6rc2iWRQi6Bmxh8wHgxLiJZJg5LGxbM5jUmwyNFY+TuvPmAP8Jsq5j8UAdrw4eFmO3EynBxjY7FSGOfZ2yDOU31A/K4zdRTuegrRSy9FaddPoS4I8WiE5SNVRaK/rNf1GbnQaVlcXFPkWtF7VuDXjSkecCa3odI45800le48W9XBt/YR0dJPybFGGvp5mCSPrfNO4Q8Of7+yD1ah/PUe6E1tCHAUfzE2J+WMZLH44HD+NREcwm3EGVJZnQYZJ4UKcWw3q9iHfjMNcfnJgaZjXu9gc3Wxpg1yQEMGLzvRQpPf1J6iSIepmP02BSgM3jOB1WCan4GZxCke+RsfLBFasn1Vzf2AFqIPNH6xDgPdnzS/7Fm47HKIEVkPjNXwwqwptdsmB/4yDfA10IphfyYoBesg+ANu7hcBbAX10whJbfHEm8hRnbNnHp2vAL2go9pjc58jqW6GwMsgZeA1G5bnN65AoDrE+LMEz8jwK1WDzgkCk/asqKcsmkH/1AX0fdl04qMOI+vP6m//G8oZrttPO3tEVAFNafngut8sVC1G62LhNl51G5rhsm8C6glcIg3I1z34aMAvD1Hxd4Ef1L8kGYU3VFL0XeHyVsjrzBOs/BD/XkmUPE4wCxYTxOcdZ037HcFcvO/5iSN0GJ9S/Ev68MSJroBOSqQlPkxaCyyeuRu+jkdOBoU+Y97NO9GgiaofYx80kBHrDJySu5KfUmNgkZr4Hri8AJV/JEIF1F5W4/OT+HuKOvpFUfA4If/2Zh0snw7tBlQ82Ir7BSNNc1m+Qhz8M/w5GboUCch6+7RcriP7p6iUiMtbJHkVAq00mb293nd0OrlJwmYKjOiOp6H6r1eclYxlzAwiFeXxOrMw9xKk0mk77T05W4naA6GoNG8eDn+RVrWn8a2iX702cc0KAa1CvAeeMZ1+bwtIIOszvkQhBsSoCgBm1NuroRhz95qrojWYvfTdsn7x+iZQdoBY0C+OoajH8lqgLZxPMIj6MKxJQV7vsIQoSWh+cPc/y1LW6CoJ1SI7EUfnKs3eHHmm3klOsR80f6T8FZ99/mEgxPTQpQjXlcWxvTBWEUevIFMxc9MhJvDcMtU6Y+IWaEHcuPAoCamxYiEwVjdaPU/Py40p5A9xdufJaRCU+H8F8En+t4IugNvFR8mnXdC1JoHv5tKqQvfSvV0iyayo5Pa9iwclyR8iC4KScjD907DlJhhs3Jqp7cLpvFa/QCT6t1HqpX8Mgnx2qPvocFF8zPyICJsbo7n7c3mbQNfaujAoL4qxVO5C0bz2+rxMEyY7zsx9ByR0lQhfs6s8MnPufW8JTIqg7MRgLA3TcPYk183EWdReUWJ+dprxhHUomqyjz8SesmpwlpwnUgc/P/CTrDqOcPwITdGQsifF9DSP1/0pqMTgyCN099pcBY6xdaPtsTgjYGJJbfZX6erebwkXnufD0k6SmbwllKpUPjVIE0uCFtsVBVo4J8Mi63mYMh/KY95oj4RMLkCuz0HLN2lXzGb01ve7uK8Ewj+M0fEYh4VKaAE2qMg4e2ImWog74YGiP4BOgVrXqu+5raVIj8YIincCsRawdXx+vO+c6x3mJslj34Rt6BRXAWcJMZR0AXHaOawczmA4JxcNALQN/2s3jTKVn1c/GuGeZSPufylXb318eSqqfTXuz26kNgog6sMq/wc+EmZM0UNTpPpBskmHBu3wSM7ChXe1aYPs5EH90obkodYA9U8cDRNPkU2LQjtSpSJBTPg9VPN3AgcpTTWCJlWJRL92geiifDR6slkR5Oqmq1FIZIGfPDhbHqYNoQCKXl2+TKupsNYeLn3r5eTeLVL/GK+To0iSDy6bJBRT/ilrYirL1kFAuRcz7n47og/nVqFIAH8+S4ankI/GoepFJiBeFQCcBFmOnQE+LCRugfFAZRevedx2k+BfzFCuxbjVydFiNUxoMh8bt4xiiJV3s6BJf95M+BSKT9/W99gvAs/zQ4NjrvnvlVW9lp8zBpIIKJ5JOy+DZ1ewBGvsX9Oa23s4d1UwOmLxox+RUrzMtRQNToPpoj59XkixhRRLk4s3BfLAQw/pGjk4kD/jP3FBdbVcEpDzvtLdfN3tGs0F6n4caEg7xDyeku/YaS/r7vlawSGK1Ao2jxs7VuSj9U74vSbym+9hX/2WcSZVBnqesxsz6DqfDfBzpsKg0fh02N+sE95Vqhrytl3MCX2iGnqwsZtNdlKHUCNE7FFfgS/xFQcRz1l5PE8OHF+NdyBQfeqIdn7LVwLdCtOW7mrksHn74grniPPtytk+FscQR0+3jkIZhl2OOtlGMulvyqofYxImJrwVd3JWwZCWjV1w1lkSfNRAX4eoa+lsqyI6O08TnWtw5RvgVac+8zmBbdOhr50sRNfKHnKXyC1uJZcrieT8Dxq5aD0I7F/CsVLVurdxdRyxMm9wXwaxK0oDjuj40tXYrmWjYvsfjGxz0z5wUiv62lDTpL9GtmNNQPq71WwPU7soJDkLquqgayr1PUfjFXUii+ei8aHYo04O9SN/dqg0uTGsUqGFz/fZxadZJfVt1oPaBcM2/jYlB2/1AM9sxnNlupLKwvy28KTnvUon81S6IaTUfDSnswmUMgS+fUteJdDMwPzZ+QHphbAXTguEeZwiuaH9oOSPRF5sbNaNUNRf973ObFglcksbLayRxl1V0tI/TpOaZ4mZ54gLs3TkpomrHGZJg8Tm8UhBrjUmFJE9GLnlytAiQOQVPy0+4JOjcIZzVWWD48VIr/RZ4pf2j254imeAxIvJWKotRaftqYIO7Tmt4nPfTjuDsdqVr8dZ34vI+6oFWUN/N69W2Dn5asaYhk0xmpX1QWa7JyOBLprIlQyCo0ENworXtWhl/OABcyyPzqdCmPeJx9cEkiucJo8zRRBhLTSPtasAVVhAJg7jvmm1feeSHLyJTfmGO+Q6cUDsRiVpyzrUBl5szjc3f1tRNgDhjc//5ddL/8e38P+QVH+u/+vCUDgNAskWcJJPYx0Du2ApuKx+G15aZRxfNWpikBIPOIoQCnTGapKZuymfjJ1wxfbAGOaILVLYby2AmOqiwUJIMfctoRYXLGhYYT+glF4Bn54NID90zQZNE1ieeonKA4D4cild+LlhBSaN0/q8zufCALAHPX+G/lTIjIs9MWEHPYUAuKtcYI9u6/kYV8UP7Qel5J/EqUGEc/KEi9N8aHxq2bOp05WJxG14csxCQX4t6xF2qe1qAoBH2rc6bOrmgPDMUEwM4PjKVEW7XkYO4g/39HStGmcL5XFO/5tjhnklZ1ALKjbdp/dwUYEgd8ShRNQkKHyEJI5hnKn9fKRVOv8NtWLk0XPcVdQMJHSllaC7EK6+sw5+hHILIexRjBgtMeGR9Xbwhq56uAWpEeMkdPzz7FBi87DNI9MkmSjmvvMuO1SjF6dPjH62DOVQv1J9+LXctYfkUAoyozYUh0im5vpdE6pn1t3f9N4+53E5+bpg8BnwRZ2RRIrRKZKcRkDHm6PHlOJtiAZR06IHQVHTodyYpaLjghzzbzmyi3pBwG83ipa02cRN8BRkqAmSt9JLmNk7lTBJWMy7tnjjkUqdeBWxrcnJRsvncHJWIXkTpD1BmvD9ljdi0gl2W/Z+0r1FjnxZqg2w/wJhpxeAOmEHvjMHZzs/Bzke4jPgc83zeOUJMXTyNCXfCZqS9Wc1ecyAnMVT6jNxF59R5w1t1hc6roX3dr1UU9pQdxL//AKUpBkSxglNL2QSfN4Zar5M/HtV2HwbzWNOAORK9413GvWY1RoCwfTee4EAEjhpJoTjIplLDhysfcuWhmjLDmwzIHGmz+R8rYl1VhVWrfkgoEdnGwuCSSpCUtCHXcTG7HIz8zHlx7TDsytiKQ0B9VH3ru5vcbJID0wPGtoyZjLd9qNvphEAnzuyoMPWJhSSvUDapxpUJihmKnh1GQobZ8LdmHFphCdax5ca7koRmID/bTCUQnblrxOV2aMhc0Zi8WEKJzUyV2M5OzHX7MOzkf5xweY0jS4lblKnBMzzB6OoE3s/HbuLYoje64xaZZyXOrD+vyGFgWj4koZzc375xFBAJzVFqgruxgsOZMOFvd8+B8aJIatsN3RxZ8ak9oqu4J4aeBm6En1xTtlCK3B8RNQV43t3S3jyq0Pkt9/0KlF2zhFF3VXqarfTKOPtFVfzC5vQUuUVfoKF6MV2dxyavoDX8/Lc4DrbsYEQU3Qd1SZZtHU9Ml4fDdpiUcaZV+2LtcegaF59AVyBwOJbeXxVVxR2zt72Du0b4Y65ZnyTMlhwMaYRwM1e5vNDgT2Wb5zuTMcJ9/Hrhuyzv1lWeg4dwwI1zIFEdKpxyjkfC+nyKTllBa5Vs0CDwKwwW2zHapOdgxru5Zjdk0ljC52ZfSOOqombBSdC5XH/YE4D5Ly8FxA/LIn4fAPldyYC77DZONcaW+TixTNcDbvvwcU8GLIZ4lt80K/q8ZDYPvD9RPF9GS+H4OjejBcIwII61riRwo6pFej2/KuEemhE2gDJ9KJg3vu2+OseoemuSRJQIaql85AmT27t2yHD43Ig4KpRyd1Q+HNQSwpUuz0a+k+ip/wpGwHKQxsfdfuefZ6gnGfj/N+WGq6HF0SXI7nbBZdBmZfxTmeo3OLx64DMIPUGKDHyUywIrBz0W1/r0XwTXHJ7f1ji42D3u+KDTsp2eSYkqcP+d/oQyeXG37pL9k4nns/t+TimKPISuy9kvAJ3TnT20RVRCPoinfmppJbJJL0kwnUoNg4HDljQbs4hCjU69pJuz1EJIyFrQMOKZMdBuS4tR/8FDmOXN5dcgLl+mCNoOKRtr3iJ4xBOZ/AB6IIbYFyeDv+pFX2ru0Gkc2J3wpCoh4wByY5BDOn8knNIbBvfMwbSf9yK8GY3up1H5Pyq++Du7h1v9nZThkHYlyx2biswVvY5LIB2hcs8MBdcOsB3vugQ48u//hIFcbfV1VEN8yxv2ntsGcP7qey4Rp90Wkzm4vGmWH0ArqmAW7fF6eELL3FiHkvhDctdkaLZSu2aieWCjBK/XK/RdPJfs65DP9MTGE0p75Weo4hZ4XvFOOPp03Za2XoQR3c7gsEoJ/wuktL5ddYDMjCVd3tsvfuOFIfH/KJDOtxOFyV5lfIRtOIzMjPNOsaTXKUy6aC2EUaou5XEEfDBk0QaajeX1gn50IxQSp/x0464aP5TETQ59/0Aj/0/u/MmgjvvSUk9tUVJjlhR8CP+cYF6F+IKnXVHJk6E0Tg1sOf9UDsYKXz/YXPDdf5y5c+yUygbi15Ed547MpRj9j5V0UOHU2GXFQNzuo5eU/mybyeUKusBTOTordFxJXdsLD920uia5iEpYos7FRo1MrZsXBLg7aC4zZqwTb1FBYQ8g7op5kYm1WTghr2LAZafeKL8MQiQ9AmLL2NOCtYAcZgC3H2qkZ3Y7549ld0mysDU6xLI9Mh+XjFfkFyoOB2ZikUMZe+Pco1o9atwTqYCyVPsmfC7KmvcRuWnWPyGvRfk5LSegKaUVVlNHvs+JJJZnVcqzMPoRMR3813WfNjo8mP0yPjICT+d9iU6O0OvM/AmeeGoN6oiPMXbGcRqM6GizFkCBxL0hKliV+Na8n3SiDPg9pVtDz0zyTESmhuHWJJRxiXNu5xSaCCn+zo/tA1xaGs7y3wMJylO1NI5KXOf4bNH1BuFPQ8QJwYO/hXo/pf+cf0cga2t+Z1rW/N6PsjvbNXGenY2WZYHWKWlohyRWq31UkcwF57scE3FOlsnxZJxzRcSwtJaMDBxnrIg6vIgn1VRXdzOKb5SIql/Ppr4yf+hRB0ro1SrQNqfvb5KyJxYxXV/dNW/EjAFDgAmzbnESZxZInt7KjrYFCcJ/GCmBvRYilhVi9P2v5/xG79FtbMRe28YfDZWNQrBgzzQ5+ucKpl+j8QlCFQhObey2lQ3gMxFINOZLVicyqTm+Msr4tPS8KqkIIOyezk+189+oCCErdzlSv5i413C/EUMt158XdJTkmsBN9fLU9VtHKWPZdbaF5htEj372UO/LCzkhZ8bz8D3mqxDtL8UfibxOL5xv9Y01N6HO3QjhW+it24o/NLWzLPhdrf9WJS0VotVvspTHV2QdDhKRlULurJYa6V6a91z+timcJweFBLWK2F/gwqFREY+1l2uXlD7O7EiDeR+HNWbCzDSCHNkuZOrarUL8fmTLI0pFuPLQ2ws/PeanLpjS0SFaB+o8WHBWY5SyAxdDmpndUQus94EL5yl2zIS8oyGuSO62Bick9htWv9zhkiNJ9SgiFGsz4aW4b5Sc5K3lo9efG82sVN0Ebf8U5M4CBxrLbJkokCjQLVm935npm3oEHeQ6Zy4smdkxrBcRhl590FWutP98EPvN7YnTYPPvMGAU1aJCoEhJVyfKGi/ak4rlqrbhNzzX/YrgJp/yC1UL+tyQDkqY1GWyVcpPY1IKYMzc5w4+2X1PIfimIbt7DzHn+5bwa7/X1owDxFc8RbqKMbaAb1hfzhgce3Wvh0/CavORGfto7WyKuz8dzgFxwhEw99+yH77V363WQgX02JX20uSsLhPP8ccApVJSdO3F6WqCbs3VeeEGI7fLwLGLwT/btaCuqyBxgOvIpGL1nh6lFtCaUKWHHG+eJsg6uEaP149yYIKLYBfBTjb1Oh3C6z8gCguHRHfeeKXtmSsgdkXsiZFv1XmlRHQLvaYEvhXUIj5+eP6keXLghvYDx//vyi8r0omFZBDprXRgIwOqLbQcKqfTuODH3fGuey0p1nFB5igSZicJGakJtEjVLWyr0KWlynoXKg7eZcHJf84G2uIU5NSrL8OVcuxuhfuTlLSwotdnZRnl55hAoDXtsktH5fnMiDH1Rk0b/KhMJkh/UuxNh4lt5QT2N96sutwGQ3fG7Axn6v9OLE7XnpnHl24aGSc2gjMHanZfsetP3IFxzqaTN1e3B5Ee7RSN/zWS9vUz6J6xvY4QofKg2AmrEZf/YvwghcXZlJbUL15r1+FqdMRPM3nl19wRo6cc+xXLBmvqKHF6zoKvXo+RduhpgVH7B3fx4GjZZH7eEfsEEPnO2zvjfNu8yXZ7/jL0Q6JIFl1viz6wiIuG11K6YcqKRQJXEjeLII/VOp5GWyQBjInGJk90R8wfyp29P+V9XXcKyN7aByHhORKY9uWwtZxE99ja2FJ5fs6e4JrDxcVTkMgmuGRkdmP5vQwtp7hj/9Wth3BuWvwZELHMr2piIWWV/EMG1h3ipSiI+9vj2t58LTM//E4zIsT2h/oX87Kk9LpvnV4hpyaZ1t4IGEvnyXVc+atNOc7YDMgelDc6su2nfLGJrYaiiLDLU8/6wL+/bwVu6UG+phhdiF7MuW7g+ayv49KwrGsoW5y2yV9Trxo0VdE5JkOzf6QM8sg45VwLfpinij1JeUhb2WlmQQq3QvJG5gWdkm5A+iGJxRokr1BtrthtUxVaHmz8Tp3RdiEU0brB2JHrdFSKplMod+Xv0GXIw3iNGqilbUHLdJl7zQhhyK4qSP1tU85TJdeaU83FBknC4kHUMl/XHN/B2jhl8x8dS9+UK3RdgauxkJo2VLBxdSY+GsJ/YnSUz1IEN8LsuLxeh+mUz68JGRkcbDeCm8V6fYi6HO1a74FEZxLDkv+SH6JWfpqUjFlWXRKv0S7GYg2gzhh5gtKVOTjCw+exBKAJjcPi0tn+rfuFXKFXUGJY+Wx97lw87vrFjmr00C6KrOP2JdCw9vTM2u6EshkBnOI9SSUkXntOvMKyboBRoYtZ/2QG0e18Wq/jZLqzCS5juYqUy7exbfXeIoOm1viQxOeixdTqRNQ+k2T4SBy51NDdnq/nOT7actUWL61KVHmA/r4WOuoLNPANyaU1yLV7GeRGTkeSsF+6KH5ZS/lzSIWb5/USb8dbqkY3nMCH2PluGS9RJO1YeHWpHxbW1ZbhPubFhCIV+zCfNSvukDgmnlC5KJ8lPd6kmKo7ROzlpNTMl/YjEqJtWU0sZM3QEA7eWtQXW3Zl8TwXntCbfR8lRyQd+x8YNiMP99MyAjPpeZO4LAe7Yq0Rcac5aK61RXpkH1DoT71yqjgIgnL6rWh10+aIVJyS7TpWba67N6SdNXRRDHjwLVdXK4KVFYs5FUbkBkgTc5h5o1qMqheVaMRr4uSE7DvGhMW+LEekStCRW5qfgoL5DA4L/CIoYDO9lq8akEyOyNz7ic1TUsmtaotzaHy5RRs65v9xINyuk3fcEoXzER9gVqfV8FTZvKTqsAUOuO6LEhOnk+/xjuq48P/v2I8vbE1eApPLk04musHJwHLYZ6UNbX716t7uiz8Hw6Qk8oNkH18cse6xFttmyy8uWtVsbgGZ40Nu+wVEDPbj8FyDHyukXKI4L/RuYKjwwMLv5xPwPzVdx45TYaj4ZdS2mE8zQD8NoF811I4kOliAiTPjb1diU3KcyG/Jb10z/JYLPCuJ/lmCfFd9zlQjKft6/NfcCSU+5I5tlfOtWM5oPNvcqm8oBD105E4Hq1XXjarmulM1oxWLG31gXAFrvnIajnRAXrrriZnL2UfzGKUfqc4L4YzurCjqhn3bU/2fIGR69VM+aVGodYxNxyKH5WpEklS6qPyT9xO9BJKV6pTVhfWi7Ptz/ucH+1FR2hyWs+ynrWia1Nftcf1Qj7LNbesE2WFS4VMyxUwXp4lKLzMQCpM41JWdx1pVghBy9qkI4GXdxECWfBNfE4SLwMG2Uy88wWRe8GMkcWhqJBxBFrR70MlOlUpO2XoHjwiaJ6/6+8pPVyilSAujP+SZe0uQn04sz6dkTmEc6upeoEkuUz0aUWNHdn5VQ+5GvQZ6LerC7KHO2kecjtyk4WV0Utd7zZhKZt5kfO6MGExZErD9DZxF07mjIscHAlQW7qPzWQ3rdgjrysYXfJ01N6pY1KFdyoV3vm89CA+rwFnAMLShtuLtYrhC0rckU6M283iH6bkdD+h+zuYDy5zcYNbbX+rmGSbS0fa3pluOpBYqEKxcHBKK+ND/NnOtL2/3ec8BaJx5/UrP106/TuYngpzzu+CwJ7cg6ScCvyMNfraTnokiKASsD+AbZlP2NkssP5GcC1RgQJO0Bsj3xSaf6FDwqC08wohsX65BR8I8Zjlre6GP8ag/ff30y1oftCLh00EmdnEDqnWHKFVWGPmeCWeDzVrLrSbu+vxMrI3LShCUdbEoI1qnMo9CylqC0ujM4qLXMmLYQDZAyDApOmoSflSeSzbOOZZT6yqxzmunt7kLZCgFdMD+FBXeH9ONe7IISiH2mqOTQKgCvMUVelapdCsTs9mt+mjFgsr9GAEB49iUGIM0tP9zYWxJaZqQ06HSBkqJcm7XFAwvbBO3gJdJU3crNL4q8ORLDmK/SGaj+6QYwTJECCCyGy0BHtr3VNY+PcDG5vGicw11Y21WCtzGqVQJlcF5ptn9qbymVCvj+Uv90tLs/Wek7V7AZZXE4yrthEtkNLViwyjg9S3N3Ys3aM1IjeUziNxyj+SWoOa+e7+nnHZXX5HHGSG9tVJDArcStinmsWKXVg4fLYMn8Alpx6BO6vn7HnglUF+dIJi2Tkxc/MhXecbqb7+3UpH0mDlN2CZ1p8VEIieN8fYgdvsaCeBwdQLozb0toVZcVGfrSNDVg5dn9dJjmKnmJwUGSdCTc1FBH1n+okJzpIQAoXW8n7sZ6XtXapi490/kbbh4WQ9ZffQ0Nyt312tv8d7TjesuJp2/rY2aFXpnyMEK06zvV7Bc76TMXXzH8WltCeVxSbJH+Uj6LeIx17d5hPdKQNGz2C5YHkSgnckykiDwir6iyIuG6kgcN3/WFw+bJSMtdkJHuqXQAbOmqBaOaISE7jgdXYS/V7qhVmm1WsuS6fJaxbfrJ6lvmdtZBSMpcJuxasbX/RTcC9/YGf96+pebb2ni3DksFp/tN7bRgejuV6G3ekCfbHdWylIJWZP7ENLLYBkx5fIvZqQkg/A48NXzu9nDDHKNuMIklF5IrjLygJFaqRV1eck9U7U+P5GyVll9gRY+D9+M3fPm5oODcJaMuo5Ay3l5X4/88UmgCt5mjceoaXbz0XwFkR4SP7yqnKfh2d0X3XhdtcfwaRCrzUJYqdyIL2xFuhdkh4zM8nAGQ+ZevxCQI0lWw9uHMKsxH26myzBna/qcWXkdAWLxXCHQ807BinmBu7O/WzGhONiJSRj0Hci+EVlkztX1FTe1Ct07B6evRRQLbBl5auC5EyiWIUBXa6KlY/Pbqn9wcatjAdqSyo91tjx2DMc+1crckG0l4n6ZXFZv/dXBdq6U++lyQXWpIJqItXX5INSR+1xev0iKO/RAbOG5XK7AeQ7RXmYL+qUcrq2zMejoqq4gW1abECNkZ3XC9VNMvFrl6inyWfe/4ZOlgSCbyKZFkfUd4P1cLSo+9CPw96Rplg1p5/iUE91x5u0YoX5Ehef8gc6LuTJ33VlTzm9JaXqa1vaBHDWz1lVo1uhIlOAK7MVNn05+2Y60FrOSRVRKoRdQ8klooKldJtrE6Y9avKmlPduc3dRVBMlNufa4Ik8vkvJw8F9+VLdZVC6TPKK3XglJcTO1e9UX6fnw7WyQr98GYWBHX7HwQi/RDmxyB8egHt9Wamjzf7M6rYhWFlRGkiW15kz9k3hTsIFXmQcDDQ/7a1m5wGdtrSaDGW3baYxnTJ1T6ur+pyI0wBVTXVa4UZNePVDr95f5AigqVFOglpurcu7C5bRZlZ3XrZ4RsgsdTIb9BNisS9Z2hXPJP0DcmzIioyz2gwDA5ZEthmit/kZVdm8A1COatjd3CKLa0BRytyAFmo4TMicsJhYOV2XUJk22zadjaSNAaydgvVpGhA1qiN9h/LORUoxiJWTK6BWiYmIWzZXUahjIvwcMY0SEgTw+eq64baYSj3RvKEdFzG/rvDTr/yiHc1fEQa6TwMF+OM1MpKhQQ1r3U/B9f1eVMeNDmlot5/QeJacREW1+CCaOcYhjJpTG7Zesjr9iJcQ73vUOs8Bc+YU6qS4lY+UKZclvTpsG3qsMHXStAMlTcnXVJHIDdjZLCZu0RLdvEhEazY+zmNm8PzW2UrvMTZ7z6EVPEBusa0Ma/1Cu8WzEG0JYXAJft2XLgtrTLX8Q/em3EKMcNX7e+jk9tkGCb2Wn/K/BMZ1XgF8vHl0QZf2k20Oss3ovsIMkXLikX+2I/SKgr06tsK8wkH8Otpy+untiEn0M4hHRO2QdftZU3wn5MRT0yB9qrpMqVDm0ovOGdSRe59GZ8B+FU7M8D0NpcwO1ixNLp8ialtmzJ3JufkjK0gh0x55nHoFHvT/kWfJKwO9Lf4JPkTGb0yTvpn3RDvfAkOFD0xgNhuQqF4MgzwnLRtgqWRNYBxkp+JJg0X+M1h1pifroQrD6jrmZHECeWcMmGiRuQsF4bZLamd/5N09ubXDc07rbFaSc4TFqbga8U5kJEMYmbiggn7Vmr1huMvujWdleSH98PMIdVqqJSoAA+1aQoBfE2d0vgcxXBuW2HQ+jutLVCC/Le84kXebM3SkrYA4Vq55ay6bH21QXtLTyvSNFo9EYfy94P3m1rFJK4bTHWDXGSwFua309gr7GViduSAtdckDqSRNmYa/zbJjplKTass50Z/pAukoXyvUNN7uWez0v3lKMOf5nj5Jjf/JYVHublL7rX1LVG0LHPWcO7enGvLGr8uQpAsKFkkFttUrHjoaBsxvHzyXEaBTzJYi8qRrS2eAl1oGZ8qR/pf5a5uEyEGVN6MKLNhg6uJk6asPDmlpYUQLYzHC6DyfhLLYS9oaybui4Q+ekHYx3vmpSmTt+25fQ4j2juJboet/r5fpawKhrHqa5ykzm6A1fcVTtFS4Txbu51xf0Q/mqvY65Ks4aQjOFSFn+yD65cUcSIQOJsG6obXTj7U/CkYH1pDsBeUlO1w1vigR19TZTq1ZUnw2ZKrljQXFDllwSuvmTvSfiBmL2ThlQpoazXKz5EaZu5jJZmVe4pmLmVmbdPLSgtycTZcD3pdKseSlu96uzBRqMtXjV+3eyy3NgiewDGDmcQ575nktMpBfKC747quWJAmm+8sACeE+NTszObuTyn1Ed50URj/wYlI5PNd54Efu14TNraGaSxgJS/5lvIghkzmlxzE7ZVmvgkrsHO1wEPOXDVaAK/P2Ry1OuTgCqz8zYo3UWH2JUwmTzPrMovM9deZGnfXqEzO9SCvJYX4yWMwZIEsyqEyTfCzWNWqu5Fau883mdckklPuXiHds7uQ/mmPj4dCMbR58ZVmVEq57XoSCxWJ1nWB1X+gvhfCb3yYWxWH9zlzRPXis2QUFPk8US4MckA5ReKJAreMlJXRPXOHXMct2i0j68/LjLnNG/sS6NaGtp6GghAjv/Tvrz8iqvOjFO0ZtAD/tkhRkPP1o+3ou2khpyCgsMy95bvIIH/6MVBAU4XR/T5XzcBq3gJUnabmfMmZ4sdZfrf4eX67W/JusAzjv4V1kjCWMzK7IOZEKFzD47DZVzG542qBd/2HX6pQrwAYnJ8YmdMDzi9NzFCRL6Gn1DLNECh0Hc3mTYioKJoKrynMN5e1OEwW3pgHbrBYlNRAobaTQXzEXDXZHu2S/e56TgGahf89yIOEN/+qOoexeyID2Gq7yHGBUQ1OVV6x+yPUa8hOdZ9HfgYS2sI4I8B/o9EGezZhF9Kzwj1If49OP5Cetwx2YQT8TgCsk1sfUSbj6xI0PQXr9n1+8qwmFjcB+s2AeFDfdeSfYrkQKjkiow/HCq352P8ylFOzH73FzRyPaEauGIaxmBV+mTA5hYMfBnn+ZLZJ8utVVFlIXmX8N4wgxlK2rRY/f1dtvpUX5WOjAP6K6Xos5PuEZZjlcyjuqzXWyVRmBpv2p4LKlDdFknYBEL8qsK/6NvGoXJf+pqMalshVxMNVvb70eEPtBOod1nb5fCfFDVnpueGFEJP4XaxTRXSc0TrnGQOR4uzTla5X2tyE0zdN5s71DJUovM0KHMswhIh1gwntzQmC0gD86nPhfyCjGbYT3VxSR3PMVV1KCK3+caqiz7Uv50M0rQbmM1vL5q7AezGrzlVVjhAxCNWa9YioAW5ErKtFoy3x9YOTrkk4nA2C/qqGPcqxXm101VvxWrqDt8VGyOBZ9cwX2V9FLoWKbvPW+7SrLYXml3O+0h4HvdUnNklEk0vkKE0TeFp8xEqKMZeG1icTIG9th80tnJTvQK7IlCqHs8Xy/zT3Ve0u2z5/Wvvql6UGtqGfauWa8yhRJSdUWkeYmNGoxM9SrnA/ijwGzJx4/uJ7QCocf9yc3NlssVadAb6ua0byoqctiUgZmh6wyYdjDhrLDIhIi6ewnrZ/c3O/iDG+6s9QkfpzHROWc0hwm7SPWOltrZeloMG73LPHTiAJm43zCYS+vY59dxh7XL3USW83BcuuPakVLHv3y2nqSn/VmIindlDc4F7l2AkAaqNqsEh2CSH01Tsoc1dG0fi0bmo27AXevJytpc9h13Q0aixS7K5AWgYRrtXUrk0eT6waZSAOFc+42bqWdwiru6awPz54NQV8ovUdemEg0Cs0EsWm8G5gtmkWkDtTNbZ7Ss3T9sRbM928uB/XOvfAmF686v0myaFnPT5twdJ5mkH1i5+W8Trt8sbwg/bazJp4dyfpfGoj5Qjc8Kk5970JrP5KWQVZRCHFPxvt3kc5CwlmCM8tbZyu/8MRwG5ew+RllELUk8+KcqDN3Yfq3Q/nO07Iw5E5hwDi9YR55ywfFTQJzLa0/xHziqfzAdstGsZZOyhE/ufD6E+Z46oRgHgFExKWLlshziGZtob2AVEtxUxuQo3pmHD3mivhC3upWsXJaB1m4nUvSvl4XxDpXMWsMKtUAo6mRmhdrw3TduPT/n2O55IwwCGmDKTRCqWVoiQkt41dAhIlGtb9BHDCjAnY7grleiBdYvTfz5QabwcHvDTvG4rb4NnOdJ0AjUvi4wTXr2rYvbFwhrd9zUTiqdYR7Zw16nrEOyRtusSisRYCu03KPuSPFrHrFQls/8GueOsfSyyyJToc5RGzhtObXDysukNKZHgh5oQmcmtOgI3AeU0+pJdVn+YlOsmrVzuaSAJUIrMtrzj2b6cAwFYgPUgug9F0ptXlJpkJW3vHpy0XWvuhUnjGE22tuLEeOTL4wZ7X1LjHzKOaSSYGbbLpJZeJ3iqy8k0xb3ElrT2DzYuyKWynBZurxyLyUjrKI4USVaokifWk3OCrrLDXYD4QkprctCALB1eGJi0XWFV5Qz9eTO0CVoVSlrRoepEInwzH0QRdlsKupAG0zvnIflnUcjedwm+6fSh1JisWa+u3LYVCplVrCqyjOeRGV2zPjeyOFX9fgoYjHogntfe1A8/nIqlQe6p6bwWGu3COioRCDD3uSte4Bw7XS4MP/Koc9/KaQbfUNWXClXc9vKQnsNoVRhyaQXTJATqhabYacPCQi9iZYZpfCcwALOBeyveXBWMrnIKJsMpQ2K9xFNXO+giW0Mz/N/ceZwYeP0bydJWkSdaPyiNvKPkKckShUcP+wjRWENuaxu3LeWdqaR1fAyybn2XrvG315EIp+ki5zktlYPR3rwN5XE6SDHaGx8FgBDPpAWIyaiRi58/riXzgsf8bGxvnUbYy1/6jmvJTBYquRfLNfqy3lJ8v3+ay4ZhEjO8mQNTK0i2TP7u8F22pKNm+bH/mo2GWjlH/uBhCpOE5NmB754GdDZwbyxp+R9YtB1h5jCZ2WznCwfOhLNp8iNDhpdvCc7xDIAANDUuLNZ8jVe3abXiL/0sYHMw2E8gU7p0RZ+pY1wa/1W+e7GIJ/FyPILc2pqwHGNzDku0PWdmEi19jdebDSm54zsE5Wk+b7BfJMRTp3te4Sncfw56xeL43qBfkNlLbmngCHeTYK3qcrdwPRmKNL5CQzUaDQ20qWjkOBN07A2hvx6eLdoubtIYCcuLZAPxTOB+LzklCai47kt3m9r+aqSsoh71OoHyVvlOklOCOxFJhYnJXTprhsJKecqB5GSo5fwvCb00y7JUvTLApa050DeBPiOPczvWnMmnOnMHBdrDgo0Ikm0mRynakCiaREWM1ngfu5up2tAgwKPGjlXgI5/i6nBqwl/tPj/An88ziikUOghDEXYhplWKqYsMg2Gpt51gRpcsqL37lYDOYRK/auAat1KyfqSl9e4Ul/Rqx8jYR3Deyu85N61srhOPV7SMpOJvDRhPFU2oeSd50f8ejZSATgeEifNSUuB2WXwlDfXo5Qpq5FE/RzjO9/WwQCRnfE+p8xrLdL4cZErzSUOkkCcZC7TpDHe3dZYt0iW/DFUBA+PIo0lxmHIZWZitxO7ULMJF6+se2TIBc3e5c62P6nwRRZtiyHcXt7Tu5tIIhQXFOn4+LAdT/jhuyoQoskN1l+yDj80IajYr+dgxVhxWDjoD3d/VvMibJkm4kLbywlNQKh/apoViA54yNeO9WwOu0gzTuMfyD2X5MoFaxggZprDM2LtHz1tNHaDh6WjpHlydFfV1/1OvVy0XPZeNmRrMGb0F4Yu2bJgzp2rLtHgqe4NDRHlX0DuBtBFr7P049FL2A1q4Uzho4tVKgY5j/+NVftQQepws58CpnE3+lhjAmT1iawCS1hBtlTjAv7hc71lWE128/nBiQBpUiGSiQSuxeFqJlnaf5mCeEIQH7N4IC7fRKlfOAvxco9eL+d256AY+MOdrWidbBWRGgwhlDgVzXfTca43JloviSr42qYAobE9Mc/fMqrN//9CyKcqujP16+QAoBulqgbTRAAmjX1ZsBIzLfPsRkxlqnweSJzyBd6Yc2o1t23dH3gwrC+3gYnObGHU+UUF4W6/7fAdB58LcCvvM4uvs7ZYybScU53vghleHqXbNezjjGohCtyPBc6h/dwL1G9B6SZOVegaicWdkFRgERSKhAT5mNBt0qBD3vd8q/Y0X3j9ezL69AP/vj7yh+syV9YV+LFUpyOYUHbqc8qNI0pm3huP1OKf+gQYfFSkxp7CKrSuToMa6bToWtV1z6kjNXO7EYMxzHmIinYfU1g6jaXwa9sDh6nBNy27HHnoEhVhojQkmtUUQ6rT+wHv8JhM6hGm8YUusrhUvkSyucv5Uc3CR1CJ/u6kTTvXVi6u2KlAgF3qWoY7YcRuSc+RYkCelj1MKsg8bcZCnePfZw7SHCDq2IF7NEbOfWDgNtG7wSlSz5GFj5oFbRM8XTLmLtPaLFdS0rf4e3sC00RfXyH6xffDx3JeZNGQ8CCKS23A9mriSfIvO6bvTjgPbgdcwouEgvN5+HmDH5PrRmKG7AnysixQOuEDdife4ZeF2QSw5ab2kdbj5LhmPmX7TKN82/Rd6MEcoJAMdnkT+Cn3DwLL35yiF7gfYKangMMeHqs574TRIbg0PHo4344N7ttH9uy93TKeRwJhMtw1mre9LLT0fC8wZkArxePuVDPcDZTO4bA/DZ8vrqv+5/+ffiwgwyffsx7MxX0JOxlItjuCuftMO5B16Lf4SmmmvSz+PInSXJQsQ9/ZAV8B3SRwDOlQ+XTEhqAhzMtGRYotIAzYEvafW1ozN4ZKLJ0gb+ERyHw0D7D7qVe/xLORvaqfcmK67ypTVRsMRGcuT3+1i+OcN7UUW1dhGtZgf2/bPv6bywZ2WQZwSscY3bRAbPHWRfXfnv+WZ8UzuxbVNLRhr57rPC4U2eZrEDBLoFI/usRYtg6V3z8OF6KWQhAZFeZCfbX60Kxw6MVU3tkw0uNs2DbjIFxIPjjzfQhmbit4PwSHef+ZV8WtvzDkndX5x+9s6he4XxukyCTecnyAnTKkySXOFEWNDnrBEPfvVk0Pd82tgj8QFuXPGcbEa+EziVpcUfVtc3VUGR6Jd7+pZJPn2g1NN9bTlwJ+WzrJhOxSf0AbO3lK61dTX/do2FAuiriTV60cf12LhX3PV6N7WA66BtdJC8X10kQCcv6dAV/lhxq9SsciIqYj8cVY7z1nzvCtBsHX2n88qDms07ResnEsaZBfCjWdWNhTDN3Uuyd+83hQiEskbocrg+6Cy+zeF4FHRFleAOEvKEg3WaDC7oiKoYN0qIwOvoYe2fhjTZXdJzxGssCUGg8pR315xovPQu9Va4TzCDdDe+73qCoLaJZu2IzqoaTg1PrHYN3qXCHGGi5LgLJHlgfJ89oTBobYXcNzztjzsiuXN9m8M5ZH31L7tpQ9nGxJN76ZXp4U9cYTDn0aeT4N7729AoiAAR/U1T5MkpcjOlqzUW8aFIhz8bQ6mTVyu8Du1KnWYQysEQkIVpah3tQGchYXQLOjvqmMf8XyuBX/S8NIg2m9jTxO//cDBqmhwYR0GNq8z5uuOXJlAv/2bx8JDpWBFMPhs+3tjP9DOVjDuOGhDTAZ+d2J6p/+e+6QRwRbM6qoq2dDYQAweLZwbvx4UyPU+D6DPPu1Bl5qgGUnswibQf121b/rDsG2BKJxjNTzaXZDYjT7OjyygtLsxfexOjmtIJn1dQ0matW5MnMIkSN1pEftD/X6qQLU1t4H413XwEsm5p4xLiY5mY2CS/O/jiad/Mx6WZ6E3GV4RCf+WIo9uU2X71Y6qYFoMOHwE5cEFabXPJBKJfRsxi2L7x+taL8x/XipgeFeL95MVA3OdypyOFSLZEvjkGXcSMchG/QV6M9FDom7IPwZ7CuToyPnV119OGxorLXL/Yx3vqfLzbtuC9mhvcG1zrgnWkM9drEGI9Q5ua37JL1f4ASRY2Y4KkW42SKu/ry5hBROe6X3rrf5KghYu4nUd2whu0cpP+9Amuh0bAVSJvp3eZ3DLNv5JV4z+OeJN31bW4vNOeXX7Cu6jhhnyJCMsk2aeUJuSh9PyY4mDvIRGA2J3/vd8SSXnG56NrT+RK0jnkPsArcs630+BHGUaazwFSxzFGBrwIdhqWAGSv+uot05dDP7a/m6V3RMpmULAHF2L6sGMpao2amYW4cdDFhm08Zn3gu0V6EjJZhhUhGakDI9i+uk6hHVqWqwt52wYW9JFpwsHLA5woS/SzVwAVBiSQV7oWwXRAOTFAGDEIbC3/vTW4sl71pRVKuLv/ybyXP0/BZ6VxbjpAnUEh2xJsdDzP7DtmzeX2YaJW5J1Bl6/nOqzROsVIaMG/w6snPe1TcWayHPtqUwSnr60skgexRQHcH+wQTH0RkI43jI76w6laZYCnwdKtFIS9Jqqo34klHpiRWKpuTAyPZohjgjzWMBEs0ueC0f7ywXuq+FzEqLKCJZ6Dgkhrb5XPWH3A8UcIMrcFKTeWTl9rPQFFwgOzIIWC/lIGYRIg8kaSicHtu6f6IyHAckrdrzs9AiDIQdeBtj2J67PsIZ0n7SuMjoM5T0oS8VUQFcl605eo0Naxlud0VqgQCCO/j4nLo5NJmiZm0+ac5OOtdANqCYtFWe9gqHFKzpwF4NqGcLuYd+ycsXIlDW9eCFWmzh/TvQz2SOVK6YNnSwnojEQo2Be7nM8zxVAl5hdOpcLZPP7vnFs0vjhuazbeIL1LiFEInrBHLdrOCvYuGRNf38wGHdbTY/1L3ZiVwS3wvEzwT+aZDb2fkLNqpR7HpWrRTXiOb9BAUJXxIL0AXkWQLE6mlo/CXFheFNpAutZ96qUSSN0jBIvVM6uNO2S+x2uCwPQPQ+9E/iU4c1Lox+QR/kYBA84zdDIDaRdXk594vjASKbxgBMPMUu7NZY53WYWe5CnDSZHFjxuolrbfEgKsNgsmU7gl99s96uLGIKqce4lM1GSZq+B5K5ylPAbym50CF3FLK0xCUr3pECZfpPClBym4Cq4EpuemPyPAlIYx5yA4KajqppuMdKownIQdByo4jbtC6usRkC01t7TBioDuxXpI27YWzftxI9EFQcRQXM7Bjzn7HO4O76fHac3FkIZ/3Gl5so6xNxLtz1fUZT/lgj6oBDknnyOLa3/RUOWqp+c2VftrTl9AJEfL3mzSawkKh7y2nW9LVY5qD/EYe03Gdej9NncYr278Nc7//2YgjU+KSM6Flni+/FINtOHs5Xk10Tmv7V43FPfto4XxPyZlBJfdn4kNVa4iC1OHY0Xyj3FzB6cAPkp3i208eEL2LzSPPegdd38Q2TUQbnomXINFHbFq2OEqBDeHuztxhz8cTFWnqstxeQicJyGpn23yHPIAdtwabJJe1NebFeo6e8hQoBEehnQFhjZgFtp95zLxE2GQ5ii7NPogrj+TDe6ujoqQAybiihfMofJMrXvF1hNUrHik/xC6Vo+hrGSzVdPZfYYNiGiW0T7YLEMr4gEB7ERm5N5zJTRxA+m00wmx3JSHs05Snb8AsYLHq8fQXMQYAEMMoW4IAiMcy5aKLoSBOxff+iYdyygjtZVV4jIq1G3H/cJoq7l1DGtD83XyrkPGlzIUCzuJrsapC5mv7IU8FjPWWJvorjr4l962uCX7qZUrjhmvSzpD9I+cXTxsL7/W3bfcy5ig6RakpTaLGzdeJScsaD9Z/h2n91AA1JdagkF7Bv9qE/ImAIofQi7ODW2sawI7uNm6rBilbeoA46NluylOGM1RE/T/ccsCmT4voHr7ofuFItdnxSjwUJJ6vOqFc1a+hLbv1PtW554nUhRDSH/VJTRJnTqmTTaYmqAQPaNos1ziwA3WSZ9MXudefSpwr0uktDwdfrDP0y52BQzdvHIs4TNdsq+6V15Xp7i/5zcQw+dQe4/rQTg/qeU029zXfwlH2tOMXIxP8unCvYBPaenYM66nAvcWpZKFpgDP/bzSUQlsjhuyTB6WX0TQYOzkRGvFKY/RQ8JZnJSidVn7VfoCGvQLNyz2k69aOxYL4tKiFI9u0gGAG0Gd53jvGNHRMbaF/zjvgRCg2dZgnvaRbKva4mZ0yhVGIJNTfYI0OkfIqzxArHNUAQdqsLUp4iRajXtQZqZ/4O7P6DlaouoNute2IOCBHYqaUzF5ReIT6wj/nJ/Q7ub6FGYSrxlb4d3F+D/AncfpA7UA0hEv294d/3EGn5zrfMlK+VK1HgwsW0hN7U0bMTF3hWTtg8qP7aNJvsdpSGYbexm6YAtZ0lYF0HyDReELaQ6uhHNPOwiYh2TdAGJZ3KFsOtUlg5Fg59Qtr5BnkdL7IONpTC8aJGQFiPZS/Bnmb5ansRWzjZL1WZN/WlIARUwX+SSLCSE8fX2tNH2ixH97yn6z2J88iLMG/1vF4djMpGd5nv/P8EPiZNi1Lgkalze4YgfG7TLTRnaoqXQoywpbxv8EChwDT67hvdo7LeQt0BvGznxFPq1ttPWH9Tq+B704itiT+AUw9Lxd5N8vwSEY4w3kKe6IQHDVD3EDE8GDxpBWxoaLeVp7mEDLzUhtsWi6j99G8NvXs1BXl/5OPwZthzDY8HhAPum5tzRgGGZO8uu5zs7Q2lL2aoIfT9UvJNPAynsGkFSV2clLr3h12jzDTTHQxWn7q19xCjAztUtwv34XMLqsFo+XMSZ6DYO6xzkUItG3us5I8yfdDPmybZ+SiUq8mZIWM0ihC2Lv64c/r1RmkK0WJOAmYUkVfzzUzj8moTJy8C81ZkprQXSTkBWSRcTCM2uvA7v5UnEFx0jR81soXeD6aWRzgjLWUroz9A/3x8TB0BGX6MtTapLAIm9Ed+mPDMP/jmvhXbmVIxQHJD5W7GMtUY8JaPwFY5s7HQnIW4t3Nh7OnVjfUyzu2Vjhj9tsV8FQxy4MDpTMvcm1R1mrl9rxSl+b0378TJndn1vXyZDOfU+VxNNYwh51dzMpFuScsl6PjhcvnhdmaRWmOAxN0GtCd3D3rySoiv11jnfqaF6hjkz6X7Q1anmMOISvVxWQ7qS5hJClor9YJooySECp117sNgrlD+iqlQwhcpQMRaVocHaDg54PyACj1sycpuTj2fHbH7RvonCO/Pue5fpsmRWkeowFwOOXuYnhUjyjpNNLnaP59uXjPz/uKL2YUwUzAtrKUvE8YeIDRNAk9wx7t+UnLSfqmUVw5IWW4f6fAx97FcloS9u7zWNLwJj09PW+eO8vU5iWC0eTu9p0CCWmUXDTjeaskm/l/14Y+M3Lpp9da+5J1/c2uVdb8WHvTd+3H3dnkcMuMMj8j8PaEZe5DrCI0sPI6SKkN9VS7e4pDaYR8ZLR02M+/tZAL7NmgVrGqC+rmuDhyF2SKXVE7JyNtmVrWiaO2HtEfrOdpUGfU30n0lZYG/B3w9Pqp+4tY3hz4Q99ipzaOJNHAj2tZtBA/xGBrYt/eKQ3WO3t5qnEeHelKlqeBwDZpXSkbgVtIUVQ7Apd3/z3GfZgGAQ2/XgTPO3qzoFtCoOepZjJ8n2S1cvh84Ui3Iwix6irvocJ4pnefcFe18mHU0cQyWD/pnVGxK/w7pt40eQ5hk7/fCz7Yotj4Odfx/dR4QmITxT2uZdK//WbeBhQIgtt2JtaveJJ0gg5MmvU7hbaCsBZoQ/2gpuvBr+L0PU8flv17PE5PFpjNDO4rUjOjti0tji1ltMIYRglFp8Djk5h0pR7GS+g7He78xfT2Q9HM/MqpOWOotKA3wIyp0+9xPGYrJ4l1jjy586m6lGpknQFM6fMMlXpyDJjGuWlH2qU1PG/4ub+W1A2iyde5sD6Z09k+jiHE44cxfbYRD2tMB5go+hNLTHw2jiVbLkLtc6/E5MXoqg+3PojiGLYlwU7i/PY8N/Ujxji/q3d2GralitzeCZ/M6kQyRaK8QpHuFNqfBBMk9ZzZPhtbljWxJiP+TTAardFArecWwGqCpNDADaitHq7YfqfWhF0FVOMZm0dRqbu1PfnRtodrGVXlngbxsnhe6XM4XJclwXhq0EbY3ksE3bzUem5lHGj474a0O3tXGqjtnkTI2ycKU8E9Xsqod/lRZB+At4yN95VzXoqhKQNGiBtWi6c3v3t7LFI8QD1qJrA1Y0HmejSRnKVpwp/3AeB/0rdk93mYsN8eoqE9lOZt0J9/CYrJkao7U28QnYApKiZ9hbx8ob+WEpxqUtOkt6m2SaNb3Vdzr4SxIPnPBO1vTngKcXrafiDI8yS1Adwxnk4go1Go8PrjoCVlQmGen7YvZDt6gnkLUF7nq9nQpW/7IDbl5o21T5dRipkgERx+46E09A783oL4fcrbqQDbPckx1czZ14Hno/DRgvAL02IdbZqK87EBv1Ur9ZLU/c++btSR9EEbtI0p+p5txUi7R/fW6EDgqX6flijxglHRgLsOAllt5oMevDV1fVHjO5p0BTIe+clguT4+pd3e2m++djK1rX6wQ6y6S+pQoDL4glQJxDpvrRvxuH6hvdoW0q2dCMeTRI3n3Y2t+xsHPjuDrvKy7+g+cpfPsz+97qwlx3EapcHB8IT21Y+Z6+j8+UUJPkAmsT9UPdi7hJbTncUgZd0fL5MTaGXzGU2SskM56WXtvkimC+3vbum14mnS5OZK6AF77rsgU7egh9htSA87vVTcacoNNh78B940EIivdYKd8Ha13yJ3z1J2rMdJ1uafwfCx81PCY1hZatVXPMFdggzMoCDnIISvQa6tVsf/qZhsiGtUXnaW9dJnm3xArJc1RAyIzKmVQfkjLJTXwWZVg6Mlw1cwxKsbhb8Gn2NPvVFUfoROPefAb14GFtUV7C5GZieAe8sUrDIiSn6RLCs1QIeZBIUybkZiK+7X/FqnJwaFSr+aBMygQjP8NlG08XJtzV9KpgwxhbkFz4+1LnFo49K/UxbgsFpHCZxdVunaOIsKcsqxJdSyvZOaP6GEjrb+oi6bQM3JkOFHRpD0ptclM6du/sqRRpWZeDu0IzqjctLUVcuwlkDRoaMQ+cOVdR6r9ZtFoDuFBBvsBfiYhvWYtvHfaWGI2OK3NF8mXG0tbeamLBeW8PXbqvNW6jKoXZe9vf3FLmT4C3cUymzIdDZJOKx3z0nrEIXSGa2MokdsdtE3MBwdAdc2D9IUfd50FaYev/G6oNjhVCK+/8zU6OdRmJXG+SIEoAmeDKh1Dos3a/tdp9H9e1uHaUq6XRJPphhXghmn4Fp2nmXk8WtF32vIBMwJ5o19m+hXtse+CdFRQ3h3Lc6/DtFJSNlCfRXrqC9pTpxiDa5EgBUdnamQOmsZ1ytRbw9vJDRLkoPSvhPrv6TsDbCJQ1VQ1Obs+SbtyfA03AwpOSkIizvypPNDwjmeIt91z3KfzDQO3/34CQzsZjFw0OSvCdBWIOp+LekEr79OJeaR8J5n4uz2nKu+r6T6y44IdOMpYoMjwlD1H4aHqIIUypAR3Cl4gFsdt4+icyo3jGYUKkCqJdDS4bkcedDIu10aQ4GSAaRT+ec5v//Y8RxUR3iOKA/gJcttLgE1Yeg0NtyDol5LEIL4JBdNjxORcH01iPaf5f7DV4eMuMxjKjtNtBUmq9e4jEpeJZCCdtNdNWAOiouNv6y0qbetbdzRCwWTSQhQFKV1Gkhc4ZujgKZyUh8FV7wucf+lyMzt2gC62fT64WMuqgl3Gf07esBIuLP5TGJ42iXTfpPeTO6JVVoHBiFukpLyszlhW9CZ44vF5iR/RAwe2dmCM2dGT3C0FrqBFxTWQVrOZFT7HASJYU5qx4CxPcYmYnyzij2DXHb0CBGpLlBXt0+oaWylFcYAfdqHH3vBGJs8adccXX/CFALg9kPoArUYcZDdDZBtU84wgGxTF1uYFQX8/1vldL+aJCTLx6p7y0SWN6WbpyTgPOUGThKztxHqQLzCUQWKtj7MtSWLdmdtncbyf2EwSOaoakKF66asG0GDMMJ/q7pzvGLY6mlm95qKkuTCoPT4Yc92CQxKrsw6ju0JBpIOkBje+sQDsa1K2HFkTuoyICvQ5aPENmDYY/Dkr9MJdwFrVyK9mN2Xy1WRqpqfdyVlRoZ85KzfhSOq2RKHdjGsP0dLoBPNj6BdsGf4l8rhFZb379FV2Z4nT+4VmKrLm59Lf0QRQIenpR7F671YL9Fl65aO0hxKLpUHArDQfQZj0f0n53IjvCcbqTOaA9gtrwNLJqV9iUu3msVY8NOyKrO9iHHVR95AXXYPP4vQ6lD11f50aFIFVlbgATQNDpe1HJ1NQqIQGFIk0io6aWx8KVV+pzZnMyR141IzsY6ttEWzUnm68vbp/sM/6BRPa370TFw8D6MvHcVQHY+BpYARCPRMMmpfrZ4fh3oHF5vVn87QvdxNwp3Sty/SgArQvmHOQlZMYQ+ZGxrw57a8SeOtWCaNqe7Q0cBp7vy52QfvM2V3OHM6nAz7q+bXSQbAKhSxgUI/L6wboxgMeII6JiGmydN/9MjnOuQIe+jHjwTI3ITymIBMTvSr2yIULZzBFAZWXIVMvHXwPaYRf3WX8PIqdcZAQ+jO6K5thc5HkaIG6aMt8aKfoIli77rMofrEwViEho/4YKGCPghy6GvNsxm/sD+d+sS9YZ1siLsr43mVVEy9U8hLfAWidApAnWfbKKENQjomSbt9+NHVzaurL4439l0T4GDALt0hXMcGzjp9szqnD+rY7oxR5yHaRgBGokax8I6ihIEprt7r7FToW1to92q6AYU94AF30WOCal82D/EgZ0VJs9W3tlyM62JutHB7FxSfKVKvh2HbgLTBIbFBqkMKy387BNI8etynO622kR2u9MJv6SyYNtTa+LNsYAWwjoIM1RgKi4o94FGhiNgjzeQv+ZZUA0GQzOyy2PSwpxMlUa1HpOhD496J/moklfOSZArw3JI/q5RPjhxirbnBzVFk1GtSAo3xvU+cvNjSPPnytilz9dZD6IUaA6S3VyxIUyjmJQVU8sHe+V6FM4yAU6JatNng7qJUMyIA6ijvWEzZ3MhjW+7bgZ2n60LcikV1mqWYso6Knf+Zz1+4ZG+g9z+wUI1rl9OtvsWhmyvLA0iEVgwN4nnF8J/7e0HHcdZNmZlbariONQDQH3T8Ntyq/xNmA66hHjXSX/0hfSlplga632pIpMB4VPSqN5CrzlskBUbfcugYdx3L+hRXWAkvfROMlUjRe5m1jpmZQRLAfD/qbB96EikSjRh23XJaiOFAUBQW67lEzZZeBjUEz8qhxl2u0UIuvdRaeCuQ3BHRrxgPX9zGGh4Yid1c0+ZzJiNnIkMTxHyskOeHt1oTgSbPqZfvoKbNY41gPJnqYYNH4d35G7PXbSelkPEtS+fvsXhlDF4F0eijfHpXddiAC9ecQqVNjrQ1Y0emuy1c5Pdr/zwrv7Cb4toIX/2ldKt9dNl4SyHSJ+Wt1jzUcqKN4Uh4P3jo9QQMGu8F49IN7juxJl5wkLQ3ZKTllSjL60UtEnxmm6YKoacns6Hfa877P3UI7KQb/L+t7fCMrHFTYTM8rLg58wJMMRqA+EajuDhY40wAkDSd3uFPzikg0B10tsqNOG8mIXo9p8XPizIsVlH/wHiYryoO5qwtItLkgHonSsSBGJ/snLBOnbUO3E6Y/7xgBBILVylcOBdK4WzzmIeLaVWcQbtLinN//6B1D8SDjHGGtitOd9sd+Jzh7h/d1nXCvFAmIzbBYcP+B8U1SaQtdxzYUIEl16Dk3zB35KG2UXipjZcb+zXMe7Mtu0DrfMRfangYi5CWmiXGAcOmHo/ERbxzTPjncqRoC1DncLPPiAJFWnHFB4bFodaZYy5zPkmbFs/bwihZ7g/Bujwx2Jk2cYCQ9J4Y+74WzE7bfw8IfDJvF6ZZyxHj8ft1xO6rpc9DEU+y6snmkne8Tvgdum4yT+MEs1TkHL/s7GyIHNxGYPIc9tYCMTXve4RfFV6tTf7ZC2KqOKleqwPJYsRJoElBL/YZEs1XLhJkjjCVnchilvRnbzlsRL2Sb6kuRYhub5d6X2SxVp9iM2rFBvCvppOnh3Bxth3wQyqJx2TIz+TvJVU90M9UhbwSh3Wq4qgsZiW25Kl+0hM1/ReGx0SA0gJCWXlnmCuJmalqRC5g4t2RDQ0LHvh7SckYTKcJHDLi68yeOFsD4CRMJymtudI3fz/jZNxq8K+qH8ol6Y2B+ATDyNn6ANaYnJYm6HlCRcBgGwRSS1/tAQ/0pzoF0adw+swIlwmbFc6XNNvr7Z4h396Q1LWfByVmi8phJQe8TJVAVva9HcjrdqKGLx/4t0j8SnsOR89ap7ZDhiGtnQfFUScaXLOrzplrZ0ez3w7iJ2gOeHaXh62rrvzCRbGC3VYt2E1c0GN8D02vt3WiQL4FVCFCazt1vcKefhlmW0AruGHVjFjTJi1eFYeaQ5e0hrorymu3DzrDWA6QxmqJqnaSWjmh3bDO9O5aPnPUowuiX8dcmoy5LC/AtHiy0o6P9W8Qv/JCi8SmIyVuk/S1MK2RYzFuIm9xAx7KJeXcumIRp5YIhpDTh2hWNqpn/PtykdKeNm+LwysG6TFQjcQ3D4kaE6jpyqWbHl0+PcIswoX1ZVpQ+hE3ZeDtTHJsg0msstTiFm6tQBH1qFI43qdWUz2SUrbZYOByt0Wd8rnSWztD5sq7QvU+ugjeCkn118CqzEfnUtRmQTJf4zrPrqoHq1QkIjKw0sK2WfRqH4Nk1yYpufPdfv/vM4E0XqaTlK066tr01L/qWeFlQqFf1JmxICD7h/N4mR+7qt3OxkQJ/z9g6zTQGZ7w8an2SL5HNY/JkbD7gOK4p4U2sbFbEQ6x9kOW1g09BAwfVDZQPWFEY8KnukBoc/1W/Rz4XHKkJZHqvfotbVrd4JPawd46VEP/QNVNMeiZziFRV12BO/Fm0Aj8s6NKedaC594RnYhOvcS19SP+MDT6ZdwgI2wAypPeVxlpAk51lDJgBluJVtyUYoNoc16Nc8+NGoUS7PC77jUOhWKXDUTRDTpzeqwxHZcKzfi0eawazSnlIUCVrFpYUgJjUOxFvxXtrxwPxGcsOI4l9qIXLmh6OMQOCJ7v0h74rEt4LZosuxhafflOCPfJesjSSrMK7/Pzh75jXjGZQMxx3b9uKmnJdtGRaT5ivWAHAfySzQsN3gyJuZTNnmIWro+m+sUif9yqiaehHICrkqz5axTk8EP3l6lNbabnI9RnrX0PfXK2mYj52T1Dm9MCCbINwBQLz03ksvViCMy328TF83+6FzXbTO8BaqNriOE9DXIuQ7EnN73he4sIWIRxxS4QbPhewpfg9fW3HH7M+5GgUV8XiNO97OxATpHmbN0QnXVCoaJja/DUpSdGbLxAk1aTkZvJlalYO86p0l/J4X7GXDE/w5Jy2g/qzF+xwfugMPCPzsMxwl/Ix3KgnngeZdRZPjeIsQYRDYkTLV6eesakeZRIHmPas2UyCEtRAYRUP0S/qpel4ZLxisy8wOUPAU4YZwhKHCXlM5Qk2+ge0BsEFRAN7EyLiP3VtzdNcoo//iE650np9zetqlXTNkLgc0RQNwKIidbrifCnwUzKa4qhd3VltMeu4kfXYfieRbY1/NIlMt6pfkU0sqsvB6E5G2KB3TMUMlV6oFPLyLcbyP3ySXWfylUNr3pDqbvgPPEzm2ZZ+/X8NCkAsskD/E8TqVN7gxREehLL2bKxvkX+EFWNZi4qAgXnEiCA6Myf5P/trvJUdU1Kz5LshcQN8mtPkZ2wAOPpFZiIvbVuZ4XSLcAx94M0hklgLE6Qd5yxF5Bf+9QpOaTfRT024V0SfFsRq09IPGWys9KfJZz3MieA7Tn7nm+PWaQx2PagAfJ1I5bHDiad+G/m5GUt9AGpolnEK9P1+2yziK2IGfLGcoFDjFFFV6UZsfggyJSeU8mzkN++Iq1V6V+nx7wmPtf0sMfk7WlfBSriaHepyZvGznx9RJ3Ogm0v7me8lcgCHp30HtgFSmlpwFVL6MRVUG0iPCA+asqa+FLrYEBdMe9QIqpeZ84ZJVjtfp9pFvcpvVjtX5V/irpFcfH5xpGAhHel0bRTYB1iqu/e1TxEA6I0zQZW2gE/2aJPPQbDORCStd9wmfEttbdUYu1h6xMpMQfJ7f/HxN9oueXN5KHrLNRYm0At5PnqpzdQawn7ZbXfeiVAj4rKa/wY3zcOKLtduZqCOFQgh9lbkSg6JS728TwRiNgtm0eKYbYWLPJ5S3rAuVGNR3SBZvpfk7f+lHTHLs5/PuX/TqKI3MaZAyWxRvFFpFZecNXn005jV+heABfy717M0XrIje+zmjIlJkfxrMuHgdIIcoGgSGft5xVvq513BO3GGr2hRemn2M8O5T8ty1xQRDcW6Sp60cUp52cgTqHjsRwsubAHXqLnZuqdS3dlARqihLsxogablIucVRdcBSkhk2JKO9vseq2aExuy9OEZ9akNedB45rhUw7wcFQVzLDm+FeHb+Xg/OGp4JX+Cs7Bf+8LM62wJQ3cN95rzs5FUWM7av/1KkNAH10JidfIlBTVOQIFkc2xd3Mn51NOC5Dqn/aTc7aEiQsXbaZTdge8LJZH3zxH2P2wF/XJNTckD+/fpPtirEgdXJC95pBwdfWWtWVhgAnlwBzqz6Z1mWELJX9KZsrhxf8xl62nzVkdjo+J3QvwT25S3OW3HYalS3QUVJbTbpn07ckTEYD/mWVdGKoMgU9/faBGs0yuzHj+Gvr/3HWQfVTC9agS+yEOM+GVYjBWfS1V3OnYqW+iwnp+vVxJmGQfkdv99wA1QvU4GOe6/9L2hX509Vu3aEL+Hk9au0930LMhUapVdfShFSC40lqeNxEBsHwFr1gIuqjLKlLLhD57BGkfWjz8jNjTs9cpCtMyJiysqsG7usS+crW+9WHioogqSuK7BApN62P27qEqPdJAK8KFzb1un1B55JnT/tnp9FBUVNfhdQH5vhgop4Xk67VAAP92T5qfjzSOZ29UJ4WhLCqtfcFAB/qYTVfaL5k6n1FAPO5Geldwh7dtr32RdOmejj/ufJJCwG5NfRpaCZzw0MbpWb2cjHiOk8kFXh30doUgzUS2/q7fzJ/QzN/itGu3pvuDbrYajAg5cgLP6eWV+CoKrwyraNOlj/3dsHTcZIheFpBdSCEr0ecqdzwp67GV1ieM4tITddkYyFe7HJtnsT/3P43bmiXODII0XvyrHnI8b7vJ9u9XCVXvZIdiuh3yMvthxB1tzVfy44svMtOhxu7boh46mwAfJA673qYPV/Xo7bh9AxXTXmvdcU+xkw8DImpymlEc33KgAUrA/9an31Nu4dg/iJ3ugLMZADFPa8fOtHS8Kio+qzs5h9Ch0/JHiWi/uSPgDSoHecjtwMANIr8liV38fUEwUCag5FbGr/tsNkOfKzEeVCGdAR6oEpjh++DIgYDtDjzaTQIh8MilXpVNR7k3Tce6wPUH6j9Lek4QOretVX4I5eU3371fas+XlH6/Nt9DsWNGrju02Go40aW6jCDVb3cgaGcjQI74me92TcrLKUanLucuhDWj9pneEMvyL28stTSvGLNU8eERPWZwHUP8c9i5LklLytM7jwaSsUpuzWGtrSnKyRul5rdo3QXszLWwaq9vDkxFtitJ6rEupchF39T/DvS7bmW9PsIeuOVkhl/4IYFZaa+ahfl58p/jixLZ3jmtvSgKylSUqPsNFtJJ0RW03UWzakn6ub6A5nLfIRbmv1h/VNqF+2m5XrExG2eRQ5PCd5rKJAfMnnBqR4RbGyMn3bczyG4ATdJjBq0KeYlyWEEJHPeYsWHM6/wykgHQx2Sk/k/2nAsPnXMjPytx4RKVgixe1rr5sUXT85ve0YbPZcbCLPfrXrK9CSVh/7X+1Du6slfo++1OBO32wt+mcSK8n/FtyDwAsC+Yo+NhM1MJ3pmMv1GS1CrhFeEfUlKaptQY6sbRN/ktBeVBSDoHAG5RY2ZnlzzhIFxSuB2oLfiT3FcNy4KJ4XcpDU1cnpWk9wsl5L7CVrNcEoxgW+cyk4uY3oU7ZFHM8cq5BiRDtEEo4XiO3uuL9/Ee1AZWcxIuqnz5HQXT0gbwD8PucHyEEmEWLbqcdgYV5j+BocKtRqc4YnhZUMfDEKdCeqNx/pgg2wQXwJl548W76E1pl7n2ISnwAVehwz21gVZ7Csn3qqypkLXVlbkXBu6Hcgz+ck/UZuWMV5N37g0hS4Loq9PRTJ1tgmObu28yYrB8FHrzYeYj/sol4ZT1siailAh5whnDKnZqTunshnsLbd0uctipR0Z/EtnR0N4oBo/AvIlMpn5sXdn1xyl5L4auJrpLfbKJSLC6dVn2ZhaQqKYIJ1SGJpoNYvr1s/ibJU7uQk+BAMvXvO8DfFTPTcs9a4CT3OLPZVvn/IFRcfOAtlPih/bLlfE4VZaQ9Gj9vYudFsVE0UKT8WaNnF7Eblzy7v4zQQtVceOBAqBZOTsQFPsak9DQ7CBfbv7VyOC2KCCvQxJp+cXRDSlUSnR9ZMt0IYhFsb2ZcAoDeghzu/NerVwN1S4Zgggmq1Oc1qYYGzRc8XPj2WfuHzsVfUwspI9E/yQ9PiiBS3f4NkPXmk+k0xOHNBfhWNuG2Fx/iFf97ZNCNll7SdJKHgcjFvSJPIw+A/iAGS8ITy09bLLJaPbKke6uq4pw0tYa8Y12VA3eE7DUqxBqUBHwtU8T5D/ucjR+l74Uz/53kbfe06JL3vMhLDt1crxTrLqjfDAIe+Cz9YY7KnHnxHqlhfQNucNJ6+fNyKRzJ7xoImB07RxzVkNT4uEzgI5ZJzzPO4HuaWlfipV20BPr0UI+skG4DCEnG+7aYqN9vPqa4qlevet+FeCPF4F8HAEO8nyEC5rufAGOg0tO5bNsJLtBNmZKVMjKBPCC6zpusxL/24d7VaLz95FGHdoIwYxiI0Fg/x7v1TqMBRU6zj6Mk3OxuyDlkcRTvW5GyCEtnoqPj56J7GOufJFr7DiVzoLbyJQ2m5u9Hvsh8jtNCtVaelwpM6fDboouOwWwc6I1ycWMDYPMYssrX5tuPG7OHpgpjZ2s9X6AoVvvAOurwELeGlGHYpGxP+0iaWYhOTfmOMm8S5s58MxXvThnkMn2hG4RimFjGrZG8jjI9nVOldLwDoyyagvg2Azo1DPk4aS5jd10oV78XUWFWkMAQch7I6iaw7CYQ6LrfQfRdHrsZNmsKim1K+zhHrHQo09FWYbvr0RYZqO6OO867BsHSS7QuJpGKfLr6Hk7hogyOf8W7zLSZOTFqQJvQt57uQBMgJ/scqcqMTi5KMAuuT3xPRTBR5SKHX5AflSnWi9+XslyPILftKiNcjgwhdWDwmxNmCSqtjkSkGbxv5CNA4hLigh1MeTFvg6+kTvv+q1cA+YuK78Tm4c5rgX2LuYBnoROOPjPMbvYHTo8d3OXqKIab1cKDSiiuf9AIEzZ2FvunUFr3OQ9xl9SUkQ1pzEFTB9veP5wZTIJhs+kzXkrPkzZTzniB8i/v7iI1lBUnzEDDC9lY5sJqbWLf6xbSfd3J19d1/nJ4FpZmD+L2KD8lYAVrcFiGeayeJ7Iqh2sWiHMpUpBp48hzrv/RkmmgKrJmbVlNt4QVmzJ9DuTAnAcRYemPvwqFuxKbpCfCZzZfxWA83It5aJtIdz8WNhdxQWDv/vBpGfmkKv8G3MXn4X3Ew74EpCIAnw5kxZRMZ0KF4JlSKTFy1heDrdmekqJDWsxBBS2lDWR1xbg2upY/G3ceAySaiEedUs/iFrYkgR8nrMuwoXF4ELA0Q1hLzWKs468VIPl6yPB/ViIMg9d6u4hMjPVCWWfzBRqNI0dfZtamziRk3cGLPrZrNje2yyQlfiBOvHmBDwK9eJ4XGrQC8P4erud5c1eFgpYlFm5XN+pl+rkw2M5pVAO1OKBg2RQ6ftDThoqJuSVXTx11VjKCicP8+QoorKybaBprpN14zqKrz1OmTz8VsJB0Bwun5MzLSylHlO3yxcA8YNmnjB8t0+FK+7hfH9GmYHjskUUQeTMb3OOcPFuBCIAYe7hWud/lJKg+VWtA1e8zFxO1p33qYX+u81gKPiNlh/6NEZ5E3aths7WTti9lSLa3VGEI6ff+zLMWr+v84PhggX7W9eZJt6tz8RE/AMUoxtPPQnvCNWSqRwmVP73iMug4fnmwQSnajieTqeDHE7Zt9ofcDDVNMVzWzkbPW1tre9raL6yv5usNF3WeUqSRN9iXsoZQhYlR9Ft1zeYZUkUYM5wM13doDISnuA1RShKiGrLOmHUmXIAI56g/Tv1A9HJr1oseiwtII4yoyrv4ErxOLQvovySWEqAeVrreY58VLAxAtY7BYDcB/Uw5aeWifCE3DUR7D8XBYJrxGDt9Y9bL8WXvZxwtZvwwY04cDTBbs3DH8r9vqlCyLz30NcsMWSxHjdmzeMrUdFg8unsFCmlrS3UI8YTkcQO/NKLHfeI0kQAtYuBV0vRlezxGpmllOB8BpKunJnTBs7dge1B558lgIbirVJWwh8502R7pRIF2D2t9mq71cnohk5tG0Gom0ur2MivqVeOndz+a2sR+EgRrc8myzQOkt8uUL0oDNk/CetLP9aTxzPjddQzTMQVbiZk+T0WWbYZFer6lIxNWR+xANegiEA4Dnc9qQF/fftif3jhkUe48S3Z7JB/VdPEi0VQ/9dUy39TRjnXOlid1hcF+BXocHmv/OkzU8LqaqzDx7NNNKdS2Hk/u+e69QYSPjgjk/iCJOOQIT4SYwp97FpBD+otJBOIFJb5w8V51zpMH6QPL8wk/N0uimjGo8R41BnoCYNvNJyPcmmPbvomspklO1cpIcfnnVuOwxfaBt8aK6zDX9zEaJfa3NtM/35o3PWoNBuRsBcFHax0FCmUdIX6mGtdFq8l3bMRKXEXh5pKYDuKgXld4/m0pwjC2myT3GJo9knpDWnWFuHSyYgR59c0I2ZqI6tDbEePJP1SOg4hhQRd2pOS8JdRXYvfay82LK4t/s53ST5ZKREMn2txlh4Ca+MJ2axlMhl/FHsOpcb/xFpeXhg/zGHkNLLJQUi09u5wGpFlk3Vxz0yRfaTcTtQ4dEr4eFjmrj636jX5xbegET51mCetbJbZRulRtZ2WrZ0wFs0yBtO/LLB+QBJPoYCGcJaheQOQgy1dKZiBcTTHHOrFlVkQrxNS6Z/PRPlkcyb8IFlxMD9DEA6QqTwIqyVoeAgWWKihKxWN9LLAM6rgs9ybJC7UVbEZTMqbKTBGHmxXz0ChG+85e1hqW0nkKp5Sc94stWvkawf+2C7TZDwkshdlMfpsJXkitjDwI+R/PyrAyUU2s42vhldbD04Ppebf/ef5d0tW3nMOWMvddk4eWMuNMKSbqpEgZSAMy++G4nrGrRsiKPngjW1P5nAQe87zyhuraDmMXbSra/+u6pOaqsMOMjNvRMDmaZyqbozL25MJG69eFeqcSscGPWUt0WVCKyq3DCmbA9TVrqVCs2+t8eppNNUwVvzLMZEoZUYi3hPrylXpo2WqdmKQGDGX07/1rdPg6b1muxr6sArNBDmKpuTHjWoL16eZ2cihYagJlrcogx0/NsihBdTanggXM9Camhx1czQwcdcjBiPNdl6A3d7pQwdPclPAprAxMo889meL45fbDb3vC4JHdlVg9yrOPe9Hep826QPQHNdlyUf7XmQa9OrZ8lOtWY5zi6LlBO3qOFPlNXl+faIPAe7n020e6Rj/3hJ3v71pJ/4Mm/fOJzeB7lzDhYh2ZZ1LR55vR7rBY8Rd2eP1n7mTD1cVbodg5G9svIb3LN20KzIbhDjQuHWeUlkXE1kNg5tv7/S5/CNMeaeMJ+ax5+4UO1n6YzRjeQzjBHLS6pSFEOmZUEpVe172Bqrq8lW0OoK4/uWh4FNTrU+RaXYxvaKuFGzHdyzlOguP7SEON7CZrfE1vhY66Rj74cwKF9gvUVKLdi8h41UfFplE0j8juHDP6QdqVSKOWoweeIHU/69HrvGYdmSWSNTGjlOqh0Bpb2v0stVw1qFS7tNZIp7rs1Azt3FM9bhz1EG3QSKiidWxFUvEup0tPKyNyZ5Wh9qaYxeM1AN/rZFhLMw2gLki3TCi1PKBTW6aCejdYFy3vRWkN/f06b+Z2EEnvO1PIZqqJmoGZlG0LcOGKZBPK3y965ZzVo1qXvqnuF7NVLq/R3aUtO9iWt/wjw+T8XeuflDAbkMXmhw+n1ssUhgTX2h44qDcNx74HmXwDrg8BBzpaS1FXBuJ4uAUTPAOUM9fUwkwoIdb279dSmdICSzU4yJckv5BVOLQuSah0xPP7s44rDviaDDZsuxv+ODSzFpP2AyBKp6DxLH6d50qzmufvJqWhlTa4UJuOoE4MnFdRPLbbSuMFNZOFV3vtk4szvUc77bNYRxylQuF7X3ppOjyPKZEvu0hEqppjDMg2NeD60zLgVaCqT05wOv4kWuNpCMl8ZY8WB9TfqlMnfnyq2DKbYUUGQjejTeaMs7GzovPUgVKIe1LRJ692H3Jbdb0NKL3PRlUUhYuoim+3q/D6puWIyZiHpA1JMb0OZ8dd8X6LUoLQZSrQsAG/hE/b3P1KOdW1Yfo2eRaOP7DWdJNyZPEhfD48uqqWsbxPu1/T3WzJwWi+y4V2YFDLxVDMUlfHXSVMa6pFsmMxh9dWi9Wvg/J5jvry+j7MTxbGpGlKbGFZfXhMmDJVhBgtnVYVrHZ9u5HFI1dF+VpYzcmOrnmgnmVjrGYWb81cc9RK29xOLGpvYF9aapJFbJLOql+FuzhMoj24hqpo2mDCZrTGbEcitQ2sEEKjbtcrhWy5K3vt9udGnE+C6qNGT2Eoy11dozI5UQY0CjY2tDJogJrTut2X68JnjbbMz0k/QLDuh8kpCV8z4x1q8bYVissZQ1n+vbEtSGoQrHxN5RRU4x7pbSK/P8Sja3NKn+pK7aMQe/X2Fo1UKKir1xG70mnKhz1mMT099TgxJbn3mYRJ32owC2lrMVMK0z37jz7S4FNU9tZZGNqNv81JnF+o4+9sNN9VnXcqy0rUzDKkbPBCnXTN5YPsCHUldKmDoQeOzzwpcqFbxSAZLZDsB9s1I8ctvnk8CbPGtCmVFsHz03BnF1FdxB8x+idvI6b2jzMXuf7RlK3oW2f+yViSW33P4lzSv8EHPk3oupSFNHkgBw3fbJzJnR8P9dCqD7KECmS6nEvYjVd+7audkI4pLQq2F6flu+LKcpwPZ31K1aHTq5sY5MJwZOsTs3f1LmwzdjqNfVVdVKWVTfZ0WJfwI4/nXfhXNPmI9a/uJmm/9eLFVUM+Q+LKzhsaV+vJumrz2PoUyM4dUwawi53pwd+wFe6rDAifTBtMwApUwpAryg5ZGanxbsBwD/H/Y1tQrHQ4+w6qwXhTmqt8NBR3qsHel1am0Hpl391p0A4tGxIg3sMw+5ELqvuHXI0BBLJFfrOhuBGSDhFiKVRo32opxnBO5b46oFB8x2WWtb1yPx3/EffV9YhHJij/FZqa75MI6i9UZGqsfdWI8kZh3/ZqTDn6eZ/P8JuUDQDt7CEsVzdVkvc3EELalAU65YV2L3atQQ/jlBV5B+qJECNUXOEKxZj24OJ6R8vDV8SHcf4VNgvTPCEnwdR/tqnloTo+THV/Aw3rH6xAsud4yqYPMtIJbcnBWKdYTkSaOfgSO9IWqTNSRTu7wVdNz7Byez7IStjXVmDYZKu5IFWB3Nk90P1ITnPltJO515sZMjwj/n5BknB8tUuw7FEWo8oQmTeqaDJppyTbnJSoJX5Bf9fvCqMBIRbOdYcLlsVta646++qb9dOR8LLxByzKnY29EI139lpnP1jKozTQAESoxBIW4Nt2wQMPJ2kQJHb0T+UxWDbct+wbgDcQciSa45+Uu2TkWtkx1KJTPS3mgde0c0qY8JUSzYnmGRhRAw/ovQjTV8lWxnNYcFSswECx+ATsOZP3uuW12+vU6P6YV3ThK6W2zpsS03EsRwYqp18SjHtu3FZschi/lEXc8nwNTe1yZSeT9SUX+u2ZUsXITDaxbgvi9ZjQ9Tv6F3HAuULom+JNMngRrsjvXZ5knEIlf1rKJwRZsZmyQjM6Mjtd83KLnNLU1mKd5HDLQzsm03XjpXGR5rVmT4Tz83rVUrQsehMfxPQMBpAqTysnjo31UwnODHdK3x4m3BmuTSZ7Sssm6Q7wFG3Fbc3mreo6TdOWhojZVeqP/pBWUceK82aixg9wzqS5DDQrtLdDT8socw2G6k42mHPk0ns6S+SfYlFr9Vmi0d/OujedyWx9z4ewpd3PTRJ7zr5SoxE51klNNSq22DG1M0tyUt1J/nSzycuSBjG5CGG3/m9oILC2HjSqTDfqdwlMxngX6sLnXw2VVBDOzYZQ+olry4+SsXzMHjSdshPrRyEUPy9hJ+6TXrK/Kvmh6LINBIQaSiwPzxQJ/uSGg8q/Ha9An8lIbnEWU/6l2/cBwBRTOwrLQCyzL7Bu9nj7o7z27xrnwtuzXEComLYoIMp3CEKyofacLQjaasal4K/QXVNrDsqz0PU5aSC+zZ3XSCCD5DApnk4I1hrIwNx6TflTGpyK3OmGqKk6b8B1HOfiXVhEw+PnARKUEzpjqFXzjNDL5U/OY61x8iLnc+eVc57KwXx8t/oNR0i0b4E8joIuPjxQsFKeg3tSMnly5W567YGpUDhrsWtv+OvcIO3hS1hroSrhKj2i5zMZmXUhvm//eRg5oFjhqnBQR7iEsBBTTyBUf3p96ioH/nnD5skNQKxNwGcIZuM0z8dxGs8bQD6jmH9V3tXzTJ7QZFT3kyEVNrQYM/M0mUiOeSfN/6ao+int5v8VqD+PTe4zfP9mT3w8LO3Cx7TCp26K3W95Vitopdkg/n8y0j8KiuLw+WUzP2qoe2TgaeOhALGLSwchh70W1SoenDHrCBisNGOxjya4iGtivk57Px6Um8GJVaimhnGDlwxeKjEuqfwSiUbxyefUcxxRUCtXyEaun7len7mIi+tEuu3Ji53n1ErBmWwplesioNMMpW+h3Lsc8eIGsoV5oCGGrcV2MclLnqvPj5SmpFuq8bSoHIda6XORwYvH/y5rVwvwLQQuUoDebfLJ0AGWWKM+5pScOokmMvX+CRc9PZq/1Onb1qO3a1cbWBe9GxLf+ZSdzh0uFTnrpsWzceuJz7VK76B7XXmWbV6Q/ej9L+7EycMdgydtr7afUQ0MW3JqdVurHemXR/Z1R/LpknSXpmGKlIRA5+K1F3n8Npz/AkKwEY4n6fs/5hTP9dTNmmw+i/k50UGXIfsX9OUAxXLhen6/On45pucI+xRBbgheOK2UKYEfcEsHdTvlBL6Zmo74XLk2nZhstQ+sxpryTb/XNOHL3ODYTjz0FjO+XcAd8wkp74yffBW5nkikHU+iiiscj1SlUDcGT0Q6P1ZlVGkXQHdysI+zIyAmj/m849wLkfIeUuZiyNXhdM4x2L/ROqj2wG2153P6+UbTvfJ6j35WNnxdkikJK95Es6KZkz4fQzIKcsiYA6eHHlPOd+Q869bDQiAr9SLEcXPhGaiBFElzEJ0k3ad4OASeYo8R3+bygCITnGBhJTkxSYapKPD0B/t/u3ZjOcm9B1Ve8PiylIiHjByEb/wgQkZbNjjVpKZZ4TKeu2BHnDDKiT9xfmvSCcSKOHMAjOd6VtZiYyv/x9Z2I4KbmBZaHybCj3A/7LpQ23Q4Sa3b9IdFDQcna/sEAROvUn3CRn+50xZ48qZ+UIRjWY2d4T0JdG8+LYHUxi5g8t8ztvvBwofz9Rjb/YiaxoYyvrxoJlS4O/DgLXpITlC1jkehC5TxC4Vv1j6skelmD78wzlhtf/CTw/j3BT/8c3PpmrthS7LtfxVlyw41/6K53E04Erf2tA3UsFwMdhF5nNx6nj7yykZqOS4Nq1eCBclxFZS9ItzHHDNin7OqF4UFTAgHrXp4hwtQzDxS+AP9g05Gk7mUxW16qhFk5yaoM6QZynunaO7mIwYaRusd8CKpflmjyM73EDKiGBOO/07LPSMThtk5G87rnZzJORlP3JLoSwVwR60VSSvo5D07NM+00L3urrzSy168hJFe9RAZypi02AVKbJFRDGw1RLtEsc3fOoTHbroDKKQ2Qg0pPPg4kpHIlnE6TD6ZF245GpA0JlCDFP1Ti+kaOnoRaZNgJPo2Rcd6Fu+fdujC/g7rQWnx5uD9M0IKAYcCBC4F26oKpLduLS8tP6ZHp0DylqL4o6GjIIfg7MENSLul+Fv10sOFFe8y03Q8vbEdP7/LN3VniwXs8qaAQwvXFDSMlAZwRlGh5hYd1+W1LB6JeDNsq87t2wzoUvwHBOMs1+gIvDVkBgyXUj7PMoWf80GKzTIjFflc431LLVU6+qDck2MN4617ljINwvDeqAqOtx74MY4MyrjsyMQuxtpfaQqsmnGafHhXWi7XQUrLhM7fDStt84wnKZ+a+Uer5cSXA/UfCj+RD2dBDJfPy82ucProf+Fh8dP9zbLl1kJqHbWQWkndsrpxtYZaRq2gFlILqayCZPEt4x7fa3TNTt+7PTYAs8KpzODxM9+FKlQ/X97rZqE2FQ5HMVP5EfCFfXAE+FkFKkLB7TFvDdW43OdpgATLGLMMcvLJyHazuOE5TkWT2cqZYMa2jXTyrabSGSfzDetVHnBbJHGCgexl3CbbSQvq2VM7tzVovwdiXc/QCmJv/lyPg48isV0FX8IX7j2wce6R6S+uwYZiORKgjhpDDRYQCGNu7xDd6U+GvEx79Th58ChmKRTCTDURHrmeIlWYy4mDGOvlG6I6c5t9661J0LHPKK8faRoowZZhoV/gGryqdSdIuO1XIaBqSsEp+VkIjbkJhMY3arqbw7la8/RkxuPB/Hn6R3eTSbhvnsVjJltL+h3TA4c51SUdm9OzWX39+sV69tHtQVnmIFmhtuE8m23ceHd4PrFnJeBJRUi2APdpxsSx0ulOFONcbES4/NB2Sj/w1bQNwvvxvNh9c0RJJL4+Ep4WTSpRxg9Qknl9IuqZOeoN3Y5huruXCD+UFO/ZZDC4wsG2o8JGFSoOZnKsHkPqt8t7b+iNUfKh7Pn/i6lSGkV6cXsxMSjXXlOAMkQ5Nvmb9ko5fxmcf/wZRVW5ufaePnBTsXsDYopKssBeeGPQnfN2hgo8Tnxn1o+gbVkid9QGH2rawTUV0Uaar/LRUZ6QXD5xMXiiU6EXDY6jU3ka/E42hNhT1+uC/Lg89PclF8HqJHvahHFOwTJc/9DDM8sQKvZ/zdDCBg==")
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
      "revision": "4d283f325370",
      "parts": 1,
      "digest": "f3b8edf94f20",
      "program": "cf3f6506633a",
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
    cdk8s-garage.io/revision: 4d283f325370
  name: garage-provision-4d283f325370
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
        cdk8s-garage.io/revision: 4d283f325370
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
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("W7H7NCqCjQMAJI2naCRCjwOI8pD5gmzuWIvUnYCr/tS2fTBCTTigMoaZvt0ERMQjTFKqi9aH7nswn3BxU7Hiqk6G0WPi13gnH0bP0QiNpiWLdx3pI3M1B8dVce9Z1GTbwZY2ek/oj382zzgmDSEaVotvAaZcXwcoIUjokkGYS9xyCH3Fh/5+2dL+nstNb7YmDEECm/j3WNbs60kXycvEqthAFeRvPfKz91X/vz9fB9uHd5rhCqbsxF0iJehXyiY2gyupL5ooN+bYIsyIhmaVC16It0ZqIaoxVXbnVIiEwer60Af4khIu/H/Or+Qm6MxfZ/uOzK3tuCoAL8q2Ki8/QGK4Iz9NzT+daUiyQYJQyo3g46SU7gTrcZ/EFv1VvrGQBmK+r07rPTvhN9vIexDpZSy1gfL/VG3PMn04JQEbfaVU5ZT09VoDFWxccJOfUeqXsg/n10z9qmVwZJSRnSvu2JMYkcyCQ3o/5+rr8Gf7vu/9fMVY+u6qd92GLu5iAbZZ+gAhjEKGyyR2nthP1q+kx2dBUBFF1m5Yul9dshqSvj/13z3LdI8nK0fwrgTIJq14SmnbD+lsf8tMuMBnr2pV+1vH6qqbPnW5lJxg0AF6+oddkp6D//9UzapFybwpVcEumnW76XHxpPlGuPQMvnggqq98+tOvr98RV2LrDKdLtnpLtrRcednW0MYwhkMxA5qZhLB6uAPxfLWI//++X9m/nzoBdHV1P4kPamnSpdeiGhRSGiZirbn2bFw5OuNGxH+RGZnjVxaqBlHVwBiFKvRTeL3nWvvcvPdGZHVEZBZeZlbhDRQAcqDF42j1lO6mFBZNWs4TFqlt2rSM6ia1YdGl4dH/WtaqUJeHfEmiQKm+Uyvt/d89XZOLmTvC7JJ2FXuKQ8b3iL8JSYFxIIRDa8xvWS+AB6AhCBGy6e6tH1JktqnpSKWS3t38XYccCQBz/shG1mmmqAKrcnVasE2fey+m73OSHqt7/L9FQoAA6XZsZ11H6X/KvnTT3/SQ1MyAMQYMGOYy1Eym/w2kvdJ/QJblQgvW2iJ3vr+f77miHYD6lSIJM3Tx1jWmVV6veTlnTinLUmoIEgX+GE7/rU1m+doWOzhDcrDtbcNX/9Kt2S5J2/eJ4W/AGGMhgfA6LEvTm7Z7fXYldRIwxjwBg00amFVUC7mO73cCuNoa1NgUSSnObaJZVHnX9sw53v13iyGJzCAJQFqIkE3bzjKViBHEHrjs7w0vgW7Z93U0Q2ubm2MsG8CvHQ6uDeDcuelW4gvk0CYhNch3TazVTh7Wf8QA8RVL/6DnTxk5qHdsjLy4fx/s6P6kjvt85byo030CX0wleLqFD59IAI0MBPU/+vd/BNDwzM4gYTcrOFKFHXyjKZAteOzrCyCPs0D/sDEl0J7aneto3rO782Y8r0+bAL4A2V7mWzzpyHYXkPf/aK4XWeiUu1iMLkjHcaNvJuA72vMD4OlmpMyejYGZrj/WYNuMYseUluAtko7PEppBWHqPaoO7vIMWjnTN4pd7twesC778pEb/ESys+OcZOdXtpI5JeNDeY0qzA2Awjg2HZ7iG68JYeW9hd7DTFuDvwQRurB5FzUh9uWbebOKwkwE7bZ5HVO2sNTdg5w2UPVs2yB0X+D6oMl4zULtzT+B/UsPz30GAfv8klnQPyqnDImX694Lu3gUu0eu6pgS5ZwzdkJ2TGMheNPqn2wtoK7wrnxnNP0kYIgiNOs3/rP1yPXdL8z0Mnk4CLtuncT7jQ3YHu3ycPAAdbfH3PIJKUoKmK/DYVvmdFv5W3Qo8lSP9flJIm+yrnZUSD78HXCs84pNFkeQXszyupYpwlTG2N8T4V/cLBYgqSyXu8J/G8fM9kBH5vadGDsSc9EyKRIR8lbZXqcoJIfsA139nDeToEr7qHww/I4tX6jjmZXYo8oeXZjUhQ6l+wKz/+B6QF5WHSerLAt2JaTKZpQq0XadGzvjVUUiLdAZAE9XDivDrJMb2npuUNvktVkxmI9vKSgxuaKkmwBS95acHmvftnaXyP43MWWkf2Che7Nnj/cqFX3wwXIBCQWuN7/i/R2Jx/PWKl4a7nrEs752i4F7m9h/dqEtW0pZRzmPrp+B6oIjLI9ijnURExOeWEbUI4xKQwMPc0Ck4t4FCKDvTIU5HePk9oNyf9QUNEKS2iS2RhUvt1j/6yx/auRBDqwPugonkc8mg9DMy3ZoVolK8e85+heE/nMdE3PiCEafRCXXzMyNKq87FR/+SESu0U2JWNph30FMuGTj/3tT2UzwDBf/KaOGgIzcgPlSa7hhl1Pox+0ljNYn8nbBpKiH8pSb24FONlW+ApB/ll5KLHq+PpfIBDnq8/rW+5p41mO1zTvKnknNfM4XJ+WUDgvnbguQpVEVgUYsRfSPECcaeoPYtrVYsy+oXeXHrve9M01Ov5SJZ/2ZCC/4sGjqrsfqJKwhxhTbQ3ZXtW1o4eYUND6WhndzFVaHeMg2TYzqO7ModWX+kAWMc6iReV2RMp/VgYPtElD2sRRoltdxBOwka96tGUawmxyEqEv0SFP6FbVLqkqKvLMYza+rlt/MKbT8rcuR1BIjKlnkJP1H2PJ0tOMUqHFsYi1wntYlw1gRXMMk76wCXjIzQKUvXUm+f7Ai0id8ka8vOjGSm0RwXBdaPzjdKi8pbMWsQA62/yDUVLvazFw3d7L60hslvKq1n09foetmMvKiQ3OAjBieGXrKINrnVciJZ3tHGdffEPpKTK7Ap7vm4940eAetivM69xXNPwziaXszpBwtET/aKI2rL8VVqxsOOaSWTDks+CuPqWSHSMt7Rr3cHXRaLqP4zvR6hdQFSI9DP0VKj6+46KuuM1XB4n9w+T8xE4F+FDTMW/257jz4HtzmkgKslkwKg8cO7GQw2RvnHuMiC5ih/6JL9/OxF+Z+GbjYMVPDLKPMu6CrsHO/2ZbL+b7XO5klYAT56yziq1p24/hX4/utw7Xp4sd4sqzDrcldtZ4J8xAny/FtPr+04798skQidetmmcuLVdlSojrqjT6JQD+/1lJdZ3tvWu3WHNPDP2FsID0/LOUXCuMp31/vXd1imAuv7JOt1XOLWR2hdry/GwF75piAVvLh692K8CGQuDLpp4PzqPZmJUva6d+98LYSccmCdpd5DmhOlZ6oXJsaRpHYL0krxllqbon5taC6sim0xETMbZE3SL8u01n4gy4IXl0lqaeF6POH4Vv6/w915vilDDtb6sVlNUwAkW+9abxPIroCUX4RvA4vo4ypgvkozAjLAowOVix9Clw15XQFeFr5ezbALtHF+2Fd+ivJtAo5Ndw3yPIOd/rkf5jjA6aNGl5vcIyq9o/7G83eyNEflky+viostly0kX3Oyq4LW2jaBWXZ0ac7aG0JrVRoM7F11C0+PyzNY+RUAuNTRA68kVvaIeROH4GbTNDv3C9b07mMsNad9CM8vxkwMqewdgCr3Cqhuv6p4i2SZ2RTBLiUiGD/Z/OjsinqIC9fbS/ooGs38i/DfEsbVVUccskJ5gMRvFQ07XZkVAn+UgoEIUFBFxm/zUGkOzPR69m1Q9Jad5nQUq0U1IWyDcXv3JK8m7mPP2N0pFkUQtoc9RTtTEsLTgx9mA5doXDdqyOgUdxs9v2HMOBmHGs0Aq5e0RGzQrnfBcB4Tasbxm/tTryTfUSDKRG2ns5RSRQhL6if10P2BcXpd4NnKNefpITw8KaEXMFxZkL3ReHrqKjBEl4+ycfcptsORsdHl5JU+xacyss82zWEq8/1GGQLyBa1D9djge2y6kDh8fGni/4r8TpZ8Gy+U2dhjS1NisMrXi7MuW9/HdIwj8HJb5vqDliYIYv9HtJ8krhglNAgU7pyw8q40Ipw+zYFMpXf9ZINd3gV+VKfDROBlESlSaRZuN0UpwbxgsvrOAmMKNGOiW1f/f/XghxUj9lAXXUUoB/Nh98sy5FEr1W8mMyeqSS0qq0yp7lSRVBCteE1nC8XNVtYI0K1wK1eF2doa42EFU14A998XF3AxrQVuPl779xlR0IMo0TbJMMmUd2nSkh7oPmNCY9XnK53rqteER72VSu/Lz52rNI+l97qC/mcdSZFlOsy0eSU5+8+3Hw+ynZycWMzRtO8aeyOKx5Ny6jQzXlWgGQsbjzehZL5T5MqWnBR+2gt4oJu5E57xFlPkyt41n3LUucTxeYyhM1R5PbgaN0qpUecp9hqBPw1iRqLmG9Y1hExtj5FPZSudRexnKnrGw7sbhNkYHFL9DXtImSvztA9CofxOqX4g2NUpuMYBXN37s4aJN113D34le4jiaYets2+z24wbnSEXPBRHrHkfMhnSXrotdChW4GM5G6dTQpvtaQO2x5f/lZJuwF4S923VhIt0l+OkQPe+6VHBP29ai6+7/qg5UIMxDn/lmfdTsh/3sSC7uhR+mvozaK/pz5WN6qolRer/Nkt/aM7D9ZXmRjeG9HV5wco08k+wEPOtHW+d27KBerW80n461CAMpCy92nCJZctqmi5DwsB+T0CwZ3BuWqcFJp0tdhAy5OBCqGkLIP1gU5mt6hQDDjFM7XlkRu/zxmO6fgLwH9s6IOtba3dTloz8NjlCqMt334abi5at53ES5UGMUezx61kO/RZdyhcOjZsggbAqQmvyd50n0hK2BoiaXwomZcLrroQftK8sBwbHBB9N9uzazPsMJYftSwfvavmqmfXxXtfY2CrWgp28K+4Dxxeae+ZFIWP28f3HlXb1ei6s8S1aHjVrb2IdodPI0LNK+cTq0v2B2XEbyXxWXwKgh06HN3T+cGExzLt5PTFSKpe8byyFoW6T+Wf1SCtJ1IOoY2w0c+WNGh4tzCs7T36i+g7fmRu0/35BrQ85Z2htBE5PRQfMYTVU0WvRDT9Mr7rwo1FoKIh8nFnDdvm9UiovneosrWe43RuREDN1a6strh3Xlt/RUk7RLNx/hhSWkkPd85RAxJpHTQkNg9SERGbdtk0hLZ0v7rVbBflYDgWbfoFeaYYa2x5+6fakkk2KnGTitCtuJFrTCSZ9BxRv11ZLcpTcuoiHS2UUEG8PfnjcooSLBnYFXFdZa0qGpj0pgOviVtLKGvCyWctks8lqAr/Srhzo5QPupnX/76jeFk1f8I8ApfFvSbW+gdD8ivDjWjtEE1eBn7TqZ73Wlrw1G2ae8PuYwVrnyeMyvzPi9jvH2kGoqUnwqhVaLhfqNRXLq/0aXldBi63Y2Xb7oWq7ruZTrh2LUFZ67AzAeYvpAluOb4HwI0296Bhu2G5sIaDUHomSBHLurS1N31qL0UqrtbR8dTo4Hp99TVhd1aVPlRbQ8DFmkhKXjodTZo/t1/xTf0WA+sjoAb/s8SFKPNn5k6S3wTNu0We97Rk1CzrdbM4O2c80EY/fX+kXHvXZTNF051ZKJGPyoSLfTE11fts/ur9wj52grvJ1JDjgJdodm26Y+6KRYYK5sqN9fut++rnZvIf8zWru89fz9K/jNyfn+dn9z12fu/5xv4bPI5eD1s/fdJ+57m5dI/8F2+Rr62dveqc837bzdPx63v/4Rf/CHdLu9k+dHZ+c9+cntu//oB2+1F9qn1RqK2T1+9ab+Xv31akfC3o4j+4Plus3UZm/F8eAoThFlxr/H86FgvOTb79/v/NxmWMUzL1PuE9byR/0XOSrlXOhwxj3b96by0+yO7892Fp459ULjPr077ks51de5obiCh/7hkLwz+6nwRzl64cj/bdqreWDvfpYqH+P8vrODO5ycM5D5chH9blTOso/up2yutvEC9H8gguT9dHG4JOu4qbdy9bYognDPXiLGu8RkvCZw+JZn4mOsSzdm820uZtAaXNNeyVHSZtL7lx5bW2uQGFNwOG7mWP7q+DGbMx1vXv/r20yCB6Wek/3WzBH3pQV9Rzm7l7Nnn6xeAcJmcmOjsVk2cfYlFq9qU9/1UJ2u9kYKscf2taXc8NdQfmSwXTvyectWUKXeNp+VjDMt7we3HRQ0+WXBZ6ynwH6mRDocjiTsFRv7LH2k5MThInq/UnoYcZku/wh6NOg37vtrzEdpx4ucsZ8BFVhZpgIYyC8z65cXEWh630ut5dIDhrTU6u5BpMq5IF/28De8Nqeofv+WwqmtbhuOcShfKhWBrUWVwZ/BDY33dPYhbeKp3d/HMdDV1y6t0pjra9jX5Bfi9e2aPzaK5jtw7TId2iNbvRpuDKWJ0dz8x4PXm08jtfafOWbJ3SkAj2lhpBSctU1bwkh9m0t8q8n0uuD5pOdx04uhufq/1ZX/dTud0ev/WNP+OFyfo+Qv9T+nS7/b9GfTq+eXJKC39QL5u6v1e6uPNMmMtyBfQlzZD/oyddEmf9L8gL1H4PwC2pvSw/fbQl52psrfmgVAtf8YDg0rMupDSJ175qL6t2MvhlXZ0+Pc0fQnf9zOF1f4Mi4HgpcCMS6VIhxR1gfTUxfF8VpQ89h10ZYmwBM81qswLS0CSMLyTcTF1vJKiL9Bo9ScTdnNQl5kSykfDwdphJ9guxmEtnSc9i3EfaM52MpZHsT5zZxW4DB3N0ElwM8V8bvqUhbYG6ZnBLqmAClbCErLLEJmMIqr2PCCM2WmpA2lRXzVkm0LY5CuVysBa8Va6s0d8gFRWwR6DoE5k6DcWKat4x1WrbI9Sa53iLXLdUxa5E6YuXGw1rKY34sQEvm112hZzetXyYym3472BbePt3zthG8+4zTyoSgKLY8zS2/wkbYW3dV9gScm3O7hENv8QmtEDJC5g4Ti5IsW1Z6k9s4VYDQkUv9eaBwZ7L6cFYvlKWDn4A1xveYyZbP2P1dIlDiZa1/eSYjRoM92pHLCvTzRk/VoWh1kUN4yERd/TTTcX/EOV/4jw21fIm0WHtFzTYomu2O3gSMkDPITceISRhyHj3eKMeD+vixzqRyomI6GrvY2jNl1dMLv3+s9DUe8uWrwMlXE50WThZ0OlOZ9JtZ/A2wS71G/nWihSelE3omI/cnJrkaBrWAlkFYv0lUen8rZ/Ij60ff7pJTM6G9J9fF6a1P/vbZK5nxSDkqYT6AZnKU4llf1UFRlrNh26Jgx2xobuMkPe+JmAfH0yogqZ0hIkd+cQbtBZiO03Nozv2Orr/wB/oqpuHRXyNI5Uod1QS4rNKQ6MdxBZHKb0CdQ6R6xil4Q1o55g9pozGtwqCvj2ETbJ1Z2sELU1KKoTgT90Ae1J83GlRRmwKkHzoF6qfrL1AfH4jUQIKh6lwjyDevIC3S1qAevm+ShsmoDPDoPwLUzGJx2uxlC9IBlQX5klEm/TDKSjqw1+rJx0wjJVC1JUpHlRPJVm0ZMwJyrRZz9q7WiQnddORcvpBt/YXYqGPtFQow7Sj/RJ3IKPGK84F5CL74us7/mgP2K14/resE6pTrEWiXppfKTqPlpgG7vm49uiwUaQTut/gM2xg2+0lORIZtkaEATxVa7t0u87boU3+SP5h29XjKtKJV5CaNfOOjj9fgNLLUeVGVnnFbpImypdFGTbOzX6DzlCqwTa3oKolAbWFUa0eQqErr3XMQJLZn3v363Jcv0LBDZi5Vn63e8pdsVBMXUM5a/ENTxea1upLp283WI9NVYTNfFUWWq6KilheuT7b3Pq4/G+pgGg86Gws6mwLkmwp0LkpaFSS5FiRzo6pB5jqLqjp0Op+rgr5LmOtxFKgZLVCBTTlEDMZVFR/UUU0rsSObkfP05jI8cxuV6NRQZ+yS3GV44rrOxfrvOa1NUoIz5M7QOQXuqQdWheTvgMq25Ke5JtXNRmJs+8gCEvsf55afHNWGgSMXkmVSIx2NsaVjVj7UBLTxJf35BD8WGqVT7fchkUmtiTzsLh+dz6O46IIBW7Ole3Hl7WA9GYu7pO8AhD4ZyUjXO6otg5t7stBB+4/9tA1/3NWxaussndqhzswsjr7hMRYUsVaOH36YtZbM9bL6r2cp104vCks14hcEBpjG/pyd1qDoOxQ1HDcT7Zm9TfOgoKrvJprpRSnpI1laTsfO4tBhXpOC6T+mL1sZw4XsS4VVxJtnOLiWs5gBZXG8SOxJEvkFhwvYgU/hhXl7yUslHCr1Of4q93CK1By++3Bn/oNnXnT4moCLfF+3qoC78Xdp4csgmd+dvZRSMhAFKMd2/V4crM2xXGOJ2ZdvwWRw1Pu7MNr8sX8GEvrvUour9N2asP2Px3/Hh7DLZtgJvWsamy76b+EmH/u3j4W6wHlB/zTVkCk6GQC8ftD/FHntoAJKKd5JxXvpfVXuWCmac8Xe3ikgvv93TRf25u15Oh/75AAylskr9p9bOeVrdYzxl7F9GhRAms3ZMwCRkPOlQGQS3ox1uRxZobj4ALZuoxdh64J6uRYTJTlu1XA++jQ2PuGj0B7fx9IR1cg7fyo/a25NhrEEa3jxz3+eUgMQ2plTpE6KjKcEvsNjK0XJ8eHm3v5tZ7P1Dnp/BmZfRsiQ7nOabE8HJmn3yKfrJFlTDjZpH1IZliEY7BKhEXp7xmJihM6q9vXtu+P6wlezw4j6iJkoQ/jQgRp1Mfdg+qJsZsIjlX/X4fv8UVN8p1DVq841jh1yzhoEVuaHdm6wBle2mtfuQc18fAaeMxU5UhnOAe59YhyjIrEcZlp6ORSWHJsEcGYVr2F5rojiUhTVRbQBWQTbOLP0cU4ECB0GRtFhJeZcL3HB2fk9E/Yz8tsFllJOPCRrCo3wbT60pv04msyjfcMVYLPWXgBdQfuZG41GofIm4DL4fFkJ3JczFeqcAENWFOlyIKazQ1+LDFGp4jFCg3Ts+zfcS0O6idho15JEzuV7okGZs0HXpwxr5p6QuupqdAG/6kRJs2kGduVz2AIV63Kaf/ZxupkZeqvmzCD4yqxElKozYzfztB6flZ4bIrXCbwxXDQXSVR6b6nROnxLGYesYU6qLWue6zH/qwaIAOomTRTQGxZxwu7m1Ti92tXZUUN4GU8/GSvGYhDLI/Nnn4K/iixCtSO3EejKDwgVy8h+dtKYuIU2ms7VWkaasHJ0SL4HueStg4OFvQH63lQ0GCfXvHEidX9f6PhUovttjBt5bwirBmsOAuRwltFSwHdfyAFTksjXoNPMMsGkh/VGex26N0hZBYenaQQyUBOfTPB1cg5j9F8xbTB80Ebqh1xhVdzzSDoy0aDZkREL+PdOIoEF4btjl/RLm4FU0FVfU1bwGo6iPlkRe8ZGcXzWIeIpv8zJfo34Ft+30Fh6SoOO1xqsrY4NiOXJZsosr6izizApQ94aZ1UYJDH9KppFO8OOnUoPmO/5RcnVxy1SnNcuVwxfr9AR+pmtDc5IBXoPRnqJ0vB4KK++JOoegDhFtLtNd53Sg8CcqM9PB8PA3f0LMSpWpprr0YcnwSi2eUBy7q4IEm8VA6HCdUudgIPebM8A7SDrMKZOcyi/M7ia+zEt302655yduAuGUDYcjoPHRTicm2dL1G3teFoJTKrK8Mov3Fu9JD++YDb6tM/lDZqL87Pp5N1CGw02vF4/JXZAZA/8d7XT//0Xe3/5Od0S+qgNAxGW79VyvSLhYuBHy+7o7WQx2SC2ozv3FTV8gkOP1twUU4ACq+T2ucXQ7mEuexmlE1siDI/nmGQnfUohMjKwrhrgWNTeJ7pQd1EI/LiJyF3z0QWn52m2s3f8ahpwB11QTlbHQe6CjxvV1SuJiASoz8hs4y6WBdcSe7dcrvnsA/iOgRprIFQA4i7VVwEcQgJIxPHmbor6dseEM4sH3OhubnudEn5v0w/tmyhZcwNAIkDyPUNr1/IvyrkmhZh9NXPTHTK65nXrDEenOOz1uAs15hvwJw0QGv/l4ePThR/c+nU/U4w+X0HAXz1BurZPyxrjhTpTMWzcPAXxFnQ7Deafzr+gfau2gs5P+uWdo5Qv1OU8Ri9e2LJKFa12gRs9pP4yCdk3C/UWpxCgU5pr9Ej99Z6rhagwQw3vryR/3G0RxcAEXEMGMVYwbBxh96qRiHvnKUhkL6Y9uQZrQTVjzDu8NuyxGR3OACV4WlIuRsvTWDPiiFaX3oVayq9v3n90F/2xSATQYony96RVurNW+TRrO+OXHSXeeLBK4Ldawj9zE5vu3Hm0j8zY5G39XvOZ3bkNzNOyr82tTod4FuW7WvH8FocQ0KpkunoPVQ8yVDDjwp2FAzkMwOj3tnZ1096jtBWdl6GfY4RPKY9zvppE7iL1II7G660EAnaxWqdNJJ94lKLbEIuFwEuyAeOlKddyNtOsxNN4OfOb9e63b6uZucglSOP+Tmyc6XhA8c8tkW4NE3cVI8aiA2nBuOgCIWvY6inKAsa/fvjVUe2eDVXLrLtZGv5t7DXDzYMT2fT+lA69PE4AfOWd5w+NCiSsnmukEDcLTLi18OJdHeJddmFn1Q5pjHCugcPX0N51/qOHtFUNCNrA7x85JO2eKmAhANn18rEnaR2LCW/v5qI6FRUzzW3nkFWciIlXW8xZ495HUH2EYpxYgwJnw0r8pbJjr0W6g728ZyYAnzxXj1gMnBC+YT1Z+xg0gs4neSKGtsQLqN0T0uuiole4zzWn1L6h9zdoSTo6fcv7Y2uq8dtpro0t9vVMnsmGD2+v+pkqtyfG4UuHrH9maRpzKuCbSffQZzHxlxFqp8icuW8rcPfz0VeCWoyc67j+8yf6+m6uFYab4hiG/PfzlZixiyL1lKPHXAYd4WB/8QMbRaA4T2CKffEHfXylstCJ9Y56/lI5fMa9+jMTpvwCVbPodU+wzYOV7cP49mAmnLBTb7gyR0qWIqulJ+WKYLwJ/Ck4sgm4M2Y8Ve0ctHZzzp3rd62rTZz/FN2LO6jp3VAQYrsyvbbf+5IQxq2ZG9vdQt/prSlclcKBT5fFxZAa0cn2AERlTqjaM95YELtza91X/6xDX0fX3QFmJrCdwjD0oHHLhwGysNWPxVzbg9k3D6yvFJ2GY+exZ9+tnls17e/yHl0ep9f1nO98p/nHXbrxGhg+l39dn6MbZPveOuX14Z9wWRPXq7hAvpbGwUp77QI6jUU1Xt2zvrc0cH2Am5Cajy9djouTZG9a4hjXGTK30fYewU8umdvODKcHa78tYkhycgj1n6x/Tj2hHmD7DVcRz1WRIO3yNIYMYJf5QyGyuTGk3kU85rqtzMC5gqB7UQsWDmDz8euf41xIBYHzpUaiDHItn1nq+AgbTDsYf8uKry3HTath5g7abVOnUgZMSUjlujgHySwOFE5YuGXr9ySb+RFngAERFtpiTmXOU5pW9F+shXj2oDIefftUnHXecW6P/0MNtDW3aKGJvryYIWbA5D4l1DmjInd3MNIB9hiCnX1dmcstawNc+GfKEvuu6mPKJB5Ubyd/cYkxs9lf2WQ6dZYz6zXLvpx6//D0MOXiK1YYqXfxheQPfLFQOn7WVucaopm8EnzsS2ssskGKTgn/UA6ThW6s9ejw2hHxj1xm5O7998FIx6ORqwRgxaEP2kyhNpzid8hIpME6JOkVanJXvxhZv72nFMF8tUy/5E+6ijYaxSlfDMYp43mU84DZemmui5pavv+klw/W6Cf83JQbqi01p4VJ0wSmzfjvzaLbI3X72wfQEMrGTEuE7aFDM1rmtXRw0d3SUEhO6M/nbMPgYRr0E3LHGIEUU4A37gLEOIiQkCtgz0YURzRqgOvWeLEHT87EuE0DD0Qx4JuZgoDma/LHaCatssspb+OI7H6dpYsKAT4vtOBgrMd66+Ci7FNdjSrxnTYz7mTiABeLgs1lBxpxbm49oupAQrYtkrIhzKTLTBl1MhPy4wyCKEZYHqIsuodj5WPBEspypSs63GXRvFNKFa5oeLgmKzZb5IHhdNBR+gUTps39cdODXu7EZX4fR7+DXWI8HUEhmEyVVBwvXWBvIUIDMvX143xvq4WEkIgHyueV2Bpd9HaV+jM00z4t5p+tl05VxPsIErGN6mT4VAk3E29qqeelKVtalpWYsCrdAz4oP2BlzcW8tebX01GClndK7spAGQumHjpphBotnFCjKWPwrXOVb1MenxPj5r+hkrPx0kxCztBcWiI4RHnA1/IbL2r19DQn9pcoQDpOeMl0++BBgDpcM9HHn2rCh+6tuUVkX1HWuNugBlIs/wBTUeAFbrd6LwAL4tdsN7DiYoHkPOo7BOkLpmI5l97i0t6WVh134piIGQjAfHOK9uzoxzkkpM3DzrO71VXY/AXsX0TwtpA2L7rqEKoQQJRdF/L0HGf70pHNxsbd7OJvRON7WZ4XN/lw5kU/q9ZhySIiBZ1ahnIhDiipYlBgyK3P5LXSo6pV++klZEWxBlAUMirUoOI03YuALiRTl6vC0tYlse2vcRcXYMtjUT9VjFeUeUtX2GX1GrW7euIC0/OhN5iIvFeArr8jrzAaJWt6CIl5701KfuG2H6bfkG4S13k1ZvfEte+Nb0YatZNutmqRtxtB7I9M1Lr/ZZXD3YhT0xUR90t5NaNpCHrY4wT7kozgbkO7cWqC/4h3jLv2zqPFuvk46fblJxQ0kFkf0oi3Di0NznU1m6Xks6z4aiFbWgcejsBNqpmay7bqq1D399NDnRdY5Nvk/HH419vq+vRKt3QJSn4M2RYksCQabN+l6cANeU7x1zA2SbLx5B56nK0XAISc8y6fTHMvIXuJ3YdvTAutflEIs78F9zVFS9V3f9R17Phlx3G8+qugHwYDN5zO+fLrDLMGOP3+YxIQoPoQRCHkN9675S3hNovx9mO1BOPkjL/juTI+chpLqKQW5J6KcE9bGwt55piLPX/r0wKtpO/YzS2Xh8ZKENRb31T9ZX8c3vy8ybTsZP0uE48mEl5M+jAXR9/J4PfpdULx5ev5AMuVyKSkFhEJzv1bLyC3D11zGP3EyrB7axc/w5Aw4bnEinvD5vOa5WMo5AUzHgAXUYQsSGKXWXewVkplvvASFOPgwuLP5psPaD+3C/9wN5/ISz/1hH3d17K6vy/Ap8APx5IvnDiP+/gfDSGTCocDNeg65GpRON9n4KUMSB0u36Jhr19Fad1yAfFz2ys/AX6+KqAsRfa8TD3Yv3A+nOmgpr1QjqeyoRmdyHrtAF3XamSbqSltJWvn8EN2/KdUYp9ilwGElEgkco7Rpx8/XcB+d7SivPzmGr6RCp7pwvuhnyuhjj3UdhPf563BjyRpZA8N4ENl0HE7eY0w1I24v4DRcxg/OdmbXHi+Pl/UVn4XxVnZnuUDr5ST/pY2TrIPA/gVjewbOesLfuklGnU2JKfFJ/5Ou0KtseFE2qQjcyD6pL15iOv1e69WeSI+5PbptXasjj1s+T87uOQIiv3VwjS3c4YLPN6KJuPRDRpS6E6cBTykqlSiybL05xTzGBrmu6koiE65v3473IRyspVGXiWaNV9QJV8Bz7Ee81MqIDSScZsG3/bI2FGCkDGqiB83+QIz4nsaTyPN6oIXWhpLC1eRHoxVM36Llcs7WTlbx/Yw2u31a/6lPj0/+H1Cp3og3sIt9gJlKmdtrovu6wi739fcm/4XgBj1WvOXvc4mu91FwODy/psEv1woRIze7l82ywOlp7ni1iE3AQT2bMqjrvw182z4PIt01UQaiaLfMi7SzfvOcHhve4UfX4A+Wc8otOntAjC4KIwD+XmeMsLFIwJGUA9mDJEnBcbodTyME6TT5N7Dvj2krvO24ZcNHXi9DFFBrBx452VBwGAIP1H90dlxlxwLe0p2ysK2p5ow6iJ3NyVyWYZwqOGpy7fnS1Ww0gfxYE1gj778hm+a2dP3b8Xmj2byPWmJ4MtzX9+h26urdXLzwxfAA31rM87mmdRuvXVb1Y4e7MikWx5rjwX30XA+pqeeZqqu+5umhGQBsaD0DWNXumz6aHgtCFyNBVPeh0xtafzWtAmHJd0KblwlLB5zb1u2o1/dBkwiG8TeDqm6leYk6K752nPUwW2RKGs5o97ZVGE8FtBUjQz13K0mjmfp+PyVS2SY1+NRarW/P9/cMbah6+VkfExlejFskTLsWhMRsA/9rWSXvxzaonD/miensVoda41WLD2SGqjWqQh3JorCr480j1ts4tKuqy2z6fWmfHsE3RhdjHv83p1L+ec2DtRWmDxOc3wYtEcnEMZv/m9YKYROufo+Fzh6ro/zrQ2M1HJSxJBODcsY3bLBDKdqwN9z/zi60YzwIAL1tTsirfZBQqUQ5zegMyA9MLS7dIoT+YO7TcZq8gUIHDYT5siYAs3pUhJT4Mn3h0Hn1I/5wzM77CQbdLkX4kVuVSI4jXbiOiYlv3XlemkBk3b84inM4cCrFvuM8PUYxLdxzmI2uzjIL+sRqrDiDKaM8JrqnOZsbaoNyyfqqFLq64gAGox5Qwy2TMoXHrSvAToNW0y3skXPdx8w5Lw/C8h1KyVX/8dqxJ994G8/L5QLuFkCsqZZuLbeBAaPcLJjCd2f169qNXWTDqN6SDh58VTGx6q/S7np2+1IPL0folI6ut2eYW20JFhevZsFWc6tNrb/3xp4O8QWIxLAsuleyYMQ2KTfrXe8CwRIsIOHnnWZLlvLQoVn/GdBq73lCp2qYDqGYVcGBdIwrpesrGodFkWmTeXgNwwMpINvL0yYmJyE8d8QWbdfj1Y4+tNOnZnrZvOdsfSQiz5LXn5p99/fbZviweTBx8nEB4CZPVSzgVZcLIvd2Ww8k4h4F1rMvVeqV/nzqGePJEEns8lMsVKJd2+aJVQZbOqOK8PD9ClS3IgZpT1T18Xueew6ATcENIcpa65Y0uIujSdrFCblTdK5tmkYhuD/6pl+n8DyRZRLw3RyYArmjPxHPIXmTVI66u4o8a/FTDCkPsJBmfMJMHGQ/1TOIJZdpCkQrTKJaA7iDPYvbFIJ48vwkuVTpcDqWjNEKjBdCTIofbWKKysw8B425l45KS/RAMDXpXIEEzQprJmpBP5X3wLx1M5tmIzy7x6zjiwoto0t/R1AjS5l75lo3hekoVKyRWL7UdkRk07OPPI/PspEj5o8BDppqWUSJR5oY+JWnpiewAub/TldznroyPNcpJ0QZqBt85/fC0MNZuhwhZ0YAf64m0MYQwN5HAvwGmzq9xhEWjgKGKmZf4dw3OP5UQaHYh6Ql1jkA0PcycyO6feM4hVqfaGYfEmfoYjFahsUiPzd7xfVPg5awbrGRj4uplxB6BXUhf5V2F61IpNpgX6tYU7vapi3++ZLtY7SAS/hd5e1dvexn7Hc9dNcfdkRym6Ryeny43ma7Vn67N/1rPLePZ4tFCCenfGfTjx5qa2AJmk6MoFOdYCfHxVQis3nq0IpecldHM1pwAhtR/QMwagI3iKlgsb0TfR0MIJfJvuAyaISuBP/X+Tja0/92SVNDLbkPGRH5jjkhhzr9QPueqcD9tgrd0cuEmOhUjpMZHY86iQtysGcrQBec7p2L3Mcl+qi0yxNy8dXicidghgWULzZd4cPhuyAq+4ECipZuYY4w8EulizQQkXfXnGsN75mFFXLvQfu0scIy0ErtrSX4w9sntVba0tQgNkT3dqEPJs7mFERvccPFQZI2HSPf0ChAL9AbgHgNrwPFqMDOlW9n/ho50pDoUhi31Xpf+70c+tDhph8/Yv4heyWjB4nJ/lbNDJpQO075+6D8fRJsCbxiZHGW+6eVXHFQYrwloIbNT0dcX0QlPmAvq2Q4CvthQd3U1XlQ+Ulbhy2ElYDkOyGGiXCzf28SoB7HSJnyCMnakcmhrw7T1NtdVD7L5y317oeQRqFMyxDnNZBPgkhUAajNIFqJ2k+BfPGK8K+/ZrfQyNZZQ9j31J6SYUqYfSFrBbKllXrJMsK+hs0cQ35ob/nx8bkv0uCaLv+DdWEw/7Wva1k+UFyljq/sbeSZ74aLWn89TPow6rxHh18+0xklXFP5HZyEAnBXHg3zRdXWDCVxR6q9K2OtWPd1OIuaOKeu8WX83U4Mu/NJ4FfdkJQ3uQk+D4GLcp+8MlmfpwVOxOKnaIjee5IivEqz/Yl3rj2XDpquUZFn0Jfvk302/cjaed2PUPkcj5sblPISoQvEvPpKOsw0er8owP0XM0/iSfjAhWVzMU6aXew3TC5R6ETkT5ZcvQDnI0XX7tbtF78M+/lN58/xoX/i0sVRh3Cs/h1fdDoteqY9WIeHt+JTqAfTccoavwwdjpIOMz5FTFxNfcE7I7c7xeWGN+C3jE49sJXD6C0HOonf7k9uPB2j8h9Gao87MiiC2fyy0XeWVrTwckUuly24IidJvxmyYprr44iu62OGb3MH4AHg19qIXhpoOJQWn2Ic/V1NSH0+DOB/Ro2/Nk3zM9GA0TwxOTNpdBxW6mwe0otXnQPVnfjjfdifmNSG/iqwVlFJp9S4afhIoUW58G2paJ/pVzZeHfv7q1WqvkmGc21ddvE+el5eWeI0SXD29r87wRUfpfWF6Sc8NLrFZrMrvdZUx2QJ+OpHz2XEft9cIDMnB+8sw9ZrO5Hjd+7s8Rral+yjKnr9bgVX6B3YN5NlD+ay3FRkLlKGlZLoSQ29DswT5SInq195/FyTnNBJDQNBIAoeeNfL8fn632Sfrl9JHns4ltDtGc0Q2XWSLc/et4YwuuYMfaFxd9oX4fDioOxKLrBC0WAgTU/pgtZQIldjqGafJuH2I03tgcfHNaY/MrcavRbf5Tc18o30y2Asv43DnFuhEpASwqNg+ptnqHwxoUDAwjfMVobe2vGqwccWwb06lJXV/p3Ozg7ZlMT60V4gtblSZvCnhSc2b3ZeNFgYO8RyPjZFSoZ+iW3c2WpuqywT2mQQdhlLR1mlOlzTDwBBLjBQ6XxQATIlV4Q96LSBJRMpJ4m16cUhiQZTiM9IytWpOKr2u+neboW5zdaIYq+7iA0nyton7YaQsU429uqbCsfud8oGe+nqP5R0xvmXQeNu7Trd2PBjnXHlzuiiqNv8mrSqxs1Ramd7QVIHByHn6Td2t2wIffiVuNXHvvEfXnF1UZTZQZnlP33vJcpXsx/lFMJObmqHCZXm5Rb35eKwe38uGGhEMGM1o4jcGiT3TBGFGM3/adI67OkCBVesCuoghey7ipPWhAL3O8Xx7V+GT26/GVzearH+qbdfJaRsxjH0VhavfRIJiuU+acO5DaCdxwOf5J3mnz55BboNlgNW74rx8BGfl30jSP8j2NMaqTJDi9vyJzuSFJ/T5ydyQs2RlA3XxGxD0+Pz3TXR6dQWhYXpEU6tP5Y02V2dR8UluHpiKmQRyEd941pfm4uPNGH9u+JhlQJ93Bm+bKb3q+l2tXAd2VY+Adegn4SzsoDQTolkh88D2cCkEo7PGMiOcL1opbFXQPG51q5Ob7DawPz1fjcG2YqUwFvknCPO/1BSZtmgQSvUWktoI+F4OXxaSYoQjTybWTyV316f5OBu/P4yeeRYnjsEMgNRG5xUsDcyj1UUaGprhX/yBYojsqJRKDrQyXUDONOasLLohrrtLH52GGgTL04By1cEFzhS9uV+W3JJ3ZJrdqzgulAXuHaM+hWOe186k9x1C27CcUdXm5h2lxeJ+yVWbxrS4qyXmRj0gFLMdIMMpZAQb0ZT8mPSqY6TVupjAiP6ufg6xw39zM0BK7d8di8ncAV6Yt/k3Jp1zztswQ/6mf1mtuoFszv5nHp0lbC8wp3g/Vf4KUk0Zrxvdr5EE8o9d4l1x4v+zJLfTuhA///9xG5hK86P1QzmKQsZwGxEXZCpHsbv3Cg44I0OYk+3tS9mfu4oCcw/NCWowQ/FosslVoTAy+3dzcLX9tThOTfHm2CJaFBEXdDhCbwMWAciKdobyhDmry6S0DY2wR8GUJT7Y1Fit8rXxmPDS7f9er+SpSPl4tEUa1829Y7SeHSAI70uTApCrIDgvDt7aOO1FGZVj6XgFFdDHMDrYtP0yvhIg/Boa3FmjW3Vg+3Y0gIdqJMsWUYYqM2JFVacXYP3trlPX4llNmenzEyeoteO/JHEPdja0/NvFvziEJ/yJ3sx9Saiq7ALIUtidKaJXrB3fn6/eG1796sAPl/D9rdf5KjGCAyYrZa1A7HRZxlaexSG8f9c4lTaZXiOU79RZ0PZ5SOWXTfjDGTidMTHTzP826rJiQn19yvC5B78ILJ7XrPbQm0yFWLoqqisp+wOP1yR1bkzZveBLO55R65RhjffnSZmjN7dEZAERU/hXhY18zbfccEVY/LxvRub8A6un9yLdZ0HM1lHBwjzla+3RmBcn9ykIaT7jgnON8f4bbYIMJ1qXTv1ILEoQM6Eyp4t7nU7idl1GRzduN7F/0U/nS5X6WMnO0YmLpG993atfNkenUIMhhaowyF2EF0fFmPCeJpzs4fzSfmR53cnSX0nZ53dOa3g2ewdSldcHVak2zQo5DhAaEv738thpFAZ7510N4wL8mXDwW0AJbJSxfbClCL+ac/tizpUAhhV17zkp43sZ6bZJKA193Bl2BAgxtU/d6D9hiVYunPzBA4Jf/Cu9Uqg2wCCdWbTZqO6D265aeP0vrv+j5sUJptzvjnVx4VKg2aLPSodH8bf3kkep3NbFaDPzvJfvQ/dkGXXfBtLbmsaeMC6MHNlA/0ROCVbxmY/vm3C7eP2Of9CTM1G3Em+7LN2HrERV3lauoyO9TlIrGkYYA4GHmOYJTL3AYDv/3u4Gfmv+Cixjvh9GdhH+f/b3RL6VxUGLaj96cxujUJYONbys4nTOwoOJMhGI0QH7k9/0Z+N2s8J/J7I9t/qx+92imr/wxb20+5B2j38tnv0aDl+BNdwyZ6OZHAgdzbeYcm88Sv8J6mMr3thgl6/Pn9GxIMKemNGjfxlL1cVoXbU+x8Sqs0qJ/wcocGbYjwjns7eLRuQo4uDyq5GRsz5an/6qILPKTql/bOXx6uvdGOmhqP6busA6E8TBZ48/L4yegHC9Bz0i5P9X5kQxt1W68f9m1u3/lhtV+lZG6d8/OPX2fKUDxQOkmvs5kf3Z0cnzPBXJ9pFOoHecpGz6ltdneQtuAIOF3e+VDBcaFS4y0ZF4QSLz3I6fr1hbeNcbBWsBHasDoAo0N6X7vznHfQlHv5bUHib4ZXpYHHnc7mLpx88ErHg7ZO6bN788WvpMIxFxM5AbxA5bbro1XHGefECDZLzPSID9+dXerttLpL5TlHHyaYu2NP8MvrpFj8mCCyVPNviiDa4rE1HJO9utz34WcV/m5Mr1prq+X4HhZhNQL/+Ps7aldN/NxA7calbEKiNQJ9kgcUBAA3Fu1KPtaZx3tOhlUQUYzyxsQI1RbvzcXEpfAdyoeom1ZmZIhKq/pa3h+cUt2egRVPxrX24stsJ5HyVstkLb/eeGdjQ5e0JbSbNhJ/3Ojr9OnqGsYNvEG5UhfVxJzTrJ5HJj1M03/siS4m/HLgGjCaEfe0lJn8+jrQGWoz7BSljq12/V79MjFuHzxrNo9NvCxExDKclh7hnW0pTn4Awm22RZJDjvA4zFSfBh2/b2UcsvBOMV3j+oQVtXGjfhe6mEj9+gr2b4WKYp3mI83JYrXvExyaCWnb4PsywK8xunG+BBrYFY9lSn6smUzQ8pHoWutgH/4ePI+hdgH3wVxDHiR3a/oo09g0i8NjrbMuUJG/abv4XcAssp1tAhUkX10eiPYVMrPbyeyLPYSF0MHk5OnOcvAXxaViD1sZuwrVjpyTdtZQnAN2/REZQMaaa1WENnYKsc+NpjopRXU13jj3La4/Fsa2p4owPTpw2pgWjg/kVefJYtxsd2vIZzT6buEigjd2uBIiXLwCXyQMDpwSIalGqNYw+GCtxws6M2UUOx0QOnEHdCl9G9HhQoKbkTWtFm2aKsSYzu1eIZwP+4+wOZt6VV1aIvhwv8qpfF29WHwoFURU5vPwhCRy9qJqEed2QP0Adj+BHU9jvC4olQlidZ2LIZ6dLEECIgPgXjx7qrf1+wIUGFiCICeGY3GlAT8toy/GVlv+Cdys9UotqC3f3GhGxXGiQ+GVkd7F7PcY1i/SkDo0Ylk6FH64Eyi6u/xYtDRI77TDdccV3lAv9OXNqWdzXEHME+94tzM9ZuLExljcPMLMKZb95fofX10GTnUWNRwJXpJ7x7+50ryeqX1Y7rcGmTnuZoPardOOoyjCUz1Y3qtkK5xZwJzXs29mIr2n3S1WoWn6LDw9PIGFBhxcxTkaA/c0iG/Rjl253tsc1IrNgvmS/tv2y2Wuz1vkgbT0zZ4HWn7z5/k2X/o4ObXU5GvZUttGiiyRQErIYWP8Ei35yQ/nY7zhlDRU13EwWwZWrPP+Gog7DbBQE33V1ed9Bmeq51jQRfY8zGdBzQTG4GqZZxPbhika+y8M9U9KbReVWuuqZn0aVzQh5C5mEMASOmQ4jkiHtYKSZP8yDZUR7tQRheGUJgAyWo/iraEJ1woOEeJF5Yg2BLHkcQzowN+rOhkAYjJPKZcKmx0y84hOuaqrAmzwWTWx8ad9F5I5w2TwMhIn4mzCqpIUvEBmPrD9iIzNT5r7y1NrQ8xFx/55oxagb9WO27Dc6fP9o5lyCJSAtrMuh5bc4zneXcgTwDrFoRXEkSQXTH63tnEZeydyvKEtZhubV6RM4u5S8Bk08lWmERvW7Op3L3AWwZoPRHNjn0l+Qxr/MKalNdif0cEgund3vbphuGCljdtPINtMUqOsZhyoP3NEZfXYS8oPAoCSTTVARxBSG7SXw49Z9tkx9QKCs6qdVdf1l620wI4Vsm36z132Ja1Yvs1Y8M7GBc+ONvgts3NBSbHRXGj/NmbbyN41UrDnv26B7wjqz2JucDkUfShIuM84gAm884InoqU53TBxSrMgKESOYMgQaA/Bvdou5AlFb9ywLAi5qtBh4yzogjENjh377JiQcYLuh0KTkfyFXV0CZWq3Iqys/gDWLKgrZck+zTU6TVjwyCdeOBSqW6qdk2G5Vsup+JH9PGkKDBwE4P0C698ciB7PE7Jb+ysr2deHJ1ngD4Cm1+umapbsaM4J0lSfsUFT4QNvGD4j3PffyNTsZ11B1R0J+391Dq3jzxWEXKeAO5cRGtTt0h409SueV8BhGqDbowOTlPsk5L0JERv6JuUOKnxtzxYr4dwF40a+GlRMAPL0AnZR9T/3biifxX44hPX+qSr/3se+QqInaXo9+8cfH+/AiUforRk+KMqZ+0FnMhD9HaXGInaUytpRKuU2hTgpDFyk9zr4apc3lRAlazUbj0LQVRZzxt24wj0sGdBQXWriCKVUqnEecLu+OZXIBUhEeLOHEielyV8GxDJ7JI2ZTaF0WQ0NjvmNeHX8+AkD1nzHNRUx47hKzJ5SBROJH3S9FiIhmTyTONJnY8t1ZyLrfOhNTeOWXHt9w5CPj4qF7vP81DgqmVZggBpsykEpCJcg2MGG2dClSx7nOgawDEnHrbzecQhXpprz07zGpQ/T91QyhfTPoPpntnThfRGTn4WztscgUpjkTLO+yDLPg8dCaVZzNheA2gcrMd1jy1Vv45BgiYcvw7XNJTb1zyfDCryjzxikMq4d9sNmwzcuIp0ve+zEWtK2ZV03fMCs+dzBfm96BZt5Y//HeUCsvjXfK4EOPgxDbI0cMTfzFk5x4XZ8LE1fEti9DYs4vfFbKLNeGve2+gneR3Cmt8fxEGx6Yc4YxlFEL1lu36U9WxNltAHDuh2TxED6EhdF3qr8Yi5srwfx7OIjOeJJlYq344fyLiaNl6OLk+w0wUB8xuU/+jG6RyApWbWzg7XUAuRS9e2mFGidLlZZ/wg1+BfZLsma/sT/s6eOixxsMdy9uNs/ealbYm+yP7czqt3Up40oLQfyByf7Pgwezvr3Il2cGnZkBxSu05D4H7swoUV58Bz/gy1KvGXpnPtwPz5AY99ZW0GQ/pq/x0o2nSpGBcMfSyLhHS+bOqbYfm8NVEtGoaApSjgmS+C1OvHOCkxDulZX5tQt4cgWkZ5pxOWsRpjaJT6yiopftRoQNpJtA5ft3BoECkgyGUa5NL5CNGXBdxItD7lghFEW9X5cvnM8LHH+9ZEFrgs7NhXsh1bP3ebB7XjFJFYS2b2DQgwmzm5+YjIR6dEkw9mOpLosTBeM7C69y9bqfyMR7tC39TbLz5W1zkJCKA43DINSYtX816RbWOPQ3VfmWoT8V6CQ2swSxqofu5Hc6mHs+fp/QpP+Z1rvHO/opPBQ8jttQ6L6P+mTcLHz3sUDAdx6DFlZYAYOx+nKM+VEIEG1zhvnCOaoj8W5D/Qc97x8dJY7LmhIxY0QPQ8WY/93WWb+IOgn2PQzU5WTxQJJnbEZ55wWQF5naGKOaV+edyvAxlCjNHUm2uB0Zfu9XInV4gPQrilu2UCJkeIc9PX6QAfkI5+jGKbrlfQVcR7sg34zJTYU8cOvsY8kuvJYi3aaaM29Ix5igrWYlSBTgXq1AiWbwV+LHbiGhDuZtRHVXH+OhdSHwwhujyrgpwtxyHR+lG+8ik0NYmXA+LgjNe+URx5wPnnFqsA8yhrRicdZ6PIvibc7LoNCsxTVaFLvaKmgTbOPJa8pahRtWtRH2SqtrJPE4zB5SWfIDtACJ03TH8yBVTqiIuGDJyqx2nR7dv5HaQSOsdAWA92kfvCmhYlSwYoxYgjmdieyrcrw+Fsa2+Ow55oNKwE0ejhBWIsEept3619W28e4pp338aAoStuLwliIylCj5bxqL145RxaKi+ox1J4Choeh6ykZP6sGpqu7iUyvM7p6ROgyWNV8ejSsjgqjzLjuAydI+eqjd2Y93CPebvxC3YM437UlXs04izzIhNE76XmNRwlq4qffqwLGlZmFE6WcYV/o3U6uYRloX0HbT8MDm9/JmURqeNhAHGI4676ijxSUzcg74TasZwTvwu6w0IBsAMLV0TLFvYNbhYd4o3zJbHmodzd582j1sof9GaEHIV7PLivvYjmxtyfPiOphdilQKjc6LqgYWs37SdZBqSsqesxQURU7oAhXR2GyUlF054NSZ3/cg6izPIIUG4hFqJbjwq3voAfimlQiQAQc0WBZtp31rc/DNXsZ5ktOBpbPtviB2BwDK5vLwkTc/n9icbIm9Xhdy9LbMXkUDfCw8QwlQWOwVngpXJYRiEF5eF/TMoKI5K2nVBkvW88jYjBrZfq8O/qyPl2fyUXFACPrkjkHzwvl2jbePPPfnXW4kNczc0ntVGkvhpTjAmURfM4lG4aVBoQb+Odoq/7MPv9H0TOagobTb9bjGdHOK+KBOQHoSOBSJy0MXoQ7Q8RJI+ECCBmRqTOpzapU2rEjwxfyxyRXeLT0c74NVjrFqH3oeQvzhHfb2YETj0T0j1MVqbknQGUj0fGL0G+o4EnHZCZ528DGDpzl2tayOE8OW3tPrbJaauy6J3FuCr714Af+N/5opJVHY3yEea6MPeu6Q6YmI5AJKB0xXQ7rDCs99POHVjfQpKmjeioR4yvo/njkdMm+D9uGaG+M4inP82Os1/YS/g/PD9yCrMFcrSzBY5x7/VogxmaxbMmVo34cocUtIe1nY9KAePvJt+i8gSefqqCWi/9Vt0rVOIsu11ZL+DGhEHIJirGBOf36irfe+oZIFUivu5NnOuujAFIa9V7F2PnoLJmHQlifRZG5sa7e4F/mo9RumDbBL52YFk1MCRhfV6AF/uWQL2g56Biro0lwiWnMBS7OMSYmu7+NtLrHdCQRHEnTH76ON0wIk66ul3W5XPviljE/fT+OdGl1wTFbFv+4ueUrALtCbkUv6SARwm0oIrUkXqwOTdn0j6VZBvGJZN4/81SPQDYqLMY2qTNPwCBlu15W3psPiPH97AOSN66NdQvZ9NMBi0hpeC6+uqWjXEhayxRVQuE7or5keYoA6ilzFJk+jkCtsZnFE4rD/7OqYflnSy6PRXPmET4aCUJ6dCDWSFexYan6RWfzBS7F3x8cDY551KFk2RJCD2Y2z7D66kWu6gSGQOyw3K/YJzYwvFK4fTFSqajmfiKJ8uDzAKf0T1CV8sEzDhYn6VpiL9kmMdvepAnHzTT8QaTAJtzpGtp9xbx63eXJ8if3frMCoWnzubssd+PeHasXopjM+oJ0XZ9AiaBocv6dglYG7IshRgodcCnmqDa9kaC8XRl5n9Th8QKGBX4sUrrdyb7w5/kH9jF0Hw7PDmlBSrOYfRapmg0lYuS7xiMOUJ/2ru+VQv8Srq8Y67NklDqiF5NR53LLcvfWcHcvlk53MxT8RqpB9dVFojR949FV6+B1CIxiRy+3jrdd4XCwmmlrvoUyiSQ8spyzSFPNNU135SkM6xhPxYc4oE7TodUsrI3xV3GGxSUJUjvlKQjuAedF+XGkGM7dWFC7igm5uzZlCXHO5NwVTmLnH5wOrTtTHM9+3386lEhBRABoeESIsSaJ2E0HmcqtStuGzDU0CsYxN6zEqdqaa9CjeaZyxV22NSakCAkVnQ5vGunJ5+Tb7fNpqNnUYjhEkSdEw7VMxdo6J6ICVX13C0hmgMM5hyRSqtNYfH7qC6PQi0rlFt7TF/ZfDo9qgjK59/+YsZm4Q8UmFnXQFWmxew7lZFO9iT+x3Qc2a7rrzMzrzvpqOskZf42O1wEYdlP388F6ztrLAr64+isAsOzy+upm7sSkCoS/PSerVDVLr4hLUjuwtjBgH90OroeLKvzcpdAcjMH3McCjYw5L0I5TK+y/sB7org4wxW0wb5H5JH/9z7x0G4D7TMqtWZUFiF6+iSReD7u8mYTykb5ZF35U4xQVjDSjyyIl3ZX6WQme49ENyeT8os0OfcgSPkBG3RXT3Rk4rENxPX7troHGXe3JAtBWDos1E2YAf4WINE7EetMy6iDOJCNTPW9aSXg9cCp5e/wBJaW4DbMU9N91AD5T4r+J930OzkmGs24sQ4ErhhUD2xpRuR6YnTi6dt2Jtn672K8xmdUrvRAPAXiUO6qs8giYipfXcuyO20IB4a4kafnfnZxxu1OzxilsmEAHuHa0zzFgCuYzyEtp5BW1/FhVjyG101EvdYwsYaWvXE7vyk3vrNct8/y5ixaWOlwkD0fryjKnMiVKrLwOnrv2SBLiCuVsJW5Slp/NgCdz8Lja1Q3o63GZEJhdaLbR2HFwL/+fh6a6/wG+O/jpeRD99oXT1hUZ8H+Z+w3w2tUl6+Wz6AqztF9jjF+gpfsFwfqNwbQRnbfHcujsLBfCFBvqCy/iFd+MXXDl8oaz9P4+lWOXDIab9u8721LIrn89s+bdoyp39f+vWLoyrT2nnuFOknnvaFnoPXrH34vB1rsH+exzQwx3cxV3YHu/EhVgeeI/5+uf9VYvpVeTLZ+wr+iVO3Z0AjwOvNnL57+GUE4oL+8V2b1s8FdAJML++VNL3fndXShG+anRdTbHF/Z08FVz8Lyrbqh0fdfxfn5btGJ6WT9OtN90AtjZzHdafKK7SZ+8q/xKfe+Z5r1ShPbzrueXHZ/Lfe+/hod5P5+Phblqvx1KVQosASyxoYw7L0va5mrR5RfvXX8HSRhRx4pJIX3zQmErYGQxZgnvYe4dgXy49ivO3OEdEExgb7Lyo9P+PGfe/1k02bW/e/t/c5D7ZziQIAJTVeG/Innm1St9s4huhB+TN7OHOewIm/pckLiGC6SOjzh91VMeP2iChP21/E85BizjHjioSYhJafWp6fIp9MC+tFptsKhpPsJfld1Ol96k0AeXeADVUWPPDeKOPuxYn3zNrZiHa2uxmtMd86cYAkt+QFcZ2/zLzG1hvbhyfVmR9jqK7hnx8QNVqHwcWSr/faTFV8V2nVS2GIGRQgBf6zkYvlFczMQFEgjMn9CEadb7XzPS82PzpRwkgdcdMvmS2RSyJcBmw4osR1H/RW/zKUMDiEaqghZkOYuOcsPXVTfc7PKchSSCCd7DHgXFY4kDNwrrDiSqKysax+3wXBPevgUWnN2gR0kTOarD7LS51yHkLzUDxIBQOmvGvx+HZDn3nKhghDv2Q9f+fw2P9uO4HLJEWe7oGTOY2FhrtscX+HaJAPfaY+9Md2Fb7QvmfXVVsK5d3HWjelaSfzcE0KY8IdMSdK9VZzVVGyhxPgOFGfFvoJ6kHzMWFhSWb1VPqgNTj7l3htzg1i/jt9+f2WXIR6MzZMnu432/gHdFpFzpvoRex82M4uQGckCiF42/buCQzzCdsS8QAwNlUudniEaxbbACJLFILoWBp2MUwRO0GBZ3iPuf5ErepVXJNHkI6pzWa+A1DR/lufXQku3D7SDsd9i1dfh5bFgyOWuZsR6JUNKWki6shbK/ou3ofR+InJ9Xg9D2ZbW40zHtNT/EdjvyRucS+/5bLC/kNAV4ji99tDjePsUd1qNkxB3gjiLje1Ph7CiLb3GwyYjiVxY4JWz24Af85g9sc3IDAzUOIiCXX/HXzJCc2J90DYM+9CS9ZnukgFxELbno9MfPn0Qwk19JDnjI84Wac18cy2/C1mJm533ER/vDIzPX9IWBban0BorukzPhg1v4wo4iRA4PkYHJ1qxU+r7lvi/t6H+Io4dp089VWosdFy1i1zuh3xJPeec+MM/WV1XTFjeI4qPwJoJ5fLkPp7Q/Nm1i8z9hzcQ1rLO8uBlgPqjRX0XuddpiJ3bawrp7rmTLu7m9yQY7JmfPry/n1Jf7X/H6kIbJD/wX19q7hgSDAIyc/8ipkrgy0d5BHMVJgMeZmhnIyN7kwfgx/rSqMqCIVT3SEpH5KpU52Ieijzb1JmeyzFiZWSK3jrUGc4dqj8Cup7rOZJwoIgzpuzD96EjD8aNBAfA+AUIHGnpDy8RaMJhh4vQgJ2g54wqwjVeu3wI0EO3WkrYXcYfCNmkYoyjdvvX4zyTLEr07FaiAMpre8+7lzbKS1+81bnSWoh7qOEWdN4KLlZsY0WfhkdXQiXGdBLwm+XZny3vl1m3gtBOTAxWg5E7LcFdrc5tLJZIaiuwebUJoM1pwfRCkF/xCHj+mGFYLsAvPeQWOIX0KlnObqwlZHUIAuS2wNgw0sRMUENk/g9hIvL/by8VuORqLa7Wp07h1KQSDFWEeIuG7nrxcGWLgO7THXom5bnn97BTcpbZj3Z/0BMGFJ0eHueJciOQU+4ZYZWMj84Ckga3OMpw5Dmi/vadF4PH93rtTH1EOvSfOK69c+3s0UA/wTje+sH9uWZRnpPGs53dG/U2vDKPCjaBadJOdAwnOPbPVaa5bVg67p5IBF9uYvRwnI3Nc4d4aF3sR1pMoB1Za769Nz+HWo8a/9+VvADH3SKzMQEc/SARtMbSY8CYRnc/IN265XeyF/P9AeExbElWJXHj623gf83PPtwwmqiKEox79h4XdL4GjDUvOcymgmOjhuiRy9dVe5hQo4UJo7n3tJMLZ5fNibDF1O0Q4a90K45j1v+8eQzAZ9znFtNrxuREk/xKQXmGvB3o0A4m/xKjx4nx+c8H1JFF61RKk20IMeYgLRcq74oDmxHA3Db6cV7RvgazfR3O55wmBidrg1wSPtcBUG5cWXVVeEkMaL0J7CEG8R2p18xFkF5gk1UR2iGE2ojy3KrKBI4m7VQF5jGoaEKi9QGdG6Yr4EKH5F9DroCYBfu7qq0MWduhIQWyVO7BDythoNM0rehIMlmBCRODAJWEkzieZsfQ4w50Qn8HbZeXX3CWfzceumWx4S2voryf/Y9lKp83/st7Gv7DZ8i6Pe2OcVb77mQo12aQ8Hgb3GjVsyAKfABYE/cGja9l83flxdX9b6Kqi8fGVF4wguyfnyZtT70dVMx8rgXmLFiUdT/6wVuJKjYluztDadaf3V1Jf3SNCK7J/iUOWPf7fE8pJaFEvK/nC+/oN9mdb27rynsJqoI7P4AUx6YITL4nGYx0QpNvwvo9c4jmL6u6Kxxa/toqPqscFXoy0KvG8V1Z37BYYCkbkva16osb2jr0+qr79aO28ojA946lvH+R2DBt3QqOf9e4yOXDzHHHI/vOthcJkl94g/2wkFL4dXUWFPz10kAGPiOma498XUbt66pPxYXi7vE2eqkXMWuslQP0wB2Tea2GNZkr+1d0BJco7y8O67sNT/LV4SL8a2x2IHB/cMMCGfagKwT5E0UkngJWd8afiH7Bf3NNUVRm2bjP/ZTObnwWNu0UODsi8xqucWESHS67dItFycKZbuzfPzXGsWNflNm3nPx3II35gXesmwAwbz992gaGh2JoakEzZA3NxQRgQLyTwd3iAvSdwqME78Zcfw7xYPI0AUVMxmyBpRmLH32OvE3eKyPWzFeI/SSMQrH0uXlKgXLp/dC1syZ49XnY2Fh0D2m0X7XNLzK9NTU6D5DiPPhBBojO27rSWDAjYLDxxxNTSjmOEgYAmFLOyYazgung8SyeUC71zo7sRkWtLRi5G+FAHSHQ8X25ZXMWKhM45D/gqfAmfRyvcU8vn5aLtXQ+Q6YMZqHHeGRDwxO7vTnlyG3IpsndjUeoj8uovptzRTC3cJtSDlSR/1umaz1SF1xds8TLGZoxDfxTW5cMNslclUMGiBb5pmJCgbsEeDpY+fwQ21FNc/Kf3Annb7xqdxX+5y7WXwPnTsIpmQ+pvDFjdqwUOR94+EnVhy7ONmW6E070OKSSBDg2LUpmHo77k6XSSfe34WaldA6FKiQH93/dO6zXldts2cGti0MOlXlXXlR7guEaZUw7tIa623s/8c4HFfJyDUa4ALvZE/WpjOyi1x3+Dotkpw9PifTbwUWHS601OddTenGD4Pjb8aj5ZJlPQip4Wb1WGFAGGonZLMl+I9YXczoMkAT5+ZfOvk8fv6bDLRyV65FyRv9nO02LGdhr1V6YhWhwIT6Z9KgeaZ5TUbQl5P7xJBU+dn81mP1f6ZYXsmOQoW6jst52e/XqSQuxbE7txL1Pf10cCwNRCnRbj5kM3QCtN/tK8KLTA9kaj5MTbPp08CteYclrppihns9T1GuRCC4VHDpNk6W2OAQYSG6lxpzHaDyTrMueqnf/RPyI1zSJxeBQNEOwtKIp+aqMNjna/jgXHOmlIokRz0GXMMvBGB4jOUOXPibtmpz0zfWkbFOSrHf7I8HzoRsQB5LDFHuBxU66YJBHy6ut5IPMoeZuW7aXo569QNkeoJA92lW6p/aBpowRiIdqg0qCXCHUmReCWGjbBbdm+cydguvdJ2sFDodMaSIAWC0CKJpEjW+eTCiW7tukPL2vL4DWd/aNfBzIHegPrwFDp7VV6hxRDKmxTJ+wqoz1cOA6XgWLymwg7jYgsiUlLE4uKQPXNiWRgH5gfmkytD0Iw891g+32jVht546Ni/KR4++W9cNELCjfBKJl91VLPZC28zqCHyQEubtqP8OGcLGk6YwZwPBb4nmKXoSLLpfmC/hSoHnh5OzHziweQXYC2BEBNnEBGtxzjOj3fJhLfww3O8S4JCanaDinHGNXXm2m/IlXyYrEjfS1ydjagvL0Nt8AeYSyphRNWTFCR6PtKNItRIuEYh3fKwQkoR6HP/SGKbZ45Ud3U0+lrzG5F6zdg9R16RgXqRk5OdaG6eZ8TbMVvgbWJgj8UyAWgLuH9Cilrd3KeE8xABthk0PB7mToeNi3zBenl4Nz836ojQrNYkeoQmMzSzBklP8CdVRn/h+VxwDTXO4cgeVs2C1DY7zk1WzzuSkkuG2QdjQxOSvkpj+BwnQdg7PrnrJOiq9OTACi/tGcU+CrjzF0uyAODXPD9XeA5ke/MObFN2o9ZSCmPrdQkkNtNVrUY0i2cAtplOjAsBAM3rFmE3PvNvenMPGNBYE+jrXW8S9Trk4FpZotC1OHsdVO+7E1YyF2dNPjluWyJV39+cq7z1oBpkeJ1Yj5sxv+qhYrU/BKDPWqJxG5sZe6t3n3gzolI3oKcS6/0QeW76sJPm9G1AAenBmUxZG/7GA8BttfKZAJT2THV4Nva1/8zvK4mSmlhAUbeJB2ULgRQI/UHrL+vYoZ9uzVxmmYVO+3muCCN6BOQDQiFzGROBBJ+GOVAnIqvBcsIkL3s5R7clh6hQs1w3iJV2hJVJe5XcKyVdEwo6BxZFuaa//CkWirUmrnQ3b0TFDZXw6uMxbZDwkW/tgO0EMPk1OQ43w84yX/mVXs3OenGsCPCVA6XkOH5pW5Yzc1pLQYYicUr6mCDlwHEVhs9S7r021fgNcNnUHt+gz2DPlp+yK+ADlxDXRMTrBwkK1up0AGvFYrWuVYkCJk0PrLiNtVH/pJv5yVcGVK0qaUimR4an5VjD8/Hy145O8ywIVFazathVxcz+2s9J3WlIOQH1EFBBjgYvj038qoIzaKIgDz5CVxr1oPcg09lsBXrX9+TpKXr5cW7OUM6J/DICXgaz9F3JjVUTFR1PdQCtjqduIsOTpEPncUQxbV9A3NhqTJpUr2QOfLJhynWAAo+F4XTESJbz+tqJ9Ci53MgfYPJ4rCrN/KgRdDlIYVrFa+9q3/7uNl0lAI8yJaFwbEzLQa7eIL0OeA/F6p0kh5u9puxirIJCGO1KjrGMoAVSRJqC9DriUREzhnySZGswvVxxNlNXZ1N6G7n44cpPeEAmceIrSeaaIMfzjipAM+bKDh/QllKmL1jnn96z8b6ie2MxtPvbrIvqDf7L0LkKIc56ewVvL8MOqC6p8XoquhtH99o+GLxOyfyVQ75aZZRz75OPZIAj03pu0xZ4sVc/TzIr7HyGlZxy6ofV9ahwbq8zDrvY20DGbLpZrZTbXmvYp8DjmZ/t+750GowXdtWM3ZS1cbzY6xI/naR6CxVXLlaHg/lSdu565l4YP1Qj+82KHFTK8awpfxPHfMyyQ9ZyIz1dY6dtNUlEL/NglqoN8zOyGrzYncdQ6HO1gDoo3FX2eVo41cK/Yt9M1Lo4vc/px34kGJXa5bsBnWGf49Woj54ypJb/sMA+UlBP1aI4IJELcgzML4C0ZX8cJ70Doz1qDoZwEM9kQ8Yt2JeTDUsamfqWVWyuemXPfybR8i6ek0wt4vd6qYNeMV9MNIOD4Ppn+pX0rjs/hy725WJ2mZIbJ6Il79PVdq5sf67zh1MsCNlHsDg3xnPHIORfci+/fdZYsqKzfc5obX5n70bPK9kKMCWWNHQYrsSxnZbGhhqIPk7EBJGwQn6R1olEXWft4FXxhIJh/iOPLqn2ZeAVETVAn4HmBCW6r8S+lVMaPWcPu+fZChZQm4LRMK2Q3/GMwL6b0Kp/eBTVfsDyU8xEOEQMiXszrh1j9+yIG4a0r+g4kJxVKGizCJlMl8qRPqZYuzkJWHn6iGlXdYpN5hHWIcgv29R/2L5KTOLr2xo6cnSiEyjq28MK3psdvcR040tPB+pBaxaAdKqOThXYlZmKa9B/rA5H0NNvUP+NyfH6x3rWkKvw29le23SO+SnV3k/Ei9j0W9tuZQ06h7hrLlXG6rLwqWKi5ETMuAy8gt1LN1sww54MgKLi60Q0n+R7eH1dIrs9v6AA+wk4QP0rPA/CmhT9nJGBTKFtekYa2DWXd3lzOcYEinNAmhNaxenNMtmyWzahJoEGc7mHhjFN3avj1+dHdUt8xRS/ZsrpPbNOrZJXGocsWHZUH9hknswggpH4D4AZ1lvKtpm1zRlEBinv2MNQWPOfD0MiweCZLedXOHOEsKvgvQEyQSm29XhJs1XBAuk/ct/hQ3vwDVh0fivqBMrKLE3H0y2B/y+XM95yF9ZSGD2PIhZzlvyBgQDkN1Wsdv4svAGc7P6RzW3vryCuOwezDBQFdCsAtumuksjWxKzmh1+4s2tye1OxrCwcQVguwOgn5A6HI3LvTH/r/5zqrSBgz/MCumQbsAsiPqv8sLk01zLdWfAwtOaa99wj3J9IhchtBkI73knoW513HV+x/SHhcDslf52HkckwiebgjK1j8DI9MiF6mNdt1o8rChOjHhgpV4VN55d481hPbPlgFdx/UGLcSPCgm1WJeaJ96PYVv5BLEyGxbnwSz1q6FMrSg7dAbFp95/7neaNdATIkotsYwD34fevKOds4JvfOIeyckmaILeEsbyfQIy+t221JDbFRHVVGjLMGN0WYmS/d6heaK07hKaV0bgvvCv/n1Ikg4OA5UrNOEx71WIdFbHOp1SlBEFZ2GpeMhyzQSOMimmDAzCHkhzKRgZyDvhv0jdsvkftOMSUxE7HNMapEolPSp33W6yAwb4yrL61YpmsVp4zOV3jMSNfkNNuuaWxe8xAYWJ2nyGfZ0zKsRKPvWXgENDVQCR9YmYe0HGiLxSZLhgNnH7Iy8ADwaN+5vlQSv8qZeChhEt04wfDIEyhbaGTbz1nUPa9rzvQxW8oRrhKsnVDMvUNf2sA6xV+L+x1aRgxmqpfKAfGrOXACivJ6AGJLM88MpOZwhZ6NAB7MLFfX4vTir23jNFbVYIgUrMz1DIBwdckxMjY5SFgDMf0I600+TkoYdF+/6zNcHTRBMqpRzLd2WsSwhcr1SRcY/WiFqsGRQ7FaQWAG6X0jb+7CU2JW0BJVNjjlcbMrFLVNtW3Lc3z/nTQnK+YZv8nFCPtNgTAIRbeMUrQTbrlhutHUZBmSh4gYtmTXd0S6/UAeo98tqnJPDLQlYKdssgDu/qaH6RPv0suLHESh0DM2BsQr4hyRp8/ygqj4JS80MSjHwq6FLpMSAxP9XPfBnaX1+MeuoEkRuOgXmmN+V9QF5IUqJ2uM1+h4uU+9uQuObsaQJuq2G9kVOMkwf+TjXESkVX4s1OEHy+7CJ5+pywWj6IJHnCaNb67rojWJ1BHlNWqH5mqo51inZissheOXwrLQ4g0MbT1vRiZs7oK/WI3u9xn5UfOqRIjCbzeBvMgltgK/pEcmog7sMZ7AtmGQHxcyLh4GKwC7KFw7qYMUi+iROxZ8xyPWKc1M2fsk3uFVM1uSsm7LYwHSXYPcxoNtqlJXGxzSSRmKcT74drDDNmwkBzqciKdDCeemDPFnQ2aq3m9f+mi99u8X27k5u62eh437G6JCUyZ7D2j2w7XC2SYy9KRwnHaDXZk3Coixh6VE/5kvHRzf320BJhfcoiv5K1Qj7BZ3L2lvNQM4qGW7YCdPLkajhVlLKohUe8wkYwGZtY37WFaY50XBRklxggVIg87yipGRd5RpC3nVddwivuhLDo05e5Url8UwNXiM/R7nwjcccQYjnCDWhWOV12lhc9Q4JjH6XNCKZlP9VQjOkOkk45J+v9B45lQ9AI/JIaMzioOcBRr+efzY70lgedkH5gazPZ48D2ARCvJzFhXh7pD6UvhtA7zC+NxtlpAX38qnTfffKQTHBaFidAshyr/CqbbFs4UwhaRzx0hKOhRSG5BOAqQneyDzkMB6MPt5NDDvhLGaRzI91hyQOGfryyeuIXCXizQDDUQ+AE28NTiNohnjf+rBqTs+SCkBdnbzbCjcatlRCxqY5Qc/2ndBqDS1rGQkrqWGa0clBBtM7OfaYejV6HsV49iJJSv47Sbku0gs5jLSkmgOEznp83p1GJsCuoWHXb7ThwUh6tUWlZq+3wFIEE+q7NMiqBxyR56XKFVJW9F6OEvQPDuGykxzbpIMO/3kPSymAkpoREw7V9CIR5auP9NHIOHlDmUzHIPTA0peA0RFco6DYSL5XodfGp3DB7BTuU8iRIwPGZS5kgEWr5b1EI6nRmITaCnGZQE86QsMl5hHCbFGMZzOVa0LjHW/tpIdIzfve7iGHe3SqUbRMW4vNR5Mk97XDevTSqy452PPGM9zzEegFEokM2ImI/BIpXAnGRwuFHcuPNkQwVuvTTncfdLZpBGtnHeLe3eogvN5V/F8SMo+qQSHyI+/aNJUA5oGdu3hdiFcqzpU70uLsMO3su+4pU4a0WJ1mT4QJLAzlLssTO5hBRnzuuXhoGt/mny2/fE3FVQMR2W693EtHvkNhiz84yPY8Z2K7IJFyTIP+n/cy/5rlpPO2xrHKdESmWfmXT7mU5o/kJ3FbKYeQhemNIOpuaEOnbIGKaZ+ejlL78aSTdxtXNnRcGeM+8mXQPeRcszbSGkTkSZCWGYAjoRHiSL2lI5AJydALnnkQkAou5FneOOKqERadOWQZT9SnunOk+VycMllUp1KYwmaxgO30rJcs0k2YU3nlkonOYdk837NKqEmIUO0zY5h5E3R3bLKn9OwEUmYGeLtSLWg+qJP/MUIGjeh6m0qyelrPTsxxPaqWZenf0snsQUTUeKI2/uk6GuFi71psy5vCi5ovqwbk+Am+gTYihTF3FoYM5XJDeYGBGj4KZbiE7NDu0Q1LphZgIMU0xbZq4xJbKZppLwtfU+woJzv7C9iLbCkoEe+RnBBmLVFMVtM49wbmRESwbqXrm369E7iXUP0qIySIf4unVlREoLWA+oeDdffYHCT/M4YoV9FdnK06oOKZmfzpy61w+Xuvh8qtoVul/mM+dG9O5vASZWW8V6dK1mtyFjr7VFlYet1F4APHoEwta/KL1hlF2VJPCIylBNPPTMXHuxyGn4k2Y49/JPf3LpkWOVko7veiO309ZzhdK0CuAa37vuxFlOAPoCFd2ybpDfYC1R3q8Mbe3z3eEC2NLnfgFvbuPvEHjQcQ39x0T0o3ekGO5vzzClyfoEG6bRjr0n31yLPWxQV16dKPgvZzdAZxjB1AdPX2akowlI5GDwFFZJA5oeRxWcf9NfsJ3iipSZ77OSHzP6F63GZ3z7HLfKFHg99SKZh7cz0yfFB69Grnt6QfN4vJY9/fZ/OV7OW80btWhs08IQz5u5T5lQK1JdNew5TdmbjYiLpfDbXD+FrOdtghPxazdbhVHytZps5jRrMQWENo324SIP/9jf91xecwVvQeAAVycgSB1zAdW/HaFrWdq9Lixghn54jlOmkqotn0YviYX0VnBQORkADfcGuTXoEmeLp+z0yvlly23zVUO5W+3FX2b+or+zl+bK5vsVIX92vyxpXYFEFeRyJ4R852sXAS0wDWVwdjaS6jEbKYRbNTI0Bi2uPosdIUizDRPVpWOCuFLVIXFwJv4ZiMHu2C+IatTbeldXZfEiDMbP5VmOuQZLC4hqRvSbY0AuETn/ebf5Mkb0k8PqpuzWupoliEumUvt/jGEMjzRoPoHq1uVcQMyeU2dK3lMKXwk9ukLCfGAtuTgjAuWqudXHlL3CqagN8htaJE0LeIrBChRUG0hmQ5oSVvGRrmedp3OTcVXpM038Mqs1Brhe7v7O3MoSAYgpp+eV9O20v+26KSOl3jm4nRdyqQCskRI1LJOfkHgAHnRk+QVeVHqOCOeiE/DiSJyI8qjsibUgVzeMadBOgh0lLZNI8EFQz/M39KXSQCEF7JuBM7AJqRZhgj/IgaiuDdD8jYzsZLDpsr5COLeJb7nJaPeY9Cc37drfBrqBksLNOvmqJd+KJ8ijdbatz1HkhLaQ4qXlO8AzpXllMo8cYMc9BLkVW2c326ddWYiLe2VNgscr94j6c4yJKfx5agXrJ5Z5suKkxO7tpyYg7b6EbSmltnQKeVuPX6NFv3RDlaDaq8s/fwuVAa0UB7ZclQd0OKxt5akSfbF3vzRxHrjDk0LeeoLCNtuJ3VlYkFMVAD8toY3N+IKF08hacZxiApgUARztDno3ufR1vWpF3W+vPavfcvkNGDBu7Prz3QI962bXf9/uDOvhs6HEz1a7jYIw888tTCWpOzFhRv7eSMtqd7U+3NS/IRJx0NNmYYqQTL6PvM59/+ayhMqbPUH0f0slJmU+3jdBxeMPMzB9h/HkluUL/L6mIrM5oRdEZMdHHtpiEIrp1wHAqVY4JwEQVcQk3DOCaK4lf2hD6v3Ulfpqfv6dSbu9EsJ5zc8YTtbsBpnx6kje7TuCtmOg3kHanR/ATE0aKVEglH4jPPgylPpM4cnpbjV+RGXqpjDbh009IXtNHUoIaPblxBjkU0KqUyXvMIIwekx8SiPbKzxxJNE48L+NBZq2cZX4K+YcCgkrU9EnYKaY9I42b0+UFIbkSvLsahMG5brZ+vN1QKmAJbJfbu+r34n94rnwgDa5pSwdoMFrfBYkPaKGQfHvbO5SU7uw496S1h7mCjt6l1IjbvSt/864h1Wo1QT7z2sW9MQrqH3Jg+LffwFKzEJQCiV3mFGWBj/oYTOPhDH/trMK23Qh85puVi3lc4Ni1KRAsoePAukkTC+/fHEjXSN0DN/XjKW7v0wsT3AHHA4k3LVE0bqv8PZVIE+zwuu/p//HLP+d3JPayHtAYZ35fly9BCY9pTiXxCThq6ZcodtC6rCSwF1iGR1RWmqmpbXpWLGlRysIleU0cYQorcJ8Y3Wo1DZ0/POoSS8ecreI4paRiOH0Mce/Ma4DBmmiG7SVR7EFdRt28M1O5XCECw56poU6TfjRUK+WC8CTtWuQJfhF7TDwp6VKMTI3e7pEOf7oKVpwfFlYD95yypQhJNz6wm2+YKXPYS9sZr+sPJmRijy0lQGK81q93kNM77pRlnAlByy6G6ubqJ3ONjOPCDfzdL7HmMCHFveG+BgNl2sBx2z6te0LztNy9eJxvwlGZC94bwqHT2k/6MjwMsEerAczFdtD8NMezsbLXhzUYnSJcWsm68uUamjNQdKUVnO8M5o1/v2YlzDoRCbU38qfZfje7PwRl1vVK7L2fIAd0R8/Imemm8hU1Y3p5tPa9j4Ldp3jQrVPCc2ojOFBn7V6MEVltEomUtWIMhj2Zk+Cta/K19oKHEXiDRlSVjC1Z+FUWnm3aH49x7h/z8wC1kC9rT/wrBCNiZ09eU0SAGIS+gRbT5zQSm0gshf3FuGDtRCKuu5hwY1PXhfN0/29TSdS7mtUYUjIbagP5jVGSNG4Rl4Ml0TyBsI63DIb4iXajEKGdGAOX7m9WzgRjqFkRyX+YVUqBw55sTzLehCe+TfYrmjNj0gi2PfGQf1oCs4ir4CNsiDdbHsrX4FN1X0P8eS2h2cNRnlXJA0CEi2HoS5qehH0j5EDBZt+FnQlApvjugrNR0MF+UuI4zlY4hzOXN4YfVFsndB/2OmgdcSch9YW6dQ4czXXCUWbJXsQqaP9XRlK1aT7u0LRYCW+EgeDxwcYaXyNh+8ICg6rwqtc8jwnVsLikSmioHf8KaVRHHIpCjPAYe7lE1A3l9yHIsnGS2NGhYoqslozMdngjDoBbyw3sKr8A/c69NppPbEMf24buRMGzEjjsCxL2ALaAp80MchBBOTFAcc9up07RWpHniEWXNJCrf9zFHe//Lw02AxucI6N2XLXRW2SaIQqJXaTYEKTXkeji/SZH1S1yiDdRkzrRXii1kREJimTYKOoBkYwB3Uzthbn29FlhOma/Xs5iNx+28IbmSxDDhFYSjRPrgtx7SxOOFoFnqoVCg89Z3mrR0JyRsjgRsR7+/LGGaKz8gXeNjdJKCRdYCkfizC+xSF1oYtBezuugJ7CNbrVw838eLu9fLv7nE3FopcDzn4/EPiUOkmz4RlP1ZjKj8pPGTaArcEKogW8sDrqChGi76+GrpJMavhIYx3WqjJkzzajJ66Ufryh8r0X2N7tPW+RwRAiIQ4yzhWhiLjGXPVouw86ynU99pnkYR4FiPo+c3oqdlr7VBxLUY51JQ9X1bbHPpCZItWxL2AtCznnjgwKZtoq/lkTkg2YdawujA/5plHuSRBxfGD7JxtmXeOP+FKUyRzN+uYBp79G2Lf/u6k3Fm3VGCo8rjw9665tdoDC+hUnJiAJ8a1BWY4Sny5/wUum2JeY+VVhbqc8yNU4p0nKr5NRlheRcyBW0tXmkO5vsrFsXxXSXwh1v/fVPjGZ9fSjBr3BrUL6y0MU+v7Oq9LAZWyV19tkAuIPHBY6A42T9+Y0mhk04YXBR/mLQsZwUm9tx+GwDP2N4XrztuH9wZoVeXxu3Pur3hv1YTM4ttxOC6j+w8OyO6LQRVeNj0TEuRthzXCO+8gnRmXrsI5/urIzB5FXk2Pcu/cwoT9w7CJY0g1gyRrIUJqUioX32sOW0ZTJWHRxFsf5eg4pwb83AUhmzAs8HVoCZgfnGC8fQPgvwsxLYOS52DOuQZZJyA6xPCXYVowUQXoGjam0lyi64tWOF5lgUOx7Me6gAd0KiemoM3KLtrm2eptuit7/UzxWWRWXB4TphZtoeCERiAfFshKZanUtrUbm91Pw8fxcVM96+03zpYLRnz55buY21VDgJFr+QKsD0SQ8WbTX9Q3E8h1G3o14Hj2561RivVynGCP5HY4Es1mlaGWodGlfBrX/Rms+piX7WQBDiHH0A+8PZ48tm+BbAYg6c+mbvEX99EpvccFAVKDPXOtEAy/NLlw/XM2Li2B4UttDQvkPkwnny/wIXiqE1lC8sjos2GKnZmK/2YAzmiRsqbDJFgfUvUIQdQEIV/BUefdIgz6v9WRsFmTee11UE3LTKONIOEM1bPqeYe8LFSa8gLhcVGe5S14A6nOk5djh+M+wlmFlElAlxe9VML6nXhxqJ25kvhyqeSFFnYd8fyv5AL7eD4h7K4FuM1yogBWSRfnGPKEt6khYF/kX7QC8B9woUaW0lQQ3TVt/Unw8qdesWFZL6/WKYv7TVMf3E81gaVTVHXKu7r1OJofI8zmA7uD/zW8Tr+ZcsJVMNBT1hG2uGq1ltm8jFvSTSDS58LMh2Zm2F8J0mMJWRLaH12BnPy76ghYtgdzVI80DpCSD5BhBBZlj8yyyMyk6hx6q0O0j2yHDms6XHKmQeDTqu5P/mcem+c0ucGGRNks75sYFt9/JX/kBjRQ6tAm5KaMzIKM9wqQ0/tV7oUeXUcXlDh3xNLyOGPb86XZFJtDSW6wl8Zbnwb1/5SMZ7x4kSOSiJRyCvGWJY6uHtOsDSFjgH0eMCiz9UizMTrOYqQTrQoFwH3dP2UTiA83/KSaMKQrhWAwePNsMshAj0Y4harcVqAiE6aTQqbFM1ExFnKVb4PEIKcgqmamFxeutyWH/dio6DwgylCZbeDCaBQj4x7IJeZYjOyKejHWrL1YHLtcd3V/TWK5ZtRu6WQ2stZfNbHj7knRjY4js4LMC3wYq77UkRnmXVU/yj88ZDNrVbSO7KcDahjtXtHJDBY4iOGfpGfJfcTASs4Nm+mN9YpiXAJTOYZk0pbvgFGxEG1WZOmC2sxi33bIeXKo/RGldEH90EtnEHnR7+JoSnqxFh5k/XEpAEM8uk7FJiBvbqLrfueqXQWpt5dwgGSyZ7Sh0t8egci8xXb0RIFfzI2x8HxLyP1BRnTIf8MrF1dRWSz/va0iVOa7ckmHK0blbhidJPFqYIeKqnm2hcY3FlWPzAI5LWCBWRHl+OADWpcYWdFCIvGUDNBHJ9o006a92tKyb8KuuEgCzl53fQYeXnASbae8dLZQ8Ytq08VL9e3f8ga3drnIsP/H4ZDf3FGhLYO0BDErv62cuzgotXl20b9AtDXZV4ciIIZ4AA5w2OY4OzSzNYV1s+8zMqpu2kdjgjBsPnkFFGA+BS77LSRdEdNwRHBAAbI+TTss+KTyjLVwwXE/kmWhWmUTupZ2wNQtfji/TOzlm+kXHQx0JoA2RlTO2E0hnvBSS5rFG5+5udETpaEW5dLfyJH+/PgxnUa+1cOlm+ohrYGtQwdniCUR9O11ijcOkhgmkqHtBLAMbt05FpM+i1otahtsiF4JShYJq/T0ARkGeDgU0JFcK3BjhAIoiq7NIqpjO/NF7j6loYTPSWGuLFyCi0dNETaR63NOHkLXPNNfk8kAkKfmcSVcII04IJKe/Q6A24Qt7PB5V0Oybc8Ky0dztlk9u8bDham9XF8502Ee40DSfXTgdFOcpuEWndxKsp4qkCZJY3f3QO/+0v5zA0wlPD7QsHg+PKPUhuxAxw98ixZTbspy8OD8kPx3XmRxuIs6pnXUDJw6Iw3wDaY08p8Rg23aYX+YgM3TVYawBhUUsDjBZxig5vx+YOkqjkbctbqCbp+IiVkv7OJUrtmFRNo0coLHQ3fqoqj9VClL6RJ3z6X45Ihwuk7hKNWDEuu8L6VvdMxAkv533vz8Wi4o1KQhAHLhFBOZn62U7xckBEy4eI6z46s/z4xY1CtuN/hLLICxLpt4UtmZoLAdACU7UEoh+ax28+HdS4faR1KjxR5Z22CZ7iEj5PzX4EXX/4LS/gTcZx1qog2R/JPQD5OPGECAQbW+xe4o38Pxc3y3Ao+6JIZzLFKjMlpG67v/8Y9h1mRRqAJW5XH51S88yEGUz/u9dBMoRM9T760VNpMmUeFJNtPe6wo8PmDNGCPbZdnEM6q3ZQMjcHB0jeUhzBBF1W2LHAe5Aw4B3unwoXBwWFBS9SIo/7HtniSksxzdkDdth1m/XRVicHXAB1Y/SRZ+dZQTyLD4ml2iOWMyEINBBdj6xruoTxfJP5MFlVlNl7ZWiJMqz1HyaFbgk9wAiAuhgzsN3Bho+fMGNo3wahc+ikiNw947mRiQcYhtrS5gh+swAoXNXU2j6/UAeDuzl0ESBSkzgHCpG94ZebUzrIPXKsqaEh0TnRH4VLuT/fOS0j2q40N7V2Oe7bO1TNmOnzUsF1ZoUD6viKKkcXOAJR8+YXZXMm6rRPx6mfLj9loH5O6Bv5GSwnmT/JmLQwP8ntz5jQdB8wyDN2z2i3iDwiF4EbNWqMS1e9dklHt+MDC9bzdsLaz+WjwelHlX/9Xv2/BNaQPinJlVy8qcG9YexprFaHqiXf5/2sMKHDwD74uDXS/f9B3DGN+1lCaefFw+eXH9zYIn7ffWA9hguKj4ODvIaIGNbSjUgX7zVYmxZkDFMxokt8G71/2TZwldoSjcjDhCEnIDTn6IzA5iLg4/ka0CZCjIwPrgeLxx6VABuJTlwD5M50bba78RzIYF/9dov+DjYheZno02JvigJpWLF/3mnGcIJ6xvAqar62OzWJVqjzwadzIvLSztc8D8DoMoxlzl0YqyMWX28KF0Ii5urYc0yrI0NhzK87N3351dVIi2M/RHyrWFpDjr2WLTFO8g23YqwSt62JyOfWmaT2CnDb90DGOPvtKdj+Zb/vZy0nexsQQNnhH1MaoJ6HI9T33++ShNP1+eY5OBqBUXKh4WnWYPw9bDauzMAfAaXJXiAg7GpK58YJI9vlX+r9aL7D6KuCSBPaXwDthhaFqH/VHy+uAFDf6LtUMiuoQhbhvoXdLbPy8sb+cFdUCn6vtofwA8v/UBwRtlhshHZnbeUZmjgPrSNzq2f9jT/28Iqp4ERF4/H60+nLdnXWd/nlb/vH+RcSO9c9RyOQgYy4TyYhEJGn+Uyx7gUhR14LmnBBFEFOjm3ve5+aq0a4rEkHzRw4el7mPfVTFE2agmaFQGvTzEvMHj6vW/yzH9LXe0dltQbEvMT03Yt74B16QGMwe/p5JyPcHVzvFufPiN0l1LCjHm96UpAVD/f6EG9LL2KF7hVqRK93joEikKi2cJNfUxFPEW26B1Jzbv4S7KLEs/atNURlhhbBwtaSG2nbWiG3ajsOQXOhc+1IQFe6OaTrlcoVtoBK4kyot2CcosZ0JA/t+wDWQZcXi3Tkm4QbiSXL8BqivNRrOuwJaij01RFNamvMoLovVo3XEFwfyFg5IuvYW4VIp3xmmwiA0fCcAreRK5axOVIm8VXBzKdZDWeVsUecNxNOACDWHLuOMcw6gh4XRbBD4dGHlH1qDjqIgCFSmAM5m0vvYKFaYymi1Lh3JYqIxsoE2eLO+M1AuZQe/apZLe748FbdYqFOJCdzLaVN34jgRj+G+8pmi7Chluq/7TemBmel4RgYS//4Oj7PqrwD3BIhGG9A42aYOnSDinQxcxJJ7PlR8vu0lKaYQzRoWR4j4yshnrX4gww2SLewbIdifHqS0SCJuPEd/EkoOB+SsJapQN59dNag+1U28nS1Mie4/x/pTj++G46uV2QSHVMcqhlfxshsbl8rkdzAVQtz24HnEvFxjmvm0hgfOqzkR6wdzQdFpX75w+8wtAs3/XCcmkRZlxdvNfb+ejS78UVGai532MCyymjC+qdtu5D4dhIZ8O94RuysZvzToNFtZZflzY6Ll21zuRqjqBgMlU4U5l44im+4Qqz3XR9Tp2RTZVWPGCkrvbyTfPXE0c0lEAOV4RT3123FMuqZ3YDF7ojtSeAJ4aW+HuhnyZqSNAyC6Op4PuAkq9+o0PEfR6WgmSzGLlPjk+wgDC9vGcOcWledrqEGN2FSFO6uwi6TnxxR4/kG68n4B14jybubDFHQs8gVv1kYNPLk4JztGDDRzvsCDOYw4mHGysY4F/pqWSKCESIXKA56PlScr7RnaY9ZSr1y+e0UetsSqCbyL7ckYZyrzyIgbYAtoplKAmJ48nU9SgpJiEoSyVcm0Olb50FjYiSq/x1TeVElk8yfsRkNSxzuGqEwb59EsdulkR5j8bylop7zQOoWzTVB/PHtdnHmmFxX1C/RHdZGONnFQB9PxMsafh2SK6t+DauLp8f9itftyZM1HTnttS0v0Zhj7GNX9DR34bY63Yl51iGxKd4w83gzqbt+yNrvGsZEmBx48gOyArkwSaHDmePTO9zpu1a+9QVjmNZFv4kDrr/7oDEf3zjRz2gdHCyOKrHOsFp+iAwauGeCrGLQ4SQZ0u7Mw289ceEhi4npsrf2SqojFgOMgPocPa1EQ9P5Zf6T91zRziFsOpmYzjdFaIu/DjiQgIp/CsIZX/Jco45dSOqjYpBRC/syRiSuMYPRd0EwS5LiBX62PdHIHtNrA2KrwpGNP6XSj23xVfV3LRaK2INwNWeIy5GNHaYzIv2+HSerKwccutfpiUGiAWkMBArtpfcwD2nc6NcxVUm6wu62kEMJyWflLYIfwsWVh09ESXS98Rk1pEZBzVQSNuYj07pVCNwlhGRIj4NUzRxGjy44YlezOmsvt/PeCGFkcbcCwZcgZ3Yiru0awOLDJ0qmhbEZ+cAYacNEx5VUnOGRPCVHETrHPXlSwrq0wKgUBjnqQwrmB0ZQRBaR3spQy63aW2CRLNf5tTTSEXtpGJpG1zFkMHJgGf8zM5cU+iAnkiSPPiUoqEs+kmFqaEq6TPCEVdKdttKmXs1BSpx66OhI1Z+wwm6lifsJE/NU0DnoqPEZnIeYvxMlM4H2aYPopbDkg69EqcdEmCDdmUynotjGSK7ZCB6Vek7YWtDDUpQU82UDWtjfYbThGN5v+RRFluFmAJi0DQ51vsa7runay/6VJ7IxftgiZ8j+cB/xUdyLTsOoQKxPcHcwOCHrCktSUecpvUFYHuB+l0SVBHy09kxNPZR9MQaP8oebW1z2pWn15SsSgPNhviZY6jxNQaTOQP7dxfM+mpivPe03nnjPuotFohivtTzi4jOoRlQ/1lhfY62trJaJ4zytcKHqsW7itzWSpt2TUPZdx+QgyxfXh/tOAXNmRQ3FYTzTjF/eT70yWOWX65bO8JmvD7IiuF4AsiRTDoUF/8580T12DAL7+9l6p72zpI3o0br+BkY7gkXzvGINYDpaVzjt5Re0sECtI4Oj99Pp3BdA8x9geAxWFCssgl3x8dAWE4guVD0xQ+nzJKf+uWxdc9xw4+vl+SCX4Z63RFzFZ9SLi5gc7s9bGfGN98053pJ4DbdLnLlC2XDNmqqGwo+6hX+J+y30Irr+UCYY+iIXiVRb4/UYAGUhptBFgrqeI8O2sIKpUPz8VQ2FoSsaPGPzC96s911SuDzVtXbRG9VOl2petLLVhosoZ9/hp9fDf0bw8I7KOHVDPyjhIlCYltiSiotYG0reuIWtTX1EiG4hai8w2SVSYxMTWlfSJLJjK/8SrrLATDtK5zVCfQfmhAEmnrHcsTPEzTb0rthEDdau7DWLLb3l0VtWd2nQZ0MdsJ6Wmq8wR12SC8yZR7QvetGYFDnKEcaKd4YPx0ccKJIpAgrvETj4PUwd7RYwJZYBkXp+ynfNDVL8Qx9AFgkaUgwfnglPzORrMXsJQ/qYcchXuSgSSDjtbt1Duj9OVCmDHXXPhLPtgH3x77aVtDCROH4pkbS2Osd1R/w20olgafjC1KHZh7XUh+zG406J7uVkV0qJS6MjwZj3z82Uqwi/8PyzY6Z9nRSCISZkx+T+2cc6kf8mVQtma5DE7gFc5Spcc4PDPMVrpr92gdKA706bDOSGdN8lVnc56ja9Pi41tvkXvyb4NQMG5nr7nl+T6OBgVgmDyw2Rr9ynMJhrkuxi/QNPHNsxUGdGJkkBBthr7UcDsXKpGh2taPUaTlc5x5t2bF55ETiAgvZNnIEUTtlDRj9YfPvKgFZ5PnziGv3HeMCNcpVLPQYZyFlzF35ARsaQwZJxkpbw/sY4WeDcvTjLnA8ED6d+wcCeDpvOTkL2kE9QKGnWyMm8ryzMON7c4b4XKGeFtv5ngFYUhqqjbOv7/YCpOkfdCyZzBtfUlY7hMSZJfmZSD8DLwjB8K5uTPamplBO7EEsNIHG84hzTptEzJYbvRuzGAe/3ygpD6hnNEdhrVzAlennhtx2KiGtxDJ8mtnnf7lgvk8Pb1w0IeR+DJ4YwWGCX7kpNw9t6pxPiAnXMXuiZhA0zYFpNsT+6LkOksgIHE+L9XUxg7tDbTl/lmzm1BLW9pVTjKVV1szWKMUT6LraHiojnqUHNQ+3mgdWesvljaT9CGCy1mqH0l/W2a4KrnbRYqhxC4Qc0qeAKGe3D+FEJdf2RvZp7CZXg5HscPI4cr7jHXcWErH0mgZP9aER4nK6VUZbvqWeW0GP9bFE75SR8HO+iJLeAFmYC90W4OUCPz1s/IisfCaApTAgAKFnP0sUhBWTP5QrGkcMWAOuyMoCRtIF4WJ0adgx6yXgpai6cN4GTVaMdWL5Yym6wgfRrSr/fICE/BDGavmJmfn68kUC1wzzUQpHzciNGjRoQOaXWttJeczdlxyli8erFIlf7vMXav3sQ8rK2am9y5dpGQYAJfcwnw9y/hJM+NsfELAsve6p55464ltZrgclJRzBKUMyR6yBzLAtFQzfpeRleyDA+zsg88ql05WEPscDo1Eb0t8os3CjM/MrhzCdPpoWQVoh05b5dmxstlKjlklgHntFNAEZSJCDVA5VQkgoEg5d5epuJnHCkWh1EzGGliaP+c3/QgdkXo/PzNbTWRF1B2Q0juh+dkfj859XMDezyy4jJM8hujEhCgEvWxwbrlq7yGU09U3V3U3zLhO7zkrcKKwbfMLoDLjmV4i5qxjrRbqCG8Dd06Nwzu8haeWssQQJ8vUVJmG9jAVcR+KJB7bDYqReCECNNXHb9CLLb7YXvbuU7C0tmKDeESO7txn5sAWatnJmPHCtZu0SDa9EmK7Z6aOKuj6XnJSPyXP6+G52t/MwpXnKa8mse9okUySfvTIwPExQxqQfmkLMfhUp3ON+JnRCoQyAit7TuY8MS9r5PjoqAzv0WUlWMQcnAuoO+iZkTZl4BWZ60GMR7g0hFb1DzIxQFGw9wtKjNiu6/uA5TZ4CSVYH1/jf3KjyTOTkQMD2+psWgWAC/ie7PzrbPkUordwwfvo3ljK1cqL/59rgCTcP/woDOBnx4C5c8mXJx5pL1korDq0cZxqdX+kkqhQawzSyxuaZdUrfPdtVLLp7FWCd0SFcxCtO1UNY+8o/LJiOOmoCJwcJAEY4n0/snQKNjmMAg+ChA7+xJzMjRykB8IjdZ24CMvhumdc+eqlKGk2UuD3+3e6Ei9cwu3JjyQAbhVtUFkGm34HlAQsFAixvlZvTJcw9OmfPJjMsfQ/zy+Ax1QGURPyNPo3VYpQnHDAej8d8RPdYTzPBdDLv0UYUBXH1zz6pbXnutbOlSZX6ah79cNlgYHnmsd1ZDCFu3Isa7g/XXL0/UREQMXhmfWNL1KW/e1CGW71n3nbe8JC1RnvzJT8HRZoVHLylNifpmZtiCISdg0AVVp+9W6UAyRI1zZE0EXYfBDHOK25xurTJdS8XOPVZ1JtvldaDwZJrCFn2JbwJ2crRnk7E4LlXO0n9z1PCrfLcEydocyQXq5rGLJMDMEyGzRsaCKoi1KsZZUyYTfa1gqUHpCsE+uzJvhOT+o64Sx5AooJL+0FXvWkblHp9A/d2zZrD0JifFpOs9Zw1HVrETxnB/C6slBpxGcoF10LrMGHnv8R3T9YSNQNCvRu+/17BRIrYLLxDXUrzXKjpeZ+M7+EXVuI7T2IHS+mr4MYGJGpzjVnqxCC5mC479s9ka9NnCOud6xuDIeJ/l3IXRlDU2DhTMfkUfsoSjYjWhnARR80ZI+4sR2tl+USnQCROUlLdggJ4NXkcE6wufp1PX5Mp5KMg8ujCx5ZQpJ1+ulx1wA/5GwGhO6yU1Y5TWteIc5avM616M/HjojjXem9/MoqEADfRSCtQhjTlLNeoZvWoSK4iDNisgZ+G+BdELfqDXrf0mnL2kQI+pJ0fRUqBldQMeK3NQ9yDUxMKh3PZHfJjAGBAwRDJnaP+z8yLOSS4WIblvNGS85heHRgTpIBRGTI5Q4/FbyOjZzpWDpIzsn56B0kgzUupGQDxgIR9byzOIzPuydM4uuV7a2AC3k6FVHoNwjk4HUnuJPQ7kKL1QFa20zK1e2CO3ILrXZPfv2bH51dZ2+m27Lx7ICkJDkXZ4Th0VKtuVEvjtR42hbhLBLudUJSab4VP6tXL+UjexoZvF0Cz4AG3oeHvSTHxr3pleNOPg9UI0T9F4hyKyeoQ/+63j3Lm540IEq8TjIXWl2PS3fpPKguqE6VCMfCeihIYmz9b44wcC+hEGzpRt3Gh1TnU9zpCzkVcUk7gVE8DBGGzbwwv0L/1mIoxQrqcB1TWRPfmIvVtBvRVIHpxAMSSLWexqay3Wx95jiT0qWT22ifaWU5JnypuEC/5ZE3TSq/IJ/MPDZBE5MslPePaQS/L5Eko7o83Q0WcvNfhHwIPslKmzutHpOFNzFSpCXOpYFNRP61lbqtnm7IeXkiKFg/BjZHI7+mpqOI2b7USTul5RnWASepZcFYIsCUvJ+WUxP6lV+sOrWV7GRaYoCYPXPJHrvSCppU/QrVeJoCiZKdfBJJXF45LLxe4BqL1RzXfd4xn7uEMrBIemmW41bxJh9sAOmmdRR8PxKo9l1fuJJVxY662z5OmeytfAPB90+NWV/QEGVtJic/tC2k9Yo1sNojuzwnBLGjbMXGWIm0Lz9bO+CwkGTA0ZdQfp1e+RlMHhuzFWb0AQepn3GVW53H0oQlsEgXnjTf9wXGlpHJCnmVDBQE+Ej6YYCLcolLLub4Tsm1ddPo4zrZRtUXXOHi4lLCwtPsvGQEyBOoHOlcTnAEIKVI8Mp3gZ9hNgBs/PsdkYdlxqJWQMu2UlA3A8YAL2I8hFo0d6TLo4DMnGO3e/NrJy1hQh7gHy/IPS+80mKFSk4nj/W7TiPxGXgjBttv0sqegPpPbJRDAJi51C3FNqiCDWDWvYntAaLuNgJDweukZzakmAFw3MV83JlC5YGks9iPtUtUhK4khSdaJj96FJo32/uiRjl44JP4mQ/NbBrHIcC46Kq5ebUO1rpS2oSqUVgzHK4O5jnDQJWIVcTZgpO00TcRiXHXsVo+X6M4w6H9o5YWbXzFRBDyOiag6n0atlZydApgoRBU1B7bVizif0DOKwjoS4g4AqljnE22ibIuAS4cNSMfRsShqJ1jRD3QjYi5bdFFzcagaNn4r+u7gyu9ciFxGoJu1uiIhLwkeSRXTIpuKEcU+hUUFlU+FoGZROVWOd+NkXZ46WgFOhrgJBp+PTkI0wxiVvSwB/p67se3oJrezTvSa2I4nAFC8vkgE50ke1w+GdXK7Hfk5sLXJA0WFlzCdSDfTGtBPmUOC3KRMGaHg04W0Rh0V+xrFbQ6vrLEnY82YjlkUBtVAOwLEr2c0a9hHdEkVRSNIChfDWdIpv1bsQwFbQhD3EV8XZ0Qm+auO9fZjL70mtyn02qyybFwp8mQe8dVToPnq5weCXCkXRcyktkwdDL6Vb755ThpRcN47zVGoGLaVXf8WJRRtWPzlVOSgAVjwOnGJHtCLcBLM2tbCZCEvNwKa4J6xqdb0VvZmmgOKhCXkj7JIdYSljOXmV4zjrX4TNVuY0GafEEZx8t7l9sy/oVtKLSCwtF8IlctqdvCE5SSwXT06Kvplw42bEqgdAxkfOHngEEY7Zq1nq1h1bDq294amiUXsQOgkT+8yp3uNH5VZdh9VYxlCPE3HwPskx19WiVY8lxR5qDL3CzVLSBXNoP5wRBvTo3t21twc6ABBLEZ2vJ0VobZzGAf+p+JN1d3huv4cc8AI6tCKNW2t2eDUtryrydOrjEwu3dyqL626byihPacbUPI2MLJNGuLx3rgtLvLO8FzlkJs1NUq6WRdaloPV0Hmvmd12PHChePaxvzxtdVt4R/yCU7RUOQFq8r2Xwh6HMaUNZ0Ta5DMizfJZm2P1Q3PBrOSUjn8DK9KNzdvxEYoVMBbE98W+tpzDJ8bZ0buxSnI6DncIg5mpwqmxelhWGsk44RMkIugYlT5jebNZaQeRHtjvGBrPNas5b6aSYpxvLHACEf0yZQIFPmDjUlo9hnbIRdEnJh9KuNL34zx/wzdyAlrtnOM0v/vK5weemd9KdiQ6IPA0SgxEVth8vc/J8NR6IWyg4IIIj47+9WdOmxt6vMSjUQjE9iDlCmU2+KKF5a7NFWf1RJntuxBOP41Ziy0+eYf3OzYLCoTT8x1ePVXLF4G+PTVIhHowgSX7TX6oqzfW1Sm8Ryoo8vV+LluJxpW9iftzhFdUfCSTLj3vRwPWRQYkfGFuyCB/zs9BRZWDfvc34+N6kOa9jccpaYnEpbf9E39T7Q1kACBI0x7zGPe+DhigUENGR/vjEbs6tSs1FESKtaVfaRbBEGBVLS/OEcXMzJblgS1bcXUuU0KbhmA73BSo3fmzrDV3QW6YOCwClGdKOpa2srKuByOm6Rgb6yZsIf20SecUB4noaMDNOXn2K84FD2Vv8hbPQxJfuJYCOK8rPQhpp74A3gGc0w/bNUbxjIBhQa4S/IMVL9i6MYBcWpmPyFyqO6hr9tOyxQAYc1em5N8pkTyxsP8hb1HdNLnE1ReWNKHxyM1hSnBRAtXRnXFUn111/9YzeVOtxnEMdZGGiPKtiibKa8IB0P9x3JKwjI0ogVBFDmolR3WiXNe7xhFdaiPj/5PsqUdAALUOfuYmzgBi8u4ZRh6URfoJSEQeZbGG/r6TwRJQPdw1ToOPzO/bVLRO5o5Ln41orpY1OxWut+7z1qgSfDyU0qK9zKZ3fNSY5IO6Z+eB3bZqKBSKPhTBfhqm0Bc4uLPH2u/GKKs5OY13yNGy2qJWs174dnI9YViVqMFHGjqQYm35S5fWjonRDDj3g6qzSZq8Xy+JRt+nvV87yxCpXBDiS4eQ9x4a1WQGV0ND9YVxGKmMzqieVcbu9UGeduRCugUwmzya4UmuBP0wtbgLGTrEJdHWPSuQwcqKzpDdDbYp9r75JzDxdbAuLWIbOLwWu14FNWzJHaPyjMjmeLMBu3+FMNuntlmW3OlSA410ITHf/WGBkUnQZE36v+0Xyz418ROGGjdqEVRxdy5CDKDg0vkc5Kf/kZVcBGlos4XgJzLInblojGuK4veVu+Uu48wDzJPsSv2XaM60kzQ/UR0xF5QxTJHdiyp8uv48iGfGqdvwAUErHgSC+F6W1BlwOSMRwh0dXzd0OEI72syyX9umbPE4wYvvK6jqJnggutHT22y8MoHZbuN+f45RpjY5Hy6OqDOeg+PgSg+wTo03RO1oL2U201Dz0rrpzLp/Ozb0zYhInXERI2KMLuIwE+y/SRca4ii1Rxkbl4U4UvMtoOUsMCVYHJctg7q5M1qvVXIcqmeyzjHAMV3tiVt/Evludzg0/wBIP4tbPBlc7KOthMiR2QuXEldsUGNGXy+cnS7iohZLUYCVcIyJIim24gCUPYbEq9XozSp7bBG1UEOTmK/xCi8dHT9D12DsxZBmtRQdG8klkzIwhY+bqVS30EgiRdDgzUmrDU1JYSm6aZfZx63HFELEzy+wZMJHYWqZDj4hjlKkUf+0WVEQl8BZqaVhOS7+lyZzqTFs6EZI+QN8/DNh6Rjr7SKHrfsBchU6E3/S+HNEd1YIILm1XqJper+za2kaw0NHqQDt5SxGqNzOHYlLPkSRsQcUC2Q0dlEpTkHMDD1d1chfXG6qYG+oyyIztiCIrCy3exGoTPsITqfKPob0hkCs0oVyGw4N5uxCePNW816IWhKx89dTFdNrsnaQZY87xIZ2ioRVJv95cw9bmgxrA2j5zTX7D1NhrwqOT4n6kEx2H17Np2zpHnw/BqQ9LDU8ioChxyTFEHT8PP68IN/L3bGk0co5dg3tKafbEq9LEIaG/ytM44kgR4x1Q2u90h3DrTdBAg21OWu9qXi4GV8cm8V6BrSQlq2ItwfCIx/g14nL82G3m/34lx8fXo5gE6z/eHSF9pugH7G2ErpSe/NIrS09BQ0S2lf+7hlU7znAaIKlZ5n3MKJDwS7lS2BtdjDHkchPYp5uVCxyUV4Zq7K7cDkLEZZ2yVp/SHB+WgWRhcY0zTWF6IcTuuHwofDdhurvXbteXxKpw2ys9ZUouzLbzMN7E1PwZHUBMZPbGMpe/rFPk/2wQl5sJGSUUDkWseycMDMnGmGUYFPF9B1d2cY9x1o1SLw7bLEAbUd7tALQgJmRnlWLXXoAy2OjxeO76w5xy1M0ihpoyUZW/QuuVoNwZAXhU19mKTzrCG0yJub1yvM/H5c1pJB4NHJjj3JawFPe/Xrb0wY02HnellRdxG8G1ZPkM5CuqroHpQ73+GcmDZEXZmzZaSi6jVVe0E2S5vJGB5qTJjcOysh9/EnRhzPCIjhgswzrYAzLexBtH1iaCzEzeYUtB2CtyvQ121dz89ZlyD745CSxOeBSdslOwek89dVJ2K6AW6H6i1YYxgDQUYBe/pv5KgLtGt4kw7BM4orDv/irHxWWCEZ0fWy0l60LnxQO7JDmeZRib1dmcgvM6KI4MeFHfqXXxKfHLW0L0xBUZy3oCcf/jUH8NL4OE1A1l5i1dIultbyVXaFyyqcGgG8XF+6qhrQEiVR6x2B72LgjgtCQGmDMSlsJ/I9z90RQFqnVhJSJBtEl2rW6JAuJzJPWc4irHf2E2GtcCTdz3N98deFdCBm6098T6kOqID0N0p+9wMj5p/9INrGz20g3v82DJHw56LkI7/LeWIGwhY15knvawR7d0wUaZTphL2Lu935oQ5h+76r4CabGMGNa61RWnqytWL/nFnYWQXM6PSoLoWf4ST4+0bAXNeZycPEpiybJWDjJ+eca/+FKuXVaEtBzqeq2xdZLExUeKWpyrkKeny7pDgV1Kex3o524j5WdEDoqSwnGTKkWFsC5alZryjXQCzdUoS9XAI+IfBkG1uSc56WKWdhdL/ED0cEwyf6ykHU23N5tXUK+rokcchWAIfi8l5rkyReCrOwgqUeuuGMDvsRrv429ixxe75nrACa3CYEwn+yy8d3WD83FqrK3hMTgTiagIaxXE50mpJexfuAEo/Ea6CS/zPGe0wJ/cvCYnII7ga+sb0rAqQFUjx+QYra1QHC3C6XLruAlpq6uQIixPLrcJ0EAeD4AEpczBxZ98j7qZLU3ZqvyJIcdQS3naocd67Uk3Q+M2wmCM8WQnd8DoXkokATXwXxlGIwwtyoTr0E+qZz3dFAxALNSx/pSEXNLsDyXZTHPS/B6ezEAMxhGaNJMZG7ekNbAnyK91mQ1sXnamWsTXzC24vdbz1X53nsDl6cvglvJcPX3J4b/KuQ5xQ70FUFdKX+rtIIj5BeSz2GJQ2dWDbaUfG0f+6lluhs5LTWTxopd5fao4/T+slnPTa9czNRmIALcmvFtHqwjDljzvgs1qQyKlBAbtyuDNnT5nuw5YUSUoI/h8XUuo9yRg1IdO7ATeqcADYoK72vQsoIPtJYxryfCaKzdQiMsMe5jcP58Hl/qo41RZHAo5JNj0GWQVP5nFb5izBppt7cLFlRUTbXbedVF8VxS49zGhUrKWYGDol65yXHJ8CGhWAtMVS6LfsHlSyh+17DBUiccrRsPp4sn/+X2Rl0Do5K/jTBFPFZWa51gBDgkNyKZ6ag1SyRqU9YMkTXhRfC1farthV+paCXGeavqisCOPRTYdjxv21pjHoRKPAVortO28kDeDfj6/Ephb59KswxLH8cWhPGGCj1VT1OxAIRlNmbp7HhkSIBhQQ/lemwr6t7oWmD7lhM9KqjM8CWqnGM7xudBUQl15OpDoxFGuDEMp0vG5mf4GS+BpNNPKYAKoR8NwAA0IP2h3s4joCnQBqSS5ynFh7A9vXujy6RLzPybCMtOFp0+KhowY3HJx15rRlHqzVEL/GI/yuU7GaHKo3iG7cko2da7ACDDJP+ulhUwNkJGt6DkVqOu3OnE3ZLIqsv52KDiu5tIPYyGWYRsgoardnErbYv64OBCqb49XvINWy5Mvmj1c+rGU7IFDUMWm0+eiBscpxP4TuCMk86QxF8vEHRHCaTbVf3Sht9KLlwrmdCBCYmYtVH0+3R3qSEBysYyhcJLsF/CMZC9N0gXtEsRUzIZuCeDRlhDgM1JD3i/XdnGNq4tUkrDq1IXfnfteCWzGOZr/LGvfT5/+6vZWG1Php9JtcVhY1iupS0bHC2UTTjJvAwp5t4GeliA7Vtozg64a8V1XSt+QxNEJIhthsnTKJCgTi1ySIHmSD+lLpPmDc0ZznOktk+wneqFD8B6kUGQPlcxkSEmxyEddzSPOWm8o/xohHQdDTXNMmUkwJ2vASetFKha6wyaAsGmGBUOjvzqgW69y/BZQlNOF0vBemmDfNTbsdp+6KEVF+9VKwq7Xpg/OLJhZ7uW+PKDd7eup0Lx5SjUqruPYfPjPZSD56RlXoyyjVpmf87oUZ9VBjt5eoj3bIBIw4I5fru1TR29Q041Hn+wqx5XpTFM8mwvwWjJ2uWHR1PVC0Lyn0pz6O8QVN2zG+5onvJOxfW/2NJ69c6E7X3AtHhDtl7YFnEM8eBdRSu/wG/uZwysq2pCEhz2Ggxx2G6wT+foGRPGG3/EvlEkXA0paJKEpuw11G2qUnB6dS5rWcSEuMwIYWRbuVyX61qxS0ybLSGBwCE7GdMUv2+xeYDNjHnY5jpTanhB3G5SEyxVki9szqsxGrf3kZtdTaPAFHXRmNzfPFWRYd73SMuzEr8i5NUF8lGSOLCKng4QLGHsFJaSRkLPyhZqbNAz492XuN8SAsCAjea42NSFNzAFnDTD1wopquxeORdc28jUY9dEMKqKWVFLYvU1ADSfo9xtPMRQF+DApYhAN7N2kaqSGktpD+2vW+EyoaqTQXXzsHIsJXqeeuUd4cOCoGpte1Bcj8WUa/dhOZ6rEGb+fOly9YkcctNt6OK0AayVWzaqnyOuG8DmzWc80ptMJd+Adv8pUVq2tXy5k9HNTucUBbTtFYEnMhQ7a98ya+RDA2Ijo3LBPzdfk0bvpV/CNPMosDD/LoganEhO2gQYjhMr2jy3iXe8C5cm6sTTGroT2VhzaKKmzAmEgp9eufv/4SbUPMafWwPvVL1M3RIHpYZkaUk7HSpXVq2IiLdEyN05CLHlmEDUTCR40RMxIKxY5hhGeTO81hREkKJmwsIiW5rxRyIrGac5dbcNj15hrhugfxBm4LmEpQvxyJbk80JXwECcIJ1nIQtN86R/o2GMaj8VhzEAznrIZ491X4tc+Q4NZiqscxn82CGQKfQaRPlh4yiImGaj8RKh+oCB5c/kACT+DDYlMQH84x9F0WbuOn9qlhNezRdQfTrXedy621QduDGNoE0NefVRxAyOub9LzkcjRmtW/4NEPZGuIXXTNI4pB/4kfCg3Gy3jftXkh0TxMkZtOeiWSCHO6aiMYjpBFgfuJ4wkKfsYEnblYGmJxLdGP2KGJ6Y6BCj3jNcQGqrzpuciqDW62DTcxkr2oO+zlIIEJMOUt3e5Kj40ojWVwjgELnY2e8jyLpxGfwEWRPMe5Dws0K2U/CoxsPLlio2eEl0yyYJbld10FRj9CQ4X99hQtEm4TectItfzD2lX8BuOTlP2usKcUc7TfWjGztb1cZ8os2wnNEWfDJI2oV4Jdx2+R3qyawUdNzAcl4ilGB9ZTivOHrd6KuTd/CJmtnmVZANZ1s4QNWUfKl1qE7DLkDDi2WLDaIZht1yhMvIvrPJmlmQMl74OGORkUqlL6FwzyvpRmwYOT9jq00N3vrVhGUI91EAAqqusQgTl2Cvr7KvikFnhu2tpC0K1tZcOXZ8YXIXcR41VXf2bnFZzFS6qzcTb7GZiizpb9lojwOCEczAFsE4AqIag09+inWktnmHQsSJAJVeyKQhkmGEGF0uWRsQJXEKSkJ1Ig4USIqZRHhpNPbQXJKTe0YL+Q/J81yja0xpmK5jGtHXdRghXmdqhZiPCJusf0rmEGKEK8Vp/D4so/qncyMcnw6Ojieg6HTXNeszNXWWcPx/25J8mW1epXXlsFEPJOBejkylyn3hZF3C1WMsgOHuXaXA99mimMxBCQ0yBk7ybywXxmEtv1fnFgPwBlzY0p5yoH1ckg8yKTa0HpPmydPDdRqYiPEYQQsamuaufuBclxgt5N26O7ZkSSTGqk76z9L0MU04MQe6eWCA/wB/gssW7HF9hcLZwpaGqVk43fCN66lJA+cc3DHOLcEKX9/WFKUg7yn12dz7ajkfr7dpp16hKjGVjIrHi5+VWMu4mgIpFJReASpP1EQDDgkm7jUBt2qO8rnnRswjNQ11pxwMtTzODW2sBoQRqgMbzGJQCRriQq3vWdhoTPDLKuaGrYBXmZ4AozhYkFc7MA2dSy2hyEktsF3MLFjr9E0OKquKT8bSkWHwSR0GI0nVA+7B+q4lWeEhZ/SGSxWGHnFDYCAhnd9QQD047STeQ0SlXq3v45lG4TCzk8eRyx1v3vON+4rQ2S8YHQ54Q6j8iZ/lAIU1vioVHW76f0IwEw0AXvPmyG1gxjuytCCG9PFyoypw5e/4xt8uxGabrylyk3mO5qBWez04FDPwIrg5zC0tCdUMpWWGbnfSDU5LExY42ZsgwNwS7MI9iB06pSeMzK6cZR1roqjTxsy0r5x4ZKVzb4GMO++4CKfCnedf3hf47qffeB92q+oQH/YChxkxrO6hr1kIkpGOuKbZFdVUddvUarurB/kc6/WO/YD/pKZz3TB+3pEGIGOtx/kc4+8LcGfk3LdEnhmyrfV7KiaAvqHfxv2u4cVxSORmAjCfQTzIG2pJB/Y6mVSa+8sil2F6J6zNnZfpgEU5a8MPs6KZgx5ANGqDPFpykZ//8py7ymUuWKrNuczr68cGH1V+4V43Ilss3i7JKcxv80TdjiR0ni6x5FGENKGejf/jR48rDgcmjbGpm+SiJ7sdkJGaeH7SaTIOfw8o3rdEl+dIHCgLNiw7xB6QSG41IJjaPT2tmrHWEvyKTzLA9F3d7/XaHoys9OVhL+43BJbgGiiyec5DHaaEsueInk1THplgZXIxPPRvFZD2rU9XRH97TRDpM5xTzY7aoM73lv9q3ZvDAIeFe2Wh39s0Px1sOMOPwlDu85NGBQe/bJSgJB563cn5Q6K55vu40inmBzXQmMOUErWohR6qeEdMU7LEzXL0P8b4owThSrHOlrLEtxM0R7vkSe2C7sMTR9+82F7XDppJ9D24K13zxLM9p63R3507TTRHwZ0OajXu5ny/uqYO34PRJOF3yjSe6WSModGwMEEe0jejfrHGsYCyn5oCoqhrsc6XWB3RmyvdyjZQTm+2fNzIhfUNJh6pCnV85Uo6+hg5wdk9k8auYNJcUpsX8e//tJa4wnvKrmH4ocA7Xzjm4vMxssNIF+25a+8tQOHn3FHm3+OjuGZClcU8uBU5N0jQu1Nv+r0dL4IhG34FqXu1dzu0zCnWDSFPoUDhFVuaQKbpE+XEGyPrpLdIqaJ7QXmE7GZpgy9WyjW2bce+HCf0Ovm+9Y4uFfOwz11H0xBq0VBjdwF4F41J982fORkFaj/ogDp1AHinpyddguM2DVDuSIzad3esNsHj3RhhvHA0+O4Jt3mZy75wQ5hf0qFbzuKbTCEzhyHqH5BmKf4ukda6ZisWDST8gejcIfz7KeFA46C1LtuzxGlFTrampMFaN903646N4gDFc1gJFOTFqGjHQ/L5yOXh4Z6BGr3NQaFXdNlZDYDw53Vvd+4XQzHyhx/RhmeMBp70sYhjSF+vxpvAq8o4bsCDUHvegfX/rzzSlOvPRKc6E04HgqHqm6aDI0PU5nUlyhWyLKm0dqtRIBl+7em1vjzjsX4CsXcqN3KWnn+AZ3zDnpAskvtbjfwhps43BcJU3BiB2p7kh4gPxEL+hjUvnJKjV85b2Zikexa0x+vfUJZYzYF6xpUurNWnuw2otrSWqZUm1aDOS7ZNGYmyphlNaQ7uEADzvFJexCyeG6v9aRsN7/zM/gzCX5FUY5YV94UbciHZDlnxDwuKv9mFQBDFMo3tf66WKKyuW3sRJQiMk0AgrMKV7QQdl6KyNQDX0q0v/rWMy5+iWGUg6MeBGlkhnaUubj+wc3ojy0M94OlO6FaIfT6cR7GVz++E84SwJEV6R7eg31E5YaEZj541PQt0OBKB0zWng5Og+o+PyPeZTAY72DshrbWIdtutr9L3c06CrYlYLHV7mYLmhRdpckNcIGFupHNCwKidnYRzjf1AVU2kxp+LrnYhN3Qq6fVTBic6IOkt6LFbM+xZD7zFZwql4qgElGujRT44zKLDdYvK7r1/YtOFCIn+/DyuSs51k7ObniuocwBNWH0yV4Zuv5B4JQMbxbiYm42e4gvbJVStoFS7WDHEo1SL66TXXM7hWOFsJMG0guC4/2G/ZTQ9Pe249WGtQZF8o1K6Uu5+p5kIdS+ksjnwhYjWFdGwS28zN1DZf804b4xBYXxnu/7lmbK052A0BhF3tyz6U7TGcIQjfwRmVi9IQRrrkU6jZZYL9XJDUXF8sAoakNlRBajb7JziA4kbEID+YiCStMHEF6ulb7oa0A1iu5YBVibpSHbJUdupYYG356DWOows61D+bfa61bFhhMhAmbcKtDvSm6qSLCXRW0D1p0G3OURJ+9aAlm6werp39m1H++hMbuqBYp236IUtB3yCEFdG+KLuOWl/uYMeGZYU52j9/73fvENahjfVLUr4eFFXvHmh1nedgjecQw1U5tcLrmjhJSiJXZND+RVcEiQVbHj5BSL/MhFLZbHpcOoBF2skdCXQb9Zgh2bMh24al/w/Wu4iNmbnugRDlsaNUcpZa/Hce3tCX89vubGfOJeC7zadavju5qCpzRPtoQ+cXzL9LbL/rFazpHVe8ivh2c2LzqYM86XnjBd+YI6r/7Nb5cJHbQSu+5cH4Tpend4ZGxgVfvXwLf9ExXH5YY/fR9VlMTqd15kUbr0x8/OdBgkvirlePboC5TZkrUgcbQf1PXosw1XN/2Gi+0tdyE/RC2sN2M6cOjeG38/zwap4Hff/04VW5ZDpBTZ7ih9hyth/Kv7Ns9F1cJTrHdp+RQjWjft1oG5Rl93G9ogvvlVbxfL2IQGL05SRLFmPtkzlkdl+HJAfgsPqjOkRDG4xkyqPU19FbcionHbghSMGlfFyCNUYjti3M99Uqnbg1ap3yMZojtbHqKan8oWzRZ03TTtyOVeubaWvlybgp55ZwaRTS+G2NucfNSuoeaF0Gvmr+VWPNNj/DUqCotUlgQqku619aa5Slgg2G6Mkn6UtWL5PA7zq+QcyMmUwAQJU2ZuCuqxPFo8arNFSaTiFQiLHoRk/1RQCC5YmPxWXRBoPK6LJ68gR+acOsOTI6kEXS69mwvnx4mqTFLWXl3ATJyvXiTcfJ+LJ0av8KyV5BJlk6lUrn8W1IIiuEuDrB5iWFuYuM1fsmY9SGsDjsE97e9xvrX+HZ6PFC3wE/vOjKudLxOSubL/XAx9WWU0WVuBpPNaQ5+RRAPXW5gRLU4sj01vMpaTz8KOjH3Ful2O3WDXtKS/VidmSq0nOJ2VOHJPdbA/FN4hWvB0ZzUcTNEPQPGOWLdDh2q24fgfqpWHYPEm1yj+jSe5IXQQbOOm5Ct7Z0xLuGdgvnrSMP6Y3cBI6ltP12bW6zdEfmjcn/iboO7m3kguMmmGowXJn7uTEYKOB07j/bK9/TNP1uPNNlRVT+nG3Sb8WRhmV/KEftrXTcjtsgOjRt+atDaYhpQeszV3a0Y2xA512ZOlwzKrnd8r5npoL/pkTByvigHMK71hpxGa0VcBTUb0Xl5QChyJYGdBUCGh7x4yDYHf6YbtcRMdTz7S0gnlLpJGmM9HYnJNcPaousw83T6UMz1OxVlDldy49I3RvHlIjUNzf5UTM695NxMA7xaLyg5p4nrkw26IHpnkl+kxcPds837B8qVGJxDlmSIVE372b3OuZdg+udn/aHchQpwq3Xd2eESNIntKNC4GwrHuF1P3VIEdvt3ykDnmt+cggyU/99KqYQagbQaICe2VU0vAI5M5nOvl3WlnXn0AYqgzd7fS1sPHeYo5PLfuVyEhMdDl8kb+freBI85FfPjloAauBKHqt96LSOcNbvn36rmUObFCDNOzzVlNXvcW6hQT32AAHxP8kvdW67wy16mQbWPCLq09RsF2/kvfjTp2h0Y6t2OM2HaDFcsEKcUsDAFJ4jnaDUuy/6qDmvxjQy//iAjkGtTNXZsNvX3Q1H3jv2f0fd0H7HWZpdyAr5YNHR2JnEzJHRSR7R8huyZW4QzsB1Hw2+oIdZlLf09FCProcDacRBih3ucarVu652fJobq4zSYO8Yv0YlQ+x4qqNj82L4G83q6+CSSFkI2YWtTQgQKPtX4MIp4+oQK+wtjurx7zgiTukuqDfwUkHlF/fJGPy2sRJxOaAA+D+0ThnHGP1b8SnOzo3RgUSS/0smhsTyqiQjTnymJmXRjJsfhLqfaE372t4laNcgVqha/a+fj5fNJ87kmrkRBO9Zb8iGiZxMGkfjmNXa5vica6Lp0IvcRRj+7sql2N23PkwgfN3EmToWojjGt4xMbKRJFFLhFzAyRTOrh1RXK93WxLMrA+53zVmsA0I3uiKRqEH4I3cvzleGbfXrvcm5U0jd3vlYI8zh3W9PB873tO2XCKGZcoO0Z8Ww6lQUuY4TvfksSZ7jUfiKhyiHStu7jViusPdvsNKRYV7/9UpyP40WfXzTiN2/CDhfrLXDI4l3SFxfYZTm9DaGBkZRGPcM9XacM+ygaZM8oUf50VIewU1n73p3b+jc4iUj3Y2ZphQsMSazn4kd/9iXGqlPNnhsaFy3ZjlDUkbhHitsNxD2xuuQAikReGHpwpJlDqmF45V1oYw8uhOAFh3DNyJ6HRY83Bwc+otrDAKhzU85ss7BuUyx4VY3iaOZQ2MX9zDa/4WdQpyeDZcs55TfDPJk7QxDKLLl858/TORzV6p0CwdZ5Gd6X5pEW7ajxu3jcFPL4bFwfUot7rMrINIwhtdcHxNeGfXEalHs5rXe0O85ICHtGtUcXR/5r3dDac9jQlIHAxyUevaDD7VpKE8W7vZgbC6ZiC+ifhNjpE9SI4D5N+83KeKc53BajghUoSupmeEWz079iM/bXAAPuUb4mPSt46DjHNuGruqdUZo8MVifGr/KJBcRyX5VDvo5rb8oX0hqie/J/+xHGCq52RAR5GUaJdiHfcCUrWknN5NSSgM7c+6P5mW3zlssZhRhm1PYXaDdQ09lj0MnhlZIPI4xVzov3IeBCRXSAMmFBEI0rauzB0oYQBSfq8xVymLscrSl7p4RldXOSBVzkPmJb+GdTmooneuwUR9vn0zl0FE8lH1iJUAUy2onnP/3hpVnhAaRG6nvAYwSVswX07nbQZz7WY1cNYuUgwqizMrxu1gQ1CfFcbJWja7POjuWFL+7ty3N9j9bqTujNMkpk8cUteuXTDp8A1OiPNcXOAOqW2B7BqMbULIw80pXYnqYBDH+IzaMev964T4jGJ+rHw2VA9msM6IVBrF/Z/9WhNJ32QcUZIxqZxzx5d8bc1XPLhbYMUBDZBWHtC7b4RdmAdp1WsvMXL8oS7wSLrmLf6HjERnTRhheUqPBNlYCQobqzsyVDuhtwdro1SFtPaaWTN8VuQD+4gl/+m23XjDs1i02aqY/YGVTLnPeAekeOAKYwlfcsC90jToYSh01jbjdyfAX59CuPKKRh7Uh5Wb6tVirIetMJQWMtrhljkKl3HkiO7d6nHLxQtprNPtsqEw6r4cqS4qwOgxsXlh6+zfUjfW+TGZtSt/0bd1o8hbKJY+x/WINzjwh/3EFb2gTLpAIObuAtCP/B14iLuuD0206QLqBdV/cm6EIbogeouuVi0OXP9jIsBXuliinesUkBG49hyTumQwtxE2FPk9yOxnve+4EgXszPbeN7fvaoCyKuWpotoubLK5tkQWVuispuiQWdFBvhAWNu1/EYLT/DTurotCIn15Dm9a9iZtCioAxAGrOF+6R19xGAw3+GowEaVsNi7464D5zvqIsfQjwl4bPcyWOXeLUkpIvKetm7/uFuvifOLqU85JO7iPKGamXDPqP9LF9rqdTsGsO9IuVPnBWWviBS1q2MqdaRfuJDhtHmg0o/P7j0kzuA3/ZTNlH6AzejpuNq88bDyQZ97GYd9Fg7kVslRJ/+/YSNnEqYKj1uvV92BnDnRJvPFcczKUxFz/2tF5Cnr0wKcJ10+d6iJHwph9hlOTBczmYpM/u2j983Y6eby9ePg8rQOWm/YCNgMEG5fL9giWnu1002kY/KyJfv8t3cKe+IAoWjQ581bNMiKcT6JTFjPmI6eUToWYQQBy1kqGviQIvJ6IBOkGdQaFPlQJTMCRdGUAiYfvgRy44/J+0MlgTzXEmGqlVTRIYpfkpInDhCcuI8WMzNj1ojPqdSGicEg6Jwn7jh7GnSj8/esa/BUk2vrh+kzwlLMA5tV6V/T+KZ2LIi+kbk1Mp5mGKAFqA1nUtFbVa/FGl/ZQtxciqOUH1GzU1azzQXD2PiCRp27R/0aCp4n9GtyV/fmiTT/7UPqjNHEkeVsPpBvZrOUVOvDYfo1hi0uKC/wB6ZfdjHHk3kcVvHscBNgiBK1t/QA09Z98TcvTdAFaLm5wHwYDeGnXsEIJyAxyC7qRaFHhl1biKS4t+oSDuLgfCe1Qj/KqmFo3640sxnStAZOsC+XmIQW6U9DyrXWbfS9x3OyUcTPnG0JpKr5u0QSaiucB/kAoQngmY1C3kLuw3QqkY6/Qccm7K3ypBC7TJSGyJVzi625zpbJ9AXh5qQX+iBfY+nTOkoNBnPuzar0RilcVI5v8qyjq7BsAJVYHKGNtF9/ZNDiAnUrv51Qm3cXEhL5BhcWy/cjHl8DwWTTYbv9BX4AGIL81kx8GfR0fUAV0mgEk0kSLRlYq8mCxjza3y1p5/eDSddVZv++EEP6F+vJM13BEpcnL2583afrBbnxv0RY+HxWZWyC0LwSMr6kdQtF7BGJ2bUvkNNVadr7sYsLaRl/Y9bYE4A5+rK1pOhKk0pWQPUeIe066ecV9pAht0f2iI/3Ve8wspP2QvIVbT3hLM7swptWpxxNe19tO9y7lejfZibqMfdhU67HD02OkOzmYDbomwJOLN/j4kcSOO9edDe0V9ARF8KmOSDmel91He1IerKFiezOCBWsL5B2a5wDiUIkk4XMUgfpLzvYg7S7Lc9LakmafV1sB6hnPql4PJr+XLOL8ZWwYVbZ5ZHultTp7x1IczRa7q4IYFhjEbdDpGSQi1pe8DUoZthuu9wK5TLH6KBbxkJ8QTiqXjBVs73aKwZ8y2BLTK9lgsX0VT6rpIqZz944F/4NJBxoaFwqvgucUL3xsgG1eil0eK25U85E2v4hwzmssRB3Ky/3uNZNnC8cz9HnmfPllcvVb2Dn0WbEMhvHFm9wUfZXSG3+JH2Y/eYfv1L0L5nlwOlMS8VyxnrwA1VsTeEQuKSdtGXdWRGUlD8NQQepAlxZOvF6YQmdxSitV01v0W0yf5vzcYudZehL8r9YyFTdts5uHUVBzns6So1xmRXy7LY4nE+/m2JDfa2JpJLTpcgQFtQoZwtF5qsed4+2emTmlW7qn3zUbK+Du/C0YtipYCYQo8rtOo7bN//0S9sOCgvR9EHA76YUeDzd6wPwvfwpAvzXfxJO+J4ArldvYy0uCJtkpWIyIu/A7XSozneodSSQ9p6IfggnQlXDGF/QTXoNEbc78HAHRvsmqLmkrZRmCLYQ6Fl/0bO7VC+A3i59mgi379BV67oGZNw8gsEWX/g/jzSyTypIpvVKbwn4frqmfnFdJVpOA41skrsveOK613mPSc3ceEVAmduCC5LDuAqXGwXNR65VsARxO5XCHcUk38OOUF/LKmEi7uY0QPwGVa/bhi+RTFZtihf8A8ODtfMkONgaXAiLyanZtsK6+OY9RZjgEDdRGPv0bHfxUvPixk9q1tIhcUbSaKcHHmaZxL4vURlnGoz+Pc/73wNbGO9egP8pPxywj6+26RUYmfBd8PjPi+y5gn3jNly3FnVYiausy1AbcZHHlNEXA8v8cl6Cqm3jK4qzS4rl6HaJcE4fWklPncb+anWS+sq7aFPXzu7siZYs5qnudIKdsmrwfCmAiK274zGlT0IgKUFAU+BQ7JTiJlYz4c9HCTLflw5mpsAbIb1XbXYfrfMDGl9brStlyr8Rjf1nVcZVkXPIcRywHJsFX6nqHS34uKPLcJD7dXoDZAUfWUv49ALjcR+dVRlvXY2ZR/HFzl3kuzlDGiiOoTmh/QjzLxjiDXSkdfRtkUgqxd0H+SAPQENMh5wiAM0ebtOq4yRdjTogxAdYk2ZqjC8x1ii1yGvgwV0HmTGZO3vrdOq80vMWrm0RwryPqhlgXyUvNIL+nccprTSlmVFaCLt4VGvqZTe6eqIIlpBHzdvB606//PcGwzCzNkKJsclPFvGb+iRDD7U+D71tFA2XLekE471s6O4WzXM+cRsjpFdBF3nmdjDdn7RRoS9ulQZjYtUjevLc6cxaxiAJB6P+7SLckm6+akDXE5uddOOx/L409Rb54Mu3B1YZ9GEVCMmY1Is12DOnNhOCaFLTfUa7nvt6C8RN29JhC/sKyAukDLLMIJZSrUXA62WFomStIoZxgQ3ynfSr1gfDVhs0YGtEtUyyMYJHVQz4aojAX6j0Z4FgbkxhIP1rkmheiv4f57KJmMHR0hPA2gQ3s7XifYWQySD4scscQVzCapaVpnj+ikT9kQHBVMQGD7jCBNkcBZ5zmZjpjxL6396Zh7GaDsPgKpxWr4VoeUwD2ho6/RTLHfcS+VdAyrTJYZgmBWkJ7UdkQ5sko3QA3Pxr79g/uTAO4Zd2VPZlfiB45G9dZIcldGPeWEPSjvRzPv4w1q2h1fXAHpdkWIEcXNGDXVuMFQuEjue5Vn1bxZmA3kJaVSA4KVdgEjCReOrJ3QRUfC4lDMvQVaGp5N4iohJIaIf8kW9e0+HVwSdFcY7oB8TyuU0dgs1xabsDo1Nz7QMpliCc4lhXEoIY3suBiRAMVTKqAif6LZ9iHKLZfP2/5BR8zAG/E2ybbDP3F6l/jnXyUj/X/rpllgHI4e8+QwCfKSydxjzBmPVmsVhLnHYnpd4kiZ+OLNMS9T5V1sKQNqXM9pM16hl2Heh88p1yb5XiifANUAFi+YTarzXbL2C55kp4RUWTE/bvoPV4+oeEenFUHJNxVH/VEb0ut6MtAaObvBLRKknjWFeTQH8k0Xzm4U7/IfqwlU1vRU6eZGsZfmMTkg+LOAQKRoMFOe/dpmNrntRZxyOMBKT2E7ROEXIAcGXQBr7xRUZZLRWvyO7lBlgJPGdNJYeBsIE8U7qjC+f6JM2/dNMIad2XDpv3LcttI9VOEQRCxWy3huZozkpijVN/nd/JrGO/Oqidd6dijB7s0Z5DBt91ZRV51rFfecOY0QNbLp4xMNjzxzacx2w37DTY2iNkKUnjo8bah7YL8N1k0TvVi5mc9GuQm22uB3sJj+/jwM+LC0EhJTP/HSg0F0TOQCe8LJ0kjQnkFXaRzXkGjTnxxOzRrsx7seOyoyDt2SzBSHPbOGfLPjcr/fyWtRE5FxSU4iSwS0d+hMgN2DuxmPV+K4aqeAgN8IVZFTt5RvZFF4JoNNkevx4h3thGJWppm2a+AQ2Z9GzXQkLP4q7NSawHrXFHEA0aUqN46YIv17N4dM37cJ9WuFZht3T6tZma5gLtIouxnajjjSvCsMmYBcHJw3dqp/WqrbSrzH4vNOmyxbcVM/zJY+wrdThN+Kh0TUJYGNfGo/1KkO0+4+0QTPy1q+mDmGUGmlefwxjqs/aX94f8VQL760/EHiAYItE40lcZOESq1DTwXFw4XheaYGLdNJIfF09HBY3xcY6G1lV2AB4BMiOb02pfcuz+qSQ7ZGZSUYwyDUgBRPOfcIR5abbcI/Ip1YcUHPrHEhzkT7DQuBDxUxKsFzjwg/viPFUvYfBrPlGiCn7gyBUIhFzSMkE6EMw1D7YQs0tbjm4aiELmK/x0c3NiepUEDhWv/xpfllR68s7efxHSHaB1hEASOLH+ubJYvxdPQLrvzEAyN+Inf4Q9J9UEP//rSB2qsDUh/myvXZ8Bko/ba6EeTtIoRLYnXSSXr+XsPAWWZDTvdKGCH99yV6M7CySEBrlMM4DEjfsmdPrNCyJGwwl/F2h+7K3SJ1Kh9NNh1xb4+hKAXbZyMCx4I67UH76TKt5C99sCc5zxA+qLG3q9zMV8jyxhoubDg1O1feaoLi2xojpWE9gDXKWT81ZuBeMFIhkxwC6V5Ijz0tPNcs7fZYpvsKdF7852Ehfkml3+TDMI4IVV1i3eCbhUeG4pxx8aTYxgQ2yHWaKznr6OHGSDtvtgPj/D9nRQQCPbgyyDQclJNzH7/VfYXtfqqr/f4E9dPmbtwvWXk6gaLVfZM7Jbo6itXPGFhZ2eCrS44ax9eWkPTGj9O3KzmfbOmZPHEEXaKyyXqoZM9XqKxV7tkrwVZbOaOGXdBuvhylek8J2/wvuPHpxmUA12N+M+PyaNNOwJCSnkbFx9UhfDrITG34kkxFyKJ3x18pwYI3HVlx1RdSs/BELjULZ/DboyhMRcFa23ZiJ99vKCNmP4rmjhI599xum2WOQlVHGOAna9M2gE5fPV6wkdbht3SmDG2tgpg/VdIU674mG7WKOZKhty1L+HPaBUOtt+l7jUlX0dCiF15bPsN8ADKF1V0DVRzAT2dZGqfTQVs5nv1zWHl1IqpEhlN7KHkSt3cQu19fc5EDzPkbLQ4DuK2qsXhEKRK2nG4srpHBLwF392J7HctvKLh0y/kz35Aj1U32aJ2HfwU6XkOl6lcRdINq7evIoFpeVDumcEwSCIhVAbkKO8NWAg/HdLtJ2piznUQMXUxAaZ3ipjGE0C2dTxo2EBx0T5934+l1VuSmuRRl8MYmKplk/+7RASvWWrAm/qRVrBOivcjZj0Cv+tLlKsSzwp5kNv/jkbI5uGcU4e+ar4xpzMgO1ObluZi39ha8P4hDHhVa435/OGeq8tgYgIvIfObQIqopOOVvCI1lYqO5bUPQZoJS670C61eLF/Zzj03FOltTML2rt8OviE717YiDNfhfXkawHDnmEijoNu2Us6ofRou6XEdljQltZ3SYMgUliUnWnWMN2et1in+EkIONmhkWQKTjK9gcRqdjagX6QvjdRS9JIdHOIy5LDgAIq6VfVOH4yI8E8PrlSORilh0bvP9uFp0GspzE+nwwyI1bf12UE52zENWf2Q2EmF8JaHFN/S1SLEclikbyOrK71klDw7xoetDhpcLmA+Tp5hV5spTTEFsk/J9mhKY8/WlrDZZ3VXUq1szOzJf5jmaB7aSnBWZic3cXYH5AhYsAXargaXVA5e1tgYmgASLw+BcI0dzKzmo3LJWJEcTl30x5qEY2j2BCZYgbC+RmtXen/prlkC9E+zMil8mjNPx89m3zQWYyTjJuiBvYgYZhrAOzRFRLmnV62ig40/BYQH5MiBNaqbs25Pddn8FLg6wtbnLbIQdlrFYAJqw82S/4QoA6B7DfbTl1tWVQeOPc9fFRXnFxwwlXADnQjGh4DLdU5pCR0HeU5sK30OW2x5ubJTC0ERCmI0R0D/YMYAusnT+pgipS4xrGb4q5j7ev8vp4ynHvF6lp1hoIhUoiRKtu629/6yuUIla2+qJ2WygCbSpTzJtswc/Qm9UNpx9U5ajxBPvcC7Rgsl5b+trFi1lS00I0YPp+ocGPrMQxEumGv8qXErUdps9sF3vCXIOS45o9bxVHUl8x+E7tGUFyr13A8Fnsk8X7LDSv7z8GNZagv38Nxs5XGDhFzl5loXAS+9yFnNjdu2DonDVeq4y8/ABnS7f6mYsYRGPXyR92sR1yBpSd/vPyqabWrAX6+CEN7FEraeTII7YdTK9qivL7Oacc65qSXjgYLXkicodzDrnwIDVzWmm5eFKAojKIsPLs8G0nb7IR1vzBXNoG7SKVuGuAOu9XpZg3PIiXHIDal9S3R8qPsKSQtLApAld6LnlcckgL4IGwsFbUbINswQ3QYEkHoXyjaHla4lKnX7BOA6B4gi1m/vnwi6oTCe9L+5CowmoYHPBkenu78QLrlw+b5tPgIYwhVMgNZdDIpMWCDR1HVWuPZ8il7BfiQbTnhNdQVmu3BtoEAbqKai8S2jtR+ItrNibFI0q/cjxRTNvKTL/mUiDSITKk/aSbE6TPpxwoJpk2Tr3wOE+YhTlGSuYhH5ulfRP4F7Pw4VAqOZLndjBkcKYsBBlCR4gn2t8Byp/NjrvLLG5kwPVnpye0watS1kj/RObueyYtRY8wSMohjGHhOiIyuAdncjjjcVAudu54AFJpEzibpzhJhpJYzGImO91udAgnIu4t4eIW7C1h+EqXBtaWIHkrxMEyyzkcTNgiWTQh1ZU+ufNbBnq6/u44gvf7+gVQbia+D50PMqE6qfCWw5yn7n4eeNtQ4PzJd9NzZe6xT+u6XW2HXQyfq7dM1OYLfTn6FVBw9RXjITD+5XF7pQl3FrwdpAuqQaSvnxm8+Wa1WWU9uz49WmFNje7crVa8U4QOlFd8+met4htsgfGlgnbY9+XAQYn3OUWwVa6OoFnewKytP9aAT3kZPTS+kw7PcV4gn+iVyonNeOWmxHUD8Yo3JUKqeKbDZ063VTV0Uhyy9jT8aUa/VxYOB5aAPusYvW5i465wSfimUexJ+TSZaZREOqsYiPWcZaSp6SePgSESXev1w3b2HXsydrq8BXPoTOKqO+6cJYtFw4QGcZqXLyf5/ldzxobz9TF8NtrhPBqfBtc6ddh7ZaZA3lh6goW+K6qKIEvEcz3uuVkR3aaJ1vUx8wngkFkScjfEET5wkTJQoEMQPO8H2jUSaISFeKV5i5dg/m617DomXCyMsdC5nnNf8SAk+g3q8ojt70UITzhXmxNp8bmJblHQpanCHQ8+FwHWoMV1G9y+j9pcunPTZ+b0aG/PyF3PBe6YnBvU29bBpeAOlmQuf1LvXHn93VQlnob5ExsUVTDIKaNoYUPdBSD4LWvSnTodDeI+n7VB80Yk+TsS+/iFhGoFeUhP9AuHUaj3YS5zvHQ+qQIblAO0j32qDdjt/KUN2ZQ+ZeHtyfIrXrQDLvjXFp/3adlP6sPit7yFKxV3d2nvVM/OGPm3nkos/Is7uczeqvY1Y/rT+pf73AwoMHMOuqoPMYJMeH+EEFeV8GZP8EHDY9RoHYiuh7+pCehuRr5G4FaqYJy+HDxuXYpoop8UsCOFawXtTiwH2oISStxTBJrgrrOQIomVLw7vea4H7VY2yKHSHlhUD5XkU8U00KkSP2ugxu6aOtTBRxT0hrlKAUeC+DExQdhtDXSXGYL/4ZxwzsLgAQtm7cmITKs2t5lzIBhb+fDxsbcj3VJxnVCJa82Xe/Eg3HpdZ9JAU4lK7k/iVW75YXX5xi7YwoI5Te1y+X4/JZXPWgEM/S+VOq7W1tnCCM6PLVBjqeKmcBdRG95J4yH5UOfd6hNFJ/I1WW0kiU2R0bVj2CTvU5uT0c1z0DR72NX3JakM5r6t0haGLSpEgPhRZdVQijnPfZ7AO3bEcqxHlng0DRVcZQSzcka9MyzgutLA332q28y9iE9DRXwK8v22dI7UX1c8yhuB41l6JuHFyXtzLf3TYdDiAcY3KAocOV5bTMSBG9OCIqCDiBW0Ry6O6bBhcNnlAHcPUzWRlvJiqzbGNgxJrKJnimMPM33ILEJMAQh2fifJXdGTPi28FXYdeOWR63Mhpid7K1EFkGv8/XIp2Ka3dOTaQqRB/vfVtWuC8pFYsbfy68TzlS4OE2F8A1aYwawVEa59xQ38674vUUviZ3XNHS3SdgC+FcxQgs2cojTlKPjPYg/3p5SyKm1dqDPwBiOAzdiEU58uNVqjTyppx3+iFWRUY6q57wlHdhGnPfAmot5D5GgxQqAdquNJVg3pYkIsphA87X48nqRGmUOuWK81qF01dMxw5Eo27rikT0O5QMiis60V0O8wknXGQ6sCx5/mmPDu5qxy85u4WlN75PQHDhezsyDJAlnxHEvccxDdIl/PMtGvudfLXk/J4ba9d/6wrObIunwcts73TtCgzvflB6njJCL84nQq35FAzh+cQ6qJr1UCHvKEMMYVHBqSdMX1nrae7zBedGIljvMzKRKIRVyP4XG6VD4h57IaJx+JMiLjoneUw5uKeozqrv5KLY3O41t/8Yw3izBX5JfJtzounAbGUcbL6hXKstiuyOTuPGdfkP4yPC77Os/YR25RIqK8L2JYCoKUov0mg5RQpRNemvNChJYZo79fyXUZlivlU2KIp1KWxfi6+tQnebQ6XL0bo5gJ/Lpfke+wEqrtEAiyrtLEHa+yLEtMeRsrSz/wY7a6S/hjXM0qoty8acuMOmzbdoVh+KuAoPZMWhIYgxEEBanW4kEpFB3Mv09UeUmEQmu9JdADiiHLGrkYiagpKPDCOoY1RKxawqLO48Npx/fV9raguyMqtVK96VbgqTyupMiWBu8e1qGRk5ZqMLgzj0E2GzqrfloXxWRgUCNR+UO94sYvP9FnT+faalto7C2HB/QTH29mb8QBjXhquxWBwOJDxow35wO94maHyTUTuOf0YH9QYDChEGEBoQN9K6ZoCFeNb5QFAUPauwqFWH+1Pa1xwoF8KGJkPwkG96MiX/fia8MwSVM63y9BX1q0ajsjgcpf1ifeILMGIXMyehfYnhjGgeFvscjALAuV+9r8zSYvk4XKBeqTcsNDFY1oHymcs9Sdq/LW2P5d6DtIDhoSM3iZ+HmCJi3uZ78e13e6TD2bzoZjC5f7VZqigSGqLxSIWmOCmxyevNOd/72Ll9RzcANLs6are/zMI/uDqLrBYPk0DMYFlUUs2LH33pqePIN9G+EI+WK3zDTx6UwCgHpdwRg79MotoOEAiSiBrmBQqb6z5ieX3koYfSltdaTYgf50bxg7O7i5SGRFUj5+BBSRfR+jPJVOXMJfLCyFKnuRHsa8tMmKp33zqDMrdl6nvRk4IKzL362gC3RzhxDOrO9x2i45mugF3NcFbjTZVapNvE2sUMYmHrI2R9e5PtEaI8Aic4RbdMWzUCTx8G0Fj8hFG5DRNjrUV4bIdGCP2ZY1kzNVbBaaNJ2po/8KjVKYwPzpEwJafv0x2yGKW8lwMwWxzefRylXJELBK/olZRHyt9RX1UBA7L7/DUWs0MUZFJLdNX98XZ3nlT+G8v5FIRTn7jqzrQ71RfEITZ5to7ObUqySj8Gxsb/cZS/0KeXm/4Za+sfDB706VO25z7XccTeUkfrwcjFBf5M+yOvDrsnITvxOj4wld7f/iTAyg1XKIq0CvF9a10Gs7qeHinEY3AuAjwCl3/iBTC0khm4eI7lGWmIwV3pjYjkzTewaaARHYEtOpmRtjv4S48HgiLfbHTeQIMsoLdjGfSRdy37Tss53jH0nmWNC9LQmnLdU5lby774vVCv0joHXBKJDqHxTPDz9ZtVcLZyGrgDOVUA8mMXOJ1u+3Y8zShu90SJDICPWCAbyDsAIIoIsQ0Onm+a8wJSlr9ojv/V1xHS4WsrUd7ER14bArjGReTOhlKl8hvH1m8Qb4wgmScmocWYckRUKigIvC+bZRZWeovgXW6Md4gt3d7JpQvBAwEtYuDCU36qt20E/xDfwUhIr95kZDtBf5f9J/LbJJ2ZcHTUGQflLC0l+MdmW35Leq1AAf2Iy4WBUL1LgvX3kgn+G+lu0QINRD9QhLR2dwhFMW2h55/wM6OqVhDDfflnsjiqD682XcwcoNkWQfsY+edXcx+K7sS/iMy7ua2jj3fKANs9XEZf9r7nm0DFq7QhtA3NB5QUrq8J1Qgh2PiOmqXq/ofdpTg1ooeyFNIRVx57MxoDhoUV+yUgzMeYL0mJ5jO+4xTY2A1d360RL/yrtvvoyyoTHvZCyDtqUsMQWQVYbWRihNPuJOHu17BbUYdjg/rkeKt7BVBa0MdvISsuIQdoSknP6CnpFoaG/lZfFKh/gxl+ElfgLGBejdegHB5ub9fAyzF5YgoEFsnCGSiA+ocwm1Kgh8wBZSMJtPL9EjYx5f+znh8fJHvOJu2sipXU45JohUSKWTC/BclpuC+Z8Qy91FISLIxu8Yw7pzAzsQ8f6hqRuSkte6tK2pDCXJUwGlS0xzEyiZsfRoX+tbr3uImRR1y6IovhCIKbSio1Oc5aVAd+vpUs8MaKbKQMgRTUdQsfopWXAP411PgSC+eKL3MBWUMPFRxqEqJna657zoUfiNMnOIeh++k+00cVCddS7eBvBsP3SEzKd8fsFgJN5tzGM/7jLLz7D2tILv9RPnz90P2thJ141mYsK630uB51FkXo9B8kl6fnBYGsluRddqhHCHockC32skPHqVr/caW78r7DKnsYj+Z5J1rb9pdSqSbAa/Bvk5Fw2H5XHPgdALCAQ8zB9I94jEFDcQr8UPHT3RDwAg/z1Q6ekN/+1KgKhJvyRkBEKntTOskE7LU0/stx4TlxFm5c8Uuub0gEwvoQoCUqU/AMkgypwkME06doptt4cGJhICy9yhDyh2NgwlNO9Oe79Ve3LWMdhDuWdi9hp7EhFkcSDYygaYIoUDRVwXAjZ13aQf2/4iY05VAhOmPuu6xtvLIwIKbzDS+1KYwMwPB5zQl0B7PUqVECkplM42SjXnktFxnghMi97mWezH91H4beYI1rsTJGBYBvCDV0rXRs1o+6LqOFb+HzrsuH1a14aLAJ6+R7/DbnQiISmq9UEJbInTR8gZy4OXVdyL4yZh+fxHQ8i1Yfma5syT40foKX0ZLuiYvif8apNw80KEbrs12B0is1aRb99qk7lVhDBJeMd0F0aQMVY34vSHSLbJP/Vl86kqeTwq7NT6NyndsNLZetCUd3QkXmmy2EsRQyGNjGjaep7iU8ob4VQIXEh6tDKnNiZJBR6kHPAY5nZRUoF92xYK74QLXNSGxfSLewmOUrh/eAlMfNRy1gnMvGXgaUev1QXFlNWLIy3Sek6R4HjtbgnOIQ7SLYLPcWSW0LhowwzkiYMVH2Ya8Rge4DsGrpxi13fMuHNJOt+jOnunq8hgFYRcR94aEYUTilt8RwYkh/DJYOJq0QCQ84Sb4DhX8jWJz3I0ndgVxtbKn8/ZkamWq31S/Cjn8mojLtrcbShyICXDmEl/f59skgWwPj9qBEczaMfLSU5jxgZ6aeUQwf/qc14ySUanu1i/ZvfgsQmm1brkbwWq7hoz7Cli6wUx6LFEId1WBa2KOMDD0sg39DzmGtzBq1aZfRv2nWEldtiTdYppnYHKBDReyccy/4mGxA7XL6S1ZorJqRUQkV5uh21tuly9xXTc0N22oIWaxgBBzt1jNgcMNjbmu3RzXZwk9Cdyx+KOetpAd4lnjO3ZtONbL52U1JEnycw/rNAKmrsjohwRjmWtaodGOF0N9OXvOBpDaHxFueePXUfCqFZqOCQlJkiexp9RSdqFddDhv+soM6mq7wArQzCoW9qCaiDhxYAxIieYztMEyriC901tgUTM91Sx7iEa5xMgyN2tjNa80iX2Z2Y8mLOdOSvrtJqbVJDxWch8f8CX2ETuxRT1PP7RGN1zfdxxiaLHCBJTEitSNlW0mUFS9ZT4VwhovWWUrzWIgonVE3O0DFHeTSCHP4NWzBR5MHZR2fD2JAPquLhejqH8NGbH4Bn/CBIM1fAQgntau/qJMUtsJTdsqfkXoO07S9VPKhHWD50C89hQYWa/fluvl8JtRDluwDTBEc9qC0iWiyM6XVtNaFdWvnVj85KCwfEhlbg7Rw/wAeSpAKIS0OJsabvdvTQEpKPjUYgg2Lis++hXx8Gl3PwZ4FNCJA51+U0ghZ7fa11g8qDPHQRt72hFwWBHOVQD3QTxFtB7jGrHdJRSEHBireN8ho/Rx4vfirIZi2ZZ/eT2d8iwNCV0FVnF2SYWuISuHWa9b9gUcC9vVsu+b4bjc+1vIeD7bZN1ZUy4t9+W8X/7iox9UOJ92ODp8WFpC51VDiO+rdQ9jPSy3ZrO951CEepMyLySKIe/NCcYVvcfIDg7cnugLjS/IHv1+bVLbx5gty2iXW+Xd+Ejotmi8213pL7Kk9r2/sF0ZOZbR5rhcvaJfwD5TiN+sj1rmv+Wgi/R1kwdWsYwlXmSC/BkPsY3ZmTSTmlfzvqzBTg8ug9K1Db6s7x/NpwG/itUmJXFsuaKTcpfgAZ+kCwXjdALFQWbk18ytD9ghkYKPJ6qdwt0uUPA02nugyCDVpfYisEBuz3wNa2YiOTyNQWXRY1EAgnyCWzKKSt3wvNOMXb0IwgV3Ts8zI8zhhx7Xq8R0oSA8PDoa47HEOYKY64bJDvKueZ+cGkZ5VcebwtP4F8aM3NHJB/VqPei+1bBrBIkKWba8eAaFCWIscC72klqnnYk9uGUd3dlgbF6mt4mP0pgVwZfbuUSS/NJKZbXywTW21AMqelqJyZkWNyn3CccWk4sgt5yDjP7S1xSvvS2zymMIJgpxqg7bFEX3U9dhEuAi8AnLhIu4a9MuIZKZHo+qu6BB/bpn45WUpfSQsSye6FZD1In1BRzEcvq4RCFfnBA94ecs0MUlPW+hJOQtnGCaBNIDhJ788kD+zd+DNNyKd0oejXtiN2gUYXrjsdD+7tTMWq0pXHc1yf1kbkrAID1nj8q3eJ7ZI/j7nzlvzgVdKx3qHcBWZgS28gkDHl3Ry04lTYClC35mkbBDyNlH5LLDtE5mkX5wRCsT7++IqNnGhjcziqWHutVnhm+fYnogiGGPrphR8s6DPXHS+I/zA5ITRp0d9nyyAHCjkrTmWUAqFj7UICzcN8azr2Z5qSdVMJj/wL1Dvrrlue+t54dyoXgiRsa6dYbnrO/hh3drZVEejQHo8Ccz2yTLuOOI2WRQzzTnRQexxgEdkHVDZfObG1Ue1iiO48lY44Kep6D8S2kOVySpP41LQ5i7hKzyzaFsuk35GvvEg0DgFf77xCUMzjxyqwYoPWHFxzutBZEfDruCuRxcveGcVNXgPd6piYZYjUT2BDJnNH0Tl4ZrjUJSCvajFRj9HtK+Tm6ktJNa3zmOubherQGqr0tfLvwtyL6uZfU+u2H3+fa2o75NNH8a0vzMQrXjvAhnWrFANhJrvfcae/oOCe4Qkd2HSQ1cso7wT4R0oUxrUut9mVFYvC2N2muvUd98iZd8tGGV8K4FY5rr3Uixiyt2p8s9Jc/HLlUTNuWz39PaF5Z23CXOvNAraSmS4jFsbh6LLmjtcG+YG962preFFtS5e9OSgbI7GuW57q9WAAT+k04A0jEyTvF5LmwRS8zrA+DmWBrVCPiCmlq4STfMOhSsZ7pNnAxPi7Y1QW9gcDh6Z1iYEHNursuJzdTh9/wTVbZTLQNxB/N/hLwjXcBA4H0RUKZx/xBgv5HzzCD/SvlnKS4YgnvXWDgxeM0yEPH/T8EnXpHCYAQ/YfXPXviaMKJKednoTZQBBb9gcQIl1aDuMg/Zvr4zBHYy6erVt5zWu/7hKSjJ12xe35fJf5viIgo9Kwx6I3DjaWH0xKg86VK1Uz9k7wMpi3FYs0SQki/RNOdjS2H76DlCx/An6JI8g6Bz311JY3eeB50V4klxALyEM8QTdKq1f3AGsnRWaJiEr390tahQKeJ58Xb1e3eNXRrhc0WIe27Xhhl02whOvRjN9ETdD3Mf2X4QqZTu/VCX3M8zHeZVillE/l0A0X3VYp1IvPdsvZPEgC4hgXW9JpxMyNYX1V7rmOGgUj8ipL8gAGC9uxbD6WIsc5HBl8Z/VuAt6sWb4hZn0sJOpyQKVWVLTT1LChUNoQW8ymiNENh74lMqtfZlkmEBusEN5m7XwdgLUqe6qCTEH8hk3QKEGS2eB4nfpih32/WBJUX+vRhk1+m+1oJ4GmaiZhH6DG1/zn0SK3muz6sx9eiAI6em0lIAlX1sxRaxVLWXJNiACtmKPSl+H8pZrhdyblqnEyjTQiTKWD9k9nkVT0DJW8jpN7x5UiAuCRlAaMJw0ib7xB4ItE4xxsVXLNry7YTSP2CJhHx7whGLpwrl21vaS4c4reNOnBhtTPTX72KqmDx6jOdBNsmjsKWUm/vXDgBhmrgRsxb+UNGUYNzZO1Iu+UwlHP3O6Sqb6TqIjBcH6+WKH1CkUMfbXzvDy67B45o6hIP4zUyyQfBMBiZwWvzOLQV/Cjgw0l+BITMUqnor7MQkJo/YN7rCb+afPHZioMscUhsniVNFQ7Zv7DyrFIO3NkvoT8QqJifvSxRG9xsNiIwOTMVKU4ky8q74EFgQXHCOi6YdMFIrBTEWiDZjw0A0bMf2bOsMTwrp67DX8TYljJtRRczce/bvA7+P6WzdYqibHtqUUtBmCbZDH8LSbSmB/vuu3zOSjtvLQkGYdUHgLOw7x37ML3+bbq0G7paAxx8M+yD4JFk+2uECDVAi8e06tZGgJMDev07zrIR3orRFv4YLPbbMvrSMQ8ovofga7ssaV6Mdu9Kq9gCzfGBUKUl/FoHJkUk5z4mlBD343Q3DrgrNbwf1fZhYOtnYcwkBb0COoPPkexwKz3Rplwge6vTid0/cWciZjTJjxJ9jcTMyW6n1/ToOeMeyfeNfafYfOpl0blJXTXyO7amNvDwzjLs7XyL+vFMBzXqMS+P8PwnoQu8sNkmLsgZVcIpnfOfiWvoCU22M4WnnmROowXs8z7+9aGbNSO98PVZTqSZgY1BKGBbfMKN/Ylk8n3skFL1oQZFuYrR7ayTozdBeLmV87ttna6h2lF8p2YNtE4sgJxJiaZPlxxnfaA5p5aKfD/NVFxYPwbW67bcwgdiPJHleCPFlhZ8YI2/yL573XqjEgQy/Ld9jfw41Jw7fc6/v1xEUXViSNQE9w7h1Mzo/V/B67SAzh4f1ryPxlx47IW4GDMlturZP+71+HZA+tUCvuYoGfyjr6OHbbf1Eym2Z5e1uCZ6GXsOPLY6BdMqeCkrAH6RgSi2ntMiQf3GOg0NaWq4kEjMYbaOO2jx1Fc0QRFwApob+98h+JCtH5MwtKBCqojMsMPGZAzu5n88IXP5shHnCP4Rxg93BFMa7g5baqzuJs9WtgH6ZncII9WjUAe+R77ffqCt18X6QRwhLbJKGFbzr6+wtWSP3/DEArQfErrsMftrf2G+7gjLByKXaKgdsPb6KLhloG8RKC7Fwmd9aw66nWzQ+3w/QQJibyFdlxfFgTk3wJWQWX2Y7JKxPIMjrRugH8WCuxp7VYHqoMeyZsARw5mGCMK+N/HZDf+WT0zwq0QXcMlymviOk8zRUeperxjPqhozE12McaBhXq4W99zWi5r/T57R+0PZmOdFU57hwWt4I0+5wmEEuALHjXGYgfd2Wd5O1X/KbevOqfjAItaG4UnpWIuEV0jfFEFbmQfY/LuCjQXNI2l5z6SkRaNRdt83qPUsP3eJ9IquApkdDIX0sVT3sVz6UzHELOMh6s1qh4RZzs5o+5tdBEM7F+EYGq1ugbJ4X1jsViKKHfIesbnIGRBjXQwblOLl8KMG6602POwUXQobnPEyZaNAF0F3xnDbEmPIeRc2jHsx2gvPngKchc9sC0tvbkP2h7AfzShwTTlpff1Hutr6Odi/2nq+yfZ0cA7LBLbwrjnpFuluByLz1Nq8KQYU77oh7MXzrHl++OUzErIqAPd1PT65gHAqJwCGe6PdBhz7ge5ASEqXnteV3EXQE9eYH8hCXvwm/fe29qZOhHs4wqwjnw84sw1G2z9kqj5dWHcub8g4vE29HgwE4HS4Bq+2AM0O0+MWQkGZktOSpUjuZS2v5E6Zt584LZ1FTlD2xKKhWQK25EzF3udiARNZhfxiUy1ZxcdUgo8uTCqCToBp0f1/sXCbzvRug04lghAV8UHJfRdYImy3+R5zqLjT/JDaOBw5p6cNVNIBW9i52E81iXNldL8S21jrbcLwd/bhkUfIfuphhH7zzO+Bg9PHbCzOPGFtt80UxS+m9+ZWANAo4h+YrGwLKKtXXStKI4eZwgssta9ywnZFStbbcIJtdJ5Do/ysVbAZisYANuBMCnI2XAC8N2ZqpQMoyoI9RcGnOQcCTnzoSnFZSd9eMBoz1JK4CE1gI6BprWDW82IjejbCvb/7WHqZuKpFDXvZLzK/iekLDnzu9isX5qgdqlezSV3AtplU3gIT+J7MPs45KpOrZxW2Ic4YhkQjgFXH+lsL+8ZwUS28roKXHKJR1r2ICQU6aqhI/2MX8EAXQiJ/iwgrUiEqizXaHI8r1jx9YTIPGEMjdCn1pNbCT8TcAxZiQFjHrpmbeolF+naGKvMY3KKUWzTqiir+mW+sJ/0350E2BYMV0E3iXpUCayXUZ9AB/gqJ14Rr8Xm1R7xox41yvdP9yB7H5DBBdIJZfkwRXSdZPBAEN5aOc/qE28GfL5XX9WqyzAy5nDHExdM+vO6LH8TA1e5EOTgPE7cCxJunHXkPcGufuDt0LyRfzY5s1PO55wdH950OBMFkqm0ixk/Vbvf5IobsLFzzGwghJM+8law3cSi57+tBVdawXI/Zh3R2B00cQ6f2Ix5AxGpwmgjZPpsGpCscvIDM3P+66PpdLa+x2V2NFXzm1R7yrjfc7myTkEj8cPGfIpAYNv1NkzjDqH91lgTKj5AZFCr2nnz/wLcLMuumelNw8AWZgexUXN58LchZphN5FfaJaWL47SRdWtuLxmADMRlEH4t79YkXdpk6WY9SM+NLb2gnsdEB7OC3y0X5YhtTFdq7VjRvrxDA2ckgaGW07Ha0O96ThLZuTom81QFF+jYaBMxPz3hUAcRMUVYBNKHM9g6p/pLa+75BtqOBVCAmGTQFb8aKcSvpyBZEDI4VrTho9TvDdGfm6nbaX5+Vh67ATEOBwbI0H1W9MQ3Nk8e/xd/gvbTZ3boixYWFtE7HtLq3zw9WKhgOmm1GvDSDaXNK80SFSORU/AbQRUk6XQiyZaYQ3TuwYpDGJdvwHIKXzqWvMIyZu8cyNKncDnB51OFKFFpV3IHrEtYbNewtbxoXFvSeHIG6bVAIHynHAJrvCu6M+aOSHxU+CljDEK0ZrMfeFPJvbwv3VdD2KxONnMuKxgzQXTl8V2TRf3Vsft4+9UYfmSZ+dqlxfRM72uCzUGUu7uIGcAjYNZQF0cV1OhP+jyFqnm2IMhBuQsum6lKNvs326sWQgYrgbdPWyjAE7m9mWBGmo2ywR0J4YbXiU5fbvXI4qV6epCXElPkXnYRq5LXmXZ7vCUG7cPq2InyK+hzHRNio+S1InLP/s3J8hoETWi/KANPCkCx6nL2hqzXsLpbEqDHK0U/wGQAnvSREPy2UQGZNm5BCZT4xWds4PMekebUKVPrZrK+V8ce75Fc/1Sy/EP6cONRZlXeVPnVa9cNEsn4eew1X3Un6jcxAc/0klWfxLALJFx/WjNeZsF0BYtOXz7wTmREkG57j1HcCfWPf0/H9WqATjW7fYN7wQh3XfTbRzgxChGcIORR3zSDdr0kdYM1qW+dBZAvg6VOxiFAGf6e79M1bCa0fQdyw5bBUS6JjBkc943HCw8G+HeaiX4qyWwBSrngCwVaS10r/5pMnT0X/5l5cbLHZF3qmWYpqsRkbf2BndKbXjXCf8LqbqjuDj9oiH1QmTnSc9DdrbGdKmJ1eOaZADkL2oBSzn+JSRADAxoVfvzXOpmAjMgPHufABUWi8eV3pwUCPuEhkcGk91Gd9j93TbyCBalE3jsoiBQvPzCATwbItBMTdom+3u5kMxJImx5G3bbgvFNW5oMlCUeXshickugwa5TGZXv3Fpv7pU/+Dhjt6T/LZ7YNVxItwWGycjTMgeY3hGYpFUIK2I/FMJaXgqBNTcqTKZrVc4TjGryZ9detNhQGFeGSGuz9MpXWTfmfHy2lk6T+71nEcnwH3AzgfEue2GDLBZZ1IwBeAoHZCBoqAI4VH4wr9VaUbT3L7gdclZkCFJWkd4DIUlHL4ObxjF5SkaQ09ufed5eEGwa88k3mKptiIplOf0YEknOeiB3PO68QBnihRibhvztzC4/ipl+0K1iTj3GfIlxSYRVxP9mTAxe5jbrcbd0IcjI+tJQwGLydl391WHiBymZUH4AqVC9xE1x403qv12/h7qyFcZfflCwjAuq3o1Bmk3ZYeoKy5uPtnIYKMEn99K1LRU0s118v7tcvRlztSHf1QVJ/YM3i0VRgbkpcIm842E0pEMMlmEzqIUCHisvayBBmftYd2uhvB43rPIcdBCPXyIBGP7nZRZpmwd9RGN+jqMW0YxoJVz9Re2XY8P40CIzsmgckIlqdAmeV56Sdfct5aNgUl94DobUUePvemwWgbTI54X6PePpec2kWmDtWeO7l3uZ1pzhe10Rw31C/+ZeoV6kp/pOW71qfK2WB3ze3JUxl1v+BbmRjusOe/t11jxqJF9lrFU3fufzb0wtB9ocvQlgOeUHFEbiTvTTrso7QtS6xNSMvRXGj2CSKkoN6l5JNrjw2agAm/1pYnJAIJxjojCc28GXKcRg6XAn+y5EroYY+tm/Y/DmR00YbbZj+AWqho3JT/hPAsx0pcj1TcHsmeuKkETMqxk5s2WeP2BkCR8RSfiFGuM+HcSMyC7uH3HEsga2uVbFnYZQbVDmSR5MlgUyDZwRfvNXbAt+CqtXsUl/xx0Q5GPGDx2I3N/E6KmQOQhMYun36B9Ak0gsZk2cxzvd8DtB47tyP64duS51xXD/OagrMMvBfR/MliSN5GSjlumXPn7FNwWVqM5a1gP7GzOYzaCJikDny8r+pBy/rN55PUb6AU4SdCv3VPDQ5HSFrMVlnbJo9o4Vp/iPy1xkMV18KjvioPb9E2XcyCRNkqf5hyhZJBTmPp5nD/S4NtixFe4D/MfQKojRT4MtGMspvCcbMBu10PBM5mD3Y3CpKKnLFiKtLPVdOuZ1KlnMiNhHKaPY8OJ304afuOGj3zPvfhQP3puza+1VKi1r58gd4mcZRR2v6BYLXgIKvQP+jxl8xt45cYp4l/GoOUGOYbphuexLwcNEzYlVrsajeiKaFU2/AAnqIGajEXM1A/Wv6Op4XtrhxpnzgZ87hFtocnJHxlFJcqkNnnbKEHPajBf0sXKxMD2ssEMOeFU0sfb2GspUj16AXU3rRleTaFUI8c/36EVX5ckOWBONOuXllLmSA/HL2pxzL69hZW1KIRlZbs1eKr64LpiBTL791S1kWHNPpgGFN7JnoTUo9kYoKVDYBtsgDNs5csEQJc7YCTO3oC6Ji9Y4Trg2ovQO4TfZ9lPSG7G4r4NJcxPjwgjKNEOG+gKJ9WwQ6FprZ8VxGtXtSOeLwwY1OxzgLdqe8qj4RXw4bxvSWjRg46CWk3dt9JT3NSx0aj7gdjfJGgxJOn/Nq5w3OU0DuFYIJZdKJNMkRgXmTMF+jiV1cNx1JYauxVQZDVjGVpo3dsYUeaTIED3Xu/jG3egpuWigm+bRC5BMJtEa21L8QgboPNvW1xnurn4wUiFJ7BGWaLq1Wgx1tdHAkaLvpoOZ9LFW9VKdF0nrfoIzQ80KjtI0dg+Fs55mFWl100tgTQ4iG07P0zgtI1aDDLjvI9nXHpDy5inDVeTlzrNOHVmwWmjPw89L5IaTyBvVLBl0lTqeZ+qF+CqbwC69IeadmeAzr2AZgRb2kP5JAU+JQnLec5RlBfsZMPpcrxGpPRIlqZwUfg6Oa/T1xRL1hkQlZvYQC17ruMbN/K4nb7t4KJB2xQayFwkUdxAqV3Pah0F2kLPVIL2stJr7HOTrmWdTt/ejoeCNCDsss9nWIcw6FHk63Xahzq+UckryA2+TJ8t+ImxOwGTEHajEtl+vquYPO33nzoDoIGT3yPWm1bI80GC6eSAHdd8Pzz644Nxy6Lt6vgONJZfaLdYixR4PxBt1qa3jg2HANiiXV/yPzHsDNKe3lbyZ7Yv4wMurYEBpCjDFLFguEMKeMo6M2Uf9+eSYUxI7G2NjagsNDshv/Mw+f74ydu1gM440JiphFb0FEoWWhK3ANu/z/pIDIICT8eRFjfpQW3t539oi+NfamcvxztKgZLLXG8lQGbZ2x5uHv4jaiXOXf5fMQiWpItovINsUEiP2FN02TIysQncwsSBEMkoCwxJL8lALf8wTj2vx3dmEf38nOiUd/N0VsDfDFPZx5KbQKjmaj0zqxxcheO6ZOFYonkGYRcyMroX6KKf82bxOueDvorC5249AjGzQcren63x+x6zTDUdhvxU3VIZPSUkAMB33kAr9AqjKF+W2ZmLZzFga7U9ElpgKPyX2QeKVdlY1+2wy8tqAYQ7EdhXP56GfuPB2M7i8Jor3AplSGPFe576VYcNcMtjvBP3SiVszVH+M3Yx8w85yUZG+cnOuWblYdTt+eGpyF2kyFpiDrZ27BRNsM6JIo0cZR1bQdGQq/y7iLcoKtnJ1CrK6YF9W/8yJl1xOf7ZDIWui17JfV7tlBlLQ4h2OtXidOk0xNw4HXDf8r0cni31mH4W1qcXi4aTTjOPbnsl08q3rnOB69BVesLkxSClWrhWkGauMV2VfGXtxkKwuXD1FOoUZxPaocnVKjnt6dMQ57iGAzEMb2YMt0I65CFopDwca6NYCoW3hRsEgZKAIAF9PpvyeGCaHh9oDWyWZaP3pp4gANcGT6zmuXQYEVAmaeoz6OA2YiNGH7cDUYlo1L7hce0JhiHK1pafuupC1A2f4wgL7NLxnxQrpFRVMBFPTR+vu+2BhozKGVXxNBjq2l1S/z75k1Ph4WNLLMZVd3Q4XkarSd2RKCPIBo2Jwgo9OlZb3zXGaufHLEae0EeS0VJOhzOKz1E7OcpGWcqKSKySxbqkuWD6sGcTkMQhI0TJogEVXZMpVTbEkx4Uxqmg7CDtKSTSOUvaeLCr0AXS7jMnyIoSZkKJsuIHp1NmpXkFjUMCrKDtOOEwrxpPmQhd04LRANksapmS80XAAXv59/ApcWd/r6SSzh+AjAI9Qkwo1ULjHkYpaYDD+6TT44MeNruWJhiTDDrGQNR7u3xu15SCni2UZycanjfXosUBdyEJBvggjP03qETKvB0w+KbszAiXymRqGiTU+qS6A6lUHZX3N2wWBkNuzVKZ+GMy6d7GSPGTMKHQB1envJ7jzWP5T+J7T2rDIVyYnxdo3C/7/czz26zMluIQ1Nr3SJO4EKtRh850nLk7epJXp7fEoCkWQvPItORxrcEtsozz/ZtkNZ4NaBVjQs7KBs1rKzcS59lZmDdj3eNnAMpklXg5/nmu/ihUxqrLUHV+JykrHYOOU4NmKf/qS2yahZYUM3PEIulkF/ndWIAZ5Cg4KYt2t02LEzAUQIoj3uHTwyzVdkj1ylBLmsqJVlts8lp4M2jLF+LH7TsWB5Nuqy7H5Q5rRK5hKvPYdTrWWsoYVpc65UDyhY9yt0xZauFDsCbHYdL3pktJstFXbh7laZ0432GwlPVy0qS7sH+eag5yDknpRGzBaFjF7Bdzj6wzvrdGOhcGTxog4Y8TODn1Da8Dpbezo2Hax8X/Jln2cE9HVZesbVLwO8oUHjdRv5ieZ1ImgYqAUGYiVN5kZ8CgefRfJHkZXJnAFZcRGTyij1gzDO463Qj6QUc5asCNnpCb6t5kfYcDtBdQoIFoDbxpyA6WbrzgAJZlbdOLxe/Fa160SS5dFsYerTwlZuODMcDhX6Ra6/HJBRLfyna+Ue40RTXtX3OSBaDD8QCOXbzwY3jL1jnpbcdJZ3zdFtu4hmBqmdMbV4ccKl6V23COgvKO7WBf3WCWuRNZMU6OBfyPC3/gUattAttUtXVnCwYBX9DglxQ5nBBbThYrT5LLkSbl5IoUZZLedsG2WiL100r0F12nkpqz5U+geMN1sjt7sRo4PNFIXn4GPRnzqRquiuJljIVpVLogAcQhsZFs59fiYkZYc/e5mGWOL6Idjsw7tTamuI0q3CoDRdxW2MVybLuOd2DqJd/GEINX4yZPEer6+XIMOW9IAMhgiqWnmkYIV3Q8I3Ef9uzVNcZed81eAHgy5efw8Pr7J1E/eRzL03r61oje/jA1BNmerKEp4ardpvxJsRSbT7ajxtGxalArrytvCG6HCA6rTGefhEKyoqx4dKMkDGXOkIxaCWWOwWe/N9pS9hgXdYhtYtl1yPCEpWSknSi4VdJM5uPn4JjZzMr4lchBtZ1Kp5gmXedUlJmWQxfb9yNYxafvc9yJnRZCRLKYIyGtDNN+eIg7ezaHKET3/MASRm9RWadJm69P6J44Fq5w8EDwNumyBZP40qVav4Fdx3VaMAAXX/mxzuE7+EzgI0lXO/u4k25meGPSLZ37K10FAZIJeqjJvO6QYMScy500BN9ba56rzw+JlhAe2upjKG4iJ/FM2hYEtwPBd8XRu/EN7ZPF+OTO31ZdESLEy65gZflm0rlQm6NesrfPLTlBQpS5ruaCVc6LfR3yfV1oFkw2eFHhE7bY2UU2aTV8XYjSFi16MD4TD34XsG+gyoqsgzyguCMCfUYH0nDUYE7fpDxaZvbWRAWImQ/krseRikQLHpb5stCH/dGzQofFT7OwrusHG5oYRB39CDGcfyAQRC5qJmiNEjx+Vkq5r7foLVVmhOgab0Ijptt153OSU7rTtQveZGJWUxQiYbK7B5ENFKKk74+ZvuMudnEHudowdo6Kbn+w63TOkddO9i8sDUCHp1UH0ysqmq5zwcylqpASvZZ2a4fKnNtl6wD18IREMoIjbx0Gr74tkpQO4hnQ8RH8XUcYE9S3J1NVf8XtgXb0maPku8zZ9k9vYmYJ7T9CNfX87bX60aCop4YdxeuJj/mMOExNrzzONL95I3GeAUfKTntOaIaZ796DMluOgUHmZorQysVZyOTV7Wms1yKbBZxZYwhkbXUVNmiQJYvfYbgriA4m0+1K3TbHCHyziqyAo+3jblq8n3pRSbKcqURYj6QhTl4UjidVvOBmm8S/y3eMLGQj/Y9wRX1K4XA9I4nBcms3VVmtRLs5brVcK0Jsib5yHCT5ACkd/4kvkTU/Nkgd8LqmyHFrjTFgxm5vFmXLaptKVfMVzdJAfgseXeMzBFPbwexJhS54KIszQ9cKXFQgxKODhAB3Jgp+A2jxSfihg3/h0RRCLXq9bZimTjY8t0OFwSgPjin8uEFxQMqSRSWsTQno4uGiB8jSNXMFuB2bu16JXanZ2VDCgR5Z8v1aZA4SoYOOibTRSwjgQP4a+qvGADWjPjWAYty9w5M8IPM3HL8PYy68xMT8UTXd5vnwBHdj8iCWYxYf0NAt8eZcXUelRNQ3IT+udVWyZh/TaJzdHdT9RcEGOvGW7jXl5/MFskhn2w8sFqA2/sv+bqclyKtzlcfn5gNGLtw8HegmxY9R+Kn6lFWYEjdN2woZ4n96siMcTISqXb+7ufxX3/OS/WQElUnbdZWJruRh4nlF5B+YFDKs5ijhl4U5OhbsIBlCao5/mWBaYlr9GtSkXUNEALqfGovqgnTnROh1qhi2rSpyKKyhmB3nQ6h3ZE3Icpb2nJ221FtiOO+3vLBCRJ7VJ0++LP95WSY4mEG+wQ5uNPyx8WDPVJkfC942HE0pkNZtkIzBrsYjuYn39yF1ju+5Lz7Pgge8vOQaYcpjw640MRAppGxkxagXdSq08COOlfWp8jJeQv1e2ghaI6Pul7tKlTB1zaRyoP+G6oc7y78bMLs36Kja4lgmA6J/uyXqQTPqeREARspPGNwOYjpz8jV4r7vHPyhDObQ0BMea/dRDQ9VVG/AmtSM7sZZ1+NLPdqppgqrvcLKdAMd9FYaf6hpeg+h7SFl68Qq1gZsWkt3p2aYEJP7A8v5DLwSJdsmHvf7EkYKE1zaIdasAeu0pSxE03qGQmJv7yTNOadmUai9YtvPDSkLgNej0BwSCLT+odMXvyCNwWwGNImvxPn9RmUEScBXz7A6pjWc644LikJT4KHxLLmGmjl3GfPGsFwAUZFnSXASoCPW1ejNfEbF74Xf7uxswuYZAF4BTS99RSyOi8q1ArRzsexraCqjQedo6CP33u+x5FFBIj/w+HswkBtG8D+5DvpX4bVMo+SA9wWCPbXmHqUEz+j8gbT00c8YWDxv9Pw2hmykuOsnUVRILlikbNre3Fk8Ykl2J7K0hy8tOEn211wGZ5XgkTjJ/xw4UwDw4qrqT7tqXi2OEalMS22ox/1zDiGx/ulGvjNUwO4vO1JDvB822xH/Tw/BZj395VNz35wmPYjbsLk137/RszHA9kyb+NhFddJ0pkTLrKNZPMsYxs1AMZEZW71jr96CmB0f6k8MQzjCWMGosMk+KIva6AS4BVdO659L10r9JRrH2Kfuqww7LgoOv7/Sj5z8qXI3k2LApf0zEZCLtsN8uAwVsSPGhDzgvCUseF3deLpDiKaS7SEClMAjtZUjYvC7afKAUPAL5juf0PH7n4npa4zigR/VMdqix3ODBP57fvBrt2VuUk4hiY8L6Dct0xexO8kJJjiEdkBRlvqsOq5C5+JGuq0vFSNWh5dgMU6PigOd5YTCD4IV9ri/Ar0bZtLhXOdpJfqUi1CS719ALz35vcgCLwcRXpOXNUKnY/4oATGYvQgz9JmRRJ3YeBU5w61X0NsAnwppjtnPTxUqNWHCQ5N4PL8FGr8Gtm/B/N8XhF2Nbch/boqAayk1fPvf8hvQrok9REKFUBqFM/qANVMS+3vMw2ItvFc6wt8K7RpKZjJru5qUpLbcS2HKY4FstQsGFuswuQlSLDEaAPUL2i4HfF2dqvo0h4T9wLIy/pZqTLh5DXLDBGw4DA4TEhu6Z60XYw3srqdYdV85eXaPrBsHa9/B3EyZe1K0pCN7HAHoNlMGeh4Od6M5Ju6dNH5MQMZ7Q4X6M1Py1U4kx+FIUxOslPrQ9JSe0Di67u8hSc5XyV3NZW+YD+7S+Xmp3r7Z9i06UsdUEP8tLik3FLuWau8dTHaQXI6lNC9cM0nVpbrPxu2w9odrVzGs/qxVFgbl9+L29L0UCGiGMYKaAkWs4IE01Q48YQIIngPPR1pleqEmQjaHfnHX+y0sbg0LuxWpzUQdjvHkFsEeK1G8/60xPhaP1DIduFh7VqaMxztIj7jnSA5L7eyfpnlithgbgMlk9H8pp2+NvYcbqJRMEsFuA+0FbH7KEUC6WCR2olaBScuXR/zwaU8duhdH0Sr3hmtQi1FTyYn5+70k6PV3OnFJfBxX9bAYnQ5/Sit9moFEYbHLcPsQG9Sb8caXcu7ugVbrNipeQc1X66MdOGIN6l/b1wOZInJqfbj0EWlWAYEool4fG2nr1bxEE1wQDiF/GkFJzmj0OKwmL8ORNRgKaarjg6mLxpqDjoDaYXA7HG2Ay+wj60SL0ZkxUvHYk2n5bOc/pFSSXN9QRx5WE5SfFbDKuTA7VPEDJ6GZ0gPopTvxghyQGlzwKNYc3hzwpQCehPiggc7YyppFSQIWc2aYpyM/BUXGQzO+yBwJCHeMoGMMAQ/rgyDMYcSro2ACx54Hsw+yAzsjgKWwxP43SEZPhNYqv4MRJJ6CBftVPmkDg1IGMPlDhOZJUAhrRjfNQM+YqsI0CrJxC/q6QzdHPDnN+pS89vHbtun1pBQJnOseS1uDFCYz4WvSbBN+/aDzRUBJ61cRvYl5QU82as/NhSytFFGLi/9f2rSyGuxLJZkCREXxQqaBrUnVaEdj28CW9wLKMi8NPMbw8jMyB4OHPMWAQfrxLRMX9RDTqzGbwg/ve5dNZJ04o2obpFHQEqwegrkjmn6vAZKz9xha9A04dQm0A8k9H0d/pjXq0AH8HhpwT3ld6gTCWwUjpA5qVnUoFWx2TnVO/dmekd1fLLKcLsitJ0oeUosxeK0+SPVRFHPTonirv5ihJa0h6IkPZeCXphYHNibrUklfsvJZ/cwL79nM5nKtDQCQkcUcOI0EdIqNWR8lNOnhmufQjF95nmHqKeZClCXTySRY6Y1YoPpVxv2ARbri5vYy4JujoEsZ8nsDMvL7koQQQL8DYZeiXXePuYWxezUZabq+YNRMitjQcf+VZUCflaVUdrj/8p6mh8JlposEdEQwWNaFmkiU2kxu7+Ghhpvdoqi553oPimsEECQy/egwjwQEUO+i7nQnqyW6O0InPnI6tGnDkhoWD4BI3xbHnTm6uSob9tqFAbXfHRKHTcw/dWUy7pjA0ZI0jGKXrp3eUIw3jWxavx68UiZKzF3UDDDpiXuA3MhSl0wTQY2h6c3Eq77qJY9jHHR5+nxNxXfnQT5HBBDhPY5RDC3qN7Ye3KTwC38sBopj++szBE2k/As3RqtC60PZD9oXqZ7uJAjP2Z2psYDVMEpIbSX+X+FZNoefW9EUI65pNIkZrGq4WcMRE6YjSNaV1S7KMRaGkLMu/XQKiY9wNd5jpWOMeHT8on53AAarjvsRmwLz/WrO5pC/+iNMahDp1D7VQIFIIdCNuSfiW6FVck6pY+9z7K3TQ5poxkh7mlHw8sPs8+lPmhIEsRJqIuu8Lxqb9oltuiSMYVCWKRmBZ1pvKFIqTsNtk79JZLD49m/RhoTR/4QhWyzalsw12sVkjMXBAHjhd2yCIPCjimuhY0xyWKYjmNN4RNkwUCPEZPVMvjkLnOmJVt57iMEJH9Ih+Idryne4t6t5cDCIb/VpqtWtGHxwYwHW2gdxQSYEz65WzJPENoj4C9B2jTseViUsZGTfdELJCCGGfBmf98glYKOTGbnsRNloQVu4JVoZ4YdbmF1VGyKKx73JcazzYwXuyCHMKe90Px5E89v3mnn91yS6IMr43Dxqxm4xYmRrWCK941EVk48m0dWmQ3vKrsmiO9VwAEHM7jdpAhZW7vFIjEXmMy3iAqkYTrC7HZ5VlC26SdttnnweEZoQJJ5Xk2G7Ydf9piltsjeuKNqT+tupzvXXHeWTg0le6bmfHr6Au13tPzr+CQFD0rB/3PPTcDIDmvQ/wvjzzdo+OIvpyYiFR4nKF68wBFTY91XpEbhup+TPubTUJm7m0/hFHRvJeugcLPmL0Zt7I0V4mQZ8j5PBFYZ2VET/i+/jrr/z3quucUSwPS0JX8cWx7upV+bBOFjISEtbUS6TfK1u5N6KffCZTTkCxfu0F8nZ1p29GoZfsSYCCL6yVfbAOKSEVD1YcxBnMKEdJ2Jb+Xk3ZYxViMWYCtUukg183wgXSaoiCFVMTiqqaaaGJdlFLKxK6OsTO58S+U2CpSfvmhA66yrSRO8325WVd9G3k/S6PJKQAb3vKVg5fc2IkolVksfw5MK+jHxjIz2ajTTm+Quh/3RRrzsuRJ+0208PaGgA4iTuLW5QI/LPe4rmOPZiDiqEMnEp3nDN1OAj+fxj6EQbRsXMV7FTBmdPwqnLqYRrHP+k0kyuGoxpnIcbz/FF8+JCKtPiKfzmmb+rI4AZC40iWMdbH4MD9YQ7R2PUPV2uQLP2z/bJgQu1bKxl+y1SkWnNRf+eoPVqJNEmt4x4VxOE1/Y6ai+GlcK00ZB5b3Hq5DsV8/BQyEQ6HjZzkTV2NOzmOG7plA9rbIOO6dEe+0MiJuuVeHBFVc21RsjnugMV5zeiFBFZXrru5vRdvrZxDkqaIy1yhDkqILNk95+aqe8JUS2I9zc+ygzqC4ge48iSuodBq7kDIHxVp6ufqLe9CLUHYoy3V9xnJ6b/VSZ3gsnP4yP8umTAqPDNMEGsWHGPBwB1x3cIASurSb5mSUXTzvOFpekG7r/Ln2qoVyP8BUtmfDmo88Y3GGJxioBu8UtB+mXU0Wl9AWU0jikSMMuI1ftfzqtSlQ+sylsOFGiGy0hqmLVex0V2o/JhpOXgp1d7UhSqoyesaiRoGuJ+qMPM2ahnaNlmlRqCzUVi/YEO8SQaoqYOf0liqV/LADMSYLjyeY6+zu5oFeprAsI5boVmi9tShErQx9oBxiDeDoJsYyuBl55y+oktp8ZyNrxes3DogNXpiQoZBi+aht2KPR1c6uDvDlkwTP75vBC5o0PXoM17bxipQt0SEIUpcYfl3PLWe66xbbddIUps7xrEGRE1zDB7smpLDex2egO4VBAnwpk9mbsx3AUIB9KeBnrg6DCNUMuVNx3EU9Fuqu4tzvBWBlXhdaQWnRFaar0G2BlZCul/osBsl5cyUhem3aisCE54YeLc/dEaHzCDJqrkFrQgbaTAd3L3GdjDH0LQs0MTwdLdA8V+va0XT+CAfqDf8O17cZOljECbsNpmc70OeljfItZobkSL4ZC7nnp0LL/VbHM02Pmrl3x0U2VIy2mOYFEuGmjXNsX7SxksVa7Pu/RWz3ntn853AMg/ow6GiYhTERtIH5oYmtigv6evUzCd3uLPOvnyfZE3qgpl8CfOJe7bbBpQoIqt3QyiVjc0nevmKPGLJsndi3qookyPklZuetEMFsfywjS0HdN1Cz93mNNnyUP/9bgmUhpWrG6ccSgoUhhF2nfROp78Er5ggIAbYgOfIyVBzxQPJrYRzrqB7w4PKRjK376/h0IRr554RmBhrAi5vDH3yU9PPebq6whxGV+aQTBcXnQ8SCVMtwSAzSMlKoYjML54627F913hOYyBW7x7zQaef9Tz7ORvCblI7A8HDL65aU1gJrVxGvGOzyFnR7ZmiqZOnPldrIGoejKE2qhM0DxJPQcG/Ejb5lAYUOhtxhW3AFugqa2yeOyHMomd9qJkUXXXIgWVaErPumQ/gJ/ZXFE/dKWvgrp2N8PLLX7o5P3t2IcdtGAQyecD4yPXROjlt+xiadNmg6X7+cbT1zlEuEj+YiEyWodElWu4cFGT0m0YCiENLOukU9PHrf9PtkqRdE4lrIQ+fWLV880nEnBsr0mO4MhininrN8+eWLQPLDl41w3/lJ5fIA2TtPSertw6I9bCJNbsztapx5pgOex92AypYVtWrwHtxj2YlAeQq26NSxK9Jmb8p5KAxCZ6+TX433QY4JbVtnd/coWMRzBUMEoo8L3XXkTXv4di4dG2CLY1OUzFSpKSW9Da8IWKJ5JqE3PuAExzWp1ZjVIZdmXA2ExdFvNr9udDjhw6XIwlNF7rTD1p/EmzmyyToGujuOHtApKCgurc8wDK3s8FpF9epHobLnuSz2J81tZFGPfKaJgeBCSjZsV03pD7j+DDVWTbVmbFsuJYl6XK8Xqf5CAMvyI8KJaM/23SrbvWZR6kVH7BmbfaLfjWkrCKLrL3J2TQYggNIGVXpRduLox0rVPMK+9Erkc56Z0CGxHqgB69rgBzXJOPu2HsyBg9c3U+3+pkb2w3va5I4rca2WtukfwQNufHAnuFDeKfPg9+VbRh+2vo0LeNsVpcQsGsnFJKChjxXX3zTlDSG58SWK2JUEI+W9oZYQ0gLDjrfYkgPU7K617p+m2eu4/YnKz4pfbsOmCNecAwk2CE/qMToeda5oUAIvjkwHk5pw1BIGU8V2ol9uhU7SXH3K7DXyxR7RmtcFJmUuPfhM9oBiADSAfqhGUNq1k2zdjP9eLynYA3+LENpZCOOgcCe7JBwqaVrULGkZW6ZbRCDQ7TONBOQwIy9CkszL7Oprtem8IvqnYLplKElz9lgKkcdLbfWPYfFQmyYXaai/Vg0vbVESPG63qyWihrsHnLcpWn9btUm7yemLQLw7Qwq4axiWSdtFOttBYfKDDrREQifbgdVu1xBdzmXOm0VF/IfS6/mdiexkWQU2hjxvn3/9/K87fAd3H4k43dS4bIQ2879u5K/KeOaqt07l1zsCRlIKqMdWj3E6TDAW4rASguwa9J2j6+CQbKjuZp2XEMgE/muAcAxNy0ZtO800pHheHE1cz4wu2wpesDBo8zvMocYxxiqQeLFrSfPh09SyKs4iJc24JtKXKz2PglyFFVRWSUC4UhgjvZcTyE+9AyevSb3E+0K2l2enAHNUPAXfLUrs1w1UGrGdt9UmUDk/ikMbDRWH51BqaVIrA6xmWONWJ40/NBDZ21HjQaSPvTMxjR9PISEPNSExsvhkM+W4tGwwYgJ0IzYaqPvFHoXAaZ/EmMHwdKR6vNhGHOTINRRp2nrp+b1mRRSVnpASoFmjfuOmDp6o6u3lJzlAAubD54oaVm7zuu5XRSV8jpL+TOtjtzS5xZg5QYTUY5pC0XdOMvm9dMaUBhmVFZnavPMOcO/R9XmvhutWlE1aasD8A3UqawnCItLTo5eML1moNZfeULKXsnxLkvEbDGR2sVc2kpABRMqBwvV9JgncuuNiLr/Gphe7jVsNvhcZpMlamUNgrdsViaQS0Iaar0BnsPlJCRNMp/QYFsebCfLJTdyxQ/bKhKk+JNsJa09/7KFTNzotldPJstEWgCF/mYY1I2kI9zKa7iQvHR+oNfYcOGiU6iymqB1T8bg/8fgpKqyB04D4r+6aWgZhdgUN1j2wrYAXaWd9jyyTFqIEQXMtmVJIIs3GV6htxUtsDt6/HeffMLiSRHOFMa/hJq9lGcOT8+kjBkoXf/2UWOFvJ3qxuIShrxJ6i5jcKBl6+9cXynZ8iRXnjVP+O0L+V1v60RdTVc9DK5e9XYKG7G0QpDG/gY7TS6yBdOwHpXIlv2VspLQIi1pCJFweNZB50m021/4yJ4X05k7OAwhw8IoimwOFEFfc4zVmZNurL6ncQacjLPUMRZGyjpxhdxLkBTeAau2YpsOscoWtz2QDX44rDpJMC5w0Ohj54F/T7uJ6xCcehP0NTQLneCmnrJGl7iekju5mqkmCAPNEDZO+ecuqscFQUVsERPhZikX9KsIj+Tkux+cDIs9EMBQGSeqDHLzz5rm2MEvM7g4xNFn+epFt0aPVVeO+4OWwrt3tnQRwG+QhiO5eqpklKGOqYPXEfcNitQH1NMRhYUONt6HNpANlpM+qS/eWkPXFOK6wnBt4Xtw+zUT9pn+sqergzXUu4qS5JDX2iCY5WuveZQqPId4H0YzXcuwtpHcVOVabREVaDuON2GzYINVQU3kyo9s8CXtlehbsUIpJ3LbxvDN4X7FGkyiKH2/AdT+tbRK2BuB6f150h7kzdZC+9jx3BxKdUM98+m4JJ/1xwnqpv4VUubjSRmdVs3zFxNPwwweevwByYyc6o9M/TiBjFMN0oqW3gFxAtuIl9hCoa+KBGZpnZ85GRK1YgtgXqkSSlVUjfX6ZEGKrt8R7Khs2dU67WX9JPKa965mtBWB6HSntEK7Xa9HF+Bu7PLBumRcgoSdxQ4QfbZ1srYa1sJ4rEDD9Bc80HW2NKia4P8QypeKI9IgKKPIMEXSugyXEzkxRQP7QxjThuySII6iE0+a8a6dMzEaKkVHx22lJu+HZrlkrlxhlL9RZ57xLU3caPqqDmqi3uI5GUh0MydecYRlQ1gNW4VnG7fGoQpvtVJIUCWClInlT08yBxZuAN2D9VZFrBiZ381qg8s8YIaMqx2vt3D3Af1CQ7Zv+2l7e23vgE6Yf9Ud0qw6vOww9/K/V8+zdjj9XkFi4nZf8CrXhKCKRFGunKuYoew2gOtpimWob0agH+YqaCM5BMgMsJlq/G+88s4VE06atU+eGpCsvqSY3xhWHGBOuhHlN5U4wO2fY5jTw279sTEG2SOEDKDv94miS7X++mdHVtUfddZiYc8UBxv2oIeOL1lvlAqq14DJHa0y08+c/psgUotj7rdvsIEdq/hROGo63aVsqmF+fxKFUtQYhsMoWOr8bA7c+ppxasb3765htGk1fgjTDaJn0ck8VpmBELZeAjlT5G6jXtEOSk+qae827u7KQRT8IVtw3L/1vIikm2umivbhgm0N9z7v29j2+nernUn0G1pweVjl/6/h4uwW6NRbFu4wK58o9PW0XGWwee4m/tmfOTVc0pJUVqxMs1dg8q+c5VyDEe0vO5LtSAo6Fix627cDo/RzxH2WTpbFwtcxaAFchQzKR1Apo3tr685Lk7AaKfd3XcKU6ZTyVsHhdPVS+EirCKhX4byjp+8hqQUe2n+vOnrp0DVQtZPNvFVWFOFH9p9fCFFWDqwGwF+VKiUkU8hp0Mngob3xwcpJ2+Bojt5SJBz1ymX2pO4JCss6GVpFFQ72r0OsX7FVFs2CTw6zlkAG1M4jEjz0WAGGk74Shz39+dtJTIgODKzpIqprKP/TYG22mZ+mghPWGR7GTxVCep6kcP9W86rB9teDG9AbhihvnL5OjS0gSxIKdgHZTnxANyP4l9zdlEerx9kWoQICDen/3/B8KjjN/3LPKv81zOYPMmd6BGaC6kEAdQfGvUYbNrgX3KSkr+rIEnO3fAWFjMO4ylzITEgCbLZxreLBBRnCApxGtRayDviXE1jaBhlFDM4t/YTsCe70J4kSxsfe9mq7G5ojrOEnElsPLYMo16Ra+7csGzBXUydXULZY5U3kWHCH6VjKfzciV/GQI7h1x5QaqOh2q5DZg4oGQ5shbJPU/Qk8q4wy3unR1lY41Wt3d3tstTrmhrtfsOzZuG+2s6Y+TRp94+BrQ/SLy0maNrWQ1STsGEWccmBBPAr6iQKdj8foR3ZrGdJe9QUqsoXWtiZj4WJk0jgk3QcyW7E4WHiY17qzpq2i1U5miFAywtIMrcTcR5R0gd6tbNKLBBfem4RwD9lRlUZ49TReBcC4yUVsJK2Eye7BaKjl9iQT3dqzLPFSwoQ1VUEB6L65HyZ+jghsMniCxZGO+wz9zNHrigUGZ3lw/KxqmtOMjWjnNtnUH20WO1tSkdWw9HyMmKS/N3nxIG8jxGMnrxu0OG25UiVfRSBeHrjgQMLUbrj+A7QsLkU2IhbzM1lMbN1HHqXQVtx0SHUVd7ezhgP9qHpTb0BThK7SVyDvpTxVjPXL3kwxJkd6vLf7lRmQFBjdVhkEMKr7z7IZUV85FWbzHP17ZTUjdfemVXm5yCdN9JrxERxyM3HYJMavaVmjLdaWWYSk1llhv4xU02itDM7SnkeDwRzo7YJMwTlDRBRWoGJQj/QEEtp+qVld4f2G8wl6d8C/38WK4cen5EHa8HvkcYljdtkNUC8G3dc+pxHjEYqzM/8Xh7B9cBKHu2NfWw+o8fLOeHgRo5oKc0j2/PWcfdzGKThNdQREQfnvuUSfp0rKUx/rj9toucC0cPpApzCqh4BwOm5biqe7CVDMktVPAXzGClB0EnWOSreG+OgIEj72cCDXyL/HWQjC51PDzRm7hjk6LLYn6qA6+2wfP/cgk5+eGeSpEbx9ckzwf3kQ1+i63YFQvsOjbMWEFn9AtxQyQJXDYfwNxc0WzNpS8yiYoy/m8UUJG+xw08H+JMRdgzIgx/CffwjySlEHbABWkQuBcPfm6QSsURulK4Md8N2Tx3tJrwLWxd+fngLNZvGgRoKvMwAQCaM/EbcwuuW3n3cTq20hTxVWODwYjaLsw2O+vvmgk962EHZoPUI2B6KGPrXjE7OzGNOZeYz9fjKIXidJxqY2NBuHtlJZm9BirCYF24th6WzLqBqEE44guX3f355tFaXYtqDsT3MIC4zMNz59SvEUrWH7Hktxc0c3fDrV9mfiHp9i/DWAb+nM3fSxSUN6zcHp/K8c3wthA2N825+IvnASyRnfzvBMp2lDuiQNbBoopyBP4g1klabfV9BvISfbb/tXHHiHx6SnRvaW/ZB4BIUaRjnSZsArx6nekqNNiTruc9yWAUTyO3Z1BwA35kbVqI04o6VahJi4ZbwLdRB9FOamdsxXNB3UNcn5ngU7Gi6oyr5x87i71Z2JCfvY6o14nae8SBwHE6sHjcNlpEG7idS7FYWUURvSnhqPJOV6VIQUV5PCjSyausQZUub/ZrCq8Dg9RqdVYLiUnpml0tNn5L+CJ7RHy1vk29WsDKSIhkVVCM5C9LjzZGfBd40+Iq+oZsd7cWTSYSNeh8BEaaZGrxmpkZ15fKaE8o0Zz7jPjhze1Gulnxw7+xtsHJwBfxTrIa0BKXbZhu03tsghh8rQbl5kY9AZXJD2q+23juaBdEoHuuGZyWjMcv4xpKtgRt1sHOdmZnDq+BSh08FP1FuK02yO98k/PkrK14b1d4ncymUqd3O8RUkn8clDFa/PlFucfHWS+IRkYuK6xPHROCIpDo0VnE3GiBonF6zX0/K4MSrCCrBmQxWmi7NUFvXRP/EklGn9mjIUjZD9Ca/CV8vUQWwb93O54ivo/lEYgv6CXK7vSyQH0rFImtOsewCFMLh9siCe9odq1uQEzQaN6BYk2QHHrI4xH2IuhxrZHhlupnOkcVXLSLk+g1YvWK4PzFfs6CHNEaxboMlLqNIk4V4QZ4wdHrgMmiYYlDJlseimPDuDjdRt04IHaRm4zWnQJJTfL1TcLsxEEb05utYRHoDyaWiDiF0NrNi+qjeUlztdJ7/hk4OYDPEbsV4/FMNGT1m5/V5iGr6fHyephIUXT67uri8JhqBhg1+7cgT78BMLesqwPy1b0ZXvWEsb0eeIPgJ4PqDNJSPteJ5VowbHvyKVwU4rbS/BwdfQNG/JeDA7Vv03vTcFioiWOsixG8HUQ9Fk8T3NGK+EJvCygq/vNLWQwgB1Y6nggadSScpHQiBYokPcCT2x/IYTT6ZCIeIEHmq8w3QDCts+GknUN5s5M3zD1cO3NXIdnvP0gMarUr/jt00+v03IraB8AfgOTBBYbPAxDy+mii5eFE8nIaFwnYuEqqlB6o5WIShzfh6oMQmSVbTlE7Agwg2B2/zI4ta4RL3aoMaPRVDEWbW9r5ShspgTkWxia9csQ+L216vdyGoKTRczGVFep6OMRwOUJB2LGjwTJo6L4daKahucmabcI9wbMhpp8JQMc2jWPUA09UgmIjYIGZ2xgI8sENL9eNy17UCtYmwZgvTIwMmRVQlX8z2h1rvKCOdrDK7Cd5tOGmJyJEHSOZAD03oN95NsDjpd32y2pFKupXRoKiuOcktX7oqDwpOZhhIQmNZjotFlw72756cORMuxi5AqA2Ae8V8woBPxrXmUyXjCOmRKTyqFD3at51aVh0u9pXUO6u+yfxQJiGFt3jEUCGuOB/q6H9aJFDwqbPS5j2trGI/2DElD0J7xlG8q+s9VrZSvb177hXmH07Boty302YFNK8DoX4qg+vTiRUgZoVy3q9VKgEdZ95PtBnOctgq87DOJyXMPRj7FglartB1rkpJZWSkgx6iQF8vVLZ4gu6opdxabwfAiClOOqDf78h1QGWDFQnYq2m0PXVtM+gv6wLLDd4bpjgDnU1zLCYP1FVjbRI2f9u5CiGR/0SRQNxbKGWy/vdoFG+Xsp2/tFIoXmgLXl+SoDXRpFrs+3HXB8TrFMscM6I55ihxjDaiLU/yaXD5V+1QG0oc4tHYP68BSdfml2kl5IZjSyKP9Xuj9DeTx2T7DWiStNVN/1wCfdghbOS03dsAHvSIbnM93IAG6fasyxPVhSvqlDMOOOVGzUksmNQw1yCFlAcCjVM0yV1sFI2/OH552qc/cZq00Y6Cqx5EHOQqZrk97LFZv9m3vOXYg3V+gNFItrbWpHUd8aMydAu7dAMTFpfK0h0aE/cTO2U0LEX2cYsWnJ/yf2rGbpYhjfAofBptXiGSGuX/xnPPdYKQzgT/RA4an33v5Ik/sr8OXu9nZUuhnFgBee/rqTOhTzG5aae0gm3NbfGP09tM2G/DtbCQ2tXA8/rPSiwZr5I8a2XNqZCbtEhM0L0VwjWAf/hKxtthSPuRoJbejF8CP+7/LeCNVLVaZVu256sOHTjWh1T6aMbbKBZvtG3/BPko+kjbxamklKVZBtLs7YqJ2be+u+65oLdQ+Af38jXQuI+3ukeC8tEyviVmdX8nNYcJ8fgsitnIJdIvQXjxoumzc0Wc86czWYRufipoB9MYc5YrrB7foBeCe+/lON28fYwNFT8nmhs+dHX5hdVjxzsGjgnTkKFa6/WRfkM0UCGY9IAFe804V4lS3pyfSpu8BkgDPw8CMCjBmYLb9AF+AQA6Rvxl+EOzFXsnCfYsT2HwCr8ckWv3/C2LzpRVPtYPRNhlM+xgLNnBV2kiTzNXWhjx/LcazscqgcsA6vsk1+xerc8nXw6ndRlzcY3JuR08xeIFO1Xf+boReHxrTTDRKH0uQq157QmuCxjoFQ7MaTJj5KmXn8n1YcgL1BICkuioO0JCIzm5j98g7XHvt23Tc75a0c+LI0w1S8HivJ132LdkittrM69JRWVD76v/CaJatuszdso7N41hIO6KJeHueDQmvVhw+ym17YKw16enhdm/kpG+hDUl5DUh07x1CR6ycv/Hjrvo3cuAP9RTw9ZyGeNufDuyF6Fb9FSvZREB8G8IHASpWn8DUcpL8LpjMiOORtEdfskH1GNcogNhxoE55oochIr2V/1RIfmnONeq9haEGouepiF9gy1UGsMQU/4N87KnHiBoN4xwOkPe9JIuPPdfCF+zVnRggce3px+jiRIog9k4Df9qCLNj1MEbljGHepLQmLhvHkA0nDozPtYHrr9Fa+n6ZVhKb7nS35TUG944Jlul6yba0kDyZVgUJwhgPOOdEJsDQxk8d+5kvyyzAB3iEGlA48HlQU1gwQwMeXbLu2OV0SBXARs9u/z8mA4ZOZSq4jyPR37WYWO9EOhEmvvtvcyoqqMK7aQww/u+QIJOcoy4N7tjd7MbG2Q4jebQal5vjv38NAxd1x4nVXl8q0Y+ocYP/e5jYiphEF4fi4qoG0/q5KIa9ittwTjqbgAYxKiDDo9bRrXm+XiT+b2DRhcIXrNxAk6BXHFaoi5P9D526zQbMGMOmUSUom8AnJm4Km5RalcD0iWlSaoVMFVUtot0L746NatRknrTqeNzsnq9hZKyM6GGbkLb2vyiIBQ6NP5zLP7nalItwRnVxEVXAPxpJkj/9z7Sy2TJBur2ICfX2wNjtznO+7jKnB7+yIswS+Z1Pbb71KVKfHvUpUp8m9XtZ/R5Xnw71qVGfBvUpUp8iNaosvGXEs/lxnu9eAu+kok0zpya6mq9tEfn9k/k+fuG7SHuKXMBDsb/xljCQISmXMwdOC/PSUA/oXQwSFyzLiySDlHw+Wl18kIGTOgCW3FsTA+Q9CObxtQdhYduIQDCe+cH9T/xMfx2Im8dokxzutrq5ffTPvdPLj2V03Cz0p37Pdyb8GTveazqMIpt27pDVjW2+2eBQIDjyq74GA4JBeW5uv2/LGfAmaoMz6uMuN3Ih8TM2idqDJWmJnzcrzllbz98Q1Jnd7B9fS2jnvR952vfm+Rd6U+Ynf09WZl5H2xPwjfeLeFQPRkNGP3OhMWarFL5NMbkkVvrk8cmkFzNIWdP2ITSewRPZ+1Cqsw3e9RofQjpRJ+alOL3abV6/PxsPiuCVzXtOI6/4s3k3me1dOve7wo/88LiJSigLCk/UIyROEIxIMsTbPG7c5j0g8ZvQSpZ3XvhG05gvTimRxBdsx+OicY3aUyL2brWHUANn/ZwunW7GfLp91Bvs5BS+q3V2g8zCtLc7QkTlHbY1UWs8Suy3yVdutOeiqOQ9/78CFhNHEV/c3NiNZm3twaMqQR5EXw1QVbYfivXPxiqratc3Y3IBZMLzkrfxNWtKksCt41yjh2vtGp0I0Zdt8c7M/ySSO92vj1Hl4B7Efkeav8w+mDiBOn9qE3MQq+JvUeA4rcPRiJ9tI0DFJCR2mTKIue/fQp0Fcz0yV5NwGJ27h7j6wd3a2hq18f4fM5SwAQ==")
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
