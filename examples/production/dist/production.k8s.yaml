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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bt7Hv65tPsVbTlIot6skPshLHlWU50aksuZbcJEd25BW5krYmuSqXtKy4vp/9/mfwNMBil0vZ7e25t+d3YhELDAaDwcxgMBgsTMssKSfjvDdZ+O6r9+k4OTnpjbN0kiWPkoPTv2e9SVf9Nl/72dmLcXHpPqMgH2VUlo0n16baeTY5uBpR6dOs7Lnarpxq07dxfjkpxtV2++kwK+sa8kfRBuWT4uDMq85lk+vL7ODM1LxISw3E1bw01bruqxxJrxgOi9F/HaJFp3d6JxkW/cXk0Q/J2XTUm+TFCFXG2T+m+TjrLCYfv0qSyfia/02ScTaZjkfUIvnnP5POyp2kd3pcGSOgLh6vvHmz2OlQzUfJxyT7cFmMJ+Vm8vFT8mmxq3+qvvm/pug79PMp6aWT3kXSyVT/wOBiXFxxt48SdIq5Q62vPrkRXV5T70TdzqS4k5yNiyGqfehll5M7SR+TwiMkYPlZ0qHPyTffJESk4oxrJ48ePUoWCqbgAg2u8s2QZ8EgdVaMk84gmyTvsusEVat0oMaLi1xZdXxLzli3lw4GjC4ALBI+BOgW+lKIm4aJY1JT+w5Iis42E8wQzRz6OUbxG4x5NB1m4/R0kG0mtzo0ctAk5F5GTHW7SGOlal3XEjOkCGwnfFJ856g9KXYOnxOlMR93krzcL/rZc/z/nWSSjtERo9RRf6MazdqtR8loOhgkj+1q7EguJ0jAhLjjjpzODjBYXk52z8AAWZIPiUOyMbpM8lEyQpcJePkyneSn+SCfXFNXWYJZmVxQlRJVJkk6SoCuAnSWY3CTi3SSYBaS0ywbAcDoPRZH1scYkzTZNmuDq07LfHSO0ifpaTZYUjBMjwRpnI5KcMEw6eTdrJssnJxkJSgxHWQL3AP1z72UoArIc6H+VIAWMKfpdABuQ880Ptv3AsYBGGZJLDCnVYfbJW621Kd5vKUXJv3bdcgw2S0H8bzccd0TL71PB1MwDE+o5KDJeErcgJnRzdAlKn21CAb5CmMgpE4UtuXyddGbFEv/mGbTbDkf9bMP3b+XzDJampxwhROuwExpBFGH1tPCTFgLHU2QNZYYqLdmlqIv9amE+iXSoKPeIC1LXZEov6yGq+qpglH2YWJ+gyMAaYr+xx2uaDpRgigvu1wKwB4Y/Y0g0aci7ycr5hutJPzXYfZXTYMQteTo4OnBZvIKo7kc5+9Ja6kqZ3k26JfJFXGQmgriTBogCJOsrhEvaBB/OLnI0r4bHQomaT7wCsr8d4u4HG9lqL1BlqLYH0gCHuGpqdKHgSlexZLPrhhFXc1RikQhg2dUZXvdLWNsaEnQXFtZo/LxU5INQLsqPOpnTlA+IZhkt2+HhOiDtYkQVRr0puNxNiL8HQY+BW7pKv74lcStx0OPxP1gMgVcyNguLblSLcd1j4qDw7HouQ5ZwPTos3RAu/hHwoI0dtgTKQb65nVmVI1tGbb69vjwenhaDLo5lEAKdn3jtSdN3Ez0qwsS6p0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhF4uDfJhPomLz8sT/jhLdIYw5habRjhFxLaRBFTtco+6uctWZDFSZOnBjtF2luXyTmd/OjzNxt283B1NsvNs7NeHvhK/2dbaHcECh4Zjo0h+/CFZgZ0gGZTsQpIzRzDXdsZjyLCFnQ+XMOKg0d+Kpm9Jy55mUOZQb8BGGXarMA/6yfRyoSLh1CI2uop6YLI4UUjslsIgfJ9tF1PmDMvmWggq6aUsNIeyaCMXKJGKe+vyoqGBevypvllx4/AQvOf3P56O0H1aXo96sHhHdzCfZTF4DzOt2+1ChZT1iDk5Z4FlJWwFGo4GqOzOUcfA8jDSPXVUK/HB7SR0n1cpGFpVk1Jc2f+uphOCRFWhj/wha7VEaLYYsCKpUWUgV/cUa6ZDhip2ELH2YiQeHapDgqk1zMusayghWqq5lqzzvcfjYPkmRmhkBUmpT+JLQKfzbKQkqKGUJBDxuka/QzNI+AejNDSLEsn2af+K7atzbI8sGjBBY2yI/YAYmdjviDpuuGSbqv9dZqM+zKNmGI7GMRCsC3nF+wC0oVyddjMtgcEUTEmFNFrpWUqo8lr9oWVugwZJr8q7y4PxNFQeKJqlOETTuXRGFU2zVe4QeR376sESg+2Np9tp7yJTNbxRWzeEX8dCUXZpepn2aMv3iA2J5J9O+vL3YUoOkeVvkz+fnLx49XLn5CT5dtn3//BCtxPBrQY5FoeS9k+L6engei8fvcv6eyg2U6qm0KAmfC1qs2tHzlt6gzJNhLaJDXa8XTedk0BQ39U+edGQyjeruC3IDxmFyiEPURkZLh4xI4hiAxogeofY+gbY6l29lE8GCbU7sqIgNMvZMPAmclH1dQkx7EnLWE094LMUQF1NsemQk8cbEDvIwEI1Q6tY/16PTk+bBdw8E7RrnjUL1FhOA8PxeZy4sTss3mdHxbNxMZrIvuoBMwUl5PqJ5Q4u4ROwA2ia2n4Gk4fcJ5puPNWSLwKqhZulcHlXV5g//LN8XE70Fp5w8VdqGvmm+gnhCtoIYtbT3m5OBQKKPQzneZiMM4Lq80ENiICg1VFWWVCO0/vK1L8cZ+8D6ugvZussvlQWYTsQPpaROhZEFfu6wXkM0TBf4M16Thak8UglJ8HWifCznD1Tr7IN0Cvahz0bcQX2Zjw2g0G8jaeeU7Ns1VTUiWX6KH0qPqQQM0feGsQC1mTwdXhxr3V4hUzkQ5opO3wB78sQcqg/Ij+3t2Qr+kmrnspKkB49X8w0WV/0n9D8orJW9pdu7Ayw5r26hmsquw/TMY3RnOMs4KfZ49JX2KrjawIGJ6KoJYpl7d74GidasqIqkXWUfSmsTekqgMHVh88kh8JmdYWaVGM1W9eV7MReDNOemkyFBrmjewVZ8xUzUuGgjbmfqN1CeZGu3bsPjzZZX93pZZ/MPANoYTo521hY7Pbz8wzaxsKVusPhkZYXtmVLFKiJQeHzeuev2cuz3vrDjfsdzN0OF/QPGVgFjbACxM/lIO1lneXjW3/qLH77ZhkIWEmEo7CK023hjwvJ7aTX7V2k420A2pp0Vha7k0LB66zepx+vLrFx206xLazs8Zrwf4aFQ2SooO2PUv169XIXxyCXxQjswo28DoiXftrZerrz8vDk6OBk98f9g5c7dL6oAS+k08lFMc5/xxkJDurU+YXZ1C1g7zuC+R/58mEpHf4+WsJ5Ti9byvvhZ6y88VKKPdok/IJ1R+eFQSkkSZmfj7L+Er5jOZRhBZwbnWe6MCrfXtLmvpwcEpTxGnbh/BOnrW4hBcpEnVbqiurA0ixkV0qc0r1Mx5hCXWZnkkhL3tJsTBs4/bXrSvTWCWcRwKlD53RhHfjxPn7CKddFUU5epGojqE130O993lNHVFrtnmOY7N7T9iT8PT+hocGrS1BGOESlNrKMfuseu9RA/qbv/obOjVz/5X0V1CTHrvhF579UQ5+RbbtPjve9kTmSibFaSuAwnH4vaMFtkSMiiKa6wGu5qlpOy6UM+nZp1YKwitqiQHOeDeGPx5QHyC2UYELZ8pbpc5hhxfRpIkzJadG/dkfPQT2AenFweOTD8uYDkGwBT4iQNl5FwWUNc20migQs8UewNTTVSf05pIOebgPrTRJwsnbM8LFUsRjRaGRhlTC26qNGvvRmPi9JyNJ5bz75kT361ZkkaUjGQo4DYjE7Zh6oyo+7biIYACyVcfqT6vWo2D0fFWPJmtHPwHNeN0kAZ9QbTNkMrOlHf5+nIzUpvhSU+zgjLqSF7TMbyTOuRlLIMNMCFDAXdpY7x7+97r75uHrn/vqnxdfdzuNNXbKiSxYfp8P092IEC+t1FxPRwX9Hi4+/XvZFphR2qj/0c/xmsVsOMJWd1TuJsXEUi3krWy1ZHPCHS54/pEVZLjiGk13ZvyEzEL4gVXKkEyz/dRu14oEiwaQ+u2XlN46JnspOkiNhiBw5H4Pgn++TNfxz+7bvuybcln8r15eWuxOyglxX+RvvXCeCh6yrieso22JY9L9TMNq7Ga5Z30axIL2dXy1j5uUhVO4ge2lEe2TvSkQ4JtxgFJb904U3XT6pQxSMFAKLyQ8gpVWQRlfQZLoJsa4w53GymB8v9AbFtI9jLpgt6GpQ0n/HxXSS3eO+83TI/6ioGt5AMEoIOGlCqR0hnMSu38Bb/adloiQdqj7GckXgyUKXJLcgArYG09N+AUVn23qCk1QdNVaqkEJXRJWASA4SKQdG5zZ6tCufFr7moVkjhtEHywroG4sjMmq1zyT760U6uXBr1uwUVUNpucCcqjPK7qhdnFz31gYBdji8GAsXtOy8T713uTXAmn/j39mqi0RuCGsJtIVVWIyOinfZSCphhnC88MvS1vD3pcMMJ1zkTOVqC7RAGwFF+vSneZ314i2vExz9sr39phYNWwP9b9y/uyJiFvQRrKv7FCzsg1JGIYonOWv8SHUHj4RkHRqqrqEBzg6o4AhApYHjtdganGNnM7kYcrOFrZ8P7y799Hxre+nwpy3acdY0c6ZrnORprwei/yW73u0T6y/bxeYq6U1gHWK8FPpa3btO1A5IF4sdY/QowDBuv9gvJghay8+udUue45jRVNUs0oCVZujxwjZkIMayREECwND7hl0hf6NF7E+2tSIrAEg5X15CB/E+c/nD0tXV1RIFAi5hg6U2sv3vEtpM47DlEXb+SxueJmqH7V42Op9c1OGLfvjrDIwtkEfJk+nZGcIwTq8nmSr1cKicUDeuTh+nmhXu1eE99lJp6kxUnRrsP1dkzBIaQUeGWIfKeRPF3NBdO3iaMa8AhP1C7iEp2tXMs1UKtXuRfXBBKNaO86FqoeF2FgY3kkghRqGomg+WxCSQY5XBtpJlztLS50hmc7QlXTauflDLc+xEfcO1ipkEUb0lpmSLU3v2HFJqc9+69iaxvaqV8jKF9SFoRkC4qEFOer1GiWegEa2U9KwGbnpQEEpM2yN1zADplcLUlWaJjMjz/CezSC54YBblDYdK8vm+qNjAEdOvbnTwaS9tHg1F6Ifce3O9yNbTNpRBPeGaoT/h+Nw9PDA6ULhWN18vvfnn6+7r/sf1T+RgxeYyYrNUtFbYh/dbb2xwxWFpte4symsw13zE50KC9RZvF9YxfIiEzYZ/7FzbkWO9xr6OLZ0qdkziDJZHEVtkLoPFhfMseEaKAxwYKUEDXpJ+Zb1Kdb033b8X+ahD8rslgSyM+m2R5mw5H8AMIXE4OMGw8ek4ogXxa7JlSKOWB104ELsmqQ014gD7juDjH7Xtwh+Hqgb+El5P3z2qQg6AW8cg5cnHW7KlXNfcF6kiPqyhmY/OcHQwYm1pXA0gPQLpVxZ19XBsZTNOb2Mr6vuDVm0sSRbouI0vR2Fy5XKvEAd2nyWOT8q6Za26EhUNjszMRwXxEk2YtBRmcptoe9MFueAWRVVEBN+alqCzf3rpqBjBdnaV9KCCVfUaV61aeht8iF9M23OYM6oBbGSDTF/0Jrxu+yy373E9xtUUfLID4ZIdpgNEtBGM0L1BV8OU44hcw/1oHWvmGt+5t7VSx4TUzsA4xDH+RYbI7CZgOD2kKIS/pYOD0cAOtlqLLFo6Bm0+o9BG+GwzyoAj2rzaP8Rx387TpRdbv+4dbD0NnZH1CjcOr96ZKWrNsuqr1nO4S+Aqc1j+8jSCWSO0i7DCpr2sz7Ryx3I47y51fXRCNTp2BeBOo75hGG6Yb3GpFgGoJo1+/DyuHuNSA7Jab22Nx+k1aM3/aq8JxYKR2879gvPNYxz5jXy0m+K37DyGEk4ccbzofhMx9FabifEiz6AwSDsKUJI8knKwbeDuhIkDs3cHYtpRK04of7gSkhp16LuuIta9nIILKB4FRgvbFFXqRuB6zurq5SYiVdCGYvP0YbqAXT9gL2hmHvz9cEo/rDmMRA9cR0reRTpRgv+b+HowkpjF4LJ3oKECjYToXBRyW//lTPfXyx/X7iibHWAcbtUmJZw8kw7VqiwrJf0vCe8qw/hiHMKO6ynx1+16qJuO/UDMQLLd8gFCdCiATIoqPGriVARooXrXIt+LseBPgjS3mSywZ4O5VSgSD1T5VhGhZvLtaiYI3nKmUzI14d4siKkmGWFn282OMvr1b79hRKk1ssIf156FfBDYZc408kS4PoclIf7jzpEwknQXrsBwfGgrGZvF7j5oZcHmCerVblGMnrqx1YQrzrhIZ/ystfuRWRZM3Wlw/VFxpY05qK49xPaOnxXeliaBFtR40UHvZa1YN3OLYuzv94orE9hkDTaWpVaTIGWB6tVBxOLxtbOJaoqNGKoUtSknAnFMJYRJfNZxwuyBjFHCVRW4sWy3mKUwxCKIpbSavk9O6Z/H8C9A+65W4rjaGtqNXOMs7WCqtLntMV7c3RQ09CezlvSaNLSQON5DFay+cZFsiGMb50Ppx3ldWpEnKDrvWvJW6X8mVSqj+6719irY1rXcSgYejFCO8j48kHV6o+12o96GO5B0VmbPwr8axVUv7bIRBQGjLXkfcDnQBiLr4cmLatYRtUnNutg5n2xtb+8cHp78ZefXk92ntNarH9zoAkeHg3K4s/1y50i0kZD0xwCSOwWRYA4Pdw/2IWf+srPv3wSceZptDqnrKSW9x55HmXTishchtnz828rSw62l/06Xfv/uzvLjzT9/8+j216+XTrq3/ve3iFD9wx/f6IgQAuBZ07oXGx2qNTz9peqGatuGN+9+0ArfBjMsPF6AgDcbdhnobbdbaERBDhID75xceVR0DCUDVx5b0/h2sioNIY29qAhnqq4b9807D4KIa1WAApNivgl1/v12Mzqfn8Nz/+l9a8TsEyfs2Brb+wD6rMd+CZYcowWR/riya1LA9Jyof3ByrDfCvnDguHqPOhiLTy1RMTwzag7AFfca2wTuMnR7n7DhLmeZflge5Kf0b3ifAEWzrhP4rdtcKHC6BG3c8AgAT7jn1Fct7yQFEhVVlQ7R4nDrF4ROoZlXt3IlmcDbqujB/h1UgO7JUuRiogrqb1lBBRzZOvKnrPZ865eTJ6+ePdt5ebK3s//j0U+oe/9u8m2yurLG12rNWjjlw3L2JzhtRNSmKHChoMrz4eBp1hvIMkRT8c0Yryw9p5xQsqiPvAoUTyCKSO/s4oZ2WNWUP4HNL8uJpSZeSToBrU/D9qoUbpipV9yDZz31RsPJy6yilZTb+dvO/hHlDBP0oIGGaJImwjLUOWUo2D6gFgT4IMVl5+BThBoRcuPu+AikLJEDxytXA0RsW6SyB3JQwDXvl1G1CiWqBdSyUppRygl/RvryJ/jPnzFN4aB7CiAucW3SHz716L6Ek2IvC8TXWRhiwx5I5M0C6UY9uitgmwXeq9YrWO7ylfqgqmtaR4jDEboSr4JPSuhMruTpSC7p/oMVpfqbkpY5F62rM4ajATf/OQ1c9atas9sXWe/di6LM9Zl4dNlXG5sbOZXLkKYCho5v9N8gJk5U6A5oK9nDVlIMxi8n303sA3F1FeagAA/Q1rQWHiIdxQ6WIybFVZ0IDan5MP2ww6LD5C5p+AiE761q5VgL5yny1SlLp/Yj4FgJK8keQ0OVGqCRqSZqBb5e13U2OkpV9geqM0d0uwPCa4/YzC94WSCjmyss0ytdEtxFF2jKUZGwqOUvtcTIuX5L/VmtMiqU+OBKek2GDGXqRAaFpc/nr4fdJzs/7u7XocCThvwcwXT6H6uNoR52j3Z3SEXUwHsc0J5W5i/P905MS8ozV61hv1a7VFKf7t4GvKB8iA73D8PByDuKFjQVDiTd6xhzui/7c3IuBDxFJpQCuYa2jP5hHQuQ8OOo5A3xXhvbJhUGcAhYzsJdNSnlJOBLU0y+04Az5QA8GHE8LSjXwwBJXOTCKAbTIX0Xq9Shm+EUzvQHJ0sxUgox6t+/5c2CxMf7II3QwsfaqsRnXmYw3x39zO2KSJ5LrzUnSMiuKOsqqT9AiZxKUQUx1KaRkEMyMg4qbhgF3+sNGNq7Y4FwdTShjoogxWsnhzJPlZ8+jyGfNmBuqYewhd47pbB1oKjR2sFhJCT81oBUEUnK57QbRAkv2orCvQMLOzi9o9a9yZQvYwvm8S+T3Enos7bGuyroVV0wGUQumPBNZESnWvY81i1xaeSNbk0CU3SnEwWg0Q9iPOGJSnmVc0ZaB656aMbq2Bn/m8FnMoSgQ44ogVXVCqq9ouIgK+OzCpbWGF+Cl+tMW6pumdLvSH/e98DqaoGTNmdbImWMX6cgQlVV0UhG37XGSzv7IhhxdjiHznNsodV0EssQY1DaXWzT4c4jT4OY6uCYs0awSH62i8EWgpFxO6LOdqY9a3x/uuTgtrV4h3w65lvM9Ys9Zp3X3u2abzlGFmEwleG1K4vW2QAyrAGtprUkdZziaz5EDI5Jb7hsmhZM3E7QPNwahzarpHF9hES12zhP88l0bmD5iE9Qf+Odo+Rct0e9Qng+0qHxP2uumBL6DVFeA1Md80WNYe+8I9olT3wtaHlawliFBr6AxCxWC8ljwJACoQ+L1ofvbPIzHVq/lM2gAQsPJYgr8Ju51OfCASfaR5GN2yCqzWJjW28ACqWfxynnUXc+n+rR5/vYMRMlnqHrrOwRofNLWwKXSDUpoBNAwlXXzqsYqVsr3vrwLI+HMFnVVHIAHB0E0uql5OU7I0/XcwwBPhlbAYcBnthxNfiOKYa3du8eDZaL9M3dtXt3Q+vA5Nmgu0Cr95EfvC5Yogr+bhX8vWbwp3XgffkUjHPd9mO6Xn8Ydr268cAWremih6vRJagSntTJxqDvgF4hEe7zRViJiCvQaNx36K/rKl9sDiq9C3x0965A935//YZz1IKAugIzL/l/uCL2zl62r4iXsHmN1XoJtSBp8hI2rEiJuKrWpbtz16FMVQmb7TlDG/ejlfL8aAHcjuIWtD1mTvvRr2x0mZiTOBZdipDykvT5JMB1Dd7esoCT460Hp3Wek6QiK44PUvmVYbR6ah/fDbS4/qz0rY5LqxW9r0o2VuoIhVCNG/SVQDzJ63VnSFHzcPTTyd17mebVZmOtIa58bcQO+tiC8rbGnlZXx+ESMCLAQsgqbUm1nCmskrdhI0iOJUrMWtJgq9uPKF4UNVytamL8wy9y2WuQTFqEIYWbDn+E4SMN/ldEIZ/l51P9nT1AUtZIXq1oTruaPWPRd5CFFeTEiucEoqlzLfyGrLgRHAyvWla109ugySNM7s+5tuH1zVjKwpxOOup6jd+ML6Gk/k6wzRLytZ4K/zFNqq4LcQbRxm4JnRi3qonKmjAlUD6TGc1Tq5o8eSawNX/WkkdLdNqw4bSUSsIUaFEV58GAbKF/NQk+avGEZ26UIhSs3MRHvCsI+afCOCqdliGV9/yPeDhI801e1lYMaqjOojwohyoq4+oFLV9JpODCQxN/q5ABSnCh5inSicYQTxEVPSR9w60jiJMKa1kgcdbSHKF2XK6uz11q28fqTe+y4zVj9mqkGzYhXWBfaBd4HQW7+EjWlEaeCcyA3sV09C5kGS7k9wroD23bRva9CnkFok5OtJpX6Nl0sM29fsbEOigtZlZUnjW1NVXF3NawcXsGtgLhP5tbyYPyGbznpxFi0wBvVgx8QtVYs6wU4mYKGFWadyZEjqw62rTj+nFomEZtnVrrjQ8x8BwAPUExPoexgsNYs+HjbSM2Lsf2C4c+bybqmo3aHqhnGGyNYHYINN/OUCF19CZcaKJpW1qDI0PUe54gsJYrqicyEerBNoIkp6EyizT07adbR1sc07782+tj/vX6+OvlXNZ5erB99OuLHV1L/wrq0PHo/tbzncMXW9uU6XLhYjK53FxeRsKR7tV6txifL6PK8urDhxvLLlQkgLB/OAvG2srKyjIfkrrATV56fBLKL/jh66aPzh0qG+FNv7ALjxKE1SGF69AojzdPVBTo6+nKyvbKEv3z9D7/d4N/POMfz/jH2rNn+O/6A662/uAp//cZfqw+oy/AeRs/8A++rK1wtbXVDfqyvcI/nu3gx/rKyip+PH1AbZ495C/Pnm7Tj6fP+MezZ0/fLIcoU6TVfzLG1OmTB9QBf19Zv88drFNvayt3V5CXYMkflYqpcFPxh/8Rc6GwtrPxn4r0fNNhnTJ5+fMFlBCv2mhiXgRCkU2J/6NnktQP3EqQv+Bsdb/+l/O0Vvv6K4UbNHTzp4U/CVB/agKlYhZgdjdh/QNjFoyxASgOzeBhwM2A7AMiZiNw+ZMKFG8AhFcXZ0LCniGoE4sjJ8lnj4o5DPVo60gmHE4SjqTBrvb2bbcFRxwvDtV4a0TJlvAiJe2Ahun4HT1OiVfINDV8ICc//7R7pCRoPbxI46OdX46qDdSLMgMoeZiBXl0VbvNrtck36fCS38Mqp70L86AgHDsvdoDb1l+2qi2+d569H6EZnu5s70Uq3Xqyt/Xyx2rVk7++OjjaeVrbAkePRbJwmo7tN60jYy30p7BqQx+6Bu4qLJ8OUnONzrV8etSm2UJyTC8fxVq375uALGC0ttL2wfPnmKYT8NvLo939H2Mw6D1Sr3a0UqUWpv9pHcSlhLBJom3iA7FNRBsydmJ1lRl0nJQFXZ4EN/tNahF7E613shap6aq+eHmwfbK7fxijyuOLvFrv5MnB08iioMr0OuvYLTjXpJaU1GiBWyEVpb+SjrZiDWCLF4IgpubJ4d7W4U+19ZNlW7h1dPRy90mkZhpUYTstVo+WW6zuyeHWz0o21bVKTsJ2f9vae1Vb/VG0dv1qUY08QeA13N47OJzR0ARPBy1f7c/otLZPJUNP/hppSQRBu0cL31B433c1XWsArxoAcHvH+zTKGu5ZdpNsqzVO23KKP35wInn75e6L2EpR4QU/eBJOVZa8X9fE6gfvroeM+Kwklm8RrOs9Fje8RLDONyJq/hyefxgergChQMnC96KAqLpJto4rShHmiFp/MnPlXIkyAPU/DVlXtLUzyM9xnffhhihLewgppcJ1UdjLxz0quyvKzsfpe64oIji2yKlGZQ9E2STH5Q0qvCcKp7QvXH143xVtIx9FzoUPXeHOEcTY2opAEMdJjODayqooVAiurQhcdjSCMNRFIfcLC9sV7VqAAr9dA1AguGsBCjLsaoBiwPt6wGsrYiAHppdVgfaB7mVVoH1gelkVaB+UlJqACgU+B6afVTGaA4XPqkDx6KeDl7A119ZEL68sOoK0rww6Au9XFh0xwleqkzWB4a8G4JoYX2oLBWnxyhf3siaGkmbMiWvrAmJqel4TY0kVg62tCRRxJ0jRYU2gmGoUxfBwYZYZbG1doJgZFNcFETON4rroOTPorAsywiBByV2Bdab6XRcDzm0XAr/cdCEQzG0XgjS5BigGjL2tGvBdMZDC9HJXDKTQvdwVAylML3fFQArDYHcFPoXtR4ymUPjcFSiWv6vZWxM9U4JJ3ClGHIormxoU7wmCTTWK98RYphZFMeqp6viewPraAhQ9X+t6AudecYlr0qv3BTRs4FDyQGA3Oi0haFfvC9xyhHaSRLovcOvBtUBFAo1L3BlBKNzqfYGFepeVCkUX16pEYHY6fg+dTYWSnlAHVCTYRYnL+3Jyxv0zGoFAd5BC7lOZQBe7WioR2JYXRIsHAlekkCMUHgi8+oo8AqlLBLYNCf0HAq1yermKog3REkUwsVcfCFRRtE5Fcs1qLbMh0B/mvTGhvyHQh/M4pSKB/zDv93lQG5LcWndsSEYf93HMt7ohBjHWFNoQYzjDdYbVu1QoUOZCGseGQJoK16nmQ8kjfFWXCgXalGMT2nZtVZI0f5+r1SQ6P1AqeF2KgUIJw3W55A97KSx3FEr2L22hoMSvzCrrcurORgVY5a5UjmrRPZA6Ri/2B1K+bQ0uL0D/h1LDPMGdMyoSlP4xHQ65TAz3aTZQ9QQiO5dlPiCMH0pt8t8aoFTyqkQQ4OhC1ZI6Z7dQRYLwf4HbnsvEIPbS4WmfC8Uonk+pQIxhnwvEAH7JqUDqW2ZQwl4qmhdcTeD+8gIc9lAqKFzrZvJIvXOUUn+S1q8scaQqenFB8KUi2lYlAtMXJZd4qGbn3KPUiHoupTA/VUSVwvxcz6XkUty0V/XEMDOLrhTSvyuAUsDrErk69FxKXs7VXEpOfqfnUqqQgZlLKd6HRMp7YgwjLhAD+EAEuifXmJ3LewL7S6omFcCY51KKf1jwwxSr6aFUAFxIZVIB8gRL6T+1FJMa4JKnU4r/nioR6KMhlXj4qwmWKo3JWl5D5j2UMpq6hWZ/KCXyZf4eJVKqZiPSfhueiZ8NdZlAlzwwXOrZ379fjf7OZaL171eqSDQejIEciqREHqgigfCoz6bIhmcqD22hQHpQsjhHoYRoC6WiOjWFggqDvi6UQmVsC0Xvp7ZQ9N5Pz88zKE6UimE/daVyoWFXx2UC0YtsMMiZlNLsRQDckFTZhmdWXiL9EIQzCgUCL2yh4LtBqXQcSqW5Y0vl0izoUh4XigFAy5Xcv1wI2ZRU88a65Od8iMftUHhXsvNVlmdjGtRdaXNga0sg70qthGuEpG827ko2TAfZGbPwxj3JX7j5TyS9J/eaU1MmBj82ZQLNvikTWOKJBVUml51ufF+K7gHOlqlMSpepKRP8NTZlgr36pkzAu9BlkraIkcQBMUofyOUDywdWBcpEz9kHhBZyoeg6G15OYNGhUG4REMMH+bDxQK6hHCkWuExQEfahLhRkHEHcoERKqXEBCxdlog9c1qAiuU4QeTaF3YNCuUqLK7w7xKWSYjiZgAmy8cBjfgSAcplAJkdQImMolSBeQuQiuYckG3zjgbf9IVo/kJsfvDLNRXJzMFVFcs9FJj6KBLrslYXtt/FAskKZMwnkqkA0IKMmDWySytyJ5H9eeRvSOUGXPCCXUShZX1UTPfCi25ByFRnXqUgSCDY3F4laI1NNDmB6ytCk/YmmqkzMdUHmPxVKBQ3WYTMXpZJV1PrfkKqpZIt946E3MNwwI6739NrYFspFeIZ8BjSVD+VuZ+xKPUlB5MdxqyijdzO5zGPK31nJSpJdQiBhONCLcj4HSGfPhYIbkO0POXG4VODZx9tYXLi+UvEIylyD3vX0mblk+Tjb3KzRrYLUt3wNhzNoqABDnTIUwb6nGc55H1NUCuU6wqtew239VmsHV6WR80uEbYfwqU+bwEHcwDE3+yjg3x1vSpRt4bH4iy/x2SgjGzesR8aVKgfd/j1wvFk3QjR/GHlprgvyZw5R8ktU9GTtuS+lmuPcMlnfhsvyyzaVW8vqWUDz8g79a58FfLz52z9fl4smOPV1+e0j/H/n+E94XwUvBOKf24uvV5fl5WoTps5gH6t/6V7IjAsZNqWrQZaS9rio2PBmRjy211zDqAk6li/tEt94uS7FWxa/IaICGdr4oWDxjkUFZwNIH55TkHIPGQzMCDipuDcB3pVNigznwGZqw499xygQApVp9jUE1UcDhACJICLOokDv0ZrK8XuE3p2R4AqTRYMf5ZucreLZ5xgQN2JbEZePqPPIF+9eUGUivQYGgdrZQsR9Tm8n/KJSVOmkS3Zt2OUYi4C+FaQlIVJVUuUw/Sh8mcZC4bj8ECpf+kNoWJQadRegwznD5MbWM/cSPFclJ8M25/ypPreG6Ee41cdYDf0ZnhHsBLmQFeG8wgWca2mA6jUeSyWKlqzgh3x2Sb9Atg/YbVp02MlVgZk+gBB5/z1ugUnsmmpMGvvXjilzHD1uFmcGmzBE5zZYbLx+7cv6AHLDPfQQYlUzWARIQ+JPXAezl8Mp84m7Mm0xrcl8YgdSSVCicpo1AYogI54TCMdl8WT86FdIXUrZQllpkQcWX/XQdJ5aH32V30eLPL96Uz5bJ85Qs162+/kR/ADjttftG1LKIASKHmJ+Pdrjvapkak4pw9mvtzmbjP9VZ5hR32H0BF+jaWfMhZMdHpR3iy7MxuQSDUbS1UTv4dm8lFyvlqBn4PeBQsCChJldYrMtKRPQ3dSoR9j/DdHrBlptPLkYF1d+kwbt3o8tPi+Xgc54ReK1mhpLyiEhPB1BXyEdNifWosBieNbwOn2cj1SqKtIkOlmVsAarH0XoXF09inwL+dHPB/JqpF7zB3bhhc5Wy2BW7jqbUsw3Kqos53fukjdw9Lmt6etn99u/ItuSVWOTFWFVcTXKJPtjZY+HOkA4NmluGQBtUg0q5nTsi1CdPnb2SH8+KQRO8bnw2YXqNs5vdWnUqkcghARydUshsIzoeQGb7I3MT7FCdclxJZvfGynZde5E7HBo5ycz3NmG9MPcnlhKcAvdJX3z4aBiAISD98ku2wzRwoUIk3kMm92Pn+R1iBYJ1KgrlT1NI48fTRnLXLI2ew9E5mGKpkLx031yl/UWxD9olB36jxhZuPmjLDZUxSWF3pTspbJHpwM9kZTYZoVuqvDbTCjjXR011y+DVBrjKamznHLzGigi87rOT1WAw2WF1SBxncWdZBlb1Lw94CkIbGrbm/4qL7eYfuIJakw6cw0CeX24en1SMNyptonqOjQRiiB31L3eymMsFu2TE75Cc3ISoB6/L85M5djS9BHeLUKPN78PXf1ucgiob3VXpavP7wTYHisOQeY/QrCFoFFNWwuaWII+l+9XLHtXOEP0+NJUT4m78uQnl1MKKIIDyCDnrBFL+zFQBS3Gw+kRK6nA6reVLWQYL3e6YKdkRxWJyK1Jf5WP6PE4/B3WsKt8BNLjz/CKooFQt7J1WjoFxWyopXEjaUJK2LuaVc1sULeXrd3P8p6WL31pVIdT+F5OM7jLECRDCpqscP9+GpvoKleZb6QLZINOwjQH7laoP3YQaMbo5RW0Lzh+uuA2gwLe5bcvRoNwBHH1HmaU+FLGhDD4jJ4HmZ2mj+XOcBaBHwkrWs1KgKFBHPPkkyiNUK9dNr6I2cFpMS0Z5CKP9OLnevC0nyBk2LQWXLMi+ZLga0wpkSE9mDrfOBQdVZVuWC3kZk9f1liALWV7RVnqvM5uUGU2ONvGpiriLW8h9puXUo1i0JaznwaEWLZZIXCVJo3AFfDWPe0O9QqwgHh9+jrPLkvdLe3GDYhK5tJawVcj9rARVgLO3ifW8k+Js/86PNgXb22ElPGAhVfq3SijZJLL98vJMSnDlAbRwogVh/4SUk2e8pkq1QO+y8jLiXXbGJHiPyI6DYUvq0oIBINdqrni0t1wir25WP8GYzyRZ+3erD6np74iza8kVVojw6ePjrlOTbuu995WyHxluaI+y41QZDMm93cVq6xm9xXhsvgurLomVT3FrtJao2NY/EfMSd0ydamcwwnnQVQ0d2VXY/giLGVcw0Jg6nOCj4owOmkVqL/MUY22rm5F5MdNTaf5pAh/8oVHRXwg/EJLj9ik+pZEvULV/oEA9kyV6TeYYWjE/BuRFO7YNuXlodNiKve/+x1J0G8fHPCdiKHOQ8pgqEr1foKwmqXERNbFmhZBHtSIF5tzJ5Nvqc89mLzJcT+d1zmbYKIk4j/13m+Qwp5PF8kmFENtrkqZvulZTfvOYbObSR77eKjxbrzG3Aj26vaJBp/sLGK803f9FrbK9Vt9EDZ8sUHdupv5HHC1ITm+Z7GuchOGmXirfs24K+mGW/dW66bmmLCFd9YYJHUnum7+f87yMXz+FH2nwBNr41HdKC3MmR8dZX2//IMn72cTv52zQud7rjBZOCHqPfgZHKS4UaErt6MGCPar/ihmTXxb/qyO1me+f23ua23kB7ajsW5Cn3ncbx8IgCZ3nIPRzufvo6mYunCta3r25Z1uFbxEwOYu3jKA4Ks5grPHXJbZfV4nokUVF5JPIJNqZ7K0VN1OKViBpT7xDDrOkkbVXJiIHkLDnmUexKMSsfJIQF065An5+luIi1cjDtfQaJDaBiK+qye2TayRIK2W5OcIlupirvCYjTpsXCp69ss15Hz4IQn4v/bsydf+4RPnjUdnzCax2rVqn2C8WVqa6Qtxr8A1TtmX3YNWfBKcSFJvTGkx1DvXbrwb5e2XcCpcBjusJvp4G1axQVUb0lHrnWe4ynRu7ujDWr5VW88dvlURNUDmNjVmLbOKKcLV1QtndQ/kqOxVlYfN/KWnyva2OY8q/ekbin5lnHNVCvSr+GLAkt9sKLACHqgLP0CgUnmWqRLU39ueCzyqR6N3DNVMLX9gmkg9hAJtTZDZUlnSfwhMoGpNpDRUpwkVYynoUD/VGz7PA0qbmdwdTTRwvGt0v1pPzQj+cAlKg2pRXRXHY7UlHvJ9pQY8/GqxdRqiYWPLflu5vewFCCsy5+V+uo98F4hgo2gk7jbY7JB802BVFT5Y13/+kKyurt7F/3MASV4iXpXivBhiC4W8O+JAV1y3Q+gl7AOzonzjwOQ2/saPpmSUoHC/azoll1H3kJUv8Pz4hLFrSGYmBxF5yYLmEDR5aGjAOTEtRfjXuqUPHmdY42AAotuj5N69tYf3xMd7uFHDr0To7/fv3VuXjen3ffFdU7sW+VO8zT7ipG2HnLTNktrLpMbmnFpR34dhCRVBapOI1Zg14wkUeuQ5O/P+XDT9MVjFSy3Xglf2i9GSy6GGkUKLZkhWO8bJXotdHyzWeeyy2oN/LZE4CzCyeYdqg97PGYQ7G15pWDb1+YVtM1VFdyKvKlQ4WzWp5QT1sE814XHTc682oy8HYMUCvtzXWepFGQdRlaLCu1rEZW+nI4qxVnm/0zOSD2oXkmxxGh/cN0v0u4Qmp2vXJW2KBlTLjM+0ANQz5jEkRURlbbJnFVDnoJlwOh+i/q7n1uW9rttTspffNxXCyETFavrR5uojpma7R652HxVGw+NgnBJEH8kKVwwvW0+MzNijNYQXs8fa4l/nADES5Pbtqj/cJdSsms4yNjlsKwYYef2y4QzfbxaCrTvKbpgj9zKhJ4vC4fBjfTpYNnwZr+Z1WBFTG4sKMKSbIkfqswj5OOgKN1LD4/rqkX+Dtqm8ORgFKQcnk2j+i/rhfJsRirQMkY5QSj2+BR1IazanfWT1BRG9GHucYV55/r7nMxv945voHLRZq/6sSrd1fSx/+2XWdrm1W3Ztl9+MZdhuOdYxbLysWhLz+Cjpjcu66uwLDxvRtGNSaNZnRsd4JhczWIzrIjtryYvafRmbgpZ222dYbzOmJWbVEfLC+arHKV69FosrzldRS5Ci+NXbG8V0UiKhTwIlzNcS6MZSYAjWTbGYkLoFGLcRdf7HSB/1HBvlp9lYhr8bhZvOBNnEd+0Yx8sS2Xr+q6cWlQHeYDgmV2X9qJZbjspm1/yMEdHSvR2buHaHKnNSwGVvrh/9rbZzajI3N+B+ru6aRl/sFVu3xp1bpa66v2lfEiCVPYf4ikxXzLdY5TSHwpdikzZna7GOH7fs2KYmru+YTMldXM0JPKqmWGfar0WqikXdYQ1dVMUhCQRGFZngqpevP3Bej21uqEPi0lVtROlWVeXF+qVaDRVT82Qn0UUkfoIEuPUXu3+Hm6dD9yjjy7Wdwp9jtYdnOvNLO5uEvck8NSsUWCnmWlpqy9YqG3jDI+LFkB5rqXmuu5WMaL9vkIPqFz1+qE5YP6aIg/ywhfUuBmoM2g1bpHSvH5Tpjqf8lvQxSoJ/vuAM65uDjO8TfplVvzuj3kiIYRAVnP7xdqOF1d7AYlQ4BSZH797cyKoN2VGPdTe9Hu9Yl5C5MUvOfiS//QzZV3/mnKNavmyWroYvxWzqCZ45lU37vWrAH/vadkdI9YfrQuMcSA6uOVCRDuwNFiI/gnSx1Qb8NUlZA/MzhE1V0f4QFYXxUBVAluMRMStGvHw2w81QDtJGMo+7zGnK6bT79Sj8I2YaRQYStdVnWsWNrW+k+8w7ArXmrh3YFzN6iUQR5qrzszWNuXGM5vmTeks+zr7tuKmGzfUyE+ytSxq42y1N/0C/JVcIXRrhPDHc49Z77kYd3nodNUGuW0czV9Jn7deDZ25qWK6JoHMujDivz6GebjQ8eounnuvfNHJ9Mze1x7uiK9q6Qv6lPrT2wv+GdBAvGc2pJD5rnd+UTf59K2HODUI7JdE4TPPOU/1KmHMnd1P3nNnnffbEBW9SfdGBNfGr26g2p5HS9WZ4MEytqMaIB9ipFkKp1vdUbwE3bbfnmUNQt62PosYFcNNJr7PT+EgrbsxE95rP0wECOYYUk6sp22CdeCP//KFXd34tvBGfLVhmm9Zfzq+kXnSLhJY2H1pGjizjmrrtGeVNTijbnU+2O51sczbZ7mSy8Vyyzank7PPHuu2H8mHMfRTZ2twKfC51KmZu/putI26C10kl5cFswWkIiA5by46Y++nGNMDTh/NuAT11FaZ4nKWs9Pvnfvsbe+7YmTjTdVfvaruBd6QVg8h5/Rym+HdyhXvlsp4h5j47arYKW53eNcOnlzbnprB3bvXZhmfw7GeEetYf7p2MQfm0GHztEcbnH+zd1GT3RvEFyTdTKsflkcrkbJDCO9JP1XKPCSU/P4nkg5gXmpIDV2vTsKsCq7pI26ZMDjCPCLKo7NNxfHTrHY3HUz4bIdE6E9znHt/OfV72JT1r7eNiWrjH5lxDIeOj+mcvHsBoK+NnSL25QznoAdjIYpMxEoTlrBAJe9VwHr9NkBez0TUbX/b0/oSXxSdmRrQMu2iK91DvJs/Fj7MvFMx9DQWvKtAlSJqTmKkTjyysDkq9G/yFHcfBC9Pzyu9KMqZIQhaXMLdhvtuEldRTKaYAFp4V46t03F/ilzBpEghZfU+X062fFQM8ZQNnwel18kP1HLLVgXJ8UuaaAv1kd3Q1f0ETo9UE1s3LDYKfmtfg58R1efc7G6RvU7rI5vnkPH6fF/lkxIDL4hpf/zdgFfV0e/1SfdRyhuRD5Dfln+jYbcqdBJcSLhDyoZIaNe3zZt3krbYMkqZWK8zB2jfayETfxm/J5210s2DzudTz/xV2FM/M/9sY8/PF45fn5/kyOHpXaOcXX3MmeJwnzaOX7HGhqhzDW/+18rluC/Il7cPWGqS9DplTNzSalJ+1IP+NtqBcdv86c6TdKfWscKOorKg5n26+ZiLzcUxHeFQTgWp2CfPqiya5jT0coRqLKa0VE/WHeTUje7U/6+zdFxef59eJELX+gK7xlPxGN2O87tUNmZO/3sirIInS7ppM+8DjGQZI84H/jEHzzYHKZLefM9X+hou49S7n/8E9Rk22ADrEdMkCJldZZrL2U6r72Vr8/+PNii+/oi72vFQCF27PGpb8YmLk1f80MfKlVtdnLPO5zifNlafGs5RoUsa5ZFQ9fb11DzdPa9NwVurFFkkVo4Zk+xt9M0MCGhcviMoJ9eDpEhnpopcrooEDLW6c1l+Sa+OgrzkCauka/Be5t9vN+hxpNBtkfNNlvznufc5za3qOizrNfHRTK9YKhAYfyY0ETLPH4XP2KnMfYn4J53bDAQK/y9w4FXNRUNw79ykX09vG+m5d81UsQEylwYH8nVSoTZ9Pp2dn8vnFOTKatBmX+p/AoeGYEQfHjAytUXN/M7JWI7lq5qVhHKsW21kfSWGafCE8KzM4E8/6zelnY9qwGL+LLkabkgpv7Mqki0GCxtiRP07qyn16Pyzv+W1thrhqssHm83XlUxDo5Hjpl5JwhB2hbHmZMlAhFm9UXFHGKC5HjCpanCK8MUkhBvAQWlkk+QR/ccRyXP6akeuEMDV57hgPnVGU/RTqHXt6ycm9ZZ8jTGuKR/TViDTgGa41mzYwpuSqKqJBNhhyiiebCTQnfCUdjEyOP4TZ6xWKXKXOfBOp7JsTwsRvN+JokV+xpPdB9SQRPir7fYlHnD94H2IXHKOHi/FzYMlOCqxK51/N269GHknd/68bucz7742cP3zmyGOjpkmPtZ+Mr2fY6pz3zWfjuPmNdwjxvt0scBKppRqkbmJjHyt5+YZGKpFtWklfcsE1WPHG+A5Eor7W/FhPPcfGbOofrY5zjVD6YmdcXuSFhl7nXI+QPSYyZ6WuqGaCb+ggtnlqCEjxE1nHksHFblc2WeeNDDMHu7QzO/G0Z4rkknhaNnzkLXj2V7rSlRZkHPyc6soKbJMwr5r7fJz1svw9xJcNew+Tm8tZtbWFqFWzuH2R1d03QEL43rsnXGuPYTfmfWx+lpn3c7Gcs7JLB9ZlAK/mZFex/c8ICBYHASIrToDWpWHa8zM8W0DGG1b+RZd/VGpIxCgxYRwJVfn51i8nh7v/vYN6q/fXN+5WX0miZDGvRvmE2Po48g7URX5+cTgFu5xX+FE953TV8JXf+gXgpUBcc0uTCDwdn8M0Q0b5CnPYOYklXZW5hYNV5S+T2sSu9D99V+b2bYUqnt6q6crQypAd5uRpNu5Y5I8ZgP94ofARPMtBY2yMHUchMQQs0LfI4Pz2TvL29i5eykWVa/wAA7xdsr8rS97goBM5AwjFVqUqhDbBXFIVrpdcUsVaAF7653nBMG/K8fCzErEF40ufl+noPNOvjlv9YTtRoseBabU7cRRRKZfvxZ0Pms/VU0gNXdRpBtcP7A9O7VyV5d5qoReTBLVBbn4UibJIR5rKlUQOP9vwj2i3dpca3l9fi9xqCkbmoUDPSzuwrcipFgLlgqIdl16lYBDXjXnIykqXGL31ioPgr4rCLpKVDK6RoXswgK1i4MaiGMM+I9e6/DH4v6LJlisR6OIJZv9V7JrnIIKns5VUhxL1JHMkGEQHd3jVQrt/1ovZDW9mV16CiDFyTLuREpG/a9LUL7qcx6oUJTqHMh6IKcYTesqEdsB4fY4p1KcX+8wnZL8hTYDX7mGr6jKG9+krQvsryJ9y3FseYwOXD7PlYZqPupPyK9YiQ6p+QpmLTs7KdTaR/jHNx1lngco2z/g80EAo8VbN8jAj6WwAPN/BFa6/Hey9ek6KcGGIJ0igBujL4f7Wi8OfDo7E1xKpdMqLYkKPulOVpzvPtl7twdH14qed5zsvt/ZOnvyKTLekUVeSb9Xa/PbbZP27r2z27n5evivxxD1ik2CenetwBs2MprD7nq4ZZmX3LB/AdO50PqoHGz/B1fGD+pNEqsTdPEtP5QHmIMAnh4DhkSfX8Mh2CB0PBSqAtZX2D0bYdz2GHtlUZZgYJOI+Krhd8vixKi3z3xUkKmFo3ezyIqN33wdoXUegTbw24mFFLRVGUcJUqAYU+1N4kzvldLh+h78zbegnBFRkkHfCLnsp/NHQojMng8TjVUrEeF9AIxFF7DcDxKNKMBCv17w8wqtmA8rA1FGz7HV6SxcKKkK+mrIPeCUFILcHaT4U5RdFOXkBo1AUlcV0jONxV0DBcvkopMB4nGdjEOCjrlYmn+7oPxVa6k4Qmf94Qd8yJY6GIyxJC9zvjQiiSmg1a1jjHBdtDs4oST2AeGMijxrjraD64wWs4IVKVZklhSafj2IxuciQ7B6QbKcdDIWz14oSXQvY+9UYffzh0QzP7++Yqdntq81by8Vcwn9o6HYncRMckDBY1bYez502WCd4IeEoLd8dnCkqKpD6A80hdqRpPj6ilEAE3HwBvLdff9S/unn/U0K/TNVPlAnu648E7NPbQGpiT/ReSU1LihQ+CMQ7fqTO8CgK38p6hr1+Mcbo6DYVUBqixs9gBhqkoE1jm24XHjTTjAbtIcJPIBnp/eLlzrPdX0g09/rvNsqlczgbzjGwYllL6L2tJzt7+g4bD3qTCKCafeKCt6RE4dq9LJAeE0am+2wLuQrcxWP5lX7zh6ti/G5QpH350ZRxhTMen/wsBr+kvnJFRQBZUZXwR5oAsJOHvyriz8vQMwe423JB1jL8f5jJFH8VA2xj6GE2EtR4UgEynarAkVyST4Z29mU3+XYZEDCt5CLNvIHYQu5knL3PSyDtj0WVSSyuLlI83YF+/qs4BQu8w4Qlu+wop33EW013cp9PqGY/G2S0VLjJr1vP9/4E/NmegrsdCevS02wAazN9D/mEKvRMBGNMXPIEFwsdMlSydIqNksMlhXN+lI4mgEmmAVgf1hH64fUGjWZ/qIAi0I0K1AJR3ehmR4U/bC5cmhSaMroOnSkzpHjlJdvT26/A28SiW/v7B0dbR7sH+5pPMX8/4ZaMBICiJUieC4/hwkqm3NVsJhA4G+K/9PmNixTDXaSX/nKhAp+0h1kPK1rNYpXQkBDv4LJBFhCfkhHSqIGBU3z+JujlEiHt9wt6oDelR9V0qmWkMCGPBS+CCQCCGREfZpixTK9L8J3GB68Xwm8Zrk64LLEPLfXKpBk2U6WYkqeY5C4zCcvXDsuX9UNakDT1/IUw1raD/YBe+NsniCr+wuNK+8N8FKnD5Yq/LnuK1vIzCpcUjRyUo+JdptanhIFBoFjxREYOUjxxXOlNf5G1KtB0uYAHz6cSAFo86oqiWIlP5o3tcTHCNMiK6oNmOQj4XdpjygpUyF8HWf/c70SVqKZwRU4VL5t2XGL55ggcsJfRSSulO1VchyM8kgDwTKdqyhT/ENuwpBky32ik+bF2ja3Pz163pkyKhXKvgrr5Isdgysi/64/F1taD4n0RcaRa4XssIQOOTI5Z+bEufXL9RjMlbwTZCwmy4gDJXFpWTZFphMjPEPwZWPr6I38iw4CaG2FjmqtdFTfUGyyICxjpP+t6ZEvpD+oJST4bLuZoL5vDBAd6ouDT0opGjHTec/5gQFMJ3hjHdtCMi0pUsz/D3MEHGpV4zhjmJu02DE7CcNFdhvszYzIDvDOqVV1nTzv7mI97K4a+KNSWLebu0gdOqNG4QuCBYV9XTQ4luqnALIE++pMiLJGLp8nQg4glO2O3BFf4yFYK7ApYoIZB5D4C5r628SrmH1wScPcqi1IBkXY9cDLwCCEFBcvijM1XH5JCj/3TtC+Ce4CYgP7GvR/8MkxAJe5MfWETEQwY/LH68OnNW/AY/7VJBBhPPBZhy6uXvRoPzLrRJaYLQee3F5PJ5ebysl5OTFVlayiG4C3lYwNAcbb+8albafSpW77vvZVIefOeQ4Nr0W6EgSM/AwExhBpTlRg801tVnI7ysxyamxx09Jk1v3LgaMuRIxbUx/NxMb10u+Sacn6wEPOknlVlT52mj+nsscLPNNCjAD1UsdWu3ojLdcQps3tYDtfswBgPIDGBQ2P4GCBMZeLz6hzGyIeZVSRQ+x92TgGQv96wSeQVX4cCf99lGWikqphRjzMc92qgL7Xo98U7wPidfrptFY/gU1b+MQrJfX2VEDUM0pV2SpQwXEEu3Ar/qNfcyPvnzw7OQfXUbJo9NxFBbehe8EO3AQXkjg/LISDHptjAGsfh34tT3jmm5fWo5x7U4+1HdkBuAKj5kqSYIsOgOCdJ9m4KqTdCFZgLtHFVdo3Z0SpKloDBYuwRTY1SvEp7PjJq9I4pNxAiJbdQ2/7ACLB5BEycFFAfQJ+3dVcpgo4cUkh9hpzlC0AdfmWDhz3kr9RWozX1AVN7bjFYTqLWWVD2Lz6+VXXVFqmcwqWNEAj8JGPo649o2iV3KWVZ0qxrnLZxClOEQNZH4zkpPCcJ2tPfI7almFFV+LfPh8rq+BOmIgbzHkhD/IHLoXGwYyWtRYRQdhkt8I/6/ECBwVZMDZvcXQ6i9QWRk5xWErdWjiCVpZnWimqpRS3X4OIj+PZN+ITqJYfJOEVY2qPklkKSbYlbAlFVmw8cBUoq+o3bLgYBA/Pzjfb/W/bRvz0mgnJ1vT/GsYgeIc72SsJi4VMtc8GiYEcG2QHkSehjawGj7kodgjZz3sEVGfCO7SS/oSelYvwFTbKCLJKbcJpaB1LEsuQxflMzLj3f3jDV05VGG9N8scNyxmxQHekoMwKPWi3RX/a4Q5+XYHc2zEs2BvzzEq5cLpvv8vBEacdyma9aWg8cTeYU2wpwN1J7lPDZYouErTcf4zp6UloliioZF/DKw887hs3bt4doLFs6ZJir75+67JekKpqYdESMB0r1d4oFVX+Jb6o+j4j+0AyhNgX7xeRX+ClCJA3yhAXtEf+M4I90iFtAz2H4Yb+N9Vrq50kRDID4Z0zCVT4YsBvrkiCZO+hwSYBuxYi4FPYL2cDE70RO+sy7xQZCQLh4fT5KzBm/T6KQfmL4IQDvt0eMV6P0PQZO5yMVimhCfTR1X2TZ+BBrlE8C66sGqw7RxXDOTDokjExQjosK1KaB4mlVhfHD1oljzL03avnJcOYlys6Vjnp0pqjnbdF7d9bQgiIJbAGJhNmr4uXO810kvn158pzO7tYzxMJQ8c+oeET17NhDfobwM4jyJJA+w8F4oeWtelQ3HWPljJ/TpOgTasWv0xFlwDnEFoTmATnGYGYVV+YklfjxJwxlUGjHKJPrAjthYELylP1aWQqKqaeSeyQ+ppfaNWEXRQqupK6Xwd4nJy9evdw5OUEVDvV6ju2l5CEgfk4XrltWBzee4ywBRgE34cHR8e852AJ+KWI8G3mkZ0q/QmxJcluMGzlO1WePMlCprgqU9HKymuFA1fV0mU7L7HmlJ46Sgvrr3MtwQLh6bwV9MXSNGc5n1+5ptaGojRxFWMfqOIQCbdKkP6aj5mSHiIyYlneYe7LEf2SbM9l+8YqWO8kFdhuxZoJ+o0upJDKAlvB9Eqo0ly9moLuW3b2TrGV0ihmge1+9Em/QPUSObIShAx9cR4Hy70/pXAxYM6OQ0URGBp3DnfNpv8ajnMKdA0Xk8a3k0aBXTe0406rdq8GKYilg1niQg7ms8rkev3mv2oxurzhnF5xi7jvYJQ4ovhIj66NLnByQ63dwbRy5lMRAC0ebIUDYjUZvQHaYWtZ3Q0uIFfEtuWK6mEj1ScTLxrheksvEQHiAcA7o5HYFgqaCipogYRdZD2ZZdsFDdpTHK2/4gBJxQ99LAWaEYmRZS1So/R25svz6eitArITZU9kQbbdynrTKxHWoHoW98LhUrH3JkSPO/a7okUxwf5sYlKQYRQfDVuyrSczLA+hNR6uPgVKECTjIkWUF9rLXm36A2bffuYqZHjMVgn56vETxQHOSe8JqFhfNSzU1UOu2sdVu+RjBrvZWEYJWGfMKx9saSxph1PTRwQl+UFFhYft6HOFKCq/wOjWzRU7wkvTEO9iitBrIAIcmNXIMrKCOSC6M5iGLByKNpsw7yiH92T+YTjoagk/9Q+V61d+QNduqTLltcdYcTD9T15iASUf3+fVHlo3wJkFqSVosfkrKRd4kW5rqKCyoajwi3yGdRZg4ljKdaPOJeAynzZYItp43B5vWGNNRVGxJBSYP2RYDsgdoD87N1IbRmD9qxGx16FcNrXXBVoTd63+XfJdYCSpuUkSsJiNC45aT3u5VrSdluEGsBbaSffyeTSO9GvmrmRSc0dNPO0TvKoHZNwc2Km+RtbVleEbh6WLJXPC5tuxqDF0Xc6YAstg/9lB0UbaKUp0VnGn4mx4Sg0R4GOaIUmNA2oYQwjhmOOIIGmpU24xPX73kQ9uTw53tg/2nZDhSBKYyJ/d3fla25F3SnhyIQG33wFS1OyVtcROHP4fiZosbSkCd5VzhGsymENfkM0CQFmXVzcb0zALNrVYb9mwIvT0vjarWQExDvflUZkf6wVc7qmIVMqQUN9YdqOO0OttYbrLVulCb74sCT7SBh3iXK00F1wAw3Q9fMVXMa3WqpT3Volx1gw/qD/FF7bO5f1EK5+n/4e1r26M6jm2/n18Bc3mCZJuR3+KbEDuKEDLoGCw9knCSIxMYJAFzLCRFIxkTwv3td61VVd3Ve+8ZgX3u9Qej2bt3v3d1va4S2gcIK3cJSMTs9PhncDOpzHR2/+j48M6bNWw8aAvb1P8qATmf+lCqzuFTBZFQ3hIjXKATmG4/NefSoMakACCtcjOfeJXYa9d+OjoCZ3d+hANB5m16Mca58MgfcZpUfcBoA0GU7CbpgWRUcEVYrTdxOp1SG6GaHJiYX4iTgiM+b8k26M2W7Rb7yLZfw/0snII4dFZ39Qm1p/b9yR7I2JLVrCe0thb+o1Ge4YAy5rKoYUKsNFobOyIRXO9/VCb1idcxJD1mOjk0uHK9N0M0YuX1Zu7NWQ2sGox5VKtfbMJz5hyuvaEbs1GLd4ixzJkUi5BLGxlsKJwNGfLVLsq75VC0BdWp+rDKajgX04oOr4+wgZ4d4Yy32+8VrDjynDjFBq5eOhSNzK0D9vLnx3AlR5wlCZg49LLZsP8vOItFDCizyzpP7iTP6Ur2C3WsoZBPxTOiO2iN7h433uZK3mnn64eYSyNFXsb1hXLukSn/8kyzynMD7xTKaeOInejx3yEFoFvipcCAJULqAmq8Zcxr7yKQzAQ5tRyuPFK7fJcwOvSHwwOvfHwohZJqnTMaeEuNdlA6/FgmLyiZhhbYLqw46ufQDeL7ZgHSqOBJ2IgIByh9XnZqU67RrsW+rjLfFQfb9rBzykO7N3zSOzPeNpFXvSdxeqOZ0QriIf2w8/+i7WPMXSk6QPj5wYJOhicySkXrNt1Gv5q2Nf+FbHUuN0khIy0xroWyxI1C/63fWuFhSlO03Zqq+i6CADiMqu3rbUJyXSoLsyfcN/qWCb+carGih+bNR/eDH6xEpaXxCcQbv13rX4KoT+SqIa7xYSkU1+TY35AXnXN72s05wOVklnWIVWkbAgFjANfA5Om4ZkZ2zj3XBnYOnegOvbKZAKXCv6bLGD7XD6AZosYGIsbsZYII8kiK97gQTQIEY51WAD4fPrfveRv2RuSFK/MfDxJPXo+BnfZ29X/zaWCf7XPsNGO/uZtXfYxxPPq7r0M1FnyKg4GoFIW4evyfQmNSZzmxzfGbf1Y6c1K/jObkpN180UwV5W8biYkAwULZW5FISi4uQZJnB6rW6zH59eXxxenm7pYF8SwxQALekbiwRv+FeR19+umn/xU7a3gd2NeyDnEYYpyIF3as2rJCmAt6nUE6Tj5oLp+750RnqFDgeLVcCFbZnZuh8wmpp0PbWHFMREQbzblIMDlFYO9Jc6enZ0NhRAfnb84uTvuhRPackzhgSOsXX2BJix7wLjp5EYa1ronuibQ3qPfJk4vTjd2HS15/vBHP3DXO0ddo/qCuGBM/7rfnRflyxCajJK+d+UUx4Ham1A1stV4f8KwzqSp6cTxgnTzWPObQq73Nhxtbj/ZM2v4Muv7syEcxpARpmAfYAdhT+BsxBXrjqJP0BNFT3AGb2z9/tawvFTTCQ9ef1fHffv/pH9drvUupjfH55DVYH3Vk2ytKcUTdVjFAK0wnm3oyrAtt58NDBpYI6lrNdVyuZuqmNsIa30Hwp0C5dgy/AA8bDLvkbXGqJkJo0eq3s/f4GIYylyPb7t5uZx4N8Pwl5zko8lyWoJYh7otgfWi0OD2Eyv8cSoiX0DfgHH2iHEJobVLal7FiYBuQ8/HaqxkeIqJZqVGpZfadMb5kaWTDNtLoW4FT4FqAJfRTagDSHKoWE2NoFVN3SO2Kq96SZCa+2vVMS4cYBlXq5XLnzbayvrGz9+9H36/deQAUta0nP2zsbH7795UxyLHryKA5Rfgzrygcp8SilOBV9inDx2QdWhPcSeM6ZnpM8/Q7TjHkubSd3HHeAjSwzLIwLsHTsvTi3bJ8lBP8zD06mlCDMbnEguH6f0NcpJsHk3QWbo4z8Mxy+bun0POhsP/JPi2fgNrtF+jcySkEu9lrsGRN9zhJ9gtOazMcCvZXmyvYlSENQwkdfgu/Ffi/YMPCIZvPRrevGXLE+Bmi+Rw+gnvQV6OjqTgLR6G6fX3n8p6DjrnsY/ztrUJE5XbWAWZIoXboqh/osZHY2/lnTzvyAg5z1IhRq2Mfx1f8lzyAjsGSTpL38ROGcYONw5ftdlWlQuJo8R6i9BgK55GnHbScoOaSrC88cl5Pl1VSi4GiPCB11+e6QAZYVdOLq46NjIzSy9GZx9zkS6X2QIAaNIwZzSjriAFiR1ofEUB6cRqsUoqNjr/iXxclvRem1Im+WcdjFeCRA83nKSLXC4TK0/D+MO0c2P5CuGTEhvkCXmeJnnmjpcreNNJJUpvQ+MzWCVXAJf8JO9cS0cjmOF0oglIlrVR2vGgKZjm7asKDzZCfZwnCW7uHlBOI9ecVzEoewEfqDry5ELvDG+ZL0g0+++7oTfvAC8G8gtgqzEguWB6GYnzn6PnlTBqI+U48Wf9MqpBMOkMeRwvcaURTDGqhcZ5Z48gbnXeygpoy7a+UhEycgnKWKltX9VCxBvJFuxo9ilSs5xmEuwkiEfZuravRktt7Sgn6I3U5t/5N/r7a5yeHgmv95BrowjmuU+2l5j47A73ZZawgNOFlXff5kROEApPj5dz+KL84qzteLYMO2VxCPHHaCdCyrd09Ofzd29jDvu53p9GQvwQxlS8VptDdLqT4gzDNFl3JR08rBiTpNpodAHyh0X2f8vzP1Lt2sH6RDIrT6nTTybdmT0XXPxvh8GULstXTl6rlYTnw2vdyscFZiWaCF32Wp2hN821pn80fTfPBSD7GeuJWf4rxg249dUf6PDODq5ZnyAMCr3YIku0SPomcbDSWrZh5a7VqgAVzzIvfe0QlCW5Nq5gz+tYbAeWqpNvaMKiqb6LfwieIEqxvjH7SnQduH5wgCzOPstR5WMVWwRtESIuv0N+TAyJ8gTRt4nK3rxtuTtX71f51mk5fz30MIVpyiMflesfSyy11WT4GGkvfwtpYzaVEgl67qsdJFEy3RJMYmAHsAJtL7xywP6wlqfbpIwT6f0K+7xm2EcD03aR+hWF29OjsxTl4Gjp0+Mn8fPz7cCR4Ad7QQ+ioD8Pb2aBmq6s/sl1gvL6IQuvH3qVzA05EvqlEZhaRFxULXm0uUcwVA1pR7ioLvgr9cV8aSLb2fKKzL+Zqx33Bbe2wqIOLdVKa1pcWXOClVOt9OCfEjL5Hfzsu7+ITRUn9n13pb7pilyz6tTeZVVLk95U703dYaLXcb/epoNyMZg1tZ1wBl2fgq2XyRIQvZsUDOLF/uXlxv0HwhJcK/Y7cUjLutDVDSH/SRkoW9SWqB80nrPzGvIgi4d93Kz9/joAd9ejGW80lw8ZW8Yiiy86DXbCvBy8RWTl5NVuyLfyOsWSjEehYqTEJBy49/UtKLzRzBxUYu8gVkIY4RBOGBkAwGREjyWPeVv4bHB+uo1q1Mb26bpsAs6J06KBoaCPUz7HU9fjHkse5jVfwJcAqVRePbHPsXK2VLY3JH5dzaISvPE9BDp9/+ikpvddC9W7H4yrfmKxEM70K5T8oUvmQiloJg6sp0A8JRFiKEKk4q/RuS6J1waeYXYrcY4EgpumQca321YxaQUCtNRJt8DbKxsQBam1SrH0mz6bO0N/dxrNO13kBNTM3nmHtj6g5wiQpGHPeRMID7PeYR1gwr0el5Gezqj/L2vO44Sjr3EccFx+92Oy4Yb2GMpn9hf3y0y94XvzGQFwXHG+Mn5NMEXzcSUAL+DEwQoT5gZraIJj5CU18HvEvLzUxQXSNBhckrDwWKCyRGEOL4iY7yQtgrJO5fnoOfElDrDisGaZVA7TwxmBaTBx7Zn2nsQI9JV/fMco2ASl9FW3SuQ+CWL0PhhXDY/zj/9y6A4zoH1qMkxFSHP+wuQulOXxCd/e2djYUj1NiDjslmLRmd3tt3UrBetV5v711V28UK9O8QetWMzvaqXTrrtVHLnUDfPUbD7Qnjb5E2A/nrgTSB7BIU8XOhv1ZqoEJ3DaL3B0hcYE6zaY48oKEwGXAt/AUfPHy2lPO88HFMYv+8uZpsL1nU8Q5dppZ2958Aso9Chlv42+be0/urf0AMPVtunV52MT36/c31r/buBswHfQZ40zF8mNP2TO/lNy3lQZE+dDim2eXM9DmUfa2wFfuO+6uFuanYCrU9Pn7baW19fWtR9/vERFnBb9pagB0j2A0cmkA5HjUJ7haAWPbGL+DF3FI8euK6waLf/va/ujnz2hFslBvBKXPRo85nICkiPfeUrx0hIn6Vg/89TZ3WbwiWoc/pq0I2seTix8UhK6w9FSwvLYYdYvVt0+ZHqCWFI33F3Xbl7fxKDpLJNvnl8e7NhxcsLMV77W/gVjgZe9Ojl7RPNUteajntZyALvZHz3jNeBHGgdlLWdr4+gBYmchjL4ozRkQr18YKyxqG4rEtEZ/wbHoIpfqVUTtcOlwSi2N2tN7Z5e7/mUqjTPZ8rUYKiq9U6kN0G8by0phM1+bWu7AnHYSStmgh6jc9Lloisr0vwbWtpznUiwpOfroqi+iul0I44BE0k0Cp3NlcDygpaGq9jri4w/6UDc64XqJJVQ6VKob6qgmQsGgV9q5BeCJdQXDk0QGo4hhgOQB8IjWR7I01AwUGisMpmFZD7AGD1ygEPiIL7W2bfded7jsm/TxQ421cdnHZcsk+dgQL/ZA4pL/G/w315hIz0JZZKOoDQvIYFq/9WVm/vkIhzfww+w1tQu6oD0WsvP4icx1hrzR9ob13pUvz1Rb99Ykv3kzhNPKRaRrKipldRsPSizCqkxuztg2nr/o8tZJxv7mexm5ArTJnj/uchd7EM4G9GPL/eJqoA4UunnNuN4HEsbZ32k/JncXwDBb7qiX9YeOSKAviLbvMCQEbmoSK+wUPGcyuoM18m09Ad9r9a+ixNlTj2OYc1tGqans4OUFHzr/JYAK/w2Y8OPqGxk73CMkExPQUo+21vfX7ZVatKcrq1oBtK5wFwup1BDZ18dYZb4WP30xeHVOXmGdiHWIsp7wynWJE3Z9D7r5YNUrAXf8KMrXA80WzzZzQs2NoRtKOiUE9qhvFy3YcWqTeqNSyVSMs2ILtdGUtz/yJgv/EiyOfKJdym4m6qxhoThQGjs0DSufTdaIAXLCaJsRREHBYN1J4tt5MkAdTW99qfHY4vcASjaMJ6e6Ta+A5EXqDXDGnh+6e0m4vk7otCAI7XOPYPsWIyPXdgdhCUBSZvc4gcRQ4ALakNoZaCKlyweze3XiwsQdmuze9c2bMANR8FwGx9PxStkGwp8Ciwr1wDGToVlEM/hzW2Q+cG+Cynr8hJRiM0Iq5CnHybOr7GAM605yJD/LXHBlebLAfKFOedztUdRQe+m9WT74e6uDwMoSC8sqJdy2jdw4sbVE5Gh3AVbOiqUP1N976bMAIsmp/frN2jOPvuqHugmW1aGjwWmqDe7wzpzEHBeSnXDZZN1N2aZ5zsf77bOCxQgOtKerdTfBtbM/sFU7tgmtn6KgT2DMgyMrl41Ut8JVuXcIrp9i7eEgmDWVCt1NAmfKSsjRNL3BdJCXcaI2kWJ/AdXT6XDA7WYjvuIf7NeA9btdpweDrnYPd0SN6ATth02HfW7YoXtsB/dBlglfHrWvgfl1KbGpo6ifHj9FiWtRc2jQhsDAwClCYIkqtRjYkPYp5JVjPiNv0qYGvSmyCDrR77TehfYQjBmOGYrVnVi8ONSvEY219/DsbEQOploNiVT3kUxtLW3lVMtt0OW5tLHqnX66tld/GRzhorZ+1VN5yw8hqWJ0gFDnBzk+Bdv9jSmQaZGCJiZ5pnkwzbtQAE6BNM0dl3FUI5+3EYfb0wzp77QhlR+sOeliNjKJX6YwXK4ipY6u6/eALqbWXyl5PErMJfcwYl/1AIAvwoY7OQbMviq7TADeqti3D0pXVa9zL9l1jhkwD1AVBj6s98N2jOxs73+Ma3YWf6c4Pm+sbT+6DuhsInB/egTLbWzsoQ/2d9oznAYIY9HMAuKD2orXWfjNS6mryZgGwp4v2v+sa+FxhzIffIlhsFwRnma5Rru15t+JwnPBkvnj+h5GLMNGmJtB2n3m7EYsusPHcs9BTlgi8Dp/bMh7gVv2gbhxMxgfnACONflg1zRi5Ti0gelnS8OiJm9CXNi2e7KaNTaGYEhSebWrmr699YdYDFS9zr1+doqaR/rIUXvVQ8SCKF9+KXat1FCGtp91P+zcp+E3jLxU00YGKkt9bSzr+ear9Xm+/UILCQT2Zuw7atLEUTgm0Av/+5+XpxcRfRvx7Vb/MNfE+ZWSCwUWbEokZAAJjXULJIdjcazcjNcBN6T0nh4cOkzkbByLY0DCyxFlUW6lxu5xxrTaYzIjfKnc1diYu7J1TIEPQCYz2nUNvsteczCD5yeclPGuRkTtMAxyr+EkPwHQObJ4JoFqZWxNnXy6GdgasjCqljE1QIQxCcmdvDH/MUxY6vkGzjRVrhvtHAixWpqrnF2Wuv4vtQf2Q6GEX9vW1Bw92n2x+/+TbB5v37lMb7Yg6iYD2y/zBlZdW19y44krYi/DlHlvleXN5NwHEk5P3cWaxKAbCHlHgvqK4eEDarorrlrtdDqkfpycP0AUvOdbF05mI8IgM3022JaezUn13tJkvRJho9Kmq+7MCttM3v4XOph5SUqlY/YjUqddmqnJhf/oKFJ+CUe1fe7NeMR/oK3wmZd1xcivWMTOiZQpmX4Sf+YK1GM2+QAc+RxxYr+X4uIYb6gtj619PD2llLI7sDn3r8G2tutQjOeoeVNiTFWTilARSYMEdTCTERH3LS2qmQWfR93RW8jAcqWebebb4kKEY7hKMG7tbODcOuBvkpS3AniZE3sb93JZkgdvLHACv7PZCF7mFXcqvOGx75Vb5HopEA2fR+vMOmmNnX6zQ2waUErggrUF28nr25UD8DR8r+IZFIbLAwDN9tYs6ElBYGFxSTWNHcvWSImswBCKZ2uT4vvH2nTBSBEjZc0uOVNxuUnRDEenfONp1kKaOOt4rcn28/DkRIEgmBChCWC89gU/0g1NwLuuKHi7vB84wZ+zosPQakXXH2HDMAm0N2M42nFrJNQBotS7WjY9z6oaAH0/ShRlTUryz84zsh3wtgYZ5TCjlypkXe7DzZfQqqi9DKLXk2YRWH1AY/snqaFlKkGik19EmnqWZjEIPzo9eSBqHSVSBMNCAKSZT26VViQVkkW8hriFjZq3kanePweN93q5aBhOtPieaJBusETnrkgIPaqcauF7VouXF/Pmmyfd+nJpfXh13Dovl8OqeFTwtR+Vvr443wE9kLMHu3d7DBBnG6oDbzvEh9NwpTsHcxYrxKO5lKGXmWgK9kgIEpgce04C/BvA4WSXbAMzwe9RKtM/Fda6qx/0dJfkG05U8+SPOxAbNHVKncwnxKJqG4Da5bAwLqdcKs4lbZlNA3iiKCzpqT5qKtHNCFzEiaV8j9oBtXUwUXtLkemrcg60DBLftdCkF8bIixF8v3fqMkXA+PYoXic9zwf4LiculWwC7wyVg/apwGvbpqbNkpbBviPqxcFeZEwCOQvXrpdxFfWMZn+1azUEUqsfBOVBuDFLzSomVscvH6pozhVfFVJSHajrikLAxPsOB5zPQnzJb+BunPj5PwjOMY7YVnVjbXlHIvYnKfcc5OxyBTf+10+c/33jrZNPqKeHDK/u/+/rPo5uPV4Czgt3syZyNtv/uf914Wx4pHT9jb5SS/92fni6/+zq0Wn9uYeoxs7FFRGJjmE1AZtkpRnoNnT91t/c+Nyct2hDdwm0f9D6nspp94WQUW11M+SDxPgBkrxuIdH3wxihq+0bH5NkG8N5VwLJK6wZ3OzXVQsqk7MxdAO/bZdIGkpXKoGjyKvGp1dnEmS10FAXJpp+o97e2WXmM9iKLvgxORuoz/XDVX6odoGOieLv7BZV45npOfSdUQkOawIkrCqib59mCuC9vu0ElIZhi9D9fVlS7NuGiUuX5rC4OHb19DaHCnA2Fn3ZTCih8q6uOapM6FG2OnOudXEsbZUQdV8TooWl3uHXn6XeGJGoqEPHz+OjW4emBpz/Om/UY2o+DN4iT20GZJRZsNx+UaTJBw48Rpu09uKEpISF24Svch80TaG5wS68xPu0uYP/iwRZRN57h3nh0xpQbs1LAgmvRYl3+Bib9LQJn2Tg2qnfC+FBGQtyTXVut3+73rZZ7gOFboW5/866V1xpadD7XIypqZ5ZrbhYjjKT1oonJmThllW6UpZt3b2uUiP8wFWZk5NFDGEwpuDBjxeiu/y1TxsaJ/W3fQEWK9qmcZ0+R4Rfl315bo6UwzRlzntaf9uUGF8HdwZc6S6R4FF8k6fjewh+NYXW9pSQ6RDxG0ixXza9xWTcZMXlGddZDyJhT3nS20vBpHlz20o4ebQILcer9m7NNQs1rqbHPZ9yqSmFh25XyPKdSlmZgAirv4sxkB0vCWNNqPZz8glD0ggah74BYV59xYDCk1orgVmeVyNPOXz10m21u157lCoz4taWcILIUVgZXfFOICWuhsvNCSMwEalKOKqz91I/poMbBdFvC9PnDKeI8mB344jSnAKhHef8TxqFfnB4wf9F93AIUoD6BH7auZkQiMYSdAtDKP5ZWby9Jub+6fPvHlR9Xlvb/sfL44+Xl1R9XVpfGHy3fWEFHjw6WLk4zu2+7HZpE2368QlCrHeGNf16CzteDfB+1izDyjt/R90eHUagMBnuc+vRgVmLX7RwdYhce4HoghbhqSNZYfMP2mLzK5qdnP+AiMFkTI8ecLnq+Bu47/xMXl+qy391klJbHIL4GcYo/tSEbcusmDVbNcwsV93MAEVPgLrvci5QmsU/iT9WX9gTj4dvROOM7zNOtnZ8jkc50pn+drrXmDTtB9DyzyLamNj0OmdsEWamDLE9zJY4j025Xq0ePy0xbqMvLdfQOVqvAp0L3MIWiENob9sZ0D9HL9EJqzDQtF6e8Xs2orgXXOjarWA3XXAmllw7paH1rZ9e8mR1ahgg31/iUi2DnWEcP5DK+eRCr3v+w/ajp56sj2CZOXmA7gtvKR9m92FKyVjIJRM9wSTbLVspcH+xtyaheWfgqY/res9o7ehqKMavX9kMDA3dUPnr3lKKESc2ZmeoYeCkgGU/DgcBTMfqJpcTE21IWWm7t22+kNpE0tMhc0PA1HSBdZ8/vehEAtpEfgrNLj+nO89uJ5K38fHw+h2uPQ+DBLNmC2Ak1UuzNcPFkRfRAGwvUyTFHu5cHLy3c/WvGGzXCWDXqDFbM4K2IJ74d6L3mb/AUjHayNoY7hLsXFLujc7RWsph3m7gXbWfZ9BACavHVRGB301vY8+gWo4XtLBok8t6C2TyXc2ALM291UUzB4XBAJCdVHNpqJTH19YgtrtG9XiVgWe699nBmEMQramp6k+xr2VfWA5oITs9QWoLmlGUwjFbBaJvrkEd6+KwDiBMrK9wL5tm9NtqF0ga3jjyTXo3R7mdMVNA/TbgzBa6/EnnpQyX36CQh6Q1r2mjcA8nIujZ75LlVDHe3VUv9dMRk6XpbLyX9RHC20V4ZwurN0aEq+1Y4W7/sCb2n4m+PT7UfPEcG6dxvS2H989vy91FTv1E6M8+rG+rSKwZhuwP+DkUmbiPErRQ3gLUxXJlNZnDKu76OZdWelCfd9WNy2oWmyWZpo7T+zR6hj5DTE5pKbBTlhsZEJD+G2QS7OaRxbFHBAxWHa+MSGmfgYoMb0oxS8c/IfRxvZzBaN7lqb6w+kAuCL+ZUzS+qs3tEKLRusGvgswSPoCTZFsQU7uYY409HZ0LXCeJH1OkIKaa9fgxvGXglKAwGqg6LU1QazZoPiJjNFgdT9ke5+XGMqHl438mqNVRPU2u0OJuixuH5a+3SdsquiHJPLdthBqsy7/vOvFa0DmyZX4HW4Tgd0Rw/uWoj+RHPn3QXG17NvHbhOFIFBGwJsn9AczVan1afCCA6CMq20+z4KN1ccVf0UHaXXL7TvXoA0SSxrYzUsuXjo+cG9Q0XpJjV7Luu23yuIUJHXT0xsh1rqq985xDFZNV0J9EnbmAjLp1KSVgKOZJXAskMUS1qc5IArGExiPzTzIvWB/62awbWRf54vOzmRTks4M6kBlrI5vcJmvoruvC46H0gPVsT7ECt0zqV/CQiKUjHZs9iYXDtzqUVz17MNtIcVx03sN8XkZeApTUNJhnNB2KthRq2vn3c3s+0dinqiIGwge1uowGYncTzMJg1eLK8GfRdR3ycm4QC4LzsAbQ/aMbLR+z7glwUA24AMUvL0UOz/xArpWR1KJJNat+qSvH2lZWPirLgNLgwXjCpsi0dIZ3nfWLciuc/NSmOyEWn8ngcLdvndQH5y8aRGIBStebaZ9LFv5Cuk0T5DKFOSyACYM0Nkj6JvFzv/foOeg74fHDdUZVWpiNFn56Hg1vdHv20bPrw/2tCNpcKfWEGZEJ/k12/cLk7IXBWy4mFa4eLD5lc5exX4zlWFx3qXDSvw05SEmTFKrVVcvJQCVnQMD/ayy2iT9gngisXTU2hJJFigusXrash99ipzUlpiB+ueMGBa4CqBOjlY/XOgO8DUadiaUhOG/qgsR0onwK9t2D6cZ27mFFz7+s41c0wMO6PYJ0LASVgczB5UPk14ZQeThKSelSdvNWsuuRgJp8vbWr4eRVyPTYer5Zu4ZiuL3lLkMo7NfJRM8a+g7tHv1UikstX+d2KtZkhBiE4ZRWz/JbWcQnppVuWzoD5FvA4N/UOnj34Jwet7Ck1gxitQOdyZpUWsqG4FVsPcca3W0I6MPumuO1Muvjw/qzXbMPui6SGEsPaXXwDCPhti1+Z36GlD9gyBl4rgbkKr44t4NZlNxziAr1VjInqGXYCgLjs41XltiVs5BG4d0eRpCAQJSCqP8OIv/oSbk8VTlKutBAQBpbAGOrupHR0VzEpxrtn4ZWToQTbmg5BMOpAv4cMXScojym0TRr7WkivjnDamaAMuJPHZCz4nH31XmNwtr8K5e12Agc9p3a4dza+oUVzkyX0qgkqAnlbv3PEnTZa/EtlO1r7OxCGeUuM7h1drFse/AeTNzh8RGuA1eTn6dHr5vm6IEAA4eCezQ8e7e5t7PhFY/Wxe53a7mMKEKHPSusrs0C2z2BzOgZSrdeOKIyNXYJ37KPT0F8XeE3ZI/MDQmvaQ9Rlz+qjwN9sfzWfUMPRlJd/8h5lutnoP7w7GNvdtb2Nu0/u/N2jPB+d4RAiUCEN9bbPKmvaYdBuOxP5tcIBOm99Qvm6ebP70/TsLk4Go9pgf0nFHkxwFb6EuQk5PrfgNehWzH0N468AYcFOtGgpm05ZEC0iG8ZCRVKGAEItuuGc+Ic/TM6nNACzOsxS+9BgPCpHc3nByUCCCc9I0rAvF6fQFot8KYUdiJ4XKhp/IPtND2D2sq0cGBLOLUQicatF7rQjTu4bQ5JZVlLB9FKVZbGmsbzkd0XrNyK1ERPsL8IcVEhR6teId0YtDMJarxIQy2Af+u3SrpdzuwTDYc/Gh6ctx+HktT3IaR/u+3fs3mNSOVvjTAwOdWu1NeTzvvgY1noEBNStyDZzWwzj6bXn3cxhmzY+HgG//Xp99OfNB0kt3/8AdLUpTEdXOAJ4Qa8Ay9A8sCCYfmVpe3ml7sDeLWmGp0YqubxgLtAZs6HxAm1Z3o6ttqNtNtJNcLuuNB1owVB5dHZf4QerxdChipRp//p1j80i0NYCG5annBnC8AInQ4/Iq9IcRGqIftmB3BH9zBD87H1SQ0S/BWQEUAWivxToZrhQmVpgMU4QY6zCwt8tG3UM+fI6D2cMBk39Lf6y741eXHcK6XbgEXZAIDHUGbrK9Q0wbYMvfrrW4opZ3LzsLjXAqlQLXSC9FRUTLhc5xo1FVdsb39/d/P7ek7VvcWdEzpEci/pegEV1yIUJ5Y82K318d89yVX3wvE5nd45QxGAdoHgYmlvMwI23bUFa2jDyZ3zkYW3mwHR4iimj+Ura7BGU1LBTFT0o1cwOuMlVMLUqoWGQBgBvXx89gz+xdKsya5UJHXXX5pWSsgkcVoujHNbd9SgID72+E8PyNy5SWYLBelD69w65tbOxe//Jw42HWzviYjxJE2HfhgwvvKmhFcDCzSsh0wyzWZf4F7ERjCk37EICTlKvxdZtA2yB2PFqV600HKDkC2beeHHKVG4CMGbgI2Ujc0vEW4qXfK9gKGVsmcw2VAHqMhowUNH169HkcJnEwFCnoQpLyTBvwIopP1kobS4mULY3nI3VT8VMeS3Nh9YMUrc9M1VLAZG98TZejG1Mnrc3nnovIXalDjw2FUjSGRJ+wvvqK5RVyE4Y9UYMoHcV+uPWRcezBZvPUVkUxtczdjgPNko6w2/LVDRFRVGNXeXWfePbrkdO5XyfOTVo+L2oP9VkYzfhit3JnuUKgbWnxTOBP43j4yZhYvj+jrPV+IABLOh+2YzUkLS7sc5grYKT3HufNLulOvBlcBVt6tPQ5tSld/BUQW7o9+l9ClfzEXhsbMwUt2XJLu318Bl91v0gMuq7m+OafuqdZ5661zyHrfrmVBAXPdqub96N8yFps1zTzfj9eJj1+2ub3+8+Wdt7svX9+gaRLz1s9+7m2oM201LJa3xvB7ChOQeyX21be0RHUNmvWLajiPSWW40u7gBM+q/V49bkeDgGYgwh+pG2XpzjZyD8GLE1fxajtli3QtT5thAm/swux89P6Q9ak+PGssv66gJa48clUDvX8TivC4NzG7qcQEXALfdSERxMzpHTFgBeRWnr8lAX955JmjhPI/tL/K43ipQyLlBYoRpJkmuYQvUDuzdAYawUNWFFzjI2WcKR4IQJv8HuDpkA8L7/NmcuCA2ttbhc0gr6opkFyKUAOoz27Za3o5NYPFeMe5MMVUZ4U8oL4MDI83rbBqoODXi5QATWUFMpmLv9rzeaj6ChCqWLtWtByLu5kFJPmIxfHSjB1dTfMRkNRHBpl2RermXzsDujIdTVOcEsosPpYFiX/YP6fHF1dopQYYtbn9NE2jErXTT6u6hWO4upk3E4rYc4aznnbT2cEWLdD6X+vMZStwQu0Q4Iyhd2ffQsNODp+IqxT8VFXX+b56PELdNCGn3wl25g9ujcc/k7KH0QK3OzIsNajIHDH9nnD3PLCQVXXmyLVkXYFu2Xg5X0jYsDlp+5hORXK1aoRTFggm6VVylU+GzhRzBKFqC3X2mxMMA6H4+woZubircCvafnK0BSlLseL+xw0pN8cE8dfdDR4+b2uKO0nq8KGmjXK51nVTHQzGpXCXqi3wPtFmTo/7Gma42ldcOaxqO2A4Mas/edaoOvTOq10ppLDj75LNY2O6z3+sAlHmrYDY3tbhpQ27W2oTloGzXj/jxLSeuoqx6EmaQOHh63/kOOss30n8NICf3/lSaZKBj627YWkHKo08+h4e1WlF61uboX6FUzzQ+dGpEiPFPbcoz0VVyPVhcUHXNXdPjG1RdlckoCtaiQN32p0BM7WVHnAVpqo9s4K1fLjZof+oW40DzVo/U9yvy248SXMuzAtR5q7B3FWHbCWOn5uMD+n02JrBA607mWxPcwdc41EFq8da/jtqf69szohgxSqQti2lKekIFcIjFwB451jBHNQbcQvYdc4CzTh7acFaKqzP1mGInI235qOADXvQSE1q3XJ0ulJbxuXJiqPm841bgyncDlX0WbpCKcKPP9p8ypTuxbMRk9uIulqBdQ8y68/al/4zRWFI7OxPR2WHuD182lnDztLgIcGG5QJvmAYzlfh+MTYivjpUtNkG2nh+/+Ajwfe+xIPlGPJd6reEjS6BRQpBrZ25VWCXexmG6mZoxJZ2dbQSzvRF5XrMbtP7IykizESDPrV1zKouKBJHGm0vQC2i2b0LT8wkny7RGaIf/Z8ThDvEqJVkkRsiSVVzUcjQaQXenGvlX9uPqv1W24jWXcJSKPY7Ni3ZpETZ5OjJuEXi5c9FKdlbCcZM2LWHPuWXW9hqnUgHGDcWUWqBIkHluIIeTYAJgNKqiJoBDuxihILzpTVBcU6J3tddfLz41q6XF+xMzAruXOjX2HYwY4Jm7vAQgAz6wX4JAR+l9DEdJGeQk08lZ+Kbak2LbLSxmm0YAB5BBcwRr2f3wsqAbmC27yh1YYKJM/q9/fXFecBXz1Ava0mzGVYcggt6/RgY+rWqiBc5WXYVGr+Iw2MFLwzob9ZynV9XVpo58hb05aR6/YfGZov+XBNUcGKq8VZkr056pbCU+yufkdFYEdMV9+OPenh9AZt5J9zPKVnMpniDvrZMnLINTZczCmJjag0dUiU2pWE3qcqCXfNrRS+b+vpo9yKIykRtSXoQOxf7hxS/bbgEfq6fuCHYRurlC0XxG+V7IZGBzGaCVA4Yej8gizkJZiGFqaQXTF8sUGoQZDJ2BeJC2aEzxXktVVXMqAyYgghwig4/VaADHnkJrM9kYePktHkWYpcI9Z+TY+AL780WskYCnJL4Q1OyZZMOzQBQn2KiWN7t5kH7xKWHbOECZ8cZP9t0gO753l01t4zswImcE5iI2u1AIamCELW/zrIvASlmCMG1QPhjDfzTrnXq5X5GDN3t9uhjAOyg2YN69BM2nZUbgB0HGtu2+moqqPZj/BXTu84ZBuTWGjXa7tAxrtJYhrWuh3IntTKzHY2eUzeNBRXTbgl3Bw/ubs4rTvbmDPe0nGPMLNK9ohJKLcyyCnTKiqGIkb4h/IUwqppfFDe+KZ+SObFGNd7mNCmCkIQVeMgWLOK9h7lRx7gssbY4zQF7/QaGj2aBeB9xcQiP8NtMY/fIXQWB5GwS7N7gKK9gwOVZF3mvqdsPLubX238T0wn/dkxTV11i3FICH+tpxBYhkgbf3RIe3yJVorh1VlT5RkW85ZFsNoSdOO/93AkBvoS2nzElAaRzvTFy9h1mBmeAaRNc3YtBdTG2AtXlpIjYq6CcsipfxhNe5Z4Wrem842tRtMbDEO3PbHtwxvcx7zOiQVygn1TbifzNxXUJ8bNBk+WPnH/qe3/ji59fzx26++fAegCcEMu3Ds5jlEGs+2SR8wIjVdsBm8VUEpaDAYOi+JBhgERKqB4shf0jDZLV0f+QePfaJKp0VcBXbwkbx+BOZV47U/Avv0H959ODk/dwehe1CMSzZADwGLgTMKSuMPrTedp8lEmqrxsumJN6XdYkY/oxM2QvvbdVQYm//GbmWCMAvJ98OnfGh0K+zU4TXHo0iG7zWhx3h/qF1gAf4dUtAjK7vbG+tPftjYYQY9NPWZtY5sAxt/e/Ldhk4ZxJijX8aCn3dfi7WdvXgZyY75+tjf3528Akk83EWDPWcY3cHVH+nB5q7RInqg+t1q7qhnp6fH/ie/PQen4vIZHzn1tR/u+dJ4yVJut79EJNynVQ86SytH13KOscdfYnoTYId7choAXYOxYQHG8havrmu9tKw9pI2uZODUnBHIuLTvowPLwLJ9Ofn891/BH/1Szra24YFYBC9keM6/PPoFrwoI1WfE10vECFnDxBFT9qzIg8zKpbVsxQY9wtDUbaFF6Jukb2kx8Op9mNZ5Ce5JBPAtG0dZfiNYje5edj+ykRZL3GdUvUAIY04wcSIhScfa9mC8/XOzbfsXdadjuolopZa02lRFozEPy4Tf4frK6aP+VHM48qLk8HKzCZ5YRtB2ACRJzdmitdWkPgC/bIJBAmyWfcRJ52XBEvaAF6qAmNIzsmTwGc6h/u+3Drh/eTsTsdSyikwcyQqzrpa1PAx5jlbrwEq2Bu2a3g5Ti3pJPl6DCL9iP0d6WpBqljUtNh7bypmny8MYKTG0egeDIneOkvxaZld9aclgqA1BbVk1uU9W1B1/RJsIrGT9CKfrihrJP4T9CEa5BZqNjHcSTFEyHQ89Sy3qBkcjImbxmV/k+xYvHWSy9KDNWv9GxaTVA81ucAYk7nFIICkQTzI2D3fuRqTpM4ZDHk4NxQfZBRstR9Hq88W5NPbIksA4k+S5NV/iii142HvAtBq4Iss6y1OjMk5yGvAPa8r8FKqqdsS5zrtgddhq36SaeXl4Pnkd4DqdAhLdSxloaWOO06DiWq8P8hxHuCDd/lQi+UQVBGTFWXP/csiFFduz6Z2XdbN0a+/01I6dQQvYcMALSx2FzPsXR0AikFxIZZVgHMyxspeE07dBU3MnL5c5rrIcTdX8N/lSsvvhiMNp0ntnRYpOd4BlDnDp9LhASluwfDBVVuO8BVYxC4psxkBSp3cKs7S1FEcniPfZnTfQsuN7+3wQGaDqEkmcqirAUkFDZDui0AKHVcNsCXG/DMcllNrWW694QHiYIz44IzYnYXudfzl5Og/XjGUPHfOJRDdxLVV7KwPDY6Qg2cjKycTZdShVwMLXe6dNtlZnIHNcfEJkbrMDWGXNc4M36mAjzFtWW8Q0Ef4n1tJe1UNYOfUa/Odwz0hcZwxdPsZXzH6lQamHeSZal8MhwIu6LSQLg3Ug11rmXTvMIUJ8G4nA+hvfaXRX99VAXt21w1MoU+aKoUOz2vY53BsnrIi+i87phn9o53HKkT80q1Te0ftmIN+c7xbff9R0o2Cz8r9hvlnM94wNqO4YfW29E7Fg/7wb3d7b+2ZLUJ8U51SScrmgin7LZMhAgXgFvZqL6v0z0gzXqoOuHLbGLLN7hT0Jvd1TTowoihhCTe000y3LjJEOdeyYRb1rhmV37xyq0iSVwwl9JT6oe12T3wjCVJbPL7hQm+ubCrZqeR5YYed+Lz5YiADQDaNCq7awu3iooBPUYyjlg03PWw9XgNrqpmEkKhWKLUBMqgOZDwDMqE2pH5n6mxyX6cEC2KNd+r6+Rn85vqLUZdr/aah/tfiJmcrYvdyl8OTMCsSQbn3EXWgSfJsHjk2gJwux6IICIogReGLTkQWADCRcqGTAwHbOtF/q8my181wJfJ7XE/iU+QEx0hCQrfwPvBGPo/+ylaLf5pv5N8DC85zyeHSQO9VW7WE06aNADjvnUaLBpBZJLfqtEZdryTuKKVC36/cx1PRxEEfj/mNevM+91CPhhX08/fnoFte0aFUYuQM7fcJtm6MAgc3t282dhwhr/HZrx9ysYTrquVlzhz5AK0vVrMdgCXGCjFemZJfVFSHUByDexC3Rvc+LCjxqqdJ2ecJ93DYyz5eBE2GbG4JziNrxKaGywI1JqMaexhV74215RxeGXqKwkiAseTRQiyGXsnMoutaok7kF0x98ay50UznBhx3t/IITVs2RvZwHsD/KlUEO7DQ1mEWyEj4WuNU09nVvvVoDIb8qcIbz55yo/Glu22nKInHdRylzZRo6etjF/4Q22ARyLkPgjLAzkqsHto+Kwwid5kxS5MAOnDeevp7MJ6EWNcSH7B5oDnMS40wGofh9dKA2iGblQA9Fk5ERWaR+MIgpjcEWt6f2moecsngq0mhMAxFYSzW3PR4hjf0J9kPS4ODBxx/H+TCFg1yd32MuOHCkutdsxJjoelxmIVSu5vjT8+/hXnFJ1Ok2KOmiSeprbpxQJjVA6nB5KrcDuXnZhdNXCqUGrak58ET28iqAout9iKKkJiqJrhJMUS+fo3h6kaQT5drTnCvKZv7+K64vCDPmhin+V5HoMbLP9shgzTiIrJpommkbPUGgcip2SRwYAKR1ZyAhsKUxpYXSLUAJDQwBv2y+3fx+c/e+wmUOT2FudUdDnuKq8bFMJ43roFI4MyFVC6JtlQxDBpbEz53Mn1vnMM7Q7qU+Mj9V9gkoufzSMfJlsuJSRTZfFuc862MFvPJiiUqryIBPFO6xmKgcOxdbhp9dWckyHPSPJj+554bXFsBmytrddbQLp8ocZzg9nzGNRG96PmQi6iT6+3xRdcaZIaZLh5puciEWwdAyCjO2l/BEmWnHZ17MIT4xjZBJYszSwnTVTPbgbsPeSxV8ly0s2Eg2GSnHQ96Ape76PgSwl4YliHf6SyVrzKMybsozwi17FqQS5tASq1iCBxF4w8IRlX8syJHN2S5TxX5YDfjLvo663JS1dn70m2rDX2EU84o9oM8mmWoZPrQTD97VTI4R6hsTWYKJ3Wmv/KS3LRKQq5zuFZI1sxDDS2SoKvwbAbYlnofII6kHzTcD8AVll/GPRi3NB/Y1rmS12DklVjMPiZVqjwjUpmfSPmpsryExxdiy0FmUcSy+6e15b+uJ4styhvijc4DeBoDrIcxDIrU58Uy/5sajMPaBUrAkR88yidTnzpnQWno6A+6NrPA17Hvh0sBtz0pSgI8w8k58uNumPUi8xMexJTPgLMif7GD+KZAz4ug6z8EL7FFnrY6LTZiSTVgEVGllgub9amxKxwJcCE0pvepicMSrAgTd2bytciCrZUd90omEU/wZEirnZANGYvn/e4xK7idya+8JFnrPiwKUnKOI2HsIwQhpTlsnB9ZAl+BdLiek0BPuLk+G/0FVIkjXGBn4g3QyG9jIWJW0Stw92IzB0Hrbem03QrIlpXR3vourSjTNMutVBVVpVA6Vtceffjis2VgdK5hrFA4wATQyNsIHYQR4aoAW0nxw1Qod8j1OWcIgFIJo+MnURLKu6N3C2mYX0J7060oR1WWQpWKPq1xULZa6X6kvQKmnztmiqihSLehgm1+s3Z3v0x3sv9i83Gnt1p2zZ/u210BLCVbq7trfd5/sbT0x97U/wPfti6++6njomIdgUSTtre092u076Phzd8Lxb9xFJ/mkuT0CqiO4FhciUp/TXdPhXpKSkMAlDUtG7xyJlAENw3Qk1QnSgX7k8jGBByxcjKDdtKKepcSES1MlQuk693PlxXTDCl0Lb7yVxs4cCCRBIT+g14kqxcZKBlrbfEB8Fp8Q4lDdCvQEuO9iVrpsCAI9T/HmzQq0cnKRbXOzWUQBret0da4QtZIkocmCdRNn6/KcOaN6EPBGB9xJqMLHJgh5fV6/ir3vbkc5E1ClK+BoJAxZYj6DTkqOieTgpINsXBXRkHF9QoNlsIb1+d0nkmDbDJNCuxxQ7dGfFW0XECeuzE2rG3++uynl3aGHaEjXi6bgCViTkoQt2MXbBU200EWo+amh9inzBtOgxNbIHVjQIJ1ZGjg6OIKBOcM28EWEj9JlxGgFal8Eedc9UMuPLFiFQUzmeQrMUDiQ2DXL+YQf5fVb/+fxx8WD0gK+icNgbcnUrafJUxEzU9krvWwnqkGi1RZIfaBuo+yIsuQmJeFIHnLnTrA7uE0wU/AAimyfVEDMwFpdW9td39yMSB3H/H99eolYFtTHAKQpHJvNpwD5mWktNY9zj62RLw6iSVJqmaRye4V4S5tCgdHovNHtAV2PbJwV/t4ZmUtYR6C1kGvFhLPXWw4mgtRqrK9dO4DuEj6/4AuRprFRhzrNY1LJTtMwPuXd4N1RPLn/gvB2TlWYLZbVdDCBVrV0ruX8L8/gpnE0IaRLj+uPd8H3Oy5d6Wl5j6HmGYvnOAnFPO0JOf0N8Xw0LrmkZUQ+LtMubVG5Qwl0PLoxfg7KZBiaq2N95d6oKWjIFYsk6pgAT9Rv+0U7kRFntdcoEB3mhVFT+6OPUiIOJsIpRBkhZy9OQKYKvt3a7i7gveS1jvh6S1x4PP0XXS+xCaDXu8C1jYznpBUOXsjv7m9tI+ePoamONk9A6qaHm9QfUu/HL2GOsd9UMWyD/nW/TJA4nwFMLEdOqodL9W4wUZ0oeUcnDWh/4d5PEZWEiqxgka/4mCQhfdcP+ZhvHPmTZzDBW2pd+Q6DoQXfY1bCsQ/xcnDWf/nm2hKmkPTikluYlOGfl3DaFxHF/Q3HW9hm6GzrESYzcELweLOIkUbnHNTbs7/GRe7XBMZVAh0aX0mOWPvO4ncNTzCOwUnBmBuYWnwoVYWmKgf6khktu8DAPV3uZP7AoedaCXXEoj6U266jn7TUsZhUMhT8GvwuZ5UOY4MtWhrk7lNPcFf8BVEZQGVBmk3DcgElDA3IiMYSMB7wqqO5/ALWANc+46luHPcAvoX4iZzDwqvEoaKehfSktJh8Q0bm5Xrr1YTwtpTtOzJ3N7xKF09npV1NrisAGx+VWxSy0nP/fHoMgIJw/ZW2G760HrXEUCrD4b32E8xY4KVvvC3djOAsNXmPJinc/vrQ63wGp9bxtU3ue9uhCB2hm6XlfMmV+wcXp/BjjAipExqpCGB4Bp8EevLIdMm+weXqMEFIXuuRgUFY9sjWDv7bFFCcfkoomH6sQwF38fXxkjjyTtaSH4leYS1aqKIQLLGtji0NupqiD8L6OTxtH5yent3BlGw9fy536aW6xebtpuiX/I67XfZ91vheBCVaEb103ibqQLxMJKG7OeV7BJyd+5+kqsaczG6OFU7DWHValw4ujjGo2cH5FHYWUkGwpziQsXZ2X8wnO4GMuWBPcldZHxWPbDNYd5cHYfmvWOvecmB4vesgwLdSPGXOaC3y1MQHDZG1uBgU7SEULBG4JEMcnR8iTrehVEjiWDTjq45JgMh9+NHn7LPUXOCRbRLQ+91oXhskYxR9S81oQlaINrEvVi5PnlF//e9naOXftEWDJ8fVcm3VjtXK1LaBfxL7xo2UnTw8rggn32HjZSJ6/qHOVhOPq3VCavL0ZKPt0voPanudn+IKtyrCEzUR732yiHz5mCRbzZd0ponaSXfBYoOqvi5kmAQmnyAetOv2KeZKf9S9q6AULBEjglHtK8DfpPjmBSTWuXurFyH0mqr9k8e6eDpbXV4WVhIz3seB5b1NeIhc+UOmnWCUp4ySin4gwbQFHaCpVl/KHknfSHlL+q4NHFnFkr83iS1d6oRJpwUB/odv+DNwFJ7T1oMwB9DcFl1bHzKjsvtqs7IbcN3xT4xTJv+NLY7dN5MPOpce0Zec5+V8ayHC+2fKVZrM3fSRcVkKZ+By2bz/Sdk6+zTx54Omw2XaMnbaQHwwhfFJYuGeY31MRhbUXLuY/1LmIchxEnbUP6dVzL4k6hsKibrxF3B/1XReSB5pb4dG8P5xsIMfxzdWhHRQ42Ib6UB6MXQBga7EO2pz6CNjrQHdwnB9jh2tRNyURJg0c0CunM6YIcB83czXv8QFdPxmubIDzyNI5C+j5f1Pa9rJqBd3htpOuWHtiVyoI6AmCkeXecWM9IPnNqwrEe35AAfRrAA8kp4Mofz5OYfpoDT1YUSU4kF5gzT4IvkonCQZsuAQELfB9wMPgvm8fV6yBpAREnw6JzCCJxVeJEz6TV0Oq7Hb+y9PI5KmU16caykXut6Pr33WyVvg08kkDApOUoCIHvGyRIxgR1fpL/vdvK52KvuL9ZMlTJX4bPFvM19Hx4qX6RUCa+AChLy6s3Vno0Va/SKQVqezR7RT0vKGTzxW134YgJIV05+kMIFNm2wZnSPnVlsQSRxJcHo1MlgSp4nv+LNLUHlNV3pqnIL/TPvDKd6m5h6HGYFrLZyBF3B0ZCtBK7EmZAhlOPAO3ATiP7PaxqusEENhxDn0vOftJkHufsEsPrRG+8oXkhBIcd75ruE1yAU5685u44fVoFQ3U2eU9OjSy1Wk57do1e62rwnDJy8cv9Zov//wWcDBnlt1nbcc78YQS2Jnc88SGgoBF8w1Z0jc4a4uaGxdYF6vJFUfLtU8aTdOTyQtPL8kZqapc/ytO4nVWlWjThCqKKdneiJioi/1sAA8JHIS3aZbjHou2xs3iuYt9aeRnY3eY5CV8tvi+gnSVLWCC/HZCJYwMLHzPuJRokZoBxzMN2W1L0+sMkpPhZDkKkhQmlMYw8h1T2cbFFMNvsH6Rvwm/TXWHWAqYqP7Prp4TzqPCL3avdaP2rHRpSvxCSK8ENTA6BP5jdugNTGH9PSNvphzc0d96HbzOafq5MgdnIdOXzrtufni/JKepb0cmnerOgePIDap0dyH4rJGd9P+rhg4muzSXuM2tfraXd6q2YCno7H4apJuYnq6QonK5RPheuKQPsodZNXxeqEMqR9D0gXX3d7SEpfWboKpR1nYWUPNqBH39GH+uWft7Kyfg4M8OvNht1551gJ1UHEgUsCEv40II/8VkALuTOA1DCToLK9MOvWfbvCO2gYM3mwhvgVzlVbR+9iMj3pNPBPvF1Nj4UBGaA2YjkaSFn3HPsuWOcMt1P/BiLYppAJRCmiex9CusH64wCaMqCI4e8VDFrQOi1yMXMpzHDpafDuM5Odz4GWCL+ThTCD/9arXTV8EUaDdw/8EPsQP1u5sPABIlb7KHnkyKQhcqnfGi1Him65tI0Ydj6sjSTxJHj9GvRT2i23c0uFa6ujkHMjLlrd1gPQMu3V41XJ1KjQYKjZ7mi5P1A1J1jH3Ai1ac0ES5k2XNhKhKPNcH5JTop0ox51D7DmcEqtBO8u+aSlYNEdDlDVXv6YOlJSv1hJdIbvYHTv3duGI1J2BAYvLt0VS7UP+FPbCuaxyVgKw0zdfUJHat8x+WMparlnX2lQ8OizhbewP/bQjpy3St3FCng65nKYEHgauHq2c0iMU58iH4Fb1KJxoDOusADfo/CSKgSubQI+bZx2K0RUStVLKNtNTQ0WKKf+oHH7/ZOjwm73eauxRgDBzXx39UnSLqsmuvxjQdschOzNw7VBjD2eX7+L5fztzUcbrEemc6VPilT0Nk9Lt8pdCF7xyK0O9QqlQSgaLjJjCMfhwE59GWwzaOAxLokAgy7vzM9iI/KGVMGXIbf+3HkqvnBhlfdWhELnxLndSZsjOtIlt7bp7VLnBudkcIAKLd94lyq/q7UEOdpJL+vruG7jdhnvGu0/iXUwfX1epOeOlcnqCxltMT4fShwmNl6ceTJ5bPJS9Wiu//CQf3oXd7+SFK4Tx1yY4jPJ44xfYBc0QzK93PTPsHgMccSWDVkBx9e0UWIG8U/DABDz8VQPFe+Q8qxh8naBn0F99kbHJ/G6yn+V+hyNq4oiJs2uUS7AEVkRnMoSNOn+RuWderie+0+wTcg/jSigICThC7Il8HBQcqHWBp4CQRmyowO6AJgFIo/nAqgMuDCoepsN8cjml3w92qdBZa1ntNA+pkmBNgzGUdo45Grs8teddr8OPQkdZD3ZdjHywy26MV3ae8zSF7aEzT7WDqzr3Nm34rBKBdNL1xn8VpeAamPbR29jZ70htNXWoiW1vc44bhQafbm7bFrRjqkcsWEYcpCPc0UQuUmhnl3uew+sPKBYqge2qFoScKEasGmcaMaNFRqF9pOp9svRYLLtS38AFYpsy4gJzQ7vHgLJZWX0ilWrtx66BKBADmjOU9dWMn1JPmnJfMQq6kvnSK3at/xSBD7ImQ+EMVksmCEeOKA788oud321Pacc8DLgogKuFKsydwC16sGzMCb1KacbUDrXJi0yNrZkR5JdDgYq9GPNiBQnVZctmFgBypglAPACt6zVq20suR/+Xtm/truK6sv3ev0Kmc0eEHYkYJx65xAkNWGBisGgh4vjKGAskQG2QGHqEEIf/fuec67HX3lXnSLi7PYbRqapd+11rr+dcP748PX1z7Qo88XLfurem1tBAhR04PTFJzROp/Qw3pEHiVcd7J2l4rSbSdAJZz6mEBtFHwqfLPwVVdqLGRKULAHdDPOpURKnVNGjn+vU2Vqx8YqZFiUnB4T/QcopbGEzFZh+RtD+ihmTx3ki+S4A7ApCik0q3T4T3Ou4P3xdzipaUM3PGf+PEkv8aM9wYr57n8BLzAqxZZuJjdf+hSn8k23k6Gn3PfIPof1yge3zYn4OextIoZ+d/k9NnVdIdaeKaw8pbfRP31uC22LYTbL0+J4vqR0rOC9xe5zlpWbWwnHE2zBjx3P/IhkK3EvxVhLmmJD1Jufock0sJC3X7lD3WqLUN7T5+h/nI81ZFnNWDrY3bd/8GYqKOgKfTUyromwfq7ou/8uYqq50RPeRNiTCH3RfegIf7hm6JghBE3EvskLKD6Q40SfgDFH300o7lDiKz2mf0k7HFZoPRpcuGVJ4141MBfd4nsO2Nwz3IFYi9hXsJJbCJhchuS9I2/bLfkG/9HlO/eiL15PDMHmnBbFwKDchvyrm7BBcb8ebye/tm9WpTp4mAmrf0YpajyqvOHpYhp7aXtAJ1oTwSr1sMLwvvl9yB9kO7kmj6fRUGGAI6Ty8YT/yATAmCknULjhLkGjApB1BsezYgO6n5O292w1i4ix0SPPbwnU24Hj0w09RVmqaakOzY4QjkLoQLC8q0+J0O0VQWnnRTKsQOPmyaGGLBI2ei3XDCrASm8SkapOWKqAC9MLN9K8IPhdkLKOWM3rTofDPe+pvCvtBP4BMyHCjNknGbJgCpXOe0KV6ohMUpjYZNUc1Rap6yOdCYWk0D+uUmEL5tUbb8hVW2vBxAXWtWtSJuMXGJudfoBI5ls+PYtTtFcZTzEu4T6Efy5iwaPLJyfcQHm33yLhmAhSOkjGYemOQ5i9B3MS9aUS/rdukHh54zOy2ej/yVvB5P0xxTf552WU0ybIOBIroD22fb05mAcUyGYX02eM0IoigY6i1rpU3YmK81vb48PSJgZtiQRJqFvk99Pp1p+np3e5KSzdufMzOMy0FzY5luMI0ZuhjVWDxTzZFjitIcJsalBI0O49TvkmKx/Sjy/5kYbOQr5WD+aORLjiW6Q51nVdQiIyKXxEmTENW7xYFXkaXQodJ1gfTuUUSYRxDguV0a73dKW0yOABGU/27YSvkKg6e4mmDW2FMPYOwn2QPEis26krvRRN2dreL7OxTkmOn4uB1bTpq0mPjFduQwMlJT3ulUrAKLVRleb/p18oaj8dU8JPj5DwiSpttbfAwgOHRSZC56ZEIrf6GRogfIMlZBop1qdZtTY7aK0c0/xnaAzHyOvskL6RI0O3YzMpLg36s2zC5u93+KeyndVlMCwGBjjCdBbXAb3UUAEINW4OnuaqJFXFV3QiP+ZeBjIJmBaNJYp9FkuG4AexVXWM1rzkjs12hKwSGuy1zAZLbZTKann7jYOBBFWBshQ+fZLs3WojIa0jCPUXP5TsLwDNOrcV5UjcRs6siYZxqdIWTrlES48b2CsvO7eZyEUcFD8Kd7mhP7DnasbpAZuIAwiRNtLx5qIAyDvKktMDG8wQMD2DTFatteqHnu2rFovMyUTUsrk5WZHH0FNAI+hkDPs1HMwgM7MS6kU19nz8RVZykjvTrXEyjeVK7NpXmeabNB5zPqssuwFStdecDK6OlBMY7dUtLyXlno3ercXrS0fqBYBkSUx/fVmPH3xnZ5mUwkqGoxgXQTqHNo6TGYVSWiYUfrv3dtXsHgFj+D9xkcBEyx43qveUP5lAAWhv0QoNXHwr+zulNb3FiDD2EJIkdW43i8hbk8LZnWDF+kF4uQSNclqlN7g+KAKoI+tQ6IraU/0w3fd4shmlLY8qjK5hDYuQJ++ntC/PWaZgK4Iq2vvTWa4Xf44ZK7oHV1Tp3H53fMO8xerlq4iWF2xhvLG5BfFo3PMybhRUrCqh68PEjtBKHYArJVYDNUaV2Nn2vtnzd/h8Ir8+mFAixc5LBt+vyMhQh5yCodgmxH/VKxtWEn2lAGoKmOvNWoy/n1hntSbJteQBNZiUf0+bHWmA6CopP7zfXMJZdzG3tW+Sx7BeQQAzrdOgBmcY/MCbpIJDSi9is+2KqNnWGYvK4FimPCyVUVbsrysquOglG0r8QuExc8O4xbGWmkqdJyp6XGH6Hy2SyKEmXw1MxBiyY2Z2tq/pnMrrHu5SXM7kB9yyxLA+tZU+exdRlY1E2Mcyw2P40szGj6e2u4iwKdRamFLwyvFuQCy59plrCIQ4yghBYL1RT2TPHoXn2XLpF02RAWT3+GdoY+/40kjvmo+gXTBNMLxcWp7YXdsREo9WLA+HXB4uDjFEOLRRNGaRwNlszNg8SrWaZMiceIL6COk23VRTggbRWm+FSpGnhkPPrmrufposz69YEcXvTvHf27rX8fHDBiueAb/KdXs/r0XWYLIWglM1QJtxLXnoZRt76whoJ2ra18SuKplyUC58X/ATLt1d+tAMLYXqSvfpA63vjkk0LncPDaW1fyLZaBZlyt7fDicVN8frlx6+59ZHt9sPktoE6EZYiA8rX/i1nHn89BvPDnMzBV11bw7/1rK7h159oKnm8j9yHEqgf48/vfrGzgzx865EMGOOWUxBR3Zyt2xGtmZgDkNEIjiYVFtKnXRHSCZyuU0ofIzIG4xx9Wd9Y+eXx95/u99cefXF69fm115+v7d7YfbDy+fPAvOCGcvf7JL/+1s7/x2Ep/v/cJVO3YtPvwqyjty5Uyzg9rN/eyJwe1Xl0GSkzO+yVr8BJIH1AqmQbK3+RalNn3GrAIVsn7feBX+ljYdD/dOz5eeXD8dgQRsMQ5N7mYdUsFl6dNdR+mUxyi/2AyIvsNwj9uK3/0/NURUJP0E6zS1aiT+8TVWW0L+TiszLCVALtxdPvgHyD0CBmh0bdurJvaWd3n5YJ1Agpsbd/dBqaO9N+/BwoP796/8bcnD7c3t27c2XjyzeaXG/3Du988uXXjwY1bd7e/e3Lzu209ZY88lZXq3xJYxrmwzydn1FaY4csikOwneJO9MxhlQN5OuQGbcUk3sM66Y2kDWRGNJp5pTNx0plLLfCbN++RnlfYDhz/BraW7inplURdjda7UiBiIjlEPnYL2R0GJrwFGbApMIDTjBlALrdnh/2O/ycsgmAqgHSh2G3gkR2BvXOroTtJ4gRs099fMuz4b3vcwak04UpeilaZmAM5mdNFQLZCf+q5hduLVoqLMIJicRe9GKQMdB2AY/jTOSHbEdj93EBP8QbUIJjGfGkwxaqZbGivqnE+1DAht5dJpbQ0bzcJo5tdOu4EEXOUHD6Xp6pbmNM8lh0zMu7fndWU3dsyQ3Tppjzx9jM8NlRGWqEmhzQ9xLVuJ6m4GD7r522pMJ+HoDeq+e7h5uM/doqw4LAri4zMPMllaZJqAZselPWjimhW94WBz47W7CEfAa5TL/km3hUJUPh57MzhrReB3nWDwPmevWaGsIcgrypwe/QMMpfTpY5s14yuKt/XuW/scsRfx3swkOgtS5o6fBRnLhl6dqxBdwE93bOl6xh58XIZuZaIP7kR6Cux/RGD4O9lBLMz4Oi58gdOJlBaLGIObxnxH0VZmG51rqV1lC+nyr2u6DLioxJPNTH7kclRF9nynK4Ddmihmp1DdYUTMnFW+TtuPEzx2x/2V7peeu2QYAfVuWMa4Gx/NYB/4ADpwUfrV6O4ySuZ4T4pQVKhuheZMJUt33GXJ3Ili3Sf57qwjMiH4p/kFmUhrcfXHX0/6/msLcbfC7/+IrQfsI7Cv1JVbekCLYP/UvHME5RxnxZCyxHOul95ESdk78jVk/xUHnDe+CDqSEfzZ3yjj3YzLZR0NdLsy1FyfHGjzQevAaGa3rcHh+hYqYmQO9+Huc8jcNuSeoAu2oKvtixkupwLD2LgVTR/GBOm1KxxBrRAz8YLwLTYRxsbZPJCTw1Rc/eH3YOgxSIbQa7S7EQlpk9CC3A2X175j5yq/iJXpFyaAQc7bTwAgFC4NAbXwP/0Ga/Xv81A3OrKKI5DqnyAr7DbzADF9ogXmdyhHQ1//POUux/108a4A9Mkx2k4B58AhTSovm6hxKOJMx9M6vhwrkP2lu6ORl5biwl0NBLPTKnJ2K7iMPPfhr6oaU1FjTGfjctxTIb60PgEzdxlfwLQTfp9tVhOu4goNndw3DOgacr3HxBh43Vvm1LGj2Fb6j0B+x4ZUbj1Zja2P0P5DDU7oA9TQvms56iz8zLV/YmGArocjOerLdfMR2MbZNQ582DcDg1q5i8YyOZPRmYVxuLcCdrbF16f5T46lnM5VCMtvGGISK/cU09OuiBnTak/Yr3L2EGVCkFbq6MBKvUTEQGyZrqvoeqbiXDzunn3iyFnhZe7SGd5BEDdexvnafkJwiLbXCLw41mOjy+OMChQsmQGw2uVL5IGqom9yWYW3cj0L3/xCLwzZDQ729szoiwKfWFXP9g9eAemela/xPiVjpvdVrASuEc6LZ1RIcLpxhrEK6j137Gc8B8+k0t4G5G8DVG7bB49Hh/e9/zw7Osa8LeUi2HcB8Tx7d980uHVTjk8VK5c3T5kouY3TV4sjRIcxtTW6kykr/pf6A7ELp+ERLFbozqdo2jsC+QAzNdu/Po5MBGWTGO/OiS3+KoxY/HKxzAhJ4ShzE2ebmKFzJLB8x3pjD6LXnXw0IQIEDqHfqN4TpTc5ey5PzjJNwTCs6g0GQyl0JJtyJox08HlzGkpzgfqF3cK7WQ1U3QbxUVP/FmgX3R+GvozNvyjPPey/5ax3NsjtYpvsNwRnxDfAmqQObFCcKd34+bYWRavkdN4ZrVoFEzO7yJfJ/g71G4DnKHdvPjdDELueqDPjh4KO6NkSKf717n8l7uuFvt1yoNn+cAZGVMUl/i5GSvmDCerqk50fUqGAqZLhvNfhuRAo6jRbSaVb59UiywFGaNCrtbY6EhBxnxMYj3pAH9dwRSij1JSPbn0FTnDrBhJnfUmF/zqsKS37iomeBLYsIjmGHvK6bZj0+qVzQCddGKNY3sXJlvL8x33rC9NFHJzcBiiguTl3mo55obwrgvb6Mh9jiEWtg6jXV85OOreRlmQ22hl7q3tgUQxBF66oioFMP2FSLkslwJoCVQHAXL0Jeb7WgO/O/lU/Q/Ark/tfePf9EhwxrIWQXabvf8qoKfn/euiwXlTsVFxdooa8vVpdIcniEu3jGNHTgoIWai/nABxqbINVMLa85UED0PN/3jlUxuPs0+cWMvb92dXfXv3cIsEAkNar96tpodtT4S5VC8QmwzN6ZYj7JxA1LOTk6TG3ewcnPznbD8aPOb4MU7yzBUxcNcxBLfD2724PsE2/63zjVbiP6OnsIXxu6nO34pr3gDtNmAkC+q+plXzqUmMKFtivK6m9iBv8jlSS5jZ5dRkcUFYG5jFBG9xzderTP0UHIIKRxjuBBZp4nMjqbWkGepeSCEblI//NOuGIPJj+raVFPijjusE5w93ohggyLaB75FN7WB2WGgrMJFFZdJ6vm8rF57eqXPRwzv+6+Z95vhirLJ2urVZn8pUsxjall0ZXeZ3ekjO6IdWAJt031qTr7aP7+/BWLj6LVg3UdwLtVNneX1/3Oue7jiHq3qxctvU3jFegI8yZHgFI/BGhQIicVN5L+Cqg0Hj3uuFGItUrHmZmr9Ckd2ExJSQmmgUfDF1SeonyEue/PDEtBn+PORZdd05TJ7YlbNdXiuTXeWXVObT5G77kWBFlBrB8A0MolwGxLXZtlUtc6/EF/VfLfnYOPng0iM4RmwUO2M2nWZ11CBXaWwgfCNVPEZsV4vpyF9CxwttkAvRXiMviCWWFeLsEwipku2N+px55g7MK7dLymWg+efMq0aaqs9yxDqGwqOGGdAo04ghi8hOBEcWGTCr+O1NJmCJG0ZpS/cyoDKUm8n44Amen6JtsbVM4d57cEWCdzo8tQ8VMuUXhXamBvujUMjBbGSG8rX7aoQezxn0+EDMpnyzG4B29fn10mPN5CVmrhS+/cvr2yDSJIBOKBx8nmrmpC0wLqZJmV3pgg4Z9y4CQY1cjRgg680bkxC45rwOhIM/sGw8e3PuuwvRf7Z0r5QZLdJWDCuyX3og8r0YXNsvqmi3x+EocP6bwLDUZK9A8U7sMi43tHl6aYoxYxuYZLBomK4rQ84tiVZL3+nIXJ9QhXADEfBVAmALRoXzN0xBeNjng27BkCeQVxKs+Ekbz3vjmm00kJAIBzTn7Cqjkj0t245zLAOtYkEY6tjE3CpL/4GUyrhHXr/4aQgDJgegGfmc2Zc9rxDAtjbpH2SlIyMvQdgiB/HXmvvVzALpbOv/B28XLh7gnV7HDF4Q2lvHCtrOyciMlifkN8731S9F2t197auLMhm6GU+ydfRB/TbVVAOpFEBej7YnqDSAeaLp12vzWgXLOgMd+eDop93qXkrSAy6mE4JROUiB4Hq6hfS2nyuc+eNEeEo2CVX/hPflFSxzu2aopUso0qn4Xdzy3heeygF5dH4AgA09WamKLlV8De/rvUMDixAXw/CxQO0fTYwCdwCmX0TX+YQtXDUJ9pNBw5WKXt2PqaDzs+fZ+c1gUWGGRDmP1ZslLvu5R+6cgndCflYUoH2RbRm/K+xfY5748TkZ2lK9JngFmSu8Q+PvvHEXtmza3pAZQDBxKpZoYgOg+4hQ1H9NJXozQyaVXt2XY6IFkPE9Fwta3zBbutUStDfObuRvUBAnvPNT8CVo+fKb33kXCVQyOlwNgb2kzbkdDVsc20eGWRGMjJuEV1FZ+hN26ce/eDFrweIh9Syvq6EcfEjox4AKpbc6hvjCNc3x+hMCNwm2RK5XImAKlhMd4tZMVu9DJcwLJWxWSOdMbUs1EeI4ualzOEjxIH//9fUhNfYMBJ/Nh2D3OwEzCX0Lvg4ChxWJ7Ad4InNQhtM+USj2rlxY50JVlUoB+e/RlXVlzfudmIFuT41/icp6TEbAx0/EukLnHTbsEG+ZjAsN0fuwKz2lIr9PYoAKwWfPy6r3mkTAf9DPAgSDyVXggNjnmf8BcIDOhj1Y/IwkUDHSTiGiMAzp741E/kaYgDZHqZcBHlWBwC+xYtOplpL5kTgojFsIE2DYFkigycE9FCznKAIgUFCbI2R6Lujzss0eWbi6NiRA7F3U8xOK00KdevzkboyMqL4HSv9DQ1ih2Ioxri2B7Wzg4whIXR7zUjefJzRTI7t2cC1rPmpuBiLPaNqLVM8QGLowFtNLGfMxi9G55TE/JEj7oF4uyx7d34t7UIRT9c8+WLIp9GkOiM1NZAkgPKcs8JW2HMXvmO29spGf25xB9puk3YicEFC50uMo2Qm5Q2D8oM/kcDbqo4VojXFfHdoI9flAXyIHyhH93DoJYPwkVJiq8lqYrDQHsdBqQ6driejo5//5X0yoQuYRs6TbSNgq9+EJhmXYYfQXZB8tSz6Sn+9CbCxR9YA6HVsRKNquhABlP3h0iBar7XfI3DDJdX1No9FZmw+IqN/LfCjR9u3vy8KeDN28sKk0Res9+MsqKQE74dfSd0+64YOCpngmMIu3JOq4nA3RWmo1DRYhmA7GydS57NqPDmc1nBVQ9qFtgPoSMCuXeO+7szGpGauDsCTzuugEWIReCLG3h2NF7sgk8bccZhVVUgqMR1+srm/zE3sIyaMafkBaVwecFheijw8UKGhxs+jeNKI9u/mXj1rZ7E0tZpJzS+CshGCmpTV7fh538UrnSUxv9tXMyXrCkpQ+elOyzCqskY19OpGpH2abdiDcGKVSvNJi9SQM18Wp9JdVsd2DKYr9e8K+9o58ojQigV8hTCvmdsJxWwN5WjmnE0Jvr1o+W/bgvzofvf4wYEt8m0CoTV1WeVzo9jOXL3CgeD1LTPuhZjRrDMm9xGXFqCbrr4PDNAO+lBxMYB+7pVxDIEakiXEi4IvAP0glku3YDfiesMby3T85EdXjEyW/YvhYq99EMIzCz2rFks+h0QvuNZ0SyFr4B8qtxp8G8gjVNnj+kbrsHioTaTVJ7u3tMYdLlS7y5jq80K0sJlT3L7oQOF/dUSVSrG0oLFgWZXM9/1oJ+b0wqoy/JDs9UbypVwibcHG+5hp86DkMDlhpcFnpnrRKvfE47rg7ItXmWFQOfsPEGXpHQ57y6q2hPBMxlxWWzvAYhBsXasn7GbLcuFKR9m1qF89nKXtqPJtZMUQYpQWuhlO62EDnLMOsZJfHN23rTedjPTdC0V8YUzO0TbzfVGb4A3x68kQ+B1D1MF+/3197ygUhV9HyfwV26A5sTEFDxIV/KuUw2mnm4bCE+zczKnjiTivQfx6n5MViRbj+qmY/1VcmLQ0NIhiv0Ux2/mAy6zJZeskHwdegy84vbyhRO6h1BoB3Tgv8tWqySFG0300UbGkpsQ+O83GMX0+vJQqGh5ckXeWxNOw3X51G3aplr2yyt/nqcS2QI91yOkUEtcFbsNFuiqXm9+26NPGnqaiDtbt6+bWqaz/c9+u9b9h0IMftf8ngeo/8ixFnxf+1D2n2HxHAdACpVMjjx3ayscAYT7bqEKZkmHEqmhobB94ykce1fHCHMuzmYL07ZW5BXk/nlmWyJ+KubhRA0xTCAoSCEFBNqJxpGtjJa7qMLJh0ZbPvZKTWv/FCngto4GirpfdtgQMPQk6E99iDzg5Ob+jlTsXeBK+QdOBl6QBZJceUl/tzvxNvilE7Ahh4iC/VsI13/BnFvtne9UsqViOC7zTQ04EU37e4o0F44ZUYK3WP2I8tj58rcFLqViiiTyAwCo3R4e+9uywY9CF1QAf4Wqj0qxPFlwn0QM7+/DkdLprOZU6AyUS1EDzj9BSa0ZxLtpnYqe0sL3/eRyXusGGnFOw6LXdOD0uc/l8+5N8Kksjq8RRy2eT7RtCdLb8WmOadVpEKBDP0DzIllAe9weRWik11JbqRqyq8gtvhfnv33X57j3EES5lMRR3rWWbig8fucBw6SfiCy1tYNvHeEHi5J8/qhaV1NM2j8ZqvF04MuhhEPNZJQnKxLWPgZ3OOpMNZR8s5YFQlErcJB8Cfp7BKw2qluZ9qLo+ZwwG+4xUw12xYUAyURK5AnkNJFDeIcOnj2jsQYWiLsA512Rn9bHs/evjVd14sQvQ/ImNftg6YA7BRFme0sOSFkUpvjPMuyuDNAGIbs0vy/LD9tmoXub2zfePLXzXuP7m+wDn8sl4IvDwpkfm3fkAsXwxrOpEiUD4xTxDx9MtTQpt71TudtpcL9jJyOMTbG0PCGrW4fWYf1P4HHRjuEh9PXjTQyVxPLQStmUh1uNpYWZMr5RgOUL9wjzDCxPnTDb/BGqrLCqg8jk4sJy0gCUqrtuOFym9Tp32RaH+hFCitakk/7Oc6c9bZQTGxECqnUELtY2UXak1GPJ46phX5hZv2olN8LA8Uwo9R/MJd8zKq7IaGdYXal7cm+LfVCkkMuxQ1r7ys0B7u1CSd9NsWLKYJyROAXjR8z75r0vFcEKEFZfR81BVABM9M+KxPAADgjUZ7g2a3to5qnZQM8ZzQfQD3wZWUdJsqGaSINx6aAc23ciEXaJbniadYBeH8IRzSxXszxRrMic3X20Zm9/hyWLPeFiC3SY7Z2uIjyEJvf4hPmpc7X7Kk9w5TOjW+J0biZlgusYVolJhbhxabWMSvWMGujGry+7FbAqV2rd27yZBlLnboj/1pCKT14dPPe3YdfSRUxgV8E/nmHGYReK19XMsE0IduNPuoJqZBUY7AChGe0HAf8NWTco4OhJYADXGOnwRjNONMZ8HyU01R0sp1513p0g+YFUfn1QFIeSAtlcc+Fl7nt6GhFvp3mU8smb3ZUhBI8/EzrSHepEUHLJxczg8mlWhWXDXFMyat6zgk9ZemATp4RmoiTEOth7jAvD555KOW4nee++cKMWLjlrDlz4aRHbuau59PENaVkMUTNr5hNcO+ZjkD9U8jsdw9NlpJ+ryNNnfXX+uyZ9RSSQrcPu+yajSJtWfNoammAghljqck3W3lpTuAE31XLYS2YOV9tqGgIN21oI2TbHD0YE1JGnvXMgJefZ3N5YXPw08y0jMvyeQwaVh6lrvCKvNlhhJ0AHI4WzpaOOvI31IrkqsNYrdqC3dU2gIeQ+RhRD0Sj5wIPqsXbrlAtfiamXcD3NoHbTAXJslNx8iWM7nDxyLSp0et8QxmFZzQcA+AoZUPrz2LbfhAqTwhmTI/LTrO6KycLYi1hF1Onjb8Bj0ClFp3onFp50MT+8d6BAhZnNXGXwGLHVhlUEPlmQcEPnHhxUyPtM84s0xqa2FSg4hcDTnoPri7itdBuwyZVvW40bdRDskB+KAEbXcF/PE3FxXFY+zQQyTQNIW8XiVaCXEw1UKbos0QCff4LNWKnvnQs5wQuLcBXLbE+DGo42aTxJE/P2fSukk7VIfe5jh59pC5djH6WwbJdbzb2y+nxuw2gAnGtLUcl1SzUIzUi14C+EbgBr9FLmIXkaKpGyXTxeLmNDxm3os2W+C7RpU2p6vuGG8jSGzikJb6oWBzbrQgU9HfMGN1ZZC8CXV0kTbBHcg4ZOAJ6kog9CjzrDsOP6EyFraMShyE9HRztmCSqS74keCeFATHi0N2LZoDkpkHeEeJesfUyQPTCsexz+SEtEN12fASndygRydyMAam1uaGlkqDeItsHNo03k/EOutTl76lRrBG+HKHmCOhOxnjJ7CXgafbXBVar2i8gLvckL7xsHuZi8UysHY7+WOhVtn9OUL4Jou3uFArOa7WEyuPbYIdxcJEThr7DSioS0PzYZ4KR+mDXmOIKYWPtMvXg8SnV/UdU66SYD6aczxHvmmI+ghDiKGEfTk43n0MLQyIRaAF1OizytaBWnFO+Zpbbf87PqjydUXSsec8ySEQvdeDXOESZyRy2MNN54Sd1D/zXtRUlHEWuX+Yqy5oQWN4C8rt+YikUxG8qVoXiS0Lxn9Gf2GB/6oLya03Zzx+znwwuVrCYoHzYH/pnoR3vOlUvVK57u3WVvdeLGlMIdz8dQ0OKxR5nDMIE9wgrH0OZ6S8w0MSHX93Y2vhSEFCEXDaCt0ZC2Lmj881nUDvJGwGvtk3Cm/A3ocYizL/51fW4lW6lTABBcmlNuOqEUUPmc8DvDlLdniTdwiEVVN1IOmlox/wXCm5turywUB837XZY+nfhX/sGihWfB2EXsSpnfeecBcKRoUzzhTwY9LoE236mUfxbe+uCsx2wNh+yTLYWNnM17no6FMcVkcq2uQkXQmyV9FPuFn6e+Hs45n+8AaQrdczt8pzkTLrYmel/9XNp/H0z0q+7CtPeJbswLFWsE6RPw5bQQTMr9skGdsVVbf6RgHHafkjvxx1P0AJ/jpVL5jimn5T1+FdOXvZr9+SnE0Jtz9dP9AIzW6ZY+cJhf7jPHUiXvxyPKsIJxQUhJEKjIFNeoOZBRhArDOuYKU947Hm+xLITrNLExIl6+VqzbgS669CqPPtVMlWqYj6tGXox9pBMWMAWDkZXOkxTxCzi399AVxRP+7MYGBnXVoCfwah7U8/yLObrVZnb3i5BTFZFffSncqXsO1krMDvZUHnMnDr2rItzZ8sgNTkNcsSzNF3qZN+zOi7KU57KS3k9gHQC8AEHklY8qXbqtisb4NKHYYfqIUhfXHu6XHtl680zhK6hi/YOEhLZJUMp0z+u3vS3Idvu34cCGQPie4S3s+1GPQYvvByA9V2w84LhXu5FA/BFhc03tCvf9nErjbkWYpA9av15BBP7s6NjUCh7lyZ3u44K2h1/TT4nX1pmMrlcFgQaWyZzeA0n4zkgJP9kkhCaiMEF9pRnli8H541d3sBcd7Va3iXrED9J9Yfjn3QnZmJ5B/yzLe3bh971wCEPS9OcQjX9LSz3NoMqz8uYwLxR3rn56ujZTzL62EtP8zreanfKa1swaPumw6/bzGGZGy5ulOIP3Ybv+yJM+hg49Xv+Yn83tiClvy03d3iLfpUN+nXtnqwiWgQzkATfj5/biNqL3zghB9FJaBJU0EsroFexKdqboBX+qskqhUJ4ceSnI3rFKdUJJ/IC56VmETQq4CpiBSXvyOH4cK8McxxbWXJzNf47EUOMW7EMuTE3E1ZGVum69cylMN6akXr8HfN0U3v86o43FLNs7Vj8stURfa33/D0MahunYKMGykrDWP6kazwkG131p6SXhaiwjjmS4i9PCcqzl0dgve8js7wTLvxKOoTfrXsPkenp2csy42eHJ7rVvrxGDOn+AdBOAjI7N6qrQnCgjCjEN9O7WzFONnUBeSPIzbV4r0z5FSQt+A9IedBZEdNo/1iNo3tYCddbkkGSVdypolzgsP/frnx8hfIMzqfDvZvh8p4rYEwLvJ1btbW/ztMYgramthb0Lkctjx9nhy0OJJsD4bCK2uT0S9835mTQrxsdjneyGdsR46iSWEV96ngEE9mbNh9fy2k+JyO85501aTuRkcuxC6FZa0wM3jbWcAETg8oGrmdZcYsCOIWidVkLF6i1rIENceS1ZmbfRuxTz4tz572bvX7iFs54hETknB8cGuBu423IMlfmygx/Uc74p0oP+hrHeoaeRPSDjIYW8R1zFyLlHt2kMvihcGhWS5bHF+FFM9b7HnhhVomQC6LL4nUTFZo2zZ5YeagKjg5BbIVk11J1/OUhgDCglYaccvD8HY0qlrQDP0RtoZ22pG34obB0lD1LD31HUbweZieGq254dNYQrKWaTKG4urPLRJBPLZJiF1qIp6hijfiIgPTEvyz7b1W8MEIzbLwyJYV/b8KNZebpZ7kAQVp292lUmS9WNtYqhGRS7JkIMcfsdnAEtiaxINftUYddwEbeWeFckFXdNCtbu2nNWyOPxd6TYGh6WiFfxyVvjuasGHYzAtncMl1wm7m09FRYmOcU2qaz0s1+MDGh3PficTmzTXzPSuSjdGcinwuSnrLDR8Sbj5mJI5COS9xA6TzVnGPvurL9yrH8gi3A0fQboEUUuMNeWfD2bCUqhF/9wQsgOKseSJa2Jjje2XKGmTsPCENF+IlHqGjDvtGnznq8jihXh1V2mPDVbHO0TrHLelzAyy+b8G2WQG2x1iehu+kxjiE+89qziHUyMO/Tcf8fp8v9XaRxD83DV5uPthxG4vP93xutYhU3wI3DQfKGSBwCFWnoOUUGCmHARjj66VWApkUNH6/8QYmnrARApDsKYm6RsJySrofQ0yfumQQoh3Usw4vd+lRSE806idbo3hk/Xt4uaWx67WKzp88oJM0AJXetrGzMQd0r1ARDaK75AoghW4eVljEkwOkifKM9FEBxq8QcAAAcfvD67HWLa1hYfn339B6UY9gGc0l4aI0yhIFFmZ4mANKALI+UXAy1XerS6Kiwyhg8YsTTOUe7b/Q46L0AwwzY5EVOP8EUB+fAi/ryWBRmdeaB85is1NfNVlwzmkjwfECXr5NvpbbHi1VNX0bvMHvLpiPd26wPTHE80wJuT7SWhOsQUlKH5ACnsQi1N92dOxTPZkhuqAwLvr9+hxQ98CTxVGC9XBiLtII+mwKaRrNOFW2YKmFanWii01RatNH2M7w709fI651PqjpwL3BUcyUYDt3MQJZbCg/cNEHnHbvMDHxxygI2/ykyOs4bWls6e8tYHyGu9lsGQ4W5wMAhRzA20ZjGBg+XDrC3jyGBCtQaTj713daRbuTjBzLufGMGxQT5vGXrfGJBPsprswsw7b/L19N50eauWftFZ/nwiJjZhh/sPCOEVH+JtI+KuHAp9/tlNWxmiuddR6ALFbAjTamrdKCBpviBloKXFpz4VcVd6DEZb55pwgEV8H/1yOwydXNvkZfDCQrrxnzgnPawwVhW3wOzHMZE0OOci6Wo/AhqfHuYrhPSUs24+5Sni3e96fLLgDNDvA2YZ73PlUlfy101tINNbaCfmXVdlc1mHI+dtYjwi9zP+TBhDgLhsN/T07A1RxnpwtbCf/Km9JT4nlgfty9/rMNBDXrW2NKzUc7MGNbi36waI9JJLoo/RW1+EZxb2ZZL9mB1Ic83hDTxlkbrjmVbjQLTxLHI3Qnxo7PiyqcE5F2POncxHGZwACAeCL19XrCHlpdXRfGZvTpAVNZ/XKLTZVxdQbJlOKatfUr8Od25Zt901ZbWWqFmZ9U9eLDjo9493N59UTvmlVz54e/XV7/f+/nT33z2HslVv19n6tSff/ubq++Za/VX/9pZe/LJ48ueSLUfH9SzL3Dq73yaPUbkhjghQz/sORbDk3OF/9wcLRyO5ydsDXfkUPYDyADTYdZNakoQHjIYMIaoceqfSGyMpsywaRVhXL/F+mDfa2+0rrUdGRB5ou98vzzyGJbIfJ3tQ5L2LodmdAxU3YcctL9qKfXMibhNEaUEMGiHCC7kl3qXeIfmvhT6Lf4Wnde7GAQz9YHYrtV8DKwGG13REKhsB9ePobowp2W8o2u91C8hKM3N/RsMS94/tgEBioXdBb2lSN15JuxArSriI+i6vpwBUgw7okJgvYRyRbgytkmokNB34m6pq1d+2IMpYP/4+/WDo++vXAFN7uYbTSOstR3jn+mEP3o73IRjCMDqd0/gAMIpwwXKyBtEHfDBube/7vgwJ7SAxvXDtee7Z6+af/PX32x++82T2zce3bN80uiey+9Mn3uXPhcQAj9z50C9i1OhGOrhimIsrSKJgD7D5A1C2w+8ToPXpkf7+38DWWOr1gfT0PlW0/zV3hQGy/vitD63n79JNA89J7PC2sM14TZbMXFWDWbBhu2i+0zJ9wZWXqY3OIoUYXhmhd0pC98KPLooKwORDa42vbuMd6XZ91UJg+BOPOg/oSLs0Ro9hk7W6NfYwUWkm0gHGAGEZdtbCP3EN6yQP0Wtwesrc5rJg2JFi2zjtTJqaEUOlCus5y9HTwVrgZBUoqSiBAS0V4BTAFcBpOUCIeF+FEsxIwagGX+nrF2I6S6+h99r05M48ePo5HHr4r3keLurkOQZBYwNEp2I7TR+rP5ldpoiR6ZYCEhhPqI+p6gbfiiq5f2vCy6gdhaA0fEvHOlSOVT1M66KBuX6dvfdI99eZRvgwRomYs133rmYIeMWEPISwxO5Z4k/vHsMbNhj77m8a/RAdNCSxARV7xbZFZQzyxyCTUcVwSmKuliig+HlArtFR4xhMZxQxWQFM8/Ead25mOSr2x8nYYWfVhxkHScg/MIa/TT2HS6kURV5OPbN6KxFJBToL/J3RlkkKKCk6sQFT1nSV9xivMnMfsrrCdZJ8qkN60RQ7BXXBDHgQp5M2oOGKt0Ryjz6Ue5FSAM9QgOTztA38KU/hVH3j4ZZb3uGNWAn2xJgK9sPbI93UoCFEBIAKAmBMtnTi6HX3VMtfQ2/ufHg4Veb20++3dz6emOLrOT9QChL1ACGXUC2sE/l7I1rKxqerpkrB0VhH20wCYWa87FvXkreywHJdqn3YiRq4p7OPmYHm9aiBKvYdjBLM/FpqYkJx4gZ6c0KinKLsvRlKEsthHHNzvGLj6QiOTlW1qbFL+aSkIyqG/N3HDVEAO0dvRJb9pAF+qaZiY2QlpCm6VLm9crGFJinFu/SS5EREFbnsmPnfLLJzXF22nLNoh73EUZLF6rF30RSDBWuce+BbOOPIrrdcrkIAUxOkEsyASztQcXO0mdDNaV+DLs5UofMC8jDd9n0O1aX2RyBkn4KNAiAhxzxGxyC8qoWJLL/GoJXfNgn4DIPXiWqfTqNLlCQwJYmRjHIAslYC5sFNVTXBAGjLjHoLZADMv2wOZheusPlwCH2GvZoqVwM/cF4IYv7Z/XZ0/VMlktT1MruC2EXMV8WFJ1nwKSxmPepRmPR51rWyTDgRmYQcenla3YvViHkdE7F7dsKgLmLg6H57BZMtLrrkl3yY3fYPmkmmWWai3vw4BE8ME7zSx0sty9c+gUHh3RBBvwC3sNCmzjfbRhTP+MoPComzKzTgd0IszMgs6uCoGNPpEI5B750DhX7ZP/VcwJjAw0wgZ5Hv9fMIXRl0BVIDdJ1o+Rx5jv5SdtlUedMlCO1MZgmD55JB750LIQ1sqLnjaj67rf6BamQl+ZfxzplRYc0Crm/6iXmna4da8m5kQZFTt2EAPR5G55eyhwF77LmIOhKG5mMoaJIxDIVKj22EtPjlOoTcydzwzM6WcPM1DEKK6CwmDX4tr4A/9WZ9Wn0mTeMaSvpzTEpPzeCY+E7cJZevCQ2H3r2AXI7nN6df6vwPRVTsLUnYlQaBforY4Csafe09iGxpLvAtVc9/FLlhXZb26Ar9jCqEtqGVXK8uNljnN9FKQNAV8FzT8pUE8Vz1weX94YwVL1yAQNi2BqtRsysxq2rDhK/bsHyEe9YtofwYJ7NyacWFLmfnT3XLPeVqoVZrsu/90tqSgNfj0kwNSDaCADUlBnb5k2KkYWsfcQDKKgssBfl1NvbnuGHyxp277b91t1hcFEYYwXAdndGrIR+bR29PXG7SqfZDsuLe9C1T7oB7ca3HaedoRn7XvdUMHHXyth2uOZ/M3EIdSBnh+I5nK3qfNPDVT0nv+X5bXNlCX/L3MUB3gV6arT9QCKvrS8J8wm5sNfl9MjVS0/23vMzVmAWeDAWr8Sl2Ovu+jvjyhQkjAW8MCPF0AX4bdiPJIR2qmE9cJbgC3fPuEi1SxA8sQT2I1Yyl00Qe+5ge95APpoZSWw6+vTaQ6OGNHp5go+3mag3T4qy+4qPbWcYofTkTwI/OTwrAzZJDsjklw7gtE2W5YhMD1LBw/pIj3OlemndQq4rpiEMlPLqMf92/6myENIqbdWZzVgvFLOCl4PJITmrwYG+oRLM9NBfP6+rs3AwZQsvSsNK0scCU6wXzHKFUo317OBVbZJrtp8jph7t+Od6MrvDtsWGk6Xv4aoe9/D5HvgRkx+XxSmkc3iYC++P4Q12YfpQTLbH0Fy6MvCZuCiE+XkRkB//yWDadJeXcqJbgUYMe7Ldszlyf8o7uS/8ZdqdHVYvwb3xSXv57vR0jofHZjA/20fb+5D9Z3CpXPoJLq22x7sYW2nOf2Ag/gakKAy9viROVqA25T1X2ToXMXzStluCvZu3eNdVSB+14hK3Cx6IaeDnEBUB3k9BsqGdSikabxRe1dDkMAkyTueSTs839cUQb0EgDVJtGeRaO3jsV7rRjV559vjsjf317VYc+Wy/cQ9MCOOw0gvzooSZwErP8cezKayiVOEszAthdEDIlTDmatEsNx2L6qH3gdrSr6evSAHdXmn5rSKlFT5Qeh8UP4KxX3AwtBNNOZ0hSWtT8K11700lERBNj3apQMB2zfzCVXMFrbTX584pec2vQKm3iNXoeiyQjf646kfSjSE/+vj6yiS17EwTBOfhky0vPTrc/TvuUjSUvPiRlxFGjCWkLdfU3Yux5cbDWNSn3ts6T/4K8FRC2I2foJV/5Cxidf3BvE/ayOmWTRnvpdbFBmubKmhPEcQV41l3c54hSajai3XOtuAEev8ALtICtB++c692ltHyZ5V19jPbnrhfbAYPTx7CZOLUoIRIfWj3MybrzujLq7uFmde1t3j0JoJzkyks5z0Yid34fPlT8D4R9j3yjBM61Ej9vFvThbfQPHNatPJ0RxPkFbEeOuJLt1vAf7oZEyptz4McPKrtxvfOP6KEf9gqpFDmKIELPBZmxUJ56n9QkrqwGFDTsJcuJRPu9pf28B7BwztvYPGR9R1v2q7VsP2EEKyy3faqgyvfIVFV6f0B1yuzU2FxdAF12nv/2QSkT+nIEVS1ewbPeSwgzHH06biERLQTtk6YMtwBSNpMqx2MfD5UV2oOpMfEMbT2FDmAaNEFHe9KvG+CUj5ir60HfjLnfM5WK9BrOs5lHl1mXZWWHZuLrsutApwapWKf4qFWJGsNdp9zlIle4aSgPL7IfQpXKzSaKXzUSKyXt0B21PXF80B/r45atoatjQebW55T89Pfh07w/o2/Pbm3eefOxpe4zXTRAoXAa5m5IT9pi8zylMgwUjDIxbN2OAH408rtrY2HXz25v3F/c+u7Bup7cLLuuZv5x6Qj3VUtZtl51d3H8STHMMSKPnny4NHWxpMnCP7MkB03lzOWlJ4C0Nu8gZEDMlnA0ki7onRO8C/VMpGJDYMHfXVewoCMTIj7z5+T/ltkqbcOGqrQUCmbZ3pA0uA9UHk6ohHKS9EkLvzZV8OAFqbtwIeDQPeD1yz3hCzhk2fH796cHn22juifvaPXN9/Bp+jy6mdwCz89eqh4udVLL/f/EWB7asaQ7j2G2yfeG2gaU2NxwqYGkb/6nF6zvAP4BWWYCZQekav0jua0a/gssEzIcCQ67567R68IoYAnwoY+O4RvhmYaVrx9n8FdpUHDMzTgq499kXYz93Xj0tiYTnd/grIbqxcTSvMYsWRX5RUy8Zs5QQT9vuuxVaIemXcAD2QJyiaPHp5hUaGKNfFy8pjxJDRZye+6xF9FazhGWp9tuW8dI67Ze4lkpehzl+QjsmA2VGsVralWYrbKHFS3FIRMaWNjpGqWPrCYJd2zz0lxM3tgDy7Z3b5kH0zW3tKh75plKC3KwPymymbnFaY1UwPCP/q3ccPKYFZpB9ZvuMxgmvvKyjv8tXl8B9onyHCTl9Gf091ncDjrEhyGLJAGZ5dQM32RsOnolw0uuDXl+aZyoxXXn0jOhI2Qqr7CNIXhzBUkcd1lUgxatg7rAmBkEKcbvvJyZ1SlDRE+boRdd73cM3HjfU2eOIHzLoJdowzkkZK7SnG+MR7slY3AHzYdlh5N58WcqTArDsF9gtiffRKydmhgEmYH7z5d7i5rNU8+oVgKZRG1RbS91TQNKVF4n4MchheCffIzeVDkRxrzu7L6q5+7IsaBQIaFnu0yz1IvmSD37WSRPpq5oHRIw3WJnPCuchD+mP380fzE5Jkm2qIj5/Do6RGEVPoeney+7SnkhIYMyUeDtZbSXHu5rXSX7ecc7X1jJp1qQuvnOvemYW9KcYL+JFbBRBPMp8lK8ROrLUgx3QKeF6quJ5vB9o4p7nBF/1pLFRPo/8s1V1hnzaDJ6mFyGIwN1juDTLWZ8EATevmCKPUp8Y2AVvbFAAjIIY+naA8nyRhA+yZJKY2aodm2dtmG11hhrObO+Xang6OKWmw3BeE2BUkLuxw735gEm/54ry1D7ep6C0+0amO0rWGj+Rjj7wTIRVLfQxcjPhkrKURJMF2Meu5OBH75PcslSShfmzjOhqBsMlqfJMJz01g6CJunxKS0TrpXxoT9S78aJIqwRLt4wqMq4tmTL3L/GN8rNcvVzHFm8zKniDI8sZG+Yzbd8c4mqTnb6dpC2viLZ62iz9ss+h0Po7QrT/0qyMq9I2MXMsIpKHeb+d09YPvlzNdPG4egual1kfmmGmNlFGNwvh6cKAl+HtvlCPZWup3W7YQLeQLMk8CGzK1IDP99813MSeWh41PwxWsfRNqFf9rfF5A39DPISqnzsjRgdy+v0wXHXQxbWr8WMmZZRjUA2SSm03RtoWThKUoZ1tLmlDZ2vyD2h22d+hEV0L2aibvjUJIO2CS7c/M86ELjXrtjG9y8JkcTM0O9mZen8iR+Ek0yVOce6Xq7mDO0T6lnCOOcZiEmwubJLA9/pUvc5Z5jii+imNI9Tk5U9Ic23aclDj7CMb5/eHT24uX6yl2TGSEkQqIhBr+KWB4cqKnr8X1O73za3QOJhAfebha01pS++vggYBOResEIy2dxZMnH25R3Ry9kfTpImkjFCwguXmdXEXSUR8zC6EV1RrnTBkhzdGI4rZq7gnKnibvuhVy3+fndykH6cMREjtNTfMhAHwtttIB3Fe7ksTl1utscqo+6+rP+5gysVVTTMCWaPPORJgorowVomv98J3sk3S7nTfoOLif8cglKbpNJuur2pNoNn67zOzJrJCgJe88fFdwjRrGj2fOy9Nj2bN3DYkAJpVniv3uggsU6OIPTMdKZIIiklhtsYyquxJRSlSFMxErVYgqX0Ii2adlPyoB6xSvJObYRBsbArNFhdlc1bVSAmJSvikNe8gUPHH0oyReeY4K1als/Nc5ckOiqzgCAVc1/rQjeZuG5A2/+cPrlpxE7y5NoseYpV3JgMzC03WMT/RojObeUC2bSv9TpVDWLgrerncvvIR71VBXwOiT/xDhY9lFTYWRVBfX8eOVTpEn6c9Ooth3rdcIiV2SEtYmasLw7o1rK7ka2lziEixIRRV4jSf3JZ3R7Zg4U+pjFadONpKHxQCi2gSjj0316Ltk1j0EBdtyfEc8WH/oWViOMD6ib+gPrA/i3E1lDu+UsaQTO/VYH22hnCcXS7TyGgSkUFwye/QW8IOaWUsUJMUZJXJYyfGetPw4aYJ9PuR/pUblWzRBHxdIJ0Nvh3mkzQhkbQnbH7C3/mMgOMf+3YBXUAHS0zwjRqXhHJt7e1ZqbTtfR501IMlk1YqWw+pagcRdfNZYxdOtgrPAU4QrOD43cxgweljQvdMJRWd9z8AoVjFQjsL2+cpShzXuwZXH6onAwQwnvyRzxruqocjqYokshxT4K6yOct6EAh/fDjLCWueyDfPiN6+vlkOs+iohZDC5OHaM3yQyjFhxdvION7T+jHcPm8d/X86m9aLSY25Wk4biIXdTR1a1kvSACV1BfqAmsVifEo4rDSAZYYsSZjGS80a/i/TRnJWnUsY46dLQLNLdZ7QfQqDm1UlToZ6f2EHQCwgKGPVUiS11Eo21tlNMO1V3/x5U/rhTBq5g/emVBbF1zj696nmGci40iwRdP7BmPoHo013F9BoP5YZi80AJZ5QvR12yCQ7PQZVMXQOuwyXpNEg3phLWWNs63Kaiqn1F0kFe1nmrTrJBuzhkzyCsmyvLHj+ZOxXS7uXM4J3/XMj+RR4aXlvbxyZUoQFPbMsD8NejR94fKZcn756uDp5PKebPWKEQCjDVikr2eza0vN7aefL3xndR9BmAsJSd/rAmdeP2/IMSCoTcUYoZL60d9SHWgglC3N2F+BaDALfzwWr0uDzq9tfnN9o273yhAFU62+6gJNervWusdc07rguAH/kux+wy0xcMDZq8jWPAlvIY9/wzpobwLr2FD8yBEw9az5vVV/g6Mk106Zqgp1zyDiuf5I8yYn/WOOUa7+LcQIJQTdEi70ri0rkpDdL5IlTaZk3qsm/SsGMbwo7UAHO6+JzAwWKn3dClhFVZzVGFXtQrr46qFf9nFOjTZ9uP06BGyoBzfwnyvXlaVF96a9za+vIM99deNrYcAeqVR3/rz4B4WPjaFK+S1e/zxjVtfI/vE9Pn6i3/G5vlq49bXDx/dj0IWagPIvuZJYI3c/G57g14GV4m42JI4HNKBwqmr64Vqmh3EPy0wHywD8VxobWh4ns2JhbhVaGJApf05wt6uDZMnNq1A5FoX7Th0nyFHu1jZqZMDgClXdrNByyOhz5WEPkZeMbZYrAm540TSdZcNwTJzcAgHLEZVKmtYWzO0ODoYkAJh7Q7ePMSRddl6UpwL+Cl//jvY1ywayVpwTtYa28kdg9o1c0rVWp2fY0wtjQMVBw2FvcdT7/3DrJyMme0FBRT5yTJ8YfSgawVngBmNjyD+B8TZrqyhvovHtufuY9sUWE4uut5mV4Ly1qdOOKrTb/e4uV1ncFz3nK+4MxOTPWDrdY/tZt9L2R8KtezmDW7KsQTwPDb0xhmCORfP09WrgK6dyUGCHQAzWy3ZstxRNV1fzjPNb+Pd4YMLetoq8BUYK7Db0wqCmoo7GRKmFSKDeXt+8AJyZIfgjJ0sD4F8qv0OiKW23ynEwakScCFZQ4Wd9GA61eTe0fq8xHryQ8E4KgHQ1ps011GMLvSUAEIGsHWy/xeQ4FVrkWvcmrwJAJr9XabSIl5MuuUaJA3czzMszWFBetI2q1Khx6UsaOauTze86HOXp9gsaJRAzf2tbxEqIaF77FrsMvYb+nmy7/lGpwAC6dN9KaKin+399IeTNYvoLYnnI3TWJkONkNWIjFTQHc7id9lobqu02H/juUEtEZ9OuJAuuSFpfEawWMnr4QJqUZUhvOvJYCK3Ei3MhYEngeNUE7Nj/u5jpNsMsjGUTavO+sov2FI1sD7v7/UIvBtdJKjksF5XPWn1J28TZYu+6LhzR8iWJyJnyPECS5+x6UBKT5VrDqvpzo7MQQH9yTAa3h2C42aObZc7fCgddvEvDO6KCC731U7ZpwV5mHfBfy92DOptbwdrn9FgBnGeQNtCSofVuAvyi3nS5TS6q65brJlvPlGI7jgN9ukigOcDHrlVZ/ySBd0jOWcPapiNqv05novNj+E/TkQhaCTfEp1uYrG3Mc++nB0mA3PzDKb6YzW62uoj2W5ckNFC5i9z7qZwPEZGXJDumm7BChA9e4nN0csssZgz2H/ZvBkcMGlXiLSXnQ0WKN1d5by23X7XoH3joikj/1Cheoya0um/5dej6tozJ9XcGjFR4xawFDAoaRm8ZJHDbn7LgDb7DZCYIFTpIqdGRqwFSPGyEu5YjVhzJU2xiiNxq20y0DWFqrOZ5lHGu3LBOth7/xEdrHDD8G6yCxUOAQVtqh8gZP7gH46rBrdy75286KTHMW9npgy95g7kji2FGmoqtB//vd5wf2n6qcfUYafkPIqKyRXdUplxMMfAAMEa5sF+5Yd6LF1b3fnh2uNPLl9z+AkVE+5mTUPOA7wuqVVWYiQ02sRM6QZfg/ePeTRf+QHgn6s73+/trj1//PMfgAWK65Wd799+hH58fPna5evs07/jAvf/Hfih+JEjvHz98vVfXSnhX5Y7iC4cwv7nV7N4nzFMTDKK4WZRdMbWZ2eFs8kOtmnwDW7P/UiCFkqq+AwNMwzmBdFCsftkdnekDqx4wQ7VY9sQcdTyyheqzdFHGLRhiepxqcI2VuSSaCdUpr9DG9rg/j1HfA23uT2cNMwfIKp7Nj+XPiL5mdbQPoBrK1t373xVoB9x7ry0zWZDy6/JHmRiij5ikQOBAyOzPyELl4bVR6S3466t7bUVgzxZrRl+Mn7ZIyB99a8h3iw/mw49pqP2LxUHC9uk8jxUmKrJ2cr9hEIVVDepogBOh+Dp7mVrdhkMClRZb94lMtvG9vbdb+4I7jNPZxwRrw7g+fUO9hNeQEesjJY5GDYOgzcw+qbB6C5HeAnuoTFdiCMR0b4RzfcM90uL+zQuM8J0hJ4C/+SefSwx6v+fvW/rrupI0nyvXwFanoWosnEDbc8sutewBMigLow8khhPD/ZggQRoCnTUuhSmvOjfPt8Xt4zInfscgWd61cO8wNHeufMaGRkZly9MjhyGoVuTbobjJtNGivHcO/3MinMhrJgJXCGvGtWSk19vXLeTxU0SoDF43esu0Cu4svg8DYVzegaoWH4faxauSLqOJfafJR+5ILbOv/as5v6r+OHsHDeOM+XmXq+Jg7Mifn03FPIJ7lqG0To3GkXvrVuTz3jzmUGR7u99EEnCCy/FP/C4diANKS831dcA43JG4A05V+Euddp8zrJT01W0xmje+OB6l2Gm4gFIwCRG4SMSo5dICLjdOPVHBBxoBtXDguUBaLU6+vj5N6wnNyI1lk2T3ZR1T/gQAQBgFaJpfyiX5etRP81iuX6DlrfvVs1hv1kSLH04WXc8dBlZj3lPf9fyV3HSxrZsqblZchS1+PdHk8sIsUPnBdafsdpgn84TG9uc8L8EZp8ZXuKiga9ZA53/3uh9QIqDLXBZwm6f4uky1yDfQvaBXk9txqB8/5RN0J/oNAkev/7aDbh2nD/ZdnXF83/d3KPketMuXswyqnLjOG4Rv49xWKnnsgnkMmviecJzTEKuTfwupuv0Katvf5XoPLpNaMKUCFNhMJY1If+3sEWggSdVm4SL0DdVnNcF3BY7hM60FiAqnhJ01gDMAT1mYOatMYsQTMV+DXuMXu5SF/ZPjmzD/vkCMt8xPCHO8nS0zJ1i+IvHyb+neJhsTLp9ghBZQWc2zR9/wyGXakLHZGb84AVMhY4UiG/5T4TYGH46ZJrsaPt2gWxKdcc3xa2zRsE/FXv2D2rM5S1z/ZmPXbbN2n3/ivlLYmHcQdmeceZNS2gqkIlWNlonP5lRN1dXqH7kvHVHWYJ7Gk5w3MFt2d7CvbjhKna1pHL90qe6R6pmowx1Tla9afXHPVhcvDg/00ENTph+OLSdDjsXqimvqVQMAK0q+7mCyY876sf4pEVRcpdxS4jFzXnIZHa7wIxWsjRvxbJHz+nhiwucHLxZjqTSgQb56tW25knq9Om1CiXiyPS5orsVxWk/6x710+iLIESqfhX9BLN/Bi58z5Za6F2LZFFP4C44xlX7ky3wkTD7Eihz7sl68MDnRPa1ONcbXqnARDmAdnGPso3kc2m/Okgsj0Cwt3VxNDV5H+QEBmEbrfM+uXo1R6Febr9PHeboJNBzZAnFJ/Qj4+R4aogX3L48Ct6Hqfkb4smITI6rFCrA6krstAQV0x0QoZ1oObM1CZPINnAlGN8pzAkV1O47zwW4zFwohajv5Mi6Xkoah1AK40fCHCprmGEq6hnuNZRqg3m5JkXVDcQu6KbcCREOkPC7o8Li4PDeh8f8y52feO42hOOyra3CzBLBLqswoDRYIhZwdGGocTxY4iBtj5QCmIW3Hyqt0HVVx6QBdzbDgpQbfulWb/K4YhVQYUB9U0KiGSr8uHU6R7wOKnGEcrOSWYnZI8HeN+PcJ5wR9kde8pW8dbAIBUSAAbNudkRQ5UIyZyHe5g1Gya1lkOxM1KBpVMhhuF0kNIfO+XRbRRiahOCQMsqmGcxmEQzYr+o5+AnMwDYgqyDA0nQPpGDpvx6Obbg53MqtnIEskKIUfaTif0q5x0lhBYfWjCaSBFc4EHADJO5J2BQqhK8vscNvzLPlSj/8q8kfI+qxlWUFf7xiyRwlukqOArSqzsFEhBDX4mCMNFFjFZEcB8OzfO6WOYfyIBVOUqnWbPng/7q4AF1qtKVNA2fnBcN13zDvhKB3YKX1DJJvU0zW0MPT6hyHV7srbpxCI1Et7Y0koQ0DsyY3g0SLJxcvYCRDgI0tjkb0aS974Hge5mf7rwCubyUcKSDYY0RhR4mCqxWx/lGThvj75/Moo51tMKrX2O1ywTd7tN3w9Vm053nWAwuL+V70cLe5D/+aIbt3Wrg7WZOq3G5WZ0eKClW+4ny5LdteJ1lM4mGb7VrmxfQD4HRNAWxcovrFFgkC7pCZ+IFeBGIlXIB4Vt648qMKExabbBcetdjiD6anp7ile0qcAxSqG/HJjMzAXCkeUuGGlO7chSKgMDzevSd3YzAbIHHWDNEa/+Kez7s4u9RhZeRr0JTobQN/CpaA/jHEEzBS/A0y5wBaYPkGsp74+tlo/M8paEC/z4ZStJBvv998YrvF16Xwnvlm6TRUutycrXC82N3b2Hu6W/wMw/e9YzDqlyfsj5aGfqlWHXF+mxqwrkQUmQ6a2xEbhS+YdLWZ10tdSZCBvy+2dOepxVrV/6l7Ecq8qVCrSZLWR2onhg0g1AhW/a3d7WzYn+IDGCJ+cZoxOqB5mNtHCUD2rb5hfIwmnPuDnb89cUAbBdb4UYsTysWacaSRP9DQLPP23cbWY/a9ydXVZdQIK8+vONlNnFNjei2jaxgmGHxnrBCBTWg67QOfB/Woy30JJELnZJONtlIwppvoRMr3O/EK+Z6dlinoN1HhOeV+1why/dMJH0Z5k9XGhFycPzp/fbr00wQdAGr/7enm7p47f/jb5ETtJR5vfb8lCQY5jhfE9rpz5dtvvrn9LVfIvoNGOyAe71y5KcfZ/tsjSIsofFuyoUki3TtXvuEfYpcGBCzsq3eA08ZHknaR93Bwla1jhFJgvliTvGx2Xa9B8SkFaQylbt/8h/98yyMtdjcff/d8d3Pnv2/d30ydL/iV36Dexs5vHd7+UgJW5ad7/58vFo/3TzWllQxbPV/4S0Ie8+zc0MfYirwrf/Fbml31L0T+LpYAliP/84A1nKFH70ADoqwY1Yj0hmJW5kl6dIy7xhnyyCDFbcw7d2j29bfnQqlk0y3FdYe1KSfPs8cb9zYfgw/IR3sL7Ce3r/evYnmtjPz+A+lefExES69JIe2T1KQ5DYEf2LuP/65+LvaWvirVz2Rb6ls3uwk9Orpkt9MmqDfV8m6J//dJMtvpV6qtl7SPQpMQfnY15XPMnWPGp+/AFQWjSzOc00PCXJBS3nM+HaCuiveD5zuTRdA2MDnajGeM80803U7fNLei9iq/pBQSf4jh993+rzvSIrRT8j+WbBAbpNGaX4ur0NmbI4FZbL4Q+2e7qPQR483HaWOPpECQiJ+7voqIAdGVud6U8zS74RQr5VjtqGRaRdbVSJk16FftmWQGLN3xFQY4Ah1e7gmCoQwVFk6K9YKLwqTSKsjrrxtS8caJqMbLFKQvE916fkm2wcyB/nm39RxM2V+HJVM0mjipsPb+rsCJtlrAZVi2PSjUQu1qIPzgEi3dBUsvqdg0nE5NROESgrNMAktdpFWeSEkXvooEpH4oW6RLYzBrUHN3+B7sFQYt4i/c+9Dyn9d25/Bbo7hA36aoat26VlT/8DoMcVRfGWRszrteRrbsI8vkp5Qka8x9MmufEwT7IwSbgWkDxq6Ejmr2nYus0YqShID33wWUU8yBZq1eASRqNVLT9ylfYFZ1XPc+7Ibb52U+dGMhUyQoB9mFwEF5xPOgpcIDYOJWyRJa6YzJSsBqSUq0nGSzXF4h4Ls0DkM7vz6MnApBvrqLm+I02fwjUQR0nmwCjWmQFHex2XElnwBqrVYSSXdNN3Sm5YhcD3bo0SXFByf29SiQbOtumrE3NMtD47i30IlIVMNdHIXaH9Po8ehTqSlRUyLrWK5sytfuTZpQ+XziKqE+Ea1G2druOzbF1jHe29yAm7qKIjfkSfFQNVeEdrMrLUNaIoIP6yiDnG4AdeSQRtMwXFHyFO7zuOga+hLsxMo2RGtCrajgJToQMl1pTOUh9THDcRgrJxlHDPn0vSSO75bSHTAKhXPE8eF0IBqZn3xCWk6tSkLNsQaX09O9w2PwxXipm0BdP/xZ2WYXAugphZLbXxykhjkaR18xo/HjyM7gDjP2gYoEbJalmNEXP6UZ+z2Zr0SwZb587X58cyiGfL8zE/1XNXmSnxs4Eg61jFmjAowKLmAJwN0eln5ZQXzi9K/reoSLCwJK3LCXRYA2nmrsyzJGJOahVHNVlfaVpdYBwCIhfiq0L2TSS0MSkG/Qpt8W1KZ3AJDlE7omWL4HkTqIDkJ1ti0srv1gxzouS/q3GNGsCk1Gd4mwExZqiFW6MHWSdG8F1cmfFaDhkgR9t9FOJbdCbdm4o74s9MjSmK4rN2/8g3oeYxac68MawBudoBnJ5InBAFUeYVZVlOet7A3yO+tkieKecaTfMefGjlYtDInMpE7exTGbm0XmTuds4l7oSkCNfB7fHLJMejAP2GZdQeOZ3m/xvOKHIy6p37aiyHXQ5dWowGs2cd63/pBhks02jSYCBotBeDlcZSSNvy17eqJwGZXbWGsu8en9B3PBG6FmFPSOk9DSa2YTtmZ1xOnyUEjMPbgKgd1U5TcpLHwrAetu/lBQC/hWxeY1RmQ5Uy+OASWkTxS6X+UofWIJEJQCjQ3aiSGnZHfO7B//JasGCrPNsDXOd23OIhd73prTpA+4n9zCJcSg442SUs4z65gF3qwzElzFrRe97yqwptb3Jw8hGHEE6/jqK/21f/06zoE8+e1ojnmjdfboxSlCreyw5MSReHXW8l5okS0BZgp2gqumRtLo+8bhruLtIPyj5oTysBQJaQjNtDSXoXHFkU/bYU47cjGPtJkovTHj2xen35Nj4cDQmiXnPX6I5aj5XuTsZXjRA47KtkvVYa8/c2ae3RlcdNmx8yS//LkZlTkfnYuMfMgYTGnsboqvUJqR5FzGqWPcFp8iA0LEqDKv0G62mNhloorft0M8beTEuRJRRZH02nYORYHf9UM6aidVH+YDcQPtJ+mnpfHunIBrqpvByd/dBLISy1rxTKX6Z/LThi60c8JW+VbMc3Kfh5adp0SbGIlvkffOzoGW4PgQwv2khEULy8d6EW7ICfmi49l0mtSSYdOy0mjorkponS5ZSwDF57ul6bnC+TarySVaVR+44KPShhfzp6qhT8Hwz6qXuqei1x4g47zSak68qp2vevs+9Q09vnlTVcfvFAhvvoizKv2SJLBxzmbF9UyUHEPR73TlhkEb7qDVe346ym0XRtL15bNvzyPfaFE+atGvjg5w7h+dR8jTzuaTje83odAH3M8DavJvY9fFUBG7Bh4VCqwGNF80L8bpjs3dD2MPlqwbfnij7ejw6Di8SLvP80kBrgBflKJhqEn2CmNUR/7WvNlM5DDVqFPxpk92ndyfeyBM742NQ0foT8BOvNfNPb+WmSbyPWMyhvMf9z+IBEv5QbMQTxMuecbA/Ep7ZU9MF7CiEDRw5Jl0SR2Wtf6uqrIWm1YKqtsCMcvS0YOHHkdgXq9exfV8UKlNXm5b02bW6M2l4rtnFGBzK3LwJDmfJwikUYiPdUEGoIR2+0PR5dltGejZcnNN0tFIFnJp1eegJpCRMCkZhtNnHznCRJN6jKQJE4E9XH3lc4Kzx8OEyqZbAu5GiZkpP4DxuKpU/YSBEraGjedkbiJomaY1L5dyjZwQbcQ6+mxqaoBM0ULTjGqJdhAlpDu/0G2wyALkhFP8JVW/rFgEmZfwKUDlOY2c4vnlWPwx7xk1myBdheFcneU47q1ZUkvGfVhMmZSbUY1EwyNLxS/3F6c4cM6vXHNQgGs3PN9LolGhQ1BoaHR9ED0Zqg0468HHTDmC4LQ8jTT6i55Q5J02EJTfOtsj2U0oSKkzL640ofVMYd5tB3TSoZjLkubDl7iJis7zWUdaFc106FB7HnCJy4Wsf+mon6KxZ0Rda19+v/+BwxPcZhlhdGvwYelSjr92mqa8UzdGIeqyrxenTiKKVBk0GmsrdJ42c16NnEl3sii2Bvn0FuK+zEGdAICoxaN+2fg+RkNoSfx1LZ0P1zBPh/RNi3RgkacOJM50O9PtYjpFQbNr+ltJ4wqx4P6bBcObPFrIZ0u4H035PHREV2fTKZEQjkt/hlNqg83wThbEPRAp9KXu8LvesxQD2MsvZ/cO4Ycjk7+NDjBPf2uLXEGmCFRskz+oycmnqwrK2JbApEtr+2UnwVHkGCImWWraTpL9pM0Rl5oxnWSWqMKRxlFqpeDgHzaIktM4U3PnmnJFze6IxTz8VXwf999ShYD+WLAJPSZljQ2ROJtrey6gNn5UN0c4onqcWHVVKS2uIVeuCcAP8ZjNigoujDqH03lJjpE2n6t5hxzPo3NDKiSXDKVh+2Sp6newjWZnA9je4oZNvwuV+nTM4vurP3mdhIc5trNvOQyW/qIazdLOKvW2wD6/kXayKtZjwNA96P0c9gcZFp0pcBOGrmIVx1WTmtQ2PFpn6OeL36o7gVeBVF+m8z9Cnp+2ZUzHYeZW2rUxR2dCzeJAe/mWlY6chkjIklIqN5YJyqdB5S5X2thcuPRZ9+ZV6eLFCWzlh/vvZhUqlyI509n01oNeo9zqWKGeTzzONcR0uPqwzK7A4D8tS2PUEBjCcFh0VnE8Ljn68q6T9VHnZEcm+uQLowouUX6Qo9cH7K3NMM8wDnTHSrJazl1706x6aeSSL148gx6mRlvf2vccbZ7sGa1Cq9ghZYEp9nxv6/vN7aeWP/bbw3800NdtvEK613vwZKaiQZ9uPtnb2SKAJNAjN+x1Si9bX7N2pqS1l9DpPH68+/zpk72tx8+3n2y2z1F5u+J4H0Hcwk8sYCHTgqRAFyxx+UGQ+lI0KbFCcpO0Foy452VbL7dCRMInXIMl9SEXL2sFAQM/5jHm2hjAmt+0L/sdNLr4SA+edCeL3Guwc5wyQdH0ZiY1MfYgKzSsetGZbUG9a0CUdpe6+e31K//JyhiiQbqZH9BB/61hpQR6nF42mI70Baw5RSj2PZZNIDBaWoeZaVXnGnD9g0Wnv0ZTCxLeDYrwNjvSgaGVoOsvvb3rHIsiLVVlcOPfQ9vbEzP4iTTkNXOM2LPtymqN6G2V44GGjHL92hE8yXHCySNuOP7Po5xYrvyZTGBKdB/sDpsmkK25ZJysP0lnpXiISlyMofYlWs9ER1NfBsjSj9D09AuSWyteoKScnjJWI4sCXLhZYxlUlLrkuBYjIueOM7pbewjX46hQvMkFaUibwq57oL0cN0Wjh7WDomLXlJ3ct8K7ZMWZ9EXsvaQMWun128ULnMZ6Irg3XH6mqy5Hhq66/GRLWMtA9DKv7b6xgFQaNySgKOVFBEshY0c8bPU6hXZjieglayt/bE3lRwMDLpEBeaOxfsGxNr38CNFKXlN1wXF7dGFGtPQjqHU2JKtB/vypb7Vpw5snrs+E+ph7pWLDlorEwsIP3ZiO//HRBJVshvePjgm5KGzIX+J8lhD4QJoqVHBU03wuNEQMDy0kuw/MO6uk2fKNC2e7VzJ1iVImvgHlBzvLUMRA2dtXrDyfboO453vuHdzSvqfxW9Gv/eG5XJ89Hbf2IxDYvNK7mHI6ZGM752Me6X/5+OUhUj44e/96eOSL4fkmZQ5iuqkfqO1fw+YPK5ft5dj3I3aiXIQ02VgIHcoX7zX2QUIj1ggdgHQE2c/47PaGkLPLCh3ta2CEFlGWucYKiorUZW/K9K8FG9HzCqS5T6pHbAXqYHEPkECKpe0JsxfPD2sE+L+3kS7tBKBrLV8g+nCKJKJeJhVpfUrN4g/E6XhpHTlUHi8ReDPh+1LxL2/Oz0/ufP31F7/Br+L8BzoaQJUBYjndsivbSySYOUbKjtO/klB80NionlaBEIGgo9vX/XJu/VJ9a+ubb1LSw8Ux48BBDW4/zeBsruhXw2rw7pBM5DIvpjbsfGwLjat4QhWWCTDmy2FlKzKdvG/y8Iw0DIL9St2Wioc/HsOASTeDiY404A9bGMW0RLOQ42bcXA2EwVEe+LcL8NxXR+qlK9zO0HXFLR8bQCNHsAdKtX5zLBa6dryGz5Jd3ViZX5tZnXRs5NvzC+v+4rdpr0TZl08LqvfqLU4zBAzmoG4y8w1bYRlK+nGpnLoiDkpbqi4oov/sL5J9P+S9HVJF64+dp8tO4ww5jZCqhoYoImfoNN3Ur3Xpu+Y86fc4eVx1u3TTYE5kpaTKcoYT5vAdvwqgSnbVbpPgpiy9hnS++TP3WldYl5tyuVeGShsHiVORRjTZzaWwFA3J7nxoOoTVgBTOU6BYknCNmcVexX9ZjCujW7XYPgjlGSvQWTnKhJisqI+9fMGE30YTNgQ2+Gqxci0bAxivarcLRZP/atFd/op+P6ThcExspRsm9GTGK7xfcbNyHq9D6uu0mGTfnlJkIPpOHQ1F8E2Pi2kPmPMt3sHvlwCgnbMn4LDUlNcho8+QuBYoLUH93jXDIULRou5TNmljiEC5vV4tO0EDqbz7fqVzxRTw7JbYshO+tm0BSx1tjk32LrC4OfmxV2zD24AMuczapS4OCCwSblI4mNfck7hK4TEJ09ejfVEsv8cm96gHjJHr27eL94S5aS8m5ni13bce1+N6SgE6fLouMYUIJ7hB504Owd5qW48KdE1JIU+Rr0djfwzLXDULyddQYjsD1PnqVVm0UhucmKRA8eu15PX4GLc25OLFhLzwMMiibrHJY9CE5POyWplOLcmbaacNIT/sLJMt23qr/WJWcHqvWb6ihGoA2AoaHJraXYUH4X0fGRnPXvPuaNUrhDBkeIgM4JvNXjjc2HmCNF7Bn2iEX1KhWP2FVp6JetmvDTqLmB9MFIRV9vwjsCmJM1E8bktIhtBTOhtl6Q2xmyqeoFL91qheobJaHL4uZQJle3B4/EFpBquTkEcQTv7XBSzB6ZGFd/TY4BLYpH/RAqmUO8IKT5d0i/GPPbiymxssOuynbYr0yHow7SnwgZf0h6KRnTst7ZfjzjS+1+LY6UbOqzKw6zO2LKU8yCTZ4VyIpheQPDR5KsNm0PsARheAMRGqUlqBu7jJmkeyOdlm6S1p7QTJ0lxbuUyioVKWyoMjrUSiW/OulQNFrv8UdVyfnxJEtGNZ9Jwqz2sYHU9Y+Az7aZ1tDvhbdRjWNzEhWDluGdkQZd8gIQ8z5AoB2PZp0A9aC64bcAzVHLhHdL8uMgt2WecDadvEzjbtkueFsBmRPylWPU5Kq064EudNXl6yYktvRK4YyvJwkxZb+YlmLFh4ke1KJ1YKciPZb06Mi9yZnPF0GktTVYsHIpMbYLoCx9uJS5Nei7oLAffNSxgrj7ig6nnifwHXJKaARJGqrtn/swBJmv6Mm1URHBvnL+pJsv+pBrIV+eiuUssOy5J6pQPavOTJJVgTbNWUo7UPvR7fBZg4e5bJ5fVI4t6ZObozuS47uawXOrFYQ1ss39WNw6/tQHn5VzP+S8U8kmGnxkPwdKlBJU//YOPAVjhK4z6M/7QJ3eBd4iLuGyDxQu44Jy8f6igw2Rw/tEIgwYieP/z1BM4WZ4ASKqoBl3A8CB24q/k79V8jL8shTLlIBht7Vr+F27jwHsFYBXv6sAa4jtoxxyPVGW9J69jZD8oj9fYjTyx3Sgwl0nZcjvzobzFBAeIEQKuW2EbOvCBvhwLQciIc8PeOncuoCgObUGFa9zIhpKSgkvBkkMfon+R/loumPGl2aVUwrAcBp4JeVxRtutGs04xPf9MO2bFujzXZ5THFt01doYY22yV/Uj3tV4QMZbyMW8ORJvD+5qPtx0hSyPvc+k8/3b3+02/rzza++p/7X/2N6Xfu/PT+T9fv/vTx69eqYdv4cfe56ceNivlk4/79zV0JXni+9QC0VzieiFcsBRewnc29VJglOw1yK7355MEP21tP9p4/3Xn8fPc2ywJTTbTErdDO5kOAjvGd6mfbmweb3208fbw3U2L3dtQ/rRgvp185vhAcmBhwxAuHIImIMTQZY8Cj1YoqVoppTyTHXSqh41/jrl5jid29nX99zqSVGw/hNHfbJg2TFQZaNKNdadJc9CanwKGq8+GG1MOFebiJXMkbewSYremkcqoYow9Vc2rX7PADR0vSI3wcKlu7OIMoKpIpuEkiEuG/dnSnrAM3NYgJ47v3FCnPZBEMAAf2isxjqGyTe3ZqHaao3Jt2U9ZRH4Nx3DR8R32SPpapwuMvrxjmGpEZJgniZOQIKta8kJCmZHyWEkDf2VLMZZGTfvdZ5CrMFfwZdbqLip0nXOxTtP7yDS4w62mnpqQ6uD6A8e4jnFvvD1ftLwe3/PKKe9TqF2IP0qIiKv/Jnkt2VXRt/ev/dYcYYF98DY4qEUjFfRBhlXTC1L5ZNFjNbBMd9wpTv+FLrGKvddK7xgaTbEPW6sMoSYXVqKcplaJBfgz+2J0x2jMxxGK0YLLp73bIcw/hWvdDW5SwG4QLiq2sxVbn/aFSrCrs2kIy9rguspFZFOkda/vM6mD0C8Z8OI+GRUvTjyMzMW8br1HJewB04/iidcuxtfCOnMXfQhSgEexMRAH+WvsYBjFu+dKkpZIqRiF79gjlJazPTIQ8XO2Vr5+J+YGBlcwgC9hDYYxWkxo+28GDB4t3QM7UhL5Kcj/dUHJLu3A95aGMO6E1pKd1ukAc7r98ox5KbA9f8AFCE5CCHD8+IhU5X3z8hR9KWV982V2HZxwjJ/iEmNqnTHzj82pPcq64tT8ijauEsMIGFxnSoqDRKImOJQzlSl7mHEs6uqenbxmI0vJ3TEP13JbfsHHk/hND5g+99rKlXqvNxYucK/RUzItq7bodwQVxX7oLvSJp606UObaIqTj04ilJOXiYoX7kPyvOHOv+qXbXiVu61rt9+DSqbkhLWHOxJGnNugUzphclZeNE815IlTadoUdHa9o5nRh3PihUq3Em6BeSI/J3NTTzqdzoZt0R9eyo1tejhp0oDMHihbWoJrQBrOytTBrCjQTwzv15pUQ4fCr/G6GxNxc0lkiu7VnvP/16cfri6AAXCnP130G65u95N+HxOepy8Nway2WJ9+4387k7MegrhmMMANP65EoQE70x8Tng/Tu+T56QyzwV6BiZZz6yC+pYumSD6gApmVj65qE+Dz2NPlQJwwamfbab4hqdz7WrFiisUUA3cES8A3BHb35c6WuhbMx2tXlPNl/srD7Sjw3MLp14etx5MkEwJGFulT+Jeq6pYLBNPDg4++C2q5NKQPOW8qlmyeVvz6UYIpY9plNe+Ig0d4201mdgCho5xMy/zCGhhR0NEps0OxWGrVVxGbJuoqibjCXkfLIqCsQVPi3R9I6p1NMtnBXrl1Pz/VqWfvOG0c91aPKbw7OMlgD/foktDQBmFTC0mPJhOfDNDKwXGDVgW3hA82RpCx2pn8O/zAP/vVc6Y0R0z2pGWOpCaxYm6YGtKtndww4C3ySH1+wTgs4l1e5061OBTAVfu5X5a8N1t6dzgqy4A4ZwIMlrjE9ZF7JOdmVHkoxeuzF3CWhyoV0KgzY8+6qNS6tR993sGiYfPVIf6aJjjuupbAzfnVUNXUQPKL2IKjIoK9cjrXNC1uJqVhLDqzObZwKqk+l1Uu+TvortFZ9XbVB73DkxW2djisbbLJGYeZM/m2za+TacgmSCrKWfcZXUTnfAGAx4OofhbaUzxaU8KNrhqgi8KdGxHZbKuPI3js+tSOszgoaeUAMXfwe30KmIpMrt2EqgNEUZPlpsLvLcbOZ06JLIRyd2kgE9JUAvbgFB20KccwQ+d1FXnV3mPZfYSKraC0tH+4InLHXGOmkuBShqqRWbTGTbnh9D9SlYWRNNNOjTKo5uqVf5Z7pbTckqKXtniCtyXovXiDY/OczEe6Qnf+tqhwDmcBbiSDtTnTo4YnOIJ1Nzml+uE7bKsjW1hoepDfGzl0uDI0a01vNBVc9ybzSrAKYoKYSbiv3KP6sXLgDys8HRNfXW70InXInUiptKwAAQ77DGxP6mGNepgGK+8yK2TgtmdG4lQeWS0kXycqSEtYukcR8Zop24uC1oC5jbVJwtRdXoqN0WxUEdsoe1pbIa3Q+m64QD+MOJ0rB9l6JLHCpdVt3TielT4RgZ+7/hE9WoFsnVdAn2+gmsNStA/yKKKagzon0NG8a1M56oQcVn4tnGkyfbABSCstcGAEOQ/gC8U3ppM4S3Lb8Yj/FpRqX9Y1jJDQOjY/uARHCQpsTdr4I3sAbDNzKeTjcP6EbZE6FdHR2eegIwk9e/BLsPeUgrzX5ZerBdUkh0nt1EsiRGXYUA2zT6E3W+MDIdnnejkzENE2vuQFO8rXZ0xWnm0mZ4laUJTvZBJ8n0WnflzBpjOgPwBjiXiJU+P0TqKklcRmWl5rshAo4BgcKw9eYIwKaeBuvt4StYoqU5hcTJDQHc/oQ5AFx24saK3RjbZtBnSEmTyhrxZQsg19aytHfmxoMjTqtFxIYNn9l2IqVMFs2lNjO0xdK7+K7PGXHzs5hcJc+JxN1k0BWajVlxtCy948nilB1Kl2aYVsfG9onPSreh9LGKJa1wXuYlWxA2gJrDuQDL6sHanJIcfMj6pzpEJ+sYgZRqWOVDxANLvWlyvSLPf/QQcsuRa9YtqKRZIZ0PHJZWocLhqiHwCGLWjUQvfbj/tSaZAKFDUGxp2NfaNChRc8N1Dlhuk35/CqcecXwonTUMfegTJry0sVGfRjtAJYFMYdVF4UUjbJ9OxnPHMKq+bWuCOcqG0awxbn+Wk29GYyhyzVfncKeDG0BWG8qjhwvToRUjTNz05eM9/VZ4lnzUck9E9gl1wJa3XDf+b6eKLg9PY4Qz+vVV61TRQasUm0q9/hh7kaJdP1eBNSVLmLnc6wQkw5eZdsjAJ0M1m0yMtY2nKclz+jdHrJufkbm5UFg+OjvqZOjSa2ddttLmkgd0JMNfg3kRahHptQMHile+zqRaKIhCa0nYQxJq8AFhp0oude5OZ659IM5JTrkUuAD9pQUj8GeOGaA1J6D7spF4OrwBruOzFDBh5JuA8HSi2uhSXdnNbhBy3kc2tuBzeagkQCOEUUojA0V/DKGiUUWbbl1LcXXul7NRku4ldFKCAswEoj4q4849kPwWrXv0UBFSSv4p7otDjgDyMw9aTTU6JUVBJWJ8klDLH3pHv7Q9nR1lc8LZS/gzzXsoVSrLcvcETq1BKi5d6YREoR/EFbDfEQLcrjwjpOIhlaRjmtjlG8LzxdFJMEkVdGe0iUtgI+Q+sXEFiUlWVwgJrDEORi84n93WSiTPKJluSw2UaHBy10w8Jy2RaYHtlgl5fm/7z5tPxKeCWc+kPsyWHg6uLV6DyyofhJ5cdOQKsNePpd3Bw6NB7Jj22h7JOoB1fbf1ZGv3UUZKlYaoZ58PNBbWSmUaJKsRDMWAjWRjS6xJC7aMjEyZmCGz3bmSpoe0LIqjKl3/Bel2J/C8sXslmCEZeXHXEkyggsH6ipgx6G+GxFDe7/6TGEhKHJ1/N5fy7lgS4ZOdKyHoWvtMaITOgW8l286YlLyrzVEs7fAC5igNBglUR2lY50AClVuZP53uCxVbwKR8X8xtNfeZTpD3ojJIKQPlimM3I5IiO3ZDRmIA4dAWcYbCxsExyq0MXCqP2/nnyJ9RKp31Z0yup70MORjUjFOjDszcGrvx6oUlX0qs9LI4D/NnHCwDI6H5qnNvlEHKOTLyrS0ylfcquTMJ1ZvDbNrtKlgPLdrkZMeo5GtIEgeLd+6totbN58eI03/+8vTDyfniHyVNjyCPrSOP/8HhHX1Oc1zzLZJKHh3+il1Jvrc4ETvhAXC36HlGL/qLUxjyq6sUI/wHDZq77KN3+y+vw5byZv/WN99i+qze6zr+w/VuCb2B67iNAWILOog3h79CkAgsAe3MMvM+46tTkIfPCW5R6nFa5YpWEnLXKzAH2PjFZ+/PcFiJ+ZAPbv3jko9IdNUd0OOpLS7ZIwhq8Id+5EemfmKRZpODVCOmifiZ1gzWR1jSzh9GtTX2V06bZuIRxKaUzAwImrAYhiKwK5nYbnkTZn7aGM2dgH9WrTiNP6oS+ZfFixQcmm4n09e/N8jVjDJTTWiKXM0OlHm5BgGsejrJ3pmGDyV/xnQq87795PC9ENpIYQvO1RYrxKtMUcpKnF7niJUrmRXcprvv0pEkTDIJ8U9KX3F8FurdIVQdTvb8zkUVrZbmbEsQB9eE5Blh+UDboAN7AmImtcpOP0bLuQ2sZd1g32KDeZIgyQMMbTqMxCDSHbu9T8yl065QfySyfteaXv6io5YQevA9Lgsy6Oo0OtgtFZ5Rc4on2eCXa7SSHFwT2D4xN+MZ7+NX/EWaLN9f4+Xrc1QFOKPD/mqFN65sGaYpWQW1ixgejRFfMq+w9M8d/oiPAqTB0/0jaHuuNboCYqUnihtBELPeAf5wwkBUfAI5aLYOts6+Oz08rGuu/Zji0W0JI6kL3NFr+njg0DTiQJ9lj5uuZFFgVRboGpq2xmsnF9Ajy9SxCerRiB8zE4gPGXLkVRTeVANHLWdnl53my/EHInn2Zs1B1y7FNOreT5trzAb6JmAsNFXdPBcSFOiRBw8F1UmfV6lT7QbN4OFJQ3TipaLe/6Yrr6hYVUVqPl1Q/axpiJfvC0YKxLbLuiu0tyFpB1S/D+BjoqlCgn8PGecOkr9PyGd+s1bl68oNNd5BlyGk/4CDGbOq4hmyibZT1mSn6gJegnhV01idcS2GtyAmmKi0+jRPokCAbfnHuPTYT7bhOOdz9EVzYSIAyURPp6PKQSUAGD9bxQLqvjNZbwLlWnii7F4NXOTK6yHS+ihz2TIKTntoQNF9B4HwCTtV66JlOnNib31hBwHtC/0+75JHIJbJEZO6V0yUCY6jSwcqYJm2ns+kRVUvyE9VEMdTmXuPhtbhak7kgpER4K0d30sIiYHdwRNeOvie884sQPE9/UkGICb+3vG/I866hkofKdr6vQ+aIEmqnuB85NXrOxNssJtAQcIvdV+eFEdkqDZISXqmoNm+7ugtFnxNWQq4k5EFPWkZUq5OncgI1ee/WcqDPssHyyDoq7PYJwiMq06CS88S0sRZGyIR0ZvxoDH4Lcksq5jhwDeG6tTyGDKtERQDUpyhwZcWy0Zmtk+5yrg44V4Wq240yv39qxbTGJZyO6Mvd8tZjpHQ2slyobVQFTQhTFjg5Sq5fSVJ/N6D7cg9fu4Bv03TCMvmnvMxKu96P6MQnqyIbfHSQshVAgo+Ot5mKaEkYcvrbt/CpZzBNOyXx3xh1dMhLkgWXPOsSBtDa9A8o8gX0bR97rneNIO983Ssr/WiXetq6+yaOIkYTp3rjVvEWgJ1qtenfsbaijeNpLlnzh0TLWFs+gSr07uPWdznf80vulhu3cWdhe1gcfHCk6SRZJZP1j/HcqNoTMx4ce30rDJfkeHnQwTKFVcg7SXAtJoE1V7TlFiR6VfjYPyzZLmxhkdgzEqj8hpuN9hQPE/XwOY31L9hUwDzoYVQHm5FJ/ecPi/KJ3gs5t5LbdOOK6wdFpU9LIFpTxa7SFAMX3EfWVwk5qrsrFgdmof+mRZueoVaFp/ymVfgS0jroGwJawsTd49eM1Va3RlzpnzKwF/VfquTUDpwwvSybLza6J0xuI10udTpNoZsRFE1a1h4eyjKHuI6zp9LASTo6CpAghp02uUYU5O9ZZspwWNOCKCtmf3k+2xrOr4gDIgdHpgGMrwOsKuHopAy3OyBcU2fgwkuYVarzYGEJm2YTawRf5rYGcRPMaT3qR9Wzaba9H02qyHfZ61KA5dVcvxOoWD/7OxCk8G7/22iUIvd6JWxxZfzzxAIKNSNHXat+ln/95ImSKsC3LP16ZO8t+XwK+IUPVYKFssEsajIdZ2IFZlu1yEh8uqk3kPtE1OtqeST8rAyUaeknAjoRPu+pG0yUe8pW0h1qlDTndbdoWz5Pt3nv9vmBeLFc+iur5XHErTHuat4MBYCM4ckY24GLhG2uuMR6kXPy+i0nSZiWht1NHqm+kZ2a5mCLsNMdgHx4hjb5+wrusOFnezo7KHBHat/tKX/l9+6Jvq7eUTKHkebezDCYZnencxCH9NS/1KXxDOBbD95+Hzj4TbbGyFZcr3WAcwCn5at3W0PPPGsHw+eA5bjATwOtjYeOxKK8v81LLmkumvKUwmgw7UZ7oFr2h95coT5Y/SXgfLw0QIHM9xhn9zf5F+v6TYHXzNxnDN3Ax2EOtSRpyBymWkQtl9x7sIDXZ0xzMnNfYDUc43/3jL5Nfm8jZ3bpPB686bSM0ejYeUnhEcVk3S7IOjQ7cfqyFZSNff9X+oQCMcfAaefuh2ZaeHpCbRADbM1IiTEH3CArj+6CJKWrbp2aZRM4+6wzBAABcknk5JddFcQSznrBqCpns3/sn2PQCtf4luGM5QkOdKC2ljDZS8JysULZoJmwotaG3JzrsoO8epsaXqtDMDd4aq25sHgWp0tH1CGABDG57qyVHq2zhioPkr356wMlRz4cKrWPnuhP3mD9iDUn1pc3ZyNM459S7MkbidLvlf5JEuFWZwk7LF0/J1eYtt4su3LjkANhJrDS/etptHDqhqY0BdicUfLaTbVpEuvkxl4F82VDGy5Hc3Y7/3tLvaEz7Vi4vjwwqHKINHdoNS7+4LUH6CCYQZNdrttFV/Cz2unrULMSKt6vOYeOFQdIAw/MSfa6hFdhIZ7pHpTpmYbgMS6dDqFItQtY8Cf5VWZUmo1VtbHL+Sec/MOMPY7NGztluR9JIKGFLSuiqPgaDe7BCSKgJTOfpLGvvlVJ0n09NDOcwIntC7kTOr9XVlFgPVJoFR0NhKsq7jEczM7WODjW+bmp43FqJ5zg8i5pd16dpw5tKpGhWT6QWpeTHlAGUSaqBA+GrLVY0jJZuHM2o0pYBQYf9evq7QPeh8gsi/ffI3APpM/GdfpGQaXbO6A4gLOsiBhU0D8XhY5qH7venlKSbW7gXc1/34Q+qxVpjuYSOazLjbqWXMZ3V6JY+11vqRGnuBytRmLGiJkZ2We9sxuBSM1bbqoTBps3ZpzR0ndJQN7slCM8BIEyaLiWuusu2XbCJJvDy0eJlNVzVVvDgCTq2cX7dGhbebeNZzNdGEJGR7Ztxxq1wDPp98q0m4hsR/hCAyx/gGuqf83Sa0YRz6DuPKdFFdtYimvIqE+Aswmo9tDOQql7EitdaXdBFh5nV11vLJ1APmebEF7k8v84FNbtZL44eXh947CQYSWl4dQqSywXTgJhitpcIu75f31K3+8cvMQWRfbIStWrwOBVtOSVKU6n+t7IbTNxvvuYILtDiL3xVTtn+KT/gaZrQrSfjG7qL9cvlBDeWlNjTj159rAPNI9D7V1v/HHxsq73dmZVqUyXdfkYQ1moBU5fmpTHbiHN8FgBhHgZVGo6n0PF9xsqRjoe9oyhQtqIsW0OIR87pU0wTiHn6Sp7+0lEwVISzYmvV5ijgGUZfSYemzw+FnvYlWSfmXap6Y1SQ7QF/ChmLhb8yHN5Cy88/QxU3Hv7W09eUi1xbM10MXhyw8v31KyQlK1UwNRPsD3L6FYskxU/gmFq2dr7/Z/vfcB6hsWxW+VqOUvwxDCTxBDacwqUmUasoTIGLiVU375aGUqi2opDdcThYPh5hb8G63UvP49FbOmTObR3ykE/+0CJ2aLtcZAdo/+hkPNPkhwPDFeqtksz7U/k5y4UH27Ikxr5WvWpnunzdFM7T6DtX57Ot+CFeiipBcvoWzFOSyqTixGZCFDdBn+pCLz4PDXB1bMws7kxeHp6eLUXxQ9XhYZdIkfSMgyG5mOyKlAszr0XvqkR2QDfwDbA3niy/NNsqfr69FxTyVu1YBXtVcyA/YCQu6ro9clRqfBal+2VZ1Nywqkf1h8idFHA8nuRi6F7Jnq2CktwRcGWRRhALl6tQ5DtkR9RCmpV5J2m95uvV85/KNt+gc72z/8sPnA0HO5k9dcBWQlYfRjwR837+1u7XV7vu3S6U7fe7rzBBVvf/edKX76GoZbu4/6NQ3052r4PNmRHa1MKjSXfzNdRfPlM1ICSCxq04lZDeNI4ml6bCHgsf7PhphUZxnyi1G3si08tYfvEr1LZxNEm/GpiaHEKVuukAnwk8cvTwFQxFGhxf7FnHTgAUM8nmUatL6ikjJJ53BLUnn66h0d8AqZ17ARQVR/3X0sy5ZOjTXs0fDAmM+FzpVLnYlb2yhIXddyqJS27jZ9ZSZtn1mny983rbWWNKeRwN5mdNv/7u73nVLz/tsFITqbWsMIotdsNjVZ24cRwQaYwfNzzxjbRetqIJVOSMST0OyIL8gC9fgIvabkBY36snK4JRDxt9VVJvbSijTzkeRWFAzJ1qfh25fsv7XWzmqnu2I4DDlsumljxKZcuhBeLvCcsZQ34ql6rbQpihd+p4v4HlXvSExA5fbhNUCDPiBGQa/ePeig0EE6mHuOBqGe1MpHGye/owja5wNxGAx6WWCWpBeQvcFTdZrXGwMbRQ8W++uPdvCtlhrSvbhl724JtasMkGebfd5+Rf3vrCG/5oyI9ffZ9kQm82e7OS60oNNBJH/E8tclgq0PHcTKIUm8LFSIB7pOWAN4wSLg5e0CztZMaaosTL0wOxMBD7YyrzBH2fg1+jMvU3+Q18XKZoNyzCb5vOnxY0z1ZmllR7p9Y0ZRnYFczAIlCwtxcef+o40nSGMA5KBH6LnIMGZvxCoaXa4hqvvo7A3lmGDvF8dvURtvG6hMmSVB4XyrSwwrnduyhOLcIVL/J64oChst8IwV/ZytBtbnYGZWu9745Uuvcng0NK/WphT3DjaPNi818uLCtnHHVUnpVsy1dQrbtgszLlXq1f11EigVnFPTEdPs69ImY1UKO2WwSkaIW3Y4rLrynl5gGZ0WjHH8GbcY09g3I0+i1SKhNvMJvsr3Sf79MxVsg1PFZHVb3Qm/kqrsWk1DvZqcUg9WbpJEqNYuHfl2ONh5TJ+GA58S46ZW8/RksaJEm5PBEjCQmmPRHKmIS6xNW09oUmRMXnVA4/ai03yXB/LS/6Ned7eh2b5zqRiGeSYdtnDsgPbuoSxg5pATY4CMKhfACNUn+IyNUtK5Q2jX/XdvAaD0fYqJMWv/e/EC+2FeyCRHHxLD3J1H8cNGa9ES17qsXFT/qqyP7ABDbu86FM1Lqdm3NG0kVXZZSq8pXny12mTriHE8+RES3hLWj4+DJEzaPL9fIZoPZ+w/SDgXOwIlDXZkOmDB44F7Ldi+0NYGciWoE842aGRXVNIrj92EElNJewzPFR3wbmvqUyLVc4MNwEUulV48M8RORsT3OlSdiYFbt3eERjjphaZ3bN7XgmQ0CyN2CSIYboL/TwSJCMwnd5YKRGDmCC65kg7eDiNPW9QMNKMVxjzrn15gEChGeVgOe1rpLSIQsawQYAVuTwRk3n6A23BN4r/Esxfysmhmjl8zUmznAtEbWubK/msk7bAYsRn6mpmqlvsahgvpNi4OI0FxgFs3kDrTuZp2kePC5su4TmPcj6YnYklk6QsWXbS1bbfJq1aGfpzyy3OMjzz5RKSTYy2FEVgF4upWslXibFMdnbQ5lbFMAapCVum33+eHt/mx3DW8g1sXBlfwcv/WleCGbgnZBUmers3TTBbdBUvHPwTw6xQIZWlDj0Afb+0ArdT5yhVCCW6Kpqhx+otJbFJkql1Se+bZveuMDWI4c1pS+rbJQWx421bMUw4cAXxSxM8Bf7osC287Ioy70lSb2Uvl+e/Plh7aTbuP206dhwTn1gCMRyFCHaSbF54PhrES2X8kTGXCL+hIeKpsHgEU/vMW2EXWTAh78NawhYZajUI3xWDuwLatbQA5DrpRexBK/UjqoZ1B0i14q4HSVP6dgdad2c3vIMmiANb1fPE/3r2VF4ruZhtckbrGxRxuVwvGMkSzq89lKmUsw43QQj4UM4JuUig106ZZdOrMMSUK75XxNJl6RtWJcdRqSkuvlfDBiu+bqUUrsWNwomVqliZdNZriTe+kUlxeRG8/KvfUrgX1Tw4BUGBFc7FImdZX9Zf2BVemVDmSATOv/RNy31dGOUIva5o106nZIjoqc4Ew04xFDWDO0eOas8kr3aGmBC/h0w6j4djCrGjC9mKgQCyWyGog1QDiwrenhEm3p8Y+LbB6bRfGRFCKwGK8uxHogsUb45PmwLmkX4gke0o/JeF+YTpYTgHq8png3Ey9mlSm/HQGLlA+xj97z1i7rlXnWOQ7gzUZZyk91ZY5NEnNo5BLV32R9unv2uUlWBUu5L3SkhY86WfNAbxMWGn7rtj38onTzO5yvSYyTj1YRMiikkAWY4ZD8ocHQ8RWN0DHKFQlbmSwI0LoL4Cftg5/vNvO51zy13f07Mg8tTtmi5jVlO679M9qTLmcjW5Wt6A/hiniVqOete0TtDy57rHaLs0ExA53HYhME1rjl+y8o0aOuIpAYAfaoHmQBj3ZysSchqxj+iBAUZ39oJkAQ+MzvXGsZiHQvBNOoXFSMI39K9f+eI1SAvLZ4I/72zu7eAwgQEDjIXkoooIpByosw/EhpB/jQ7dufGOM45enJ7hX42uH6yTKAu8nx7SjYDkoHQo3enfjygZ6cHzw9hCXG0WdxIVtIRUrEoRgXV7p9E0C0NB7UrrQOsM3lkGOX0C/ZvvEVK7fb+/ucZ/Re+BWUa97yW2DG17pdOOeD8QqmPpyqLl9iWUIt5ieeQDBkbA04ooiNWa/att85jSvqiu7AIlOK8ARU4zcM3kDozo7IwgIoAa/yAULFW8zVtzjzMqZujh9Qj929a3xDrpCriQhtxtYC7o1r7iGOxmz3+cH9LnEpEizhKgIa5I8IVCFz1fJTBWDmkKK+wjVX/r128ULy/YmIKt9EHQFo+3Sv8INDWF5cidoGDbJGV6MoQQikx/br3b0AwtI0ESBBhjd4vOtztjijNS0Z3CSBtHjiFJFVroWwvBCjZbH1+eMMe5PwU9FWm9d1V420OpJ3pM9ZjX4XNioLld38ZkVFjxOXCRwgO3mXGNXEvwy0F2w/937mAjM+qWA/LDj8oUAsJl3ifwtLL3GkNFZhoDJcGuRDBkaqCFVSKBJUw34ugMHS/XroJZAlA9VryYKbvk6rl5thSSHseqSbZb4h7qwkR7LVYneq5k+f24rLp95lsoCtrTxfh8bRNC+coLM6ZxryGkHO0qe0M/8IPamikkD9NXm/x1IWZF+LIJDdAa8l9F1fYKe2ERrk14h112GYsIRhxE+6HWim2t6v2FyeINDocR+u8wu0+q1eznahXTkA5rOm/SbA1hqHO584Rp4Ab1Tm8voBMW2GuKn5reZoFTXMJuiT3jX36/jjybeo4M2W5I/AG7c3wSi4hI0yaQ9rv5F8jZxuJz9ktcIbyqBlshXI9+esPyQ22ZltberQuCnqMFXuyEMNeO6A2bMG3lYE3XknAL50ybrs6ICxauPKLB4MQpXZ2SoLAPvuvTNdwh+8xqEfQ3boKpbr+uagfVE7fRiwBNkCQNzbU8NjcjinaV4Dp9rvgtK86kPtkRoO5uvqyJCkdXmp71ps1FyqrIjr5mHBLpVV3Co8mMow9Gxsrl2Umydn+0IhyxspdNYF1dRDyidOKfZLVnwtQW4MbfkbFiCHNHWxTHVCM9St23Ky1pgieJmJCe3wmLzKs7k+Cr/pkH0DnLvFMywwahZB6a+94EtOF0TC2TZPwW0A3VztaYaBTw3N6UqwimeCwYhO4Y7gggsqbs18SHRqvi0XYPd9SWa7TWu2WM3tyx7VegQElFz0zPRVKi/mghykrCzR7i3aY+1Hr07kF8jNG9dng0tOPsHixPhuT7Uq1qYP1snmEuT8pbGnGiJ2ntloimzgkC98FlMDfSIuk64B7b5NAUFtpdlqwZSBftEdaN1DtvLvpTU3/baS/PGisRcooPOc4HU0NJPTLcVsGDHP125iZmUd/Ck9pfhNOf+QZkSiDSWehAGHSZuq1acu6lglPN1Ux1DMQ1FpgcZUxUTsqHBgYIiW55qEMF8LPkZLkHJ61Lsl4RclbxnSCB27cz0OXnLj71qNQfO2KikS1oXUOt1z6+Ti7M362GqCq1uNvfpqvK2yEBfeeEqV0Isa8ke2Td8wvI98lIEtjxHp2pTqDHQeBr05A01CpI7h6eg1p3OGruLOp9ktg9t1vILFzReK411S12KSfW3kwiS1kH5syk6kFMlEWJ7Hpp/0w6JlWD52Dw2yJyNx6NJvs/ZUYrQXCWSKjRfWqsNDNtMFRHuHB84LvzbPJ+YyN2RY1XCmcg3KyWmsQulH8pjZ8pKEvsvcHl4evJ2sY9YPCIEWuQmhsBM6XtgFHiiUviEJObtit2teD7nUxYY2uGwKv1T0riNk7sV53JJijvQxxkAmwSLhCS9LN+Uyg+qbQ8M6HlcucnFZ95wo9l/JkYLKDjaRdsSkIe9JuPH2eTNmXA0UFjuaUJ91kuxIqhgBL7kXadeaZkP+DAFGB3uLk7UUjzJ+GUvV2f8soJLMn5piQIhvv0WiC5CwNTUO8WLM3ulYYsZ5WwhGw0Un3RcJhyMfoxbk3ek1ipYzdpwH+/draIW2jp+uYDVCkhbVkNZUZtSywPQ7TJf2+kSykaVLWRdARvU2hUTL1lOdGC0nNg3duaoD0Tkkeod5L00bCL66yOYo08Ssh+xsfWz60hiARLRui7tfZPdbjxIPnioFLY5zIpeWSgeIdKHLs3/pWqYHoJDRpZ8RvyYc63DsrCXLrnWpQJhp0iU/TKsTnQ1SXJ1KQPoMH2VaO479MQWg5TiAe3ktmPWQ1RBCJc1RqQrtah8KUf4l4+PjsXlTakktWsIQGpOQHySaZi++I2/A5ibvFaAYw8WqJh2aIzlnzCR5PAHf/kvZ1+9VjW5KrLCbhMcxP2Sq/P6NGRwYiIpfk89QoCM0xLASm4Sde6dBvUktCVStWlVfT19OlVQMfpcegu1GY9KV+dAc1qy6JXV6ef74C27RVwqhEtyHw6lqEGM62Cu477UCVudcOnFemFR45Rj1TWnXbr95GuNOXWMgXJm1kkNALq9nNdPDDpDB67uSt1nxObp/RKaZOQ+Pzx9UapMuVCtN1pQ16U/ecqnXQbUWbc3tqnpToSNfvFbquOjJkQdbQJDn5jC4JUJqcBOHn0bhXX862sbB3Y/k88YfATrPVztItuvt1ornzTOJeqalEPeOnu5zuxIYuyuP5otu/XICWcuzFyP7hxm3jyw9d2SGNn5TM4OSQAOFnhmpb4c1JtCG+aUbM1zTKr8nXr3UknRhD+VNBwjPSujmSvUZETkOD5fUlc7c6SEtdLV9QjuG0E5K6sGK8ECUrvkmq9KHlO9V9O4dc2obcbbgKxvIRlql1RrnN1GbVumVysDBtBch4f5SWaNpEsOyQnyuK5dvftEzrzlMcJ2vSoati4al2pi0ADukWLO6nQhRjfTiJwZ68SyVOqB0DXCd+MDdGPO7JBQsacGhNnKysY1PIGVs/Z/iPv25yqPK9vf568QxFVAEouAZ6ZSTmYoGeRYE0BEEnGliEcW6IA1FkhXD2Ndh//9rrX23t27++vvHGHn3puqGJ3v0V8/d+/ej7X6c1Yg78761qbI/SvOXAOs/nLmSjwLjMM8BKsZlL94Q57QBNuvKHablOAa2gTA7hXD2Seo/UvIWG5GGi4BDSSuUn6uMbMYNKEh+SrQRx8SHxFmrMlff9nNJ7e8d26hLiS0U4jimF7l6PwJzlaGDTW7jOPELFuzpqtjHIz2vygRSlYEnq5Kj7bz3CQ9eibbGWFxFr1ZfvtOnoHYiXZ81U+WIOE1Nt6x6rfUrLJic5N4c2ex6XuWq1mQgRPgNUGQGmTtihSSVceeLABDgH9f+COUdWWh4tCImp/iAPVL2QHbLEFhoCV/fo4tj8OjkMMgvRPlwZ1A752EShpUyvlnhT88nN2YCyX99GzxRuZijzOyQFZnBjTvIDqsxO/5JHRllnEQPGrAJEE4D1wxJLKCCEJzdNSlO2XjyaJ6WHBThfjS+P4yTSAVMfSINztkG1Q2OpuYCd8Sn0fYa2E4vz/HfxI5q/9kr/oUFbvdsWZ5Egab18jOwvJnmtygCfPaHESpYdcOdrzaab9sGV2DYYTG5CFl8sDjOQiW7o3OhR7JX2ujg8Cjj8Lpqm1ESjJtzNPyQg3PlhLx7cD/9gPBAhNZkgehjT4fAMfuNm28J1pNUXt5AeFRcbC8HFL10K2MuYXZRzcUgTKCTiLF/Ws1rFwPtu2aeGtSczyBYtRSyZfEXfQT4iO+gWHGrxQ0D9dqwyNTi7LrFhoxkashVosDJgRzMQuoOEcnLYVmAW6xFb1Y59VQ2G33akusZdnd8Ay5eJ3zCHXvFnPOMRD648DaFVGME2nEi7914myNd4IZpHjOODfiYn6I69AgZasPjb/q3aFviuLk/yGH90rRYHP1Y4nKipbR023JM5chVBFCR7xaKjDMU9lxhMr6Sj1S17ISncmUnysDY3K5NsXWc2EtbRY6dxkNZiuKxh2SAb7olgieiiEA8/38oRdMRIO1ydnkaChGZXyrLhAPUR1sR9NP9ODEKN+TN4ZQ5fP0911IeGW9CNWNda39yi8b9X+CL27AVVkT2bB87G8L9nxCELvSQVnqMe+HDGGYFKfCdBgsh1w59tyYdXnysRJmcN4Um/G4V+FwF5h255FsJfVSiTwVyK2IHcvHkRwcCuFW2rZYnJ6WHiLDLCkWBNuZUm5c15aS55VQXmOjCJdqOiv75zt1eDbzvhzL/D0/cSJ/2E7COLSCMPq7A+TEgQBepySjay0WZ6DzkP2GhfmUCibeDvXYyV0R7GsSq2q2DQHdNmZDJHEkGFM/GNYZVq/GVM1RUDO048pemltyxWq/Evd4Hsp6ZjoHIWz6wnUwnF3hi8SMunBWFTRFYbIp68ftLOPy2HgHtbMsgP0bbX5Ca1b7z54rcksAFH6rLTg/nqIpVjQkOUyGOmZKuA8MoBkbQWKMcEvB040nm7vPNoApTgtZve/AquUCj6URIGpMEHINVnxOM3Po7yboHKcZTJ2ehiMzlrkZupidO7OwBGsx4H6T7ZFDlo7GO3gdFpDanGpeakpLqljTH1MwqElji3Ghmq3r55pTaVNyenBsTy2fqMcke3zGhjp4/hcEaBsZykRXuAafSWGqLcXMG0Kr/H6GFct0yrBBBvCJ8/tfLACg8v67hRa0GKCJqCItiMFoZIU+t0yxNyfgHlt7f3KGhMw3dLOVeqyfnp0g+/xt2ADwlY3T02MlQqNAYGYhW/Hh8SUSsM52gHelBEdtJ6YhaltgLMEtM4kIpam0X8TyEgvrpfxnoFeDz3V/48u9zR14YB9uP32021pJtb01xCzOHJOmZ6acr1PIn/kt81ga7haPNTg65LkEY+hGq9oPhXUOz7Tcf0+Q37lBqBnKATcGVIHxYN1hy3FO8OINKsF/TKwKYhYbkP+0dqfmu35UmhLy8M41uIJajZVISk3Cc6pY5DOXpKStdwjT9S0gmQLr9jomsAnL2z2lvM9WKKmUqlXQy4xMw4iz6NcVohW8xxPySpMJmas/dqOoPYlfVM9eZ5FbqahJe4q1351UFvCrlZzX/cnZyyN4liupS+GRnnmhjVKzB7LuhUAe2Xnb05g992Cd0zszXh1cnLxsEiabNMdBEuJgJNMorkyJTGB1XlW/wV824fRXm6g2JVoFQMb12LjmAMixTB4vXgtBeMAIlSSPcWBbonzAEVbNIe0/3eYFd28kY6fha+TUyPA/RUFPHmGvdIqFfwXQVdgTK8TRJKLD85XnicYYoKJS+8FcQnJV9BNPQm6NNl2l8qCU7OWShG/wNkQcdZCW+UhhlwkoqA2tKxCm5/i5EmpUMqUNgKgR0JZJ0+d55Tb8jIw9/2TwLE5i/bIB//XR2TkD7pO2HDUeANofnZfjZCDUh9EhJdPaszyVBml1c/CsD7b2kPLdUqQJ3FwonuAoLsuLyy+1H2CN9qQ2ejOW5NdN4UlLezI+7LhZafhqcsEUWD4x8kv9iPiuGYzc3lPZKA1uaKxh+TQJ1KD8hKGSYe0HDnp7J5nL8xLVVx6sSjDJIwDjNqNQplCcHzuSw3wAe3gXMmIqcRWIUKJlRlBZnW/Fo9+VpT3LAlAGJ3162iEjn7J3QZ8dNkwMK9Wxp1ijVblb15w0TWvRpl38/oo7YptRNlvcDMK9dtkeYIVWkY+sVQ7L6fJ5atYXh1rVnceTnqvnsnILrF4HJd1IgGvLjyVHvmWzNkw8LdvFlG+kMFuUU3pG5R2gOzTzVTDv/RT3kiTITeYXHhBe8qgkzWO+fi0CjigzUiyGJebA7MRVqpo3FvzySkkibXx+I8KO1J+JsKMmoeFAUj/qVvzmMzkcbOmapYQxo8T26y+5q+4gTAX1WS3hCllDuD+5zXx5thCoTRo3ioG5OMaEz+mJkC3L6ArxYUKvfHhi4J1dl+1inF2Owx2i9vUkdc+DrQnrgclooX44QkQgSFqUP7vL0wLNlpYBuNd0l0g6FRlGDs5o+VIfJrPTBJus2Tk4FAqYOsM6aipfKSlsF7enaiB0MgWUU3lYHZbwH7CSEy10V5enh5mVnAVNNtK0K6qR4O3B2fcfHz5zb3qi4D+09ICcQqeakf47r9Sm2lRDdDtHX313gnPEEzyBGcoHSyxS6/MFlkjWKjvca5JnCLApRnkPx4SCHJ3ytM8W/iRlEIsljnIxgvCe/ZQp6vHJueBifNEOQ1za8g21xeOMBpTF/EBQFnf4tJx2tMxMlxGBVIwBhFshAcUmwxDAa71Zf+l5Z8ZYX4YGssNmKuDvevt7juhqJ4jtu42anmf5a9C2i4y+R5iocsl5J80rryjhzvlT+KWafUKATy1IlWkAE6AD2NxoyjKm/czYm8gfLWhFcWhVytsncjiKx/lHeXesfZa+raO0veKUTV0Asp5tenPpApgoN718kF6A3GSAyyl4FsYVmnPRjjaCL/ZPGe4TRNnv55jXmvlMEk+BbJlCwL8zhPoZ1DpaULnAaiHNMtt6h9mSbY2jRTXhDXthRRvvIYFp5T3Hlut5UZQxOBRQsXz71eJHK/n34raEcOmC0JbWIU/F5KBr+z8ZApNlKYELfQRWkqNXBi6ZZH39gISRV2NqQVxhzmwZL3qT5rAVS02Zbu3itE+77sfZKZeUm8LlsjXTO6czZ3pXhI2xZa2Iq0K6BXJLIXxZAUbqYdPUBKwGhmUK0dxPoWtsD8PtvaW/nZygHehliA4XJuelyGSG5sp5ZYhoSzhvhYtmy9mgTsq3hS+3aqE2HdLuvX0yUe6KAS9kcYranhy/NCq25cVBsnCOILpF06FZU43sCFHVnmDUWnCxVrHBrsqqCsC5J7qVBCpMngBlF6DcUPuaMk9OjrLzW/wKVoJlJ1VtUB3cXzqrFtteiKF2ObazxwPa+rNt61q6fPc9YFEo5q8LYsU4XqxzpcoNCCCHR8bY3/1rArVCsm4sgg+/sr9r3clYxm6IF7hkVrxQwLCEidijpWAPy+WVLsV2ps17clj1QO7MaY1OukfcLgTQ2n4/hYwSHNgw/Lhd590aHxXFLWCmj10o1I92B+A9EJ60+BvF15gqappRC1pkAQ5RAtaHaUFFIN/DemNf6vLHqQLFgFcPJqfc51TUCwtoaDUCD8O2uqT9xOoUYVtTHYbvWam/a2kuzi/PTqFJuWXf24C/VJMwQypkVmkTneeFE59uYj0dDt4icSsuJfb2FtGjhgN5BWruuvT2NLLXzAGymJuaADSbAjRM+rGsghUwShfvoUtGKlBJBoLsSNFNTb9lv+8oUipzw1uwJ19XJmb0W1xKmlrNPVr2xesR26kwC7KaN4jMH81+VhSKYKNbEsHOO60hHg05FqeTmYkDxCrlDgXqdF500r12agKeNt3LUwBFLA7edgaE8cudq9oeyNrM0pN5wehzEVLNMFN226QQs796/cBXtiqgt/WXIcEPdOwEhJoKFspL6WNcFpohXL6he3T+/8/X9rb/vPl0f/Pp3g4UEtJHXhycGYUZdx4skhw6mbYV66hVts/rnGmDp9IeTZYh+4Tkt910lHwiHLqtw66bITKeCdnko5Lf1cjQIz22NGogmMCU32jdMM3qCasZm3QXU/DNIqL2nu9ugOXyyebeztZDjxN+SegtxDob9sa+2WL3dVXJm57IOXkiJ3gGgtfkIdxIRWWi/8GDUeK/YEznwNejMY3d7zmvjmMYBueAZZa6JoBgkvCmg9kwzGBKPDhFM1iFtBigQG+w7MOSpi9iMpdC2qWrroWaax3HSCHj5B8kxmZsqCWp783Un36gDrR9Cq3/cffof6PQPLb1nl+yVZpTsQgMkw6wfqi8nedndsdbrzAgBc+9Mr+LbeTf/mpt72/PNhmWrXsf1t4cXL5ZeLRcoLTWokpi2MTYKSWUGpCNAMyJ/llXk0q3+IOUfZeIF3QDLKSS18AxOf7jpu/qoJgCLgdfCnAxQyrJev8Zg2RRhG0UnM+7R+++/3DXijy/C2LMuxkj565CC/eLqQAMGXq1xtLaE/m6fb2jraZF7Yl9BBIG9TC0G7VHg+SUNn8H59mHfwGoVBMpFsv0FeLf4Ei8q33j0/OjN+9gRgmhQ5CYx4xYfMJY4X9bgM+Pl3c2d//29OH+19s7f97cYRDxF0gq+J6BKFfvXinWEge1X93zgOIvHm8//PP+zuazja2dwTunB0dn/o6/gPyc7893VRNugNwMrF62RtukdkWGvmN2vPaWilCkEFH0od4k+hL4JhAAzqwFWNAY8O+GOVpTMdFpVNHcu4m4uaC7YILAAmlDTAcg+x5+57Ek5pORYDBdwCgwYFG5ODu5ItP1DyfHoA0R4wi0wuMF2HWcVxeQ5xdfo80Wh6WwdRdB9rfIVo5AmHFTOki9doj4KXRTEaLW5/L8QfVULzbn5rcIoiQqnd+qyn7nwOSaaIY1CzbQdFjmVy1lAG1y1+py92gdYiYy+bn53v3V3w9/88nddDkVDn0bB0ieJFRVs+rbB91pax81rV5/PljXS497Ib84OyNZFSkGUdIDUl+cQ+nD9N7UnaKyXZ1ST/PH1a3vlKxmhgyrUeSN+lYi9cneSwnZ8V45l5vKlyawxuXmd7gIZyIAAjjpxUdPRhZECFuf2ekxHbN/sn6B0u21gd51CZM02O3ffkZ1uVSKF4A8a1d+iwRq+AqsYW1wmmTK4U6eLtgkWJ0n8nKe7WKSYZ94DbcrEUUdPSPPJasSo1n618C/poL/4uNCpdLy/277rLCXvZqf//38N7cxJ+7cXV/8uHh1O74JZRHMS6MRnf2ijezge/bqNb7EGWHvwiX99OAprGdq5m+8iBJv/TNHtRvRdngoC/Q20hIhB+GCVfpjrOMy5WeWXFm6AxmboRouSLPGOAkbdv1cPd5odDni+1NYkciu2IB+c/e/1bXvf3Mnuvj2A/Y2//rp/m8/xNW/n//6k7tv3noEhvnXwLehKtihAQf1t6iIH6xLZEb/xOcxwvqFaf6mTLdyy8tgfkxrnbMOEIVtNF2uEbSwupL1TAnYLd/3vq6/jR+eo7YP0BUj7+leVh3jRRMbdilLm2tLDXuVm5S3g0AtE5lh9yodOH5t6cXYQ9FqZom+sonVzIl0rxM1bVtc2viQ/S7PMdvJsa9t4xjcFdptTXHOrA+sp3HBllErP6n5fzo6+o1YGNHleSc6XIAPD+3o9pzMwM3hewjDFf3zHysIS7bmSCy92nQfD+bXXRtpqhg7D8P/8uK/P//m11gqv54XTEluxLcwb9z+kgx4Pu097W0UdnFxcnpyfPLm6q6q+qnJnob+am97f+vp7rPNh3skwfodfLu8BTV+c3f/y+2d/Y39Zxs7vAflryZFcYc+lApnEvh2hUR2fDzqZD0kUxV+NNXjgVh8IeiFfU9ABvv9n30ViwHGHkgHPFSIsB0DA1E+eB1TH2hRkmU1ahjva6sE7sl6MqGaJ3VH02IsaeYNTlYM+wIOfqqh23SfqrvGfeR9whjmOHfqaXMC+N/1EBYRsNHeocfQu+9z+B0uvuNpjr5sv/hpebcekxsn3nUqOxnXAzL4QJpg3TWDW9GR5zv9T4jAZJ/zoNv1eFFSHGiBH18vF7oRGSdtB8tP6MNXf1tcAOXBmNpytWPareu/kg1rf5wshHwQBg6WU7MxblMo9XWbxtbguMGCk+Rt/10dPPGEBFr7UDZeiCYvZS3xyx6q4i+pQP97/SU2EhwAvw/8YkyI1GyiXOxKGbQT/HSgo8wuVUnVqF5juRa6qbO83J+iZAJkRiVDslrAbqm52S1mBjEDbQYaTrzqb6YAZ/1ebTiO2bj1jsfuC2uEofu2H0uMVFb0EngCkF5MnknGZbuZwN2enuxevvqO9vfc8/5YmWSx5V0iBwwnfw2yEhIDYNomGG/bxhHdrnlWntcvf2W4eTDz2/xs0Kq5u8fG8Wjzy43nj/f2d5493N/berK5/XzPTASfLf7N9o9Hm48397a2n+7jj42/2c1/v7f4V7v79dbe081dXnM9i2bFolGtSXnGFJFa/fnQgADtWQXpV1sQ2oD3P7lbC/Dag0yHN/4R59QoBOnaiwsYbRR3eVtoeA2UMCDvFlLYIq2K7iEr8i/lVRjCVQKZbTsCctPtzUxJv1gnPus6CeNx5FuRZ2PAK2Cf3oNaCdXoUnODIRSaAbA5K1iMtjtEY1BsKC4GSvRrRmc4KSBzhp7wZrbwKISW9cs5oDjUoFNgKnlD+DK+iWjoK4P18GzmBLih3wV0QxmqJxeQPLT8q4ZCuo3S6JyO8jor4wstR7qIdXCV48aS3ZIAPrhCPtzSfcXTdx/rSVtTocKdyMADJ7PugUCc+nsV368OYIs7AqafraX4OQwFmKS/oLV1kGhD9GHK+JHoBG5cOpWUv7mr2USxarF/opym5ZhfisEIH7lr39Ae6wsNcyEv0hAUr1pgdptO67eYGB1Vw+3660H9cGYMKsxLMEZHslfnDaELxZaBJl+dv1aKUmVjJTmEn3MIqt6UpwJVaFDZNM5NuoYrA+YNm9fwaHmDSEy6xs1fQ8XHzzwFz2GxE7iZzxW3nbkn7obbv0lkAAAI/7K5g0qwmEpo4GOslwiucYRFkWyX9myyXxqYKFbIzS/EX4+FeHm6fnPUOSOaDHndMFAHYWIVcUSalR1bRoOdWTpLw20Dtx2bQcO1UAtk/xXnedOrb7EGdwixBhlpXVmw8KcIH6unTMSTeAs3YPGGoISPrczTWm6eVclhnaJ2oAGKNnk8yEm79F13Yo2s68h3tbwC61yIL2GdSSk/eAkPEuT7p7E2zU/K9uCQm+VyDwXssAUhOhlALhFqecvJiOCfBKYNxn5+HnRBFv0k7T53v6fN4FBH5BX9NNGRkpPej8rlSX3p/eJ7jNnB+Y/ycVVgI/iMc7NMtGp/OZd53P7Uu5mmoikHhuW0Kzar3PZ91QLfiXFKp2zbjl3E1h2fB0CMYF3svEb7jr9ICjcNsN2B4cJ23aE8ILQfWM6zxGZvcyXviR8bQhdo+oci1n5DGXHy7g9rf//WeRfUBTrd+hH/79+6z9Ntk4IzYrsYsLdOX4nUgdaxlFaLaUE+BaJvkJqweEUcDa1I1m8dFo23CDvvsPuvtZ01BpXYjW2QFodPpHHZjp925WAAoa508APFop+l4sb6G5hC3h9cuddfzzTbPmMR0nL33fz0JLbzvNa8c7EFnmC/pJXlEjssQXjgYDCLzyVaiYz3JV4Vd5dHgFj0tYrMyBswaOpBhzuEJenyHYnqPYCCgsHjBVpunssLcrjLSg4wvIi0jogVC80sl1/TsWIxeFxTcRluQ5DMHxw/5ZIZY1YF1K2rS36kcCmM8WiqIuDqdr2adq71ys/SFnZyqvjCNHFwwn10udhQrOziDN8QbUqVi8k2ffpqD0cUVEVqbBjC9NL6BTAggfJVn+FSHZ9Z8jGrfAgWzmI4ub/26+Zjv50ebcj8l+R1C9qwRKolU6hISdX5bYwqwrRj8qeNx089eaMxQ2fakQyH1N2M8bJrr6koaKrpJaqq/jN0dHadX0peN4t5xN7hPmbs1wP76qxMlsvT+xojnCXzIDisHpCGByI7zoWnQl/IKaRuJ24yPv1aACsMPKhNOmhFu8snK48eoFXGq0CrX8DMXsNCqmeH/kuHqWst8a9okcpWeF0wK3xjRc0wyhhfu/rBhgT0UoGhBA/464WwsjLnEU7+XINmbrLF6KNQlyFMiLbvFZvaY6gdaquxrqo3EvRJ6vHWC0aNENaVRvayJe6D+yMFNe9rY/aa4WJtX0n6yLZ58xUsPRhS0lF+26PL7LxtaFwqnpL1ek6PifW27bEHa996uAHdh6cQVyevYQShsc6WkTge17CBv+UJ/pOfJJxeLY6o4nmn3F3798W/3vmAJ7DHo5WX0OLJJEb87JFph3YJCslq4wnbzsExts+KumiWt7q1o4rEk7/NdsCcUSxEjTirlzts8dDdrRgfdvtRBJ1+1huQ5iiRewj/cAlWn0F/v1k4nJWXG6H5jffbnioVq8cIawhG5IsFOjKwxvlf6IyyWbjNBLICXec6R5VSIk14fmo5MfQwap5wyzsghotTYmnjq7eOD5A2MSTnVPhOqabiiiWZ73hcFHS4A7AoNR+FLLZt+SbH24xVwd8AkDQ0B2sZre/fspe2zneVgShFl29u4JxtId3RK36eekMEPGDSKV6Pan3EgLrxqYesu29PfqikB9aBAXc866xCJBJmPKDJcryg1CJ56yKdEjpUMh7r1yTZOW5J0UGKANChCdAuBQ6a28B7WDQ3wLPtbWw93dzBW4gjFvRaQ06o4y9SBTVUXwKh8+QMXS30Ms88lD5Cl2r3GKS5wIIQg08B5lF2aefDzEFPGXWmKaBF/2yacD0ddNoS1zJr9G+BM4zvPoBWyA+5aZp+R0Wx/tc5EIHrY9Bhzxn0Fvmh1TBkfmhAaqulFCjSBLKyjchiH1Td4ghCv9bzSeacvHPoTuu7Ply0sHsVddbVwEmv5wy5JeeMEFWoDvRarhkYMRU45rVurjF2eNCKycelSKmqBpJnf4ekyl21d/LQgvIsOqzmi9X88dcq8qGIshDoRKkXCa4sQYFMqx6FkOEOkKPJ7NlHR/SHfTQZVhmHlWMQ3PqvkISQjZguf9bPEZcaSYslcttEAzHWxwWzyVaF5nxkXfoMU27mcGkSwD7t7lp7x0bTbzRgHVHxOoz8ePMx/B5N2+ZslfYnkfeQdOTNyQUC1sYT/Z89AEPxJQeASrHifE/lHqjYw4yOl6dWm6tr79SIRSeAj7Jrv+G6k6t7my0DewoIWgCdxUVpnxTCpsYeW6aV/UE6FNVbmFOg2cL49QwK1Sc/2YPkwYxqQFui09AUSw/eitSEafq42hLp4xzeQbWlEk7XUJc1MsPN9K3Pfll4eBZ2uGJvoQJQcTpTt2HvY6gpDgDHh0bHSeV87UCQmYz3UqAqRLcrDeoDqzDx75shx3bNbhCaKcBS1SWEGmz7zCUXcjcmupXwOy7ODq6eLt6DlncgOSL6frgihoFtGdkkpEKNuZ+L3G+gZlcT58BCYpquOxeen8Jbq2UzZ37qPjhhVewhfewLSmmJZJFy+tPu0lqx6vmnyVFf5dUKY0zLn+MHF5YWX5HYNwIv7NQRQ99C5XRQ3QvvCei/Lxw9yQ509JcxiORznRCgKZ9RH4FCw59Q+SJh0Ag+u9B1WN9OmRXDLvC8OtpGMYdZTRvwyKyLjLpY1zQ40K+B+c9L7TJBlPuSlDRMCLxbVMgWDdXjWMS43iEbHL7c1JuVUW75wbILZEE3Hr9mCFkfPmTyMpAB/At3j98evvzH+f86hiPmH6//B9PIQ8SiFtgLH5/ANfSQID3E20R2ZtF0vZgqVu0dF6tzkYYMLbQ3m7gDuxTqia9DJnIBIeTgpe0K5TCwYun4HDRwM1pqY6XH5OQOgQHdPP0OluWzg+MtJZpdXAU9GQJxRzqht2+yVXpHNPATtiUmw4VLXFhcpm1rGnCEY1NzgHeZFO1L6gMgXX2WZf2Bw203TPvzv1dFXZwcH8e5fGf78WNP/HJiLN7VKc8O0Ego01pDcffW1zYZvh5LiR442ntog+WuObddrKuAEAz+mWr09+vsAVxvjrdxL06MOAbGOc2GeTAd4x07NnYqkD2YMXzQrvvra9sYVLoy1thXZkNDE+BfoV7gFDXM72C4DeC6CSlDhPD1tS1jaNCBWA/zDM4ED+14fBgna7QVIgWdbh1ReroIJ1JKj5qfGm4GlBKaAegEfAiB92Y/ywYGoIofS0B+w8S5OWVwPMNf4B8MMUq8zyiJ0XooQqE+2gMhNtJeepG9jwa5Zz4p0yB3oRLdTO9U9GrdBiK9Pu8GZ5RCXxZusfyfpdjAxKk6SVFhKa7ZjVSa9GR/XPQlOaficLD6QTiUoXSZ5LOzZBIPN+xv9HoVewqcOz0l3n08KeM9HCpMx25PIm1gOyp+eMQ8PQsPRIWgbaTPYVqy7FyC5L18kfTceB50UxoKi3LdrNCyp6Vgtq85UjCHLyg2JeXizbQrlWJpxGPYYIYuRiVkJ4IKcbkIoIH0Vmxa/jPuNiRUGMnipPV1Vo5a8/pfFf+uAH6Ng31dOn5xRy+2g2AmXX/gySKcnO3NRuOZiSHzyuIH4sakuyzdD8JfCDRnhUWVQO7NvY1HG3sbCJLb3dve2ez2CXuYnv8oYHbboLPZF2vMEFuSEKk0PIlaTJYnGqqFcVC1KKxRkWutr20gne4tsROVVidVwb0OFtYiqRw5rKNNJ0vcdtt5yTh57AFz+463Fqyw1tR4gpvE52vbTx9uxpUZAd3sSrHypxsR9hN47sEHBLwj5WacLjiZ3tPR3qcN1j4aNtZ9o/+khpoX36DDPw+6usInEuqaBSaqhByfGHWxaJna4M/UYKkClolingmMNPJTnEWBiTrweVB0WyIOYRsx8oo90PbMOzEfSqATgWSG3eIhHh+ndvzf6RWvivfKYMduP5p0n+QV0WZTbFxueI7FaWqS/2p3H8hFr9Pewfn3xBP0QphGhQs8vcQmPuNfLvpqJFOnLcK/ybIN6197RC7IqBqLssuPegoRvr7UhG6PJjOe3mDSut2RVUWnInpLOx/yzGCMQ0hWUvVrq+67skUf6WItRcd/uVi2kQTSRBflG16CErRm/GohbxgMy5RyuyzniU7AfJw6AddKG0Hqkz7Gyt+0GB6siS1xlV8pwOcN7G0Sr29OeLy+AOhPvBbTE3hI9DHqO1SmTMIHxY5HF6374oLSDAcPuqHx5EGpKcgGA5RM9m6BkMkDbKYbIzMLj3xhN6vGAJeanCSFTdvJg6H+uDt1VcA6tyLQtl2UE9Tms8cgr3gCaJJ+gyzPLt0Y5UVcu2Vus1vOJsN6Hi6QZcHDPhiDaBjhTmhHDEUoSwC+QdKGPY2tQXYyyVGgwBBDhccyd36xsE8tGCQ2R9tx6t6Mr1gwH4rjfy35cO25LJm4RuuhU5JzNphMRt96GFgQ4hURLOKkf+LWJAPDnl5tt19GnynIaLoH93c+RmC/InD61TX3MXTjlUU+GMF/CpDTImLlu+OitF7l9sI4kc6H/4T9qnfwFBw9riq26v9XB67Y8tIQN03I+Z19U+QVwxcaKV/qPVcM4Sz6coD6ztDFyWYxbcfP2y1oDCzRWta3zG3i8k/+j6hPxm16TKsCTxTjcFX65WphD5q95RdtKOqRZkNxvZ8bCj+JGp4i+zRLdeHnW42nAEZ4IvpTbl0iAjp+iBdRY6EgwajblKFsQn/MXcbzocKmbJp3F3nczclljq84lvIBJU5pXKFK9oA/42KdghnQwzsImGVi0Rn/5X7n1+Pgoa7gARLPGME7fqPZ26+xDSIHC5dJ+ukbJa5BuuM5PSYF13i5b5a/hX/Eyjzb2f7r1i5iBBERyLg0vBC2pEc728+ebT7a/+L5wz9v7oFIyYMqvG4GTy2qQZNaxQZVKh1v2IXRo6mqk5gNXC1Ehr+FMZ0NdS9VU4j6U9Rk0ZN9VXlxvqJYT9o42trOvWNmd4Pnqu/o9+Bxq5vhoi5vXxAPtUCqqdUICxwUnSZB+UJkzdrl2VqVyVC7yxI6m5H9F2iPTTJ1V3I1NPU4/wWA0jFf5XRMDUoe5rGuWoJ2vjX4Qi+HuVh9/M5qgrtSCTNdyE1wcAXO2B+O5JFK/oEap3OA0PDDhzpK2l1By3exD+UOyWEusOWaBcbtPJBPvqNW72qH/4z3AORjO5Q7AZaEGdzI+5k+bawd3bmu2ob0ySaAKte4fBm9YiJhd3Nj5+FXrd5pQLkUMBb/J8liAV7RPF6xEK7cr0J3s6RD20iAEctrPuNO3h1f3a60CneiDuzKgt5LzSNY4goh2iad5oXvzersqHWCOG0D6jzoTl/VwqKucZTCAT0ugSqU7JM8X+Zm5Br1BfSMbFaZOFOwzOni1+/b80R5mKcxTTcegsZulxlxlM5eOP6yhs0y3QF4pDyEDbYwNSsjIn7VB1HvvBdkx7XXvsI+tf1p5A7+IcGK4RNlYIWbh/VXPJmVIMNO5pkW40YLTXanET6MWuFSXBxW0O48eM564d21NMqsiuU8eBJeDcq2ljuW1O0Y0lhvdtXEdFmDqCB9CXPLf6Qg4PCmRPgcPYjWvIO6wrGSA/j7S8iAdxDMzCU5gQee/lpKprOLx0zsl01FQaa1L+zY8zVT5DifhTOUMSaEJpAKMchn5OuzoHW7/hX8E3Y9h90lRhtgt5aqVVA4VRIZzakGwxBKnNEXnxoXTVGNItvBCWeZiR0oH5tPN57u7e7vPH/qksmUKmh7oKrdf7iz+QiH5a2Nx1gGmMo+CaT/8WtYZNuvsfzA59E4+yx5An5xTTzCrGm50/5jbxViw65qMecR0rj9mn/3szN2J3oRKNVsDKpUWiz2Th6jC5weC75jzQTSLP7QHwAo2X2QfQrQsW8vNEmlWmBCVDblH0W1/BJ03jjvTqU5yGaxGdbqabSqM03UuYrvtTO3aVHM0RHnIp1wQXOSimCEulkYc8T85fneyReXR8eH25LUk5mdn6TMtJmuyKnbmpjdQEIyNVyK2NMOLVQVEQtNRL2XCcSHywtaRey4VC1GgX+HZ8iM72oFntGA1EsPSu1yanIKsHCbRdS9a7UtSQOhsAc5mvYoJqHNJ4t0AzSKkYHqudEoGoui3vWl/0qeIiUTPXq+s6H0odJVHEmXDpQa8/PC6ry8CSupFT526AgW4YNmLBxWCXRPLnpQZ2i9oWD8x9qX8Ex9BXjQJ9s7f+tw8F8wGMqSTL+hLqRoWmB7q6KMQ65WvbBEB+hoiRMs3+He3yoxRd0txdCiSHXXNa2IlxfFlxtJQAiMTZjJE8i9yHAGwUtesmIZ82wxThUrP+UaCpkiSZBqbM69V/fvJiC8AK+8X3t8Aj08iWu2y/SlurBj7UfOXLgaEX9+qdnxoZeXMzMbG6H1fRsI5cz6Cg1dzbFvas31xWGFpO6JEqRgYGL4V9t86MyZ5vsvgiZg+gSM0vu1P5et1Ook18MMSX3iQqLqWPGBAizBmtrF/CXCuxUU91JwOi53DyHW5QnYDadSs06qMmCg21ouHQ5vqbE9oiUDWIO20zDuZLSnJL9hbyzrNauqdV3Hk4NyB02tfRIfGratPbdNdRn613EAO78rt+PiEF5vu9Aqdry543eMyIm4x/q3rC5TB2DvuMSFJo90cX5yjNgNnoeA5OoJdjUQ84YuojOPX+8iyANQ/qUputOiLlc0A90Mk2udPLBpuG5WnGn6bUqN/rRXtRqsQvnQMFYkzETb7XfmVqT4QXWiWxBahNBnjNafWDSPirqBbbS5rk9G1+jQVMIUfzyAYqfAP6suc9NGtB9xyFFm8+ERlEoD9Z8wfjRkjuVP8X94sKV9KL+DiJuLA3BmW/CN/iTQf/Rl0FYgQP3yuHmxBriUIrA8MAXxHLXeuAq+R+gRmi0IvlSTBWzAfLGm2cPxV8v9b7bf/7ReiF8kbmjJr6LL8kAX678oKRmez39Lvlvqr4yl4c0czgtvDvs35qImWJqIjuvDfC1rrDfS1ljMYUwaX456v06D6LC2p8ye2x7rvUuHi9X2Wzoco8aTer7wiqQJZFeAL9HB3+Zp0sw4W6i5IzFnwcQKew+DJTM6mcuHJgVM6Qi21CxA2Qq0cLNbSWzckiiX+68Mr3k2DfRbANV0COrATUeuEhjkmVW8hVPloxlXyteNHIU8BWa5PlVNOnc9CoftU2XKVthVxmKu+YSPMgzKlOQWSgpTzsl7IjnVnkJqkalEnV/mHNw7ryzm2gfWjtp536aWFTSu7SFtNDox7USZ2A5WmtMBjO/7bBdtjdi615sWtVJ7gBt+FkAE8Eg/uVUrA25bVUUaCf+5U2ffluRanSpm6Jh+aH6YyooyM4v/dHVcf697P3F78AqI3Sf1Aqp9kyRcIJ5o4ykUC3h0fPw16nbb91QmuMmexk5rIDk0bjwRxwA2b6TzgO5PrbBxvvNyeKrzWtlBWddDhkTyFhTJ5nrKjds9pTcA65d7T6mLiUHVqIQ7zjSRMK++iGwDjfizCGwAUxnUjsMvoDB3eR1TVouim9BzMbU28WqqgPlaet1jntPs2py07xdHb0wlV+kP1nWh+3Bi3sFUwdoVAiG0fX+sOTeq5gpJjL+QBm0RydzIHVhXVfaPpyO2dy808Xi3RhyNJrO/kIGauXxfsd3+V554E17vis5oug0r2QCkuPUyR30irQAb7sfztF2zSUbM26hC/KKoDOwP0nJZ24IyMJRNu3/Hqyhytyk9JgdBj9l7C54WdcISw2oUWI+hwUU2am7wDPpImihzJi8ydUZDXRDHwrEfoZe6vy+vKQACNWRGu5CbpmMP6VC8hOJXn5CbNFrWEhIUyejC+i/5Kzq0kjpmIrmIkl6OeO07jenwBPJDcM/2vb0Tw2idTkzvxy5o3kn6HaCkbWNlRwMoul0zpJKjc1mKyycEKGvzu9Sz+w6JFNuPaBQVIk08mRyRXsbB51rXQ0u+TWG6/ZruRpONHUqsjWssSv2QQd9H0OSIhSnoy/G3yZX4lTym9KBqAKbWBQbOa2Y1eYHldnVTuG6M3RcPm2LJqd+WG4XF02no6ivpomPM8BM2ZFaJ+jLHo2qxcaWrpCfVofdgIDysdG9Z7ulh6LSBm5DxkkKWJ/WqPd9WZano80MmzOlBNN5tzMs2DyrcW3sIsIgPO065RBAIj11x2Lei/te9horcZJMBcOuMzIIQlKha8kTXU/3S9bOHI0yHWiDT13QDbLuUKh1FGWITuebLSE64oaiJ0cGJv7+i9WsirmCCZBmpf19eAUwSGoHDnlo0QVkJ12esWsZT9fLKvSPX36e7akwJsuiZ8IfDpNZkQWDqLdt/vNnaeUr1vulQ5ca7ZxoYN5yIT9K3qC575Ya/uq4DzLmMHdwyMxZTPurN2OH9pENwvnLgs/DOW5Va1U5St3BIMhMSlPXvUKOKlwUed4sS9e0P79qT9vvDrYzNhwivOF/ppKhEKGomTDXAge4tSYigs1ia3eEfOLMsptFKw/FNp2zlRDGAB4fK9qC2Uuh/7OmgsgnawwLKGJ8G/Euarn4AMBzVBiJhiYTsZsKK6tn21fOq+0sKSY+60fmkywxd5PcBtOKs09opWxSH66ms5cQw9EcWKU7Pn5WSddcJTXQ9f6ygtWu4ilNBS3QSZ2upad8I87F1NKV1lnl7iWYml53DnXTEtbU6aUsNd8Z9++LUtBjH8v7Q76/VNdhQXHYWk1Vn/ChscNYv0mFitoPbqDDRwIK50kSYXpxUvoT5fsf+YX4y8fvblVqmQOmzSkgJWNnyZqVtnZD6uewuE4IjI2k8mV45lIxzUML61VU1Gdo8zlqgBZrahlZOa0Le8496QOnEOF1f6261r5e9y4Q+9Ppdtvn8DhvbhpCKV9NS0CI6YuPp7tebO/t/BaAivLKkprbYCL9OWnViedk7/wPwI2epsytGCIQIpLRrCv1bPz986ijO9gq8rA+3EVjETkbwkGQetwJ6GO0vumIsy/imGoOr6PB544NKL4EeO5t/eY4EwP0SC5vU0JtK37UwV5xTXp7DS8TL8SeuemkMPrO/NHkLUQwCmb54vCkk/3seP+KX9h9vPv3THoPb/i34Y4DueYndyjSlLtCMw+rpmrJxZm2U+zVGDa/QO2uxUMUFG7HDuONoRwoi1BZSLybANWzkeF/QtczOu6l8cHdSBRWftZUhW1bVAuz+racqIl9e1IIYxCLpKbK0wFPbXAI0sesDCsvOweQdUdYZHHc6hSTVrUfq+NYVBk+MgUCwjEOoAV4rEiYyJ54JQ2ZfcwkrkjJoAELOkP5g6fHBbpmkrDm6lfDNPyw1zMIC+0DXrkIdorQXBBISQwpDSXYpc+A2+6i7LxDS4IhhAhwJ9bKeLvL2mYSgGc4D+cFq3R1hGHhn2q93emgg3EEIWk0Xkr6T0NaLpTKKGMXa/sTkKgayKAA/lrjrblhb5fMFK6kslRJAeqNTEdKRqRZeRUUt/MXN6o7wGUGzMMaMWl+LLP8Hz0X6kaHadMySs0qJ9jfh/WptSBapuMSGFMK/M+zZfu7WCq2pMlNaw5Y/gqlToAKzQc3KCf54D1yemsbwesfOioPJe0Uh16OKgPQSIXUKDJ5oLcnv/+GuTeu8OOJUPZVigXoi8eNGM/ahVjX/ag9kSPS32Kcy3Jo4nC2pE4oYiY5oWXCLmbHu2W7cYXumveWrtEwufx9opLP9S5ePPYZ0vFi8XL6V+EOn+eqJ9I5KXdLK8hu343eKIzDOELfnFKmRHZxV/nqSz7JzqiaB5w66quGL56OqOl/R+Xr262EIJZXHyywfy7GuBvL/3Jib186OCKvq2Yexthk33AKkfHeACFd4aiC/tGRKv7jS4YpiE6Gq+0X8hCrjJ2y/braHmM4v/Oo3jZwkTmToNvbRKr88lsVXUikowJzC/sVt25zppl/4LrHUWWhdFyjmStsoYRoeIWbH/FQAauRY/kr0yAU7/EO1fBUbwwv+ZYDu+su9/v2mpue/QSx2jqqvughiNutBXEg10C+60Gx7urHG8ckHYeUDvvx1HebrUVbDzGA505RwXpmR/TAfFedtiGkKSDGj1C1B6lTf/PuWG97V0uz6MeLWf/6pDg4lO8761G3RdLZ7bSJ56NnBJm63wT7BBJLGhDBJk17WIzZtPLYhx11EfkidDfWxLouz2QbaecGNQH/snXT+wIjLiEKTdWJMJ1g6qXoSY+8YhPtI84qy++dkhILN2k5z2kChu50e/dUg7KDX/HAPKg3wpiCEbgLmFkTu6M2SS67yC617Cpi258oO6mm2nrcjSprUp9rR3ATb18hzhT1kx19+UU+D3yjd8r92t59CkWB25dHrq9tWbIAm0UcrxvVSkhsBao1Jsyh23Z878fsCg/cnhWwQ7ihCZ0iNDo3wk59e+EnWZbMd8u1SyOH1cyBELkgZeQ8L3AyWGAyoV/WjHW2QxcwK6ebg9PT4qh84N29MxU8Zucj9945BODcb1Arg+J+loZYLZTpYfxtMQEcs8dErYeSoX8nM1scVdeFr8VjEunTrpNyOoYkB0ZP9/hESYeh+D6bIFQ7HxsQWBiP0d+e48DtN2E6K2HGhtMRudw27bFiuYixjmTABkckVCM7xtyHGZ0y1YWoOGfugSGonc29grIy4iWUkH3MwiJbvisokGwH1RoTedGCbHd9pFavkepzbYLySBI30qL46ElVJL8yXV0pZMkpI8SlA77MZcuO2vjsXe8x76LuwhPYJofJBOoZnbT5eCJnWfxnsKF/wEsMYWQeqGz/uMqeSKGC+bOOEwBVZIDm76Iwa4FfGTXda2BmbY3H0mZpNdEQqcTt6ruLO6ObMMYih0mKVKxCUbRJkSjZecfJsAmlsVJ/hKHeEqP/oLPsrjKD4m9Y5mN7oj/raTXH+c+P4iDAk/osmTSHFosNMtnQhbebSktXvI0pLoUSWNWmGb4vv/TEUlx+ptggjhdTv2P7SsZjQy3wFB2RPEu3ODI5O+3lnaTWhEbKuOwhMt6LGBOmnolLDpu52ub7ZGilDWgnHjNgJ6kxndUJkMHpVe6jUgsj9N4tKP/ChFFtCVaAv+Bx+pE0blMUxt3P0r78p6jpo7oBBgDpy8v4OoF23drcBpswUE68oofbRIzbmmKEhUfP8ivR6+2Xg8z5YN9NY5c24aJJlZqbfOXpDVzRL67HW5lqGVpkEfCCNcWK46fTbdtQGK7M4P5RrwOsq1VMb+DueMMu/3bW/kyowTJQsNnS3tYyTC9x+3p3IJmCzc3F8RTw1tsgqtSbgml3sTtqsa5hJNReUkJLWza/EC9xajYC4NM4wFfELAvSqKTOTibHo7OvD4b34dbGZBVlTZkUx0WsGZhcXgzNQxLiTgkfW69akkL6SwYkrmWvZlAvOwnQT5k4aWlZ8SeGl42IecVvF9AkE8L44w77SUaiotARm4Veqzc84zR2Y4ZFscI5xkTq7REb4t/hOWUUrS33+7u3BGZF+J+XOFsfXnhhbFXbNaYU0Kf2FoiNxfnqjl03R2kNU8bBD24D2ODWXp8RIJWV21NNoAmWJDDWkt3XWErNh4kH+krkfvZ4F+qaqM8pl6ACIYlwqRc2KwWldGHJcoSXu1eYTiVoYfKgUEXJPS0ZGWiH458NajWcYoWDmNVOgMuFGmWi6mmJcOXdjE6HZDKmSvmypWmIX1FemVswy41W7qn4B6vIMBWnxdNGwQQYg8KGyTiD7RQJFHS2q4cCDEe64FVxcSd9Rj4DtD1SxCq+5TQY4+dx6z0NE/pBCy5/tIhnzsTQCLJvEwMWPTvG0s/Wnr/Zo+rRuUGSPraLabS909RvjWLeq1u6xN1LkrxXdrQaqJGDyaujNyLsrHa+OVZo2zcAVcyoRSjc9PdA/pN6p9bbKYooiO89zZ6aWhSSAyUqVPvvhDj0VPyCo9lA2B32iC3RqbNYEBw5rQkgChS8b/XCaFsQFYqCuG2tuYoVdmXpiK96YiAufcIl9LlQtKnyyUKuo65HA5uReWqlagcuXYmWe0rO+Mod7MBTNYRTOwJ+UpvM0rnAamZt2bWqzpcaI82ZtlBRYo2rZIW6HxI2E4OWJeJbPW9e1Zqm/VNprRaZpPPigqxSjviiz2/Z8CKi3B9LzSmIy9xwVSRuMDp/pmn3GTHoUoahzdmG8WDm7nqe9JGZW4bSmhNQIt3L6Q09+222J1Xgko9F0e0wzCy4oAkFVtSWyevtjbCQzT7UZN8VUr7lOAjhqyC8O5r7QruodySi/2URxZR2oC/P2mlZNgln8tT6joC15RH48PfIkfNvhmk+xZbUMmj+yHMKu9mqBLqW7Az35G8ekAQ2riF13ue29AkO8oEUAtHBv8Vkjva2B5ivRiavAlETJTf3AGIuHbGZBbMZ1Bi3AVEMsbJxQ2gPbEkb16066olwFwXr9Ms6SPoBVBUuTM192GNVOYsMGDEFNjGYYjGL4DftVUJcIFiVAPr/xgRj42bU7pGiHrlTDMYv65Vy879A287GVR/J0dNL2aFJmZ2/1KgiBl0eH8Dq7QcPOYk024cx5LKMi9Sez80tKlFVJGWkxJeXg7cE7QZv7QhpnHLoW9sDOymGMkUw0hAd6wbIHzEutSkKEZgHiLBafIGe85r/wdNcVk/YKCjCCsZm67ceWshGk5vep8ktaYDQH8xZPLHUkIelhcx1MzgLXPgmYdnCNw4Cx8g/OAeXb9e5IH+q98EYTIO5W2oy8OZFKSx+92XBqHA5nhmtBP09olLZO5YZ/3rg+JUjeMTu0Mk5eU4xcRw6MO74U4/OCEHY2QULlcGYf0yzsb7Ppx7xR/HW+AUcZgrAxbR2XNlcseYVMjuTY7pjt2ehAK0ShhXYrQxfJNsVE9JXh81ZsI3EUnDUxOaBNidL86/afKzBoE7RZTDpsVHsnAjV5pwcRJYLdFK+zXE1wlsR+m0ZuEgjkfoRu7mzu7WwpSJVhnpXJ/Lur5yXJmOyYgYBzxIhbE9FNuny6XlaUv5RGRtxTzCxXjFqTH8+iDc4cd4TPyIBGnlQIz+yZ8uB3cZp1ThLj8mMpttbIsuJBj2BK6ymBBTNm2SbZt6p0go6JPFUqhnUm9TyH2acIjZraHRpTdUZFgGUGuGsH3wNyI0bXYgKUsuJekiEjTB+W14eqGPb6KDAlQmKqn6y4+RR9VbzWVqCHc1qRK0IUJ1GgOOA7HiZPGYrgq615gZE9xzE6MdKc4wgCCHkc0vXFEokkfCUUexC+bRKVT+6+LHebMME6tWVQyMn0AiSUfUihn9N4FkZs1leAqFznfXKvsB1AvvTEIf0smAk8D/NT1loH3LS/0xNFLfniBOvlAOkI1Tc/Sk5qWgXy2WYB1wpTo821G9JSp2SEMr5d+fDExi/yUHsLA9aNYV9IlvL+ayO/ir8Hrrix1+a+T76KQdINRJ9pWp2TGVVHLsrk7Yhp/Hlaq61BsIS+DIMwJgmZUSvDumvyjmAn1sI2juCzkzeIxu6ETB9lUDEHG901AhGpSeovfiigvgKg08LnBedIlFj886/LwudjU0omPL2TVwnG8a1cGRGkatB7PBVnKL5IgD04ZrIKZgUJXnA8CKA2gq0p49PcW+ThIP+RzwgTCvV+OKVLJm6NTOyjHhxiGp4pV02Kzly7exSlfSkmfDEzSTRpOup5x6Rls8MmSNKVAKjxMV1vou5y3WiRWZaS3aYCz9oje/dLObbMh+Wx5EkE2rItT1UtmlkB1OAfxuTShybFwaH1e4O5rVYvhC9VxCob8CsJgpSBnINIRxbj1dBZGUMySlsNn9Uo99+ZPa5Bo4xwVbE65xupHRSAFHvfBmN/8l1/FpJa1tA7rcrfkNWa0AkHu1/9QHpj++yHT35SDVP4dU7j8vDGKhkodtuYx7S1Hi9ea2etwdRWL0yL7KX2FKzrpSL3URBcGgSLI4I1/4tcanzRF06iYgMqNBAwfd7MJAeZSTIpG/YnUL7mArMrDbqOD2W92iVsuDGlJuiE0EZ9oK1xzbBHXofRrLZLsLUC2LZjSR1k/utiVkq8NyNJc4qKrH6PMT4ExZB0Yefp69aLDG3BdWallkfZRN+vHjgG78GPnH+TJz9FZB8mkGv681HeZRaVHDW8lcBZQ6a72PzWO+FW2qc/+SkmZU4A8mushEmMtECUrsU4deQv4f/vyB+Oec/ZyrXxBxTJv7UEbt4MZ3AV1NN4hID/MxAIzcVaqbLDq2PtmbIiQP2BT5WdKDrQ0Ng5YZlnWfs1bAwrgw5a7orA9awAzZFgJza/fIPIzY22geOw0OfJKFJgDVpINTYi86qEzmtMWGZLmRBjBTqyH/GDTqchsK9FGXi/0NRBks6/OZRAXNXO+k3VKgbM8dCCxRZPDTErskfnXyzwNvKLnjOuN8hk6HKw9eQXaKUxCPn6bkLzF8jlHBNNph64bz9Kr4Ty0NSDAiWVPeWpD4DYNhPrJUugKWPtEpGu9m3aipCwH4So7DBRE3HSa7Uj8dDIg5jHDzouZ2NN7i3uAEn7ZEDNhiM6TBmRi/5isWytPO/S5doQlQzDb8ZDGFPc8xLsGkk/mim/1ZS1Au67GaXmeo6IAz4ifzTiPCd7hJRe4/A3pbdFIsnVSESRmWagpp6ohGoapVUIi63C+Eer4lMJt5/PRd6pD1QtqOmFvjC7OWA6aAa84cgOabMD9N/pOWQCR2YyqZgN9MZtUrWfUWcLUOhe4gSGWITV+VsTZouWccpIH8z+YGpowT82/viuvDIdc0FLuVXLG47jMgZjoxU0Qjv8izEuPb1DHc0R0UN6b8agVyk9agvmw8uWF1psgaNCxw6TUenXZqco1fCJXT6aqCp6OrSxAcsfCehtHO0sMMO4T8Y8rT3LxzBLKp+vE2fZJNjYd96P57Gw1tnrrlYkCgQ7cBuC0M9iQpieyh/0u//nvaIQsFZ+rLMuysaFCuFzfYuEH9+nxAvR/UNCjxtdZtWAzWO1UnQJFu2rUIqO3p7C0Ld/un98hMn3GYZuf//iZHP3ibAWIITilsDp+UYlbdnf2NvnDMJLv5+SROgzoeEwxoDCu4MR0lSp6K0GO2HvILS4tUC6wxNo4esUyIdnB0g3hY5drr9M15u834w9uhSOMMJJ027hqYsWjt+54kpmgx3dUj5R+qbwBUv4ZS7NcZjqkxXGxU6bMnGk8DEztkPaW9/dsX8zaDoe3oQtOVk70JjcktwxvHy4zSPAe+SzFjCsHqS6hqE1EIQ3PEwmwxfWmvSnf1vj823pUnb1zi5UG+qvfVlxvUS8sViDVy9xdpGSZmF1Hdo69N91mtxbiPquM+MrSM/63e8SOsQId9sxGvawziAl3p5KzYsqtEGWNvSKvunT5paUVpJJOO3ylEnwFcOZtF6+Z39EOcKzlP+onQU9JGs/f8pKmKuQs33tbj7+EvJz569bDzf3H2892ULgSJoMk2TKhPVVXLjnOP6RPpRHCZxGlxf5Ic21lEBXTwyRFlQcat8+PTjjTZ4gbk2G/dZ64GuUhLfKFQBRtmSp5TUm0UlpAvtAJ2ppliD2xZ1EgxUSdWiKtCkO9wFULjCZ5OSzNAI04FBuvjiAx+fFSw9mX/vj2ktsdZ/ew/Z2z4x1QTCcCQ86CRWxF7YBZL6akmMw8VuUPIGS81GkcjYDNMj9lu2g5tF+WdoSu0e2F9n0K27pylWctYjehlna1SWqFwDpgcNpxOSxqnbH2OyDOsM3k9MjD4Ya0j20RmzRHgkfigjCDWEEyhmzajjJUQmFVDlUFWRdnktT4z2c7kwAFZCZInKSBb/amF44YMkU8jLpf6y/2Tra+r8Cuz8Gju1wbqQ6GHnBVK/LC8OT9gIdtKjNLZxjxRj71bZgZ5rpkzwzHbyg7SFI5pTr9PvOTxbmrDC+V5MeM4mq/82vhrexcerXd3L1qss/9LpuRjb9OqA2SL2cZiXDsxlh7YcHl6bx5Na7Msli126215oHTsBmTEzbTHM28v+h7Vu3szquLf/3U4CGeyDbR3J8Oek+iUdzBCg2CbeAsEcOSYNAAtQWkoYuIbSH373nnOtSq2rv/Uk4af8w+vauXfdata5zeVX3dl/ipplPuQA6FPcAN+54Ar9VJysqk7+XB7OSHdyFwB1tduEexZ+7Yi2VS6bPEECcJr9l2Ogv2VjaEGrbEqenHaCR5x+gehHIKeKuKPaAlPw9rvxT5DamGpx51q3yFVfU2v0sv2mqlF96nz3rwwIr4R7F4CjECNX1Z0+pjsSLm5vPYhsw7L6eRPSf9qBj5HpDN9ZvXbwGZ4i75nz/ntZIIYCuUJxT9JSkJHmsyicxYdZQOYF87PN3WVQZ8S3C32frzqDBnUtblylshgxvoRnplXnR0D3mF6OCN7LY0Yf1/NQjghey2VnaUHm2j0ntMj+Q8dirpKBeEyzXRLHpng4vKXWrDJM7sRAIiqf47ZjK1CCaaG0YsVepbv/gromkalDBguaWdGZN5FZvVsncdWWw6FbdUhq+Md/WUi4+iZTAAT9y/4OBlFnsot7VS6uuqKnce8Fdi2Qshkigjy6DDT4u+597mITHQfOmiMZNpdCeRydKW7CAfA/nqp1dQKk/JImimj0yb2ZaPmXvK8CPNa7AY+UqhAGzi0BdSRNh7pqpo2zfcOMw4mt80d/xsWk89B51w0D4Fg+AB328bqvnc1cOHG4BWb6hkPz/keSvQ3YD5KKwmYTFBoMBSAI3OUwAkxMDN7aKzXZ4rLibka0ZhsxS/UA9PoTD8CrmOLKa2HSoMhIEMugiLoipBTAyzrwkLMkuGB1Y79QcWBhZA+lk2TuQxI1p94+V7sccduXM6zUamNtHbuuGPSyMYjR5DwMyTwmNqkoxz/ociGATLj9VoIsqDGin3jHCtGmB6tuofbXXuWW6DMyI+RwUu9v0WoKv/JgWsszsVa1muN1aOT2Sxtwccoby9riSKG5QTFbYG0oUmrnzTGD7+cxCwfmXXJh3lOF95NilMA0KW50OfF7IH+uPh6/7ecOSMOBv6FhHVif5L1FRl1Gzy9Fok/BkckdenraxUqi+zblMjh3z1tlnZlwmanDauB9c874iF2SoiE+ZDmw5FaQIxDx70EhGYUGESdYO0jTNa+HXpJfghd07SvX4Hmh8kIHzJ2Xeq7nxzGsmZjW+9dbEvT+mQ7s0Sdi8G7AZpkz9MVZgaJKLucZuVs/R9H7rsyt02fSsrfJINKf6Ap+Xy7m/hjNbQ7uFR+/Sf4odLGhf/KrygEPiXhCDOQcjnK3ofJBXszrdMeVUB0S9cB8E2l/LfoiFhuJoTly9Ik/Q+2vOOjc5TzC9cJNr4HfJUUwnVKyCJVTt8OsUStydN3Tas7b3q/Uj3OHdewiuD6P3D3HwuvzwKpE+L8kV8KkcEWRJ0Pjwaal+MelXJBUdcgh3VqNefIIzBdJ80h2kB+AwR4l1y7WMS4T+EO514WF9llytYCBa2fBMxw3vsIz800+g/u6zkVjNSYzah96AFNqtjgDmrA14QSrDSsFsrc/Fpvu1sPJdgDFPIC9YF2Hws8QN8KcZ0vHH5luoBQLpsTNn8u39bEVfRWoOUl59nOJDydPRQNedB9Ada09w+0BTuHv44BiKeHdfnfoA6gMbQ++fAmwarCXp1dnFO7AfsD3CKT0Er4qb7doXzwd0CLcOJmOGr9wxrPx2o3kN+vGZuQmAH6n7BJZ/LWpoGMIiE/l0IRrCGUfOI3OZdNWrdd9xxc5S8gQrroOlPBe4qizohDxGLCbPPLZTa7l27cMBUV+ePXl664/bt3eC5TG9zMkvnsvj7Brj98E2o6JfDIxcVSkNFCOVMIVQ4ICeQrSwlB8Ikjp/UboROITFXBC+LCx69gd5Y5mnzeIMUll/dh9pRuKAQZSh9CWwoQPzh/CKOFwv68dqsWxxV0lPKO0QWxxtDwTg+cR97O6AkuuvMZ1/fUG5iuMlm+WxRq/A5tuceeIUx1L3OKpNdy68+v5yb3M4rNGUD+qNvstPtEz0inqCovamuWfM7mJCOY4UNdA9PcyTaNPcr5ZPvW3NAXrmGfaU4tKvXKn9mK1MfnG3OaHYSNM5IMirb4a3uyfuSQuTHqwKpxYg2u0VtL63T4xuqAHVmj5o4nfi5zPxjZm6OTvTY6olphdt9A4+pBb0rCBLyqNMVkv4LXcpbQdn4YAiU4+21I3xiLIzfkatO5cc0k9+Zu9+aWf1l2b/DLrBWPePmZw6A97/QnL6oZQXOCaaBzQLwI4IvNO4dFBA8fuxnOBvHJaXmFcdJwTi8W/LfNtN6iJQ5yR8RjsDHNvfjw8vhoRDsN6a0oxxTTtQceA6BKmIklTS8i+Zea3gVHcIdLFDaccGSu9KDrGX93m1EUn/MQj7j9whD+md5Pw4w+XUjpOZaMx+IlYf+2rn2DV/rm93Rn537yG8AKuHcL15BzxZ62mF6rRrSmdQf1Zvb2yP9ky8mPuoWFyq+Sxyoyou1D387DJW59aMQX57cLKhp05E17ZcG/sSbBxDMHaB+wDWjau9Cz6QEBBJSbW1oTeJb2ksPwULAPoSETo8c/LCen98gW0JjdDxKVx/EdzjH5HYiDYYrcFPedESDJj3s7kigtX2MpRn+WG7OOClTgK7YaOl097kwuFD80lsgdimBSBMLMjEB2iIZT5yhZxVic/sj3u8jIZWjcTF3CXJay3ZgFszmEfo6D7IzPESukMUtW+y9ro6MN/TM6tfG7gKY87fSP3sS/Dka6i0H93W8lDZAh4P7QVXHR96uFMofrQqr8C4UjjLhXmlOXg9rAs5NWvRyBCNOmxD3r2OD5Ok3fYH3dh+Zi51rOUN+/oGljDqWbuh7zfPvubT+Ls9Pz151V7gR3ujEbZ3NmDBjLLPwSGAnMPAf3C0YXfbhok4PqyVjAM2v80QjtbRwdnbIPJBDGM+r84ahKlv/wxzXTJ4VVEguM3+ZpUAQMnS7gCTBxaY7/iyMLoqgh0dfNv0+lVsRuuFc7NYNf+k4/s9ag1/OvIXJmNIVNOzyAzCtgDnmKOup02/+L4rbKNdKMw06Kzbp7PPX2oT1DsM6flQGEL2IdxH1v5z7VOE15Y2LLG1mgBtjZuYjsYwxoqdY2frs1nGvjxpN69NdFu5egnjGub+8o0X0C0rLmPYQuA5gLbkz1XvZJ1rOgxq/6+DZVFlN4h4TvqwhzPInpc37aIuV/Ws9DAcMdW0e7hxhKigsw0uEH1FjiLK94rnzGx+5J4UtU/cDGjUXmR1rz6IgwdZ1hC4Kv+Hyej1oBU7f/Frj+Y7TOvH8cHUuUbnyDhE+K3Let1dvVbmZTjfb8DKvLf9HMoLI87VTcjKhHuQ/ZrLDnIZFdAol8479LFlI0sLNH8epThaONh6F2Oa+O39i85JHA67suqOuVEW5YaB3nPMQt5yMJaRAZCyyjJhQfbTUQLvcshAuFLd+Q1cywhq/9XnxFjHDRHg7ja/2glBDk+roQqyPMMKJHKR1Y43bnTksoc+1PhkfoAjD4H2o4+G0Al/lexaVS1NzsQOdJ2e7/Gto71HpNexC9MklS+WVTCaSZm7j987Y27XkwsSk2tDkzCUr1hP7nkYUoVS206FDe5vjChrqNGjYzCBiyUVCNXtgpNZigo4R8rKXpoIQlB6dt1GX0E3O+kJYRmWwRFD7o71lc4dRbeZq8k3YF4a7Cv+xnTmXaUGwdBqg3Y70w4fmGwouIPqu3n4NY7b8fuphGyS+hsagglcRtnyRohZaPxU+1+XonyJVICPGJyEI77+6y81trnBwK0rndEX0SndUYT79Pi+0CR99MGrx8fmioG8KFXPUH9dxJUVv7sTU+sTrFwVVeUcTRsDsxjOHdPYiN6H+DnQcxIL7hwwjKV6qpuhlvhWrfQfzG/FyWa0f4b9ON2RsQt9V3rP/Z4AuwDWQjtJChoDl1QH19UxDN1kIVDOdFs4ewuR/KffQ27dPyk7z4pqmXFB7MKYBzhAXDavr0F8lBdL3Xfdzmt77yq7kNz1xgEMgudo4FfcGamherl//p62HArRvPt0rOyOJnCjxHMTeKl95VV4du3kABblPcWh+rv/Cz70n9vKczdBzoc8xoct3R711oe2GYTT3G18I3z2qP/KP5q5SzwxI5WX70F9iiH3SvSRDElSQerIds+xoYzivYMlUyBUMY1Wxyy1A2O+K9GQHD8XSfy78n3PKNJcVOFNEQwiec3r7ErwiH7EfHzrL2JH3PACN1o8QVos4FOxF+mROar8Vd65crK8BOTXPZijklNshWf5vmmPrDDYrLR4+PeZU7Q/PxYn0sYaPeQ2lYdvDKB7ECVyBPyxsoO8UYr8r4+te/xT60y4AnKPThgZzzfX5+WTTqF1483F7ukebp39DYzmigedH4I1fEcchWuqgGe3oRH+68+rn0eJ2Xnn6Fe3zrGX1LPv1DFuEs54e/SvYExutOrmGJI2FUqdv3tNkcFQge0dIEm+CRAnBHOQP3no5rAITvaJHnd0dT6CEHujXzBcYo/hnfph1sZtcCJPj852X+8bJMIElbr3O4jaklVuOlY5v7l93c9HlJbvpMuVuu8/j6/s5zKQKLE5DN2hZ3Kjti4JfBABG0AUKSlVO4dP20qJKQWynYPTA8wjNZ1Qc4tIYu3sWoM+/fAQug/uTqxpvISc9oFpi5KS4BqXPvMYMCuvCFHfo1BFY6PA7SN2+drZjwaZF/yYtQI0EOc0khLWYRc2RKNvwe3d1VQ606vbhi45ThZPW/mk6ATTPyBDodwcH6dGLgPE30XtD19TxnLvgOi1wVM1z6zU9XkfEi5z3sdApTHIAd6q7R2Pzy4tIFM5OxVZOvl3DXjqEb+eSQrXHW/5TGm9xEmTdQOedGnpEIh3T+w8NjsPh6qa3fQAEuC+tBYGfKZrr/Z++p9nG29MjUBAA0UDUdXQlf9FtWw2s+I0pAJ8g/oAx7xDosjGz+Id++LBcWx7ECiPdSU/6zbrTSo4Ti3v9gBEvuP7w5xWp5ggvUtVwfAYnbEsjLv4cNIWMM3Jn7Qm4EQ43xWfCvl95Mgu/dme7R2lDWl7oZw2IAwysa79NtqClLAEm/XEv/4u9WDEAaWzkW+k+FkITuT6YtoxM/8R8jJ8iKj/EmiI3owuPj2eeUpE5X5TSj/3A1oFMVD8gygd6WeFITs4+xNB8yYU9/p1bxWAUFI6FH1A0TSojaIIjOBDTn/TF3SdsD7IUKNcyPjBdJZqjMjjLDooI7yT1NiUGRgxyQTeYpeU2TFia7incW6ZzGfmvXWU4VbUgSdOzmNXJ/Dx5NqAAhxd02dKZjyAD/omWB/Jf5LAnspOijvnYyxPQpaPl74HwkQckMMWPDh+dCwjdAIqjDizrDiyqBK1eHJOuK/KKfELBh9pM9kkWvYJPpqhbURMUaaFF0/2YV9F/Oer80Oc+bNXpwe4Ldk8XByO6aPvYYZipjavbbnVYC8Iki5eTzUvSQWvPoA8mfHk4mRTgWqN7BkwGzjq3sTBODezxGrKQPSsi5zXRMIS5PHjpw+cWzAojsxy0hvzgaJB2oiNRtgqT7vf8VieCNwphMe6YH22kL8Ux4Q+jnoRDtTHJ1nEllDr3gFKO8LPJHuV70nDPAkYGWse+EJCD+kAjpiEkPdDZiH07ThCozgwSocuZJmJ+L7CkzwfcEkugyOx6V1GFamU0AoatIpBjPTlK13zW40BgIJqim3EiBdbelfCuEQI1cPUe6ALGPtgdiN32gmfWgPc7kD7GmodTdLm08hSCfuJEyekVDwTDeMkzMCgjCEFtmL1Gbds0AJONAkBuIDK8usi3TrBdfaaXt0n8PzY30Vc5Wt0MPJjdC5v1HFEMfT/Wfz9NxltdPe2b4G6a3ne5WHf+2Ba/Jmi10a3Ux7t832y+bV77t5dwDTOyQAgda9CN5VVPB6YDTW67KgdJ6+wq/As3biTiYgn4dREH+VXZ/5KsNXqUIEIxTH20IDXCXxdBgcz0N7ZPblwNJ+FxTmdM4Qz2GxpIoHNYfBi0zsdqEv5EaSpc1685njD3Uq3/jskjiL7CruOgxfOuuUoCqueuGaGcldf9ZVNxUwA7nk+mC/M7QEfH7+OC+jO4627D57/+endbaAyZTzqfwTu+49bO7e/f35f8INf7X/jOPFPn3z/fOs7fqg3v40Xt+89vP2n50/+tP1jedEnQ2MPEE517JBA9Zqr0m3DOz472j0BvCkjLebyK8ND3W+YDlHXr2y30zoptoeJ7l9lNpdBBmAX5qAA2+sN2Ko0+6b1t8m4UW4i70Z6P0su4cWGVB1d4B8HMuZTYESdZu9HrDeYHHfs8zMxLXvr8PjVT6JTrbBhwzaZSaeOgpKOHGOljoyfqKCJ8n1CEV8HO6rr+j+dmfbPb9s5sSNWwRqLCbsNu+aJg5J5zoIdOXeZAQARB6y2n8S0I8/k5+DRsIkKeSBK00zBukoPTY/KUC+V9EFFkzIgkzXM3lN9CZAXCfeEGrTvyV/BjqGL2DZpEUwFUUpXU9bJAIl1fSSuzAA0h4cGBDk+pecU416Gx6/30Z2uikJsHR2VBIJpQvSeo2KQhvCsh4kqw8yZqoS0DWHlfPWaKXqiSIzytykCZZjRqpW2rwvAh9VCaAy+CFR8MJzgohjVBQ7gUJwjskKgUux9GGsNhixgBKsY4nmIsTdeXUAbdHT+gz3AZCh/yQ6yQP2kMYXserVj8L3hqNlp4ECioXZdOIvkvJfzS7x3bltP5B1dn1udcFw8BIDBNPY44tNPPBK+T3I6DEciQSV3CnzyvvDPb4cJibCjLsDK5t1SI9udSJzS6AI13yErYI3MBdhfyiH6DQyjva/v9EB0+AZ1z9lu8gOp5dEXffS8/ABxh4Bt9sT7ALJtB0FVtCRKKjWz1+xF3WYtXY9gB1fvMtuqFhdijok9DeQaEzbmVWwGzcJd+GkwyVp9/6kj/dSzsZDzabovHIM9vspgv4/qQIXi5XteDBfvvoJhgNX3SACPAD9Cz2wrh95pqTbtN1Po4ziRXG7QIsA3xCtR7jmzDSPuujIaFQT4Cbao4z2YfsfJjqt3pM2WKsR+lReiGISIPaOr/PqadruFGhwg6RglvPioKohEVpja0EYFeuzT2MDxjVCR78/+xVPzoppg/fS0jNk8jJ65FKizhc1GasaDwxlmjswGF8epXMeuwFni/SBUGI9O8SSXaHeSoqlTniyxCiWzkwZf90thdO2yCjLIl4EKDRUloY3NddH7a2YYCfdQGHABd9/gKL5w5a9rZCx2Ek1xo0Bm9F1BOYwd6bSusYeQWqTfQtM4gpl7dZG4GNMzS1S6xI0jN3opzaEKBEsN7tFv2GXq4xsAUSN6k4ZjaVEYc96RIAImLJMg6RcoxEVOu1zxLkT01v4b4WxY8ZvIYcE++g2gI2xPmB4okDysLOVm+r1j5r+NVIydNFB4LnRNwb/WmhiegSr2J1qdfWyrh4nzl30cLE+Y1xMTinYuI42mALpzwQgLRzof2N+X8ElXovbLOGwG/pbJAvpON1NaeZsg5xGn0F9+vTRnX6g6qEnjgntHcNANaBqFAFSumQm10dyJ5xxc+eBGbTi41lfyUIaITkdxvWWkQuRBa2m/0VJZT+A40Ekc/Z071Yhdv9jfe2LcMjK8MIPMCe0KBgAxc2yna9TUVlVRoXeKkKUiqxnvmsadGkSLXolJsF+932qR65pNKKsnU8b6XT8xDXT8X8yj0Lwep9YdTYeYJhMfzNhsxhXRy5hq+OWGRjSadwO2mTaZCGGf3kb4CYAYBtdEL4Pk+m2wRmCceAsEXifHFtQS3uNSJcpXybg4ojC7e53tw5TEede0/r8hJYKKY83ATcrazQktleaS81cMumm2VQL6DBDymVTkkUMwiYMCchppta+DqePCkBr0ecZj+8G8Q8cJZ+v3yQNg4dlGUJeWDtK+AD3zT1Yk4uYJNlBQv7Tt219sRcebWtOI5KqqFkF+/Bdlfh+eyO77Trb4LXDgHPYf7lo4shfwUHO4Nznjlq55PL5P7Aw722Qmw1OAqoLJlXhnBHDBsDSzqb/fwqIWtzmtRNx/bTQ5YrvhawVC2GG6M+WztGULOYptfhBhxVknZxY5lwXffgiXF7vaSgpmmpaRbopJKiPjd6f3nR94o5bqDrSl05FHY26/avQ6bpAaxj4RxKfcRQi4l4ssV2Mb7KNCUJvUV9O7+2R0lywG+Wd9t3V4mIbSlMif6SSIoSq1I670AJHGVFEY1zXCGVk6xnkxJ3TiVmvQfLg+hOGRUr+noNfnhuEmABj+jOudHmS6J9kY5sMnKF+W/mJl9RDuFcT36LR7Vgf/H3Hs9ncLoGxAWBzVVYUsG1aZgxWYKpYwHXNiLYTD+DDedl/7WNSH0JE0GFITh6yquPPmq7IjOpm7Jlz2m9EmXDsy2sEWUEOQRha4GLCt9rVdWAPv6q6Qo6iS1dMta/9UZOAsTlOz2M5wEo2LmOEg6l7vmcua+EZFbBKvJEK2hMaRsGmFFBkQKKUZFF1ibDsVUfAq9rcUQXvMfjTq5qanoTsMq1TtIcoYKR4EmnIp9pqC3OStdFxDC1ssj5SXq2rbF+HzTzo6c4/EDvrrC3ew0Qt52GxYWWA5CERJd027uJ0wTkLho1165jsKMG8w471wPzCofWmBdL5ioeG/FWZNQYUCgP2/IwNVXBmC3peWo/bnW2CO7+zcQ4INyEY5CYiPtd4Ic6J1JmIkYKeDJVYwQvInN2zb03cydM5zOLj1YOBkWn4D/xR7aHerczxFu9PPnCQ5/3gB63DxpAD0VGpEe/QF4L1gDSnHZ/6ojGuzzERJCso5DlMQ9AN3JF2CU8AfW2GAmUi9TVxlTgYsTzPPeB0Yu+d21epvIRUu0JT7+Wrc4qxs2cbAEEymAOc05aLKsdTBjT/5WQilr/YBWJpd+IL2M+AuyOnMeD6MHoMu5348aCvOaweQFAc1M8LNMsGbVs5Nsovbxov1cFMPScLNp8r4rzlZ3t5sjiI9dTuE/a6E2yspiS9k+FQzSXHiy+uXygVOZFtHK53mroefG/u6rXqdS60GgKjYOVeb+Jiv2jfzA8oVm7naLtFx95yi0Kdd6/Vt9Zma292QWu5s39sW6ij+2PpLpTadRnJGL55T9U8pZn6N/qGKFpqvQg0Ff5oGByghev/GatQaHaaL1SAtP4P5P41UfZoQ73Tn4eJi0Oi0BF2u9HJEjSNlYWLCOYux3eTsKX1PoL6Dx/Ik+lo+MPBOirSGnWAz6qTq2DPjvg/Tl8FYrWIAtwcpOBlqdz+lYT4MIWYwvIRBccpeLGhIw7DubunVKFgIhVOGdFxkI36IZfj0D50DnSCma2K5Aj6VgphlFcZ4znm9/cnd+h0Lwy1WFimPhXgdq/NpeCWh8O8Nnpp5BuFThuAQKMBCHXLt7msHjrJAfcHhHNOXCeE8+EU3cKz0wR7W2TzighWlPG7JDdHh1OrKDUWPUmjnBWW8hYlVskGDBobXRpc4cYsLKYIck2639nTSw9VcCUWHzVvWxfdwgB10th9AkCMEk7A86qcFx1Y/FVUX/rvetZIYne5cNMsrlxvlAmGtSH9GjiZ9BhN83l0DO2TVTHWvWXMxw9x2AiJ1OVecFp5/uGG/zLB8LlSnkBChHwhIVbqUxOB9j+4cP/HtkS5wfY8h2HC4jELrvbLGz2fZ9pkKK0CSKQX8htCQ6D6SOea1gvE3O9yX8w0ljXXcPbbfYqddlsOMF9DUw+hToGF/uf91r5truTQGV/hISICTo4A5clTWPg43it6BYATzCYUcePzeffLwiSCT1oEyVVxGq3vN7L5C+pgxk2as6WW+OJk0g2YfdiyQCVZs4MgJOiwfE3pGlro+M2avAOouLTM1CFmpXNYRguqXV/ycqnvK7Yyc9u7wyziT6pJht0PpEjmGyq9YmDA+H+4C55emV4Gn/zN2XfEkuFWmnELdI89mOFv6L73EfZspgkxcnvfTuIdvKHKgDq1bVR7SIUIOoWdnVHSFcWNlffD74EQR39h6M9Ta1WjJfwbl5ESx3XPto+d8KAgxaTZ9U+5sxqAffJuQ9ztxr2TO6QyXCAHM+nk12y/P9ed8YapA/CUkYVu38HN06xFEgMLn2cMdhGQZ22EdlC44V2kXm+ytcZYPw32xUwW3ShZ1wQL+Z64XEFguZ1MOs2v0WmDH3HFBB8SSTkMWuICoB8f+811ELumpeUXwAQianlji3ct8LTsvS3dRt2PmrB83mTIdp90ONd6y+LfdIwQc0jxzILBhGQSg+Lhhh/KG6KBnHYduwG1JCJMK2AOZlaRTASWPur8EX0KHX2ELY6qMnAYwm5l2+Ivu/gIS4lXmUGD41OxstEsEqaOjuaNlMmMybZY0TRbgcWu7TwS6hr56JzLJJzci3hBiOJ+hC7dg/MMXgjU21nMxKejZhbTfVA5z7V0Mirf0P4XbG71QD868f3TYd7duTc9Xm8Dy9+84O2DlQas5GWGNgSivjpNDPDyAVU3LRGFE00N1EmOKyQ3CAUIFSfDpmUFxn532CYmp8BkV0+5z4BGQXHRbbbImc1NRBoUgqIcBGl1G9PXmNbwRVF4sunnZGyen5dfyqdubiqwcNhqvfPGcvrZ20fSDcFtirmm/mis7fwrLJ04AfQATmx4d/2bzGl10WLH58v0uDGMWeR2wPJp2OvRYauh583nNn60tTdBP9DdORo6DTH9rcsU4dg/NpxTBH/vB7fxujtmpa9Tcn8tA/32TCSb+js4pyJhpA7DsJrOKZpk0gwgYm5FrL4zlpsuH8Pk8vI0QtRahlxbasAqTfRkGKmnRm1wxTPz1WK3VYegJaKH4FEY2VF27r+5gpA/3erKLIZyFouBze+xRRB1ofEXHjp40z/GWTCgajTyz1+ktb3JLS2BOAEyzsVheXkPEzRy7vmsGzfpAL0a39dDRXBK/aEZICqSdF/mYZ9TPJLZHKGEivEhRdSZBTDRhnvzmtgM24lYrgWDXr7dQMN3/RpMwMVFIQGSiUEWP7OPt5EUfTN9cxJ71IYlFLzUT7c2jJa1yuldkc7OhaWh970B5QdE2UHxObCLyI7AMApb3DFHV6da+GzP2eNGvhnomH5bsNz/yOoVT/z7Ejd3WS/rH8fxrUtefZVXgN3xOYbp4+uDR01v3mE+8eYR4E4OvS1nrcDWz/NGe8B17zOQLbUFLN+TPGBjiU878ETzy+3vFwOpQa3OeKS5Mm2PKJz97jSEkOgZOByvYESmRWWM3znHzKQwZvMC52/dKjSbj/ELVCP1MGI/p0YLmJpuaswg27ikcvgGc7OHrTQIvTI9pvQGn4SV9YMlUHDk4e4CpyOBaD7jUdnajOpXFWBj3/c9ru8SAjK8UePI3nTDUBkT+kqGxtswbeuHYalo8C4UF/8ycqx5OII4Xi2tUUXGNSgiytRBOejnZylQVufsHOqFhYffHORi2erv0u1DHQtd9Nr3ardN9TpP7l63M89990bw4JFKTHafdbfsxjW99Cr5uN/kld1mc0rJ8G1zI/BwXtaUjuZoqZRWOawNfCPyE7uIcjnp3QXx3HFnCO5QONzVPA4fzzAkPh/2wLGuN+kbs1FpoNmH/TkJb3D2PcedGdJb3NONoTQuYuSEQr9XumO+OS4BhdrxqA4gBLbzXOWhX7JO1O7to7wh4umvaMmsU0yEwHfIJOu6kYs2hWwpJV822CvwztCT8uwWLkSzzCXZhTSZq/JVl2hQCRtX6u46pzo9nsw09iM2XFCFdc+PgM1V2aibsiTrcAeQ2IuN8CosVWiTGH+ABz+5t3dq+ZyjwBh6v3aX2yVLZhyvy8HbT6O1hGfykBsyyDyuyypPDhb+Ic666Vj75mUWImGWOppi1dKBn0Ao2heW2kZtvzN9cMFi+rCl/EURM/aCSnvc+ok7eKukP+ldV3ZwNRtGnh1BU2Ss0hwSurNO9LYd4eQHjWw0NoMhCDihX7rvZp93XE93hGkQg2R0kAvHOpFaK1VwgYYYBt/kMA/lpSv88W+toWvIoBRE68yM1u4XTMZfSp2GXDhaTp7kd3xW2sLAjxNW+QrfyDvKD0jqBpXANCwjGfT61eL6EUQjY0NP9J0w/2+QD3OWgBhTTi4CAiSxV88ayXK0/bD/e4R1BDU0KUOdQgFIdIBh8TKqH8tcKhAFGmYk5Hvdkm4XEOEbo76AiTyAIAiEEsKYaIBbcr6k9Z4Dd/I7PjGpnldQy40RxgPchs+5sP9iCJmUcpCsOV3egzD02m7Qyjih4l3myxvG6/jXGmogIPqfpzz7TYMFHqI06/Jkrf3LoYDzH0WPFhettmsrwQLtszvRVwHhxxvjBw9dT8KsX2hRBt6ysQypZ2RHBK67wWYz8Z2uf2cU1PWAe1VeOGHSiwfaFDBZS1pwTYmF2htHK2ejyyOwpv0MxPKKFh+4KS4y+GWJgNeIAKyiJ4ZDIUZePslFY9II/4RExZqF1IwKNjH24pKz7FlgEdOTBw1L5Had9Z9eAJTfIxO3XW68KSA7eNjcmQEPSPUuLx53iDtg+F0zzw+KWcoZlHusEDlHTZms18Bt1RhnDWjsS0gtcBWmY25NoFZqnX6nv4H6NGGv+yX74HrahpidvoAJxcnR328mMwnyOCTdVkFlGgoTZ7lGBdmGP0FNZLoQsTgsgpqDW7z2UrhKbDtQJ1AfdmTnfRYiuzUXlQGF+B19ayrqhIhCRMNL6VphtzBVTsxYe6UYlDy2gfSMUprLvjBc2ILNUDJYJZcS43PJcu9JSpKtP0CRDW/almZzNSDi1Vq7eaVzVSYc/5Xo5oTIJkCTDxoxdhAgXOOoTENOZr7R2z4UUgjnhOqcLStm2c24oLYbInVFCmW+MIXDExDN1lDWw4iZ20uE+ndjMezmzGZ5b3JCTghA8bD9PcL7SZuxe0auPYfCXq46hGipYTbmu0RQD5XozdJtofuyx8C9sOAKNsy9Tj/OixaF2EoihUfcAGjYNi3yc0XArZEQmJyr70gDHxnSC1sVZ6ApjMEXDMS7vGsn2sMjOREyl8xYe1IPNGSZusB4zSsbVFCfc5MJS7ecEcloCIfY7xO2+7hN4BfwAG9EPu6cHvNfSjuyW6SrKIbBBGLTs6wB0pcZK8JKXhM/sBG2Lh0oN0FVfpRRcbLZc20Dx/Mu/0ZUC8rLp4wB3thnpKnxehm4UT2lPVgVOSOPqklb1EAU+Y3FrvQXqq+FD4I/83pRp4Ows3yH8/0RSwlY/305vXYb0P53rBG8NC/NQkUIavM2w3fC/gcC3F06+GAPND62yLlejR3bFIvCfzIumRFZ+JReRd6VUdHGCjMLIu+MS0dNH3z3eukOOvlidvcy83XkbnEDIpGZIpswqMI2AAX9H+1uGG2YqCbMOwkE9drfMiM7m0luGkimZJNreZu3B8WVw/2kOtrA3w6ScMQu7GW40ABfteYgCvtlE0pzIRaMQi+GYFqAYDtPpskG1Gz+12XsSfU18XxnBOOmaIBjYwSeYg5sz+DeZFYayCk7FzZUokGsW37BGWFhWVhh1/XYw4Ip02WwBB8wbTtNaavTIcPfqa1IhS7ecOHdRUz5pDu0dhRyS4PDGaMYloE/qqt3tsfJqT1v9Ksus37aB9NPAmnwGK9F1a3gmPJSmnTtgy7almYUn+YAL+1r042A256GuZ1hWjz2GNUbrPl42AUhnirs5JS+uh4pcurB+VaU1pfAJYvsMDNiPux98E8LA5O2nHmqG2Bc3On/bMGXjQUGVXWuosjTipB3DyX3ZE8N1PJ6MJfPLVGokmvaVDKgE3MTOTvE2flecd6p1tk8QLQuieHjXMyQg26mVrCrxfu28Ex+/XJz2gO+eDRGccx3MWWpwG61jR/C+FQSDVToCks2l4J2lZtDnNuOTHwnjvq3q4gRuD2J8v4slaXacpyezVt6kWVaBS6oWaGmFfS9VZPBm8+VI54MR7EaK8QR4JMsnYtsLJwowHErxqXtVJTRWMAajjLK4BJqD2Tn8N+TrZ5WaSHrxRPV2Pw8umq274fpQDLfhIUnlVT0YOF/gd+XrrLw8YlHch/Y+LucM0LkMnRMGLHerrcAfEaVwzpCxdj+HIrois/SBDBakuX9kvvK+LsZHWZcxkbehvzlPOIGYUs3o4JG3RqvtWhehPWVlGh4+2E8eXaik+rzvIDRoM94tWeZWWOQc498OvQeTJvSlTFGm/imQklDEYLaJLi3viWBwWh+9cMu8insHj+w6oVplIBfeiTlzRTTl5MYKNoSYpiiUNsgVhWF0yCIJrimK+MX/fvabjf/Y3Xj9t59/+80vn3xxYLF4Nm6GiH+w1vpPqV7D/mDmUCsJyLFp1srOvtHKMqea9wDoNV29zb5Bx8T9f0Dkh/vgb78Bk/8PpF54A67SrR1zyBnN3sFUTuYfhyNg4XXXXoAXPjo7O7wGlcHetQ3W+PVXuNSaSxfqYgriFF4sQYOQSu+6c426W9FILXVu2EdCa+niHx+LBXmCgxEy4fJNOb++XZJ/GTTnbfItJKmZp/hXYJ6mi7Anc5XPQRi3hPos9PTgEKOaxj7Yi1jmBeAShy7J9fVRBHhVZqa0XJSGGu01D8jRbuLCS0gH9GtTqhSKRsl6Q4NlCC1Mg8PEWeYUQgWX+wJqxs6PQZAon3DhGYPDHv7x+KWBTwhqDn3NFDq/x+YzH9k9XHS0IZO5PheASchcbUkU5kT6HL0XFAWDlU3u4s9nWw8ePNzZYpwd8Et+ssvCIxM8WG+ITTAV3pz6LuhD8QEQ1H5nA27I9VqGSJVhgOatm/axGXhpMtlDZmqlvFGv0rzrphjP0PLu3YVU6w4Jki+i0mfoDAb48vx4d51H7fjd9/sIIOWW/u03AZzTkqDEcU5Pc2k+KSV8sE2EC8OGkcZg5W/vdlkYgv3ctstdW9ynKm+zDGtQU1pBtzvjJ2C600rfbUiotS2kbUGv+DiI2K9xCbHssT15TiihifFnVvwCb8uNyH94XX00AccGvMfkZLch9isLuOdmc9YnP/2e7Qhy9Aw2EF419lev30JJ7f+0/hO/W66jRziXe3+ItOoEdZrxUoAWJtZ+ekFA9s21LApRjw0DE0IUHFQ96YNUil0PYm+Qw1APA+IQv6HYtIzom7ifN77sdGwUlg/3flCm1mWHSsi8Augs4j19TCA0RjKGUEzNgDnAUcspNY1IehRPKpxaDljeXPOpLmpkSQKwI2RwVbaAMsKiMNR37aZfvAT8GviYS5+KJM9OkvFbai6vA405iT/I/yNcIbrk4VpoWXOZxvgqV4ET85wVy8K0GDtrOSTyhGNbas+vZFP3ACy+IWVwqNye3L23DSN68Sr78t+rW5npE3aOfyQfjehw7oqkFZAFD/bfg5E/oB8AF4BMqj+jz7KJEBNV864yZ14BoNl2JuiA9bnh8BI68CkyGfD/IVPa3wRpwBnqQHraXrmupvsUr/NOpb5bXNOpz4BkY4m4cF3CyIEVpcuocQ3utyJZAcU5ks5ej+rkST+kDaW3LtakRN6G3hK3DbKhtdSG/Ih2T74Q28G8Kjfwv/1TJIjazGaGBa062cn18OSngxMkR3xzB11QkqbUQdYbgcLRgDJZ9HdBirE76Zg3ew1wxQgxwNyo941XoEtyBFYJ7Qf/YiGbHT4qrLX0+L6/i0jxWeTjX4N6HO5t8CEkXlFTZQTs0RLuc/irMbjSFLMgwP7RgGNskFT4/zgbEMLWhB/GwHmUhR8FLpIIhgdR9T+nkrKvCpT0VuIXMouHCGKWTox7hXv1k585sE3mvlqnKyFiTed4ORXSPVCGI81kb5LoZpEbKTdRF/WWSzQZbpOsPflD14OqmZJGOLbIrE2RtlNuFnAhLsKKF1qkgxYO5CTw4GxbmfLk7aI3ZKtOcXgxvtDd2RddrxSzkeVMmd5+h/sMZuu/wMBHPTIeM9viY8TsHe3B2oppyjJEZd8FXjlCWspTJvSAefYfB+8u3q39N57jpsFBa9qROEwvO7gUOFhZJPU6u662//gEvD6EQazAwesP62vsxhovQZaQDgD/gsjhXPIPvvY/My4XO/Logt4CeoyYK8SyEpDOPuzyZngP1hF5oFRR/vNlT4boT390twFfRBRAozXhcVeRr+5azEiODB0RV6An2BIii+7cq79DWcJFGwu7P4OVZlsVj76PUxaGEhq3BHhCvrfu9okBJ4TWTokrZhnUBdg3mAN0I8yy5U5fwh9bBI2fTahUnlvxL7yPLNvejP9Ui/cPH9IQzwuruP8P53ewJtFRf2tCezumZuj+zlMVWGkXQwpL59DuTVbsMxRO/PUD1bRoD0r3uBCSJGrPWp8CBsJ89LXifYfO38vZ0vvlDIXtA3PuqG/u0uQ0zKI2iW93kzRMe8K7kJUv+tOmrjK3H4uX7WfcJnkOtIJieEuGI6G0upy7Vvb4eOJnO/C8oX4K5cRD+BVZqgGi2k90qp6E2h+rQTlGkuPwFObkQ5QCuOUXnddCxAVOpY5iE+xnrB3372x0B70tav5jbew++/FisAHqArCt6xTNY3kmAmEZN7ek2JB3SZxR0focEH9oFIpasmSygZ1Rj1U2GETOh5758npn7mlEQ++SEjSHyf3CKcazluBONyjFKaqCaYcrdILu18of836NXCcd32wj9RNhLg5Jcv0MBLRjD6tZrk+sfrkT7UzOFbxz4LBYNflR0uzh6mqf2RkcXvs8lFITzEfNUQc83U6+bZccKcAuy7TaNDgnaiQj7mB/aJcjlM8Fa1ortIRiYTs1gn56ZPk2BnpND5N1s0402GEp8+272KwTaMkZAl8zB1mu9LtESyvGy6Ubqr+YSAPRA8HkDbmELlXQDphUEqcCyNkpYiGGif9MT8Aucg9VCTja4sOxpaltN9IFOdaxkQpaFRSt2Bc4wdSmmitL0rE2npgVky4tOM4fffTQOiqvMVF+zEy/LkFG9UV+/M5Jbwh/A9WWisETBGd145DcgO1JOefoUmr+0D/y3VaWihw76/q9gK04sW+bW/Eq83ZUpGrLdUCIQXdvbEyN0cmWyNTSedaOSS9lj33aybFmxEaOMFvZP5MwMkkTkIKHpJ4/XxyfXiBvRUNRt/q+zHga9ldoV/gDXqFUzbBiHAPFNF7PpmaGvIS3funGoUEKkUesB+4RNXlN3OQR18q9cfYeqoNUVnXbyUunpop4X4SJ3wXDnofl367hT2sMf7S5g9wqFUE36KBmkmbX4KI0jX+dZyBnaE1yA1PhYMoXHyAN8KtDRGIIx7F5f86j5XNtrsJwGNW/7IaunvpvqDP0HTyXoY94xDMYSB8v0ozMgBBlM3jRxRPzirXcxupayUW41GLKRcZzlCaa+60am/G1bauwlFF9jvZUJuzvu0cHTIwiIElLQGvHvw8kLcZl6gMUySBObZTKnCS1eHmv/2q2wzyK8VkaDa8RtzwvJCPmXdx5I+BUDePA8ZTpQuIpywspK76BZcojGOCK5e1I0iNu0CepT1Y+nQnLWz/aieaY8xVyaTuIhQOeOYxvdw9fO7zjuCMn4UCNUTUGinFAmclwTLs35WGZnSmiicbUhv5tz6OuYporkzZpqtTRMm4DAzcmAkYSA5HybJtT7PQJO7nEVVfAdHi20ZbGSTRu8nLYNJ33sgYpOPVhVU1aVwScN/LFZ9f+8/nzR08fbz9/fu2zL3Q04Ie8znc+bsvXyo515OHiyO6CRgDHK9xWebgmrUeqbrK01/uyJTdlNiWgMA0g/VQ8YcPM7b0opnvOt74mGnpsashWEc9Zdyo4zNeWQMXNR0sJVqjqJI6yGRJxSwdKFfS0JtVTGl+U5dOH5MUtRQGT6uRVzVDKxdvXFb9tlqhR2GSC/coOnkGKkDlmZZIYIHaWybTMw+0DQZKcEQccGs375kGVTxDCU6M3oFn3PVb3lDb1lXZs3WsTtbLFQtRd4OPDxWDnpu2O7iT6YwBqddB1UjrPVCrmcEaHHzslxLEiedKi0KUCk13EgiXricJDuMpexVrSGqkuwHM6sqo+lWbD+BfTKAx3cYXmKO6nJt0GkfdMW1U1ukjGWiXUKbfW9Qvte9U39WAUQFRIhmTjHtR4kSztvHiNjtpS9sfeniLtss3AnmH8nPM7Kbevwf4rE0KUtY87tq5XURFJx0QevtLqYSp38HfX0c6Z22u1XdzwPUkRTeUe9BuQDP5XQh9le+LKTBWvThlSSJHyJ4rQCaZVx+IOXruDMnZQlfWOPiZqjp2/9QHuZda5HHK1gWCR4dri3+q3vjeqPJkA1ZZDNjqJmu3sTKc++1pm2zLK98DmXfnw040varzdsbnLBZEsubjp4u+jw3WPrqxrF7VqNAfrAFQlFQ3nkSUq67awujP0tXH/IPgd5+9V14BMnnW7lr3Lqw1hYvuwwBt2mtMmtvXgL8//6+GDbToE/DyxVxUjlQI7zfb14OFzwLU/fLqjb1yQRkSqsXNcKyJaEqdvj9vSrCH+uKq5WtteMYiL7+S5iPSUDzO0t7O2LAqRgFzsIr6Du/1dGQgqN2dKI3PF8BYTZ23BScXshrbKHaBxMlVXBbsdMqDOXT7Odtw0X2vlYBjKfJFd8Zhg305bp6e7H5RrSZYXliXyC9vBYNefZ5iwNKKq0oRi+xuSsCJrj+C3bQ0wnJABvvTk9iYH0F26zd092kHrftCGHMwtobFhqxY6lSmIrdVeR1MsRD771vXK2aU6Z9TvfG5hyT3czD1saRStOqDsQcslPAoQGL9pi3qRnpezf/wsaty49lUTCMLPCoJiQz9oSZVGoxOKUXab+k0pEr25U8Zho7Bl0/Kx+ufEEa6n0menqpzTqFrOrHku9ehEXlvvP/BUXhF9oHc4DqS35PjRFvfS/DfF2SBcC0qnpVUNbilCFTOseAWBJKPvxHHi2E9+xA0VxbVtlgqMRGsGiAJucmcHnnV5VG2k1qiBUZQrKJwy+wu9YlJ69uXaCGvqIbUUNDPvxpnpoKfW22Y6uEq00zLA4hy3KMLPcPW8ALqJrpRy9+h7dBJZV6L4VVDFmyRgK7YqTbUmrDUzO0/GeTvGSjtlEay6FWCZLeV75m6COgjCoBwx6P4tFF3lp9POUw0xrFWctiX2D1aS6KjGwOGYNKbqPvBeb2892rp9d+cvz2/9ZWcbgK/OTVk600WdwDizLUleTJkHQrfU0p71vug0TMYrOb192qpYh4m+rYST7fK7+noiERJTFDHgAh8ipZKfxw6dU4TZh5WtQRQZ7vW8A9t1Sn5FE1EdHdwVyyNJQz+dLlmxl0iZ5EeKxU5LPkC2IOIwO0P1yJremyXpthPE5FQmt+hKokZ0bWf0APG583zn7v1tVIL0G9y7SOHkIEvbO1t3tna2bI88f7T9+PnDW3/cvk0G7+v9rxcL3WIWZZT599+A9AhLfPsPW0/v7dgLK0hH09989c21zz6jvM1Cdx8A42s73379m/+BFz1YprxPxTmTxPvtFm5SldwaGkqwXCWdTy+jtGvQfOunJSR3NDFEHnlxh1SjcmM7XTPiSpHonIOhjE6YlgPvMfDznLBh99VxINhVZ0//RlAhC4mDs13QLHasjWlvshTUs/xwRa6vmU/Uf30HZbYN3yL6oKfW4009ZfGzc83PQ6INA8Co7x0DKvrRzn+w4Fx6eTIGi9S7ordneBLPXWoLGmDLIPYIHt4HhnYYjvD941Ll8ZHwCCxWz+v3/BAzXtB7mAOaUIpeNIE5+EehmTc3aUnINgev+UicsGoarp7yoWMtLX8VoQFaM5EG8jalBvKALT2D7p+7gJE8wmHpmMDcQhr1TQ0e0R1MT7BhP3b/DnUng3hAYqMK7EDrwWf2h+0ei1lLp+Zsw6Y/syEgX8LXvoVt4fAbPL/vXoQwfkG1K7A/EEjnKUoCbbU21mROX8MHF6TbVZ28eX6hEAh99oTAYZiGGaJXPTcXD2u3+/EIM+K6lOoNqGN2fpx68HYwwfGVr8b8hErWfQFPZKihZaIC5s7x6btdO5i1nk8dRLkh+gdgMv0rJp9lgy2PZJ9iN+NXg00Og0+jvYPu6OKo1BuB46SYAnmazJxxoeu9ymijr4WLXn8OGGI1Fy3/zib7LLsjBV/VH3Dxp8OiDvQuVpNEc4TijXe9p1hCvQltbY5zrrRxBsPHqrtpv7hZr0IwEZtWiRD3ozkb5CM1dxV61kKknBYj7klpF6+uU2Yc00CfUalO9aOtxzt3Gdj4pNikmHIEpuSuuyBD9XejR93TOcLUKk4SqYXG4dNYbtoW8BP5mb/cmL1J8ZrfcNfQHN1huKU/h/MAGWRmu/szxMJpf3AjUDI5g2iSyfJvQjsH903bgBtqpENt2Dc7jKO7WRbkltLQ7/6QUGBEIUrmsN4BDecfR+/a5/EkK5jZNOGiq1Bz2/aWShPeqj/IM2Wi/Q6ypkFsnlycvc0M2T4CA4Cf9Mdffj7t2NCpwUZ2cYQPlOiLDYYV0+8S1ZDYmPybd6QTYz1om6ixa6pyMTG3eZYEGUC6xXRBKMYExJcup7/qbMesq6PYbBzWiWnf4qYItyMj+opGfmkyTa2nJoFljXZ1RApYmh75VCkM7TqxBLnsEayT+H+fHLZb9GbraNSzHIjUL5j3UluVObwPiinPf3h47+n97S69NXQgXiGWjHyItFrRsIuzfO6i5inAwqSA9yLwULCXxBSZeRvVD0rRjqE3Nr4MsrEfTBQ2Mj6VqJl44BtRuvaOQOCJKeNKwo7ctW6N5j1Lokb3kvsXh+cHUPCdPz0h5lF0AZXQJ9z5hr7bvSXdaDJ7rU8/v6TuTv16JHfN+PTbtJZ/1ouGN72A00kAHBRS+nnki66vepqJIq3mZREXGV5sLF/U5Zj9wuTdz30Eg1+OutCtfZvGPpaybIMw02UEMt19kbSspIS7ZbXgQjqmi9bI+i9gs0zEfbQ7Ux1BymBSWE5I58WJZFvFm2X5wz5Q9ZZ5OIxxi0qKs7fQwyAA/s1E70p5WdjRtg8B3ALpQzFmRx+EgfhroIBhDZkJuom6RxQmD2roLE2tH5lPQK6hC46lo2dguq85NFGGG+DRVYIszehQIm1W+xdej2ZWGh0i0qWF2HSfTWrtY8qG4JsuKsDrKc+YInd03K9+nTbNJC5dH3qPjOsxrrk6HKiqVQVrBlbx7utH8Jk5wAXoirZJECBPxHhBn8C6a/4QqpZe4nN11VXIX0NkQmJLaQRRMf8WSqH0Q/7UMKWaRmcOKYrl53C61AdBJSQkQwGo6lJ4DLJYgyQ0nuCTn7vXgK5yWII+ofqt/TdANmkhvejXH4hpb/levCu+y+xXMxFkYd/HHvSLe6E/UMW4Yc0x6YfntIkqFJDbtfOvsn7keVkdGWxyFgScUHtPIn6mOa5EFEhJzAO3KX8h+jS5zSle8WmntEqdVq9ZBP4vxEuZ7nvpE9QKiCPcB4XyFeJFIfjynLfVV3aaytEwQ1E8LOxwH0fFLbYBIH6WLYjcocK2cAPBATY6hPXjYmaKpWRd8ELqCPnfGmWmZ1yNSJtGmLVFuDxlUAcCPE0cRMwSLRFn+J/P0Osn18OQuVNjoTLmfbhOroLOXc8BvMfyECQgd2FOlghOxZBMpyRZutyttaMkqzhxye4Tv56qlFZVVfXzbRDb7inOcDxO0H6/xpZJWOm8e0l/25ebOkcvXQ9Tv5j+t3ApOG2IRum1cG7M6Gobv7X8fh70jYvKzQ6TRgAEI1cck1cxFuIBOahygVkzSOeSHM5Yl8eWjHVGCg1HVH1oe3gVswb7obNq1J/e+svz77ce3CmoIl9VUBEuMPRL/OLJ+f5Jc+lJmhSAj9UUQrzN6v5UebcZtyJ7FB5HkOwzoD9V/j10A9DPpYRq8UUzLFJyOhn1Z9ES9lG1BVhXhXbU1xptxSPqirCu6Y7YeCgVwHv7N89+VY9NWbYIimIaMw8aGXolbZVmxTDzS09L0ZdImQh5PYtae+kgdN2qenZUcdxow3wYZlt9ZbOmPsWX+aG6i7FbbEg3KXkBOThDIoAyxgpeid4MSIB1s93cpKO8SpQYkjX4OMhxjzuBLuM1scc0FmQGEcY3qUVRW5Vx9Zi3tTcIlY2Dx9gDul5TXYO8j8hVnJ1YA8A2YxWZM9msDHsEB+XNyfQBqLLdknJ/0WWoLAkMJpG/+gsDYPauAT9QeVQnqHLIo+Q1DedzHkQueriFtA687+kMOkTmYlKH0NvJHLvPpvEzQ+FZGUClk/8oK13ANqxL3DeTKtpGsEnKfTD5XA4d9YR7Zrl2xCdbuD/5vqs92rc1rO9KYtIzdx2dlQRvOgRm8+e5uamYAE0G40cWgt2HsC/5NctZkK35aeXf9bS2uAq9yWm2j6+0/fkhEY70hQUlcq/6QYis3AY5w/KvD07Tj2XcyZbsGBWaahAe06oAG3YeUuCZKhOI90V6/GJYAYoWw7E2abK5wH6YzyPgHfbTjLNnh1efCvNe/hc4Sy+APpnnCBdnlPEwilh0Fceir/IlSzcy3pEuMZztHCsS8wq5liqE6mqnr8+XshmNCSPDp+pjfNVaksg5+OuinSS+3iAyScpKo+XJxMMqs8GeISDilcL/LNXve+UPmhtVglcrEe3TExegSozQ0ExQ/d6J++PSPA+C4kIzfdqoxeMl2EMDDbXj5LMGJv6FoC+1/bTAkXqW2e6ZghMgxcTJHyN64AppIGyMSoNpiPLUGRKYHJ2bGzvXVCVCl3thq5JMQvggRt/JgLI8xE+m3dl/T0BePakOEyQN4fyX9KVXr5mJsHzfYwVne5g9dCN0WB3JXJxHqCf4TQFfi/nMi5GZNCLHOucbe1Sn2fF1S0zU/j51j8tUmwWq86fQ39oUN/JsgfGqbW4D+as2U6FGlF7/yr7rLfww34W2sPHVH6fFvK6U2HMZbTsr4ntmExQ5wAmomhFL+13E6n4iqbDjGYlCjoW/QosCGZcg2t2uhhiEZ0yGxI3luawpoOeitF0Wljz/2J3/yqLpSska53GMPiJz5EL0TLk1tPfw2lwhmuN90zPk/DLREEMRInkcZ8Idte3D8P/mfps5OqPeLO7FnA6lGMzMTbCy7ION3lNVncrI1SI1kUCnmB7wIrUOTo2G0gx0y9oGZ/FO1xya8Cn2mwA4E/1t0oK7a2adcsJ1Q6qoAMyaZ8m0WGS2JfWWEuv/tXetvW1dx/a7fwWtXKC0a0txUlwESXETWqIkNhSpS1J2gzjwpd6MKVEQRTtG4f9+15rHfp1zKDt12y8B2lg85+z37Nkzs2fWiNQsAPgSpAkBgaKOSOoUrgnkKDD+Kriol26DdYeKtcQ08mrdyEm90M1EDuaTrubae46wJg7+Xre/nFGt9VRfH4yUzF7slSnujX3yRUi2adZN1iEC+BW2HcnLt2iloQo6pTRJ+JH0U53pRATRbe8spKAIOpq7ZO2IFOLxJdROKcwGkUQTmH2LSWwJm052wbOmes4I6NUZqKLqAFybjSoH46yf18Y5XQ/KU724glMPBbLFrdtsdfpKW0xs2VTueECzgsSCZPXcy0hYLqtDRTpT02tN7rMlTJVnswuxmYuMHy0HiSuWSQn2rME4NFuO6QETYtGDiOESdB5JYSbFzvUpZwUGCeN6pf0ndBHJJWqROtKT64IGRM5+6ExMMn0zBcOkvRY2q73heNw7xMVsmj86nzfTagu/vvoYm7pkiqRsDY6xqghtnOlCnmfGzBIQTWmViJCiTHRHbYlB3RnEFceYBNbk+u9LGCoYmp5qwo2YCzXyeQVSSvXi+/BSQrRVWK+MNMQsrid7TZu1HFVwBnw1SlV/he10Yr5mSe1kN1jPsEXWCM1ilihmrE5tN31nd3aHcaUpf9awDutbvqM1Caxor2EvCo/mo8TTI7LUone8kqogyX58sJfeUEjMWmqNyWNCq5aimJg0pb0yGVbDHHman3AjG/wvGjntGv0yrGoq3leZovPEdY4BKTL1R3lyfozjpkGFNp+EaeJZ0f3WG5of1qKvPFTHT2WTDY6f/E6fyG1rSIgvkGL1dhpnSpK+wvUWoMBBXCOicY3rG2uj/VsgeviDR68iZ8BgCiVF50Yz8RdQw8GOAD3xzjKtu2dO5WJId0iNE0++VXyn5Cd2zLHZsKKHYM+Qi7JNY5cb4XI/5NkUA6dd+vg+lD3t1dkpFg+USsc+zuyteNK0bM2JepLUokJQagdUADGKeREDqWL4wyTgC7qZz7DP/+sfMghLKlno5Guunv/PAPVV/YCE5eJXJez3mSSSs1a0WxvbhpoXkZ7kyhk/geLD25il2CMzLnf/Sbv2TrgMkK6InTWh8nlozH0hZzJWTSWkWQvyygK0jec34GYHtE01edanBd+GqGfN+pylz8p3T9ABCp8E5N1fkcG7XpCMWTJ3mukq8KUYN1RVguBFiLqCzhtZL+3iSu+m50pOR+sHy6TeG+ypYQ+ocbsBE1zayp4aKlX1biH5VDmmsMD0dkE0I7tbSHx4ZgDOWj8FD7W/LrhG/iBla+XtfGdFc5qUqBjUHIo4UFw6x6LopCZzu3oqEypLmSaqDMprzsRkXQwt/uP2Vq4cVqEjUk2xBD1zlExOCVEGomNdbnvzxzhZMg+qmphoyW+o/o8B0QyW2TJQ+kMCs70eqkXgUxpckPRlE1pLjqeWdCyAssTkE968QwSI6pze+0ZsILF+RdShIuQtILThNrHsbkAkkmvF1BEhADsG2MF638kCAs4qTHNtSrncWSSPpaniOcbm93AQ0OMll37ybmdaSvnK+p9kI7FKw54Ur13HoamA4KnvTjE8x7nLMRfqwS4ZG76+AYMNS70d04xfZtWSlsy0pScoLGC2yeyOmVtcNpAheBmBadOa4toeGe3khBONM423ae71X3oHa/BA3OxROks39wVYf6L3lZD4al+q4n3GUAPdgvpbvtA/sVVvcEM3WagzkQ4++SrEuwEdc3Y1wJ/WCkU6+SqEqtRVaPDQaYD+FfMJaXidDQo+2YGqDWtJEMZOLg1eiU2D7ZT5rQ7JwQWvTedwm9+Bt4adwaY1V2oIxecnMbiG/3g6nodtehz+7wpuHYT8lS+T5FPmc6VhXBTdoIlsfAkVFGgMWk927EEqh1ornisccAkauaYfRcOSQly5xnOq58I2qj1VvgtbEM4cRMbiL+2Ad5d+Y9qM5MtMWCz4J/4LGLW6zmSogyFNH9sSNdib0x/aIv+2RrE/F6GbNkmala/Y/n4XkCaTs0eeUq5+rbMM5zqOgAWDWkLSck16B0sQOI9dnCdBQdY1KGAqBsiMGo7xVybbS4ej8hLmN3fn1sVuSFOsJZIU1H7GaSwITGhGLTnIcqpdpj2LVlzuI8nBWDMsxLfiWpaW3DerY2ybeYi/at28PfGq5Ea2yrxocFluHQviFsSFlHXJQ1gXYnb8LBQkCB+j7ovuaDLWlRD56ev2RkiLjt1qCiyl9SSnuZvXFZ3AijlmhJTK8oaDC8FMidyJGzBeaDwgUiuAJobILRXD/pK6krR9MN2kuQeJZ7u+rHFVK2gMvLaYl4AJF0d6uByzkshUOX0/iDdm6tlASd1TR9Y4Uqj32TbxrMFltzFp15YM3KbM2wwIbjpXMCldMOuyX5box3LDZFYKvaunIixOlrxsBk1BciZuPXPEmx8XLEchNyS50xKQJRuWLDpxbGZyMIPx5HJEOsm76QekzcnEfvKS7NZvYvzb41tmjJU0dPb5c3mChJNebVOnVGxb15HwRfA0kRR1idNLoEnlNzBIy7UmwfOU+OxYxgMmdpaopOAhz7voMTm41up530E2FwtUAi3yGpqDohtLtSFlaN2QOLNLIfOm4ahTkZsHwNnEZf+EpvtAZ0KEdnMrliN4rsCifEpbQDF0N1ZKEr7u6EXXILxsKuraYX69Yl7w6N6ZKeY7nZ01HUeFsJ4/AJuOyaZ0JizxKErAwi6X0UznbWAYKc8KmcS104Ee0h7rw97S+ptXVl1KuQmShBbrXJHnZ09VUq1Kh7COzuE+LS/vS4p6ulgd3y37FTcoEd2zl9Fzqd41qaJwRx+qT/M7ojNwTXrMwhcwJg1fAz9vH2UXpwFJsQChrPFTqOYEt7vmSrrz8hI5ybmy9pZcZvh8NT9E/MJ50cH04qmsBPsZ1/pBHfFk2il+mKWxDrXs9ga98b7eXVXzFKzpR5aVbMc+LLKv5kloqfkHUHP7owP1N+jjZuevQUpLcXnTJLNKj1pVoDZxFonvYxJt7xnPvTQtbEgsLDE2aYraUCe1w1hlkuTD1F4/ZuWCzgHT0G6e+bWmhwHD3qYjzU0fkxPhOU9uYxnnkMGkZoSTJLFgqbpacT70FWp0qq1YKY9wgaM+V9l+S5nGp7MLdXsyT0evv5ZPLFecT9F7GtLi5jh8H4PB50377OCMUJ+lsjoHwK/ndLHn0RhSZtIC0DlRKQyYW2KKbUA4NJMtUkMm7g82oIj0N8BXlgmEqxkvvO4wjBCskPSDAQvNq9+YbZfRWZEWLBt3Aeet/XDbSU5La0YSc6nadnSPOG4gllvQQYOyjU9ZdQu5eVwMsjVbJMEIk0+4jKU7HiBcy2odJeFjnSLWplbMYcWTubHVrxpsYmoqzfsfZoo/3X0jN+fdl6KlwsvCestRG9Ql9SIpKFto8mE1LzjzYIOr4M7QCKPAPVt30n683/VpzGsjToLJ4GPeGnEL/tS8ealHhCHOZ8lzqidYMEQmGXsroJ7xqAiflyZSzz5nQ8vnG0OYzzC/P2w8oo9B3cFRYiWtgUmqM+06fSewM/WWU7yoO8rKA+d+79AwwTmJVGUUYSaR4jN20yxXBg6gLtbR5y/lbQ1Je7RsOExrHXIbJJOQWSYfVaUTGZDLvyaKoCkSIHOMb3SA9zBIuV3LmXvqs27OtfX5FyrMN7vAtPWpuuEVU5XDkmmQSsX3Lo0L9ZDGJquTGHI8+GR7vysQnZTFg/qtCfhNc4pKeI0FqKqYpXqVKdqhXrNf3K5A3DXVqjrIPCZnp+LuyrjuhqbUlHJ0vZye25VhpbGofvyTbRXKTNlQlH+cPD+yvbKNioiJlh5gT9cvI4iAQk5MXj2mexGmVpxXcYaEnyYCPgxPFGeVti5RAivAhk3KopazbbV/Np1zr0WjR+Id9RLO0+Jild320s7hGK/jQ8WPzQjvUupsNvtUzBo5SST98kVScDAja0gvU4hs8qzGgHKPCSWZYf6wyTPVMaEdNRatRCbgblzCL91sUvqusmWkX3KnkhGWyxefbgdLulrYTtyryatuJDHYwp6Syad2E3mqEhq4WMBOLoBaPR0AmCZxnCwcI3xdIP5FMxuJYdQ97He2uwfdAZCMvaKAtDTqjifDEXbn0eHeqLODP7SNJ63RsN9/0toZdXqDGH8Rjv2HD+XPLIyDbjSOkdNFBOz2qLuDVnudvpnUcYILcwy/agzz4V1ne7s7HtsdiVjxaiyM03NutmYDIz4+wAAm3UEn0FFWAWmpoaBtKMfZCYY3HWmAfhqeizsRLsD4FyoWXnR26sqqGyI7uxPgWY26u0fjTj+J3n+WBg6GOkEPoCrGqtBmZ0Bh4l/s19+CtJQBMxM+j3dPEt9kThs8hPVjqAxmJXTVgnRlnh1+q2i/k9NQb3SyIzMALapUfLt4OyMdEqtVu++d/nM2BqJdxB5+3zAhEQey9pYH/4ZEKuMJwCiPDpO5/G8DxR4fCfEMR6/lGzp9AzKbsNrT5fvrk1b0YVldD6/7MN+OMRSEkkF8ZPgOJxWGGolCoXJNzzz9b/odTQLyB8xkOgUyS4IH913ru1bw/QsYFRGAXGr0iuCyiRuPydk1rh+Z6gY3/pOF/YyNsTO0+MlbYFEWb0zsroepMA21ClUxXoHycYCCq7nTVkClUP9AMF7rJUMriMLWFo0du2ZjKrIVQPd50OEOhR1hPrYYx8OGQAlTZkZQPyWcEzJ4mPygvMEvDCP5OTQBuA260cq/TKoZZ1hvJInHkXygjjJeZRtOm7OrG8QrvwZVsvblXxjwRWsbVep2lS6s/PqFNl/JDyX1xA8N0RqpN3FxeXsNN2q6Py/gLoCO4NbvSkDVnUpSoTVtWFw/keYWxQrahknHAnKmpyTXdtqONR2qj654+BJqHzLtc5dKNyS9sv69LmYWq0c7QOqR5jXg5s2SKLDrXHlSQkcqYBlBuWnRDToJ/HRhG0W4q4t5bKDoXH9vmF8ftaXIlPKpTiLD12AsVailC1jxQMyU/RgOrFGrlm5Q9DgieH7Y0oyFZ8kCMkewzKo/+AB3Pn8HVwtJzIs2g7iInbABIK8AvJEVFoEQUoSX/177HJlKDhI1vZmZ49yPYS4Scog911ncpHx8e0eiyfZKQmv3sHGnPcWHGpIY4HuYMCb0CPuOfTatPY06TuuVcJxojD0aiDTQ3bEXGb7Z3q0wQ67pHOqeXNPpMzMf5TlYYs5QIsKEyTQ92yoDppeMHWPjNTZxioT0RsZccvrz/FQ5QJ3WcA9bKuO965tlEg0isVa4eN5GwRNrHXc+bVxI4htIC+Qms+a0yQ6TScTFOV4tIyrir2pjDRWqJ621U/E4SU+arp5Hym1SB5O0ALN/FodMVrmj0TO5dz0baTg23dYjW+L3E+bvnnIjpd9BQeaXXd9cHy/rR5xOV7lorDKZWFoJMdv+gAc52YvlzYEXBqqXo4BN03mfuZnzY169lSxQIKIE1S9RHd3fy+s5LQXLV4fbT2X8/r6QVaWWgi74uYbDtB/q/OtenJ6IxqcAzcARa5cM8yuA2e4cjToESvcjHMJMyY9TELG4J6tUyB2Yh2t4ML7qeMkvAUjOKE+6nHENMSTZGeLX9UkVJlDkABNN93CVw6T+7HCXAdr/MyTLeEbCbdmnINMqgcUU0RpsUeu6k5y3ShiEalrcLlYXyMIXm6FFPBtEbIzue+FeHz4P9If+HpLY8PCwu/N6dDSg8O36uu9f3ALcTlMzKDXKvqIt6+RwmvuLxU2b9VsOmGy6fUUY0MHxIiMiGoiRhMHu8HvlgKS1TfXJEQiBJnlg3fFP4+jZKc7/9cd/MK7qXNRwgoSTBTtuBcxPu2Y3NZ8AwLcHQI2jG6515VWIrLYmEm2nBpQvdNdYKHbCApgbmvcP2yuT5W1I3FryLlhN7IUFp8jfedKLaqyI12XXLXU1VM7WcBFp1YQxhso4ivbGdy0VzBPgchXxUVPS7vq+exu+DpVzW6ssO4kNJS9wxbEUhHUY0fg7UI4uQgjnjBaAE/UeRNbAAIVouh43++tz+AFT8FPOjE4gAc+5hGryy1F3G5ao19v7nVFnG2YHgU30XFx9LCmYKIgV2b59LW5XtJSB9HV4W0imNYHSw3A6jIWg+4x45Kl4AyMW/QyRyN3IaEaf5hMN2tiQCGZ7qk6cJJCmDPBhHtjgj2ewSgMJT/L5c/bZtKhe6LHnj1HbE+x2oDguP4DzNI3X2ckl0e4AnqE9w7BOYMjFxhXP0WT/6JNNYMddtdPMfd9QXIvdZs7m/Nv8qk9fpQNAvgGcQhQWJFQO0oR+Y7KF4tIaZBDwHzhWEB1MS4iM0k7zMqJ9F1BS3Swj7JWPtQMJJVsDMlGx65ArtQz/ETQOMEbVOPkeCixMEPzrFzdSBI01ft/eerV8/Ooa/9kCl9zALgpv9Ci96P5209549ermH9snH6gVX6zonbjxarW7u7sTtWHZJ3oapENzi4B0FBFi/EIiKnUkYSY+PLB09hBVaPjEYYUjDZkgJKSQ5W0MOSW2059AMeN3lvz1aWV/ZHTYpYBEWjMbwGarR6QNSaLI3tJ7di7iID5ZnP4JH+sq6hW97nRb0LPfcO18IsezvYh2CHRPpoavQ5jaxqlAdlo4mviHeEEbZWJeSyxAzhV0WnZRdIwD6FF7Y+v07O1W0sGn2E2oNE6yVy/IzvPpBb1n/+xp9uM5pG2qicxXIozOTUbVe4ArhuyBgRXnIR+3TZhII1H1lI0i7hCIuUDyLKUOOZiCmJwpFfUCMntKEUV6US5I8EuoMdVVTHT3mOZ8I4Ft16x9uOX3GVzggBr39kCDB/T+tfAfnJNS+BlBod069Q7M9455tggTBHltUzi0YL0LPqcYonDHzYBpevHDHiXtRYJpkNjqrcLR5SIWqFGUnRQrB6KXCrBM1lizAhg/MtvLu+tE8nJyTBZK5ghbIGuqXm5ysrGFENFT0M39YCbVJMJRrZylBsNaOUuGQ2+UR2nfsH755q2t1m/g6+pV0S6rtPv33uT1XudF9/XRYVl/cjIIq0INMlD3f3l1DaJI1kra42LFhcq7D76sAe6kNhAieR/EFSRgoT/5yembb5ZPFTIWd9OylgzWB0MCGdoxqMZTRL4z6w80QkcYTMTNus2ecAVILTPJmpV6EgUedP1Wwv9+yWM9kyQydNCwGtp/Gz5/3R280IxfYg5SicXmTEQj1WAuUqtEVDSqSkil7qCKWP0ZqjFmiKF6csUexiItykaoGHzNOFBpBBzBqg9+YkXMlpaUP5NaXXrVP3Su7SE7QMg/72JbvdL4t2avxQGamAvs6jDb0PcVD0YYLWsH7LeeQ6J6nn2NItPTeJz5qk9vL97+/Ayx2xuru/NvQNTeGe0dTJjlhAWDg3756+K45iM8tfea0rK6tjzs9Iv0FgvEn3bsq18ShUdZfpTsFVWbMj1fy0Eo0Btbjx+2nuPynWo7xRQAl2KPadQYh/TgwXL629Z8dryFfzd/XX6Litsoc3l3d/Pt1tbV3SXV3S0GIPLQuYHyg63z5eazzS8Rxtb6AdVcznCGPH70AKIJeyNzfLWgtr3cmr5b/oUPtxc3729nF5d3AFp/9nXrYAafG+CG7tMy0b7SX3D0vQXIyOqHC3R/DvX+6hGL8v+47xQnRexq8ApGKKFtLDJ1BtgFiZYMpoRa4FnPhBHMO9HipRyV5OM7DV4Aj0E+TeBTn7NKxbNenN+9Y+Y7ytJQXRYnM5j1TmHdOEGI1zUTh6IGqHHYohD9zgCRZiUok6IdxFrPMZ9a4VnL37q/HCMmIeULP6J+T+dB9sRfz2dXM2uExWWGeB6zPhhNaXW4waUzZhNw1GTLMr6b1fEcKasktRdqP17REgnPDltfASveAs+G1X9uKURZoek93kfLnrngPKEXNl2CF/jucsE7qmQ8xB8GE5BEWTJu6eJyIe1yQ/KhwCkv5nONXI5xMt/6MlK0EHYt41J6wMGObpsmRqEkLrW9gscPxoFoNHO+BHoLrBrzOWvU0dGein7wfKMrFAQbpMnjWIohb4aO7Hdb4+Hu5GVn1G31xq3D0fBFb6e7gzu4MX6D+73sTfaRg6qFL0adweSn1nC31Rn81PqxN9h50ur+/RBOH+PWcMTaegeH/V4Xj3uD7f7RTm+w13qOooPhBPmsDnoT1DsZSptWWw9pwlDfQXcEZWEw6Tzv9ZHq/Anr2u1NBqx5dzhCoJ5kitw+6ndGLai5h8NxF53YQc2D3mB3hIbEJQWqxADPWoi8HExa4/1Ov8/WWF3nCMOApo7atoeHP416e/uT1v6wv0P1/XkX/es873e1NYxuu9/pHcBhpXPQ2WMfR60hKpJB8kvtZuvlfpdP2WoH/9umhZbjgYl2QtXnCYY7moTSL3tjuMR0Rr0xZ2Z3NDyQkXJ2UQhfoR4UHcBPhBVx5vMFwif8fYTRe53IXttBzrU9rNbAx+rfb1bZ0M1T2Wl8jvVo9XWjODVE5tQGZvwYGiMofry4vQT2/1/hC4ufwO/Gr8iZELhODrkEi0w/+Fcyrc/LsT4ru/q8vOozM6r/MJf6z7Ooz8afPidz+kyc6fOypc/Lk9YxJAhbfPZF6zmtksPpm9YBXs9LzuRJxSBtbX7pD7/4onW4ur1BPHikWPEbUumOZvMlLZm37yFQg0e0rlbQXBOK5caBKi/bukYUomFA8wnRnZM3dxBD7xS2mvtFt/HiVoQKCoZoeno8gyr4PlAv+tiRWHBqnP6wB74GN2IAl/GeVIBote3ADOBah946pBW/g92BRcU3e7Mle1P+DgzRh82uH8MaCtY5nyGajJtLxChcqhiYslRKJin7OO58toOWARildckofvKuEHABXATMWU2tpn6mU6ZIpOAUuAyTRqfSSX3OMRk6IHjAuxlYgqQdExaUTlg4hvyZJOtPJtz7t5Q6lbnJOhcdU9Es7ZtmO5NLgncwQlEDoNeovU2a+JMUjnwPPIzA0bGTsFagE/JVNkvoF60NUl+gPbBnRbDOJG855ij4V840ISaMzXR8mS45eaRTisCF04BmUqmWjJPW3AoxoOSU5oE3Jkv/1Q/rY2y3xfTNCfyRT3CSIxIXuo+U2ZI99j/pWLsCRxqoF9cC1zIscvxz8nQuA2aIxtFghOezS9hX+JXO5ZXi38mQfrb5+6X9hZ4bDCI3Cmm9wVWFECLL+VAgM8AIJ5IAKOfmFs7HAMGeC8arUK408F6qR1++FjZxSkw79euV1HbSFLYPxsDGQDdG1TwbU9JnYVzPwCRzBWWbosU829SHeHL97yRQJRY2qlgoUhafvZcZS9YbWCe8VhOLDlpOt7L1fXQW+JQ/HXD6YvdZJTR6IExk5JTTP3h0Ucvjx487EDtwC0ZjqmBPwPOD25sezhmF690mPpvBPoKiLllxmPiAwqEkUArMSYUfXPok/dSCKm1wSDpiI04a61jb6fRKnMlhDBUBUSSfYuoFQzLlv8osWVzu8bGt5mcXIDaFHMI4qyfZ+wXu+J7CALMS4vlDvP5DvP5DvP5DvP63itf/D2p5do+CWgYA")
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
      "revision": "99982cd71fe0",
      "parts": 1,
      "digest": "f3b8edf94f20",
      "program": "a809bbe1d3e6",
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
    cdk8s-garage.io/revision: 99982cd71fe0
  name: garage-provision-99982cd71fe0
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
        cdk8s-garage.io/revision: 99982cd71fe0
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
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9+X8ct7Hnz5u/osXnxENLHF46KNqyHk1RNhNJVEQqdkLJdHOmSU48BzOHKFrR/u37rSocBTS6p4dSsnm7eZ9ncdA4CoW6UCgUlmaTIptMx73OdOnr373Lx9nJSWdc5NMie5QdnP696Ezb8tt+7RZnL8ejS/8ZBb1hQWXFeHptq50X04OrIZU+KSYdX9uXU236Nu5dTkfjcrsX+aCYVDXkj6oNyqejg7OgOpdNry+LgzNb8yKfmE58zUtbre2/6pl0RoPBaPjHQ7RodU7vZINRdzl79G12Nht2pr3REFXGxT9mvXHRWs4+/C7LpuNr/jfLxsV0Nh5Si+yf/8xaa3eyzulxaY7odfl47e3b5VaLaj7KPmTF+8vReDrZzj58zD4ut81PGZv/a4u+xjgfs04+7VxkrULGBwQX49EVD/sow6BYO9T63Uc/o8trGp2w25qO7mRn49EA1d53isvpnayLReEZUme9s6xFn7M//CEjJI3OuHb26NGjbGnEGFyiyZW+WfQsWaDORuOs1S+m2a/FdYaqZTxQ4+VlriwD39Ir1u7k/T6Diw6WCR7q6BbGEsBtw8wTqa19ByjFYNsZVohWDuMco/gt5jycDYpxftovtrNbLZo5cBJTLwMmwy7TXKla27fECgmC3YJPR197bE9He4fPCdNYjztZb/Ji1C2e4//vZNN8jIEYpJb8jWq0arceZcNZv589dtzY0lROPQESoo47ejlbgGB1Nds/AwEUWW9AFFKMMWTWG2ZDDJmBli/zae+01+9Nr2moIsOqTC+oygRVplk+zACudHTWw+SmF/k0wypkp0UxRAfDd2COoos5Znm2a3mDq84mveE5Sr/LT4v+ivRhR6SexvlwAioYZK1eu2hnSycnxQSYmPWLJR6BxudRJsAK0HMhf0pHS1jTfNYHtWFkmp8bewnzQB+WJZaY0srTbRM1O+zTOt4yjEn/tj0wjHZHQbwud/zwREvv8v4MBMMLqiloOp4RNWBlTDMMiUq/WwaB/A5zIKBOBNrJ6vWoMx2t/GNWzIrV3rBbvG//fcIkY6TJCVc44QpMlFYQtYiflub2tdQyCNlgiYF6G5YVQ6lPJTQuoQYDdfr5ZGIqEuZXZbpSTwqGxfup/Q2KQE8zjD9ucUU7iAii3qTNpeg46MZ8o57o06jXzdbsN+Ik/NdD9meDgxi07OjgycF29hqzuRz33pHWkipnvaLfnWRXREGyFESZNEEgJlvfIFowXfzXyUWRd/3sUDDNe/2gYNL7zQGu51uaaqdf5CgOJ5KBRnhpyvjhzoRWwfLFFYNoqnlMkSjk7hlU3d4MyxBbXFJvvq2uUfr4MSv6wF25Pxpnwa5CRDDKbt+OEdEFaRMiyjjozMbjYkjwewhCDNwyVcL5i8SthsPMxP9gNEVUyNCurPhSI8fNiELB8VzMWsckYEcMSTrCXfojQUEaOx6JFAN9Cwazqsa1jFt9dXx4PTgd9ds9KIEc5Po2aE+auB7pVxck1FtJtF8Tg6Xxw7hxHdsqIdYtjAGnGyFl5TgaM98b4yUlQi9X+r1Bb5oWn5cn/HGe6Iz7WFhsWuGUENtWElC1y2c0zF22IkdDQUsHdoyxsxyVt1ovZoPTYtzuTfaH0+K8GIf1oa/Ub7a19oewwKHh2CjSH7/N1mAnaAIlu5DkzBHMtb3xGDJsae/9JYw4aPRfVNNfSMueFlDmUG+ARgy7dZgH3Wx2uVSScMLEVlfRCIwWLwqJ3HIYhO+K3dGMKcORuRGCIr3EQvMgqzaaQQlVPFqbmYYmGtCnfHPixsOhaC8cfzwbbmD8fHI97MDkHd7Bgk5G/Xew09rtNnTIpBoyL+hcb8UExgLNx3QohuewZfsKQDIjtaSV+uC3EmbMqxwULdW0GJcNgK/ppSChVSmkcM5GLxGYDSYsOLW6jPDVPgXXtMhUxR4i1YGaSoCI8pxgbA16k6JtUaFaympr4vkmoHIQfR0p1BKDRtVH9SVC1HkxFBlqUaUxRNRuwG/REhL80Swt0pJIcmO6v1I76x42SA4MGKEpOsSOQM1M7XhUHT9dsk7lf5fFsAsDqb4Pj+NUF6wNmefDDoypXF52uyyRyRQtSQk1Ru05TEh5pQYxUrdGh0zy96v93in9G2sQFM3THmFrrzuqVUbLboxbaOMplTq4zMcTiNpHzrXQkpZ3shG2t2XdT4R3uPPTS24W1C2RMXXvqmIE93dU4XCK7SZ28FRB/tYVZC/q6uifutrznZ9Ovnv99Oneq5Nney++P/oBde/fzb7K1tc2eCmsTjydnZ0VY1qnYze3JcI2LIYlT1tLk/NB/0nR6euyKQQbWctBWX5OngRd1IU2hq7TRXD4dPbB1XFVW/7dqHutywEMlKsuyafA9WncXkr/QgSvizvdfJoHs2GX15IpeKsxt/eXvRdH5GlS+KCJxmAWE9pq98xOhLwsEba6wFYOBok+JbCRQDfkzRConGDnFJTLBGfToL2pHHTZH2HbHpZRtRImygXUslRakKESrkhX/wT9hStmMBwNPyQn02XeCadPI/ov8aI4J1+azxRPivEmrhSsSz7skD/MNQvssAU4WEtDNiO5KlkqNJQyO0iMfif81DKVVCempP0Pkonmb3J1LRmppOuMi04BbcHOw/JX4dndi6Lz68vRpMfIeZRm+3Jj0MCINA3ZiLAayhUwdXyj/8LO/eDEV1Ch3R9dFeNODsnqJxOWo3HyA1F1uc/+CDSwW9ffY7Dh6Bn9pGpLcPDg9+tL6GX+nQZzkL/fY9FhLd6ajwD43vrGnH6ewMt5UdWPfEQ/TsJqtKfAkFLbaWKpCVskixw3aLiK4VEuFgPVWf0q+++Tk5evX+2dnGRfrYZHB2whJoiReY/ILCx4NYIf0BdO8itTcpbDW5EEU8+KhEUlfQmL4fOtW/JnucpwJOKDKxmejAnK1klMCqzPhyeH7e/2vt9/UQUCLxpsumg5w4/lxlAP+0f7e6QiKvp7HOGeOPOn589ObEvyTpZruK/lIUXqP+vBDA5pgSSehv39oD+ERazFnMOpOsgxo46xpi/0eF7OxR3PYD2PsEPdsfqHdSy6xN5XPCnpUWvbZiUC8AA4yhrngZTTHV/aYjqBiChTTyDoIw2n68qP0Ifhrxlj1J8N6LviUg9uARPXjgdP9WgoCrG0SWcVFayChif4oI3QUQi1U4lPA3+SBijLnvpjNZLn2ronLQa9R2d1pP7Qi/7qFSMO7VzPdTPBsUxAdaq4ZhYERR4RtDmjok89OjJBExpoFB0MtnpQ5nn7cja5wJ8J4PMayB32OqRBRWE/K4bn0wuntRWcBAok/E6fVBFJyuf59IJkPjNtSeHegYWtALKtO9NZTl5HRTxqonxESJ+NNd7uMzhf49M3WR//3L5dRh3qePI8Ni2Pe2/fmtYkMNVwsmLU6Fs1n3ifPrnq8Tmm7y6uATuH1LE3/rejz2QIQYcckdejbAXZ/52Cxn+Ni6VnMT7L3RKPsXNe85mxVD2b0u/EeMH3yOpqAJMxZxsCZY1fryBiVVXSSFbfNYbLHIYlIGKfogfnObbQspxEMkQYdFhbdIsuTKjstqU5WupwDC1M9N+anh0zuEIQcjGstJ1pz5ren674fptavANAH1vM1cyess4VbX8KOyaYMFrK0NuuwDrrQ4bVgFXHS1rHCV2TIlxyx/2fxDZ1DJO2EwwNN4ahCZfU8keMVLeNCzSfdgGC5J02iiCEF5W2c5py/R71aowTHP+TvL8DuNQq+uKTnLQRHBwaJYfiBa/sWh85MVCxYa96YtKq7CkgvHjmse+K+CJ0MoVuceePsmE4S7DsULK03A6b+UAZ5XhT7ZPApm0PabNc2zaYgID04zjnqBvv62kjcgLnc94rWLxLePqKd0LZ4gkhj7crgSuk7ED2gke56Jp5ExN1K8VatwDoA5iqspR7ZnffIq6lUJe9YaDjCXP0ydoI3z7KAnHjayAciq37jXv3aLJctG6L7sZWgZnA0mx6trJ+H9EkaWdyqvu75e7v1Xd/WtV9KJeieW66cezQmw/jode3HriiDVP0cD3JggTLVqVMjMaO8BUj4f5aDIgvMGDc9+BvmiqfbQ1Koyt4zPC+wIx+f/OGa9QAgaYCEy/5fbgi9sxalJYYIc03TbyDRpDUeQdrOFIDLtXa+eVl/zqWqXK8784XmrgdnZTnEDe4GxHbFH2lbWbyKxtbXBwoGg1FezSE6KoSurDzcNJI21oWcHq+1d0Znecl6biqS/Enw1gN1D2+297S+rM0NrzssCvKFYOvIhtLdZRCaMP828s7F1VKIH0geN0a4BARpgzZ0cU7fSToTu4qkKtjU92kj11XwZY40OoMeNDxRblnpvVEOWN4XAxG7wpsAMmhRId4E5pseduRhAtIvChXNTMpfdFsb7pk1N7JLuLNRjjDOKQv/IoT4bPe+cx8Z8+PljWaVkua03FzYCSGjrG4gl5YFXyWPGZ1/decoCZgsLTqSNUtb40mTxB5uObGdpdPcGENYX21jhPNEHKMquEOsAkLhVrvVtCk7LJQZw9N7JbYeXHLto8JOw0pdRUSmdU8laopkGcKWvtnJXqMRKeNGk5JqaTlgK1RcUEfkC30r0HBByOeEBQtilCRch0d8a4gpp8S4UiouEVVECyuwswN3fQmlRWjGjJYkgb1VFVlRK0Q+2okSURkI/qWUIFBjtgrXqfEIAZCBK6POq01immGOCmRluskTVqGImTH5euG1CXbPlZvZnedrpmyVxPDsAk5HWGBiS90HE95oGj3bqlLWQS1NBOZAZ2L2fDXmGS4kKPb6A9j2yb2vQK8dFElJxqtK/Rs3t/lUT9hYX0vDVZWVZ63tBVV1dpWkHFzAnYC4T+bWslz8gm0x548ZXXBNECEYz9EVIU1y0ohbaaAULV5x6GluLZBVh1t2leiTV2VrVNpvfHhBULHKF5xfA5jBYewdsPH20ZsXI7dF7pbhA3MznicX5vtgYTsuRrR6lDX7cllv9cp6M4S3SCKTTRjS5vuyBANQtkia7mkehILIdd7qCe9DKVVpKnvPtk52hnTiqz+/OaYf705/mK1p+s8Odg9+uvLPVPL/Irq0LHoi53ne4cvd3b3yL13MZ1ebq+uXl1dta8226Px+SqqrK4/fLi16kNEoh5eHM7rY2NtbW2VD0dXg8ZyAsr3vfB1OwTnDpUNcQMsHiLABEF1SGE6NMvj7ZOdlb/lK7+9ma2t7a6t0D9P7vN/t/jHU/7xlH9sPH2K/24+4GqbD57wf5/ix/pT+gKYd/ED/+DLxhpX21jfoi+7a/zj6R5+bK6trePHkwfU5ulD/vL0yS79ePKUfzx9+uTtagwyRVj9J0NMg373gAbg72ub93mATRptY+3uWvtNdyWclcRS+KX4r/8RayFQu9X4TwV6seVwTpne5McLKCHm2hZuNJY8ngiAIpsS/0dB9fLjDeSv+gVnq//1v7yntTzWnynMoGaYL5e+VF19WdeVxCrA7K6D+luGLJpjTac4LIOHYYwLBe9xDTXRL39qo69pXUe4oze3J+wZojpxd+zS1yfSHH56tHNEItT3xxE02NXevu234IjfxWEab41Or7HZGI1pBzTIx7/SVUbcWTHYCDs5+fGH/SORoNX9JRof7f10VG4g0cd9KHmYgUFdCbP5a7nJH/LBJd+emMw6F/b6GRw7L/cA286fdsotvvGeve+hGZ7s7T5LVLr13bOdV9+Xq578+fXB0d6TyhY4chxlS6f52H0zOjLVwnyKq9aMYWpkS6urp/38otTyyVGTZkvZMUXJp1o3H5s6WcJsXaXdg+fPsUwnoLdXR/svvk/1QbdXg9rJSqVaWP4nVT2uZARNlmyTnohrotqQsZOqK2bQcTYZDQrYqcPzsEklYG+T9U42EjV91ZevDnZP9l8cprDy+KJXrnfy3cGTBFNQZbrLO/YM55tUopIaLXGrpexxyElHO6kGsMVHCiG25snhs53DHyrrZ6uucOfo6NX+d4maeVSF7bRUPWK3VN2Tw50fRTZVtcpO4nZ/2Xn2urL6o2Ttam6RRoEgCBruPjs4nNPQBk1HLV+/mDNo5ZgiQ0/+nGhJCEG7R0t/oLC+ryuGNh28rumA23vap1lWUM+qX2RXrXbZVnP88a0Xybuv9l+mOEXCCr4NJJxU1rRf1cTph+COh4709J5lXInunQ9bDYJ0g4tFg0sE6fxBRcufw/MPw8MXIAQoW/pGFRBWt8nW8UU5whtR60u7Vt6VqANP/9OA9UU7e/3e+TaOYrdUWd5BKCkVbqrCTm/cobK7qux8nL/jihuqkJxqVPZAlU17uLRBhfdU4Yz2hesP7/ui3U7R7XHhQ1+4dwQxtrGmAMRxEgO4sbauCgXAjTUFy54BEIa6KuRxYWH7on3XoYJv33aoANx3HSo07JsO1YRfmAlvrKmJHNhR1hXYB2aUdQX2gR1lXYF9MMHlfwSdbKwreA7sOOtqNgcCz7oC8eiHg1ewNTc21CivHTgKta8tOAru1w4cNcPXMsiGgvCvtsMNNb/cFSrU5maUDTWVvGBK3NhUPeZ25A01l1wIbGNDgYi7QIKHDQVibkBU0+sYAtvYVCAWFsRNhcTCgLipRi4sOJsKjTBIUHJXQV3IuJtqwj03hIKvZ4dQAPbcEAo1PdOhmjD2tjLhu2oiIzvKXTWRkRnlrprIyI5yV01kZAnsroJn5MZRsxkJPHcViJPfZPU21MjTi9F4iLJ7auSZBfGeQtjMgHhPzWXmQFSznsnA9xTU165DNfK1qadgpjwyECz3VW/YwKHkgYJueDqBoF2/r2DrIaSTJNJ9BVsHrgUqUmBc4q4IQuDW7yso5A4vFaohrqVEQXY6fgedTYUan1AHVKTIRcTlfb044+4ZzUCB288h96lMgYtdLZUoaCcXhIsHCtZB3iEQHii4uoIeBdQlAtsGBP4DBdZkdrmOoi3VEkUwsdcfKFBRtElFmmeNltlS4A96nTGBv6XAh/M4pyIF/6DX7fKktjS6je7Y0oQ+7uKYb31LTWJsMLSl5nCGawzrd6lQgcyFNI8tBTQVblLNh5pGcNl3QuA8VGBPe/CpktDUKO296wk3qcEPRAVvajEwEmG4qVn+sJPDckehJv+JK1SY+CuTyqZeurPhCKRyVytHYboHWscYZn+g5dtO//IC+H+oNcx3uGtGRQrT3+eDAZep6T4p+lJPAbJ3Oen1CeKHWpv8zXSolbyUKAQcXUgtrXP2R1KkEP8nuO25TE3iWT447XKhmsXzGRWoObzgAjWBn3pUoPUtEyhBrxXNS66mYH91AQp7qBXUYe+c0aP1zlFO42lcv3bI0aro5QX1rxXRrpQoSF9OuCQAtTjnEbVGNGuphfmpIFUL83OzlppKu2YttXIoHLhaSP8mHWoBb0o0d5i11LTck7XUlPyrWUutQvp2LbV4HxAq76k5DLlATeA9Ieie5jG3lvcU9JdUTSuAMa+lFv+w4Ac5uOmhVgBcSGVaAfICa+k/cxjTGuCSl1OL/46UKPDRkEoC+GWBtUpjtE6uIfMeahlNw0KzP9QS+bL3DiVaqhZD0n5bgYlfDEyZApc8MFwa2N+/XQ3/zmWq9W9XUqQa98cADkVaIvelSAE87LIpshWYygNXqIDuT1ico1D36Aq1ojq1hQoL/a4p1EJl7ArV6KeuUI3ezc+Rw4ZL1bSf+FLNaNjVcZkC9KLo93uMSm32IgBuQKpsKzArkQSMIuNRqAB46QoV3fUnouNQqs0dV6pZc0SX8bhQTQBabsLja0YoZqSatzY1PfcG+Tm1vqvJ+aroFWOa1F1tc2BrS13e1VoJ1wdJ32zd1WSY94szJuGte5q+cOOfUHpP7zVntkxNfmzLFJhdW6agvLBlmu1M4/tadPdxtkxlWrrMbJmir7EtU+TVtWWqvwtTpnGLGEkcEKP0gWYfWD6wKlCmRi7eI7SQC9XQxeByCosOhXqLgBg+yIetB5qHekitwGUKi7APTaFC4xDiBiVaSo1HsHBRpsbAZQ0q0nyCyLMZ7B4Uai4dXeUCttabWP0eTJCtBwHxIwCUyxQwPcoBxYV6H0i7QBTpPSTZ4FsPgu0P4fqB3vx0cu5f68DOTIr0notMfBQpcNkrC9tv64EmhUmPUaC5AtGADJo2sEkq8yCa/pnztrRzgi55QC6jUJO+VFMjMNNtabk6mZ1SkUYQbG4uUrWGtpqewOyUe9P2J5pKmVrrEZn/VKgVNEiHzVyUalIR/t/SqmnCFvvWw2BiuFlGVB/otbEr1Ex4hjwGtJQP9W5n7EsDSUHox3GrKkN2TikLiPI3VrIaZZcQSJgO9KJez/7sVAoVNSCdHCexRamCs9vLB1y4uVaV+Iju7obX0ssh0pwENgzSoVgP3YpzvIZR6RPOnCEBhqhOB6mS4AxHCRSVAr9Jm1Kd7UL27VL4E65Ib0sC3bLPkvunMV3iBnUDx97o4+Sr7nhTg+wKj9VffHnPRRm5uGEzM65UOugO738X77D3NlF5ajR7TZA/c4hSWCLRk5Xnvggnpww8+bjounDZUwQOlG8r0w0r3F6koAIMQv/ijiadBq+2Hm///M83k2UbnPpm8tUj/H/r+MslJD8+/hn/3F5+s76qL1XbMHXu9rH8S/dC5lzIGCLNbN5HrioLLCXr8VGx8c2MdGyvvYZREXRs72aZtgiXdBlCWssIdL/s06H86vHPiKhYW3n4dvUc4frlW/l+GU1H5vCcgpQpL5+dASVmDhegnEXTtuH0nCkMxJ0qTNseZIyaHiIgoog4BwIl1rWV0/cIgzsj0RUmBwaxKO7grN+PbnWaTvyMXUVKJ8xZmktfgntBpYUMGlgAKlcLEfc9sEzxk6SmMsmWHG84dkxFQN+K0pEQqkopchh/FL5Mc6FwXIqckkt/CA1LYqPq4nO8ZljcFD/zKMzU4ZqWmoOvHcsYao3BT1BrCLFM/SnyoVLa6tKl2/DOxRLOtUyHjGYfzE/RkiX4bqO4O0KWD8ooLaLDLa4EZoYdxMCDlV1yn5bPK55lqWuqKWkcXjemjHGUcDNNDC5RiMlpsFx77TqU9VHPNffP4x7LmsEBQBoSf+I6mLsUThlP/FVpB2lFxhM3kVJiEsllVtdRAhh/Y6I0Lwcnw0e/YuxSqhZQGq7q0lczNS7RccO2phN5YXUny99MbrMUz/SVNCvOVIbbMlGEeRHCAOOm1+xrUskgBOo2R689472qJmpOJQOOeDPc5Swy4VeTWUa+w+iJvibTzdgLJ5JANrhFF2dh8gkGE2lqkvfwDDZNvUqEnoHe+wKA6xJm9gSbbY2ZCO+2RjXA4W+IXj/RcmPJpxs0qdHu3RTzBTkMTKYrEq/llFhaDinh6RH6emgSalFgMTxr55pIg3E4RRVpEpOkSlmD5Y8qdK6qHkW+xfQY5gF5jTy0Js1wfKGzERvMy1nnUomFRkWZ5MLBfdIGjj53NUP97H+HV2QbkmpqsRKkqq5G2SR/rOzVIxu3bAdNUgz6ZM8m0fMp8pLTNCm1s4cpvRYhuVDd2vUts0alegRASBxXxQqRZbSsk7yR+ak41JQcl7L4Ic95uOlDDexwaOenM9u5hvTD3p5YyXAL3Sd7C/sJE83Jrw8c0L4dQ4X7EDbhmHnFZaG8aehFcqYZ0PGjLk+ZT9HmboHo7EvJBChhkk8asdp8+AfNsUX/UfOKd36UuoaquOsuS9uatqjKP5Bfx6wiZbNZo2sqSxicmvGWjprTxRPcCyo1vhzj9jMl5LW94F5LWAN3sTgvkKuwHmWrc7CTIGNzmvcGvACRQe1GM1/1zRY7TjorjZEKH0wXSObD1aszgeFCtctOh/dGYF8IpkuvRdAUPNQnJ3x95uQkgjx9V5woypOkHSK+VoQBb34Vuvzdpg+Qb1W3pBOPUATAHgt5lB4QqRQx0rSxiEml5PMZfhXH+8I5QieUo3PemRLVk4AhWrJaKN3HSAk0mA8nRCwl/6reUDYQX8zrdLVOBEcZiMR9yZDFh0AX/R3XcCw+BOrxZ3w50fZQxdYmEZ30YrfS2qzROCH1G1zKKuc0qNrFVu5keTfL170MqIMZvC54aeGUwmNINZP9Hd5MY+NcspOF5rkCNhokTnDg74OGcweC5sxeXz77jPOnq21zMBBce/tsOIhnkFTscSqJz2VFKEvPaHgg2ev4VM4MZwqEAbCq0by8F9LDMS88idEE5prl3kuYG5wE0+FAM3hilDDDQ6D2FBbjppXd1euQz9l9hQml8qFHCxfahGqgsr6Nq8WUHKjKCsuvoVwvKUqTxdlPalL0z3axlUr4yBuI/Fo2qtAJxl4Oc3+AYOtVAdWoUwX0fTYmi9QQv+uF+TJUdZYdzZC0+zbtSwlKK6VdhazDvlekmrs+bISeyLA/Hh68YDMEufzPrks4CTqLb9C7GSYRpNn28wkvJbhEaRgRxLpCPsQo0yd6pkb5LO+yLPgq9ywqi39CWlrsXpa1DrBF7/IxOVz6u0xlLiv/1thMpeqs3IdVZ+00l6HfJVsjh2cIjr04TVusd8G+x361j+zhs971JHZeejNXssIqtloJCktvucqsKPWEVLV1Rgeu+I9fkir29Lma4+XmOZQ0dWkPY6kiLmVQ40IAGhJCCIqyMYkD5C97JmOMqVsJyXFTS2kx+cGfQrFREhyIszCCI7Wmoe1QrUONLyDqe66WDBvMsS1SroxEjnaQT29y6BWXJPf3vxMZ+N2LAqG3MFZzyAkM7SgPJCgjWQtLpFesaBElPE24qzk5MunMLo9gEyOnHXLB4Gx1qZKEozR4oEHLeT5GJDNQTbW+KqXyXga1rTfzKOnznQA03nxXWBjR1ty9wRCinSVMcMwussQk842Zrvwkg1yvC2gwtSsoNyQP9zzSFfMnTrlbdmCm3UY33Kk34puK88AGblhrilQd3fr1/7HojeHcpzA76Z4FuybmxOEenVl9s/ptIO/nI7+Zb8IkdC4RWbwgLL3nUZBQo4Crd5+2E2xPw1nMW/im9FmebUh8/9rk1sauj8xGa9zEzvG0gz4SAHXeN99HM+d+CKYQ9ci3rhg5lHemVfTUAFu68pZgxVmbO89yxB7SevDEpQbVPKuK5yzLOyjpKzLSp4E9x+nQqJqPBzFTqNmtLAJ4UiKWXgGoyntMjzNGyYEr4OC4DAMGqW0AEnp2UlvDCgnSiCU/RbCUmblEYy68sJZVzOpPNpDc4dssov+qQ6ZQ+eNV8jROUhzIVJKqXan1qY+3+q3Vqiz+7pW32hX7vLvPkheCE0bKlpRYodqXdtONKG+9vCPhMtpc1SEn2KqqralsRYeNN50xh5kE3MlXs0KLtpo0QosiaXwsbGbMY7GSGcLV5fmyqtdvJEVV6dWykO2k7NkuJ0ulP0MjMayME61SASJ/owlrYnPxvtJ5pCrCKIBS5XlmSlT/2e5C3aN6MkTHYs3WCidmkNRBvM/OFOkrxYr+r8j8KddE3kI5OCgZStGA7QknD4zf3gGm7UribWvTOR4tul+uJyuCP3wW0qhaUk+l4VhvCId+PKkGjrBaik9jMFwA2c9rt1eDKGBBc2/yIn+BpBYIU6OQIx422uiQdDPdShU+QDd/fputr6/fxf9zlEhvgqBUCubiHhso4/0hR7PiTh3iK2EbWI4KDQObwPgPYcgkgwRl+3XdabgOrYesfDnC5RGGriZjmZ5E4rkKWkPg5KHFASe+dBjhX5sOP3iBYYMP/Qlvj7J79zYe3lMf7+HaDD8FYb7fv3dvUzem3/fVd4PtSuBPCzzOypnZDjkzm0N1kC6NTTnhqG/i8IOSIHWZwipMmvEU2jzxVp19XC6Z4xikEuSPa0ArL0bDFZ8oDTOFEi2QkXaMQ7wGOz5Yq4vYZJVn/EYicapfpOyO1YZ7fz2W6eSPrU4i7JpJFTOIvo9QouzwMfYSnDojcQRj1VOuLmsvB1mlgrr813naRWyDpEaREK4Gsde7+ZDiqCW3d35G4kE2INkOp+rBnbLMvDlo87a2fWKmZNC0zupM9M/pfJJAqqjJyoTOEjTne7Mhc2GP5rtZWp/bumo7yf790FKIow+F0syDzOUHSu1Oj5zsISgMRkDAOB9IPoAVMwxzbSBF5mzPakKI2Vnt4K/yfVgBcvt22RXuk2aWDWcdfxy3VRNMvGxZc1ofNou7rTq4rlkj/+pgIIri6fBDfCYgNn71ruLlVxU3mwoAsKibIQ/q0wT6OLoKt07jw/ny+X6Nsim9J5jsUk9OJ8r8F43DOTUTGGkYBp3AlDywBRVIPNujPWT5lRDDjB3OIi9Ov2/4uMb8+ENyDZrwariq2mNdHa/fnM2aslsztmvKfnPYsBk7VhFsuqxcknL2iPTGhVw59sLjRbTsWBRa9bmhMIHFxQSWorrExlrTovFcppagodn2CcbbnGVJGXUEvPK7mnmqF60Vc6XpKmkIUqS+vK8xmk0nSNqTQQnz1QO6lRTZgVVLrBakigHTJqLJ8ZgYo5pik/Q0H8r4d61wM9ke6+iuGeEEmSAbr3/5wKI0wRtMx+ajrJ7VasNZuQyanzAjYt3bqYVrdp6yIAZ8hubq2d9quqY2O3MN7OdynzT5Gq/audVu3Ep15Y6mey2AVPYC4iuxXCnXYpnSPAifi0yaHKulBn7ccGCXfrh6YDIl93H9JnKo2mKTTb8SqDIUVec0dBkV5yMQGGVgoutcof7AUT12ubEOSUtX2YjSzanSa/QrlRoqpebJTqLLRvzMCGDrLrf/Di9Pi+5Kptm1mcJfgNvj45zFpZ1LtF5nnloOBVRCXCsrTclaMn7XPBA+GtCDLBVPcTeSEc33DXpS3VGHH6NT1o8t4tg+bGGDy38GgmbTVmnbqydlh+Mlv6VdjBrhny444/r2HOObjF9fNW/LyDsIKQiSgjM82a61sJobWAwKp7nkWN2bG1mV0TryEHfdy/CedAmYG5Pk/Afwm6+Qe9lnwTWqpMt66WrpUq2mWeC5S1m33yvH+rGvbX+IdH64GDTuAcj+Ncco0lm9hULlQNAutspYvzopa/v8BGFTVrTfJkVhOkoFPev5qHAVK14+meDmKAdtI9kHXBY05Uxq/WoQ/pEyjRITSdrqc63i2tY30n32rYBKc9dN7LMZvYSiBHFV+dnq5lw7R/vESbUlnybfZtRUQeaGzRR5m5Ia6vasGZ7nN6QKpUsTlKeme9x4z12rwxvzUV3PVXw0l5M+ab8ePWVTQXJ1CF2QMdK0voB6utH06L2daqp/W0v19dTUHO6SrmjqCvmX+tCaC/8b4kG9VrSgkvgkPr8pmfz7OGHBDUIzJVE7TfuWUzUnLLiTu6l7zu7zPnnhonenPuvE6ujVb1TrU0WZenM8GLZWUmOk4+ukhVKq1SNVW8B12+1F1hDYbeqjqHAB3HTRq+w0PtJKGzPJvebzvI84jgGF4xrM1lgnwcw/ferlnV8Db8QnC5b5pvXn8yvJq22JwNL6Q8vEkWVaUzc9o7zJCWWz88lmp5NNziabnUzWnks2OZWcf/5Ytf0QH8bCR5GNza3I51KlYhamv/k64iZwnZSyG8wXnBaBGLCx7Ei5n26MAzxvuOgWMFBXcRrHecrKvHEetr+x546diXNdd9Wutht4RxoRiF7XTyGKfydV+Jcsqwli4bOjequw0eldff/0mubCGA7OrT7Z8Iye9kxgz/nDg5MxKJ8Gk688wvj0g72bmuzBLD4j+uZK5bQ8kmzNFii8Ff1E2D0llMJsJJoOUl5oSgBcrk3TLgusMpM2TYscQZ4QZEnZZ+L46MI7Go9nfDZConVud596fLvwednn9Kw1j4tp4B5bkIdiwkf1T2Ye9NFUxs+ReguHctAjrwlm0zESBOW8EAl3y3ARv02U+7LWNZtme3pjIsjZkzIjGoZd1MV7yNvIC9Hj/PsEC99CwcsJdAGS1iRl6qQjC8uTkreBP7PjOHpFelH5XUq9lEjF4pPi1qx3k7CSaiylFMDS09H4Kh93V/i1S1oEAtZc0eWU6mejPp6rgbPg9Dr7tnwO2ehAOb0oCy2BeZY7yc2f0cRotIBV63KD4Kd6HvyUuK7gemeN9K1LDFm/npyx79Min6wY8Mla0/x/A1KR59mrWfVRwxXSj43flH6Sc3fZdjJcSrhAyIfkM6rb5827yFtuGaVHLVdYgLRvtJFJvn/fkM6b6GZF5gup5/8r5Kiekv+3Eeani8fPT8+L5WsMbtAuLr4WTOe4SFLHILXjUlk5xpf+K+Vz1Rbkc9qHjTVIcx2yoG6oNSk/iSH/jbagZrt/nTnS7JR6XrhRUlZUnE/XXzPRuThmQzyciUA1x8LMfcmEtqnHIaSxWtJKMVF9mFcxs9cv5p29h+Li0/w6CaRWH9DVnpLf6GZMMLzckDn58428Chopza7JNA88nmOA1B/4z5k03xwoLXbzNZP2N2Tixruc/wf3GBXJAugQ0+cKmF4Vhc3PT0nt52vx/483K6H8SrrYexMRuHB7VpDkZxMjr/+niZHPxV2fwOYLnU/aK0+1ZynJfIwLyahq/AZ8DzdPY9NwXtbFBvkUk4Zk8xt9c0MCapkXSOVcevB0qWR0ycsVycCBBjdOqy/JNXHQVxwBNXQN/ovc281WfYEMmjUyvu6y3wL3Phe5Nb3ARZ16OrqpFesEQo2P5EYCpt7j8Cl7lYUPMT+Hc7vmAIHfXq5dioUwqO6dh5hL6W1rfTeu+ToVICZpcCB/pyVs0+fT2dmZfmJxgYwmTeYl/1Mw1Bwz4uCYgSEetfc3E7yayFWzKA7TUDXYzoZAKtPkM8FZWsG5cFZvTj8Z0hpm/DrJjC4lFd7R1TkXo/yMqSN/nNRNXtBDYb1O2NYliCvnGqw/XxefggKnh9d8KQlHPBDKVlcpAxVi8YajK8oYxeWIUUWLU4Q3ZjnEAF48m4yy3hR/ccRyWv7amZuEMBVp7hgOk06U/RTyVj292eTfq+8hTGuGh/JlRqbjOa41lzUwpeTKKqJGNlh0qmeZqWtO9ko6GIkcv40T1wuIXKXKfFNZ7OsTwqRvN+JokV+qpDdAzSIRPJL4foKHmt8HH1IXHJOHi+lzYE1O0q1k8i+n7JeZJ7L2/+tmrlP+BzPnD58489SsadFT7afj6zm2umSwC8g4bX7jvUG8ZDevOw3USgVQN7Gxj0VevqWZamDrOOlzMlyNFW+N70gkmmvNj83Sc2zMtvnR6DjXCqXPdsYVRF6Y3quc6wm0p0TmvNQV5STwNQOkNk81ASlhEutUMrjU7co667yWYBYgl2ZmJ57wzJFbEu/Hxi+6RU/7ale6aEGGIUynLlZgk4R55bTn46JT9N5BfLmw9zivuV5VV1uJWlnF3Yui6r4BcsF3fv2Oaz3jvmvzPtY/vcz7uVTKWT2k79bn/y6nY5fY/qfUCZiDOiIrTnVtSuOU52d4sYCMN3D+RZt/lGpowCgxYRoIqfx856eTw/2/7aHe+v3NrbvlB5IoWczrYW9KZH2ceAHqond+cTgDuZyX6FEecrqq+cpP+qLjlUhcc0ubBzwfn8M0Qzb5EnG4NUnlXNWphSOuCtmkMq8r/c/clbl9W0DFo1sVQ1lcWbTDnDwtxi0H/DF3ED5VqHwET3vAMTbGnqKQGAIW6C9I4PzLneyX2/t4EhdVrvEDBPDLivtdYnkLg8njjE4otiqXENoMa0lVuF52SRUrOwiyPy/aDdOmng+/KJFimFD6vMqH54V5WdzpDzeIiB7fTaPdiceIZFy+l3Y+GDqXV5BqhqjSDH4c2B+c2bksywNuoceSFLaBbn4PiZJIJ5pqTiKHn2v4e7TbuEsN729uJG41RTMLQKBXpH23jdApjEC5oGjHZbgUBOKHsW9YOemSwrfhOAj+sihsI1lJ/xoJuvt92Cq231QUYzxm4lpXOIfwVzLXcikCXT22HL5+XfEWRPREtkh1KNFAMieCQUxwR1AttvvnPY1d8zh26SGIFCGntBspEf27Ikv9ss95LKUoMTmU8TbMaDylV0xoB4yH5xhDXXqrz35C9hvSBHjSHraqKeP+Pv6OwP4dy59ucTIYdWf9YrKaX03urvbHs/bfJ78TCf6PWW9cnKAI3Zyc0GXS0fCPhy2a31JV06WWHetOJp/dSxFLMyBHDEmjE0yFtmmideuk95vyhNlU8jCkno1nu3gKpJAa0o8hLpfLO6zjeuFs3J0cDlOxDelrhjfTLJL5+yC/xKfVr7L/Pjl5+frV3slJ9tVq9KYvZ8EOWvXx0IbJq/ZkNDvtXz/rDX8tuvT+hl1EWUILmnpl/LwIrAo8fOJB5mcvxJax0B2jgjMb5ASIvtvc3AZV70YQ8+HMgP4uV3agW7SShACvBMhMAIrIrwhQfvv+BtDeKmcSt0DI8/GO7mOWYu0eLOSyjHU5ng2DJ0RSNc2Eo9TSBuR48TjuzE3SVw+mRu0CqzIY0W9sLFvXr4Tf5lSvAjXWy8D9hDRO1NgejN7hrSloAXrAwY9V3TFjMG3fxgvLAwTvG9UtbbfoF1CxDm+81JouIqz5i8BG7EXsXeawcPr8xoF5xEC/8ieg54lvMk7cr8KNQmY17t17AAoAIQ9LeQEk44J6DemgoosIoeVZlklQzzP4ytjHG0f0om34BiJ/wbNjLMnUlxITNusihDJRx3VRhr5qcgFB1KwXaLOakhVqAlTpRXB1EvSsV8/WK72PYjg67Hs+4NLtzWhsDoEwzqM1tWwrS1EllumjI4xSTzFkHr0VgEWkyd1XwcWjVsEVE1HY01zZEQr4UIagGJ3ivwHLlvSTUT0lTuDyEisRSHXWF/0nNr+orJH9ZRp7A6za7uJ3mqVfW9l/mI1pjmb41hJ+Wq+ivE9djK9lg6FrqWJduzO+vpzSQ4+uopToOmJfKmvTKhXpAC/twuUGhc3qCjWpxnqxaSq5hb0Y5B1ZTAHjDvyicpe1ZEYKDMaY+4HaLU0u8o1797GFIOurPbukm7HIE2H2GbPp2dbScrvbO6dElq5frTs8HLiK5Vo2BIGaWBA+bXTJRfzqrLP5cOt+C2vHF3qLruxCSmDEFfz7V8e3vmwtf/V2FQA4SRS8ZmI9Qb9n/wEfG9J+ho8Og6fA8OP1JTZu4RNvdudUB/9TMA6hoQR2OEv59frV/u5ocDlCOuYpNwoGIFr6YW/nyd6rw5Ojg5P9718cvCIfne14KZ/h2sO495tkuAw3gkvYIw4lu2v85f1KPvhtuELpWYqVXjf+DM4br+TnlKYn+iKPe8alkCT0UE/RXcF3sMMkrjAmZ44pTMq3V+AjkMkh9TLeaBFb4Sc2/Z6RImUiG0pT0TzTbBjZlxKltNmJa7t0K8k+S7wpRFEcwsf42vYlZuuU8xNErQ8f75TqwNfx4ePynexiNJni9I03gsZ0B/7e4WE4fi3NqN1z9kjTa5JiT+LA5gc0tHC1qReO7kEbXUa/zYhtaqB/0/dwQ+dnbv4KvipskudI/UKnXMMcCez6T572g5l5lKm5Okwcr0UP7SskqKamIGgpz3OCBFcK6NuVddeFU9QOBFrzYoCjJix5BNzSBESoW+IdIhlzUIBjurQQtoQSEvhH7aN66OrlweFR2FewHnRaHyyIkjZBRUVlNWttF4oELNFHtDW01Un96Zf4g5HorGybBJyunTzEKEEkTzb5wjJiXNVHtXQZrHxvQkIWgg73or5HlISxYIOVJGlIxkJvyhEQ8TpQle/3/ULIG2XvIcJ+kFGPRvvnQ3orzuM5+Zl82Au6SaJ+JPSiehzzfZGBZFFCKaj3cVZcaAs7JDaSZ1yNpJAlJlxjk7at1dbxz2/abz+s37m/+XH5Tbv1eNuUrJmS5cf5IP8N19SuJm8oBVsL/x0uP/5iNRSZWtjJeBjn+O2yfQrzTmZtHCGxgLOFZSdLJZbnD/logoh9zzxqKPc3ZMY7YFmp5MQgYP/NIAYpEEzy2bNV2Dgleko7SeSyy1r+ETf88022gX+QFa30xOnqz5PNlVVJJu6H6r0tHb1HcOi6Brkesw2m1fBZ7Wjj57oMdn6VhNmbHELl9otXVrQn9q6EhGOCDUbhpHu69BbBSzg6ODgLxDkihoBKpyCtrmA/sVsQ5wrTB+um6HgJkZizLjzU7FRf6k/ov2NcCi3u8di9fMD/wNoaI0aL/ssgTSe1IDVDhJfY1Rt4p/+MTNSoQ9XHYFc4vZfaJLkVErA1mJ12R1B0rm0gOEnVUWNRhehBV4mQ5Hsi5cDgIOas7TifGN/Q0LwZw+ij17DN9/SsZZ9J9tdLnFN7nrU7RWmoLReYU1VG2R3ZxWm+dzYIoPszfSxt2iVUh0Zvc2t0a/9Nf2erLvFYprKWgFtYhaPh0ejXYqiVMPdwvPTTys7gt5XDooN3uOFM5WpLxKC1HSXGDJd5UyIDg0H2jL39thIMVwPjb92/u6bOxWicoC5SGxVhV2IUonjaY42fqO77IyFZBYbUtTjA2QEVHKFTbeAELXb659jZTC8G3Gxp58fDuys/PN/ZXTn8YYd2nBXNvOmaRnneodicPxXX+4g2oQttltl8pfLLneHC8lbHqHs/iOyATLHaMSaPAizhdkcvcBEGO+Oza9OS1zhlNJU1izZgtRl6vLQLGYi5rBxRYvi34TeKBaJvnDQ+WGxnRZY6IOWMo9geHosAua6+X7m6ulqhhK4r2GCZh4S+5vAuHLY8ws5/ZSvQRM2glbicKnjlZHcuxK6TR5lE+7RPr6eFCfkJTP4YwFruDGGq4PCgDu+xV5BJUepMpU4F9J8qMuYJjWggi6xDcd4kIbd4Nw6eeshLHcJ+IfeQFu2y8myVQu1eFHjlPZ5A1KsRGn5nYWEjiRRDFIuqxfrSkERyrDTZRrLMW1rmHMlujna0y8bXj2oFjp2kb7hSMfObyZWWmMgWr/bcOaTW5qF1HSxic1Wr5WUO60PhjDrhoho5GYyaRJ7tjXAl0jOOPIh6uQRs7oQH0iuHqavNEmtcqjbNbCFFA/Mwbyk0fq3bmz2pid+hlzDdaS9tHi1G6Ifee3O9xNbTNbQexhTP0J9wfO4fHlgdqFyr229W3v7zTftN98PmR3KwBjlSHJ2UtFY8RvDbbGzW7iD0r+osKmiw0Hqk10J3GzCvybVM0GyFx86VA3nSqx3r2OGpZMdk3mB5lLBFFjJYfAjQUmCk+I4jIyVqwCwZVjZcauq9NW/uYfEbIsj1Ub0tMpSt1wOQ4SIUDk4wbYo3TWhB/JruWNQIeyDJnd41aW1oAEe3v1L/+Ee2XfjjUGrgL+X1DN2jEnIA2FoWqEA+3tItNV/zWKSK+LCGVj65wsnJKN4ysNqOzAy0X1nVNdNxle08g42tqh9OWto4lCzRcduJkUWa3UvIgd3nkBOisoqtZShV0cLIxHw0IlqiBdOWwlxqU21vypBLninKIiL6VseC3v7p5MMRwmRVJTOpiKsos31Db0PY42fT9nJHb3qBbhMbZPpiNuFV22e9fU/rMa4m/ZMdCJfsALG9v7GDIHZv8D05dhyRaxhRh4k6zsy1vvNgayXHhNTO9nFISSeLyf6wrjOcHlIUAq5EHgxx46iyFlm0dAxaf0ZhjPD5ZpTtjnDz+sUhjvv2nqy83Pnrs4OdJ7EzslrhpvurdmaqWvOs+rL1HO8SuMoClr8+jWDSiO0icNisU3QZV/5YDufdE1Mfg1ANf8lidPp3ORAvbZhvcakRAaimjX78PC4f41IDslpv8bOzwLU8Pyv2LcWCkdvO/4LzLSAc/Y18tNvqtx48BRJOHHG86H8TMsxWm5HxsodrMPFtDI0ejTnYNnB3wsSB2bsHMe2xlUZUOF3dk8w69l2XAZMgc4pHgdHCNkUZu4l+5wYml9pQbJ45TFd9V084CJpZBP4wnDIRR61CoCPXkci7xCAi+JE5J8UPVhKzGAwzL0mgkRKdy0pum7+86f5m9cPGHbHZ0Y2HrdxkAifPtEW1Smwl0v+S4C4TTCjGKWs51RPx10amkwjh1FcYiBlJtlthh/Q4KnfIqCj3R028igAuZHQj8oMYC/6kUHOb0QJ7NlpbAZFooEy3goSKxVeXx/QdJbAznZLJggeroJaaZIRbbb86YvSb32HDhFKrJYXfbzyN6SCyy7xpFIhwcw5LQvz7vSNlJJkhfIGl+NhWsjaL230QZ8HmiepVblGsnrqx1XTW6+PuqfWzVu5H5lkwVafB1UfFpTb2oLryEDs4fha4HU4iLWjgooPey0qxbtcWxdjfP0NybRPY5Aw2lqVOk3yE4ORRfY9gnlA726im1IyhSlEb5MwGQSmESX02ccLsgUxhwldVsLFsd5DlMMQSgOXETd9kp/TPY/gXoH3d9UIXx9XU0K6lGm9pR0tlzO2A8NLupqhhuJiVqDeoIUbieA8pWH/rI9kQxzbuDbQf583EiTyF0UV5KeDS/0yslGaHvCSND3ODbV3DrWTkwYjlKO/DI1lnNtp+NxpsuCNJ52T2PPjLUVzV0q4YUhCwubKOC+guENlMz6NXOaIojcC7NnbOJzu7u3uHhyd/2vvryf4T4vXyBz+7yNHheznc2321d6Ta6J7Mx6gnfwqiuzk83D9A4smDP+29sKvf8DTbHlJXY0p7jwOPMunE1SBCbPX457WVhzsrf8tXfvv6zurj7f/+w6PbX7xZOWnf+t9fIUL1v37/1kSEUAeBNW1GcdGhRsPTX1I3VtsuvHmf7s2x2WKDGejlFb9h14HebruFRhTkoCEIzsnFo2JiKLlz8djaxrj/qQ0hA72qCGeqqZv2zXsPQvC6EFubIUiLLaj37zdb0cX8HIH7z+xbE2afOmHH1tjdBzBnPe5LxHIMFkQ6P2ITBg3rNZF/cHJsNsKhcOC4+gA7mEuILVUxPjOqD8BV9xqbBO5y7+4+YXiXczLurELpDyc4qV2lwJT2VC4SSJjOCV8YOJvc08H4VLZ9xsld45ojGzfiK46SFQnHm6W6VEq1S5BRoqfZ5SoenOoNUhBKYHy5Q39vQLUAkQ56kGCl2nTAMZ6s2u8akk6/R9kDVjm39cSCQHlWxLcOyJBxBAZUMUTCH743z8vF73jRO1aUxmM8wn3gAUUy4yVWpzonM4S5t3754oP5/rGdffFBqnz8xaya8Rryd1EX9Jf6JvV5RvSHWWSZNvxwf+U7mCGQFniCYvUrHFeByfIB0q4+RxQVjsLxtP0ky88oXQyyLyDQEIGjVz2YipR/4JJ6skn/8wwzmJCX++oCuhcBggAKN/eATvr81Wo9Iu5EYz7KbFKFEEUx/tT04w6C3wEyXg/zd5g43cwuYcQg6gPVzSfXw44PkEeOtmJwOW0hfY5LbeJzK1mL9yoHjqQKD4pDFM7Ux1RjJ0NCiQuQdgNJW4YdCqQ3i+GkGFewE6R8DK4AMynzh0jbVQyX90fnEYdcnvR7cE7ydaDpaO/wOYsJujZjvvCZZGWf/VHnV0fxh/SkxdE+/vP8kJKVFEhVQuU/vjrAu5vIQbn7J/lyL/squ09fHQq5oye9SX4+LrCA5n7pDu1/zEIJhuTpO9gqZi05xUp+OilXJ3QQNm3drwDPJrYcITCJy80yRD7g/GS40W3aI4gUfXCUFnYs4EgeGiGMSL9s66xm99eWP2YDpPOBAfELNjVV9bgfVO3m15NfaFQDxi/EG3SJ7MuJ4ISS1n3xQaD5iL/ieSKDA8GzlFNZNjrjKMXT4gJmxtJH5jT0wifyX9JA1eRBYeNuJcvic470BK0OLg/OKPBYDtAffetPtbmk8uh6ZVtOrmXn48TxZCTdcc/cH//lG/7cauN/y/gv//+R/WMVvXyxvvLFxsoXm0df3N3+4t627ZQAiXslCI0JxWOaT6YFZQkniiXaG+TjX4vxtm6M5eUfH3GiMSx+IaOI1ZCthAeBu1FFUVNffOh1P3L9QT7snUEtowme1sJOytaXXx+xr5IKuIg3Gvbb579xs3GBBR9P8n5lO1eD60/ys+Ipf6lsQFV+saLw4PUrmjewjJiCrY9H+O/9j39bRmj6m1UsF9XlP1o08X+6sZZRZAF+IxC/AchUkSeOWPY3V7eXv1hVvM/IpxS/nKFY8/kx3bxjNCKt1GjchelCnZDTn+CDd6bomEaPHxtfuw2mpXZ8ssNrbtfscfaBs5q5jn8Fo2yb7qkTHoD+WOJHdiGmt51s+MiYoYQp/HjPd389Ytq4++Ch4IxTqex9z++z248b9+6pqfYmL8FXpF9Kc6X0Qn1GA9NncS6v4mOJbtEiTL5608Z1gI2P+Ouf74FU+Pxy4FF2Kq46JlyOrHNfkVunBKPCWbmlAGmaqUmTQ2j1+M3lh93Oxzdv3q7OBAypjo/0h/ZXk9q/Bn/ZKYK7PnqsTKD3cXWWKEBoEacrdEiERQKZwUfAaLILS0UsgJk3mRKFsC1Zf1z94gNtbcpCTF2OXC7fjuR7muZKpByEfTQi3HAI+kWdj7ViVCjJCdLvdnb/9PrlyV/gYcPml+ihbDZeTKeX1YIX+VhqJS+1LmtvU5U+svfc1iSdWV0VVm3CHB+yfRjWRlnKcp+yNyMynBHsj6pe1VOyt33egCDxDt1pAFsjCU/vjEJYDU+YxY6XEcPi4Gv/5bv7y+aKDREb9EwCb+2f7q093PUdt9Qg7XF+tYwLpgTJS9PTY8PnWPJ4WExBKlPwRTG2wAsMIfRWSvANTUIGzYZwu81w8lrv0LcWkXhxudNHtjxzI9MaxfCFwlTB9UXTdOLbIspubuPN4i5gKoO7HaIeA5CwD8XwHyGxW5Qkt8KK/ePhwQujLbmWtmSDit6eWsAmfbW3e/DqCfxTRycHL3Yl4V3J2gYLs6yYtKxlo8UomzHu4JXuAonhjSRe9LmDVHFkJjmrCOuKknGBPbC1wX1HNpUxiyau2GYRJ7Y3n62xxBPbiQ+kPmQwSkTDUJIn7B12sCTS1hUYFzf5Wux2nXtg17lxmUPw59wRucnlD+soZyJLYGVXsFmLF8FGAofe9LUbAsUFZi9gnZfLrWilVGvqmhqTYuVZIMcW7ZjbyA8r+XNlruYIw2CQzEXSGdSKTya5OfuUjV/DV5RticwfTiOUHAvCZW5uZQmSIxApt5SFM2HJ9F8F8rFYdjg+Yu2Pf509MyFbQ/rV8zimvltLZPuQF09+cWP/0/WxhGH9YOKtoKUwozpMwNohnkLYAqZEf/FxozCSoKJlJuqrSW+wb/wHxO0QgsXlFDiKuVwcdwaKbftHmfQ4InQFpMfWu7QS9ICc+d8SSBzKInAJH0Qi5Y7lDdC/6dEjWmTcc3Tpy8wIH4w1h2PaaJhjY8VFAyFWgdgrMDJqMKXYxA1FPlnzgqZ8sRGygTm5wuGAXd6QPccm1AoHaYJYm+fGFiaOcFRO2IZAaRWIfeBC+oMRQ4lacb/vR/hOyOljtgzWoP5F1pSjixgPdBpt7hD4oUiQ2WW3Vi5BjbgpY/+bKXpAhRKttPN49DV6k1eYonGMSPXHbbrsaS8CRoaOfRudJSdmIk3g+BVD6hdW3KbQTu+x6NjJjH1XJuemHbbRnO4gEzwxn0+tp2d5lU9os9f97tpkijHjl7bUNB+vv1LjbsedPRb6wKCaPjx4wfyRxk4QHlJoQEpuOK00FKHyfv85iRFfQYDQ1Kl/419XFSSyHczOdvdt6MR57D5wdQUsmBVLhj6NANGwuSeiJST+EOGnVsyc9eF9I6b+4HDAHGBJSppOZDsXiDDXg5GWjlNlj2THbIMT7BYenr8Wh64ruGfsPURARhewy14Q8t4K5QDFJitaPAWWSR/Myprhzc5DMQyDQMsTajvYbaThpJVTdmavibMqX6TUhx1ST1imqPBzTLLVgCqDL791w3qPxS2alUZScjOTcqnTFvDHnf0jceFtwhmmSUX2Aj8U/e4u76Ct+/TEF8Uub6uoSe3C00VBoHm3j5yTtB4TF8gk+Z1MXUrWY/5UHl7xlNGQ+FeV2w452kj+VF9pEHyhf1TphF6p84F7JuyZEE9ZUIWPeBzIjSt3YUOSM4nJKPtSxp0JOBVOTu9JN7EXGeLe73fYdU+WW3dVphvZhDpTEX54Guur7Cj/FbZcbuhhCrc6eQmHo2wEfx+iMmfw9cEaAiWB29jfjjcyyBVoSPhLIBiudzKO4aMHErgLxByLCOKn91H7bEZ3A9o8pgxsTgEYcVxDeICb02+MjJ5h6k6y0ZCbkHefko/3OniKgwy2KWAvr7xxjDpGDCnAim9JcB3xIctd4Qn+E4eea+trkH16kRwjUCdcl00649gwVG2W0uwXlPFrjnwojp4izbHJWuaO6GSF4/AwIeTQoa2g65+9vnjbIfp0B6acTTNFeQq+zr7O/Nmd2aMYBiJu9uxTRpqaIGYd+LkN/uzZpUxJuFmedJC/HX/cZud25Bq3raWu4Yva/YPL5uxaGM+PV2fG/HMiTFJOS33+DSEofOTK2apy+p/LUhPrIpevj1Rptor1LLkPn1nr3hrqbOC/OvuTYcfsxwtE3lkOEMLEtOgcjF8xAS+NcITDvCGrClfXCG5MvEcjbAuKNkyE2V9P2sIxdFKOGLKJ0TmWQHT0DSNXzEjRYgapDncihUSv2n6cKIFkhs+CaMuduvtbtoqsvgnlaJhz0r9EYA6oWktUm6UA/sEpoEzQi3VMGzFbjLFBfg37GGkJO32oORI6DhWIQ//lVY61yr60Tb9sy2GnxfsOnzzmyLrKA7ezI2CYc+PR4CRjcAApCIZzAtlZsfhKYolwxG8iJ9KyqGdQj7M+hxKNb2GbNQeFUFuiott+SiCB4NRtDKipdEWHijDEAhFnOf9DZkzr7ciuFr42WSToT8oHR/3I7olPW0zH4XmLjTxIQsoA8U7ZAXtHPD0+jEG89zbZc8kp480qJM6ARPxUFwRo50cxVgNfwgKuAyea0RX5k72ZTKlMhFm8kOZK3jwmMa1sKwWO2+bDVA6KxRcAizlZWR8iVFtbxHjG2tp1Jg1bUfIztqDgaoa/mXD3HCozfWJqTSRVlTPT+5/agilthUq9lqyRHSj7s+ikkZEAJpsgljVhQMjmwcUB2PamWNDRzvbPID1xUSPq2h2LnhZQoWK8QIrL816oeoUkM+doaSwXZYGMyOLn5maXRR4FM6iKsxINpmr5/aDTQqybeVFIhZiPgki7YT4Ua9CdUOsu+UwlNJ99Uxjn3wP87+j9skdyPmmVfADWNxb2lXDTJi5x+oBBfPNAACj4DaRyN8gN/Jgd4Xo84Fhqyid1rL0SgLVKBohXNQJ6ICeDKZWoU8v5Hy/wCBEUBsV5ksY4hYnKYrWbnRJhYMmNMYRFI72CGwpkGUO4wIlhRDolQ+8iR6tP6ux0Xc3WvxRRBeUW0KFQ90S0GIxvvk8qAdsZzsvZl8EEGRznn15/jfcYRDFCzb+/lmgZtgaQC1JnHBNq6KqgCLvFCQIlkhMJVzvoA+QBh4wu+oj0ILIADC9IwG0qmJk4QIGlfnx0NdmMgp4iY6t8eJUIo+LQkc1XxdkMu93quJtQ9BFLz8hji07h/5Pon4qQoFd7z/ee4GU+8haiESLOcbzLzxHFsgUj8hMm5MPla71kJ5zOOr/i3MkG+NotHXqSLSH+0HtR8S3RP0FskQXCHAkh/AOBGkkg7B1psVHM1speWhTbZjLDeUtOZ6Rci3/aJAN8Z+Pu2mZV9yr6z9lBPewa8eQIaBJz5p2imbP0dVf1ZeCRClgl5Jr+P6x9e19VR5b2//MpkNcZ0QTwFjtjutsXFQ3TRDOCnTc/NOYoaHhFDsOBJLb63ed51qVqrdq1D5juf/Swd+2616p1fRba9FEiOwjEHapNzrWKv/HINr5uZNmsFgiiFz9ImU+W5IduZsjpSOYBSXYWn5DbIxWYvCFuFoqC9ZSNi24CWclXrcey4GwcvydzpD5ZXHJwO8Kh/Em7JBIaDyufc0xAk/tG/6hgcjGJXsfVq7hWdt29TM05dPkKnmiSZUh7AG9g6yTd9JPn11yZB4k7gtADYQZXMQS+K1ptkmsGhqXTQ8BBQw2L04kMA7rdqTJzzNZ53m4Bp+Mz3N0qLQCp8gZrUk0pbwewioUxOcV5nOIQzkkJaxVbcW8CW0bXK47ka55bHL+otsqbX5u728aj+49/EAe4G+2uu4Jr7Gjj8PEx/RXAddPY9Nv0GBfY5OQxRcW/eIWRcx63yF2vJjmtIDDRSHFPVOeizOJOhvwJ4ORd/lnXbGAlZcfIlEkHW/VEScOl86BmDasXvIGbyY73OMHYMPKCxjjcyGSEOVwZevVN1yoR0EM0TMy0Fo3V3qFQpC9CBKdE5+ko1fqqFQk2oK7C5YX3+5BybXhedvbL/usmiYrlEPMSJT0S+IAzamiTX6Y+F4fvxoIILe3JAc6T1edEqj18r6DV5iyGhTD1P1QMo0buZvlQVmdHJj0q/RlzMGhz9xikNLZ4Vv1y9Pi7U5loKGyf00XofDWqhQumLN0mLbBkTrnStnkFHBUO6q43K/qGNHm8GHia2u8KfygrfsW+lKWxvEnO299V0YN1FIupaLJeBg8swDUSyGHJ/qQOYmkC0TL+/RKjQw64fB55UFVLUoVlXGXUb/imPe+RtW19QaoTJ0V20AewpI8lpxUDFilG7b3jL3TrjB7YLC3s8JMvF5oWmoqFr/a6QSTC6yIam8JdrqHmSIUu6NrbyZtL2KenxwgmNrp+Hyian8GXzOcnA19V2DLyRb9AuSSqpMB0qC+rOqh952ZWcd+hexuzRZkylD85SwKzurr008dnq8W9jwuiVSF/+PoWE/hvrr+49+3ao4cbjx7SoXrA3dD9/jF4Os7jks6FAC/oddPhb8j3XHP+Zlb5G91eOqtlN9jkkuW0zrWsEI+wflSOr34q5B/qYOuSVZxp+gVvBcTDmmJ6IGkKdhT+BtuiviD8WbaY7txuviqhKTpOFOzNo/NUqkmT/SJGeOnAJ2mKq6vGE5f+wBzLPFKeQ+sek/GZ7J6xzYXVO7uTgfFzxm3Uycqs6uM+hszaMeZjWPlldnEmVlNuVnG60Iyj/PO52065n3C0PMtfTdYKMUFMNp6cU71ExOEBHnf8BNDo/nLZfiH3od7E8BhJdlwflPRHewJljnpvGv2LTavHaF/dfzO7hb7b/ar6hFqFFuRJ5x41yjV+ossI0JERam/Fb9Q+lWBX9QkUsoE+Fyo0sIhO3pNDT4ZPeURuS35E46bW39oqCfCSWcUzhhq+Pdh7zaZoStbm6MHDyYM13h7IWkt73HY2S5IW2LvNDWA3rDzX+u0iKs1UDuuaIsqDtvsjz6GEYpi9lv8sWSRrXYmfy9OjnE+ZGV9XaQ+QchPBUMFc2cZrFjZX+QenVvhbdaGNjVqLkQntdrNdIMaUI3lpmDFfDVXBt9q2cFLCjgLiBVY5zpRBfEnzaRLUey3pfwa3rUENFV+Bjbv0daaIyWyn7j7wZP2/n65vVed4xgFJXtQr/MLKbTx68f3ak1yovkUtfJviix7/0Hxyq9Q44Kelm5gKWJXeIp8k8Crlimx8wIS+wcFe8+1wfcE70CfMy6/owIN7GJUo1bqhk4x2SgO16K9TqGuEF7GPBF6hNCNoVHyuh++OHwuyl9ckgEEWjiXMzReLizhr9DZFK+hl440J17cFKivBB/Y03pXyIFpgjO7UPobv9SGtHfb69gIyj2/KNzWLpnlXeh+tt9Wj8h3kOZoNm7XA1vQ9ipH6AECC7Cehmnae665shqhKV84Up8PvSghdmmghLUbx6yrUrk6nemZJ2gb7Vrk25QXc1Br5BLE2VmZhJtyl8OPQPeM+Z1ykVkROwdshu9BsUZw/g/Yazott36KqSvdcszWFUqsV3c6mPMAkLZ01+/bB89rOZUliEOqqnnoDkU+44NG+jx20sdPlUR+jg5GPe10zi8ZZk9nwFaOzoltEFF9h7psrqbcG2TV6TQT36LycDMDWdxISa9CYJuMMbNs5J+HPx6RCuYDF3Z3DEY/ocghoFDXuq9x/ZLNqJwo+1xL+UikFXGS687OdoX4pnY5f+d2kd0m0rUrP9g+3KdY506czUzS0NnFhP3b2XSG5rXBxu0QTxd2WXP129mf35crjtoDjBmnU6k87z3Yny6+ff7hx/RPi3paXdq4t/+dzBMJd/fIm5gnZVzQATUlNCUATFl9qKdTVaxfqrUJfItRmH5ds9Fx6RXgTBcEHW5nbnqzeagazu/QCfAjRJGSySsrvqAE0Dt3cZEyZFDSQ1iS0j7oh9W/VZ0RBjxVtod+aDc9LYcjIfA/vmOSoqYywm9+F7vOR7wQBy5I/cWZlLnxSXKLIIXchdq5cP015XUmZd3lS5l2qNyevxHvUKXqtTmWAzzimFblMJ//ufmquzcgFj6900jmSyP5DeuFFzViNzM0Mp8k+sIaUs7EGAPgivlPsYaZRzVVbRj863Og8Lbuvjp+u526lpidE5qW+1Bev9vahROCXq6Gf+L1x97JyWvlGDatzu7+ZB9WqL7ztalX+ap8gd/GdKUuWFw7RoBQWn5Y5CqDTo4PpZHdc6B3CVlShd7RSUqsRW+cQYGLE1pk1+PzsLBvD1vaT9bXvYlyUmRq2vlvb3KyxpuS3r9kr5iMdFTQZ4jn7fu9YrcVJ4Myv6G+ZHkT/Wb6gf37N6O8gwTSpdO0VN6q9ohlUFHNewzCtjjrRGeApDhudvpDTeQFHA8cbKIQHRuRhQodldIEbkDpfYCdxY/82PYWKkg4AcD1DNCp07ubsKpo7VEfFywxyrPkK2D0kQ4uqsuqGzjd0kw8z7+i2zdSROa7TsaSVmf0jeOKR8F6Rm3moFcONR61LNJfJA6cbojDMXnnjPIDRcmUCpAGvvkkKVBcWGhn5PAiayX+iv49CEB24b9DGvWNRRUHXFV1RhstdqBBKmTiq78T3JXQEBKM34+L72sG9twZAPNAfaBwwZaO20hvJVjr4fACUpFrwoOkwddwcIpIpkxDTcLQh1LYmWCk/RxyAWfQEj1qHOzhHT46x+U3xW0AS1fvzh4k4qJLvDt8HDkbZabtRkyc2WHzPdyBYqcOuDVlLOBNF1h1bu2XYc8cyZ5m4xFhRYV0CL20uXLG5dGB99WNzd1aGKHcyeVAgieKZY4KkWCYRv2UeSspRjEgeuEanHHH348nqOuPQTiWjm4ZeAZOGJC6amihHWgEb5zsQz33lVpQPKzSikSUcZ3XOKumH0fdMpSlXYsRJj3THGXTrfa9PCYbVVaH6kuwRGWxFe9V3abHZiSImjC+VM9cAVsUW9fVOp4GRBTqBvX0iu6Rqx2oFrkUW3/Rml85XKszrL3fEQGoZ9L5/aLm76lCkL/GklwUoa2ebV07hU6UfsT7pULXX1M3GW3tH2FrbHhpo6W3HpS4Sx9hGmit6FHOCy+HANxThjrinbO7LTBl9L1mFnIF6ZpOFqXRRLLDihC29qRSnaKj6ZhpbQkN1qtVNXgpsdeFUBl4mzdpqQuYtQbfww9df5wbjQj9sNBflS/8uLXQxxfU22fnqc3OdixPGhEAc0ZaSYsd5Ffiip88DYa/axarO6VrYtAagFU2ncOw1A5saUy9+sGrhsacGaatccI7MNRRAR3BDxTvKcvQFp1otyEuRtFYbFbfE36k6pJIzexaMk1qD2G5IrVHNUCUCJ2XOsvfUDrz+oFWrO8oJqFfPVNZGOZOCwDyl2EyNCefKFO1XJKYVKMwIKcIa4mjNcaLYI/O3bmw33YsSTHUK0YLC6+CYNsqf8VHpZ+Xm1AEagVctq9xP42ax7r1F4GZu6z1QCnUFX29EGX4nfkr4PEgXXk/Q10WwPNZNUY7/h+feGNfZfkZZyDtAgcl/J8ONaQjjNTow5jV1k3mg7GIz1xp2PkgWecnwQGsTYkWCY0msle6uJblDCC9kAMmtm4hOMNxHFbMYSiPu+yo4aNidxgruMS5ld5+Cw4xhHqLVFi1FcYTQa3LBs1N8d/8rk6xM0PHNk87PXMPaV6OGNR5j9vQswadsBpV90ibwXD2NHMRzward+6s2o8ljXAsqE2VC0tCUV1Z1aFSrxy/vLs9FYp/ytKcCA/YjjSbdkXlj1stybGx9ocWCUzRwallChY5ddMGwGBFwlxlEsHwuVBr4M8iGqcELlZI3+iedhBpDhb5Vnbn6zawBNn+dT/vVh/bbt6i+iWCy1pwBkhabItqByiIJjKcMnAE94rpTKVQJgBmJirWgFkc3UL0Dgs3gOk9kZ3XzAIeCD3BgU1Uz+o15OFyE0syVSQwdyqgnEkMzTMIsgS+Rip5MZnAzrVGkHgqnYWTaZCKf/IB3I/6LlGxuJLaNHXeM/Dg72lpHCk2w/NA3pEIPMRFvJGxievSec4koPmMF4Oitil9CINEjB5iq25M3KwvruNbEW5xWN3WUh7bIvhd9kFxPOjXFXR/XEQCv9448nbnzAlU7M9mNVhNbwkzBzMKgJuPCs/dNWv7NW6gTOI2+J7Bl04bOX4aG75RPMo+QrWpVrHa1OvyjpEncB86Wuzm8LLjQyWAXTzy9ncRkTmmaGcxBpTkB/C7HHyLj1et9ShIBCC7sJj/TgTw7xgKLFyHDGXbTuol/Y101VgFemxNQ3TrUHcvq6SCuVkuCFDnrs+K5jg+VTMfv9GJIQbxNJ0XDYD0lrp1jmHi/87acO8Rmd3JVbysnRIafrpXcD2XZU/xZSRxgBFkR9z7QLpMoZPwoCN2yQ5Snt0jVSnSwcYjVMm+ZB3vHGqBnKW4B3V4ghySdSekjw8KBhn1MKXkt1mh2mvuoWIxxsGSL02IYVkK6u45v3MsigXkP+A4JwXa2Q+kLTljegM1OTmqXtI8R73WoYJFlgaO2L+eCBbY6KZ2PDunzebOljDweEcZadSovKFGAEjvct0PqY9sKrCTEKnVXFBlMBrjbT5IET0f2pRvbwSQCzUsTCcvhqeJLOjrS98DiyPJBujKJa0RZ2pm8kYdpSEFH31/KoEvSiXQOThEslMVqd7zeufVQmy9uZ//ovWj2dP72uAivTx6Okshf2HrRCSWqKxqDAGfnWZ4PwCp2WDJxtuDblptL/hby3l2Z0BsdviNpVfAEndK4uceV2fPV2T0Fdk+FXaw07Y1Pt6GoKu4bUIfnlcFBSQVDTiMp2apqRW5MxOgr8ixaabXh+UYadNza66oj44XiR0HKj8xpcmkcsj9BORDDUM3zieygDJaONUfvt+Rp3EUdejZfQZu0LFGXHdV4R+9VoUAICbWQmcA2RDWIUzBnBsImPPuDLHePexzh/uA7uDPryJMCsGWxui1BC+rK71687RC/3XIwzEnBAKhGgv3CgfzJ2r1t4EjQUuyuk5tTrlNf7eLDdqUAtcMgS46rAV4VcbcIloX/fWKpEUisscqe19IAS5hfhh3tZb8malVC+OCWJPuuMSKUfgrIwBuPWrXgQBA/WoNxcopVd+/VL3S6K6geGNarPQZCSCcizdYnnoipeiB/bYmQrNsrlAFS2bz19FUcwGOwK4p6QvGNAeJaRjrvMe0ixiGCgXRsggCpY7g74M411ALwXQGL1fQdCmfFx4OLwxooV4d2/bJ/w/8cPh3eVDYc3Hc7+uu5X+LV5haT8QGB+hD/eH6q8kYzjbxZ//0IOaoUEprKpjen4i3/7PTBgwf3613KSgXPQyEYM4W3jkIlzBKfbkP9qyMpM/Hp3yQYXSByJCnS7ASh/ScGzyIYNSnxhe1Ez3gqf34h7SDzieTAWR6cj7QPoTlRWAk0+AayOWApsIlF7SO9ZajxgcD5oMh0FwKrraJ5E84QZg98GsWW+R0+HRqwbi9adSXc6iR8XOKAiEFOUBFyWQS6AUtSPxxG3LTas9cGWkPM7S0QOujOVnf3fl0N/VvGYUKddY69dt5YgOoDw7t4/AVA0JuoFm1Sr4eSncoHl2OfeFwNwcVX3HwYQXp44pr90NFAKV8fUOgerG1sgnpsvYBz1dqLJxpre9X8zP/nFNhJikDLNHtorFHyhGAqkYManY7rYJCqCFyq4jIo5VGzNwCGaOhlzhMRNbj+BBwZ6ltYwfWsUZE6cXrlVVRJmw9LdqRRX5P8DNg3g2fKrzYPC5fePHf8jKZa2V/1odJ8YsPZ4K1AQYqD/hEqYEpikH7wNzXBcjOgMLTB0FeB73vpO9/bLlF4bdsQtiF6rD0Rf5Hi9VMz5TWMoM0XlFfqqKMzQPhPGzRvVR2ni7mJtIHCWBWfal0XP0htn7zSix+0Wux6q/7ih9IATU6lLcBpaGtI6KE/DDKDPaY46kJUEVvDprD2v/hisPLwvmn8iNMmwOscWVgC7hShxRIq8osda/h5akW2IVBXu11MA7ivoyrrEHfSaJXlo0hPBfJJlXGmzpMtxT1gcBRveHNbBKPikUgYbjYjsAL4bEoMRPTS0g3y5nQCG7MIPmrJsyBVqUkN2iMx7VkCL6Hq9mkWt+2jOYl6yvaWSjTC1kLUcxLR7gkI+1U/mq92sO6gG8HKblNkEwKBLHQ8oEubnFab8eUyYsgWiOVAm4+fcgdfm9FnHtHYZiEiAJutFF0gHk0dHC7UERkwz0KJzNzN9GWlZpPgqaqv4qctMJ2G99LGHFqvfIUSNScBS2CV9AmvRIyPFYOGkVGrCbgAOxJSTEnYFRdY1tZmpPBruOEWxUGAkHYXP+jVJBeQ9MHR60rVyQdSeuKHizNlxXsak0Re04GMsyOQBBGv7zx9KqOyNGINytXDPeSWk0ut072YTwtSbKdEwvrwhhxcB/sTODZRgeytofAXX/SODjj3LofgKiUrni6DlKpgTn45DecnIzKIKpM3loVkaGFxq0302FEdrC6H8CHR68sqrPTLNE4h8DmSOzEEClcgChrwHLSN8deoJkfeVk2OWb6qppM2gqzeSetuaiVErRUFseB5Sz9KfDaw8OQX7qIGml90T520L6bFCjocr5MtJj/VgR8J6r/4QTpGxnmfpnCY0Bz40ddAuGkw7ca/wHVEQIa8Z8zxYiDlJZRbD9NQuRwUoTWqRQeq7hL6Tbmq0MmSyyn4OpVJ0XY9i41GvAMn33dDCrKQqnvuZDNVyVCRWwDhXWfirbuvTophKoB1fmWKzoq2BxluvDUbSADVmRc3oT42gPX7woXqVZTUzcl6W2aTEq/Mud+Jg1tPzZ6DO49QRQE4ALM4nHo81EGXfSU7jjWWGzxow6QfSltD4g7rHc6QzWmMSZhB/VPoyPL/nyKZgmXKW9/eRjD/1ou/rz3ZWLu7Sb/fxe0na4+2Hqw/QX4mfQv1CQv/1+O7pZzAh4keEdu4fMASxHvFNXO6j3RW+c3TjfsQ4SxP2/7u3t8nx/uG5I/oC0qjBUiTcAd48ukFEs3hGVMdqRA3m23SfV+TpxG7/fdNPIPnNSVq8G0EX18HyySebILnHguQmiyFMoiNQRa92wtfETOxI+9BR4aJCpt6ezp9SCeQNVZKP3nA5+D0IrrEf13nTkU/6T0mLg/JoY4vJNb4KjyBDTfyShwWlCFWz1xAdOGjBCyqTQEpCfoYV1yovyPc+z0Q45T0Tdll+mcIJu5fDoPNb2cpprPpE5FEvvystfTrDNKi/Nx3k/d392QVzaHAiUsdeMoIIHYpLqhP8MrscHIE+fDk/n6xoQ+RhI3MC+biuz3xGqa+EVo0x5ld8HoMTdmwH4tmbSr9gDlIMOyksh84dQ7WIWjBUK+IBCuxIzQwitChvgfb7PXWo7Xvt759vA2EO0kck326C3boIBtCydORhh6OANihC/Y5fpq+uLOLtIwimBssSAr4GJm6gFuCSaEwA/BMKFE5csOpxhGXuhV3W8ph8mQ2Mc1WiGB772DMMK0lZwhPXMjVmf35CWpRJFaoZD2CBbQGxPtSHTIwnDXtzmBnYUl3v4Nr4iZNC0NHlYIJz/CLClwT0+nwCBDPwIo+B69KBGVkes+CoR39IucN59uQsiOzM/sFVICeMFCPSXCwMlgtVdJuaws7XhJQDex2/XtYInA72tLSoqw1zLbYGf5INAIApMjpMHTtmivpbKRhFCQCJMiFwyOt/ahpHZCXdC8mLIQFg5dp3dkSg6sfhwUxE71kD6gI/TXpRQvSDxsbQ3G+SMC1gQF+u3fEYzVmKdC0/oNDp9sR24Cfr72DVm5pRmSAUwhSKCbdk/RMNoDeB1KoW0be9MfEsWiyFY6szi4dlBxZVmKTmJZIF9xt2alSh3tnng52SfJ0VOz2mDIxjKuTgaW87q5GyrwCDltTr7x8/y0OeexcqaXzrQdpls/B3XC/WqIb/kX9Qqli51DCPu4YIr2Uz0Oqa1C2mma52xRwbv66D4j8xlU+nHpX6Ps3mm+qfHdHBfrHr/lXbcPf0+EaqBKpS90PmLI37/r3zhaFLSGhbK8PplQE8+mqnbGwyaX2mNEibwOfYc2vdJWTK02VXcL5jU8QXyNzHNPQgA1YP5yevhG3b2mvv4O9C5oxx5N/yX8QqTlkbOAwAmePtUqd+BK9B0NEid0tHQix0eCI9LvySOZ0fi6aIyiWCpzb00f3NtdANe4r1fqTZmYm5WquFvkqkPdAvITPyeFyJQ1QQqkfpNULgrqhtAuS9grwxVOZAiQOWDzAT4cUFuVZrapmrko7AvDakSwY2a+FS0PhUTZXl0yplguiFtTbA1mocfW7ah43q8jMEyGvCLfYffv1bPmNcETfgJuCDYwSA4opE2DqW1xYQeUtLgB6c6hL+5w7pM2lE+72moyNXk1aS47RaZMtpIGWBEdFF6fsLpVxbh2oWXEI3iKMUM00YWusy3/eLeGZoUo2QdlNBG6akiVhwJN+LPELHNLcOajOxFatB2hI4oqOskm3dVOLJpZAJdolr6OdPk3yEM53B4Zh/kgajmB/9lgURSEBVb0ra6Kyv6YDHcAJELMjmI2WJtTyDhoFk3W1PrNmTQOj6S9A7UNi7/hmkLTPKgCaPnp2W7vsGWykezlZJFOujnYp9Aa6MXS+whaHBBrigI9qSv4W67NdyN5PEHxvpWZp1A8CsdCPwukfRInYxuH15nuSv2vUh6/V2gk5eS5XSBCu8+EP0CfeuDI2uV5t5Z+Xrg2SlMn1Fb73McVMiPNT2Jgaa5hkbX8mqZHU3Bv6nCbXEg+J/7k24Fkj+eh5XaFYf8qbWSYwJY+zcdTcUmnSdC7LM0J8ld6WlnJWTd0wltaqmY+Sz7JVPTdUwJJb1qutS0osZ+cggbbmSNUulOSUrWpBwTcyHRYBs2hxKwny9/pGAyg1GhX6t+KGNYeUlyx42jf5Zj7pt83ixYexkMOuGj+imLg1QlAeRvSmd6B7VUFq+tGgF1WDEY0seNMZvvU0AKZWrUw2lraa5KDdtLpcram9qnRF+5CDBOuzNM7RpbP5mMuOqfJ+uWhVR2FW/nRG/vLssjJEIq2ObLHkEfjLYXIJPm1RVgzW4dagsOJyJHSWMQTVeaN83Uly0e+zNjjSj5FuD+ej0+22oX8c7L8cfMeHXvju2va9b19srj96uP1twY0ZZtoW96FiRSCPpwr6gn7WAmi/NGNNdFiTZ+rU1TjijGa5wqEqfl4DnadaG8gQxp5oTmO2BK+IYVNqViiV6lGR8gWBKU0KQNDgnbl/qJFAFeZDPvFHPjJ3c1RDUVOwErgO1sjNlaP9oz3xRtPe0O2k9ePiwlkI5MN/7B8BiXxYBpvQikigGrxmsEcuy5L1iOAVYWLTyqbEp4dHOOR6qzYN6e4L3R7vCQFkUkfmD+30sAyukFT1OwuAsjrVgz0h2ZCxJbzj1LiuH8IZTcJcT09ef03NWetpSNEbW4VVf4JDAOr49DP87QETBEfGw+oMKS3LBytHNcWgYcTrc8Xokwx57nCmnKc8qyxCKbKIS2CRpsfisjgXzFwUguM0dkjc5tHYIVDVgF75Bh1iZL0exbMqdHkuWaY3oiQg67oc7+4zN98uTDKCHREQOxgIlb2PkLMGmon9GGNYv5Qfo25k0T3HaghxHnK1CnAGvmEqbtl4ef9g+RqAK59cOkJCt6Eel94CbeGjVOArCUtmqVKeqi94q56CPP5aosBUQzXw+iUXgr3PHpV9ljOLh6TicVjYl5L1fRA0YovYDo6PBQg79rMyM1WtJSqMEHKiIAhMLRbJRR0+/T0uw2zLLkUCzZrurMDHDf9j7YqFua00rL3UQv6FhM/dmkK84m15ZchBdH+AsVSMozE4pZiu05JDRHh1vI8MZD34znNFst+aAxEtyVnEV6M6f41HtPf23ZDqnnsBww7I4e0xrl0SIbCHI6BgHvhlPim7pB0x7r0NwhuAciJL+u5XbfbjEkzDmLzF35cn7/6x/A6lCXnw6hc6pgD4IH9XYQ2aSL147MP28YV1cNJCCQrqZUM3osNQi+BmPhOGfxVwVTvpouwK+RcvZmgcEqVkxgcuEJzeKzZl68/dZilQoyLcrSRKUN/dMeBZMRgHwga5tU1FAFz4OruaBquZQX3oCX+sBZGbc5Mmw9xuswppgTbLBr+VENFSn+aKKj71i+uPHsPXH0zEZ4o1ziqREtWknOlpe5XRHHiOcHrLGd4nGH+yRMRP4cJhGWg4uymhtkY+qPGxYYkTPZaMj7HH2sMopg75fXAxJKdebzpGfN/t0es9waVorLju8vC5XQsxkQONkBmbTJ0Syzf5SkaDHsXjx92mO05lCcEhu4mJgwxV5+ZK5v5ipi0wGJkeEF7EvUgJohrQnc5leSuw3iWWTGFNKiJTnfQWR7InOXjigoHkIItfUH44U4YDVUG1JY4DPSDbbqoOfjiZldQz4nklq1S8IKtzle2grjvfmTPfwKpLjm0PxANjTUZQW64K/eL6lalREobkVMrIe9H2HtDper3kEFdxhQKfEucibhAL/wsQaY7FECe1C+xiIc5jmA1jIGOAkO4qVOMVS1zsDOmtVUU4Ik5OO4W92+l6vJ7UEebVMdcKnj8WdJTyYhvYRpivjE7nEaji7EIxoltz7v4QC3zopFh74irxnhdw8N5TOyjVPmZ09MCkzbVtycArKpWFG7duFaMpgn2KWgU1YZXxjXjhJVuykbnybif5/kknA3gkfP3mFMZbKesZf1k1WGh+RMRtVQHzr3G8bTfeF3300OXjVJFbDZx8dXnp2e4XzFslyOgyqXdWdmCTxkzcYtBp9XyQL2FcVoNQnD70Ut8WN5EyieMKSf63DNNoiBPbQkgfLEprD21Rgpm4FAHGoDhVDlFXWeHToxEvtyaNwdAdsahSsdq3+Q8cFMPt/4dMi6PWZncTq1YJtxhh9mlqC5U4dMxftFOMfm+MTGp0dlcPcNfyP/pvnp3ylzp8kKliNdxsyQZqFhb3FgkoNwV85h187phq+nRsjkHH3L4oI2/8g+7uvZoAVQ9V2wUDVylIJQ9ovUa2p+qMJnc0ke8EL5rZmcHEZsvvoAakRJaM0poFmQEuApaMK3jhElwctn6BqPHWvFsvMdtTsOnXIbbeB2V3MI1d9kNw/X0YGb02QdpeIb/0xBMZ/ez+jXTDk+rB4SNctn5l9uvqZRo9B8UOVXtBSz89cg4h6nbaGvoQat3uWNAxnuNHWeiFxeQ9CGXv/mvGKSJzN+bfiyFo1iOWF/5r+tL98730In2QB0acz9875zyvnUOa3UKs2gKTPJKpjpyWs5W06fYD9Ror2md72GYDriFsaV1TZBa9iwcDPnz0TKmPgH//LURTMVfifn0b97DlW6+baBdEiwypOboFf012yB2+IpPeeneIQLWPXDKqBqne0CElJt03EEsCb96Fn9kAz4DuO9ui2GqZS4zeHDVS5v3WLxpZI7NF6ieDBH99Qk0r1PCQMs0tQWIUfoR1ji5peJxGEieweoqibt7JpR2nBPJmznrytPfAvBRvz5meAEU3WNdg027m3MHdosOG9r3HkAoYm46j0DFQkIPRzlvD2lMbS0A3FBNncl7+JzZ7cMl1Uu8b9rxOxNE4bdcTpTS4MuhfBEOTb30+fLLQt9KqCABwbAYFUV+S11ySsgTmj+n4VbLDdLw8Vi4HJKFbyMJgUk1oPi9UcfFzGQcpLgDKUnT32A0aQaF8gBGJm0DdRRyqZrhJsY24jMSbKl0E8rn5lNHFCrKYRFOe4tIgXDvz1Z/QoRBW731G2AO7Q/VFC8hp4m5lPfGt8vSZu0hs65z1CAmbZIjn8VRmMsLoqxQvQKklpIpmwJs8EnPQ0GvPyMoIt62EJhOXmPFZ1AnBU6x6UQXS6vo1FEbP5b7nb8M0Sgxx0/z28Slj9TAFxedCUMdHO7Q/+w5Xu8y0JELWmy53CbMS3LBYhOhYuQj6FkYVBkFHo9oXzRYM2f255cVBGLO9s2RR9tcdtIaztqsOD4zfUmyz0tv6Idxduz4i5708M1MxYHlHmXIeJU0NbjGO8glDQuo6lKa6t04nya3fcKYyaWPZo35tZa6KrvCPF0q84lxsxGboNdROCeB4TS3em5cRRqCJnS4aWQ9MlkAV5n8BoaHcVEM9jeufvIHnTGJYO8du7GaMMvkgyKddzujEW8KT/nJ+bzFzzDJ/OdUAoSUV3bhXriayw3NR63av9yrNEprHol/ERc8GQNbfIn5sw4Ge2wPtgSVWzP6VyattsDnzrhyJ7zkP8xNP0nAfBeDYqof0nX3OmFc7Rx76qv7zalYeOUsWeFsB9MYCvZsjWjSdxQncKio4L2y66c+wE+OuL51YVpXfzhGl3IQcdoKx5vB6PsLE7MVLalecRmrosEPWYveMZySvKTSknEJM90F3w1ljOTBoZXESgVOriDnZYSzll01RDMpu5DbnoNspNv6H/gm7xSc4VNniXYA7aqPodAUG7La76Nad42pKG6MBxbbrYBxmlI2AXcmtpthiBYpaohqVo7Io+CHYwNm73DvZme7+feJD9FWzQzCYqMA+FqW+7OG0Y722zp49Dw891LJ2ggVCCC5digYA4YEfbwxL0oVtfGRwlgZmFelVKcvrqhQ1OhSw0Lo5MubYP+T2k2BXbDNuGvxnG8d555jg1KUc2gZaDaXgfjV7UTJ6DNmdFoJJRLwOEpNpVCSmuGRANuWOqI51oBJ9UKMgYM7f2HrsbjsDj+wRx0E95jYAL2gt6d/ea/lDe26uu+y9SZgyAvldMZ5MXrTLRP4q83aH6k+vkkF0Np3q9F216HyYgz30I1pMJBrBVCiuTWyfuw/4mAqcbOuyyRpBDc59fl8g0oIRAgCJQPcyHVpHTIYZ5nVccJRHUh7xfUG0253zxXhG3p/1Xbb4MvAZoxHTF7SlxrSGFRUeLIf6MdDMB3jZPedDP5yfEhV4kog7seaUYj2GvEaZG13KICEXP9gs/MwjhwtZH0ja/0VoLD3iXLudJcSfEcCKsGgUv8QgdbosiJrZW/9GMa90wFQhAapMq6E1bYk0/vKnFWlJsgAbKKb2DPCDCqa+IviTL0/hDSmekZMQKE19L4fpgnkJC/D0OW2we1iWGHlWs/7yzfxg9Ei+Et21aoeRaBJjNhqK5qHnT0NAmsab+8QGFbMdibHwcx4bRSEZ3nWWTaKeg7mOBfMRbWpOpS4sT5SnRg35IzmUBPumZkr6F6HfzAsgFwm6B4bkrxpuoBtoyfCFqms4rxlMaKtq6WmEEurbsT3x0EcMpiKWzyd9XVNZUEPAAh4VLpKXqSZwcLpvj5KRLKLM+HtVVZSl75pUeJ/XO36u9cT82+fSuD5JqytvSVOVs1BgB0G+5J0wp2nMNJJwFdK3uE2ipoioNHFKtJeSNr2CV8BBAnRDDref0B7dyX5D80dmkm53gERp1AmFv4NCidRsKlN1HSH39PJ9HcOZPTQ3JsM1a1UuXDRuszMVLT1a0gtlzZci5jdwTx2jsFx7owxV1eM9MK+VCz4QQqVXwcZDg3F/JQ8nPxMiwYxxZOglM4Nwl98uDRjP6S3f0WPjetHsE9XhsNvQsOLH0nDrVUGYtlRB6RtAws07hVxMxU5RNrsKU8Cgej/rWSnPWv/EXnH7Zby3IeJW62DUu7kaXUQF1EoGy+DD1fUgsmvrjFyX59U5hHzjA/3k+fWSQ3i1rjjfw1gTuV2zZp4lts8lkWlyRynlyN3pwRwCm118idYfrD3d3H6x/eP3BAFb/WnpJSb4+P3HyREiUezue7Y6Re6vk2WNvrn48afw8tnq78twxEXN0+P3F1cDi69cAM7Ct5Y/7jdJR0p3L2DpJU0+Jh8Cygb5exNKYxxuSTPHBCOLItZoVRJH+pwP4jBWIFWdCGCfvo/i22N1fWSwAlh15tC1PklqXUzmp6ohLR1JjVFarnWbjOX9D2GfZRqw1b8XoPIm46a6nkeUKk3368mIWIiNMfTDPcctNZSCUSaLfvBmxxiG+HF9po0XkVxchmKnqfZMxyYY04jv/VWQ7HlhsUuyJy1jpm60FvJCBvsZyaKjPRaAqWsH+9CA7dItPmVMmJ9eZTTRQqxd1sETtczNjpozsuQ6NWXkNu5m7lf1xca1wLB55woG3ti+9tURf3aKtOSyCEFfkmZX3H6wCjjQIGmYmeJ4Y9D3uyuOaw8C11uFjddrLyHdlJSrfzB1dy/FiZ9cn4YYknLBiHybGlYdGiSN/uPfDv+2936wxsZYxPzgvWiXyrNYB0QBXXa4Phpk3Gh3w5y9Nicr0pkbUMhKSjGS851XtqvNPyT9Hh7dXtGEWzuYivPUUMCOc66jXtqeZhm9RilkWK4K5UpyxR/DHpxxCs9KDSw3xvBsJ7Kox3Kv5OBTRKSc49ig/zu5f+X6FDqnqXwndHTD//xQ/PXo5PZeKF4Xl3BkM33OkRL2KCSp8yMzfpjsnI2fqbK6PivNTh8BWbQV4qyPUohyu0sUZHPTh29q3l3ZJzH/NwdcPg1aqm4kBDHua6W+bEUJTRgtub5QrlQZNFbVK/FfP2m5qnmJtdvVJcAeXfdsccUEpDFUBcRY4ET4k0yLsEN6BucpR2Qzd3UjHkWQGVxt/vw+xeameaaz4rnUKcbrnqUXiS5/osztkPPoyNWpIGArJn8+nRaFWY/cdnSboaYKYnpifdRd0LACg93Wppka0IzWgfsCEhMCcPDvjQTd4bPneQNd0qqzKN9kybmf8zCnJ2tSJsZ8mBcKZ5puq6AR7CHhW36GsLo6WIWwr3FgYRS9/F+ijPSqyOUKuQ2pAjmtjiTfuHtl1HijPkHb6Ph1dPUiu0TIKLNN7c/GYbVTmG6AKwennnpqvNoiNZ2Wqo9qzc9H457hGFFo6G9YFxvrbnLZ8SyxcbBz3U5nGUOLkOgpqPxcYfzfq/hBNylpp2SGUd/Js7RgVUiY0x+NB1ercFnLTi9AtV0V9vO96TFlzIVL5e2lcyvdG5WeHFi5ZrK7OZU93Cnqzh6zMoiBRLfZcJepnHSJmGSiIrrk7LltNTlq1htXvKSGo/25oxkExvBvFgkgwQCyerrHFEUk1AzFfvERLcq6NMioXeiFJZS1GoYklKHqdL9CaSXZAw9Jo6gtvl3aBX2F1ZCWFF6wT03CnSUK4NaLQBxem5paaiRKOf1YspZCGK4yt7zowymXJc/esCoAB7WWEfAQkjgnMaI1W6hM0hzWTjq57PUydKNIgJ/fnVJ36op5MEiWmD800fIpRzCRjmEIlZp4dHef2Uu+dKUaWS0J9nCyDOPu9LfO7lJr5GwTZ/zxKWSNAMqpu7X10RCEDR8kjgj2ZNEGv4Jcvnss4lax/LaYaQFq1TKpQ18uqHMDFZOYPalBEJSMxVVMC/l7sV2LPa/Cj5UVlyq17VxPMU7D1N1RZ13w8VbouVG0soa1moN8P+C2oh2dCz+OMW4lL5fLRohzZT3yJXUylYghzo9b480ht0EWdpKYr7D54OX5Go3G4dZUKZnvhVhr/dDRNKb1cBnByr7SU5Zdge6+zwNEPxgfU2TP61VNDWHhxAtxyjFYTqDGXfpsdT7DSzc6/2UQkmAnUK3N2RbuCLuirBcGGIFjKlOQUFWcUQvMdVQXCbZlw1GXuIiY1Dkb1Eqo70hag653pDkdcjKjR1/seDKmiAwwD8ulMfX385qcDSGgXINZ3HUTW8ySs8LD/PrQYA0y9NcLpA1qxpwGecPQBRqBI0RPNCsyWLFB5Q2MSgLVSQKVO5v18yPJDdWkoh8hZ2epR5ulGV5WukzxedSceRIaetyfrY3wa9guzIHmZK7SJa9GzTBbKazzEgG0u57f6gsyHGP2CtHcNYVKB97IY0LU8EeqOao9lfzueqNDoqr9ylVU2+G4FvbqZUd3URd3KiL7tfcUKcopDJzY6PZhwdsUXu6ZGoT4wqfvQBerasRwXv0pzpO9eF6UUkyHQTa+5YFPD9cpI1ofYnrBZO0fy2T8HfiB6F1b+qjQXSMJCrU18IaGllOIUcQLsgtcirgmYgzCp/VMkNcd/TNzVssrotuqMpi5sKWygkNlI+blVnrqVvSkIQgBG1ou5ZSz7LIps1YwDWPmJad6nJGhDbxRf3B1VvCllzdVSZS5sPj2VYlvFqZN/9C8R0KWrctkPOQVOhrRw11dlcYW9qHrU1bKtmua1Qx7/lDke0cbr7NwhFRFR+BXuDl0y8RsJ8Whz7ZnlnxsW9XdNHq34S6SCzZMYg0p2eLLOyt5So0N1O9C5kjTQmHt2vLU39bh6FpAP2l905oKElXNphjx3228cqnXmgS1bmmCIywjm0BNxLqWF17qL9Ds/nzoTMS+Vvmz7HGqnIIS3F48fv0Em8xLkXooiVJ6nvzUdbGTDXpwtBRkOB6ZwQFdlwdwGEVIvcBY4c2rt+Jj6o8akSwkvATvW9tkUL4Whyp+g1ZmXsmgYBIiRfmLwC3iOq45V8GvML6J1DFmw+jPhCjvIoHcEfTg5zUlZI3dq9v8bwjX5Q7H4RyUcjDx4qgjF8ggd6SOlZeK/sLEhDSgWYxM7Yj3AVsZOBFfvxxsFs3UssfFnzVtF9meTDGKiUD2YN0ZnjF5Sf31Z+TRalZRiVaXnyHTZgWRtlyb7rA6uCDf7cuO6KWiPGojqYfGBRZS5XiN1FGfkM8I05FKoqKoMgHJanhet50mCidaZDQJovT5bPedalJUT27N2s3PqzowfN+CY2QN0z8JkFH7Qr0igxVFj1g/4/C6rmO6wHNWsmN5gSK8/0E0D6lNEe4Sx5Ng3ACMyex0VpY7fFfC9BWg3BrwFZZ6dKFxYiI2SdLFuywztjdHTElzB0TTz+4UdKKkE3ejDPu58XpdhtiitXdyqGo2BslTCnnAjXyQ6fFXX/LLZhl1BurlAvviC+2gn4T0WbIqD5DhqxqxtTvPkTEhIDAeNrqwTCQ825xcPG3biPdegqAfzZiSjT+BfTnHGU+H2le1nvG0dEY45m6/OL3Yf1yqk+nREXopARX4R0JPdROej2ioVumdprPDLUqTtvZz7GjrUSU9d7G+l6ehUstGAjbYmR799K3a6J0iZmqR++UwexWmcouH4mxLZRAj+4bJgUky+apoZ0Nkg/xwBJGB90QEOzGvo4N9eFurc59AgLXydd+RwSVqJeF39PNYuxwl1n2n5jtOTjIpN2aewaEr61ngfY1EnJOViB7EUjx5lw4F6lOJT9tNq7bkYE7DUW+uUGdxVUkyftUgZK0B1D5SS9W2tJljPmteKrLI5/gfVnvqWDNm4O3pxvuXVknfYftS9gD/1jtvLI9wTXesG/m5iBznIFsxqqNeHm0CAXYm5nK/4GdbejXIKtzc02cZBnhRjpoGxvlAHHOHY49h/sJ8N2lGzgNmNTQV5HynRXuk4I3aL/HBqU7phuuoXf0n8pw2XKCnNa38yT+bwnSYFvdsBskk/2qSIdxHh28IH51rDkRgU190Q8+BwMc6RDDhkDQxupvUJfSvzJBMTVFLuBjSmRFMCEA+RXysmHgyQ0DE09E7Ih7NLxc/lCSAyLtsKQFf7e0fLOmu1nTMqzbMT3IkGQ0J8bxO86gTvWf/bbMiOFDuMO1MJ3PB1n9vbhBycu3hxj3acfA3NKbsCcIdFm5Y/u1v19fuI5X23R+3BSny2i1QEMml7V1Qv3lBwzYHR93GAsktQS6qVrHyQ53jsIzh2ONQy1X/jqE835Xcl6qJwfX6Z8zh9Zs8QhJq67hAXhyv924OnUE7OP0dqOE/rVCrb7j8GY3NmZEjcJ+4j/nfXcZSB4mCiNDUJAE9XcD4K+mTj9C16+x2/bQkubSBabErtUQ/J7uiOc1Ovld8JG1cArvXPGWNtQjgc6KQlvpCv7Pp36szLQQrUxQn/BAXW2Ytp+YV+jJh3qIKTvCPEb5N9JURc0g7NZEiC1MzMg4sUdyKwQ+YHwUAfIBQ7R9eW0R6h2q/i1u9sYRpf4TzkoroL/h04/Dk2q2760vXbrWAujKbt9vCN66j8PWvcVWUWRXoeakZc3YNrNmtr766cQu8mT1u8s+FrTCsfHN96aZOu/VZIuJHJios8WDC2mEYcK3WJw3e3X/DNm/dRJvXbtzCZH3BlKVhk/d8G3IHprN95ZlNPZiDX0/FkameFdkzguF9V17Jvflqyb6VhdffteY4Fq0vUstXMHoDKWN1dgMZrOQeH00d859zUsd0qvPgTatva/sxAcV0ljV86RXkvb1lcj/H04OPHjkEWjjzvn8EzyupeT4egIE8xbx+ZGDR5Y+aS3D2UbM8INs20jysXPn4295LfLi3DFZM4pyWixMrgIaVFJ8eqlAq6P8aNUAejBkA8BfmVpnS1Z9+eLb6cXEVYhNe66cCjK4ihirEBokbaB+Q9f2LBAMen3xath8pqwLlvhpTLvO0cfh6SqZQXFygu85gOeai9RcPinJ7filbXEcsjoo9STOukVYD1xQ93GxXI13EodI2ule+U4K6dASLcHWU0pqJwye0lBehxIoUU7N1nFoyuhew8+bZoir6nQkyTu681J5PQNRfggosXwMJgGOMNefyDyyCuu5gp2C7XJ7t7+4t21vMqCRL8s60QBi+QX9/d9Ds9NmEDhovXpxM17e+w2Bko/OpICSy4P97d7AO9atKc/2sROq5E1I5GIAM/wupHNwlqRhuPPGDQslo7iqRk4CwFOuMeUm8kppRlA9U48pf1jYoasJOZxsEDju7VmI7z68TuGOorQQ21ZAmOkNhupYqWE12pSCaWJjPJZyxYPMkgdMzVnkNLITigzD3EaJIyPE4mUCqHgHvU9OQfr0yPWRjesKzx1e80cCL2oI2PQqZH6TTnu+6zI/ode3zVHDwQm6v0iu58a1b0h3RP9injrFZStuOqF8DtJKiKTiVY5Wx5POl1Ef5CLl3pEzmx6wiSwWCcis4jO+2SKIY+h3ZETMXz8lnYw+17aBc4Q0uD3euPi8Tht99PEvELep2/BIA9TDrVMZV/kwmRPeDiK4GP//ZcI7+evGD8TVaTyXmO//x578uXnpOao4dDSUIbF3Kgv/8H/+HzmP2CJ2dHN8jls7J0tXLn775+fKnPzuK0l9FWRe3uG8TdRqwYaYgkrJZ1FSEewZGutDdwfvYnCDEjNzV704PTva5vMXxwR9oztSQeaZ50VIs0lDYtsAvcKqgh9GouY2SPluogpUi4K/+CkRLPsQbrSC88JoIcGg/u1lg5IIcdsTVdum8vqJpxPyevCBu/1+mvBW+f7y1DQX0/5zCx5BJoLRV3D50u2u0lyECBDNUhRHtxQruh6XFjUOQFzCgzRxC3sUDNMTOZJ5X89Pk4sORaZtyTEGJF7XYBlRXBI4TdkNnaRXJNp8eiYMiZnSKIMJD6AbUtZtydVE9U/KGMCwAQ5OF3/b23orPt0QEr8DdpJ1xya67hruldM3t3hrTPDLnZaIfrnOe/ZvefHtNNbOWZ1OkSq/Gaiqcr0RIgoXYuXn1xpcLN6/e/HLhq6vXwBGk5djEt83c4su4FrYYwTFAu3SdE2NN3yHP7JOuU16xikPSvrJr4cdqCwWHr5qGzbR4UGNX0clmL+ZI02HO3xfV1cEUi23DdYcAF4trV1OkqWukZ9OybGSnkEpRiG0pM1c2P1ZtulvS1dmuLSycG5LCkcf/4APkvCl/ILP3/VNugFp/9SrUBhg7q3xgTtlC48aga65F08RDaev5kbUT7yWN/2Nty/psWT5GgrfApC9ZhWkDRgJyzgEpm2mCqtTpl13OFjd3GmUH37PhN7u2rPP69uQN1jidfzgbghUjOrYq6HRv8Py/gQ5MoHYQ+qg0AJovwl8JwVDvAd78ElgFlxijBL4S745EC8lV4iALwkGVshn6oxYQ84NSOxIYwz2QCNyedgkuckwYjdzk8odOIh5JWYrFmFB9LWOElXARmkdU92kRrlMZXX5khUjcCbqJ7XW7tEyjBofRnC00wAuCI6AaPi5gzKXVvQIGJOkmCFFvLbstdwlSyR4lDTG1ThCa4lXQbIBArUuKo7l0s+2pHN4wiffXN9e319FCxSXicyXsaf9nClEXQ+4wv3MD7a+fyuLYbwgIJaNqZS1gYEr8gd0RKZtSYHZ8MKOaia8/TzOBVT+EMCruscMqTefS1qiPe4lsEdKg4Kz5A33sH/xycnJEl8VGvrSyfCvL7kUlU/h4WVTbz8I7nIlzJAE/OegkJsdDL7u29bcXDzaebG2/ePDk8XeeBfy66bbrW8mcdG3vRs2Z1OjD03fQz6Ad0cMUSkv1AHbwVIhLR2WATdJoQIptV+iTaD9MjFBVgj0xbRnroglfCtDHjQ8IeGV7FC0/v/xvNmx4Lts2SeI+ifL/pSH1Hc4OI0cmpzgKkKeAPjAlwAGdL/eokxCSfHT6Er5jNFdARU3yG5nv02OaOyeJ1cYzsh7HB5HFRs6RKQKb9EX4kxZE2RC3GVhlOwcaV+62lAWDGYL3xBdb5En0/M4gExv3gWX4A4xoLX8Z1/+rCQC/QQMG5Y+n05N7MGsBOxXyonj5TZ5rBuJhjpKpKGjkOi+xw3tHQGPw1MUeREqrBMxMtxdu7t3wZ2kM/lDs3VtC3zd2mSfpBNRIHvqfXhKT9vv79cNfQZ6Opwj5RCzS4a8xWEFz8L2p2oA09StrfAM5W0ZQ8wT+rrZtRjQZSUQk0onuOrXMJMYIM757EOwzFUjlLSw7vLEBrnZBWChGTeH/GgeQz2ET6f0GEiTZ6txpnmkq/ny6rY/2l/cUG8Z+Bf3ns52Pz55fNAVomUQsvlNvbkT8WV5xsO5+zrmycvJ7sK46C/4YVkFl2WjquD0gHV4MpHybEKY6IeqYShMMHBTMeelLOHji4KmFU5THROWzGITl+1WzjKdmGGCXVnxCagJhySghFKqSJ80Pj//dbCJchi8Wkg43itLbaQFxywUHZmiLbNFAumz0cNGAa0PN6xyESstqy1QWs+nBr+SWJb9tctim74KygEJXg/UrtIaAgEVbBgzFor78JT0ujqfvJbGkeBUv/TyDyQGdokxldtpjRrAu2T5eJcWHTRYh1DUld2rM3ZZDsl3LzSv7A6p8JJgBg+upevu1uEKXFcFzG7NxCL+cMHjsujp0h98yUc3Ka3cOyR0246Y+jJ4x62BXxb9mMCO1W9EYdkpaVqrXJ9QfSSqG9oOd6S6cRQZK/PJ5uctU9bqTLrILLbVWhgQ5z59iU152e9Dghit7FVKpiLphWgjsAIT6MIXcc7I0KdKSnm1mb4T1fxfeAYZT8HT7wfLXit4AfQOfIOk5Q/LZsOB10QVAfMfVYbxgGGPhjc+tDVcNY5mSMvu1pCcP5xdyFNQQg4kPkW1+dNu5rfPhp1nQ/hA3j49M/80/wIvXTeYHth7deq2qZbETPGHuV07Way6rt9tT0iM6/DAMRHZZGJ58ZRs5u4EWhyCV4ON8ld0qCZ1q8VGL/dchObDQKB225JFt+1TCAkWYKMFa9TTXIc89180o6iCHZ62d7xrzYSnUO6s0mjTdi5wnkXm35zlhefs2QvWORE6VxQr5zws4vvixaVSwXavVAWL13vqT7Y9PHzFN64vtx4RK3Xjw46oa80LGclUb1sGEi6OB/TD421eVY9OIBO1GOdjCxmpIQm3m0+UC8gHE2wopjm1xhPU7AX6v8j2kB2/A0+GSPTre/5WNVCbZcAwDDvmlV5PAQV4y5FyDAvEDX+Y35mj//snj7ccBiaYzbtBCH1tBoJod7U3eLmxvbpFMdccxAwsJexEHwnNj6H05EFmaeXo4+RUtCU6UA6DUFt9A/1ojC0w7k+aUS6d/echbneTStQIo4lA5BgOPJ4RWRgpB2nWoFEZPI4rKEGxwhP7IDJZzCPuUadAWNTCI1BIuWGKr54c6Hel+ngFTeE84Cv1l/oH8yfru772eQNGxbvb86nmC2+4ABjP33A0O/u2FpwI1bWAgWt62+H1ap9QJ6o0EKq9RZ7Ilf0huJJRfipIqqXoKO+UEkMx0zS1SK5PSNQqDyW+zmx2jMR8Xq/Hf945fYqzv2BnRK2QYylDTyhPl1q2kWGoAbneIY3FQ5qfxqwoKUvCXTkSM7Y+U5uV7glOYZMPI0z8iSENS3pxiD99jxjPcFfY+a7lUAcUx7JZer8yAQgt13TdwNcowGDgtYu+6jVhJ6aLApstrhAyYYezZYTWKlClxvVKakR2XwoQ1J3wGOS5B8MRyN196r7z6mjfLa4mzKane/ZM7i5dh0KyNDDoazeHwVt3+bSq7kZuIeLZJNGyg54btVPiPxX+//gAEDxyqrZ9FwpXlU080M6RiflefzZ7NPu789Gxr4bldHPoy+6bm9bIRU8h4o7gfuKgpTkOiwKrbjnYRI3mq+C7nNlsqJe+0xwAS4NjGp7pBptX6YOo/WJVmN3DGtUvijF47FX1atAuyA7HENjFjBzurFjfu454VNdYNZiAXv6XNxz+sg2RsrT/B7avy6Ivv8UuKfRW1XVsbDx9tPHr4Yutv6z+YMuyqJzMXwEuVR6HwUrcI+hzJo6dPNqhNBnNM+B++C6brC5eWLl9R0zXxPPTQ/LsCTGd7ddVjwRUPfzxFfIsdVYm+qX2AIYvdkPAKVCcAHrrfAGcjB1TL+fnj06AZWF0F2ZWNOLhfTJGt/FnK9yVK/RqmnFzqpTgZEf8OpdWPQh7E1TU5B9+BeiO84SAMuyD+bt2gSkgN1n1HHWTmwkEsxmXVVOgzMvT6K+iFuJvQhOTYgdRbRPSgshN24MmmV01eXNiJkk2G0kXUKQqOUnmgXLNoBL0GaAaDq8Xxe47Rw/6Ter55a3TLq+FbkPhkVnrAJQA7oCwJZTPckMz9QmFgAUYMSlbg1KYS1mSHyE3JlAPEvNHxH6pdGY0oL7eWi17BwVHqoO+INuCCgL1Mm6tBKykHPQsMQV1LVaUyeub0I2zUBHY0MFE2E+whIy2xGb/BK1oYxZTOEN2iZWL8nMj+tKwR6UPnhWYhtmG2nz82ObvTV6fmkVS8qNLoo3GxThQdk2RWkn3aK7tT/bbYwSKP+Hv/JghBFrYstX8JpT2YMS89EMo4x4wSFrAYjbCfHsLbWdwSVG+giYWoKXsL13PsKLYDxLz/be9am9o6kuh3/4q7OLXGDyTHTlIVbxJHgGy0FhIlCTsuzIIw4pEgxCKww27y3/ec7p6ZnnvFIy42+eKq3RjdO3fe09PP0+IbSQSSzDiZxlVid0rHMDA8FoYI9RepFGmbm6SootWh5FVklkeouZkaIx3yK5tTzKYLtcHFyx13J3ogmGCiLAMUjKYrC5UslHsAze6M2yMJNdnqS+1hrdMJuG7Qvgc5HNGlI2D06CzC56sqC2jaOzsc3xVPHyeXLXnlc87M2GX+czFGztj+2QSULaWlUQ/DDOebKDB3zixMgm5J+49M/g6lZ7BAidHOLopI3TIDQCosIq/2Ldt2LO/Ef9GqK5pDqInccfZasB3CW1/XhhoZToYXtK2uDKcH5H/tpySXLTXOJNg+OYyLDnkYJzBPCeOYk4Vnm7+9q73bfRgdpZ1R4qNGkEZnDdWNI872ydffQDfu+hg9OtgbvJJOlWz0wg06NyQ1tJSMLKa55yiTyo+oLuhLyRPJ9NffR6bvYbYh6ldxfr6esOfIUAV+dwZdT4Lap7Da5cuuxEyk4/7HzVAZYFeVhMaaldVPpC8767xZ4IMgGPNlYcdG6NRTf5SixT5IDl5PdIy3NFWiJIl0mQS16sC8cFP5mPn4kVG6Eu13lS64mKmSQ4cRNfbGjnfmzGUOEiaeV4T3bInUQ7miB7TderziqETg7D4cnp6dQzmAV1POff1fG8OF/zxe+HZh8+EXJu0FdCRCVuD9u90a3v32zN6GLmQndzra5z0f0FCsbRoPmPZZK1TZN4SxWjqmUCRKGSJibJrNIbgVQR9etYLIPLk4hkz5oI7ADKgyR+DLtBRBm4D4C+2DCbsRSCqLe/AW0DjIBNpUcwTY01tv8RSEnbB6iTC+q39BGQkOvfDnDdOZhCmkhZRpyPM9QtjXrJDhrZb/OzHx0yEV5CO7NtNpD/BHkstWrs/IreX6ERNB6aFpGkf5xVtiAz5NyDyMfq/qm7nNkrIm8ZM+iiDfO0Ms0PcSbSsdEYwsKo/xrzUYpokOqNl2dqQPOkP8Omu8p6UeGwmd2tBHm4xWC3A84EvddfSuFmZ9W9zacwx2Q8/RzsXbNKhqo/FwKB3lrAqOqKCM6uQm2C/Dw+ZYGcsTIa8SMWTHLtMTc8fE1PQMQYaGWP3AvD46Kn0hffSfRuV0VEWHJFlwKBSZ1Rr/AUoJBMvitNsDnho401JlBDcxWOu+evKtUyhpKdEoJcW66WMGZibOjk5o8XllXDaoOAaTHI8wV1Ra8yeQQmj406yuKTWK9YKh/8zQaRUlTRpl+iqjGoOwOMyYxjVdRxojml1QWYxK4IncKVLX1ZToCcFmRFDjY8VyFqKVwJyN3Zpb75B9by4vrDXetruN5TkXzSIBYeirt9BKjcnZOwbZL0pLOInqj6pOj261tKNZin+Ns7JPn+NWUZoC3wO2axQmGTlV5tyQl/DTiW46StTKOnfzrzOvILJq96HqVw7uPhz4eKdK2Ct4xN1DhElChXQw+nWOWc8xBTeIM2z0tzRQTXnFIQ78yRmjucROAF5wDp5U4sgDH35TyT1VUIEU5BCfXBrdkPu3W9DfDQMc7PgjpbD8kfllWW36RwyxigqpXAcQ6E7QOjr6g2vCtRV/ar0gZ9WbJaHgCd7tjHgucToPU6OUNs6Ha0xwCn1rdofWE1g8BfwVQbgj9jyi/LUaGMqEaRIqRcYpZvkcwxoFG+k9qIySAzN8W6BEoQuA5S9TmgsigS+HwvSbFoDptzw7Vp7IbBbLAmnocEMCcYnvg+gJOvl4DcMDgasQ9QMWis772Z6ogn6wLmHpunsC+KETxshgavNl4syDIKaFy2pnprfAdbj4BIRhjRU/BPeiuOiasxJdPJ1lPQNSll7M81PsBAlKCLkwLHSTr6JPMX2qUJmiALl4zayQOR4nY38eV8D5pOsV8fA4o1w94CcFa2RIDS2mXSbt1BgVekfgCoWrFY7pQT7/CZX91qZcYKEOxxgXfJDBZt3WnCuDOGvSDci+AQ80J3ZkE9uGf9oqaBlTy8cAH15MeQbT5NdiXgu+c+Px5FiRqenAqzwZGwkwzDM6qMXRkiUxK4eIJHglzx0GJ6s/4Atf9jCn3x5uLpF9oqIX9thI5tGhile8Ngqe5dJgaH+wuRHFi1+UinQ2l79CKLXyTlTNqoM5QyckXo8QvRZEEcj92egIvKbfmCwngAvSftUhPotRuHTcM93iRVIIPyFRUCIsxSFcM/u4nSU46qsvvwkRUtXFmB14EKf4+ujuGWrd/OwKAEEFYIzCx/UhPHEjqO3UR9N8p6sqrpTyYnY0T1kx5DUF1f0qk1WeJ9Evu8XTeLZ8z7qNKopS0+vOTIHBqqKIqToUwNcgXUAyFAVkr67kqoMfd4oA8UoKhRsL2flSONtsc1mmO3FeMNY4QoDlnU2w1/uGjoAQxeLwy3TLcb/YwTpLwrBEDKW6stbX6rrJ3KjiyNrjKPMWc2esGXKTVKYmly/+GyoCkKqw2DzlEosqHk2+ZnGELAslmVOP2tiGu5I1egZdlJBab7WZYY25dncxAUmm6IqBY9dR2Wg4Yk/KWu+U7lp2sA/wqx7BeNzHu1+Du57N8H+bM/wsmrh9Vh+Z/R2Yl7/5ivdMhlV51Q2hok1+2FLUoCc+3gxpSduNxoPzJMci0W/bgtgq3l05JYfLj0ct/MTQxxv3vBTwqNQz3jYMdJSEVIjMU1nFALeIch/jXPMIPYCgKo0VpIwQHpOwda+KlLRPCGaMr4BjydjDvsRKJuw8TWBouneCqBBdwHJE42RR+uo119qNpaYIX1fdf7PnJou8i81a6uNPCJ5UpeENwyezMbszHWPaqmGkGPF2VRRL6sycwVdc06SWE4bfgnv9zis1XIoY1ADiknwWtMjG4DqVclnKiKjMKVunDJ4OcBYkXRafyh2I4eBXyIiu0QqDsIO8NAxFVdMvN/VPq20z+YqzrTmHw+8S20ZSAInPid/tDtf26kDHm8Y4Boo7M9BRVofx85U9kStUbzT9csokGD/uBGOUVFj5CH40tEPm4GyC5L+6+XcnJTNRNBfAUR0SquZRxzF8Qm1Q0IrEp1Ag8Ll5QIo/7YLUjpfyr3SN7Sc5I0Fo5RbjSqj9ogw6nrVLwv9LM6T9L/vJH07F8VP4IRFs4om1EQ04INyr1LFxUPnnu+LNHxynEmJTqva5lal4Unld89xDThbg2ql/DMA1ibcxedMkKMhrBnyjNWdSnb4Memi3IQInE6MsAoxdHHFrOgBSAy1FFAclazytWlGlGF0xuHzl6ergX3PelcUeyFrH/B6SgRyTxKfR66iSNytwUTunKIdTqrqYAMwgqm26LMOpGNfuPpJmHZN7Wof0wJgpk5u4pYhUzo2iRHn6+olPcj5D8RdTNEH1l+CvwCy17UUU62HTcZYtJrJCFjEQOWj/DskK4lFwanIuZuEtN0o0WcRP9BEsF2IYUEHco8QF/Z8qps1/zALngvIdylKrDlu3s7zWbXUYk24UhPZbX6LXfNnqdsJ7Z9ygYEhFp1g2GA6dvmksLTX7/a1XzbdbrWXR6+R2EF+231zqNQdb6ROyYdYYwjVTwaVG6EQ2rYHwcR7N+zkSwsuSqqT0eBthqWRxngd9BvTOah+MpjyHF2t/qgbDPWeaBPkVlI6ZDjOqMOPNZE2aYtYPdXF96RWoEyYuZN0L0DoBiinppHEdva//PNkJqujmT63B1svG6+bW+hqjldMmlpL/PgeMKfTQofh6pzWgk+cGbWlzrw7FcCb/fSn/Hch/1w5pC0iZMQQwVBgi05u7DXwOvBlUqGCoAB4LUKgERpXWgqQMDDl7tXc0gZpb/oRtBclKtE5E5SF/XgmG3CR/LSNFAAiKK5zN0sXjBfRLu/PAW6OtTtrb4KvN3xcF+qiaWgJhMGEyEInxssdtaEHg5vIaAH7x7J/9bscUZC4Ad6PfHAzg9tTfet3otRjnQv0DP8XC4Cv8F4TPfWBvCRpth7WNPyOScE0GB3BZRDAjutNKn00AHW3FBwTipGWQL0h9GPsOjFQanuAmErPgRaKEh7gVIkHxnedXr8Pe0yqkHMeQQi7kH9qZyBiogyaZRcNvXQb0K36SZ0cF0ztZ9kBQYGC1s5Pzc4h0IYuFMlirCOmpFerNeToCF4gJTvYpgwl2hzmUCejDk0p+G9exvB6FNkVmmfWTkGwh4dpmn0m9WqORDUo+cSQMX45jkRB8h+0uydpCcnJQE2kvZv7U9B74FvzVMwPUL37f0FmQW/fSkaOMPVQTnL4pTUE10e358QAfRc/aUKFzeX9/SiYX484R60Se3pt+XRv/sgve4aSPeu/PlwvQd+CpEKnquwlWenxCtGAGW4BP0IO3YMTMtgh6p+nf7Ag84qEhODkTAApkulpbdePLUeC9EnsdM6HBcQMWwTJenMP/0DXXlFWIufY5xvLZVj64hHo7a2pOxzorvjd0uUOk/zSCAkRP01mLgzSYF6XFyWhq9QQFSmGHqJx8LWapynO72XSc44b3d+Ml20Pv1lKerIS2XvOnVnc68Rt8xaVvsW5xl0abbby0DVuLKbFpwJzRiB0ftmI4uHmK3dLJ9FltZPPFmeUmccfMJzXbplIgOEkEy3PKcgTEHsg7xyNwk2q0xpZil3MnmI3te2eTewjrRxoDJnFlgWuyL0m6a+AWhiSzAEBDUz6P+rZ4JW3qqqQMfzMrrhSK3XPJBdnP6Yho6aVSC64UEn5QKIR0/WFkPaBZ/BIqE7Za8j7IJzJLBJlvfNwtYcXcUvlcPuWkh87jPt/BvirPPvh1rmRQ5IDCtQhagK/m4A4xaPawl/BDFaZyVSNRDNRkvyLSBAyMotEzgpHGmjPwa+oSPjmpiY0HWcmkeyBiv4BhYR505qJnBrqiP6ExmknyhKBBwUzYFnQdeMzgEuFSoq1m6fiAXk8LdvjmH0ys5fgxUkzlH3rUsv4uat9tzKhjbvzFTi8sHwRsCRtBt6ZA7bsikSJd8arBwpakrJRLzE2ZbMxQ/fOcXQVOrqHxW3TpFQkcQ6gpPvLp4qpzGqD13doymcfwfP/grPkrHTUIt6sJHlGQmzgURcKAD3a8nlBDB4Sy+bBxZm0HnEG6jGkBSX4Y1jVWX3/wN/jQHMNvdReXG1N6MMebLiAlrzt3gBFbPzrcqRMr9ufpM249fEMwnGf1+vjsANzhqE6SRoFeBLriw+Pal7XH1GD9iGoODrERH9y/A70UuV25psaT3XOIj3UGqvEhdYpQZB6cwcfry6fFKgzdw9FRsUIz5PxYf9UQlnVWG57/uA8e+QiOuuP7/JT/B2sqCX4Fyx9au9MR2t7HzQ6FADkTEBWJg2LGBfImsGteFIjjmgpU9BlYbkrpFpky2WOVcoymk72zjySxtMjDKWbynsiVSPNgLnua0UdzmEFjMcIRtS8oLKGdXRhFMJ9a4QibweoLsUGkpaeHds2pQ1LQF/C1GN61EQn74AzxULM+qO4C34bZPNzjvyMZn6Aj0f8boN+oHc5wVCMKZBLXV/wL6pJdA1eLJHiZskJTnYc+mhvChPOEXth0idkAF8M4Hw/mag+HS65WGbd0cTqRdtV+rNYGCJDI5sExUpIQ1BjsKVtG0ich7DIu3Q+4cahCUJcIUra01PYKnlMYBzAyzKFL3SOOjlijjk5SiZzv8OhSVSDR5wKZVBpyLXZkpVn0uy8Gbxq9ZtHqk1a9bi3Dzj7X6OM3Tueb1mCluz4oUKLX6AzeFt0XRaPztnjV6sAI2/xpjaSt6PZYW2t1rd2ibbbVWWqvL0MwKxbxaac7KNqtVaQFWC4GXWnTamsB2Av1rTZ7Syv42VhsIXnA20es60Vr0GHNL7o9+OKsNXqD1tJ6u9ErkAUXfm1NdGIZNSPo5UUPDTVXm51BDQ3jWdF8jR9Ff6XRbrM1VtdYxzB67Gix1F1722u9XBkUK902UIL6xWIT/aP0qK1hdEvtRmv1UbHcQB4D9rFXdFGRDJIltZvFm5Umn7LVBv63NIDChuNZ6nYGPfx8hOH2BvHrN61+81EBQbXPmSGzJCPl7OIjlEI9+LTT1Io48/kCoQh/r2P0oc5iudloUwLmxzbWUL5WJUMnC3LS+BzrAeFXDkrYDYk4zb+/X4BzhIsN9szpAeNxoJ6nn638SpQJHiSKIFZHmHsq8P8kWrdLsW6VXN0urbplQvUXU6m/nkTdGn26TeJ0S5TpdsnS7dKkqwgSmC0+u1ssMkajC2AVuLuBISpRJsT/yx4Dt1V7HB7evVusnZ8Cky0WG0hGYePuhNdVeyG9RsGbjc9hTXQ7lgcH8oAc6xmsEKULFIR2TlwSYRogMh6N23pe9BgjJSO/FR3VEXR5h4iEv4i7F32k9v1EmOnwEHmcJsgXLVC75oZiyZADMbiYnKO3VGjtkzxqIDU/PeWs1Qo5m/J3JIhh2Oz6DhKQgXQeHe4LkZIvwfuyRQlaZqUSJizYW/Hksx20TP2o1CWjeBu6QpEYVATE2bKbxRzOccoUWQaUYh/rxY+H0kl9zjGZKRc04CNTiPJvJUF+wuI1FJ5Rl+InPPRvKnUqcZN1LnVMWTPfN4X2w+yMTj8CyYoSAF2t7a1r4p58nOgeaBjgcVwnIW+hE1IqmyXmCgytxb0H8kyvZGgxPOct15z5H+bzKJsJY8O+E9yzGGMvnRLvKCiVYAuyakk4xbhZ3gz0/VJtt/LS34XLegfHbTL8hdkQ3+Mmn5zuQ/aRb+pyxn7wY4W0host7l56S8qwSPFhzNRlIEgbXIm4AHG5DxTBSLtNxGO4seqQNmz+Nufv6r1B3YPtEIH1lI3I78JQwDNAkhdOADvnhCkXiMYCiX8EpQ02gTQAvGpUj748FTKxO6THsQTeiwuQNIXjgzGwMewb29W8G/3W58eGsIPMr2Qt4CrnCQ+eHP+ZG1Q3iyQDRdjC4Vi+RTEFGHDrvQPTBcGnaMpEy/4oW9978HM2OhWedjh9qfus8nT0gRZev53y/Q8aXarlwYMHDeYjx6YzmK7hR64WQvbV6yIN1vLCY35hScSnEUMCw0QBMoc4JoKooMRJmR+Yll0/9UPlNjgkHbFtTvF7RG27krt4ivEANEp5ocrUo2hOf5VY8nPsOAlMOBrtY7PJ1NcwzupNdjFBzMgCPBjOZfN8Zq8/s9ef2evP7PWfyl7/D5bqIGhqgwIA")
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
                  value: '{"action":"backup","retention":{"keepLast":3,"keepSeconds":2592000},"deadlineSeconds":82800,"from":{},"to":{"prefix":"backups/media"}}'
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
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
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
                  value: '{"action":"rehearse","to":{"prefix":"backups/media"},"deadlineSeconds":82800}'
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
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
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
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"sync","deadlineSeconds":82800,"from":{},"to":{"prefix":"standby/media"}}'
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
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
                - name: TO_BUCKET
                  value: vault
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
                  value: '{"action":"backup","retention":{"keepLast":7,"keepSeconds":0,"keepDays":7},"deadlineSeconds":82800,"to":{"prefix":"backups/metadata"},"snapshotDir":"/mnt/source/snapshots"}'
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
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  value: us-east-1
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
                  readOnly: true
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
                readOnly: true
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
