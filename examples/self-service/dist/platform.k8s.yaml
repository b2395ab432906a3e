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
    rpc_public_addr = "garage-storage-0:3901"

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
  name: garage-storage-0
  namespace: garage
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
    cdk8s-garage.io/workload-hash: ef8fbbf28cb0
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 303be10bc846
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
  name: garage-storage-1-lmdb-rf3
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
    rpc_public_addr = "garage-storage-1:3901"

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
  name: garage-storage-1
  namespace: garage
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
    cdk8s-garage.io/workload-hash: d001adc12f9a
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 37c539c9f180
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
  name: garage-storage-2-lmdb-rf3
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
    rpc_public_addr = "garage-storage-2:3901"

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
  name: garage-storage-2
  namespace: garage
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
    cdk8s-garage.io/workload-hash: cff389b4bcd9
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 0f8cba083ba0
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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3tf1tbmka17378C6/jZgSQGx05yup2Bxlix6WZ6AGdo4sYyEkbbgGgJbLNp/vt53zVUrfoGITvpPOdi39iiqr4aV61a87Lu27xbSinCVKefpBSyLquy8tnSuDQGlbEeP1xrlvQff+AbVTcV+T1eqZkMUGbZE1yA0bj/4LdQoNrF70SE3opoI9Bm36rWfLu09XIvq2kU5h9AhP7/i8U+cCqmr/RIBE0k8Wyg9xpOZFNJJG3y4XKqncFr7NVMlA1dCT9W7YNvfyewDxqf2fwWwzV4mziuKU8ygPePUfE0Td/YKJJD/1k2imPV2CgU/ufYKBVeTAVik298OJ0fBCNxRVr8u5D1YgXbJGb8PYhz6fx3uh+zqUF11ilgnUTyRKRmX6CFnTDK1P5qpsZp+DWUmHf4z0NT4vdnn92iRpWnZgiC1019hy94fn8A+Tu7wvM/+mh8tIp3JniN9sk1JhQsVjZ9jpznhwIujTKmq7d+b0Km0eykRoAYHZN5uNsYuP+lRWYErMuzFn1Lk9C80SJfLHwsVtzcv+cazFumA53MYCZseTsDOrMmwuS25kFhfBX1w0lZktxamgjs4BlUq1VPIWdDq1DaHKxX5tEc0rSN8ZuRZfwgamOKcXKIlFcN2fyhmw6oVb8Z7ndwAtptNtS3r46GMLziF/pt4zZKmxa3G3dxqSOOtuC7UcBvyxcZf5vTzy0RiCpxJCx0rjeeMbfAhwPAfuWTUt2j6APmaRO4vE6OrkBlyX38OMOD6mUIoRGLmjbH+GloSmRvU8lNazOj3ZteqWxhiYPuS6z3FKHit0pJrJu6NKMFzyc3vjQVYvmqDXcDErSeIfqd0d57JpMltbWMLkbQhJwwTU27h1+BrvKH6fRwNPUtMASTNa4+TtWIhLFqtUYoKf+jGoVDw1c2C+g8yOO0WBV3PKaLRoZVKXgl/mSt7KhG6LjnpYbhA4i8r4orJSLsMYOTU6xZCTzZIqc8anY2xDAzCSdDu7mjNslknlNT0olpOEcEsPp1q7wX/82i60/t38/G0I2Hp7C0nSLhrAKlM7AJJt8vspPgxVC3coNv/dWUIVQUmYfoyAftDLBZxw3/R1xbYbe3i5/WtsE90xpK4N4qJSojASFHu+ubAl2LPZnEOwAnjZ4cxUuvDIg40z6Xk6yECmzT7t4u2SlCknJGs3hJR252Jhfx9/lo4JQ9mByPTvq3R/JD6qOTSwYnaI7E13b2GO5W0Ufu2hhFsNxpZk7TM8dALqzIRKonDsqEcUoAEXevY+8dCZbGaNb/uoR5B178zg0CbXq3FVAhXGjw1lnh4hTk/x+5ucPbbXbrmwuaoLa5SPwy8+a+lqAKDNHxh+/vGW7vh2If/+Z3RkDf19BPmt10BJTQFFrPtmpEQcR+B8hSufhMq7dvbwUT63IRiURb+Pzaqk6ZI4tRTX59ucQAtNrBZHSJB+ZmCTLXYtkdP+vObIvmLud1ANL5b+89T4h/1G8RRteZlnF1K7MOg+tnwMPaozwpMgJi7NqrwHKLp/vSk6GHcgk7JH/jsxKI286Dy2o/jObw1cEertH2vYW8k0UBa+o3SbWAElklT5e3V3fqBhs1Oprtgt4auXG21y74b2FTQLfLvSICbFCGV9akbanclh9ta4oPfcP6ZqcFWhhkX4DJnGebuzXG5O3XLbO3VtPnb41sBfpXbQmzqeVKiDVvrIbQdR/DDc5gR1vxYr7VSPaWUHgt7YMkpykc3sX7qSGW2wJpNue8yGJc4YBSkMsc2tXCYFRZo1ntfz2nh4UgSTJKb1ep1/Qd3kj+qrWE6xwzhJ2lfIC5RpymmD0M/9drNXofquVHUz1Ckmg9ftTq1bUJ9fqjXq+WwGygv2otlMNJ4Snr9RqWD/Xyo1YvscK+U2eleqXLA9jCfze1kowxLpVpaOChS6SR/1FvpwEw2Eh/1VooKYFonfy/XktXHYnlif9rtbzzFmS0VueIWxIN6M+GNuL4IE3kV2ML90SwZv5nvS0nCvlPrYKxFFDF/+p1ZqiNav1VawEpPR/4XjIHCDWwj2LVJAlPQh1DiuPfeg3ED0Iw1GpETerq0nqtE4doYD/rbcyKlm3sZ0MbEgPSgj9q9ZbdA1yE/KjXI3YAa/Ffvc4spIKzeK2NOcVrwmj+amghJKdm2uGvegt4dbMa/9Xq1JxIELmYJjU0sMulPxrqSYhKPX/U6hn9EQRElr/kGtIASlvU60ROog7m+NFUHwMB1OpNMiPSJPlVb0GBukv267U5qG+tTmXV36nMuqFWgw2yXn7VWqQIiTkymqeQqiQKm4wPl6CruIBj5dIpxH6LF5oUbHjKrg4k+dfR5KFsvqQJg5kzyh4dTagQ8x4mIHCWTgfiXWUdbHT3Vg5+3Fp/vsGMmZ3TwUUPPqWs2d1c2d59trUXaidnvXPwk8ixpU2edH9Yeb6OjPjbz7ob3Z2V9YPHv+x1d5l68z6CL0oSv08/nXv4zZ+yXHc4eTNBmhqAAeNE2oPtDJ4VLr4dnSDuJBIkDYHmx/OIWcVnOj3WQr7rbwbdjmsAcZcrKkvATtzkmXhWucdXYL3mOa9iLiwASPf6WwxguizJXKQMpwfuY28k3zEKiZQSdlOJ9LY4OIceUZDkcutOPYKctJgVv9QZNe5Qbfswxf4l5IqIPHD65edSr4pR/ImUhg2L/Lw65GHvvHeIvJu3ngoTKr4DCRLS26Q676TYlcpCilER+wy4+ESiiOlxF4PescKwi+RtrOw9ctqhS3g/Dk9D+fFocrHNJAa5SLniUECyfXhW3YExjArG2IBrazaBotJ+6rSMZ5XrnKHzrD8NNlUWHkflxmgJr7f1OSbBtXVEBhudFWtjLn6Zv3Zbrht9VZIfaWNBHS6jLKY6gs4NnAR6SoPOY0miTwgl1gqzL5vJ9AWPhb1DsImuH9FaX9M+z3i7JyO4iZf7hxjs6byrW1m55qmhnKWlvIUuebAHumKLwoVq11bPo0Xc3N5wzOh7MojXoFtJ6SN/LQ6FOc9Nb8hp3L2W3ijPKNAqiG5QH0SrIULhRq8/wCzQBQxwJKrvD5JDkKHmsbES2LM/+ImcpIknPQPQtG/AyuTPuPhiIpwezCIUvW/vdH9Y+5m4+7D/5s+Te6+Rtvw1VjZaMhS+vvK4u07xKMaWVUvmLP3sRgpErYpck+cgnsgw5epUKE0QxBnKxlzLv6Xi3Wj85mTUg8I2V3qZNNC8irE6LP6e1kpD3YDYUEukkgcA8Crmr0VSjVDMc1saWfh8hHSKOMoefo1OEFl4xDyMIofwYNWUrFLUynd7sqgBgHGsIzzB1DznIVKhDDIevB1OMOlyLVoWZ/GOMdY5zt9GrwACb3Bgc2sMayQZiRHPRfYdl1+jsYtFv0d4/mVlYx2BopXKRKCXKxDorwYnEET03mqQ8MnAZkwoeYwEUHkyLLn3CimX81wQVRphYs4YfJq0A2AfpiUYRzIZUs7mf0yA4TVRlgSs5g3RYeyzvVG5bCm8dzGynbE2m95Tc+N7aaSXfwJsE0RXNje39lb21rY2DU5xfs96E+ShyR2g6B4w0XEBcNVGXp5bTt8gszUr4U2KFOCOe7QgCuDGgnJrdwdgdlNM/epGA0O8AWkKkUa5kw1bowsDpJTwzd4n9zjpclzsB0bT91WPU6+RzoS5z+USXKBDjaztwDjpwZhvMrL5MMmdYp/i3ouKdWI3kyfsR6VAKUdM/CtAIghWJFSTh7u8kDx6qeGMjaZIFZQCsu4GqEpqZF29Pvi+hjZSrvB1fqh7HatReE/3KPeyN3oz0PsZ+8AiUKwwMaDefdIwmtXEVrXerDz0hxDjigAMPVrDUKzoU2BjdYyMvqNXsaFWGMgBwa8xlW9swEKpPRn0IQuIVVqin0q2luI7KUlww0hS6wNGx5L8aAJ1iFRODADOm+bPfCEFfgg2gmlOBW5s0ho+XmdbwnMxrJdFtDBZr03da+IavGy3tpbU2hYljBMhUm/4umDICkTO7cvjJ2/p46sXBpQi5eOX3NZtcNqE5vTp55rgX3ooT+De3WupImHAzx3Z+OfKdsmHxoEBXYB4/8naSd5ardBcsewEl3T27+PnmgAzFNzcu28T45u3IRXeNUsgbwa/6OtiiX72V9A7qOCqMrlM8pNciM8pEC42ZJWBc1Ia3WdiW9tmOjvTy+JiW2MAQqFRuhaqJ3TOqXFd1c4rBH9bs7iURmYDp0TdjFbpxnK75Jh8P7hZcTBJcC4NoHERMpEkqANI5C9A/huNVyP/RMdhFKV2Eul8zMn744S0F1yLI6Ffy550egQF4ZcgPyAQ8PfnAI6x5r1BhyzJIYI6jxB2EIvf14qbF9TNya9H3IDxRQEiQnkdDp6P6fQn98ZKfIiwzy+PLy7OHy1BlalERaY1iixz1oFCtv1xs1j76GZx8vbwZZxUce5DvOCG2h0Z5O2XTpIET54xbSTdy367v/HwaChCJa2Wl191hkY5ipe4Vr4ejy7PM/fcUg5GXs5J84hJzn/bHx8MzjxC2pdPJh2spTi9rsWKJw+7Z/1z5riPy02hUTkPTOICgo7TZXThjQnn9TNs2j6qa2QLlP8RyRY6Ku8bmEa58W1TkPo1wYGOVcOJFpCRodc63THUX6J3dFMOevNZengCnMrj37RDkd+vb0QLgCCbXaZTGjdGGsSLW4Mf0FZ9uO+I6WU8HagU7GgQH155cG6CMnTbFMlScB53IHJ8uA6V7Xhkz8HGys8Hu3tbO92DzRWR8n0J2KuKHP979EpYyt7kCpqLYKRJT+Mtygvw/k+I3nR/EPycKO7NJdDhGZow/2RijpzVNesP9CH4DdYDd6/1RdZn9Tt/Xz/3cu+hoeQOWqc/RPkaFIWYvvB773oQwedJQYkBm4sOpg7DAJ9HMqSstTbHf2uPPk0diMWiJ6huO0oYoxLRNtlWeSeN2jno409SSXev8SkS9l30IO/tGUy7uLd5h6kmHfTx8Qfu8Aduwez7X2x22jF/w5IBsZrrg4bEYt4y981gDPDXTFF8zrgRlkUQN9+j82k34NF02ZSL5R6T0IgCeV4x+VpFRTlKrn5pODhnKdyDPak7iORAwpeiE7mjkxQi406YqLYWw9wwJQ0BIt8uSNai4ZkbH3w43JhaIIGP/V0AEV7dPDrsvajLthSkE86ic9MKXCA1RMJBAoEiBklRDrnGSxlnOuRtvSNln8EuwhtGClLPfKOJLEirfAyo6UWIyFdQj0tafWF24MU6NYoMpyN98MREtnnLebBNlKE5yuNX9/grqUpM1wLG7XTIdGxVXYs0nix5fVS86MM5WRJHmyScM+sHwrfE9wOzDSQ/mVMzgbShOfklBPkQCY9BDvev/NIJdpmXBONSf7MoMks2sd20/IBWr9kr+SvUaXtZEX8YSOgDsTm6+EU0d+UkffKcBdnHv0Ir2TtFCrAN0IRgxXFjJ3O9IwrR3h0PEZMZhyBZuijhkqRjlImPYFUDaQX2jZ4PFIuJLpcQz+1ktTCSUzYC6KUY87u5NdDbZxBDl1tU3b+w/GoHxd/FZjw/673Fwk1XXO6IbdS1t90eDMa7uKViVdHetHLvLIfaPNERXTC4hIvxlS3FEyQKTGsTmR+4Kol7XXhy8QpowqFgDWbntpDMVLMVimaKSgVECrffip3uxtrmk+7OwQb1fg8HX+rif0JDhoGVdKWy9io8h4wxcgh80WBNMDKMq0lRe2PcnPEGD0VIYofXyzNmxNsFd8JzoC0e9Pzv3FWa8PgMSzkZmcxUtusYTDJmQowqIq9BDzsmPlvYPeCPy3OTWqRL0QNUcuglgPfBwfZzEEkHaJJik0UYwsThdrDCs56lOaAR5rzMMyefyOJoVQQjWJAiAnjJ28hOar6yJZ+FdSMSuFYXO4NHNTfBM70098UAytg80nnvcjLYqI2kDtwwqf5q8PDzuS++uo+xNImtXZFP5x58ZQ+H7vYPALKeaVWgNcLv/phq6rkuN/lkNHqDsyeR/lTI0bnV7ee87sQLIlGSt0njltNyYQ7TCmJRTpVnuX3LdB8MoAJ9MHhYn+7X1Hnm6e5eMO0fxaCHJyM8//1LMTLoKaCQbCKZQZXda7E+tHlMLiHpwUtUwG2E0cqottvNQKuMrc+KBnAMmhx7rpxlHc49ggEax9Wtj15rslABbvo/iVk+87NiSCgVKBVGIkyT8Y7wGBpyTPZzgXL0dwO4w1slsQ6vkLzEd+KNWcRBalXwSmqC+rhdbhxRdMQgIQlv13qwXVBjPCK7hvvg15JhqdMqxUcTlwM+St9GBOZIseFax6nw+8/jzSrbGzNAUNL4E3HYeE72ZE54vtu2LlwToNrJ3BGoiCyZ1/2gWb8AKLFYcpOSQ4TXO0NFpL26rjyKIAJPhrA8AsVcjGZ+XyUFL038ePwowv7ZernjlZeTkov0smTvLQlhpZ0G9zDX9JczAmVd3CI4SMjMaxCfWtyzCaNlOR2GMS0b6izSWEi8VoNKWmQUg/ppUT4+4TuBhKKwAE42p47HAAqqPTn2l4cUD1Aaj6zQ8vD97G9dwmuvdNU1J2aVynq+9/BkRsYlU3Mg/bytk4Bz8zbm3WvBjRA0AWvFvVi4mZssmI2y7WmZuk6MiymyTCDlgxj5RBiLNrWpXXEGjxIxZtazQklVSB7SFiekB8iFy2dQ1kf6x4LiGjnBqSXyQsiIxO5/M/fNXEKhiWhqJJschzaTTsbx1cknpdyA1yrEUnIiENrIrqPU+qlAf6/u/r7GwmXTeecKlSpsstFbDjU60WywrDPhrhht10LqZrNl7VAQv8Yg8DnmrDS6VfNIxlhhe4gIufMgzRdstUZFBHTcRDpCP42H1KjGJ893RKN7sNtd3dp8QtLxAd5CJSg3uz8pNfkl30+xUuC36wCrVl7JaG7C+AaebqG51Q8bbOM7uOo+CgibcgNYdkHxC8YAgHPKw7WHIymOMNrGxB9r68Q/NP4zBbopHh5tWO8ZeEo+tgFU19ZGHUdGW2+GMuD05qK+QhndSC3kL5hnIP1Rvk01Clt1XibHDuU6Dir0R6hRXlsnEIohW6XbzByQK+EEaAKJa96CoglthpNnMMZ/fLUC0IPMsPQ6lhZg9iku1TiLuEJqTNHBI9qDZve+2uk7RiYSAHo9Bo8FNaV2CWiDs/JAkjrjSmhO8kXcDHObEWqTAhDodMCMkuQkShA+FZQRzuvKL6hha0VWvUNl9TOCQpSQwzfpCAxFja+2FGD0K4XAggSaugd+77TvHPlJS/X7sz2gsnmLMcASamMTEVLI0HBHYaMj01HMZ7ylIlyHiYh1bQHemwhRrJMmHjIiy6bVpUe+WKMiLOs30nBGcODcxM4ZmIYZAMawjXUZmS5bKAhfTMuu0PJxoJUKwiBGYaUIVG+tfO43KQakY54sF6ul/SwZiHcDgJDnPg8AyBTrYloxAghnMx4ySGr3QU/6k+HrYzjPEYkJnZ7Aje4b3MXEDKTdZZ9nj5NcI6L+hCF9pyA/FMoR08FotAehP2ju5EZgX/4QElPRkbUxuaFY/4iu//JcdpU3B+Yr5NYWVXyYNipT4c4LYFpCUYEMC8jU2FSvBa1VfwyEcwK3GpwN80r1BZ7H6jAfLg8UMzx8KFaSXltWA3Oqzg5au6FL7zX5U5cG66Pll30MCSG+Lw4grAomhwWjcIjW4wSpRbtCxuZwnTm/W262wrDRy03Q6x5JlR0vh4inXuM7bdBIbaXgS0STxgUIdl/E3qWmDaifH0yZpJswo5WPrtutCKwYW/Y/4a3K+ya8SEeOGA9DOuJCsH9tD5ebpFJXrS+ndP3kEhm8sYws86sBISkvaQu9KOw76hoKe55ysySO5ttH+4QftUXGpf4JmBx7YPMvqn0juiqQq3+YGvlDuWg1JEhb3k99OxsonUi3NpEr5UBAYAzI17B5cl0jMdvy0JXhPJpudAVf6U4AU+F/lWg03+t1Rg2E3AaMxuQ4ZLhTnKT/Tn8RlQ8EcR1OAEYhtrczvoa1FVnjzAF4QaDL8zXQ216e/m++DZyzfi5uryTBCc3Ltka/HnXoq2CNKZ/iYqTgRzqoOOyGyXJji+vXflcqe5K/9OHEjLv4otgqcuG6EmUDnIZyZ1WcDrkXYyNJt8/jE+RXPDlZWLwYre1uwTlTArOIQQbMD+Y7/8C+du7fv/8Ph6zmc+Bc0zn4ZfB1MqeoGqOnE8Je0CwNPHIwUjMu3UwrKkvN0dN4EOyyujdN9xOcTwW3sWPfCLsjbQ8JNiex7TWObjQ6b3JEOhxfnV+M6s5IWs5NbFCn1ZtP0af5DPgWnb129VpVUXcgMhz0e3BwMerubsDLWPr3GiGaqyo6GiO1L+qWNfHj+njWlJUdDukt+ey0N8WCy52SaQDUanNAWWVTpenFSYOO8kT2MTpv7a1tdLee7ynH/QUk/tHSj3xI8upQEzFE9rqAQRL9ZgtLniAr8Jkyhdf2268X5EvxMuGlq+/q4s9f3f/Lau53PoyxOO69A+kjE9m2joIDUnVULFAb0won3wydQjl5N6GBPoISV7UtF1s0maYAwgrrwPyTpVw5gX2AhV107eQjoVSVhZBDy99OZvgY6jJjJMvpIoBj3HkMwPsXrOsgzjNegpIGfy+c9KHqYoToN5djCCKOIXPAPULwvBGVpYe9NL6oLBrAgJSP9Z618eARVVeNTmm0AWsmOqDMd3TZihpDZAKTA8zTtZ+CAOIcChgDYZi9+ClhMflb4MyErjZZ03wfy6BgPT3ufNmWVrs7e/9+vrnyeL17sLd18GN3Z+2HX5Y0mIpKtg4BFfJE4To1hW2R8GnB3T/K0YqYAFSxY6cXqaRGDBbcw14EJ7OsVw8OHLPoGedhiplmcbNQiVDYeUqDE8owepc4MDz/CIA4mfvksBfuwieLnfBRzi1QE+rZUjj/oKUWy4A87deY3NkIjN3kHUiyYnrcJP0LVm0TXArOV4DLyZUmEUMK+nwN+xXYwQBgYbHNss6juceXR0f4/BXcANelbJ4waKdREVXkQE0JfA1yLR13gmP89rAfCs5ygemLKBC6bBd6UVHso/hnTTzyGhZ1FIpRrqMf+1f8nzSAXIN5uUk2RwSRASML6D6DAjuCqyYKOQYtVMYp9daLkDoz02qPcWikndosyxcaj1NLF6SlHAaa8oJkqI99AQ2kcJNBlDz12oiqUSRzNOpRO/rUqRasGjQAtfK80jligYBInSM8Ty9GTirFyBgOJAXd5bNQoY7PTSfupwC7HEg/R1cCwSLWBUdgNiAqnwPZnxCXqLKhxID1WcBnNmjqsraNtKIUIFQ6s7RShTpuMvgbtF3zFxAvm/ChZnshPpfS1JpFA4yiZeS0szzcCQ0xBU1+eitPuwe7a/8Q52l2sg5jqcew64J7D9+YL4k5WIZkGWWBNYKaBe5X2JPYMBW6eHxncHQ5ERlEuzFPlEITLwTVTpPl0RSzGsEqNN7rG8PvDl1ceSH5DtpQFaf9RF5IGSoIaCm2NWEPRWtAYNSv0bJImtUshPA6gSkC9Oa+ClG51pNPkB9hynF0RDrJf2U9fa/vidKBGsYM6k5wKp60c6AchjKjODwd7L58ZUjBICQ1NE2kmMhZ717HWKO6neBRDIHOdba3dvfE+u9pdw/A3TCjQlJ+DJQqdlXYRjPBEPGfpFwkEeGOfuK3JG/S5HB07oYPyoyNiAUmOr9ywfaeNHLVMu1ymojbRPobs/+i47EOTJ+sHdW5a7G4bKg2iE4KOW1RbPK0z+ImrciWEymCttHwTtwRuvzRKRSvO6KTHQF/vTSL+7g3zScX98hcB2+3D0qJEHS0qNOMAFbKA6btMkkAmxLFJXg/tWfu6bWNAgyWkXhILicxbGTiRVxM9reIidK8B2Yg3CL1UPe2lH5ox9oBUhOIeb/+7h0egsYAilrDM69fF3SddO9BusJ+elBpLMFH0lTW8wv5taXVW5iy2BzIWur61kKLrn7dEHFnSTmxg4qZqCADXQAg0M202SE4mQ4lUn4aDeEhOCMJ+AqQhKh1IQ7YFD1t5/n56zHIG1p42PV8sPiVWxa8Bplo7nYUjaF20ijkqoqSDA6U7hfUUNq2VzFeg1mRwZVgm6lYRto54daOH2PXiF8pJizTPnNxcp05CPr3eLGjgWbKhmg2DaZ/h5IdRK0h1XDGVOo+ihp9t1jwXZ1lwhVTeKEbBafaf7siz6myYaLlz9OJpJO4it8OnwZnLuYyc96Xq2QjFXk1ATVeg8tzENqiBYVPMPbFXD4BxQRhPHfgRGG8QnMkU50sVsaaIAhAEE8Kc2qHlO+bbVn6GxsjiAn/3yy9fQAXH13e3WvZTXqaLaOMzMzO+i4I2sNjOGP2kOVfAfmG7medTgz6HtgF46f+R8RgGOcxOlACkmcgMmNnViTpCLrqnSc3uaX/Bg2Ihyl3rWSwvL2FT1oSQ1QCcQgo5M9x2BkL+KH79fUqWBjgmLLhR9RCVl7ZTKj67iM8W6K9NCC3lQf3hwf37xPjWy8U+FYsseLbyU5kp5ehDgBiSh9SdCvs4XLwDdwcifvoJIUmjcx2CmkxuRS0jwMC4yb3jGe1L8PIKPDB1UF8DL5KUb3YgLWVr9XPxOKpsvQb5gmoTJ0PUbFzliAHDA82KaVMadpIWIZ9hX2ETvOOd0r6Ngr/I/fdRh17W6ND/L7Y6oXs9pfWekibWT/YL+8/5H2xhwOuYDDHUdpOeAyn6c48GoFdA0VF2B8Iruck4D0/odLPggSI9ZqQQzSZBj0EFhjWvR77UnybSCSq4zdJS74Ci3IzV0djxBHTIBf9ASh9FUlLD5DLK7FpIdMwM5071ReYKen8ipq2cFWpC22DFL4xMNYscbHoOGMf/23r8UF388cyLEpne2frx7VdiNFhKyoec+Kpk9wUKy3oTbe7vbKqraDPqtRvbz2RGvGiKWowuvbMiVY63Xqi/ZFe7UpUO/XNJ5K+hEMQ9y753nsskqKLna7+TN1AKa7AImaQ4MCAnSZDXHmJIoHXgLWwIHx9PPeS+3x4ccKm769eOgF8PoRrZGWYle21A2DujvN83Z/X9g6ervzYPXi+TWMvc6fYXH3WXf1794lH9qAlGXfKjx8wpWX2KpnNK1WKYluLb15dToCbO9H+Al+ZTbkZX6jlggpVw+ezgdLK6urW8809BtFZwt9UPiDaj0TeiK0RU8ccRUHd0ojXIuz8HdbFztWviis4aH2kZO68/YJ6JfUOhx/7pPOCy/EoFl5vI3mlBaXItVJg1duEMq9igA8rpvYI8sizix/Fb1082UPDVK1u7erer59uCgx6S8HxVpHBPtV6kU8WGAq46ATxh9kID+xkyWZtNWAPrO2T3uCUCqtqy76U53YSG2O/84rPjDWhg5hWiu6N1YcjBDAU/73R2SKcYHk22lj0Y2juYAm/hVfDPsTst3rz8OjwSEz35ZHzjnZ4/zERR9rsdilH8KPPWOpDZB1K9VK9TJPnis1hjUlwuW2SSeSPsptg2bUwzdosud+WlugQPIpf88tl0ZXuWiv4Cw4gs+wPnu+srXoUKshwrQ9/wF0zFVXReGZ8SOkcwlYsWYO0lt4snF0RHIr4Be6Tg0Ngx0XE2UGsKGIVYcZxdsDECAAxAvGqwX5A6BUigk9JS9vYqvk1o/yKsj8uVGkcY2M8951+bMEv5A/hjOSXZUL7DgSY70KSJzCaD7FY5xv9mUnAuoQh7HwzGQ7pQpyoLUVoevlFItsdY6kUw3g3IRldmxyjfj7+hYWnFuY7nZhqbGRZUuHqdlJlOraG/svWUCWjXB+uJshrkLO0gLrtmctRxGqMPTRYhrwMWILcF+87wU0CzLG3G4GnYOiioRCmW7EFqWJhrCi6xXv6qIPNAa+qgoUcMgy2M9hdiYpmYN4D/inhVz61zVLKreWydpalt43eGSYy/i7GIfgvAOPh4DuqQc1WJOIRFVt0tlf2Vp+lXfUkh+QfOICCFe4CQ/JVGDeZ4j1Evz08/uyqd3pC6WLciVWJPK0r9n5xO8zSQ0yBcWpkhauWFyRuL0HSnmU7TbdPadqRADG+qOcZUKxtxdRFJB0B05YShSkwWO5XEfLQdL6tGwYLi9cD2zDjeosNeyK+0twwbACACBjPtk2DLoP0VKaOjIFFhqMohcMXG2VO1zrF7MidzWJswpe4qWD6PkeyE5wIKJfhqG92LCW0KTOuHhMAeFnO9ggLIzH4GNwMw6uIfoxBvlP8AA4oYzSN4MzmlL1+0l3v7oEGb9vslv3TiGwGWwiNOr7UpJavLhHcCq/FyUmOM2jCJtB1NB74mJ1CHNjxFdFEo3uX75zznOdDA3Is71x2UIglq+Y6UdHldGKmzJZ5ZXmGBRBQnSlbNc2z+WxcpnnraZhc0uYI8teElGmTFGXgVVqS/cQoSCqoewMlyrL+/G7lBJjCxEnVU4wCVZf7lYgJT35lhys7kiIKpecpSnUSIMeDEKZhn+O8EGdDHZGSe2WZCz02J4f7PeWhmoIbGEzUw56lV8t6nGJ+XVqZZ1Kz9mIRv2oAC3nWUvxUPm9EtxPYJFgET7OKWCESl29gjjo8ktg+UQxQMTm3B8SmXB7b7ZuQHy2ATg1bemAL3RbtRsgmefc9tkSVml5eLK0O9/PJAuIh+e+dMAFeOOPYWkUqUFnQzVDClpAJkyQ0ocj3l4GCJPnTSw38KvwXpKlVuqHwHWSIZFB2aJZnpv3i4rNDFMuFwP+TDuMv5XaQ0MoMWaprKTvP8mrdLgua64dfmZfLfcUm5FPcv9KGW8TnYuIRBbpyo9DkTBMaVE08f7M8mhoeqHbS1GSnLOqvognsgcBNi/i5KlyOEMWF1mTNcg3LNYpurrrsZpE0mt4mf54ubKa8LisKnLakCkDk/1ISCFbIdhZBKDS4yUieCeD0iyQ31aAeWXIXo+Kl8yuM1/ZN+raociXIhAUK/v78cXdnE2/vLqxYd35cW+0ePAP21xh0dn8b2mxv7aANZYECNSAWSK2AlXrrQWLQe5KAC8QpcjWRe3EAAOukSagaHh6Jq3T/Bzij7QL1LNDwyiRHN0sWDRR20hdHf+4YG+RjygYq/KktHUPheWg+s1vclJwTiNSI2Hkp0+0hHt8PmsZhD0lYEAvV56HdFGvkOZVx2tORur2QP5F2tOHwLHVW0E8ktYS4gKvI+tu5h6qJsFRc1VTRoalKt79MjZfNHd3x4sUPQuPlPhKjV9MUBPgNygLVHog4myGIksLARgv6gjY1QW22DznbpUaZmxkm6raxFW4JJAv//tfl6KJnle5jn0U5rVrjl/R70GjVKpBiYgIP+S6MTR+08dwnnrHgE5Gh9vp9i9I5WfS4Y03LiFxrEpOFwfWZxgNbhISGd1h6tQGZeLp3kC2IzKzoivo2ZG04UanEkgfBu7Vdb+5qBq5V6E1z8DTSrE2dkNXWpb60zltDwgOqRjoln87ARViE8K61NfwlbpnLCxtVQNqsWO5fGN8x01c1mys1LJ6uW6o7XTcbyK+urK/vHqxtHvywvvb0GSXbFrUnINB6mz+bIFT7avVczog9cWxmDZbKi+e78FDunc1iIaM+EgytRKb9luZCDVIPlszCzKizSZI5PFvHFKzlojw8lY1we0u3DOVYYtCWuq+uNpKGcEL1OWXVQRTmVuZmr9D50BxWMhbLHxE71cYMXU6dT10IY1vQyfMrX9Zb9gNzhUWmaIoM3Qr1GGnRtAWTh27FPuUsOpOHmMADeJnVRvaPszOjfGGk/bthnyrLZCdvoXc9SFwpdDVPkQyF4lZlLZnSJURCUO8RT0m2MC8DFUFgpAPaQNlUVMxb7LV6oDS5iSd3X4dwiadjMX8dxZQNONcQFLgwcNdjmWJJ0xIoLFrS0Phu6pRiFdetVablr8WqKKJmlBbDjerdycMlGvAAWyL+SKng7b2bfNng4cNice9hU3AuUBgNT3fRRwhI5gqc0NOiBZO1loLaoFg8A7F+8kzp+4qjKlywtFxSDGdDnuA/kRj9Kwu47eipIta3jkyur+ailgMR4YpwYFoEu+v1EeiXVfFQTg0abjL3bNBP84b3HnK1zXe+6dgQBt0aLVf5G8SJ1WkG8MeFNa3Cr2fh5fR9SUbgcVv2neUWzoYJVcjxisUwALHypU/Mu0+rSL3ELWWas2P/ZLmzIPIRH6Q20cJtptiPhBeQrkw4c+hZxd8GEjNx/RSYKUVoHh/J4IgHSddcbblcBTQY1reB1gKoaZlzwE2i2FVsp1MS/4Y8qSJssPQiJ4z9M8iJBIBfnfenJ5UbM5EMe9ULg9J0X34+PemCsIiBC6uPfD38SEtYEFgDnfQhNg8OEWqGlnRR/kRDUtOuYLReUuAxKTDvCfxqCgDKTjkKQh7P0i8DjN7S67LMug5Xwu5g06LbgHu16MoJKHlX5+H9Invh1CdPj04o+Y3BcaiPASBFfcYg6B5NRE76SCHSEKZ+DU8HjnXRE2eWppRUhSmyzoORdSszy9sHLwp0CK/v+Xtf0P/ONkq8VPz72LBeIWx0mh4C7eFh0PnlIB766chItdTYoCN/LEFfmaoAxkj56/k4RfnmM82OqER28NyQfiwkCA9J0gLCQAEMNgMrcG5GLd7myJEKZWx3fwKMfAEEwDLgo7Rd+M1M7/Z54KqheTOw9Cy3MmLO69wQKE3vigfN/9ZR9vd3rw2RakfJb3lp/7++/b7zyYslRHgBaEP/huzG+vS//K//c/c6FWG6vTGdflYu5sHWfvNy4ebbJPH6voygj91NcCJo15da+IImcFF0rJkD4oxrDYoRRcjWhM1ACPgrEBNtTR4acgXkC83eiNIPETbYdE/yqPAdSeL+QgRluRBQr37aE1F8y+NuqnBKjRBlkk2KtAD6xJRebKkzyKGsS3yqfRZOblNtUoHIaZJq881jZvKjfN58Lo2bEeZMm1+ZL6USEEGR+919SBmfGrtTIAqJUZOgsGdyBArxecUgDRDDvkYZIghmzD8+YZTLFr6qIumzXZ3ut/poDn7K3A3xfa0mPBDfsaq0qkw5kYQ9Ys5v6FuEVYrk8Wh0NlT4Q+BtE/80MdyUL+LPk8G9/ugQkhjju/PVh3Dk8ApOejtoM8+GJfBB1iZabphMQnu+B4s3SaMIKDzFG1mUQLCDt3uFznFPEHnQC7YY8uMVnpHn50wIMkkN1LMXI+bjL2K1X8Nrl4MDUG0SSqLS+eKpqM5l9Ef1ueV261i+NqrON0KtGMjx/TEa2Lw48mwWcuqYlLBfMWMwXDb0WxOmrj15JMuEz4mKOD1hkBRC/Uqmhgk1Ok/st2g7umf6W7+BCBXjU3gvU/1eEPz13ApVjWHXbvBl/lM/7fIYzPZ8vnJI4gRjxyRCwGsYv9Gnr3aYDE7hxUjqZbL7FR7sGh02ka32YrABDnTIJ0/PGgbUjQefxpGiNQRkHNr8WgDF5cCkB5EOeEJglRQbCrBk+LmXorhGWELJEzlRtkKTRua0Xxu99/CET8Eo5DsEzctlXBhUsLkj2PBpJ2LWZ1UbpvSN42pZ7EDRX9nKUCJb4WTw1BeNmI0XMj1rhMRRwCc5KT/QDZ5Wuap+NU3ZMDzaGMKv5Ayv68UoZiLIl3n/c7rBX4wOmV/pGd4Bclafw+hbHmi4P9GDnozR0j/nlx/Ni/R/eeHRr0u/Ls3v/3PpxWcLC8u/Li3PL366cHcJEx0czl+MIhug4A5Ro4IfHxH0qpe4+69LYPp8lZ+hd0GNfOl35PtB3xulxQDGKXB3osWhbmfQBxQe4oEgjrhtSTqYf8PxmFxL96emYOAhMJkU3dUMM1raCMKd/cTTJX3p39VkmZpOwb8GevKfApAFwjWdB7vmvYUM/AjRkMmNJyi3JmlIwIn/lP4CTNAdv1yNUcAttN0KU/cjKob8b5itVIDoFaJ9m/rTld1JuXPjyuKKtAj0AiQ2GT92VACeFSN1ejNAUY2mqwgmtF+Jf+XCiSGkiRDvcD4qm/CJhgqRdYatuRjxkVUdvBy6nGVxklnBzdOgKtr77axu7eyq+bRFt2GQnTmW8iD0Lsv1A8r0b9b95Osflh8V8zwdQIFx9hogCZorXmczl6snliXFAH8yMhYM52Ecb+S7eEqJ5jWm4ftA22dG1KBRx6oIdTgA9mQ/iWtgByuFNy/JZyiDHWmsilqY7JOSOlwZbCR9qjhbnISebULwOgX9G2lXhFWapmQoyJ1KiF+j2p9YEwSRI5kE25kaLR43vOJWnMl8/7yFmPd7Ye40Ue9YcXYS75/m5kH3aK4+6ioUvZ52Lw+P1QH/W3o8FYxaVgU1dkz3MfdtfuRhhdVO4SXo76CjdDsKM0tI2kojdLVlUgoXnjcC36IJhC+qenszNrwp7FwLSLMaOdjKoYFfrx2Y7nO6GHowbaeLZuKrDtNH0lfJdi534luf79z0Hs3eVvguTRhY3tYYmPGWnorZBK1ctNI1lyqGzadPLwP5pGPQyLES4FtNj8zXxHYdwUFxshKLg8mB5zq7EO3gKRLLptNFjPsFUyjUbxMeUgn7v+TZ9l1+9/wsRPdrFstRJQisEeVyWmRZXzQccCm9ejNg5nepzQ+V/Ak3cUXGoj7Lj0kFq+xr46gz0xJaX/lv85HVP3iPNNR0fSwJMtA+ltV7T/VBaUbd1jdkq7csQqEDVhKJVS591bUVAUDHaO5MN9PJ5107x3RqB6mken7MqDtVoVkcrbeW/6PV6XMkIoVEE4AiCa2xEcH6YdIDNDuTDhCVkEXJ1FsJh9IMOanumkSo1BMwiADutxEdjXZ2WVuZTSunuH+0jMAvsrm9+0iUJrcrIMIkZINk+FZ3Kjd4x1rfDM4l8o8jQQbFdu9mavsXYWsDmwZxyIEkRD0mJQdozljEiNLqkZPgpEoS4FY94j80iJ15A3N32ahVZ1C1a03dN+9sqe/We3iLN36Yhl53kDVt31d2PEcXAVB9RHQRiyviw/GT2yDNkED8pAoGsK3mwwyDlMxXAFhIMSIGrb4GAS4YsESuimQKKu6Ety4ewVtmKGqc2L4yvXxFMSQjciky5sgngyMNUQ7TJt/VaE8v7327TkOwgUxFMbsfqnxWwhFjryyr7MXnRhBXNFTpmygoIS6xeiBCYiSOPKowDzq+kJL8qZpLnQr/1gcJekv+8WLBFJdiEIHXlWJsicz+jCFfP2IKL5LcCMy3DsEJ5D51UsEOwxObVGy42cyVudUt1ebRYFpXGn3A/a22l8UzK7C1bIMyVe1hZHOjggcoi8uXnCo08Yyi066HptfVIBSfcPeuhSui4fINke8qzGdrHg2EFuYMIDzCMNbe/fSnpNNoMDHwXVrwGaoeifFdUl6KxAaF8bWrEBsgE/3eUeSyGg/GGgZZuCZVpLm+bYzpBe1P2RSLJ0bzdS/2kfXzfID8S9cRSIXUtey17aTxis6ZB2b0Fdyx5oEMQMRrQP3ALfO893MdxCSwJ+G5oys5mQoDPhq7AV0Gj3pqOfnwD00qZ/yjHUwD92g10bQMz78hAiPKDFmYeDnZqIkpnv5VWKblQ4c4GMPLZScqcbSineopGXrIiMxxmF3thTIKkSs4nH4XnBpcWTxFBs/PR5eBzBooDycyR/xhQhtcuCK+lgQjs7XaZEAhAqlTLtXE0TV9UCgfJB0ErcOgOzKhvZCtaj5YMdqbYGGEDyeyEwJluGmnBiExLFw+zYHFeXrvOljDaXfBgE1sygSoYUeW0PWiUoG5dRlC6s68jQT+vdIji4o11g3ozUMvI5HYPnP62qzMa9EYQFTUapqjUycu7HyaliZjYLYIFMehbmA1hP+ie8yeJJYQgstDihk5SxVbk4eMnofQzo9KRNqw+yr3rWy6UOr1Xc85k83OSQYKVGz18DWYwW87/EwRNx29x1qjc7jkZ5fGy4vqFGxcHi5xCheWtJEyM0ACgofpx8uSoZdBLweg7y0GJlkFbwGm/hVW/PWXMKjKwTDFVBcsRMMRKGFd3ZSKlMs3RWn4yOZyMyR/uGyHhI+UCz0Dt503KK7J5VKy9hXncy0+a2WDYnCguCYlxVvgaqY1GPmf2fcSnEBJt/QO89HC9jTJeCIvn2VGiXUv+zfCuDJGGbtT8jWt/IL4yHwlOk8HF6ua5n+9d4XLx8gSULq8HQ7eFeWrEq4E4SbMcnr9+e5ed8ceGu2P06v09gxbgCgC7DRXqQazLIPK6gRxdq13eHl0dxloZB+Thug7hQYVfWYsYFhQLURfWpaLPHZo+VfxCWUhRXuxf94jbzfp/Mmmg7U9WdnrPjl4/Is5mz4/xyWEI0RY6iPbVfa0Q4ficiditbgbVGptQ1ld1Oy+GZ4/wc2g4xzUN6HZeg9P4TG0VchTugVjRFOC7ssyfkLAGECiemPpdooCUr3GoWsU301nQChv15gs9uGPvfGQCmR2h10qCzXkSKZoLi+4GUiPYflUCvLlYgS5sqAvScMHpGeNknoAwQiHh9CaKSh7nAujFjwduvYiprodbu6VRr1ZkMSIoVI6i2xNobSJdUk+2CG2ESLYKlyVlFBRmFeHb0ZuDMSanxIgSycf6uNSLRgz0zjBoWWL/VFJcRh6LS9ygMN9+47Te0Esp2cckUFfXq2yh3jfp1/D3I8ELap2pMBcNsN6auPZNKNnqK6PV8Bev9ocrbz4IAjw6x8ArxaNaT8LOwJraB3gGIoCdbKpdxbAyzo16/hqS1VRFVzJ5QXzmU6YzY0PaEnyVlS9Fbm0om4G4qty0x7pGJKPCvQlejArGy2sUkeT/5vvF4OCTdF2WcKcpnhjoGRo2nJbkgZPbFFv25D5op7Xgp/NktjC5y1BlxDwgRFqUthp2GCpWGB6TCP6cLmBQLWt99FkImw0nBIYtBQoY0cbbNRcyIP3uAVH4QQkkA1lhyaUvUIkXqeLX66UMdDUYV80NNmBK3ULmSBNHsX7XGzs6JfmXW13N5+sbT49WPkBb4ZnTIm+rjMFV8pLTkQo/ygz6/t3TzXT1gfv63DyeIAmGmQCgoemvcUO3L0uG1Inh5W/YpG5zakBVH+ELaOiS+TdHUiuodFK8lDKmy06KE9BxasMX4MkBqh9N3gF+2SRsYoCLG1op3o2p5JSTuLZyuFIHu7qeaRAE7W5M97mbzykdASN/aD1VxYebKe7++xgo7uxtSNUjKWYYoi6JhUNX2pIBXBwbS1EicOM3Mm3RsgIeq1rnEUGx6Rci6MrAGwB2fFpl16pTUDL18wb8nrERHQSdJmOleSN1K4RtWQvWS/OVpJvpjfpSgfoS3FAQ0d37viQzW0CAUOZhnSYWlYUIFB7ir0tZDcXPcjeCwJHh6F8JlWLAESODsy3lqnEJUe+vXvtNYu6NstB7KU228oUXqgsJAgPGfLCJm1HFWXJhiGlRihBmywEyaWpj6U+VtuldDp05KeTclyutzTKX88riYySxBrgZQYBSsDd8QTR8WEztFAQft5/6EnXrlwWpxMt1cXXVkuTMQP/VNKP0MIs93XQ0/P4gAVMmX6CSopKSrDMO5i74CbX6oOIN3UHAg1Gp0V/srSWvqQOxi1IdD3L7INPnK3AnHB9pwiXKVW29cMy2r/bjaR7eTVhNy3eK2WWhVhtkLX74l4wqLuPnWtuFuMtKVN202B5NmJm9dnK2ubuwcrewdbmapfhOs0/+MnaynqZMCqlaH66g1inMZ2zvXFbewzDIG2/ZtuKRNJGLkW7eAyw6R8r0M05/nANhEIED0gkezHGnx5qSLGumsAo2sW5JezO2oSa+Gc0Xj4a0a40J/n1Yw9KWePXChswicNnIh8jfaGhLj2lQxQTEM+1hAqHvTES9CLmWJLhGntUDd3PjFPcrY7+EvLXBkV+HOMvtFH2T4k9DCEJgqIcYWi0FQVjie1Sqll4JYmEzGgfnG6TRgD19dqYfsEFtjriQsqRaEenCiFjCmh+2qTNtEniCE1ObkPSMxreUyG1gcV0bptt6RPbtOCFFNUwe7WKvLk6//yy2QoK3JCmmKfm6Lya2CnMZALbbJlA8uWmOI+ZdcCRi7BJtM65bVx2ZTWMvDVm7AyfcLgeOmX7IJdP707vEjoso+7HnJd62dIUFQtP61VvZJikX1GdIS9bzOCb76g7dNf9th9kx+0SzwUUAsb5Ql+RmsYGNB6r6FCVLN7lt9pMCvulUklFE1ZpCmfzBB6LHYQkQ2Jnpmakn4wSdPgRrQWxudxRUOlJ16hduK5R/7LgKHVlY4MmqBWTfLSghVIVDYRQ7fI2AQvLpn4EJWWKP/eRGgwNp2frkbjWxYPFx4G22O0CkeBRL8VTJxzkJh88U4uUaNHsWmdcEWK3i4YaxrVO27QsGugz61kcocjfDeOmqNa/29C5xzS6xslGUTmBRgnarFutITeDuC2Npn5/vvlsVg7bLAf7wCNuGtgUjyU0NYjxSl1RS3QPj5fSrjkpTXxlBq42yYuHra79ISa2xfaPobSEPuBWFY03dHlu2QtwOcTrY0h8qx2FqjLz+BQ5a8T5LmNjVArLO7fgKz3191H7guCj9USbn1z5Im0OLfGLDvnUpw4tPZU2NSKgxDbyHEdha3pSY6G9iFPVVTVcX8PM1xXjvpAjCEb5EGvviNNmxS+WtpJT7AGiapEdQobaqlmcQfXZqjBUP+7axBWm6vpNn4YoqMIUhGoLOU4a8qD4wi3IrcUzkT2oNqI1kfGdafswltFCFJ2ZHQ09G/naDzXSwB1rAd51693ZfBoJ1YVJU5bvNSdOlywtcBaQpkVCFG6Ueg2Q9ZRJ7GszUYIQikVwL8Gld+EnQHkctzEH+6hsTA3Cyhc8A5ckFCqhCOHH8IIyQQlM0lnthlDw1fRKY5vA4g77N39F/CAttshB3o8mEczxl0Swk4IwZVfhKtPKqBrT8WYYRql0TrbkxCIk8rliN6YPEq0j0YKvNJJ+ycTMO25IdaciTmsg0LIGgct7bpKBhwuI7M+KBRo8XZKfS3C5Jaq8bWAf1APnpWnsa9cvsj1bBsNtHOMuo/9YWFicW5FlyjKiEUho9cJDT91pC02rVlT4mRNmZerZwSV7oGsAWaawSl7nDkL0SQcAYDcosGZgBjdDRkNa1angOkWs3tleNTl9qz9MjfJjTA5ALSHX4Q7XDLGfCN4NMQWUqkjBKD2WQHZiCIByjAjqJf+SdEsOtgvzMSykRhoQQ+EcAWL/1xcS/4HZj4tsqDnklDKg2Q6w1TRnCl09hTyt5n+lVzPQ7TtM4LMsHSoiyIrVYZKu2I4WIatgtQ190Hzo69s0Rj3LX0t2SutYbWioz+XFVcMGCrPFa5XRqLNwxS3LWrNUikO3e4vZ5dwf9iE6Lll73+VbKZUv4LFWSfQXg2JHS0LfGgdAxauJp5RdDdHqBFuytsCVks38dvwoBoaekIliM0zA4YeAm3L5ehSmmtjPyUGI6BJG+wjHv5SBQeNrdJY8gH2zPx/jNoSjaI5qTfe7pAnjgJCDYRJQNxIXtbjdpUx7OQ6mx91w5wd3vePzmgJwtqCaSPZ6FsHsZFpulkdc5hjb+A6x8AfvkEMm5e2QELeLxA4asnRKksCMUH3Wn3Aq1iUUPudwPb74hMtQRw+bpOYEnHrdVDcZg34wZLtkRZD1aUBjc6KdFhWFTeglBxGEBsCvZs4z69dbMspGq3DTSiglZYrNT+YgotTMLgQEzFzO34AqSe592M/x5jYDHlLGieNplXr7gEFrSe6KEeqTiFbWktzs/PIVLOsoN2uwVzgcX51fjOpmCFpeS5RmPnLW0Q5DMYrZGfiVHkUWHaGK+AM5V8G9FPZpB0+6P6w8X5cvPC3SM2wIsx3BXQt0suTtgh5YUn738Ihjje4aYw8bFdDmDSNJBVJsif+LKJF//hrOtbyUEtVp8gQhcM9haOW5tCnnce3v3tbfu5uINb0n2l0Va90THyV48Ka7yBAJSMY/6FNfX/Xzit5X0VAlqJ5jwsikzKTGx/4oI6FrWJk0+CVCdQx2hq+Poe5g4nv6oRUD6f4nFRzCZhyrz400NdWWulRZYVb6aeOs9htO1gQslI9RklwB5Qd6yBnReQesCxmHXOP2KRMzJpTPLRgavlj65/79e3/p3Tt6cf31lzeIZCGBjj15uinu4LY82SauwJpk8BT9wcaVYA2yHCye70YRegQIqwj2Eb+kyrLaOhfZBy9sq/K0FdVKOIVPxTRII4dl/+9PQVT9yVYAU+gjMyN6Cnm5cAyYJGJv4MYC71ihTqhSGvSnoRtrG0psKIEZ1Qgq1tDp7tsfJrvCAr0A4MusZ+rlb7dRkrzR/rDajfWeyjzrv3eGeaNFXwBCwwZU0EMN1exud1cPfuzuMDMgRvtCJ4DkB92fD/7elZsHFmfwflFC4ZtdxsrOnld6MmdWn1j9k94p0GR/FwPWDGfkfc62S+tru4qfaK1q766arp6PRif2k9+OQcUY78Yiw8j6h1nJFBa15On1lyAOs3+VgsoBi1FsutIA9mNscAgNYlafAm9wOYvRPNRvWUzLs51bLd9sLaRHlW0wFE/HZjzlzzCDBQTWPe49+OprGK9fimWugT7iI8FmGXb2x4P3qEsxr77gZQ2YCXnQhF4mZxoCHzLRmBxnyVVIERYnE5cwFPpRkMeUoffyOxnOeh7mTAwonIBHUhi7cxvNw/Td5ChlbHPbVJkGXB5jzoszYaLkhisceu33BejWH/DKxOSFojJbuNmiK+qWeWF6/A7PWkyJ9U3OT8kHlMuLw4ZwyaIlLRdA7FTcL6pjlStEmJk1EE6I06Ufcdf5drCFFvChlbhPoYy0GmyMYxCB2c4B7zJfbQZO1UQnPY2cRVJRRpbjoRO1j5oXlrJHCNjUYExGlErS+bIIt0O2uySlKSzOgmyLrkeBOdJ6cRkdyXots4PGkZAjCYw1a618qWlqKC1Bb1F0uU8S1eyDBD8xjpPOw420c7RK/pCQk6Cgy3i3nsVPGFe0DPdDysKI8qBjEEFo/pm96/vqZ+2oMs2gzMx/Jc1E6ge8XUQwEHaQSwJWAfsSwwARcrueelDpDzGEKrA+UC/IazEszTZi3EslmzQvjRFPljf0GO9tCs+9hxBaDY9lOmcx6MiUlFgV2IdJbhtdW2UcoWjbnlq5bHluIro57o977zxyT6WBsPapDaS4vsdhUf7A54K4x+5eSDNBaRFMp3IsZvXMJgRz0Yk229MNbsspmia2NxrpxdNwBbogUMkisLpAgJIBohsIy0hxloSIUFPMWopRA4Si50pCMTV1ZTsqs/l/sL7k9N1ihxsl9UaUJKlvOzGdAl6H8hTmWt3tndDSntuOWpqpO2WxFiI9qRMHTT1VIfMk+Pzk8RXk8fheP2+MLZCljkRTWWigCa/B1A3I1sDUVePCuGAgLcd4mDzWtXWMxD5KbjUwGC0shhNoLQnq84mIoahTd8Wy9jBH21PMGG9VVtLSu9wXDTyO9KPMFJ5XlbkxfL03KtLTOnEZvesVyINVbkpioN0V5RpPqRJqoe2M9URtqtwL3xecrNbly5lpeb1+OX6G5ONTai/e71vOICOnMMe4G6XJYlMEjQwlwjyDpiBJm/ZeAM6ikRhUCea1GgM82r3biSCZ8Ep/BPHLbXxr0/aWU3cryR77owmkUcNuZlopXr5ldyn9E/udhtR5BjoGjJSVs2UBBb9h59nM4EfXlKFHvtb5CRaRGdpEqgvQBgV0UBZVu8HCZTOKoPyfhHdJXKZsqMeaOIWYzvj9hktUbIF1CBk8dJiR9bcua4x+CXKGusjGaKycvBCmoBb1SLj3DlBT51esTB/tNtRTZMjDJT4VCur/0fbl3V0cWZb/96eQOZ5jvAi8dPn0UHZTAoOtMlg0EuWuwZQtkMAag8RoMUXZzGefe+9b4kVk5k+iusfnWPwyMzIiMpYXb71vPOjJqQT5yln1gzEU8nqnwcJatgpWOHAG6d2FWAOdTCp03eZ7GzcV3oJ6DF99tunFOXGlqs9x+ZBCykJZBjRMdaHyEEBEtWH17dSuya2Zbi1ARIb5n+p+9MuRIKWD084oX/u9BWucqIwd6eNJQLYuEY/EMCDIQ+Pg6z/AcwLrWQBKpxQwQbDAUJviLVBrICJDuQPud9juzg/Ie9a2ejsG6sgewmHN94mTjcCX5X/grLRT/dKmy5xxl4+K1Zu9JCUZkEbVXOtlNOpfEju/tVjVK6VNP17yKM6MqxgIdb3VkB9cXk/6aSJEjI/3e5JLJTy+nx/8ur/OuU31DMOF4AxQYOUWNCkw7N3evH8XsZS3t+6bSzfsUxOXbi7VO2jlcrMdMjJDzCSDpCkeVr1HqAYCr2/Xzd2T11O/HrU0kT3vcD33jSw5THAgbJFD+g55PV4laBcYOUnmWNs4jt/9LZ/RT2KS/SyznhW3CepC5Ld2DI3ZBo0067AvwoHnVJiTTv9hrDs+5YA1m+ckYwOMnPKXkLM87Rhm9mw0kAXWu8a+mMxXb4XkW4m2uDzmzCdQxrYfpipXt3VUEnKWT0cPR3hSaJhNquc0BLgJOyPhfGb5qDgs3WXMJIrOrMCl75lRuPkotLKGM1GdEM0tT8KgyTEU4vefqBFiaDm8ROpDKg6MlBgGbKWPsNmdqs+WAFtWD0b5HlNkBMRTS/uPW8jwf4gVURRBuPHhh7FDTG8hl+oLDAa//B7ekD3EO0MP5xyG0N6af9HEjYirxcVZJ+Cgp6tGaaoAcmJZtAmlw3lX3g3yJrOjZ6pbKg1aUwuoSPbwPFykd6bISEXblLm7CjrSJE2lJAARpUOlENSYK6ZneQGmhw2im7lg0s0r8ldGWt0JIWyJFJEsFE0zG6XnPVSqyJHIgRVAxnvGLwIRG0OatG4FjGlAF/hxc3vzu83tbxScs3cEa677M3IfN8WRJWrpPBSVpJo5tnrob6tkHrEwU1sPCU23jmHwoTVNfWTKrep6kCkKyzbyabLi0mh2b6YPoPWx4Wx5sUKnVWTG9QonWQxUjdSLJcPXzq3kfcQB7O/+4g4iXlvgqSlL+ejPF76bNarx4PiE6S8mw/M2A9EG0Z/Xo2r4zgqDnR3qusmJWIWTy6DPWF4CPGWiIB95cYl4xfRJIQQTv58lkJ7B9LPeSxV8U401WEg2GCU1RV2AWXd7HvLYzwZhiGf6pZItwlKJROV54aZCC4YJI2tGRmaoIgJ8WDjAAJ4L6WTzZJsZcN+uBvyyt6Mut4ptHO//l2rDr7CvecUePmiDTDUOb9qOB/tqNsyIMI6BzBhm9w3MSzr1IrW6yulcIVkzuzO8UOaqwr8RzptxQwQ8KT3o3plBTchVxh+ddps37G0cyWpx2CVWMzeJleq3CHSvL6W61Le9guwU31Yl0NTfsfimt+e9bTuKD3MP8WLYQL8FmOwerEwitTVhzrTmznEx1oFSxxR/0hxEKoUXBrSVPjgB3I4s+y3afOXUwDvQSlKaj+j1ISzdTd0em55xeGzJ7EAr0kJ7+oESNhrxesN98AI7VHyr42ITDsgmrMLHtDJB8/5pSEyHIFyJiClN7GpMxvMCEd2nva9yJlHnoEsZAu4U5oY80TPpEYzS8u/XDIWe5qPrjwsWuuB5AYLOj+lhkesSCiSACMf1vudWScLCZRbp/t+yVoQHG1MDf5MhDYN9HiuTuokrCQszmFtvXo/tdCjmqWkGP1/YRZlaRp71q6KmU8qNZu3y0jeMNR8zZgVrjYImJpZHxWd4K5QCz2fQ47DPTmHSJl/3lC8MxSEIie9WDSjrit6trO3kFGqVaV0lpjs/Miv2kM5V1WLKp5X6BGQ9bcxWVUUxa0UH+1xp/UK9SHewDmMZc8X1a3hh7U7NugHcEuzVVxt/3f5xZ+tH85j7N7jbffb554MDkDklpnppZ2PnwfbU/8fvu4+Pv+MeQMX7zS0aUCjBq3kkLO0xHUUdgKZoEgml0nFr9AGStBlgNUym0twvHXoIUCMEooETLjyZoAO1sp5ixQRP0zdCN7v8vnJ/uo2Gbo3v/iaVnjkpSLxC1kOvFHWKx5WAtLF5h5gxPjLExloPIAe4EGN4Rh4FwaZHePL6KpR28s/tE85ZVAMt+HS3brC5EjOh6ILdFJvs7JhpsCZY9UYQ3BepQdoW4Hu93t6KTeDuTTW3USMwYHckKVm2QYNzKs6QZO+kouzcI9GQsYRCqGXAiPX5zUcSb/vcmULgnNH80ZcWbSewFGfmPasbP9+8J93enoeJ4I6Sp8D1sKVUCSuzy74rmujhlFDzT4YkqLwhTOISS6N2YEWDdJjpIPLgcAbODcvAJxF+UGcRJxZIghFo3tZAK3/JAmYYSGVer8AxhZOKHb4cT3huvrP+fx99mD6bFnROMAhrS0Z03S1+kRiZxnvpYT9QHTqulkDpAxUfuSJyyk2Ewp7c48rdxergMsFIwcso0phSO3ECvmttY/vm5mZEC3k+gldHZ4inQX0MgjqAec68FpCKmoZXc3f3+B75+yCipSTGKfq4F4j5tCEULo72Gx0r0PVIMVqg+Z2/OYMVBToNeW/scvgm88H0lpqOmxtrT6DbhMMxuEYkn+zUpT31Y8bMoQswV9VV4d1SbLtfQcI7pr7MJs34gSe7UL5mH3vx4OwlHEL2d4kyMxEN4lkIB46Zlx3O5/jiOnJxHzsiLd6ebdSfEGJI3yX3t4oWyOnapumqdqgAokc3rjwFhTJ8z+tX9JY7wJYAJtc+krpjABDNpOEw9QlXJKPfWq9RIDrMowNO+P4G+ihN42w6nyTOCH97dghyldh7G9vbgB6T5zxi/S0n4/ODf9DTE2sByr9TnOPI806a4cCKfO+brXvIXGRIr5c2D0HyDvY2qWSkcpBvwmpj19RD3AMdHN8sKD2fAOisRnGqh5fbGWHyPBH89g+7JT2y+EcIlEJ9Vj5lMd4mhSivT8NPlk0pf/Q0LHhKDS2f4ZvoEuBhNOFLiBA+xA38/HrtMkaS5OOMK5mE4v+cIX5ANBXnOfx9Ycmhj69Hu5yAQ4KTnUWvdPrpIOae4TYPdj828GEZdNH5Z/KTtf4sptgwD2M7HCYO3swQ40XpNTRWNfiYXGquBgMgdSGVKRLn7msq1BGLQFHqvkGZaflxMapkMPg2GGEOK53UZlu0bM/jXc/flz6KqAzAtyDVpo45hcaGdmdEiAm8D5ja0Vx9ANOBq6pxVyeQ+x2vI5aj5tnwKrG5qJQhXckWi7/JJfOsXX+xSwheKgIGAX0M+dJBNE61K9V1JmAHoHYLjVYu8l+PngM1IfyNpRuHA6/HUDG+y8CC136B2Qtc9ru/ZT8jYkxtfk0TFtgBveh1PoYn7ZW1Ta58W6OIY6FvpyWoqZX7C6dHcJ6MeK1DpkEnyuJLuDPQS0imTvYNLl17BedybUIPZrHjI0U9OHNTV3H8Kbtg/DERiTjjE+QlsemdvhUnFD3CZPQASiFyYl09t5zvaoq+CzeP4d575+jo5Q0MydbTp/LRvtzW2NJyin7J2Xnssi+0zmsjaNFVEU5ndqIORO1ETr33Dvgc4W/H/pPk1biVk/euKKaHAfS0RT05fY6POnlyfACrDOkg+FXsyJg7OziWCU/Ad65alFxW1klFSdsQtuXlIWF+FZM9mQ983+RgCEywEuVZE3eLQHVBSnOEbTgiFHEijC5RuiJc7B/vIYi4I1nITZn69OsOmABYATjx10y71G3gli0WUP7t6IUWSgVQuk19aoF9iDaxPq6eHT6m1vv3x2jld9qwwazjkFm7btvr6oEtB38l1o+bNoekQa4+JyNi38vU+/yhzjbDkCuAQpzyrGuX7mXrf1HbN/kqznSrIpxfCxV/SNaRDx+Rdqv5TNtayJ60Gyw2qyAcAc0kSfkAccO9Y69irPSjrWFFxWCKGK6Mal8Am6cEX6+gtc72W72I79dQPTx8pBNoXPJyz7CiGPIpai2PcIJX1NrvMkkGg09ly1TsBSmnzegMcbX6SlZMOmDKJdOXbaDeKtL9wrQ2uzQEcZcZATqJr/iX4C08fa+Hhs6Aza06wN5qSGUv1nJlP+D04+8Y80yWHIsc6+9ELvCcfASFcqDfr+cXAtB/pcil0dwuLxnHpWgKzpcN/B+VhnRKHX990vU4x61Cu83ELVNO3y3s3FNMkInPgsLrZ/MfSpQEEU/yj/rnRIvJokSHQ1fRlv4qTrDZ3JP4kQoPZIJHkYMx/HDl3atCYmjxup3EIOUZ+oAAXOIxdToc5uI1YF5YvI+xppV3nNIJ04HOyZwHJ0xpYP5yFmyQgQmjYy4nd+5BxKn86dL7Dz9uOTWjZhwgar4kvrU7cteOmJ4oHL3meXNJF9y8YZmJ+NM72I1mQeC+9PwN+VPJFB03p92MGFfcyCfI/C/Cj8JFwCFHDrnxHuQAQFYwg7mPTFURMkiDdxdjM7hh4YPCROdU9rAiO83/9FOE80zeEDObJUMv/OHaJ0O6BR9S5o5QjJTiVHSLxybCFQeFpj+c6eo71nLjiTGLsqWpGh8z/jYDeHQtXVbdH2lRnA0Eg5Bm72/duNVDw34W0LAHJw9o6qTxDq94ELFdGNSTFdNPEpsA052aQMZN6AZgEE7sUrCBLXRZAqkJ+fg5Elme3Y3GGvvgl2W5OBHc1DRgeyOUrkde8AIO62wlaHDWwMzBIwc0g1tO/LLqeLzKBooUxp89T/ver5f9v4No4KPvWqNTFQ2JCmQ87/xoww0CQrZ7WHh8sdmjyroaPpPeYfb0+pWIop3sgknC9N1nDsFrB4Nf+Hhgxy+30YawBuMx/pMA4FzHxLVC2AcT5xmeePjEC95bx5tXLJHWv5x6obJADw4lVTw9I+Cn6X/8qbuetVpVo3YVqsgddXAoMqM3dTNRKQqhiW7T2UY9l/WOa0YDWPrTCdl2GOAj27Fg8+ybSimxegGH4HL0dZwZ2aWXuKuoQroPBufLnPezQ6uMUlYSl1oFiUy3IeMzat0HJ7cozhrmhPWN4FP6dUWng+mW7UTwr4vnPAEQPti61/toO767lCo+QMRGgv4YfSI3cg3kJ8aQHsTRF3OaHvSNbo1f2GCH++44PbcRy8avzadLTblX1nKo7K3qGraCCKlO5R+azhZ+Tqu+wvNo9CtrjcvU6utXea+QAxiQvsVnkyQUwzMKLSpXd4QrlkM6yZPJquORQ1FTF3PSB+fdntKIV+ZuF0OPsrDUhl5SXzxRnPnrnoJ0mD9HNHnw0j+79/WzFqisig1RIjL8aYQ3+VVgHrhvgtcwk200H5n06pduMo/aZkzmbCHeBdtVZtH72H0fNaC4J8YwhsbikDqCa+B6NLL00EH2drXsGfai/oJZ7dNiBSoWEEmfQxnDZuBfW3CuUr72iucscCMfnVYyJXEOrS5enocj9LHwMsE5cpOWhAXt9NfhnwIrkPvh3QIP5TsbN27dAdKW3qr+frJFCCFrstfTmvHlaBSJz47bzT8l7hR/IqNiik3Gcu7pcSu1f3gM+GhLRjtDglY6ingL8qfyM5i7MG7X0xSNQPJ1BMHAvtagkKZ5H7KxQjlywNtNclG0NNUoeQhJewcEl9Aas3d6khbN0ZRlzbW3qTwlKWy1RFfIUi4MAhd7Mk3q1dyHSzCwWVMrc64a9sA5sdw9AUPqqzHIS+tj5UssMS8ncbRbpbOIpfWNBaNL24RaM1OrKcTwkOdpjODu4CzSbir9Q/pi3gVHq1vhn2MIbgk3oQ1VSAnOcsJXbr4cSMlEtNSUKanORIEVmbTirSQI/s4cQTAfAKtyShXCdn5+xE2qJ1WVHY3xTfcGF/DK3PVfG8u5OplnrMG1ymEZH0gId6aHiUd2NwxT1/KXgiW8citDjURWKPWExWIcwBV5bxOvRluME9kLs6TQLfPZ8UsYmvymlTA1yjX/t+1Pr5yoa1O1o6DG8ax2UjbNYdjE0o4+JE28cE63hqTAjF7XiRLJenuQnZ0Mk+a++RKOvuHz8eajeBbDx8dN0q5AsByeoPsWRzRQ/7DD8WDVjd2nFoNljzbyyjfz3lewHh4+c2Uyfm2C+8jbt/4O66JZlfn2tqfA3WFwJY5rkAuovG4fAASR5wxumByIXy2UfULiq2LC5wnaCf2aSpZdinsTES3JPVxfC7dMAGEjXgajYGVsW4Yo0kYwchMtpbXiM40/YQTxZVP4hgJ9AWphY20wDzZDcEAQWIp9NOBHoIMAmGrduuqIy46KxRlYVE6srATBVCXRtabVTneTygzWNBvFaZ3nV9nRqtXveiG+FHrOtsXbtNQtnusyHtnOrsMVFoyF8WodvS5KYMOH1xtZKHtfT/wq9YsbYPEv/RZr/Q0psIYQNbEP9zjWnSaEdzfv2aK0jatbLJhfHsQk3N5EQEqA6chrL0gGMxqJRnJHnYTQIcWuNVNPJ5T0IC8UIYvmqAqbaTGW4gcuFvcoUq6wXvSLDYiiTTIgKqsWwRXXWCQcggYNZX0+41J6TjMVKFBCBzUfesVuQzhA9IWs1NBegxGTQcPhLjKKQI64y932dH7MOYGzAzBhqMLcFNxOCDvJQvxXza2mhqiaXmXC7M2XIMn8Fijs00YYc0joMZs4syeQgy1o6YHeXY9W4950Q65NP/18evry2lV4/uUCdjdRzaUBKTtYfOKwmsdT+xnuToOgrP73Xtpwl0107QTvntMkDaKSZFaXlwqS7kQhikoXQIZDnOo0S6kfNTjruo0bo1b2milfYlDAFwxEnuIZPqbi0Y/o4e9QsbJijSRPJgwhoWLRC6ZbLwK5HdeJr485BU0KpjnkHzn55F/jlRtT1vMjXmKl4Gtmn9i87qhUCZJEQk/Fo/3NN4huyIm6w4f9QekpPY2Udn4+OYxWJf2eJi5ArLzVN3GrDYaMbTsF1+tzIqx+pMS94G47z23LZIZpjcNizkTojk72LXRfwb+KfNeYpAsrVwE/yoWJRXMBRZR1qn3DYIDfYZrCNHn3Lfzr3v1btzf/E9TFugLOT4+p7W/Or7vP/sKbl1nxnIwiT07EXOw+izY8EDn0U5SZIBZfYqeUH013oI3CP0gjgJ7aoT0Aglbrj34y7tnsO7p0QZIquGbcKrjX+8T03TjcgwSCuGA4s1Bcm1ig7LbEc9NS+w35+O8xG67nlk9e0GyeFmjHCdEn+U35lpfAZyPpXAXevlnV2uhpKKAsLr2Y5bjyqrO3ZTisLSlNQp0sjxLspsPLwtcmF6L90OJkQoG+CoM1Admnz43nvkCyCIHnuklIOYMNhZUfUGyH9kF2gPN33uw+Y3EtOyp6rOSvt+DodM9sXp/S5tUkaodPR5B5IWOY0F8P9l91mkjTc3j6USki5/DRpikyVpdwltutMkzTYNqjoo1ardQKgA5zFGhFuHGYzoHS0ejSi09ppmJ/Uzgd+glARgYppQE0btOsIDXunCLGC5UAPuUVsQGruVvNXTc/NAZaw4B+uVmFb1s8MH9hzi1RCcDlmtGuiGnM5GIuPTqeYxLtrHbFUFE65biExwb6kRw8iwYnreQnsX2zT94lA9twNJfRdAQfAI4iVGZMFFdU1rpd+sFPz5GdFs9H/kpejydtflN/1nZpXjKGhFErugPTalvhmZJyzA5ifTY80YjoKGjyLZunDdiYxzYdzjxhJDBx2JAEn0V/qz7B0DS/v7taST/n7c+ZLsbpoA2zDDc4ygyyjGosyqomDTJda34mvkspKx19ql8lxSD8TmRENKHZiFlKzfzRiJlcWXSHatOq60WOSE6JEypBy3eTA0cmyylEve05Mr+HNmE8QZbnVmvU0+l/MUiCcFBiwGFJ5SuM6eKsgpNjjz3Msh9sD18rpvFK9kZLeHfiSjjoIKBjxGOT99h5UsjFPKywVYchk9r3TjdjNVggzfB+UdqTgxwtvO6aQYIwD6FpysJzjwn8nJScC3WZ0NJ/0iDSg34ZYyHxULW6nasxZ8XQ55u1HTAz29U3QSFtgq7HakcKF/xlsC4+sws9/u/idUq31ZSgPNgYg15QG1xZdxGtxMgauOH7PCzxYN0JjiCdgeuBWAeiSgOhviaDjQOorHjpalxzRGIdR1OKYHEd6QJL2kYzWaR+4GLhQH5hbUROnWfSNFpLZfRJwzhGzWXfhLEb5l7j06hfidHUkTLPYjr7yNYpvXDhewVl5XfjOIn5gs/iL3c0JrYPHlrdID9wO2HWK5p1PA5CaAx5U0tgYuSD1wdQdoqluL1QEwO2Y9N4nSkblwYsKzM5Ggv8BbwegQhoXzGLl+xEupBU7c6eyas+W0aSde4ner4pcJub9TxTZx+dz6gjL5+tCO/KI1ZGUA+K3e2mkr33KkfvVudqo6n1g8ZSRqI89ldj3d8YW+ZlMvOiqsUA0jWhjqHlEWH6mQjdHT0OvGsrlRNuUzS8osE3wZRDrkKbN85P6WDh6w8B5n0sSD+rO1XQjYN4G84hcos1xshbmMtrk+ngsDG9WIRxul5SndoblQ5UL/TJiEB0LW+cbvj6WwadShHNQ0Gbf2LnmfjJHwhb2OutiVyLfMj21mj6f8gNTO6DBtw5nSCff22eafZyVeVNbL8znmDegHzCaOeesTovaRqrjvH9QdYnnsZ9YHUFwkSV8dX4uR4GKy3toTTLfIShRAsvPSyfPr9loUkebkufJOdq/nuE3oYSaR84AGp1xK8Gjs6vAjhMxWLqxTsRnXhELyRrjfkzKHi5J1/PknKSd7CSlR60V20OYazTBQUAGncXncCnRF4o6tNiH1dF7ww75XUt6KQJm1e1w6kJkDV3FKuifWXEmTgF2lHdykjZTfWYu1E17gmVzyallCCEp2ZyWhrYHK2piWkyusbwl5cwuvO0uQy2dLuei3YeV5iBUd34OFtjw9RoxowtoTfFhwDRGa9a2MXwbgFjsLSkZnWLUMoIpmjBXM0mwMyZ7m946RIJm33D8jRkdGqYDF5KTJkHClgYJ1h3KHROzTvsjn2BMloGbOEQ/i4VNidPqKx5cliSPA94r6afMiYe775APCfrq4vMQBowjPGpUlzwRHnw3abnPaPI++2BXG7092v93dHfeweMvi6YDf/h1Vx+/DqzrBClk4m+BNSJa09vqVtfWENBxNbXPiFR1cuSoPPifwCM99N/XQN6s73I4IKgebzx4YeF4OFgtreu5lssA527WnvIi0dNm/rVrZubd5FF997W98BxEXgjguPX/ydGHf98DiqGfz4D73VtDX/vXlvDra+vreH5DnJKYjfdwz9/+GjtFv75tw7qkaFZOSQxxN3RiyXxgvksALiN6E6CfxFe6wUhrOB0C033ITKaIHTzb5cfrn/46PrDH/auPPrw/cvXr11++O3dr3fu3Xr0/sHv8IE4e/GLX/7+cP/WIyv9w96H0N9j1e7DraO0Ly/POEis3VzMnnTVevU+IHBy3C9Zg5dAAwHLySRa/ibnooy+14BJsEre7AOw07+FTffD/dC/Vw4kH4+ACJZw6AYnsy6p4AK1qO7CSouz9e9M42S/cQKMy8ofPX1+BEgo/QQn9WnUyXXiWrG2hPw7rMywlAAlcnT74O+g+IhxoX25LqwbWlnd9nL5O8ER7u9s7gAwSEr1PwBiiHfvbvznj9s7W/c3vr7143dbX93qH25+9+PNjXsbNzd3/vrjjb/u6Cl75GnAVP99AYCci3R9ckalhhnVLHDKfoJn2TuDpQf07ZQLsJmtdAPzrDuWhpEV0RLjudrEbWc+uswD01xeflNpP3L4E8xc+sioVxYbMlbnuo+I1OgY+VA9aH0UjPwaFcWmwCNCwW6IvFC6Hf4v9ptMDSLAgEOCYreBsXIEPselku5IjRe4QHN9zbzro+F9D0vZhGF1YVvpfQascIZDDdUC1qrvGkYnXi2azgzVyVH0bpQyUIUAS+LLcUSyI7b6uYKYJxGaSXCL+dRwmVEzveJYUecGq2lAVC6nTnNrAHAW7DM/d1oNJOAqP7hFTWe3NKdxLpl3Yty9Pa8ru/HQjOStk/bIk+342FBnYQmuFJW9jWuZXFR3s5swAsFmYzoIRy9R9+bh1uE+V4tyCbEoiI+PPMhkaZEpEoqJmHaliUNYdIdfmyuv3UWoBF6j3PYP+kYUqvLB2J3BRWyIXa8DDSbo7AXrlXEF+VqZ86R/gE8qXfvARs/4i+IIvvvKtiXWJN6bGUxnRcoYcnuQxWyw3Tkb0QX8dCearmfswQdlBKxM9MF9WU+R+gBBIv5OdhATNL6OC5/o9GWlASS+wS1tvrJoerMFzznV6rL5dDHZFWMGylSi35bnIJJjqj4v8LArgdWbUG2n0Pjhy5iBrOxWW58TSHoHPpYIQEdiMpBAuzcwZ8q8vokGc8Nb0IWL0rNGh1dRNse0UnylQo4rNmkqZbrjL0vmihQvP8kbaB2RIcK36hdkKq3Fyz+9N+n7exasb4Xf/BFLELhOYGepYrc0ixaL/4k5BAnLOs6OIYGL57YvvYmSMpvka8iuLI44b3wRdCXBCLK/Uca7GZerOhoIfuVTc37yQ5v7Wwews2r5Giywr6QiX+ZXb+8+hUxuX97TeQExdLV9McP8VMwb+3zBA4QpQlrxDmCh1ogReUZkGhsQY+9sPMjhYUg+/dsfwOjjY4kJoK/ejehNG4wWtW8Axbavndv8Imaon6DAPDlvXQFtUZA7BA3D/3RdrNW/ycPe6MplHI3UDwWZYbeZH4npKA1poENwGvr671Ouc1xXF+8KEK0cj+4UABX8pEnlZTE1zkUc63iKxw6yAtlfelwamWnZPtyTQQhCrSJnw4L7SH4APrOqMTU5xow27scdIWLH9Rmuucz4AoadeQjYZrUMKxTSYNp9wYC+Ibd+DIwB9b1imiE7oW2m/wgIfCxIZSqUUdr6COMB1OfEckANbX/LK2hxu2v9xMQASRBHdNSX8+ZfYAtn1zjzYd0MjGtlOhor5bxHZ23GYd8K2FkXu0/jn4xMOa2rcJabGOITK/cM3tOuiEnTbE/YsnIGETZDcF3q6MBh/YxAhlgyXVfR9UxtuvzdPVfFL2eF73OVzvASQu3xMs7v9gOCw7S9RpDJsR77ujzWqFjBlBnqrF3+jNRYVSROrqvwWq5/4Ztf6IUhzcPB3p7ZjFHgQ6vqyf7Bc0D+s/J13qfEHKnBHuIaEch4RkUFhxtnGaugYvSh/Yzn4KFU2tuAXG5o0m354PHodb/3H2dHxxi3ldwE+y5soSev75qKty7K8ami+fLmKXNPt+/02eIXosMY2hqQytwd/5/6A3EMx+ERLF3ozido2jsCuQEjNdu/PsJNBGWLYPfOkS3vCiMW/7y4ZoSkcJa5iLNNjNA5klm+Y72xB9HrTm6aEAGioNBJVe+J0pv8PZcwaJUGYfis6mwGOyt0J1vyXIxc+3lzGtdzgfqFRMO7WQ104IZUUlMpF6Aa3R8+fRW7f1Hee1h/q1nwbJDLxRbZR0SexB5gTdDwdenqUtzxA249ylZR6rxD2qoV6s3sNL9PRnhowGBKR4l866nZitj5BNEZtwp6omcr5PsXu/87QW4vtHvLkWYrxFkY0RXXBXQhW8rITOhaH+7cSoUGprKGI18/z8VB0afZSirlOq8W2RTwhQYwW2urXwIy7mMC+1KPT+S6r4ixlALzwc1vwAve30ASsa9oCrgCQ0tLRGNCKGE7i5COTw8J3lZMOhnTraATMIxVLO/ibEsJ/4O+9cXMGQcnt4F4aF7Vne5jXj7viqC9vswH+MSi8EE47nNnKJ3fSBM0G52zDnf+h0V1BG25YjoGgv0j85RZKgXWGJAQwBybtT0v1B7g5dnf6tAIDmZy/wv/HL8EjwzLIqSZ6fufMJZLDsce46wXFdEVV5eoS2+vVp9LMr2ELDlGpLeAsIVVzLEAzxrL4jJYXd7ymAVYBD7vPDfjcfbpcwtk++Hs048//dzi04AB1xsCqhGiW2Phf1ULxKLDM7p3SB4gDDeM6uTyMbZ7Bye/uCAAVpDpzwxRvbMaTHw+zOMt0g5s7gxwVP/auearcB9e1FlO+NwU7W7xNb8D974wYwU0ZFPD+tQ5x1QvMHlX0nsRv/uH0l2aH+anqzCNsjKwk4k44S6y05CCKZIBcZj0vRNso4nrigzllmah902JWFk+8t+sE57Pg7eAtbTkzDLOG/w53C9viGfTBHoIAPWL1fWpQdlMcrhF5/m6aWF8fKsWRg/nHL6bQ5un0rHK0svbanW2X3l0bFF6aXSV1+l+OaM1Ug1o0p1tTd7eObq7D7fo4gRp1UCxJ2RSle0DBHSv8+brWKTuzcp3W3/DzAU6ArsrYS6NEuJHRCIhnFNJQeHXgELj3euGjYlcuHiYSc9C5d5F5ZSInGgWnDETSIXbKS/BD8i108AC9ph+0rXrNIpiWcLKfbXIgp17Vx1DG79hJ8eMKC+CZVsYgskMWG7ZV1bOda3HF3SILevZefrg2SBMR2gYeGI3tGZ11iFUaG8hXiGUQUWQVtztz7vAxxWmKDPJP0dYGE8oK8TbJTpXkeQdOzz17RscW2jBlndF8+6bV5Y25Z0l1nWsh6WGG5oroJcjhspPBMY5G/qqOPJMpGGqGYWOShk0o0SU4sj74SCjnepvsrRNFd25hkfYd7pRtvwcM+WWostSN33RoWW4uPJheFv9sEMzZo37eCBwU25cDAE8evHi6DDH8xJSewtOf+301ZHpFkEmFKU+DjQTeBdIGVIlja40wwZ/+4oRKMeuWIzAeGbNyIFdcV4HgEKe2Rv37t35a01O8GnvpSm/WsLAHFSgwnRr5Hk1er1ZwttsicdXQyVketNSlfECJb1Wl36yMeLDW1M4FEtoPYecw7RNERJ/YRxO8l9f7eKUOoTDgBiwgl5T8ESU0HoaTMw2RzgeFi0xxUKy1U5hYPHGd99tITkTqGgO3DfAYX9U8j/ngCa0yEKm7VjMXC5IgIS3yb4m5oC6bPAFpAoiH/idGac9vRPDw/ThPSpQAX1ehQ5EtOdvMzuwHwdQ6tJtEO4xXj6kQDmXHT4jirOsGraqlbkcaVnMD5nvXbkUbXfLticqznPoZjjZfr2PM0CDbRWAiBF0xkh8IpgDOAgqcB06Hzuwzxkw6A9PJ+Ve7FLAFlY7tRMc0kneB89KNrSvCVX5XAnP2kNCZbDqL7wn/9wch8O3qorEOo26b+KOp/TwFB7QuGsXCP/wZK3m81h7Dzjbv0I1i5MXaPuz4PT8nB606AT+vAzb8f0tcDgI+5E5xNWOXbqSqcvysOzb+83HUciLRUqM6ZulMvm6YwicgoRCs1ZmouzJNo/elPcvgN59fpyWPATxi4h6s7p3eQf6vc6ytrHNlakhMQNWUyk2Bjy9dzhIzTF1kg8k9HWjo7glGBkQbzxPR6L1t8we7vFEvQ4Tv7kL1QTY77xkAZMkAXC83nsd2WnxkbwcoIlLm3E7GrI6dohxtyI8HPEOz6HY8kPt5sadOzO4yOOx9j0traOLfsjshLALnLk5X/3CRs5x/hFlN4q7RdJU1meKmBIn49VOeuyiNs+JbG9VSApNT0o1ExFAuqihPytgLv377+5DjuobDNibtwMZcpZmEloTGiHEJC0L8gUQJOBfh+hBUzf1zF9a7UBhVskF+u3xnnVmzYOei4GMTn7/+X7rOSaBbjP97AVhfFy7KyBsPiB+TecMrwighmM7DT8quKE1l7Hea94L83FFI1oJom4FV2KDZL4KzIgyE2VpDTAsQfFGNwjqxlCjs5ceWBRJGtJoqW4G3lWJS7cokaXZL5/qU+ekMQIrTLRtYyBZI2MEVbSQpYymSBFighHuYa+rI0x74OzmFpkAuCsCn4dwnxZk1StAZ8OAjOpL5PQdG/ocBWSEQW4JnbhFqCMScjmMpq5AT/qm2Hrv51wcfdbcjEoc3bYirZ4hHHEx/NBKG1syC0V83wOFSor1QQNZ1EG+zhOfp37CVFPd8y2LYVZjNPaYyS1hs4eUbp7Kt0PUPfMFOTY2CAZzSEQzSUliaQT0L9S+SsJCxlGgRSgz2aeGudTwvBEyrHM9gSzfrg/kVskDvD4HCq0fh4pzFb5P07mHwHY6jQp1DXM9v5zZ/4tpIgivQhZ2B4kuhdd8oaBQO66+gaCEmamn1uN96NqFBj8wkkMrYjub6VFokyevD5E01r05+RtGna6vKWN6K7PRd5Vf+S+Fub7aPdn+5eDlSwt+UyDgk1+M5iKKFN4hfee0PC4Y9qpnQsxIq7QO9MkHOtvNxqFWRLMBx9k6lz2b0fvMJvwCPiBUNDBBQqCFQvA1l3amfSN9cAYGfnvdBxaJGFIvLepY0XuyIzxuBx0lW1SCQxPXV9a2uMdewbpoBqMQLZXZ6Bkl7qPDZaUOjjz9TcPLgxt/vnVzx32UpWBSOm78K4kZ2bxNuN+Htf1SudJT+/prF8z+wTcs8/LSG0NeZr3BSJsTqevxTtOODG+OkqxebQCCSw3WTLbdq6m6+xrmMfb3Gf+1l/QTxRF/9ByJX6EMIBKpFbC3lb4bgf6vTXP1kyWU7svr6ZufIobFFxJ01YSVlYeXThxjGzOZjMej1IwYelaj1rAQ7nOicdIJj+zg8OWAWaYHE7QJrvrnEO8RKSMMTHg88J8YLLZrN+DfwhrDa/zkTHSJx6L8lG0/0WSAZhgKmtWOJZudqFMBbDwhlrdgGJChjmsRRhtMb8oNIcPbPdAs1G7S3qvdYwqkLqPizSvYx1lZSrvsWXYnNMO4p0qiWt1QRrUoyPyE/rMW9HtjCh7tNTthU2mqLBJbcKe86XYDakwMDFnKdfkBOD+WyO1zOnd1QK7Us/wbmIpbL+F9CfXQ802FmyJgLysui+UFSDVo2n3rZ4x260LJPmBDq3BCm9lL+9HEuundIGJoLpQv3yYiRxnGQqM1vnhbbzqP/rkBmvbK+Ia5deLtpmrEJ+D7g5fyVJDyiLn4/f76Kz4QMYue7zO4THdgyQLaK7bypRzLZMGZwMwm4pPMVu25R6me/2kcmp+CWenWo5r5QLtKviL6hOTKQtvV8ZjJ1csY6iUbrmAHgjM/ua1MYbZeEwPboTf439JklWxyu5mC20BbYhmamcM9gzG8nm8VCl+ejZEM2PTdcLEeVbWW/reN0uX3xrFE1nXPhhmp5wIOxs67FdqeF7uv18m2pr4HovLW7dum6vl836MPv2ffAWSz/xUP8DH6MGKsFX/YNtLua2TU60BeqdYBT+A2BYVPmFjY5ZLJ1OtQVDW0Dr5nJI1z/+wIgebNkX0573FBl032mKc2zjeY06rzhsBBxVKA5SDyFZOTJ1hHtjL6A0QXTKIy1PqzU+pxuVGnwt34NdT5+7LBBw2fnizvsUe5H5zc0M+Zir0LnCHvwMnQAzJRCmwvAfB+J94WL3UCRvUQGb1nG+n6N4iIs73rFVuuiARnbuamARy76YpHIfhts4g0gX1MEGVJAF1BnAK7sjVlnp1ByJQ+cO/1bVm4B/kM6sSPoSakmh07FM6KmIH9K3DsZMafOWUsc/5CSIGLYeBgezLWboincrt0+30fmd/IipFmvOZnsWt6UPr872Vb97adVICHL4pDVM8n7fYE9K3YNH+3ilRskqF/QGOxlOod9rBigrIryZVUtftVxDj/7omUf/e88Y7WMJ/VOTLczqIbjft0Jc6RdAqR/7eu570jdHRFwty3TZBrWkZjP1stnmd1GUE9NFHCnrIuYf5nIJ6n0ltH2DtTWGRitQoHTQEpaZfJ1g55O+KeHTWvBm7pEqvVLGdQJZSUtoDCQJYbtYhz6eDJaxJnaJqwHnT6GT1uCVF769l0fi9CBN8iz+DcemjKxE7JlPnhkkFC7rk5hrRMj3sehO3JLs3ZzBL+pkX97q2djR//snXnwd1brMMfy3/hq4OSNaC2bzCMK0AaZxJMyuPGKWSeShnyaFPgKqvz1lThikYOyBgeY3R4w2Z5CO3DQjiBg0g7nYdj2S1AMosTZEJTZ+IebjZeF3TLGUpD0y9sJWw8MUOMA2gATKqyYsoPnyaPFpaRaKQs5nHDBTrp6L/LjEdQqRQetST09gMec+pTxaRPJJlKkLGLuV1SvEx0gOKlWvAZxtYPUfnZMFQNQ0rdCRP1x7C62xMaGoZXmqLs3EqvJzkAUxCx9r5Bc7CPm9jSp6C8mBKpfRJYSWPVzJ0nXf8VhUrYWV9KTXtUYNi01MoIMAbPyJVnzXaz/qgjajkUz/mctyAk2FxZh0m5zeJRmZd3kMtAqNOm0RtBVvtMYDzoOuDyf4JpmhhHZtmnWem6+hrpWL/yFBYz98KINdOj03ZIj3JRm1/0E/6mjt/swT7Dv674zhWm6mbQLniNafuY2KGXDbyTRGLD6I269fq2Wx2nZrTBxcqTiKx0L4/sdQn/dO/BjTub299IfTFBlgQQfIdzhG4rx1kyzDRd240+IgvZo1Rj8AtEnrScD/w1JC6kq6OlzwMSZaf1GM1F0yHw9J7TRH6y0XnXZpEYmhNGZfEDS3qkPZTjPaNgZgikzxd5fZptLYe/2W8R3LD9mSaUnlsj/JcPMkYIg0ztLC4bXpryfvVsFrrK0oEaPSNwEdMh5sUcc34+eOLhnuPCniMGhWOxkNBZM+ri4EcW7K7n0wQ/pWSxc83PnA1w7ysPNIFTyPubhyZ/STfYEavO6mx99ryECpah24ldds1GkTateXi1dEnBsbHUZPNWxpsDOIGw1XRYC+ZHoDZUNASi9mkj3twcYRjze0Zi+0wemNu0udywOXiOZnLLVWlOBu0sz1pXlkVm8jD6TlAaRxNqS/gdCS1qRXIVYjRZbcHuahnAQ8l8nKhDok11wZNredkV6sVtYpoJ7LcJkmgqV1Ydl5OdMDrmxSPTxEav8w0lap7RjgxYqhQkrT/LvgRBqTxzmnFFLmjN6r2cLIj7hNVNnTYGCMwDFWJ053Nq5WEc+8d7BwqpnNXiXQIXHktlUFvkmyURQEDki90aaZ+xbpkR0mSrgpK/jJrpPfh0iRlDuxOcVVXvltlGRCQ15H4JgOyKW+QJOy6ONNsnxNB5zXU9BuNdJI4KwjRVSJnj0HIq9KlA1IpxAdLPnBNStQAWW6KQGG5xskUDTJ6ms8lyJcqqQ+4KHj16R126GB0tH8t2vdlYN6fHr28ByYhzbmk+qaKhDqoRu4ZpjpAS+LFewigkh1O1UabPx8vt+5CZLNpsmQITSNsUs75wuIIsw4PDcmJnxeTYqkUIo79jJu/e4HsRmO4ilYJfMjeUgTeg04oYpgDv7pAICSpVGD3qfhhu1KHrjmm0utxUQqVSiBKjId2xaQYObxqSHgH5FSEwg1gvHHk/l1rTwuZtzUcofYdpkWzOGDRbmxtagvDUx+EPDBtvJi8eFGoutVEXaRsh1xEfjyD0ZJlXjGLCt2a/Xca1uv0CInZPBMOrZzsnjadk7Xj0x8LDsv1zoARMdm13p8B2XqtlqB7fBoOMo4y8MZQkVlLRiuZkPxMw1QfkxlBX4B1rlzkbj09pPDiiLig1A2DT+RwxuakZQIREHC7sw8np1lOobkguAuOgDodF5xasjXPK1xx8+0+5vcrTGeXIuvcsY1j0UofpjWOVqeJhWTNNGX5SXcG/ruAo4TLyNTPnXdaEYPgGItD1E1Mh4AHT0Ao+QDKL/4z+xAL7sgMSqDVlP3/KfjIAWgFtAiBif+gPhna869TWUEXv7dZZ9l4vNaYw8344hoYULz6OGMQLrhFWPoZb0/tgoI3b32zcv/WVgKuIIG2Eb50EsXOQ55tPoKqSbwNebYuEN+G+QqVGGJNz1/UonF0clfFt9GBblS7NcAYdz3wOON4KJDnD6RXE3ig9SWsnHRTC7l1wiWJRpzf9jPAj2IXn70voYnxchMDEqpw5nnNFCDeJMuwX8o/Q6xJ9+5FH8e/trQuOfoDzvM202dTY0NVY8emnODiK9L7NgbkQZqukH3L3HyArsIfz/6cN4HWpY2715yBntsrOCeDd30rjb5oLwBXXgtq75COGqYp5gnxq+Bg6eGYFQ1nWrrp2zjcNWKqdba7dh56lBt4ia5fMU00/KQ3yX3mR2a/dk19OCCQ+Xz8RF8wYmoLnMwcv4kp3mGD+clStDIE0/ghhG/oOcuwFUx+EBRHOMLeZgoUHoSeZLGvBqk1sn6yZ7xU7SeDXTlpW6IEKN6WsuFNri86UPb4U5rGFsNGDD6OVwZb45yNoleJxf0YD5+PaGjBAiBhgGl6e0Xy/Uwi310vkldVRH31ZrpSLKKsFFClbKo+ZYciedUH6bBpEpw2FXP4sm5m6OfStfhqlLk95pvwmAG4BdoIjZiscVot2xzUT8B7El4eeIqhhXHvuYXvl/ssniLhDJ+0dJGiySwaBpiNevelvQxDevwv1Mz6J7xGvz1YelR688HJIIeDinxcM33cvGvg1Kmxuql35tqRbaYy2AJDsUevPA9jwnxwdg1jZu7Tp23VU0O74a3Ju+coyt8nLswDq+ESZ8204PM8hO/nmSaLocgjn2JPCWQYhnD52uYHR7qq1TFTWJe5O9YgjMOlQjMXqHvgOLu3bnu964CiOpWkOopr+Hs4BNoYqz8sYwrxR3rnx/OjJLzIi2UuP8zreanfKa/dhLPdlh1+3mfUzl1zcKMW33T/AV0a4C+DDqQ70F/u7sQgpI953c4m36FfZoF/X7smqokkwA0sIBfi5gyDD+G0krspXgsOgXl/KA72KVdHeBL3wV02QKVTCi4NrIfzGKbUOJ3JJ56VGEXQq8DZiBiUMydv5cK985vhtZcrNv/lXQp4Y62IZhmNsJnyNDN116Zn3Yrw1IxL5O+ZUp/a4745vKdra2rHIa6sj+lrv+Xv4qB0ciY0eEB/c8mEmaeORWYirPybNLISFtcyRFX97SlSe/HwEzvwuUvY78cKvpEX43Tq4jbRXT34uY352eKJbbe81gkjnEiCREm3amVRdVaIDpUWhwJk338pxvKkzyBtJcq7Fi2XYryJHw58gBkK9RWCm/WM1jw5iNlzVSY5JtnanjfK4wx54tfbBVQo8OKYO926E732bBWNj8KNUXLvsbI5BhWt4a8Hoddbz6FF22oJTskkQEKuqDFG/BPr2nB76daHI8VI2ZCtj8m1Jt6JG9T7jnOxdG5dv5a3fBiX99p1dKctSAdixJqGQa6wNajC+cYm1QX0DM7SyvAUhnEJFu7KNi9Rb5sM+dcKFzcyEfbhPAy/On4N+HPsRXB79iM9o439waODCje0hY91xXiYXRkHjrSqdGOocaxp7E0EYsj9a8HoM4iCD7tFJK0MxChvnteV72C9eNsPX74BtZtUIASGoLt432aKp5eyJlYeu4egQBFnwfS1zyZ+3AfQBBTcEm4Onr2mnsRwm+CGKDEW3pbjDD0Xao+xZBgw4dOT1sGQx8vaWh5MN0WWqyTSTlx/uMn3mYwvs2IUa4zGqWCcoJJBM8Zdl/6VKI0aIxpVYxqRw+k0cskxFs8NdUDAtk/40HM4nLxtt9UKcKaZSRM9jlDvIBZubmJjr9qgHaGArr610zsxl3TQLXrtp7VsrjyQOiKBooFopn9EVr462svjwZmGyUWYa5jaEaUaqGDhPKe1Nx6WbhmB5wmLgxeNyZsH46pWkSJHQBEWXQD2XiX8Rbz5iipKAei4BDaXz1JiOvevK9nPH8guLgF/TL4EW6uAug2XK27O1qBAO/wfPAGGteiCM2pyAFWDLGTzvHCOsH+HAHmGuDeZHm571eB1Rrn5WXWPCk7PV0XrFPutxgW9/36R2szPaImu9EpydnuOY0kOvP8tYPwP3P4MK/n662q9G+vvQW3yz9eC+w2R8vv8HI1ysYgPsO7w0N0TvEGZJAxLZDMHg0lJANNwIt8evD7OmD9b+Tcm5vAgQtTu6Yj6aMNGS7oe41Gc3mkReh/ktA6XdvFXyN826rNYo5RnvYt4uuX5mlZXNfr+s7TRrl9zGsuoxu3evpRMeo0UTCCGHrCGWgCwugdIXESftobCbWyXmdwBM9YMXZy9aKMZi+Su7p3egccPqmMtbRNOXASosJceaYGsDzT2ymDF+eKWvpcPlKhfzCJ9PnyAtytHRofdODKNjkzs5/ESVHJwWL+pCZLGj1YcIzmuyil8303RN+iIB9h49zk6+l20AL1ZbQPl6xxtcNRzpXmd9YPLomRZwe6IKJUqJsKI64Ar4rAWEgGkD3dd5Nvd0A6FY2I39CinK5UmuroC4uTAoa0XDNq02LXOdftugZMKOO1Fvp122qLjtZ7ibpouT1zufkHbgcOAf5+o0HMeZtC2XFB6wp+4zZJeZtDDOX2QUeIwkmPNW3Y54GNng37TF6reMkwrMgRFFbmhsqfGXBS0vHXRvH0OeFeo3fIzqy61D3QiMG2XcAcY4ik/y8cvm+cTikpQCaBdo47/K6dT51uY2WvtFh/5wxJhZjm/tuyPIWH+JNJCKvXB69/tlVmxkiuNfR6gLNbATT9m+dN6BtuR5lw7NXCDA8SreSo/IpKOQAaMqN0J1DO1yoXONkdvDAQvTyXzMn9ay4XpWhwczU8ZA0CWekyXIgYjHfHWYDhvSes14G5Wny6vfTATlgzMHv30wWQEfK5PZVjuIaAmbAkI/M6+9KpvN6R4ra+kAENmfc6HCGATeY7+mlyPuHE2li7gLN84b0n9iX7FeLmP+uAI/OehvY2nPBmoz2VoL3bNqjGgn+SjOHLX5JXy7sjxXrMXq2p5vCE7jFS3lHWd3OQpMc+8i/SkElc50LIcWkHs96rzWcLjB64CgJ3Q2esYeWm5jFcV2e36ASLI/XaLvZ1xdReJq+Metf0JAPt25Znu7amFrrVDfs+oeVdmBYzcPd3af1Y55JVf/9uv1yz/s/fbJR5+9QX7aH64w++xvH3/06Rumq33394frP3746H3PRdt/H9S+z8AFPPwke4wQE3FGhgfZczAGq+eGhLkxWvwcT/HYGu7IouwSEBamn1kXqalQeOjgg/GJ+k79ieTQaMqsp1YRvutjzA/WvdZG61pbkYEUKDrP98sjD7aJLOLZPqRu73LoW8dY231ITPuXLRuh+TK3IaIQAYbtEHGR3LGbBIA036lQkvG36L3exUcwySGI7npNXMFqsNAVpYHKHuL6EdQd5juNd3Stl/opBMW5sb/ByOr9Y/sg4M2wu6C7FL47d4iHUNWKCAnBry9nmBrDiqgIYD9DISPwHFskVF5on7h37OWrf9uDiWH/+IcrB0c/XL0K2tyNN5pGRG47zj/TSX/0argJbxSg+O+ewOuEQ4YLlJELijrgH+fBB7rjnzmhBbTgH64/3T173tysv/1u6/vvfry98eCOpeRG91zSZwbiTXp2gMn5zH0T9S5Oh+INAP8XY3EV8QSIHWa5UBqCADA13HE61r/5F5A1tmp9MO2eLzWNX+1NYbi8L07sc/n5mwQk0XMyLaw9/B9usxWTetVgFmxINbrPLIYvYUBm3oejyKaGZ1bYPcGwV+BGRpEagHTw7+l9dLwrzYlAlTBc78RxCxLtwh6t003pZJ1OlR3iRfqidJgXgJ62tYVoVexhBScqvA6uZpn+TW4aa5pk+14ro4bW5L25xnr+fPRYyBwIoyVsLEpAYHsORAhwF4CgLigY7qyxEvZiwMrxd8rchRDvwn243TaFihM/fp0cfl34l5RvdxVNPaOqsY9EJ2I5jZvVd2anU3JwjUVMDXNQ9TFF3XB2US1v3iuwiFpZQIzHX3jvpRqpqnFcjQ3K9f3u6we+vMoywIN1DMS6r7xzYU/GJSB4KcZRcs0SkXn3GGC5x95zufDogeigZdMJqt5NsqsyZ6Z5EHQ64gjGUUTGEkEMdRSIMfp6DHPi9CrGLHh7pprrjsekYt0yOQkj/7TioO44COGE1siocfNwX42qyMqxb0ZuLT6iwJyRzTMCI7kBJVUnLnjYksziFqNfZpZVXk9QW0a2tYG3CLHeQ74yjF04nEmK0GAlQ0LjR3/KvQi0oFdq4PAZngg2/mPYjv9o2P62hFgDFrZNBVa2/cBqeS01WcgmAemSoC6TJb4MUe/ecenv+N3Gve1vtnZ+/H7r/re37pOzvBuobIl/wGAQiBy2c85eujKjoQybPXTQKvbBD5MArTmP/+YS5b0c8H1XelBGgiuu7exjdrApNUoIjS0LM2cTtZeKmvC/mBHqrKAIuQhNX4Yi1iK4bXaOBCCSr+TgWFkbFr+YS9YyanbMx3JUIAHKePSEbFlWFtRRMwMbgTYhZNN/zeuVlSoQYC0KpxcuI0ytjmXH3flgk7nj6LTpmsWC7uOeVk5UiwqK5CEqXAP2A6vHH0VYvuW8EaaZHC9X5EtY2YOKBqZtQy2mfgyrOVKsrJabh/3Z1D9Wp5kvgSZ/ClwLwKEccS8OIYNVSRIJlA2bLDb4CZjPg+cJ/58Oqwv6ExjjxD8GeSA5a8G9oIrqmkBt1CWG5AX0QWZwNufWS19zWnC2vYCZWxoZA7AwFslwC1h99vRKphumLWtt95lQmZhfDPrQM6DsWMj+VOGxtG3LfBm63cgjIpy+7Gr3oBXmT+fQ3PZYQOddHObNR7egvdXVl1yUH8PDMkrbyiwvXVyTB2/kgZ+an+rgxH3i0ic5GKcL8uUX8FwWXMb5LssY+hkn5VFfYdafDr5HeKWBJF71Bh27Is3KOdCtc2DhJ/vPnxIvHDiHCX89utpmzqWrgwpB2pGuGyUTNt/JLW2XRcsz0ZnUxmDZPHgiVfnKbyFQkxU974tq4ECrXwgQeWnufKxTZngwqFAHVHXFvMO3o0c5V9IQ2qmyUHoB3oZbmTJtwZWt+SO6Lkc2Z2guEotNhUqPrcT0WKVWxXzX3HKNTtbQN3WMMgwoLEYNzrTPwId1fgG0Dc3bz7SU9Ga1dFm6Fmb1Vw8cCkwvXhL3DzX8gEAeDvfOx1UgooqW2NoTMSqNAvmW8UjWtDt3+yexpLvbtVc9KFTlhfRb26D39/BVJdwOs+RIeLPHOfdFKQPwWoGVT8pUC8ZTVxOX94bgWL1yATtjmCStRoysvltXXaaA/8fct25ndSRZ/q+nECrPslRlRNvYnlp0TbMEyKAyII8kuqYGu2SBhNEY9GkkZEx50c8+e8ctI/LkkYRd06v/wKdz8uQ1MjIyLjsyCaZN/FRzYbjH9DCHobQguALR2Uutdw+kWljvSr7CX1NT2AErYsLUzqgjANZUZLgbWx49a1vbxB3cqRhqryqxt68tFRKX1c3jjfzWzCnxstDKDAJu3pNYEfm1vXh7ZuaXovh2A4256LWt3aCEfY/7qaeIzkbzljrHn2oZJYtb9n+kV6GK5PxYZA8Tr4pLvHvIxyK0hMltzjRzcppDP8hLEKqMtg7E8wPb0jABk13+SuaTWMVwoK9+pr4SF0Er+lrm+BitxvyOB75RztJYwAozbA1dgbuH/gjGqKcc1gVnC3a8Od156mLC/ImIoD98RWP5BETQfHuvOKBroxE5MdKtWN8ql6StzNKivI0EyHGCJGpMLr7FjsLblb1xxOjw43Q4KPGCpiB1BOdxyjILSkPIsg+rJT3fJUNO6xeyhTGfo0O3Z8/9t4fPJJ0jrdlandqa5YNkhrByMFGEyNU58k/AFAYdtVou6/EQzCaR9lxaW7JGFpgi1WC2M4isL2wBltXJzrmSFkzlWuTrfHKb77jGs1PkrzBc39XUAhaH4mvgfybfkuI3MQIl8OF1ZmW6YkzJpGuvd4lgEZG2EIpoJcGe7CcDgMOHX5QZZSUas6zsvYpD4k0VT4JM7GOarw1AMODNsdWtfDllTTLi8epC0u5i9xC6ggHOlt2SXJrL7fEpxpaasx8YiH2B2xaGnj8SiVegedJ3pvE1aaPb4ko1LgaODeeDxQgHuOR2tw+RiXn3RxiSyHPAe2eDexWdqn+RRFsFz8NciIk7VnZ6DOYuKQIw2Kjix10IMNfOKf0VTnq9B6C+Pj/R/436ktOgkh9JYsI3u4WfTS7jRgctPRKrh3nBvFQSSNS3oXdriBVRmWxutptqRuqhL4O0Jb+evSJjNOunJg3zPGHYtvRlSF4Jfb/gvqgHn6TOxgVciINfrVlvMufAjXaxT70DqDfSOGfFF7TaVp+5vMTf3BSSz4wYlaYGAzOpp1kdSRlD8ADfjGmSWq6rCaR1t4PTR0+O93/CU94o5Zp5zcoI4I3m/U1/0wQg8jAJD2ORPlUv7xAQMmpVisJXsYM+A70A4qtrL8Yeb72AnIjSvwtljQ5WicpZUbq/SyxqpuY4WoJvtQ/znG3DxfTREVyzBeG/2+9W7VAes3dZ4rajXN+Y122EOk9ewvJi3CBFcX1o9yNu7H7vNyxPk/Avf1uLixMPIg7ZMYkBkC/2ffvyp2AVeaR6L1pO+FDj/GNnqSuT0FiGTUp9OrkJjhfhKgr3pVMvQE/NKAqNuKWbdlFWqfG9iZcoYRtbCknMtZfAH3gtsBuz17D/DxewD7495Oz3qYshu5s5p718SFT14nss4mb+xrpgkXjStP3GbVpKjxzVy3DTDiXKLL1M4OKlBjAsm/wB/dx7+9luWp/SYcT5bXkH/30sLex89B1ZRgrgiRwogDmkDWTNpjkQ1kMbtGlJO6ak9zq09gwJlWg5BocvJd63m1a8Yq+1B3Zmx8wOqxVAcDroRQZjprsVtT3Iji7TrQKcJ6lim+quVmTJ9fsB5ygy7MIZQjIoI+ksXLrQaCRAkkZ83awFyq2mgB7jGr5atMQW2xvfbG1bCtNPv3Al46P1/7X3cOv+/Y17eMx83YJwgc8iyUVsdo0as3zUsHow7MYSnBhr+B9LX21v7DzYe7TxaGv7bw3l+OhszTJn8z+9VclTqUVNRq/Kcxxc4oCGONe9vW+ebG/s7SFwNYKIzB7POFh6JEARdAKrCe5yjrkj6hrJjQV/VlkmSrtuQaFP0EtYppFw8vDFC54MGhVrrYO7SlCraK8HPSDTsB5IeTq8EbBMglvs0qi7hvE1zHCCjYNA/aPXLLdHYXHv+em7kzeLm2uIRzpYvL7zDr5Lqys34Y7+ZrEjsXwryy8Pf3ZsQWlGkwFYDLpNvDXQVLAq/LixDjqD7ON6S1Mz4Be0a3oDtWhiyaKpTsIKNgNTh1ii5AQwT+HFK4JA4I2AZZ8fwwdEZhrmwUObwX3JKYd3aMBWH3QRhjjzqePS6Jje7P8I7TlWzyeU9jZC6K6I98nEP+cMCACHphiXEvkwvQ/sI832Nnm1c45FhW5X76OT14xjoQ1M/LxTRJi3hgOm9VmX++4pYrKtl8gNiz6XfCiebLTBfEvRnJXGZyvNQXZ/QQyXEDZGKs3S1xazJM90O0m8zgEEh2V9WkvW8Lb2lYgDpqqGsiMNzB5K2ei8hI0NakDYSf0aD7QMZpUGZvkNnxxMc60sfcNfW6f3ob7CLW/yMfrzZv85HNtKuki/JYQl266ykelJAPjoBw75uDVlqbmC0JKLkeexAiGEzjCJU26JM42K/13yUjovW4O5Amg4CCZ233xxm5RKG0a+P3BD8Vp6pheR9zkT5QTWPF35Gmeg9BRyV9z7myjCXukI7GXTfcmr6byo0xZmxSDIzxBzdEhG1g4NTMJw8OY7Zm65WvNkC/lSSJJWXUSlraaSiLuG9dnZobs36JYfpIoRf1Wf36WVj34pRVQCwe0WirlVnqVWMlD/28kiim2mzZJDGj5RlJH3JaHj99HP79URTTzghLfIkXO8eLbA9ZVOTWf7byuHnPCQLqerC92ifRdabitdEiNdYgZoYqVxTagJTXnfVPVNu07cooBYmKiS+TZEKW6x3IJotlsQ9qzue0IMSjuq6cNf9OPVbDqeDuFiFRfWWWZQb/Fuu+isFto7RYbVmbDAFnoTgynlzAe40QkDzeKLgiVQUu5P0YqZydhD3ZPklMrN0Gxbu2jDasyIXKNzvj0poFpei1KTM25VnbRwz77zTUjQ6ffv2jLkrq61sEit1kfbGlaejzF+LthiZPUVqRkR01hJgcuE0MU47HIicOdXkUsuRfHZxEHXr9B6e6tZMyxvj6bH0HkKwE3tpLl5TMS/cNRB4gxNW4w3PKo8wj7kInO4MVrJCcEGx5nOy0hFpahoPX/HbJpHn05S8+KTvzWEjr941ko8fJtFe2Lhm/qX5dEVPM6DhYoLEVHlnLvN/P4BgApj5vPWxiGo/m8FK0CVZqyM1xicr0dnwMYhoLUd2+kItlYKpRVKuJJrwZgFNiByifiw33fe+ZxkGdq3gi1e2xBhaP7x8FBwy6G5QQJPOS9TA/p0dY0+Pea72DIgthA1TcgqAxAjxnSabs3eLCybK8Nn2pzSaG9/EJ9ESSdvooQgmBOdFwkl+IBOsnlPj2EgmvRajm1I8zI5MjED7s1MRVkmsZNoku87aKT0dl4y1K1UBUI/p1mIacV5MkskgWSW3CfNMQsaIVrpbydeWXS4Vq2oZmFe4Bg/PF6c//BybWlT74y4JOJGw5QDUkQTA0GBnY/vS3pn024uTWQ8cJ/T4LimDpbNhws2gbdnRpi2xUKTubcpL0cv7vr0vNQrFf/AxcXqLBVBe7kAVCr3STukzA0EvNl70R1XzQFC8suJeF1vuWYltKdZhLTxiBTZz0/ySgODTMxRI+2lcLmQjTTtZo7IXvDSn7WTc8hWXk3DuGgXmmsyU1gaWYFmFIhvokei9pWJE40HFxQuv0Rfl6fCWc3mlPth83V5T4YGhJTd+PJhwdOiv3g001+U7tse1t2tBtRQMk389wB8MBkSB8AhPadxlkh+ucE2phcWn1IqMwTXMfM1n8ILuESjWvaTt0D5xCqJOdYROrrB0CAxJKumj3JclbSvOOQL9nAn07sCffYkExCuRvuhjeaCeFflFACw1ni7IlychUdH3vh4+vXnETvLs2he9xQr2QkaGNr+qV7+mig5WsqZmbStOp2qZm2wdoVyuR/8VeWrgPzhAUB0hYs2NVVGWpWxAWDSfIr8UP/WdKqNYq1OWOvSLeH6RFGYvh0ol6K7nt7Gj+GkRkSR18j5f3aTntRM+kK3NT9vykgaQBCuxToQSXX1iE5Q+jcPQoEKeTS4oM0f+xqxI+giUDjVI+sDJLgzsZSW5UzZEi7dq53dtFhJsXRPv4PxyVUXDNP9FdIg5pb3ijOipJK5XCjynbf+GEyBbp/03HPIcq2akY6qpTOA08NjVGeEt2xcs4u4d/FmokDEZOkC5CANQEv7nCCjElnJLOX7suaq1TVwfb0m6W3Vw7Cw+pq1ch+7Gsvo2nWIVniLCAiTiHp5Y4DRJboXuu1IWaM5WJoE2aox2Kqx7G/R6ojY0lb9OYkwXQnryYh5Z4VUOh1U1SXByzYK7SP8waECh2fE4LoWif+dfdiD22vpkCubwqMjXY6TjtHVZCCquUzn34Cw7ae3o6hA9vt2vNUPlReTXMkaTtPFi1q6TEraC2KCOfeFokBrNUbcKzmUZUAoRuhKz8Yb/0qOUiM7SeOOedSupZ3R3Ua1H8CjRoolr9DOTqEhaAUEzRi2Vbm05EVU3tZGOe1Qpvp/XfrXpXT1SgaQqi5w0lWP+6zp6cY5bxZxwXhi0XgC5aN6o8s26AwQ3eS5Hkgrn4WD0wl23UJJPS/wsh2RVV0SjeyE5hZ9nJEpuKqdUfS5l2ot+ajaIc2g06fblzArTbbfGzwletwMnt05+XnLcUUZGR5cQsdnN7wAjW0X4f9fhyb9sKtcbHn/eHX0bFI5H+YaBfsAY/XoZ6tna/vexvbe1xt/E4WfQjCLmpM/rgu+8tr/wTUWAr3iKDMwW37kl1QISnzr7hYMsIAuuIsfVqvVZfGsd7ce765vPpbYV/jnHqIm1Cj/X2+9Y0Zu+YMwC/ZLUAIYw4uXR0zXR7DjZXwGmn+OPFjWhdewoll8o4L9afOyKz+H4KR/GqKpqtcsQYwlNiTAmZ31hnZGy/hfcYGQrKhdVpkmpZUqFZP6KlXqZE7q0W7Sy6Ibw/faApDEa09gYtBS7+luwiq0Zq9C/8pVaB9XNKJM/1iDLlt/vFk8QZKX07uY75VVqfLKpPlw49590NS/b2zvAIeWZn3tzzcPsfBOFKaSF+qx1+t3v0Yyjen7tR/+4cTzYOPu1ztPHnkhjd4BWGDzJdBG7vxtd4N+Bp8RArJlpDimC4VxV9MM5SxCCKmaMSBcBCw6a29oGKPNjYVIWdR+dKC5v3go3a1u9kROSwi+2kc9D82hyIA1lp7m2QGmlem7pUXNiCEblqzex55xvaRcu+f2c0lHXzYF88zRMfyzGKspCdLasqHN3suATAjLd3Syg1Nr1fqSXAy4nb/8HFY2DXLSJkya1daeBtWgep09SVSbnaV9WC0fBbUHDUy+wsJXBzItJzbN9oEEKtnx0m0zuti1ggNcSBUmCDeCO20pq+D1Imjre3PCbWos4xmlt9EVZ7/5rXGP7BVcXjc37Qi6K+/5ifk0MWsFyK+81oe1l2KGSCyzzBscmX0J4Jqs4JEDrjmKDyr1SqDY08lpAhKAtS2XbCn9qKHOH8fBZo/xbbfpnKm2CmwF+gr08bQCZ6kionRJ4RKnwby9OPoBl8mCMQ1SFkeBeCsED0SnRvC8ycHrEugkUUNGvbQgPanJ3Kd1g4kAKlsFIylsQKhv0mJhHCWqlZBFCul1dvgXsOIVbZTL3Fq9A8ibw31mDCNCTbjuKggOXNQj4s0QSCqHG6pW6JUptjT18KdDnve5JGhWWxpvouoIV1uEakgARPY1LBokh36eHVqi1SlGQfh9L3vA9fODH/90dl2DhVNOfo/K1cmQRihyeKIt6BCHiGE6mq+ktFwDVPYGy0ToOxFJSi5HsvoIftGSt91NVAM2/RIvbzpjuZZoETIMWXHkqJyqHvP3CCPdZXyO4nxqddpXbmJNOcH6rL+3PZavd5agskN7nfWl2ee8TZQu+typZy6RLd9FzJAhFKY+g+jATd9ISj2sprk9MpcG9CjdaPi0i7cbHN92/7ChjLCUf2WUmIeCmVt3XIVSRIj6G/y2KDSou60h0EDElSkMe4CBC5o77MglbtDnS/6cBojl9fO1MyIUTlFOVhenrgLK3mGma3UqP2lcP3KSVjjFaFTaH8lgbL6PHDJ+iotHCDHe6XZNtjbGssz5cUgzd85hvD+VRldafeTgTSRSnsj0bCbpJOlH2YldrEvTLbABV9F6gzPcNM2aZgL3X7buuERMHuZX3FUTiwUOb1OSfivVbyrIsP/RlJN/yqhAylUZINDSB1KVbbmgYi+0FCE+Xz0laGYblNTsZGKpA1G/ZUic/gYsjfOt8J2TtnpUB1zuqVAGfqvUiKWXPDBasaetVVoDm5OgeDbTXM34VHyzjg7eX6PnFR4owk50IQMvoKDO+DcIzj/62YDd4G9uvRP3OlHvqBs0E6XeMs9yh7NCFTnR2/e/zw/Mk5oe7D53oJiYSOFq4qSuado4mlPAjWAt21l/4+/5nLq18vTvt7774+otg7rQcoL9mTOy80jPi2vVpdAKGXEgtJQJyFABp695obnxd0CQrjz99mD/+ovvfvkTEEnx99LTb99eQ1f+sHpr9Ta79Xv8gee/B4opfsQoV2+v3v7oRgob07xIdPCQXAXcQRdQG+PL9PqigF28WGMjsL+C9yl9TJNhBK8l7KiClkpU9RFWZmlaZkKNnA7FMm/oIFj7BGMqr5U0/AzmX7ZgbaKuYeQKayqvUxVKYp4Aox1dkeQPbQip2wb34BwSvL6cNMwf4LIHOkXL18iPpjW0rXBraXvz/oOEQomD6KVycB1a7Ct9Edk0atgjBwIfR6a3QqIxGVaNfp8ERrZlvrWkaCsrOXVRREhbGKURwi3ErMU2KsA15RR4KaG1sGFqiooMlTU5dElbLJWBfoNfCuhqF6BdvtaGL8JggdLr5F3Aw23s7m4+vi8QpHFu4/B4dQQvsXewtPAPaJMllWcMh43DNA7AwGnEu102rASJqU92YjBItIR481Ukf6nRoyqHenCPQLfAl7kKmCkO3iTNYai7NekGO243baSY2b3TT604V8KKmUgWEq2RL5n7amPEnbRuMgLNxited8F9waXG52kovtOHQAX3u1izcFvSdSwAAyz5wEW0Ff61azX3X8UPZ/C4k5wpf/d6TVKcvQTUd8NrAAFnyzBa50aj6D17a+ocbz5zKtL9nXciY3jhi0EWPGgeOEfG2k1NNo+8OSMThyisIJw6fz552RPqGlplcHB8sNolyqmoAxJ/ieH40MROJtIDLkK+DVoEHagH9Vtni0lJK+QZ6V+xptyM1Fn2T/Zu1u3hgwTOgFWIxv2h3KxXo37a0nL9hoBv3102i/2+Sej54ZvdMdSLKHzMhvqLmb+K4zd2aEtXzpKj8Mf/wuR5EU12KMIAHzT2GyzV+WRjpROemED3MxNMnDWAP2sI9X890h9Q5WA3XJXG26d4epFrke8m+0CvszZnUN5/yH7oz3maFI9/uOEGYDvkH2+5mmPvbxu7lG4/tYsa86yqWDmOfMTvYxxh6vtsYrvMmniu8HSTcG6T0YvpO33K6ttfJb6Pbhea6iUCXRjOZU3I/y3wEbjlSUUnASf0bhX3d8HdxVahO66FmIqnBZ09AKFAjxuYiWvUI+RWsX/DnqO3wNSF/ZMj27tfn0MWPIYnxVmejpa4VAyH8Tj5BxUPlfVJt08QZCs40qYx5G+49FK96OjRjEA8h6nRwQvxLf+JIB1Deoekk111Xy2QB6ru+abzdS4p0KxiD/9GjcG8jq489bHLtlm+618x40osjLs42zPOvGkXTWUy0eZG6+QoM5rq6krVj5zX8yhLvFGDMI7Lui3bKzgoN6jHrpZUrl/6VPdIRW2Uoe7Nqm+tDr0Hi/Nnb850UIPDph8Oba/DzoUqy2sqFQPLq0qErpDyk4/6ND5pcZjcZdwSYrBzHjKZ3S60o5UszVux7BF0evjsHGcHL54jWXWgeb52ra15kkV9eq1CiVkyPbDofEXh2s+6xw01+iLekaptRY/BJKeBYN+zpRa812Jh1JO4C69xk8BkC7xnQgAJtXnj6YXwwOdE9rW45xuEqiBTObZ3ca+yjeRzab86MC6PYbC3dXE0OXsfJgUGYRut8165di3HsV5tv08d7uhk0HNkCeYnGiUj7XhqiBfdvjwK3oep+Qci0giajgsWKsDqSvS1hCXTnRDBoWg5szUJtMg2dCUY3ynMYhXU7jvPZbnMXCiHqO/lyDpfShqHUArjR8IcKmuYYSrqWe41lGqDebmixbURkyl3QoQDJfz2qM84OLzz7iH/cucpnrsNdLlsa6sws0SwyyoMKA2WkAccXRhqHA+W4kjbI6UAqOHVu0ordH3VMWnIns2wgPeGX7vVmzy2WAUUG9DulKBqBhs/bJ3OMbODShw83axrVmL2SLD3zaj3AWeE/ZGX/FLeOliEAkPAkFs3VyIscyG5vhCx8xKj5NYytHimlNCEL+Qw3C4S3EPnfrq9IpBNgnhIGWXTDGazCAbsV/U8/ABmYBuQVRC8aboHUrj1T4dj228O2HLraGATpDhHH6n4r1LucVK4hENr7hVJ7CscCMgDEjklbAoVwleYcOZr82y50g//avLHiHpsZVnBH5YsDaXEZ8lRgFbVuZiYEuKaHIyRpm2sItL4YHiWzd5y/FAepBpKKtWaLRv+T4tz0KXGa9o0cHaeMeD3JVNjCP4HVlrPIPk2RXUNPUStznGAtrvyxik0EtXS3kgS2jC0a3IzSLR4cv4MRjUE6NjiaEyg9rLHsudhfrb/Arj/VsKxBoI9Rhx3lCiYXYEWEDUpSIB/Pg902tkSo3qN/q53fTNk22XfHkaLnlU+kLaYm0aPd5v9cM4ZMnynhtuTVana72avdhyq0PUriphbwe11ksYkprZZvWVmTEcAXtcUw8YnqmdtkSHgUJnJHwhIIFdCDohv5trSX1WcsPhmu/KojRd/MBs/BS7dVeJWoPjhiHFmbAfmSjGVCj+kfOfOFwGn4THzPcEbi1kHkbNmCNf4V3O4S5c6vI18EZqSvW3hD8Ej0D+GmARGjL9A6hzAE1y8hawnvn42Gv9zCjzQ77ShHC3k2+84n9hu8XUpvGe+XTotlS43ZytcNnZ213ef7BRHxfCe71iMevUJA6QFol+qyw45v08NmFciikwHzWGJjcKRTLraDPKlriTKwGMYW7pz82Kt6jnVvQiF3lSs1UxOKyPFEwMPEKwEP4DNna3sCjDFGDCY/uJuY3RAQzK3jxKA7Ft9wwgbTY73OzuBe+KAPgrM8b0WJxyMNeNoJb+jSVrm7av1zYfse5Osq8+pEVaeX/HQm3i3xvRaFtowWDB8z1ghQqPQdNoHPg/qjpf7EjiHzskmG+1S0ZhOphM532/Fl0j47LRMQb+JCs8pN7xGkCsfTvgw3pu0Nibk4i7SefwzKIA26gBh+59PNnZ2k3M28oHlF+ZH4p8l/2wv8XDz0aZkSeQAnxE47NbSl198cfNLLp19B3V3IEveWvpUzrn9V0cQJFH4pqR0k6zAt5a+4B9i0QbyLEyytwACx0eSO5JXdLCbzWNEaWAiWZO8bKZgr0FhMQXGDKVufvov//0zD+LY2Xj41d7Oxva/b97dSJ0vsJlfoN7G5z87vPmJxMLKTw8seLNYPNw/1URcMmx1ouEviabMs7Omj7FHeY3+6Jc0u+qyiKxjLAEISf7nsXA4XI9egzhEjzGqETkaxQ7NI/boGNeQM2S9QZ7emHdu3RxGYM+FhMm/J3m7O6RPOZmePly/s/EQfEK+3V1gv4Vpvn8Xy2yF5PfvuDHEXUUU+Zrh0j5JbZofEhiGvXv/H+ozY2/p9lIdVrakvhUzrtAxpMvcO22CqlUt7yb8/5hk5p1+pQp9yWEptAnpaEfzWKc5NDTL9CH4piCBaf52OlmYP1PK6s6nA9RXcaAAxen/DoMp66GtYZqsQU995x9rvqC+E9ydUr51NJei6BJ/iBX59f7P27UTWMdBTJJGid4QV6Szl0cC8Nh8K/bPdlDrA8a5jxPjHkmBoBs/rX1pEXuiy7XalPq03OHsK+VY7ahkWlrW1QicNehX7ZkkPSzd8WUHKgP9aO4IdqIMFUZSXgYEkYVps1X8119rUvH6iajUyxSkLxMxewZNtsGkiP55tyEd4NlfhzFUNKE430AF/q4AmbZawIJYtj0odEOtbGAL4fIt3QW/L9nlNIxPTUvhYIITUAJaXRBWhkn5GD6RBMm+L/umy7wwa4hzD/wecBaGMOI+3HnXMr3Xdi9DkI3PBJY3RXXrvray+ofX1W0bK+M4tjnnfBnr1T63xIVKZbL+3EOzNj8B4D9CABy4PcD1SjirJhk6z1qyKEnoev9doELFxGjG8EvgTa1Gag8/5AvMtI7rzrudcD29yodugGSmB+UuOxBhKOF4urdUeACk3Cq5gI46A7USt1qnEp0naS+XV8j6LhvF2I3A1jtyQwRx23nRiHUKfBiZL6BRZWNoVgO4uNfNSiyJEVB7tcFI2m86xzPdSCSvsPOS3i8+TLHfRwHJ1J+hbuINzf7QZ+4udEoS/XCvR6H2xzS2PfpUakp0lQg8Fi47Cmj3Jk2o7D/nkaGuF61i2f/utjZFADJG3ZySm06MUj0kU3GWdY+HdnssPYDgRaAhVlIGO90S6jAirabhuDLmCZz6cZk2lChYoxWFWTQz1L0KrqMDNtN3x9QqUh8zPodJdJJKxRBa30oi/W5J3dGj0DyHHB9OB6L4Acn3pCUTq6TUPHlwAT7dPTwGz4yXuifUxcSflY13LsCjUii5HMaxa9iocVAWYx0/jvwS7phjH6gAwWZZiqmN8VOasd+T+UqEW+bL1+6vLw/FXcDv5UQpVm2h5CsH2oVDQmPWqGSjEg2IBwgCgD+BrCA+8X2g63qEOxDCXdx8mAWGNp5qUswSSSQeogx0TU0DlcnWAcDuId4wtGJk0ktDEjBy0KZfPNRyeAAw6BM6QFjGCpFRiGFCpbktLFQLYNA6Lst2uBjRrIpYRneJsBNmawhhujB1knRvBdXJnxVG4ooEfbvRTiW3Qm3ZhKQeM/T80oizpU/X/kXdnzELOqFic+DlUDCXZPLELIEqjzCrIn9TzEdHHLlVzAMMdP2KWUO2tWrlSOQmdfbOj9neLIR4OnoT+6Kjc0Ci/DrWOeSa4kAtTLxyzrqIxja95+LiJV+OOKV+3MoiY0OXHaRixNnkee/6A4cZRtNUmrQYfAaR8PDKod7TJcb0RJE9Ksux5lwk1CsTpoM3S82n6D0ntaXXzKlszeqQ032j0Jk7ixUq+1S17CSz8OgEBr25XkHN4PsVO9i4kWWMPT8G6pE+0TwDKl7pE50jI0PjhXZsyFnZHTb7xz8OVA2F8WagHefBNnWRoD5v00HOClxtPsP9xfDujaZShjfroAUFrTByXWWxZ73nLOCxVvYnDyEtcSQr+Oq6/tpfXcWhkBehndMxfzQIHz07RTSYnZycQJCTzV7eFinkJiBYwVxwTdUoHyvQGN41vB6EpAxzXnnYjERbhE5c2s3AvuJEqO0xpR95W8QCTfTtmPyt89NHZGQ4R7RqTJP8EKNVc/zI2drwosdLlZ2YqsP+f+o8PvtSuESzbcdMfvlds2hzXjr/HPmQgaPS2O0U9GHkI1nIjIPHyC14RkaEOFdlaaFZbZG8F4kwfmsP8bVRFidLRBjFAWw7PNQNrjEIqamdYH0MEsQQtJ+kopbfvHNCrkl8BhJBd1PI+jFrxVO36p/JYRzq1s4bXOVeMQ2KVgB7Xw6PNjMadiMlgssD6sHxLYQnahmLc5bv9drcYB/yZchzBTWJJgO/ZfXT0GGW4EBxB+rA7vNN1FRm4f6b1fQSX6sPXChSScSL+VO1EKRI/qfVZd7z9GsPkI7fCDano9XeV8PBJJUP/c55s1X38xTEb/6Qs0aFkhuxsdJmR/ZEnBxF0RV15YbhJO4k1nufOlZvF+DS9eWfcNseeWqLSlM/uX50ANng6E2EZW1vPF5/tAEbAsCL7tF4cBO7MAaNQDswrVCLNeD8orMx1ndszoeYhcallQMMr8B9GqSj4/Bq7SvIxwgYBZxjinqiSylYuKUGF7QemKlGDlsNmBUH/2Rnyj26A0KN/thYdJjxCEzGe56CBrpS04zHZ0wy8eav++9E4qWooemaRymlPEtieamd80emR7i0GHR65Kh0lx2Xtn5fXm1XcFox6HAThM7H4mFEjyiwthcv4mI/qtZmsrSvOURr+OmFkr9nTWCDl+QZSlcEnjIQYiF11sUZwC66/hNlr5QDmBGrKSXZJPeO5HCX5mM6arocie+SATnl9nEuzLipR06eOxH5wy9ZvicWfTxMEHS6W+AblbiesgvYuauu1g8jaHdrMHzOaieSmalw88opU8mZ4UacpU8rpybRFOU0TS2XCQnRTcoWKiE3ZlqAq3DuP6damXWL6PMcHhCoP6fUU/zCjDWgLU1407DlBGIrDOnaLEdy/9KSaDPu1mJhpdiNaiTQH5k5vr+7OMXx9GbpY4c9+HjNc9wkmlWCBMWGwjjG0dOjGqeznn2Gc0cQn35AC5H+ovMW2auNBR9snu2S/CaUZKdcXmVpRCuawtvbXuikSjHWJU1KrHSTMf1gYCV5bTT7o0MMevgoLihCB6Wvce7G/hFNsH36aP8dhyiA1TLK6Nnoy9KrHFjuBE45qe6SSuF1my9OnVgUpTPotS2yEH3a3HlVcsbh6eLYWuTTXij9Sud6wj2iepCaazsWMCQia+Kvj9Px8TFm65COdZEPLRL1gd6Zb2i6d0xZKWB+TTEsGW4hRNx9uWB0lgc7+YQJP6S7Ac8kUQKaMkACORyX/wyH2Dqb4a0uyHwggOhL3e63vWcpiHEi75zdOYQXkcz/FnoAl/HUGHmEzBHo2aZ/VJVTUVcX9Lwth0uX8/eTTuijdDKEirK8vZ0Y/GG7JO5FY1opPFJlKQ0G1WrB19+tExgocarmkDblk5rjEit6+LN4b+6/ok4CXbKAGfp8ykIbKnM2HU9YgroeoL458hHN5sTErDpvcWJZ+lhQjQhKbSZdMGbUOZzSq3KPtAldjTzkgB5u3IRIss1QSbZvLtQtD7bT7HwA4ly8yekaotKhjlpcmPUn76RwlMe29q2H4dLpVYNy2gGmbiDY72tpR6vmPkYMJYZe9GHgkGHRuQPXaSg9LuW/aryT6oYH7gwNffRLdW/wKpD0zKwKR8h41HaOaUvMxEurOibpTEha3ICv3rKSkpMRiVmSa+XGMk35PKhI5uofm4xORK0b9Zr09PwEZvrD/dezGpor0Z4pgXozRa+2bnVcZgdILM/V0PQSe3eRBYPBjFqWZq8h/IXBzujs4si86DTMG1AWSn2tHZPpg++bKtNE+VEGYx+yNzfDTJsBtz9qko109uacptaLI/l+cTEa9DK32/rXKuCQ85TPaCdazQ60C2S1vd3NRxtbTyyv7peHnxsU7hZeIQ3uHfh5UmGhTzce725vElETcJrr9jql3a2vWTv9Q+0ltEQPH+7sPXm8u/lwb+vxRvsclbe7kPcRNC7sxcIwMkFI0nhBWJcfhO4vRZNiLKQ6SfZBHAHe0/VKLJQkXMOVYlIfchSzVpAxsHIeYq6NHSz7Df2q30FVjI/0JEqXt8hJB5PKKRM3Ta9wUhPjKYpSxOoXNdwm9MYGzGluSkuffrm69N+skGE1pPv8AcMOXhkyTKDo6YWEiVqfwXRURGbfatnQAjOpdZk5aHW2kcZgsOz0FGm6RsLcQcfe5kc6MDREdP2lD3udZVHNpaoMhv0R9Mg9OYOvSENeM8eIjdtut9aIXmw5HujaKPQvH8E/HkeePOKW4/882wlvy5/J3qZk987uumkC2ZqLzMnElDRfig+p5MXYcF+ilUx2NCxmXDD9CE1PvyDBteIFQcspKmNXsigQl5P9l9FSqU8O2TGic246p7zl+/CcjirFS16QlbQx7Lx72s+ZxmhSsZZQVgypsp0n7fDGWbE3fSF7by0Dk/rh1eIZTmg9HNxTLz/TlZfTQ1defrIlrGeAmZnbed9YgEiNGxLol/IiwsCQzSQetnqdSruxRFyWtZU/tqbyo4HFmPCIvO1Yv+AHnF6+h7glr6nk4Lg9cjKje/pJ1Dob0lY3Gxc6h7uyvbkN+4yos7xXLsZzqVCNOPw0DPn8ge8moGwzh8Ho3JCrxLr8JV5wCY0QdKqiBgc4TXtDW8fwFLu+RHREZZNWSXMkMKacDWwDV1NR58S32A3B5TJoM0AH9xU50FfAMgLwPfcTbnSPaIBXnHB/+Eau256/XPsTMHRe6W3MPn3Lscnz+Y98yXz8/BAZMpzr3xjKAmL0/pTCCIHt1EXV9rSlMgiTmu3v4AUjJqOshWTa+Ap94xdvNZ5Dwj2WiZSA7A3ZPfrs5rpQuAsR3XbQYA8topx0mRUUJavL5hT9fxC0SE/DkOY+aS6xO6jFxXVBgkMubE/OAHE/sUYAk3wT2eVOgDzXEiyiD6fIuuplUpHWp9Qs/kBQkpfWkUNF8hxRRpPjQCr+/uWbNye3btz46Bf4drz5hk4O0HyAWE437Wr3HPl4jpHh5PQnEooPGnvWs1AQKRF0dHPVr/HWL9XWtr75ZiU9nB8z7B3U4NbajFDnVgM14wY7D4FFrv1i1QMHwLbQGJHHVHmZXGP+JFa2wvPJ+yYoz4jJINjr6j9VAhPwGMZSejZMtKsNBbLFhEyL3DJbtsvtuEg3HwdheZQW/u85uPGLI/UjVv5nIMQSVYCNoNEw2AuD2v2eWeyB7QRujlR20WOdftlmrdrDkb/R93iFo2LQPdEW5hOF+sF669PkCrNzUveeB7BcYn5KSndpg+omGZ62WN1iRJPaX0D7/sh7O9CKLQFbUvsklh/yICFiDXZR5FK8SyBndDnQ2vRlc/D0y59+UzXF9BlhgmmlssqOLpg7xzP5WRBmsp95mg63nOkVZi7GYOaGHBrxcuku19OmNMexE1SmwVx2AyocSMPVOyefDp42kJnzrCj+Jnx3ZoFr8V8WBMcjvYwWYjzKbC4BuZUBJwxqBc3sJRTmVjeasdGwyReLK6504xzjNe92rZgOXiy6W2UxKISE3fwrW/EGtj1Zg4qMyJ3afMP8lNCh9ZVaCLdvZCkykKen7pIiTafHxbYIcP8WzOEXVyD5zlkwcNxqlvEQ/GcIXwuUlqDu75qROYAWR12+bNrGsIpyL75Wt4fGkPkA/Lboqi9AAF5gXE/Y5bYvLF+3eWPZu8A55/THBjKOYEMysDdrl+o+gNZINE3hdV5zT+ymt4tpmL4f7pFigT426UlddoxoX71avCU2UHsx8RBQd4LW53roT6lAJ4DeVkzZwiluKMSTw7M3HNdzBV1TcsiT5CvS+CIDVS+dhuQkKeGugZR97ZqsW6kObldSoPgoa1oufoz7IDIgY0aeeWBotqOHSxWjQCSNmlXLLHZJbk37bYiU4ief7NzWX+0Z87HT586yRCUsCIB90MLR1PwmdggvfE9AAXacF1NvQCGZcR2AsAFG2kyVwx2eJ0ljMPyJxjgmJY03UCjmqWiy/QqiU4k5wmRB8GXn3wPWkwAdxXO4xJkIVaWzUwjAsNCpRQpa1W+N9hVlrAEY6HomPLt7h8fvlHCwQgmyBeH2Py1giE6PLGalR12XqC39i8ZPpd8RCnvSARg4QuzES7u5zqLDftrWSI+sB9OeAmf5gv5QlrIjqGVcc8iexv9anD/d4nn9RmqADNBLwRASS3agF6rpRSm/tQ/k35xTIMDmBZxN5a+Uu+E27sXmUm0+wlneS6pBgQE1z1zJwqRKMOWuPEXSaiTaNfdgPV1En0BhyAInckKOdkqLPtX0MhopyBMXfs9+emcDB/5W7Yj1T8wVVo4bR7ZF2T3IhMQUxUIGtokacobWgisL/Fo1CfERfciLFIO91jlw2maxk0675Bk4bE7kT4pbD5NmrBO6xPOU95+sPdO7VWidigDdRMr2xUQBF/y8SH2lG1cU8Uay4ZyAF0lMOfPpjJYGq8oQBKeXynS7jtcTXyu9WfU3Ce6j57CXHnFp1RHG/wJATEwFySPVXaJpimxJAv8Vl7MiUrajoGhDeR5MFZ6tyHv34broBC1ZbzrM0qseZgLOwWZNGVs70dsOXK6Jw+hCob0eUtxHMwd6JtyLzjLrhk4tVtGWy3d44/nL21CR/mQuCFIxT2kYy/EQXF5qUJnUP1g/sDWO0rhT4z9tQjd7lzWKOwiwxpBG3pC7X6D5wJxzFqB5AikGsMDhzydw/TgDNlPRM7j049H4gLLN36l3HblbDtXKRTJ629P6LbzghRsJbC0Y1rtlwJvUjjnEq857SyHIzr5Trqn3I3liGWtiKJEo5YpkSOePCa4SZwCqu8RBco4LeTuUjC4hxgHP71i8jKswswk1pvUvU0KKCmoJfwp5jA5KUm65jMqTZhZXxcRKEHIq6HVF0aaBzZrT+PQX7ZCd9/ZYs48eU7Db0DVqEL5dBi7VBl8nDivDgNwYj7SNdzcebD1E0kjJ34KWLZ++TJGITNgrRZOsD4EYJ2ph/YvKXCsM98TXin+MNMf4FK4v+peqafW3sgr9bSljnpy+WnbtauoWL6Ir3357e/XbX1aerl//3/vX/8F0TLe+ffvH1dvfvr/xg36x/tedPTMO2Pbik/W7dzd2JEhkb/MeNkVhydI6S8FbbntjNxVmyW7QrfTG43vfbG0+3t17sv1wb+cmy/pctELbG/cBVMV3Our25t7GV+tPHu7OlNi5GfVPK8bL6VcOGAUvL4Z38ZYk6C9iIE4WKRwialkWE820J5IHMZXQ8S+T3SyzxM7u9t/2mNt0/T78C2/apGGywmiNZrQrTfiM3uQ0SNTr3l+Xergw9zeQV3t9l2DCNcVYThZkZKsqXe2anc5gtUnYhedH5bfnZ5CdRZQGm0tEIseDyRYpx8SnGjKG8d15gnR4sghKq+9hrMnMj6pDUQ+k1mGPy71pF3wd9TEY2qeG5alP0scyVXj8yZKh6xEnY5I8UEaO0G7NHQqxT8Zn6R/0nS3FXIZB6XefYbDilsH1U6e7mBd4AAf7QOvPX+LGtZJ2akqrhPsOToR9BNXrheea/eVApp8shQOyfiLWMC2rt48/2gtJw4vOrdz4+y3Cun10A6xeYr2KnyUiWumxqr2zyLua3Si67hWmnsP/WoJHo9fROzaZBDByfR9KTUGtZk3NrBVt8mvw7u4A1M6pWRpDxgmQHzRRhFsJ19Fv2to0Y0lz0LEltkD3vFFM4latY1tShoHX5TaCiyITd+Q+IT+OogUDafwUgWVPs9YjlzXvSD+glrfAZccBy4PB8dLwjkzG30JcoTHwTMQV/lp+H4ZB7v7SpB0SxThmzx6gvMRSmqmUx7+96pI+2t0k0M2S+WcB8zBs9GphxNfbeHBv8RqoqZoJWknw2zUlv7QvV1LW0najtZZUrki3nsP95y/VlYsN4hM+QJwHMtjjx3tksueL99/zQynrhCAb7vCMY+VEnxBS/ZQpkHx+7UlOJrj8B2T/lSBi2CQjf14UNIolBbKEgZXJy5x4K05nhva09C3FW9LNHObl0ICM5NYWg+YPvbazrd6VkZ3g2nhlcO7MC2xth43E7w++gOd6t9MOOIXm4C2mY9GbsyRm4SGHBpAZrzi9rPin2mOndOlc7x7jc6lKLi1hzcW6pIXrVs2YYZSUXRTNeyHVPnXmLB2t6Rl1Ztwjo9Cuhu2gX0ijyd/V+s6nchWddd7UM6WapI8aSKawB4va1qKa1AjAwoU8hDkJoqH7QkuJ8JFVljhC5G/ueiyRQgOyIWP69eL02dEBbkAWLbGNVN+PeJnisTrqcnDhGiJnSRnvNp8C9+zQV4xpGYDfzWTaghTpbYo/BvUHUU1yH73Ii4PepHkBIg+lDin+tISU6jYqWXn69mEVaConfaoiiI2wdL5ceJfpz689t/htjbNawzHyGlArven1UrcU5XC22c0DtXm3V72Yfm6AhelotHMxXybEPbxwL9E9Jq0SNpCHbWdf5nYHVJnpMj+CqdLM5fZIwxmymT2ng2N41jQnl0QFeo9SLsBV908dDxS7OHtoTk3OiqSRlS9VpWbcI+cpViEi1BNp3aa3ZyWwbjWtWL/Gmk5ao+rcm0g/10HKbw7UEqPatRFo3SqZaDFl2SIomDVc70Bq0bcojOYJ1JY+MouHn17ANHi3fPKqThVmylANNtv8wE6XnRHC/gP3rliNPsXsXP72zqYwEOdUgLbbnb+3VAD2dE4cFjfLkCgk4ZHxNetDUUNf3pUk7deOzF0nmlw50SnUkWk16hydPezkowfqgl4U63HRlZ3iu7bq3ovAAu0e4WAGZeWipXVOqFs89pLEAsxU5UeWP6pOp9dJzVb6KnZZfF71Xe1x5yJunY0pGu+2RGXmrP90snfn23Aakgmylr7DpVQ73YGZML7sDWyOl3qWfIA7STuUO0igdsoaH8tfOba7ovTPiCh2mA1iKRyYROek5e1uh1vCFSoWgNGyy/aYm9icf18yQekcT1Lup4z7xUkiyFzodI7W527/qp/MnOgKe0rVmGHhaV/wGKaeXKfNJQeFrfVDr7uCpeXwobwPfa9AoU208CBZayC6pz78v8lZbUBpSdM9R28tybp41Wg/JuedONf0W8P63CG9ORyJ+CrPVKc+pNgyMp4Wq3CJRtxqy1bmGqKnVtXfvIAanzKiwp5ZqpKa26ZZRzBXSS3eTA1Lf1aPZ2ReyKZYt1hY/wvlcElSK244AndAyMkygp9/MvOATgnsE53HtnVacMVzKwk7mXtA5DXHtVg+T3aHoaHeKY07hjaRuf3G6VI8lG4D2Oo4Bkd2Z7c0aRfcO6brhdP63YmStX2eAn0ccl+owDPW6VPhKTm5RAOgqgFGkg7sKjz4Q/hv1rz+KKowKE2iBxrWjXttPFELk0/J0/XHj7eAGAUtsw0BpjH9AQiv9NLmCG9bEjue+tO0XfvH8CQw7JLubACCheNwpRPgGtgFazAAK+P7dIiBUpY9ESrW0eGpZ5kzef8THAkhPmml2Y9Nz78ripXO15sEl6Sua5B6mylhYkcQ3qbD8250QqnBns0deoqq1o63OPFcPA0vvDTByWLqRJle6/6cWWNMZ6AWAeYUkexvDpEfTbLjUTeqKZUIY2Q4sDD0vTwCrq3nWnt1+AI2emlOcY1yQ8iOcMIsEi5qcWvFtoyNM+gzhKpJZY34skmUa7uq3midAfbgiNNqUcrh3cCETpG1KIvyUpsZHmPpQ97XFxLy9J2YoSWZjgY+ZbAcWtRZdzQuHeRx48Qdip1ms1dv0PaJT0y3p/SxSi+tcF7pC3Yh7A81W3iBFtbjtnlwOYSU9U9VlU7ZMQIp1fDrh6gUluLVbgKaqQDZLizG35Ixm2kNSnDWSM8MRyZW/Hg4sgiGhdi6I59QD8jwcZNZgKUiQMZ0etDaNEpUkxB27mpuqX97Cucn8QopvbWkC9BJTPipDiZb6/08lURFhWEXtRot09O0RZ6szpY/b3EieMrm0SRFbpuX43BGPSliz/U3cEKEk0TWUcqj+wtT2BU7UOgK5ONd/Vb4l3zU8pdEBhN1YZe3XD/+byeMLhOPaESZ+s1X61SBQqsUi069ORmrkaJdPy8D3ErmOIti0AlI1jc3LZGbT8Zq9qAYbBtQ0sqXjIOOTzg/KUYl0/lQHEa6ieqE2Pprj13ssiaTF7mhKkK6gqUTyhXpeoBFSpCDTqiaRghJbOn/Q0pqMA/NVpZ8Ed0P0dwiQauTVIYpJgTKUovz4M8chEFDUg/WmA3Xg4EOYD2fppgUI+cMfKixU22cubbsqDjAB+ijThtSgDxUmqANxGin0YXCf4bI0cikzbyurPiNTxa30ZZuL/RS4izMBKM+PePe3ZNcKa1/dOgRykruPO68RCYBcjRXZE13OyBNwZZikJiQzu96V8m0ZTtOlc0aZ8/hDjbv2lUpL8vpE7S8Bqh58aInFBH9Im6P/T4RfH/lJ018HlNMOs0Jcr8uJ4M4iQlAreInDfd3iTyFiCj2tqA3yTIMeYJVxgHqBeezLVuJ5FYmU25pqBJBTi6qiR+lZTI1s11NIfrvbn298Vj8PpiDT+rDhOnZEV5M8ADmg1DJizpeMRT7sbQbfHhdiGHVXtsjWQrwtK82H2/uPMi4udIQVfrzEeHCd6mmgwg2AhAZsZVs8YlFaeGwEQKeKVp0JGl+SNCiiKqS+I/I/zxBbI6tLHEiyeyMe5mgOxVA3hdE/UGHM5qJngvuhIqRpEzmZsDSP5qnfndsiZzK3hXgAK1+JupEJ8H3k21qzEre2+Zll/Z5geyUBoMIquc5bIUggsq7zBlRd4bKNWBZvjNmd5t7oaf0CKJqSDks5UJk9yhSI3u2JkMxAHmomzhFYUfhIOUOB2aVB+7sdOQPKpXO+oMmB95e2hyNasYpVEdmbqHdgPV+k+8wVvqiABpzBx0sBMPV+arzDpVRyrkyclEuYpf3KrldCeGb33Ha8SqDDy3s5GbHqOQGhIyDxWt3pVG76t4xwBT2np++O3mz+FzSPAmQ3Moyn9/S57T+NQ8oqeTB4c/YmOR9ixPxvjkAiBo95BiYcH4Kx4Lq0kUYhkGD5m/84PX+81VYal7uf/bFl5g+q3dVx3+40i2hN7CKmxvg0qCyeHn4MySLAHzQzlzkbsAg+BQ943OCG5c67HaCRisKmewF+INKed/f/xpuNDEh8sVnn1/0FcmuOi56uHuJFo/YjBpco9/6AapfWkTf5FjVeHaCu6bFg60TJrs396PaGo0tR0+zJAnwVsqYB6BUmCdDk9iVTCy4vAnHA9ozzc+Bf1ZNO21Mqkr5y+JZisRNN5np639OYLHbfgYq1RQunD0/8+oNoob1xJLNNA3USo6Y6ajmXf3x4VuhvJHqF6ysLVoTuzKFKXNxCp4lX65pVpabQaDLZpOQ5gSSIemPxZVcyHmbSIQ47/M7l2C0WprRLR8hnCSSm4blpm3DDswQCKBUUDslGVXnNrCedct9iS3nWaYkWTU087BLg1y37c4/sc9Ou0L9k1wHutb0shgdtazlg+9xn5BBV3/Xwb6p+Jua+D4JDN9/TNPLwceCyij2bTzjLX7JX6TJ8p02Xr4+yVmAbzrWs1a4trRp2LVkGtRPYng0bHzC5NfSP/dMJK4NgCRP94+gK/q40RUwST334Ah3mvUOQKcTxKWCR8jZs3mwefbV6eFhXXPtxxRhcFNYSl3gjl7TxwOfqxEv+g3Wvul6FiWY4jwFT3T1Tlvq5ZNzKKRlBjlrVMYR/mcGBwHy5cjTKRy+Bi5lwdiuOt1X4xNEbO2Np4O+XYl5VB6QNtmYHfRNwBBpir55biTw3yMPIgqxkz5fppW1SzYjticN0fmYKn//my7IoqhVRau5mUFhtKxRdL4/GOwQ2y9rAdHeuuSkUEsBgK6Jmgvx/i3En1tLA/qZ37RVhXvpxhrvpKsQ0n/iUY3ZVQkOSWzbuWtiVXViLwHUqq6sLsQWP11QK0yIuvx8T8JBgKf5x7gY2U+24Uj3c3RGA2QiBOgS3wqOeOWoEnqNn61iQfbfnqw7gZEtFFR2sQaJkgL0UGl9lLlsKSqnPTR48L6DgHCF5at1kaQIwdSJvvWFHQSUM6wFvG8egWgmR07qXjF6JlCULuOsoKHaej6VFlUJIT9VxxxPZe4jDl3Hqzm5C1BJYPR2DDAhYAaECo986eFbTjzzR8X3dGMZYMn4ewd+j/h26ViuXNDZ77zT3FpS9xRuJS9g353giN0cSjaEUvnVqXFEiWrYlBx6CpXuS4/uYs2XlbuAURll0NOXwfzqaYpsYn3WpAvZ0W/wA7MkBNVt7QMkycuOhivPFXIPWhsiKtGz8qBx/E3JXaxw8QC0hrLVMmQyKRaUCFKc4dhXltdG1rsPueW4gOEuHJdddvQ48K9a+GgY4e3QvtoF6BKgitZQlhitiarNCfHCglwvk+gvpYl/zlF35N5Fd4DLp/mqdavPOTTVl71XU4hVVsR2fGkjJC5BhR8deLMkUfL5ZQKwb+H9zrAg9suD2bD86WAXWBEufta+jYFOaONRGJJo2j73tIHCvoPLY52tF+3iV1tn18QRxZAHXd/cQvES2Fa9YPUz1la+6THNU3Tu3Gg5idMnWJ3eWc2CWv8tv+gi6HU7d3a6g8X5M8+1R5q5eLL+HMuNojEx48W187RKg0W6vyyaoVyFJbOBxNBW86Kae5raK1JKa0iPf5YMP9b8CINbKVVew8EHG4vH7DK4/rp6UWxI3gRoK5SlW9HJPahPlfMh7pK5+1LdtOcKRYi1ZRdLpN3jxQ5SYcOL3YcWN425KjsrWAeqon+m9ZvesS6KqvlNd+UrifMgdAnWCwt6DyzUuY1mtKIhv8qHEJxn7be5J6UDKQw5F43fGx+CD0nXS51usMgmGdXUNutxjzXaY53H+XQ1tAodYEWrUANRu09jdrLzbjNMeJgModQ1a6R8n21Xx+fEZrFTBRNBTthhq/XIIFKG+z+QzuncMAGUzBq5i/FgkzrNJtg2RZrgOWhXMdb3OUEunVX1HPBZre4CPntVbLiqfuSfIj3sn52dM7kyyXdCsRZ10mt1i1vp15AbKASOnYit+ll3/ZJVSqsC3rf16cN8y+WQLOIXPWUKXs4MvlSRBjvBLHIsr0Cw5M1LXZjaJ6ajUzkpJQBmbljJSRL4l/Z9SfdlAuITtpDqVBGoO9u7I9xSzHqEQrf5CwyPZ29eWS6PJRxRprCC9lgQzxzcj7kzuADZKo9HqBhdL8OzhppMao3U8ejp6/vbTXIKvw1b3DnEkWPsprPrdMsLY9zR2X0DvlanbV0i/a2ror+bi6ZserS5C0sfFur1ySwINj0CnuuieLKYrcf399bvb7G9ER4pV2wF4DlwoNnc2fKAGU8Mc28PGCX34Nmwuf7QYWH0YCB8jSRMbHpYiQTErRveigaBI0+OMH8MYDPoJD5a4ASHi+7juxv86we678HfTRz4zK1BB6GOfWQxCNdmnoytF5y78ItXrw9ztev8jtSJjv+66bH43yUXid7dTr5ZaR5dejJpILD8hOip4pVuHwRTusla/epKzvB+NBe6KcLjSJIXTD2ezHTx5ARapYbEG9Ec4qQ4SsAwvFAKcVuN7fopCfDdq5qRCppHgexL9tVtAaLlMhgqqrpf/2XrDmFoPsG3DL4oqZWkBTXoNifCJGpXB5wJ2gvvem3cybkrO+6rI6hpyzIue4eYm3oAvtdqTcmkMhqCMETXwaXi87XGcO1Zuo9nNesCW5bSoXXcS/3R27QHoVm18v+PvW/rruq40n3vXyFIxgDsWMRO0iPD6YQhgxzrGCRaEu2Tgd1YSBuhttBW6xKsdvjv5/vmpWrOqlp7b7D79Hk4L6C9Vq2616x5/aZ6ZBvVHHu/Rm7eLp8ooflka42RFSXCtXT+jcrDYVDR0mb3pEZzTaHqN8dQQ6VV69DtOAQeD5fXLLlBc9/MbIEDqY5tIN71IgdRaEXGclR83hVFqAy00A+DzHeP3M47GQfgEaoYJ2tl1+sJ8hX90KbqotSJqbWPN4EHQGV3DIPIjMnbOgQc2dltYgN3powmBwnWaRQWiSFcRK0/yN8zJGmrlK4LwIh956keJWVoUNC1Y5JflCgjUtI6Kw6Mw2PuPJMoGnQtY76cnBiuIy24IY0BIKxE7UTK+N/K4co03O3ivUp/i283JGg2y6s2+nngaxKd2lwZ2QseF7nctGPPzyINVzWsbJ12nJqDVR6QbZEmMvCRRp61GFxycDi7JnsVVAkGFLarK+1j3w9A+ZccxLrPfh7dMmLUkhEu3uRNxrWcpExCvYD5vigmUr32VQ7TKoeBjU3Vv1RGgqjRptuasPeTnj/q8LOKOjFF7LbqZu5O3vgqJo25E+HUowJRu2ayxUg1HMSdrsXaryknmdBf0rXtuWLFp/BOFpW59R0UsrWUQxCeWpBP3GBJRnWHhE6SbWJXGnzV2L+KqRrkniIJIMWbAy0b9H3/reIsp732DdyWIRw8gtT7y++5ZKH5gF0WJVzI70TUXrqX2vg2m5PmTMWgmnREtdbl1hvAEDZ23vEK5yFEudvCEjsVweBTW72UD+Rw9qQAkxC65nAGhc0cJ4fTYJidBmW5l97fW/to7dMZ8nzWa1isb0eCVaclqcJ12td2QzY5W2/7gyk2IUbEz1Dtx+WTViCNRg1pP1l91KEvyufQklpTI+r9wbY4j++PY639r8SykvfmnDaWXqlMVzb4hYMsaEWOmVtVEe6XToycQbh7WhXqlt/CbzhaSgYapLpOxV02bMawOgT8btU+hYgOPwlz39prOoVKTWMnvV5gDgJOaOkxFeeg95Mu0aqL/cT0WVULE7y2r+HV0fmI8yGt9iy8++wxU8Lv729t/1VQfm9jY8wObw5PyXchXd+FAWgf4ftDqKoMhdc/Ief1/Pabgx+/uIE6iEXxt3Ld8svQlfAnNkNqzCpS9Rxyx8gYeJhr5qa/1GYG3KqVszhEUVsYXnKCBdKKLV6hJATXxN1kBho9439e4wqtQeUYzd7Jf+GSsw8CTFEZNLV3nm/dH0o+ZujZXb2m1fI1q9MTVGdqonqfx6YBezzdhBVoAsLnh1Dm4mIWHSrWpKS5Q6QcflJDejT78ZEVsxA6eTG7uJhf+IukHoxchK70IwnNZiP9kHwzaKqPNsKA2xJp6R/B0kHaeHi1STJ1727peElqb/WAZtV3MgX2Aozwq5PjFGNUQdVXbVan07JG6Q+LjrEtUiHSm6FLIXumSnxyUHDRQb5O2Ftu3WrGIWejeUbOqVW/NsffhORPHFDTjv+j3Z2nTzcfGUgxz/RtVyRZSdgdWfCbzS/2tvab01/Pa3/m95/tbqPinS+/NOVRW8PwkLdxzabc/lBtoafDsluWSaeWpH2NKU2jtFpSREiUbdWwWU0TMdODTO2ym8cqRRts1MRFaDSGFssh8ewvfmZUAI+Wjjr5vSUjh2RbPpkOGstDtScxYMSLokY0lulpoBOGGEWLlHJtRSnHls7mlmSQ9QU9OaLQGZe17otS/T13CU3nPDRW0V2Le8h0gn4uYehMke9Gkfm6qEOdt3W36kDjbveZ9a3686Y11xLmlNHoF5evT85tRnf8d6MYaNSkD0/nBEGtCpEAT5q8a/y89vADJTQPII1XV563uIlG1ggxnZcaF0OjJz4hfdTLpShKJS1tqTBqnmuWGX+b/XnK2aqx1D5pVf8XP1HVRLAxaqT6qiOw9upl7jswWSwLu9Yf4zJmU1BdC6EX0NOyqOvlqbrV1EkqL1z6K6FKRCGniZ2m9XwXVDcGOhgAuhV71zsITRa6SB95T+EhOym0885Gyu/Iq7ZZYxwOhP4fmCj2A5Yy6Q14dVBcnfC7lbaNQiSTBfgbux6XsxdBlq7p5UO+98wsxHln33deUas86VlQMs0rX1n2gk+8p72Z5gLMo6IG1w4ADAqEQbNYmER0EYs4Ry+5ZIWR0BXDasCPF1E8p3N4jDOhrhI29SBtLBC8+dLUwgBmM6BRrnGl2hs/r1c0SqT7OLL01URQRpXFUS88MhsYkaoVGtbHJEa10BRnjR5+tbGNzBLAVPoKnRd+x+ycWEnbpLcRw35y+Zo8T6H712enqI0yCipTKkoAvXL0JV6XPnmRnXFyAZsBILmPX0dCKboeLfCcNX2XDBLW60LfrHpVFcinXufw1qhuuVXV7j2sPnheauR2huPjjreSGDAZivMk1uNXDMjU02f33S4ErNBSTZBNg7Pzpoy+SQSW4TcRR2/hhbFMVr64xkr6djAK8jXkHrMDVBNS3LGJo622GXyW5FA++I76ucFd49y9RQt0tEsqM5GcTgNq04qdWH5awoa1pul/uMsRTyMdVTT+kI05thsnKTIeyQgsBJfwitRCi+pJ2WFiltq6QhMj4yqVF8Dhlr2a7vWAp/pv63gjRk13n0vGYNNL6bPFoRds9RbHA+YTuUQGOLMiPBaMAsLw2EB5cREEWc/iF3Mg1h+QmywT9x/zlzgb07woSfxwSyyTlhRsbbQsNTmys9bJpKAmgJKwYXwNNKjknhhW87lpalIqAiN7n7Py+ALW6dc5wA3mYyouHNajd4N0Xto+v1/C0w/n8P8SVy92CrIj7Eg/YEEqgrcwLgXZbRtIY6E+QjvYNXui6V5+Mwcvoma7j+HMShfK4dIku8wfwHM3AFtZKfF9IpcNU4kKdLg6GwOH9W5f0egn/dFMotW1XACfJhHYVtgRw7Px/3dE3hHmYDy5JYTL5iDed1XLD5iV6gpHPB6tuky6/vQCgzg5MtPCI9BlwGIiEdUL7lfQC4W7phQFTIs7Ev4mrspgtkXrc3bMQLnda0SraJm1g2NkWrEQuYnNNjVrNQU7LCXSbwgeIxZzAAA4YFjDRRxPl8PtRtFeJ7JIWIMbNGVO9dUrnbSFrpLpLStDX1T5y9Pdj9wPhRuUWzCETFgF4pyX0qPiKlRloLTZM2eua1XuLHXc1QND5cAEwzaU6K0TA4E+SfO6GjziZWUV0Z+O2iF1USRPQUbTKRgCITYKiby+RS9Bz3XtAs3kUWwrfAzETVMBlW1YZrIyoLF+SSib5viB0zsw8sykSv7dZgjx8vWAMWs+0BXwSWJdB2TrvUl8PSPFwixthnkO4pIgUcVwryLld9dQi4ynI4Ho1ExKQMOrUNGjEKkGEc8LT8cCWYno0lIMdkJF6AR5oTcBokX8T8xQUncIzfDWcKqGupK8j5Ll3jGEa+PAxxz0I3ehWBRK1hXtDdKowa8OO09Z6AkU44kT/gbMMApgba/m//vNqbxQdDw78wpzNi7mwMZasKxDaXb53U1Nj+Ulkt0Q782IVBz0VNXCagalPHPMWUMptTwNlqZRdWKjtZrC2mslfLDk+2rn0UrsduxUV9XQpatGjwBTZinPFxfR2y+Ve17hhJooFwO2YIa9sYig2ld1/PYFVyLVUCgDwb79pzW/bMcYfK2+zjR1toqOgJ3w3zTRVMXnc+y96vbySs+o6dtTPLkDjTiGMyvqiGAZKZChJdQcmD4AAfEDKnHj9akRU4s0v70HYya2igCHvFkv6IzJLeS95sBJpYtQktimnZLiBmIqXk4B6vKZ4Nz0flbKeP4Mci7oR0ZKW3dek/SyQy+y2MGujXuWbnSLvKyk5lH0qevUeAroo9ukhVgWGOW90pIWRuoXzxHcXlhp/S5ZF9P1E1wABGuCOEL5lhEmjDoHWZcJask/PMKjHHuDxiyFMnuOzIREW/0eiN/W5XcP6sUdS/74hs4mkb62125iw6pif49eY5VCp5vSTfwW78gYTYhB6gpcP0HTnaDIaptEH2BI3I+h5PrQGn/D3jsA55DECN54wW00V9eyp3xxyrQWPshUTIDwunyqSR6rEqkXTJZTFGj3CTdRKStoyMHanY/ukG1AviH8eLiDlN1zqFPA2eDta4RJk1FU2IqzGTgiI0ufrf/B6Mj3z84hleNrBz8lCgXFmDP6F2NFyD0KcXqzvraBHpwdnc4gAymEJyS8uVSsSBkCHLrWqLAEwKJ19XSudoKMLEJ4v4bOzk6LKXSf7Ozt87TRlQEYLEF/7yV3DMl5uR+Q+2EQxaH3LVGT/wILFESdloYADpMAPuIbIzVGZ3A7ge7vr9ovE5NELVYhJkM44HN5BcM+uyPYENgQLvFVYiqOcFJ3i90rF+38Ypse+Orw4510BV9Kim+iWo07No+9CuRZlqBN9ejziYmRZgnjUcxW8oRgHj5nKZFYGVaP317GqJ7dx6fzl5ajT3Br21DwDPDbpPmFjxxiEEVaqIg/wY1fTLAEcJM/dl7t6gcWTqGpHg2Ju8IWWJ3loDMw1Z7BmxtbH9eVKsOC+AjrDrVijjowyN3j3h2sQXj52mPtbAUF7/LP7DOzxIeCbTXJ2pNnr5DkcUopAVWsknYTgxPArYGFA2rgbtLEt9ZPBRiJPZdPBL/OvV3kgRD5HCVHBx7CUcPPRjOVaLSJVKIRM1Wf4FsACGKqw8fGKUj+RXmsuaFr7pRbt2ohyV6t2mmbKf5QHztuzSxM0c027tXv6urLd555NMFUbbw9wGkRoLSc+LSfeo22baALhUq0KzCKJMos1AjXtnqsF6SxkjSuxLnoPJSulgHYI/TGJtya9Tq5B2RAxjxxMMVxPs949advD1EMznDsmHIGVzl5Wr32L8bucEuVMQ1mT3rOISy0TDdOexXWgUc7OLl2KMGNK0Bv9ZuIxXWdtSkLhab9v+uQpGkT6VXOluQHYKRbsaFUnOJDmU3JtclItCfeoZNfUtTwpgLEi3w18jUqhiWS36j89naVSXwvxfoKjhBDXbuegynjSRxZr9Kc0kS/34R9UMSjeBwSYBcvRnH7jH6VpaBwzKACT3rgno2w4eEwZKXtPV04kKFSPf0o8AQ53EBt61PDcbJAb71OY1hgdZ/QnR964emT0Xo0nmfthcLTLZj6qhdH0V7TR7ozjaT0WbOMQ1UhAzFOzpTm1etj6+pyV8hlpjCN8ju7tXrQbO83Z1K1gJkLFmZszMmyxHCiuesz6h+ex67b1Kc1wVJVMUqudUUhp/D+XTH1h5G03ntvFCGyQtJZFwbRA8pGURIeLI7F4xxcAPCCqr1cWRPzPDlFqTLiVF4JtCN7B5lCeJrQ55yukqhffBpkZ/fFqS23WtvkZxwbl9Mr2xJ8U3UlNEZWjkO2O8SEbpdfQdbTTms9KmyQiiPi8K48G5uGDo7m50KKfbi3tDT/rL1gOlQyZRo/oyVy95W2htwWgofDZ3V6oI3U5YL0WCfVVBs4bpaUHDAe7BSVltY7HDf7UlK+22svTTkXWdREkx1nAwnApaOYcStgUZwfr32KuZR3cAH3l8Wfz32W4nYgbFvoQTEUMc9eYx16EEqWgr50qpxINqeSbUMGlRmIZLFwXKWS4FAVkSBHlqsOYlPwDRXzKDFtJU0d0r3duTRdUCQAYwdgTUc0Ya3SZc1rqBW7R9r59eXru8UIVtTD0ZaoC0sJk9HM8sJVtwSz1pIthnLxVYuy52qbbKUMq6qOocZBI4TQo9dUSUgyI16S1ka4iUyOdfrJ5CvavCWQTsDHVhorGLpWp9dfdzExtYvys+pKkOQm7Mr6vBgTTMEkhofFo/N4J/OPHg8nOGxHBy5im6UYsao902ptZDh0qsdw1/4CcsPf5pDF5P0FpVeZoI4FWs5WjR09/dIeu3wOt8fBS8gbz85P5weINyQKo4WnYixMkL8P+oEnyrT322PacNmK1dMpuSJnES6OZem5ggZvnJUve8dLpuOBgs/w7CT+pTDfixKCKZuhSvyCvj0N1NcLS9OWIc3O1FlFoCWpgnrxkRsB8vkETlmJNCpa5DvZjdZRsU8oCwWS5b2nlmqh+/owURsdA6/P1SDd52Wzt8vzslnBBXnZtERCcN85BdaN7GTaAPwEiCd+3swWIMsJQ74gaFPpb02gHP0Y0pZ3JNcqONnacBvf3qykFto6O5zDNAaYMqshrapNquVjaI6bL2+/iHJi5SRZV0AZtXbFFww2GR0YbTL2jV1I6nlRcn11vv1eHOYW/esdCKbPEhJUsbW7l/eQVAS7RCtb2fUnpdh2WIBCWKW0zWLSHsta8WaRXlBa6tKQL6ti8pIcE7fgteLXoGsuFobyNMnQVgv/7dE+u0VZnpmsy0q2ktF1mG9MrAMNMGWNrQoRkH65203sgbnYFyubPIJcLspkMhv+6eOTM3HFS3dW6IAhJantAvFXGlIMAHX+XWDSSYgFt/dojvppBMeg/oQZJfk/+uGPl58cqzpeVWPFSlQoiztWZz/8PkSys8ckP6wWJ0GGa9l9GZLkXsmTEUsBn4pb3jS3vsBlepW5sU27WKK1JSjVLs9j59vLInMWYT5MRKmZILJSrJoksRzzXoNQ38G8F5mrYdFaptTLtUymRmyXLaC5CYMIlWQjczAZwwlNrZbaG/TY+ZXQ2ZGGHmWteN7mQec9fwhtNZLezy5epjpDllvrjxbUxWlvqPRpk9t22iePjWp6GnEX+PVPoZJ3mup2dCoMk2MALJjmJINhlZzQtbjOwd3bG0cm6cmHjK+CDwE8AWtmZ2851993gCvVNis8gXV51R7tSlr0plOaKz10yzfRVOy9XvYx9r56j+u7BVHC0wm8HaoBtK0gwqX6YlhzH7Uxqcurnm1S9c/U9KdKku79maRPGWl1GdedMT1L6JEjHkYFeSGb5M6W++eewKmk7KTltYPGYDGpvSrKtWa39Kq1oNdrmlLDkLcDgcFCTdRCqjZBk3AbR6dYZnk4BBpuYEjfy7ISFNktAwYOX9c0i1QlLeKS6GkT25JWrwlTpqIamwMiqljXGt2LbajJaKQJc8lkann+XVDPhiB6fIL+TJlBAop5b9CYri2dccNgWD6BrRjnoMjTJr8+/8ISkW6QcaGIdCFnBp1Jj5C8DrykfyFW2pB8Qdzzdacik9QmwI9v6Kff5V5YkGHntscnE/9BaFsIXNZ0OwoCqSjL4p0kDUm2Kexipdb2salr7vj03EFnmL9Q/CzHSXNOLp9AdlOkrelj7kK5qLtl8xooxOje9CrBo7n/7NLYcZUYu9jxiVBwuPSpE2r5bTxABM4nGPVNt2E8FbPmZB7zjov1N0uuQ6GAZspWhlEDWCtYc8AkJ6xUQj+vSCuR+ewSPWAd+MdzK0Q6WM4sBFP0/hyC2S+TEzLHTiq+XPA8iA7zLp4KKhtIfchbcc8hlTunT8WcufxdySnvJnnsixKbezE7Fs21uUmpb67ng1T7JaauuCHaljS2WNw2KMFABUI4FDwynLcCqULluHenkelRtHAu6p5VAdRksX8eAxGqGJru043auMaNZB01KWh8+BDbzhX5ny3Ob+NRvb+wG8AAvTzfaNP5LgaX20jDwxamxp7wnflwCifWYIQHV2Kdvl/icK2URIaa7XFG7YF5duAO3qnAS0os+y47OZ19x9ppW85EJ6hUFqRrBncfdTSSZQmGwr8TozGkyDK3ulEHHHnabLzJtCOnzPsv5kqYewyiMPqHPTR1ZxxjNCYOiaRoYzt3eGut+s5LwTyuzpIUhmPxIqORCt0JGat+gnPHd9AE2ZOCiGJMsVuLalX6XN06OpLrFLfYhpxmF92DVGfosKXSSNvVL6Qj+XzsnL/ecbnKWpm+dbOVE94pc1XzcVEcnSK3govDbR1FBxIWvZiGO7uwf+O5Xophj9vDH8ZCPI8G61ttfPKzvh+azkhg/gdSvS+nFbpz3zdZXeFL2pRrYkKMQLbwCiR6MHkexujsGkpo/aTK7bWukKSmz9EWwUl5eFO1VdqstU0CGS/KjZoJ03hCIo4arSUulA0RsRPC3nNG4UG5ZRkFqbBGZ+xCLxAZ3h3cVH0TLVR00Rjp9y2YvDVVwW4rL5bVyjV3iTN57GudV7asN3UAk04At+yJaMxs7e8KLn2XNnip9bT0Y9pG6qQxsFcl66VnvOTh0XLjnNxdY8U14jJVGwHSlwGjFxx9Syqa6fZC+tyT54bgjonlkCgOaXJDfDMWqkXrF7KhOhr17Z1S0txaWUsTd5ng7vod4pbfIHFbTxoWehKboEh29p2JrYirVnkaki+Si78+QHTg2vdq0dZ8vlpOpGcEP8HEjspsg3m25gaI2rL/wpdZ6VflglMuwh3sDQ9fCYiyJlrW/Vaf+saNvlwTKeoldmvqABarwVIk6ml48YnN7bmCQwurwGo7N+jhKPUcLatpAHClG9hE9kjz4urYFOV95gkYEuPfZbKrM6jlCh0TuA57lSuOxYPrx7KRBJvNkAUNcAQOqjShZwg5PkzbsL3xZHPv6QaQ3qlsq+8N47Y8oDTrfq+au0NMlRUeVZUl8ndyqofgg93TJk+JielM6V2U3I0GWiht0RN/F5Wcw9QqyVq5Su6WOpyqpUq1BSYtzUcPsNUNtqglqn68NtdlHSs1h4Jj5WxpoopRWnxCHzson/KgvKf3uaaw6biHVXLQlATGpZ5pnWol4k9xaBlR6upMx4cBXK2Q7RlwZt6+nsmZlgzhBJ4RxoiedMwafqlBcsdzpJhbezu/QEjqMe18pR/r5xdzROO/cZUBWtk4Pz+VuHBUCBgyRGs+PL1G6NnFLiDEJMBT7hRlGuVuoJvDHVWlCMxVmYA7vFqEMqyX+p8iix4svy82vtzf3IUd+OHO9qO9rG+VOy4l07F0P2GDhmkqzZUyIB8I10kJd8wP4uSIYgtW0RRedSJKdkGUyVkenyDAdYOQPCQFpjGoNOPBumPJQ3iw+hU8wn50ugfJGDdI3NSorFLLLkoNcinx3SqZnjIrSwyqFPodOueR3TUGa+sMfsd2GURtYr1rx8mHXHX3qSABTPcpsJvSMU8JNFI1wwWkO2FwoLCZDxg1KRw0jmBsntEhhRSzUniVA6/Voi+NtGsPGiItqLtadyQC84uXJzBy1yQ8Jdf4xAfZuU4LRG4MDkeiMM7SmpZ7sM6tHhOXHVzNX6a40RTmOQjCHC1nWMqlMaEBBdD6ai/4C/lx7flNDs7rk+0CPmS1rGpT2PA4L49nrwTAeZDTK9AhTZSuyAEO+Fg5iXAfNZcZLM0emh7WL1GtkQ2hB6iPxmjrdXTyPwTMLVSQARSq9zKx4O0FSePoOCM1d0u6IFlZ4VosJjsredqOxbUp0dwFmUAxgIjyakg20x7PRh9QUeMOWHBjL3EklsK7CoHJ7hjVpVtjhtrYtjiID4hUtCY9nWbnnxjtAK9OLi4ZTRDYaO/xKNfAyWWRNUvuANdPxJhiLU3p1bOZJ7k0lMzKk9J2qdQocKoXZbiYiyIC82e5EXZrX9hKG82C2MIeErYMKmLzTowtrGONnOgR/y3WrGhJ3AdtAqG4tYcmlsK1kzXkgBqEGnAQkGZiwoGBN4B+E/Tt8bhqMw+WRdLkZYCCnF4xPdzp+y/oMNxBi++BaPSEWFwfqgfPCGGstdKYT78Erk+maSiLFBrvp2VowbZ5aCPihsFwpT9ail1aFq624u7J48Wo9vDgK16WTRjdZIVTyQfkCu7QaKhGed+eRRehJnapBrtxyaXL09jek11dVHEBKWxgvRNFWJmeLJAQF21f1wrlrCR9ipiSgaRI9REOeQB/kbatAO+3O91qEvJud0HJ28Jn2TdKdjWrWSlhitddgkgW1Rw9zkOOWhlJMgm0X9bg2mRaHCVcCfMcEq7UiDwINLVxMw+Mmos+awsPNgmR6jh2Xn3Jy3gXvjPo1gq0sKTacGsrr6UvL2aCEBTWlcRi0g0zQKJahGhONLuEyihxLC13SuPJk5uP6+SBHd8ndda7SEbzIScqCrareiZCCnGflHBsP3zWwxmOupsBZtrgQgn8GLPEHFxQmybTGFRZHeZbumS4GuLLdYEzlrofconoxa/Fqnd3UC4UId/1GAtyVrCXHQu7J497iWhpmokUitXPRVU5vDm4+OH9XXk+7UUS/kflEXKKiGg0Yp6nOeLQm6rezvv08PUcYsgTlMAuZcHiGpVNzIBgiaxoA0TOnCcCf+XLvA8ZowB4hyj2i5mVJEFitcSyrhoVvrTfot96PL8UuB07umMvm9yEIt6Y29MgeTWb8OTVDSwwdx41Pf1hIgSN5m7hlUmYtm4lHNCutRcslJcmrABldUBCdLMCWLDV60cHs7xH9H5O7H3c6K+Q2Z/3T4fJ0d0JlmtUvQDEtbkxL5W0YeneEACtjP2lDEOfJgrqPCrImEXpzyllc8j4qT4z4h5Xib62Eb1hLIDB67un49QYdxHK9RPLwdV4TUvZNKsLz0LHDLWkQvgHhG0Duk+8fKGsobIY48iuhX6himEgYL/9cSq5XtrXzNwqqGXKKfDvCGp/ATaQ6lmetVpJPnFbZ9g2UYc5PF5dRrjnWrnmuSQQsBjscQdbJBgJDqQJsqJvvpr9qFX/UVKagtI0HnELOzHYlMEWmBci6BiDyiqgNL0X8JQJOwX0Ta6A2oZQKOtJr55coi3N6UpajelwIAv1pKZJ4xEIt/H7KUEX1Btc96Kq1Can0ZXaVLj+MicY8acCMQzkm5K1Zwn4q3t6k0PQLih4LOh1u5tWuTSG937OgNwJ4gaUMwTfKyrtxYBviqDLzWVgcwsyHyvknB5whYkp7QuC39KTm6Yl38xt1FScj0FW0GKH1Rvbf8ni6G3osmjJEgMPG9kV6XAlYuLUayj0yKiRk7eSE05a5GcAkt4xYEJqoVYFUr6A9g1ZtEHW0U4qnuYCliSNWCT0yt3VACsGsbeoDgthysez2UrmXtcKytmedX32A5BleAesig4mrsY4+RIiOEj7ORQ0/fq35gQtDKHL5VC8+5X9qN1nRjrOhX/CQ7T0k4I0piCULeoMrrlYZZla3Hhyv3cCbnE9t4slMBN/BvYQwNHg6aucQQ/IJaBrY1fpTAOa4z+qizfExIQbvaitNrLzPrLVZOiSYu8MPVUmKgNBqa+F14ADowxTodef4gByTuXx+3INRUdYBZpzXoRS2XP1rsjMgzmNa2/ChaO9coeynuHhd1rrb3NSksvri3OwXWZOsFHgL+mJqzrFt1eCP1qTj5wEWqylfDE1F3ocEEHBAGQ4lOqhZJ2owf3C8If1XTW2Sd2AamDTZGjTMJhJoyIsP+kkPtXVW7CfHuJUgpxAUYLLVZq9aH8e+m/Vve+R4fxeIlF96vxRYOpqUNWiJlfMZCi1qevXtE5lWq77IM8YQfLOaSMbK7ks82jZcUwtZZ3kbNFOmQ2DzJ9VHZi03RpeKNfy9TlgNWYHbxoFxPjjxmCuBSLTs1CyL3iIRkyCHqdPchxYZ05Yy0LYEZceyNfylyL0j9jxgEEbahaQnDLLeCzokbA8O6lvHBE+X9vf+Xpz+8Xm9v4umBamDL06uNDEdLyQcFCiU2e4anSqVlSlriQSe45SLRt0TNqU0HR9aXkMiCppShN9rmpNL+OkytYnfitLRPP4WG8pK8JwrPhFY/xJB8kVcBzUfezG45l7FT7b20CK0yeb+7tbD82x+SVRzeCcrVglL1S3+0KeSpSqRax2JWIkq4OjdYXwIlSFX8pFjQt6jf+ExZ2CxvfBJBXiMz4d+1QMJIdFSr/k0NDF8YkwN3R7mM40OQB8WIpu6TBLx6AFrp6TtrG/azX5PMssgy3WOaQr0/yKqBqDWOAEuLUIDiAdhL6JuuraGKbix72T/8LmjAtd39kjPbsxrIyoOkECNqn0btys0UNAJ4beMih3qLYeveS//9Xa/t+ebtKNXN69Wzs+uD6emWOfo+XWqmqUW6dFFX6VLJKuApSU1q7xUWVerCBp4jV8G02zC2JlXTAEkz/f9hsfycKAYsKvHLdNoV2ipHBBn17UoVcIt/feydkP7+5rnZf3kRj1foQYui9+kC+KtgEpTeTT6vqrJeJzbb3JaE4F3RNtBBQH/XCsIAM/Ml3B7W+RxO7dPwGqKzmz+ak9hJse7Jj35UL55PLk+AyaGKdBxNV5TPfKJ3Rt/sMMCRv5eHdz72/bD198s7P79eYufZ6/QEzED/SPuTk7FMdQCHe/+tT8n794vPPw6xe7m083tnYH35wfnFzYN/YB4ot+uNyTnvBq5CWh/dKzmoP5xY31jKgAcudUgCfxZ8UcypdEsUJyEDisM+QC6jiGKJiej9pZbHXqZWT33YZrn+cmYUjDDGFPDGBgRkX8jmtJ7CzNWMIAB81XAqXM1cX8hqnP/z4/RZoXyRADjvF0hsxIll8ZOPRX32DM6iYmbvZGivRvyY5zguwmt4U7qc+O4N6FaSo0VedcLItgS2UWk6z9Bu6e9A6xV1UcmLCX8nCk5Y1UDrlVNIKt1jaNA3Nfu3b/ZB10p+AZ8HK+/6tvjz7+9f34PLQC7hzSJ4UP6btaD7RlMx5r6yoEyJ8P1uWjx+0lMLu4YOoxZpFETQ+YteQS/CH2+6a8KdzdzTlZOisu83wm0XeqDtEeeVisXTXCaOl3IQ7dvyuSvXKHYUfLQt1+jYcwXQImgacAjKXm04F/s86aipxBRv9J5wX8ufUGDNo1VN53L6/f/J6cdekUHwABWJ/8BvHiMEbowLIbnRCZo924f3BvsDtPxKZ6sYddh6vjFay8RHM1IJG4ubRLdLNpP0M2Pan4X21dyH1qQONd2xf6sXXz828vP76LTXHv/vrsx9nhXW8TXCWyZ41WdLJFXdlBe/rpCi1xR+i3sIBvH2xDFSfD/NiqKN7iH7iqzYrm5SFxkK8RZwnCCHOvxHP6wS5bfvHZq2d5QHwjZsUVk+fRb0OXX34uX3cMvmgHrBROJqJENsD93P93meK3H9/zqb77gLPOv3767Dfv/Om3lx/9+v7xG/MIUXse0qRIF1TKgHz/Bh0xcbw4irQlPveVll/Y7sdl25VXVgfjfLKiTydAkhf70MUAgxFW67WUKY7GpX2b7PpbKICs3gug0GgGpuZj6aN/qORDH0WqszL10E95e9k4iFzT0Q59V/PE49eWfOiXK0bN8NdD3WBpT4R3DcnJYzGqY0v227jH9IrHhbcDybmptLmzXDCtBdbDuuDuqJ3vev4Xg6y/5QfEp3xwNR3NkOsQw2nvoJiQncv4ELovuga8L2Es4agjMnW4aXYk7LP7uuLkQXYfuo3n+b9//t1HODIfTROqQEe8LewfU90EHaBtf4vjG3l8XM3P56fz45v70tVPlBalZGb7Oy+2tveebj7cZ0qz38KWzFfg9Df3Xny5s/ti48XTjV2+A3dYg7x4Yx8Jj6cU+W6Fpja8QTJtLVpVJYbU/6OAH0In/JKYgPgT+vsvbReL7kYLBIEQHSJmyUC3FKWzU/IHGaRaFE4OoSr55OqoBEWV/WTEOCV7gxyj22vMFB3UH9oCxEPpoemFt2W6xnNkc0LPa5dPpbSaFezvKqe5v66Pd2iVtOn7HKaMq9cU+Gg7t4eflG+rWJ3shKt0tlvXA+ZdAlXBwUuLW3Gppyf9r/AR5ZxTGm5mvDAtBirBxtfLg2ZFxlHpnpnJGeabv82ugGihafdit33brcu/QhvW/qU7CFFWBkCY5dmjX6mkDqjXNq4Iw2sWeE6+tt/VZOQlhLDlQlHZIUkPQ/QVWzYXGftIKrS/11/iQoGE+IPjRmNDhGET0WNPmEMV8vuF9jqbeCvpRrVMi3Wi2TqL6/3JaybgqHfSKav6FJeeq2pjYhEjcGkGAvIK7PvgjC2/l2uefU9unVE6v9KhKJjyqMmQUUwbWIDFgMwkXZmgo9aXAQFve753ffiaevy4ClasbDi/Bq8R0wY1gSy4hFo6xrduNr7WS8SXQPZcKS+/7JPhRcLAdjXcgePmje+XyKPNLzeePd5/sfv04Yv9rSebO8/2VZ/wu9kf9C55tPl4c39rZ/sF/tj4m778509nv9e332ztb2/u8ZnxXlRJFi5rTRhrbBdhuT8fahvAWUtF8itXhDHg+1/frxVY75EAiS/+4VKsV4JY9NkVNDziAHpXIAMTajNwAWfCxHmIGA1NWuW/lk+hTZcamMK4yTuvfL+qOGlma0hpPTOuefbYMWZCGeR60Kb3wWqCXbqWvUGHDdkBUFiLpxpVfXD+IAkRPxww1q/oDGIZHhn39IQvozpIvHnZvxjcCoEHkwK9yjER3fglPLUz2lhAF5HfBWFEYm/nV6BCNB9IDwVE2Guj4dvra5SSz+VQ0ugsQq3YfzRwLxDjgxvE9i28Yyww+bGU1DPl7NxctEEwW8s7pIonT19J+eEBFHcnQD3Us+Q/h54GfeQOhltXiRpHW6eIsolZ4C0mokr5m1ec7hTtFyfI60lDxwYTNw83uxtLDlayfpByUPIhu+afqpN4EyVs7xj07X3D+/rrQW05ZnYqmbKgvvaQtcaYQguMHgTZfnUHay0S/utnyaANLRGkdJwUVTAjEkCdrHSKLjHWQK1q0/weFXUgioHzuP0RGH78jJvwEgo+wXaz3WKqNrPo3TKFOdNJAN/CWlZrUnFPkxoSWo7OEtFDTnAsgqpTywZ1p2Ku4ozc/oKpAah7uD5fvz2anFHGEjHeYaEOXCMr+TvCtmzyliSA0TJZsty6cDt+HaSMF7VCzl8xxKdZfYNTuEt8OVBJncqSgqBHMFm+ZRpXFRvoBvTkoJiw1JXtWquPmysYwIN3ENhCyYw9XuvActr126ks63my6y2exLolvCUcN+HUD17C+gRC/4mfUbW6cjyQgCOBblGUDZnBaSgd2oWWajR20DBYk8DuwRaY3g6N40a7V5vmPmtzmHDF3ceL9h2fSCGYNo8SgBTm0ubFLhvVnvM/iS+WChMB1OSpZb9V5cylKNX1T/k2JgxJ9agjt1+P6bArAyC9QDu+TkH01nvZSG29+ikVYgXrmeczKn/sQybdkwXWN9Bq6PU7JAuEN0Qu+0i5Ods80PuSAh20F1kLjiR3+jFJxfzsT2vffm/JLmQKROQ1uf/b781wagpMgW3iuOgbuE4Li/AF2RwVTouyQ7YFfG4QKjE7JFSIHEz2bx1qjjdwfm9SJKx0rSUti1/LukizoyfCeunVH65nz8BCpung76SOJmD5i/Vj6EfeHtyY74CUSfc/PRvCcbdr/Xzu93o8aza5uAnnuDepernGTUukIVghVA10jVEijH8FW4zZ3t0Fzedcqo4YI9B6SkFDfoSa6frsDKMwtwwSCHM+yAmTrq+Yrl9U6oACdG9v94RRb9Dy+BWtMOrmx7Plj2F0nF2AdGzz6IwxuhwQ2PgnkzGMGmNdUlcE7jufW2XX5dyyWSrK5uc3DWAwxN9H17MN8dKdXaANSV5T6WNQYJ8f7kNmQVeEr3UtmXy0fgU0TKCa1TI8smMhJspdpSGoQYtW5bO1j1Jjv+llHaZrDHQ7I1IsoG5BXyrJZWXys1cs/MT9EIQLyMSgeOGoGjTcTIrJakZK/9jY2VAVONfwEVlX++lMO6fOHgUTnXpV4g4xCzWu74HydZI2i8HU5horHCn0wOmsSkxDCUnlOzdnSAsx/tWUySlK1Z45XMTA/ppiVyvQXxS1zPmAKhvrAlWCDrm7gvpUyg6NnQbLl9X1h1RXqSRmunp9osr6pGSNINNYYX36ThcFSb8cMAoW9FczgQaLuaegDOApVG2UHkdbh3oQoWHUG7Co3B6DAZHRatpcmY+A7BLmPBvNyCJC7ZKoMEdiJrt/Icnme7mirWd4WMdX4k6i6l5NCgtlRdI6UnItukgNnF3uQvWkravZRjrlbp6xB2vfm7sCrY3nIFjzV9CLUJenB0nSca7hKn9Dof7XPwl5OpydkNmzSbm/9s+z3997hxK47THKa7D1zO9GdPGRtoeqCpLJqvZxdc/BKS7SijOpirl6yaOLROC/y3FAw1GURomg1ccNAnvDzGtttvr6o1A8+VlfgKyjYl4m/MNIWS2DaT+eGYKXV+xBAclorsVKBzv5QseFBfpihnl1YHb+i5ei1TCtCogHZtKYkUq2JPfEs3MN0qFdUrYN78ADQtVYgjK5Ceur0wOEbgyzqoo3UOmtuDCra9M987QCd3eAPFapVVBnvahvc/1Vn+V5MIAQh/HgbGMW2q/0o63LPQmUFBaYX25AEFcncp8Wk7SOCQAISD5xByTD73Np+qkWse8zLfmuJo7QGXQc6EnbFjybcAIAyxbdEYVREuOeR32Cqwq6ZvnVxWX7K2F9EJYA5Gxi2QtrB55u2uhYeTpg1O1vbG1v7uJreC4L/lzKJSlyMiIaZc2+BFbp/AJTLvhtFiApnAotsk0x0HlBR4L3Pwmb+e+FOxFbCDOm6U6VRS0cahrK+3Gp/YiMD61exwXd0dt/AL6RDZo2m2ZL8Zr9X5dATK7FwOVe0qnOw1mrJknN2UAflxGT4AivENlyeDTbIssrrig4cSkfaNL8zKBMdQ5b79SSba0wvMYodrMfg/gWSCROytAdcL48Q9B7imOa9To9o6/yYBRd48JqSVcVL1D/dgoWp2p//lCd/tT7rMay1cj3V1LlQ0lXBr8pUkOPx2UN4he1rCioDm+I6K2mZR+d0Jz23hnJyjosXQOLmQdZkozjNf5NF2P9Ep6vHldZPMWVVBCOflwxh6xdSBKUTulTbLkJMVQpgjZt1l79RlfTXiTMEe94XUY2nhrD79G2TdJXuLckKRKztxzPr+D/Nt7ov/QCDMmY2AykFq3O7lpeiuLbGNEB49bK4cT6TfWItMT+XnedNzy3nPk2Zg0Y79FRC8S1pArVJgVuVNYed6jW/U54LLK/ULyA84Wa7CkYrl//pAWZrdS7AW6K1kZlPM0XzEMi+mh3GYtHu3N5B90WlrE/Q028ykTOq+9t94suiNKywTfbCMXBFfKbTBvuQrqyQkI4PdJsqWTe1w4EPJRuY+IIC9JtTITMgXaY+QHSkuP65jQItCuQY2VKiLSY58woF2JGOp5LkEeuLg5utmdvkU15QDnc2X94Ihb5yUVsFicOwcF/WcBAwuFdno4IOhXljM068ewcBl85RlOKq3HDfebLFrFIW5IQmwwAQEcMFWLk8snqsCo+pSj7ZXYy1+bk5EQm97A2b0VuBc2bhovcffgzDlCDbT6ziQG//Nwxo1QgpAmOPipIjQsJA6z1BfkWMD78CRbRQxo1I2vjOg893jmjdDgHFvRHLSv2OPupO6GE/Xm4nx986ixoKcEB4aN8juBmvyBaDjsE3xaeMyPGmp+MZNRvABqOXm7KlzWZ32LJtHGUwUSevqKLWuuepATV0Q2shfunb45e/uPyP09h2vnHq//AfjIXNO8FLsvHcxibHhKAiHikCCAtrLFVU+mufmN0d8qjkS6M+mXyZdBHzr/YCWWEGRBPDl7qtVGkhyVnyXahgrtR6es0wLcnrxAs6Ob5ayipLw5OtyQC7urGM8LB8XfENNr4urvUJiKhaOidGTQfRpKhtOnHlgZwAjkraQCMWvn4An8ByFvbZZHB4HLrC2UP7e9lnhzz01MX7Hd3Hj+2QDTLO8a3Ihaq6I0ANzlsqO7T9bVNusv7WaJNjwojqnF5rU7dJ+tSgZMGa6baD+w5ZwDPk0Ds71zEhNzogp0u82A7+jcqZzY8khaM2EQY12fraztYVFpF1jhXqobDEGCqIeNgOX4YYEIXHoCbEyKHeOrra1ua1EIkaClMqZ0RJnIlsjBEcYwVJAWTrhNRZrpQJ2YEHw0/DFw1MMXdA4APaAiO/qqAiyoJYLCfCoX8joF8U9zieIc/x39YYtQIsPJw94bShSjUoi0UZKL3wjjp9xiQ2foDt43sOOSy0/YOVS9nfkDTa3nTWaMWmsXwivV/EOcDHan0STgZ1mKs34jnCSVbedKO5BQPxMVqF+FINK2LKJ8Km4E83NK/MeuV7Ilj3vk5swN4SdH/wybDUPEsqmQHenT86IShgup+iA6B7QjNYVuy7liD0Hsxa9L4YyHaqTZU5vWa/iEnowsOct9wpaBRn5FsCpXzL8OtVKql+o9uiRHSGZ0QxRJ4iOuZYyGEr/zSsp/+NmXxwkoWe6+dsyKLTTOElfwbR/gNJP96dOzhrnyYF0F1wlbgycztpfllYnkm/NKss/gBXzThXRbeB25yBMq1uFoVR/HN/Y1HG/sbcLzb29/Z3WzuCS1MJwKvYPLaoN3aDqvvED2SIKnUUEl6NlFRUdMtAAyVi8IZlexk62sbiOd7Q2RIiesTVsHMFuooI1TZ42hHl06kuPnaeUk/fNwBU/eOjRbJeHWoXoKXxOdrO9sPN/3JBIFOt5Kf/P4iwn0CJwCkUAJkk8SAnM+4md7SZt/GLdY5Gg7WzKu/0EDVIUAx1T/31H8l/4qza+rsKDVEn0fvizre1AH/TgYsrIBGvKhpAyuNOBjLNsGAIBhNSLo14IeIlFh5cWOQ65lvfD8U1ymi3gynxbxF3o/t+O+ZFeuKzcrgxs6NBt4nmFXksilKMNNU++FUNsl+5dsHdNH6tH9w+QNxEq0ShmvhAaUXv8QnTNSFX/V47nBFWJusW3MhyB0RK9LEl4XZZaMWqoTWV9K56ydB3ydfMoBe34j6RaQjGl4bc/TEooy9UpZp0fTKbqc0A6Q0bpy8bvDBogvFITAaD2I3KxR3OE1T53SHjraMbdfHYnURUZjFyRvwzGTnVNv8vmb2pboF4WxsSbb4G/EZOoZiTsjs8Zxy9hXwifwz36YAb6KxUtohU6WU3hMTmcPSuh0yMM+wDGEakkkQzE3FWRjAgHJ6K85NXGLV7mgmODfvl9RwVS9g9JPbpGYztzTN4ITMNLvMH563EpLeXRVhavPpY+T5eAL4lPauLGUX3pFiiVy7oya3O5aAhx09miGgg3I/Ui1RScJLUaUNcYAWWniM+BAtjVtCdGpCUoFVQ5wXSmhmOGNln6hrid+TevnUaxqtqIsgquO/Gu+49ky0nnhGTaPlhOeGUPKMyTXnMk8nWKixZJz6BW8p0TXsy6f5JqZPm7gs9ddx++Z9aPchMeRvVrzSMI036kUhqxHd7uQcsfON5CgMsIQVQ08RRMVf4OpqjUEFCJDniqP6n5rAJbdfWOI0hBhS2g5FLGhoIRH60u+pagit0dYD4Hs6RHb3RT+OD7swqBcsvl86twyj4vEPthLvT0SXekwFA4WLsRMsbXi1sgfpevlZd4rMSLpTTATgncIm0cNzBLpGwi4pBLTHPbgSSvh8igmYUIaGZWJVVM8qUDCyOWUpkxuRmtYoKooTlm7z5iEl3xjHZuiQYyrvgOmkxhU2ZR9oOEbWSZiBqrwLN1zGLV3wf1559txlEJkKypIoo4n08RvD3nmFmxAhXnjMlKl2V+IZqDvKSTHhdTXj+e3yt0AzsTNPd3f+bWsPHofwL6SXGz5wVunR7s7Tp5uPXnzx7OHXm/vIOWUOGdY3ReCWLI1KtYo6qnTav9AHo6Khq52/B56WHJC/gV6dAzWLVqpE5lNSuflMtl3lw+mO4jzJxZF7O/WNauAVOqx+I78HxbVviu+6eHyemykDwoZRw8lwUHXYBKUFD9DVx5O9KpuhTpfGjqaV/ScwkCluu6m56pzadAYFMNOwa8VAGQYUrNFjdrU4/HyvOItWD0O9Wt+f5RkBSydUiyEWg4MbZNz9+4mYp4KpoPr4HMDh/OihSJX6VuDzGz+J8obJcq5w5aoyxlQ+oE92o1ZLbANnje8AKqQ3lNkDFrgk3Ir3mTStiUoaEa+qiaTJ5HwVe1xaxqwoSdjb3Nh9+FXmOxXplwRGfQmFsqhzmA+PT9T9K86rAM9pTKNeJAC45TPbcfOz05u7NXnEPe8Dp7LAD5Pz8IR6JW3cJg3sJTWe9tkQ9QSSNTvlueeeNCsni8zGSfAtNCcG8lCiq6SsGccRu9RW0Oat09408OqsuicC8vvudG5B7FffrhsPkflvj3F3pNLWBv7SAU4mBwTmSSmEi7bku5Z4C/9VC6L78U4YGLltEBWRqpleTWlhDQrkGZoqCy0QfziPxchZ04Ko0B6TgdzKsGn3EjGixwuP5uyoQpLHtbRcHzZtK3mqVXId11SIWsIRFzKAo3bXV9rPoT5V8l3OJjpKc8MUWRgxDhDqJBY/eiRiVGdgY7h2YiP+4Rq04QwEm5Erc5jpadIlxbq4ekxsAVG7iAdrnRMVh75hXB63uUAfRZgLATQIlSiQNSADWNG6Pv8KJgx9Hl33Qk4fRLeXrlXgOukkAqlDD4ZumRDfZ59oMp7CMnlMhWXwZQC4A41sbm9s7++92H22bRRLmS1wgcj9++Lh7uYjCNFbG49xLLC1bTMIX8jWcOh2XuE4IpVJsgdqiAZM57IBCQUnVICqIf2qJIVsuuZ7H+6RO6/4d7tL/daioYHUTtegUqvZbH/+GFNgGcRgXpadwBSVf28FA1J8W2TbArT96wcpklUOmuBCq1CAqnJKDdp3LO1QTegQNWcTicB7D1hLrlH3KtrLOzeNyPfoKF0l7XSe4SVUQS94VUJGr/zry/35F9cnp0c7QsC7nR1LSkJE2enifXVXNmazkKBQKQUl7rojdXuFU0Py2rc6ATpxfUVtiYpRVZXkGH0og1qc3UAZWZD66EHpXYyHDj4Ypsvwvjej1iOpOBhakKupRbEJdT+ptxzQWTSTqpQbraLmnZRv7egfijFJQpYePdvdkCClMlVcSaMOpBrT+0L7vHgIS/NHvO/SEaPCFk2TjWgnMD2x6kGfwQ074/HntS9hvPoKIKZPdnb/1qD7P6fHlIa0fkceSTxygU4uHaUvc9X2ubLaoVGLr2Fph7xAZm4KG1yqoaqRbLBxYO6DLznOTHmCpMq4jBmggfiOiKLgid5LDC79ptUPqmL/h8hGAcQIFKTqoePs1Xs8OZcX7Je3a4/n4M8Duea4lI2qB9vPvkfmuTUSvuzXsjvetfRyYmfjItS5z75SbwlDZ+6l8lfgtsTnYwDy+x70MABqtwkglMfA3rCGcwB2TBtnVzBcK6AVBZjT27Wvy21q3RLLxFTq/5ADivxkxSlynAYdb+slGBL/1XTSQzwaYXOaFPnmjCyPO9Qdbqh0WipLoLDhcmgazODSZS0iBweICnnesPqwfgpMxi39YtHEaVd18pqkQKh3MNQ6J97QcGxZqus5GhriIZ5d3hf75OwI5nF9kNk7vty1N5rBihjN8n85Y8oUQBtyjQcpZnV2OT+FkwelJWDOEigi+WzekoeYzNNXe/AGQUKCMhR5kxGiK5CCvHSFbN090HgYh1asbvJbWRv5Uz+VI6EdiqLEmJ1QBW5z66n9kUQI3fFpgQ8SnKixWn9l1RQk5QUu0/RcmvSpEVGq+DP+eAD2TnaOdZ1hcKNsJo3sI9HURydgMTVBQZfIJCW3LH9KWhPzztT24jdw0bk6QPZx9daRP5m0wOfUU3HA5f36NH1YPWJKFTgm2IooRx7YnyL9JbgK2TXw1pShC6gCuphHP9wHcQLsEafB/tTJ8F9MRpFTfzUTGJe/WAwkXyfd//l/DbQL0xfRPWzUw+1io+N0+xaVfRf2p2ENMUBMx25j1qPnWxt7yU6pfF83h2+dZt+oFjjrAmyKh4dYb2NaKr3LXUefW0/ChtInwLpo8Hrjtkk7UA9wnEnsYaSshZaI3pYRPs3oRgo2k4AHPYLq4awVqr/anUBO7giJF6NhWWA1iCpsuUBs04woYjktwBIiISZdcdhQpTHv/RuJGPYoiLgHJhOhSjdpFTY3Ho5POlMuyaYz6rTNErbMUEOTwqsvKvQ/87eEl6ozheAlZZgaa84lMgwdqtO2LawK4vFKJw/maW6zCDdaHd93kksyL1bY1I7ub/dv464N57xXm+r2UmeAnEAkSAQTCT95hUuM3Y50FYEq/O9e3X1bQufqVlE1SN/Q9DKVI6XKGPtpzLr8vW7zxGvDOiAZjMIsoNu3mXsMqTSyI4Y4E56cnn6Dvt21u5YhdNQJMoIkafp03Sgv+wKmL4K0IO973a1Lf1YPZT7rlYrR8tyJiIeHgc1Mz0P03d45bQg4v7ySSl+MEEqXisPkxBgJRGunSG9W92BzlwhkaAM/cvQF+Ok2RqRP1FG4Flo8em0Un4YeqI2m5Uqmc7mtnLH37ezkWFl2qf3BujxoGg55hbBZcHoFGBHSgBVLcqX0XLwa/S9MsDo182o38F/psjUeRHCbX7Dp/m11WhptZ/sgYkrzAB9y3PZX3HpdSvQKHalcDzuZYFpMyxkdRxGZgLv3A7LTrTgmzVucmCQ2KfkY9A9mH9PBlaSJzohqgXvWSclpN8gUynWQcvrhjAKlyGCSd7ZUWUVVz7s2GrLnWrTVVIJmOcuYt9THauTYT4/+cK5VF8Gtg646tl8AK0qJm/ZAR5UXH2d58UqKfb7P2ZIYsUXJXYRuW4VMg0miLHngaqiaEupCYDrq4qNoWKmjOciK4FRro/tzBZftt6vNbOONr3ZEB0/JI62Z4YDqbu0rjMrJpSiYSxsChavbvva0aYmJJXMzsrLifU20m+jsXlfEtmA7TwuaJ53deUUDppHNBuNW19jPq/wQW4CtpZIY9XyQtv1vJTn+KxhhaZSVVRgoJuiXL/ssByTWAp2xw3hoXNL4SvlPno3cgtfqpcNK1k/CQ4PDkTZ0Ba079XMuT2V3/UnbXY/gw1xC03hU895FAqnFwf86qkPEd3KqH1ixLCNXxqow/8Ncob0w698mRbXuiwpTlyUG9SlRUczIhYAG6RODqyuiQr2VyPR11xGQZycoG2ilELQFJZqZao+zySkGl+0chCjR+qsyTynZP5I5uD+SDtTF7BNikW+jDRU/vqIiradk0GeymjDFL28Ahwn2waBb1WWhnI0PyNi1ME/Xyxszuqx+vTcdGqQIo8XDShc1XYrAwE5cdGnZFMh1VTr4XQOON3HrhoUyZYxm27SbrYmduWUfr4v0cykaFLlqI5pUFBQndPwmJxFmsIiL6lJ6J2SiVUHsDmQs1UyB13+NPlXILyTGV9dU89LBx1pSf7+7E2EG4Vbm4pkImhKIRa8RhjpAHnzDLExgeDTM7+hP3GnqSKm1QfoTIV1isug1BJk0y3lL74X3FS5qmkUtLEgeY2HCWpJda/KDIsMmDIcFVLPdDUv6p1dcl6fevhJneO8dbVvymB6T7AEwYTxzt9ynGWliNZa3SBxDe2eh7bQsai2R9+3SbFf5ZcVMfynTc6hwARdjCWpCDDr8jPRUDRJjiwp9EUsn1kFDZ2ky/dYexYvXTSd2A/f6SxfyWxWCfVaPZEoF2uhflmkMvLKB5qBQiyltICxVJQ8P1KSr6iHD991QiuPxa04Xg6eZvCAf47I5ygzW9J2Azy1f1nS3XdJDo+5li3ChhFx3Gy86t3F3CjU/vKn6SN3hkYlU11e9/YocKMiC1qi5uHYK8fpZ8yp/Xq43vRMgHexxzJf3ONjs1CpJSDU+zv0yNrb3vtncffFvAIyEPZjZvdUr4//Q9uXNXV3Xlv/3pwCVu5Dfa+RgO6k829VuMcQmYXAQ2NWtuEEgAXoWkkpDbJriu/daaw9nn3Pv/UngvFTF/HSHc8+45722X2fBekKT2Tv/Cegmr+FnV6wqEmKhCmMV2rn+fH/dQavtFfh3bz1EiBMnGWFMIojkE/Rt2i+6fywFek2DwVVM+LJZQ61niMmjO39/guzEpxmdWyTXNeUWW+AtdJ3np/BM8XL8xFVvjeFw9kt7OKvkIKTq5r07Kl1wwyNX/NLTe3cefPeY4XZ/jOI5QC89ByszyWoIfeOyei6p7KdVeiU7x6rhFfqFLRornb8RzYw7jtWksEbxl3ax4MeBzeN9QfQydXBNyeruGItChTZWBo9ZVxPJ/pnnUSKZX4UXsYjJA0jBdM7L2JwQdNH0cyU+B6+Wz0QeNHgLpbtU+W6EEnnm8kRk64AmWEYkxATvGCtKMmefiUxmvnOaq6JtkBCE7CH5wtL3o/xnIbvmZVdCOn9Y6prFKo7Rt2OPBvRsbwlVWAzrDE3ZpVo0uOOy7h9BQIVjngkSJYTQppFU5loIoRnmA5rCuj2oPYz/MyHZ5z1EFPIUAnTTZaXvFID5tIRGE3MRwO+Y9cUwGqUFxDF34Q7nKz+faE95XDKs9eogQBQ1qzXeyEVrfHutuTt8S9DsjEWjWNiD6X/tGVK/MYCcDmEW7RISwBq8bb11ygImV1inggEMZkNj8WH00MHKvdJbzeIZbJ6EP6z2Omspq/B7RPWM5Q0NDDVsocL8qvjootUIF7DU8y4xy1NxpoQdvP/MNnc9I6GPT+lZgLOIELlRjjOp481fvfYGPAKLv8pF1/bhnikTkQQlJ6OvF5ymzMa+3VDEEc3MmJ/W3GTeAHBXlyeZviV7DtmCcYp5jlvZE5kCms/T56rMSk/Yr67H3yWQwSqmuGUoyUd1pTZi7DlIq/Ra7QRPbXS5w0/RB3V1uaPL/RwPxioUrLpwZj25HGzXHGc4tbLXV072CSXryZJx6BnW3EO7vN5B4C1cRCBsOkc5Ty6RuBTZBc7qftKlkHNcO/frZryIHb7tV3/uCCghMEPwsY82wubBNX64sqGAoQpjGnm6ufNN+HD2sdJLaXMXEO7KMsm4EZ9ksxCUBtAjL2igvJTasANXNDNa2ie2+cvQ7PXL4w5Gbqfnf0aoeE0CaIIKQkmbCi+MHQgfQ+S4Pd2Z9vjkt2EyBLj+ZT31G9FWV57CsrxJ9Lwzc8bIqlkuGyTLFpDURkqcMfSU7fz7ls0+9NKcB7HiNn/+qQHIpfrrxmRzFTLtmXCpdDFWTJt4+2Z4B/NdOtPDJLF71YzYtvGgihrxERpk2w3tsSHptGMM/b4ga9CPx0eDGzICQqLRYtSYL7SYk9QcmMFMlsOPJJnFJ8bHZcWCHdw0PrFWyHbH+z8aCh/knn/egMgDwCzQojUA+qIWPibVQwj7z2SB/BLVbY8ni/UcYU86UrGeMsNieGHbHXvmmc4eQ+RvbzfN8Wcli/516+EDyBrMDd1/+Xbd2g30J3qKVbs+W3K7Qesy61GqHPHHnoOxwSiJVEJHiNsUITwsMg/J8ZN32671Oqk2g4BdCrK8cQoszD3W1ryB826WTywKRLD20aGikkX2CrJn5/j44O24gG4KmVKjXLqALvCJQdA5B9TT4/ifJdHmhdwPNt8GcjAU2fjggzEXLnBh2boxvmkIq4vHIuZmOC95O5YmFkRPjuwkCMRsEECU1LzAwdkZ58K4hPkeXCJ+pwsfKpFDTqNWmfwuYeANM1csZpwT5k8yBwRRQv42yPqCyTeM1kFzv03K7WXwO0Auq2bFNqprO4qt5odV2KUaEPVKBAENyKFDadhGZ1kKc4njeC+JfxkRhm0xmhyfVULfKrfKSmaquAQkQdskV9f14aXwaN7D7IUZdZrR2lydjkvapgHvBXUbO4CaMTd5iRGW7ArlkN+2mBtKYDM/wKFK8GwmyugQLdJCDnMBdadH0rHdlmrS1NgifSojiezBBqKju0s6E+O6VX0vgTX7fM6SN32RrtoF99gK/wDVbx+ZCjFh9ivMp/hNux6MdnR0/eRGPP9z82CfkCr+F42hgsDFpBmlGQLtzFcme+EHtFbCmyzz0wzoFoz8m6v6+iUEbZAB1s4HOyyKNEGn+RJUak95HVQKB979arDSGhEJ2jfoCVPW1JkvXXlqfey679fbu72JM+iXINqIBaEJ9dpXiGHGzIqrSlAILAOzxYyrH1KzJYIFmoTv5dti46j2HHu8Bij7myrwB9EesA6QUI5+/RSotXe3HgJImqkx3lGWGcCc2LpjmwaJrXssAoLsLwPe9+VaK6tV2XOKmrk7y981dERXtFObHmz7rULFTKJNVFx4NPgMEnC/bnMHNJ0nyo/gDSta7PkYvBCPmOvAb9sfRUCYTfJMK7zbaOZTItwCP6htEyzdpRjDpFSdJbMRsAl26BA/VFh4iW5p1oUMZBmiCZQwgnsXQzyujIIsTfyO8MFmCq0F19h05z6Ekp+eY7C4qGhVK8UYGXYTtROOGWUpwvBZpkgG8N72UD5T8ZdbDdxk1okfMeXNZLAhf8WXFP8638xtsllsocQ5H9szVC9pSyntEnGGn2kGQ6sL74gTt2W9c/COMt8ZgREf40t5mi5s9snhm50TwhlPGl5uj+/dt7Je4KLTLtnW9DdSfuIu9XGv2qhtkij/gWXboo4YPOfHhIJltfHsqVVWlB0zZJPRVNqarGaMb+unzJPpHU1cnybjKOViQFeKtWm1ey5aoN4VIicYxuL+cj5R6jKjlCyJhRzfIpiRHIlC/qqOB3s3nmEghFnjTKyqpUdyt+lqicTlDg6WQisbEj79+FLuBE/UV6ZG0Nz36l2TyYDpeYKGdISGkN0oiyBopTwtYASqk0W5LbrhCIsRfXk3qpYVCUgzgsqIqLKrOJ51VsuT/27iwYgoI1Yb84fHsMqquGbEZ5fcuPebF8B6dPe77x/TWGozoSgiO0xt5rZ19WerUW+9bTNkb5QAZWt6OBKUUVD2rKsFx6rFEvzacpWd061dGmCJxnrHMxz9Q5qg1m/rLLYpEgw9zWdqfKikmEW7ynfff0p/xz8R6rsru4S+MURVdXZuIiGHxSHogaKsrXpz2RpEPmL4cFh01nDO3prEYgffKjlnPeYM0c7KNWp9clwbzRvBzhYJYDmvOoerD2SrzKVn/XzOcmQIn7ORPjN+qbqpp4GNnrTRRQsXNk4hNzuNkHR2SNmNLdKXk+L2S9woQGWeSWjZye2Aa6/6Szlka7Js5pkPuowxNx25x00GAKV6syPZL/OsyX/UJI010k3LNfuM2f5IS9Hn6vrYvniLPSl8JbZXFgYnrdQq9xT7/Vg6eOCPzcwk89IMryzbC84sIl41OSYSlEctN1Ozp/KNm22aJ146ApQQ+dpR7zAErnZHxMpvdtFiVSoaos+9q02yIC5B689caJicKb8d7zusgHG77lMcWmuDdpJKkMDhXuxhUukpwVz+u6PtoHytCuJukQW+QKF9gaUAOuLG3hcdGbcBmptFulgCr0TLXf9QaRcP2eYC/YzrDISAUYcA4G/h4OtUuRWF6S+971LYikL17dNQM30Fm0hW9me97JCxI+2GxRgkm9DUsC3FBjCoW8F6IkaVdQH4kfeE/q9+4tla9xCdWhRoE8e8jPEhRmceunym7kivex+DqgXuezkLpOD5/i582G7xMCWtS4JcUNQq5NOosp2ek65clDNSzlORFN7sHArS3c/SfKKkC2XfmiId1hpRRoOtoA+t+s+81SYwRNQX8Nzi/AlHx3v+O5W+oZnCMUjFiDxn8nfoMskPyvjH1P8VQ7D6DivsozjvyJvS0+ZrmKgHl1YOTFK4jH7AXs+qBvnxdndOPJr48a1Eggrf0qjkA4osYHr5zcjTQny4O1wo+kjakcOdkg//vlVGFT05ZGZrq8t5SWpyGWqwMPfZjm8OovbZLgnxw+samZRhv80PEJtHsd/1BrxrCADH5nUo3tqz4koyalLjymPPdxYJ2iiysLabIMZAuSkQpJ+Q2L4qtxI64qIRyuF6MhL0x4d/a3CoXWBo2nw4rv5OBIPyzgidSry+KUppXi0gnkS4m0aHMlPw8wgPfXTn8aO7CoRlKGmrBv/67ZNMkmb90MD32WdUr9HqLt2/XM9z5S+VxVHxLWbGKwauy+9n04bjjjtCpWTEJNUXglJ7pj8K3Hipeu4Tq3bIVuzAscyMR1WiWNxYTFkgapbyUn2yymcYqrmXTsWyLqTO1+D+EujRUtNDemo+rIjgrPB9/eJ70G/EAVtogZJm3KcyWxJnDPsbI14Mcn4uviXc9c29lu5BBXWlt9sa9HBRa/KCEMhJlCkUf0cBpdKh6MA2mm2s7Cl061KS5xQaCZDzobrrixnQJPQoNLsTPnGWep/cfZ53uxDEtrVlaKhgAIJblOFIoaXTsBhGhLZXgCPd9n1xxHAcgPv01CX9mZgP1JH5KRutw4za7/JEyic3j3BedpAA0Xz6c+lR3ahQnrc7wK3DlG5r72YreZeEh1zfoX04cOMvVu72EQZoHaPHkK7l89cHkKVfCF67ed8O+N4AojIsxJgM21yZFS1IDs3iE4lt/FU5q72lMCNoZoM3Jkmi0StD8uvynmBF1sG2KsonR68Q7j0QmTE6oSEqdkJsxDdSpNQvfiiAzAKG1EL0BVZJbFz88+WqEP1gSsW0p3fqKcE6vpGzI8JfDViQOnIFGoy83J0DJsRgV7DCDRSFgKEjlJyyUM0JxgIkLADlO8KIQrsfLuxMEW4BjmO0hANrw3/l4kkKz22656LAzw9VKZrzLtKk7ajnHYiXww5LIavOBMCOr+lGF7xX+0YLzarE8SFDedlOOTpoUoNZju9j25NQtlVMT51N8SwRQfjDitiMQU2hQ/Q+chSva90L8ktBsVEH/FVIQcmLrtGoc7bki0HBKkZmtHYxMFgn5L82G12Hthlxr6p8XW+UcZAEkvA9o9ZtxumkZl8ErZaN9NNe8u8K+BrZCVe8X33PEtD22fefvFMPS1x3TRbzOMlGG0h4++DJwlwP9l6Kt7YobesXtkX1Znui14dlR4+REzwkhMMjgjf/i6fxZT9CpSodQLGB9On7ZyEVyWyVReywn8AvW4r8biXjpUvkybVLYL2xtSYgjJBLfcFtdN3yRwaJVZztj2JvGDAGZOkjLII4hLpkJDlDU2syjIyB97BOBPMQneHk6es2iwyIwXWmx+ajHKJzrm8da3jnN+7DyZPXERuIjeQy/3LYeO6mzIjDWwWENqi7E9BnPgnXCsf+5F1szppq5NfYCaMc5aAoOYyB70iVwv8PWWsd+5+7lmfkazTJ3zoKa2vhNG4kexq/EACHhlOhvdg6lbxeE2vP5MlA6RN8KnlSTKCh0XPDMquzzWvYHC4MUOhrdwR+aQOijnQ+FTasN4hQ3ckd0I2Fvs+KKgm60IPDcRC1rkxIv1YMzIwrk9pggQLtCn+UE+qK/bemrHiBUORRUJ6/uZRAlhWP/bnJFzNV9iEPq7I+ZcUq0u6f3tzD28hkesLQ4CimQ1+EnSe/QKuNIei3d0s1A8F4LlXiqaUXPrc/clZCjOj6QYJS2p7W9A8g3D7n6zlboF3jyjliZe3bNB0BOyBqw3LCVJqJm16nHWmOVjyJkAKoSOaFaYvvi5ygyKGMv9l0iIlpceiUZCwArqfrQ2JeH85SqxCYPRGWFXfJRHWRIikttN/LzDoBn4dFpaWWzhVO+IB01YgUnTAJyb8yKLn82wOldAGU1ptSO7OWWWg5LWqoWE1pKcKpawUMcnjxzVKxgA9GvqsvWWmqm49Jc3Z3ptpDt/hd6fCgPI+AeDzVTiYQa0af0pigN9ZZwv6EclwAYY/UJ3DRIiTP35pU+eirb1n9C7NKmGiamM9WV39oL7dmbWhlydl8wxFn5gHmaB+NSBD/YqzMWOKiredcsYvy3oKZr5U3aSNYDktb3WhaCOcanfenzLX+oRU6sjexxfPjpVzHWCJu3rzljwTsOBQ/i+awejDzZWzHiiezqVhV+y513CaBy86NP76Wh43SmnGRo5SBMLXcsI8+qhrEVHf/dpQMvhqFiEDlctXPpqqaIBre0OXtFq7kT4tPxDLMFjW5OqRxzVQ0uVhgOkex8bchMO2/OYY58Onx04N97MIvsIRPn54d3dm6L9QHEKW4JYB+vtEK2TzdfPyUOwkv/XlaKEOfCemHgQmk5wPgkbZMw6g1AAx7B2HKvZ3S/aMAS98ggd492UGuK+TvvP68XO/yjivC6krIxQhLrfzDEyUtxn/w3NlmJis0Ba/kK5WvCkOxhXHW9hw1qj1aMGZMK5UxpASgmVkeHMDm71P7t+LG4+E7sDpXuwhG1A2nTg+v7z6kkvArUmgTyWsE6m6hbPNAi1cj2qbCNbZejRYDO/PL4xryh/XOFsQgyrpjW3E94+fYrIHNZ9ReZMBZkN6APQ9ZeYOG+h6yf5jY+AqSwf7wh4JasQKE3BEkHuP4gXi8OZZkGD3pYzdtOyiSZ5qsd1GjmcXCPVl3U0XZmN9lG/lh+xEtCdBTXqh+f0xwaSd7K4/KUqe8VtrWnXt/AYV99OPdW3ee3rt7/y6CUcr2mOR2FtSy9AefQnlk8VUqItBlVzf5vuy+ksDX9I1ISkrH3LMHOye8Sf3j2mQjXNsIHJBMuGu1FEDsVh7EegJFXklxYF8YyDHNGkTp+LSUDwuqO2vStG0PRwTENFR8qelvZQ1oACJt3d6B72j7ucfNX/nmynOww+s3wAJvmNEvajTXkhADCYtwDmMSta5PpjRMPCCZlJA5Jkm5qxmhq21g2RUaHu2gOZbgMNXeZBswfdyt1nOVNEZbaI5ryJxPKO0Z19VcxZOLencAgSDqizjDOd73EKvZghi9OVzloYRmRSTlrqQG2pmvPOLFoDLMUu1QnJCVeilLjvegHBo1SjycJDzFF9BsVNsOrTIF9CyyIvtvtpK+/y+OgMvwQuPwGlJtMeqBaf6bbQPW9gYdYqlPblyqGzLvobsLO9XCnNSd6WgK/QyBPpfcqj8PHrcwh4URv5kEmbnUPHl+NfyWXXhAe6d2rwUPhOw37MhuXperPZTJLpuTYeCM43Z9w8lqPHn3MPdaMPSO87aMdMJXY38an61p0d7UvZ3nYDori1GAKgVf4DYez+M36mvFk/L7ipZWEYi7UNnj012OSQkeryBRhen0lRMIMOVchx99nx9Lz0T9thTyaQfoOvoNNDDSSUXqlVUfWJlfQxo4QaVoGtVZtd4aX8Gy1u7n8xtml3nfBwVaH1ZLGR6/DGFDElPdDcogpJETd77d2I5dQTiAej4xDnqbjlApD91Zv3n+EtIkONDZ3j2tlWUiup1yhfmoFHPJQ1dfjRm0L5YDqod8Ri/KcCMgR0QWbd4eLMRz5f+yCNBQKS+sLb2xMD50j3XaaECOaoCMnD078YTlhaqAVpaVkTyT4oBZYckk9FWaVG9pVjSkhHwvK5iUvDWG2Z14IIQlVCKEzCRrOFP0Zow4szTnv/VoSFI9E4FKWbimtqs3q/T2ujJYdWtuqZzhWLdsqaah1FIgox96pMNA4yyRUvcqU6sraib9XvnXIpkIItroo8tEhw+rouixLBHb0OI24uNmlmjXoxPlW/CwfI8wrsc7gJd/SKJFM35UMM3yhqqCWGAsa0KD5+xVkAXWYYEJlC7I3DXT2Nz+w00CibfxRi8DxKZxaAC0DQfka1wAGvbRuq2ez105cOAL8rDDyPlfUSyxw6gDgKTApIQqB4cESAI3OVwMkxODgLmKMndwpKyfUewZhsyn+oF6YgqH4U3MSWy1QOzQZBRaZLZHsIyphzFq8zwncMoOBCF4B/U5iDjyNjKesw9VCR5qHMme7sccfuusjDY6sNtL7lOHvy2cbnStDwOyiAyNqmo5230tSQgOF58q0EU9DCyqPgDDLHKBXtyoffUHuue7DMyI+RwQvfsMW4m0fJkeuKyNVr1yYG/tOV2SFd5Cf4bn7XIlUdygmKzwYZQkOAscmtQw4DVLTecvRUw/VgX9UaKX0TUobA1u8Hmh/KwfD1/284YlYcrh0LGOrE7qiKKhrjJpV+vSJmFrwiMvLn9ZKVT/zbmKmJ041/l8ZkIyambcuB/cir+ipmaYmU9YOW25pKYIxLx40EhGEUEEotYO0rRcbpHcZLkgw+5DsnrcEXx80JHzT+rElwsXmrdczFqNK9cE3x8rx11YTm0+4NicXWYeGRswRMzFqmzf1hjVjLPra0t0dQjtW+WSaE6NOj4rzLlnw1mronHhMY71d4mDBZeMb1UZcCiADGIwF8iEsxWdD/JqHqzbZrzqYLUX+EHAE7b6kVhoGJbm1NlLygR9ZOhs8JTLBFOGm1ID30uJYjqhEhWsMG0HuKdM5u68odNeBb9frZ8QeO/RSQitGKOLCNzX1dvXExlTk1IBryrQQb4IjQ+vluYXy6NFWdahFnPneerVJwRroFAqw016MBALxFi3mtVgIoy36DM1rQxdAW20ZyMGHhzecST500+gfve1WKzlJEbtRf+AzN6tjUAUrR/wB2ksKw/m1/qqdeKvRZTvkpt5AslgXYXBnyVDgX+acx4/Nl7DUBDQlHOuUT50Pz+ml7MiCSmwGkk1opQnaVDyLguI19oVcCFYFHcOHhzBaO8Bs8sxh3rRxtTHwwA7B2tL+nV6/gbiCPyZCIcPRayigrt9xoslHSCKhEWuEZt3hEgC43Degv74NwtFgHxS9w2iC7TIYXwIr05UKIaqiOAfxarM1SZWr9Z9BxZfTSm9rIwSPuU11tVkAVTkseJjigTkd2orV6683ScizfbWk5t/vXPrcYhAZrk5fu9lTE6vEE4AYjQaem9Q62pKdbKYJYUphIkH9BWqhlU7QYbW2bPSjUBOLA6GiJnho6d/UfSXBfYsziCN+6f3UWElDhxUG2pjAkPat5gLb4jD9Wf9mC0+W0JiMvJKO8QWR9sDCYA+cR+6O2AG+0dM5z+eUc/ieCl2eZbTC4j9NmdeM8Zh4j2Da8ODGS+/vzzOHQFyDA8ANUffFZdaJnpFO0Fhe7/eNgvbmJKOI0WLdU8f80TaNPer5VNvW3NAxNnGnlJ+/KUbtT9mG1Mc3i1OKDbSdA6IUuub4fXOsUfuwg0IL8SJpah2ewVf390j8DgMhPqaXmjqeBYHYM0fc55zdqbHVEvMqN3oHWJWLfFaOZ7UT1knmfBgHsLaDs7CAUWRIm2pa+MRZWf8jFp3Ljikn7xj7963s/q++UyDbjDj/kMmp86A97+QnH4o5QaOieYBnwV8SKT8aVw6KKD8/ViO8RuH5TnmVccJKYD8bTWDu0ldhBadJO5oZ0CC++fRwflQawn+XjOiMaPqMUweYI8gFfEkrbb8JcewPTi1JQL87EDWsoHSu9FD4uZ9sjjWCHgEwv4Td8hDRj65fM5EPX3HyUx8zP4EYAD21eMjtwS6Rd4F+53dh4g1rBHJlQMPCLjW0wouamxKZ1A/a3Q5tke7JtnM414sI9ZiI7lRlZHqUYTGjNW5NROYX+8fX9dVJ6Jrm26dfQ6xjqkfO0CfgCjH1d6BXEggiqSk2tqwo8S7dK+fQAQAfYncIJ45RXj9enSObQkL0dEJQo2RVuQvkdiINhitwZ+K2iWMMfmzhTtC9PZnqN/yxcY4EBVPAnvdRsvAwAnD4UWLe2x54GYVILAtyMRbWIzlZ3IDnTWJ1+zHPTKj4atG4mLukuS1L9mA22cwj7DZvZUD5DlsiXjU3snW6+rA389or35tEJqMOX8lc7QvwdYXMHH/cEvLQ+MLZD18L6TseNETrcIQpFV5AUGWylouzAvNwcthXSip2ReNDNHtw28omtiBapK02/5gaNw7VqXHWl6zt69hCaOdtWt6f+P0C16N3+36yfGLdgN/tDsaYbtnAxYcKvscEgLIOQIC9g+vG2+7biqPD2ul4IDNbzOEo3W4f/o6iHwQw5jPy4sG4QzcO8Vcl8plVTUIabPnrFIIqGkaDzD94AIhPFooAq89hK0dAtyUDysppHXHxVosn7/SKQKeOIefDkqGWTFdaUFWZh645VjHZPV9bZbHX7unbdxLT7OWPFv3mR0qvdpkDQFHujE+DhX8AMEna/9r7VOk+ZbPWIFwfQWUNvgyQ5vhvJVwxw7Xa7NifrnS+LDN9mQdK2cGb+am892YoDIrWDQ8Jog/wDcVIlY5tU47QxN1KtYhyFhr1wjdTrKxi6PJIdRbjYEXFj6rVQxHT03tHFw/RHbS6XWuFmNODiPv+JLnz3yDlKqEI0A4D1jenmVzL95Ksge51hi4Pv/J8v660B47e/axR/YNJvbD5GPaZqNzFCgiIdh1wI6Hr5V5Gc79K4g4v9rmDiOHEe0abmTPRJiR/bWi/MnF1EHDXaIDMOCWvS2z0cIxlalp6cTrZgxvGg74rz09eWSMvdVddK0s1DWD9OfwhRbmuDGjsCBDlxUEg56oAwY554BJeqW5s2tg4Ui9/+izY2LmddHojvNf7tSg1Km1UJVeHmwlObl6a2ce3H9nHyTEZWq+ADoA5feDj4uAFT9Kz61mmaaTYjO6PdD3/ebh7g+k57Eh052VN5bNNZpJucqPfnUh3jiYKx0TvqJJGJ6v0FQe1RgaiMoATxUTbnSMKFuoma1LSQ2uyoiX5qdK/zoo0a4hTpmK4JcvBq0oHb1qk1ERRDvFC9kiVtoSM9Ad+EsdR2p9MwzM92NjLOws/sD08oI4mr4IYVgbttupdhghoMNYHpzBXc0vcfyOfp1q16blv6JTmcBr1EuvhYqGj5/oPIh1KkRJD/ASk6dw5Nc/nvHxm9eZWnapM/ssOiU+RuRSz0UMK9QHH8R6nGyumHSMp+qZ6llKsLX4uztBtT3h4lU1V6HY9FewvuPcsY2d6H2IPwc6T+LBrQMZszRPkzVMGt/oK/0L83txshvtn2FDTrdk7ELfld5z25gUKSB+aCfJuGMImergujqGoZseBUqaIRCnr6HO//I1dN6947Lz7FEtMxjGDhyDADQE83l5BaqnImLqvut2Xtt7l9mFFMiv78O5eIYPfAQPSevW872zX+kXogJOXqhjZcyb0JNS7U1ZpuWWrPH0yvE+vNO7ypn1e/8P0urv28pznCHnQ9Hpw5Zul3oPRtsMgp3uNr5RPrvUv+UvzfAWL1dJw+evoD7FKXwpAkkJJakg7Ws7Z9hQRvHewCsq6KyYRmtjltpBet+RWkm9gIskKV9l0meMcK7YkFWEEEl59Cq7EnKkHzEf3/qz2BHX/IFrLXshvR2Iz9iNMtIcVf5V7rlhs9wEUNk9uLZSiGwPz8qD0x7ZwxC70lvi72el1f78WF5KG2v0kNtUYcQxgO5CPJEj4B8rO0iOUmwHetm6x59aZ0IrUJp0wsj8wrk+L590KrnXX53vnOyC6+xdx2guedD5IkTFN8R8uKIGeHYbkOK//rz6eZRanjxHf3XrHHtJPftOHeMm4Yy3S/8KyeRaa25OIGlTAaMXaNkVZS7DfLa7fwpbtxSKYwJPKGg97HpYBCf7xLw7vLwcQWDAMcYY4bVHiHR9O+svN+iTJ4enOy/3DL5hAq/dxzBEayk6N/usAuncV+/nI55WHKbrnuL3/x5v2Z/LOKjEETEkilmhNxrty+YHMbCBxDO11mwXRWp7KiGxQL9zlLqACaW5FLZyUUssovE3GOUPDmAq4TbF4sZNKHBvWaMpSQr4uYyiR8CGeUHk/R5EKz42auc+dFfGXQ5piH8hmNlXAGHiIkeSxDruIo9o9C0Lv+NRpTO9qW7oksN88diVV4phMYMOMv/KffpxfBSHQBxhtP7wJZUvjzWIXhu6Vgv3Sjuh9yG3w3zEgp7GIEd0rsku8kTy8iUUdWfnomYpf9dsqx64bFtqupi+VXelKxRHT64ShOml20TI5D318+TxPC1qavYUAPmA+9O+MIBMXXmx+8ufT6+/MjsDERiUikRbRPf8e7Wy0XyU0wwOCBLqA6L+DvZUftj+LKG3zx4cxfYHxXKoVQq47gDfoAXkBI9OC2489n1iEbFTQJM+XqsAkIyRXpZnXgJE6VjoMoW1Hkl8AguF811BtlDLSFHyMrrt2h5SYZS2F8qpA1Aiyw7b30ZkUCCXuLleFtnvpfGMcKaMZPKNFH8WwhPVzVhrzXyJRO6MACXaygR4ojtj/FAP0Z4qUmF4qmjoQUaXwUIoQUhUm/RnxVTbP/0bMQCXSPHVq94JgFvJSFEMBsUioU9VK2JkQnI5mkWh64z1RV4gVY7GH6zuqa8RW52PDuYK7yxNPGVGRqA1AdEYFzMnSWwVD2vOLZQF3by3DqDcHnXEjOOz2OWJ6TxhJ7Cjo2t6TaWeB0xF3xTrI1tI0thT38njLhqZTJSQ7KNU4Fk3kXTkOAsPjn44koc7ESBG+NzMijo+ihqzhGWeHB9ut3J4nP/gJe0tm0urtsFLMySPyC8qK/Fsaw8+XOSkvjg7ACk4fXGyD2bKzyOM4oh5AZ76KKFr48qmuyB2g06JL3uhfmk0uPUWVMtcMufHG0qXa9TQwOYgeQ8eE6bbmbtXUwdiaH3k/Ca8lxCdHz154NKEYYhkZZc+YgDwH6SZ2HDE4qJXcxTGvHy6Uw5PsME6baKsK44LAyt1I6K2j47zEVtKrX8Pme1oRTPFu+wB26MG3hK4ONYNgCYJ/qQDb2JZRvKPrMvo23PEeHGElw4wySoz8X7FV3k6AKtchKdi07wMi1IppT1oGDGGkdI/X+mdcz0mIgqGKvYT021sC7jVxlVI2CqmoQpdttpbc0Z5hFAE9BqueIdI2CD56P+2QEo+leimOHoChMU10TROwgyOy5jPYCtWr3HrBm3gRJMwQEqoOoIY7eYx2N1LhpQfI8xkbwdpni/RwSgJ0sXX0SgSj6H/2/H7ZzmAxJvbuwAXtqr4Cu/vAz4t+U2pc2PMK8/4GRlX1z2PLS/oH2cUEFDZWCmkqsEeF8xFG112wJHjF9hVuJYx5ClkxJWIoGKA9ItTvyV0bnWo4KDiOHtewsvE9y6Dgx9p9/Se4kVagMTinM4525nptjSRABMx6LRlng84qXwZatgZQ3ot2oe7lrkFt0ktxQ6UGx4HMEKFy5EUOj+x2wzKr97qG5vqp0AV9FI4n1msBV4+ehmM6fajzbsPnv79yd07gJnKpNj/CJj7nzYf3/r+6X1hLH6+96XD4j/Z+v7p5nd8UXf+FDdu3Xt4629Pt/5256dyoy8Kxx4gp+vIsY0q+6tqcYN3Pj3cOQaWK9M95spQI0zeWU4HIOys3J3AQZrtatYzqEper7MMyDTJlJXb4d+zRWoeVOt+UZLjwYnCHKUPrcKGPzaULOmyETmwsaQE0/w0mz9h/SEMeXShn5XpszcPjl78IvrVHjZg3KZr6TRSwdJRZALXoQkcFSlSAVh4xNfFjvC6/suIqr2zW3Z+7OhVhMriL2/DruXzYK2ec5dHdWIWQEAaBJvtJzE91TNFSnhUbKJCj4in6e9gW6WHZpBl/pme9EHFJ+WZpgiZvacdFNg0Mg4QXtHepwAGh4gYtG3aotAKl5XxrmyTWRvreklim6GGDhcN/XK8yvAtJuMMl1/uoTtdE4UIOyQsCQZLpeg+R8XMEcF5DxNVhpkzVQlsG8LK+epNXAx8kfrld1N1ytynVSttbxdUEmuFeB68EUUBIJFCumKqGSSDA0mWKIqBRrH34QU2fLXAS6zqipdrxt54cQ5r0uHZj3YBk6ESLo9REOsXjSl03ssdg+8NIM5OAwcSH2psxEUnl8lcjiI/umU9UYh2vW5tInryAPAK04ToSJo/9vT8vgLsMBzpDJXsKRvL+8Kf3wwTErlQXdaXzbvVjzZeSXDW6AJN6KFMYI0sDtlvKir7FTysfcDx9EB0oAt1z9lu8gOp5dEbfUq/ghHBUyBOw6Cu7LDTX9pBUBOtmJSemtlrdqNus1aySLiKq3eZbVVLTrHoyJ4Gco2JdfMiNoNm4S4CQFhvrt7/1OGJ6tlYqH013RcOQB9vZQbiB3Wg4g/zPhnD+ZvP4WFg8z08wQ9ASWF4uD2H3mmpNuxvkHgeJ5LL63Qt8A5hVVSGz5zMSAavgkdFPt7CFnUQCrMLOdlxs5DM4rKZ2F/lhigGYXFPGa+/vqbdbvkO+yi+Rg0wXqqGJZEVFnq0UYEe+zS2ygBGqKgPZP/iqkVqTQCKelrGYiZGz1w71NnCZiM148HhDLNsaMO941SuY1fgLJE/CLzGU2S87Ce+O6lS1RlZlkSFUtxKg6/7ZSoAG88KashnAhEbFk7COlvEpHfb3DpmBIBlgQu58wpH8pkbj92CY4md+CQ3DHRK3x3U09ihzmobewkVVvqtNE1qmOGvi0TGhJ9Z4tJVsxyl1AtpD20lWHKIkc5pl6mQbwSksOhOeqJlbmFCfEeKiOawTIpkf6CSFzX+cuW7/NWbe68EAmKPf4tSHuyjcwIdZbvCKkkBM2LPUq9mED5m/puoTtlpCUX2QteUmWxfk+AzUMf+ZKuzj2z1MHF+s0/S5UnzdmJC8Z2LSKQZim6fM93DYd4HMfg5AuRV0f4iSZtZyWWyAA3UzZRW3ibIZcUpbpmzmRZkDFMITW5ccO8IDryha+MhoLRrZsKsNHfyOQcfeoCjURxg6zJFKkOFZ8y67jJ7IuvCtQLp+GJZV4BNMGAd/Z473UiwP9/b3TLpGQVvWFDnmP4JQ6mYOb7TtWrmrWrQ0D2l8dLg1ZyBE8s9DY+WWROTYX/1EbNV32s+pvwMhTV+x+0Z0yzM/8miEi3Mcuot0rRImDK1wrzZ5qwRAY05R0xwmFLj8+4hN5cpq0LsMZwJfwLNhpk/0cugwc4l1ojiE3cBOez02TJuIohdpkcFQ5l0R/hpj9+zfZkaO3lQ6/8rUiaYQtYMiaWs4ZwyU2kwNQIlzJtJXE/A7gHCPlO5vdvOKhDmAjuThhrFtUZC5uP6kEj01dljN8JrxAANl/r3KCJgA/BTQXRayUx7A2TOX1lRu5wH26BOnafbu+9tYUdGrtlEEVo1i0RE/otnvo4IaI/Dp9T8Gmh2XgoBYWE4wueIhHPQOgUBl645hoDP74y0G/OIzhoIBEwZrD1FXhJoC8MSzZZLfw1PXbJ5upu4Edt4cszG+msLwgViOTgV/bSFC0WLH30riovDT9EtKlQLyP4AwTXG80rBavquUY6LhTyjSHpnMF4YeqOj6g/srNOxx9fcE9YoefCWmm0/UdWnckeowBcrNZcTKOylQmKbXliL4vtsdOwXg/y73ts8OEgXbOrs2zoMErVK60h/3UdCNI0YJo+NKExWr3JeEQprurUaXADBFeHCpF3AC/fr9QxAsD+D8fsCkvO++AXz4ROUN0t/sbK6iAAOwpJ0dkBrg/8NHmm/W55nw+/iqC6rhtmwyhysgIKxAvOYE/tCxKoP420s3MeiPoQVpaGrmsJkTQUXnG/Kzuhk7pr62W9Gm3DtyPgOtoA+BH1lQb6BQGtvG+sapFqPuhyVmWyeEWB7J6IDp3Gamu93RrZocsWMTFH3ei921npAesQm8VJKZqv8HHWsVuiZgdxSPoNHl0TezogUYov9lqlol0WhRuvd9DR0h2GVcT6UHKPFg6pT+GJvS8hN3p4OTrSwxfJI+XPVsPss0gtIR2cYSeygfzzz0B3dUOzOdXsWkBPCfhKzabzbCeMkYz++yyQABzcmCzMpDPyBufdLC6TzFQuNCLFwiAriFFjz/x2FuYJlqOiA7CC1P98ATP3x43uoNQKtKScBabzWG0FjtM5EOgY8fPDhCv1IoeuG1XvyRi7SeSEHbA+uUejqjlkqQdGYqws9xf7Tz5x0PH95AaJx8aQAq1WGRrv0GVDJ4C8px2f+qIxrsyxHST/KOQ7nESwHt6V3QlTAj81w0Uz04abIshwFlqc5cLwNjN2L32r1N1ErGCDR/Xw1gXFW62xjYE4oC6VzmnJRFcPqYM2fvBOw6os94KxmFz6jxw3wEApnM7EPo8egy7kfD9qK89rhOsVBzUJ5s3Lwhj3nztzFbeOP9ShZD0nCLVrLBLA5Ld/ubIzKPq0+RDOvhNsbKTU/5CrVZ5LixJtXL1QNnMi2jlY6zV2PCDr29Y7adTG1ugiiYRddbeJjvmrfLKIoV2yGtV1gBe8lRcFouz3smxp9Nbe7objcvnPvjsBS8WPzf1dq09ksZyznOVW/y2TzOywTnY6heStUUeit6ZqAeaKPoKzurzFGu/gX0kc0BBCkO6uvjNJ3vguVcb1oEgYF668seAS/I6Vh/cZZJ7OxdnaZYSyw9CFIepoerngaRDxF/cdO1xntV3UWvK4ARGQfsa+MSV/FiW4XUpkyRPJ+dsPnGHrN4K0JL+RU4lgwpw5eeY+Nrw7FQkKcZmR0JL/lx1tOU3/RZdMJKLxmmGsRcyrQXLZhMulcTN3fPLnA0Tzc3WVZ/ViRl7FOn0aoEx7+2gC3WZkRAWtIUYG1LGwmV+6+dOgrAxUQoM8RA6SQVIS/GIOONd/fxYJbvF1IqVTWrRwkOpymYMW26FJq9ORdJnaYxiUHNshjhIB0pSY3uaCi1THrxtCnsx5x7irBOuzjsjC+mwOgoXMcAVQdiaAEFlI/LWW3Br2ouQga9q6VovKMEaNPXxXvqDIILUZGNgo7GZGYAPsed9hhxZr1VBEmmDXXQCwWKEBflyvqaeH5w6MCygwrYENtCtsRpoMAiWV4SgzeN+njoy3fHhlX1/cYOg+Hy1y4PtRrfH1Wop9psEI8mb3AmYeGxNiTrM+vFYzf7HD/nG8ombmDLdl+i512UWU38qZpuNKnwPe+sfdFb7lr1UOG+PsouoCTo7Q9Clv2fZxuPHobOhN8LtR/EFZ8d+vhlkCf1oGTVeJRa2zO7L5CwZyx9mis6UWBPFkmhL4idiwAE1Zs4KiiOiwfS6BGDb++lmhvG+r4mPknhA1V+Hgkwjojiz+nlqCOcUc4MZNcajyHcYnSJQoTVZSxZGW8PvAEF6WmLMGLI5okr2QWcJdFIaJule0Z2ZcxUM/BgbM2kinU87Ee9/AOlRK0oeWr9kUGVSjY9PSUprBwiKxsD7EjnC8CN1tvhla7Fq3q0WC/XDKC9+L9GKwflkRMoU3mVIybiQ0IAU+VBTq9sFQO6nyfSEvM9smp7S+vh+gCZNpK/CZUZrHvBMZ0zxN0hSIJ2sXHyA4zYcQ6KKtxLtYOttxrE0EfRmRkZzRujSxajVXYgEVuQG65qs2MzK4xAIId8xgIHRcr2g2l4Rw6IXIJznaQRKWrZrXUFdA3u2Sliy8K5OxCOD0e3lbdhULuNtWKTucfWrxpyXg7h0iDpE9nX3DKch/ARnLNDuk10UWv2w4zgjugkKsVYAzyRcn8Asoebd+AnMKoYqEnY7KMvAbUnPmD+BeTCwSCRNbm4GZ41Zx09GIE6WM0u+N/suY0HZ/0bxZodft2XzZ1DX31TmRJVG5F3CGIcl5DF27Cc4g3BNxsIuliCdXTcxnKaUfm6rvGFHcZ3IoYOoa47p96/5gd4LHjmp7PN1CtwN/j7EDKB+3mZITvBlq/Ok6J8WAfrjgtE/UVTQ8tT8x0pnSIMAo9SAbAMA9aBthpn5CYCp9RSfM+B56OyUW31aaoMjcVZVDIxHoYsNhlRF9sXMEdgf/Folsov0l2Wn4tn7q9oTTPYaNRBJAM6mtrjKcfhDsgc0371VzZ+RO4S3ECGFCY6Pvo+JcbVxjvw4YtMPCrcKNZPniAB2naGR1ktbXnffC1Arm2NGFM0d84GTkOKgHtkyvGsXNgAarINNkL6eerOeGnrlGLrS4D/eMGS2j8E51T6jMLI2DZTa0V1TL1Buk2NiNXnpkIzrgRIQ56jh1Bdy1NMN264UqmODMMVGqkf3LFMPHrkb5Wh6ErIIaSW5g+Uc3yvrqDhz9i+Ck+hrYWNoV/t8ues9TB4lf87+hJC0tv5ZLio1GN9ypD8U2PaSXgCelp7hirXmwYv1mJ2HfNYIQf6MUYEx/mnAuSKM1hSQ21i0kfq6/6mcT2CHtN5DIplc80ionRzMv73HIISvC1knZ29WpLPJMEYDQJExMPCUJNFKqYnH28nf7og+k/F5lus/mQxZI1l4LOIyZDdMZm5GdnE+LQi919VUlFH4AxdGwTki9BeBCEvtfCqpG89t5Ym8gf/XxoZ/JiqfPzE9kqMgX2oIbstF4y6I50QJO7vp1NQfLwuYW348mDH57cvMdq7C2cxD8xBMyUNY+4Nau23Vf1x5Yz9UM70uor+TUmofjUs2AGKcDebnHNBlDcXHiLK9sW3fLJO28ylEhH6ukgEjuiJbJr4scZOKFyoyEbnLlrsLRoOtB7mk4YrMKkUM9VtBjcNLJFBnRP8fAOAHMPXm4QHmJ6bCtHnOay9FksU3Vl//QBpmLM9PWsT21vd8vT3Ix18vyC5OY10WS8Z9kuP+vooT0UIyjFK2sXyLoXzrPmxwtwWMrRzEnrQQ/ivPFxDS8arrkPQc8WslovpmdZpSOPw0BANCwchzgYw95v0kCXaFkIvk+nN7t5ssdp8qi1UPZnjTzdGy0SRLo35XT67u48ogOvrz7YbSvnfhdlRy0rwiGezM9xMXA6aK3ZXC4DWdugIhLtoWOt4+nveMh3R1luvQMWcc/1NJU5z6GQfNQZKzbXSHMkb62FORT+9KTCJbD0CIw58sO8s5nZa6bDLImBjLHGiL47KqmOrevVeEDsa4HbzsLYYtes3d7BFw8BJLymDbRGtR561QGvoOtOQdYcd6ZQfDVta8KfYVzh70m+Gok3b2Br1qqr9pTVIhV4R+c+cBNVnSkv/xtmFJs52VHmPjtORpYZT8OGXVH/e3jgRoJcvOFzhVJJXwDSwfa9zZt37hkcvqHoa8vJFkBJzF5cUcC4m1b/HpbFz3HgTfvwol4/BWNEpLjAK+7zyTs+Qvgvj27F9GUUPzNnsE+s6o9ijGMi5zLS8mYtlowMZ9oZVTu+D0x16ld5Q5DHajLndDDXP4OQosneMDoUu2WbHto5ZPWrRIC10OCWLO+B+uie+5EaX5/YINegOsl/IdWJvJVmLTZzjtIhBkPnUwwcqyl59Mq2o6/KUyVEBy1o1fwfTuZcu5/mgjriTR7wcqJX+dfCIxFCwAqrzBtoHip5BeHDbTOgIvd51dIKE/UhYFFP9rZYrLdpFmD3IBBU8ItqgaksTZOlWR3bH+88ekwmQttOql5nMKXSkKCSAJhWRxqoDQjTjNoW61/uygEMXXMEEHiMhry4ImiFEM2aUYHYdh/Tes4Au/kdrxkpzyZpr8aZ4gDvQ9t9fOfBJmww4yDd6Li6A2Xusd1kz3GExLusITaO1024MdaC26A5zXD6mQ8W+Ib6UYdzc7NRDh0i6jh6rLhQzc3KGWFuF82Z3gpYMs4YX3j4chHM65n2RlIwe8cRouydEZksWPxs3YDttX8znjY9ap5kWA4b7KohH4b6FvrZXMRjkYqGUSuy6eLE8algREU+kpeH7gojjYEgknQ14sBUKMXzUOxSfEgVOiyJwq/wqJgk0boRCU8mW1zwrEcwWEJ21ArEWjm70/4zhmAFH7L4/dXWq4Ltg7stZgqQl4wF0+Jxx3jAt88FSx/xcSvDw2ce6SQOSdzmvTXMHnVGVdXad6TmF1QN0jL3UNHPNE/H0mLCfRsp3/zJfvhetqFm2HCAGXFyxMZtl8fDvI4JN2OSOVmClNnu0QONdY8IWvncoJZxdgCYBQ9BHxV1mYx5YGSgWRjhLOAvEodtSqqUCr8+ZNfyrPs8EtAJI663BUXHOjq1wuOheCxFbZUbMMJhxv/OEWIjMq/H4OVQtZCLfdq1K5MC8+oa/oL57Yb5tM0LOXWHrt54XORJvz/l8jndMs2RFMSGjk2FPBtkCRD306WydKfPJTxCauGyt2CXso3nAl5aSpOHvYR7wGRGwKNJmupJbWDgTVyxA6OduOV7DbX5tlsek9OGUFNsg0/wy9It7THZq89liJ6rzqU+VMCmcmXjU0zg6z3dbar5sufqP7PhCAzP3kxT0LOWJ9tpKQa73QN+2DQsi3hG1e0pIzs5U9mZAp02Vl+0Ts6Ca5j0KbKOkXnnSMmHZXb5YqrZtwylHkbP4H9DKpmxWK6mPhGmF+5wPyvQ5hLqsd8j7lX2mMRLIBzYiH7cOdknq0svtfu9q6KHxArB7bKvA1SXPlbyp/xJxOxOAMN4rvQBpgroKaU/m4vYtlBcv/Ez4zWgXZtRD8BtG1G9w+dl6EaJ1PaaXhCONK6utlcPouAzFozsNQBuDcECP/J9M8RB6LOykIg7FFWJSID57/ROa9gKpnOdOLXhuB4aUkqFfzMcQvzfQOvbDadgTM/mi9ZYV9LSk8tiEfhPlo9TvS/n0kUfXqkwnR+jEDOqErmy9OSH7x5t3qawX1zZ/sy8M/sOhINQWM07TYVWcB+BeP6GTr1MfMwqGuZyRIB87G75Jl3yZUgO1VbKTXTozTqZ481QDNLHbJl3hrY542t2397oVS6m+NASfLOJqDmZi49CZ0b0W8B2OACpqw3VGf3EZm8r+ppQxvKscdI1QfDaQ2SwKDqX+b9lkRyqMTgV314K33LN8izWCIDLRosMr78d/7hieTbPwj7LrtNvl6ZAyuK9EZzUyKpVJ2JftJRXWmB9RymH2kDkHc1zBUBNMd2dHvWv9rS1r2dZNN02kv40mCmfyUp83dWe9SFlrudO2LTtaT7nSTnlItkWGzsE0Hl07xlp1rOi4eLR+o9MJyD1zMw3ZygGm6jYrAvrV+1eU0qfML3bEMZ+2nnrmxFeK/9+GqtmiH6J2fO7DTU3LhTc3LWGm0uPUDpDnOyXPTGw5fGELPlypgolAcQv5Z0lhCh2dmq+8XeFtqfl584xEndBHA/uelEIFIe1J6sxvV8778SHLxenPRDLZ1MV5+IUc5YaMEjr2CFCfQUSYY0uQKjNFS6eJW4w/hZHlh8NE8jtEyUC3S7EOL+KpWk+oSfHq1zJjYZZQ67UWgKoveR7q6KiN8cyRz6fJGGcKgYWcJh8PqHnnjmRgFdS1lLxWz2hMUNgGPWXxSXRXMxO5v+4sq0mObCfGTIUzRvfHuJDW3cjzmLqHY4oTZq96nnBsYM4rHhrlSiSBONxvPfBuzN/6CLYUfjGPLS3IpZE1sQZM9oa+w4jdsWUGRIrLIl079AC9n19TM6yPmNCb8Hkc5bABzG1mtkhEHCNruG1LoV8Kuq00gAQT3mkYcXqy+mDAOGbcW/J67fC2+flDowYeLJrgnrKtWUWowKWCdsNppu42grZCAGo9dEfbgVswY9wydgMLTEDGfFOzPk64lNOhuzBhm3TbIsyILltMTwW+UjChopSfvZ/t/9w/T92rr/8+d2fvnz/yWf7lito42YK+1v7Wv8qLXLYICzAak8CNG1a/LNzjrRnWW7OewDcna7d5hxhNOTeb7AKIGbxT19CCfgNVSheQep0V8kcxkdzlrCqlQXl4QxY+t+VZ5CVD09PD67AqrB75Tpb/OJzMLsWR4a2WMk5lRurVSEM1rse0aPuVpxVq0AczpUwdLp6yMsSTbZwMEJnXOag8+tbtjDEq2V/f0uVar4t/go014xM9pq4imcIz5iArYUbH5JjNNPECrsRy7wAseIgK7m+PoqA38pSnla804CxveUBHNv9Y7gJ7YHBdKoaQ9UpRXNYuQxMhhWBWEPMIk9oBPMARM3Y2REIEvUXLjwTgdjDvx49N3QMgeWhr1lN6GtsPgvM3QXjo0uaQveZoFZCJ2tLopwrEujovbAymExtehn/3N588ODh403mAQJp5RdjGp4e4cmEQ4KEmfnmTHxBH6bxBao1QHb9tvcnNwB/rUlUDjEc99bnriVzGdMDs4ui36oIpJ6mw9g9O17A5s2bc1noHcgkb0Tb2+wURv387Ghnnefv6M33e8h65T7/05cJ/NOqxMQhz7B3mU6pU7y1rQU2YuNJB7OK43d7L53Lfpwb79fO9xlMLpcpF/qWFtad2fgT+OQZA9DtUxjILe1uwSD5KGjbx0ShWDXenmonFtLEjTSrrUEU5v7kP+RiH0zXsS/vsXzbLVgLVGPdq9e5ZJSvfs/vCEv1FN4UciD71ZvF8KSORYYUELBcYayHOK67f4mi9USnmol9gPEmFn/KN6Aq51oWS6rnrUE2IX4Pmp70QZbIrgexNyh4qIeB3Yi/YRG1evMbYNvXb3SmOerWB7s/qt7tcnAnVGQhjxarAANZoGNGOYqwZ81gUCA2zAk43VG6FFcqPlwOWAFk87U/arpLIs4jnXFVnYQywmJn1HtNAFjkDc4dPkQWoP3Jy7Vkbpk+l1xCY06eAK7wAziLeD/CGq32MMtBX4ZDOI3PWbE6VYsJvlZEI084tqX2/ErpdRdI6tdlQw5L3dbde3fgli+BbDf+WCPZzPzw+OgnitdIaueuSFoB1XF/71cI+PuMLOACUHb1a4yfNtViYqHeUW3RSyBP284EHbA+N4BhYiE+QQkH/jcYjv0mtgTOUIct1PbKVX26L4o7H9Dqu8UNpHoNADxWqgxcFN4RrCjDVU2Y8FgYqRB4nCPpIgDQnKL6h8KqjBjGmpSs4DB3gt2gXlwr/siX6EHlDUkjLDBzDf/ZO0HlrI38zLCg1ZQ7YQ9bv+wfo3zkq9vogqpXpemycgTqTANsZjH3BSnG7mQA4Cwb4IoRGYHVY++bCMGw6EjzEkgR/mVZ3fToR4O1lR64+KvIZp+FdP4YOOeInUOsImGWmuUj0JqWAK0jCI6Jn2bPBQH2lwaAZkPSwn/H2YButibcM2b341lEZICRRMI+iKr/nGrQviqw7dsT7ylDHiDBWiY07hXu1U/ecWAbLAq2znhF5MHOiXh6SHygDEeGzN6T0c0iN1Juoi4HL5doMtymcHu1i64H1ZAlA3JskVlnJJ2u3CyQQlyzlSy0SActNclJ4P7pHdUSVNyM7lCsOsHhxfjC1GdvdL1S/kg+Zzb49ncE4mC2/g/k+mhHbmfWo3yEDMLDXbhpMU35DOHmdwDEjvSacpUVTODX/W3/zfmbtf/Gc9wMPPiadiQO0/MO5QUhW5blvc6u69t/3YIKAB0RK7D/8u36GruxRibIJ2QawL8gcjiX/MHb/jNzhrEjD88Zb6DLyP9Cgi1x9OzFrlCI92Ad2Q//n7Yv7c7quNL9nl8hWL4LISIJkJ0Bci8tQGAlGCka3J0ILAsNWImQ1BqMaVv92+/z7Kl21anzSjjdayXm1Tl1aq5de3y25MyyP9/VZIi+/MfLBafDQxAKrQknvozYtawBLDE09ETYAnmCPSF00ZyI5bcrUbhqbWFzidDS0liG2q+jqAX8Ca1rbkAB9dcON0kTB7RWD4qpchljxiwWO5/kUuhy5kZi3AtcaBo/GxCqOLrCwvBK0kyEHWesAkfgrqkuuCducf8nY3mwLN5Re6vifDmpaiJ/aWkYtLRJIomrM9j6IkXW2RsHUQIOzZr0Cql7XAkRJnLPSp8cpUIjA2TN6w5dfBQPTuuX8RS6E9QzJL9ZppGqmUXZJrbjVdhQvQqvQ1Y+6qYbaszYgCyeNqAynGQ70AqK4S15jgABqxITa9mTk4H7bsP2umLK1RYr8E7SNApE7B+oWy1Ttz2WBsXbkkyH5XknKyJ5kksS1r5+wu9wqnskIkL/9LXj/u3GlNBPIyeJlo1dp4i+NsQBdQKk17SO6hDdi3uYgAKcEomIj4qfViH8MTT+IeOR+CnNvesgH/mAlSad5NkseITBk8ZffBhI0Xi2OAVi9kP3rrH0LLjjFRFyiAChSuQM8yD3beaXed96UpeKj9bB2vFQT4mgwHYgHKGyRgdN1ym2Qroj9YD2Cj4/NHSvnP0pSHhzlZXP9EA2r20eUqkBdKXMUYWsXciA7pkYKTA707TqNBhnqvTD72R7qJcldNQJRFtWaAxxQ7erxx3V0PllDPTLbibrSZ5osMei89fvfL8OEDI71L6TKkmTzC8T+y2ZQMdurfqyIl1ERwT0r8mddK06t4XUEjHLEaqNTCYKGcDWdC6soglRlyBiaww7tjaV80rPIN8anlPG2oJiFhsEp5naV3WNCepWRuTzomKnBurZo88fXEX8ZVSULCM5ssmWXn+SLF8aRXaxsCHmonywnMpRXTsms4Rb3tIujQqlIDpIllwLU8ejx17+HkGLHFjK1Xd5kqHcK5Jq0zVB0ERzmSzMjtLMkvRVU53mjonKSh/bxJOZLfEhZYzRzv65SCqDpAghlYhI9NfLk7NLZOsoGPFa4YMI4GGPBaYLP+BsSr0NK8ZhkBjLW9FUZ9BjaPLXbx5asRDsxIrga5Fz9vgl7xG33B/nH6FYCFVWtaWsdOixiFRGFPwdsPPlyPx2Cr+1NfwoswexVjQI1bCduImwexuOT8PQ3D5z2aE5wSkMZYchz3yItMm7Rwj9EHTK5FU6kg+A63MTdkSvgWvv7BwV8J5aRdvIvaSFBFruIDh9vszTsgcClRtRlCa+qMOtpoOWrqX0jGMthuCkXEhqonj2SmM9N96yEqP56LtUKDNnP+4cHzIdjIBkappeJQRNYGuyTFNrIJETwsINJDcjTyW031q4meUxDqV/FibHKaKyx/2klL0KjS/UnBpknDweN7mfeNzifoqK72Ct4iw6UmR629J3D1m0aWqSvXfmQjP/twalHgs/QXotRzJxx51j+cPO0YGBVbYbcxCBVDhY5awYehTJHNvEg0PmlvmpPICpTe5o39bM6yRuOnNvg6ZSHSVXOTB+fSJgTVHsK8tDOsSGH/CZY+x2BoSHxxyNbpxEZTOvx36TY5/WIMSrOpKryPQSfGeNzM9M/dv29urm2tL29tTMvBwO+DlP852NWzPZsmMVlbg81luh0MH2QtdVbq5M7ZFUN1jaW3XZlJ0zmhJ8MxlA+LlYRorOTT4qzFvWu7omWoR0ashlEa9arlewnAeaKsbsTGOpZKgTJU60WhxxYTu0FhS6KvtTZh+V+MMH5funEoJMuhO3NqM4R+9h0xCXWaLeYe77hjs8h3ghdpuJ6XAAO5omU3Mylw8EP+WcOOdQfX6jHljxBGFCOT4EKnjbY3lPyaa+0Y7Ne22gf9ZYi7wLbHy4G/TclN1RnUR7DBSwCnFPtNOdSoVR7Cj7fae4nJZEUpoeqiRoYkDR+Mx8ovAQLrg3MauURrJrcU+TltWsovVQPkZVDc2FnGFDklurir1O5C3HWNagjpKxUgmVz6V1+QvtW9VP5EErjkghsTgrCyGNJ1lTz4vVaNAyaX/s7UlUX7TpCDkM1TO2JwT62zAUi63By+rHFXdXK7II+6MCEF/J6mEqN/C76mjlJG616i4uIKWkiKqbd/oNZAj7FXhN0Z4wZ6qzl04pikkS/wfq0gEQV8Xq9r2BG81tq07rOgypINqO5ekneKtpX2MGsu0Eaw6XGPtW/pbvlUgP5kNqixlQsoma9SgNV6L0Oc2+5t6vgdyrD9z/17/IEX4n6n7nRDNlLWcogQ0P1z/6Mi27qlQjkzANlFhSVfc6GaO6ZkTLO0W+VqEAF0AlEFjVORaUZ1+vaevyZAuasIFY6Vk93WFMW3z9t+2/r7xeoifBzwNDV7JuSTCpGs1er2wDnn5lc0O+MSEbwbDK3nGxCMxJsME9blO1odjjrA8rbVvFIDa2s3tB8SE5RnRxZaMZFS+BG1kFnTu3+ygNBJWrc6aSvWSx84nTtuDdogZHXeUKpTmYrJsi+DY5Ybu3kfEhT9R7W5JONGXmoy8Wj2z7afHsbOeTJJcSgw3LEpFGGsJwp7cjRlmUp1Knisv6GzKyxPMewxVcW2AAI8OK6RxubTZYwnS5Wz7eQPN21Jq81CXJs4LEJsoVaZm11VqDkyxLNv/a9czrhbKn1f7c02DoGv7mFTY1imYNUfSg5FduRQqMX3VJtazP69o+3vIaZ6ceFhHBXbQgPBYIhpJGqjVWoRiluaHLlcTBF59MP24Uv3RaPldVHbjI+Vza7GTtdJhj06lVp6caPclqq10PNsWhog4vd5+DcLRsP1rkXup/k/wU3CshdVrUrs4/eXBkhDJPIJFk/Y08DkIFyKGYTSN5xXXpQEu2OmgY8LA7P7RM1K2+I9RJBREjXULuz1lf8Rla0zJS50ZYU436JWE5fQ/QSJE9tPoOrAw3Ca+agBPZ4yPlCmCofFwF1YRnmrlz/DU6i3wzXvwmoOlFRtCVm5TCWyauNNOdL+XJDfilnDYPk1107M+SDj+yVkFVBDFRfDnoWC6gwJKZT3ag1ODDmsSDi/tqMJkEe1WeDsel8FffAL722eLq4rPljb9tP/3bxhLwa42x0tSuo9qCdmZLekCfMgvBLmm39WfWdqj0l/Kd27RlgQ8T/UyybZZb8ObriRRQTM7EUA58iGRSdi4rkFEh0DasaA1CSnPDx11Y7lVyLjIR2VHCvLksdtV12OHV5XuJFEpcUbHY4QkA7C8IP0w+kZ26hvdnSkhuhDF4lsFtOpG4ESzcWD4glW5sbyx/s4RKkF2EexfJqwz5aWlj8fnixqLuke3VpbXtlad/XnpGVm9hf2G00FNmlkaZr+6DBAk0+tKLxc1XG/pCC9JX9f7DL6dmZiiJs9Dya0CPLcXbhfu/x4sa61McWIWHJqm3W849rTLZVUgWZ75SIqNaXCnXoVKzYQkRQYpEIk59fpdkO3RhQE1nYuoS75xBsbR+nJr9bw34fkbYsPvyOBBeK2dP/vWwRRYSVk53QbHssTZm94lSUNzywwlZzjqfSP/lOyi6dfgaLAgdtjyek6csfn4h87NC8GSgKdW9Y1BGPdr+ByP+qdfnmtAYwBs6jLozcu9yG9ENa+60VTiJHyoao/vS149TlSfHgoSgUYBWv6W/6DhS72EOaGNJGtOABOGPRDOfzNHKEG02jveeCWLSNNw8lUXFYmrGLoISlGY8AeYzig/kBUu+Cbl/loFzeYzDUjGDsYVk1E9k8AgQYbqFWf1j50coQhkKBBLrVWAHag9m9IfuHo2GC7/oaEOnP9I7IAEEAoRks+rC4W/w/rZ7ERw5T4UsUEcQomcZWBwjNjdWpE9bw9eXpNtZ0Tx3cSlRFPLZOlHMMA0dopedP0cPa7X78QgzYmqV7E0ox+ziJDTk5WCC80tftZkZJWH5JZyZoaAW8xXwfk7OPuzowcz13DUM6JKgwPGe6Yox+CwaLBk06+TCERnr7LKbggrtbdRIl8epXo9RJ8UUiKnBzCkbOl1rj2brWrjo+c8G0Cxn4eXvaLLOL9xS8En9ATd/1ixqQ+98NUk0WwBhf1d7lwXunEC/9TjnTBs76EFa3RP9i5v1JgQT4W2ZCHE/qkdCPJLmbkLPSpSV0WKETknCyZtrmxkK1dBnVCqnenVxbWOZIZPryVrFDCowNFfdBRnKfxd6VD3tEaZScZBIWWgcPhnLE90CdiJn7OVs9ybFa37DXUNTdQUkF04fxgNEnJru7hmE08n+4EagZHIO0cTj5tGJB6jNNuCsNFLhROyrhcYg5jT/c8niaHe/SygwrxC6s1lvx6ezj7135XN/EhV0No27+EoQu257TSIKb9dvxX1loBd3siaDmDu9PP8hcoPbCBS/ftAfe3lv2LGmU4317PIYH0geMzbo9k27S6SGAOrkb96RRozlQdlEhV2TKkdTkhsYhtMBJJYM/4RkZ0CM6nh6r8qsTDayItlsHYaLYef8qgjvJCX7Eun8TqWaXFFOgMsq9fLw9Lc0S/Kp5GjUC0WTA7NLsFziv3Vi3GrZix2k0M90JELFoE5OZV0mYYtQYNn+duXV5jdLVYpvaEWsYiweORLRc3kHTLDlcxM6zwBYJkp5KwIvBn1J/JLOW6++UZNWrL0y9GmwhRFhKrSWBcrkTQUF25Kif69IBZ6oei5lIon9axZr3rgkb3RC+eby6OIQKr+LzVPiLXkXUAm9y42DqLtdW9uVOrPX8um9a+quFLLH4uPpn/4pLOoztZD4xAoYxQSIQiKq9zxndn5VU08UKTWPC7tIXaNjmc/L0f1CJd97NoLGe0e6UK19mcY6MDNtAzflRTgzfYWRjy0lvXuqteBqOqE3VysEjADADAR/tNupjkBpsDKMp9yz4gTYzYLOuCSiH0j1mn3ZDXSj6orzH6CRQTT9+4EmlpKzQFvrPgQ4DOQQCVg7/iQ4jL8GoRgGkk74jtfdIkBZeERlfSr9iBwI4ko64ojaOhGGl5vBIEW4Ah7dJGJTzRApZmeyK+Itb2aiGcJjZkqwTvXZoNY6QK0J46lCCqye9IzJgFuv/+wFqtNM4lL1ofbauOXj6tVhIFmlKtg3sIrLB6vwqznETWgqt0FEIU9Ee1WfwuKrPhNSLT3Le3XlVYi/mrCGwLGSEXjF/C1IiaIpsqeKX1V0Oz1UKpbvYYRJHwR3IfAdEhhWLwVJI5wVdETjEb74uXoPuCzDOqiTyz/dfw8UlRInjP69IPS+5q2xLtlu07+K1SAK2362SGLcD/XBSmYPbY4JSyw5j1chUb5VO/9TdpE4N5PDjVXygsjjivBB3NAwiZcQB1IUddot6mAIQ0WSM8qXfOEpv1LLVesagUYMgVPM+rU8CqoFGBPuh0QBExGjWHx9kt/sWTvMVan4pSju1nc4naPiEhYBIEHNekRuUQLAcBPBXdY7hPXjYkbOqGBh8EIUFOKtqxSaXnQ5xm0Ys1YW4frURxUg8TABEoFQZIk4w/96SmI7wRbbzJ3qCxWB9M21chPQ8HwO4GkWhyAAwhOTMkZ4Mo5lODCJ7ctcYCuKchPOXKT6gfNPVldLlVkp9CcnvtVTnGV/HLkF7Fq7lqSlsbiL9Z/qgkPH6rFrY+hDU/8tU8BpRFxLraczc0dVW/utJjS0yHJcYGaYGDQCtBlx21GJFmMh6JABPieIN4WbTlnwlKVZ0+yzHTnVnVjlQ93Tk5g4WBiNhaOG9enftr9efP08QZc8zMglXGhooPjF+sX+aXH/CRrl4JPZWEIM0OwqlXm6jguSPnLvJMj+gRoQRoEaHwLY7KKmKpFKHdYpOKAIJdSAC/0oWwu0qwKpVNfqbfkjapOwruHKWHgrKYD3+m/QgqxAG7JyHl7F9GwWd9L0SvRZMiuK6Z96moq+Q45IyPNRVNsLV6JbWtXWccaQo5VzxQ278pXOmvTJv4wPpbsYuwaXVJMSF5IhQAQaKWO14MpozYAUaDfLTU66yqtFMmGyBhsHOfF2J9DdPOchGUaSdGBnbJNqnLZW6VeRempbg9DpGEKNPqDbNvU5SHCJ5MzRidsA/2bgI5NEqx1ijwClvEmZ3QBVlltTHGXkcpQsDgxFEV/37xUU2roG7EJJHDtAtEMCKKupOZ99ADvv4SKyT/D+pwdpE+6LSW3ieQdzbA6eyt80hbuygZQOfiStdEL00C5x3wyqKBtBJyn2weBzcfnIJ9zS5JUjPtjC9cm3XW0hxKVh+S5lYj03N9OuhPjE4DeL58+TOYknkMlg7Mk14fRNBJn4RouHN1u1U8vf+dSW2Ax5E9OtH9/oGPBDwinJFxrjyD1rB8LTkSu+DcsfHJ6Fx0u7ozXLMypUFSK8rqUCbNw+eMGWVCYA45fhJoxhOQKbD0fbpHHnEvuin+vAOmynGmdQD7F8Krj84qmBM/U9EDDjPOEC9TIWiuGLL8Wx+JO8z8LxjHelSRLnGycS2HmDFFEZxnWym9i9sSRMbUJM9776HO+2kgSzB82dtJcE82tEKZG+wrx5OvDFiry35wiq2JUwQs1x/FHSHvVGFcDaknl389QEqxRn1DTj1L92/P68/NaNADnSTJ3tavR4CcaiApfqcbJZA3P/vUBtyvaTBfYcu0zzzxSjAEomhn8bFQTnSUV8Y2QbjEiUs86RZOX4Ql3fuaZSwnW9l7oqwSy416L3nYwoy0MsZXqg/Y8EBZYn2bWCpMH9BIO+1Oo3NSam72u84mgPs4duuI6rIp2j8wi9Bb9JSG8+n3FBMtuHJ5fnfGOPymk2jN8UV7W/T93kOPVmgewuKlBzZYoLedZQe6mtt4HsVZkpVzOK3v/G/u4lhDHeuTax8Nefp+W8JUnAexl7K3vjRyZDFHKAE5A1JprvPInb9URSoccz4oUMp3+CdgWyL4G8q10NcQjPmLKJG8uSd1Nwj0Upu8xtfvaxuQmmRZMrJWrsIyZ9TurLsdibdG/I7sN7dZsozvpFAxEzzHRIDGDwrHecC3Pu1g/dZ5w7rnN4Wo2a34wxIZIjMTJMwQ6zD4Z6T6qqlEmmMMlpDirVdQNPKSth9KgpzXC5qK1xMK+00a4rH0LNCd5ngM0NWjDXzqhTHHbN5ip0AAbQ82BbNMJb85eLekv4Z8Hhl1BPsAhkdoRnJ5tN3EhJKqCsi3r0juh9KGJLZCTN8Lah1HPdlOggP3k1J1pCYk0cgr53wpxUTfRunxzClGav9MpE+NE++SKkg1p1k3UIK/4BB4/byw/poKEBGKY0SUiTXFRnOjEhevCdiDQ7gk7pzmM7woV4h8luJx9mg0gRCKb5Yh5egreTYPC2Gd40ArC1j10xdBbu5syqsT/78zo6p5PBfoamLTgAkSU7OXNtrk5fq5UpLZvwXa5oVpB0SVbPtYSE31V1KFNnAntXGX94DiXm/uF70aYLl190CMlty/gEezaiJjo8X6e3TES0B5PhPHQdfWFKxsXjPc4KVBNG9VpNUHQRKS66sB/57npPVSJnPzpTEmWf7oBgUpML7dXLlfX15VWYbnMK7HreTL5tfAD7cTm9tI/c2RpQY1URSbmShjwLjikowJxSP1EQTJmOj/ISQ8MrBC2OMQXj1JLwv0NlwQD3LBOPIjd0OPQBVJVKyNeBr0SEVqxXtTVEYa53e6fNLkUVtAJfjVbov8Rx2jW/tFQ7yQ3WM47IBLZZFBTNjPUEd5N4XhxeYFw5IdEE0mF9q0+0Zq8V+TXOotBoPkq+IIWkNr2jsWoAXHvzADG1XUicW9bL1JGkQ51RyaSa916bqmtkjjzpUNhsw0NjlNJOkDBjVTODPySKThMnuQ5kIOwbeX3exMnTYEnHb8KcKlekv8kq51tdDJdb6iSqZHLESZTl9InYYSOnv8CU9TU1TpQkiYZLLgCXA7tGAOWOlxxroyZcoH74B69exd+A6hRiis6NNNwiG4cmAZLihaWKd9+dgYlIT0jHzac+Kn5S6hu7ZAIdWdFVkGfwRdWhMTNHmP8jG6ioOs384+dQzrRXZ7dYuVAGHbuZAlzhq6nbOiJ2SqpFmaCsCVREMrJ5BUtpoPrDJKAEXdIPcc6/+FkGYakvG6l8glH6e8PvV/EDHJazX4NQ4QeS5s5a0W7dfmZQfAUxSozR+BNYQLTLnItGsqJy19+0E63FbVD1gO3sBNjXYTTXhafJWDWhkSZJqCsLgBxPp8DDDoCcYQqvzwvYjUhpzU9dJfGqT0/IAI23wiMgQZLAu1yQxiz5RU15FXSpxBgNhSD4GaKukHkL6aVmXPe7ybmScdL6wW+yXwd7aogFqt4egSCXtqqnhm01tDKkokoxhQRmO4NIRmZlSF4+h4DfmjwFt7S/zrgW+iDfdvnt+mQVhZp8MVCpOexx7Lg8xyLoZKW5GaHatM/yzdiuDOG1JmKyLgZOf7OzVQuHQ8CJLCm20GkOvckpITJBcb2rtW/+GDdLz8eqE0et2RfVUzLw0aCjbaOrrxK092TgF0FfGXFS0pfXYL7UIG25g4HtUnJfeDccZkBE6WwRLohDqg8rYEZNvFwAv8HQ2PY7gI7E4ph9FAI5MkAN++6WDbKcVZhTg8p3tT9JHYjTgYss7b/E1UDvmJofqvtdyS3tKxtASodilcYpFU9fx7MZgOupn08zPsfPq5EbRtA0GVo+uQXDI8sukjkVmSm6pCnTdumlCqWYnTszQPPUy5kyaDDfZNq2Juf2Z7aBmt1TVDajVjaPGmi9ijX4oJCAwrPlI/8eF0KSBltQftU6DTFFS6iCHkj9W0roTxzcU1juNk7U2UjHn0rFqQT+5uGH1/hprZDRk1IR7NKr0DCpc4j/ByY10gA9GxR8uWNrG3CToJft/mBYTWwaRKhNsrVKui5YcDqHz1gOFDeOB5vWfK4RzM8iJTyH/wQg1TQ9FP96CbcPggtLyZQBy3yyNBCMDB3kk9v3IZgCz0HrqS5D8OoQdsWzhQNuASkn9KNpWNKfK+l4SqFdaMewp0qFoSHCTYTYWvzSDnh36VemzUguzwHBXeh3pkI0jBSCbEuEY29O/9AW+dsaxRE9iW7aJGnGwIYEuIUgZ7SzR57Xrr/WVXZ2HUegyqCWSLiuqfegHwL1MYN6CiqyrkEsU+ZAZtTwkheM45cOF5Em5rd2A9fFHkmtrF+ktNnNjaehJNCv2aapMZ2z6Jk7aIDOlEF5niRPZGd4iJSF2ZZ63n9evsPxOYpArqnTH3ejLjHZDqkY9THn8+8ExgvcRKZh8hDKh5Liv4olCd5kbenbpbWNdV0SYa8Wpm9HTnccW5NvycynhOyufVegA/vM4SfkqyrpOcgRtJhI5ngbug0NLUR2B8zxCjJdlQjCVFdKIgjNTs6ESNjcyd8aebUPjZJ3P/MvoOHFBR+2M/sS6TR3Pr0uBjV1fSAj77ksO54W6qb2jPDZILfPMGnHlsncpszbDFg4nStonN4zRbTbUrSwGKBMiaHGfMrJ4o1JazQ2FRhrouUzwb05fEGxFJkqSabOgX5y2zJbJ49opiozrFAuR9kndTf9prQ52bA/aUM7c0ONl313xrS2khTPij+VJ0h/6dWOdUqZuEkdiRLhiiIJ85JXTOxJPb/QV4vVk4h8uvnsfsYDZp+WsKZwraexep2kXGv1pPXYNu9PUAmEzGMIFgqhLNVGDtPekDiz57LNx4ajXkeuPQCJE1//XWr2Y5/JJjTDriiW4NoChfMeVQXN0F2XKSkBl9a+XTJUMJuKXjvM9tfMCx5dOzPNfOfZmdBxVAjl+m9Ar0vqK50JI7P8BBp4MVYz67gBa2Si1eY9187Hvsg914fL59bvus7hkorBSNJqTPJdPtqfVe51yC5CiXoEf2t5eV2q1r2Ty3cX568G/lLCz1cvi4tT34dpIJcXZ6vPc1Ci93AnaWfjNFgynE+AvLdClX01YBobhMuOO8MwgbmZpAe52Vtbc8r8MtGYLjN8cHm0igCIg6aD2T7VVoJzDet/iCie+TtDklnO7ajlxfLr5fWv1cQ1TI8woR9VqrTnVrDJCVunxqViIBDU7ccihOKQ080c0EFfyyDAOfWt7ketKnab+JSU9yXjt/eM919OVhvpjiVIJyfOjTopMZYqU34Rk4X9uhU7nmOwod06H22nhwGZb9ORE+mXFEl4zhvcSMYBmDGpGXEoKZgsi7ADL0VfoWu9cAdKzU3Ye9RJqzp3mXh8PtlQPylzjfT6u/Ti/JLzKgLRSNLeLtTfTWD+vAc+Wbg6zNdppFoH4e8TwDKQojgZpPoC2joBMAwdXIKWbYC4VNPR6Wwfdyh7TRbqz0DMbNMdD7NveN0xnIh6SP1g5MP1u2I0RzDDv8oesRziDba49sf1LfUemzCikgHWjqu71vGA8bsT+nmQB/KpGx4x17KLXrdzhBIsmRTherZ+fUCPbat1OIab+lZMzAdZY5ynubFdMNTwDBJogZDllLn8051Bal3gteljBjQv1l2u5BCv1Cml3eqySW8N05ozjTfID2yQtkMaSjPxTr65K/deSbwjXodp/CWtjnga/9qkf9nVwgDx6yw/w0svFJop9fAQW7RcL1G+1bV63jwbZDP3GM3RIeb6327fpf9C77ZpMZsmwDV1tcS+6xP+zYgSFm96N2B7T13vfRqzXO+XIWsjNKacgIoKjbOjQRjUhbt4FGaSN5ZfSD+OS7jr8TvC0ZT8N/W4Bt2oIGX+d+IUxmINKtf7URd7D7gU611N9bNXvDnv9rNEDKhyZSC1FRq6+TVTVUOkaRjMwLcvR6B68OSY2ko0QR7e8uzrJYELJRMf8ruIXHYlJim+o0IaSnRZIDNJPeo1BcjZJbZ3p1qVI5ltZX9P3GkZUT7SlOpiNo/Pdw7MJDlorMgt/2JbjRTUNlQ4JN+eN2yvbWPAk6Kl3+BU95cRm4BcUMnFvU73JUytOMfiSok/jVm8FU8U85XKMpEeByCLY1KmfmfH6uv9nSOetaI1Sd5X/w7nbHHhqqzJVJQ43uz6qmLZVhvvB6lzXG800IvUWyL1yxdJgcpsW4Ot2QEvJ886GphrdDBphvmHTZ7JnGnvqLbpUngEnsZz+L2bUkvfDY6M9EusM9XGcn7j8xVpqauN0sW9przq0S0GZdosqXxWuMhTZd1AxQLHuQGN9RQFIJpEkrKAjyjdoA8WPR03w9rS6qvFZ0vfLL0GqrJXFFhPa0vrGytrOJ2bqy/XFp/jh7bx26m1lVevfjv1fG1x+XWJ8Iir/9Yt+VkFitBNx1F6lhBr+2xt6TlaXV58ZTp53OFCHOOvjmY/3i0+e7a0vv5Q/xY1YEdFuXPAwzauoUThbzCAjaXXi7GPqgq4l0Y+tAPlSD+huNORBvjUyoG4K8GUxl+oWGjR/p5Lt67JXHyxAUSttaUXm+uLrxJOwIMcmhh1Yj9gVzEWhso+gyoT/2U3pgvWUwUSTSg/WrEkgsqcQngJa2HIEqZedJmD+8o8R9w+aX+n21CNQtWVGaCPyiSfnfx4yH1I3Fjtvnf6XjUG4myUHj4ZmZCCSdk1E+HfSO+yvgFgzM3VNJe/M4Du9U3ZPCtr21KGTuWA7ybE9875p+PdqeIjc3m8cvwK+t91DAXBamAgGR7ESYWGR6JcKH3T80//m8tReSA/oF/TKZBZEkS6x1OPp8K3MNAwChi61OgVwSUUJpON/WMYMpmAB+4DGyf2Z2mMnaGqUN4CF7N5Y5x3HxDDRNchKMb6JXY+LlBQNXcKC/wL9T8E4bVeMnSDOHDTIsrj1NzeEd4KCQB40cEIw44wa1yJE2JD2Ak7zNagflC4J2Tw0BVCloPfGUayFU0A2INuuvIvM4CWGVbbJpE/UgF1vPEqp+EUevjhFBHR29iVrP38SwaUUU1HWXt6uC/s+8kLbb6YV+3uKQUNXRtZQmH6PDuGmzbdq0/geICOwGz4QQDefZdkpjU3LK6lSMyLz5q9DZ2PBfzs7HG7Tud2rOmovrj6oSRkv739n3hKpRuSFFp/T4rKxepRM5A93rwGmO4soQO7zpXnTliUCviN4OtM0c06hZY6s41PeKqbeRzZ0bU4PzK/PmpL5CnfZ5lEhq/BXipWSxew4rGZyfsx4FjjYi0pokhyBBO9mte8ivtpAZnUWGbVH1zBXdDfwWlDEgmjzWAXcRJuA0IsID6qj4UhBBfh3z/RPheiUsNT7ZwemmPeX2Iu0nYoPddZnCN/fHbBTVOdlbTXriHjvvcUmWqFmwG+jYkwoUc4d+yzye05rjnXK+E+RXu7+Vq4gaXn9qJCVnt5JsSQa3oEcU/sfPrM9El1XpiS2ZTYMzGZJmhbZUATk7FjbLSDExJJtt6aEZd6/3nWrBoiT2u4hiy1EeX9ZpnQg5iwAypet9HQxK4L0OeNC9mGY2thu8ms+d5kh0kkyuK8uzwvuIz/UOVrVKieutbOwHcl3zRLeh8ptcmuKvkD5ihtLpmqckfGZzryPhkZuTZd2yNH4tdvzF895baVfsUOMr/vfnOv8LI/4jxd7aKxyjSxVBVitv0BL3KSF8vhAzcOVC9XAZtmcABzSNfXvPo9WSBCwSPqL1Fv319L6zktDclXD97PJfz+vuFVpZZmX7C4httM39L517O4sysSn0JFA7FsuiWYDwGn+3xzbZGg7X6Fg5lp6XGGKytncrgLeQLrcBAP91cZL/0lEM3VzpMuV1RDFEl2h7idP1VhDEUNYTFmuBtcJv27w30NaBCoMDTLHQkvaJ+CSqoE6lPBg7BF7XUn3be6MQgKdXJ2cvkeqQFLM1SLV4MojdERMBwC4CxB9+on4MRWVleXnm+vbb4m8+3yup9fGAXOdrIalBLlK8V71snhNL86OTmdZv2Wj6aabl8RBoxwvMjTiAZKpGLoHX4tH5Bam1OnHoEoGOMHJl3/VI7u7+H+n3z9h3JV56JDCRIlCz3uADZQu2aGm8+A+nsJyI7NU6714FVEblsTSdrpwP9Fd42E4iScANVDcxHieFW8vA2JR0vehdbEXljwi/yuE3AMY1G8LjO59GoY3K1hobRqYoxRGUcxffvxlDLmCTpdWXzUlNqd3Hdvw9dhcG9rlW0ncaDkBWwc54LxDiUa/46do4sQ4aJFA7Cr7ofIZBigiybr8bBvH8CjmIyfUmZ0AsmADiQUlCXXlp5BE7X97OvFtcVnUDsIQKPnBXuFJQURxWZFTnJfi7NLasqw9XV480jstQGhh+F6GAvh/xlRyVvxFEosOioi3bxto0N6R+9qEMhtiZC2p+oFyg0ylqc+5oEN/mUfWmlg7iEQCXEINFOgaRG90GPPZaO6J+jtsOO4/IDo05Ri+7s/EFcP4BzaMwxrF4pcHFxxPU3nR5/MAaXuw3TOIvgHsmul28wsXZetrX36Kg8AmQ9wC5FZkFA8cBNaxngLRcQ1UCLgS3Cs2HRQLSHySjtNY8T0BYgsDGm20UQvI/RVnmsX0l62JmSqSufBWepH/EfwPkAaVebke4iwUELw11tXU4TMWspPz785n3lzjP/Mg07exjmKN3qZvl/66XT69ps3pz8/272iXPz+kg6Ot99cvnjx4nmRh+Wk6H1QDc6VAtJTBKGxiARt6lDKZFz9xhLvg12h8hMXFq415KWQsEVWYKOod+N0/hNYaSxnSWlnB2ek2otLZJK430wPMDe1TDQPSerI7tIF90hYQhQ52buDwrqSarXX026Luv8TzM+7ckXbi6KLQPdkcvg6QuFu7wlAqIW8ifOIf2ijTCq2pAVyyqDT8gKfruMSujt9e35v/8f51MFZnChUWmbZqxdc6aOd93TBvUfUh1rLpm2qmsxXIkbnaqOhLeADwwJBxJo7kY+njaHI0a560xY2dwX4vMANbTkPuZyCVa4Eiz6TzJ6STZFetAsSHgoddd1ATXeNes6PEkh3Z+3D1u8zeIJLan35JfbgN3QhtmAi3JXy8QNCUruG6iMI8AXzfhGKCDzbnFBpQZwXNFBRRsHOzaBshgJAJyXtlQ0zwrX1NcPF96J80BGWfSsOLkX/KqCfrLFxIbAUMv3Lx+PEffl2TAslc4QjUDXV551829hCCPsp2Op+OXPXJAapy2up0rDLa8lw6JZyN/cN61cf3m61boXv1avsXVXp0n8sb2y/XPx2aXtzta0/3Q1CqlCDDNT9YN4cY1OktZL2uFhloerugzBrED13GzYiaR9YFqSBoVP67t4//3A+qwC1sE/LWhIQAAQJ29CuQlWgIrqeOYggFTqOYWI5e4c9UQVwLoeSxatyKgoidPyjxhO+rQNIUzIbumlYHdN/Xnm6vfT6W81BJkoh5Vts1oRBUjnmfdZNFHFjKIoM6g6BxOqvUJQxRwz9E0N7GY00KWdhoPc1HcGgFRAFq7+4jzVRYPqp/EzVOherP3S+7SF7QHBB7+S0eqvxt2bUxSWa1AZmQqwO9XWfhzJGv7VL9pFnsxjeaQv4ZGevXGm+8Dtn73/ceoAY8duXFwd/wMb2zmjvoMpsZywUD1ryHyfvOoXw1N5rms3h6vLC0xLZmoUDkDuG7VgEHyX7HRufzcU87pqTjzzzzvAj5eWC4JR9YK5OTYNpvyNNpiS9g1Qqj9WlUtLg3bNHTJWpfD+4P61+lPsXXxPqE1QJVhQPhzC+H6NE0HrhHExVRsaUPxIDZm6I7tWX3kRNRE3y3/qebNdTol8fwiJfixfwfZN0pWOiBCN2m4Bt3IsIUVDHlDiKyWNR/+Ztpr0v5zX11lNtupnfoApllpR4eJHiT6YN90PwoTzLyQomvM7hDMkZ0ForHgpbrk95qFHV3j5UzPLUsQBqHAJviJgsnG3G9adg4ToC1HwSZKub/4nkAfU6ytvzF2cn/6VeSjCyrkjV09rC3TK/QC/goWinfXnPKtII58BKrDcA7ZsIp1ZEnHol6CA5XAYV74ZX4w+i3D3InpZSgbtZctZYZuXgL/vITT7wCImJ1ieECpPQXVCvOEbyKlQG3aGwiTmdIrB+TQE6RKYCQujhlQi0lcQI8f//uMQAbKaDO63Znv+8BFngWWUTUv6vfOKmiJpzFaWdfEFVPi56JpfHI/l4l517IU8HTYqmSD4EBBZLICO9i1Wg8ESB7HeyPW7e2Lt9mtK5nVMDuTC9Lu3d+IZpGtWVTjuD3ZuZNK6Wg8Tej76WbMd4jM2SnwlLmYjlnExClaM56umOt8R/ed+d4OiLwlJ6RYxhiN4xkWU8z9Pmo4+9+emQiU8lGLqQR0368wP4T2Y50C+vvMZg7RAv63DVoiHaU6gLxXpHQIVXUPp19djg4veZ+0Hy57OsJQPyrAf6p35i4r9y/ub2q0xdZ02RLbV3lKpTlNeAn0pUyIeF6dh55VvRR4EoMD3w2b4LeZxz+VAmXNadwBzslKDCXT+h/PpKGu9NFWvEPHEyQVo+MM9mQ8Lw5UOSsDwDZUF9r77fB48W/nE/EyvA9lome5yf/7zcOTo8QKi4oFKwdjWYelRZk+53Rdg6sN5QjmF6UjuFXG4JzpUpjRiuZRfNLWzweIZps6TcWJw/4cZm02BwLohy/TKq1XUrF5rW5DKhJQ1D15JGb23pr5vw+Nt+tfzN8sY6BlmmQkzlLB3BAtQ/seFSii0+gCNDmdTqnKC0AxxofPvUHatCVWucxqs7ljA19ewqrwn9MA8hqkKoUiHpw+GFnw4EueFoUZa/M5iNO7Yf/Ez4VUAuatGOqOkDWIERc2ye0OUK+DEmzYPTuXXhDwqhgD5Oel/oERQwBCovjSvrXB8dAqnoF0wtK9Dg1xFCdR0YIe01b7fGeTEn5czOuGNfRejU+U+yJ1sSHWYnlpXPWIW2GYyFiTJRNXaT/656AzqvmVvjnoQwQg05NMaPxplVx+sQZG2bohLiWGJULA9pTJImDhm5LFLwJ4ERZeQ+WynupanTfLK8a66EoeJLE29oAg5pGWOziyYH9eTcrwcnzPyqRTjDTxq+39aFCUS9JuEBgdYRH9UuKLl+52KkHa5afOQLR3eigxPlQZgJ8SdP6B9XcuSbzaC6Vo+g3OnGZTVPLBstKQ/hVtm4JoBTRnWYlA4ClmWZytMUlnMxiZPW+lttIA2+jIORGP44tuHg7jq11GWjTWqP4p2Z5as+yMCqWi+RAReESEaiK2+WudyEN50eYgcnf1bfjVFbIaSZ0eSGTHym0FYjYMw/bd/WiR6ky7gdNeSrKJp2pu7Ymt/53njPmmsgSRTdMi97GxovFB+MG3nM6iyOHl4aZ4pFdUa9IAeolULkluKIUtUT3V7GWx+gHJTkTdRYC+MkOW6sOLgAfo83rE5FkAQ7ExedG0+pgIPZpOYwNG2VkxRJY8NWYcN9B4OaNB0soWRapLEFD6+EBeFVYTSGz9FBfEgxBqei3CO8RvgHOkIAocd2ZaS5l5umzu0Y99WEpZcfzbLl+a2WoawYmYaY8hEqdwalj4Qk8nNnT/JuHhw1xLFNPCnDcQTZd1qqjSrDkttycmOUb6QdxiqG9JSTTfv6mT98EF9xc8F/USh49MTp2R9FmVONw+/Lf0FvwUhMEE44vpRQPk0PbWNo7qtO790wPMIHeO9STrzGKlvd/R288Vv4xTBp9pKB7V5B13AVqjnBhwpPfGXvVg4s7CmYvQK12Cicas66xWVMhVVTJ1hc4uk0WU03WT1nxQQOWn79TyjoMOjYWsL7qkdcra4T3k4He63xP/R+ykILdXStlJn/3VHvo0iawnULHE6Y+q1ZWj1Bj67XERY+dJfD5FvR3+4yY11SKdU2ZQ0tFYlTf6pGe8IX4uf09BMUXgladKDMC/nSYqxdcyeEwv4AU5QUfbmV4mPh0+q3REc5ZuCGKttJ/fxlTlr6M+9mkWVUDw+uBBh6Evx8pf30Q2DauqGGragcS50EY8OqJsmzvSNFL8eUvqZ6q6LAO9k8ITSvw5XriA/KyeDnktFeJHQ9hDIFKg3E+BtpTRiY8qdPdHYbkWKSpEC7YD4jtvdE2+Qzo7n7tSt5CggBlbR6tSpP5Tde+zifMt8in4HlMZZIMirv70CENaHMlAeIJRTMun/Ci8bvcMIa2veoyU6LhYgvA/NsDbuee7hLkItmqlU9cfnd+yBfa11OX8msX3iA+qRNiNvJzGLgdO0l+F2ZseDFU2EXCIwp6FzB1klnpbHqodlT/iJfnfC2tY2hI07b1juDbWqFyxZNxRQBAYXkatjfewpARpuKrC6oeTWZIH4pakb/IFvuynaTb0KNFPxw5hzEVUbKXXW0AV1dUX3khLfKLk9cqti+pgHCbamFfI/zcm8LYS3lLLmOjRr+6sFAg+KBNoB9hvcMqTp39jXKlMfiaqjXjmoNtRLlozDcO6X0mIZE9dCjW+FX8lJBxSvhTFFQTKGN2mC4cRpsababMwM+gbGaMscsoemLtE7WEZyNVRO7TzXj1iCaOTlbAtueURkGV7M4uCUkHtiH5ZbwT4NKjnjFxepXnlN0SDH2ggsq6ibN3vnDIYEuFSW+qC3P7wTrKd+CslGYOCb2DYxER0h+qBc/ou9IDg/psQ2lHXaBRRAyzlJJHyCHWbMILOp3qSRv9MhVa+6iYUhU3IKK4nlH9HN8/xgX64l0R7eebTLfNX7Ih1SwRTRp3dO3sk52+BF5a1emJM4iNooTyMnByy22vDuqq3CfOQ8dhV1yTz8t6mib+QueJAvDhj1fX+uHADMCZ4uLfed8HZ9+zXtYSobuo80PZ58gzXJmAr/4ORsXFbXeTYxWRpUEZe2ymoB8IwgH8zTrcraS5uCQJPSrkDHKlz46+CkJkEGawWqk+ryMVfJcc0U90Z3qvch/lL/TnHpAQcERIeK5PdWMA9KJ0skhijpYpcW9k9O4iIwDxnWuz+MCS4qNzPqmqVCsOPuuNy/xcd9armyYA/YUmGa5R+PxAC9s0gq8sCTWqs5tJkw8K+vyTNm9v2fJzGNqBKZJqzD18ITjnO/iNGnWF0EpKq10F6bCDvNpuc5hITfrHkZT39e0ClQQcasMdTu061G/NzdhefJYrU2RlBbXsKZYOwIwtJ2VOzucFrq+mOnuDo8OTCWyAlAO4c79VbVE5OSNSUzy4PYjYnJinhR7FFsgTdPY5I3hQTlaXJgE+9d0Pr9yXVvPTU9cYSU1eQeAsnFKlF04EFWnRXVuDXVtNBRAwHH9xCzFhQLjUgIDtvewBmRJ+OKbFVjCXixuvtpwHAY+pX/15ukGtfbArlObsPQMx55aLexmgS6VfyWxOw2hdLjUwvRORRV0XBUOSG+cgXv4ubiHwzscVIfYR1qUkXgoI+iFdPvHwdg8PqS7rEcycBOpogU6YAC8qwaVzmUkYzCUaF+9hztnwH2WolR0s5R+YrUpeFeMefp3C/aCT/KLB/cffmmvQBqAz8wcb3PYw7C87QBHnC/EX0Bpx7tqmqgGxCVu86SmTeBy/Mf2+uKLpW3Cc7xcWuOami7JEC8G9RyrUVSrQYzdzNTCA/+MTtr5m3fAboNQKDEKugs2L3YJBMCpKwsz/92bvZ+/vJqdm8P/NubmHsn/pt/M4fHC1d0nf/9ivlogJvHCUgIOcd8ezV2cMMn/NDA21ZEefXvwR725pET1WDvDjHDRWTnzeXPFprrNcvVGimF0dwzCJzhCHPfNjWfgCi/B9uHmf3h/4f7s/QezCw827t9/JP/7++27v7HOgD78IFKtbi12YR8zfT69tvzy6w3GLeoPuzowDN8j5n4ac26Ij7FpFh78Hl/Hn43xWUHjfX1MntNtpWCAjvlMh6pK8tUG5ZIR5GelPf7chqESUNOmFVVvsmSTFcdAfaRW/Pzw4/475uvy+lMHNezt+ckuUNmPgUzEPQpmij4cMgsYvTgKlxJRRV1OtMI6zj2QKWm/Gk1uFDLNweFPXsDaOTww+LtHchQw7ch0wHeOTiO9i5MoSpev4D3ARqGK3d/9tHsUQzRMjAJoLFs0LYt7vw2HLCv98KuvisMeki4cnnOroLR0LZ73BhIvwfGgpxtAm2gXyTIuMIHBpAJAgSXYPxGCnkt2hu77FXjn8ZiV53DIPsMwBLuy/ToMnV78K3qxQv1CSGQ+wwGIpbvhLIqXK1giuafxsX2ha/fwfpoSK/kNUjIDhT5K6k7/algQuF1I6dk/GL72MRcE+b/5Bzgoi++RKVBoNTFp5Mdgeh400zOY27YGFgJMGo4Bc+tNOATBrqjZAKyBkjHu6+bQS304879xcwJ1K2OEJqt7035eUIB4wZGIic/9UfpVd4au6rs7R4skOhXV6vVS6944oXdl6Ui1l4a7R62hFN1wvnzSzQFp8HTvFOGfUWM1uFiwi0+nQQX6JY523u0T+6yqXDJUqv+OvVExMhZeDxsgt8ppKz4/6WgO3HrSO8zQ7nDL+aJyKgarGon5JKwM+w3xjz7vSBayjvh86Z4JMYk+K+Okz3Xw1AUNCuChvlXb7p6x890T9OA+jpD0twCnYxB70DoL1zqdIopFXMRaQDyRp5qYQ1mDlDf6e1qdn53Aw+A9lF/uCyDMG1DrIHN88bMP9y9Lf4P33KnavEN7QAFj//uEc4o8uZqT7OIE6BIgwdNPLw8OqIEBkX0lHID1M+KN9ZPSKf1b6mzDrDSS9f9OkWNiRltEdmiodBVPmgYvHxTgVE2fLWygpCdRBqsAMLdr27pXlBT7mDmZLv8WuSNzXUxnapk58a3G8FC3nWJ7BIyJbgFNo5hlCTcMt80kdwpwxkBCRICapJbZ00RAJSt+mrktYSToHYG9J5JBsKDwF8Deb7Rourz0w4q9TUFMNzF/tRuWzyDX6QqZw0FS1guuukVwb3lin4cWTyZ5CZlRS1Y+2U9qkU8rqrFf7VnwyEkoow7PKhqPYatOQr3bBcgEWlDJxogNJzqAmJppC+LySHScS97ekgz18EKPRBWPVQYNFgzORGCxsEcj2KwG4wOWpDjjsmA9YOol5KkG4yMg8UpUCIhpjGMpsVeu2UEjtu+p1mJeCmgbpH4bIVw7aEDIo3tsKNziB4Q1EzFaXFSAbnFEvxDTWpR6Pp4hxTntJx6rGzHP38EllT1+NDU382RqdnZqHjcbDFW0sZT5mTHSIYnmuqYE94U0JlzypOzu0+0SZ24ZSVbEykG/yPpqbLAKVJkdxqjk0xDMM3yflGf3bKX+QtRZ9i7MUsmD1aQQLFFgW5vDKhxOrY47joxzxypyI8w7qGtkto/3cexNE84z3Ol8NjsJDWVzygKkARX2wVO8xoMEgOVCTc91naxOZzSEZ8NS25dXWq9X9HgKoEfquM1uVp7m7Kv5OZt9B6oFrCMYcNxzGt8Rtph6fVOPewvf7b7tCfN7mDyYXqVXVVM6sANCFqZB8ZDXWiTEQ1/s/OT6o1eLT5debX+7+GqTiYjmv5veWpz9+87sf92f/ePb6a3Z+GN77u3P93/7uwdX6f3dJ3effDHvGojnx+evyD1JIL6G/YsKYqvUZr+soqjFtRD6VapPjfS5OvnlUw0/MDBv3PX62CJeQXQ8Ky8uYY2S63VjZtgDKR89kOFIvoK6E2nOeh3XxQGn287E9JNbb+a++AXql7m7W7Nz22gekykz8uC3GMlVOxFBna0vdJBIiAq144XKm3LNSeCCQ0j4tMwLngM5AAu+TqrKh8qBCdeRx530/6yzTuJLm4Y22qRribWz1w24+yE2sAjqy8d+xSfdHbo9pkPLKaasTNSVVFh6ycODW/WG8QTbhQ00aYRP93cQAUQdohJ0YPa4/lF1UvIj4xXsH7PERDenhOsvNRczXdQr9ZQ0Ufonra3aBy0I+AoUqKZvBleyJuqx4CWaXOl2o6KLBH2QvQuRxcJAdAwdHwF20oieRMNpPWpgzs9TlSUvQdrfSKbXbNL2DuKFvGP2ukTx2BGa7ZSv3NI9M/9WxQrhMTWB3u8WCI+CVpnEFuoE3oR3ZuF8emf7jjgDzMEWogEa/LZ3QZkDlOwHcU1qolps7DneUoZiYSzV0Zg8Rt6ZYpXU0UmvdBvimfzgkEmxbzw4rOoRsJ0hIMDtdHcKhnbeyRR99Rar+DnYoi4uTjfPjjLBsG05/90PeHf+5NGb+TfzW28+br3Ff+Ye4efb//Pfs29najLEA7S59gopXI9XRaYpj7nn8cqeIDodIABCSO4LPF597zhHkwDCZ4qp3ox+HCO0O6uXx58EZKRKZFEI/9QC6Uz17P9hCt1/BjkewbEs2LwiiwBka06tcJ6sbX7rO6X9c7NvbbBu9LV15KUqCOhTKAiV/OwfsRTYYOSOsC4y4VLTd1uo4xf+x6etronJETAt/I7wSua2rmstbtNc7NIxaOzviYL+3l2o6EeqJN9/dHLyT6hq4NINCWx5FZn296CCKEO8VU0kV2t++jvcPXd/Op6dHRkzZw2sn5wCRy5C58E+s9d3+GUZuc4+dx+VWdO3Z88XhMUi3IRVyH5y0LQJ+mtWkKlZqGdtG3CzVBy1cmYWimyXnKEYVCrQ/HDl2ED7e9pOwz1oNbACVWFg/APtKybk5KOIaUy1cySGw0RX5AAIMaXnpl2K4vBWKGUxc2Rz2Xdv3pz/gv+DLVBcJf23a0BraY2Gmom2QXUnhwdOenEFaKCZoVZqJGI4DOJDmmrBM0rAIfwDBecazCQhkffE1R/5d9LRKRZcLD2UItXUC86qTTx/d6fdjEYW8VQNZI9QXubfaOIGuncntUJC6C0oPRy0kYzMorape1iAGXgUvKq09c+VmlaN6mmPdh+btyUcSpr1x6V1cgrCjZZ614oONtX8qL95B2OSXTmcSs3LnQQsNtwMEZdVYbP4Hiq6ZFds5RHdSyx3JcPgFqEsj3GFHx4cs2AS07rE1/RBJWjkicc+YB9qA2SY55ysxTJ0N7a/RawK+pJWQTqzg2RZe8fURJtFsFp+Oa/NjOgzRpzKUbcA07pl6JuhTYAiAWyXoddQkozyGjejNcE7k/8iQlqjIYAPFnv4IyIfhBX5UHWru5rCSEcTUqd6VHbPilRB1CephIE67Ksfd7T4CRCgctKFnH8CZp2wGdCegG5xc0rUz8fj4BnEW2Bp4+sVyTKwdfvl0gaJz9dLi8/57+qm/LkK1RX/fb70amlj6TY0SPwOK7XxEZi3YAwaaefNzNzMm5kRgWZGTElG8Tm82kykds9sDkpPzIzDrkpa0dq6E48rGw700sFJ1E3VIg2YirrdJkPUYJfitvToBWhGTsib4zPfoor9AwlfcZko2ve40hL/0PStynqfOG2Ikm9mfqH4+pb/uQfmY8aZublHYONmZt/eu9uwcRhbWi17SgtGZ1gpKgNEQH8VFp2YrbAgzc/DUfNi6xHZvreBgUhdmhwSjF7kOQ7+zozGiOFfjNEJaDMNOndpGnwNOrKG7dfiMtbnxn0sVjXGor84FnPsFEL2xc9eoeotsc9FAZhRicETiJ++ZNXzNCr1nuz1FAzim49cj5ssR8nPUu/qfsWyCd58HK61JZmuEVCkJs5uDGRksqwkJkt/Bf0n4Siu11xSC2any1c1EXcE3UDSY0gfuAeoW6mIYXVC29trIN9XpfsXRlXkKnxteHvoq/ois/cD2WkmNKpOoJyjo4okOSPQDcEdEGo18OH5Ko8B7UxMdg+CrTwydDAJp4xulhjfKpV4jDrVikhqHt4XWpSefHkfeK7G2WPlawFOzjy2wfSb+V++uPvLm3lqmubv3t26NfvfSZw7aacN1Im4lycdLvLkLiw9dtHKkR6KA/N6piF+sDdi+GGvKBGCB94HOs7xxez+McWPvWrhkYY2j5zLvbVwH9zJwn0IgAv3F/if3/M/f3hbTrhOxtgJt6liOgv+QOd56Q1rZTdRr/Scs4x/MLUCsMhOcS+LUrXq8KC/0+CuZIWxSFjiIgRhgdse6sc8Thcn9Na0BiK2gScDNRGeWK+Joqqnc2UKp/Xu6G5sN1bFyyqWqWxa4eL464oaBBxIsVoYj6DCqa+niQNc6hDzbKBcpOGyxVEQJSz2uhi6HkBtVfrmOsCRrWfzErSEhFZ5MJAbZMd4DJIDS9ZHBcbQynTjIfhq6k70wNl/5Wd0/taoePCccSZHwhalL2dJyiyP2xH0okd4Y+CIlpHtw4eds094WslQmkgwtExqmNIa5+zLGTFItYai1ijJKDFCGeNfyZwXISmdLK6uXByP2q2yszbxc+HZGvbhFFoyjFaOUshMtvn0z8gSZoULqkAqUsU2d54n37b8ugR+uduaetNGkbepFQ1XtL6WaMZOR/FSCzRtKdSLWaA8Jqf4tYQT8sAmlRshgqK/zvXTP8Jy0abgN7niD891tZcLJENOvWnPUl1vNb6ynYEtH6AhQ2JI9W66bkv4xAacRZZeLfmgIn98PBYRNiWSHY+Gy9H1jZEmSzC5moHdnfrnoRpQz4QoEz2bpARyKxFCFp9LJrNX/iu0hTG4Kqou2+SdSJYhZ8toGwUkUZYWc+f48kpDyR6m1tR8WP6dGGDYi1PHj4H4HjuHQevDkLrYEu3hhBHeUFf2JDgAAypgK8HMYeamfvclmL2fTN9cxpMC6EpOzEw5QQNhWEdQlufBnEw/A6AInbFda5lHOPeingRJJcEXuo5SFpJjbj4EfSerpmGtn0Vke1RVO1CI6ucdpIa2EtXaI98bTJ1wvAqKk3ZnCwvgRFDEV82XnWJnjRaJwPH/27va5qaOLP09v0KQrY1hsE3IpraKzSYjbAHaMTYrizAUlQVhK6DBtlyWHcJm+O/zPOel+/S9rRc7nswXqpLC9+r2e/fp8/occy9ofGLR5JpuQD6WPz04IVMV/yuNo3auY+xh64Io4mDU3uiT0ExbnVoN1MGmW0hlEkKlRwv2uJG91xEkbi2f1Ft2x/lNrNxq2l1GnqHuNMeRwGmdf5g2d/4KobTFJ617BGpiLeF3TkkARWMXZqEWSVyZg3y3Jf+ukZ4UjCec8sxMxdnSGVo6A3EWvK95eVfobfFuycUsrmqx4+SuqMQBX8ieJQ4oe67kvkQEFaFqPhOy9tQxFC3NGWFJuWs0LxkokN726OoMI2w+XpFo4mjapI7QiJ4GwArrS6SLOUQukrMVg9gDfn5qX4nMfHdlR0e3evPMFZuel5dG9qoNPdWPmA614tA5CX9Ifvdityy9wbAnG/M1y26FaBg7Qe8yJYGy3JX7uOix6z9TvWWfwpcawB8/jcapJce0MhhB+ouDYf9tZrDpU1T/kj1q+ksszgJVv0DdRwX/ahwDegbL8mlhUOFNDOU3vAddV1LTnyRbwFx+qHaqqP9d/UB1O1t7SGsjU0fsQtdgqfsfNBB6cBy38DpPT21bpFBQjsKC9rNYkfY+b9Gg55b3RHm61MqMwtBrG2X5VLs26zLT7c5/9A/W0u15TyK8Cup/3Kxnh8eFU9/Q4l11+tMEXG32bSbXNaj60vzyyJciIbrxBcD4mG+Bgb9z532BfmFV8aT0M/Ungl+3c/1nDREyTtJEtYHvLye2JKYm+Z7mQXuwMX8SwqTxu6sxdLV1Ecy1dfAMb1c9EwqGJ/kj38IPiq3S5gPfDiOI6rr/zzoHZmOe67skMKyE42vjSApmWwr9C7/au2BNzveMeistuGnMd68p3i/jBBfokpwfVKuzXj/qK+U2zDjReu/cJQW693/fQr2rNEmdB5hPjJNHdxYiSl6VGfwCn5Z+TKKJ8iTtW3tPe7Savr7dgbUKblmzzqPx+ZaeCVh2qJPOL2AdOYIeovwCQTQshjgXpjG0H3Yhtsw6O/ite4g0TkOGjdPsj6L5BVFVO1sI1Dgf55edZ6cMnggvtkUKCC/Y/gViAU6adeWO7UgyfW2wePUYXSJcnLZS/IQsSki2Mf5QvNyCD81bDKV7enr0sfx8QJa31WDxvP9+crqNayZPhyBvo1P4NwyfzrZ9QS7jX9o3/qVD518s6zoBFDfdCmpgk1KHiUla2B60vD1sKYvUh0UDTuF4b8wSMFCZVfNcD5Mm3tAi2oWTj+kJjXUPTdOgWsaB0K/4Br3jcH1B+HfcJtJX7DVxAd0/GZ3O3oEE7YxgvHo3GJ+OJmd7sL0ooDUH/Rx5oSBS6VLqg1etTz96qh3oQhpvZNKg83wv2Q114vgoFQyw3z/K42AsObaeXsCjSl6wtTDh8rkvHh9em08yEs79aTOHLc5R1+OX9dEBoy8ahPrD6IxKwAqppmcp2UK1cihsGoiBeP1LincaE1Q0R7m32KBtkavEiVpJJ+CSUaHZ0WbEsTFp/uEgnjaZZudllSUimGmrmy7X9OsLeP83iqoWMjdRfxDcb13Zae4MGtzp4jRzOQuiHT3GHDVUlRoDnEuJEFwqeM3Rj7QCQrRphEXJv652y+MFBoEAasjvagS3T7OVUH8r9aX1G2mJZkJCrqraFe4sXvtml6Lp23FOGHeVHxl0pf51BXciW1FrJrgfYAzi5XQp5pJH48y8slfkYgLevUWQlbeq9E40Z3pFSOclTlBiV6/zmISuAKGE6sxWeKy9mnNECnYk17ZU/o0n4atczjiO/GIB21GKux14jWOWBKtGO7yAb7JPBOcjTMH6vF5fatdWUgfoqOx9fUjq0BanIiQqKGbkd21VBRddaaMSG87ioyhhSkH0mjRL5t/OoLhpmwrtNX7sH76OgZF4w1ydU9EdXWXrum5LbQsNi40ky1gk4hQUFxotaTCpsb6S/lL9o8irXJsAXcaEtlfSTFuqEsHjp69CA9eVZjR5lTGRavY5RVo0WMcMqoT4TJFKFY3vK0loMWUUO92LqYkbnXxkGYnAlNDC3DKiIKbTBNO4qobbpklFQTijsV+YKXPFhYN+bKF+FwmtaEzDLXFynpxcGAjU3Pt7cgi2xSFd5c+A1+UTlOttUSiPhbJQKkGjzjFiMO4RE6H1OjWnZmR+FOBq5f3vJhVxZdR+wm1p8qSqWNEQLjxxg4ZrjbeNV3adZfDOhL6nKLbY7YcThtbzCvEqxVdCiyyhIznEwFC7VqXmcUyKG10C5ltP5cEjcLxP/rVSDbrIXorCnVOOWp8dTE9bdtG5nCqywFMEw8GgYGYsmFQhJI13r5gzzKJwb+Nb8LTqLC/4ly2aJtWpuDiHtGlTXIr8aZN8yDcbOpSqC2x1IXKFWoEsiFYiiyE4OuInLZyQ9KPk0m33kM3DLwADXcpbSvWyG2OXK+6SKqrPdRhdfozaoyuPk2ippDc8KvxDVRhYUA6Ffcyr6Ncr5ZpTMJoKnDeDTRxUn76prYj2le/dtsYCc0qtuOksGFb5fG/wl5297var3e4Txv1+C8bKENPw5Rw5jEuz/jM6tSKnmVxFuYthx4fGDN6gvIF4YdstrTBwGHtOrtrY05a1tbTis+7+DIF4gsGq0b0eyaXYkwpFI/GsHpnc/CU/hohiiTod7iGsk3MTEcFvxEZF2ynlDZRgOK0wAhUPpZCf1ekw63VPjdynMj4QHspFx0SC8tA0j0oTZ9QzXGpvyzizvHla/IS4N6Y2lUa2eNfKBLYZhzkWexmdfN0eYkGFUxxkZWAL+aDjsfCw5rPkC/SDvZ91Tw6fAi7Pk9ESzAPhnCW9o5d22EFa0jaK3sxpCpq/hefsZ9Q6Y6uTGa3PmqnRGBuu+yqF9t1jCQCGcdMUHZmzbyzFC5OOi4KbxmjVLCCYARqmM2ZaoAaF4XzpRk15AMU2BEeL6c8r0amSgicUBMOcBtSC5Q3OqgGTQCgJKjlPL4o92GC5tMJiHZscFrmHS1wCrdOLRQGBN/6BlxkmX5xyMsPka8PJTsy/KV9yJyQkwRBaFCzFfKxWnNF8kAWP1dKuhmMsgQgbm+sEG/j63t0UW1oUWulE27flebaX5WlGO/PDmjWglqEEm4sPOLMva15zNoR7GxfF6Eh0wmGLtB22bMitEes3mo+gNuAK1bZTGfJAhxPJt2AYDa9cWEy8qRDxhdNhUd4LaHWNidM5Cazc4hkJhCyBLM9d8Bo/lzi3csDKfbVHfAVy7mJtO83vNQypogMtB5LE3auMoyYVnEzXDxGsNwG804rukogJ8rsrp7fA/GTtARmqxF1R1LLPVVeHECoQb+Jrr8JJIV/LN/sw28JxH+oodPIDUqz4s+yA9ITYKVq47FmE31ay94iOPeeWrt/LbZfB2mq/vGJnQxyJbpIVfA4bN3Fx+xqmtoWUhRtYNeXUW/g0maQso0z+So7BtYTiufqJ7gw6vWljpDcFPWTGRswb7Ud+VdrDUmVVQeJUX+XbKqustDLqrJTEyaNHCgn8k0eXtoanI9PUWhLtFIaTPThsthNEPLkBe6eeqPLW85LpL7Cn8CWt2LWd1/oszqw2glmjjgJKFdQrf21oO5e6HSo8m0zjL9MjYHYgbEq0ZB49op3B/pE/kl92nET1NWcBhD/TAHjyVpKF4a6A4sDESa67KMJWuznyOYybq34ml+yyeR7S1zFnvvWoDK2fNOQhJOS8zNf/i4UFzJLOWJ5IP646n4oLM3+awhbVPJBlzv+mF/fcsJl5MTHzgl5qcTP2wQ+ZcFUiahhM8pL4hHMSLtWrVtV1jLWRsa3ZCcs5ZGoRMuWqL/ImX1a4dQxpE2mdQ7lPVttSCzxLZE/5XVrsKdNbCt3WO1VmXhKwkCMLM1qmFtHthk+CC+rleDcffIuHu+zxWsiwYeBBx9gYfcm31ZxpV+LQ5jrGx3iqhj3FfeMxWPlDhih/bYRS7WtrqZXFIA58tfPllav9imPPj8sdiRfMQrmKaigqMkCuuHuravpsNiqWreBSc89zWCQ+kKRYrtJWc7OI6yKoR4eoGhPbViJ6QqigRRz2njzd6Q57rx68GIoX1L0xgpRzGLV4CZr3pUbtRaBMk/sVr8x8MaKZ15F1DICxnYI+YjNqZqpc7GKGFRAEvPxNK+0hE9A5xrQJ4vqIfhDIuB4bEzHRrJTbN3SzlrANmZ5ZQSj5kblnTXoIBH39WfVsO+jpWY9vtNgdHUcNpcEyn/FjtGwonoGaJTgQG6GCrk2ngQNVPwQN8bbqkJkE34p1B+5X4BISTIjZBXw6G0aBslNei5kzbHaMv6FuPwUXN6LOtXiA0mzvssY08KCr8oV23rRXTplIVbVfZXEDazHzoWBAAWCW6m4cFLhaO9h0FTzODILejDhhpjYjHE+hZ2qAbLmxCf2VNS5EiWREI883X1Mg4idUBS1Aae9NA1A7YI5qm2X2IFwDVi7H/GtZayFMQkAc5fBLWNK1fc3u4dVFUVzmBSux1Xu8t7MNMOnM2IRKKrSy3m3urd8KWNRP5tpgzjb/9lvRWMD1kH1PqHBEi43grIasu0h4PcYghS4mapidOl5a4CPLm2sykPWA7VUdAg9z6bzF1fj694ws+0F75kQ4ZcQmsK/1uguOW34hKGhLDli/CGNswTcliqZ4+m1bgMMKNj6cS5/0Z7OEgQyh+NrsVgkek5EmwAbCg3Ww04BfkKa4x+ECFlAP3meb0WSKG0oEbvoKElSfiAi1Lg1RjW37UHECTFMhTfxKRsEopdyT2YtDLkD2Uepv4XLezLQJ+8ZI2yqXitxT1jUFpFQ5TN9EZM/mXdPEyQ1z9XTQe9j/a+0myd1ccIkcTd6cQTsF5uEEIqdhDXs6Trp7RPAF7ekcK6L+uO4k4rLOQOJCwENAzVcymvMkC7uuSR2Tbozg9HK+hPMxnyFo6MkDraIcm6EiAyH2aOEV2L1mhDD4rQb4QkW3mWANbnijEm2pjE0D+aBgZTSQ/X6bj/SsO41Wo65YqlVRIdcrz5WKW9JFkP8s/BhcncfVJ/tekQ1ZQIZTWvnaxyr2FAmUm+mgxcUjCOgNHXFwdTJXrez0E6O7rcHW5+XP2p/8kWXFbnaK6RIIC+zbRDR2DXuWHGPvvc7YnJ1TNY9xI61o7KrKS/ZBRj6I2XPdlhMtVnbKM/7pemY95vrsyETI1i3T4BsBXMHW1uhnw2lpSZ+daJGAOzJQSlNIkyZibs8niB0y8qDL0UrzemkrZmMzV5UcXMAVZMO8QIHAlvSu6nql7H1LiVgmSb6y5cX2oR4RX8wlEXstATDBb1RkdykVJtuY7rbzuNIQERwJch5UCaXvnX9fcdXgO8yjABkpjyW9KNk7lcryCz/HOa3r9TiZh8v3t9ya8XyQnwzZN8dbRmf0BCOF+60InNMEL56DBWGMBHmVVSJrSFANfjyYTs+3pwyqD4bHS3r2WuohRDgqr7Oq55vezMEnUDCNMU4BNRYZ7gMy7ulQlC1TRDnTabzoPtm5Dnf0ZSJeK87O8YR0wD+Y0kCoe/He1QK16LpNH97f9eu/y+HenERgZu6/ZQLWAu+8q0MyVOUSXQEwTwh/QkAdL2DsxUcTEE8KU+rBFggTkEmVeh0jbEr8hJk0RtLVTN9ooJ74vSke5LWF53mecVdUdbe2evv7rwbPdkRFZWhD7uUmixbAwnwR80NgZg3zNIEVaQpozQWk6SuTJTq9JgmxhwwTp0nP5VqkC0JEhCqyX0fVgGe7XsEsjStIgbfpCCbY29ogFQblZKkX97pESKYZU4w1TcPq1BehfQ6AiPOf+aMACKOfeGIdRMGt3QyuthCBcqGoJMzQT/ecvAoxD8mzs9YwJPdtp/bN2r8EeFYYYuaaX0KCsAT06JOguumy83URTlP+VjxPW7KYI+I15dPCNVkQNFWfAR/34G4VIfsitB/XPKqQsqW5BjnLk/lIo5v8wk8eR/I+3v3FHlAOIL5KA2k2IBBhqaW8UrnubGvKaUhq7oWmDH43ngjEb1qdXDvkPcE+akPfkWPQkiFHj25We2YqA1s9JsZfIEZrPZlRT0D4WQeaKWaBlgklm5TlUgV0RswQEXYlqKG1aDmFTzsPVfO0NHzlk+k7hoB73OB/I2QVQ53QGxuvJaY2vhNUtefKSmjk4vSDGErS0z6A4UldyIZJB/IRmswgrusyVY15OTl35eS60aZle9X94nUHTb9c+DVJsPItCBP4C/RLQ+mZqUM6J0TXTCTCXsVzqIVSVLoLGJ7o42Q8Ji5KAs5UvcPsfTtFuiwplLpo41yME5IVfiUoABMFVTBAyTkWz5a2NnHiy6lsGxkvMuSBnyaug+NAFBtF1lRgGdp1ySSu3Sy+pzY1wVvcdPC+2FKygWvcpzxaTChtgyQWVaO498z2bOxYCXtf76AVk/7BKqBJLYqshbqCf8rN+zETkPg8kPQ6pj4o447M52A8oZc/kQQa20/VW/67KLaV35SKUwsGV13OX7X5eTOA1DXWilsBJD+kQZFAXDB4CXCCIGhgK7IPU1CV68x8n+jOSu2pqBONtuAx6WfYGKxUfuuTUlTpHVhH+IEAeVoEGu9h6lfMCGCUJF0BmR6W97Czy9Uzhsyo52vrCNR0nrm2XC6etZTzKsrwYhejtCBWe6ywkRAxj0ndlqMxxfOVXSfNbvS7wdfnrs7pZKjzk4EntrvHdoq+pW5VJKs55AD8rVDp6HlvXALoIvV4BTzrknjwVsj3TaGu4KNdudeKNo+whSELq6+SUpeax4X0r+k62EqeUdNmzCN4wt5L1grptSW4smCghFtwDDW22G8KutOYdcn8vJx9k7SFKp7ohWhvKJlIskH24PBs9CGn4UhpEvyab1N2H3LZ6pr0qTF8q0TJvaa/tsWw0bndQKWRHRFGqN7h3pfAuiiliMDfNhfEwCP9XhQIggkpBd0txK49vaQBI0QDmQIGgs2Od3bmVfxEqLKhZi9wXwW0e8C0f9QCD/XJPmxdzbl6Xs9RaxwZn+CBxyOkjlriKDmftVJQrBbz/FJGrmkBpWcpKXeIs4x8rXnlmHVrOd8ZL8iVtIrWVqlvXwCTkeQEHaekTclgGIjvKLEwNDl767AmdcICPQis9DyKmv6ijIDO+A9CJAv0B/qLFX0oPMbS7WZOim6nRUKKWVKAFGzGVRz+LTC5nKsVZmFBeCP00EWYKkYoAO2SZNMGJWGdGEy2senkZQezFOwVfOhMY9Q6cpXZAJGI2guwUMfjpOzZHP9Knc44eSflPMuU/r4GS8bXvcFgb1CogqJ2iGq/TIBy4i54sZHceJJa+Vugz5T6GH6N9YDShR0QrY2pGYt4csqUmn3fb5ksrym/rpKRsOt25WQRRnOq887Ub3HWlU/H7VrmW/ecO3qYu0zojnQa8i/QZ6UWbAtLCQhHKJEOvBI4j+c2E1S3/sHslI0hen25TM7RLeqgQ2/Sy+QtQVrM/DKWSV5mqPyCYUmxZgJZsDu1FJykjU0VDXMnN0AxKH0V6BsCQGIKXLfaqNaumcy4XRdTX4MYtX/4LrQgU82OQ6N43rCNGc/QqkAGws3fWCX/VP6QXt6vph9PWkVfDSwq/ktJIlvrWVBiJVBgzpMys5FB9KWmHrWsra4+EJ250hf3myHno56dmeE1z+SXBAYpfifHSdfkxCrqpEsXpMWfAiOMpttp8B07IilNi2KfXHTPNpL2VU/mF3W3Od/MiTUVFr5f5uJmq+Wg8IV2Yh22t6jDjfvJVvuUF8iDGSyn/Sm99fXPwkNfX4Vbgi/UcpNgyfVBc+bHzb7A2aDos5ZvZtr3mmqo6oVnecORXGtrMLGaeH819WST37+RkSUDmrnzT8r7wFOR3CnEVO64GslrlqsioStTSwVhQiS1zik/3IxTk7chjFpy/ZTvSgUZEqpIZhXQLCRXkbnMNYNZyXihxl+7zrFRa8LncMty9IMAPbg4OnrdpJ4Omxwuz4q+N8v1lmFfyIBgHCu/LPs68CFGr04vZu/WkmILYy6iTSWKW6rThP724aeQyf+TdnhOxgfE8wdWIF13+lV5nhs/hVy6doMtTTVQ+LHopRaVsdlzi8e787K7u7s37A77cIG1Q/PTfWbJmo01/9uaVeG/6v70qyCeZN/6lyA63sF89JQQVAmAza+TAXvUA4xVsfxwm9Ev/XX8Slu0F/q1P2VP7NJ6WqSwbv/8Q/SDkwMeZhfe27qydRqlJz2mJ24wk3+7OHybWMlB73+f9bCF/ufZ9iNCZfzmnB5E9zEEedaVdoq8WZMNT1aHnCOqOuPWmJz8AkEN0JlxS6RoOLIuEtqFUBgvrWVjyeAWT02YCMl5D7gQqeUSxdOUDKCCusCNr2S97ZNIAGUkwmcqpgztvXqpKJ49HuayXzwZoNWgQ/WPJE267cX7NgcqjCo/hKOUOyKLQa5adAmQW9PWDYyJMdHV3DJWv/M6yTSr2W4gwvyMek23mBkq17uETgD7gHxOjdHKjBl8XYF0crxgdrA972MED0eTo4sz6J0c5FAHtyFN2dHPvQlaq9wXpIiEP8QBHb8HXBToRtv8/Mv0PULulDKv1sslLVr/b4GBIgpi+kaLWTeKt2FRlcNPK6Q7Hq4P8nZDIH9jGhHqAu1wuhLQrfwhtQ+rxzxC8JFqEFekf7W2R5psO3iC2MrnfPZcsKmfwVYihNaWRA6FmVTkywBtn9pfVLgwEceH0XCTl7LRmcNOI3kgnj0RIaRVrzXdgTLGAtasDG7McpmdC3IKcA3qHx5BcpQjuabNl4bU1g4X059u1gUnc8HVXLqrzBuhFlpleIGMpDPuH+Xjpb/P62axrBU/voLDx9YXmpEoLRy1grw+N1wsipVWg6rrUbwiFy5M1GOLkSi4T6MT4EqfVpJbktJY+Qc+qgVZ06F7s8zBIjpkhVhhGnA+JbtTcJP1nvllopyf1G49SGAHgU2hoqSuLrAILePf5G8jOtZSmWa+Tegb7FyZwNM9SML1umLuPb9nEyNV+nsqFQxLqcpnSMxBVlaZuGErEfBikwlMoG17UdzQ0dnv9MI1m4Udu2CaZHWmuSgKMZ1050/a3Ped/d7Ow1f7vcGP/a3eq53+k/5wX79rZRDPzoZE54ckgW0CSg9LBiXxufUkcZwOY7YTGs4Pzqipopt8GfUadFoMF8P9BqfGLbF5+0bnAXKIgYrDCIB8pDRSAn+aFkXCy37xxWz06yZiGzbx78bfZvfR4BrKMEgFESrH5+9wuMebxCyj8kojYn65u/H1xl329s+o5h0N0bdvfXF7U7pJQIRXx9ND8a4afZj9B19uTU8/qs3n3t2vv+k8ga1nBB3iY/rxrB3rE9bqDMEdF39+i3EdIW3I8S0W5f9Px2fHzHGpiL30okPbxi4x+cpYxDOm6mfqFxhNCcEJDPAZCkzfnGOaaMKBDRndwJesUmyns+nP53DPpDCIWJfZbHowEYSlw+kB4ApOjJnW6Dg6vnRu7luJm9jlaOcQcPaYT60Qfn9en10pWBpGkckB5LVBI5pDk/FnMctoI8kqRv9W1oc7AOp/dJjqJQBJ8t+xjO/04g3i/kGNDhH9fzaB4ZgRBnwp6ytKnU0JgwXmHmqAAyYrdLxK66PpfpCumpMLW5FMl3jXAs/0uByP7Ge4sc7IEHPc0sUZc/+a4Gr5qn6e8p7hGJkZZ6Kyiy8jg1g0yzvHpfsBIgshQlQPhWakN7rU9hMEeIxD1OlihBTvV7xijTo6ifm9eEPGjI7tkhpEooMaQ95IHXnc6+zvPRw+7w56nf5+5+lg78f+dm8bprN9PIP+PO8jGfazYQdfDLq7wxedvYed7u6Lzl/6u9t3Or2/Iphof7+zN2BtfYRX9nt43d/d2nm23d991HmAohBtO3LMUe9wT9q02vpQvqO+J73B1mM8dh/0d/rDF3dY18P+cJc1P9wbdLqdp93BsL/1bKc76IBBRf75HjqxjZp3+7sPB2io96S3O9xAw3jX6f2Ih87+4+7ODltjdd1nGAZy56A2gD++GPQfPR52LCCw86CH/nUf7PS0NYxua6fbf3Kns9190n3EPg46e6hIBskvtZud54+RKbw3YKtd/LdF+Z3j2drbHQ7weAfDHQxT6ef9/d6dTnfQ3+fMPBzsPZGRcnZRCF+hHhTdhcqDFXHmywXCJ3x+htF7nZ3tXncH1WG1dn2s/v1GmwydquWU77EeAOKXg+K7IROntYNbnX04wGHH70/P3iFzxXdIrEvfc3nKlAlcgWR6BomMH/wzidb1UqxrJVfXS6uumVD9i6nUv55EXRt9uk7idE2U6XrJ0vXSpEUECcwW333ZecAMQ3uj950n+PmoSZl+xFbnHgO3tXHXX375JfOMnMJinncstqRzd/RbM8M0zSiWXyHuWB4cZDmRY11hhYiBiQ+R/UQcPaH6htvnOU6PnRc9xkiGwrICZgv3wDdwYzv/mHYv+tgVXF9KnP6yT/xMRs2jAwB5HCcHu0QMgLig+J2jtySPmliNRcVXf6MjZ1NTITpB9GGz62+g0QfpPJowORUOl7BRkj9Xg4NYqShxeI7zyWc7gvVgdckoXnhXaMsHFQFxFnzm4HmXpkxTrYJSQFEijSLWiCYDec8xmUsAHW0mIAn8W0lQnLB0Dfm7HkPYwoR7/2ZSpxI3WedGx5Q1i33TwBWxd3yYqARAfyT7NTTxlRTOdE98HGMnd4XayVfFLKFfUIVpfWnvERcf8rF4b2bOW645Mv6tO002E8ZmLmEyXXLzSKc0jRLdY+BnIdUKEiOMfq3NIMFd8KuEC7Iwqt/5Zf0Gx206es/o+APc5NOzt5B9pMymnLHv41h7vx7gYku7F859JzIsUnxIs7oMmCGiC3AB0nKL+RRf6VwiTgmirw7ppc3fT2tf6r0xw61sO0QBObgRWc6HAp4BAqRwAtg5p2cjnEOA9kDOHJ/KzpUGPrpH6jdCJg5HhMthBks17kpTOD4YAxtTtHG/G+PWZ2HG6CAoFK7EZC2OikP9FG9O/sgNqpuFjZp6y0QtdRIM6/0GzhW06jFpE1qOR9n6PhgnOuVvdzl9ufusEgm8YC0utlO5/0GjG7Xcvn27y2x89KdTqIDRB9W3YbeWO5x9xMoQH1GYYOesOEx8QOZQ4lwTcVLmhwDquZ9aULkNDklHbJuTehXWdjg6JkwBxsMoOeGFWlMvaW4i/bVk48xfAa5W0r8i0R94GIHSxDgrN9kF+bHzs4sD2RYk0AtZ7H8nJfgvqgH+807nZR8zvo8hHXeGo49H07OfEls9QcAWfziX958Z68+M9WfG+jNjvZSx/jg9OJ+uQx96IbTns7T/mSh9JkqfidIfSpT+AbJVIADqmAcA")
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
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"selfService":true,"readsNamespaces":true,"contact":"storage@example.com","maxBuckets":10,"maxKeys":10,"allowWebsites":false,"allowAliases":false,"allowSharing":false}}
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
      "revision": "5e00229a614d",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "4ef0264d4c2a",
      "workloads": {
        "garage-storage-0": "ef8fbbf28cb0",
        "garage-storage-1": "d001adc12f9a",
        "garage-storage-2": "cff389b4bcd9"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 5e00229a614d
  name: garage-provision-5e00229a614d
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
        cdk8s-garage.io/revision: 5e00229a614d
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
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-requests
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - args:
                - tenants
              command:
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
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 0
  suspend: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
rules:
  - apiGroups:
      - ""
    resourceNames:
      - shop
    resources:
      - namespaces
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
