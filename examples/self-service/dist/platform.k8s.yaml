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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3tf1tbmka17378C6/jZgSQGx05yup2Bxlix6WZ6AGdo4sYyEkbbgGgJbLNp/vt53zVUrfoGITvpPOdi39iiqr4aV61a87Lu27xbSinCVKefpBSyLquy8tnSuDQGlbEeP1xrlvQff+AbVTcV+T1eqZkMUGbZE1yA0bj/4LdQoNrF70SE3opoI9Bm36rWfLu09XIvq2kU5h9AhP7/i8U+cCqmr/RIBE0k8Wyg9xpOZFNJJG3y4XKqncFr7NVMlA1dCT9W7YNvfyewDxqf2fwWwzV4mziuKU8ygPePUfE0Td/YKJJD/1k2imPV2CgU/ufYKBVeTAVik298OJ0fBCNxRVr8u5D1YgXbJGb8PYhz6fx3uh+zqUF11ilgnUTyRKRmX6CFnTDK1P5qpsZp+DWUmHf4z0NT4vdnn92iRpWnZgiC1019hy94fn8A+Tu7wvM/+mh8tIp3JniN9sk1JhQsVjZ9jpznhwIujTKmq7d+b0Km0eykRoAYHZN5uNsYuP+lRWYErMuzFn1Lk9C80SJfLHwsVtzcv+cazFumA53MYCZseTsDOrMmwuS25kFhfBX1w0lZktxamgjs4BlUq1VPIWdDq1DaHKxX5tEc0rSN8ZuRZfwgamOKcXKIlFcN2fyhmw6oVb8Z7ndwAtptNtS3r46GMLziF/pt4zZKmxa3G3dxqSOOtuC7UcBvyxcZf5vTzy0RiCpxJCx0rjeeMbfAhwPAfuWTUt2j6APmaRO4vE6OrkBlyX38OMOD6mUIoRGLmjbH+GloSmRvU8lNazOj3ZteqWxhiYPuS6z3FKHit0pJrJu6NKMFzyc3vjQVYvmqDXcDErSeIfqd0d57JpMltbWMLkbQhJwwTU27h1+BrvKH6fRwNPUtMASTNa4+TtWIhLFqtUYoKf+jGoVDw1c2C+g8yOO0WBV3PKaLRoZVKXgl/mSt7KhG6LjnpYbhA4i8r4orJSLsMYOTU6xZCTzZIqc8anY2xDAzCSdDu7mjNslknlNT0olpOEcEsPp1q7wX/82i60/t38/G0I2Hp7C0nSLhrAKlM7AJJt8vspPgxVC3coNv/dWUIVQUmYfoyAftDLBZxw3/R1xbYbe3i5/WtsE90xpK4N4qJSojASFHu+ubAl2LPZnEOwAnjZ4cxUuvDIg40z6Xk6yECmzT7t4u2SlCknJGs3hJR252Jhfx9/lo4JQ9mByPTvq3R/JD6qOTSwYnaI7E13b2GO5W0Ufu2hhFsNxpZk7TM8dALqzIRKonDsqEcUoAEXevY+8dCZbGaNb/uoR5B178zg0CbXq3FVAhXGjw1lnh4hTk/x+5ucPbbXbrmwuaoLa5SPwy8+a+lqAKDNHxh+/vGW7vh2If/+Z3RkDf19BPmt10BJTQFFrPtmpEQcR+B8hSufhMq7dvbwUT63IRiURb+Pzaqk6ZI4tRTX59ucQAtNrBZHSJB+ZmCTLXYtkdP+vObIvmLud1ANL5b+89T4h/1G8RRteZlnF1K7MOg+tnwMPaozwpMgJi7NqrwHKLp/vSk6GHcgk7JH/jsxKI286Dy2o/jObw1cEertH2vYW8k0UBa+o3SbWAElklT5e3V3fqBhs1Oprtgt4auXG21y74b2FTQLfLvSICbFCGV9akbanclh9ta4oPfcP6ZqcFWhhkX4DJnGebuzXG5O3XLbO3VtPnb41sBfpXbQmzqeVKiDVvrIbQdR/DDc5gR1vxYr7VSPaWUHgt7YMkpykc3sX7qSGW2wJpNue8yGJc4YBSkMsc2tXCYFRZo1ntfz2nh4UgSTJKb1ep1/Qd3kj+qrWE6xwzhJ2lfIC5RpymmD0M/9drNXofquVHUz1Ckmg9ftTq1bUJ9fqjXq+WwGygv2otlMNJ4Snr9RqWD/Xyo1YvscK+U2eleqXLA9jCfze1kowxLpVpaOChS6SR/1FvpwEw2Eh/1VooKYFonfy/XktXHYnlif9rtbzzFmS0VueIWxIN6M+GNuL4IE3kV2ML90SwZv5nvS0nCvlPrYKxFFDF/+p1ZqiNav1VawEpPR/4XjIHCDWwj2LVJAlPQh1DiuPfeg3ED0Iw1GpETerq0nqtE4doYD/rbcyKlm3sZ0MbEgPSgj9q9ZbdA1yE/KjXI3YAa/Ffvc4spIKzeK2NOcVrwmj+amghJKdm2uGvegt4dbMa/9Xq1JxIELmYJjU0sMulPxrqSYhKPX/U6hn9EQRElr/kGtIASlvU60ROog7m+NFUHwMB1OpNMiPSJPlVb0GBukv267U5qG+tTmXV36nMuqFWgw2yXn7VWqQIiTkymqeQqiQKm4wPl6CruIBj5dIpxH6LF5oUbHjKrg4k+dfR5KFsvqQJg5kzyh4dTagQ8x4mIHCWTgfiXWUdbHT3Vg5+3Fp/vsGMmZ3TwUUPPqWs2d1c2d59trUXaidnvXPwk8ixpU2edH9Yeb6OjPjbz7ob3Z2V9YPHv+x1d5l68z6CL0oSv08/nXv4zZ+yXHc4eTNBmhqAAeNE2oPtDJ4VLr4dnSDuJBIkDYHmx/OIWcVnOj3WQr7rbwbdjmsAcZcrKkvATtzkmXhWucdXYL3mOa9iLiwASPf6WwxguizJXKQMpwfuY28k3zEKiZQSdlOJ9LY4OIceUZDkcutOPYKctJgVv9QZNe5Qbfswxf4l5IqIPHD65edSr4pR/ImUhg2L/Lw65GHvvHeIvJu3ngoTKr4DCRLS26Q676TYlcpCilER+wy4+ESiiOlxF4PescKwi+RtrOw9ctqhS3g/Dk9D+fFocrHNJAa5SLniUECyfXhW3YExjArG2IBrazaBotJ+6rSMZ5XrnKHzrD8NNlUWHkflxmgJr7f1OSbBtXVEBhudFWtjLn6Zv3Zbrht9VZIfaWNBHS6jLKY6gs4NnAR6SoPOY0miTwgl1gqzL5vJ9AWPhb1DsImuH9FaX9M+z3i7JyO4iZf7hxjs6byrW1m55qmhnKWlvIUuebAHumKLwoVq11bPo0Xc3N5wzOh7MojXoFtJ6SN/LQ6FOc9Nb8hp3L2W3ijPKNAqiG5QH0SrIULhRq8/wCzQBQxwJKrvD5JDkKHmsbES2LM/+ImcpIknPQPQtG/AyuTPuPhiIpwezCIUvW/vdH9Y+5m4+7D/5s+Te6+Rtvw1VjZaMhS+vvK4u07xKMaWVUvmLP3sRgpErYpck+cgnsgw5epUKE0QxBnKxlzLv6Xi3Wj85mTUg8I2V3qZNNC8irE6LP6e1kpD3YDYUEukkgcA8Crmr0VSjVDMc1saWfh8hHSKOMoefo1OEFl4xDyMIofwYNWUrFLUynd7sqgBgHGsIzzB1DznIVKhDDIevB1OMOlyLVoWZ/GOMdY5zt9GrwACb3Bgc2sMayQZiRHPRfYdl1+jsYtFv0d4/mVlYx2BopXKRKCXKxDorwYnEET03mqQ8MnAZkwoeYwEUHkyLLn3CimX81wQVRphYs4YfJq0A2AfpiUYRzIZUs7mf0yA4TVRlgSs5g3RYeyzvVG5bCm8dzGynbE2m95Tc+N7aaSXfwJsE0RXNje39lb21rY2DU5xfs96E+ShyR2g6B4w0XEBcNVGXp5bTt8gszUr4U2KFOCOe7QgCuDGgnJrdwdgdlNM/epGA0O8AWkKkUa5kw1bowsDpJTwzd4n9zjpclzsB0bT91WPU6+RzoS5z+USXKBDjaztwDjpwZhvMrL5MMmdYp/i3ouKdWI3kyfsR6VAKUdM/CtAIghWJFSTh7u8kDx6qeGMjaZIFZQCsu4GqEpqZF29Pvi+hjZSrvB1fqh7HatReE/3KPeyN3oz0PsZ+8AiUKwwMaDefdIwmtXEVrXerDz0hxDjigAMPVrDUKzoU2BjdYyMvqNXsaFWGMgBwa8xlW9swEKpPRn0IQuIVVqin0q2luI7KUlww0hS6wNGx5L8aAJ1iFRODADOm+bPfCEFfgg2gmlOBW5s0ho+XmdbwnMxrJdFtDBZr03da+IavGy3tpbU2hYljBMhUm/4umDICkTO7cvjJ2/p46sXBpQi5eOX3NZtcNqE5vTp55rgX3ooT+De3WupImHAzx3Z+OfKdsmHxoEBXYB4/8naSd5ardBcsewEl3T27+PnmgAzFNzcu28T45u3IRXeNUsgbwa/6OtiiX72V9A7qOCqMrlM8pNciM8pEC42ZJWBc1Ia3WdiW9tmOjvTy+JiW2MAQqFRuhaqJ3TOqXFd1c4rBH9bs7iURmYDp0TdjFbpxnK75Jh8P7hZcTBJcC4NoHERMpEkqANI5C9A/huNVyP/RMdhFKV2Eul8zMn744S0F1yLI6Ffy550egQF4ZcgPyAQ8PfnAI6x5r1BhyzJIYI6jxB2EIvf14qbF9TNya9H3IDxRQEiQnkdDp6P6fQn98ZKfIiwzy+PLy7OHy1BlalERaY1iixz1oFCtv1xs1j76GZx8vbwZZxUce5DvOCG2h0Z5O2XTpIET54xbSTdy367v/HwaChCJa2Wl191hkY5ipe4Vr4ejy7PM/fcUg5GXs5J84hJzn/bHx8MzjxC2pdPJh2spTi9rsWKJw+7Z/1z5riPy02hUTkPTOICgo7TZXThjQnn9TNs2j6qa2QLlP8RyRY6Ku8bmEa58W1TkPo1wYGOVcOJFpCRodc63THUX6J3dFMOevNZengCnMrj37RDkd+vb0QLgCCbXaZTGjdGGsSLW4Mf0FZ9uO+I6WU8HagU7GgQH155cG6CMnTbFMlScB53IHJ8uA6V7Xhkz8HGys8Hu3tbO92DzRWR8n0J2KuKHP979EpYyt7kCpqLYKRJT+Mtygvw/k+I3nR/EPycKO7NJdDhGZow/2RijpzVNesP9CH4DdYDd6/1RdZn9Tt/Xz/3cu+hoeQOWqc/RPkaFIWYvvB773oQwedJQYkBm4sOpg7DAJ9HMqSstTbHf2uPPk0diMWiJ6huO0oYoxLRNtlWeSeN2jno409SSXev8SkS9l30IO/tGUy7uLd5h6kmHfTx8Qfu8Aduwez7X2x22jF/w5IBsZrrg4bEYt4y981gDPDXTFF8zrgRlkUQN9+j82k34NF02ZSL5R6T0IgCeV4x+VpFRTlKrn5pODhnKdyDPak7iORAwpeiE7mjkxQi406YqLYWw9wwJQ0BIt8uSNai4ZkbH3w43JhaIIGP/V0AEV7dPDrsvajLthSkE86ic9MKXCA1RMJBAoEiBklRDrnGSxlnOuRtvSNln8EuwhtGClLPfKOJLEirfAyo6UWIyFdQj0tafWF24MU6NYoMpyN98MREtnnLebBNlKE5yuNX9/grqUpM1wLG7XTIdGxVXYs0nix5fVS86MM5WRJHmyScM+sHwrfE9wOzDSQ/mVMzgbShOfklBPkQCY9BDvev/NIJdpmXBONSf7MoMks2sd20/IBWr9kr+SvUaXtZEX8YSOgDsTm6+EU0d+UkffKcBdnHv0Ir2TtFCrAN0IRgxXFjJ3O9IwrR3h0PEZMZhyBZuijhkqRjlImPYFUDaQX2jZ4PFIuJLpcQz+1ktTCSUzYC6KUY87u5NdDbZxBDl1tU3b+w/GoHxd/FZjw/673Fwk1XXO6IbdS1t90eDMa7uKViVdHetHLvLIfaPNERXTC4hIvxlS3FEyQKTGsTmR+4Kol7XXhy8QpowqFgDWbntpDMVLMVimaKSgVECrffip3uxtrmk+7OwQb1fg8HX+rif0JDhoGVdKWy9io8h4wxcgh80WBNMDKMq0lRe2PcnPEGD0VIYofXyzNmxNsFd8JzoC0e9Pzv3FWa8PgMSzkZmcxUtusYTDJmQowqIq9BDzsmPlvYPeCPy3OTWqRL0QNUcuglgPfBwfZzEEkHaJJik0UYwsThdrDCs56lOaAR5rzMMyefyOJoVQQjWJAiAnjJ28hOar6yJZ+FdSMSuFYXO4NHNTfBM70098UAytg80nnvcjLYqI2kDtwwqf5q8PDzuS++uo+xNImtXZFP5x58ZQ+H7vYPALKeaVWgNcLv/phq6rkuN/lkNHqDsyeR/lTI0bnV7ee87sQLIlGSt0njltNyYQ7TCmJRTpVnuX3LdB8MoAJ9MHhYn+7X1Hnm6e5eMO0fxaCHJyM8//1LMTLoKaCQbCKZQZXda7E+tHlMLiHpwUtUwG2E0cqottvNQKuMrc+KBnAMmhx7rpxlHc49ggEax9Wtj15rslABbvo/iVk+87NiSCgVKBVGIkyT8Y7wGBpyTPZzgXL0dwO4w1slsQ6vkLzEd+KNWcRBalXwSmqC+rhdbhxRdMQgIQlv13qwXVBjPCK7hvvg15JhqdMqxUcTlwM+St9GBOZIseFax6nw+8/jzSrbGzNAUNL4E3HYeE72ZE54vtu2LlwToNrJ3BGoiCyZ1/2gWb8AKLFYcpOSQ4TXO0NFpL26rjyKIAJPhrA8AsVcjGZ+XyUFL038ePwowv7ZernjlZeTkov0smTvLQlhpZ0G9zDX9JczAmVd3CI4SMjMaxCfWtyzCaNlOR2GMS0b6izSWEi8VoNKWmQUg/ppUT4+4TuBhKKwAE42p47HAAqqPTn2l4cUD1Aaj6zQ8vD97G9dwmuvdNU1J2aVynq+9/BkRsYlU3Mg/bytk4Bz8zbm3WvBjRA0AWvFvVi4mZssmI2y7WmZuk6MiymyTCDlgxj5RBiLNrWpXXEGjxIxZtazQklVSB7SFiekB8iFy2dQ1kf6x4LiGjnBqSXyQsiIxO5/M/fNXEKhiWhqJJschzaTTsbx1cknpdyA1yrEUnIiENrIrqPU+qlAf6/u/r7GwmXTeecKlSpsstFbDjU60WywrDPhrhht10LqZrNl7VAQv8Yg8DnmrDS6VfNIxlhhe4gIufMgzRdstUZFBHTcRDpCP42H1KjGJ893RKN7sNtd3dp8QtLxAd5CJSg3uz8pNfkl30+xUuC36wCrVl7JaG7C+AaebqG51Q8bbOM7uOo+CgibcgNYdkHxC8YAgHPKw7WHIymOMNrGxB9r68Q/NP4zBbopHh5tWO8ZeEo+tgFU19ZGHUdGW2+GMuD05qK+QhndSC3kL5hnIP1Rvk01Clt1XibHDuU6Dir0R6hRXlsnEIohW6XbzByQK+EEaAKJa96CoglthpNnMMZ/fLUC0IPMsPQ6lhZg9iku1TiLuEJqTNHBI9qDZve+2uk7RiYSAHo9Bo8FNaV2CWiDs/JAkjrjSmhO8kXcDHObEWqTAhDodMCMkuQkShA+FZQRzuvKL6hha0VWvUNl9TOCQpSQwzfpCAxFja+2FGD0K4XAggSaugd+77TvHPlJS/X7sz2gsnmLMcASamMTEVLI0HBHYaMj01HMZ7ylIlyHiYh1bQHemwhRrJMmHjIiy6bVpUe+WKMiLOs30nBGcODcxM4ZmIYZAMawjXUZmS5bKAhfTMuu0PJxoJUKwiBGYaUIVG+tfO43KQakY54sF6ul/SwZiHcDgJDnPg8AyBTrYloxAghnMx4ySGr3QU/6k+HrYzjPEYkJnZ7Aje4b3MXEDKTdZZ9nj5NcI6L+hCF9pyA/FMoR08FotAehP2ju5EZgX/4QElPRkbUxuaFY/4iu//JcdpU3B+Yr5NYWVXyYNipT4c4LYFpCUYEMC8jU2FSvBa1VfwyEcwK3GpwN80r1BZ7H6jAfLg8UMzx8KFaSXltWA3Oqzg5au6FL7zX5U5cG66Pll30MCSG+Lw4grAomhwWjcIjW4wSpRbtCxuZwnTm/W262wrDRy03Q6x5JlR0vh4inXuM7bdBIbaXgS0STxgUIdl/E3qWmDaifH0yZpJswo5WPrtutCKwYW/Y/4a3K+ya8SEeOGA9DOuJCsH9tD5ebpFJXrS+ndP3kEhm8sYws86sBISkvaQu9KOw76hoKe55ysySO5ttH+4QftUXGpf4JmBx7YPMvqn0juiqQq3+YGvlDuWg1JEhb3k99OxsonUi3NpEr5UBAYAzI17B5cl0jMdvy0JXhPJpudAVf6U4AU+F/lWg03+t1Rg2E3AaMxuQ4ZLhTnKT/Tn8RlQ8EcR1OAEYhtrczvoa1FVnjzAF4QaDL8zXQ216e/m++DZyzfi5uryTBCc3Ltka/HnXoq2CNKZ/iYqTgRzqoOOyGyXJji+vXflcqe5K/9OHEjLv4otgqcuG6EmUDnIZyZ1WcDrkXYyNJt8/jE+RXPDlZWLwYre1uwTlTArOIQQbMD+Y7/8C+du7fv/8Ph6zmc+Bc0zn4ZfB1MqeoGqOnE8Je0CwNPHIwUjMu3UwrKkvN0dN4EOyyujdN9xOcTwW3sWPfCLsjbQ8JNiex7TWObjQ6b3JEOhxfnV+M6s5IWs5NbFCn1ZtP0af5DPgWnb129VpVUXcgMhz0e3BwMerubsDLWPr3GiGaqyo6GiO1L+qWNfHj+njWlJUdDukt+ey0N8WCy52SaQDUanNAWWVTpenFSYOO8kT2MTpv7a1tdLee7ynH/QUk/tHSj3xI8upQEzFE9rqAQRL9ZgtLniAr8Jkyhdf2268X5EvxMuGlq+/q4s9f3f/Lau53PoyxOO69A+kjE9m2joIDUnVULFAb0won3wydQjl5N6GBPoISV7UtF1s0maYAwgrrwPyTpVw5gX2AhV107eQjoVSVhZBDy99OZvgY6jJjJMvpIoBj3HkMwPsXrOsgzjNegpIGfy+c9KHqYoToN5djCCKOIXPAPULwvBGVpYe9NL6oLBrAgJSP9Z618eARVVeNTmm0AWsmOqDMd3TZihpDZAKTA8zTtZ+CAOIcChgDYZi9+ClhMflb4MyErjZZ03wfy6BgPT3ufNmWVrs7e/9+vrnyeL17sLd18GN3Z+2HX5Y0mIpKtg4BFfJE4To1hW2R8GnB3T/K0YqYAFSxY6cXqaRGDBbcw14EJ7OsVw8OHLPoGedhiplmcbNQiVDYeUqDE8owepc4MDz/CIA4mfvksBfuwieLnfBRzi1QE+rZUjj/oKUWy4A87deY3NkIjN3kHUiyYnrcJP0LVm0TXArOV4DLyZUmEUMK+nwN+xXYwQBgYbHNss6juceXR0f4/BXcANelbJ4waKdREVXkQE0JfA1yLR13gmP89rAfCs5ygemLKBC6bBd6UVHso/hnTTzyGhZ1FIpRrqMf+1f8nzSAXIN5uUk2RwSRASML6D6DAjuCqyYKOQYtVMYp9daLkDoz02qPcWikndosyxcaj1NLF6SlHAaa8oJkqI99AQ2kcJNBlDz12oiqUSRzNOpRO/rUqRasGjQAtfK80jligYBInSM8Ty9GTirFyBgOJAXd5bNQoY7PTSfupwC7HEg/R1cCwSLWBUdgNiAqnwPZnxCXqLKhxID1WcBnNmjqsraNtKIUIFQ6s7RShTpuMvgbtF3zFxAvm/ChZnshPpfS1JpFA4yiZeS0szzcCQ0xBU1+eitPuwe7a/8Q52l2sg5jqcew64J7D9+YL4k5WIZkGWWBNYKaBe5X2JPYMBW6eHxncHQ5ERlEuzFPlEITLwTVTpPl0RSzGsEqNN7rG8PvDl1ceSH5DtpQFaf9RF5IGSoIaCm2NWEPRWtAYNSv0bJImtUshPA6gSkC9Oa+ClG51pNPkB9hynF0RDrJf2U9fa/vidKBGsYM6k5wKp60c6AchjKjODwd7L58ZUjBICQ1NE2kmMhZ717HWKO6neBRDIHOdba3dvfE+u9pdw/A3TCjQlJ+DJQqdlXYRjPBEPGfpFwkEeGOfuK3JG/S5HB07oYPyoyNiAUmOr9ywfaeNHLVMu1ymojbRPobs/+i47EOTJ+sHdW5a7G4bKg2iE4KOW1RbPK0z+ImrciWEymCttHwTtwRuvzRKRSvO6KTHQF/vTSL+7g3zScX98hcB2+3D0qJEHS0qNOMAFbKA6btMkkAmxLFJXg/tWfu6bWNAgyWkXhILicxbGTiRVxM9reIidK8B2Yg3CL1UPe2lH5ox9oBUhOIeb/+7h0egsYAilrDM69fF3SddO9BusJ+elBpLMFH0lTW8wv5taXVW5iy2BzIWur61kKLrn7dEHFnSTmxg4qZqCADXQAg0M202SE4mQ4lUn4aDeEhOCMJ+AqQhKh1IQ7YFD1t5/n56zHIG1p42PV8sPiVWxa8Bplo7nYUjaF20ijkqoqSDA6U7hfUUNq2VzFeg1mRwZVgm6lYRto54daOH2PXiF8pJizTPnNxcp05CPr3eLGjgWbKhmg2DaZ/h5IdRK0h1XDGVOo+ihp9t1jwXZ1lwhVTeKEbBafaf7siz6myYaLlz9OJpJO4it8OnwZnLuYyc96Xq2QjFXk1ATVeg8tzENqiBYVPMPbFXD4BxQRhPHfgRGG8QnMkU50sVsaaIAhAEE8Kc2qHlO+bbVn6GxsjiAn/3yy9fQAXH13e3WvZTXqaLaOMzMzO+i4I2sNjOGP2kOVfAfmG7medTgz6HtgF46f+R8RgGOcxOlACkmcgMmNnViTpCLrqnSc3uaX/Bg2Ihyl3rWSwvL2FT1oSQ1QCcQgo5M9x2BkL+KH79fUqWBjgmLLhR9RCVl7ZTKj67iM8W6K9NCC3lQf3hwf37xPjWy8U+FYsseLbyU5kp5ehDgBiSh9SdCvs4XLwDdwcifvoJIUmjcx2CmkxuRS0jwMC4yb3jGe1L8PIKPDB1UF8DL5KUb3YgLWVr9XPxOKpsvQb5gmoTJ0PUbFzliAHDA82KaVMadpIWIZ9hX2ETvOOd0r6Ngr/I/fdRh17W6ND/L7Y6oXs9pfWekibWT/YL+8/5H2xhwOuYDDHUdpOeAyn6c48GoFdA0VF2B8Iruck4D0/odLPggSI9ZqQQzSZBj0EFhjWvR77UnybSCSq4zdJS74Ci3IzV0djxBHTIBf9ASh9FUlLD5DLK7FpIdMwM5071ReYKen8ipq2cFWpC22DFL4xMNYscbHoOGMf/23r8UF388cyLEpne2frx7VdiNFhKyoec+Kpk9wUKy3oTbe7vbKqraDPqtRvbz2RGvGiKWowuvbMiVY63Xqi/ZFe7UpUO/XNJ5K+hEMQ9y753nsskqKLna7+TN1AKa7AImaQ4MCAnSZDXHmJIoHXgLWwIHx9PPeS+3x4ccKm769eOgF8PoRrZGWYle21A2DujvN83Z/X9g6ervzYPXi+TWMvc6fYXH3WXf1794lH9qAlGXfKjx8wpWX2KpnNK1WKYluLb15dToCbO9H+Al+ZTbkZX6jlggpVw+ezgdLK6urW8809BtFZwt9UPiDaj0TeiK0RU8ccRUHd0ojXIuz8HdbFztWviis4aH2kZO68/YJ6JfUOhx/7pPOCy/EoFl5vI3mlBaXItVJg1duEMq9igA8rpvYI8sizix/Fb1082UPDVK1u7erer59uCgx6S8HxVpHBPtV6kU8WGAq46ATxh9kID+xkyWZtNWAPrO2T3uCUCqtqy76U53YSG2O/84rPjDWhg5hWiu6N1YcjBDAU/73R2SKcYHk22lj0Y2juYAm/hVfDPsTst3rz8OjwSEz35ZHzjnZ4/zERR9rsdilH8KPPWOpDZB1K9VK9TJPnis1hjUlwuW2SSeSPsptg2bUwzdosud+WlugQPIpf88tl0ZXuWiv4Cw4gs+wPnu+srXoUKshwrQ9/wF0zFVXReGZ8SOkcwlYsWYO0lt4snF0RHIr4Be6Tg0Ngx0XE2UGsKGIVYcZxdsDECAAxAvGqwX5A6BUigk9JS9vYqvk1o/yKsj8uVGkcY2M8951+bMEv5A/hjOSXZUL7DgSY70KSJzCaD7FY5xv9mUnAuoQh7HwzGQ7pQpyoLUVoevlFItsdY6kUw3g3IRldmxyjfj7+hYWnFuY7nZhqbGRZUuHqdlJlOraG/svWUCWjXB+uJshrkLO0gLrtmctRxGqMPTRYhrwMWILcF+87wU0CzLG3G4GnYOiioRCmW7EFqWJhrCi6xXv6qIPNAa+qgoUcMgy2M9hdiYpmYN4D/inhVz61zVLKreWydpalt43eGSYy/i7GIfgvAOPh4DuqQc1WJOIRFVt0tlf2Vp+lXfUkh+QfOICCFe4CQ/JVGDeZ4j1Evz08/uyqd3pC6WLciVWJPK0r9n5xO8zSQ0yBcWpkhauWFyRuL0HSnmU7TbdPadqRADG+qOcZUKxtxdRFJB0B05YShSkwWO5XEfLQdL6tGwYLi9cD2zDjeosNeyK+0twwbACACBjPtk2DLoP0VKaOjIFFhqMohcMXG2VO1zrF7MidzWJswpe4qWD6PkeyE5wIKJfhqG92LCW0KTOuHhMAeFnO9ggLIzH4GNwMw6uIfoxBvlP8AA4oYzSN4MzmlL1+0l3v7oEGb9vslv3TiGwGWwiNOr7UpJavLhHcCq/FyUmOM2jCJtB1NB74mJ1CHNjxFdFEo3uX75zznOdDA3Is71x2UIglq+Y6UdHldGKmzJZ5ZXmGBRBQnSlbNc2z+WxcpnnraZhc0uYI8teElGmTFGXgVVqS/cQoSCqoewMlyrL+/G7lBJjCxEnVU4wCVZf7lYgJT35lhys7kiIKpecpSnUSIMeDEKZhn+O8EGdDHZGSe2WZCz02J4f7PeWhmoIbGEzUw56lV8t6nGJ+XVqZZ1Kz9mIRv2oAC3nWUvxUPm9EtxPYJFgET7OKWCESl29gjjo8ktg+UQxQMTm3B8SmXB7b7ZuQHy2ATg1bemAL3RbtRsgmefc9tkSVml5eLK0O9/PJAuIh+e+dMAFeOOPYWkUqUFnQzVDClpAJkyQ0ocj3l4GCJPnTSw38KvwXpKlVuqHwHWSIZFB2aJZnpv3i4rNDFMuFwP+TDuMv5XaQ0MoMWaprKTvP8mrdLgua64dfmZfLfcUm5FPcv9KGW8TnYuIRBbpyo9DkTBMaVE08f7M8mhoeqHbS1GSnLOqvognsgcBNi/i5KlyOEMWF1mTNcg3LNYpurrrsZpE0mt4mf54ubKa8LisKnLakCkDk/1ISCFbIdhZBKDS4yUieCeD0iyQ31aAeWXIXo+Kl8yuM1/ZN+raociXIhAUK/v78cXdnE2/vLqxYd35cW+0ePAP21xh0dn8b2mxv7aANZYECNSAWSK2AlXrrQWLQe5KAC8QpcjWRe3EAAOukSagaHh6Jq3T/Bzij7QL1LNDwyiRHN0sWDRR20hdHf+4YG+RjygYq/KktHUPheWg+s1vclJwTiNSI2Hkp0+0hHt8PmsZhD0lYEAvV56HdFGvkOZVx2tORur2QP5F2tOHwLHVW0E8ktYS4gKvI+tu5h6qJsFRc1VTRoalKt79MjZfNHd3x4sUPQuPlPhKjV9MUBPgNygLVHog4myGIksLARgv6gjY1QW22DznbpUaZmxkm6raxFW4JJAv//tfl6KJnle5jn0U5rVrjl/R70GjVKpBiYgIP+S6MTR+08dwnnrHgE5Gh9vp9i9I5WfS4Y03LiFxrEpOFwfWZxgNbhISGd1h6tQGZeLp3kC2IzKzoivo2ZG04UanEkgfBu7Vdb+5qBq5V6E1z8DTSrE2dkNXWpb60zltDwgOqRjoln87ARViE8K61NfwlbpnLCxtVQNqsWO5fGN8x01c1mys1LJ6uW6o7XTcbyK+urK/vHqxtHvywvvb0GSXbFrUnINB6mz+bIFT7avVczog9cWxmDZbKi+e78FDunc1iIaM+EgytRKb9luZCDVIPlszCzKizSZI5PFvHFKzlojw8lY1we0u3DOVYYtCWuq+uNpKGcEL1OWXVQRTmVuZmr9D50BxWMhbLHxE71cYMXU6dT10IY1vQyfMrX9Zb9gNzhUWmaIoM3Qr1GGnRtAWTh27FPuUsOpOHmMADeJnVRvaPszOjfGGk/bthnyrLZCdvoXc9SFwpdDVPkQyF4lZlLZnSJURCUO8RT0m2MC8DFUFgpAPaQNlUVMxb7LV6oDS5iSd3X4dwiadjMX8dxZQNONcQFLgwcNdjmWJJ0xIoLFrS0Phu6pRiFdetVablr8WqKKJmlBbDjerdycMlGvAAWyL+SKng7b2bfNng4cNice9hU3AuUBgNT3fRRwhI5gqc0NOiBZO1loLaoFg8A7F+8kzp+4qjKlywtFxSDGdDnuA/kRj9Kwu47eipIta3jkyur+ailgMR4YpwYFoEu+v1EeiXVfFQTg0abjL3bNBP84b3HnK1zXe+6dgQBt0aLVf5G8SJ1WkG8MeFNa3Cr2fh5fR9SUbgcVv2neUWzoYJVcjxisUwALHypU/Mu0+rSL3ELWWas2P/ZLmzIPIRH6Q20cJtptiPhBeQrkw4c+hZxd8GEjNx/RSYKUVoHh/J4IgHSddcbblcBTQY1reB1gKoaZlzwE2i2FVsp1MS/4Y8qSJssPQiJ4z9M8iJBIBfnfenJ5UbM5EMe9ULg9J0X34+PemCsIiBC6uPfD38SEtYEFgDnfQhNg8OEWqGlnRR/kRDUtOuYLReUuAxKTDvCfxqCgDKTjkKQh7P0i8DjN7S67LMug5Xwu5g06LbgHu16MoJKHlX5+H9Invh1CdPj04o+Y3BcaiPASBFfcYg6B5NRE76SCHSEKZ+DU8HjnXRE2eWppRUhSmyzoORdSszy9sHLwp0CK/v+Xtf0P/ONkq8VPz72LBeIWx0mh4C7eFh0PnlIB766chItdTYoCN/LEFfmaoAxkj56/k4RfnmM82OqER28NyQfiwkCA9J0gLCQAEMNgMrcG5GLd7myJEKZWx3fwKMfAEEwDLgo7Rd+M1M7/Z54KqheTOw9Cy3MmLO69wQKE3vigfN/9ZR9vd3rw2RakfJb3lp/7++/b7zyYslRHgBaEP/huzG+vS//K//c/c6FWG6vTGdflYu5sHWfvNy4ebbJPH6voygj91NcCJo15da+IImcFF0rJkD4oxrDYoRRcjWhM1ACPgrEBNtTR4acgXkC83eiNIPETbYdE/yqPAdSeL+QgRluRBQr37aE1F8y+NuqnBKjRBlkk2KtAD6xJRebKkzyKGsS3yqfRZOblNtUoHIaZJq881jZvKjfN58Lo2bEeZMm1+ZL6USEEGR+919SBmfGrtTIAqJUZOgsGdyBArxecUgDRDDvkYZIghmzD8+YZTLFr6qIumzXZ3ut/poDn7K3A3xfa0mPBDfsaq0qkw5kYQ9Ys5v6FuEVYrk8Wh0NlT4Q+BtE/80MdyUL+LPk8G9/ugQkhjju/PVh3Dk8ApOejtoM8+GJfBB1iZabphMQnu+B4s3SaMIKDzFG1mUQLCDt3uFznFPEHnQC7YY8uMVnpHn50wIMkkN1LMXI+bjL2K1X8Nrl4MDUG0SSqLS+eKpqM5l9Ef1ueV261i+NqrON0KtGMjx/TEa2Lw48mwWcuqYlLBfMWMwXDb0WxOmrj15JMuEz4mKOD1hkBRC/Uqmhgk1Ok/st2g7umf6W7+BCBXjU3gvU/1eEPz13ApVjWHXbvBl/lM/7fIYzPZ8vnJI4gRjxyRCwGsYv9Gnr3aYDE7hxUjqZbL7FR7sGh02ka32YrABDnTIJ0/PGgbUjQefxpGiNQRkHNr8WgDF5cCkB5EOeEJglRQbCrBk+LmXorhGWELJEzlRtkKTRua0Xxu99/CET8Eo5DsEzctlXBhUsLkj2PBpJ2LWZ1UbpvSN42pZ7EDRX9nKUCJb4WTw1BeNmI0XMj1rhMRRwCc5KT/QDZ5Wuap+NU3ZMDzaGMKv5Ayv68UoZiLIl3n/c7rBX4wOmV/pGd4Bclafw+hbHmi4P9GDnozR0j/nlx/Ni/R/eeHRr0u/Ls3v/3PpxWcLC8u/Li3PL366cHcJEx0czl+MIhug4A5Ro4IfHxH0qpe4+69LYPp8lZ+hd0GNfOl35PtB3xulxQDGKXB3osWhbmfQBxQe4oEgjrhtSTqYf8PxmFxL96emYOAhMJkU3dUMM1raCMKd/cTTJX3p39VkmZpOwb8GevKfApAFwjWdB7vmvYUM/AjRkMmNJyi3JmlIwIn/lP4CTNAdv1yNUcAttN0KU/cjKob8b5itVIDoFaJ9m/rTld1JuXPjyuKKtAj0AiQ2GT92VACeFSN1ejNAUY2mqwgmtF+Jf+XCiSGkiRDvcD4qm/CJhgqRdYatuRjxkVUdvBy6nGVxklnBzdOgKtr77axu7eyq+bRFt2GQnTmW8iD0Lsv1A8r0b9b95Osflh8V8zwdQIFx9hogCZorXmczl6snliXFAH8yMhYM52Ecb+S7eEqJ5jWm4ftA22dG1KBRx6oIdTgA9mQ/iWtgByuFNy/JZyiDHWmsilqY7JOSOlwZbCR9qjhbnISebULwOgX9G2lXhFWapmQoyJ1KiF+j2p9YEwSRI5kE25kaLR43vOJWnMl8/7yFmPd7Ye40Ue9YcXYS75/m5kH3aK4+6ioUvZ52Lw+P1QH/W3o8FYxaVgU1dkz3MfdtfuRhhdVO4SXo76CjdDsKM0tI2kojdLVlUgoXnjcC36IJhC+qenszNrwp7FwLSLMaOdjKoYFfrx2Y7nO6GHowbaeLZuKrDtNH0lfJdi534luf79z0Hs3eVvguTRhY3tYYmPGWnorZBK1ctNI1lyqGzadPLwP5pGPQyLES4FtNj8zXxHYdwUFxshKLg8mB5zq7EO3gKRLLptNFjPsFUyjUbxMeUgn7v+TZ9l1+9/wsRPdrFstRJQisEeVyWmRZXzQccCm9ejNg5nepzQ+V/Ak3cUXGoj7Lj0kFq+xr46gz0xJaX/lv85HVP3iPNNR0fSwJMtA+ltV7T/VBaUbd1jdkq7csQqEDVhKJVS591bUVAUDHaO5MN9PJ5107x3RqB6mken7MqDtVoVkcrbeW/6PV6XMkIoVEE4AiCa2xEcH6YdIDNDuTDhCVkEXJ1FsJh9IMOanumkSo1BMwiADutxEdjXZ2WVuZTSunuH+0jMAvsrm9+0iUJrcrIMIkZINk+FZ3Kjd4x1rfDM4l8o8jQQbFdu9mavsXYWsDmwZxyIEkRD0mJQdozljEiNLqkZPgpEoS4FY94j80iJ15A3N32ahVZ1C1a03dN+9sqe/We3iLN36Yhl53kDVt31d2PEcXAVB9RHQRiyviw/GT2yDNkED8pAoGsK3mwwyDlMxXAFhIMSIGrb4GAS4YsESuimQKKu6Ety4ewVtmKGqc2L4yvXxFMSQjciky5sgngyMNUQ7TJt/VaE8v7327TkOwgUxFMbsfqnxWwhFjryyr7MXnRhBXNFTpmygoIS6xeiBCYiSOPKowDzq+kJL8qZpLnQr/1gcJekv+8WLBFJdiEIHXlWJsicz+jCFfP2IKL5LcCMy3DsEJ5D51UsEOwxObVGy42cyVudUt1ebRYFpXGn3A/a22l8UzK7C1bIMyVe1hZHOjggcoi8uXnCo08Yyi066HptfVIBSfcPeuhSui4fINke8qzGdrHg2EFuYMIDzCMNbe/fSnpNNoMDHwXVrwGaoeifFdUl6KxAaF8bWrEBsgE/3eUeSyGg/GGgZZuCZVpLm+bYzpBe1P2RSLJ0bzdS/2kfXzfID8S9cRSIXUtey17aTxis6ZB2b0Fdyx5oEMQMRrQP3ALfO893MdxCSwJ+G5oys5mQoDPhq7AV0Gj3pqOfnwD00qZ/yjHUwD92g10bQMz78hAiPKDFmYeDnZqIkpnv5VWKblQ4c4GMPLZScqcbSineopGXrIiMxxmF3thTIKkSs4nH4XnBpcWTxFBs/PR5eBzBooDycyR/xhQhtcuCK+lgQjs7XaZEAhAqlTLtXE0TV9UCgfJB0ErcOgOzKhvZCtaj5YMdqbYGGEDyeyEwJluGmnBiExLFw+zYHFeXrvOljDaXfBgE1sygSoYUeW0PWiUoG5dRlC6s68jQT+vdIji4o11g3ozUMvI5HYPnP62qzMa9EYQFTUapqjUycu7HyaliZjYLYIFMehbmA1hP+ie8yeJJYQgstDihk5SxVbk4eMnofQzo9KRNqw+yr3rWy6UOr1Xc85k83OSQYKVGz18DWYwW87/EwRNx29x1qjc7jkZ5fGy4vqFGxcHi5xCheWtJEyM0ACgofpx8uSoZdBLweg7y0GJlkFbwGm/hVW/PWXMKjKwTDFVBcsRMMRKGFd3ZSKlMs3RWn4yOZyMyR/uGyHhI+UCz0Dt503KK7J5VKy9hXncy0+a2WDYnCguCYlxVvgaqY1GPmf2fcSnEBJt/QO89HC9jTJeCIvn2VGiXUv+zfCuDJGGbtT8jWt/IL4yHwlOk8HF6ua5n+9d4XLx8gSULq8HQ7eFeWrEq4E4SbMcnr9+e5ed8ceGu2P06v09gxbgCgC7DRXqQazLIPK6gRxdq13eHl0dxloZB+Thug7hQYVfWYsYFhQLURfWpaLPHZo+VfxCWUhRXuxf94jbzfp/Mmmg7U9WdnrPjl4/Is5mz4/xyWEI0RY6iPbVfa0Q4ficiditbgbVGptQ1ld1Oy+GZ4/wc2g4xzUN6HZeg9P4TG0VchTugVjRFOC7ssyfkLAGECiemPpdooCUr3GoWsU301nQChv15gs9uGPvfGQCmR2h10qCzXkSKZoLi+4GUiPYflUCvLlYgS5sqAvScMHpGeNknoAwQiHh9CaKSh7nAujFjwduvYiprodbu6VRr1ZkMSIoVI6i2xNobSJdUk+2CG2ESLYKlyVlFBRmFeHb0ZuDMSanxIgSycf6uNSLRgz0zjBoWWL/VFJcRh6LS9ygMN9+47Te0Esp2cckUFfXq2yh3jfp1/D3I8ELap2pMBcNsN6auPZNKNnqK6PV8Bev9ocrbz4IAjw6x8ArxaNaT8LOwJraB3gGIoCdbKpdxbAyzo16/hqS1VRFVzJ5QXzmU6YzY0PaEnyVlS9Fbm0om4G4qty0x7pGJKPCvQlejArGy2sUkeT/5vvF4OCTdF2WcKcpnhjoGRo2nJbkgZPbFFv25D5op7Xgp/NktjC5y1BlxDwgRFqUthp2GCpWGB6TCP6cLmBQLWt99FkImw0nBIYtBQoY0cbbNRcyIP3uAVH4QQkkA1lhyaUvUIkXqeLX66UMdDUYV80NNmBK3ULmSBNHsX7XGzs6JfmXW13N5+sbT49WPkBb4ZnTIm+rjMFV8pLTkQo/ygz6/t3TzXT1gfv63DyeIAmGmQCgoemvcUO3L0uG1Inh5W/YpG5zakBVH+ELaOiS+TdHUiuodFK8lDKmy06KE9BxasMX4MkBqh9N3gF+2SRsYoCLG1op3o2p5JSTuLZyuFIHu7qeaRAE7W5M97mbzykdASN/aD1VxYebKe7++xgo7uxtSNUjKWYYoi6JhUNX2pIBXBwbS1EicOM3Mm3RsgIeq1rnEUGx6Rci6MrAGwB2fFpl16pTUDL18wb8nrERHQSdJmOleSN1K4RtWQvWS/OVpJvpjfpSgfoS3FAQ0d37viQzW0CAUOZhnSYWlYUIFB7ir0tZDcXPcjeCwJHh6F8JlWLAESODsy3lqnEJUe+vXvtNYu6NstB7KU228oUXqgsJAgPGfLCJm1HFWXJhiGlRihBmywEyaWpj6U+VtuldDp05KeTclyutzTKX88riYySxBrgZQYBSsDd8QTR8WEztFAQft5/6EnXrlwWpxMt1cXXVkuTMQP/VNKP0MIs93XQ0/P4gAVMmX6CSopKSrDMO5i74CbX6oOIN3UHAg1Gp0V/srSWvqQOxi1IdD3L7INPnK3AnHB9pwiXKVW29cMy2r/bjaR7eTVhNy3eK2WWhVhtkLX74l4wqLuPnWtuFuMtKVN202B5NmJm9dnK2ubuwcrewdbmapfhOs0/+MnaynqZMCqlaH66g1inMZ2zvXFbewzDIG2/ZtuKRNJGLkW7eAyw6R8r0M05/nANhEIED0gkezHGnx5qSLGumsAo2sW5JezO2oSa+Gc0Xj4a0a40J/n1Yw9KWePXChswicNnIh8jfaGhLj2lQxQTEM+1hAqHvTES9CLmWJLhGntUDd3PjFPcrY7+EvLXBkV+HOMvtFH2T4k9DCEJgqIcYWi0FQVjie1Sqll4JYmEzGgfnG6TRgD19dqYfsEFtjriQsqRaEenCiFjCmh+2qTNtEniCE1ObkPSMxreUyG1gcV0bptt6RPbtOCFFNUwe7WKvLk6//yy2QoK3JCmmKfm6Lya2CnMZALbbJlA8uWmOI+ZdcCRi7BJtM65bVx2ZTWMvDVm7AyfcLgeOmX7IJdP707vEjoso+7HnJd62dIUFQtP61VvZJikX1GdIS9bzOCb76g7dNf9th9kx+0SzwUUAsb5Ql+RmsYGNB6r6FCVLN7lt9pMCvulUklFE1ZpCmfzBB6LHYQkQ2Jnpmakn4wSdPgRrQWxudxRUOlJ16hduK5R/7LgKHVlY4MmqBWTfLSghVIVDYRQ7fI2AQvLpn4EJWWKP/eRGgwNp2frkbjWxYPFx4G22O0CkeBRL8VTJxzkJh88U4uUaNHsWmdcEWK3i4YaxrVO27QsGugz61kcocjfDeOmqNa/29C5xzS6xslGUTmBRgnarFutITeDuC2Npn5/vvlsVg7bLAf7wCNuGtgUjyU0NYjxSl1RS3QPj5fSrjkpTXxlBq42yYuHra79ISa2xfaPobSEPuBWFY03dHlu2QtwOcTrY0h8qx2FqjLz+BQ5a8T5LmNjVArLO7fgKz3191H7guCj9USbn1z5Im0OLfGLDvnUpw4tPZU2NSKgxDbyHEdha3pSY6G9iFPVVTVcX8PM1xXjvpAjCEb5EGvviNNmxS+WtpJT7AGiapEdQobaqlmcQfXZqjBUP+7axBWm6vpNn4YoqMIUhGoLOU4a8qD4wi3IrcUzkT2oNqI1kfGdafswltFCFJ2ZHQ09G/naDzXSwB1rAd51693ZfBoJ1YVJU5bvNSdOlywtcBaQpkVCFG6Ueg2Q9ZRJ7GszUYIQikVwL8Gld+EnQHkctzEH+6hsTA3Cyhc8A5ckFCqhCOHH8IIyQQlM0lnthlDw1fRKY5vA4g77N39F/CAttshB3o8mEczxl0Swk4IwZVfhKtPKqBrT8WYYRql0TrbkxCIk8rliN6YPEq0j0YKvNJJ+ycTMO25IdaciTmsg0LIGgct7bpKBhwuI7M+KBRo8XZKfS3C5Jaq8bWAf1APnpWnsa9cvsj1bBsNtHOMuo/9YWFicW5FlyjKiEUho9cJDT91pC02rVlT4mRNmZerZwSV7oGsAWaawSl7nDkL0SQcAYDcosGZgBjdDRkNa1angOkWs3tleNTl9qz9MjfJjTA5ALSHX4Q7XDLGfCN4NMQWUqkjBKD2WQHZiCIByjAjqJf+SdEsOtgvzMSykRhoQQ+EcAWL/1xcS/4HZj4tsqDnklDKg2Q6w1TRnCl09hTyt5n+lVzPQ7TtM4LMsHSoiyIrVYZKu2I4WIatgtQ190Hzo69s0Rj3LX0t2SutYbWioz+XFVcMGCrPFa5XRqLNwxS3LWrNUikO3e4vZ5dwf9iE6Lll73+VbKZUv4LFWSfQXg2JHS0LfGgdAxauJp5RdDdHqBFuytsCVks38dvwoBoaekIliM0zA4YeAm3L5ehSmmtjPyUGI6BJG+wjHv5SBQeNrdJY8gH2zPx/jNoSjaI5qTfe7pAnjgJCDYRJQNxIXtbjdpUx7OQ6mx91w5wd3vePzmgJwtqCaSPZ6FsHsZFpulkdc5hjb+A6x8AfvkEMm5e2QELeLxA4asnRKksCMUH3Wn3Aq1iUUPudwPb74hMtQRw+bpOYEnHrdVDcZg34wZLtkRZD1aUBjc6KdFhWFTeglBxGEBsCvZs4z69dbMspGq3DTSiglZYrNT+YgotTMLgQEzFzO34AqSe592M/x5jYDHlLGieNplXr7gEFrSe6KEeqTiFbWktzs/PIVLOsoN2uwVzgcX51fjOpmCFpeS5RmPnLW0Q5DMYrZGfiVHkUWHaGK+AM5V8G9FPZpB0+6P6w8X5cvPC3SM2wIsx3BXQt0suTtgh5YUn738Ihjje4aYw8bFdDmDSNJBVJsif+LKJF//hrOtbyUEtVp8gQhcM9haOW5tCnnce3v3tbfu5uINb0n2l0Va90THyV48Ka7yBAJSMY/6FNfX/Xzit5X0VAlqJ5jwsikzKTGx/4oI6FrWJk0+CVCdQx2hq+Poe5g4nv6oRUD6f4nFRzCZhyrz400NdWWulRZYVb6aeOs9htO1gQslI9RklwB5Qd6yBnReQesCxmHXOP2KRMzJpTPLRgavlj65/79e3/p3Tt6cf31lzeIZCGBjj15uinu4LY82SauwJpk8BT9wcaVYA2yHCye70YRegQIqwj2Eb+kyrLaOhfZBy9sq/K0FdVKOIVPxTRII4dl/+9PQVT9yVYAU+gjMyN6Cnm5cAyYJGJv4MYC71ihTqhSGvSnoRtrG0psKIEZ1Qgq1tDp7tsfJrvCAr0A4MusZ+rlb7dRkrzR/rDajfWeyjzrv3eGeaNFXwBCwwZU0EMN1exud1cPfuzuMDMgRvtCJ4DkB92fD/7elZsHFmfwflFC4ZtdxsrOnld6MmdWn1j9k94p0GR/FwPWDGfkfc62S+tru4qfaK1q766arp6PRif2k9+OQcUY78Yiw8j6h1nJFBa15On1lyAOs3+VgsoBi1FsutIA9mNscAgNYlafAm9wOYvRPNRvWUzLs51bLd9sLaRHlW0wFE/HZjzlzzCDBQTWPe49+OprGK9fimWugT7iI8FmGXb2x4P3qEsxr77gZQ2YCXnQhF4mZxoCHzLRmBxnyVVIERYnE5cwFPpRkMeUoffyOxnOeh7mTAwonIBHUhi7cxvNw/Td5ChlbHPbVJkGXB5jzoszYaLkhisceu33BejWH/DKxOSFojJbuNmiK+qWeWF6/A7PWkyJ9U3OT8kHlMuLw4ZwyaIlLRdA7FTcL6pjlStEmJk1EE6I06Ufcdf5drCFFvChlbhPoYy0GmyMYxCB2c4B7zJfbQZO1UQnPY2cRVJRRpbjoRO1j5oXlrJHCNjUYExGlErS+bIIt0O2uySlKSzOgmyLrkeBOdJ6cRkdyXots4PGkZAjCYw1a618qWlqKC1Bb1F0uU8S1eyDBD8xjpPOw420c7RK/pCQk6Cgy3i3nsVPGFe0DPdDysKI8qBjEEFo/pm96/vqZ+2oMs2gzMx/Jc1E6ge8XUQwEHaQSwJWAfsSwwARcrueelDpDzGEKrA+UC/IazEszTZi3EslmzQvjRFPljf0GO9tCs+9hxBaDY9lOmcx6MiUlFgV2IdJbhtdW2UcoWjbnlq5bHluIro57o977zxyT6WBsPapDaS4vsdhUf7A54K4x+5eSDNBaRFMp3IsZvXMJgRz0Yk229MNbsspmia2NxrpxdNwBbogUMkisLpAgJIBohsIy0hxloSIUFPMWopRA4Si50pCMTV1ZTsqs/l/sL7k9N1ihxsl9UaUJKlvOzGdAl6H8hTmWt3tndDSntuOWpqpO2WxFiI9qRMHTT1VIfMk+Pzk8RXk8fheP2+MLZCljkRTWWigCa/B1A3I1sDUVePCuGAgLcd4mDzWtXWMxD5KbjUwGC0shhNoLQnq84mIoahTd8Wy9jBH21PMGG9VVtLSu9wXDTyO9KPMFJ5XlbkxfL03KtLTOnEZvesVyINVbkpioN0V5RpPqRJqoe2M9URtqtwL3xecrNbly5lpeb1+OX6G5ONTai/e71vOICOnMMe4G6XJYlMEjQwlwjyDpiBJm/ZeAM6ikRhUCea1GgM82r3biSCZ8Ep/BPHLbXxr0/aWU3cryR77owmkUcNuZlopXr5ldyn9E/udhtR5BjoGjJSVs2UBBb9h59nM4EfXlKFHvtb5CRaRGdpEqgvQBgV0UBZVu8HCZTOKoPyfhHdJXKZsqMeaOIWYzvj9hktUbIF1CBk8dJiR9bcua4x+CXKGusjGaKycvBCmoBb1SLj3DlBT51esTB/tNtRTZMjDJT4VCur/0fal21kdWZb/6ylklnsZDwIPlV7VpF2kwGArDRaFRLqyMWkLJLDaINEaTJI2/ey99z5DnIh77yeRVe21jL47xHBjOHHGfcaDnpxKkK+cVT8YQyGvMg0W1rJVsMKBM0jvLsQa6GTSS9dtvrdxU+EtqMfw1WebXpwTV6r6HJcPKaQslGVAw1QXKg8BRFQbVt9O7ZrcmunWAkRkmP+p7ke/HAlSOjjtjPK131uwxonesSN9PAnI1iXikRgGBHloHHz9B3hOYD0LQOmUAiYIFhhqU7wFag1EZCh3wP0O2935AXnP2lZvx0Ad2UM4rPk+cbIR+LL8D5yVdqpf2nSZM+7yUbF6s5ekJAPSqJprvYxG/Uti57cWq3qltOnHSx7FmXEVA6Gutxryg0vxpJ8mQsT4eL8nuVTC4/v5wa/765zbVM8wXAjOAAVWbkGTAsPe7c37dxFLeXvrvrl0wz41cenmUr2DVi432yEjM8RMMkia4mHVe4RqIPD6dt3cPSme+vWopYnseYfruW9kyWGCA2GLHNJ3yOtRlKBdYOQkmWNt4zh+97d8Rj+JSfazzHpW3CaoC5Hf2jE0Zhs00qzDvggHnlNhTjr9h7Hu+JQD1myek4wNMHLKX0LO8rRjmNmz0UC+sN419sVkvnorJEsl2uLymDOfQBnbfpiqXN3WUUnIWT4dPRzhSaFhNqme0xDgJuyMhPOZ5aPXYekuYyZRdGYFLn3PjMLNR6G9azgT1QnR3PIkDJocQyF+/4kaIYaWw0ukPqTiwEiJYcBW+gib3an6bAmwZfVglO8xRUZAPLW0/7iFDP+HWBFFEYQbH34YO8T0FnKpvsBg8MvvoYTsId4ZejjnMIT21vyLJm5EXC0uzjoBBz1dNUpTBZATy6JNKB3Ou/JukDeZHT1T3VJp0JpaQEWyh+fhIr0zRUYq2qbM3VXQkSZpKiUBiCgdKoWgxlwxPcsLMD1sEN3MBZNuXpG/MtLqTghhS6SIZKFomtkoPe+hUkWORA6sADLeM34RiNgY0qR1K2BMA7rAj5vbm99tbn+j4Jy9I1hz3Z+R+7gpjixRS+ehqCTVzLHVQ39bJfOIhZnaekhounUMgw+taeojU25V14NMUVi2kU+TvS6NZlcyfQCtjw1ny18rdFqvzLhe4SSLgaqRerFkWOzcSt5HHMD+7i/uIOK1BZ6aspSP/nzhu1mjGg+OT5j+YjI8bzMQbRD9eT2qhu+sMNjZoa6bnIhVOLkM+ozlJcBTJgrykReXiCKmTwohmPj9fAPpGUw/673Ui2+qsQYLyQajpKaoCzDrbs9DHvvZIAzxTL/0ZouwVCJReV64qdCCYcLImpGRGaqIAB++HGAAz4V0snmyzQy4b1cDflnpqMutYhvH+/+l2vAr7GtesYcP2iBTjcObtuPBvpoNMyKMYyAzhtl9A/OSTr1Ira73dK6QrJndGV4oc1Xhb4TzZtwQAU9KD7oyM6gJucr4o9Nu84aVxpGsFoddYjVzk9hb/RaB7vWlVJf6tleQneLbqgSa+ju+vunteW/bjuLD3EO8GDbQbwEmuwcrk0htTZgzrblzXIx1oNQxxZ80B5FK4YUBbW8fnABuR5b9Fm2+cmrgHWhvUpqP6PUhLN1N3R6bnnF4bMnsQCvSQnv6gRI2GvF6w33wAjtUfKvjYhMOyCaswse0d4Lm/dOQmA5BuBIRU5rY1ZiM5wUiuk97X+VMos5BlzIE3CnMDXmiZ9IjGKXlv18zFHqaj64/LvjSBc8LEHR+TA+LXJdQIAFEOK73PbdKEhYus0j3/5a1IjzYmBr4mwxpGOzzWJnUTVxJWJjB3HrzemynQzFPTTP4+cIuytQy8qxfFTWdUm40a5eXvmGs+Zgxe7HWKGhiYnlUfIa3QinwfAY9DvvsFCZt8nVP+cJQHIKQ+G7VgLKu6N3K2k5OoVaZ1lViuvMjs2IP6VxVLaZ8WqlPQNbTxmxVVRSzVnSwz5XWL9SLdAfrMJYxV1y/hhfW7tSsG8AtwV59tfHX7R93tn40j7l/g7vdZ59/PjgAmVNiqpd2NnYebE/9f/y++/h4GfcAKt5vbtGAQglezSNhaY/pKOoANEWTSCiVjlujD5CkzQCrYTKV5n7p0EOAGiEQDZxw4ckEHai96ylWTPA0fSN0s8vllfvTbTR0a3z3N6n0zElB4hWyHnqlqFM8rgSkjc07xIzxkSE21noAOcCFGMMz8igINj3Ck9dXobSTf26fcM6iGmjBp7t1g82VmAlFF+ym2GRnx0yDNcGqN4LgvkgN0rYA36t4KxWbwN2bam6jRmDA7khSsmyDBudUnCHJ3klF2blHoiFjCYVQy4AR6/ObjyTe9rkzhcA5o/mjLy3aTmApzsx7Vjd+vnlPur09DxPBHSVPgethS6kSVmaXfVc00cMpoeafDElQeUOYxCWWRu3AigbpMNNB5MHhDJwbloFPIvygziJOLJAEI9C8rYH2/iULmGEglXm9AscUTip2+HI84bn5zvr/ffRh+mxa0DnBIKwtGdF1t/hFYmQa76WH/UB16LhaAqUPVHzkisgpNxEKe3KPK3cXq4PLBCMFL6NIY0rtxAn4rrWN7ZubmxEt5PkIXh2dIZ4G9TEI6gDmOfNaQCpqGl7N3d3je+Tvg4iWkhin6ONeIObThlC4ONpvdKxA1yPFaIHmd/7mDFYU6DTkvbHL4ZvMB9Nbajpubqw9gW4TDsfgGpF8slOX9tSPGTOHLsBcVVeFd0ux7X4FCe+Y+jKbNOMHnuxC+Zp97MWDs5dwCNnfJcrMRDSIZyEcOGZedjif44vryMV97Ii0eHu2UX9CiCF9l9zfKlogp2ubpqvaoQKIHt248hQUyvA9r19RKXeALQFMrn0kdccAIJpJw2HqE65IRr+1XuOF6DCPDjjhewn0UZrG2XQ+SZwR/vbsEOQqsfc2trcBPSbPecT6W07G5wf/oKcn1gKUf6c4x5HnnTTDgRVZ7pute8hcZEivlzYPQfIO9japZKRykCVhtbFr6iHugQ6OJQtKzycAOqtRnOrh5XZGmDxPBL/9w25Jjyz+EQKlUJ+9n7IYb5NClOLT8JNlU8ofPQ0LnlJDy2f4JroEeBhN+BIihA9xAz+/XruMkST5OONKJqH4P2eIHxBNxXkOf19Ycujj69EuJ+CQ4GRn0SudfjqIuWe4zYPdjw18WAZddP6Z/GStP4spNszD2A6HiYM3M8QoKL2GxqoGH5NLzdVgAKQupDJF4tx9TYU6YhEoSt03KDMtPy5GlQwGS4MR5rDSSW22Rcv2PN71/H3po4jKAHwLUm3qmFNobGh3RoSYwPuAqR3N1QcwHbiqGnd1Arnf8TpiOWqeDa8Sm4tKGdKVbLH4m1wyz9r1F7uE4KUiYBDQx5AvHUTjVLtSXWcCdgBqt9Bo5SL/9eg5UBPC31i6cTjwegwV47sMLHjtF5i9wGW/+1v2MyLG1ObXNGGBHVBBr/MxPGmvrG1y5dsaRRwLfTstQU2t3AucHsF5MuK1DpkGnSiLL+HOQC8hmTrZN7h07RWcy7UJPZjFjo8U9eDMTV3F8afsgvHHRCTijE+Qv4lN7/StOKHoESajB1AKkRPr6rnlfFdT9F24eQz33jtHRy9vYEi2nj6Vj/bltsaWllP0S87OY5d9oXVeG0GLropwOrMTdSBqJ3LqvXfA5wh/O/afJK/GrZy8d0UxPQygpy3qyelzfNTJk+MDWGVIB8GvYkfG3NnBsUx4Ar5z1aLksrJOKkrahrAtLw8J86uY7Ml84PsmB0NggpUoz5q4WwSqC1KaI2zDEaGIE2F0idIV4WL/eA9BxB3JQm7K1Kdfd8AEwArAib9m2qVuA7dssYDyb0cvtFAqgNJt6lML7EO0ifVx9ezwMbXevz9GK7/Thg1mHYfM2nXbXlcPbDl4kVg/btockga5+pyMiH0vU+/zhzrbDEOuAApxyrOuXbqXrf9Fbd9kUZzpVkU4vxYq/pCsIx8+Iu1W85m2tZA9aTf42qyCcAQ0kyTlA8QN944VxVjpR1vDiorBFDFcGdW+ADZPCb5eQWud7bd6Ed+voXp4+Egn0Ljk5Z5hr2LIp6i1PMIJXlFrv8skGQw+lS1TsReknDajM8TV6itZMemAKZdMX7aBeqtI9wvT2uzSEMRdZgToJL7iX4K38PS9Hho6Aza36gB7qyGVvVjLlf2A04+XMeaZLDkWOdbfiVzgOfkICuVAv1/PLwSg/0qRS6O5XQoZx6VoCs6XDfwflYZ0Sh1/fdL1OMetQrvNxC1TTt8t7NxTTJCJz4LC62fzH0qUBBFP8o/650SLyaJEh0NX0Zb+Kk6w2dyT+JEKD2SCR5GDMfxw5d2rQmJo8bqdxCDlGfqAAFziMXU6HObiNWBeWLyPsaaVd5zSCdOBzsmcBydMaWD+chZskIEJo2MuJ3fuQcSp/OnS+w8/bjk1o2YcIGq+JL61O3LXjpieeDl6zfPmki64ecMyE/Gnd7AbzYLAfen5G/Knkik6bk67GTGuuJFPkPlfhB8vFwGHHDnkxnuQAwBZwQzmPjJVRcggDd5djM3ghoUPChOdU9nDiuw0/9NPEc4zKSFmNt8MvfCHa58M6RZ8SJk7QjFSilPRLR6bCFccFJr+cKar71jLjSfGLMqWpmp8zPjbDODRtXRZdX+kRXE2EAxCmr2/deNWDw37WUDDHpw8oKmTxjsU8SBiuzCoJ3tNP0lsAkx3agIZN6EbgEE4sUvBBrbQZQmkJuTj50hkeXY3Gmvsg1+W5eJEcFPTgO2NULoeecFfcFhne4MGZw3MHDxyQDO45cQvq47Hq2ygSGH82fO07/162f87iAY++q41OlXRkKhAxvPOjzbcICBku4eFx4LNHlXW1fCZ9A6zp9evRBTtZBdMEqbvPnMIXjsY/MLHAzt+uY02hDUYj/GfBADnOiauFcI+mDjP8MTDJ17w3jrevGKJtP7l1AuVBXpwKKni6RkBP03/40/d9azVqhq1q1BF7qiDQ5EZldTNRKUohCa6TWcb9VzWO64ZDWDpTydk22GAj2zHgs2zbyqlxOoFHILL0ddxZmSXCnFXUYV0HwzOlznvZ4dWGaWsJC61ChKZbkPGZ9S6D05uUZw1zAnrG8Gn9OuKTgfTLduJ4F8Xz3kCIHywda/30XZ8dylVfICIjQT9MfpEbuQayE+MIT2Ioy/mND3oG90av7DBDvfdcXpuI5aNX5tPl5pyr6zlUNlb1TVsBRFSnco/NJ0t/JxWfYXn0ehX1hqXqdXXr/JeIQcwIH2LzyZJKIZnFFr0Xt0Rrliu+VCjLp43eTEjeiTn4O/UJbKLkafK5cuml9QXTxRnXnZYXw8OhTHEkfTvKVPOii66npcXl/cQKFGtteuMnWGiWWBT7V72Nzgf8Tlzi6wWMaRrOWUmnk0HLDKiFSUOPHgjCiaK3UFt0lMxfAUyiZF/MclmCLEoUCYbxvYKCCNqEwQUT/kIHl1SXiUukFlgHCwwJaZOC4sy8AB//rTBGhXGRsgyD1762PY+lzY2VBoGYSqRMTlyRnH9KrAn3EfEa5jJ+pqPTIuQUyLXhahtxnWBLURZsL9lN3kfu+/jGOCeGPRYohYP1h18BnJIY1cP4WSlq4XVMDD1L4SGPj1ZoJMBGfY5lGJsBn7OBW8s9Rxe8ZwldJRn0lqpZNoxryg8DwvpY+HvBAdPYlkSRzQuTExYKg6QQQFeRvAUv7Nx49YdIJ6pVPW7lE1ISGUTmptWpS9H41R8dtxufkJxp/h12bZXjHijBjm1LVPJMWC8LSnwzFGw0mHHW5Bfm/NCJIhxu3I1aAT7yZEcA4Ncg8KzxfuQjRUKngPebpKbpcWvohVAWN07IMiH1piV6Y+WaI4mRWuulSYdICFttURXyNovDAIXezKv6tXch0tAs1lTK3MuM/bAOeLcPQEH66sxyEvrY+UPLUEyJ3G0H6bTjqVXjgWjS9uEWjNT6zXUIaFXoVGIu4OzSPu1aG76xN6FZKFb4SdlSHoJ+6ENVUgJziDCiG6+HEjJRMTXlOmEnCgSI6NZlEqC4GXmCIL5YliVU6oQPgznRz6lmlhVGYsS33RvcMWvTHb/tbGcq7N/xnxcq5yunV6E0meannhkd+Noupa/FLTilds71AxlhVITWUzMAVzC9zZRNNpivM5emIeFMprPjl/C4Oc37Q1TZ13zv21/euVEv5uqfwX5jme1k7ItD8Mm0WL05WlinkscNTQI7gx1nSihr7eHc9/JMGnumy/hcB2+N28+imcxfHzcNB4VkJfDE3Tf4rkG6h/2UB6surH71GLh7NFGXvlm3vsKVtzDZ67Ux69NcIF5+9bfYeU16z5Lb3sq4h0GueK4BrmA6vH2AcAoec7ghsnj+NUgBSYkviqIfJ6gJdKvqYTfBPuHPJJJ7WANJVvRSS0EcjbiZXAW9o5tyxAJ2whGjqil9GJ8pvEnnCO+bAqjUSBIQC1srA1uw2YIjiACrbGPBgwMdEEAta1bVx1xGV4xUYOowImVtSaYqiS61rTa6W5SqcSaZqNprfP8KjtatfpdP8dCoW9uW7xNS93iuS7jke3sOlxhSVoYr9bR66IENnwo3shC2ft64lep592AqHXpt1jrb0iBNYSoiX24x7HuNFK8u3nPFqVtXN3ii/nlQUzC/VAEpAT6jrz2goQ2oxlqJHfUDQmlU+xaM7l1wmEPtkNRvmjwqtCflnsp4ODqco+i/QorUr/YgOzaJAOi42oRXHHNUcJSaNDwrs9nXErfbJKRAlZ0UPOhV+y2nANEwchbAFYEMGIyLDnsSEZzyCF6udueVpG5P3B2AK4NVZi7iNtrYa9aiMOrOe7UEE0Eq0zJvRkZJJnfAsNJ2mpjDgkBZxNndh1ysAW1PlDU69Fq3JtuyMXsp59PT19euwoPzFzA7q6ruTRAawftTzxc8zxrP8PtbFBYqP+9tzzclhPlPEHU5zR6g6gk0dzlpYJoPFFMo9IFsOcQpzoNX+qpDVa8buPGqJW9ZkqDGBTwBQORp3iGj6l5AUYU93eo4FqxRpInkxQvdDJ6I3XrRWDD4zrx9TGny0jBNIf8Iyef/Nd45caU9fyIv7FS8DXzW2xedxirBEkioadE0v5mCaJMcqLu8GF/UHpqVSOlnb9VDqNVSf+ziSsWK2/1TdybgyFj207BVXxOhNWPlLgX3J7nuW2ZLjGtcVjMmWrd4cy+hW5E+CsEAo1JuhJzFfCjXJhYNNtQRFmn+j0MN/gdJkJMk3ffwvDu3b91e/M/QV2sK+D89JhWl+aEvPvsL7x5mRXPySjyqEXsy+6zaMMDwkPzR5kJYvEldkp56nQH2mD8QToH9NQO7QGYtVrh9JPx52Zn06ULklS9NSNjwR/fJ7byxuEeJBDEZ8OpiOLaxBJotyWem7XAbyjWYo9ZiT3Hf/KCZnu2gEdOiD7Jb8rHvwSgG0nnKvD2zbrZRk9DAaV96cUsx5VXnd0zw5JtSWkS6mR5tGY3Hf4ufJ5yIdoPLU4mduirMHgZkH36PnkOEiTtEIixm+aUu9nQcPkBxYZrH2QHOH/nze4zFteyo9PHSv56Cw5n98z2+Cltj02idhh7BPsXMoYJ/fVg/1WniTQ9h6eBlSJyDqdumqpk9RvOcrt1jOkyTHtUtFGrlVoBlGIOG+0Vbhym1aB0NLpW41Oayd5LCi9FPwGMyWCxNETHbarDpU6fU8T4SyWQUvldbMBqDl1zm84PjYHWMKBfbt5iaYvL5i/MuSWMAchfM54WMY0Zdcy1SsdzTKKd1a4YKkqnHJfwnEE/koPnq8FJKwlNbN/sk3fJQE8cVWc04cEXg6MIlRkT9hWVtW6XfvDTc2Snr+cjL5LX40mb39SftV26nYzlYfSQ7sDE3VZ4pgYds7RYnw3XNSJrCqp/y6pqAzbmE07HP0/cCWwiNiTBZ9HvrU/0RLbMc+iYezHjSFI/5+3PObCN00FbchlucJQZ7BrVWLRbTd5kutb8THyXUoc6Cli/Soph/p3ITGlCsxGzlJr5oxEzuRTpDtWmVdeLXJ2cEidUgvjvJgcOZZbbiXrbc2R+DzHDeIIsz63WqKfT/2KQBKWhBI3DksoijK3jrIKTY4893LUfbA8jLC4KleyNHgndiSvhoIPijhGPTd5jGEohF/OwwmcgDMrUvne6GavBApqG8kVpTw5ytLS7iwwJwjyUqSkLzz0m8HPy5lzI0YSW/pMGkR58zRgLiYeq1e1cjTkrBlffrO2AmdmuvgkKaVMKAax2GUlfMmgan9mFgP938Tql22pKkCpsjPZe1AaX4l1EjTHCCeEQPg9LPFh3gsOIOnA9EOtAVGkg1Ndk0HcAxhVvaY1rjkis42hKkUSuI11gSdtoJovUD1wsHMgvrI0ItvNMmkZr6R190jCOUXPZN+F0AOu08WnUr8Ro6kiZZzGdfWTrlF648L2CsvK7cZyYkOE7+ssdjYntg4dWN8gP3H+YfYxmHY9HESpG3hxM/rHFhXZULMWtQE3Q2I5N43WmbFwasOydydFYYEjgfQpkRvuKWdxqJ9KFpGp39kxe9Z0zkqxzP7MYmAK3ubvPM3X20fmMOvLy2Yq0rzxiZQT1oNjdbirpfq9y9G51Lk+aWj9oLHUn3sf+aqz7G2PL/J3MgKlqMYCM865jaPlcmAYoQqhHjwPv2krlhNsUDTdq8E0w5ZCr0OaN81M6WPj6Q4CqHwta0epOFXTjIN6Gc4gcb40x8hbm8gtlWj5sTH8twmldL6lOwWdkcKtk/GGXFApE1/L36Yavv2XwrxTRPCS3+Yl2HqKf/IHwkb3emgjCyEttpUbT/0NuYHIfNODO6QT5/GvzELTCVZU3sf3OeOR5A/LNo517xuq8pGmsOsb3B1mfuCb3gZkWSB9Vxlfj53oYrLS0h9Is80KGEi28JbF8+jyjhSZ52DN9w5yr+e8Rehtap33gAGzWEb8awDu/CuC4FoupF+9EdOIRnaasNeYxoeDlHpU9S8pJ3sFKVprWXrU5hBNPFxSAgNxtdwJjE/m5qE+LfVwVvTPslNe1oJMmfGHVDqcmQNbcUayK9pWZaOLMZkd1e0fKbqrH3I2qcU+ofDY5qAQhPDWT09LA5mhNTUyT0TWGvxTC6M7T5jLY0u16TuB5fGcGqHXj42yNDVOjGTO2hN4UHwJEZ7xq4S9D2QKKYelhzeoWIa0R1NKC6ppNgBlM3e/z0iUSNvuG5WnIKOEwGbyUmDIP2LAwTrDuUOicmnfYHfsCZRYN+MgBhkAqbE6e0HHz5LBkhQ48UE0/ZUwcd2CBeE7WVxchg3RsGONTpRrhifLgu03PP0eR99sDudzo36/1747+vXfAKPiCnfEfXs3lx68z2w3RUplwTYCpuPY0o7r1hTUURGx97RMSVRWWBJ0X/wOgyJ/+6xpQtK0ggzyC5vHGhx8WgoeD2UpdzVJ8Bzp3tfaQF4+aNvWrWzc37yKb8b2t74GnIxBNgBSs/0+MOv58DiqGP5+B97q2hn/vXlvDra+vreH5DnJ7Yjfdw58/fLR2C3/+rYPcZIhcDkkMcXf0Ykm8YF4RAJ8jypYgbIQ5e0EoMTg/Q9N9iMwyCKH92+WH6x8+uv7wh70rjz58//L1a5cffnv36517tx69f/A7fCDOXvzil78/3L/1yN7+Ye9D6O+xavfh1lHal5dnHCTWbi5mT35rvXofUEQ57peswUuggYBHZTIzL8m5KKPvNWASrJI3+wBO9W9h0/1wP/TvlQPJxyMwhSV+usHJrEsquEAtqruw0uJs/TvTadlvnADjsvJHT58fAZpLP8FJfRp1cp24VqwtIf8Oe2dYSoB0Obp98HdQfMQa0b5cF9YNraxue7n8nSAV93c2dwDcJKX6HwD1xLt3N/7zx+2drfsbX9/68butr271Dze/+/Hmxr2Nm5s7f/3xxl939JQ98nRsqv++gFjORRw/OaNSw4xqFsBmP8Gz7J3B0gP6dsoF2MxWuoF51h1Lh8mKaInxnHnitjMvYObjaS4vv+ltP3L4E8xc+sioVxajM1bnuo+ImOkY+VA9aH2UXAU1Oo1NgUeEgt2QkaF0O/xf7DeZGkTiAQ8Gr90G1s0R+ByXSrojNQpwgeb6minro+F9D0vZhGF1YVtplgbMdoalDdUCXqzvGkYnihZNZ4ZM5Sh6N8o7UIXAm/zLcUSyI7b6uYKYrxKaSXCL+dTwsVEzveJYUecGq2lAdDSnTnNrQHwWdDU/d1oNJOB6f3CLms5uaU7jXDIgxbh7e15XduOhGclbJ+2RJz3ysaHOwhKNKTp+G9cyuajuZjdhJIjNxnQQjl6i7s3DrcN9rhbldOKrID4+8iCTpUWmqigmYtqVJg5h0R1+ba68dhchKyhGue0f9I0oVOWDsTtjvEWPIVAHGkzQ2QvWK+MK8uYy90z/AJ9UuvaBjZ7xF8URfPeVbUusSZSbGUxnRcoYcnuQxWzw6Tkb0QX8dCearmfswQdlBOyd6IP7sp4iBQUiUrxMdhATNBbHhU90+rLSABLf4JY2X1k0vdmC55xqddl8upjsijEDxypRiMtzEElKVZ+/8LB7A6s3IfNOofHDlzETXNmttj4nqQEcgFoiAB2JyUAi64CBalPm9U00mBvegi5clJ41OryKsjm2mOJcFfpdMWJTKdMdf/lmrkjx8pP8jdYRGSJ8q35BptJavPzTe5O+v2egCfbymz9iCQJfC+wsVeyW7tIwET4xhyBhisfZMSTSuTzpTbwps0kWQ5ZrccR544ugKwkKkf2Nd7ybcbmqo4GkWD415yc/tLm/dUBHq5avwTP7SiryZX719u5TyOT25T2dFyBGV9sXM8xPxR6yzxdMQ5gipBXvgC5qjRiRZ0QIsgEx9s7GgxwehuTTv/0BjD4+ltgM+urdiKK1wWjoCQYUbfvauc0vYob6CQrsmfPWFVAvBX1E8Db8T9fFWv2bPOyNrlzG0Uj9UJAZdpt5qpgW1BAfOiStoa//PuU6x3V18a4AWcxxAU8BFMJPmlReFlPjXMSxjqd47CB7IftLj0sjMy3rinsyCMmpVeRsWHAfyQ/AZ1Y1pibHmNHG/bgjROy4PtM4lxkLYNiZD4JtVsuwxQgKLt8XDOjbawjAHWDiK6Z7shPaZvqPSEWABamMkTJKWx9hPID6nJgaqKHtb3kFLW53rZ+YGCA64oiO+nLe/Ats4ewaZz6sm4FxrUxHY6Wc9+iszTjs2wt21sXu0/gnI1NO6yqc5SaG+MTKPZP6tCti0jTbE7asnEGELxFsmjo6cFg/I5AhlkzXVXQ9U8wuf3fPVfHLWeH7XKUzvITQk/wd53f7AcFh2ooR7HOsx74ujzUqVjBlhv5rlz8jRVkViZPrKryW619Y8gsVGNJtHOztmc0YL3xoVT3ZP3iO1AusfJ33KTFHiraHuEYkOJ5RUcHhxlnGKqgYfWg/4zl4KL3tbUAuN1TvtnzwePS63/uPs6NjjNtKboJ9F8bTk9d3TcVbF+X4VNF8efOUOcDbd/ps8QvRYQxtDUhlDpX/T/2BOIbj8AiWLnTnEzTtHYHcgJGa7V8f4SaCssWkA86RLe8KIxb/vLhmhKRwlrmIs02M0DmSWZax3tiD6HUnN02IAAOs6aSqcqL0Jn/PJW5apUEYPqs6m8HOCt3JljwX4X3jiZP85jSu5wL1CxGId7Ma6MANMaamtC6AQbo/fPoqdv+ivPew/laz4Nkgl4stso+IAIo9wJqg4evSBqa44wfcerxbRanzDmmrVuhDs9P8PhnhoQGDix0l8q2nZiti5xPMaNwq6ImerZDvX+z+7wQbvtDuLUearRBnYURXXBfQhWwpMzYhhH24cysVGpjKGo58/TwXB0WfZiuplOu8WmRTwBca0G+trX4JyLiPCexLPU6U674ixlIKzAc3vwEveH8Dydy+oingCgwtLSGQCaGETy1COj49JHhbMelkTLeCTsAwVrGUxdmWEv4HfeuLGUwOTm4DedK8qjvdx7x83r2C9vp3PsAnFoUPwnGfO0Pp/EaaoNnonHW48z8sqiNoyxXTMRDsH5kvzlJasMaAhAD226zteaH2AJHP/laHRnAwk/tf+Of4JXhkWBYhzUzLf8JYLjkce4yzCiqiK64uUZfeilafSzK9hI45RqS3AMmFGc2xAM8ay+IyWF3e8pgFWAQ+7zw343H26XMLZPvh7NOPP/3c4tOAxdcbAqoRoltj4X9VX4hFh2d075A84PAe5PIxtnsHJ7+4IABWkGnoDNm+sxpMfD7M4y3SP2zuDLBg/9q55uvlPryos5zwuSna3eJrfgfufWHGCmjIpob1qXOOqV5g8q6k9yJ+9w+luzQ/zE9XYUtlZWAnE3HCXWSnIQVTJAPiYel7JxhTE9cVGcot3UXvmxKxsnzkv1knPJ8HbwFracmZZZw3+HO4X94Qz6YJ9BAA6her61ODFJrk0ovOs7hpYXx8qxZGD+ccvptDm6c0ssrSy9tqdbZf+YxsUfrb6Cqv0/1yRmukGtCkO9uavL1zdHcfbtHFCdKqgWJPCLF6tw8Q0L3Om69jkbqSle+2/oaZC3QEdlfCjRolxI+IREI4p5Kzwq8BL413rxtGKXIS42EmnwuVexeVUyJyollwxkzkFW6nvAQ/INdOAwvYYxpQ167TKIplCSv31SILdu5ddQxt/IadHDOi/BSW9WIIJjOAv2VfWTnXtR5f0CG2rGfn6YNngzAdoWHgid3QmtVZh1ChlUK8QiiDiiCtuNufd4FTLGxXZvR/jrAwnlD2Em+X6FxFknfs8NS3b3BsoQVb3hXNu29eWdqUd5bg2LEelhpuqLqAwI4YKj8RGOdsKLjiyDOhialmFDoqZdCMElGKI++Hg712qr/J0jZVdOcaHmHf6UbZ8qTMvLcUXZa66YsOLcPFlZfE2+qHHZoxa9zHA4GbcuNiCODRixdHhzmel5BiXWkN1k5fHZluEWRCUerjQDOReoGUIVXS6EozbDDErxiBcuyKxQiMZ/aSHNgV53UAKOSZvXHv3p2/1iQRn/ZemvKrJQzMQQWMTLdGnlej15slHs6WeHw1dEimmS1VGS9Q0px1aUAbIz6UmsKhWGLxOeQcps+KkPgL46GS//pqF6fUIRwGxIAV9JqCJ6LE4tNgYrY5wvHw1RJTLERh7RQGFm98990WkmSBiubAfQM8/EclD3cOaEKLLGQ8j8XM5YJEVChN9jUxB9Rlgy8gVRD5wO/M/O1pthgepg/vUYEK+PYqdCCiyn2bWZr9OIBSl26DcI/x90MKlHPZ4TOiacuqYataGeSRHsf8kFnuyqVou1u2PVFxnkM3w8n2632cARpsqwBEjKAzRuITSR7AQVCB69D52IF9zpAL4PB08t6LXQrYwsyndoJDOsm/4dnhhvY1oXo/V8Kz9pBQGaz6C+/JPzfH4fCtqiLBUaPum7jjqVU8lQo07toFwqE8Wat5VdbeA975r1DN4uRF1oPZJAH8nB606AT+vAzb8f0tcDgI+4Ed6GrHLm3M1GV5WPatfPNxFAJmkRJj+mapTBZ3DIFTkFBo1spMlD3Z5tGb8v4F4L7Pj9OShyB+EVFvVvcu/0O/1/mubWxzZWqI2IA3VaqTAU/vHQ5Sc0yd5GUJfd3oKG6JXgbEG8+XklkTWoYV93iiXocJ+NyFagLsd17ShkmyBjhe772OLMH4SF4OENGlzbgdDVkdO8S4WxEejniH51Bs+aF2c+POnRl86vFY+56W1tFFP2R2QtgFztycr35hI+c4/4iyG8XdImkq+zZFTImTUbSTHruozXMi21sVkkLTk1LNRASQLmrozwqYS//+u/uQo/oGA/bm7UCGnKWZhNaERggxScuCfAEECRjeIXrQ1E0985dWO1CYVXKBfnu8Z51Z86DnYiCjk99/vt96jkmg20w/e0EYH9fuCgibD4hf0znDKwKo4QlPw48KbmjNKa1yzXthPq5oRCtB1K3gSmyQzFeBmWlmoiytAYYlKN7oBkHdGGp09tIDiyJZRhot1c3Auypx6RYlsjT75VN96pw0RmCFibZtDCRrZIygXi1kKaMpUoSYYLV72OvqCNMewLy5RSYA7orA5yHcpwVZ9QrQ2TAgo/oSOX3Hhj5HARlhkFtCiW4R6oiEXA6jqSvQk+8ptt77ORdHnzU3oxJHt61Iq2cIR1wMP7S3jS2ZhSK+74FCJdX9oIEs6iBf54nPUz9hqqnu+ZbFMKsxGnvMqJfw5UNqPU+p3CHqnvmCHBsbBIM5JKKZ5DCxNAL6F2pfJcMh4yjQIrwz2aeGudRAthEyrHM9gSzfrg/kVskDvD4HCq0fh4pzFb5P07mHwHY6jQp1DXM9v5zZ/4tpIgivQhZ2BwlHhdd8oaBQO66+gaCEmamn1uN96NqFyj8wkkMrYjub6VFokyevD5G81705+RtGna6vKWN6K7PRd5Vf+S+FuQJKfPuXg5cvLfhNgYBPfjGaiyhSeIf0ndPyuGDYq54JMSOt0jrQJx/obDcbh1oRzQYcZ+tc9mxG7zObeA34gFDRwAQJgRYKwddc2pl+j/TBGRj47XUfWCRiSL20qGNF78mO8LgddJRsUQkOTVxfWdviHnsF66IZjEK0VIapZ5S4jw6XlTo48vRvGl4e3PjzrZs77qMsBZPSouOvJGbi1Uu434e1/VK50lP7+msXzMLCEpYBe6nEkB9bJRhpcyJ1Pco07chQcpRkVbQBCC41WDMKd0VTdfc1zGPs7zP+tUL6idcRf/QcCXihDCASqb1gpZVGHYH+r01z9ZMl9u7f19M3P0UMiy8k6KoJKysPL504xjZmUh+PR6mZSfSsRq1hIdznROOkEx7ZweHLAbNMDyZoE1z1zyHeI1JGGJjweOCfGCy2azfg38Iaw2v85Ex0icei/JRtP9FkgGYYCprVjm82O1GnAth4QixvwTAgUyDXIow2mN6UG0KGt3ugWajdpL1Xu8cUSF1GRckr2MdZWUq77Fl2JzTDuKdKolrdUGa7eJF5Iv1nfdHvjamQtNfshE2lqdIjbMGd8qbbDagxMTBkKdflB+D8WCK3z+nc1QG5Us/yb2Aqbr2E9yXUQ883FW6KgL2suCyWFyDVoGn3rZ8x2q0LJfuADa3CCW1mL+1HE+umd4OIobnAo5iIHGUYC43W+OJtvek8+ucGaNor4xvm1om3m6oRn4DvD17KU0HKI6jhgBmh++uv+EDELHq+z+Ay3YElC2iv2MqXciyTBWciOZuITzJruOeApXr+p3FofgpmpVuPauYD7Sr5iugTkisLbVfHYyZXL2Oov9lwBTsQnPnJbe8UZus1MbAdeoP/LU1Wyeq3m6nQDbQllqGZOdwzGMPreW+h8OXZGEmZTd8NF+tRVWtpmNsoXX5vHEtkv/espJECMOBg7Lxboe1B2pN1sq2p74GovHX7tql6Pt/36MPv2XcA2ewz18ok+jBirBV/WLOzILNhB/JKtQ54ArcpKHzCxMIup0+mwIeiqqF1sJyRNM79syMEmjdH9uX80wVdNtljzzkDc1p13hA4qFgKsBxEvmKS+ATryFZGf4DogklUhlp/dko9LjfqVLgbv4Y6f182+KDh05PlPfYo94OTG/o5U7F3gTPkHTgZekAmSoHtJQDe70Rp8VInYFQPkVl9tpGuf4OIONu7XrHlikhw5mZuGsCxm654FILfNotIE9jHrESWjNEVxCmwK2tW5tkZhEzpA/de35aFe5DPoE78GGpCqtmZ92d9DTOwfwWOncy8NKeMZe5lCClwMQwcbE+K2w3xVG6Xbr/vI/NM2WukGa/5WeyaHpQ+/3vZ1r1tJxXg4YviENXzydMVVm4oL/baNI+6XqnYJEP/gMZiqe077GHFBGVXkiupaveriHH+3RNa/+75+x2tYT67dmQankU3GvfpSpwj6RQiD3Ndz3tH6OiKxMVvm6jYtIzGfrZaPN/tMoJ6aKKEPWVdwvzPQDxPpbeOsHemsMiIaxUOmgJS0i6jsB3ydsQ9O2peDdzSJVarWc6gSiiphQGFgSw3ahHn0sGT1yTO0DRhPej0M3rcEtP21rPp/F6ECL5Fvse59dCUiZ2SKfP0JYOEHIBzDGmZHvc8CNuTXZqzmSVeTov63Vs7Gz/+ZevOg7u3WIc/lv/CVwcla0Bt32AYV4A0ziT6lMeNU8g8lTLkscsLd96aKlzRyAEZw2OMDm/YLA+hfVgIJ3AQaafzcCy7BUhmcYJMaOpM3MPNxuuCbjlDaWj6ha2EjSdmiHEADYBJVVZM+eHT5NHCdyQaKZt83HCBTjr67zLjEVPHNR61JFb3Ax5z6lPFpE8kmUqQsYu5XVK8THSAlnAug88wtn6Iys+GoWoYUupOHoOYxrC62xMaGoZXmqLs3EqvJzkAUxCx9r5Bc7CPm9jSpwK9mBKpfVLm5jN3nnT9VxQqYWd9KTXtUYFh01IrI8AYPCNXJRcfbcyDjqjlsjznc96CkGBzZR0m5TaLR2Ve3kEuA6FOm0ZvBFntM4HxoOuAy/8JpmliHJlln2al6+prpGP9ylNYzNwLI9ZMj07bIT3KRW1+0U/4mzp+swf7DP+64jtXmKqbQbvgNabtY2KHXjbwThKJDaM36tZrabc6Ts1og4uVJxFZ6V4e2esS/unegxt3Nre/kfpigiwJIPgO5wjdVo6zZJhpurYbfUQWskepxuAXiDxpOR/4a0hcSFdHS58HJMpO6zGai6ZD4GlWp4n8ZKPzrs0iMTQnjMriB5b0SHsox3tGwcwQSJ8v8vo028qxy+23CG7Y/kwTSs+tEf7LBxkjhEGmdhaXDS9Neb96Ngtd5duBGj0jcBHTIebFHHN+Pnji4Z7jwp4jBoVjsZDQWTPq4uBHNvKu59MEP+XNYueanzkb4N5XHmgCp5D3Nw9N/pJusCNWndXZ+ux5CRUsQ7cTu+yajVfatObh1dIlBcfGtyabtzLeHMAJhK2mw1owPwK1oVdDIGqfNuLNzRGGMb8nPD365IG5TZvLDZuD52gmt1yV5mTQzvKsdWVZZIgPo+8EpXE0obbE65HQolYkVyFGk9UW7K6WATyUzMeJOiTaVBc8uZaXXaFe3CammcB+myCJpnJl1XE52QmjY148Mk1s9DpLKGH2jHZkwFKlIGn9WfYlCErlmdOMK3JBa1bv5WRB3Cesbuq0MUBgHqgQozufUysP49g/3jtQSOWsFu8SuPBYKoPaIkuWRAABkS92a6R9xrplRkiTrQpK/jJqpvfg0yVmDO1OcFZVvVtmGxGR1JD7JQCyK26RJ+y4ONJsnxBD5zXX9RiMd5E4KgjTVCFljkPLqdCnAlErxgVIP3NOSNUCWGyJQmK4xckWDTB5ms4my5Uoqw65K3j06B116WJ0tHws2/VmY92cHr++BSQjzrml+aSKhjqoRuwapjlCSuDHegmjkBxO1UaZPh+F2/chM1m02TIFJpC2KWZ94XAFWYYHh+XEzorJsVWLEEYvYybv3uB7EZjuIpWCXzI3lIE3oNOKGKYA7+6QCAkqVRg96n4YbtSh645ptLrcVEKlUogSoyHdsWkGDm8akh4B+RUhMINYLxx5P5da08Lmbc1HKH2HaZFszhg0W5sbWiqZ6y0Of2DYeDN58aBQc6mNukjbCLmO+HgEoSfLvGIUE741++0yrtXtFxCxeyIYXj3bOWk8JWvHoz8WHpbtnwMlYLJruzsFtvNaLUP1WBoMMo4y8sZQktibilY0J/uZgKk+IDeGugLvWLvM2Xh8SuPBEXVBqRkAm87niMlNzQAiJOJwYR9OTreeQnVDchEYB3U4LDq3YG2c837Nwbf/lNurPJ1Rjqx7zzKGRYU6TG8cq0wVD8uaacrwk+oK/usKjhIuI18zc95lTQiGbyACXT8xFQIeMA2t4AMks/jP6E8ssC87IIFaU/bzp+wnA6AV0CYAIvaH/mBox7tObQ1V9N5unWXv9VJjCjPvh2NoSPHi44hBvOAaYeVjuDW9DwbauP3Nxv1bXwm4igjSRvjWSRA7B3mWfAJVlXwbULQtEt6E+wqVGmFMzl3Xo3B2cVTGt9GDbVW6NMMZdDzzOeB4eyHJGU6vIPZG6UlaO+mgEHbvgksUizq96WeEH8EuPH9fQhfj4yIEJlblzPGcK0K4SZRhv5B/hIpL9O1HHq9/b6UuOPoBzvM202ZTY0NXY8Wnn+LgKNL7NgfmQpitkn7I3X+ArMAezv+fNoDXpY651Z+DnNkqOyeAd38rjb9pLgBXXAtqZclHDFMV8wT51PAxdPDMCoayrF117ZxvGrBUO9tcuw89Sw28RdYumaeaflIa5F95kdmv3ZNfTggkPl8/ERfMGJqC5zMHL+JKd5hg/nJUrQyBNP4IYRv6DnLsBVMfhAURzjC3mYKFB6EnmSxrwapNbJ+smeWKnSTwayctK/RALzelrLhTa4vOlD2+FOaxhbDRgw+jlcGW+PMRtErxuD+jgfNxbQ0YIEQMMA0vz2iW7xTCrXiJvLI66qMvy5VyEWW1gCJlS+UxMwzZsy5In02D6LShkMufZTNTN4e+1U+j1OUpz5TfBMAtwE5wxGyFw2rR7rhmAt6D+PLQUwQ1jGvPPWxF7r98gog7dNLKIEGTXTIINB3x6k0vDUF4/y7Uz/gkliNen608Kj144e8hhYCLf/5i+L77q4Ffo5fNTbV7vy3p9jZGWwBI9qj15wFs+E+OjkGsrCxt+nYdFbQ7XkzOLV9Z5jZ5eRZAHZ8oc74Nh+c5ZCffPEkUXQ7hHHtSOMsghNPHLjcw2l21lonKusTdqR5xBCYdirFY3QPfwaV92/NdDxzFsTTNQVTT38M5wMZQ7/MyhjBvlDI3nh89+UVGJCv0OK+jVLtTit2HsdyXHX7dZtbPXHJxo7y+7f4BvjLCXQAfTnWgF+zvxiKkjHjfzSXeol9lg35duyeriibBDCwhFODnDoIM47eRuCpfCQ6Den0pD1QUq6KVBL3woibIFCrhr4NrIfzGKbUOJ3JJ56VGEXQq8DZiBiUMydv5cK985vhtZcrNv/lXQp4Y62IZhmNsJnyNDN116Zn3YpSaEYm8jDnVqT3uu+Nbira2dizy2uqIvtZ7Xg4ftYMjsdED4oNbPswkbTwyC3H1x6SZhbCwljmy4qWnROXJz0fgzO8iZb8TL/xKWoTfrYPbSHv15Ocy5meHJ7rV9l4jiHQuARIp0aadSdVVJTpQWhQKnHnz7T2ON3UGeSNJzrUoWIb9KnI0/AliINRbBGbaP1bz6CBmw1Wd5Jhka3faKI877IFXax9cpcCDY+pw70b43rdZMDYGP0rFtcvO5hhUuIa3vhi9znoePcpOW3BKNgkCYlWVIeqXQN+e00O/LhQ5CmVDtjIm35Z0K2pU7zPOycrauHwrb/02KOm37+xKWZYKwI41CYVcY21Qg/GNS6wN6huYoZXvWxDCKVS0K9u4SL1lPuxTJ1zYzEzYh/s08OL8OejHsR/B5dGP+Iw2/geHBi7c2B4y1h3nZXJhvGi8VaUTQ51jTWNvIghD9kcLXo9BHGTQPTppZShGYeO8tiyH/eLvZvj6HbDNrBohIATVRXmTLZpazp7Y+9A1HB2CIAu+r2Uu+fM2gD6g4IZgc/D0Ne00lsMEP0SRoei2FHf4oUh7vHuWAQMOHXk9LFmMvL3l4WRDdJlqMs3k5Ye7TJ/52AI7dqHGeIwq1gkKCSRT/Mt3/6VKI0aIxpVYxqRw+k0cskxFs8NdUDAtk/40HM4nLxtt9UKcKaZSRM9jlDvIBZubmJjr9qgHaGArr+3tnJnLumkWvHbT2rdWHkkcEEHRQLW3fEZXFB1tZfHhzcJko8w0zG0I04xUMXCeUtqbjks3DcHyhMXAX4/LmQXjq1eSIkVCExRdAvVcJv5FvPmIKUoC6rkENJTOU2M69q57t587vr+wCPg1/RJooQ7uMlimvD1biwrh8H/wDBDWqgfCqM0JWAG2nMHzzjHC+hEO7BHm2mB+tOlZj9cR79XPqmtMeHK2Olqv2Gc9LvDt75vUbnZGW2StV4Kz03McU3ro9ec71s/A/c+ggr+frvarkf4+9BbfbD247zAZn+//wQgXq9gA+w4vzQ3RO4RZ0oBENkMwuLQUEA03wu3x68Os6YO1f1NyLn8FiNodXTEfTZhoSfdDXOqzG00ir8P8loHSbt4q+ZtmXVZrlPKMdzFvl1w/s8rKZr9f1naatUtuY1n1mN2719IJj9GiCYSQQ9YQS0AWl0Dpi4iT9lDYza0S8zsApvrBi7MXLRRj8f0ru6d3oHHD6pjLW0TTlwEqLCXHmmBrA809spgxfnilr6XD5SoX8wifT58gLcrR0aH3TgyjY5M7OfxElRycFi/qQmSxo9WHCM5rsopfN9N0TfoiAfYePc5OvpdtAAWrLaB8veMNrhqOdK+zPjB59EwLuD1RhRKlRFhRHXAFfNYCQsC0ge7rPJt7uoFQLOzGfoUU5fIkV1dA3FwYlLWiYZtWm5a5Tr9tUDJhx52ot9MuW1Tc9jPcTdPFyeudT0g7cDjwj3N1Go7jTNqWSwoP2FP3GbLLTFoY5y8yCjxGEsx5q25HPIxs8N+0xeq3jJMKzIERRW5obKnxlwUtLx10bx9DnhXqN3yMauHWoW4Exo0y7gBjHMUn+fhl83xicUlKAbQLtPFf5XTqfGtzG639okN/OGLMLMe39t0RZKwXIg2kYi+c3v1+mRUbmeL41xHqQg3sxFO2L513oC153qVDMxcIcLyKt9IjMul4yYBRlRuhOoZ2udC5xsjt4YCF6WQ+5k9r2XA9q8ODmSljIOgSz8kS5EDEY746TIcNab1mvI3K0+XVbyaC8sGZg98+mKyAj5XJbKsdRLSETQGhn5nXXpXN5nSPlbV0AIjsz7lQYQwC77Ff08sRd46m0kXchRvnDek/sa9YL5cxf1yBnxz0t7G0ZwO1mWythe5ZNUa0k3wUZ47a/BK+XVmeK9ZidW3PEoLTeEVLecfZXY4Xprl3kf4UgkpnOpZDC8i9HnVeazjc4HVA0BM6Gz1jDy23sV7Fdnt+gEiyP12i72dcXUXiavjHrX9CQD7duWZ7u2pha61Q37PqHlXZgWM3D3d2n9WOeSVX//br9cs/7P32yUefvUF+2h+uMPvsbx9/9Okbpqt99/eH6z9++Oh9z0Xbfx/Uvs/ABTz8JHuMEBNxRoYH2XMwBqvnhoS5MVr8HE/x2BruyKLsEhAWpp9ZF6mpUHjo4IPxifpO/RPJodGUWU+tInzXx5gfrHutjda1tiIDKVB0nuXLIw+2iSzi2T6kbu9y6FvHWNt9SEz7ly0bofkytyGiEAGG7RBxkdyxmwSANN+pUJLxt+i9yuIjmOQQRHe9Jq5gNVjoitJAZQ9x/QjqDvOdRhldq1A/haA4N/Y3GFm9f2wfBLwZdhd0l8J35w7xEKpaESEh+PXvGabGsCIqAtjPUMgIPMcWCZUX2ifuHXv56t/2YGLYP/7hysHRD1evgjZ3442mEZHbjvPPdNIfvRpuwhsFKP67J/A64ZDhAu/IBUUd8I/z4APd8c+c0AJa8A/Xn+6ePW9u1t9+t/X9dz/e3nhwx1Jyo3su6TMD8SY9O8DkfOa+iSqL06F4A8D/xVhcRTwBYodZLpSGIABMDXecjvVv/gVkja1aH0y750tN41d7Uxgu74sT+1x+XpKAJHpOpoW1h//DbbZiUq8azBcbUo3uM4vhSxiQmffhKLKp4Zm97J5g2CtwI6NIDUA6+Pf0PjreleZEoEoYrnfiuAWJdmGP1ummdLJOp8oO8SJ9UTrMC0BP29pCtCr2sIITFV4HV7NM/yY3jTVNsn2vvaOG1uS9ucZ6/nz0WMgcCKMlbCzegMD2HIgQ4C4AQV1QMNxZYyXsxYCV42XK3IUQ78J9uN02hYoTP36dHH5d+JeUb3cVTT2jqrGPRCdiOY2b1Xdmp1NycI1FTA1zUPUxRd1wdlEtb94rsIhaWUCMx7/w3ks1UlXjuBoblOv73dcPfHmVZYAH6xiIdV9558KejEtA8FKMo+SaJSLz7jHAco+953Lh0QPRQcumE1S9m2RXZc5M8yDodMQRjKOIjCWCGOooEGP09RjmxOlVjFnw9kw11x2PScW6ZXISRv5pxUHdcRDCCa2RUePm4b4aVZGVY9+M3Fp8RIE5I5tnBEZyA95UnbjgYUsyi1uMfplZVnk9QW0Z2dYG3iLEeg/5yjB24XAmKUKDlQwJjR/9Kfci0IJeqYHDZ3gi2PiPYTv+o2H72xJiDVjYNhVY2fYDq+W11GQhmwSkS4K6TJb4MkS9e8elv+N3G/e2v9na+fH7rfvf3rpPzvJuoLIl/gGDQSBy2M45e+nKjIYybPbQQavYBz9MArTmPP6bS5T3csD3XelBGQmuuLazj9nBptQoITS2LMycTdReKmrC/2JGqLMXRchFaPp3KGItgttm50gAIvlKDo69a8PiF3PJWkbNjvlYjgokQBmPnpAty8qCOmpmYCPQJoRs+q95vbJSBQKsReH0wmWEqdWx7Lg7H2wydxydNl2zWNB93NPKiWpRQZE8RC/XgP3A6vFHEZZvOW+EaSbHyxX5Elb2oKKBadtQi6kfw2qOFCur5eZhfzb1j9Vp5kugyZ8C1wJwKEfci0PIYFWSRAJlwyaLDX4C5vPgecL/p8Pqgv4Exjjxj0EeSM5acC+ooromUBt1iSF5AX2QGZzNufXS15wWnG0vYOaWRsYALIxFMtwCVp89vZLphmnLWtt9JlQm5heDPvQMKDsWsj9VeCxt2zJfhm438ogIpy+72j1ohfnTOTS3PRbQeReHefPRLWhvdfUlF+XH8LCM0rYyy0sX1+TBG3ngp+anOjhxn7j0SQ7G6YJ8+QU8lwWXcb7LMoZ+xkl51FeY9aeD7xFeaSCJV71Bx65Is3IOdOscWPjJ/vOnxAsHzmHCX4+utplz6eqgQpB2pOtGyYTNMrml7bJoeSY6k9oYLJsHT6QqX/ktBGqyV8/7oho40OoXAkRemjsf65QZHgwq1AFVXTHv8O3oUc6VNIR2qiyUXoC34VamTFtwZWv+iK7Lkc0ZmovEYtNLpcf2xvRYpVbFfNfcco1O1tA3dYwyDCgsRg3OtM/Ah3V+AbQNzdvPtJRUslq6LF0Ls/qrB/+PuW/tzupI1vs+v0JonGVpxoiDsZ1ZnMkhAmTQmIsjiTOZYA8IJIxi0Et0MdZ4cX57nqduXdW7tyTsSdb5Aq/27t3X6urqujxlUGDy4bJI/1DDdwjk7nBvclwGIspoia09YUapUSDfMh5JmzbnbhsSS5q7XfvUgkKlvCD95jbo/d2NKoXbYZUMCW94nHNfpDIArxWw8kmZbMF4ZWri9F0XHCufXMLO6CZJrREzK+OWv0qmgEyCaRM/1VwY7jE9zGEoLQiuQHT2QuvdfakW1ruSr/DX1BR2wIqYMLUz6giANRUZ7saWR8/a1jZxB3cqhtrLSuzta0uFxGV183gjvzVzSrwotDKDgJv3JFZEfm0t3h+b+aUovt1AYy56bWs3KGHf437qKaKz0bylzvGnWkbJ4qb9H+lVqCI5PRTZw8Sr4hLvHvKxCC1hcpszzZyc5tAP8hKEKqOtA/H8wLY0TMBkl7+S+SRWMRzoq5+pr8R50Iq+ljk+Rqsxv+OBb5SzNBawwgxbQ1fg7qE/gjHqKYd1wdmCHW9Od566mDB/IiLoD1/RWD4BETTf3ksO6MpoRE6MdCvWt8olaSuztCjvIwFynCCJGpOLb7Gj8HZlbxwxOvw4HQ5KvKApSB3AeZyyzILSELLsw2pJz3fJkNP6hWxhzOfo0O3Zc//9/gtJ50hrtlantmb5IJkhrBxMFCFydY78EzCFQUetlot6PASzSaQ9l9aWrJEFpkg1mO0MIusLW4BldbJzrqQFU7kW+Tqf3OY7rvHsFPkrDNf3NbWAxaH4Gvifybek+E2MQAl8eJ1Zma4YUzLp2utdIlhEpC2EIlpJsCf7yQDg8OEXZUZZicYsK3uv4pB4U8WTIBP7mOZrAxAMeHNsdStfTlmTjHi8upC0s9jZh65ggLNltySX5nJ7fIqxpebsBwZiX+C2haHnj0TiFWie9J1pfE3a6La4Uo2LgWPD+WAxwgEuud3tQmRi3v0RhiTyHPDe2eBeRafqXyTRVsHzMBdi4o6VnR6DuUuKAAw2qvhx5wLMtXNKf4WTXu8BqK9P3+n/Rn3JaVDJjyQx4Zvdws8ml3Gjg5YeidXDvGBeKgkk6tvQuzXEiqhMNjfbTTUj9dCXQdqSXy/ekDGa9VOThnmeMGxb+jIkr4S+X3Bf1INPUmfjAi7Ewa/WrDeZc+BGu9il3gHUG2mcs+ILWm2rz1xe4m9uCslnRoxKU4OBmdTTrI6kjCF4gG/GNEkt19UE0rrbwemjJ4e7P+Epb5RyzbxiZQTwRvP+pr9pAhB5mISHsUifqpd3CAgZtSpF4avYQZ+BXgDx1bUXY4+3XkBOROnfhbJGB6tE5awo3d8lFjVTcxwtwbfah3nOtuBi+vAArtmC8N/td6t2KI/Zuyxx21Gub8zrNkKdJy9heTFukKK4Prb7ETd2r/cblqdJ+Je/rcXFOw8iDtkxiQGQL3Z9+/KnYBV5pHovWk74UOP8Y2epS5PQWIZNSn06uQmOF+EqCvelUy9AT80oCo24pZt2UVap8YOJlyhhG1sKScy1l8AfeC2wG7PXsP8HF7CPvj3k7PepiyG7mzmnvXxAVPXieyziZv7GumCReNK0/cZtWkqPHNXLcNMOJcosvUzg4qUGMCyb/AH93Af72W5a1+kw4vy2vIP/PpYWdj76jiwjBfBEDhTAHNIGsmbTHAjroQ3atKQdU9J7HVp7gYRKtByDw5cSH9pNK16x19oDO7NjZofVCiA4HfQigzHT3YraHmRHl+lWAc6TVLFNdVcrsuT6/YBzFBl24QwhGZSRdBYuXWg0EiBJI75u1gLlVlNAj3EN3yxaYoutjW8fb1kK0+tfupLx4fr/fPbg8b17G3fxmPm6BeECn0WSi9jsGjVm+ahh9WDYjSU4Mdbw35a+3trYvv/s4cbDx1t/ayjHB8drljmb/+mtSp5KLWoyelOe4+ASBzTEuT579u2TrY1nzxC4GkFEZo9nHCw9EqAIegerCe5yjrkj6hrJjQV/VlkmSrtuQaFP0GtYppFwcv/VK54MGhVrrYO7SlCraK8HPSDTsB5IeTq8EbBMglvs0qi7hvE1zHCCjYNA/YO3LPeMwuKzl0dn704WN9YQj7S3eHv7DL5Lqys34I5+stiWWL6V5df7Pzu2oDSjyQAsBt0m3hpoKlgVftxYB51B9nG9qakZ8AvaNb2BWjSxZNFUJ2EFm4GpQyxRcgKYp/DiDUEg8EbAsk8P4QMiMw3z4L7N4K7klMM7NGCrD7oIQ5z51HFpdEwnuz9Ce47V8wmlvY0QuivifTLxzzkGAsC+KcalRD5M7wH7SLO9TV5tn2JRodvV++jkNeNYaAMTP+8UEeat4YBpfdblvnOEmGzrJXLDos8lH4onG20w31I0Z6Xx2UpzkN1fEMMlhI2RSrP0tcUsyTPdThKvswfBYVmf1pI1vK19JeKAqaqh7EgDs4dSNjovYWODGhB2Ur/GAy2DWaWBWX7DJwfTXCtL3/DX46N7UF/hljf5GP052X0Jx7aSLtJvCWHJtqtsZHoSAD76gUM+bk1Zaq4gtORi5HmsQAihM0zilFviTKPif5e8lM7L1mCuABoOgondN1/cJqXShpHvD9xQvJae6UXkQ85EOYE1T1e+xhkoPYXcFff+JoqwVzoCe9l0X/JqOi/qtIVZMQjyY8Qc7ZORtUMDkzAcvPmOmVuu1jzZQr4UkqRVF1Fpq6kk4q5hfXZ26O4NuuUHqWLEX9Xnd2nlk19KEZVAcLuFYm6VZ6mVDNT/drKIYptps+SQhk8UZeRdSej4PPr5XB3RxANOeIscOYeLFwtcX+nUdLz7vnLICQ/pcrq60C3ad6HlttIlMdIFZoAmVhrXhJrQlPdNVd+068QtCoiFiSqZb0OU4hbLLYhmuwVhz+q+J8SgtKOaPvxFP17NpuPpEM5XcWGdZQb1Fu+2i85qob1TZFidCQtsoTcxmFLOfIAbnTDQLL4oWAIl5f4UrZiZjD3UPUlOqdwMzba1izasxozINTrn25MCquW1KDU541bVSQv37DvfhASdfv+uLUPu6loLi9RqfbStYeX5GOMXgi1GVl+RmhExjZUUuEwIXYzDLicCd34VueRSFJ9NHHT9Cq23t5o1w/L2aHoMnacA3NROmpvHRPwLRx0kztC0xXjDo8oj7EMuMocbo5WcEGxwnOm8jFRUiorW83fMpnn06SQ1Lz75W0Po+ItnrcTDt1m0Jxa+qX9ZHl3B49xbqLgQEVXOudvM7+4BqDBmPm9tHILq/1awAlRpxsp4jcH5enAMbBwCWtuxnY5ga6VQWqGES7kWjFlgAyKXiA/7ffvM5yTL0L4VbPHahghD84/7+4JbDs0NEnjKeZka0Kera/TpMd/FlgGxhahpQlYZgBgxptN0c/ZmYdlcGT7T5pRGe/uD+CRKOnkTJQTBnOi8SCjBB3SSzXt6DAPRpNdybEOal8mRiRlwb2YqyjKJnUSTfN9BI6W385KhbqUqEPo5zUJMK86TWSIJJLPkLmmOWdAI0Up/O/HKosO1akU1C/MCx/j+4eL0h9drS5t6Z8QlETcaphyQIpoYCArsfHxf0DubdnNpIuOB+5wGxzV1sGw+XLAJvD0zwrQtFprMvU15OXpx16fnpV6p+AcuLlZnqQjaywWgUrlP2iFlbiDgzd6L7rhqDhCSX07E63rLNSuhPc0ipI1HpMh+fpJXGhhkYo4aaS+Fy4VspGk3c0T2gpf+rL07hWzl1TSMi3ahuSIzhaWRFWhGgfgmeiRqX5k40XhwQeHyS/R1eSqc1WxOuR82Xxf3ZGhASNmNLx4WPC36i0cz/UXpvu1h3d1qQA0l08R/98AHkyFxABzScxpnieSXG2xjemHxKaUyQ3AdM1/zKTyHSzSqZT95C5RPrJKYYx2hoxsMDRJDsmr6KMdVSfuKQz5nD3cyvSvQZ08yAeFqtB/aaC6Id1VOAQBrjbcrwsVZeHTkjY+nX38esbM8i+Z1T7GSnaCBoe0e6eWviZKjpZyZSduq06lq1gZrVyiX+8FfVb4KyB8eAERXOG9TU2WkVRkbACbNdeSH+remU20Ua3XCWpduCVcnisL07UC5FN319DZ+DCc1Ioq8Rc7/4xv0pGbSF7qt+XlTRtIAgnAt1oFIqquHdILSv3kQClTIw8EFbf7Y14gdQReBwqkeWR8hwR2LpbQsZ8qWcOFe7eymxUqKpXv6PYxPrrpgmO6vkAYxt7xXHBMllczlXJHvtPXHYAp0+6TnnkOWa9WMdFQtHQOcHh6jOiO8ZeOaXcS98zcTBSImSxcgB2kAWtqXBBmVyEpmKd+VNVetroHr6zVJb6sehoXV16yVu9jVWEbXrkO0wltEQJhE1MsbA4wu0b3QbUfKGs3B0iTIVo3BVo1lf4tWR8SWturPSYTpSlhPRsw7K6TS6aCqLgletlFoH+EPDhU4PCMG17VI/O/swx7cWkuHXNkUHh3pcpx0jK4mA1HNZTr/BoRtP70dRQWy37firX6ovJjkStZwlC5e1NJlUtJeEBPMuS8UBVqrMeJeyaEsA0IxQld6Nt74V3KUGtlJGnfMo3Yt7YzuNqr9CB41Uix5hXZ2Cg1BKyBoxrCtyqUlL6LytjbKaYcy1f/r0r8upatXMoBUdYGTrnrcZ01PN855s4gLxhOLxhMoH9UbXbZBZ4DoJs/1QFr5LBycTrDrFkrqeYGX7Yis6pJoZCc0t+jjjEzBVe2Mos+9VGvJR9UOaQadPt2+hFlpsv3e4CnR42bw7M7JL1qOK8rI8OASOj6+5gVobOvrY68Of0BaOKWhWrMY8hCLRkDOWjMfjqrL6QSuQjG/P6rxH28OXkxq5MNco0ApYOo8mNrqebx1d2Pr2TcbfxP9oSI6i9aUP64KXPPa/8atGPcDhWVmnLf8yC+pX5Rw2Z3HsOcCCeEOflitVpeFx955/GhnffORhNLC3XcfNaFG+f9q6x0TfMsfRG2wXwI6wJBgvDxg9j9iJy/jM2yhl0irZV14C6OchUsqdqA2L5v8C8hh+qcBpKq2zvLNWJ5E4qWZ6GDgaTS0/xX3EUmy2iWpaUJfqVIhri9TpU7mpB7tJp02ujE81xYATF57AouFlvpA7xVWoTV7FfpXrkL7uKIBavrHGlTj+uNk8QQ5Y47uYL5XVqXKS5Pmg42790BT/76xtQ1YW3oJaH++fYCFd6IwDb9Qj71ev/MNcnNM36/98A8nnvsbd77ZfvLQC2kwELAHm2uCNnL7bzsbdFv4nIiSLcHFIT0yjFmboiknJUKE1ow94jyc0lnzRYMsbV4xBN6iMqXD4P3FI/NudrMnYl8CBNY+6vFq/kmG07H0NM8OILJMfS4taoIN2bA8OXzsGSZMyrVrcz+X9BtmU7D2HBzC3Yuhn5JvrS0b2uydFsiEsHwH77ZxCK5aX5LHArfzV1/AaKcxU9qECcfa2tOgGlSvsyd5b7PvtQ+rpbegMqJh01eU+eqPpuXERNo+kLgnO626bUaPvVZwADOpsgnRS3BFLmUVC1/kdn1vPr1NK2Y8o/Q2uuLsN7817pGdjMvr5vUdMXzlPT8xFykmwQD5ldf6sPZSrBqJZZZ5g1+0LwE8nRWLcsA1R+FGpV6JO3s6OU1AAjDe5ZItQyAV3vnjONjsMb7tNp0z1VaBrUBfgT6eVuAsVSSeLsdc4jSYt1cHP+BuWiCrQcridxBvheABENUInhdDOHEC7CRqyCCaFvMnNZk3tm4wkWdlq2AkhQ0I9U1aLIyjBMkSAUkRwo73/wJWvKKNcplbq7eBoLO/ywRkBLwJT2DF1IHHewTQGaBJ5XBDTQ2dPMU0pwED9O/zPpd8z2qa48VW/epqi9A0CR7JrkZZg+TQz+N9y9s6hTwIN/Jlj99+uffjn46vauxxSvHvQb46GdIIRQ7P2wWV5BCATEfztZSWW4WK8mCZiKQnwElJDUlWH7E0WvKWe51q/KfrBORNZ3vXEi3ghhEwDkSVM99j/h5ipDsM91HYUK1O+8pNrBksWJ/195aHBva+F9SdaK+z+jW7sLeJ0kWfO/XMw7Klz4gZMsDD1GcQHbjpiWTow2qaFyVTc0At042GT7vwvcHxbdcZG8oImvlXBp15ZJl5icfNKgWYqPvCbwtqg/bcGgINRJiaoroHtriAw8MsXcIQfb7kz2m8WV4/XzsjQuEU5WR1ceoyGO8dBLtWp/KTwgQgxWlFZ4xGpf2RDMbm+0Ak46e4eIQQ451ut25rYyzLnB6GNHP7FL4AR9LoSquPHLyJRMoTme3NJJ0k/Sg7sXt6abrFSeBmW29wBsOmSdhM4P7L49suEZOH+Y151cRiQdfblBziSvWbilnsfzRd558yyJByVcYbtGyE1IxbaqnYCy3jiM9XTwmaKAclNdmZGP5A1O8ZYae/gXLjfCtc8aStHiQCugLqpwEHKzVi6SWtjFbsWXCV1sDmJMaezTTPNT4VV6+DvQ9X6MiFBwrYE13IOA4oqDP+LWL9D342nDi4r1vvxFtPbvrqVc28qzfNUd3RsVBFzhv3/Pf5gTlm0yHe5w4UExMpXE183jXrG0dzBPQSrGU766/9PZ9TN1ee/v3m939cvWnIGVpOoERzgnce6XlxrboUqSEjDsCXMgEZeeDoLS801/4ORNOVp9/t7V599f0vfwLAKf5eevrd+yvoyh9Wb67eYrd+jz/w/PcARcWPGOXqrdVbn1xLUWiaZon+IpL6gDvoHGpjuJpeXxT/ixdrbAT2V+BDpY9pMozgtYQdVVB6ieY/otQs68tM5JLToRj6DWwEa59QUeW1koafwfzLFqxN1BWMXFFS5XWqQknM82m0oytyBqINIXXb4B7rQ4LXl5OG+QNcdk+naPkK+dG0hrYVbi5tbd67n0AtcRC9Vg6uQ4t9pS8iOUeNouRA4DLJbFnIWybDqsH0kzjLtsw3lxS8ZSVnQoqAa4vKNEK4iRC42EYFB6ecAq8lUhcmUc14kZG3JocuaYulMm5w8EvBcO3ivcvX2vB5kC5Qer07C7S5jZ2dzUf3BNE0zm0cHm8O4HR2BsMN/4BiUTKDxnDYOCztwB+cBtDbZcNKkJj63CmGqkTDijdfRfLXGoyqcqjHCgkSDFyjq4CZwupN0hxGzluTbv/jdtNGitXeO/3UinMlrJiJZCHRGvmSua82RtxJ6yYj0Aq94nUXGBlcanyehuI7XRJUcL+DNQsvKF3HglfAkvddRFvhXztWc/9V/HAGjzvJsfJ3r9ckxdlLQH03vAYQv7YMo3VuNIreUbhm4vHmM6ci3d8+ExnDC5+P2eAx+IBNMtZuarJ5IM8ZmThEYcX01PnzycuOVVfQKmON44PVLu9OBTGQcE4Mx4cmZjeRHnAR8m3QAvJAPajfOlssVFohz0j/ijXlZqTOsn+ys7RuDx8kYAusQjTuD+VmvRr10zSX6zdAffvuolns900C4w9X746hnkfhYzbUX8z8VRy/sUNb9nOWHEVT/icmz/NosgMlBpahsd9gqc4nGyud8MSE4Z+ZYOKsgSNaI7L/85H+gCoHu+GyNN4+xdPzPJV8N9kHep21OYPy/mP2w+VsgY8eu5rj2d82dijdXreLGtO2qlg5DqTE70McYepKbWK7zJo4wvB0k+hwk9GLJT19yurbXyVckF4cmjkm4mYYHWZNyP99HKVEu1AJB2dwnPuI9XtOl15E3pq7yP7SHdfdtVhYnOMWZXkWbiHWGhxfEW+i8G+Wf8KcVNTnxFSC8jGdc8V7X2CDsTWlaW1ZHEXoqwIECDoMwcpdG4KcLOZ72I/01pmGvPvuwHjFN6eQPQ/hCHKcp7/lXRVDZTxO7k3FwWZ90u13iBEWGGzTUPI3PJJlJg38mgGUpzBtOvYivuU/ZdYpTO8VT+M3C6Sxqjym6ZidKwuyrJjzv1VbNq+/K0997LJNl2PdmDAmCME9tO0ZZ960maaimWiPo3VysBnNePUE60dOdUCUJVyqITCHcsCW7Q38qxtSZVdLKtcvfap7pBI3ylDvbNXvVn/kvcXpi5NjHdTgcOuHQ1vvsHOhOvOaSsWAIqsSqCvA/KSl/o5PWhgpdzW3hBgInWdNZreUb/uvNE54kV4jRqcFlL8LlzeqtF6ebPyfU7iSJglAJqsLfGkdKQ1YL7K/1NH+i1MchbxHj0TvgSL9ypVGUkm09tWzCiWiy9TaosIW/XG/qB5V1ciXaFCqhRa1DFPABr5/z2VbaGOLFFI/6y74yC0ckx32gekSJBDpxJMv4YHPibANCV4wgFnB7XLk8+J8ZvvU59J+dVBlHuFhb+viaOr6PogM/Mf2cefbc+VKjvK9HDuZuiPSZ6Jn+AJ1QKxOxiHyEBQfw115FKwVU/MPxOsRUl7OGa6uxKZL0DadLRE6i5Yz15QwlOwSoATjG5E5vmIz+caWPZH3jMuqmZlRzlJX1ZH3QSlpHElJjh8JM6qsaIaJqSO+11CqDWbpiiTXtkzWwCkT/qZwc6S+Zm//9tkD/uW+ZpQrGkZ1YSNWYWbBYM9V2FGiLBEiOCox1DiOLCOUtkfSAa7Fm7NKPPQU1jFphKPNsGAdRxiA1Zsc3FgFFDfQXpUYdMZmP2idziHGg0oca96sh1Zi9giy981o+RFnkv2Rl3woG12Oyw+Wp+A5UJpzQy3qXkjSNIQ+vcb4uQsNdp+5OTRzDpkRd5ZESTFKgv7DEAIlGoo0U/bXYJ6LiMJ+VRfOj+AbtldZRWzJsjtS3PpP+2Ord458c7twgDykgFEfqTgCUwJzIrmAmWsSG8mQLMwKEA4SgiYcDRXC6Zq48GvzHLxSFv9qktCIrmxlWcEfliyfpwS6yamBVtVLm+Ac4uMdPJRGfawi8iFheIQjt1Gq7E6j65pUqjX/d0n3Cn3ZKShWA19tGjg7Lxg5/Zo5RgRIBSutx5V8m8Ljhq62VmdmyN4M78KF8ybKSSGF3BWVUmrYqDtWx6k3kjzTBksC5zDQbnKxSt16d/oCNkmES9kKa4SmDrXPLEDh4Xj3FbIwWAlHfgjuG1H1UaIgqAV2Q9SkkA3++TzsbGeKjeo1Fr+qSswPwHQl9jBa9Bz/gXvGTEEqTrQDNDs6dwzL1/rWZFWq8aCZ+x0VLEwliunmTgT2Okl/EuHcnAZkZkzFAobZ9OpGQtXPucgs8EfNewh4VKB5XnXFtXVt6a8qvli0ud3g1ESOP87ozwwBT7emeGUomjsizhlpg7lShKvCVClPuu9KgJs4gkEfS2Z8ah1EzppxV8C/mlFfutShn+R73ZTsjQ98DDqE/jFEiDBi/AVS7gAs4vwtZD3x9bPR+J9TGIh+pw3ldiHffsf5xHaLr0vhPfPt0in5dLk5W+Hxsr2zvvNku/h5RixDx2LUKVK4KA04/VJddFL69XDAvBJRZDpo/l5sFH540tXmz1DqSpISHK6xpTsvOdaqjmfdi9CHTqVmzau1MtLbMQwEoWNwo9jcfpw9KaaID5Y0oXgrGR3QDs/towQg+1bfMN5JUxX+zo7xnjigzgNz/KDFCc5jzTh2zO9o0Zd5+3p98wH73gT36rJrhJXnVxwcJ87BMb2WEzjsPQymNFaIQDU0nfaBz4N6M+a+BOqkc7LJRrtQ8qaP7uQa4bfwCy4Q7LRMQb+JCs8pN8pGkCsfT/jwfTCRb0zIxdumC5hgTAVN/AGJ9z+ebGzvJN92ZGfLL8wNxz9L7u1e4sHmw03JWckBviCM282lr7788sZXXDr7DtaCwPm8uXRdzrndNweQRlH4hiTYkxzNN5e+5B/iEAAcYFi0bwKSj48kkydVAmA3m4eImcFEsiZ52SzpXoOClAqoHErduP4v//VzD6nZ3njw9bPtja1/37yzkTpfQEy/RL2Nz3++f+MziUyWnx6XcbJYPNg90rRoMmz1QeIviW3Ns7Omj7FHeW3/5Jc0u+rxiRxwLAFAT/7XVM1vDt6COERvMqoRGTPFjM8j9uAQd5lj5CBC1uSYd27dHIVhz4WEyb8nWdQ73FU5mZ4+WL+98QB8Qr7dWWC/hWdD/y6W2QrJ799xY4i3j9hBNN+ofZLaNDcuMAx79+E/1OXI3tJrqPr7PJb6Vsw2Rb+aLo/ytAlqirW8e0D8xyRP8vQrtYdIRlGhTUhH25pVPM2hYYumD8E3BZdNs+nTR8XcwVKOfT4dYPCK/wkoTv93UFJZD20N02QNeiJC/1izN/Wd4O6U8q2juRRFl/hDjPBvd3/eqp3AOg4jxBize008uY5fHwjcZnNN2T3eRq33iTowTlN8IAWCbvy09qVF6I4u12qzUdDwibOvlGO1o5JpaVlXI3DWoF+1Z5KCsnTHlx0YGXRDui1IljJU2Jh5GRB8HCYxN/2Z/FqTitffiYWgTEH6MhGz5zNlG0xR6Z93G9Lhtv112JJF84rzDVTg7wqsbKsFLIhl24NCN9QCB9ITbvDSXfD7kutPgyrVMhf+OTgBJbzYBWFlmJSP4VJKyPJ7sm+6PBizdkwPYOjhf2FHJArH7bOWd7+2exGeb3wmIMkpxl73tZXVP7yubttYGUcVblV2Y73c55ZGUqlM1p97aNZkKukQDhA/CG4PqMMSXKwpn06zEi5KMpGA/y7ArWKhNV+CC8BmrUYqJz/mC8y0juv22XZ47l4C1xZ7jWZ00qPAgsg91EIelq6v/YusqNsKHc/gkHfl/T1IDpdAzy1WYmb3UB62DUGJcpSn+EuFB+DZrZJzqLXzItAtpCa9tJuSTJnLa5qCLgPJ2NfDqCrygcQWslOpbYkp2GVkO4FamI2hWY2yI0cxU74kw0Dt1bIkqd4ZwcAUM5GwxE5luij5MMXJIgqwK2FMU3OWvaFvBlSvOwudkkSl5ChRqP0xxTOIPpWaEvWmbRQLl705tHuTJvSGkaaNzpScslabsBZ3KJxCPdkZoO7ioWnjXQFUKx7M4p8pzed7qfH+ctJgniZ0L64kUgVnSMrH9KR+QygkJJX0QpzqykRNN616BOXqPDCem/UJojZw3TdUMZj/FbVb9ixVzIID6gDfdM6yfSv1MUN42KAnqXcM0fc9XYp7cnBPnrJfhC8EwNdkIIo3kZyLWvK5SobNVQtX9KOd/UNw9Xip+0l9iPxZ2bSnAlSrPKr5lIZgYFi6cZQX8yU/jnwk7nllH6iIw2ZZiqmw8VOasd+T+UpEX+Yrm0oE2p03Edwk5EqOZeJdhVSCHNBYXWK7Iqc1GloDNpQekbKS0OxBr5nWnCYVvzDqKtOmrozz9tkdtDRZ7lZgcCkZTUAozAe5BAotyDwE3NvlyChDVFTOruhZo4QCmChKlBwYOd4Vb1hESh/cij0t0//X1/viHuOKG4KKqzoZf/P0o3lGN9Jr0cJSy2pzDlIhceMT76FPOJK3oz6zzmaJss1mtXFnkTXyhHFIV9QAVc/HOgBY18TbjLayvPPTkITAQEp+M1VT9h6w29/xELcEMyLEEnKIphnbV9A9YQV0XJacdDFiGcoZbaETX0kQy8E7zdZSJklZW2x6+XNKD5fgJ7fa1q27vWz2vPvUI42elUm8kfACzIJOqFi2uCNFFpLJE+MXqjzArMoFjVsPHXGgZTFCMZD8ayb52dKqdY+QmWcz1OAQQQaSLttNxTy02n3C+8OUGXNTWyZvBx8EFAPctKg5dpk7PVGkmroZrTkXqvXSiZ7ybt4Ab8oQuC6pHJOFW/u61OnqVlbE3RbLelxXgwUXJHyLkVzBnPKgsXHKBq3bvrVUyKeHgPPSJ5pAQ5mBPtHJsgUz7mSMSVQF3am4e/jjRQwyI0j5YWFzCN3eFINnwEBxS/wcV0FL5GDiR0pdaB208LQVYiiowPmi9+EG7tvK7uQhGCRHsoKvruqv3dVVnF55EZpAEfNHA/3BiyPEJdoRb1cDm70sQaXgr8AWxjbEjV/jzaxAYw1X8HoQHDVM5uYBXBL3E+YFaTcjVos7q7bHXJXkAhGVNjFdYPIfnx495JYHx9WqMU3yQ+x/zWcnpyHEix4IWLZkqg7s7qlzw+z14qLXljHk/PL75mHAeelcq+RDhjBLY7dS+JGRj6TXM14XI7cwLhkRIq5V+g0ldYspP0/WcgVIyOiNsjhZImvpEd12eGhuXPkS4l3j9X00HOQlSjdNfGuJ+zt3+JqdanB2dtehrGq0Vjwnsf6ZQhegue7iElRAFyurKFiw9+We0WZGA8CkRNwDADriSCvCE7WMRdzL96qBaAAk+cbnSbDa2Z8RDbMmb+i6TdSruOh1WRzyddu0j+GIni0eEumtD1x80DPbi/lTNbYkTImnNXhD3IThGKw9+GzJCTbnWdbeVxvMJEcVIyB4fddAiAQnYZ6ys/aZkvSzsdJmkvcMsxxFUbt15YaBTe7f1/slOwh1F2rV9eWfoFIYxQyIdlg/uXqwByHh4CQCBLc2Hq0/3IA5BjBad2mHuYFdGINGyCeYVmgYW0aIov4y1ndofqOYhcallQMM7/l9fq+Dw/B37isoNxXeUKoOpsuVWbilhrm0HpjVSw5bDd2WUJNksss9ug1Cjf7YWHSY8Yh3Dut5Cl/pSk1TeR8ze8rJX3fPRDakqKF5yMdXG0tSnl9q5/yRKUsuLAb1KDkqPZ3Hpa3fF1fbFZxWDDrcBKHzsXh80UMNrO3Vq9BAjKq1mSzta3LcGgh9rmbR04GwwQsSaCWFDE8ZSLOQOuviDPBEXZWMspdKbs3Y6ZRrb5JUSjwwpfmYjpoHSiINZUBOuX3EFVPJ6pGT505k/3Apl++ZZCEeJmxF3S1wM0tcT9kFXAaq2tsPIyjKKyxDTtcokplpw/PKKVPJKQ9HnKXPl6jW5RRvN82ZmAkJcXbKFiohN2ZaINRw7r+khp51i+jzEs4kqD/nilRgzox6oS1NeNOw5YTOLAzpyixHck/gkkE2bqGiIqLYjWoEcgJhUc/vLI5wPJ0sfeoAHJ+uefKmRLNKkKDY0IrHOHp6VDt/NlnMcO4IJ9UPaGzTX/SDI3u1seCDzeMdkt+EkuyUy6ssjWhF07wNthc6qVLsnknnECvdZEw/GFhJXhtNa+pglx7IjAuK0EHpa5y7sX9E3W2fPtw94xAFiV1GGT0bfVl6lSEOnMApJ9VdUim8bvPFkROLws8GvbZFFqJPmzuvSk6lPV0cW4t82gulX+pcTwhcVKRRU2/HAoZEyFj89Wk6Pj7FbO3TRzES/UUGStA7E2lN946pDwVWsmmwJXUzhIg7rxeM2/MwOJ8w4YfUt/JMEnWZKQMkBscTThzjEFtnM7zVBZkPBBB9qdv9lvcshdNO5J3j2/twyJL5f4wewLk/NUYeIXMEerbpH1XlVNTVBYV0S07UJbP+rBP6KJ0MQcssIXUnBn/cLol70ZhWCo80/a1olrVa8PWzdUJUJU7VfPumfFKTt2JF938WR9jdN9RJoEsW60T3WVlogxvPVvgJS1AvDtQ3Rz4Wc9pZ61U7LP5AS58KvhbR1s06DsaMOodTelnukTahK1yHHNAD35N+HGwzNLDtm3O1sIPtNDsfwO4X73562ah0qKMWb3D9yTspAhewrX3rYbj0H9Z4qnaAqUcN9vta2tGq444RQ4mhF31YYmRY9JPBdRpKjwv5r1oopbrhgTtDQ5/8Uj1FvApk8zP9+wFSebWdY9oSs2PTQQGTdCwkLR7Vl29ZScnJiMQsETu5sUxTPg8qkrn6xyajE1HrRr0iPT19B4+H/d23sxqaS9GeKYF6hX6vv251XKQxTyzP9dF0uDs7T9fPMFctS/vcEIjFAJB0dnFknnca5g0oC6Vu644O9tH3TZVpovwoNbcP2ZubYaZ++1RrZD5qkjF39uacptaL3+q8tQa9zO22/rUKOOQ85TPaiVazQz4D4+/ZzubDjcdPLGH0V/tfGCjzY7xCfufbcJmlwkKfbjza2doktiuAXdftdconXV+zdrra2ktoiR482H725NHO5oNnjx9ttM9RebsLeR9B48JeLKIlE8Tu3lvEJFHJJT+Yk6IUTYqxkOokiw0RLXhP1yuxUJJwDVeKSX1Ivs1aQcZAbXqAuTZ2sOw39Mt+R+vMMq/VqUMtNyNdfhZHzEg2vcJJTQxNKUoRq1/UcJvQGxtErHl8LV3/anXpv1ghQw1J9/k9RnC8MYyiwHPUCwkzEL+A6aiIzL7VsqEFBkXrMpMr62wjP8dg2WkcbrpGAi5Cx97mRzowNER0/WU4QJ1lUc2lqiy/wEPokXtyBl+RhrxmjhEbt91urRG92HI80LVR6F8+QKgBjjx5xC3H/3m2E2iZP5O9TcnuzO66aQLZmovMycSUNF+KVKrkxcB9X6KVTHa0MGaEOv0ITU+/IMG14gXLzSkqo6iyKLC/k6WUgWepTw4eM6JzbjqnvOV7cEKPKiXgQDC+tDHsvLvaz5nGaFKxllBWLKqynSft8MZZUWB9IXuXNIM1++HN4gVOaD0c3OkxP9OVl9NDV15+siWsZ8DqmQd/31jAmY0bEhCi8iIi6pCmJx62ep1Ku7FEiJu1lT+2pvKjgemYQJ287Vi/4FKdXn6AuCWvqeTguD2SNePM+knUOhvSVjcb5/rZu7K9eWD7jGjcgVcuVnSpUI04/DRcvfgD303gAWcOg9G5IVeJdflLXP0SLiboVEUNDnCaz4m2juEpdnWJOJ3KJq2S5lFgTDkb2AZeu6LOiW+xG4LLZfhwwF/uKoalr4DlpuB77ifc6B7SAK+I9f7wRK7bnphf+xOAiF7pLcw+3fSxyfP5j0TgfPxyH6lfnOtfG8oCYvS+TmGEEIvq7Wt72pJqhEnN9nfwghGTUdZCMm18hWEGi/caGiORM8sEuUAekexpfnxjXSjchYhuO2jcjBZRTrrMCoqS1WVziv4/CG6pJwRJc580l9gd1OLiuiBxNue2J2cAKcUbAWD3DaRNfAcMxJY5FH04QjphL5OKtD6lZvEH4ru8tI4cKpKXCNiaHAdS8fPXJyfvbl679skv8O04+ZZODtB8gFiONu1q9xKJpg6RuufoJxKKDxp71vOhEFQGdHRj1a/x1i/V1ra++WYlPZweEoYA1ODW2oyV6FYDNeMGOw+BRa796se5SnhEDbd5RJWXyTXmT2JlK1CkvG+C8oyYDIK9qp5GJcYDj2EspWfDRLva8EhbeM20yE2zZbvcjot083EQlkdpgVg8B68O1Fla+Z/BYUuABjaCBhZhLwxq93tmsQe2E7j53NpFj3X6ZZu1ag9HjkfP8QpHxaB7oi3MJwr1g/XWp2k+Zuek7j2PBbrA/JSU7uqlCXWTDE9b7DwveSvrL6B9f+S9HWjFloAtqX0Syw95kBCxxg0phi7eJbg9uhxobfqyeaL65U+/qZpi+owwc7pSWWVH58ydI8/8LOBA2Zk+TYdbzvQKMxeuMXNDDo14uXSX62lTmuPYCSrTuDi7ARUOpJH/nZNPB5QcGOF5VhQJFr47sxDK+C8LguORXkQLMR5lNhfALcuAExq6wrf2EgqiOw+NZmw0bPLV4pIr3TjHeM27XSumg1eL7lZZDAohYTdX/Fa8wb5P1qBidHKnNt8wPyV0aH2lFg3vG1mKDOTpqd+kSNPpcbEtVr9q43/AlJ6zYOC41fT5IfjPEL4WKC1B3d81I3MALY66fNm0jQE+1Wm6bo/Od7qk+dj/GWCU5xjXE4q+7QtLRG/eWPYuEPc5/bGBjCPYkAwG0Nqlug8gQhIyVHid19wTu+ntYhqm74d7pFigD016UpcdI9o3bxbvieLUXkw8BNSdoPW5HvpTKtAJoLcVkwdxihse9uTw7A3H9VxB15Qc8iT5ijS+yJjfC6chOUlK5HBgtl+5IutWqoPblRQozsqaII4f4z6I1N6YkRceY5vt6OFSxXAVSehn1TI9Y5Jb034bgs74ySc7t/VXewbVDARzQjRFZI9dYYCbQgtHU/Ob2CG88AOxGdhxXky9AQUHx3UAwgYYaTNVDnd4niQNFvEnGi6alDTeQKGYp6LJ9iuITiXmCJMFwZed/wCAWWKdFM/hEhAjVJXOTiEAQ+WnFiloVb812lc8uIYFoeuZoAjv7h+eKeFghRL6DZALflrAEJ0eWXBNj/8voWn6F42fSr+jfABJB2A4E7ETL+zmOosO+2lbIz2yHkx7CsTvc/pDWcqOoJb7z9GPGv9rkAl0i+f1G0kqMlS0BbRkB3qhml6U8lv7QP7N2S0i7YHA6Kn8lbKI3MK92FyqzUc4y3tJNSgAseaZK9E1qgRT7spTJK1Gol1zD9bTRfQJFIYsxi6nhmmntOhTTS+j4ZA8ceH37Kd3NnDgb9WOWP/EXGHluHFkW5Tdg5xczL0tZGCbqIGQaC24ssCvVbNrH9CHvEgx2GudA6dtFjvptEueC8bmRP6kuPUgacY6oUs8T3n/ydozvVuF1qkI0E2kbF9MFHDBz4vUV7pxSRFvJBvOCXiRnZczn85oabCqDEFweqlMt+t4PfG10ptVf5PgPnoJe+kBl1YdYfwvYO3EVJA8Ut0lrKbIliTwX3E5KyJlOwqKNpTnwVTh2Yp8cB+u807Qkn+pg5u97GEmOCds1pSxtRO97cDlmjiMzhXa6yHFfTRzoGfCPe8ss27o1GIVbbl8hzeev7wFFelP5oIgFfOUhrEcD8HlpQaVSf2D9T1b4yiNOzX+0yZ0s3f5y7iDAHgNaeSE3P0czQfmnLMAzRNIMTAa9n9+B9ePY8BcFT2DSz8ObAAU4vydeteRu+WYrVwkA+E9rd/CC164kSAOg2GdLQMppnbM0Xl13lsyS3b2TLmm3o/kieVOiqFEyp5LkiGdPyYQVZwBqO4SB8nZVuTtUDK6gBgHPL9j8TKuwswm1JjWv0wJKSqoJfwp5DE6KNnm5TIqT5pZXBUTK0HIqaDXFUWbBjZrTuPTX7RDdt7bY82De0jBbkPXqKEvd7ngVBt8lYi5DANyYzwSiN7ZuP/4AdKXSiYhtLycpkhEJuyVoknWhwDfE7Ww/kVlrhWGe+Jbha5Gwm18CtcX/UvVtPpbWYX+tuRFT47eLLt2NXWLF9GV7767tfrdLytP16/+r92r/2BisJvfvf/j6q3vPlz7Qb9Y/+v2MzMO2Pbik/U7dza2JUjk2eZdbIrCkqV1loK33NbGTirMkt2gW+mNR3e/fbz5aOfZk60Hz7ZvsKzPRSu0tXEPmF98p6Nub+5ufL3+5MHOTIntG1H/tGK8nH7l2Fvw8mJ4F29JAqQjBuJkkcIhopZlMdFMeyIZOVMJHf8y2c0yS2zvbP3tGbPsrt+Df+ENmzRMVhit0Yx2pQmf0ZuckIt63XvrUg8X5t4GMryv7xD2uSa7y2mrjGxVpatds9MZrDYJu/D8qPz29Biys4jSYHOJSOR4MNkiZTu5riFjGN/tJ0jMKIugtPoBxprM/Kg6FPVAah32uNybdsHXUR+CoV03WFR9kj6WqcLjz5YMqJBgIJM0ljJyBEFrFluIfTI+S0Si72wp5nJdSr/7XJcVAg6unzrdxbzAAzjYB1p/+Ro3rpW0U1OCL9x3cCLsIvxcLzxX7C/HhP1sKRyQ9ROxhmlZvX380V5IQmh0buXa328SIe+Ta2D1EutV/CwJohDdtsi7mmcruu4Vpp7D/1qCR6PX0Ts2mQQwcn0fSk2GrmZNzfEWbfJr8O7uANTOqVkaQ8YJkB80UYRbCdfRb9vaNGNJc9CxJTZMlLxRTOJWrWNbUsaD1+U2gosiE3fkhEwmhwmOogUDafwUgWUPco7Yh054R/oBtbwHpD4OWB4MDj2Hd2Qy/hbiCo2BxyKu8NfyhzAMcveXJu2QKMYxe3Yf5SWW0kylPP7tVZd+1O4mARSXzD8LmIdho1cLI77ewoO7i7cAoNWc5EqC360p+aV9uZLy57YbrbWkckW69ezvvnytrlxsEJ/wAeI8PvmFPz6sQfuEFx+e80Mp64QgG27/mGPlRL8j+P0Rk3H5/NqTnNZy+Q/IQy1BxLBJRibHKGgUSwpkCcN9k5c5BVyczgztaYmEirekmznMy6GhNcmtLQbNH3ptZ1u9KyM7wbXxyuDcmRfY2g4bid8ffAFP9W6nHXAKzcFbTNSjN2dJ2cNDDg0gR2NxelnxT7XHTunSud49xudSlVxawpqLdUkL162aMcMoKbsomvdCqn3qzFk6WtMz6sy4R0ahXQ3bQb+Q0JW/q/WdT+UqOuu8qWdKNUkfNLxRYQ8Wta1FNb0WMJoLeQhzEnBI94WWEuEjqyxxlDuhueuxRAoNyIaM6deLoxcHyDFF5kurxRaSzj/kZYrH6qjLwYVriJylB73TfArcs0NfMaZlgCM4k/MNUqS3Kf4Y1B9ENcl99DwvDnqT5gWIjKg6pPjTUqOq26jka+rbh1WgqZz0qYogNsLS+XLhXRbwIum5xW9rnNUajpG3QOXqTa8XuqUoh7PNbh6ozbu96sX0c8N+TEejnYv5MiHu4YV7ie4xaZWwgTxsO/sytzugykwX+RFMlWYut0dC2JDN7DkdHMOzpjm5JCrQe5RyAa66f+rQqtjF2UNzanJWJI2sfKkqNeMeOWO2ChGhnkjrNr09K4F1q2nF+jXWxOYaVefeRPq5DlJ+c6CWoteujQA+V8lEiynLFkHBrOF6B1KLvkVhNE+gtvSR4z789AKmwbvlk1d1qjBThmqw2eYHdrrsjBD2H7h3xWr0yY4Hgrn0o7MpDMQ5FaDtdufvLauCPZ0Th8XNMiQKyVVlfM36UNTQF3clSfu1I3PXiSZXTnQKdWRajTpHZw87+ei+uqAXxXpcdGWn+K6tuvcisEC7RziYQVm5aGmdE+oWj70ksQB+VvmRpf6q0+l1UrOVvopdFp9XfVd73LmIW2djisa7LVGZOes/nezd+TachmSCrKXvcSnVTndgJowvO4HN8ULPko9wJ2mHcgcJ1E5Z42P5K4fJ14QHMyKKHWaDWAoHJtE5aRnk2+GWcIWKBWC07LI95ib29ikDE2Tnr0jOLp1jY0bQjIGhfPUFpNKThWcsKE4SQeZCp3O0Pnf7V/1k5kSX2FOqxgwLT/uCxzD15DptLjkoArAfet0VLC2HD+VD6HsFE22ihQfJWgPRPfXh/03OagNKS5ruOXpr6f7Fq0b7MTnvxLmm3xrW5w7yzeFIxFd5pjr1IcWWkfG0WIULNOJWW7Yy1xA9tar+5gXU+JQRFfbMUpXU3DbNOoK5SmrxZmpY+rN6PAMxM5ti3WJh/S+UwyVJrbjhCNwBISfLCH7+ycwDOiWwT3Qe29ZpgWjPrSQYau4Bkdcc12L5NNkdhoZ6pzTuGNpE5vYbp0vxULoNYKvjGBzZnd0S2p1z75iuF07rs3dK1vZ5CvTx7AVCBZ5bUJ8KT8l5OhoAVQ0wkvRsl+HBH8N/s+b1R1GFQWkSPdCwbtxr44lamHxKnq4/evQYiFHQMtsQYBrTH4DwSi9tjvC2pRvkqT9No7Z7CE8Cwy7pzgYgWDgOVzoBroBdsAYDsDK+L8lStSdCxTo6PPV8gCbvf4YjIcQnrTT7sen5d0mx0vl6k+CS1HUFUm8zJUzsCMLbdHjejU4oNdizuUNPUdXa8RYnnoun4YWXJjhZTJ0o02vdnzNrjOkM1CIAgiKS/WQf+eokWyF1o5qdijBGhpgKQ9/rAyDAeu67N/uvYKOX5hTXKDeERBPvmJDDRS1urdiWsXEGfYZQNamsEV82iXJtV9UbrTPA7h1wWi1KObwbmBsrEkBlUV5qM8NjLH3I+/pCQp6+FzO05CXSwKcMlkOLuqT89calgzxunLhDsdNs9uoN2j7xien2lD5W6aUVzit9zi6E/aHmrS8gvHrcNg8uh5Cy/qmq0ik7RiClWiqAISqFZee1m4AmfUDiEIvxtzTdZlqDEpw10jPDMXwVJB+OLIJhIbbuSM3UAzJ82mQWYKkI5C+dHrQ2jRLVpJCdu5pb6t8fwflJvEJKby1/BXQSE36qg8nWej9PJedTYdhFrUbL9DQDlOf9s+XPW5wInrJ5NN+T2+blOJxRT4rYc/UETohwksg6Snl0b2EKu2IHCl2BfLyj3wr/ko9aKphIBqMu7PKW68f/7YTRZeIRjShTv/lqnSpQaJVi0ak3J2M1UrTr50WAW8kcZ1EMOgHJ+uamJXLzyVjNHhSDbQNKWvmSvNHxCecnxahkOh+Kw0g3UZ0QW3/tsYtd1mTyIo+04MuwdEK5Il0PsEgJctAJVdMIYYm5J5risE1ctpUlX0T3QzS3SNDqJCtkigmBstTiPPgzB2HQkNSDNWbD9WCgA1jPpykmxcg5Ax9q7FQbZ64tOyoO8AH6qNOGFCAPlSZoAzHaaXSh8J8hcjQyaTOvKyt+45PFbbSl2wu9lDgLM8GoT8+4d3cl7UzrHx16hLKSO487L5FJgBzNFVnTDw9IU7ClGCQmpPO73lUybdmOU2WzxvFLuIPNu3ZVysty+gQtrwFqnr/oCUVEv4jbY79PJBGB8pMmPo8pJp3mhINfl5NBnMQEoFbxk4b7u0SeQkQUe1vQm2R9hjzBKuMA9YLzebGtRHIrkym3jF6JICcX1cSP0jKZmtmuphD9dx5/s/FI/D6YzlDqw4Tp2RFeTPAA5oNQyYs6XjEU+7G0G3x4XYhh1V7bI1kK8LSvNx9tbt/PuLnSEFX68xHhwneppoMINgIQGbGVbPGJRWnhsBECniladCRpfkjQooiqkviPyMc9QWyOrSxxIsnsjHuZoDsVQN5XRP1BhzOaiZ4L7oSKkaSc82bA0j+ap353bImcyt4V4ACtfibqRCfB95NtasxK3tvmZZf2eYHslAaDCKrnOWyFIILKu8wZUXeGyjVgWb4zZnebe6G3QaiqIaUDlQuR3aNIjezZmgzFAOShbuIUhR2Fg5Q7HJhVHriz05E/qFQ66w+aHHh7aXM0qhmnUB2ZuYV2A9b7Tb7DWOnzAmjMHXSwEAxX56vOO1RGKefKyEW5iF3eq+R2JYRvfsdpx6sMPrSwk5sdopJrEDL2Fm/dlUbtqs8OAabw7OXR2buTxReSy0qA5FaW+fymPqf1r3lASSX393/GxiTvW7wT75s9gKjRQ46BCadHcCyoLl2EYRg0aP7G99/uvlyFpeb17udffoXps3pXdfz7K90SegOruLkBLg0qi9f7P0OyCMAH7cx57gYMgk/RMz4nuHGpw24naLSikMlegT+olPf83jdwo4kJkS8+/+K8r0h21XHRw91LtHjEZtTgGv3WD1D90iL6JseqxrMT3DUtHmydMNmd3ItqazS2HD3NkiTAWyn5IIBSYZ4MTWJXMrHg8iYcD2jPND8H/lk17bQxqSrlL4sXKRI33WSmr/85gcVu+xmoVFO4cPb8zKs3iBrWE0s20zRQKzlipqOad/VH+++F8kaqX7CytmhN7MoUpszFKXiWfLmmWVluBoEu8VlCmhNIhqQ/FldyIectIhHivM/vXILRamlGt9SOcJJIbhqW5rcNOzBDIIBSQe2UZFSd28B61i33Fbac532SvN/QzMMuDXLdsjv/xD477Qr1T3Id6FrTy2J01BLAD77HfUIGXf1dB/um4m8eI5JREqa6wPD8U5pe9j4VVEaxb+MZb/FL/iJNlu+08fL12dgCfNOxnrXCtaVNw64l06B+EsOjYeMz5hGX/rlnInFtACR5tHsAXdGnja6ASeoJFke406x3ADqdIC4VPELOns29zeOvj/b365prP6YIg5vCUuoCd/SaPh74XI140W+w9k3XsyjBFOcpeKKrd9pSL787hUJaZpCzRmUc4X9mcBAgX448ncLha+BSFoztstN9OT5BxNbeeDro26WYR+UBaZON2UHfBAyRpuib50YC/z3yIKIQO+nzRVpZu2QzYnvSEJ2PqfL3v+mCLIpaVbSamxkURssaRef7g8EOsf2yFhDtrUtOCrUUAOiaqLkQ799D/Lm5NKCf+U1bVbgXbqzxTroMIf1/PKoxuyrBIR9wO3dNrKpO7CWAWtWV1YW4JQRMGgkVoi4+35NwEOBp/jEuRvaTbTjS/Ryd0QCZCIHJHQVHvHJUCb3Gz1axIPtvTdadwMgWCiq7WINESQF6qLQ+yly2XJrTHho8eN9BQLjC8tW6SFKEYOpE3/rCDgLKGdYC3jcPQDSTIyd1rxg9EyhKl1ZX0FBtPZ9Ki6qEkJ+qY46nMvcRh67j1fTmBagkMHo7BpgQMANChUe+9PA9J575o+J7urEMsGT8vQO/R3y7dCxXLujst880t5bUPYVbyQvYdyc4YjeHkg2hVH55ahxRoho2JYeeQqX70qO7WPNl5S5gVEYZ9PRlML96miKbWJ816Vx29Bv8wCwJQXVb+whJ8qKj4dJzhdyD1oaISvSs3Gscf1MSNCtcPACtoWy1XJJMigUlghRnOPal5bWR9e5jbjkuYLgLx0WXHT0O/KsWPhpGeDu0L3cBugCoojWUJUZrompzQrywINeLJPoLaeKfc9QduHeRJtttW33Ooam+7L2aQqyyIrbjSxshcQkq/OjAmyWJks8vE4B9C+93hgWxXx7MhuVPB7vAinDxs/ZtDHRCG4/CkETT9rmnDRT2HVwe62y9aBe/2jq7Jo4ohjzo+uYWipfAtuoFyxPv6trYvalRak0/2VSb5jw6d5S0hL7pEyxY779mca7/ll90QfW6wzvT3d7i9IWn3yMZnT9/fw4KQNGYq/F62xFbBcQi8F8U4FBux5LsQMJqq8VRLUBNExZ5nzXKxz9LtiBrfgTLrcQrr+Hzg73Gk3cZB8G6OlZsSCoFKDCUy1vRydWoz57zMR6UuftS3bTnik6ItWUXS/Ddo8U28kjDsd2HFpePuSo7w1iHs6J/pvWbXrvOC7T5TdfnS0n4IHSJ3wujeo811HmSZgCjIQvL5xL8ae23eSylMypsO+eN3xsf4hFJ10udbsPIVhpV3jaDcg8/2sOfx5F1OQALHWAFsFCbUbtiY3ayP2+zVXjkDNHVNZGkfJ/NWYenhGuxgwYTweOkg1vrwUKkDPd/gJ/T32GCMZmVdOdDxCYNm02wbYo0wXNor2K/79OEXDir6kzgs1o9CHz2qiRxWZXJP0Wg2D0+PmW+ZZLvhGItEKVX9BZP028gSlAuHPsVW/WzHvwl0ZRWBQhw69PHuZvLIVkkMjrPFAidGcipIiB2slqkXV6BrMnLmHo1tU9MbaeiU8oJzHSxkqYkIDHt+5IBzGTGJ2wh1alSUXe2d0e4ZZ31oIVu8xdkHk/ovLJcHkuEokxhxfGxuJ45BCDzcHCZslUej1Axul6GZw01MdUaqePR09f39/9l79u64jqyNN/7VyDKawn5gsquql61XF2lhRC2aUugATSeWrIbI0gQbSBpLiXTbv33+b59idg7TpzMRHbPzMO8SOQ5ceIeO/b1226lU0RumOduwY5c4DRdf0ZPvWKfO73+2rCw1Y9bl0j/1lXRv6vXphx6tLkH4x8W6vxyFBebTgKHuiieP2Z76+v9ta+32V4PopQrtgI8HfjUbO5uewyN54p5tg/Ykmdwdthce+5IMXoxENFGcihW1awEB0IQhwOjoeLIk1PMH2PaDE2Jj6a4weG1u7W+wV8n9OiDC5z49AnPMblELzztcx2Tuv6R4iCgm5k0to85lcVzXv1CEFIb03g3tUlj8cioy5ycGb2CNAhY/gSPqYpQPScC7/LanOyURiaPu5isXL+/gZUHoZT8s6Ds2saXjnRTMqhHIP91O2q/RPWh/GKluqSFQTywsfkzGs1arWeeW6Fc5g09iux9n0ynJky8uoR+rGIKl7gUcbfspZLoisZ98URS+bt/uAHomrP4v24/JWjOp3jPUJGUCEpqUfNzdXkMUkB2Fxpg01AyrWMLrmgxzEDdVk23F1HkG3zf0AOQ5FprSH0VsRuEVrvGMBQfr7UM154F7UFUCk9BTci4Wse91Cfepj0oemArr/7jtq/7vrpR0LB7MQqPPtlaY+SSicctnT9X6T0MKtoF7QrX2LOxHADNKdLAbtWRDHYVwqS7y2t252BnaGa2gJdUNzzcK5XHwDFspdlyHHzeFfOoDLQcfwP4d//hAR0ATXqGKvqpZeX019gsW9EPbaouSp2YWnt/E3i4VnYeMUDPmGpugNcjO7tNw+Cun9FAIqFFjXol8aqzbo4P8k4NKeUqNRuEi8S+81T3Ukg0mO3aMcmGSkwUKWmdFXfL7jF3dk50ILqWMbtPTmM3IC24vI03IQhG7QQi0GojrYpA+ZmVQXRa6W/xRMfNwWbJBUSvFHxNolObKyPb53GR61g79voi0nBVGsvWacepGWPlATkqaSLDNGmcXIsYJgeHs2tiYcHAYPhju7rSPvZ9J4XAnINY99mvo1vJCSZZCiWV6A12XZSjinrbCbiXAVsz16boKC6sUtfdldNN6NC8qE8bBQU4ad2RRGwwwYZb6CJ34+jVzM05SmqFHANyf1ZIauTntMpuXGlT9W+VECIaFOg1KKLUqOOV+lstos1NAdOttp/HjSyMiqR9lkqkoqis1a6ZHNfTzAfRctBi7deYj1LoLwn11lSh+lN0LYvK3PqRCMlyyqkOTy3GKp6YpA9wf5CB1qAJHWrgbWP/KqRtkDGL1IUMe45zbZkHht8qzHXaa9/BaxxCyzNoGH77PZcMZB+wy6I2AboSAprP3UtteKHNSXOmYkxTOqJa63zjGVAgGzN7f4XzEKKOw6JCB+qYzqe2eikdy+HkRcGFIXLQ4QTKsSlODqfBIFMNSXQ3vX+09PHS5xOkWa18hRg/jwQqUEtSXe60r+2GbHK23vYHU2ySl4j6odpPyiet8B9tStJ+MrqpP2XUhUAjbU31uNoPNoU6vEIca+1/JZaVvDfntDG0S2W6ssEtH2RBK3LI4qr28bAAQhR10AbSqlCP/w5u29Eq1dHW1XUq3sphM4bVId56q2IrRLT7SZj71jY2UF7VLILS6xmmN8C0lh7TSAF6P+qRrnrvz0x3WDVewWn+Fk415Payjz6f0muCpXdePWdK/r29za2vBWV5GTtjcnh3eEZOEukSrwzA/AjfH0IvaCjI/glrf718fvDz0zvo3lgUfyt7I78M3Qp/Yjekxqwi1YUid48Mgqe5Zs76W22mw39bOYsDFROc4VUnWCat2OJFSkJ2TZxObqBR6v7HLe7QGtSP0eye/iduOfsgwESVQVNV6vnu/aHkw4ZRw3WZWi1fszo9QnWmRqr3eWwasMfjTViBJiB/egjNOW5mUVhjTUqaQUQq4ifV0UeTn59ZMQthlBeTq6vplb9IutjIRuhKP5PQeDYyHJJvBk210kZ4yGZdZeanySWp4+HNBgnVo5XSc18+AknKCEgB/J3Mgb0Ab398epKCvCqq/cLt6oRa3i79YfFJtkkqSH0zeClkz9RmQiYKTlLImAoW/MGDZiByOppnZJ5abXdDAUzw/8whTY0CPNvZfvly45nBRPNUL7tyzErCzMuC32083d3ca85/PbHDU7/3amcLFW9/9ZUpxNoause8jSw3W8I8LYAmmx3qADwhmV20TPs1J/FuTCobJfCSpEPinKvW0GoaiVrv5MqX/WzJcWmAEsvIE1GO2mCjdjGC0zG4W46J59/xU6NyYDQs1ckfGo5yULxl9BmAk3mw/CgKj/ix1JjSMj0NeEUXJWqWorGtKGU509nclBy+vqCnR5Q747LWfVGqf+QCdDroobGKr1scdEbzmMkShs4UEa+HjaCL2gVHsO5WvW7c7T6zvlV/3bTmWsKcEg/g6vrt6aXN6Lb/bpQdjep3/WxKGNqq5AkAscm/yc/r0A5RgiMBkwl9g2WObuLBVT+h8zJfRWGJgUuFUZte8/z42+w+Vc5WjWb3Sas6zfiJaieCSVexAhYdgbVXr3PfgclAXDi24TEuYzal260QeoGdLYu6Wp6qF1OdpPLCBcASLEYceHo00JMh3wXVa4S2O4DnYu96B6HXQhcZpeBJVGQnhXbe20j5HdnVNm+PA7LQ3QYTxX7AMCm9AbsOiqsTvlJpWy9INRncv7PrcT6DEcTpmuA/ZNzP3EKcd/Z9+5ia8lFHjpLrXznLshd84j3x0DgXYA4sNby5AyFRQCSaxcIkootYxCl6ySUrjISuGFYDntSIozqbwmefKY2VsKkPb2NV4c2XphYByzYDGmccV6q98fN6RUNLuo8jU1/NHmVUWSL1wj1TiBGpWqFZWUdRwoWmOGu0/s3aFnJ7ANXqG3Re+B2zNmMlbZMuA0Xg9PoteZ5C928vzlAbpRRUplSUEIbl6EvENF0gIzvj5AJ2EICin7yNhFLUPVrgNWv6IRlZrNeFvln1qi2QT73O7q1RHaOr+cB7WF0evVTPyw/Hx12fJTVjsnTnSRyY4Y/g5F66ZbUMgvAKLdUU5TT7O2/K+KdEYBkAtbBOe564fHWLlfTtYBTkW0g+ZtuoZrG4YxNHW+1N+CxJonzwA1V0nbvGuXuL1xjQLqnMhHJ6K6idLnZi/mkJG9aaprvnDkc8jjVV8yGEfNix3ThJkfFIhm0huAS4pCJatE/KDhM11tYVyhgZV6m8QD637NV4rzs81X9bxxsxarz7XDKG+15Lnw0JoKDbt0gqsKDIJdJB+hXhsaBEEAjJBsqLizDUehafTpEz4IDcZJm4f5++wdkY50VJ4rtbYp60pHB3vWWp6amdtU5WBbUClJQZ/WugwYX31LyaUU+Tw1IXmDx5Ul4kX8A6/ToHuMF8TMUtxXr0vpNQTdvn93N4+u4c/h/i6sVUQXaEHRkOWLCi4JyNS0F22xoSiahj0zZ2za4ou+ffzAG3qNnufUC50oVyuDTNMTM48Nx14G5EMl0w3Xx15Ar8CirQ4epsdOIDBvuKdj/pj+ZyrZ78Ark1ioG3wI7ono3/vyPyjjB/7tEtIVw2B3HfVS0/YFmqKxwRkbTqMun60wt0IhXJTAuPQDcIi0pFXDW4X8GPFO6aUhRQRR5KAKJ4hoPZFq3PxQlDFXduES+kZZYOTpDrxoIURzbb2KzVJPgwlki/IXj0WMwOBGOHYQ0XcTxdDngcRXudyCJhdW7QlLvWV6900ha6SqYPrAxdf+Uv02+NO4HKLRgiVKwCySacEtTiKlRloLQ5ZM5c16rcWeq4qwe6yoERhq0r0VsnOgJ9k8d+80bWxEwddYEXYp8suVfFolN/EknWECuWNA10tQ/5qCLFC2KfzmoX3bLRceQtU1QdwfWlkQQLawQJ1rRKZWeXxak8baxfsgSnZXviJBSyAdPjUiSwSQcIQj2zOKaEzMAniRvuUMJ73xr12BW7tbQZ5jlIYAIvFgP2iuJgcLO1cIc6EkhjzaQEiMOK/90LcmtgDr3weDSXlYiOMsUKKISJvqJXerkg3sf/xAwlDYqQIW8NB7Wrfsn7KPkDODB0bRygp51+5C4UI0VJpaO9QW48uB/SGV3mcwSaeoRonIO/RgGs7c30f52fyQv11TYyoth1/WKOVq0FyzqUZuezA1QeWbIp2Q3xKo7w00H1Vc22ZqPKM8dERBR8y9NgvOpVJ4ZfqymsvVbCB3O+r6YjrcQu3IE2rNrOdNXoZ2D6MWUj4yJ6+6VyTxadoDDlrsEWzFhGFtNV+6o+8L7gSqQaCmXI5st/WXLK2wdWbFWApvyzVXRY8wTqp9nDKuiiAypWZ5pjPaOmwk8gAY4e48DcrGhABMtIAfct+AEAagKyix9QAQOoT42YGnzA8i4MpNgqggZzvlogN5Ozyb3mwEmlS2WSraidkuJcYlpjTgHq8png3Ay9t5SX/RXkXCCtjJS2Xs8mPGa/Z6QmhLEcQgid82b5bknNvfhhV9PxFNCVucn1MS+0zXulJS0Q2C+eIzjTCHNRvksGy3T9BL8CARAhOFS+ZYSvoxpD1mWEWvIPDYEOx97wTkuhzPEj3SQhdH8EjLt1+f2TenHHkj+fM5g70tf22k2cXbUV7NIXrVLodFO624BFrDLKFpKVekzXT9D0QPZktU32FjAk7hxRErhojZ+y946q2iUxAiJfwDjNgbbsKV+cMq2FDzJ+Ebhs1y81c2fVSw1lnfkUBQYDYohUygoacrD08OOHZBuQRAo/1reRh30KDQ04G7x9i0B3MoqKRXIxAUdkZOmL1T8ZHfnx1SUEfXztiLaEFqFkdEE3bKwIuUchTuerS2vowcXR2QRileKyQmicSsUKfyJosEuNVkxQSVoHUudqR8jILNj+WzDgdlpMR/xie3ePp43eEQDWCSYBL7lt8NzznYvctYPQHEN/FfUimGHUgvTU0hBgnBKVSRxupMboM28n0MMiVKFmkpdo2ipuaAjofC2v4CvA7gjgBzaEC5GVmIp7ndTdAjLLRTu92mKggnoReSddZxjixD3tbYgcNz/Ais5alqDN3+nziYmRZonNUixh8oQILT5nKTtcGdYQlL+MUf3FT86mbyzxooARt8H8GbW5yd0MxztEkYq0UGGcQrSDWHWJyid/bB/v6AcWdaL5Ow1evQJPWJ0BS6Q8g484tj6uK9WvBYkUBiMq2hw3opOQyR1GWIPw8rXH2tmK9D5IKrTHdCEfiqDWZOBP/sJCkvt5wgQpswrvTahSQCwHwBGogTtfE7RcPxW0K/ZcPhFQQnegkQdC5HMwIX2CiDEO1x1NP6NBOVKJBhZVFYVvAcDCqVkAG6ekZyj6aE34XRPiPHhQC0lKclV420zxhzrucWtmYYrOu3GvhghZ+c7TySbssbV3Bzgtgn6Xs9kOp17jpRs8SqES7Qr0Aq4yC9UDK65+8AU+rmQCLOFAOg+lq2UA9gi9sQm3Zr1O7gEZkDFPHExxx88zXr3020MUQz4cEKicwUVOnlav/YshTtxSZUyd2ZOecwgzjd2NH2AF5uDRDp6zA+jnxrtgaEgcyQPjanDTPwpN+3/Xx0lzYdJXnS3JD2CDt2JDqTiF0TJFliuokT1RPE5Hv6So4U0FkB75que+VGxVJL9Rn+7tKpN4L139Ar4VXfW9noMxe0wc2VBLOqbcvt+EfVBgqDgxEjV5Viw9i1M4ZqiCZ7JwZ0mYBXEYsh74kS4cyFCpnq4ZeILEfKC29akhcSntNw+FGD1ZPTJ054deeE5stB7t8Vl7oZiDM6a+qtpRdKjpI90Zx8L6olnGrqqQ4R2nF0rz6vUBvbOCPWQK0+jTs6esxxYPXfFMqhaEegE4jY05WZZQVzR3e0H9w+vYdZv6tCZYqipGybWu0PIU3n8o3gNhJK1D4LnCflacQetCJyRB2ShKwp3FsSifgytAllC1lytrQsNHp6hjUfDeQaYQnib0OecgJW4bnwbZ2d17asut1ja5LsfG5fTKtgTfVL0TjZGV45DtDjFL3/U3kPW001qPChuk4ohjXJFnfWvTwdH0UkixD/eBluaftRfMcUumTKNytETu/ukFcOeM9Ul9ssG4xac7CCXMIduJwCHxWZ1bqDJ1rSF61hUhAbSGTUWCY2sQGgB04eCo/LRR4thaJYiKegINkLz20pSXkWJPNOJ5BDpgrJwVsBjTT5Y+x3DkHbzT/WVxNXR3qritCOAXelCMTkzC2FiZnoSSpaDPnio5kv2qpGKRQWVGJFk+HGGrZL9UhSbImiUyhPgV3FbFckvAY8lhiFyAD69NpxQJSd83WXNVjVi9dIXTctqWcme5y9vrtyvFmFbUzNHMqQtLSZWx1vLCVcBEOjfwmCY4u7jRRRn23vttoUy8quGhEkMjmdC5t9RySNIr3rvWXLjcTDR2kswkPdoTSzSeALKtNBYz9dJn2l8PQndqF+VnVb8gGVLYoPV5sU+YzkpsGbNH53FZ5sXdH05wK49uZoQZ85lGrSmsrermtAUbJI6iakk8FqHACvG3eZDhrwrsrCzWgMGaz7T1PVOdJej7qHZ3ysEbSDOvLs+mB4iRJEqnhdRiLGfQB+6BquCJigTDnTJuFm2F9vEsbpFvCdfSvIxuQT/YT+SY3fklOXZHfWh4hxKwU1j7WTnklIlRE0EBbB8HchyKYuN2J03oNbC5QAdT1QDFqa8H2OgTOGaD0khukR5lN1pHxfqhDBoImfeeOrCZ/vbd3H70ZLy9VHP3MJWfvZ2fys8KzkjlpyUS6P/2GQCHZCfTwuAnQEIH8ma2oF5OGFJMQVdLB3GiFenHkOW8I7lWgVbXhtuY/GYltdDmxeEUhjfA2FkNaVVtUi2FR3PcfHmHiygnVtkcbQVEUmtX/Mlg8dGB0eJj39g1pX4dJT3cIBjBi8OYo3+9B+30WUJOM7a2cv0IeWiwS7SyhX2VUlZ2hzIohFVK2ywm3bSsFS8Z6QVlsUHm+nlVjN6XfeIWfGL8RnS9yMzYoyZ/3mIRy0M02MGizE9mN0hkt5BJt5uiTmwPDXBpDQYLIZt+z9ul7LHE2BcLG1SC1C+qavId/unz0wvxHUx3VuiAwVWpZQQBYxoFDcx9/l2Q9UmIBdf5aIr6aWLHoP6CGSX5P/rpz9efnaiyXxVvxQZVKIt7gufAgWFM58DakxzHWmwHGa4lhGYMlbtRj4ZYBZAwbnnTC/sCl+lVPsc27Wx52ZagVDs/9aFvLwslmoVTMRJWZ+LJQsF1kve0z3t1YpM7814ksYZFa/lTL9fymxpjXraAprMMglWSmMx9pQ+BNLZaas3QY+dXwsBK1fVXa4X/NnU+7/lD6MI/XYJY+CbVGRIjW3+0oC5Oe0OlT5t0yOMef2xUMxqJM8JHv4RK3mt25N6pMByRDrpjmpOMSFbSiNfiOgcry2tHJv/Jh/S7hIcC/AxrMnBvOdc/7ABXqm1WeALr8qI92pFM+k2nNL1+6JZvojGwAL3sI1hAdXfXdzPCmudBjx5NQdsKLF+qL8ZhD8NMRjWF1W9Oqv6VdoRUSdLsv5KMOz2dMQPRM3hqiZVy2Mmofi9kk9zZfIfiU7islJ00v3bQGCwmdWNFddfslqHiLmgNm6bU7OTtQGCw2Bi1v6rF0YTdxo0qlpkfv0F84IwFey+7TVCTtwwYOHxd0yxSlUyac8K9TWxLOsMmrppqcGwOiKhiu2s0MrahRsOnRowxDvHZtb0UpLYukiGfoD9jRpaAcj80l4zXls64gUbMn8BWjHPQ7HGD4jA/xxyRrpORo4h0Ic0KXVWPkO8QvKR/ITbgkJxD4gl0pyL52AbAse8YWDDIzTEjKdOyB1QTsEJoW4i01gxNisSpKNzi+yQNSYIy7GKl1vaxqWse+vQ8RGeY8lK8OPt5lk6vX0B2U3Sw8WPuQrko02XzGopF7970KsGjuXfu3GB3lRgHwe4jsetwGFQX1/LbeICYWIFg5XeDDePZuzWNd593nK2/mXMdCgU0Q7kyjBpxW1GxA2Y9kbASOn6FhonM5yARCNaBf7y2QqSD5cxCMEXvLyGY/TZpRHOwp2LiBb+G6I7v4qkgyYHUh7wmjxzXeuBSqiA5139AiMolvKJF2yiXCfZFCSa+mpyIPtucsNTz11OIqnUUU1ecHG1LGlssTiGUYKACIX4LHhk2XcGAocrcu9PI9CgaYNU5igr6Jov96xiIUEXXMSDdqI3jXU/WUUODBrR38fhcvf/F7PxHHob8GzsZdGDi8402ng+lc7n1NDxsYWzsCWSbD8fAeg3LuXMl1un7LQ7XQkmGqNnuJ2HvGH87zuYDFXjJombfZReqix9YOy3XmegElcqMDN/g7qOORrJwwXz4D+JKhqxq5rTX64DDf5sFOVl55JR5/8WICcuPwSpG77N1U3fGMUYTY5dIijZ24GxvrVXPfCmYxzUwKoXhWDRKb6RCd0JGs1/gOvIDNEH2pEC4GFPshqNalT5Xp5EByXWKW2xDTrOL7kGqM0TbUmmk7ep1MiD5fOycv95xucpamb51s5UT3jFzVfNxURydIb2Fi8NtHUUHEha9GIwH1mL/xnMBFRsft4c/jIV4Hg2KuJr75Gd93zWdkcDcj0L8JimH59MK3bn3zW9Y+JI2JZ+YECP4LnwOiXhMnocRQDuGbFo/qXJ7rSskMRrm8IuAqjy8qdoqbdbaRsGXZ6XTzYSpPyER+I3WEhfKuijeCRLwtSQ08aNNV+E36Ixd6AXTw7uDm2rYRAtvXTRG+n2L6G9NVYDeyotltXJNH+NMHvta55Ut600dALATKC97IhozW/sVSQ4wyDQ913pa+jFuI3XSGNirkijVk6Ty8Gi5fhr3QWPFYeI6VRtB3eeBuZdkBpaHNtPtmfR5SJ4bgtsnll2i2KXJDfHN8K0GL1DIhupo1HN4TEnzYGEtTdxlAhXsd4hbfoPEbT1pWOhRMIUi2dl3JrYialvlaUi+yEf/9gCxh0s/qkVbU0BrOZGeEVoFEzsqsw3mCb4b8GxLGA1PaaVflQtOuSq3sTc8OCaA4JpoWfdbfeobNzp79fIBeGTY2AEsVoO56NnjkOgjm9vTS4cWFoECd27Qg11C2ok5NXUQuXQDm8geaV5cHZuivM88aURi/AeZDusMarlCxwRfxF7limPx4Ppxj3wZXRY0gB04CtSIniEkWjFtw9bai43dl2tAp6eyrb43UN7ygNKse9VqAhUxVVY8V1WWyN/JZR+CD3ZPm8EmJi40pXdRcjcaaKG0RU/8Q1RydvPbJGvlIgl06nCqlirVFpi0NB9DRLDBYItaourHa3NJhk01h4J95WxpoopRWnxEH9spn5LR3NO3XfMIDbiHRRIBlZzXpZ5xnWol4i9xaBmv6upMB7QBvq6Q7QmAcd69nciZlqTyRMoRxohOdUw0f60heCdTpCBceje9QsDrCe18pR+rl1dTxPqfu8oAraxdXp5J1DkqBG4aYkHXz24R2Ha1A8wzCR+VO0WZRrkb6ObwUFUpgstVJuAhrxahDKul/pfIsgjL7/7aV3sbO7ADr29vPdvN+la541JGI8u5FDZomKbSXCkD8oFgoJT1yPwgTo8otihgCxVedSJK9kmUyVlAXyB8do0YQiQFpjGoNOPJqsPfQ3iw+hWawn4MdA+cpl72rEZllVp2UaqT0IrvFkm3lVlZgmalwPLQOY8brxFemxeCbiOXQdQm1ru2nwHKVXefC87AeJ8CtqCq8ODklXwY4hsLCWxV0HANGZw8OFbYigRknBSEGkfWN9voUENqYim8CCHQatGXRgq2Bw3x1gRVUnckDtOrN6cwfteEQiXR/8gH2elOC0QuDY5IokjOUpyWe7LKIxCzyh3cTN+MJd2KRqqZgYdhiRfJu+VuvdZXe8FfyKtsz+9ySOAwSTNASxZLeTcGco9z9HxyLEjUnYRrgT5pgn3FK3DMqMphhHuqueRggfaA+LB+iZr1bAtDpP1opLZex5CAQ+D1QjUZoKiG3icWMj4jox8daqTmwZLOyCRXuBmLBM/Kn7ZjcW1KDHnBQ1DkIcLVGn7OuCe0oWmhosZNsADgXuNIzMWp1RS6yU2junqXdL3ZZh4G8QHxkdak5zod+C1G+8Dx6dU1Yw8Ce+097iVNOL0uMmhJguB6ixjJrKUp1XoW/CSvhpJZqVLaLpUaBU71ogwXc1YcYv4sN8Ju7Qm7aaOZEdE4xLYtg4ogwyNjC+tYgyuGqQsswq1oT9w3bQRqubWTJlbDtZY1FIGahRqIEPBtYuaEjpeAfhP08PG4ajNP5sXd5GWA4pzeMkPc1vsvaDcMQovvgmgMCbG4RFTPnh6uWWu9MV9/CZcfzTdRFik0PpyWrmXb5qGNw+uG4JX+aATcgjujGcu8sLpuUMMJbC7wFe65g4zlFdDqRnIK3Kfng6grhdzI0VY1yMoc93fx7Te87Zvow9FZG0sDITzEAMSH+qH7Tn/0fWris2psH/esdHkcZX20q7MqLtiODcB6ImkLE8QZou+s8+fqrpwfZpisp+SCKeqKCEzdQQ1J505SILRH1WqS+8kus5JBh8+y05dLBoulrvG6S3TMrJqjK33IgCwjSbaO9ssak5xspr3UN2GeQ+qbGoAISa02bnaPXnORFMykTKSkqrzZPv6K3MQOnILQrQWIeUl64mZk3qtfXU0EWCmsKwnwqH9pAKe1gNicxngO0VPqXloeaMNHT24+rqMHtn8h1lkfRGuaczzBZLBd1eUSYpQ724Rj++GzHs5wVEp1oOY6N2JgKJmv5+CKakKZxqCjG0DlpVuSqyFOalc4Y6n7IauLci5arLqtB61J0V64gmZG9hD2csCD78rjoUg3N+FHijEbzkXVpZwfXP10fx+lz4cyFf+jVgzZXUS263H/4yx96E3V2+d9evh2CjnqBUpgl7Jg8fnKtnMg10ReuoGEZ/YZQQ3zZd6DkFSg1EPw/9XESpIgsVqiildVEV/ab1HcPZ9eC0qRHd2++1BuQoGCzJ+rkxqdTXhq9AZNmTuPKqzhYSJyj2bR4ZVJdLvBSjgOYGsImSnwjZg3yuqAhOhmBR5ja7CInnN5j+j9nOSTuNGPpwh66UGZDO4ES/yq7g3is93YzUoCt3RvCO5YhkxThmGYsAt6Smr+mM/qryl/dki/qs5A4vdXib62Ed18LDLD63uk49SQfmEf9RPLhta4g0vZNKszz8KAGWpJhfAPCE0H4qG4L0PbRC04xpF9Jv1CFYtHgMz781iaw7SvmUZXwN6UU+DfMb3AFdhA6p151mol+cRtXmDbROVs93gNcvO91so15yjxk8UTAXewhbiR4EAcIit6/s3kZ636z5JeFpSmcfWb2YnOpoy59dNCBCVp0LkFcKt74XWZtFaw8uQKqG0IhfK0/gP96hx1b04c06p8uwOZqeg1VSCPQLiN76fFnVFv8EmMul6bnEbZa1PhCtic6sWfCjIzAINK/qQ5mLnuwk4OQbugmLug1+1uWuTS6N77OR31QJNg+EJdzMKik5+Nk6fAw9xchtE3Iw21IvXpAVd0ndK+AB/OPblpWvLN3IaDxfno5GctBma9sf2XLI7ehi6Llnw9cB2SXZEOVyImTr26Qo+MGvmRKznhpEV+BtjyAwZMSC30wkgwIFiHXRatk/91IBWPcwFz0nfMEnrl7mrwKIPYW3SfhTDl49lsJfMbbAXlbKi7vfgJGhjeAYuCqokPNU6+xD52ErB2BU2//q05AVlDTHY5FO9/Zz9q95kbkHPhn/AQzf2kALQpdmcLsoNrLlZZphY3ntzvAwG3+NTbxRKYib8CagmYcnBhVs5giGMmWHV9H/BMA5rj36uLN8TIhBu9qK02svMe8gZlTJZiyA09VSYqQ2CpE4nXgAOjDFOh15/jAHJO5fF9uYai5KwCzSUvQqnstbqNZObBvOG1N+HC0V65p9yQ4eF3Wuvvc3qY69urS7BdZg+xUeAv6YnrasVpWaJaWpuVnASa4qV8saEXehyAVMEAZJyX6nplnaioBcLwh/VdNGhL/ZtqxNZozFY3SkvDPSxT7Cgc1807sJ8eu1Wit0BRgi9Zmr1oQO86ptW97yHv/F5CbH3q/FFg6mq02KwmF8wpKbWpT9u4TmVcrvsglx8BQM8JPBszvyxzb9lxTC15oKS60U6ZEYbMn1UdmLSdGjcp1/LtJfBCJgfnjQKi/3Fj8dcCkemZKdkXGEkjJkGPM0w3HVhnTljLQtgRlx7I1/KXJjboseMBujfULOg/ZZbxWEA3YTp3Ut94Uny5tLf97cbW/sbW3g6YFiZvvTm40hSBvJBwUKK3arhqdKoWVKUuJBJ7tlgtG3RM2pTQdH1p6R8IxmlKE32uak0v46TK1id+K0tE+35fbykrwjiz+EVjvUoHyRVwHNRj7MaTibtLvtpdQ7LZFxt7O5vr5rH9hsht8DpXEJZ91e3uy1MJv7VQ3EGJGKLrAHCDQngRqsIv5aL6Bb3Gf8LijmUU8MEkFeIrPu07hXQkh1lKv+SRMQhQFGGu67cxnvOzg2QxFxTU8aNOQAtcPSdtY3/XavJ5llkGW6xzSB+t6Q3hQjpBzglJbBbOQToIwybqqmtjmIqfd0//E5szLnR9Z4/07MZ4OcIFBQnYpNKVuFmji4NODN19UO5QbT16yf/4u6W9v7/coH+8vHu/dHJwezIxj0UHGa5V1fC9gRZV+FWySLoKUFJau8ZHlXmxgqSJt3DaNM0uiJV1waBZ/rrsNz5yrAGehV85IJ1i1kRJ4YrOyqhDrxBu793Ti5/eP9Y6rx8jRe3jiJ30WBw894u2AZlg5NPq06wl4nNtvcktTwXdC20EFAf9cBAkQ3UyXcHy90gn+P6fgEGWvPH81B7C/xB2zMdyoXx2fXpyAU2M0yACBj2n3+gL+mz/aYLUmXy8s7H79631/e+2d77d2KEz91MEe/xEB5+7i0PxeIVw97vPzbH76fPt9W/3dzZerm3udL65PDi9sm/sAwRO/XS9Kz3h1chLQvulZzWjFIh/7gXhDuTOqchV4qiLOZQvaXpHThV44jOWBOo4xl6Yno/aWWx16mVk9y3DN9FTujBWY4J4LkZmMLclfse1JCiYJnph5IameYFS5uZqesck9P+YniE7jiTWAcd4NkFCKct0Dfj+m+8wZvVzk/gBI0X6tyQVOkVSmGXhTuqzI/inYZoKTdU5F8si2FKZxSRrn8OPle4t9qqKAyP2Uh6OtLyRyiEljYbm1drGAW4ea9cen66C7hSgBl7Oj3/3/dEnHz2Oz0Mr4M4hfVL4kL6r9UBbNuOxtq5CgPz5ZFU+et5eApOrK2ZsYz5P1PSEyV6uwR9iv2/Im8Ld3V2SpbPiMs8XElao6hDtkcf72lUjjJZ+FwLs/bsi2St3GHa0LNTyWzyE6RL4DzwF4vHBNERw3NZZU5EzyOi/6LyAP7fegEG7hcp75fr2/I/krEun+ACAx/rkUwTCwxihA8t+gEJkjnbi/sG9we68EJvq1S52Ha6OY1h5iVhrCClxc2mX6CfUfoYkhFLx/7B1IfepkZorti/0Y+vml99ff7KCTfHo8erk58nhircJrhJJx3orOtqirmynPf10gZa4I/RbWMC3DragipNhfmJVFDf4D1zVZkXz8pA4yNcIIAVhhLlXAlX9YJctP/vs1bPcIb4RjOOGOQfpt6HLLz/nrzsGX7QDVgonE+Eva+B+Hv+bTPG7Tx75VK884azzr1+++PS9P/3++uOPHp+cm0eI2vOQXUa6oFIG5PtzdMTE8eIo0pb40ldafmG7n5RtV15ZHQxgyoo+nQBJI+1DFwMMRlit11KmeEqX9m2y62+hALJ6+4DX0cRVzcfSR/9QyYc+ilRnYeqhn/L2snEQkmdAO/RdzdiPX5vyoV+uGDXjeg91g6U9Ed41JCePxaiOLdnv4x7TKx4X3jYk56bS5s5ywbQWWA3rgrujdn7Q878Z0v8DPyA+5Z2r6WiCFJEYTnsHxdT4XMZ16L7oGnBfwljibHtk6nDD7EjYZ491xcmD7Ky7jef1v335w8c4Mh+PE6pAR7wt7B9T3QQdoG1/C1DseXzcTC+nZ9OTu8fS1c+UFqUccHvb+5tbuy831veYCe73sCXzFTj9jd39r7Z39tf2X67t8B24wxq9xhv7SHg8pcgrFXPbgBTJtLUwXJUYUv+PAn4InfBLPgcCa+jvv7VdLLobLRAEQnSIYCwd3VKUzs7IH2T0bVE4OTaspOGroxJ4WPaTofCU7A1LjX67MWd3UH9oCxAPpYemF96S6erPkc0JXcddPpXSalawv6uc5g7HPt6uVdKm70uYMm7eUuCj7dwefla+rWJ1shMu0tnBuh4wXRWoCg5eWtwKuD0+6V/DR5RzTmm4mfHCtBhaBhtfLQ+aFemH23tCK2eY7/4+uQFUh2YrjN32bbcq/wptWPqXwUGIsjI8gS09If1KJVNCvbZxRRgQteCO8rX9riYjLyGELReKyg7JFRnCytiyucjYR1Kh/b36BhcKJMSfHBAbGyIMm1Alu8IcqpA/XGivswkkk25Uy7RYJ5qtM7veX7xmIql6J52yqk9x6bmqNkYWMSKyZoQjr8C+D97k8nu+5tn35OYFpfMbHYqiRPeaDInYtIEZIBNI6DIoE3TU+jJA+21Nd28P31KPH1fBipUN59fgLYLyoCaQBZcYUgcv183G13qJ+BLInivl5Zd90r1IGLGvhjtw3Lzx/RJ5tvHV2qvne/s7L9f39zZfbGy/2lN9wh8mf9K75NnG8429ze2tffyx9nd9+c+fT/6ob7/b3Nva2OUz472okixc1pIw1tguwnJ/2dU2gLNWbcbazvo3G8jmGqvCKFDDR49rFdZ/ZI6SF6f+/Vcbe/55EW71DVAOJ3KPM3G5fJwxqv09XQUlVo3WJy1Iz0L5QNJAN7n7VQhQfSdtbg1drQfI1dAeCccsMJ2MFtrUHvhO8E63slHovSHbAdprcVuj3g+eIKQn4pQDLvuYniGWJZNRXC/4MuqGxLWX/YshvJB+MB1QspwQt45fwm07Y6oFDBX5XXBUJMJ4egOSRFuC9FCgkr02WsG9vkZD+VpOKC3QIuGKMUjDEANlPrhDpOLMC8fCr59LST1gzttNRTUEG7a8Q7p9MviVrh8eQIt3CmxHPVj+s+t2MIxDwnDrKlH9aOsUsUQxC7zSRG4pf/O+052i/eIEeT1p6Nhg4vPhNnjjz8FX1g9SHk/dnhyvfqoe400stL1jaLv3De/rrye15ZhYqmQbgy7bA/AaywrNMXoQZPvVHay1EIbRjpfBN1oqTTuGhouRQPhknVOgiXEJamAbZ/2oswN9DEzI8sfg/fEzbsFr6PoEv872imndzLj3wHTnTJkBDA9rWQ1LxVNNakiIQDpHREg5xaEIWk8tGzSfiiuLE7L8lOkPqIa4vVxd7k1OL4BJ7HhYpgNXzkqOkrApm9wsCUS1TJYsti7btt8MKatHrZDzV2zyaVbPcQZ3iKEH86NOZQliGqK0zN8wjdeKDXQNKnPQSxjtymat1detFSzhwU0I/KFkFu+vdOA97R4e6C7rWbJ7Lp7CuiG8JRw1YdkP3sAMBSL/mZ9PNb9yNBCFI3FucaINe8LpJ+8foaMaVx5UDdYk0ImwAcY3Q+PB0e7Uprkv2iwt+pj7bk9ynYNAIIHAkSRJP+GOnl78Zel7RNUJ0ZUrWoQ0k1S//9FMfaZyEwQlThS92VZpE5DL6/2PqxCtz9Vryy4oVb/zP4mwNmQqW8YCLqYrGRbStkZhJuJ6RUhSqR8ig01jPct1S9kUeUnEFEwOCRYi25bTEuFoBV9GMvvzijeqLVZ9HJ7TyQ2sTofc29zJnk1Hw2IKDorsF6kHCnP/BCKM3umdHkpZ7+bs7t1eFLfpcLKrRux6GVdAPSV6Wfo50T55r5u8wznqU3aoyTreJoRpq0mbkvWM6W1UBDXFEGhJENJBZewEJe4nWiTYpJ8NPeBPp7jzD/QGEYLKd11qTWTNC5U8zSm9In9Kyv40cinvoxpGYUgzEoQRFUB1ucRbX2qsW0Agm2T9+HFcuYjbsxATkRRczgTpnE2OXkgXlNEKzJBn9SGLevAP3kYm2/qL1ROopt4d3JnbhpRJ3BadSgKBNSbqcupcVKRuRiXAd0zBpVDrdQu+huhVMACpBu4WowQExAJmMHN7cO8/n22pOuLWQOEsBQ1NFBq+24sLjMI8YkiSze8jJ+G6vblGZluxZgBe0h3t3QlJHXHL42MawNTDkqm0/THsvZMrEOst3JojuG8OMm3cqol3dvthXVJXBEI+n16Vk8QOyWapo5xe3jUg1DiNz24na+IgPblCG5IQqd5IwXZwebgHcRFdESnCFZTy0eoNEFaBlFfLkL715cco8paGoIEuCq0vlj5OjX06FDOZGDTclBnNxO8FoxoWUJD01K0pJlzu6r0g2uVwzyuGr9l+vbgJBuFjyADhIwoB9tPFH06LPQqWT3VWxY1shn+wQh2dtlJHd8mrIqSIjH2KqWq2Osv4GUllTLnTXKpl8lx2TtdjoZj8Ebnx1jIml0rH0N2DiYwiLJK/4vpYQBeddc+lk15rxBOnu4g+fq8TigRvDg4Gp4LjicDAxTxj0I/wdOilpcfEJr8eEChdp++8WTM4/gsGoz0SNsJqwdPamWX4AkSjgxpDZgq2JBUkhFp0lgK7CCO14kIf5plzmh763JlbBa2ilzjd02Pob6hz1J0pqVGXwMCdU9/w0S9ylg8np7zpbfSPl/558kdCJUC0x6Jf3ELmQIK9nkKKChSSk6qZco3UwRkunIrxqbrDehmid8x+sMIuQ+9S9Frp7NfHDfp9I2RobXa56I9CL+RnfQHyh4pJdPmHkYVaBtN8MjH0NK/Y4xaSXV+LlQ4O5B4dFzS+TyeYUgfF5794KboW0/WAm8BM2qVdD7nk/Xh1qXFENJ2K8pJ3xQHhgCw5nNwY9dXZAaJLusltxWGp9Fa8rNX76pE5g4F7PkAOsdQqKJ1eaMs44MvK/3gOEqDzYTw4a5iF9iv9aPN6V2I5kVNNv1yDgkD93H1ajM0/Ifgi4BDFY5HOaz6XpjVr0RK/0JLva9IOnUHH4B41v8H5CpsfkHjRY1IYCrE/emAquI+gDpdfg9BxfyUsAiIngFrOPALCAoH3GbeLVt4H+IB7a5tbGzv4Gs7Vgv2X8niK/I6gS1mzrwAwMoUmU7HzLIZTbnQajZtiYE0FgQoBClQvmothIP7YQpgxTTWrrFzh5NJQ7sfNDUdk/Fp1jC7Imt7+E/BXbNAU7rSsimPvv14DrboWAzd4Tb8/j7it+i21uAP5XUYs2mHy1pF9hdO1LbK84oqCY5XygSZNLwxGVuewdaAtme4KY2gM1WD2Y5zhDM7dSRm6Aw6RZwjaWPGds16nZ3Sn7oxi0LiwLdJVxWrUv52Cxanam66rX6I6yNVwuxqcfyxVrkuqOLh2kRp6yDBrENeteUVBdXhDRIc6LfvslBa/e2eDK+swdw0srB9kSXLA1xA9XYzVazjneuhncWZXUsFUAP2KOWTtQpI0dEpfYsuNiGtKEbRpM0jrN7qa9iLBonjH6zKy8dQYfve2bZJSwr0lCamYOedkegMXvf5G/60XoEvGxJIhtWh1dtfyUhT3y4jAGLdWjnjWb6rTpgi4K6XuOm94rgkPr23MGtM+RKYt8OKSplWbFKhXWXvcoVr3e2GvyI5C8wBOFAq8l+C1PvpFCzJTrHcDjBQNospcmruaR20MA/JlLB6Qz+XtdFvE1uEZakJqRvKN/Wi7X5R/lCoNOttGKD64kIVk2iiq4AY/nN6eHWmmWjLTSwcC3ErPNvHVBek2JkLmQDvM3AxpyXF9cxoEVheovTIlRLPMc2aUC2EtA55LwFFurg7utibvoHjpUA6PR+ieiFmufBE+xolDiEGYF9OQMJDnp4KC7kE5Y7OavLqETVqO0ZiCp9/wMOtoC6qkLUkUUMYooK+ISity+WS1UYXjT0AA86x3rvXIiaHMN4e1eStyK2jOOlzkHmaQoYoaXPmJTQz45dcOa6XiJA2DdKNBWmJIGGCtr8i3gPHhT7CIHnWp2XAb737ouy4ZSMQ5sLhEqmmxx9lPMzdXYDmNSPSDT/mfFhwcED7K5wiRADMC+rBD8G3hOTMqr7nycJ5bDImjNxvyZU2kOFsEbXx5MJFnx/Siaz2olKA6AIO18Pjs/OjNf13/xxlMTv91/O/YT+Yl573AZfl8CiPYOjGSiPmKGNfCGls1le7qN0Z3x5wu6WWpXyZ3C33k/IudUAbBAZTl4I1eG0V6mHOWbBcq/hyVo04DfHvyCsGCbly+hRb36uBsU4L0bu48G5+orYdMo41vcJfaRCSgD70zg2LFSLIYHtqxpQGcQs6KM+PUyscX+AvACtsuiwwGl1tfKHtof89zNpmenblgv7P9/LnFylnON74VsVBFb9gS5LChus9Xlzbo0e9nibZGKnCo7uS1OnafrEoFThqsmWoaseecATxPArG/cxETcqMLdrrMne3o36ic2fBIWjDCJ2FcX6wubWNRaQZb4lxBrcXEZFOaesg4WH4lxsDQywjA8kTxIZb96tKmJhQRCVoKU2pnEIxciSwMURxjBUnBpOtElJku1InZ2HvDDwNXDUxxQgEmBRpCLIIqxKJKAvj3Z0Ihf2Cs4Ri32N/hr/Eflhg1Aig+3L2hdCEKtWiLVpnovTBO+j0GZB4IgdtGZiJy2Wl7h6rnMz+g6bW86X9RC+2geMX6P4jz+egX7ZNwMqzFWL8ezxNKtvKkHckxHoiL1S7CkWg+Z1E+FTYDeXigf2PWK9kT38HLS2Zm8JKiS4ftgtHsWVTJPv7o+NEpoxnVaogOge0IzWFbsu5Yg9B7sYvSSGJR5Kk2VOb1mv4hJwIMPnzfcaWgj56QbAqV8y/DrVSqpfqPnpMRNhudEMUSeIjbicM1hK/80rKf/jZlUMNKFtOxnbMii40zhJX8G0f4HST/enTs4Y58mBdBtfNW4MXE7Yr5ZWJ5RrzkrLP4AQ854V1m3gdumgOSuDiAFV/2jb21Z2t7a/AN3N3b3tlo7gktTPcGr2D02qCjgh1W3yF6JEFSqaGS1HiioqKSWzAiKheFMyqZ4VaX1hByeE7wSgk9FFbBzAjqwCNU2UN9e5dOpLj52nnDUAHcAWP3jo0WiZB1qF6Cl8SXS9tb6xv+ZIRAp1vJT/7wIsJ9Ais40lcBVUrCVC4n3Ezv6KTRhlbWOeoO1syQv9FA1f1Bceu/9LSLJfeNs2vqgik1RE9M74u6BNUB/0EGLKyABuWoVQMrjVAdy/TBmCUYSUi6NSaJoJlYefFbkeuZb3w/FJcuAvN0p8V8K+7Hdvz3zIp1xWalc2PnRgPvE8wqctkUJZhpqv1wKptkv/LtA7pofdo7uP6JUI5WCSPK8IDSi1/irUtDy6+670+4IqxN1q35JuSOiBVp0tHC7LJRi6ZC6wvp3PWToO+TLxnjr29E/SLSEc2ZjWl3ZFH63hvztGh6ZbdTmjFcGudSXjf4YNaF4igdjV+zmxWKm546Yjndofsvw+/1sVhdRBRmcfIGPDPZZdY2v6+Zfal+YDgbm5Kp/06cxE6gmBMyezKlnH0DCCX/zLcp8KVop5R2yFQppfekUOahtmqHDMwzLEOYhmQSBHNToSA6SKWc3grFE5d4ATx3TobRT26TmkneUmSDEzLfk3ku+7yVkHDwpghTGy+fI5fKCyC8tHdlKTvzjhRL5NJDNbk9tORH7OjRBDEnlPuR5opKEl6KKm2IW7bQwhOEsGhp3BKiUxOSCjgdQtFQQjPDGSv7jJUxak1ppF4+9ZpGK+oth+r4r4ZkLr0SrSeeUdNo+fi5IZQ8Y3LNm9Bh/As1lmxfv+EtJbqGPfk038R0YhTXnuF13L65D+0+JMz93YJXGqbxTr0aNKVB8LOUc8TON5KjMMAS+Qw9RRAVf4OrqzUGFaxCniuO6v/WBM65/cISpyHEqNd2KGJBQwuJ0Jd+j1VD9I+2HmDz02t7cF8Mx/FhFwb1ghLhoREt7CMjvXj8g63E+xMBsJ5TwTDuMkobXq3sSbpeftWdIjOS7hQTAXinsEn08BKxuJGwS5YD7fEQ/wklfD7FBEy0RYNbsSqqXxIoGNmcspQhCReuFzGtUVQUFybd5s1DSr4x1M4ALPtU3jHdSY0rssseAHuMrJMwA/h5B37XDK264v+88uy5yyAyFZQlUYb/yW8Me/sYNyGi0PCY6WrtrsQzUHeUk2LC62q2+eXyt6BHsTMvd7b/5+YuPPPgh0e/WHzgrNKzne2XLzee7T99tf7txh7yeplDhvVNQcIlQ6ZSraKOKp32L/RBr2jo6sDfA09L/s1PoVfnQM2ilSqR+VyNM9l2lQ/HO4rzJBdH7u3YN6qBV3Sz+o387hTXvikE7ezxef6rjFkbRg0Qhk7VYROUFjyGWB+P9qpshjpdGt6aVvafwECm0PKm5qpzajMuFExPg9cVA2UYULBG99nV4vDzo0JBWj0MQGt9f+ZnYyydUC2GWAwO7pDt+B+nYp4KpoLq43MAx+yjdZEq9a0g/Dd+EuUN8/nc4MpVZYypfECf7EatltgGcRvfAfdIbyizB8xwSVBPdLvPpGnNpdKIeFVNJE0m56vY49IyZiXGama+U8GISWDUjVAoizqH+fD4RN2/4rwKNp7wA+ZFDgxePrMdN704u1up+S0eeR84lQUhmZyHJy0sqfk2aGAv6Qe1zwb6J6ix2SnPPfekWTlZZDZOg2+hOTGQhxJdJWXNOI7YpbaCNjeg9qZBgGfVQyIgv1fG8zdiv/p2XVtHdsVdRgOSSlsb+EsHOJqAEbAspRAu2pJrHMSr9KI+rmdaPsNg4g3RMXnbkCqEVjPZWo81LxhtaLgsu2AS4nQWk2fNY6IifMxe8iDjvD1KpIn+Lzyok6OKoR5X1pKT2CQu5LdWiXdcYSFxCfhciAIO3oqvu59KfarEvJxUdJTGhzEi0WMjIOIJeED0T8SoLsDUcCXFYvzTLSjFBcg34z2mMNrTwEv6dXXznGAIooQRf9Y6JyocfcfoQW56wWqKuByCwBAq0RguYBywolV9/g0MGvo8OvKFJEQIxy9dq0h70knEfYcedJ00IcxPPtPsQYWB8kgEy6XMiHVHRtnYWtva293febVl9EtZL/CEyMK8v76z8Qwi9ebacxwSbG3bDMIlsjUcwe1jHE5E/STroAY2wJAuG5AhQkITqCjSr0oazqZrvvfhLLl9zL/bXep3GM0OpH26BpV2TSZ70+eYAkt5BmOz7AQmBf1HKyaQ/tsi2xagJ4B+kOJt5aAJkLWKCKgq5wChtcfyJNUMFFGPNpKSfegP64FXZa+ivbxz04h8j/YShNJq5ylpQhX0gVeVZHTGv73emz69PT072hZyPtjZsaSkoJSdLr5YK7Ixm4UEhUpJP3HzHakTLFwcUpCS1QmUjNsb6k5UqKqKJQcVRBnU4swHysiC1EeM2NPexZjt4JFhmg3vezNqPZIK3KEFuZpaFJtQ95P6zgFORnPXSrneKmqmT/nWjv6hmJYk0OfZq501Ce0pU8WVNOpAqjG+L7TPs4cwN+HFfZeOoBq2aJodRTuB6YlVd/oM3tjZkL8ufQVT1jdAXX2xvfP3Jh3Ba/pPaejtD+SYxD8XcOrSUXo2V92fq64dy7V4HpZ2yBlkVqcwxaUaKh7JFBs/5h75kpTNVClIY43LGC9x+SakB0+5X2KF6UWtXlE1WUGIBxT8jkBBqlY6zl69x5OreQGrebf0fApuPZBrjkuZqnqw/ex7PJvbJuHZfiu7431LL0d2Ni5CnfvsOSXhmuZsKn8F3ks8QDqoxPeghwEBvM1YoTwG9oY1nAPFY547u4LhaAEdKdCn3i19W25T65bYKZYHqeCdLpWkVeQuK7CSY0noeFufwZCpsCbw7gLoCJvDqkOib3NNlscDmCBuqHRaKkugOOdyaBqQ49JlLSIHB7gPed6w+rCFCpTHA/1i1sRpV3XymixGqLcz1Don3lB3bFnGG3I0NMtDWLt+LNbKyRGM5fogs3d8uWNvNOUWQaXl/3LGlCmAbuQWD1Kk5+R6egaXD8pOAMklnEXy4HwgDzGZZ8e78A1BBoUyFHmTIa0r3IO8dPVs3T3QfxiHVmxw8ltZG/lTP5UjoR2KokSfnVB1bnPrqTWSRAjd8WmBRxJcqrFaX7NqipXyApdpei5N+tSIYFW8G38+AHsnO8e6zni4XvqVRvaRGOSjU7CYmlFhkHklZeMsf0oeFvPV1PbiN3DYuTlAvnf13ZE/mWXB59Rzh8AB/vYsfVj9Y0oVxCiQcuSB/SlC78FVyK6B76YMHZeUsI959N19ECfAHnEa7E+dDP/F7Bk5V1kzgXH5i/1AEowyGID/17C7MH0Rg8RG3d0uNjpOt29R2XdhfxoeEsPFdOw2Zj16vrWxl+yUyvd1c/jWafaN6oSzZsCmuHuI9Tam3dK7POjoa+tJ2FD6BFglDcBw3DZpB+oBjjOJPYwcu9AZ0fcy4r0Z3UihZxL+oEdQ/Z21QvVeexjIyUMh8WJCLAus5lHFWRdMcBoVRSynPVgCJsTAK+4bqkLmvX8n8bweExH3wGjmVukmbcTm1MPxSWfKJdl0Rl24WcKWGUppUnj1TIU2aPqOEFh1phDKpAxTY9u5RkqkQ3XhtoVVQTxe6eTBPC9vFuF6q+P7TpJf5sUKm9rTEdj92zhvw1XveEOdYOoMkBOIBAkXefzJK1wi7ralqwhb4X+P6u7bFDpXt4qqQYYNjS9TOVKqjLGfxqzL36s2T7w2rAOScinMArq9zGRpyP2R3TLEtfD07Ow79G3F7loG1FFDyHiSpPfTdaO87AuYvgjSgrwfanJd+rN6KPNZr1SMludORDxYDGxmeh5i8XYvaVHA+eWVVPpihFC6VNwnR8ZI5Fw7RXqzuj+bO0ggpRz4kaOn4KfbiJFhZpHCtdD+MdRG8WnogVpsWq5kPPncwimG301OT5Rll9qfrMqDpuGQCAmbBadXkBwhDVixJFdKz8XH0f/CBKuLM692QyuWLlvjQQS3+QWb7t9WF6bedrYPIgg2D/Ahx21/xa03yOFesS6V62EnE7iJaTmjGyniFHD3fkA6vQXHpImWE5PEJiWBhP7BdGk6uJLl0RlRLfDIOilJ+DqpTbkOUk4/nFCgFBlMEuWWKquo6oniekP25JC2mkrQLMkaE636WI0c++nRH8616iK4rdBVx/brEWx1kfjugo4qL95PS+OVFGv9MMlMYsRmZaMRum0VMm8nibIkrquBa0qoC4EZUBcfRcNKHU1BVgRYWxvdmyoa7nC72sw2vvlqVXTw+jzSmsoOMPTWvoLOn16Lgrm0Idi9uu1rT5uWmAkzNyMrK77YTFoZXd/ritgWbOdpRvOks9vHNGca2WxAeXWN/bzKD7EF2FoqiVE/CGnb/1aS47+CSZYmWlmFjmKCXvqyz3J4Yi0wMHYYD41LGl8p/8mzkVvwWr10WMn6SXiorWownq6gdad+zuWp7K4/abvr8XyYS2gaj2qivkggtTj4X8d4iKhITvUDK5Zl5MpYFea/m9x0KMz6t0lRrftCFdX8LksM6mGiopiRC8TZ+ZP/TduXN3d1XVv+358CVO4CvzRyPLxUnu1qtwDFJmFwENjVpdAgkAA9C0kliWC1i+/+1lp7OPuce+9PAuelKka/O5x7xj3vtR1uMFWFxpUo9E3YEYByFygbaKUI2oonhpkaj7PrKY7vHRKEjGhTVtlPKcU/kjkEQ5IOtMWcVvCi3EaPKn78QEPalJLBnslmyhQ/Pwdop5B+LbugPxsfUWJsZWGx5+fudLk8ex86NFPTjB4PfzrNdF0+BnbiKqblUyB2lR0UJl0NyJ7numWh3Bhj5UGdsw2ZNFf95XVpP6eyoIjVWlJbMaC7orhg43c9iSiTqS5agOm1UjrXFLFr0LHMMgVZ/zX61MC0UMnfAlU9Zgcv25P2+/21WqYLQWahnknRVFoWY0iY+AB98A3LRkHgsaS/3W+40yys0lqD9iclXRlajCGCTtrreRfyhQ9VLlpdSHtYuB7zyoR/SbvW9QfDry39I59htqhbEGtH5+pnR4r8BSyz2sFnh9Jxwx6f3miiJaj/LlI/IFeseGXc9Resg3XeSgFPVTqlAMQq0Ieny4wTZQ+AhBMl1SU39PgalxPtU7Oa9esmD6MH1VqpMv6k/nnT0y5ZgrErwV0aXCGteeWgknmP6CqjHjMVy+UqWCW6ygvqmDRDCebWoypghIvIJY2pnTaMGaOpxF9rpKer0TrYmS6yjERjMxaSpIpLVk945LJAEszBl7W3lvcnQ8lw69ecLhIBVpXoyVVujpzBVlcVcMb5ZqtDPKlG6VwstwgXSmxpsvFqSB93p7jWi/Nmd7UdXoVlC/g1Lp/6ruCm/aMe2Dsx/LfXhlv968nGjfdBC9rimE8/5WD7UF5Vh7WswIg/2bi/9fPmw6c/AVMRfm+WXbfoE7+OKENa+fyd/wRglRdXtCtWrorFCpoAIeR5/Xx/wyHE7RX4sW89QGAXJxnBWyL85If04dpfdHNZ4veaBoOrmPBl841az1Cah5t/f4yczKcZk1wk9DVlVFu4MXS656fwwPFy/Imr3hqDAO0v7eEsX4TQsZt3N1VT4nOP0PFLT+9u3v/+EYMM/z2qGgHb9C1YtkmQQ8Afl9UzaGUnrlI6xRasGl6h/9uiztLJHTHcuOMIVQrmFB9tFwtqHsQZvC9IaCZMrilF3x2AUUHSxspIOetqVhV45tmjgDBQRUwsYvIAUjCd8zK2OWDTudqrg/fOZyIPGryi0tGqHDsCqDxzuSlylEATLA8U4pB3jKU+iVTA9C0zUzrNVTU9SELCM5EcZaAFUZe1kF2LJlAaPv+whD2L0BxjjsceDWjm3hLK4xjCG5qyS7Wac8dl3Q+EwBFHehMQTAjbTfOqzLUQQnNABCCHdXtQ7xjnaMqAz3uIYuQphMGma07fKXD/afGNJubinn9jrhvDhZQMEcfchVicr/x8Ylzlcclg3quDAFHUydZ4Ixet8e215tbxLUHzOhaN4m9f2uAbzwv7lWHzdHyzmprwD9Yc7rxZ4SwwdIUVLhjAYB41Fh/GHR2s3Cu9dTCeweZJ0Mdql7SWTCpjMxZHPmNhRANDcWGoau8UFV60N6EhlkLrJVJ7Ks6U8Ir3n9nmrmckxO0pPQtIGhEiNz5yJnW8+VevpQKFweLMctG1fbhnykQkQcnJ6As5p8m2sW83iHFEMzPmpzU3mTfw3apJpg/NnkOOZJxinuNWgkYmj+bb9bkqs9IT9qvX43cJ2LDqNW4BS/JRXcaNGHvm1Sr9XTvBEzpd7vBT9EFdXe7ocj/Hg7EK+6sunFmJLgdWNscZTq0e+ZWTfQLoeopoHHqGb/eANq93EGAMVxgIm85RzpNLJC5FdgHCup90KeQct0L4dTPSxA7f9qtPOgJK4M8QfOyjjbB5EJEfrmwowLfCaEiebmELJnw4+1jpjbW5C4B35dZkfIxPsllCSgPokVeHVDZObdjhOpq5MO0w2/zLsO71l8dXjNxOzz9BSHxNfWiCCkJmiwWAaXQsvtBHyNvTnQmTT34XplFA7182ImE92nK7Zs1tJ9HzzswZXatmuWx4LVtAUhspceYKULbz71sO/9BLc5LEitv8+acG+JrqlxxT7FVhtmfCpfrnWMpu4tWc4R3M8ulMD5N09lUzYtvGg0dqZEtokG03tMeGVNuOMfT7gqxBfzw6GtytEfgSjRajxnwFzJyk5qgNZrIcZiXJLD4xPi5rHez9pvGJtUK2O97/ybAHIff883OIPIAJAy1aA4zxy/1XmFQPlew/40ypNY7/2uPJYj0z2lOtVDqpzLAYXtiwx555frfHSvnb201zfKIU2b9uPbgPWYMZsfsvz69bu4F5RY/4+/8BkIFsye0GrcssFKo60R97DsYGo0BVCZEhWlWEKrH6PyTHT37bdq3XSbUZBOxSkOX1UyCA7rHo6ec472bhxaJABGsfHepbWQSzgIp2jo8PzscFdFPIlBrl0gVgg08Mgus5oJ4ex/8sdTgv5H6w+TZoh6EExwcfjLmwiAtLCI5xXEP4YDwWsUXDecnbsTSxIHpyZCdBIGaDHaLW6QWO3M44F8YlzPfg+vE7XZhUiZByGrXK5HcJA2+YuWIx45wwa5S5LoiG8rdB1hdMvmGcD5r7XVLuPeaeDzBkVl2MbVQXflTBzQ+rrEM1IOqVCHYa8FKHmr2NzrJG6RLH8V4S9TMiKdtiNDk+y7eeK4fMapniD0mCtkmuXteHl8LAeQ+zF2bUaR5vs/M7GmubBrwX1G3sACrK3OQlRpKyK5RDft1iRizh3PwAhyrBs5nYqkNUTAutzAXUnR4/yHZbqklTY4v0qYyYsgcbdJDuLulMjF9XLcSEE+2zWEu2+EW6ahfEZCv8I1S/fWRkxITZX2E+xd+068FoR4fez27E858bB/sEkvFfNIYK+BeTZpRmCCg0n6DshR/QWgnjsnxXM6Bb0PWvrurrL+GGgwxsgNKAHRZFmlDbfAkqtSf6DiqFww1/PVhpjYgE7Rv0hClr6syXrjy1Pnbd9+vt3d7EGfRLwHREwNCEemUsxGpjZsVVJSgEgoPZYsbVD6nZEt4CQ8P38m2xcZThjj1eA7H9TZVbhGgPMAtIKEfvPgVW752tB4DPZgqQd5TFFTAntu7YpkFi6x6LwCf7ZeUGfLnWympV9pyiZu7O8ruGyOiKdmrTg22/VYCcSVSNqj6PBp9BAu7Xbe6ApvNEeSC8YdWkPe+EF+IRcx34bftRBITZZNa0wruNZj71wy3wg9o2QRBeiqVMStVZMhsBmyCmDk7fwsJLFE+zLmTAzhA1ocQY3LsY2HJltGdp4neESTZT6JwAE+rtVH4pmujECLkNgMQTFBmPixRlrOxIiVmrBElD6dyVMCqkpxos1abWN2kHdeEmcSdUM8pZpDew+JMM7r2to3ymoly3+scpHCRKx1QWIEMPeS++pLji+WZuk61jyyaa/NieYadJO0vpmrg+/Ewp+4mfietxW9ZCh0gp65uRLfExvpSn98JmHx++2TkhaPSk4fQ2LjfMBu5ZGTKw72nf7Ez4Gym48Xj4BKw6IW22KHhCVrDVHSGP3h4TeZf157OnVvBRBtQQikYbbWuy2k++q58yF6p3NGGUmnClnJYBzCoWqZVKumileh+MvG8Yizvq+UQpzo2KwqRS8riLUkf26csjK+wHQzueYQSGmQFNnquVXnLb6WoJdeZWDl5G8x4yap1uUOAFM9ZXptbXPADqXRMGg0Jw7w8x0TXEph0bcCCVJaPAGN1wQMvYi3esGlwnemlGULARxZYVKHUdjZbQmkq1IoyLdd384TFSp2rMGVLbZY/u/er1xh7e+f6HR7TS2kwoTMtOVZu5bV19IhHXe9tmyN4oEeDW9HAkKByhwJwyK5J8o3i1JM62XGXndGuXll+C3256Cql/SBPU+m2dxTZFBqfnUU2tHpUms0Za+e77T+lo+SdiqXdlENE3hrC1zsBO4OkwdQQ9UBi7FfEuW4NAU4zPDlPSGs7ZuYlKdvCtoHeW5c4Y+CwUpNYnx7URv9kD67v95vmWbebFk6sTufpotpJoetZP6rxQQCQid7lFReGhJ8GmFmJH23Pujp2JSWvfo7ydnUcWADumhNIS+mw9ylHY3bJTZ951yWVuhLmBjdODDL3ZkUSZWepkLmqSJiBpvOWafcYsiiSUIEDVobJ98f55XJhG7J0s/k5CqIXryfH7sVzxwPya8cqLmE4YYdkxcJERPaxJK5HePerOmdg+lWLcGNT8+9I8oNrIg4/akSFWtTuiRH6zi0Grss8Qu+9dbfIDUR1af+YCzuSi+fV430EZjJV1n+LQWhu0vlRqA/b1Yg+TSgEVc/kHxypCyVwV4d0if3ux51AzAN74fO/LjkbbAE26lYaXsDXRctc/VPfFQ7a5QBzjOsMrYCoimPo53IadgthXY3bZ4gP3XUpS3H/ceO3TUF59BZu8VfZnvezwuyNhhh0a9Jgw37BYxQYw2GBBpCLClzUW+JH3LKNQvc/ucO3lLMhFLba0yVpeOvkQozO/Xz5Td6RXhI9BuWd0JnIFpOD5/i48425HMdWvSyFdUP8qYNaoCJ6+JV25KOOmnKciBrzZORQ8vp+l+TRTl7i+M/U8bECijAb6Qc9c9cp5q00aiFgyYOPV+v3R89+pSg7NFOJPKkYUPxOuQ2PRJrP83Bz/CJywYghWK2OF1RXnHVlneto8GBPZ/9KSv4kBlxH+2etZuT8/3u7OyT6T6AArN6H6wTRV+YAih5qxA2Y6aoFD3B0u8Xwk7cjhTsmHf9+qzIqeHDIvuNU4vSQ1uQw1WJj7bMc3BxEQbZeEnOw1oixy3v4270JsHkWU1xvw2SGsHJvXYY1rz4qDyqhJjVaPPd/ZHWiJCGNDGBrG8LspqKafkNi+Kl0TCuCiacvBjjK+9KcHf2vQsl24aVqSOK7+ToSY8s4IQ0vswynia14tgKjEB5zGnDLP8osIOn24+ejhHYXXMkC1VaB/ff44U8xZizXQkfYZK2y0ugNLKNfzXPlLZXFUyIy4Aoqs69AR2LRh4uOOED4Zh0ndhADfjpOAYkFeHp/7xCpHshU7cCzZ47GaKLw3FqYWBJ0lDFVPr7IkulT4jg/Esi4AD9SUgRI+0hL7Q3pqnrGIC63gh/3ieyhxRBdbwIJSjtxTM1teaAwmHONoDL5/LmomggCa0y6djgoVSx+6NehBqNbkBYGVk9hVaPWOqMqCe4o5bKPZxsqeQnEu5Y1OodCgCgG0Mn0xw6SEvYVmd8LTzjL2k7vP824X2Ni2tqwIFUpBYJWyCilgdRpswzjT9gowudu+L+4djgPQqZ74pZ+JmEEFmJ+y0Tpkq/1dnkj55OYRzssO0ipapMBcclk3KpQ67g5w6zCl29q72aroJY0i13doH27h+MUq6D7CgPyjVRjJbj5/fVhaepvgC5z3GIHvDRA0w0KMqcTNQVqxluQmLZ6W2MZfl7PamwEzLmc2JGSSYhu9MhzELpsKtmIdbKtIfXL0CkHkA5EZYx4aHmUnxEbUJEVK/cUPBQxcgLha4L+gPokzjH++WhX4H0yp2O30Tj0lWMc3cqFEUK3BMlJHrjCNkdW8c8A0G+wKVguCohAgfgTiUw6vudZYzIXFtHxHGFFo98MxngnWLWxydGE4SDm8Yi6epPDcpnsutvztoapuc95FmrQd9byDGnPYxQye8ES+putdSGDtG20tq3IIh6S/ZSPk6PZJDWY5apBtTwLkVjE9dTbFs8RT4R9WEGgMlQodove8oxBg616QXwqKjTrgVyEFJau8xrjOGYovhlSrCKPR2sWwap2Q/xq7lXBhFas0omlVRbzeKOMgCSThe0at2yzPSc2+DFotA+inveTfFUM2shMOfr/6nuW07bPvP/lNPSzR4jUFzaMvG20g4e1DMgtzPdh7Kd7aYr+tX9gW1Ufu6WMflls+xmPwkBBMkGjo/C+expf9CJUKfwAYB06q75+FBCfDmSxih/0J9LelePJWfl+6RJ5cuwTWG1trAmEJudQX3EbXLX/kpVj13v4o9oYBY0CWlMKCkkMATcanM+C1ptjIGHgX60QoFNEZTp6+brPIMBtcZ9JtPsohOuf6zpGad37lPpw8eQMRh9hILvMvB6Pnbso8O7xVIHyDujsBfeaTcK1w7E9+i81ZE5j8GjthlKMcFKWcMZweCVj4/yHr1mP/c9fyjHyDJvm3jsLaWriGG8meRkUEPKShfGgvtk4lr9fE2jN5MlBGBp9KnhQTaMj+3LDMFW3zGjaHC8Me+joogf7aYLwjSVBFIusN4nt3cgd0Y1UyYHWahKzoofU4iGmm+/6pFVYz48qkzlpgaLvCH6WZCsGqgrQVghAiP4rz828uJXB5xWOfNPnC+aEVATdsWsjDrN3lEQS11Zt7eBv5UY8ZcByFieiysfPkF2i1sWoE7d1SGUIgqEtVjWoZiy/sR85KiBFdP0hQStvh2WzldANGuM8ke84WaNe48hYRuPZtmo6AvBB1djlhKnPFTa/TjuRJK0RFQAZUd/Miv8WxRU5Q5FBG9Ww4QMe00HZKMhZW19P1Id2vD5KpFR3MngjLirtkolJLkZQW2u9lZp2AL8Ki0hJW54pQfEASbMSfTpiE5F8ZlFz+7WFmurBM602pQ1pLVrRMGTVUrKa0FOHUtfIPObz4Zqn3wAcji9aXrDTVzcekObs7UzmjW/yuDHtQnofAi55qJxOAOqNPaUzwz0dpJQSAqeY7Pstdm4MrBX32WCQ5QOpnimrYLpkF5rC+R7Agr15f00HiFxJlpqd7gWc3vDWp1dLXULMqJmYPMaE4sbrpBW/WD28vD0VtaGXh4HzDkYLmgQFpmY0AE/9i7ImxUMnMZM/O7txRTjNjDCs/smCNbBVt2teWY/JWN5qGzLlG590+c61/aBmW7E2cxPx4qckyVgWct8L5I4EtD/3UIkqsBNB85eKxyM1sHlo1EpTSfZOobRcaPr5gi43SmnHJqNT6MOuBAVx9VMmPqYnhu1GA+XqUdQJ6zTVUm6pqKWmgUpc3r7gtYlphJJZhtnLN1SGHbaZszcVy3VvUlz8PuW7/zTGslk+Pnx7sYxd+iSV8+vTsaHPrniAvQMHilqow8I1Wu+jpxqOn3El46c/Taij6TAhpjJ8g2xlQrbRlGhCxoX/YO4jR7s2p7sYFIv46+cjuyQ6iPaAm5PXn5XqXdF1hdFfiakZMbmVzniVqCQ6Dg9E2Mzm26aElWat8VUCZLaa0tufQYO3RArBjyrNsNiUIzrwHYBc2f5/av7U4AB7ehHG8mm8wom44dXp4ffcBdZl3yB9OuLYRjb2F082jaV6NWLSKydl6NRo27Mwvj2tIntY7W5DWKJKPbcX1jOFjs1ZRICMHI/3PAgWHAgMQ6dfpT+jrMgwTG19BJtwf/1ggO1YgzTt8xiMcPxCPN8cSYKMnffyobQcFHE0zFS9qNFN4uCfrbqoQI/O7bD0/bH9ES0JtlbOs3x8T8OHJ3sqjstQpL4+3tXn3L6CwD3+6c2vz6d079+4gZqZsj0lia4GmS7f1KXRc1tulvgSVe3WT78vuK9mLTS2KjKz0Hz67v3PCm1STrk02wrX1AEHJbMNWMAPEbuVBrCdQ5JUUB2aQgRzT+kKIkk9LxbigurOWV9v28JdAnkJZn5r7V9aAdirS1u0duLi2n3vSwJVvrzwHO7zxOVjg52abjLLcte7HQMIi6sSYRC3elPkcE0dNZmRkgk1S7mrt6ApYWGqJhkdzbY4lOEw1i9kGTFd8K+9dJY3RZJvjGmADEi99xsM2V9bmot4dQCCIIjLOcI73PRJstupJb7VXDTBBeREuu6ubgnbmy8t4xa8M8FQ7FCdkTF9KEeQ9COhGjRIMKAlPcVk0U9q248pMUVuLrMj+m0mn7/+LI4BSvNA4vFBYW4x6YJqbadvQ071Bx5fqMzuXisPMOxLvwJy2MCd1ZzqURD9DoM8lsezPg2MwrHbha2iWS6ZtNYejXw33ahfF0N6p3WsxDiH7DTuym9flkh5lssvmZCg6Y8ld33CyGk/eOcy9Fgy947wtHZ8Y5difxmdrTrg3dXfnOZjOyoojoErBF7iNx/P4rfpawbT8viK2VenjDiwL8eku4aUEsFeErMJ0+vIYRNdyrsOPvs+PpQOlflva+7QD9HD9ChoYubQi9YIUCEDUbyANnKA4OG3/wBDwHq9gWWv38vl1Mx+972MXrQ+rpQwvdwNhQxJT3Q1Kn6QtFne+W9+OXUEshHo+MQ46xY5QDhHduX7z7UtIk+BAZ3t3tVaWhunm1BVWrlKxJw9dfTVm0L5YDqge8hm9KL2PaCQRALVxezBkz9V4zEpPQznEMM30Ns340F0W46OdO0o+MsD37MSztRdKP1olXgYcTSpAZhktk9BXaVK9QVxBmxLyvXZkUvLWGGZ34igRkFIJZDLLsYFs0ekyggnT63DuQZukeiYCldp/TW1Xb1bp7XVlsOrW3FLNyrE43VLhSqmlgL8/9ICMgcZZFqnuVaZWV9Q8D73yr0UyEUS00UeXKRYfVirTQ24iBKOFl8THzSzRrkcnyrfgCPoB0WaPdlBD4AGJFr0NUaY2a1iq1GXB8CzF9iOBsCJMsNgOLLX0lOaumYYQ9x9uEki8jTd6GSA2jeMioG34SV/jAiDPj67b6vnclQMHvqBAAFhE/zsqYnYAfUDPFJKWIPXgNwFJ4CaHJ2RyYhDXVyH2Do6UeTSKPcOQ+VQ/UM/v4jC8iTmJrVYBHpqMappMSgmWMXWERgGm50SN2YEgBCemPgcRR05Rhp32ETXBQ40j2dP9mMO9nuXvRj97e8ld/3ALhm+QEQDDgCxwRKOqWs52XzAUgsPFpwp0UQ8DiKuPEzGLXEA3N2pf3ZbuoC8DM2I+V23AXZutDl6+TEdhFsCrzkOwt/acLslkbxFKw/N2uZIoblBMVrhaSiKexTdNClXwmuXl8y8Fdj9ixZGJRC+ja1DYGoPh80L5WX88eNnPG5aEaY9DxzqyOikWi4a68rNdQVObhK0Jj7y4xmmlUP0358qeduJc55qaiRyJj1N4GveDW/FXFE4NM/MJy+Mt100VgZgXDxrJKCKIEOTaQZrWRC6SmywXZNh95FgPuoKPDzpy/qROfLmopnnLxazVuHJN8P2xPOCFNfPm46LNM2bmkbEBgwNdLL33XQ2lzXDAvoBIV2zSvlUuiebU4Oizwpx7NpwFSRoXHsNtf5c4WEDZ+FaVAYcq1yAGc/FWOFvR+SCv5sG6bcarDlN8gR8ENmMrEoqFhmFpTp29pEzQB7DOxni5TDBluCk18L2UKKYTKlHBqg93aIPKpu7OGzptVKYeN1z8GfkBHkSFCJAxCIqohUGthGmlJzL0J6UCXlU8hnwRGh9eLc0v1sCL2rtDwe3O89SrT4gpQTVcRsX0SCgWL3LdCpODiTAspE8otVqDBdLDno1QfXB4B9Hkn34C9XeP1GEtJzFqL/oHZPZubQScav2AP0hjWXkwv9aXJhR/LaJ8l1bNE0gG6yoMfpZECv40Tz7+WH8NQ0Hgcs65RvnQvfyYXs6yM6TAaiTViFKDpuHouywgXmtXwIVgUdw5uH8Eo73H9S6HRupFG1MftgPgIKwt6dfp2zcQR+DPRNR+KGIVEt3tM14R6wDBLqxkjhDCI4QdGIfzFvTj3yxuAfJJ3TcIRdAih/EhvDpRhhqqImKUFFIzV4BavbruO7D4akp9bSW+8CkvpK8mC5okjxUfU8Aiv1NbuXLlfJ9wPNtbj2/+dfPWoxCBzHJz/N5r1ZxeIaQBxGg09N5w5tWUiqExmQtTCBMP6CtUDStpg0Sys2elGwEbWRwMEdrDR0//oiA1iz9anEEa90/voYxOHDioNtTGhAS1b3EZ3hCH68/6MVt8tkTuZICYdogtjrYH8hR94j50d8AM9o+Yzn88o57F8VLs8mSsFxD7bc68MJBj5Hui2brHXF5+f3k4PuL4GB4Aao6+K3y2TPSKdoLC9n69bVYvMiUdR4oW654+5om0ae5Xy6fetuYAz7ONPaU0/ks3aj9mG1O44C1OKDbSdA4I0eub4fXOsQcYww0IL8SJZdJ2ewVf391j2BQMhPqaXmjqeFZGYGEnc55zdqbHVEvM4OLoHUJrLT9cqajUT1kMm9hoHmnbDs7CAUUlKm2pa+MRZWf8jFp3Ljikn/zG3r1vZ/V985kG3SAwwIdMTp0B738hOf1Qyg0cE80DPgsIk8hM1Lh0UED5+7Ec428clueYVx0nZCrybysM3U3qIq7qJL9IOwMS3D+PDt4OBbXg7zUjGhO/HsHkAfYIUhFP0mrLv+QYtgentkQgvx3IWjZQejd6SNy8RxbHAgkPQdh/5g55wMgnl8+ZT6jvOJmJj9lP4BpgXz06ckugW+RdsN/ZfYCQyBo4XTnwAP9rPa3IqsamdAb1Zw2Cx/Zo1ySbedyLJe5aCCc3qhJnPdjRmLE6t2YC8+v94xu66kR0bcOts88h1jFDZQcgGRDluNo7kAuJl5GUVFsbdpR4l+71E4gAoC+RwsQzpwivd0dvsS1hITo6QUQ0sp/8JRIb0QajNfip4GJiOJM/W2wkRG9/hvotX2yMA8H7JLA3bLSMIpwwHF60IMmWrm5WAaL6gkycw2IsP5Mb6KxJvGZ/3CUzGr5qJC7mLkle+5INuH0G8wib3bkcIM9hS8Sj9k62XlcH/n5Ge/VrgwhqzPkrmaN9Cba+hIn7x1taHhpfIOvheyFlx4ueDxaGIK3KCwiyVNZyYV5oDl4O60JJzb5oZIhuH35DQc/GHhppt/3B0Ljf3uMsYi2v2dvXsITRzto1vb9++iWvxt/t+snxi3YDP9odjbDdswELC5Z9DgkB5BwBAfuHN4y33TCVx4e1UnDA5rcZwtE63D99HUQ+iGHM5+VFg3AG7p1irkvZtqoahLTZc1YpBNQ0jQeYfnCBEB4tFIHXHsLWDgFuyoeVu9K642Itls9f6RQBz+/Dnw6MhlkxXWlBVma6uqWCx2T1fW2Wx3fd0zbupadxrBQ16jM7lPO1yRoCjnRjfBwq+AGCT9b+z9qnyEYun7Eq8PoKKG3wZcZBw3kr4Y4drtdmxfxypfFhm+3JOlbODN7MTee7MbFvVrBoeEwQf4BvKkSscmqddoYm6lRchyBjrV0jbj3Jxi6OJodQbzUGXlj4rFYxHD01tXNw4xBJVKc3uFqMOTmM9OhLnj/zDVKqEtwBUUdgeXuWzb04l2QPcq0xcH3+E7vZLrTHzp597JF9g4n9MPmYttnoHAWKyFt2HbDj4WtlXoZz/woizjvb3GHkMKJdw43smQgzsl8rar9cTB003CU6AANu2dsyGy0cU5malk68bsbwpuGA/9rTk0fG2FvdRdfKQl2zegYcvkDNHN5mFBZk6LJqaNATdcAg5xwwl7A0d3YNLBwIAR99dkzMvCEa3XH+y50a1LO1FqrSy4OtXCxXb+3Mg/vv7IOEuEzNF0AHoPx+8HERuONH6bnVLNN0UmxGtwf6vt843P2R9Dw2ZLqz8sayuUYzKVf50TsX4o2DudIx4SuahOH5iqDlUY2hgajW81Qx4UbHiLKFmoC7lNTgqox4aX6q9K+DM+0a4pTRkFe/GLSidPSqTUZFMe0UL2SLWF1PzEB34C91HKn1zTAw34+NsbCz+IHp5QVxNH0RwrA2bLdT7TBCQIexPDiDu5pf4vgdvZtq16blv6JTmfhw1EuvhYqGj5/oPIh1KkRJD/ASM61w5K9/POPjN28wA+5SZ/ZZdEp8jOipnjIZVqgPPoj1ONlcMTcaT9Uz1bOUYGvxuztBtT3B91U1V6HY9FewuOXcsY2d6H2InwOdJ/Hg1oGMWZqnyRomjW/1lf6F+b042Y32z7Ahp1sydqHvSu+5bUyKFBA/tJNk3DEgT3XwujqGoZseBUqaIRCnr6HO//KNkgTLzrNHtcxgGDtwDAJ3Eczn5RWonoqIqfuu23lt711mF1Igv7GvBMaz84/gIWnder539o5+ISrg5IU6Vsa8iZAp1d6UZVpuyRpPryAtkphxTO31e/8f0urv28pznCHnQ9Hpw5Zul3oPRtsMgr7uNr5RPrvUv+UvzfAWr9VJw+c7UJ/iFL4UgaSEklSQ9rWdM2woo3hv4BUVwldMo7UxS+0gve9IraRewEWSlK9a+DNGOFdsyCpCiKQ8epVdCTnSj5iP7/qz2BHX/IFrLXshvR2Iz9iNGtocVf4q99ywWW4CT+0uXFspRLaHZ+XBaY/sYYhd6S3x97PMbH9+LC+ljTV6yG2qMOIYQHchnsgR8MfKDpKjFNuBXrbu8U+tMxEgKE06YWR+4Vyfl086ldwbr97unOyC6+zdwGguedD5IkTFN4SmuKIGeHYb3uO//rz6eZRanjxHv7p1jr2knn2vjnGTcMbbpX+FZHKtNTcnkLSpgNELtOyKUoxhPtvdP4WtWwrFMfExFLQedj0sgpN9QvMdXl6OIH7hGGOM8NojRLqez/rLDaHl8eHpzss9Q5nwoJ4WRNTHMERrKTo3+6wC6dxX7+cjnlYcpuue4vd/iLfs5zJcK+FODDBjVuiNRovRphADG0g8UwvtdlGktqcSuQv0O0epC5hQmkthKxe1xCIaf4NR/uAAphJuUyxu3IQCd84CVUlSwM9lFD0ChM0Lov/3WF/xsVE796G7Mu5ySAMmDMHMvgKkFRc5kiTWcRd5RKNvKfsdjyqd6U11Q5ccjYzHrrxSDIsZdJD5V+7Tj+OjOATCHaP1By+pfHmsQfTaQMBauFfaCb0PuR3mIxb0NAY5gohNdpEnkpcvoaI9OxcFW/l3zbbq8dW2paaL6VtpW7pCcfTkKkGYXrpNBKDeUz9PHs/ToqZmTwHwCbg/7QsDFtaVF7u//Pn0xiuzMxCuQalItEV0z79XK+vNRznN4IAgoT4g6u9gT7WX7WcJvX12/yi2PyiWI8JSwHUH+DotICd4dFr045HvE4uIneKu9PFaBSdljPSyPPMSIErHQpcprPVI4hOQLZzvigWGQk6KkpfRbdf2kGAh2l4opw54jqy5bL+NyKA6MOF9vSa030vjGVFXGcnkGyl+FsITpd1YaM58iQQYjQAl2sqEy6I7Y/xQjySfKlJheCrn6EFGl8FCKEFIVJv0s0K/7Z/+jVCFS6T46lXvBDC4ZKQoBoNikdCnqhUxMiG5HM2i0HXG+iIvkMpm4wdLm+prhIDno4O5wjtLE0+ZkREPTng5xsXMSRJbxcOacwtlNTvvreM8t0cdMeP4LHZ5Qk9P2Ans6OiaXlOd6wH60TfF9ZEtJGnsqe/kcReNTCZK5PhRKvCsm0g6cpyF+0c/HsnDnQgQI8pvZkUdH0WBXaJHT44Pt1s5PM5/8JL2ls2l1fngpRmSR5gYVb94trUHHy5yUl+cHYAUnL442Qcz5ecRRnHEvABPfZTQtX5lw10Qu0GnxJfNwm8aDW6dg2qZS+bt8brS5Ro1NEw8SN6Dx4Tpdubu1dSBGFofOb+JQibg6YeP77s0YRgiWV2mjxgA/AdpJjYcIcPo1RyFMa8d75TDE2ywThuoaYvjwsBK3Yio7aPjfMSWUuvfI3s7qNJMJTF7wPaogbcEiI51A9hOgj/pMKZYk5L8I4tS+vYcMV4c4aXDdbLqULxf8VWeDsAqF+Gp2DQvw6JUSmkPGkaMYaT0z1d651yPiYhCy4r9xHQb2wJutXEVEraKaahCl612bs4ojxCKgF6DP++AExtyIP3fFkjJpxKEFUdPuLW4JprGSZjBcRnzGWzF6jVu3aANnGgSBkgJVUcQo904Brt7yZDyY4SZ7O0gzfMlOhiVS7r4OhpF4jH0fzv+fiIHkHhzexcYyJJSLLy/D/i05Delzo0xrzzjZ2RcXfc8trygf5xRQEBZZ6WQqgB9XDAXbXTZAUeOX2BX4VrGkKeQEVcigooB0i9O/ZZAxNWhAteK4+x5CS8ThrwMDn6k3dO7ihdpARKLczrnbGem29JEAkzEEN6WeT7gpPJlqGFnDOm1aB/uWuYW3Ca1FDtQbngcwAgVLkdSRQQIMWeIg/VW39hUPwX4oVfs+cxiLfDy0ctgTLcfbty5//Tvj+9sAmYqk2L/I9D4f954dOuHp/cEBfnF3leO3v9464enG9/zRd35U9y4dffBrb893frb5s/lRl+Yjj1ATteRYxtV9lfV4oZCfXq4cwzIWaZ7zNXgRpi8s5wO59hZuTuBgzTb1Sy7UJW8XmcZkGmSKSu3w79ni9Q8qNb9oiTHgxOFOeowWiEQf2yorNJlI3JgY+ULpvlpNn/G+kMY8uhCPyvTZ28eHL34RfSrPWz4vU3X0mmkgqWjyASuQxM4KqClArDwiK+LHeHr+i8jqvbObtn5saNXgTSLv7wNu5bwg7V6zl0epZlZpwFpEGy2n8T0VM/UUuFRsYkKPSKepr+DbZUemkGW+Wd60gcVn5RnmiJk9p52UGDTyDhAiDt7nwIYHCJi0LZpi0Ir+FjGu7JNZm1c10sS2wzcdLhoIJ3jVYZvMRlnuPxyD93pmihE2JFrSTBY0UX3OSpmjgh1fJioMsycqUpg2xBWzldv4mLgi9Qvv5uqU+Y+rVppe7ugklgrxPPgjahdAIkU0hVTzSAZHEiyRO0ONIq9Dy+w4asFuGJVV7xWNfbGi7ewJh2e/WQXMBmqNPMIdbt+0ZhC573cMfjBAOLsNHAg8aHGRlx0cpnM5Sjyo1vWE4Vo1+vWJqInDwCvME2IjqT5Y0/P78vRDsORzlDJnrKxvC/889thQiIXqsv6snm34tnGK4khG12gCT2UCayRxSH7TUVlv4KHtQ84nh6IDnSh7jnbTX4gtTx6o0/pVzAieArEaRjUlR12+ks7CGqi1bzSUzN7zW7UbdYqKwlXcfUus61qySkWHdnTQK4xsW5exGbQLNxBAAjL4tX7nzo8UT0bCyW6pvvCcfLjrcxA/KAOVJhk3idjePvmC3gY2HwPT/AjUFIYHm7PoXdaqnX7DRLP40RyeYOuBd4hrIqqBZqTGcngVfCoAM1b2KIOQmF2ISc7bhaSWVw2E/tVbohiEL1XGLDX17TbLd9hHzXiqAHGS9WwJLICnDcfFeixT2MrYGCEivpA9i+uWqTWBKCop2WsuWL0zLVDnS1sNlIzHhzOMEuXNtw7TuV17AqcJfIHgdd4ioyXHsV3J8W0OiPLkqhQanBp8HW/TAVg41lBDflMAHfDwkn0aYuY9G6bW8eMALAscCF3XuFIPnPjsVtwLLETn+SGgU7pu4N6GjvUWW1jL6EQTL+VpkkNM/x1kciY8DNLXLqim6OUeiHtoa0ESw4x0jntMhXyjYAUFt1JT7TMLUyI70gR0RyWSZHsD1TyohRhrnyXv3pz75VAQOzx71BxhH10TqCjbFdYzClgRuxZ6tUMwsfMfxtFNDstoche6Joyk+1rEnwG6tifbHX2oa0eJs5v9km6PGneTkwovnMRiTRD0e23TPdwNPpBDIYp4ZhG8zIpcem77LAXzb3KLxr5sa7EEcGfdBWxFyHjeKwnnEP9XDQsBmgh+XEL3O9WA9hD3VJoa9kKuDA6ITvOxloQM0wtNOlxQ8GlgrwHEhQDGcdDAKvXzIfZao6ycMQfSiCiURAI6zFFNgPHZ0y87jI7I8vjtSLwl1F5OKez5AQZ/W/3drdMXEcuxByFmG6HZkGrNhPdU6YwbWrN3zhxDtC2ack7MR/2qw/KrSplc2PlZygP8jtuMpkmev5vltdokZxTh5QmQvKaaS7mMDd/kGh0TDvCjsNaG593J7x5ZVkfY48RU/gJwBwmF0Uvg8w7I1ojUFDcBaqxswBL6ok4eVk3FW9lAiQRrj1E0LZmGgXI5lr/X5H4wdqyZmAvZQ3n9KVK5ql0KCffrO56AqYV8I6ZAvXdjlapNNcJmJfUiLo1EmIl14d0qC9CH/sPjinGgLhisUcpBBuAnwq61oqH2hugpP7KihLtPNuGpupig7373hZ2lBU0myjHq2aR68h/8cw3EWTtof4UzF8DMM+LQiDyDKf4LYLtHBdPccalaw5T4PM7I1DHPKKzhjMBawmrcJFdBaDDsESzVeFfwxmYkgQ9WtyIbTw5ZpMuaguCHmJhPJU/tYULXY4fPRctweGndBi1ugWsf4D4HWOrpXQ33eMoTMaSplELvrNJLwy9kVL1B6bc6djja+5sa8Q82FdN6J9YA6aiTWjZF+tNl5NZBsGiOPvmhItCfJuKymCsTffk+Kz1koD9toADk+9KO8i59ftgrk987/1d9zcAIhXvphs57Q7bOm0zzbEZGmJMphyRpKw06LwyFx4BF4aaiJB+WDJ+60kdlMB3+DOkF98i5O4vfsGM+xLkzdLhOnoL0SgClNrgf4MR298tWbWBkHFYl9UlUxiKSViBZ5NikX0hAu6H8TY5wccyIyYRJ9W0Pmsq+Ox8U0YFJnPXdOh+u9uEa8/Hd7AH9CEoXQtCFKRyl+vEHAfR3ENHJxrZZVWxBSHQbL7ZSQbD7Z3oxdM49VQ3l8WeGZGnOzKd4F0LN+kRW4FLqdmtRHcUHFuhaQd2TfkMHl0S+jszWkhV9reMZbus3jXaL6dHqTtJq9wToeYZqxiUvcK2e2tKnpD2dDDKhf2Z59Gfq6btZ5FgQTI/w+di+/3jmQcv6Yail27YswDdEPqVeGETLZweTzAL4rtMg3B4Z3JYExLBvog+sLRAOpyx0IiRC5ewQF6Btv8/UUEtOJrKLsgSVPvzLeDkHz26i2or0BtzEpDIbL0ROEjrTCSkwMcJL7bwnxS8b2jFJ2/kJJ6XwcCV4RyGtcJRWyXHGu93maxYwPqZk5brLy+AVC6eFKDVytRqlz4DLhs8RuX4zB+VcW2WxTxRjpzjcJ/BdnJbmjckGfyxEU6qCdNuqjwLcmB5mgvL28DYvUqxVn8DRZ0Bk93PV5NnZ/XuNgZmxbKiPacpF1VRvA5X/clvgpZ9sQek2ezCZ/Q5AiBDAX0mlWL0GHQ59+NBW3FeO2SrOKhZ0XBWTF+359ydvbht/LEeJ+wBKbfFq5l8OGfnsDvro7mDdi/iuVfC7Y2UqidyFuszSXHizasXai5OZFtHK53mrkcMIfu6qXZdiq5OkmjYJWub+Jiv2jeLqcoVm+FoF/gBekFWQOJuEfx2XiQthqo/XLm9eXdTcLH4Y+P/VmrTWW1nfAc5Vb/LaPU7bCedCqR5K1RR+LXpnIEBpY8hrQ7AMUq9eFjSSzaEUKRDr68N03e+CxZytW0SCAb7t2yYhP8jpWGhzVk3u7F2dpmBPLB1Ikx8miCviCLEfEWhzk4VGw1HdRa8sgKkLR+xr4yJbiWMwC6krmeY7P3shtc11K7BXxV+2KnEsWBQHuISPDugulQLCXGakfGh/JYfb7mN/UUXbCew+JphrkXMqWCD2YYJtHNRhX/z9ArHM3GHn+EaYEVexjp9GsFeePgbgxxnCU2E7CFJB7bPMOlcufPSwb8MVkGQRkcMEUNaFX4xCh9rvr+LBbeIw5BSaUuwup3ocBrDFd2jS2lwIO8yscO0QLnwQR4jCKarCbrBBRWtjlk3hj6d9Yj0V63cYR+XhfHdHBAVnesMsPJIhSW0kvppScs17EfNRdi0d61U/2eUHKMaVCCQmoLwcmQDpLCTMZlZYsAjLztrsdl3FWODWXP1xaKhAvZ2uQChFp5/eFxEmWGpL2pT6JawbARMLgN0YvC+SR8dbfn2yMjCvsdQdThcZgP2wW7j67MS/UyDFeTKzBTOPDQkRt9ImLWzghWMv9nh/jnfULLDB1uy/RY77aLaduRN04CtT4Fw/vnel71hsdVPGTIQouwETo4SFyls2fdxuvHobehM8DpR/0Fg9Z2tB1uCvboOpLASkVujk2b3FUoGjUViY00vCmXKQin0lkk/TVzlxQ0c5W6H5WOt2qhi2Bd97U1XHR8zB4rQsQofj1RgZ2Txc2pH6hh3BFQzzadGtBiXKF2iMFFFGUvXxusDT3BRasoSvDykSfJK5wF3WRQi6lbZnpF9GQX2HBw4q0OZQj0f7XIX71ApQRtavmr+ZFiJwm1PT2lIC5fNyvYQPcP5InS19WZotWvR6j4N5tUlG30v3o/pCmHoxBTaZE7FuJnoiBDwVFuh0wtL7aTO+4vEzGyfnNp+eUVIFyDTVuI3oTKLfSc0qPvGoCsUSdAuPkJ+nAkj1kEZtXOxdrDlUO2WDz6I2NDOpt0aWTRqq7QDy/yA3HJVm5WbXWMICDvmUSA6LlZdHUrDW+iEyKY420Eama6ayVNXQN/sktWYviiUtQti9YwAW3UXCrnbVNQ73ZNoEQkMkCsYjcpActAO82NYDHpKckwmtXrgElyYO4pcn3NlnHpFCKuMjT+PdH4DmxS+z/jUTct83DlEzim9W/vCrpYjBeaYa0YProkEey1/fNVdcUiMC+QLeeVk6QETibY/h0jEEG5BVWNdjJIHrp95xviLmRxCnCIXdSQ5vGruSvpzgsoydcDBVlmHnF5gOnsLjr19u69Ru4a+eiey/iznCHeIWJ3X0IWb8KHiDaFkm/S7WK/29K1cAbR3c6O5chZ3uXYIWGQ88f6p94+pGB6or+n5Yh2lIfw9zg4UCiw1JyO8WDAwqOMUTg/24ZTUMlE10vTQyMW0cgqiiFnRg+Q1jKmhEYKd9gmJqfAZleLgc+C5r1x0W21KRXNTUQaFtLcHgUFeRvTl+hXcEdJiLLrtWRMitfxaPnV7XTm1w0ajtCFx19fWeFw/CHfF5pr2q7my8ydwHOPEMHozSx2g41+tX2FwFRu2KMyvw6FoyfeB1KRpZyiW1VufD0ioVem1pYkZi/7Gychx8Ni2T64Yx86BRQMjrWcvBK2v5+SsukYtkL0M9N/XWa/kn+ic8sxZhQLLbhq0CKRpUshtshm58sykfQbpCN7RExpJRSwnMx3c4VSn5DQMVBqrf3LFMPHXQ32tDkNXQHclIjFXpXoAfHWHWIdImKCkGophmC/+YJc9QayrQVDB1qMnLQeg1aaKj0bp46vMezCVqdUSJ36quY2sVLQBKmfZZ981g71/oBdjAkJYji7IWDXXLZXhLgHA+b1Sw5DH2jTxmTyCsOM0OxSrTnBl93aLa9DjPqY1nm45HCg4bEkBvHq1JQFKFjGShXmLhwRnJwJWjN8+HZ0m673uPxdZh7O5qWUsc3AAPIEyiWcQS352NjkRvdjdV8Va9AF4T8em7OVLEGNUzsDrktWoantvrBPlj34xtDN5sdRc+plcF1kbe1CIdlovGQBJMqHJvb6dTUEG8rmF3+Xx/R8f37zLMvot7sY/MdmSldpPk2L6dJip1L9/eh9sbUwZ9vRRrY071Wm1fXfoOYQ4ocFSS8bKeM/SZp5o36A9VDUoVTBrF8iWFjajbHleycNyl2a2SY+eEJuFj2t40XBNooizupAee5mz6uU+ci2H3a9hYS1jVYeQsMbpuozNQsx8Or3ZjZM9ThOtJbRRrLKVdG+0eA+psBR36QLbfEg/WF/GsNtWTtkvSrNa1ieD9c7PcbETOvqtmS4ug33bMCcSNqJjGyMF7Ajg90dZt71DKHEH8DQnOrmqIIHUGata1+hKZIGthVURbukkISVC9QhMJxLNvLOZImwWuKytgdSzRkW/Pyo5k63rVQcniLZQcmfxcLFr1m7v4IuHQCRe0wZao3YMneGAV9B1pyBrDmBTyJWatjXhn2Gj4N+TxDeqgbyBrVnLt9pTVtRUKCCdFd4tPXWmvI5wWCNs5mSOmPvsOBlZrzztA3ZF/e9xhhsJctbN5wqlkiwMyITtuxs3N+8arr7B8WvLSaWmlGEvrqiE3E2rfw/L4uc4gKt9eFH4n0IfokJcmJM4+MlvfIQ4Yh7GiunLdACm4GCfWPkgBSvHRM6ltuXNWnUZqdI016kIfR9+6tSv8oYgj9XyzOkgaEAGAkWTvX1xqJrLNj2Ac4AHUK0Ba6HhNlkCBXWtPXfHtODUiSlvDWqB3ABSCygH0zrEZt6iBonh2fkUAxBrSh69RO7o8vGcC9FBC001N4KTOddcp0mlDp2TB7yc6FVuqjDsR2jqCuPGG0jVqp0FDdNNHKAi93jV8hMTPiLwVU/2tlj1t0nNYPcgEFRei9iMqSxNk6VZQdyfNh8+IhOhiSTVijNYJKkkq7YAptUhC2oDAkejJsFCmrvyo0KPGpEIHqEhr9IIWiFotKYwEyTvY1rPGWA3v+c1I+XZJM2+OFMc4D1oco8272/AvjAO0m13qztQ5h7bTbYKh1q8w2Jk43jdEhpjLQAQmtOMm5/5YMGBqB91XDg3ieTQYcwfR48VFzy6GQsj1OyiOdNbgW/GGeMLD14uooI9095ICmbvONSUvTNCnAWLny1AsL32b8bTpkfNsxXLYYN5MuTD0D1CuZiLOixS0TBqBQhdnIE+FYyopEYW9NBdga0xnkKSrkYc4AylCh+qZooPqdSHZUv4FR4VkyRaNyJzymSLC571QADL7I6ig1grZ3faf8YQrHJEVtG/2npVQIJwt4UeATuTIVVaPO4YD631uWANJT5u9Xz4zEOdxCEb3JygBv6jzqg8W/uOdNQCz0Fa5o4eumvm6VhaA7hvI3ecf7IfvpdtqBm7G6hInByxcdvl8TCvY8LNUGK+iiBltnv0QGPdIxRXPjeoZZwdIG/B0N4HF10m9R5gG2gWBiaLm4sMZJuSKqXCPQ7ZtTzrroNEhsKI621h2rEgTy0VeSgeS1FbdQuMcJgNvfMn2IjMeTA4C1R25GLXcO3KpFK9uoZfMC19bq5hc+ZNvYqrNx4XedLvT7l8TrdMcyQFsaFjUyGbBrkABBB1qSy90nPhupBauOwtZqRs47m4kZa75D6HMH2bzAicNUlTPakNML2JR3NgtBPvdq+hNhdxy1Zy2hBqim3wCRBaenc9Lnr1uQzRc9W51IcKalWubHyKmYC9w7hNNV/2pP9nNhyh6tmb4ZZHqliRsCvagwWedMghNg3LIp5RdXvKyE7OVHamYLCNZRytk7MoHSZ9iqxjZN45UvJhmV2+mGr2LQ+px+MzHOGQSmbMbaupT0S7hVfZzwq0ucSM7PeIO2c9tO8SUAk2op92TvbJ6tLZ6+7jqughuUG4vezrgPmlj5UsKX8Soa8T5DGeK32A4fp6SnnU5mm1LRTXP3/CsAdo1wYBDAS49SgD4vMydKMEPHtxMAhHGldXJKxHY/AZC0b2Gki5BoWBP/J9M8RB6LP6kgjfE1UJh/r8d3rfL2wF07lOwNvw/w4NKa3BvxnODv5voPXthlMw5nnzRWusq43pKWSxCPwn69CpcJhz6aIPr1SY3h6jojPKG7my9PjH7x9u3KawXzzC/sy8T3gTwkEorOZ5pUIr3JCATn9Dh1WmN2Y5DnOnIc48drf8bi75MrKFaivlJjqrZh2o8WYoBuk/Nb+0wXbO+FHdbzV6TKXpF7kbi+ebTUTNyVx8FDozgsgC/8ORTF1tqI7WxzZ7W9HXxESW14iTrgmCRxoigwWjuczPzGipMTgVzI2+GChzzdIV1oiky0aLDK/fDqRcQUE1p6Jz+6zfTp9UmgIpi/dGcFIjK3ud0H/RUl5p8ekdpRyKDJF3NLcLkDnFdHd6+MDa09a+nmX1ddtI+ml4VT6Tlfi6GzkLTcpcz52wYdvT/KmTusxFsi02dgig8zDhM9Ks5z4D6lPrPzKdwOYzM9+coRhsooK8LqxftXtNKX3i/W5DGPt559w3I1wu/v00Vs0Q/RL65ncb/G5cKAC8aw2Al7C76Qxxsl/2xMCWxxOy5MuZKpREIr+U55FYpNjZqfnG74qRT8vP5jHSc0EcD+54dQlUmbUn+xzNunbeiQ9fLk57QJ/PpgvOhfvlLDWEkQn8QTS6gMU2VwF5lrjB+FscWX40TCC3T5RAbrsQ4/w6lqb5hB4fr/KDNhpmDblSa0mY9pLvrQqv3ryiAimYzTUwThUDC1xNPp8Yds+cSMAzKmup+K2e0JghMIz6y+KSaC5mJ/N/XdlWkxzYE4bDRPPGt4cwy9bdiCGYaMQZ7EizVz0vOHYQhxW2rFpHkmA8HPYeeHem4VyEXwrfmEfIVuiTSD44Y2JYY99hxK7gNEN+giVy7h1a3Luvj8lZ1mdM6C2YfM4S3iCmVjM7xNOtne4dvFzrEsWnok6rMQDxlEcaVqy+Lj8IEL4Z95a8fiu8fV43wYiBZ4omOqhcW2YxKqibsN1gugnQrXiDEIBaH/3hVgkX/AiXjM3QEjOQEe/EnK8jPuVkyB5sIDnNtigDktsWw2ORjyT+qCjlZ/9v+483/mPnxssnv/3pq/effLZvKXc2biagn9vX+ldpkcMGYSVXexLoa9Mqop1zpD3LunXeAwD4dO025wgj/fZ+hVUA8Xh/+gpKwK8oZ/EKUqe7SuaQPJqzhOWxLOAMZ8Cy6K48g6x8eHp6cAVWhd0rN9jil1+A2bUYKbTFktCp3FjRC4G53pHA5NNQAVutlHE4V8LQ6eohL0s02cLBCJ1xmYPOr2/ZwhCvlv39LeOo+bb4V8DCZoCvF9dVPEN4xoSQLQD6kByjmSZW2I1Y5gUgFYdSyfX1UQSOV9YEtSqghrDtLQ8o2+4fw01oDwwUU/kZqk4pmsPKZZAxLC3EYmQG2kIjmAfXacbOjkCQqL9w4Rn3yh7+9ei5YWAIdQ99zbJE32DzWdDpLhgfXdIUus8EqBI6WVsSpS6RQEfvhYjBnGTTy/hze+P+/QePNphOBzyVX4xpeJaB5+QNeQZm5psz8QV9mMYXqGgB2fV5709ulQC0JlGCxADhW5+7lsxlTA/MLqqHq7SQepoOY/fseCWcN2/eykLvcCV5I9reZqcw6udnRzvXef6O3vywh+RR7vM/fZXwPq3cTBzyjB6X6ZQ6xbltLbARG086mFVlv9t76Vz249x4v3a+z2Byucxc0Le0sO7Mxk8AnWcMQLdPYSC37LUFg+TDoG0fE4ViZX17qp2IRxM30qy2BlGY+5P/kIt9MF3HvrzLOnC3YC1QsXYvg+eSUb76A78jUNZTeFPIgeyv3iyGJ3UsMqSAyOcK0TzEcd39S1S/R4CQ0s6H2AcYb2Lxp3wDqnKuZbGkevoXZBOi9KDpSR9kiex6EHuDgod6GCCQ+A2LqBWuXwfbvvF5Z5qjbn2w+5MK5y5HJkJFFoRpsQowkAU6ZtS1CHvWDJQDYsOcgP8XbV/aVddxbfs9vwIx/IaQbEBNnJvIeZcgCckkkiA0zk0kGyMamRhxuDSWdR3eb39zrq5W1a59QM57YyTWYe/a1deq1c5Fc5Q88icZaC4GLA5k/SQiOWokoOsRFTgt4UIaYdIzyneFARi9G+x2+BRegPony/sSIVrSXNwSMua4E3ArrONmkbsfEQOaxJh5pW9yQxiNj1nRhFejcbKajSNOOLal7Pmp3Ku6m5uS7uh8RZJxib1Y3pCcnGFgkCZcxNUvslipPsFRTnVP5W83QINL+QfuM69HzC1M6LaBAJSTfZgncFtEGeLr7QLJGC7T6SnR9WDP+Pno/eX72d+QMS+CDVoTjGIA2b6tQALgqqBBgnPsurT9501cfeCNsEuPDj/OzbIbs1x8lhCWGP8C4QbRO/zB1/YzQs5wpE8uaWeTx/DpR3wWUaL0wwpp33owB5dVSTpjf76t/ReZIeVktYR5u/txwbgM55UM+LKqXscxNPREjoM8waZApXSVlJbltwsPXLW2sJkCtbQ0lrGq6yA8wQ5B65pcS1CxtcNN1rHBFaTmP1NhMG6AMPC7H8V9v3sjWYieez8KJeZn2bkNzoTqR6J4qDy6iJiRmLUu9FGJZnWXLGdYE5U8+NmOOpbFO2pvlY2NWsw09NxwzLW03cA5675yuoV7GiQnr71jHXgw8dOpe1wJuURzz0qfPMhZPWJlzesOXXwQzyXrl7HeuhPUIprfrFI528yibBPb8XrJqjxBGszKR93TQnyPDcjiaQMqoSXVRCsohrdoI9Cb6syeWnYyGbitNeTeBTJn19dglVccckJeD9QMlurWHkuD4mXEGHpLlMzMypJotGQx7PPlPBsSGAQxRzyB9U9fO+7fri817ZM5y6ps7DrH6rWuvagTEJQmbasjYM/fdwrGZULiF9usn1Yh/DE0/iHjkdgJTV7pMeL5gJUmneTZLLhnrWfSd2lw6EDcWHSdAjF9mFuVLb8BMucpGtkwgFiVJzlKmMtQ4cCRXfGsCBU+nA7WjocByToFtgPh6Gg1NF26TrEV0h2pB7RX8OmRgcPk9ClBwpurrHymB7J5bfOQSg1g02SOKujYQgYM689HCry4NK06DYZJr/TD72R7qJclc6WXymWFxgK2dbu6v32NPV3GQH/EZrKW8kQ/Ml2Xfuf7dQCw1qH2nVwjmqV5ldBBSfU/dmvVlxXpIjoimFFN8pFr1RgtIou42jr+qpHJRCEDtpVONTSSI0e2z/r3gveqcYnY2lRKKT0Dy29wIBmqBQoJbBCcZmod1CQc1K2MyOdFRqee/f7o0wdXEX8ZFdUzkV1U1LKATbD6i3H0++dGkamcYeK+hpgL021JSaO6dkxmAbLEf10aFcIwOkhbphambKPHXv4eARsbWIjUZ2+agcgrkmrTNUHMLXMVKsyO0sySNVFzBeaOiaimj23iycwWv+gyxmjn4JwhV4WQOtxQgMmKsv2vl5OzS8DdFwRkrfB+OK6zx4Lygh9wsqK8wopxGCS26FY01Rn0GFby9ZuH2ls4+bMi2Bhz0gu/5GlXlM5hf5x/gGInRLhqS1npkN8IdEOM512w8+XIfMH0+NoafpTZA6oeSUo9bCdus4qEBKCcAVByn7ns0JzgFIayw5BnPkLeUWTfN3Cz5E01gnbN9bkJO6LXwLV3dvaGfUdp2jZyL+sXQT47ACCfLvO07IEgLUb0kIkv6mim+VSlaym/2ViLITgpF5KaKB5t0ljPfa2sxGhC5y4VyszZT7snR8ynIBhrmudSCUET0JUsMlQbiMewsHADyc0T2kc8prVwM417HEr/LFTtJbE77yel7AKGQP1IQiVHRdSc4OTxuMn9xOMW91NUfBtrFWfRgcbS25a+e6iOTVOTLbkzF5o6WwP9zsFXHDyZnMKvzNzqhc65SmwM9h34VYlAanpDKSuRr+fEyoT+46WaH+MJfGQrHceo6DBFai6kIHHlHXLww+7xoWGstQdi4PFfOGfl6OjqH1nY2oxhQ6aaiWU8YKDNymbf1kzzNC4+c42DplIdJckwoCl9IqC9VMgWSyA4xEMe8LdjbH4GQYaHCpXcnERlb6+HLBJyk9YgxLo6cqLoEiTYxRpZvDvzp52d9e2NlZ2dmbuLcijhVzjHdzZuBSRmxyrqdHmit1Ghvy0joavcXNXaI6lusLS36rIprV40JbA8MoCwKxvOe4eDGFUiWLqquiZqYHVqyN0RZlWudbC6h3oSTa87dlJp9Ce8qWr4wSg4TAuMcKpzoK5gVNMQNt/vH0vIH+ldcAuMmhq9/wU+77NfyixR37HAnOKZKz1ScwTWMq+xbLIb7aC89hAMJh9eqv3OuLt2VTK5M5ET94Xu6bJy1Smxx0B7qUCccMgYuzRoQJjHQU+WYhVddktiKuagzizEIRpod97teAh3tLZuB2QSLHLpFZXKHaT+rnYtq15FE6K8jaofmks6h9AnFy8VhZ0AW+KerFUdJTGlEiqkS+vyF9q3qpfkQSuiSCGxvihbIY0n+VP3stW4C6c3qKjTXtnflwiXaNNKSNiKsUIh5M/CaAJWKBwc7eOK46uVW8RvUKGIr2T1MJVb+F11tHKYtFp1RxfcO1Ir1dc7bUWUtP0K4I1oTxg21eNLpzSiP6kEBirUAeBKxf5ORRcZSyPTNZ6rcNqO5fFHeG5oX2MGsj0Faw7zsH0rf8v3SkAH8yG1xQwoSUPNepSGK1H6nGZfE1rX2MDVB+4L51/kaJeJuqL43ZNSAdOt1oaHqxl9mZNdVaqRSZgD8CCptltgx6i6RBXVznvytQoKIM6VkGBV57gonn29Qq3Lsk9GrWpkROYlMsNNa5urL1YQ7JrgIe5/mfEh1Kl3a/I33oJAXCZnGRZ4OGQeHXzAaoCk6fzRI8yeEXFHHfYGcR+7x5Rdb5AYVu29sK5rn/PNT/9KyMz4r29j/S1qnhSY6CyQUR1pOmc66qSbz/KChR3IZ7z5KC3Qjx8xR7gXeYerpGAR5qYBkpFUcbWoTlXTu9BtYfCewBzTQeawQNa6CQGy/m0IJsp2gnflR4xL5ItQI92WDSK6Im+mWdAcIDGweMFJ8x29NQvz3npb1DnLI7lr8aGvCoCMu7+DK99rNwyR70J8ZvFabfPHGQg7He8MZfmdNo8F/mYdQgyNjLWxzVZLbSMWEHp9PqYhiJtO2Eh7aMJBZq9TkwOWdZjopZO7VjWw0fXYu5zpqL3vOZ1nS5mx8sFUjr3HbQ2Yq5iqUmmgavU48A6rPeIbIH4Jvv1EDYXeT+OOOLjOVt788egUetd3T3GaZM4jtiW7DImaq07QmPZys3e7c3tt/wr3FiHfXmGupU6RC0ZvSvLgX5M4uLI/kyC2IuRY6mQ/QATY1YCfcoCaVMCa7wj/7fDJs5L+irpDlEXIPi5zB0bHKbefQxdrWxXoSbTEFeWbYwBZS4wFyZ6KIyJR/xP8/hwBbYA33PMBlEKyT9NwJNKlDnWrZpEbKTZRhXUaSzQYbvHI1vu8mN/Zg5bcELdVtkg3WjXOguoE3Vlu3M2bpdGReZ26uNiXX/195x9rr1Z4pf8y8GdJTiwSK62+Ma/WdpDEYG17S76x8SLWW7Up5L8I30qcyH3uHXWVsMfZ7FXatopxcRuz2sN8CAVxBM9XrhijWmRAflY3gR/qR2kgqFx9j1WSSZyNT5y2Bect9StSxq3C8g6dxk1xnpvcyV0B08T+JQ1OkNQkTZnF6IuF29v+Xj472/0omc+ExrEsAZekIQx3bidC8MVGKnWqVlx/QxUu4eoniHTQFhify6h5xj5Ymw3iND1KV0+20Lxxz03+9pIMXaGEkzAS6cu11frGTw4kNv/a9cwthk2n5RY+11j/Gt3pBTY1imZDUPSg5CFvNXgYv57PWqVPCdw+fu01zs88KBo590CEjrggjJRMZa1PCopRaTv0KBSYh+Jy7MeN2k6dlk+1SAd6dj6XNjvZCB1eV+nUqk9fDQ5mtdWEc1uugxo9wSlm+BG3Hy1zL/W/SVTWaWrqtJBYV4l47G9E6k8hkeTDjDwOImGodDDXheT02aUDLdnqgL3AgfT8yDK2T2N7DfAlyZXOJ9dSe0ZFtcztuRHWVIPaSdRZ38E5UskPnbsGzgQ3iR6cguHZUw3JFUC2NK6CasIzzdw9+RqdRVYiL34TaP2i9tOVm5bqXiauNNMXOUTNZrhG5bQVZHCDUtbwC9p2I7cZLELgWsRlk3ETgucs2R9lB0oNPqxpajXxzg69EXF6VU2D41JUJi+BPPxkeX35yerW33ce/31rBdDDpiuBb3htrqiV8+3MJsnEpswQBkp6ev2ZjQuq3LXyJE02bVkYw0Q/kZSx5Ra8+XoiURhTeDFSCR8i5ZidywoAVgi0DStag96xueHjLiz3KjkXmYjsD2m8qIVmu6QQPKnvJVIo8bTGYofDH6DtoM9kipLMkg7vz5S43whj8CyD23QqcSPOu7F8QJHd2tlafbmCSpCDhnsXKc4M2Gxla/np8tay7pGd9ZWNnbXHf155Qlbv4cHD0UKPmYEdZb68BxIkAPorz5a3X2zpCy1IpdG9B7+duXuXynUWWn0FZL2VePvw3n/gRQ1lK5oks1Eaf8lgLnWozmRXEYec+UrprmoNZLkOlZoNS4hWsSgZRSTxuySLqIUBrQ2i3jlDGmqlUM0RuQH4SiNs2H15HIgel7Mn/3pULgsJK6e7oDjwsDbmgIpSkAz54ZRceJ1PpP/yHbRUOnyNhYXgJI8X5CmLn1/I/KwR9xpgYXXvGHNUj7b/wYh0fX1GEg1xvaG461rB3uU2YorVDHvr0DUcKdioh4rUj1OVkxMB+tAgV6vfkqR0NJr7mAO6UiQ1ZSDe8EeimUsLdCaINpu4Es8XMm0abp7wpGIxNa8bMTdKM54m9QnFB/KCJSuJ3D+rgHE9wWGpmMHYQjLqJRk84p+YlGNe/9j9CXZHRrqBxHoV2IHag7v6Q3ePBnuGgjLa0OmPJCBIE4L4N9msunD4G7y/7V6owRZp/4TCChGopqN0z4jcWJE+bQ1fXZJuZ7vuwsWlBAnJZ5sE6cM0dIhe9n8YPazV7scjzIhZSnLQgByzi0kYpMvBBOeXvmrzd0rW/UuoYqAWES8VwFlNzt7v6sHM9dxhCidLf29HUzOFUJU9/CwaLHlW6wTWEfjt7LJ7XhTa21iGLk9SvQ7BQIopCGqDmVM2dK42CM3XtXDR858NXl9O9Mzf0WSdwrql4NP6A27+rFnUht75apJotvjY/q52Ig9YRUE27HHOmTZ2wLG0uiX9i5v1JgQT0ZuZCHE/quNhPJLmbkLPShCh0WJEBkpa0psbkBnp19BnVCqnen15Y2uVEcGbyTmEyW/gT1Z1F2Qo/13oUfW0R5hKxUEiZaFx+GQsS7oF7ETetZfz3ZsUr/kNdw090iqcxPDtNB4gwjB1d99FtKjsD24ESibnEE0cFgKduI/abAPOSyMVDMqBWkcMQVFTjJdcn3b3u4QCBT+RaZv1dvhF+9h7Vz73J1FBZ9N4JI9gNOi211SzCGr5RrxUB6ZuJ2syiIXTy/MfIv28jUBo17A/9vLzYceaTjXOKpcn+ECy3bFBNyraXSI1BA4tf/OONGIsD8omKuyaVDma9d6wXpwOIP1ouCEm1wGEYI8ngau8uMhGViSbrcMXYdg5vyrCCVnJvgTyv1WpJleU0ySzSr08PEkyvYD4VDJ56oWiKaTZJTgK4b91+uRq2YtrQ6Gf6UiEikF9mcu6TIPOocCy883ai+2XK1UieGhFrGIsHjkS0XN5B0yw5XMTOs+Axyd2disCw6e+JDxP561X36hJK9ZeGfo02MKIMGFeywJl8qaCgm1J0b9XpAJPVD1HWwgypylBt/1rDmK8cUne6Gv68vL44ggqv4vtU8KJeRdQCYPIjIOou107tyl1Zq/l08+vqbtSyJ5IKId/+sdwYLtbC4lLVsAoJjBCElH93DOr51c19USRUvO4sIusQzqWxbwc3S9U8v3cRtA46UoXqrUv01h7SKRt4N45Ea3PkCBk7UupER9rLbiaJnTaboWAEXyjgeCPdjvVEQcQVobxxIxWnPjRWdAZl0T0A6leTbfuczOqrjj/ARoZgEW8G2hiKTkLcrvuQ2AfQQ4Rc9vJR4EZ/TUA3DCQdKJ0ve4W4MyiICvrU+lHpPiQiJGReJM2ViCc2Q3lKztG3MTerGaIFJo7PeLgljcz1QzhobElJrf6bFBrHYfeROtWkYNWT3rGlNFtcF+2M+s0k7hUfagdMW/5uHp1GAZcqQr2Dazi6uE6fA+OcBOaym0AHMAT0V7Vp3DiUjdIqZYBZL268irEX030YsC0yQi8Yv4WIFDRFNlThWcrup0e6BrL9yDwpA8CKxLwJQnrrZdhpxHOCvin8Qif/VK9BxqcQXlkjcvu+eODdwAJKl4O6N8zZpbQtEzWJdtt+lexGkRh28/mB4H7oT5YyeyhzTEfj+We8irER6Fq5/+VXSTOzXRnCZW8IPK4InwQHjxMsCbEgRRFY3OKOhjCUJHkjPKlkDfKr9Ry1bpGgG1D4BSzfi2PgmoBpYf7IVHARMQoFl+fCjo7xA3TjCo8L4q79R2xZai4eL4BJ1OTepFblDhv3ESIivEOYf24mIwZEdiRYGHwQhQUEpSjFJpO6zmUfRiaXhbh+sxeFd72ML8XcX5kiTjD/37iajvBBmHCneoLFW5AzbVyE0z8fA7gfhSHIPDvE5MyRngyTGv4JIvtyzx/KopyE85cpPqBP29WV0uVWSn0Rye+1VOcZX8cqTPsWruWpKWxeCTVH+uCQ0eysWtj6ENT/y1TwGlE+GqtpzNzR1Vb+63mojQAGVxgZpgYNAIwJXHbUYkWYyGmluGZJwRDRVNPGQqVpdnQxMEdOdW9YOVD3dPTmDhYGI2Fo4b18d93vl5+9TT5ED/ILsRcaGig+MXmxcFpcf8JGuXYqtlYQojb7P2cebqOC5I+cu8kyP4BDhRGgdq7DakHRE1VApI7rFNwQIEYoHGV+lG2FmhXBTGsrtXb8kfUJmFdIzqh8FZSAO/136AFWYE2ZOU8iprZBy28tOmV6LNkVjRlReppKvoW+Tshz0dRbS9ciW5pVa9PMkQirZxrbtiVr3TWpE/+ZXwo3cXYNYa0mpS4kAzoKcB2GZINt0xrBqRAu1luctJVXi2SpZQ12DjIibc7gdFdOc3OMGC04/9tm1ThWLRKv4rUE9EahE7HXMX1AX3Fqc9B8lHk1Y5OzALbnvgGzO+tdoh94u/yJmXyDlRZbk1xlJHLUZKU0D9cQsu+V8xz6xqgOSXn7wCwEfnNrKbmfPbxGb2Hy0iuwvufQSENqgcmtYHtGMyxxWwof9MU7soGUjr4kbTSCbhLu8R9M6iibASdpNgHg8/F5SOfcMsCWY74YAvXJ992tSGFlIblu5Ql99wiR7oS4pKhyxbPn6UF8feXyWCo5zWoOU2guIQ7SdAWW7VTy9/51JZgCHkT060f3+gY8EPGNcgXCmXAPWsHwjPJq3cuyx8enYXHS7ujNUE3KlQVIgKppAJs3D5G0WupTPDzLyPyB8NygMHwkJc2ady5xL7op/KwDtupxhnUQyyfStoJ8dTAmfoeAK9xnnCBehmLfPTFl+JY/GneZ+F4xrvSJInzrYngN9wgA1pGKZ7uJvb5WI6xNlTbva8+xbut5HjtIc8n7SWxKhtRSqSvMG+eDnyxIrX1OeIk9wQtQPNPf5CsXr1RRfSDp9HOfmS9Zpz617Fcn5aavBEgR5qpk7mNHi+BEFVcXj1ONmtg7r8XJFnZfrLAemTkJpEMusABZ4qKNggXzpMaesVAchiRKGedI4fQyYVGs3FNpYTrei91VYJZcK9F7zsZUZaHWMrsVwcfiHktT7JrBUmD+wkGfanVb2pMTN/XcNzRHmYP3XAdV0U6R+cRegt+k0KufD7jgmQyGyM7Mt/Yo3KaDcK6zCBoEXWT49SbBbK7qMR8lSku5FkRdaS23gayV2WmXM0oev8b+7sXxIB459rEwl9/mpbzliRo7yWkruyNH5jrU8gBTkDWmJCCVOJ2PZFU6PGMeCFLQzFFuwLZlzj11a6GOIRnzEjGjWWJ1Sm4x6KUXeY2P/vY3ATTosmVEjX2gRE/JbPrWDhtujdk9+G9uk0UZ/2igYgZZrYvBjB4UkfOhTl364fuM84d1zk8rUbNb8aYEEkBGgnUYIc5AEO9L1VVyiRTmOQsHpXquokTlZUwetSUZgR81NY4mFfaaNeVDwNl2rCxQX9KGE447JrNVegADKDnwbYokIukn1f1lvDPkmZCQjHBIpDZEZ6dbDYDOCVnhrIu6tE7ovehiC2BnzTD24ZSz3VTooP85NXsh2XKZNoytKVH7SaxgtUnI4Rtqi/89BjmNNelVybwj/bJlywd68HIhHF/j2PKzehHetDQIPBPmiTOWS6q65JYFiUTTnKa/UMXdufIHfZKfMnkbJBrs0GkeAXTkzEpNTMZkLzwbhreSxLOeoA9NHQt7iaQq+Mc+/M6OqfTEQCHhjC4C5GBm5y57lenr9XhlJZNVC8XOitImier51qyw++qOpQFNPG+H+fKUNmDo3eiexeZoGgckpOXcRX2bESpdHS+Sd+agJsJlsQ57jpWw1SSyyf7nBUoMuxwtnqj6CLyvXSxwPJN946KR85+dKZkjT/dBXml3he6rudrm5ur6zD05nzw9byZNNx4DPajeHo5ULmzNfzGqiKseCU7eUooU2eAlaU2o0RrMjclpStCRVWwmhxjCt2p5ea/QcHBkOEsQY/CKnX4+QF+pcrT1yGyRTxXrFe1NUS9rpxAp80uRRUoIV+NVkVwieO0Z15sqXaSG6xnHJEpTLaoM5oZ64n5Jh89O7rAuHJ2rimkw/pWn2hN5SzSbpxFodF8lDxHCkltekfT1iBI9+bhZGrpkKi4rMWp406HGqaSVjjvvTZv3cgceQausPCGP8copZ0ij8aqZnFgSBSdJk5zNMj4FTfyEb2JS6jFio/fhDlvtMiK0xXUt7oAa7fUpVTJ5IhLKcvpE7Ha+kyw1TG9jhMlySjjcg4QZ8HcMVi841PH2qg3F0QP/sGrV8GxoGiFUKNzIw23Udyhd4BceQFWL3tODQxKekI6TkH1UfGTUt/YJS3uyIqugzyDL6oOjRlFwlkgUuOKYtSMRX4O5Ux7dXaLlQtl0LGbqcs1VJ+asGMCm6ValAnKekOFKSWbV6BSBopCTAJK0IH9COf8s19kEJYHtpHhp5iwv7dkFiqsgMNy9msQWHxfcj5aK9qt2SeGz1tgJMV0jT8B1EcrzrnoLysqd/1NO9W23IZgD9jOTjh+HXRzXTCbjFWze2nGkLqyQK/z3CI87ECvG+az+7Tw3oir1mTtVUa7+vSEDND4NjwCPDQJvMsFacySbNdUXUGXSkTSUAiCVyLqCgm5kF7q0XW/m1Qs6VetH/wme4Gwp4ZvoMrwkbwk0lb11IAnhzaJVFQpppDAbJUQychsEskn6AigONOn4Jb21xnXQh/k2y6/XZ+son6TLwYKOAcyih2X51gEnaxiN5NVmwNdvhnblSG81kRM1sWAOG52tmrhcAhPkSXFFtfU8bg5JcQxKI56ta7OH+Nm6XlkdaKuNRWp+lUGeCk0um0s9lXK9zEd+U3g10ZcmvTlNaBvNYJq7mCAuxXIKu+GgxKIKJ3txwVyULVnBc2wia4LVFaYJdt+B0aT2CezR0PASQfScd85s4F9tQpznlz5rvY+qcN2OhjSpf3nuBroS1PzQ3W/K7mlfWUDyLWWnBedrtvLhHpmnYhTLX7EDoDXQcq1H8ugst5SuHE60SxIDJUn1QhIN0PZp7VpKfFyy60vVOWtmZP+mc5NemGKN72xoZ+zQ222cJIUObAGQuo7WLulafD9me3OZmsWfdCowc8DGFoHZ42DKPSlMISZnrzDbZNEzTYNkKq0hhhlJWpCT7v+LSX0J6jCKYyIWxP1e9Lxp1Jx5IH4ffT+FX5aK+QipVTE3fQqtCwYGW3gPdOHaaygDQpu5XFuDBZSsFH3fjAkSDYNCtems1vnFhDgaZ3DJywHch5nj01r5uTAFWCREinEfwLuco7Okn+9hAcK0xlIyZRrztzDNCaN3CKEn9l7kHoBLaH1VDctBAFI0uJkwwG3UNRT+tE0fArKZnTpMTUCQpiGPVUSD/UTrjmE+eKXdsC7Sxc3bUay5g6o+cN+Zyos40jWybZE8vbm9A9tkb+tUZzeSXTTJklzczbUwY0VOXekPfIMkv21tkJ5HAFwg1r8D0tyCeUTSJbZ9lN8k3UNMp9yHjKjlqHhoYkT0uEiL8X81h7putgjScz1i5SgvrlONaoFyjvbNHUWiSzX5g5aCgkKuDxPkpG1MzwE7cKCTCXyj5dvcXyOI6Zs5vSnvahLrMdDKkZlz/niW0EUA6uSaZg8hGYDCYJV+VXjPAXjs7HyzcrG1qYuifBuD+dmP0zOfmSAEKVSE54pKUAk+Zu/CV9XTe0jnzkShnxFoe0pBi7J80GOoCJF2tRZKE40yhH5pDDHa0C/LMGMqa6UrhNqo5xzlED907818mofGiXvfuZfQH0M7iHMePYlEtfufnxVbHvqhUEpwbPGdpw+1GPuCRN2gNw+waSdEK+McfN1mwE6q3MVdiQz1GhhsYWZhkT9CiiEi2MoDePYVODamZ8HK05RWbW/auRiTliSqXMAscxaDvnknE34UkMJ53KUfVJ3029Km5Mt+5PWrjO3AnnZt2dMIC3pJ634Y3mCRLNe7VinlH+Y1pEoEV4xkpoyOejEntTzC2W4GGCJ96ubz+5nPGCed4mwCi9/2s03Scq1VmZR5VRi27yboBJIsCeQWjR5glQb2YJ7Q+LMnss2HxuOOkC5agIkTsIO9mg2iH0mm9BszKK1gpcNtNn71EM0Q3dFqcAEr2x8s2IAZTYVvXaIANzMCx5dOzPNfOfZmdJxVAjN/W9Ar0uyTZ0JI7P8BOp9sZszv79hfGSi1RBm63zsi9xzfbh6bv2u6xwuqVijJJHXNDfq44N5R59t2UVoaI/h+i0vr0uKXMP0NomRRyB6++5UA6G/+H19mq8UHZk76XEb/0VL0z09yY4Vqoy3gRjZ4Gd3PCs8FXjVN87wE5xm5rTCwpW+9VwrLFOH5aC9Bj9N/Ag84sVk7fxo6NCGI2DuI+EV0eagl7ajxcT+l0z0/jBhFEsS5UjDLdE1OaFz09rlCbJE/CTwxaPN4R7aJOCZummnlcCdY9mVGwnX9FJdVw8cDOa6lFtIEtjjArE+qD6ovA43aeJv09/5+AiBQQiQcrcOajCpZ9o1cbDnlRGPajnRvFOzq0Z6Hmn3pzvmxhdh7ez6gxBA+eAipFKRSH3ir2tCiI6NMyPo6f6GaFpafrb6anXz68bPZJDAa3wxj87XpUvLXIZPcRNVZVVI8R11UEZGzuCB/bQUiBTQDN3wKRJraW3fdSKXctZFOwbyh/NR5fNWnUoankckRDtBB6mSKKEJqSMpkDHbyZpcnE0trpwWdahbz1YPwalLBzP2l4KsO0mj+1cicTG5QigbLYkMru5px71uoGbfhgVSnQwrYp3X/dPvGvXzM9der797yZxfckVFih7Jqd4ltTeBqfQedIjt1KQYI7dmGUhZ7EFGWksqr1tWYu5tfGDEEjHlxJel0qu+Tj0vap/i4V7q7fmUlrfpft39SCgZolRTBTnel95BMd/MVxQB/gzw2TYx/jBfndcdMxsBRLkjjCK6jtZNgYxnKGXZr6ChmsCuut61Q64wHO73/rQ32ys5siaMeH3GtAEushWc/2uh+cXdsHP2LWa6xYQKdxXRkfXyoCenF++P6cXci9ZnUTPI22SybHGmTGrSmde1Vt+Rmq6+jRzGNcDL2O4oU2aEPc2c7KoJHcooDwWjMCB4n0gxOwkl/pOg1iN01EPyr3XimpqNvr620tzYiRpqewf7zHUjkFgmYp7xqeOf7n9Wmx+uTWM5cvscwfd/HTEEznBLPIHVyd9Kl/Cj1Oe9S0F6Wkc0ofYRFwEasihU5NZApft0F8Uh0ImUlVuIQy+1hXJI/fVuWDmdW6DRONbqnaBk9MppEsXNmZ39kqhU3LfTOpU0pDLFvzZJel45yzhQZ0XNets68eEYn5VNVKLg9PKtGcrzjNsgm7nHaI6PMNd/mr1D167hKRuC303Bvesa0Hx7JSCxEesS3nQuMHUMaSzK0934Y5br/TJkuuWCKSe1uoLGyX+QMo2FKc7WeeuP5WPVj5eCtvVCJwpd76y5XQlpXINuVNhc/38CvsaCtqoYptFYJY9cF8eG+srP4UUWBdHPoDe4RyrfEVuhoQd0M1U11qTGEw7cnnMov0ehjyndRY/tcYJPvl4R3GUKy6F9FIWRpysqOsiOAnyoj8rqJNMzRr2mvj27xPbuVKtaMGaJPNiXSANCc4w0pZrk7ZPz3UPz1hg0VrQu/2ZbjQ6nbaiw6r49b9he28ZAOEJLv8Gp7i8jNgF5YF9IyNj07MTUStwArpT406SWW/FEwbOp6hfd1wCtdkxHpt/Zsfr6YPeYZ63ofJNj6t+gihLv1srRhkydA3dvrisoeLXxfpA6x7XeA61uvSVSv3yRFPHRtjUYsV0w8vKsoz++RoOcZph/2OSZMiTtHdWVXwqPwNN4jgAiU8nru8GRkX6JbbnaWM5vfLoZIHW1URm7Q6lXPbrFYAqYJ5XP6mJ5qswmqFgA4jfo257rBUSTkHwWORelGxjXYmXgZthYWX+x/GTl5corwNN7RQGat7GyubW2gdO5vf58Y/kpfmgbX8xsrL148cXM043l1VclVC6u/lu35GcVcUcPRoc7WwFowZONladodXX5hVkUcYcLcYy/OnbJeLf85MnK5uYD/VuMGB0Dy+4hD9u4fQWFX2IAWyuvlmMfVRVwL418aAfKIdPC7KAjDRS/tUPx5IQjAH+hYqFFB/uuZnE7zPKzLUATbqw8295cfpGTNuYY76gT+wG7ikGFNFUY5qOEdrifkYDmVWj7xESlDV5CUc1fjpewFob0Y8YRl5K4r8ypzr0r7O90G6pJu7oyAz1XmWSo4464DwnArd33Tn9ejYGARaWHSyMTUsB9u0Zu6pojAeYWEIa319Nc/s4yHWxuy+ZZ29iRMoy3QR4E5krYZXKzmeI+eHmydvIC1qtNDAVRv2AgGWfJSYXGXfM9QvdCp2j9by5HLZb8gAClUyCzJNCeX818NRNu1wErVLJKSI1eEbzlYfDdOjiBGwaTk0Kq35rYn6UxTX9JL0K8BcBw88Y47z6ykAnbQ3ShzUvsfFygoGruLxtAQqp3BuG1XjKqjYCac6LHYfa2XeGtmMIeFx3U++wIs12XgEs2hJ2wy7Q36iKKe0IGDzUuZDm45GIkr6MJICQxgkH+nQOhLTOsnhmEUEoF1CfRq5yDv/zR+1NAS+xgV7L2898yMpdmE2oH5ob7wr6fvtDmpn7V7p5S0NIUfCGOG2cniGBh5MkEblPoCJwe3kumDN8lmWnNDYvX/Zx81uxtaPwsFnJ3n9t1LrdjTUf1xQtaMp+e7B/8zFMq3aB3gv2eBm9Aaw40GNkZ2GuATccy47DrXHnuhGWpgN8IUNkMNespRt+ZbXzCU93M48iOrsX5kfn1UWukhX5f2TQ4fI2DVbFauoAVj81M3o/IDQowYMncRZIjKvPVouaDP0gLiEI6q/7gCp7U/g4uZ5I8EW0Gu4iTMAssxlDDVB8LQwguwr9f0j4XolLj/O2eHpnP8l9iLtJ2KD3XWVwgf3x2wU1TnZW0164h4773FOJvjZsBbt+JMKFHOHfss8ntGSAi1yuRkMWMsP1KuIGVp/aigqh8fibEkGt6DHFPvBT0memT6gRbZudFrnbaeWMyTdC2ygDLKGPH2OjFQ2w52XobRlzq/efpB2usUa3hGrLUQnP0m2VmJIJrD6h43UZDE7sOjJ82LqSxjK2F7Saz5nuTHSaRKIvz9vK8ANwycSfUrVGhBjFYOwPPu3zTrOh9pNQmO9rlD+6kc2mXTFW5pxj5gDPeJyMj16Zre+RI/PqN+aun3LbSr9hBFhLTb+4Fc7p2R5ynq100VpkmlqpCzLY/4EVO8mLJ0GBrQfVyFbBpxk29k+RM+ZpXr02L0SrAbv0l6u37a2k9p6Uh+Rrc8KmE3983vKrU0uwLFtdIRGQfl/nXs7i7JxKfYu4D+nGuJZgPgEv+dHtjmdkv/AoHM9PS44z7WM7kcBfyBNaRco6bojJe+kuw7qudJ12uqIYn5OYiu5dSqsIYihoLaMyCPLhM+ndH5O+GQaACIy53JAJEfAoqqRLweQVYxxa115103+rGILre5Gxy+Q45VkszVItXgyiN0Y053Jng6sXIkyVwYmvr6ytPdza2X5H5dnndzy+MAme7WQ1KifKFAufr5HCaX0wmp3Os3xJ7VdPtK8JYOo4XCW/RQAniDr3Dr+UDUmsL6pIoWC9j/MC065/K0YN93P/Tr/9QrupcdChBomShxx3gr2rXzHDzCZipz4F9tH0qLiXtqwC1sCaStNPBUY3uGgnFSZjAqqxJXXG8Kl7ehsSjJe9Ca2IvLC5QfteZjIZhel6XmVx6NQzu1rCpWjUxxqhM025/hbTbTQ4KZfFRU2p3et+9DV+Hwb2tVbadxIGSF7BxnEuyDCjR+HfsHF2EiKQvGoA9dZ5GSthArzVZj4d95xDxEGT8lDKjE8iqdihR8iy5sfIEmqidJ18vbyw/gdpBkG49weILLCmIKDbreVnNs0tqyrD1dXiLyJC4BaGHkcwYC/OoMNict+IplFh0s565u2jb6IixHXsaHzcr4BH2VH3YuUEW7878aWdnfXtjZWcHH8o5hs1TTz3ngQ3+5QBaabjFIUYTUXg0U6BpEb3QY08Kpron6O3oe4flB9ap5mY82PuBnndAOdKeYVh7UOTi4IrjfDo/+mQBcJ/v53I61t+TXSvdRpwomYhUtrb26as8APoAclNYlDK4CS1jvIV6VRq6G6B3OFZsOqiWEJSqnaYxYu4CRBaGNNtoopcR+irPtQtpL1sTMlWl8+As9SP+I1BIII0qc/I9RFgoIfjrW1dThMxays8tvjm/++YE/1kEnZzFOYo3epm+W/n5dG72zZvTX57sXVEufndJ9+zZN5fPnj17WuRhOSl6H1SDc6WA9BTxuSwi8ew6lDIZV7+ROG7E0JxNqPzEhYVrDQl+JKKbFdgo6t04l/8E6CTLWXbv+cEZqfbiCpkk7jfTAyzMrBLoSLLjsrsMIDgWlhBFJvu3UVhXUq32etptUQ9+hvl5T65oe1F0EeieTA5fR5Tw7L4gLVs0sHgO+Yc2yqRiS1ogpww6Lc/w6SYuoTtzs4v7Bz8tpg7O40Sh0jLLXr0A9B/vvmMAwecExKm1bNqmqsl8JWJ0rjYa2gLe00MWRKy5E/l4zhiKDASgN21hc+nEAQDmlvOQyylY5Uqw6DPJ7CnZFOlFuyDhodBR1w3UdNeo5/wogXR31j5s/T6DE1xSm6vPsQdfMgDCQiFxV8rH94nt7xqqDyDAF0ygSEw38GwLQqUldYfAKosyCnZu4lXQWQU6KWmvbJgRrq2vGS6+F+WDjrDsW3FwKfpX4VhtjY0LgaWQ6V8+nCTuy7djWiiZIxyBqqk+7+TbxhZC2E9JUuGXM3dNYpC6vJYqDbu8lgyHbil3ct+wfvXh7VbrVvhevcreVZWu/Nfq1s7z5W9WdrbX2/rT3SCkCjXIQN0P5s0JNkVaK2mPi1UWqu4+CLPii3C3YSOS9oFlQT4thtTs7f/4+/N5RfqGfVrWklgpIEjYhnYVqgIVwCNM5gap0AFhE8vZO+yJKoBzOZJ0iJVTURChk5/UG/DbOrY+ZQWjm4bVMffntcc7K6++0WSOohRSvsVmTRgklWPeZd1EETeGosig7hBIrP4Kjh5zxMBlMbSX0UiTchYGel/TEQxaAVGw+ov7WBPDqp/Kz1Stc7H6Q+fbHrIHRGn1Ts6ptxp/a2pyXKJJbWAmxOpQX/d5KGP0W7tkH3laoOGd9hCf7O6XK80Xfvfs3U+v7wM+Y/by4vD32NjeGe0dVJntjIXiQUv+c/K2UwhP7b3mKx6uLi88LZGtWTgAuWPYjkXwUbLfsfHZXCzirpl84Jl3hh+5gx8KhON7Jj3WfML2O/INS/ZQSKXyWJ1AJZ/o5/aIOYeV7wf3p9WPcv/ia0J9girBiuLhCMb3E5QIWi+cg6nKyJjyR2LAzA3RvfrSm6iJIRL+W9+T7XrMNAJHsMjX4gV83yTv85goQbyBBssC9yICrNQxJY5i8ljUv3mbae/LeU299ZzFbuY3zFeZJSUeXqT4k2nDfXQSKM9y1pcprzMSYXIGtNaKh8Jr16c8UEwIbx8qZnnqMCk1RIs3RLgqzjYhTxLUQR2/bj4JstXN/0QSKnsd5e35s7PJ/6iXEoysa1L1nLZwp8wvgF14KNppX923ihSfIYKB6g1A+ybAIBQsrF4JOkgOl0HFu+HV+IModw+zp6VU4G6WnDWWWTv8y8HHEoARHiEx0fqEKIoCPADqFcdIXoXKoDsUNrGgUwTWrylAh8hUQAg9vBIBRJUYIf7/n5cYgM10cKc12/PflyALPKtsQsr/lU/cFFFzrqK0ky+oysdFD8LGiZKP99i5Z/J00KRoiuRDoAOyxLeGUsBgWVqlxjrZHjdv7O0BTenczqmBXJhel/ZufMM0jepKp53B7t2dNq6Wg8Tej76WtPF4jM2SnwlLmYjlgkxClew+6umOt0Svet+d4OiLwlJ6RYxgid4xI3A8z9Pmo4+9+fGIGaQFyqGQR82e9gP4T6aL0S+vvMZg7RDt77j/oiHaVxQgTZqBcBqvoPTr6ivLu6GRquAipKxlVfP0MfqnfmLiv3L+5varTF1nTZF2uneUqlOU14CfSkzQ+4dzsfPKt6KPAlFgnvWzAxfyOOfyoUy4rDuBjdgpiXW6fkL59ZU03psq1oh54mSCtLxnwuKGhOHLByRheQbKgvpefXcAHi38434h0onttUz2OD//fbl7fHQIoAvB1GHtajBVZ7tSp+VNXxO2Dqw3lGOYntROIZevJVbJlEYMBLSL5hY2eDzDtL26pP/hHBbnj7ix2TQYnAumC3ge1eq6lQtNa3KZ0LIvomtJo7ex8tdtePztvFh9ubq1iUGWqRBTOUtHsAD1T2y4lGKL9+HIUCa1Oico7fAsis4xc9uqUNUap/HqtmWeTj27ymtCP8wjiKoaLQwh6f3RhZ8OhE/iaFGWvz2Yjdu2H/xM+FVALmrZjqjpA1iBEXNsntDlCoo8Js2hNbh14Q8KoYA+Tnpf6BGUeGYqL40r61wfHQKp2D3M0S2hadcRQnUdGCHtNW+3wXkxJ+XMzrhjX0Xo1PlP0tBbNjJGmsrKZxhX2wzGwkSZqBq7yX9XvQGd1xTYcU9CGKGGHBrjR+PMqqMNSYoCmyJ2xmwkBSRAEzrHJGkGppHLIuGoETNWRu6zleJemjrNJ8u75koYKr40g5FmMpKWMTa7aHJQT06ifThhCm0twhleavh+WxdmYvaahAcE1lB8VLug5Pqdi5F2uGrxkS8c3YkOJ8qDMKXsz5tEjcBBjis5EnfnSH+rRwBAdeOymiVL603KQyRqNq6ZNJVRHWb3hIBl6fryNIXlXEzipLX+VhtIgy/jYCSGP45tOLi7Ti0H5GiT2qN4Z2b5qg8ysKrWS6QSByGSkejKm2UuN+FNp4fYwcmf1Xdj1FYIaWY0uSETnym01QgYE/nbt3XGHOkybkcN+SqKpt2Z27bmt7833rPmGkgSRbfMy96GxgvFB+NGHrM6i6OHl8aZYlGdUS/IAWqlELmlOGKU9US3l/Hr91AOShY8aqyFcZJkYVYcXAC/xxtWpyJIAs1qQDBUAQezSc1haP4/JymSD4ytwob7FgY1aTpYQklZS2MLHl4JC8KrwmgMn6OD+JBiDE5FuUd4jfAPdITwZ1/ZlZHmXm6aOklu3FdTll5+NMuW57dahrJiZBpiykeo3BmUPhKSyM+dPcm7eXDUEMc29aQMxxFk32mpNqoMS27LyY1RvpF2GKsY0lPO2u/rZ/7wQXzFzQX/RaHg0ROnZ38UZU41Dr8v/w29BSMxQTjh+FJC+TTPvo2hua86vXfD8Agf4L1LyUUbq2x193dSMdzCLwZ2s5dEWPAKuoarUM0Jul144it7t0bMBLpCB7NXUGgbhVPNWbeQtamwauoESVA8naar6QbqOXFQxOH94QjmgiRY2xcCmi+//l1dnbyPtjwDLn8XXR7mJ3ahsMnqPFdr9oQN1Hm51k8gVITKbQshdQWWeQq4T98HEUqFQRfcr/AKsGYNgeJ6dWJhWfc4DXwrqt49ZglN2qfa/KxRqCKc6k9Vfk/5QlyiHn+EbiwBNA/0fiGKWji2K/mEptgf4J+STjC3UtwxfFr9Quno0QzFVcVAqZ+/zJ9Lf+aNL2KPquzBwAAsVOKkr7Sffl5MsTdUxhXtZKmTqJNY1SSkttepqPCYRt20dFXAeCeDMuRrQRHig3KI+Dm42l9UC6DnVaZABYcYfyPYCa9T/izYUcXDRIoJ6oV2wdxLbO+JYspnBs1jWrUreQqIdZcUgLXWT0U9cgg4vzLfIsqBOzLuSbLYH+xC2jX5zfQMCDsUhKof4XDj1z3xW+171GSnxaLJVwHuuIFdzz3cpd1FidVqqbj87qiQb8CuUKAU2e9GYBrTfMTtZBY0MMX2EqyxzFiw7alwgXvOuy3f1tZJ57qx6qEEVFYk37JwzLWNoSNO29Y7g21qhcsWTcUULAGF5BY52H8M5FmbiqxZqNk6mSB+KRpJ/yAb+cp2k29C4xSsc2YyxKtGyl11FAddtVJ95IQNy95RXKrYvqYswsWqhXyPkw9oC2Et5Sy5Oo7GgOrBQNniMTkAz4ejDak6d/Y1epevxCtRrx1VMGolynJhuLdL6TFliqqsR7fCr2S7gopXcpxCvJjuG7XBxuM0mBLx8MyApWBYp8wxS2gSOK2TdQQTZNXE7lMlujWIZiZnK+DwM4DD4GoWX7gK+U9vCf80qOSIA12sfuVkRd8VYz+4oKKZCkYCzJbm2igazvPbwaXKt6BslDtOCOwDe9IxEs7qxY9APZLDIzp3Q7+HXWDBhgzJVNIHbHXWLLKNumgqyRs9ctWauxQZwhe3oMIV3xZVHt9/hYt1It3RrWebzHeNH/IhFWzBT1pP9tdZfTv8iGy4610SZxEbxQnk9DjnNkOH+7SrHiBzHjoKu+Qef1zW0TbzFzxJlpstg0d9rR8BqQlMMC723fNNfPo172EpGWqSFqjRPkFq+8wEfvZLtkNq7g+3RloZ1SeUtcsaBfKNIBzMja/L2Qqlg0NSENsEokb0ijWnjGl6aig1j2FeQJanCn+vNBMgSKIVraa7mhZ9XiaGTaJOEoPCD6pipvydFsADFQo+CZNM2FNN8iKdKJ0cJq4AX7W8PzmNW8vYZdz9+jxuu6QwyXxynjfBBLXvevMSH/et8MqzORBQAa+XSzceDwDxpq3AM+bkR7SGLmczYeKxWZf/GizWwf4aSZKwnDo1Av+kVZjaecrZzxd3mjTri6AflVa6C1MB0vm0XOcIkZt1z6WZ72vCBpKJeFiG0B3ZXarfm/uxPPlKrViRNRx3tma1PAZcvh2s27ucFrrUmEnwNs8ZTDCyAlA64YL+VbVEROaN6VHyDPcjYkJlnhR7FFsgTdPY5I3hTDkGYZga+3d6Pr9yt1vPTf9cYTA1qV6A3nFK7HE4JlWnRXV5DSluNB9A1nG9xzxliwIPUwIOdvaxBuRf+OLlGixsz5a3X2w5vgOf0m97+3SL1gAAIqqtWXqGY09tGXazADrLv7AgAhcYFxcdObUwvV5RBR1ihV3S62ngdn4ubufwOgfVIaaSFmWEH8oIPCfDCXAwtk+O6IbrERLcRKrAgW4ZaS9UM0unNZIxGGC0r97D3TOg4UtRKtBZSj+x2hQULMY897uH9oJP8ov79x781l6BNAC1nkCxC9jDsOjtIrsCX4gfgtKOt9U0Ub2IG9/mSU2mwPv4r53N5WcrO4T9eL6ywTU1HZUhaQzqOVFjq1aD2L27Mw/v+2d0/s7fvAUmHCRIiX3QXbB9sUeAAU5dWZjF797s//Lbq/mFBfxva2Hhkfxv7s0CHj+8urP0j88WqwVi3kQsJUA2D+zRwsXkz5trr+YAMKkO+ujb/T/ozSUlqsfaGSbhjM7Kmc+bKzbVLMvVGymG0d0xCMvgCHHct7eegIW8BI8INuHBvYf35u/dn394f+vevUfyv3/M3vmNdQb04QcRgXVrsQsHmOnzuY3V519vMR5Sf9jVgWH4HjG31phzQ76MTfPw/n/g6/izMWprKg1fHxP+dFspyKAj4dNRqxKTtUG5ZAQPX2mPP7dhqLjUtGlF1Ust2XrF4VAfqXdAfvjh4C1TJHr9qYMaTvd0sodcFSdAPOIeBeclYM8cNkYvDsilRFRRlxNts45zH2RK2q9GkxuFAHR49LMXsHaODg1W75EcBUw78r/wnaPeSO/iJIqG5kt4JbBRqHgP9j7uHccQDWujwLzLFk3L4l51wyHLSj/48sviCIhUNEfn3CooLV2L572BxEtwPOjpFlAs2kWyPDRM6zKtAGCOmQKFyENPJWdN9/0avP54zMpzOHqfYRiCidl+HQZUL/4lvWOhqyHwN5/hAMTS3XAWxXsWLJHc0/jYvtC1e3AvTYmVfImc+cjNESV1p385LAg8MGRR7h8MX/uYC6Y+ufkHOCjL75CcVWg1sW7kx2B67jfTM5jbtgYWAvwajgHTmU45BMGuqDkCrIGSMe7r5tBLfTjzv3EzBRUxY4Qm64bTfn6oaTMEnyImPvdH6VfdGbrA7+0eL5PoVFSr10ute2tCr83SkWovDXePWlkp5+F8+aSbY9Pg6f4pwkqjxmpwsWAXH0+DCvRLHO++PSCmWlW5JAVWvyB7ozJnLLweNkB5ldNWfInS0Ry4C6V3mKG94ZbzReVUDFY1cqFKuBr2G+Iqfd6RQmkTcf/SPRNiEn1Wxkmf6+CpOBoUwEN9qzbjfWPnuyfo/j0cIelvxI5AsgNvZ2AUcylSWcRFrAXEE3mq6YqUNUip+r+nNfvJBJ4L76Apcx8DYd6AhgeZ47NffLh/Wfk7vPJO1ZYeqgYKGAffJ/xUpCbXNJAXE6BWgATPPb48PKS6BkT2hXAA1s+IY9ZPSqf0b6mzDd/SCNn/PUOOiUnEETGiIdhVnGoavHxQAFkFk1HZQEnapAxWgaJu17Z12yiJMTBzMl3+LdL15rqYQdqSIeNbjQ2iIjzFDAnIE90NmkYxyxLGGO6gSe4UQI6BhIjAN0m4ta/p0ap0EuGCIYwEvS6w90QyCBYUfgjY+43KTZeX/l2xtymI6Sbmr3bD8hnkOl0hc2RImn1JHGCR4a893dkDi1OTVLDMMygrn4wttcinFdWYsvYseOQklFHhZxWNx8ZVJ6He7QKQApWpJMDFhhMdQEzNnAWHeYQ7ziVvb8k/fXShR6KK8yqDBgsGJyWwWNijEcRWg/wBo1KcfFmwHjD1EvJUg/wR6HglKgTESsaxlJgu1+ygEdv3VGsxWw+0DVK/jRAuI7Q25NF9Zeje4l+ENRMxWlxfgJpxTH8T01qUej6cTcg8wuvGYoAjlvo7uLqyx49mFu4uzczPzyziZoNViwaZMj93jXRI+s2u3cF9LI0Jl+xRewd058SZWwVSuZhE6G9ZX40NBoJqvsNylXwlgnmGT5Xy7J4g2l+IOsvehQ0recaaFIIlCsxsc4SFI6vVcdsRd25bRW6xeQt1jcz2yQGOvanNeYY7nc82KqGhbE5ZgDSgwj54Vu14kIC1XKjpucST1emMhrBvWGr78krr9Yq+mgGYkjqEs5uVBzv7av7TZgyCagHrCAYc95zGjYThpl7f1OPewne7b3vCnCSmD6ZX6VXVlA7skFCIaVA85LUWCXHWF7s/u/7oxfLjlRc73yy/2GZ6tsXv5l4vz/9jd/5/7s3/4du51/Pxx87Ct7/c++J396/S+ztLd5Y+W3QNxNOT8xfkniTAX+EERAXxutRmv6yiqMW1EPpVqk8t+rk6+eVTDf8yMG+izpfHFkkLouOJ0HEJa/Rdrxt3hz2Q8tEDGY5kbqg7keas13FdHHC67UzMLd16s/DZv6B+Wbjzen5hB81jMmVG7n+BkVy1E5ESLUlf6E2RkBpqLw2VN+Wak4AIh6bwaVkUnAhyABbUnVSVD5QDE64jjzvp/1lnnTedNg1tNPlIW8ZpXTt73YDGH2EDi6C+euJXfNLdodtjOrSceM/KRF1JhaWXPDzDVW8YT7Bd2ECTuf30YBeRRdQhKkEHFpDrH1UnJT8yDsLBCUtM9YlK+QKk5mLTi3qlnpI8T/+kaVb7oAUBi4EC1fTdxZWsCdksKIr2WfroqOgiwSRk70JksfASHUPHoYCdNKInUXZaj1qj8/NUZcl3kPY3UmA1m7S9g3gh75pxL1E8doQ2PuUrX+ueWfxWxQrhMTWt6O8eEnYFrTLrN9QJvAlvz8Op9fbObfEcWIAtRAM/+G3vgjJvKdkP4sfURMvY2HMcpwzFwmOqozF9jLwzxYSpo5Ne6TbEM/nBIZNi33hwWNVjYEZDQIA7694MrPK8kyn66i1W8XOwRV1cnG6fHWeCYdty8bsf8O586dGbxTeLr998eP0t/rPwCD+//V//Z/7buzUZ4gHa3niBxNYn6yLTlMfc83hlTxD1DnABIST3BHavvneco0nA43eLXd+MfhwjtDvrlycfBbykSpBRCP/MQ9KZ6tl/Ygrd2QaZb8GxPLR5RXYCyNacWuE8Wdvi6++U9i/Mf2uD9bQ3to68VAVZfQYFoZKf/wOWAhuM3BHWRSZcavruNer4F//j01bXxKQLmBZ+R9gmc4fXtRZ3bC526Rg09p+Lgv7zO1DRj1RJvv94MvnRkxjOrK7PgHRABVGGeKuaSK7W4tx3uHvu/HwyPz8yZs4aWD85BY6IhM6DfWavb/PLMnKdfe4+KrPmZufPHwqLRRgLq5D95KBpE/TXrCBTs1DP2jbgZqk4auXMLMTZLjlDR6hUoPnh2oklA+hpOw1PodXACgSGgfwPtK+YkMkHEdOYwudYDIeJrsgBEGJKN0+7FMU7rlDKYubI5rLv3rw5/xf+D7ZA8Zr0364BraU1GsIm2gbVnRwdOunFFaABbIaGqRGO4V2ID2mqBc8ogYxwJhT8bDCThFrelxAC5PVJR6dYcLH0UIpUUy/4rTbx/N2ddjMaWSRVNRBPzklnSBM30L3bqRUSQm9B6eGgjWRkFrVN3cMC+MCj4FWlrX+u1LRqVE97tPuVuWbC+6RZf1xak1MQbrTUu1Z0sKnmR/3NOxiT7MrhVEqC+SxgseFmiLisCpvF91DRJbtiK4/oXmK5KxkGtwhleYwrnPbgxQWTmNYljqn3K0EjTzz2AftQGyDDPOdkLZahu7H9LWJg0Je0CtKZXSTh2j+hJtosgtXyy3ltZkSfMZJVjroFrtYtQ98MbQIUCWC7DBWHkmSU13gcrQmunPz3/7Z3rd1RHVf2u39FG2cNQkYShmQyizycRmqgEyExrcaEJRgjkAyKJbWWWorM2Mxvn73Po+rUvXW7W0RJvrCWjfq+6l2nznMfRF5rlAVwx9IavkREhbAix0WzqrMpjHSqQspU98vqXpEiiCYlhTAAiG317Y4aPwBaVHa6kPMPwMITNgPaE9AtLk6JJro8STyDeAsMxo+3JXvB7o1HgzGJz+NBf4N/nz6Ty6dQXfHvxmBzMB7cgAaJ32GmxpfA0gVj0JB2Xi6vLr9c7hBolsWUZBSf3SvNRGr3jOagcMfMOGyqJFsurTvpdmHDgV46cRJlVaVIA6airLeReaq1SnFaeqgDNCMT8ub4zJeoYgpBwle8J4r2Na40B0s02mZHh2aUDpw2RMmXy79QfH3Ff74G87HszNzqfbBxyyuvvr7VYOPQtzBbdpcWjEq3QggHiID+yiw6sWBhQVpbg1fn+e59sn2vErYidWmySdB7kefY+ZvLGnuGv+ijE9DGMOjYhWHwOajIGrZes8tYnRv3vljR6Iv+Yl/MC1QI2a9+9gJVb4l1LgrAiHYMnkCc+iVbn6dnKddkraVgEF9ecj4WmY6c96Vc1fWCZRG8vGzPtaXeL5FVpCSObupIx2DZmxgs/ZXoPwlH9tPmlFqQPF2+ioG4KagJknZD2sA1QN1KQQyLHdo8vVryffF2/cAoXvmYfG14euij8iCz5y3ZaTlpVJ1AOUdHFUlwRqAbgjsglGpg5IfmNqCdCawZWWjlkaGDCfhndLNE/55SicdoVi2IpObuHaFF4c6v7wAn1jh7zHwpwMmexzJYern2y69u/fJyjZqmtVu3dr9c+b8gzk2awwbqRDzNSYWLnNyCpccOWtnSbXFgTfc0xA+2Rgw/bBUlQvDAB0DdOTlfOTih+LFfTDzyLMeec7p3790Bd3LvDgTAe3fu8Z/f8p//epV3uA5G1w63oWKaDP5A43notUtlM1GutJyjjD8YWgFuZKO4lkWpWjS41d4lcFcyw5gkTHEWgjDBzRbqx9xO5xN6a1oFKRCCOwMlEfZYj4msqqdzZQjT9eboamwurIKXVYxUWbTCxfHXR2oQsCHFamE8ggqnPp8mDnCqk5hnHeUktactbQVRwmKti6HrG6itcttcB9ix9GxcEi0hoVUeDOQGWTd+B5IDS9alAm5oYbrwEKnVu5la4Oy/8jM6fiMqHjwXncmRsEXpwxWSMssPdwS96BGeGOiiZXo7Pt47+4C7hQylCQqTlkkNU1riqn25LAappqGoaZRkSBkhkvFXMvKl+JVKdlhXLnZHAxdZXxvBdsmzNdmHQxxKOwo6vYWMZ88e/BnZx+zljFYQXilipiv3g29bfJyjxNxtTb1p0yuvQi0a22htzaGPlYbiob7QqEshZMwC5QE82a8lOSG3bFKxEiIz+uNYPv0jLMdtiJTTaIOpzvYwQz3ElJ52L5T1SoMxmyOw6x00xEl0qVxN85aED2yCyYjSqyU1VESRyxMRYUOC2u7QuRi13zDSRAkmFtOyu1P/3FYD6p4QZaJnqZQAcSVCyA50ccIY/lJbmDpXhOBFm7wTydzlaBlthgxJSKYF6DluvdJQsoehNjUf5r8zoxFr8e/40RLf08phMEo7/i4tiebmhBHe0Fz2JTgAHcogLomZw8j1/vPXYPZ+Mn1z7k+Itsu5NiPlBA2EYR0RXJ5fczb9TMBHaIytWstowrEX9SRIKgm+0HW8ZfE75uZDMHmyahoDeyUiW6Oq2oBMVK+2kRq0lWjZHibfwOpJjleJ4oTV2YQbcCIo4qvm4Q6BtkaLROAw94LGKxZ6rmkM5GX56cEJmar4r9SP2r6OgYqtA6KIg1F7ow9CMx12qjVQBxtuIZVJCJUWzVjjRvZeR/C5pbxTb9kZ5yexcqtpdRl5hrrTHEcCp3V+OWmu/AXibotXWucI1MT6hZ85JQEUjV0YhVrYcWUM8tmW/Lv2dKegP2GXZ2YqjpaO0NwRiKPgbc3Tu0Bri3tzDmZxVYsNJ3dFJQ74QrYscUDZcyW3JSKzCFXzkZC5p46hqKmjhyXlrtG8ZKBA2tyjT2cYYfPxgkQTR9MmdYRG9DRaVlhfwmJ0ELlIzhaMeA+4/Kl+JTLd7sqOum7l5pErFj0PLw0DVht6Kh8xHWrFoXMSfkje+GK1zD3BsCYb4zXNboWoGCtBzzIlgTLdlfO4aLHrP1O5ZZvCmxrtH1+Nxqk527TSGUEQjJ1h+21ksOgTBMCcNWr6S0zODFW/QOhHBf9iHANaBsvyaWFQ4UkM5Te8B11XUtOfJFtAJz9U21XU/y6+ofq99W2ky5GhIyaia7DU/Q8aCN04jod4nbuntixSKCh7YRH+WaxIa5+naNBzy32iR11pZvZC12sLZf5QuzbrKsPtzn/0D9av2+OeRHgV1P91o54dHmcOfUOL96nDnwbg00bfRnJFg6qvzC/v+VQkpDjeAMgf8zgw8Ldz3GfoFxYVT0o/U78iqLaUKH67STpLGiJksqSJahXvX01sSUxN8j3NnfZgYz4SwqTxu4sxdLV5ESy3FfAM7xbdEwqyJ3kp38EPirXS5gPfDiOI6rr/z9oHZmPu9F0SeFfC/LXxKQULLoX+had2L1iT8zmj3kozThrz3WuK9/M4wRm6JOcH1eqsx4/6SrkNMw60njt3SIHu/s9voN5VmqTOA8xTxsGjOwuRKj+VGfwCr5Z+TKKJ8uTv69tPB7Savl7uwVoFt6xp79HB+bruCVh2qJPON2AdOYIeonwDQTT8DHEuTI9oD7Ygtkx7m3jW30d6qDHDxmn2x6f5BtFae+sI1Dg/yDd7z04ZPBFubIgUEG6w/gvEApw0y8oN25Qk/VphcesxmkTsOa2leITsTEjicXBZ3FyHD807dKV/enr0oXx9RJa3VWFxvfPj4ekGjpk8HILojUbhb+g+nW2HAnPGX9o2/tKu8xe/dZ0APjfdCkpglVKGiUn6sV3o93axrizSEBYNOIXjvjFLwFZlts5z3Uya0EM/0SacfEhXqKy/b5oG1TKOhH7FO2gdu+sTwt9xmUhbsdbEBXTnZO90+h4kaHMPxqv3o4PTvcOzbdheFCibnX6OfFMQqXQq9cKL1qvvPIUPdCGNOzJo0Hn+KFkTdeB4KQWMsN4/yOXoQHJ3Pb2AR5XcYG1hwOV1nzxevDafZCSy+3othy12qOvxZGXvLaMvGoT6cu+MSsAKqaZnKdlCtXIoxhqIgXj9S+p4GhNUNMd377BA2yJXCSq1kE7AJaNCs6PViGNj0vzDQTwtMs36yyJL+DDTVjddrunXF/IIfFkUNZO5ifqD4H7ryk5zZ9DgThenmSNa4O/oMeZopKrUGGFfSoTgXMGrQz/SCgjRqhEWJX9d7Zb7CwwCAdSQ52oEt1ezlVCflfrS+ok0RzMhIVdV7QpXFo99s0vR9O04J4y7ypcMulL/uoI7kaWoJRMJEDAG8XC6EnPJrXFmXtkLcjEBR98iyMpTVVonmjM9IqTxEicosavXuU1CU4BQQnVmKzzWbnVskYIdyaXNlX/jTriZvzOOI9+YwXaU4m4PXuMYJcGq0QbP4JvsFcH5CEOw0tXqK63aSkoC7ZXdr3dJHdriUIQECMWI/ENLVZFIF1qoBJKz+ChKmPIhWk2aJeNve1DctE2F9hoPh/uvY2Ak7jAH6ER0R5+ydF23pbaFhsVGknDMEnEKiguNllSY1Fg3pb1U/yhMK+cm4JwxUe4naaYtBYrg/NNXoQECSzOa3MqYSDX7nMIyGgZkBlVCfKZIpQrdd1MSZUwYxU73Ymri9k4+8BuJwJTQwlwzoiAmk4TpuKiG24ZJRUE4o7FdGClzxYWDfqyhfhYJrWgMwy1xcj48uTAQqM7z+3AfbIvjv8rPgNflA5TLbVEoj4XKEHS4mWLEYNwjJkLrdqrOQOsknCxh28r9f5hUxJlR+wmXpcmTqmJFRTjwxA0arjVeN27ZcZaRPhNUn0LeYrXvHzK0nkeIFym+EvrJHDqSQwwMtWtRah77pCDTJRC/tVQuPALH2+RvK9Wgi+yVKNw55aiV6dvJacsu2smpIrs8RTBsDApmxoJJEULSePaKOcMsCndXfwOeVp3lBSyzRdOkOBUXO0ibVsWpyK82yYe8s6pdqbrAViciF6gFyIRoITIZgqMjftLCCUk7Si7dVg/ZPDwBcuhc3lKKl9UYm1xxl1RRvdNhdP42aveu3E6ipZLWcKvwh6owMKHsCtuYZ9GPV8o1p2A0FThvCps4qD59U1sR7Qufu22NBcaUWnHTWTCs8vn26C+b2/2N77f6Txj3+xswVoaYhjc75DBOzcoPaNSCnGZyFeUqhh0fGjN4g/IE4oFtp7TCwKHvOWlrY01bNtjSis+yh1ME4glgq0b3eiSXYk8qFI3Es3pkcvNJvgwRxRJ1Ot5GWCfHJsKHfxkrFW2nfG+gBONJhRGoeCiFvK9Oh1mue2rkNpXxgfBQLhomEpSHpnlUmjijnuFQe1fGmeXF0+InxL0x1ak0ssW7VgawzTh0WOyld/J2u4sFFU5xkJWOzeSDjg+EhzWfJZ+gb+3+tH+y/xRweZ7klmAeCOcs6R29tMMK0i9toejJnIag+SxcZz+j1h5bnMxoeVZNjcZYd91XKdTvHksAMIyLpmhIx7qx1DFMZi4KbhqjVbOAYAZomM6YloEaFIbzpRM15RcU2xAcLSY/LESnSgqeUBAMoBpQC5aPOKsGTAKhJKjkPN0o1mCD5dICi3lscljkHq5wCLR2LyYFBN74Bx5mGHxxyskMk88NBzsx/6Z8yY2QkARDaFGwFPOxWnBE80YWPFZL5xq2sQQirK6tEGzgm7t3Umxp8dFCO9reLfez3Sx3M+rpDmvWgFqGEqzN3uDM6qz50lkRzm0cFHtHohMOS6TtsGVdbvVY39HkBbUOV6i27cqQXzrsSN4Fw2jg5sJi4k6FiM8cDovynkGra0ycjklg5WaPSCBkCWS5c8Jr/Fzi3MoOK/fV7vEnkHMXa9vpg6+hSxUdaNmRJO5+Sj9qUsHJZGUfwXqHgHda0F0SMUF+duVcGBifrD0gQ5W4K4pa9rrq6hBCBeJNfO1FOCkkd7m3A7MtHPehjkIjL5GPxa9lBaQrxE7RwmXXIvy2kshHdOyOU7p+LrddBmuzvfuJjQ1xJLpIFvA5bJzExelrmNoWUhZOYNWUU2/hw2SSsvQy+Ss5BtcciufqJ7oz6PCmhZHuFPSQmSAxbrQf+VFpF3OVVQWJU32VL6usstLCqLNSEieXHikk8E8eXdrqnvZMU3ZJtFPoTvbgsNFOEPHkBuyeeqLKXc93pk9gT+FNWrFrK6/1WhxZrQSjRh0FlCooV36taj1XOh0qPJsM498nR8DsQNiUaMk8ekQbg/UjP5JfdhxE9TXnBwh/pgHw5J0kIcNZAcWBiZOcd1GELXZy5H0YF1d9T85ZZV0e0tcxZr70qAyt7zTkNyTkvIzX/4qFBcySjlgeSN+uOp6KC9M9TGGJan7JIotBy4u7M2ymKyamK+ilFjdjL3ybCVcloobBJLvEJ+zIzlQvWlXXMdZG+rZkOywnnKlFyJSzPsubfN7HrW1Im0hrH8p5stiSmuFZImvKz9JiTZneUui2nqky8pKthRxZGNEyD4kuN7wSXFCvxrt551s83FW310yGDR0POsZG70u+reZMuxCH1ukYH+OpGvYU941HZ+WHdFF+rYav2sfWXCuLQRz4bOfDKxd7k33Pl/MdiWeMQjmLaigqMksuuHqravpsNiqmreBSc8tzWCRekAxartJWc7OI6yKoR4eoGhPbViJ69qigRRwPnjzd7I8H3z94MRYvqLsHCFLOYdTiJWjelxq1F4EyTe5XvDLzxYhmXkfWMQDGdmr7iM2oaazyZxdTzIAg4OV3WjkSma3OMaZNENdLtINAxvXYmIiJZl+5fUMXawnbkOmZfQglPzL3LEkLgaCvj1XPtomWng14Rz+7rf2ooTRYmjS+jJoNxTNQswQHYj1U0LXJJHCg6oegId5WHDKT4F2x7sD9ClxCggkxu4APZ8MoUDbKSzFzho2O8TfU7afg4kbUuX4eoDTbq6wxDNzoqnyhnTetlVMmaFXtV/m5gbWY+VAwoAAwS3U3NgpcrR1sugoeZwZBr0acMFOdEY6n0DM1QLbc2IT2yhwXokQyopHn69YUiPgJVUELUNpb0wDUDpijWmeZPQjHgH2XY/71W6shDEJAHGX3S1jSpR3N7uHFRVFcxgUzsT54vL25ATDpzNiEQiq0st5srq2fC1jUj+baYM42v/q5qCzgesi6J1Q4osX24KyGbL5IpH2ATgpdTNQwO3XsWuAjvzfXZCDrAdur2gVu5tJ5i7PxzT/Ss+wH7WkW4ZQRq8C61uMuOG75gaCgLTlg/SL0sQXflCia4um3bQEOK9h4sZM+6WOzhIEM4fOl6a0SPCYjTYANhAfraLMBvyBVcY3DBSygHvyYbUaHE5xQInDTV5Cg+kREqDVpjGJs2YeCE2CaCmniV7IXjFLKPZm9OCQOZBul/BYu541Mm7BujLQtcqjIOWVNU0BKlcP0TkT2bJ41TZzcMFZPR4OHw7/WTpLczBmHyNHhmzNop8A8nEDkNKxhz91Jd48IvqAt7bAi6sMVJxFXdQYSFwJuAmq+ktGcO1nYdc0AmXRjBKeX/SWcj/kMQUNPHmgR5dgUBRkIsUcLL8DuNSOEwW81wBcqus0Ea/ClVyrRlsrYNJAPClZGA9nvt/lIz7rTqDXqiqVYFRVyuXJdKbglXQT5z8KPwdV5XH2y7xWpkwVkOKWrr72sYk+RbbmZO1pcPIKA3tARB1cnc9XKTj8xutsqbL1ePtb25JcshXazUUyXQFhgXyaisWvYs2Qbe+t1xDpWTtU8xoW0oLGrKi/ZCxn5IKbadVtOtFjZLs/4pyuZ9ej02ZGBkKVbptc3AriAra3RzobT0pw2O9EiAXdkoJSmkCZNxNyeHyJ2yMiDTkcrJ+yVrZiNxVxVcnACF5AN8wQFAlvSu6rrlbL3LSVimVH5ky0vtg51i/hkzonYawmACX6jIrvLV2GwjeluO48rDRHBkSDnQZVQ+t75+xVXDd7DOAqQkfJY0oqSvVOpLN/wfZzTul6Pk3k4fH/OtRnPB/nJkH1zvGV0Rk8wUjjfisA5TfDiOVgQxkiQV5klsoYE1eDLo8nkfGPCoPpgeLyiZ6+lHkKEo/I6i3q+6ckcfAIF0xj9FFBjkeEukXFPu6JsmSLKmU7jRf/J5nW4o88T8Vpxdo4npB3+1pQGQt2L+64WqEXXrXn3ftG3f5HNvXYYgZm5/uYJWDO88z4dkqEql+gMgHlC+BMC6ngAYy0+OgTxpDClHmyBMAGZVKnXMcKmxE+YSWMkXc3kjQbqid+b4kFeW3ieJyV3RVV/fX2ws/P96NmmqKgMbci93GTSAliYT2K+CMysYZ4msCJNAa25gDR9ZbJEp9skIXaRYeI0Q7oci3RBiIhQRarsqBrw1NgLmKVxBCnwNh3BBHtbK6TCoBws9eJekQjJNGKKsaZpWJ36IrTPARCx/zN/FABh9BVPrIMouKUbwdUWIlD+KCoJM/TTXSevQsxD8uysNQzJfdupfbP2LwGeFYaYTvNLSBCWgB59EFQ3XTa+LsJpyt+K52lLFnNEvKZ8WrgmC4Km6jPg4x7crSJkX4T245xHFVK2NNcgZ7kzH2l0kx/4yeNI7sezv1gDygHEW6kjzQoEIizVlGcql51tTTkNSc290JTB7w8OBeI3zU4uHfKeYB+1oe/IMeiXIUePLla7ZioDmz1m0Z8hRms5mVFPQPhZB5opZoGWCSWbfMupCuiMGCEi7EpQQ2vScgqfdh6q5m5p+Mon03cMAfe4wT8gZBVdPaQ3Nm5LTG28J6hqz5WV0MjFyaUYStLVDoDhSV3IhkkD8hY6nEJc12mqGvNycu7KznWjTcv2quvFyw6afjnwa5Jg5V0QJvAXaJeG0jNThzROiK6ZSIS9ivtQP0pR6S5geKKPk4MD4qIk4EzVO0x/bKdIlymFUhd1nItxQrLCLwQFYKKgCgb4ssPi2dLWJk58PpVtI+NFhjzw08R1cByIYqHInAosQ7ssGcSlG8X71KYmeIsbDt4Xa0o2cI37lEuLCaVtkMSiahT3ltmajQ0rYe/rDbTPpH2wCmhSiyJroc7g17l632YCEp87km7H1Adl3JH5HBwc0sufSAKN5afqLX8uim3lN6XgVIPBVZfjV62+awSQusZqcSuA5Ic0KBKICwYvAU4QBA1sRfZhCqpyHZk/JrqzUH0q6kSjLXhM+hk2OiuF3/qoFFVaB9YRfiBAnhaBxluY2hUzAhglSUdApoflOezscnWPITPq+dIKAjWdZ65Nl4tnLeW8ijI82MUoLYjVHitsJETMY1K25WhM8Xxl00mzG+1u8PW5qR2NDGV+NPDEdvNYT9G21KyKZNVBDsDfCpWOnvfGJYAuUo9XwLPOiQdvhXzfEOoKPtqVe61o8whbGLKw+iwpdal5XEj7mq6DreQZNW1GF8ET9l6yVkirLcGVBQMl3IJjqLHFflPQncaoS+bn+eybpC1U8UQPRLtDyUSSDbIF+2d7lzkNR0qT4Md8m7J7l8tal6RNje5bIUruNf21TYb1zu0GKo1sijBC9Q7XvgTWRSlFBP62uSAGHun7okAQTEj50N1C7NjTQxowQjSQKWAg2Ox4ZmdexXeEKhtq9gL3VUC9b5n2j1rgsV7Zi62jORfP4zlqjSPjEzzwuIXUUUscJbtZKwXFajHPu9JzTQsoLUtJuUOcZeRrzSvHrFvz+c54QC6kVbS6Sn37DJiMJCdoPyVtSgbDQHxHiYWhydlbmzWpE2boQWCl51bU9BdlBHTGfxAiWaA/0F+saEPhMZZON3NSdDstElJMkwKkYDM+xeHfApPLsVpgFGaEN0IPXYSpoocC0C5JNq1TEtaJzmQbmw5edjBLwV7Bh840Rq0tVxkNEImovQALdXyQlD1rBz9Rp3OQvJNynmVKf9+AJePtwWi0PSpUQVE7RLVfJkA5cRe82EhuPEmt/BboM6U+hl9jLaB0YRtES2NqxiKenDKlZt/3UybLa5ZzBX718sOSq8tHLCuPIyJ1slij0A4kmfoLQVoE3VE5Vhit5ucf11JWl9ehIBUXVDATacFOvPyGpnTnka3vgtSomIDDvUz37il/lJb0mU8e2TzkL8BvpRSsSstICD8sEU68EME21k5Jsu4GZLj+YJbMxlB7wSEHpxedSuQPaeL9asrupIkTNda+t7U9BTxDOIIwgyKjXUjWWp2E9+AxomRuYqtkif/zdGLvfWup4i046Vshl7WJrmUf5bHQ1E458S3HXzXgnVxZY8F2w7IU+CXYZsl/Tz3hooADjyg4ZXDhmKuSaWaCnxIJeivti9Uk7ErrYa49cHVeEz5wMJbfh3bKmuMoQrN7voS9wZnhflCtzevUXymSlMcWkn1WpI9tLcTiKFMKD+kmaYMbKVh3NXerpb11/YsYHZRAu+MRWUd1jc0Sg7l27xJZpXhOlp2+3WlW1SwrTZAaXwVJAlXnsyGkmzcZofbZR9d9ZCNTm1ei9ICy26JDZmWbGh9Xk3cCj6vppXAm99MukCixJxj7mN0eUmIljwYBrSEI8inDHfRnEeKgt8Ixyxtq+kq47nrB4U+p/Gt5KqK3RtFm/b6En88l1WDpC9f8hie+ltaQAtDqxEDO0+82BaYvMzRngIN3BlSZR7h6kr2HnM8VV6PVze+qUPIqFVDDmiBdrXEqUDQD/eRuiEOXZEnlvVLDiIw0kpoGkEvITiNjmUsGt5cBV01AcaVto9QEcOKm+ehIAnpwcXSkB2oFdzpwHxWFeVaMoMApnKyEDAhItAocsq4DI2eH1+nF9P1S0gyiz0W4roTBS3G0LaE7+uLH+9yf+sA4gI6UGQBECLxUOrD1rXI/Nx4FMmlH6dxcDYUjkJ+u+czMrm/c3r3d/tbW9rg/HsKH2DbNKxzbPFE1gd6SFeFPdX06XxB3si/9KxAdb2DeekoIqgTAxtfJgF3qBsasGCuGQyg79r+Ob2mNdkPf9qvsyl6an4sc4O3H30ZHQtngYXTh/q4zW6dRutNjfucGN/63i/13iRcfDf772QBL6M/PNh4Ra+RnZ5Wh+ziAJoRlpZUid5ZkwQsTeAFHtMOTv4OXAuhoadk4OkAlZ5aR9yRTnhRhSJ5IwuUQXuQF6kehTMwoXoNDPk6E94enQIkuagzniigfRS+RV43L7VpsopGaBQN0U5dE4y1ZIfZKJJnSd+GtFcaHJnY9hjSFAC462T7uJVB3UK76S5KZ3lbvfRsilf/VD6ngs2X6KMiI+gaqgrTYAytjcks1nY+V79xRsoZrgiFIjT+gXFPnZn7cVV2hEWSiE79f8umZr4d7McBljmeMDhbJffTg4d7h0cUZVH2OK6mdW5WqjFjk1gSWMrcFWTnhgvKWDOyIkwJ1dFuG2U3vI8pRaflirZxTo7X/FlguAk+md/Qza0ZxN0yqii9phnRDwNtE7q4KynLM3EL1q21n17u6Y0XIpsTiMY4QXqQYhHLpr9bySINt+1JAcnmdt6bLcK0t2tadEYavtSSRtmIqBfk0QMGqJi/1wjP5zbvRiEyQb6P/jO1Gck3ceyItSK1eajo1pY8FklwZT+qnzx9835G3gDfWcP8I0rJsySWtvrRdt1a40DpdrDN25ozDvPQQ6uqhfrRI9wIZSXvcX8rbS593NbOY1orrZCETYOkLzUiUFr5xQUfRGaGXefNUglpI8HnpppoDybpyI9lkJAruw+gEuNKmhSSdpKdXjoOXarTXDPReLdPeiNpeUW2YeZ1XydQXPJO9ZX6YKK8opVsLEr5EYGyom6prOiwozji+qGSxmsrM/m1C32AAy5yp7rQTjtcF0x36OZtYr9LFVqlgmErV90PGDtK1StENRYjgRZsUYSJw23HlS+2dPafjs5mJbNsFazCL4+klyTLDR8zg3ftaq/tjb2ew+fD7ncHou+H64PvN4ZPheEffayVtz/6dTIgA2QPLBJQexiPK7p3lJAGePnq2Ehr+Js7aqW2BnBzVYvQTDQfD/QZvxyWxtvxl7wHUL6DisLsgBSztwoD8phGXqqMvvpju/bSGcJI1/F392/Q+KlzCN4wLQlDQ8fl7bO6DNcLEUe+mQUh/v7P6zeodtvZPKOY9bf/Lt75YXpNmEoPi++PJvji07V1Of82b65PTD2pmu3vnm3u9JzCv7UFt+5iuU0vHeoW5OkM8zcWf3qFfR8jUcnyLn/L/pwdnx0wrqiDJdFxE3cYuMd/NgQh0KAXxg8wCLKingF2HIg+QKOcYJlrNYLZHM/AmixRz9XTywzk8Yik+IrxoOp28PRRQq/3JWyBEnBj7rQGJ9DXq3dixL25glaOefWQQwHhqgXC19PLsSMHUUJkmG5DHBu2WjgbHx2IJ00qSIZIuxSwPZwAsLmgwFVLA7uTfA+nf6cUbQC2AGu0DcOHsELZ6BnXwpsyvqIHWJPIYMIcoAT6vLNAhQq2Npi1ChnAOLsxzMlzi0AwI2eOyP7Ke4Tk8JUPMfksTp0y3bKKupQj7YcJzhn1kMqJDlXZ8Ghk3pIn12S9dDxByiMqimitUI63RqbZHEPnRD7FgiN1XHI5xiyVq7yTM+uINGTPGEkg2FgnIanR5NTXk8aC3s/1w/Lw/GvSGO72no+3vhhuDDVgrd3AN+vN8iPzjz8Y9vDHqb41f9LYf9vpbL3p/GW5t3O4N/or4rZ2d3vaIpQ0R0Toc4PZwa33z2cZw61HvAT6FMNyTbY5yx9tSp5U2hL0D5T0ZjNYf47L/YLg5HL+4zbIeDsdbLPnh9qjX7z3tj8bD9Web/VEPDCpS/g/QiA2UvDXcejhCRYMng63xKirGvd7gO1z0dh73NzdZG4vrP0M3kK4IpQFv88Vo+OjxuGcxmL0HA7Sv/2BzoLWhd+ub/eGT272N/pP+I7Zx1NtGQdJJvqnN7D1/jOTsgxFr7eO/dUr87M/69tZ4hMvb6O5onL5+PtwZ3O71R8MdjszD0fYT6SlHFx/hLZSDT7egJGFBHPlygvAKr5+h915mb2PQ30RxmK0t76u/v9omQ6dqrOZ9zAdyH8hG8dWQidPS21u9HfgcYsXvTM7eI1nI75HLmO7+cpUpE7gCSa4NEhlf+GcSreulWNdKrq6XVl0zofo3U6l/P4m6Nvp0ncTpmijT9ZKl66VJswgSmC3e+6r3gEmdtvd+7D3B46MmZfoOS51rDNzW6h2/+dVXTO1yCieFvGKxJJ27o6ug+QLQ8GIpLeKK5cZBYhnZ1hVWiLCjeBEJZ8S3FspyeNqeY/fYftFtjPwz/Fbwg+GR+Qaeg+cf0upFG/sCpUyJ028OCVlKoAI0ALiaB8mnMREDgFwoZOreO5JHzWXHTyU8YrUne1OzTzpB9G6z6W9gAwDpPDpkPjBsLmGjJGWxxmOxUFHicB/nnc96BF7DypJevPCm0H0CVATEWSCxg7NjGjLNbgtKAUWJVIrwLhoZ5D77ZF4Y9G06BEngbyVBccDSMeT3BowaDAPu7ZtKmUrcZJ4bDVPWLLZNY4XEQnJ5qBIATbz2NFRxUz7OdE/cSmMjt4TayVvFKKFdUIVpeWntMRUB5GNxmM2ctxxzZPxbZ5osJvTNvPBkuOTkkUZp5ip6JMG1RYoV8EuYCVuLQeLp4MoKr29hVH/vh/UbbLfJ3o8EJHiLk3xy9g6yj3yzJnvsj7Gvg5/e4mBLqxf+lCfSLVJ8SLM6DRghAjpwAtJ0i8EVb+lYIjQMoq92adfG79XSV3puTHEq2wpRDBQuRH7nXQHPAAFSOAGsnNOzPexD4CRBzjw4lZUrFXxwJ+B7Qib294hQxKShag6WqrB90AdWpgDvfjbGpc+PGRaFOFx4b5O1OCo29VPcOflXLlBdLKzU1FsmaqlfZpjvN/ALoR2QebJQc9zK1vbRQaJTfneLw5ebzyKRMw325WI5lesfNLpRyvLycp8JEOnCqOgMe5eqb8NqLVc424iZISSlMMHOWbGbeIHMoYQWJ+KkzA8x63M79UPlNtgl7bEtTupVWNr+3jGRIdAfBiYKL9QaesksFOmv5XdnyhBwtZJxF7kVwcMIein6WTnJLsiPnZ9dvJVlQQI9k8X+D1KC31EN8Nvbvd0hRnwHXTrujfc+HE3OXiW2+hAxcnxwLvc/M9afGevPjPVnxnouY/1h8vZ8sgJ96IXQns/S/mei9JkofSZK/1Ki9P+Q4arKKa0HAA==")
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
      "revision": "6cc5a59be014",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "183374e51e5e",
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
    cdk8s-garage.io/revision: 6cc5a59be014
  name: garage-provision-6cc5a59be014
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
        cdk8s-garage.io/revision: 6cc5a59be014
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
