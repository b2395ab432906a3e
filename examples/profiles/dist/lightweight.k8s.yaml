apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: lightweight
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
  namespace: lightweight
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
  namespace: lightweight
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
  name: garage-storage-0-lmdb-rf3
  namespace: lightweight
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
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.lightweight.svc"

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
  name: garage-storage-0
  namespace: lightweight
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: a0f1388f35d2
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: lightweight
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-0
  serviceName: garage-storage-0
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
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 79b6add7370e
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
            name: garage-storage-0-lmdb-rf3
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
        storageClassName: local-path
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 50Gi
        storageClassName: local-path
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
  name: garage-storage-1-lmdb-rf3
  namespace: lightweight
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
    rpc_public_addr = "garage-storage-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.lightweight.svc"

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
  name: garage-storage-1
  namespace: lightweight
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 286af37a5b04
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: lightweight
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-1
  serviceName: garage-storage-1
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
        cdk8s-garage.io/workload: garage-storage-1
      annotations:
        cdk8s-garage.io/pod-hash: 4f582342ca8c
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
            name: garage-storage-1-lmdb-rf3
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
        storageClassName: local-path
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 50Gi
        storageClassName: local-path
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
  name: garage-storage-2-lmdb-rf3
  namespace: lightweight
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
    rpc_public_addr = "garage-storage-2:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.lightweight.svc"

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
  name: garage-storage-2
  namespace: lightweight
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 10ed1d0c0f16
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: lightweight
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-2
  serviceName: garage-storage-2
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
        cdk8s-garage.io/workload: garage-storage-2
      annotations:
        cdk8s-garage.io/pod-hash: f1696682199b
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
            name: garage-storage-2-lmdb-rf3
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
        storageClassName: local-path
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 50Gi
        storageClassName: local-path
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: lightweight
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: lightweight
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
      - garage
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - data-garage-storage-1-0
      - data-garage-storage-2-0
      - meta-garage-storage-0-0
      - meta-garage-storage-1-0
      - meta-garage-storage-2-0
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
  namespace: lightweight
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: lightweight
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: lightweight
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
  namespace: lightweight
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"lightweight","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240,"storageClassName":"local-path"},{"name":"data","sizeBytes":53687091200,"storageClassName":"local-path"}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240,"storageClassName":"local-path"},{"name":"data","sizeBytes":53687091200,"storageClassName":"local-path"}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240,"storageClassName":"local-path"},{"name":"data","sizeBytes":53687091200,"storageClassName":"local-path"}]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: lightweight
data:
  index.json: |
    {
      "version": 1,
      "revision": "cfee049610a8",
      "parts": 1,
      "digest": "852ee5c60fc5",
      "program": "cf3f6506633a",
      "workloads": {
        "garage-storage-0": "a0f1388f35d2",
        "garage-storage-1": "286af37a5b04",
        "garage-storage-2": "10ed1d0c0f16"
      },
      "templates": {
        "garage-storage-0": "79b6add7370e",
        "garage-storage-1": "4f582342ca8c",
        "garage-storage-2": "f1696682199b"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: cfee049610a8
  name: garage-provision-cfee049610a8
  namespace: lightweight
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
        cdk8s-garage.io/revision: cfee049610a8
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
  namespace: lightweight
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
